import { ConnectionList, TableList } from '../../../engine/views/connection.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';

export const connectionEndpoints: Endpoint[] = [
  endpoint('connections', {
    summary: 'List the connections that built-in jobs can use',
    description: 'Their URLs are never shown.',
    role: 'operator',
    reply: ConnectionList,
    handle: ({ connections }) => connections.list(),
  }),
  endpoint('tables', {
    summary: "List a connection's tables",
    role: 'operator',
    reply: TableList,
    handle: ({ connections, path }) => connections.tables(path.name),
  }),
];
