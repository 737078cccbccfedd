import { Activity, CalendarX, CircleCheck, CircleX, Clock, type LucideIcon, Timer, Unplug } from 'lucide-react';
import type { Tone } from '@/components/ui/badge.tsx';
import type { AlertKind } from '@/engine/views/alert.ts';

export const KINDS: Record<AlertKind, { word: string; tone: Tone; icon: LucideIcon }> = {
  failed: { word: 'Failed', tone: 'bad', icon: CircleX },
  died: { word: 'Died', tone: 'bad', icon: Unplug },
  recovered: { word: 'Recovered', tone: 'good', icon: CircleCheck },
  'too-long': { word: 'Too long', tone: 'warn', icon: Timer },
  late: { word: 'Late', tone: 'warn', icon: Clock },
  'never-started': { word: 'Never started', tone: 'bad', icon: CalendarX },
  unusual: { word: 'Unusual', tone: 'warn', icon: Activity },
};
