import { z } from 'zod';
import { Role } from '../views/access.ts';
import { AlertsConfig } from '../views/alert-config.ts';
import { ConnectionsConfig } from '../views/connection.ts';
import { RetentionRules } from '../views/retention.ts';
import { SpringConfig } from '../views/spring-config.ts';

const WebAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const Folders = z.array(z.string().min(1)).default([]);

const Oidc = z.strictObject({
  /** The provider's address, under which `/.well-known/openid-configuration` lies. */
  issuer: WebAddress,
  clientId: z.string().min(1),
  clientSecret: z.string().min(1),
  /** The name on the sign-in button. */
  label: z.string().default('single sign-on'),
  scopes: z.array(z.string()).default(['openid', 'email', 'profile']),
  groupsClaim: z.string().default('groups'),
  /** What each group grants. Someone in none of them cannot sign in. */
  groups: z.record(
    z.string(),
    z.union([Role, z.strictObject({ role: Role.exclude(['admin']), jobs: z.array(z.string()).min(1) })]),
  ),
});
export type Oidc = z.output<typeof Oidc>;

/** The engine reads the variables of these itself, and has their defaults. */
export const EngineConfig = z
  .object({
    jobs: z.string(),
    data: z.string(),
    databaseUrl: z.string(),
    leaseSeconds: z.number().positive(),
    secret: z.string().min(1),
    maxUploadBytes: z.number().positive(),
    maxConcurrentRuns: z.int().min(1),
    queueUrl: z.string(),
    connections: ConnectionsConfig,
  })
  .partial();
export type EngineConfig = z.output<typeof EngineConfig>;

export const Config = z.strictObject({
  ...EngineConfig.shape,
  host: z.string().min(1).default('127.0.0.1'),
  port: z.int().min(0).max(65535).default(3000),
  /** The address that people type, if the server is reached by a name or through a proxy. */
  publicUrl: WebAddress.refine(
    (url) => !URL.canParse(url) || new URL(url).pathname === '/',
    'must have no path',
  ).optional(),
  /** How many proxies stand in front and add to `X-Forwarded-For`. */
  proxies: z.int().min(0).default(0),
  logFormat: z.enum(['text', 'json']).default('text'),
  /** Folders that file parameters from the web may read, besides the uploads and the output folders. */
  inputFolders: Folders,
  /** Folders that they may write and download from, besides `outputs` in the data folder. */
  outputFolders: Folders,
  /** How long a sign-in lasts. */
  sessionHours: z
    .int()
    .min(1)
    .max(24 * 365)
    .default(24),
  oidc: Oidc.optional(),
  /** Spring Batch repositories to attach, by name. */
  spring: SpringConfig.default({}),
  alerts: AlertsConfig.prefault({}),
  /** What old history is removed. The default is none. */
  retention: RetentionRules.default({}),
});
export type Config = z.output<typeof Config>;

/** Gives types to the default export of `batchyard.config.ts`. */
export function defineConfig(config: z.input<typeof Config>): z.input<typeof Config> {
  return config;
}
