import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorChain } from '@/components/runs/error-chain.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { CodeBlock, Message } from '@/components/ui/code.tsx';
import { Disclosure } from '@/components/ui/disclosure.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import type { Failure } from '@/engine/views/failure.ts';
import { PHASE_WORDS, placeInCode } from '@/engine/views/run-facts.ts';
import { shortPath } from '@/lib/format.ts';
import { causeOf, failureHeadline } from '@/lib/runs.ts';
import { WhereItStands } from './where-it-stands.tsx';

export function FailureBanner({ execution, failure }: { execution: ExecutionDetail; failure: Failure }): ReactNode {
  const { phase, record, errors } = failure;
  const code = placeInCode(failure);
  return (
    <section aria-label="Failure" className="overflow-clip rounded-lg border border-bad-solid/35">
      <div className="flex gap-2.5 bg-bad-tint px-4 pt-3.5 pb-3">
        <CircleX className="mt-px size-5 text-bad max-sm:hidden" />
        <div className="flex min-w-0 flex-1 flex-col gap-2 wrap-anywhere">
          <div>
            <div className="flex flex-wrap items-center gap-x-2.5">
              <h2 className="text-base font-semibold">{failureHeadline(failure)}</h2>
              {phase && <Badge className="bg-ink/6 text-soft">While {PHASE_WORDS[phase]}</Badge>}
            </div>
            <p className="mt-0.5 line-clamp-6 text-base text-bad">
              <Message text={causeOf(failure)} />
            </p>
            {code && (
              <p title={code} className="mt-0.5 text-xs text-soft">
                Raised at {shortPath(code)}
              </p>
            )}
          </div>
          {record?.content && (
            <CodeBlock
              text={record.content}
              label="the record that failed"
              className="border-bad-solid/20 bg-surface"
            />
          )}
          {errors.length > 0 && (
            <Disclosure summary={errors.length > 1 ? 'The error and what caused it' : 'The error in full'}>
              <div className="rounded-md border border-bad-solid/20 bg-surface p-3">
                <ErrorChain errors={errors} />
              </div>
            </Disclosure>
          )}
        </div>
      </div>
      {execution.status === 'FAILED' && execution.latest && <WhereItStands execution={execution} />}
    </section>
  );
}
