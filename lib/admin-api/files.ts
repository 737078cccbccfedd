import picomatch from 'picomatch';
import { isRefusal, Refusal } from '../../engine/views/refusal.ts';
import { AdminError, type Body, type Call, type Route, redirect } from './call.ts';
import { findVersion, uploadNameFor, type Version, versionsOf } from './file-names.ts';
import { withForm } from './multipart.ts';
import { itemsOf, type Window, windowOf } from './paging.ts';

const SCHEME = 'files://';
/** Each star multiplies the ways in which a name can fail to match. */
const MAX_STARS = 6;

async function allVersions({ client }: Call): Promise<Version[]> {
  return versionsOf(await itemsOf(client.uploads.list));
}

async function listFiles(call: Call, { offset, size }: Window = windowOf(call, 'startFile')): Promise<Body> {
  const resource = `${call.base}/files`;
  const versions = (await allVersions(call)).sort((a, b) => a.stamped.localeCompare(b.stamped));
  const entries = versions.slice(offset, offset + size).map(({ stamped, name }) => {
    const url = `${resource}/${name.split('/').map(encodeURIComponent).join('/')}`;
    return [stamped, { resource: url, local: true, path: SCHEME + name }] as const;
  });
  return { files: { resource, uploaded: new Map(entries) } };
}

/** Puts an upload's own path in the place of each `files://` value. */
export async function resolveFiles(call: Call, parameters: Record<string, string>): Promise<Record<string, string>> {
  if (!Object.values(parameters).some((value) => value.startsWith(SCHEME))) return parameters;
  const versions = await allVersions(call);
  const pathOf = (value: string): string => {
    const found = findVersion(versions, value.slice(SCHEME.length));
    if (found) return found.upload.path;
    throw new AdminError('job.parameters.invalid', `There is no upload ${value}.`);
  };
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => [name, value.startsWith(SCHEME) ? pathOf(value) : value]),
  );
}

async function upload(call: Call): Promise<Response> {
  const { client, request, path, base } = call;
  // Also refuses a caller who may not upload, before the body is read.
  const before = await listFiles(call);
  const { maxUploadBytes } = await client.server();
  await withForm(request, maxUploadBytes, async ({ fields, file }) => {
    const folder = path.folder ?? fields.get('path');
    if (!file || folder === undefined)
      throw new Refusal('invalid-request', 'The form needs a `file`, and a `path` for its folder.');
    if (file.bytes === 0) throw new AdminError('file.upload.empty', 'The file is empty.', before);
    await client.uploads.save(uploadNameFor(folder, file.name, new Date()), file.content()).catch((error: unknown) => {
      throw isRefusal(error) ? new AdminError('file.upload.failed', error.message, before) : error;
    });
  });
  return redirect(`${base}/files`);
}

async function download(call: Call): Promise<Response> {
  const found = findVersion(await allVersions(call), call.path.path as string);
  if (found) return call.get(call.client.urls.downloadUpload(found.upload.name));
  throw new AdminError('file.download.missing', `There is no upload ${call.path.path}.`, await listFiles(call));
}

async function remove(call: Call): Promise<Response> {
  const versions = await allVersions(call);
  const pattern = call.values.get('pattern')?.replace(/^\/+/, '');
  if (!pattern || pattern.length > 255 || pattern.split('*').length > MAX_STARS + 1)
    throw new Refusal(
      'invalid-request',
      `Give a \`pattern\`, with up to ${MAX_STARS} stars. To delete every file, it is **.`,
    );
  // Ant's patterns know only *, ** and ?.
  const matches = picomatch(pattern.replace(/[^\w*?/]/g, '\\$&'), { dot: true });
  const doomed = versions
    .filter(({ stamped, name }) => matches(stamped) || matches(name))
    .map((version) => version.upload);
  const needed = doomed.find(({ neededBy }) => neededBy.length > 0);
  if (needed) {
    const message = `Execution ${needed.neededBy[0]} still needs ${needed.name}, so nothing was deleted.`;
    throw new AdminError('file.delete.failed', message, await listFiles(call));
  }
  for (const { name } of doomed) await call.client.uploads.delete(name);
  return redirect(`${call.base}/files`);
}

export const fileRoutes: Route[] = [
  {
    method: 'POST',
    pattern: '/files',
    description: 'Upload the multipart `file` into the folder `path`',
    handle: upload,
  },
  { method: 'DELETE', pattern: '/files', description: 'Delete the uploads that match `pattern`', handle: remove },
  {
    method: 'GET',
    pattern: '/files',
    description: 'List uploads',
    page: () => '/files',
    handle: (call) => listFiles(call),
  },
  { method: 'POST', pattern: '/files/{folder}', description: 'Upload the multipart `file`', handle: upload },
  { method: 'GET', pattern: '/files/{path}', description: 'Download an upload', handle: download },
];
