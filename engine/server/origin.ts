import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { Config } from '../config/config.ts';
import { Refusal } from '../views/refusal.ts';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(hostname);
}

/** Another site can point a name of its own at this server, but not an IP address. */
function isOurs(hostname: string, { host, publicUrl }: Config): boolean {
  if (isLoopback(hostname) || hostname === host.toLowerCase()) return true;
  if (publicUrl && hostname === new URL(publicUrl).hostname) return true;
  return !isLoopback(host) && isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
}

/** Refuses a request that names a host that is not ours, or that a page of another site has made. */
export function checkOrigin(method: string, headers: IncomingHttpHeaders, config: Config): void {
  const { host = '', origin } = headers;
  const isWellFormed = /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);
  if (!isWellFormed || !isOurs(new URL(`http://${host}`).hostname, config)) {
    const advice = 'If that is its address, set BATCHYARD_PUBLIC_URL.';
    throw new Refusal('forbidden', `This server does not answer to the host "${host.slice(0, 100)}". ${advice}`);
  }

  const ownOrigins = [`http://${host}`, config.publicUrl && new URL(config.publicUrl).origin];
  const isFromElsewhere = /^(cross|same)-site$/.test(String(headers['sec-fetch-site']));
  const followsLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  if ((origin !== undefined && !ownOrigins.includes(origin)) || (isFromElsewhere && !followsLink)) {
    const advice = "If it is this server's own address, set BATCHYARD_PUBLIC_URL.";
    throw new Refusal('forbidden', `Requests from ${origin?.slice(0, 100) ?? 'another site'} are refused. ${advice}`);
  }
}
