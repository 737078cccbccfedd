export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** Takes the arguments of `console.log`. Lines are stored with the step that wrote them. */
export type Log = Record<LogLevel, (...parts: unknown[]) => void>;
