import { z } from 'zod';
import { Fleet } from '../../../engine/views/fleet.ts';
import { ServerInfo } from '../../../engine/views/server.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { openApiDocument } from '../openapi.ts';
import { bareExecution, whole } from '../viewer.ts';

const Ok = z.object({ status: z.literal('ok') });

export function serverEndpoints(sections: () => Record<string, Endpoint[]>): Endpoint[] {
  return [
    endpoint('server', {
      summary: 'Get the version and the limits',
      role: 'viewer',
      forViewer: whole,
      reply: ServerInfo,
      handle: async ({ host, uploads }) => ({ version: host.version, maxUploadBytes: uploads.maxBytes }),
    }),
    endpoint('workers', {
      summary: 'List the workers, and the runs that wait',
      role: 'viewer',
      forViewer: (fleet) => ({ ...fleet, waiting: fleet.waiting.map(bareExecution) }),
      reply: Fleet,
      handle: ({ fleet }) => fleet(),
    }),
    endpoint('openapi', {
      summary: 'Get this API as an OpenAPI 3.1 document',
      role: 'viewer',
      forViewer: whole,
      reply: z.looseObject({}),
      handle: async ({ host }) => ({ ...openApiDocument(sections(), host.version) }),
    }),
    endpoint('health', {
      summary: 'Check that the server answers',
      role: 'anyone',
      reply: Ok,
      handle: async () => ({ status: 'ok' as const }),
    }),
    endpoint('ready', {
      summary: 'Check that the server can take work',
      description: 'Replies 503 while the repository does not answer, and once the server is shutting down.',
      role: 'anyone',
      reply: Ok,
      async handle({ host }) {
        await host.checkReady();
        return { status: 'ok' as const };
      },
    }),
  ];
}
