'use client';

import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MIN_PASSWORD_LENGTH } from '@/engine/views/roles.ts';
import { Button } from '../ui/button.tsx';
import { Field, Input } from '../ui/form.tsx';

interface FieldProps {
  value: string;
  onChange: (value: string) => void;
  error?: string;
  autoFocus?: boolean;
}

export function EmailField({ value, onChange, error, autoFocus, isOwn }: FieldProps & { isOwn?: boolean }): ReactNode {
  return (
    <Field label="E-mail" error={error}>
      {(control) => (
        <Input
          {...control}
          type="email"
          name="email"
          autoComplete={isOwn ? 'username' : 'off'}
          autoFocus={autoFocus}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function PasswordField({
  label = 'Password',
  isNew,
  value,
  onChange,
  error,
  autoFocus,
}: FieldProps & { label?: string; isNew?: boolean }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} error={error} hint={isNew && !error && `At least ${MIN_PASSWORD_LENGTH} characters.`}>
      {(control) => (
        <div className="relative">
          <Input
            {...control}
            type={shown ? 'text' : 'password'}
            name="password"
            autoComplete={isNew ? 'new-password' : 'current-password'}
            autoFocus={autoFocus}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            className="pr-9"
          />
          <Button
            variant="ghost"
            size="icon-sm"
            aria-label="Show what is typed"
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
            className="absolute top-0.5 right-0.5"
          >
            {shown ? <EyeOff /> : <Eye />}
          </Button>
        </div>
      )}
    </Field>
  );
}
