import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorLink } from '@/engine/views/failure.ts';
import { Badge } from '../ui/badge.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Disclosure } from '../ui/disclosure.tsx';

/** An error and each of its causes, down to the root. */
export function ErrorChain({ errors }: { errors: ErrorLink[] }): ReactNode {
  return (
    <ol className="flex flex-col gap-3">
      {[...errors.entries()].map(([depth, { name, code, message, stack }]) => (
        <li key={depth} className="flex gap-2">
          {depth > 0 && <CornerDownRight className="mt-0.5 text-muted" />}
          <div className="flex min-w-0 flex-1 flex-col gap-1">
            <p className="flex flex-wrap items-center gap-2 font-medium">
              {depth > 0 && <span className="font-normal text-muted">Caused by</span>}
              {name}
              {code && <Badge>{code}</Badge>}
              {depth > 0 && depth === errors.length - 1 && <Badge tone="bad">Root cause</Badge>}
            </p>
            <p className="whitespace-pre-wrap wrap-anywhere text-soft">{message}</p>
            {stack && (
              <Disclosure summary="Stack trace">
                <CodeBlock text={stack} label="the stack trace" />
              </Disclosure>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
