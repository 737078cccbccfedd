import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { client } from '@/lib/client.ts';
import { formatValue, shortPath } from '@/lib/format.ts';

/** An uploaded file is offered for download, since mending it begins there. */
export function ParameterValue({ value }: { value: unknown }): ReactNode {
  const text = formatValue(value);
  const name = shortPath(text);
  const barred = useRoleObstacle();
  const { data: upload } = useQuery({
    queryKey: ['upload', name],
    queryFn: () => client.uploads.get(name).catch(() => null),
    enabled: name !== text && !barred,
  });
  if (upload?.path !== text) return <code className="text-xs">{text}</code>;
  return (
    <a
      href={client.urls.downloadUpload(name)}
      download
      title={text}
      className="flex items-start gap-1.5 text-accent hover:underline"
    >
      <Download className="mt-0.75 size-3.5" /> {name}
    </a>
  );
}
