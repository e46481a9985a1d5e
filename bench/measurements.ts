import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import readWorkbook from 'read-excel-file/node';
import type { Batch } from '../src/contract/batches.ts';
import { formOf } from '../src/contract/call.ts';
import type { PartNorm } from '../src/contract/norms.ts';
import { measureCrowd, measureSaves, measureSignIns } from './examinees.ts';
import { type Figure, median, type Scene, timed } from './figure.ts';
import { measureLists } from './lists.ts';
import { measureNeighbour } from './neighbour.ts';
import { pageKilobytes } from './page-weight.ts';
import { peopleCount, rosterFiles, seasonFields } from './people.ts';
import { seatExaminee, slowSaveDuring } from './saver.ts';
import { measureScreening } from './screening.ts';
import { testBody } from './seed.ts';
import type { Server } from './server.ts';

async function download(server: Server, route: string): Promise<Buffer> {
  return Buffer.from(await (await server.request(route)).arrayBuffer());
}

function occurrences(bytes: Buffer, mark: string): number {
  let count = 0;
  for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) count++;
  return count;
}

async function measureImport({ server, customerId }: Scene): Promise<Figure[]> {
  await server.request(`/customers/${customerId}/fields`, { fields: seasonFields }, 'PUT');
  const figures: Figure[] = [];
  for (const [format, file] of Object.entries(await rosterFiles())) {
    const value = await median(async () => {
      const { id } = await server.json<{ id: string }>(`/customers/${customerId}/tests`, testBody());
      const { seconds } = await timed(() => server.json(`/tests/${id}/roster`, formOf(file)));
      const last = await server.json<{ items: { loginId: string }[] }>(
        `/tests/${id}/examinees?page=${peopleCount}&pageSize=1`,
      );
      assert.equal(last.items[0]?.loginId, 'R010000');
      return seconds;
    });
    figures.push({ work: `import 10,000 people from ${format}`, value, budget: 2, unit: 's' });
  }
  return figures;
}

const exportFormats = {
  csv: { budget: 1, countPeople: async (bytes: Buffer) => occurrences(bytes, '\r\n') - 2 },
  xlsx: {
    budget: 3,
    countPeople: async (bytes: Buffer) => (await readWorkbook(bytes))[0]?.data.slice(1).length,
  },
};

async function measureExport({ server, customerId, finishedTestId }: Scene): Promise<Figure[]> {
  const save = await seatExaminee(server, customerId);
  const figures: Figure[] = [];
  for (const [format, { budget, countPeople }] of Object.entries(exportFormats)) {
    const exported = (): Promise<Buffer> => download(server, `/tests/${finishedTestId}/results.${format}`);
    const before = await server.residentMegabytes();
    let peak = before;
    const value = await median(async () => {
      const { seconds } = await timed(exported);
      peak = Math.max(peak, await server.residentMegabytes());
      return seconds;
    });
    const slowSave = await slowSaveDuring(save, exported().then(exported).then(exported));
    assert.equal(await countPeople(await exported()), peopleCount);

    const work = `export 10,000 results as ${format.toUpperCase()}`;
    figures.push(
      { work, value, budget, unit: 's' },
      { work: '  more memory', value: peak - before, budget: 400, unit: 'MB' },
      { work: '  a save meanwhile, p99', value: slowSave, budget: 200, unit: 'ms' },
    );
  }
  return figures;
}

async function measureBatch(
  { server, finishedTestId }: Scene,
  format: 'pdf' | 'zip',
  budget: number,
): Promise<Figure[]> {
  const before = await server.residentMegabytes();
  let peak = before;
  const { seconds, result: id } = await timed(async () => {
    const { id } = await server.json<Batch>(`/tests/${finishedTestId}/report-batches`, { format });
    for (let state = 'queued'; state !== 'done'; await sleep(250)) {
      ({ state } = await server.json<Batch>(`/report-batches/${id}`));
      assert.notEqual(state, 'failed');
      peak = Math.max(peak, await server.residentMegabytes());
    }
    return id;
  });

  // The ZIP's entries are stored as they are, so their headers show.
  const mark = format === 'pdf' ? '/Type /Page\n' : '%PDF-1.7';
  assert.equal(occurrences(await download(server, `/report-batches/${id}/file`), mark), peopleCount);
  const work = `10,000 reports as ${format === 'pdf' ? 'one PDF' : 'a ZIP'}`;
  return [
    { work, value: seconds, budget, unit: 's' },
    { work: `${work}, more memory`, value: peak - before, budget: 400, unit: 'MB' },
  ];
}

async function measureNorms({ server, customerId, finishedTestId }: Scene): Promise<Figure[]> {
  const save = await seatExaminee(server, customerId);
  const test = `/tests/${finishedTestId}`;
  const versions = `/customers/${customerId}/instrument-versions`;
  const [version] = (await server.json<{ items: { id: string }[] }>(versions)).items;

  async function rescore(normId: string | null): Promise<void> {
    await server.json(`${test}/rescorings`, { code: 'PFS', normId });
    for (; ; await sleep(250)) {
      const rescoring = (await server.json<{ parts: PartNorm[] }>(`${test}/norms`)).parts[0]?.rescoring;
      if (rescoring?.state !== 'running') return assert.equal(rescoring?.rescoredCount, peopleCount);
    }
  }

  const trend = await median(async () => (await timed(() => server.json(`${test}/trend?code=PFS`))).seconds);
  const building = timed(() =>
    server.json<{ id: string }>(`${versions}/${version?.id}/norms`, {
      name: '模擬',
      testIds: [finishedTestId],
    }),
  );
  const rescoring = building.then(({ result }) => timed(() => rescore(result.id)));
  const slowSave = await slowSaveDuring(save, rescoring);
  await rescore(null);
  return [
    { work: 'the trend of 10,000 people', value: trend, budget: 3, unit: 's' },
    { work: 'a norm from 10,000 people', value: (await building).seconds, budget: 10, unit: 's' },
    { work: 'rescore 10,000 people', value: (await rescoring).seconds, budget: 30, unit: 's' },
    { work: '  a save meanwhile, p99', value: slowSave, budget: 200, unit: 'ms' },
  ];
}

async function measurePages({ server, customerId }: Scene): Promise<Figure[]> {
  const { key } = await server.json<{ key: string }>(`/customers/${customerId}/tests`, {
    ...testBody(),
    seats: 1,
  });
  const page = new URL(`/exam?k=${key}`, server.apiUrl);
  const figures: Figure[] = [];
  // Browsers ask for Brotli only over https.
  for (const encoding of ['br', 'gzip'] as const) {
    const value = await pageKilobytes(page, encoding);
    figures.push({ work: `first exam page, cold, ${encoding}`, value, budget: 110, unit: 'kB' });
    const staffPage = await pageKilobytes(new URL('/login', page), encoding);
    figures.push({ work: `first staff page, cold, ${encoding}`, value: staffPage, budget: 250, unit: 'kB' });
  }
  return figures;
}

export const measurements: Record<string, (scene: Scene) => Promise<Figure[]>> = {
  // `saves` comes first, since it counts the whole machine's CPU, and an import leaves indexing to be done.
  saves: measureSaves,
  export: measureExport,
  pdf: (scene) => measureBatch(scene, 'pdf', 60),
  zip: (scene) => measureBatch(scene, 'zip', 150),
  import: measureImport,
  norms: measureNorms,
  page: measurePages,
  crowd: measureCrowd,
  signIns: measureSignIns,
  neighbour: measureNeighbour,
  screening: measureScreening,
  // `lists` comes last, since it leaves a million seats behind.
  lists: measureLists,
};
