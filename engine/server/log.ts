import { format as formatLine, inspect } from 'node:util';
import type { Config } from '../config/config.ts';
import { Redactor } from '../define/secrets.ts';

type Level = 'debug' | 'info' | 'warn' | 'error';
export type ServerLog = Record<Level, (message: string, fields?: Record<string, unknown>) => void>;

function asJson(level: Level, message: string, fields: Record<string, unknown>): string {
  const entry = { time: new Date().toISOString(), level, message, ...fields };
  return JSON.stringify(entry, (_, value) => (value instanceof Error ? inspect(value) : value));
}

function asText(level: Level, message: string, fields: Record<string, unknown>): string {
  const { url, ...others } = fields;
  const pairs = Object.entries(others).map(([name, value]) => `${name}=${inspect(value)}`);
  return [level === 'info' ? [] : `${level}:`, message, url ?? [], pairs].flat().join(' ');
}

/** Text is for someone at a terminal, so it leaves out `debug`: a line for each request. */
export function createLog(format: Config['logFormat']): ServerLog {
  const redactor = new Redactor();
  const at = (level: Level): ServerLog[Level] => {
    return (message, fields = {}) => {
      if (format === 'text' && level === 'debug') return;
      const line = (format === 'json' ? asJson : asText)(level, message, fields);
      process.stdout.write(`${redactor.text(line)}\n`);
    };
  };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

/** Sends what libraries print through the log, so that it has the log's format and no password. */
export function captureConsole(log: ServerLog): void {
  console.log = (...parts) => log.debug(formatLine(...parts));
  console.warn = (...parts) => log.warn(formatLine(...parts));
  console.error = (...parts) => log.error(formatLine(...parts));
}
