import org.springframework.batch.core.explore.JobExplorer;
import org.springframework.batch.core.explore.support.JobExplorerFactoryBean;
import org.springframework.batch.item.*;
import org.springframework.batch.item.support.AbstractItemCountingItemStreamItemReader;
import org.springframework.batch.repeat.RepeatStatus;

final class Wiring {
  static final boolean SERIALIZES = true;
  final DataSourceTransactionManager transactions;
  final JobRepository repository;
  final JobExplorer explorer;

  Wiring(DataSource source, DataSourceTransactionManager transactions, String database) throws Exception {
    this.transactions = transactions;
    var factory = new JobRepositoryFactoryBean();
    factory.setDataSource(source);
    factory.setDatabaseType(database);
    factory.setTransactionManager(transactions);
    factory.afterPropertiesSet();
    repository = factory.getObject();
    var explorers = new JobExplorerFactoryBean();
    explorers.setDataSource(source);
    explorers.setTransactionManager(transactions);
    explorers.afterPropertiesSet();
    explorer = explorers.getObject();
  }

  JobBuilder job(String name) { return new JobBuilder(name, repository); }
  StepBuilder step(String name) { return new StepBuilder(name, repository); }
  Step tasklet(String name, Tasklet tasklet) { return step(name).tasklet(tasklet, transactions).build(); }

  Step chunks(String name, ItemReader<Integer> reader, ItemProcessor<Integer, Integer> processor, ItemWriter<Integer> writer) {
    return step(name).<Integer, Integer>chunk(10, transactions).reader(reader).processor(processor).writer(writer)
        .faultTolerant().skip(NumberFormatException.class).skipLimit(5).build();
  }

  void launch(Job job, JobParameters parameters) throws Exception {
    var launcher = new TaskExecutorJobLauncher();
    launcher.setJobRepository(repository);
    launcher.afterPropertiesSet();
    launcher.run(job, parameters);
  }
}
