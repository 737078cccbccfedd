import java.sql.Types;
import java.time.LocalDate;
import java.util.Locale;
import javax.sql.DataSource;
import org.springframework.batch.infrastructure.item.database.JdbcBatchItemWriter;
import org.springframework.batch.infrastructure.item.database.JdbcCursorItemReader;
import org.springframework.batch.infrastructure.item.database.builder.JdbcBatchItemWriterBuilder;
import org.springframework.batch.infrastructure.item.database.builder.JdbcCursorItemReaderBuilder;
import org.springframework.batch.infrastructure.item.file.FlatFileItemReader;
import org.springframework.batch.infrastructure.item.file.FlatFileItemWriter;
import org.springframework.batch.infrastructure.item.file.builder.FlatFileItemReaderBuilder;
import org.springframework.batch.infrastructure.item.file.builder.FlatFileItemWriterBuilder;
import org.springframework.batch.infrastructure.item.file.transform.DelimitedLineTokenizer;
import org.springframework.core.io.FileSystemResource;

/** Spring Batch's stock readers and writers, mapped by index so that no reflection runs for a row. */
final class Sales {
  private static final String COLUMNS = "order_id,order_date,customer,email,channel,sku,quantity,total_cents,note";

  record Order(long id, LocalDate date, String customer, String email, String channel, String sku, int quantity,
      int unitCents, String note) {}

  record Sale(long id, LocalDate date, String customer, String email, String channel, String sku, int quantity,
      long totalCents, String note) {}

  static Sale clean(Order order) {
    if (order.quantity == 0) return null;
    String email = order.email.charAt(0) + "***" + order.email.substring(order.email.indexOf('@'));
    return new Sale(order.id, order.date, order.customer, email, order.channel.trim().toLowerCase(Locale.ROOT),
        order.sku, order.quantity, (long) order.quantity * order.unitCents, order.note.isEmpty() ? null : order.note);
  }

  static FlatFileItemReader<Order> fileReader(String path) {
    return new FlatFileItemReaderBuilder<Order>()
        .name("orders")
        .resource(new FileSystemResource(path))
        .linesToSkip(1)
        .lineTokenizer(new DelimitedLineTokenizer())
        .fieldSetMapper(row -> new Order(Long.parseLong(row.readRawString(0)), LocalDate.parse(row.readRawString(1)),
            row.readRawString(2), row.readRawString(3), row.readRawString(4), row.readRawString(5),
            Integer.parseInt(row.readRawString(6)), Integer.parseInt(row.readRawString(7)), row.readRawString(8)))
        .build();
  }

  static JdbcCursorItemReader<Sale> tableReader(DataSource source) {
    return new JdbcCursorItemReaderBuilder<Sale>()
        .name("sales")
        .dataSource(source)
        .sql("SELECT " + COLUMNS + " FROM sales ORDER BY order_id")
        // With auto-commit on, the driver would hold the whole result in memory.
        .connectionAutoCommit(false)
        .fetchSize(1000)
        .verifyCursorPosition(false)
        .rowMapper((row, number) -> new Sale(row.getLong(1), row.getObject(2, LocalDate.class), row.getString(3),
            row.getString(4), row.getString(5), row.getString(6), row.getInt(7), row.getLong(8), row.getString(9)))
        .build();
  }

  static JdbcBatchItemWriter<Sale> tableWriter(DataSource source) {
    return new JdbcBatchItemWriterBuilder<Sale>()
        .dataSource(source)
        .sql("INSERT INTO sales (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .assertUpdates(false)
        .itemPreparedStatementSetter((sale, statement) -> {
          statement.setLong(1, sale.id);
          statement.setObject(2, sale.date, Types.DATE);
          statement.setString(3, sale.customer);
          statement.setString(4, sale.email);
          statement.setString(5, sale.channel);
          statement.setString(6, sale.sku);
          statement.setInt(7, sale.quantity);
          statement.setLong(8, sale.totalCents);
          statement.setString(9, sale.note);
        })
        .build();
  }

  static FlatFileItemWriter<Sale> fileWriter(String path) {
    return new FlatFileItemWriterBuilder<Sale>()
        .name("file")
        .resource(new FileSystemResource(path))
        .headerCallback(writer -> writer.write(COLUMNS))
        .lineAggregator(sale -> sale.id + "," + sale.date + "," + quoted(sale.customer) + "," + quoted(sale.email) + ","
            + quoted(sale.channel) + "," + quoted(sale.sku) + "," + sale.quantity + "," + sale.totalCents + ","
            + quoted(sale.note))
        .build();
  }

  private static String quoted(String text) {
    if (text == null) return "";
    boolean plain = text.indexOf(',') < 0 && text.indexOf('"') < 0 && text.indexOf('\n') < 0;
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }
}
