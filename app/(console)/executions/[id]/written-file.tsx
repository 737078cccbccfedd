import { useQuery } from '@tanstack/react-query';
import { Download, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { refusalOf } from '@/engine/client/index.ts';
import { shortPath } from '@/lib/format.ts';

/** Why the server would not send a file, or null if it would. It is not asked for any of the file's bytes. */
async function obstacleOf(url: string): Promise<string | null> {
  const reply = await fetch(`${url}?check=true`);
  return reply.ok ? null : refusalOf(reply.status, await reply.text()).message;
}

/** A browser tells nothing of why a download was refused, so this asks first. */
export function WrittenFile({ path, url }: { path: string; url: string }): ReactNode {
  const { data: obstacle } = useQuery({ queryKey: ['download', url], queryFn: () => obstacleOf(url) });
  if (!obstacle) {
    return (
      <a href={url} download title={path} className="flex items-center gap-2 wrap-anywhere text-accent hover:underline">
        <Download className="size-3.5" /> {shortPath(path)}
      </a>
    );
  }
  return (
    <div title={path} className="flex gap-2 wrap-anywhere">
      <FileText className="mt-0.75 size-3.5 text-muted" />
      <div>
        {shortPath(path)}
        <p className="text-xs text-muted">{obstacle}</p>
      </div>
    </div>
  );
}
