import { FatalError } from '../define/errors.ts';
import { load, save } from '../define/saved.ts';
import { type JobRun, withOwnContext } from './job-run.ts';

/**
 * The run as each branch of a split sees it. A branch works on its own copy of the context, and a key belongs to the
 * first branch that changes it, so no change can be lost when the copies are merged.
 */
export function forkRun(run: JobRun, split: string, count: number): JobRun[] {
  const owners = new Map<string, number>();
  return Array.from({ length: count }, (_, index) => {
    const branch = withOwnContext(run, (name) => {
      if ((owners.get(name) ?? index) !== index)
        throw new FatalError(`Two branches of "${split}" change context.${name}. Give each a key of its own.`);
      run.memoryRules.beforeChange?.(name);
      owners.set(name, index);
    });
    const shareContext = (): string => {
      for (const [name, owner] of owners)
        if (owner === index) run.scope.context[name] = load(save(branch.scope.context[name]));
      return run.shareContext();
    };
    return { ...branch, shareContext };
  });
}
