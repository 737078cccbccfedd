import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.partition.Partitioner;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ExecutionContext;

/** A partition for each file. Each gets a reader of its own, without the proxies of step scope. */
final class Partitions {
  static Partitioner of(List<String> paths) {
    return gridSize -> paths.stream().collect(
        Collectors.toMap(path -> "part" + paths.indexOf(path), path -> new ExecutionContext(Map.of("path", path))));
  }

  static Step worker(Function<String, Step> stepFor) {
    return new Step() {
      @Override
      public String getName() {
        return "file";
      }

      @Override
      public void execute(StepExecution execution) throws JobInterruptedException {
        stepFor.apply(execution.getExecutionContext().getString("path")).execute(execution);
      }
    };
  }
}
