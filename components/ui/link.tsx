'use client';

import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { inSource, sourceOf } from '@/lib/source.ts';
import { useUrlValue } from '@/lib/use-url-state.ts';

type LinkProps = ComponentProps<'a'> & Pick<ComponentProps<typeof NextLink>, 'prefetch'> & { href: string };

/**
 * Stays in the page's source where it can, and loads the page anew where it cannot.
 * By default it is not fetched ahead: a list holds many, and each would cost the server a render.
 */
export function Link({ href, prefetch = false, ...props }: LinkProps): ReactNode {
  const source = useUrlValue('source');
  const target = inSource(href, source);
  return sourceOf(target) === source ? (
    <NextLink href={target} prefetch={prefetch} {...props} />
  ) : (
    <a href={target} {...props} />
  );
}
