import type { ReactNode } from 'react';
import type { ParameterValues } from '@/engine/views/common.ts';
import type { Execution } from '@/engine/views/execution.ts';
import { formatValue, shortPath } from '@/lib/format.ts';

export function ParameterChips({
  values,
  names = Object.keys(values),
}: {
  values: ParameterValues;
  names?: string[];
}): ReactNode {
  return names
    .filter((name) => name in values)
    .map((name) => (
      <span key={name} className="max-w-56 truncate rounded border px-1.5 text-xs/4.5 font-normal text-soft">
        <span className="text-muted">{name}</span>{' '}
        {[values[name]]
          .flat()
          .map((value) => shortPath(formatValue(value)))
          .join(', ')}
      </span>
    ));
}

/** The parameters that tell a run from others of its job. */
export function Identity({ execution }: { execution: Execution }): ReactNode {
  return <ParameterChips values={execution.parameters} names={execution.identifying} />;
}
