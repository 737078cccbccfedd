import { Repeat2, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Guarantee } from '@/engine/views/execution.ts';
import { Badge } from '../ui/badge.tsx';
import { Tooltip } from '../ui/tooltip.tsx';

const GUARANTEES = {
  'exactly-once': {
    icon: ShieldCheck,
    word: 'Exactly once',
    meaning: 'No stop, crash or restart makes this step write a record twice.',
  },
  'at-least-once': {
    icon: Repeat2,
    word: 'At least once',
    meaning: 'A restart may repeat what this step did after its last commit.',
  },
};

export function GuaranteeBadge({ guarantee }: { guarantee: Guarantee | null }): ReactNode {
  if (!guarantee) return null;
  const { icon: Icon, word, meaning } = GUARANTEES[guarantee];
  return (
    <Tooltip content={meaning}>
      <Badge>
        <Icon /> {word}
      </Badge>
    </Tooltip>
  );
}

export function ProvisionalBadge(): ReactNode {
  return (
    <Tooltip content="The target may hold more than these counts say. A restart asks it before it reads on.">
      <Badge tone="warn" className="relative">
        Provisional
      </Badge>
    </Tooltip>
  );
}
