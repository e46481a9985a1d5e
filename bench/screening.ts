import assert from 'node:assert/strict';
import type { CutoffPreview, Decision } from '../src/contract/decisions.ts';
import { type Figure, percentile, type Scene, timed } from './figure.ts';
import { seedSeason } from './seed.ts';
import { startServer } from './server.ts';

const runs = 40;

const where = [
  { on: 'fields.job', op: 'eq', value: '技術職' },
  { on: 'BMS.total', op: 'gte', value: 8 },
  { on: 'flags', op: 'eq', value: 'none' },
];

export async function measureScreening(scene: Scene): Promise<Figure[]> {
  await scene.server.stop();
  const { testIds, jobId } = await seedSeason(scene);
  const server = await startServer(scene.variables);
  const customer = `/customers/${scene.customerId}`;
  // The budget is set for PostgreSQL alone.
  const budget = scene.variables.DATABASE_URL ? 200 : undefined;

  async function measureSearch(work: string, body: object): Promise<Figure> {
    const search = (): Promise<{ total: number }> =>
      server.json(`${customer}/candidate-search`, { testIds, ...body });
    const { total } = await search();
    assert.ok(total > 10_000, `Only ${total} people were found`);
    const times: number[] = [];
    while (times.length < runs) times.push((await timed(search)).seconds * 1000);
    return { work: `screen 50,000: ${work}, p95`, value: percentile(times, 95), unit: 'ms', budget };
  }

  try {
    const figures = [
      await measureSearch('3 conditions, by total', { where, sort: 'BMS.total' }),
      await measureSearch('3 conditions, by a job', { where, sort: `jobs.${jobId}` }),
    ];
    const cutoff = { testIds, measure: 'BMS.total', line: 12 };
    const preview = await timed(() =>
      server.json<CutoffPreview>(`${customer}/cutoff-previews`, { ...cutoff, by: 'fields.school' }),
    );
    const { fingerprint, aboveCount } = preview.result;
    const decision = await timed(() =>
      server.json<Decision>(`${customer}/decisions`, { ...cutoff, fingerprint, action: 'pass' }),
    );
    assert.equal(decision.result.passCount, aboveCount);
    const file = await timed(async () =>
      (await server.request(`${customer}/candidates.csv`, { testIds })).text(),
    );
    assert.equal(file.result.split('\r\n').length, 50_002);
    return [
      ...figures,
      { work: '  preview a cut-off on all', value: preview.seconds, unit: 's' },
      { work: `  pass ${aboveCount} of them`, value: decision.seconds, unit: 's' },
      { work: '  export all as CSV', value: file.seconds, unit: 's' },
    ];
  } finally {
    await server.stop();
  }
}
