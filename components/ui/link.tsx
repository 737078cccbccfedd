import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** A link that is not fetched ahead: a list holds many, and each would cost the server a render. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
