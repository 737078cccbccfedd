// Runs one side of one case, in a process of its own, and prints what it took.
import { readFileSync } from 'node:fs';
import { loadCases } from './kit.mjs';

/** @type {{ name: string, side: 'ours' | 'bare', setting: import('./kit.mjs').Setting }} */
const { name, side, setting } = JSON.parse(process.argv[2] ?? '');
const chosen = (await loadCases()).find((each) => each.name === name);
const [cpu, startedAt] = [process.cpuUsage(), performance.now()];
const rows = await chosen?.[side](setting);
const { user, system } = process.cpuUsage(cpu);
const [wallMs, cpuMs] = [performance.now() - startedAt, (user + system) / 1000];
// Linux's maxRSS would begin at the size of the parent.
const peakMb = Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) / 1024;
console.log(JSON.stringify({ rows, wallMs, cpuMs, peakMb }));
