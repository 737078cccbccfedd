import { auditedAlerts, auditedRetention } from '../access/audited-upkeep.ts';
import { auditedSchedules } from '../access/own-schedules.ts';
import type { Trail } from '../access/trail.ts';
import { loadConfig } from '../config/load.ts';
import type { Engine } from '../host/engine.ts';
import { schedulePartsOf, startDispatcher } from '../host/schedules/scheduler.ts';
import { createAlerts } from '../operate/alerts/alerts.ts';
import { createRetention } from '../operate/retention.ts';
import { createSchedules } from '../operate/schedules/schedules.ts';
import type { UnattendedBackend } from './backend.ts';

export async function openUnattended(
  engine: Engine,
  trail: Trail,
  onError: (error: unknown) => void,
): Promise<UnattendedBackend> {
  const { alerts, retention, publicUrl, port } = await loadConfig();
  const url = new URL(publicUrl ?? `http://localhost:${port}`).origin;
  return {
    schedules: auditedSchedules(createSchedules(schedulePartsOf(engine), trail.actor.name), trail),
    alerts: auditedAlerts(createAlerts(engine.repository, alerts, url), trail),
    retention: auditedRetention(createRetention(engine, retention), trail),
    dispatch(scheduleId) {
      const dispatcher = startDispatcher(engine, onError, scheduleId);
      dispatcher.wake();
      return () => dispatcher.stop();
    },
  };
}
