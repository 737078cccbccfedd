export { checkReader, checkWriter, type ReaderContract, type WriterContract } from './contract.ts';
export { runJob, runStep } from './run-job.ts';
export { openTestEngine, type RunResult, type TestEngine } from './test-engine.ts';
