import type { AlertKind, AlertQuery, Answer } from '../../views/alert.ts';
import { storable } from '../recording/ownership.ts';
import type { Alert, Delivery, Prisma, ReceiverState, Repository } from '../repository.ts';
import { unlessTaken } from './schedules.ts';

export type NewAlert = Omit<Prisma.AlertCreateManyInput, 'at'> & { kind: AlertKind };

const MAX_TEXT = 1000;
const clipped = (text: string): string => storable(text.slice(0, MAX_TEXT));

/** Stores an alert together with its deliveries, unless its key is there. */
export async function addAlert(repository: Repository, alert: NewAlert, receivers: string[]): Promise<void> {
  const data = {
    ...alert,
    at: await repository.now(),
    message: clipped(alert.message),
    error: alert.error && clipped(alert.error),
    deliveries: { createMany: { data: receivers.map((receiver) => ({ receiver, state: 'pending' })) } },
  };
  await unlessTaken(repository.transaction((db) => db.alert.create({ data, select: { id: true } })));
}

export function newestAlert({ db }: Repository, where: Prisma.AlertWhereInput): Promise<Alert | null> {
  return db.alert.findFirst({ where, orderBy: { id: 'desc' } });
}

export function listAlerts(
  { db }: Repository,
  { job, kind, before, within }: AlertQuery & { before?: number | undefined; within?: string[] | undefined },
  take: number,
): Promise<(Alert & { deliveries: Delivery[] })[]> {
  return db.alert.findMany({
    where: { kind, job: { equals: job, in: within }, id: { lt: before } },
    include: { deliveries: { orderBy: { receiver: 'asc' } } },
    orderBy: { id: 'desc' },
    take,
  });
}

export function countPending({ db }: Repository, receiver: string): Promise<number> {
  return db.delivery.count({ where: { receiver, state: 'pending' } });
}

export function edgeOfPending(
  { db }: Repository,
  receiver: string,
  edge: 'oldest' | 'newest',
): Promise<(Delivery & { alert: Alert }) | null> {
  return db.delivery.findFirst({
    where: { receiver, state: 'pending' },
    include: { alert: true },
    orderBy: { alertId: edge === 'oldest' ? 'asc' : 'desc' },
  });
}

export async function receiverState({ db }: Repository, name: string): Promise<ReceiverState> {
  const find = (): Promise<ReceiverState | null> => db.receiverState.findUnique({ where: { name } });
  const create = (): Promise<ReceiverState | null> =>
    unlessTaken(db.receiverState.create({ data: { name, busyUntil: new Date(0) } }));
  return ((await find()) ?? (await create()) ?? (await find())) as ReceiverState;
}

/** Whether this server has the receiver to itself until then. */
export async function claimReceiver(
  { db }: Repository,
  { name, busyUntil }: ReceiverState,
  until: Date,
): Promise<boolean> {
  return (await db.receiverState.updateMany({ where: { name, busyUntil }, data: { busyUntil: until } })).count === 1;
}

/** Makes one message of all that waits for the receiver. */
export async function beginMessage({ db }: Repository, receiver: string, messageId: string): Promise<void> {
  await db.delivery.updateMany({ where: { receiver, state: 'pending', messageId: null }, data: { messageId } });
}

export interface MessageContent {
  alerts: Alert[];
  counts: { kind: AlertKind; job: string; count: number }[];
}

export async function messageContent({ db }: Repository, messageId: string, take: number): Promise<MessageContent> {
  const where = { deliveries: { some: { messageId } } };
  const groups = await db.alert.groupBy({
    by: ['kind', 'job'],
    where,
    _count: true,
    orderBy: [{ kind: 'asc' }, { job: 'asc' }],
  });
  return {
    alerts: await db.alert.findMany({ where, orderBy: { id: 'asc' }, take }),
    counts: groups.map(({ kind, job, _count }) => ({ kind: kind as AlertKind, job, count: _count })),
  };
}

export function recordTry(
  repository: Repository,
  { receiver, messageId, state, busyUntil }: { receiver: string; messageId: string; state: string; busyUntil: Date },
  { ok, at, ...reply }: Answer,
): Promise<void> {
  const answer = clipped(reply.answer);
  return repository.transaction(async (db) => {
    await db.delivery.updateMany({ where: { messageId }, data: { state, answer, tries: { increment: 1 } } });
    await db.receiverState.updateMany({
      where: { name: receiver },
      data: { ok, answer, busyUntil, triedAt: new Date(at) },
    });
  });
}
