'use client';

import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useDebouncedCallback } from 'use-debounce';
import { cn } from '@/lib/cn.ts';
import { Input } from './form.tsx';

interface SearchInputProps {
  label: string;
  placeholder?: string;
  value: string | undefined;
  /** Called when typing pauses. */
  onChange: (value: string) => void;
  className?: string;
}

export function SearchInput({
  label,
  placeholder = label,
  value = '',
  onChange,
  className,
}: SearchInputProps): ReactNode {
  const [text, setText] = useState(value);
  const input = useRef<HTMLInputElement>(null);
  const report = useDebouncedCallback(onChange, 250);
  useEffect(() => {
    if (document.activeElement !== input.current) setText(value);
  }, [value]);

  function type(typed: string): void {
    setText(typed);
    report(typed.trim());
  }

  return (
    <span className={cn('relative block', className)}>
      <Search className="pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-muted" />
      <Input
        ref={input}
        type="search"
        maxLength={200}
        aria-label={label}
        placeholder={placeholder}
        value={text}
        onChange={(event) => type(event.target.value)}
        className="pl-7.5 text-ellipsis"
      />
    </span>
  );
}
