import type { Alerts } from '../operate/alerts/contract.ts';
import type { Retention } from '../operate/retention.ts';
import type { Schedules } from '../operate/schedules/contract.ts';
import type { Transport } from './transport.ts';

export function remoteSchedules({ call }: Transport): Schedules {
  return {
    list: (query) => call('schedules', {}, { query }),
    get: (name, scheduleId) => call('schedule', { name, scheduleId }),
    firings: (name, scheduleId, query) => call('firings', { name, scheduleId }, { query }),
    plan: (name, json) => call('planSchedule', { name }, { json }),
    add: (name, json) => call('addSchedule', { name }, { json }),
    change: (name, scheduleId, json) => call('changeSchedule', { name, scheduleId }, { json }),
    remove: (name, scheduleId) => call('removeSchedule', { name, scheduleId }),
    pause: (name, scheduleId) => call('pauseSchedule', { name, scheduleId }),
    resume: (name, scheduleId) => call('resumeSchedule', { name, scheduleId }),
    fire: (name, scheduleId) => call('fireSchedule', { name, scheduleId }),
    retry: (name, scheduleId, firingId) => call('retryFiring', { name, scheduleId, firingId }),
    cancel: (name, scheduleId) => call('cancelFirings', { name, scheduleId }),
    planBackfill: (name, json) => call('planBackfill', { name }, { json }),
    backfill: (name, json) => call('backfill', { name }, { json }),
  };
}

export function remoteAlerts({ call }: Transport): Alerts {
  return {
    list: (query) => call('alerts', {}, { query }),
    receivers: () => call('receivers', {}),
    test: (name) => call('testReceiver', { name }),
  };
}

export function remoteRetention({ call }: Transport): Retention {
  return { rules: () => call('retention', {}), prune: (json) => call('prune', {}, { json }) };
}
