/**
 * V8 would spend a second or two of CPU, taken from jobs, to optimise Prisma's query compiler after a few dozen
 * queries. With this it waits until the compiler has been busy for long enough to repay that.
 */
export const LATE_WASM_OPTIMISING = '--wasm-tiering-budget=1000000000';
