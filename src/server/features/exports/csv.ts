import type { CsvLayout, CsvOptions, LackingCharacters } from '../../../contract/exports.ts';
import { invalidField } from '../../../contract/problems.ts';
import type { StaffContext } from '../../platform/context.ts';
import { found } from '../../platform/found.ts';
import type { Download } from '../../platform/http/download.ts';
import { spool } from '../../platform/storage/spool.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { exportPages } from './pages.ts';

const maxNamedCharacters = 10;

const titles = { examinees: '受検者一覧', results: '検査結果' };

interface CsvFile {
  test: StoredTest;
  parts: Part[];
  layout: CsvLayout;
  scope: CsvOptions['scope'];
}

function describeFile(
  context: StaffContext,
  testId: string,
  layout: CsvLayout,
  scope: CsvOptions['scope'],
): Promise<CsvFile> {
  return context.transaction(async (tx) => {
    const test = found(await findTest(tx, testId));
    return { test, layout, scope, parts: layout === 'results' ? await loadParts(tx, testId) : [] };
  });
}

function logAccess(context: StaffContext, { test }: CsvFile): Promise<unknown> {
  return context.transaction((tx) => context.audit(tx, { ...aboutTest(test), seatIds: 'wholeTest' }));
}

async function findLacking(context: StaffContext, file: CsvFile): Promise<LackingCharacters> {
  const pages = exportPages(context, file.test.id, file.scope);
  const lacking = await context.threads.compute('findLackingCharacters', file, pages);
  return { items: lacking.slice(0, maxNamedCharacters), total: lacking.length };
}

export async function listLackingCharacters(
  context: StaffContext,
  testId: string,
  { layout, scope }: { layout: CsvLayout; scope: CsvOptions['scope'] },
): Promise<LackingCharacters> {
  const file = await describeFile(context, testId, layout, scope);
  await logAccess(context, file);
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
  { scope, encoding, lacking }: CsvOptions,
): Promise<Download> {
  const file = await describeFile(context, testId, layout, scope);
  if (encoding === 'cp932' && lacking === 'refuse') refuseLacking(await findLacking(context, file));
  await logAccess(context, file);
  const pages = exportPages(context, testId, scope);
  return {
    contentType: `text/csv; charset=${encoding === 'utf8' ? 'utf-8' : 'Shift_JIS'}`,
    content: await spool(context.threads.assemble('examineesAsCsv', { ...file, encoding }, pages)),
    fileName: `${titles[layout]}_${file.test.name}.csv`,
  };
}
