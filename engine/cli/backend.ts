import { type Command, Option } from 'commander';
import type { Client } from '../client/index.ts';
import type { LogLine } from '../views/execution.ts';
import { Refusal } from '../views/refusal.ts';

export interface BackendOptions {
  url?: string;
  token?: string;
  json?: boolean;
  /** The Spring Batch source of the server at `url`. */
  source?: string;
  /** A launch follows at once, so a runner may start ahead of it. */
  launching?: boolean;
}

export type LogListener = (line: Omit<LogLine, 'id'>) => void;

export interface UnattendedBackend extends Pick<Client, 'schedules' | 'alerts' | 'retention'> {
  /** Starts one schedule's waiting firings until the result is called. A server does so by itself. */
  dispatch?(scheduleId: number): () => Promise<void>;
}

/** The engine of this process, or a server's. Commands cannot tell which. */
export interface Backend extends Pick<Client, 'operator' | 'explorer' | 'admin'> {
  /** Hands over an execution's log as it grows. Settles once `ended` has, and the last line is through. */
  followLog(id: number, listener: LogListener, ended: Promise<unknown>): Promise<void>;
  /** Restarts a run that has died, if its job asks for that. A server does so by itself. */
  restartIfDue?(id: number): Promise<void>;
  /** Loaded only for the commands that need it. */
  unattended(): Promise<UnattendedBackend>;
  close(): Promise<void>;
}

/** Adds a command that works here or against a server. */
export function backendCommand(parent: Command, name: string): Command {
  return parent
    .command(name)
    .optionsGroup('Common options:')
    .option('--json', 'print what the API would, alone on stdout')
    .addOption(new Option('--url <url>', 'work against the server at this address').env('BATCHYARD_URL'))
    .addOption(new Option('--token <token>', 'an API token for that server').env('BATCHYARD_TOKEN'))
    .optionsGroup('Options:');
}

async function openRemote(url: string, token: string | undefined, source?: string): Promise<Backend> {
  if (!URL.canParse(url) || !/^https?:\/\/[^@]*$/.test(url)) {
    throw new Refusal(
      'invalid-request',
      '--url must be an address such as https://batch.example.com, with no password.',
    );
  }
  const [{ createClient }, { pollLog }] = await Promise.all([import('../client/index.ts'), import('./poll-log.ts')]);
  const client = createClient({ url, token, source, headers: { 'user-agent': 'batchyard-cli' } });
  return {
    ...client,
    unattended: async () => client,
    followLog: (id, listener, ended) => pollLog(client.explorer, id, listener, ended),
    close: async () => {},
  };
}

export async function withBackend(
  { url, token, source, launching = false }: BackendOptions,
  work: (backend: Backend) => Promise<void>,
): Promise<void> {
  const backend = await (url ? openRemote(url, token, source) : (await import('./local.ts')).openLocal(launching));
  try {
    await work(backend);
  } finally {
    await backend.close();
  }
}

export function withUnattended(
  options: BackendOptions,
  work: (backend: Backend & UnattendedBackend) => Promise<void>,
): Promise<void> {
  return withBackend(options, async (backend) => work({ ...backend, ...(await backend.unattended()) }));
}

/** Prints a result: as it is with `--json`, or else described for a person. */
export function print<Value>({ json }: BackendOptions, value: Value, describe: (value: Value) => string): void {
  const text = json ? JSON.stringify(value, null, 2) : describe(value);
  if (text) console.log(text);
}
