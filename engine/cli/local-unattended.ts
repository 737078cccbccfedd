import { auditedSchedules } from '../access/own-schedules.ts';
import type { Trail } from '../access/trail.ts';
import type { Engine } from '../host/engine.ts';
import { schedulePartsOf, startDispatcher } from '../host/schedules/scheduler.ts';
import { createSchedules } from '../operate/schedules/schedules.ts';
import type { Backend } from './backend.ts';

export function unattendedBackend(
  engine: Engine,
  trail: Trail,
  onError: (error: unknown) => void,
): Pick<Backend, 'schedules' | 'dispatch'> {
  return {
    schedules: auditedSchedules(createSchedules(schedulePartsOf(engine), trail.actor.name), trail),
    async dispatch(scheduleId) {
      const dispatcher = startDispatcher(engine, onError, scheduleId);
      dispatcher.wake();
      return () => dispatcher.stop();
    },
  };
}
