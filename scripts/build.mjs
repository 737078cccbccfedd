// Usage: node scripts/build.mjs [generate | engine | console]
import { setUp } from './set-up.mjs';

await setUp(/** @type {Parameters<typeof setUp>[0]} */ (process.argv[2]));
