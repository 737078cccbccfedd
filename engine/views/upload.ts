import { z } from 'zod';
import { Count, Id, Time } from './common.ts';

export const Upload = z.object({
  name: z.string(),
  path: z.string().describe('The value to give to a file parameter'),
  bytes: Count,
  uploadedAt: Time,
  neededBy: z.array(Id).describe('Running or restartable executions that have it as a parameter'),
});
export type Upload = z.infer<typeof Upload>;
