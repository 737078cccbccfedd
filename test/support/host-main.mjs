// The engine as a server hosts it, without the console. See host-process.ts.
import { createBirpc } from 'birpc';
import { openEngine } from '../../dist/host/engine.js';

const { jobsModule, ...options } = JSON.parse(process.argv[2]);
const jobs = jobsModule && import(jobsModule);
let engine;
const parent = createBirpc(
  {
    async call(part, method, values) {
      if (jobs) options.jobs = (await jobs).default;
      engine ??= openEngine({
        ...options,
        onLog: (id, { message }) => parent.heard.asEvent(id, message),
        onError: (error) => parent.heard.asEvent(0, error.message),
      });
      const opened = await engine.catch((error) => {
        engine = undefined;
        throw error;
      });
      return (part ? opened[part] : opened)[method](...values);
    },
  },
  {
    post: (message) => process.send(message, () => {}),
    on: (listener) => process.on('message', listener),
    serialize: (message) =>
      message.e ? { ...message, e: { message: message.e.message, ...message.e.body } } : message,
  },
);
process.on('disconnect', () => process.exit());
