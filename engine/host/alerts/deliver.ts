import { randomUUID } from 'node:crypto';
import { messageOf } from '../../operate/alerts/message.ts';
import { ANSWER_SECONDS, send } from '../../operate/alerts/send.ts';
import type { Repository } from '../../repository/repository.ts';
import {
  beginMessage,
  claimReceiver,
  edgeOfPending,
  messageContent,
  receiverState,
  recordTry,
} from '../../repository/unattended/alerts.ts';
import type { ReceiverConfig } from '../../views/alert-config.ts';

const ALERTS_IN_A_MESSAGE = 100;
/** A storm that never ends is told of after this many quiet spells' time. */
const LONGEST_GROUP = 10;
const LONGEST_WAIT_MS = 300_000;
/** About a day's worth. */
const MOST_TRIES = 300;

export interface Delivering {
  repository: Repository;
  groupMs: number;
  serverUrl: string;
  stop?: AbortSignal;
}

/** Sends the receiver's next message if one is due. A message that fails is tried again as it is, under its id. */
export async function deliverNext(
  { repository, groupMs, serverUrl, stop }: Delivering,
  receiver: ReceiverConfig,
): Promise<void> {
  const { name } = receiver;
  // Read first, so that the claim fails if another server has sent anything since.
  const state = await receiverState(repository, name);
  const oldest = await edgeOfPending(repository, name, 'oldest');
  if (!oldest) return;
  const now = (await repository.now()).getTime();
  if (state.busyUntil.getTime() > now) return;
  if (oldest.messageId === null) {
    const newest = (await edgeOfPending(repository, name, 'newest')) ?? oldest;
    const isQuiet = now - newest.alert.at.getTime() >= groupMs;
    if (!isQuiet && now - oldest.alert.at.getTime() < LONGEST_GROUP * groupMs) return;
  }
  if (!(await claimReceiver(repository, state, new Date(now + 2 * ANSWER_SECONDS * 1000)))) return;

  const messageId = oldest.messageId ?? randomUUID();
  if (oldest.messageId === null) await beginMessage(repository, name, messageId);
  const content = await messageContent(repository, messageId, ALERTS_IN_A_MESSAGE);
  const answer = await send(receiver, messageOf(messageId, content, serverUrl, receiver.withErrors), stop);

  const waitMs = answer.ok ? 0 : Math.min(1000 * 2 ** oldest.tries, LONGEST_WAIT_MS);
  const busyUntil = new Date((await repository.now()).getTime() + waitMs);
  const outcome = answer.ok ? 'sent' : oldest.tries + 1 < MOST_TRIES ? 'pending' : 'given-up';
  await recordTry(repository, { receiver: name, messageId, state: outcome, busyUntil }, answer);
}
