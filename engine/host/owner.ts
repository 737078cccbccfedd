import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';

/** Containers can share a host name and yet have process ids of their own, so on Linux the namespace counts too. */
function processSpace(): string {
  if (!existsSync('/proc/self/ns/pid')) return '';
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()}/${readlinkSync('/proc/self/ns/pid')}`;
}

const PLACE = `${hostname()} ${processSpace()}`;

/** Names this process on the executions that it runs. */
export const OWNER = `${process.pid} ${PLACE}`;

export function describeOwner(owner: string): string {
  const [pid, host] = owner.split(' ');
  return `process ${pid} on ${host}`;
}

/** Whether the owner was a process of this machine that no longer exists. Its lease need not be waited out then. */
export function isGone(owner: string): boolean {
  const pid = Number.parseInt(owner, 10);
  if (owner !== `${pid} ${PLACE}`) return false;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
