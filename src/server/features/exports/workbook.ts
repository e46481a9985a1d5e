import type { exportCalls } from '../../../contract/exports.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { listWordings } from '../exam-pages/queries.ts';
import { withChosenWeights } from '../tests/chosen-weights.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import { findMaster } from '../weights/queries.ts';
import { choosePeople, exportPages, peopleLabels } from './pages.ts';

export async function downloadResultsXlsx(
  context: StaffContext,
  testId: string,
  { weightId, ...population }: Query<typeof exportCalls.downloadResultsXlsx>,
): Promise<Download> {
  const { test, parts, wordings, master, people } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const ownParts = await loadParts(tx, testId);
    const parts = await withChosenWeights(context, tx, ownParts, weightId, 'weights.chooseForExcel');
    const master = weightId ? await findMaster(tx, weightId) : undefined;
    const people = await choosePeople(tx, testId, population);
    await context.audit(tx, { ...aboutTest(test), seatIds: people.seatIds });
    return { test, parts, wordings: await listWordings(tx, test), master, people };
  });

  const pages = exportPages(context, testId, people);
  // Files made with different weights look alike inside, so the name tells them apart.
  const nameParts = ['検査結果', test.name, ...peopleLabels(people), master?.name];
  return {
    contentType: workbookType,
    content: await spool(context.threads.assemble('resultsAsWorkbook', { parts, wordings }, pages)),
    fileName: `${nameParts.filter(Boolean).join('_')}.xlsx`,
  };
}
