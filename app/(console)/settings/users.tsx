'use client';

import { useQuery } from '@tanstack/react-query';
import { Ellipsis, KeyRound, Plus, Shield, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useCaller } from '@/components/access/caller.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Menu, MenuItem } from '@/components/ui/menu.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { User } from '@/engine/views/access.ts';
import { queries } from '@/lib/queries.ts';
import { GrantCells } from './grant.tsx';
import { AddUserDialog, RemoveDialog, ResetDialog, RoleDialog, type UserDialogProps } from './user-dialogs.tsx';

function UserRow({ user }: { user: User }): ReactNode {
  const [open, setOpen] = useState<{ Dialog: ComponentType<UserDialogProps> } | null>(null);
  const isSelf = useCaller().id === user.id;
  const elsewhere = user.method === 'oidc' ? 'The identity provider decides this.' : null;
  const trigger = (
    <Button variant="ghost" size="icon-sm" aria-label={`Actions for ${user.email}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <Row>
      <Td className="font-medium wrap-anywhere">
        {user.email} {isSelf && <Badge className="ml-1">You</Badge>}
      </Td>
      <GrantCells {...user} />
      <Td className="whitespace-nowrap max-md:hidden">{user.method === 'oidc' ? 'Identity provider' : 'Password'}</Td>
      <Td numeric className="text-muted max-md:hidden">
        {user.lastSignInAt ? <Time at={user.lastSignInAt} /> : 'Never'}
      </Td>
      <Td numeric className="py-1.5">
        <Menu trigger={trigger}>
          <MenuItem icon={Shield} obstacle={elsewhere} onSelect={() => setOpen({ Dialog: RoleDialog })}>
            Change role
          </MenuItem>
          <MenuItem
            icon={KeyRound}
            obstacle={elsewhere ?? (isSelf ? 'Change your own from the menu under your name.' : null)}
            onSelect={() => setOpen({ Dialog: ResetDialog })}
          >
            Reset password
          </MenuItem>
          <MenuItem
            icon={Trash2}
            danger
            obstacle={isSelf ? 'Another admin can remove you.' : null}
            onSelect={() => setOpen({ Dialog: RemoveDialog })}
          >
            Remove
          </MenuItem>
        </Menu>
        {open && <open.Dialog user={user} onClose={() => setOpen(null)} />}
      </Td>
    </Row>
  );
}

export function Users(): ReactNode {
  const [adding, setAdding] = useState(false);
  const head = (
    <>
      <Th className="md:w-1/3">User</Th>
      <Th className="w-28">Role</Th>
      <Th className="max-sm:hidden">Jobs</Th>
      <Th className="w-36 max-md:hidden">Signs in by</Th>
      <Th numeric className="w-32 max-md:hidden">
        Last sign-in
      </Th>
      <Th className="md:w-24">
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  const add = (
    <Button size="sm" onClick={() => setAdding(true)}>
      <Plus /> Add user
    </Button>
  );
  return (
    <Card title="Users" actions={add}>
      <Loaded query={useQuery(queries.users())}>
        {({ items }) => (
          <Table label="Users" head={head}>
            {items.map((user) => (
              <UserRow key={user.id} user={user} />
            ))}
          </Table>
        )}
      </Loaded>
      {adding && <AddUserDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}
