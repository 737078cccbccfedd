'use client';

import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { inSource, sourceOf } from '@/lib/source.ts';
import { useUrlValue } from '@/lib/use-url-state.ts';

type LinkProps = ComponentProps<'a'> & { href: string };

/**
 * Stays in the page's source where it can, and loads the page anew where it cannot.
 * It is not fetched ahead, which would cost the server a render and make the click no quicker.
 */
export function Link({ href, ...props }: LinkProps): ReactNode {
  const source = useUrlValue('source');
  const target = inSource(href, source);
  return sourceOf(target) === source ? (
    <NextLink href={target} prefetch={false} {...props} />
  ) : (
    <a href={target} {...props} />
  );
}
