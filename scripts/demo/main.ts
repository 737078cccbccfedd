import { fill } from './fill.ts';
import { startDemoServer } from './server.ts';

const server = await startDemoServer();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop().then(() => process.exit(0)));

try {
  console.log('Running the example jobs against a scratch repository…');
  await fill(server.client);
} catch (error) {
  await server.stop();
  throw error;
}
console.log(`
The demo is ready at ${server.url}
Sign in as ${server.login.email} with the password ${server.login.password}
Ctrl-C ends it and removes its data.`);
