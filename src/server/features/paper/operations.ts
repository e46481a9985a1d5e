import type { PaperOutcome, paperCalls } from '../../../contract/paper.ts';
import { Problem } from '../../../contract/problems.ts';
import { researchHeading } from '../../../documents/answers/find-columns.ts';
import { type SheetColumn, workbookType } from '../../../documents/xlsx/write-workbook.ts';
import { formCountOf } from '../../../domain/delivery/deliveries.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { responseLabels } from '../../../domain/instruments/questions.ts';
import type { PaperTable } from '../../../domain/paper/check-rows.ts';
import type { PaperEntry } from '../../../domain/paper/plan-sittings.ts';
import { flagLabels } from '../../../domain/scoring/profile.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { spool } from '../../platform/storage/spool.ts';
import { refuseClosedOut } from '../examinees/links.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTestPart, type Part } from '../tests/parts.ts';
import { recordIdsInFile } from '../tests/seat-queries.ts';
import { checkTest, type PaperImport, planTable, refuseIfAny } from './plan-import.ts';
import { listPaperSeats } from './queries.ts';
import { storeAll } from './store-sittings.ts';

async function readTable({ threads }: StaffContext, { pack }: Part, bytes: Uint8Array): Promise<PaperTable> {
  const reading = await readInTime(threads, 'readPaperAnswers', { pack, bytes });
  if (reading && 'rows' in reading) return reading;
  const faults = reading?.faults ?? [{ row: null, column: null, message: tooSlowToRead }];
  throw new Problem('paper_invalid', { faults, importedCount: 0 });
}

function outcomeOf({ table }: PaperImport, planned: PaperEntry[], taken: PaperEntry[]): PaperOutcome {
  const sittings = taken.map(({ row, seat, details, answers, flags }) => {
    const { number, loginId, name, gender, consentCoversResearch } = { ...seat, ...details };
    return {
      row,
      number,
      loginId,
      name,
      gender,
      consentCoversResearch,
      isNew: !seat.sitting,
      answeredCount: Object.keys(answers).length,
      flags: flags.map((code) => ({ code, label: flagLabels[code] })),
    };
  });
  return {
    sittings,
    skippedCount: table.skippedCount,
    unchangedCount: table.rows.length - planned.length,
    remainingCount: planned.length - taken.length,
    ignoredColumns: table.columns.ignored,
  };
}

/** Checks the whole table before it stores anyone, and then stores a few people at a time. */
export async function importPaperAnswers(
  context: StaffContext,
  testId: string,
  { code, testedOn, dryRun, limit }: Query<typeof paperCalls.importPaperAnswers>,
  bytes: Uint8Array,
): Promise<PaperOutcome> {
  // Reading as the caller proves that the test is theirs. Only the table owner may write sittings.
  const { test, part } = await context.transaction((tx) => findTestPart(tx, testId, code));
  checkTest(test, testedOn, context.now());
  const paper = { test, part, testedOn, table: await readTable(context, part, bytes) };

  const { entries, faults } = await planTable(context, paper);
  // A refusal is logged like a preview, since its errors name the people in the seats.
  if (dryRun || faults.length > 0 || entries.length === 0) {
    const subject = { ...aboutTest(test), event: 'paper.previewed', seatIds: 'wholeTest' } as const;
    await context.transaction((tx) => context.audit(tx, subject));
  }
  refuseIfAny(faults);

  const taken = entries.slice(0, limit);
  const outcome = outcomeOf(paper, entries, taken);
  if (!dryRun) await storeAll(context, paper, taken, outcome);
  return outcome;
}

function columnsOf(pack: Pack): SheetColumn[] {
  const numbers = [...(formCountOf(pack) > 1 ? ['類題'] : []), ...pack.items.map(({ id }) => id)];
  return [
    { header: '受検者ID', format: 'text', width: 14 },
    { header: '氏名', format: 'text', width: 20 },
    { header: '性別', format: 'text' },
    { header: researchHeading, format: 'text' },
    ...numbers.map((header): SheetColumn => ({ header, format: 'general' })),
  ];
}

function instruction(pack: Pack): string {
  const labels = responseLabels(pack).map((label, index) => `${index + 1}＝${label}`);
  const form = formCountOf(pack) > 1 ? '「類題」には、解いた問題用紙の番号を入力します。' : '';
  const legend = labels.join('、') || '無回答は空欄';
  return `${pack.name}：選んだ選択肢の番号を入力します（${legend}）。${form}氏名、性別、${researchHeading}（あり・なし）は任意です。`;
}

export async function downloadPaperTemplate(
  context: StaffContext,
  testId: string,
  code: string,
): Promise<Download> {
  const { test, part, seats } = await context.transaction(async (tx) => {
    const { test, part } = await findTestPart(tx, testId, code);
    refuseClosedOut(test);
    await recordIdsInFile(tx, testId);
    await context.audit(tx, { ...aboutTest(test), seatIds: 'wholeTest' });
    return { test, part, seats: await listPaperSeats(tx, testId, part.id) };
  });
  const sheet = {
    name: '回答',
    columns: columnsOf(part.pack),
    titleRows: [[instruction(part.pack)]],
    frozenColumns: 2,
  };
  const rows = seats.map(({ loginId, name }) => [loginId, name]);
  return {
    contentType: workbookType,
    content: await spool(context.threads.assemble('writeWorkbook', sheet, [rows])),
    fileName: `回答の入力表_${test.name}_${code}.xlsx`,
  };
}
