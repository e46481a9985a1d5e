import type {
  CsvLayout,
  CsvOptions,
  ExportPopulation,
  exportCalls,
  LackingCharacters,
} from '../../../contract/exports.ts';
import { invalidField } from '../../../contract/problems.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import type { Field } from '../../../domain/fields/field.ts';
import type { SurveyWording } from '../../../domain/tests/survey.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { listWordings } from '../exam-pages/queries.ts';
import { listFields } from '../fields/queries.ts';
import { withChosenWeights } from '../tests/chosen-weights.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { recordIdsInFile } from '../tests/seat-queries.ts';
import { findMaster } from '../weights/queries.ts';
import { choosePeople, type ExportedPeople, exportPages, peopleLabels } from './pages.ts';

const maxNamedCharacters = 10;

const titles = { examinees: '受検者一覧', results: '検査結果' };

interface CsvFile {
  test: StoredTest;
  parts: Part[];
  wordings: SurveyWording[];
  fields: Field[];
  layout: CsvLayout;
  people: ExportedPeople;
}

function describeFile(
  context: StaffContext,
  testId: string,
  layout: CsvLayout,
  population: ExportPopulation,
): Promise<CsvFile> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const people = await choosePeople(tx, testId, population);
    const fields = await listFields(tx, test.customerId);
    if (layout !== 'results') return { test, layout, people, fields, parts: [], wordings: [] };
    const parts = await loadParts(tx, testId);
    return { test, layout, people, fields, parts, wordings: await listWordings(tx, test) };
  });
}

function logAccess(context: StaffContext, tx: Sql, { test, people }: CsvFile): Promise<void> {
  return context.audit(tx, { ...aboutTest(test), seatIds: people.seatIds });
}

async function findLacking(context: StaffContext, { people, ...file }: CsvFile): Promise<LackingCharacters> {
  const pages = exportPages(context, file.test.id, people);
  const lacking = await context.threads.compute('findLackingCharacters', file, pages);
  return { items: lacking.slice(0, maxNamedCharacters), total: lacking.length };
}

export async function listLackingCharacters(
  context: StaffContext,
  testId: string,
  { layout, ...population }: ExportPopulation & { layout: CsvLayout },
): Promise<LackingCharacters> {
  const file = await describeFile(context, testId, layout, population);
  await context.transaction((tx) => logAccess(context, tx, file));
  return findLacking(context, file);
}

function refuseLacking({ items, total }: LackingCharacters): void {
  if (total === 0) return;
  const named =
    items.map(({ character }) => `「${character}」`).join('') + (total > items.length ? 'など' : '');
  const message = `${named}はShift_JISにない文字です。UTF-8で出力するか、lacking=replace を指定して〓に置き換えてください。`;
  throw invalidField('encoding', message);
}

export async function downloadCsv(
  context: StaffContext,
  testId: string,
  layout: CsvLayout,
  { encoding, lacking, ...population }: CsvOptions,
): Promise<Download> {
  const file = await describeFile(context, testId, layout, population);
  if (encoding === 'cp932' && lacking === 'refuse') refuseLacking(await findLacking(context, file));
  // The examinee list is how the IDs of blank seats reach people.
  const { scope, status = 'notStarted' } = population;
  const handsOutIds = layout === 'examinees' && scope === 'all' && status === 'notStarted';
  await context.transaction(async (tx) => {
    if (handsOutIds) await recordIdsInFile(tx, testId);
    await logAccess(context, tx, file);
  });
  const { people, ...table } = file;
  const pages = exportPages(context, testId, people);
  return {
    contentType: `text/csv; charset=${encoding === 'utf8' ? 'utf-8' : 'Shift_JIS'}`,
    content: await spool(context.threads.assemble('examineesAsCsv', { ...table, encoding }, pages)),
    fileName: `${[titles[layout], file.test.name, ...peopleLabels(people)].join('_')}.csv`,
  };
}

export async function downloadResultsXlsx(
  context: StaffContext,
  testId: string,
  { weightId, ...population }: Query<typeof exportCalls.downloadResultsXlsx>,
): Promise<Download> {
  const { test, parts, wordings, fields, master, people } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const ownParts = await loadParts(tx, testId);
    const parts = await withChosenWeights(context, tx, ownParts, weightId, 'weights.chooseForExcel');
    const master = weightId ? await findMaster(tx, weightId) : undefined;
    const people = await choosePeople(tx, testId, population);
    await context.audit(tx, { ...aboutTest(test), seatIds: people.seatIds });
    const fields = await listFields(tx, test.customerId);
    return { test, parts, wordings: await listWordings(tx, test), fields, master, people };
  });

  const pages = exportPages(context, testId, people);
  // Files made with different weights look alike inside, so the name tells them apart.
  const nameParts = ['検査結果', test.name, ...peopleLabels(people), master?.name];
  return {
    contentType: workbookType,
    content: await spool(context.threads.assemble('resultsAsWorkbook', { parts, wordings, fields }, pages)),
    fileName: `${nameParts.filter(Boolean).join('_')}.xlsx`,
  };
}
