import { type AnyStep, type Change, changeFeed, changeWriter, type Reader, type StepBuilder } from 'batchyard';
import { convert } from './load.ts';
import { LAST_ID, type Plan, type Row } from './plan.ts';

/** Makes a feed end with the source's last row, so that the job can complete. */
function ending<Position>(feed: Reader<Change<Row>, Position>): Reader<Change<Row>, { at: Position; ended: boolean }> {
  let ended = false;
  return {
    open(position, session) {
      ended = position?.ended ?? false;
      return feed.open(position?.at, session);
    },
    async read(limit) {
      const batch = ended ? null : await feed.read(limit);
      if (!batch) return null;
      ended = batch.items.some((change) => change.kind === 'insert' && change.row.id === LAST_ID);
      return { ...batch, position: { at: batch.position, ended } };
    },
    committed: ({ at }) => feed.committed?.(at),
    close: () => feed.close?.(),
  };
}

/** A later update would hide a lost or doubled one in the target, so the job also adds up what each change did. */
export function follow(step: StepBuilder, plan: Plan): AnyStep {
  return step
    .chunk('follow', { size: plan.chunkSize })
    .read(() =>
      ending(changeFeed<Row>({ url: plan.sourceUrl, tables: plan.table, snapshotSeconds: 1, heartbeatSeconds: 0.5 })),
    )
    .process((change, { state }) => {
      const row = 'row' in change ? (change.row as Row) : undefined;
      const old = 'old' in change ? change.old : undefined;
      if (row?.id === LAST_ID && row.amount !== state.sum)
        throw new Error(`The changes add up to ${state.sum}, and the source to ${row.amount}.`);
      state.sum = Number(state.sum ?? 0) + (row?.amount ?? 0) - (old?.amount ?? 0);
      convert((row ?? old) as Row, { ...plan, records: LAST_ID });
      return change;
    })
    .write(() => changeWriter({ url: plan.url }));
}
