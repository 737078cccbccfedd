import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { isRefusal, Refusal } from '../../engine/views/refusal.ts';
import { bodyBytes, MAX_BODY_BYTES } from '../api/parse.ts';

export interface Form {
  fields: Map<string, string>;
  file: { name: string; bytes: number; content(): AsyncIterable<Uint8Array> } | undefined;
}

/** The file waits on disk, since the field that says where it belongs may come after it. */
export async function withForm<T>(request: Request, maxBytes: number, use: (form: Form) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'batchyard-form-'));
  try {
    const form = await readForm(request, maxBytes, join(folder, 'file')).catch((error: Error) => {
      throw isRefusal(error) ? error : new Refusal('invalid-request', `The form cannot be read: ${error.message}`);
    });
    return await use(form);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function readForm(request: Request, maxBytes: number, path: string): Promise<Form> {
  const fields = new Map<string, string>();
  const files: { name: string; saved: Promise<void> }[] = [];
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const parser = new Busboy({ headers, limits: { fields: 20, fieldSize: 4096 } })
    .on('field', (name, value) => fields.set(name, value))
    .on('file', (field, stream, name) => {
      if (field !== 'file' || files.length > 0) return void stream.resume();
      const saved = pipeline(stream, createWriteStream(path));
      saved.catch((error: Error) => parser.destroy(error));
      files.push({ name, saved });
    });
  await pipeline(bodyBytes(request, maxBytes + MAX_BODY_BYTES), parser);
  const [file] = files;
  await file?.saved;
  return {
    fields,
    file: file && { name: file.name, bytes: (await stat(path)).size, content: () => createReadStream(path) },
  };
}
