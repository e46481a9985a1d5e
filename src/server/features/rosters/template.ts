import type { rosterCalls } from '../../../contract/rosters.ts';
import { byteOrderMark, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { fieldColumns } from '../../../documents/exports/examinee-table.ts';
import { type SheetColumn, workbookType, writeWorkbook } from '../../../documents/xlsx/write-workbook.ts';
import { roleLabels } from '../../../domain/rosters/columns.ts';
import { detailFields } from '../../../domain/rosters/plan.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { getFields } from '../fields/definitions.ts';

// The template has no example row, because somebody would import it.
const builtInColumns: SheetColumn[] = [
  { header: roleLabels.number, format: 'general' },
  ...detailFields.map(
    (field): SheetColumn => ({
      header: roleLabels[field],
      format: field === 'birthDate' ? 'date' : 'text',
      width: field === 'gender' || field === 'verdict' ? 0 : 20,
    }),
  ),
];

export async function downloadTemplate(
  context: StaffContext,
  { format, ...query }: Query<typeof rosterCalls.downloadRosterTemplate>,
): Promise<Download> {
  const customerId = query.customerId ?? context.actor.customerId;
  const fields = customerId ? (await getFields(context, customerId)).fields : [];
  const columns = [...builtInColumns, ...fieldColumns(fields)];
  const fileName = `名簿のひな形.${format}`;
  if (format === 'xlsx') {
    const content = await writeWorkbook({ name: '名簿', columns }).end();
    return { fileName, contentType: workbookType, content };
  }
  const content = Buffer.from(byteOrderMark + csvLines([columns.map(({ header }) => header)]));
  return { fileName, contentType: csvType, content };
}
