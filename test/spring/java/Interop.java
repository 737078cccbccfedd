// What all versions share. It is compiled together with one of the Wiring files, which has the imports that differ.
import com.zaxxer.hikari.HikariDataSource;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.stream.*;
import javax.sql.DataSource;
import org.springframework.batch.core.*;
import org.springframework.batch.core.converter.DefaultJobParametersConverter;
import org.springframework.batch.core.job.builder.*;
import org.springframework.batch.core.launch.support.*;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.*;
import org.springframework.batch.core.step.builder.*;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.util.StringUtils;

/** Usage: Interop JDBC_URL COMMAND [then COMMAND]... A command is `init`, `report`, `pid FILE`, `restart ID` or `run JOB PARAMETER...`. */
final class Interop {
  public static void main(String[] args) throws Exception {
    var source = new HikariDataSource();
    source.setJdbcUrl(args[0]);
    source.setMaximumPoolSize(3);
    var postgres = args[0].contains("postgresql");
    var jdbc = new JdbcTemplate(source);
    var wiring = new Wiring(source, new DataSourceTransactionManager(source), postgres ? "POSTGRES" : "MYSQL");
    for (var rest = Arrays.asList(args).subList(1, args.length); !rest.isEmpty(); ) {
      int end = rest.contains("then") ? rest.indexOf("then") : rest.size();
      switch (rest.get(0)) {
        case "init" -> {
          var schema = "org/springframework/batch/core/schema-" + (postgres ? "postgresql" : "mysql") + ".sql";
          new ResourceDatabasePopulator(new ClassPathResource(schema)).execute(source);
          jdbc.execute("CREATE TABLE copied (label varchar(50), n integer)");
        }
        case "pid" -> java.nio.file.Files.writeString(java.nio.file.Path.of(rest.get(1)), "" + ProcessHandle.current().pid());
        case "run" -> {
          var pairs = StringUtils.splitArrayElementsIntoProperties(rest.subList(2, end).toArray(String[]::new), "=");
          run(wiring, jdbc, rest.get(1), new DefaultJobParametersConverter().getJobParameters(pairs));
        }
        case "restart" -> {
          var earlier = wiring.explorer.getJobExecution(Long.parseLong(rest.get(1)));
          run(wiring, jdbc, earlier.getJobInstance().getJobName(), earlier.getJobParameters());
        }
        default -> System.out.println("REPORT " + json(report(wiring.explorer)));
      }
      rest = rest.subList(Math.min(end + 1, rest.size()), rest.size());
    }
    System.exit(0);
  }

  /** Copies the numbers from 1 to `count`. Tens are filtered, 13 is skipped, and `failAt` fails the step. */
  static void run(Wiring wiring, JdbcTemplate jdbc, String job, JobParameters parameters) throws Exception {
    long count = parameters.getLong("count"), failAt = parameters.getLong("failAt"), pause = parameters.getLong("pause");
    var reader = new AbstractItemCountingItemStreamItemReader<Integer>() {
      protected Integer doRead() { return getCurrentItemCount() <= count ? getCurrentItemCount() : null; }
      protected void jumpToItem(int index) {}
      protected void doOpen() {}
      protected void doClose() {}
    };
    reader.setName("numbers");
    ItemProcessor<Integer, Integer> processor = n -> {
      Thread.sleep(pause);
      if (n == 13) throw new NumberFormatException("Unlucky");
      if (n == failAt) throw new IllegalStateException("Cannot copy", new java.io.IOException("Disk " + n + " is full"));
      return n % 10 == 0 ? null : n;
    };
    var label = parameters.getString("label");
    var copy = wiring.chunks("copy", reader, processor, items -> {
      for (var n : items) jdbc.update("INSERT INTO copied VALUES (?, ?)", label, n);
    });
    var prepare = wiring.tasklet("prepare", (contribution, chunk) -> {
      var context = chunk.getStepContext().getStepExecution().getJobExecution().getExecutionContext();
      context.putString("text", "Grüße 🙂");
      context.putString("long", "x".repeat(label.equals("whole") ? 3000 : 1));
      context.putLong("big", 9007199254740993L);
      context.putDouble("share", 0.25);
      context.put("list", new ArrayList<>(List.of("a", "b")));
      context.put("map", new HashMap<>(Map.of("n", 7L)));
      context.put("price", new BigDecimal("-12.05"));
      context.put("date", new Date(86_400_000));
      if (Wiring.SERIALIZES) context.put("day", LocalDate.of(2027, 1, 31));
      if (Wiring.SERIALIZES) context.put("other", new StringBuilder("opaque"));
      return RepeatStatus.FINISHED;
    });
    var spread = wiring.step("spread")
        .partitioner("copy", size -> IntStream.range(0, size).boxed().collect(Collectors.toMap(n -> "part" + n, n -> new ExecutionContext())))
        .step(copy).gridSize(3).build();
    wiring.launch(wiring.job(job).start(prepare).next(job.equals("spread") ? spread : copy).build(), parameters);
  }

  static List<Object> report(JobExplorer explorer) {
    var all = new ArrayList<Object>();
    for (var job : explorer.getJobNames())
      for (var instance : explorer.getJobInstances(job, 0, 1000))
        for (var listed : explorer.getJobExecutions(instance)) {
          var it = explorer.getJobExecution(listed.getId());
          all.add(map("id", it.getId(), "instanceId", instance.getInstanceId(), "job", job, "status", it.getStatus(),
              "exitCode", it.getExitStatus().getExitCode(), "createdAt", it.getCreateTime(), "startedAt", it.getStartTime(),
              "endedAt", it.getEndTime(), "label", it.getJobParameters().getString("label"),
              "count", it.getJobParameters().getLong("count"), "steps", it.getStepExecutions().stream().map(Interop::step).toList()));
        }
    return all;
  }

  static Object step(StepExecution it) {
    return map("id", it.getId(), "name", it.getStepName(), "status", it.getStatus(), "exitCode", it.getExitStatus().getExitCode(),
        "endedAt", it.getEndTime(), "readCount", it.getReadCount(), "writeCount", it.getWriteCount(),
        "filterCount", it.getFilterCount(), "commitCount", it.getCommitCount(), "rollbackCount", it.getRollbackCount(),
        "readSkipCount", it.getReadSkipCount(), "processSkipCount", it.getProcessSkipCount(),
        "writeSkipCount", it.getWriteSkipCount(), "position", it.getExecutionContext().get("numbers.read.count"));
  }

  static Map<Object, Object> map(Object... pairs) {
    var map = new LinkedHashMap<>();
    for (int at = 0; at < pairs.length; at += 2) map.put(pairs[at], pairs[at + 1]);
    return map;
  }

  static String json(Object value) {
    if (value instanceof Map<?, ?> map)
      return map.entrySet().stream().map(it -> json(it.getKey()) + ":" + json(it.getValue())).collect(Collectors.joining(",", "{", "}"));
    if (value instanceof List<?> list) return list.stream().map(Interop::json).collect(Collectors.joining(",", "[", "]"));
    if (value instanceof Date date) return "" + date.getTime();
    if (value instanceof LocalDateTime time) return "" + time.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();
    return value == null || value instanceof Number ? "" + value : "\"" + value + "\"";
  }
}
