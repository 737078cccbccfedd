// Stands in for a slow service that knows each postcode's region: node service.mjs [PORT]
import { createServer } from 'node:http';

let calls = 0;
const server = createServer(({ url = '' }, reply) => {
  if (url === '/calls') return void reply.end(JSON.stringify({ calls }));
  calls++;
  setTimeout(() => reply.end(JSON.stringify({ region: `region ${url[1]}` })), 50);
}).listen(Number(process.argv[2] ?? 0), '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${Object(server.address()).port}`);
});
