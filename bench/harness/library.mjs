// Usage: node library.mjs JOB_FILE PARAMETERS_AS_JSON. Runs the job in this process, and prints its execution.
import * as batchyard from 'batchyard';
import { openEngine } from 'batchyard/engine';
import { createJiti } from 'jiti';

const [file = '', parameters = ''] = process.argv.slice(2);
const jiti = createJiti(import.meta.url, { virtualModules: { batchyard } });
const job = /** @type {batchyard.JobDefinition} */ (await jiti.import(file, { default: true }));
const engine = await openEngine({ jobs: [job] });
const { id } = await engine.operator.launch(job.name, { parameters: JSON.parse(parameters), next: true });
console.log(JSON.stringify(await engine.operator.waitForEnd(id)));
await engine.close();
