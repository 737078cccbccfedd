import { z } from 'zod';
import { Count } from './common.ts';

export const ServerInfo = z.object({ version: z.string(), maxUploadBytes: Count });
export type ServerInfo = z.infer<typeof ServerInfo>;
