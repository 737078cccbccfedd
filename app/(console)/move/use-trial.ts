import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import type { LaunchPlan, Preview } from '@/engine/views/actions.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import { client } from '@/lib/client.ts';
import { type ParameterTexts, withoutBlanks } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { outcomeOf } from '../jobs/[name]/launch/launch-outcome.tsx';

/** What the server says of a form's values as they are typed, and the way to run them. */
export interface Trial {
  parameters: ParameterTexts;
  /** Every required value is given. */
  isFilled: boolean;
  isLoading: boolean;
  /** The preview is of earlier values. */
  isStale: boolean;
  preview: Preview | undefined;
  error: Error | null;
  /** Why a run would fail before its first row. */
  problems: string[];
  /** Why the values can be neither run nor saved. */
  obstacle: string | undefined;
  plan: UseQueryResult<LaunchPlan>;
  outcome: ReturnType<typeof outcomeOf> | undefined;
  launch: ReturnType<typeof useBegin<void>>;
}

export function useTrial(job: JobDescription, texts: ParameterTexts): Trial {
  const parameters = withoutBlanks(texts);
  const typed = JSON.stringify(parameters);
  const [settled] = useDebounce(typed, 500);
  const request = { parameters: JSON.parse(settled) };
  const isFilled = job.parameters.every(({ name, required }) => !required || request.parameters[name]);
  const query = useQuery({ ...queries.preview(job.name, { ...request, limit: 10 }), enabled: isFilled });
  const plan = useQuery({
    ...queries.launchPlan(job.name, request),
    enabled: isFilled && query.isSuccess && !query.isPlaceholderData,
    refetchInterval: false,
  });
  const outcome = plan.data && !plan.error ? outcomeOf(plan.data) : undefined;
  const launch = useBegin(() => client.operator.launch(job.name, { parameters, next: outcome?.next === true }));

  const [preview, error] = isFilled ? [query.data, query.error] : [undefined, null];
  const isStale = typed !== settled || query.isPlaceholderData || query.isLoading;
  // A feed that has begun has filled its targets, which would keep only a new one from beginning.
  const isBegunFeed = job.name === 'change-feed' && ['resume', 'already-running'].includes(plan.data?.outcome ?? '');
  const problems = isBegunFeed ? [] : (preview?.mapping?.problems ?? []);
  const finding = isStale ? 'The preview is on its way.' : (error?.message ?? problems[0]);
  const obstacle = isFilled ? finding : 'Choose a source and a target.';
  return {
    parameters,
    isFilled,
    isLoading: query.isLoading,
    isStale,
    preview,
    error,
    problems,
    obstacle,
    plan,
    outcome,
    launch,
  };
}
