import { setUp } from './set-up.mjs';

await setUp();
// In this process, so that signals reach the server itself.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
