import { Boxes, Database, GitFork, Layers, type LucideIcon, Rows3, SquareFunction, Workflow } from 'lucide-react';
import type { StepKind } from '@/engine/views/job.ts';

export const STEP_KINDS: Record<StepKind, { word: string; icon: LucideIcon }> = {
  chunk: { word: 'Chunks', icon: Layers },
  tasklet: { word: 'Tasklet', icon: SquareFunction },
  sql: { word: 'SQL', icon: Database },
  decide: { word: 'Decision', icon: GitFork },
  flow: { word: 'Sub-flow', icon: Boxes },
  split: { word: 'Side by side', icon: Rows3 },
  job: { word: 'Job', icon: Workflow },
};
