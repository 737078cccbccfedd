import { useQuery } from '@tanstack/react-query';
import { Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { queries } from '@/lib/queries.ts';
import { JobTable, NoJobs } from '../jobs/job-table.tsx';

export function FirstRun(): ReactNode {
  return (
    <Card>
      <Loaded query={useQuery(queries.jobs())}>
        {({ items }) =>
          items.length === 0 ? (
            <NoJobs />
          ) : (
            <>
              <div className="border-b">
                <EmptyState icon={Rocket} tone="accent" title="Launch your first job">
                  You can preview its records first, watch it live, stop it midway and restart it from there.
                </EmptyState>
              </div>
              <JobTable jobs={items} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
