'use client';

import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { cn } from '@/lib/cn.ts';
import { Button } from './button.tsx';
import { Scroller } from './table.tsx';

export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className="inline-block rounded bg-ink/6 px-1 text-[0.92em]/snug wrap-anywhere text-ink">{children}</code>
  );
}

/** Messages set off names and commands with backticks, as a terminal needs. */
export function Message({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: The pieces of a text have only their places.
  return text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? <Code key={index}>{piece}</Code> : piece));
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success('Copied');
  } catch {
    toast.error('The browser does not let this page copy. Select the text and copy it yourself.');
  }
}

export function CopyButton({ text, label, className }: { text: string; label: string; className?: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      size="icon-sm"
      aria-label={`Copy ${label}`}
      onClick={() => copy(text)}
      className={className}
    >
      <Copy />
    </Button>
  );
}

interface CodeBlockProps {
  text: string;
  /** Names the text for screen readers, as in "the record". */
  label: string;
  /** Long lines scroll, instead of wrapping. */
  keepLines?: boolean;
  className?: string;
}

export function CodeBlock({ text, label, keepLines, className }: CodeBlockProps): ReactNode {
  return (
    <div className={cn('relative min-w-0 rounded-md border bg-sunken text-left text-ink', className)}>
      <Scroller label={label} className="mr-9 max-h-72 py-2 pl-3">
        <pre className={cn('text-xs/5', !keepLines && 'whitespace-pre-wrap wrap-anywhere')}>{text}</pre>
      </Scroller>
      <CopyButton text={text} label={label} className="absolute top-1 right-1" />
    </div>
  );
}
