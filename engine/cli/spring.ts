import type { Command } from 'commander';
import type { JobExplorer } from '../operate/contracts.ts';
import { Refusal } from '../views/refusal.ts';
import type { SpringSourceConfig } from '../views/spring-config.ts';
import { type BackendOptions, withBackend } from './backend.ts';

export interface SpringOptions {
  spring?: string;
  tablePrefix?: string;
  timeZone?: string;
}

export function withSpringOptions(
  command: Command,
  meaning = 'read a Spring Batch database: its URL, or its name in the config',
): Command {
  return command
    .option('--spring <url>', meaning)
    .option('--table-prefix <prefix>', 'with --spring URL: of its tables (default: BATCH_)')
    .option('--time-zone <zone>', "with --spring URL: of its JVMs (default: this machine's)");
}

const isName = (text: string): boolean => /^[\w-]+$/.test(text);

/** The source that the flags describe, if they hold a URL. */
export async function sourceIn({
  spring: url,
  tablePrefix,
  timeZone,
}: SpringOptions): Promise<SpringSourceConfig | undefined> {
  if (url === undefined && (tablePrefix ?? timeZone) === undefined) return undefined;
  const { SpringSourceConfig } = await import('../views/spring-config.ts');
  const { data, error } = SpringSourceConfig.safeParse({ url, tablePrefix, timeZone });
  if (data) return data;
  const flags: Record<string, string> = { url: '--spring', tablePrefix: '--table-prefix', timeZone: '--time-zone' };
  throw new Refusal(
    'invalid-request',
    error.issues.map(({ path, message }) => `${flags[String(path[0])]} ${message}`).join('\n'),
  );
}

async function configured(name: string): Promise<SpringSourceConfig> {
  const { spring } = await (await import('../config/load.ts')).loadConfig();
  const source = Object.hasOwn(spring, name) && spring[name];
  if (!source) throw new Refusal('not-found', `The config names no Spring Batch source "${name}".`);
  return source;
}

/** Reads Batchyard's own history, or a Spring Batch source: here, or by its name on a server. */
export async function withExplorer(
  options: BackendOptions & SpringOptions,
  work: (explorer: JobExplorer) => Promise<void>,
): Promise<void> {
  const { spring } = options;
  const name =
    spring !== undefined && isName(spring) && (options.tablePrefix ?? options.timeZone) === undefined
      ? spring
      : undefined;
  const config = name ? (options.url ? undefined : await configured(name)) : await sourceIn(options);
  if (!config) return withBackend({ ...options, source: name }, ({ explorer }) => work(explorer));
  const source = (await import('../spring/source.ts')).attachSpring(name ?? 'spring', config, '');
  await work(source.explorer).finally(source.close);
}
