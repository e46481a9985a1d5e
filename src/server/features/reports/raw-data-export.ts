import { byteOrderMark, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { rawDataTable } from '../../../documents/exports/raw-data-table.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { listVersions } from '../instruments/queries.ts';
import { listResearchRecords, type ResearchPage } from './queries.ts';

const pageSize = 500;

async function* rawDataCsv(
  context: StaffContext,
  versions: Pack[],
  scope: { code: string; endedBy: Date },
): AsyncGenerator<string> {
  const table = rawDataTable(versions);
  yield byteOrderMark + csvLines([table.header]);

  // One transaction for each page, so that examinees' saves get the connection in between.
  for (let after: string | null = null; ; ) {
    const page: ResearchPage = { ...scope, after, limit: pageSize };
    const records = await context.transaction((tx) => listResearchRecords(tx, page));
    const last = records.at(-1);
    if (!last) return;
    yield csvLines(records.map(table.row));
    after = last.sittingId;
  }
}

export async function downloadRawData(context: StaffContext, code: string): Promise<Download> {
  // The log works out whom an export held from the event's time and code, so later sittings must be left out.
  const endedBy = context.now();
  const versions = await context.transaction(async (tx) => {
    const versions = await listVersions(tx, code);
    orNotFound(versions[0]);
    await context.audit(tx, { fields: [code] });
    return versions;
  });
  return {
    contentType: csvType,
    content: await spool(rawDataCsv(context, versions, { code, endedBy })),
    fileName: `ローデータ_${code}_${tokyoDate(endedBy)}.csv`,
  };
}
