'use client';

import { useQuery } from '@tanstack/react-query';
import { CloudUpload } from 'lucide-react';
import prettyBytes from 'pretty-bytes';
import { type DragEvent, type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { UploadButton, UploadProgress } from '@/components/parameters/upload.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { cn } from '@/lib/cn.ts';
import { queries } from '@/lib/queries.ts';
import { useUpload } from '@/lib/use-upload.ts';
import { usePaging } from '@/lib/use-url-state.ts';
import { FileTable } from './file-table.tsx';

export function FilesView(): ReactNode {
  const paging = usePaging();
  const limit = useQuery(queries.server()).data?.maxUploadBytes;
  const uploader = useUpload((upload) => toast.success(`Uploaded ${upload.name}`));
  const [dragging, setDragging] = useState(false);

  function drag(event: DragEvent): void {
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') uploader.send(event.dataTransfer.files);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Upload button does the same by keyboard.
    <div
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={cn(
        'min-h-dvh',
        dragging && 'bg-accent-tint/50 outline-2 -outline-offset-8 outline-accent-solid outline-dashed',
      )}
    >
      <Page
        title="Files"
        description={`Inputs to give to a job. Drop files anywhere on this page${limit ? `, up to ${prettyBytes(limit)} each` : ''}.`}
        actions={<UploadButton uploader={uploader} label="Upload files" variant="primary" multiple />}
      >
        <UploadProgress uploader={uploader} />
        <Card>
          <Loaded query={useQuery(queries.uploads(paging.after))}>
            {({ items, next }) => (
              <>
                {items.length > 0 ? (
                  <FileTable uploads={items} />
                ) : (
                  <EmptyState icon={CloudUpload} title="No files yet">
                    Upload one, then choose it for a file parameter when you launch a job, or as the mended input when
                    you restart one.
                  </EmptyState>
                )}
                <Pager paging={paging} next={next} />
              </>
            )}
          </Loaded>
        </Card>
      </Page>
    </div>
  );
}
