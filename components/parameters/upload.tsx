'use client';

import { Upload } from 'lucide-react';
import prettyBytes from 'pretty-bytes';
import { type ReactNode, useRef } from 'react';
import { formatShare } from '@/lib/format.ts';
import type { Uploader } from '@/lib/use-upload.ts';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { ActionError } from '../ui/callout.tsx';
import { ProgressBar } from '../ui/meter.tsx';

interface UploadButtonProps extends ButtonLook {
  uploader: Uploader;
  label: string;
  multiple?: boolean;
}

export function UploadButton({ uploader, label, multiple, ...look }: UploadButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} aria-label={label} busy={uploader.sending !== null} onClick={() => input.current?.click()}>
        <Upload /> Upload
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          uploader.send(target.files ?? []);
          target.value = '';
        }}
      />
    </>
  );
}

export function UploadProgress({ uploader: { sending, cancel, error } }: { uploader: Uploader }): ReactNode {
  if (!sending) return <ActionError error={error} />;
  return (
    <div className="flex items-center gap-4 rounded-lg border px-3 py-2">
      <div className="min-w-0 flex-1">
        <p className="mb-1.5 flex justify-between gap-3">
          <span className="truncate">{sending.name}</span>
          <span className="whitespace-nowrap text-muted tabular-nums">
            {formatShare(sending.share)} of {prettyBytes(sending.bytes)}
          </span>
        </p>
        <ProgressBar share={sending.share} label={`Upload of ${sending.name}`} />
      </div>
      <Button size="sm" onClick={cancel}>
        Cancel
      </Button>
    </div>
  );
}
