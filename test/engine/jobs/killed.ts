import { defineJob, sqlWriter } from 'batchyard';

const die = () => process.kill(process.pid, 'SIGKILL');

export default defineJob({
  name: 'killed',
  steps: (step) => [
    step
      .chunk('load', { size: 4, skip: { limit: 2 } })
      .read(() => [1, 2, 3, 4, 5, -6, 7, -8, 9, 10].map((id) => ({ id })))
      .write(({ execution }) =>
        sqlWriter<{ id: number }>({
          url: process.env.TARGET_URL,
          async write(rows, tx) {
            await tx.insert('t', rows);
            if (execution.attempt === 1 && rows.at(-1)?.id === 7) die();
          },
        }),
      )
      .listen({
        async onSkip({ item, tx }, { execution }) {
          const id = -(item as { id: number }).id;
          await tx.insert('rejects', [{ id }]);
          if (execution.attempt === 2 && id === 8) die();
        },
      }),
  ],
});
