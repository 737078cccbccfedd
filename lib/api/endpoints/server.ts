import { z } from 'zod';
import { ServerInfo } from '../../../engine/views/server.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { openApiDocument } from '../openapi.ts';
import { whole } from '../viewer.ts';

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
