import { examplePack } from '../../../documents/packs/examples.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import type { Kind } from '../../../domain/instruments/kinds.ts';
import type { PackFileType } from '../../../domain/instruments/versions.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { readPictures } from './pictures.ts';
import { loadVersion } from './versions.ts';

const contentTypes = { json: 'application/json; charset=utf-8', xlsx: workbookType };

export async function downloadPack(
  context: StaffContext,
  id: string,
  format: PackFileType,
): Promise<Download> {
  const { pack } = await loadVersion(context, id);
  const pictures = await readPictures(context, { id, pack });
  const content = await context.threads.run('writePackFile', { pack, pictures, format });
  await context.transaction((tx) => context.audit(tx, { targetId: id }));
  return {
    content,
    contentType: contentTypes[format],
    fileName: `${pack.code}_第${pack.version}版.${format}`,
  };
}

export async function downloadPackTemplate(
  { threads }: StaffContext,
  { kind, format }: { kind: Kind; format: PackFileType },
): Promise<Download> {
  const content = await threads.run('writePackFile', { pack: examplePack(kind), pictures: {}, format });
  return { content, contentType: contentTypes[format], fileName: `検査パックのひな形_${kind}.${format}` };
}
