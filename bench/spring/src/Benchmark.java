import com.zaxxer.hikari.HikariDataSource;
import java.util.Arrays;
import java.util.List;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.jdbc.support.JdbcTransactionManager;

/** Usage: Benchmark JDBC_URL JOB CHUNK_SIZE PATH... Runs one job, and prints the milliseconds from launch to end. */
public final class Benchmark {
  private final HikariDataSource source = new HikariDataSource();
  private final JdbcTransactionManager transactions;
  private final JobRepository repository;
  private final int size;

  private Benchmark(String url, int size) throws Exception {
    this.size = size;
    source.setJdbcUrl(url);
    source.setMaximumPoolSize(4);
    source.addDataSourceProperty("reWriteBatchedInserts", "true");
    transactions = new JdbcTransactionManager(source);
    var schema = new ClassPathResource("org/springframework/batch/core/schema-postgresql.sql");
    new ResourceDatabasePopulator(schema).execute(source);
    var factory = new JdbcJobRepositoryFactoryBean();
    factory.setDataSource(source);
    factory.setTransactionManager(transactions);
    factory.afterPropertiesSet();
    repository = factory.getObject();
  }

  public static void main(String[] args) throws Exception {
    var benchmark = new Benchmark(args[0], Integer.parseInt(args[2]));
    var step = benchmark.step(args[1], Arrays.asList(args).subList(3, args.length));
    var job = new JobBuilder(args[1], benchmark.repository).start(step).build();
    var operator = new TaskExecutorJobOperator();
    operator.setJobRepository(benchmark.repository);
    operator.setJobRegistry(new MapJobRegistry());
    operator.afterPropertiesSet();

    long start = System.nanoTime();
    var execution = operator.start(job, new JobParameters());
    System.out.println((System.nanoTime() - start) / 1e6);
    execution.getAllFailureExceptions().forEach(Throwable::printStackTrace);
    System.exit(execution.getStatus() == BatchStatus.COMPLETED ? 0 : 1);
  }

  private Step step(String job, List<String> paths) {
    String path = paths.get(0);
    return switch (job) {
      case "to-table" -> orders(path).writer(Sales.tableWriter(source)).build();
      case "to-file" -> orders(path).writer(Sales.fileWriter(paths.get(1))).build();
      case "skipping" -> orders(path).writer(Sales.tableWriter(source))
          .faultTolerant().skip(DataIntegrityViolationException.class).skipLimit(1000).build();
      case "export" -> new StepBuilder(job, repository).<Sales.Sale, Sales.Sale>chunk(size)
          .transactionManager(transactions).reader(Sales.tableReader(source)).writer(Sales.fileWriter(path)).build();
      case "partitioned" -> new StepBuilder(job, repository)
          .partitioner("file", Partitions.of(paths))
          .step(Partitions.worker(file -> step("to-table", List.of(file))))
          .taskExecutor(new SimpleAsyncTaskExecutor())
          .build();
      default -> throw new IllegalArgumentException("There is no job " + job);
    };
  }

  private ChunkOrientedStepBuilder<Sales.Order, Sales.Sale> orders(String path) {
    return new StepBuilder("load", repository).<Sales.Order, Sales.Sale>chunk(size)
        .transactionManager(transactions).reader(Sales.fileReader(path)).processor(Sales::clean);
  }
}
