import { ofProcess } from '../harness/measure.ts';

const TICK_MS = 10;

/** What a process and its descendants have used so far, the ended ones included. Children in `apart` are left out. */
export function processorMs(pid: number, apart: readonly number[] = []): number {
  const fields = ofProcess(`${pid}/stat`).split(') ')[1]?.split(' ') ?? [];
  const own = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
  return childrenOf(pid).reduce((sum, child) => sum + (apart.includes(child) ? 0 : processorMs(child)), own);
}

/** The server that this process has started on the URL's port. */
export function serverAt(url: string): number {
  const { port } = new URL(url);
  return childrenOf(process.pid).find((pid) => ofProcess(`${pid}/cmdline`).includes(port)) as number;
}

function childrenOf(pid: number): number[] {
  return (ofProcess(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
}
