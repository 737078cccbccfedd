import { randomUUID } from 'node:crypto';
import { suggest } from '../../define/suggest.ts';
import type { Repository } from '../../repository/repository.ts';
import { countPending, listAlerts, receiverState } from '../../repository/unattended/alerts.ts';
import type { AlertKind, Delivery, Receiver } from '../../views/alert.ts';
import type { AlertsConfig, ReceiverConfig } from '../../views/alert-config.ts';
import { Refusal } from '../../views/refusal.ts';
import { keyOf, LARGEST_ID, mapPage, PAGE_SIZE, paged } from '../explore/paging.ts';
import type { Alerts } from './contract.ts';
import { testMessage } from './message.ts';
import { send } from './send.ts';

async function toReceiver(repository: Repository, receiver: ReceiverConfig): Promise<Receiver> {
  const { name, type, kinds = null, jobs = null } = receiver;
  const { ok, answer, triedAt } = await receiverState(repository, name);
  return {
    name,
    type,
    to: receiver.type === 'email' ? receiver.to.join(', ') : new URL(receiver.url).host,
    kinds,
    jobs,
    pending: await countPending(repository, name),
    last: triedAt && { ok: ok === true, answer: answer ?? '', at: triedAt.toISOString() },
  };
}

/** `serverUrl` is where the links in messages lead. */
export function createAlerts(repository: Repository, { receivers }: AlertsConfig, serverUrl: string): Alerts {
  return {
    async list(query = {}, within = undefined) {
      const [before] = keyOf(query, LARGEST_ID);
      const page = await paged(query.limit ?? PAGE_SIZE, (take) =>
        listAlerts(repository, { ...query, before, within }, take),
      );
      return mapPage(page, ({ key: _key, instanceId: _instance, at, kind, deliveries, ...others }) => ({
        ...others,
        at: at.toISOString(),
        kind: kind as AlertKind,
        deliveries: deliveries.map(({ receiver, state, tries, answer }) => ({
          receiver,
          state: state as Delivery['state'],
          tries,
          answer,
        })),
      }));
    },
    receivers: async () => ({
      items: await Promise.all(receivers.map((it) => toReceiver(repository, it))),
      next: null,
    }),
    async test(name) {
      const receiver = receivers.find((it) => it.name === name);
      if (receiver) return send(receiver, testMessage(randomUUID(), serverUrl));
      const names = receivers.map((it) => it.name);
      throw new Refusal(
        'not-found',
        `The config file names no receiver "${name}". ${names.length > 0 ? suggest(name, names) : 'Add one under alerts.receivers.'}`,
      );
    },
  };
}
