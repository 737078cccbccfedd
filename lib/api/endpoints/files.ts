import { z } from 'zod';
import { PageQuery, pageOf } from '../../../engine/views/common.ts';
import { Refusal } from '../../../engine/views/refusal.ts';
import { Upload } from '../../../engine/views/upload.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { bodyBytes } from '../parse.ts';
import { attachment } from '../respond.ts';

export const fileEndpoints: Endpoint[] = [
  endpoint('uploads', {
    summary: 'List uploads',
    role: 'operator',
    query: PageQuery,
    reply: pageOf(Upload),
    handle: ({ uploads, query }) => uploads.list(query),
  }),
  endpoint('saveUpload', {
    summary: 'Upload a file',
    description: "The body is the file's bytes. No file is replaced: a name that is taken gets a number.",
    role: 'operator',
    query: z.object({ name: z.string().min(1).max(255).describe("The file's name") }),
    body: 'bytes',
    reply: Upload,
    status: 201,
    async handle({ uploads, query, request }) {
      if (request.headers.get('content-type')?.startsWith('multipart/form-data')) {
        throw new Refusal('invalid-request', "Send the file's own bytes, not a form: curl --data-binary @FILE.");
      }
      return uploads.save(query.name, bodyBytes(request, uploads.maxBytes));
    },
  }),
  endpoint('upload', {
    summary: 'Get an upload, and the runs that need it',
    role: 'operator',
    reply: Upload,
    handle: ({ uploads, path }) => uploads.get(path.name),
  }),
  endpoint('downloadUpload', {
    summary: 'Download an upload',
    role: 'operator',
    reply: 'application/octet-stream',
    handle: async ({ uploads, download, path }) => attachment(await download((await uploads.get(path.name)).path)),
  }),
  endpoint('deleteUpload', {
    summary: 'Delete an upload',
    role: 'operator',
    query: z.object({ force: z.boolean().optional().describe('Also if a run still needs it') }),
    reply: null,
    handle: ({ uploads, path, query }) => uploads.delete(path.name, query),
  }),
  endpoint('downloadWritten', {
    summary: 'Download a file that a step wrote',
    description: 'The file must lie in a folder that the settings allow.',
    role: 'operator',
    query: z.object({ check: z.boolean().optional().describe('Only tell whether it can be downloaded: 204 if so') }),
    reply: 'application/octet-stream',
    async handle({ explorer, download, checkDownload, path, query }) {
      const file = (await explorer.step(path.id, path.stepId)).files[path.index];
      if (!file) throw new Refusal('not-found', `The step has no file at index ${path.index}.`);
      if (!query.check) return attachment(await download(file, path.id));
      await checkDownload(file);
      return new Response(null, { status: 204 });
    },
  }),
];
