'use client';

import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { currentTheme, setTheme } from '@/lib/theme.ts';
import { Segmented } from '../ui/segmented.tsx';

const THEMES = [
  { id: 'system', label: 'Follow the system', icon: <Monitor /> },
  { id: 'light', label: 'Light', icon: <Sun /> },
  { id: 'dark', label: 'Dark', icon: <Moon /> },
];

export function ThemeSwitch(): ReactNode {
  const [shown, setShown] = useState('');
  useEffect(() => setShown(currentTheme()), []);

  function choose(theme: string): void {
    setTheme(theme);
    setShown(theme);
  }
  return <Segmented label="Theme" options={THEMES} value={shown} onChange={choose} />;
}
