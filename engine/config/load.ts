import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { suggest } from '../define/suggest.ts';
import { plainWords } from '../views/plain-words.ts';
import { Refusal } from '../views/refusal.ts';
import { Config, defineConfig, EngineConfig } from './config.ts';
import { CONFIG_FILE } from './package.ts';

const MISSING = 'has no value. If it comes from a variable, set that in the environment or in .env';

const folders = (text: string): string[] => text.split(delimiter).filter(Boolean);

/** How each setting is read from its variable. The engine reads its own. */
const fromText = {
  host: String,
  port: Number,
  publicUrl: String,
  proxies: Number,
  logFormat: String,
  sessionHours: Number,
  inputFolders: folders,
  outputFolders: folders,
};

function variableOf(setting: string): string {
  return `BATCHYARD_${setting.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

async function readFile(): Promise<object> {
  if (!existsSync(CONFIG_FILE)) return {};
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { virtualModules: { batchyard: { defineConfig } }, interopDefault: false });
  const exported = await jiti.import<{ default?: unknown }>(resolve(CONFIG_FILE)).catch((error) => {
    throw new Refusal('invalid-request', `${CONFIG_FILE} does not load: ${error.message}`);
  });
  if (typeof exported.default === 'object' && exported.default) return exported.default;
  throw new Refusal('invalid-request', `${CONFIG_FILE} must have an object as its default export.`);
}

/** A flag wins over a variable, and a variable over the file. */
export async function loadConfig(flags: Partial<Config> = {}): Promise<Config> {
  const values: Record<string, unknown> = { ...(await readFile()) };
  const origins: Record<string, string> = {};
  for (const setting of Object.keys(EngineConfig.shape))
    if (setting !== 'connections' && process.env[variableOf(setting)]) delete values[setting];
  for (const [setting, convert] of Object.entries(fromText)) {
    // Hosting platforms set PORT.
    const variable = [variableOf(setting), ...(setting === 'port' ? ['PORT'] : [])].find((name) => process.env[name]);
    if (!variable) continue;
    values[setting] = convert(process.env[variable] ?? '');
    origins[setting] = variable;
  }
  for (const [setting, value] of Object.entries(flags)) {
    if (value === undefined) continue;
    values[setting] = value;
    origins[setting] = `--${setting}`;
  }

  const result = Config.safeParse(values, { error: plainWords, reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => {
    if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
      const [name = ''] = issue.keys;
      return `${CONFIG_FILE}: there is no setting "${name}". ${suggest(name, Object.keys(Config.shape))}`;
    }
    const fault = issue.input === undefined ? MISSING : issue.message;
    return `${origins[String(issue.path[0])] ?? `${issue.path.join('.')} in ${CONFIG_FILE}`}: ${fault}`;
  });
  throw new Refusal('invalid-request', faults.join('\n'));
}

export async function loadEngineConfig(): Promise<EngineConfig> {
  return EngineConfig.parse(await loadConfig());
}
