export { runJob, runStep } from './run-job.ts';
export { openTestEngine, type RunResult, type TestEngine } from './test-engine.ts';
