'use client';

import { useQuery } from '@tanstack/react-query';
import { ChevronDown, FileText } from 'lucide-react';
import prettyBytes from 'pretty-bytes';
import type { ReactNode } from 'react';
import { queries } from '@/lib/queries.ts';
import { useUpload } from '@/lib/use-upload.ts';
import { Button } from '../ui/button.tsx';
import { type ControlProps, Input } from '../ui/form.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { UploadButton, UploadProgress } from './upload.tsx';

interface FileControlProps extends ControlProps {
  name: string;
  value: string;
  onChange: (path: string) => void;
}

/** A path on the server: typed, chosen from earlier uploads, or uploaded now. */
export function FileControl({ name, onChange, ...control }: FileControlProps): ReactNode {
  const uploads = useQuery(queries.uploads()).data?.items ?? [];
  const uploader = useUpload((upload) => onChange(upload.path));
  const choose = (
    <Button>
      Choose <ChevronDown />
    </Button>
  );
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap gap-2">
        <Input
          {...control}
          // The end of a path says most, so a long one is scrolled to there.
          ref={(input) => {
            if (input && input !== document.activeElement) input.scrollLeft = input.scrollWidth;
          }}
          placeholder="A path on the server"
          onChange={(event) => onChange(event.target.value)}
          className="flex-[1_1_14rem] font-mono text-xs"
        />
        {uploads.length > 0 && (
          <Menu trigger={choose}>
            {uploads.map((upload) => (
              <MenuItem key={upload.name} icon={FileText} onSelect={() => onChange(upload.path)}>
                <span className="wrap-anywhere">{upload.name}</span>{' '}
                <span className="text-xs text-muted">{prettyBytes(upload.bytes)}</span>
              </MenuItem>
            ))}
          </Menu>
        )}
        <UploadButton uploader={uploader} label={`Upload a file for ${name}`} />
      </div>
      <UploadProgress uploader={uploader} />
    </div>
  );
}
