// A slot server that can be killed.
import { createJiti } from 'jiti';

const { startSlotServer } = await createJiti(import.meta.url).import('./slot-server.ts');
await startSlotServer(...process.argv.slice(2));
process.on('disconnect', () => process.exit()).send('ready');
