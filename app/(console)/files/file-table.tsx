import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, FileText, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import prettyBytes from 'pretty-bytes';
import { type ReactNode, useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { CopyButton } from '@/components/ui/code.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Choice } from '@/components/ui/form.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Menu, MenuItem } from '@/components/ui/menu.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Upload } from '@/engine/views/upload.ts';
import { client } from '@/lib/client.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';

function Runs({ ids }: { ids: number[] }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-x-2">
      {ids.map((id) => (
        <Link key={id} href={paths.execution(id)} className="link">
          #{id}
        </Link>
      ))}
    </span>
  );
}

function DeleteDialog({ upload: { name, neededBy }, onClose }: { upload: Upload; onClose: () => void }): ReactNode {
  const [force, setForce] = useState(false);
  const remove = useMutation({ mutationFn: () => client.uploads.delete(name, { force }), onSuccess: onClose });
  const obstacle = neededBy.length > 0 && !force ? 'An unfinished run needs this file.' : null;
  return (
    <Dialog
      title={`Delete ${name}?`}
      description="It cannot be brought back."
      onClose={onClose}
      state={remove}
      confirm={{ label: 'Delete', danger: true, obstacle, run: remove.mutate }}
    >
      {neededBy.length > 0 && (
        <>
          <Callout tone="warn" title="An unfinished run needs this file">
            Without it, <Runs ids={neededBy} /> cannot go on.
          </Callout>
          <Choice label="Delete it all the same" checked={force} onChange={setForce} />
        </>
      )}
    </Dialog>
  );
}

function LaunchWith({ upload }: { upload: Upload }): ReactNode {
  const router = useRouter();
  const jobs =
    useQuery(queries.jobs()).data?.items.filter((job) =>
      job.definition?.parameters.some((field) => field.file === 'input'),
    ) ?? [];
  if (jobs.length === 0) return null;
  return (
    <Menu
      trigger={
        <Button size="sm" aria-label={`Launch with ${upload.name}`} className="mr-1">
          <Play /> <span className="max-sm:hidden">Launch with</span>
        </Button>
      }
    >
      {jobs.map(({ name }) => (
        <MenuItem key={name} onSelect={() => router.push(paths.launch(name, { file: upload.path }))}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

export function FileTable({ uploads }: { uploads: Upload[] }): ReactNode {
  const [doomed, setDoomed] = useState<string | null>(null);
  const deleting = uploads.find(({ name }) => name === doomed);
  const head = (
    <>
      <Th className="w-full">Name</Th>
      <Th className="max-md:hidden">Needed by</Th>
      <Th numeric className="min-w-24 max-sm:hidden">
        Size
      </Th>
      <Th numeric className="min-w-32 max-md:hidden">
        Uploaded
      </Th>
      <Th>
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  return (
    <>
      <Table label="Files" head={head}>
        {uploads.map((upload) => (
          <Row key={upload.name}>
            <Td>
              <span className="flex items-center gap-2 font-medium wrap-anywhere">
                <FileText className="text-muted" /> {upload.name}
              </span>
            </Td>
            <Td className="max-md:hidden">
              <Runs ids={upload.neededBy} />
            </Td>
            <Td numeric className="max-sm:hidden">
              {prettyBytes(upload.bytes)}
            </Td>
            <Td numeric className="text-muted max-md:hidden">
              <Time at={upload.uploadedAt} />
            </Td>
            <Td className="py-1.5 sm:pl-6">
              <div className="flex items-center gap-0.5">
                <LaunchWith upload={upload} />
                <CopyButton text={upload.path} label={`the path of ${upload.name}`} />
                <a
                  href={client.urls.downloadUpload(upload.name)}
                  download
                  aria-label={`Download ${upload.name}`}
                  className={buttonClass({ variant: 'ghost', size: 'icon-sm' })}
                >
                  <Download />
                </a>
                <Button
                  variant="ghost"
                  size="icon-sm"
                  aria-label={`Delete ${upload.name}`}
                  onClick={() => setDoomed(upload.name)}
                >
                  <Trash2 />
                </Button>
              </div>
            </Td>
          </Row>
        ))}
      </Table>
      {deleting && <DeleteDialog upload={deleting} onClose={() => setDoomed(null)} />}
    </>
  );
}
