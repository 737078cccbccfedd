import { API_ROOT, routes } from '../../engine/client/routes.ts';
import { Refusal } from '../../engine/views/refusal.ts';
import type { Endpoint } from './endpoint.ts';
import { endpoints } from './endpoints/index.ts';

function patternOf(path: string): RegExp {
  return new RegExp(`^${API_ROOT}${path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
}

const table = endpoints.map((endpoint) => {
  const [method, path] = routes[endpoint.operation];
  return { endpoint, method, pattern: patternOf(path) };
});

/** Finds the endpoint of a request, and the values in its path, still encoded. */
export function route(method: string, pathname: string): { endpoint: Endpoint; values: Record<string, string> } {
  const atPath = table.filter(({ pattern }) => pattern.test(pathname));
  const found = atPath.find((row) => row.method === (method === 'HEAD' ? 'GET' : method));
  if (found) return { endpoint: found.endpoint, values: { ...found.pattern.exec(pathname)?.groups } };
  const advice = atPath.length
    ? `That path takes ${atPath.map((row) => row.method).join(' or ')}.`
    : `${API_ROOT}/openapi.json lists the endpoints.`;
  throw new Refusal('not-found', `There is no ${method} ${pathname}. ${advice}`);
}
