import { useQueries, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Checkbox, Choice } from '@/components/ui/form.tsx';
import { Td } from '@/components/ui/table.tsx';
import type { Grant, Role } from '@/engine/views/access.ts';
import { ROLES } from '@/engine/views/roles.ts';
import { queries } from '@/lib/queries.ts';

const MEANINGS: Record<Role, string> = {
  viewer: 'Sees jobs, runs and counts, but no records, logs or files.',
  operator: 'Also launches, stops and mends runs, and sees their data.',
  admin: 'Also manages users and tokens, and reads the audit trail.',
};

export function grantObstacle({ jobs }: Grant): string | null {
  return jobs?.length === 0 ? 'Choose at least one job.' : null;
}

function JobChoices({ chosen, onChange }: { chosen: string[]; onChange: (jobs: string[]) => void }): ReactNode {
  const own = useQuery(queries.jobs()).data?.items.map((job) => job.name) ?? [];
  const sources = useQuery(queries.sources()).data?.items ?? [];
  const attached = useQueries({ queries: sources.map(({ name }) => queries.jobsOf(name)) });
  // Those that it began with come first, and stay in place when they are unticked.
  const [first] = useState(chosen);
  const known = [...own, ...attached.flatMap(({ data = [] }) => data)];
  return (
    <fieldset aria-label="Jobs" className="max-h-40 overflow-y-auto rounded-lg border p-1">
      {[...new Set([...first, ...known])].map((name) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is an input.
        <label key={name} className="flex cursor-pointer items-center gap-2.5 rounded-md px-2 py-1.5 hover:bg-hover">
          <Checkbox
            checked={chosen.includes(name)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, name] : chosen.filter((job) => job !== name))
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function GrantFields({ grant, onChange }: { grant: Grant; onChange: (grant: Grant) => void }): ReactNode {
  const group = useId();
  const { role, jobs } = grant;
  return (
    <>
      <fieldset>
        <legend className="mb-1.5 font-medium">Role</legend>
        <div className="divide-y overflow-clip rounded-lg border">
          {ROLES.map((option) => (
            <label key={option} className="flex cursor-pointer gap-2.5 px-3 py-2 has-checked:bg-accent-tint/50">
              <input
                type="radio"
                name={group}
                checked={role === option}
                onChange={() => onChange({ role: option, jobs: option === 'admin' ? null : jobs })}
                className="mt-0.5 size-4 shrink-0 accent-accent-solid"
              />
              <span>
                <span className="block font-medium capitalize">{option}</span>
                <span className="block text-xs text-muted">{MEANINGS[option]}</span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {role !== 'admin' && (
        <Choice
          label="Limit to some jobs"
          checked={jobs !== null}
          onChange={(on) => onChange({ role, jobs: on ? [] : null })}
        >
          Other jobs and their runs stay out of sight.
        </Choice>
      )}
      {jobs && <JobChoices chosen={jobs} onChange={(chosen) => onChange({ role, jobs: chosen })} />}
    </>
  );
}

/** Two cells: the role, and its jobs. */
export function GrantCells({ role, jobs }: Grant): ReactNode {
  return (
    <>
      <Td>
        <Badge tone={role === 'admin' ? 'accent' : 'neutral'} className="capitalize">
          {role}
        </Badge>
      </Td>
      <Td className="wrap-anywhere max-sm:hidden">{jobs?.join(', ') ?? <span className="text-muted">All</span>}</Td>
    </>
  );
}
