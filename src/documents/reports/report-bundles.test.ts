import { expect, test, vi } from 'vitest';
import { ZipFile } from 'yazl';
import { readEntries } from '../zip/read-zip.test-support.ts';
import { reportsAsOnePdf, reportsAsZip } from './report-bundles.ts';
import { packs, partOf, requestOf, resultOf } from './reports.test-support.ts';

test('a ZIP keeps no report in memory once it has given its bytes', async () => {
  const added = vi.spyOn(ZipFile.prototype, 'addBuffer');
  const request = requestOf([partOf(packs.PFS)], [resultOf(packs.PFS, () => 2)]);
  const zip = reportsAsZip(request);

  const first = await zip.add([request, request]);
  expect(added.mock.calls.map(([file]) => file.length)).toEqual([0, 0]);
  expect(await readEntries(Buffer.concat([first, await zip.add([request]), await zip.end()]))).toHaveLength(
    3,
  );
});

test.each([reportsAsOnePdf, reportsAsZip])(
  'a short bundle overtakes a long one in its thread',
  async (begin) => {
    const request = requestOf([partOf(packs.PFS)], [resultOf(packs.PFS, () => 2)]);
    const ended = [];
    const draw = async (count) => {
      await begin(request).add(Array(count).fill(request));
      ended.push(count);
    };
    await Promise.all([draw(10), draw(1)]);
    expect(ended).toEqual([1, 10]);
  },
);
