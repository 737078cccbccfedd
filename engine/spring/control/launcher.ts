import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LaunchPlan, LaunchRequest } from '../../views/actions.ts';
import type { ParameterValues } from '../../views/common.ts';
import { Refusal } from '../../views/refusal.ts';
import { RUNS_ONCE } from '../../views/source-names.ts';
import type { SpringJob } from '../../views/spring-config.ts';
import type { Database, Tables } from '../tables/database.ts';
import { newestId } from '../tables/order.ts';
import { type Parameter, parametersOf } from '../tables/parameters.ts';
import { type ExecutionRow, executionRows, executionsOfInstances, isRunning, stepRows } from '../tables/rows.ts';
import { requireExecution } from '../tables/search.ts';
import { argumentOf, checkParameters, jobKeyOf } from './arguments.ts';
import { startCommand } from './command.ts';
import { commandsOf, NO_COMMAND, obstaclesOf } from './obstacles.ts';

const POLL_MS = 250;

interface Order {
  job: string;
  command: string[];
  /** The same for all launches of one instance. */
  key: string;
  /** Picks the command's execution from the job's new ones. */
  find(tables: Tables, rows: ExecutionRow[]): Promise<ExecutionRow | undefined>;
}

async function planOf(tables: Tables, job: string, parameters: Parameter[]): Promise<LaunchPlan> {
  const attempts = await executionRows(tables, 'i.JOB_NAME = ? AND i.JOB_KEY = ?', [job, jobKeyOf(tables, parameters)]);
  const executionId = attempts[0]?.id ?? null;
  const has = (...statuses: string[]): boolean => attempts.some(({ status }) => statuses.includes(status));
  if (attempts.some(isRunning)) return { outcome: 'already-running', executionId };
  if (has('UNKNOWN')) return { outcome: 'not-restartable', executionId };
  // Before version 6, a job without identifying parameters may run again and again.
  const isRepeatable = tables.version < 6 && !parameters.some(({ identifying }) => identifying);
  if (has('COMPLETED', 'ABANDONED') && !isRepeatable)
    return { outcome: has('COMPLETED') ? 'already-complete' : 'not-restartable', executionId };
  return ['FAILED', 'STOPPED'].includes(attempts[0]?.status ?? '')
    ? { outcome: 'resume', executionId }
    : { outcome: 'start', executionId: null };
}

/** The application may add parameters of its own, such as a run id. */
function holds(stored: Parameter[], { name, type, text }: Parameter): boolean {
  return stored.some(
    (it) => it.name === name && (/double$/i.test(type) ? Number(it.text) === Number(text) : it.text === text),
  );
}

/** Runs the commands that the config names, and waits until the JVM has made its execution. Each method gives its id. */
export class Launcher {
  readonly #database: Database;
  readonly #outputFolder: string;
  readonly #starting = new Set<string>();

  constructor(database: Database, outputFolder: string) {
    this.#database = database;
    this.#outputFolder = outputFolder;
  }

  async plan(job: string, { parameters = {} }: LaunchRequest): Promise<LaunchPlan> {
    const commands = this.#commandsOf(job);
    return this.#database.read((tables) => planOf(tables, job, checkParameters(tables, commands, parameters)));
  }

  async launch(job: string, request: LaunchRequest): Promise<number> {
    const commands = this.#commandsOf(job);
    if (request.next) throw new Refusal('invalid-request', RUNS_ONCE);
    return this.#start(async (tables) => {
      const parameters = checkParameters(tables, commands, request.parameters ?? {});
      const { outcome, executionId } = await planOf(tables, job, parameters);
      if (outcome !== 'start' && outcome !== 'resume') {
        const message =
          outcome === 'already-running'
            ? `Execution ${executionId} is running this instance.`
            : `Execution ${executionId} has closed this instance. ${RUNS_ONCE}`;
        throw new Refusal(outcome, message, { executionId: executionId ?? undefined });
      }
      return {
        job,
        command: [...commands.launch, ...parameters.map((it) => argumentOf(tables, it))],
        key: `${job} ${jobKeyOf(tables, parameters)}`,
        async find(tables, rows) {
          const stored = await parametersOf(tables, rows);
          return rows.findLast(({ id }) =>
            parameters.every((it) => !it.identifying || holds(stored.get(id) ?? [], it)),
          );
        },
      };
    });
  }

  async restart(id: number, changed: ParameterValues): Promise<number> {
    if (this.#database.readOnly) throw new Refusal('forbidden', this.#database.readOnly);
    return this.#start(async (tables) => {
      const row = await requireExecution(tables, id);
      const attempts = await executionsOfInstances(tables, [row.instanceId]);
      const obstacle = obstaclesOf(
        this.#database,
        row,
        attempts,
        (await stepRows(tables, [row])).get(id) ?? [],
      ).restart;
      if (obstacle) throw new Refusal('not-restartable', obstacle);
      const commands = this.#commandsOf(row.job);
      if (commands.restart && Object.keys(changed).length > 0) {
        throw new Refusal(
          'invalid-parameters',
          "This job's restart command takes only the execution's id, so no parameter can change.",
        );
      }
      const parameters = checkParameters(tables, commands, changed, (await parametersOf(tables, [row])).get(id) ?? []);
      return {
        job: row.job,
        command: commands.restart?.map((word) => word.replaceAll('{id}', `${id}`)) ?? [
          ...commands.launch,
          ...parameters.map((it) => argumentOf(tables, it)),
        ],
        key: `${row.job} ${jobKeyOf(tables, parameters)}`,
        find: async (_, rows) => rows.findLast(({ instanceId }) => instanceId === row.instanceId),
      };
    });
  }

  #commandsOf(job: string): SpringJob {
    if (this.#database.readOnly) throw new Refusal('forbidden', this.#database.readOnly);
    const commands = commandsOf(this.#database, job);
    if (!commands) throw new Refusal('job-not-loaded', NO_COMMAND);
    return commands;
  }

  async #start(prepare: (tables: Tables) => Promise<Order>): Promise<number> {
    const [newest, { job, command, key, find }] = await this.#database.read(
      async (tables) => [await newestId(tables), await prepare(tables)] as const,
    );
    if (this.#starting.has(key)) throw new Refusal('already-running', 'A JVM is starting for this instance already.');
    this.#starting.add(key);
    try {
      const { startSeconds } = this.#commandsOf(job);
      const output = join(this.#outputFolder, `${job}-${new Date().toISOString()}.log`.replace(/[^\w.-]/g, '-'));
      const started = await startCommand(command, output);
      for (
        const deadline = performance.now() + startSeconds * 1000;
        performance.now() < deadline;
        await sleep(POLL_MS)
      ) {
        // Before the look, so that an execution that was made just before the end is found.
        const { ending } = started;
        const found = await this.#database.read(async (tables) => {
          const rows = await executionRows(tables, `e.JOB_EXECUTION_ID > ${newest} AND i.JOB_NAME = ?`, [job]);
          return rows.length > 0 ? find(tables, rows) : undefined;
        });
        if (found) return found.id;
        // A command that ends well may have handed the work on, as `kubectl create job` does.
        if (ending && ending !== 'exit code 0')
          throw new Refusal(
            'job-not-loaded',
            `The command ended with ${ending} before it had made an execution. Its output is in ${output}.`,
          );
      }
      throw new Refusal(
        'unavailable',
        `The command has made no execution in ${startSeconds} s, but it still may. Its output is in ${output}.`,
      );
    } finally {
      this.#starting.delete(key);
    }
  }
}
