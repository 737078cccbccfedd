import { describe, expect, test } from 'vitest';
import { z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { failsUntil, namesOf, nothing, pathOf, sharedWorkshop } from './workshop.ts';

describe.each(repositoryKinds)('a job as a step, on %s', (kind) => {
  const shop = sharedWorkshop(kind);
  const childOf = (run) => shop.explorer.execution(run.steps[0].childExecutionId);
  const childJob = (work) =>
    shop.job({
      parameters: z.object({ day: z.int(), pace: z.int().default(0).meta({ identifying: false }) }),
      steps: (step) => [step.tasklet('first', nothing), step.tasklet('second', work)],
    });

  test("gets the parent's parameters that it knows, and hands up its exit code", async () => {
    const child = childJob(({ setExitCode }) => setExitCode('EMPTY'));
    const run = await shop.runOnce(
      {
        parameters: z.object({ day: z.int(), region: z.string() }),
        steps: (step) => [step.job('child', child).on('EMPTY', step.end('NOTHING_TO_DO'))],
      },
      { day: 5, region: 'north' },
    );
    expect(run.exitCode).toBe('NOTHING_TO_DO');
    expect(await childOf(run)).toMatchObject({ job: child.name, parentId: run.id, parameters: { day: 5 } });
  });

  test('is resumed as the same instance, with the identity that it had', async () => {
    const seen = [];
    const child = childJob((scope) => seen.push(scope.parameters) && failsUntil(2)(scope));
    const parameters = ({ execution }) => ({ day: execution.attempt, pace: execution.attempt });
    const first = await shop.runOnce((step) => [step.job('child', child, { parameters })]);
    expect(first.failure.message).toMatch(/failed in execution \d+: Not yet/);

    const resumed = await childOf(await shop.restart(first));
    expect(resumed).toMatchObject({
      status: 'COMPLETED',
      instanceId: (await childOf(first)).instanceId,
      parameters: { day: 1 },
    });
    expect(namesOf(resumed)).toBe('second');
    expect(seen).toEqual([
      { day: 1, pace: 1 },
      { day: 1, pace: 2 },
    ]);
  });

  test('is not run again if an operator has completed it meanwhile', async () => {
    const child = childJob(failsUntil(2));
    const first = await shop.runOnce((step) => [step.job('child', child, { parameters: () => ({ day: 1 }) })]);
    await shop.restart(await childOf(first));

    expect(pathOf(await shop.restart(first))).toEqual(['child COMPLETED']);
    expect((await shop.explorer.executions({ job: child.name })).items).toHaveLength(2);
  });

  test.each(['child', 'parent'])('a stop of the %s stops both', async (which) => {
    const child = childJob(async ({ execution, signal }) => {
      const { parentId } = await shop.explorer.execution(execution.id);
      await shop.stopNow({ execution: which === 'child' ? execution : { id: parentId }, signal });
      throw signal.reason;
    });
    const run = await shop.runOnce((step) => [step.job('child', child, { parameters: () => ({ day: 1 }) })]);
    expect([run.status, (await childOf(run)).status]).toEqual(['STOPPED', 'STOPPED']);
  });

  test('runs anew in each pass of a loop', async () => {
    let runs = 0;
    const child = childJob(({ setExitCode }) => ++runs < 3 && setExitCode('MORE'));
    const run = await shop.runOnce((step) => [
      step.job('child', child, { parameters: () => ({ day: 1 }) }).on('MORE', 'child'),
    ]);
    expect([run.status, runs]).toEqual(['COMPLETED', 3]);
  });

  test('wrong parameters fail the step, and say why', async () => {
    const child = childJob(nothing);
    const run = await shop.runOnce((step) => [step.job('child', child)]);
    expect(run.failure).toMatchObject({
      step: 'child',
      message: `Wrong parameters for ${child.name}. day: It is required.`,
    });
  });
});
