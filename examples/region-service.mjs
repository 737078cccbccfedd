// Stands in for a slow service that knows each postcode's region: node region-service.mjs [PORT] [CALLS_PER_SECOND]
// POST a JSON array of postcodes, and it answers with their regions. GET says how many calls it has had.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const [port = 0, callsPerSecond = Infinity] = process.argv.slice(2).map(Number);
const tally = { calls: 0, refused: 0 };
let inThisSecond = 0;
setInterval(() => (inThisSecond = 0), 1000);

const server = createServer(async (request, reply) => {
  if (request.method === 'GET') return void reply.end(JSON.stringify(tally));
  if (++inThisSecond > callsPerSecond) {
    tally.refused++;
    return void reply.writeHead(429, { 'retry-after': '1' }).end();
  }
  tally.calls++;
  const postcodes = await json(request).catch(() => null);
  if (!Array.isArray(postcodes)) return void reply.writeHead(400).end();
  await setTimeout(50 + postcodes.length / 5);
  reply.end(JSON.stringify(postcodes.map((postcode) => `region ${postcode[0]}`)));
}).listen(port, '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${Object(server.address()).port}`);
});
