import { formCountOf } from '../../domain/delivery/deliveries.ts';
import type { Answers, Draw, Pack } from '../../domain/instruments/pack.ts';
import { givesPriorities } from '../../domain/models/models.ts';
import { flagLabels } from '../../domain/scoring/profile.ts';
import type { Score } from '../../domain/scoring/score-sitting.ts';
import type { Cell } from '../csv/write-csv.ts';

interface RawRecord extends Pick<Score, 'raw' | 'scores' | 'consistency' | 'flags'> {
  pseudonym: string;
  version: number;
  answers: Answers;
  variants: Draw | null;
}

interface RawDataTable {
  header: Cell[];
  row(record: RawRecord): Cell[];
}

/** Makes one table for all versions of an instrument, given newest first. What a version lacks stays blank. */
export function rawDataTable(versions: Pack[]): RawDataTable {
  const questionCount = Math.max(...versions.map((pack) => pack.items.length));
  const questions = Array.from({ length: questionCount }, (_, index) => index + 1);
  const scales = versions
    .flatMap((pack) => pack.scales)
    .filter((scale, index, all) => all.findIndex(({ id }) => id === scale.id) === index);
  const drawn = versions.some((pack) => formCountOf(pack) > 1) ? questions : [];
  const rawScales = versions.every(givesPriorities) ? [] : scales;

  function row(record: RawRecord): Cell[] {
    const { pseudonym, version, answers, variants, raw, scores, consistency, flags } = record;
    const ownScales = versions.find((pack) => pack.version === version)?.scales ?? [];
    return [
      // The letter keeps a spreadsheet from reading the rest as a number.
      `R${pseudonym}`,
      version,
      ...questions.map((number) => answers[number] ?? null),
      ...drawn.map((number) => (variants?.[number - 1] ?? 0) + 1),
      ...scales.map((scale) => scores?.[ownScales.findIndex(({ id }) => id === scale.id)] ?? null),
      ...rawScales.map((scale) => raw[scale.id] ?? null),
      consistency,
      flags.map((flag) => flagLabels[flag]).join('、'),
    ];
  }

  const header = [
    '仮名ID',
    '版',
    ...questions.map((number) => `Q${number}`),
    ...drawn.map((number) => `Q${number} 類題`),
    ...scales.map((scale) => scale.name),
    ...rawScales.map((scale) => `${scale.name}（素点）`),
    '一貫性',
    '回答の注意',
  ];
  return { header, row };
}
