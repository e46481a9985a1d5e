import { posix } from 'node:path';
import type { DateSystem } from '../../../domain/time/spreadsheet-date.ts';
import { tooComplex } from '../limits.ts';
import { damagedWorkbook, unsupportedFile } from '../table.ts';
import type { Archive } from './archive.ts';
import { decodeEntities, isTrue, scanXml } from './scan-xml.ts';

const maxSheets = 1000;

export interface Sheet {
  name: string;
  part: string;
  isVisible: boolean;
}

export interface Contents {
  sheets: Sheet[];
  dateSystem: DateSystem;
  stringsPart: string | undefined;
  stylesPart: string | undefined;
}

/** The other parts that a part refers to, by the id of the reference. */
async function readRelations(
  archive: Archive,
  part: string,
): Promise<Map<string, { type: string; part: string }>> {
  const folder = posix.dirname(part);
  const relations = new Map<string, { type: string; part: string }>();
  scanXml(await archive.read(posix.join(folder, '_rels', `${posix.basename(part)}.rels`)), {
    open(name, attributes) {
      if (name !== 'Relationship') return;
      const { Id = '', Type = '', Target = '' } = attributes();
      const target = posix.resolve('/', folder, Target).slice(1).toLowerCase();
      relations.set(Id, { type: posix.basename(Type), part: target });
    },
  });
  return relations;
}

/** The package names its main part, which need not be `xl/workbook.xml`. */
async function findMainPart(archive: Archive): Promise<string | undefined> {
  if (!archive.names.includes('_rels/.rels')) return archive.names.find((name) => name === 'xl/workbook.xml');
  const relations = await readRelations(archive, '');
  return [...relations.values()].find(({ type }) => type === 'officeDocument')?.part;
}

/** Which parts hold a workbook's sheets, strings and styles. */
export async function readContents(archive: Archive): Promise<Contents> {
  const workbook = await findMainPart(archive);
  // Word, PowerPoint and .xlsb files have a main part too.
  if (!workbook || /^(word|ppt)\/|\.bin$/.test(workbook)) throw unsupportedFile();
  const relations = await readRelations(archive, workbook);
  const partOf = (type: string): string | undefined =>
    [...relations.values()].find((relation) => relation.type === type && archive.size(relation.part) > 0)
      ?.part;

  const sheets: Sheet[] = [];
  let dateSystem: DateSystem = 1900;
  scanXml(await archive.read(workbook), {
    open(element, attributes) {
      if (element === 'workbookPr' && isTrue(attributes().date1904)) dateSystem = 1904;
      if (element !== 'sheet') return;
      const { name = '', state = 'visible', ...others } = attributes();
      const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      const relation = relations.get(id ?? '');
      const isVisible = state === 'visible';
      if (!relation && isVisible) throw damagedWorkbook();
      if (relation?.type === 'worksheet')
        sheets.push({ name: decodeEntities(name), part: relation.part, isVisible });
      if (sheets.length > maxSheets) throw tooComplex();
    },
  });
  return { sheets, dateSystem, stringsPart: partOf('sharedStrings'), stylesPart: partOf('styles') };
}
