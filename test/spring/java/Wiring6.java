import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.repository.explore.JobExplorer;
import org.springframework.batch.core.step.*;
import org.springframework.batch.infrastructure.item.*;
import org.springframework.batch.infrastructure.item.support.AbstractItemCountingItemStreamItemReader;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

final class Wiring {
  static final boolean SERIALIZES = true;
  final DataSourceTransactionManager transactions;
  final JobRepository repository;
  final JobExplorer explorer;

  Wiring(DataSource source, DataSourceTransactionManager transactions, String database) throws Exception {
    this.transactions = transactions;
    var factory = new JdbcJobRepositoryFactoryBean();
    factory.setDataSource(source);
    factory.setDatabaseType(database);
    factory.setTransactionManager(transactions);
    factory.afterPropertiesSet();
    explorer = repository = factory.getObject();
  }

  JobBuilder job(String name) { return new JobBuilder(name, repository); }
  StepBuilder step(String name) { return new StepBuilder(name, repository); }
  Step tasklet(String name, Tasklet tasklet) { return step(name).tasklet(tasklet, transactions).build(); }

  Step chunks(String name, ItemReader<Integer> reader, ItemProcessor<Integer, Integer> processor, ItemWriter<Integer> writer) {
    return step(name).<Integer, Integer>chunk(10).transactionManager(transactions).reader(reader).processor(processor)
        .writer(writer).faultTolerant().skip(NumberFormatException.class).skipLimit(5).build();
  }

  void launch(Job job, JobParameters parameters) throws Exception {
    var operator = new TaskExecutorJobOperator();
    operator.setJobRepository(repository);
    operator.setJobRegistry(new MapJobRegistry());
    operator.afterPropertiesSet();
    operator.start(job, parameters);
  }
}
