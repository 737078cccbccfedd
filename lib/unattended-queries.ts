import type { AlertQuery } from '@/engine/views/alert.ts';
import type { Firing, SchedulePlanRequest, ScheduleQuery } from '@/engine/views/schedule.ts';
import { client } from './client.ts';
import { polled, steady } from './queries.ts';
import { isRunning } from './runs.ts';

const { schedules, alerts, retention } = client;

const isLive = (firing: Firing | null): boolean =>
  firing !== null && (firing.outcome === 'waiting' || (firing.execution !== null && isRunning(firing.execution)));

/** What the console reads of schedules, alerts and retention. */
export const unattended = {
  schedules: (query: ScheduleQuery) =>
    steady(
      polled(
        ['schedules', query],
        () => schedules.list(query),
        ({ items }) => items.some(({ last }) => isLive(last)),
      ),
    ),
  schedule: (job: string, id: number) =>
    polled(
      ['schedule', job, id],
      () => schedules.get(job, id),
      ({ last }) => isLive(last),
    ),
  firings: (job: string, id: number, after?: string) =>
    steady(
      polled(
        ['firings', job, id, after],
        () => schedules.firings(job, id, { after }),
        ({ items }) => items.some(isLive),
      ),
    ),
  plan: (job: string, request: SchedulePlanRequest) =>
    steady({ queryKey: ['schedule-plan', job, request], queryFn: () => schedules.plan(job, request) }),
  alerts: (query: AlertQuery) => steady(polled(['alerts', query], () => alerts.list(query))),
  receivers: () => polled(['receivers'], alerts.receivers),
  retention: () => ({ queryKey: ['retention'], queryFn: retention.rules, staleTime: Infinity }),
};
