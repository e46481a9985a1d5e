import { researchHeading } from '../../../documents/answers/find-columns.ts';
import { type SheetColumn, workbookType } from '../../../documents/xlsx/write-workbook.ts';
import { formCountOf } from '../../../domain/delivery/deliveries.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { responseLabels } from '../../../domain/instruments/questions.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { spool } from '../../platform/storage/spool.ts';
import { refuseClosedOut } from '../examinees/links.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTestPart } from '../tests/parts.ts';
import { recordIdsInFile } from '../tests/seat-queries.ts';
import { listPaperSeats } from './queries.ts';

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
