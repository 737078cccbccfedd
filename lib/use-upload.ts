import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import prettyBytes from 'pretty-bytes';
import { useRef, useState } from 'react';
import { refusalOf } from '@/engine/client/index.ts';
import type { Upload } from '@/engine/views/upload.ts';
import { client } from './client.ts';
import { queries } from './queries.ts';

export interface Uploader {
  send(files: Iterable<File>): void;
  cancel(): void;
  sending: { name: string; bytes: number; share: number } | null;
  error: Error | null;
}

/** Gives null if it is cancelled. Unlike `fetch`, `XMLHttpRequest` tells how much has been sent. */
function post(request: XMLHttpRequest, file: File): Promise<Upload | null> {
  return new Promise((resolve, reject) => {
    request.onload = () =>
      request.status < 400
        ? resolve(JSON.parse(request.responseText))
        : reject(refusalOf(request.status, request.responseText));
    request.onerror = () =>
      reject(new Error(`${file.name} could not be read, or the connection broke. Upload it again.`));
    request.onabort = () => resolve(null);
    request.open('POST', client.urls.saveUpload(file.name));
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(file);
  });
}

export function useUpload(onSaved: (upload: Upload) => void): Uploader {
  const cache = useQueryClient();
  const request = useRef<XMLHttpRequest>(null);
  const [sending, setSending] = useState<Uploader['sending']>(null);

  async function sendAll(files: File[]): Promise<void> {
    const { maxUploadBytes } = await cache.ensureQueryData(queries.server());
    for (const file of files) {
      const { name, size: bytes } = file;
      if (bytes > maxUploadBytes)
        throw new Error(
          `${name} is ${prettyBytes(bytes)}, and an upload may be ${prettyBytes(maxUploadBytes)} at most.`,
        );
      setSending({ name, bytes, share: 0 });
      request.current = new XMLHttpRequest();
      request.current.upload.onprogress = ({ loaded, total }) =>
        setSending({ name, bytes, share: total ? loaded / total : 1 });
      const upload = await post(request.current, file);
      if (!upload) return;
      onSaved(upload);
    }
  }

  const { mutate, error } = useMutation({
    mutationKey: ['upload'],
    mutationFn: sendAll,
    onSettled: () => setSending(null),
    scope: { id: 'upload' },
  });
  return { send: (files) => mutate([...files]), cancel: () => request.current?.abort(), sending, error };
}

/** A form must not be sent with its old file while the new one is on its way. */
export function useUploadObstacle(): string | null {
  return useIsMutating({ mutationKey: ['upload'] }) > 0 ? 'Wait for the upload to finish.' : null;
}
