import { Problem } from '../../../contract/problems.ts';
import type { SampleRequest } from '../../../documents/reports/render-sample.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { choicesFor, reportsOf } from '../../../domain/reports/catalogue.ts';
import { combinedGroup, peopleGroup, toReportKey } from '../../../domain/reports/report-keys.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import { listCurrent, listVersions } from '../instruments/queries.ts';

/** The parts of the invented test, for the reports that belong to no one pack. */
const sampleCodes = new Map([
  [combinedGroup, ['PFS', 'BA-J3', 'BIG5', 'BMS']],
  [peopleGroup, ['PFS']],
]);

/** The packs for a sample. A report that the newest version dropped uses the last version that had it. */
async function samplePacks(tx: Sql, group: string, key: string): Promise<Pack[]> {
  const codes = sampleCodes.get(group);
  if (!codes) {
    const offers = (pack: Pack): boolean => reportsOf(pack).some((report) => report.key === key);
    return (await listVersions(tx, group)).filter(offers).slice(0, 1);
  }
  const current = (await listCurrent(tx)).map(({ pack }) => pack);
  return codes.flatMap((code) => current.filter((pack) => pack.code === code));
}

async function findSample(context: StaffContext, given: string): Promise<SampleRequest & { name: string }> {
  const key = toReportKey(given);
  const [group = ''] = key.split(':');
  const packs = await context.transaction((tx) => samplePacks(tx, group, key));
  const choice = choicesFor(packs).find((each) => each.key === key);
  if (!choice || packs.length === 0) throw new Problem('not_found');
  const name = sampleCodes.has(group) ? choice.name : `${group}_${choice.name}`;
  return { key, packs, name, issuedOn: tokyoDate(context.now()) };
}

export async function downloadSample(context: StaffContext, given: string): Promise<Download> {
  const sample = await findSample(context, given);
  const { bytes } = await context.threads.run('renderSample', sample);
  return { contentType: 'application/pdf', content: bytes, fileName: `出力例_${sample.name}.pdf` };
}

/** Each report's thumbnail, with the versions of the packs that it shows. A published version never changes. */
const thumbnails = new Map<string, { versions: string; content: Uint8Array }>();

export async function getSampleThumbnail(context: StaffContext, given: string): Promise<Download> {
  const sample = await findSample(context, given);
  const versions = sample.packs.map(({ version }) => version).join();
  let thumbnail = thumbnails.get(sample.key);
  if (thumbnail?.versions !== versions) {
    thumbnail = { versions, content: await context.threads.run('renderSampleThumbnail', sample) };
    thumbnails.set(sample.key, thumbnail);
  }
  return { contentType: 'image/webp', content: thumbnail.content, cacheSeconds: 3600, isPrivate: true };
}
