import { z } from 'zod';
import { defineJob, type JobDefinition } from '../define/job.ts';
import type { Change } from '../io/feed/change.ts';
import { changeFeed } from '../io/feed/reader.ts';
import { changeWriter } from '../io/feed/writer.ts';
import type { Connections } from './connections.ts';
import { converting, type FeedParameters, findRoutes, mappingOf, namesIn, prepareTargets } from './feed-routes.ts';
import { adjustable, ROUND } from './parameters.ts';
import { patiently } from './patiently.ts';
import type { Row } from './plan.ts';

const OWN = {
  tables: z
    .array(z.string().trim().min(1).max(600))
    .min(1)
    .max(200)
    .refine(
      (all) => !all.some((entry) => /(^|\.)batchyard_/i.test(namesIn(entry).to)),
      'Names that begin with batchyard_ are taken',
    )
    .meta({ title: 'Tables', description: 'Each is "name" or "name as target_name". Put parents before children' }),
  create: z.boolean().default(false).meta(adjustable('Create the targets', 'Those that do not exist')),
  replace: z.boolean().default(false).meta(adjustable('Empty the targets first', 'Otherwise they must be empty')),
  round: ROUND,
};

export function changeFeedJob(connections: Connections): JobDefinition {
  const ends = {
    from: connections.parameter('read').meta({ title: 'From' }),
    to: connections.parameter('write').meta({ title: 'To' }),
  };
  const converters = new WeakMap<FeedParameters, Map<string, (row: Row) => void>>();

  return defineJob({
    name: 'change-feed',
    description: 'Copies PostgreSQL tables to another connection, and then applies every change until it is stopped.',
    parameters: z.object({ ...ends, ...OWN }),
    autoRestarts: 10,
    steps: (step) => [
      step.tasklet('prepare', (scope) => patiently(scope, () => prepareTargets(connections, scope.parameters))),
      step
        .chunk('follow')
        .read((scope) => {
          const { parameters } = scope;
          const tables = parameters.tables.map((entry) => namesIn(entry).from);
          const feed = changeFeed({ url: connections.url(parameters.from, 'read'), tables });
          // Not before `open`: abandoning the run must drop the slot even if the tables are gone.
          const open: typeof feed.open = async (position, session) => {
            const routes = await findRoutes(connections, parameters);
            converters.set(
              parameters,
              new Map(routes.map((route) => [route.name, converting(route, parameters.round)])),
            );
            if (session.preview) Object.assign(reader, { mapping: await mappingOf(routes, parameters) });
            await feed.open(position, session);
          };
          const reader = { ...feed, open };
          return reader;
        })
        .process((change: Change, { parameters }) => {
          const convert = converters.get(parameters)?.get(change.table);
          if ('key' in change) convert?.(change.key);
          if ('row' in change) convert?.(change.row);
          return change;
        })
        .write(({ parameters }) => {
          const targets = new Map(parameters.tables.map(namesIn).map(({ from, to }) => [from, to]));
          return changeWriter({
            url: connections.url(parameters.to, 'write'),
            table: (name) => targets.get(name) as string,
            round: parameters.round,
          });
        }),
    ],
  });
}
