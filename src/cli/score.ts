import type { AnswerRow } from '../documents/answers/read-answers.ts';
import type { Pack } from '../domain/instruments/pack.ts';
import { comparesScales } from '../domain/instruments/questions.ts';
import { givesPriorities, rawScoresOf } from '../domain/models/models.ts';
import { normLabel } from '../domain/scoring/norm.ts';
import { shownScore } from '../domain/scoring/shown-score.ts';
import { convertsByItself, standardScore } from '../domain/scoring/standard-scores.ts';
import { alignedTable, formatNumber, inputHelp, readInput } from './answer-table.ts';
import type { Command } from './command.ts';

interface ScoredRow {
  id: string;
  raw: Record<string, number | null>;
  scores?: (number | null)[] | null;
  consistency?: number | null;
}

function scoreRow(pack: Pack, { id, answers, draw }: AnswerRow): ScoredRow {
  const { raw, consistency } = rawScoresOf(pack, answers, draw);
  const row = { id, raw: Object.fromEntries(pack.scales.map(({ id }, index) => [id, raw[index] ?? null])) };
  if (!comparesScales(pack) && !convertsByItself(pack)) return row;

  const converted = pack.scales.map((scale, index) => {
    const value = raw[index] ?? null;
    return value === null ? null : standardScore(pack, null, scale, value);
  });
  const scores = converted.some((score) => score !== null) ? converted : null;
  return { ...row, scores, ...(comparesScales(pack) && { consistency }) };
}

function asText(pack: Pack, rows: ScoredRow[]): string {
  const shown = ({ raw, scores }: ScoredRow): string[] =>
    pack.scales.map(({ id }, index) => {
      const score = scores?.[index];
      return score == null ? formatNumber(raw[id], 2) : formatNumber(shownScore(score), 1);
    });
  const ifPriorities = (cell: string): string[] => (givesPriorities(pack) ? [cell] : []);
  const table = alignedTable([
    ['ID', ...pack.scales.map(({ name }) => name), ...ifPriorities('一貫性')],
    ...rows.map((row) => [row.id, ...shown(row), ...ifPriorities(formatNumber(row.consistency, 2))]),
  ]);
  return `${pack.name}　${normLabel(pack, null)}\n\n${table}\n\n「-」は、回答が足りないなどで算出できない値です。`;
}

async function run(args: string[]): Promise<void> {
  const { pack, rows, asJson } = await readInput(args);
  const scored = rows.map((row) => scoreRow(pack, row));
  console.log(asJson ? JSON.stringify({ rows: scored }, null, 2) : asText(pack, scored));
}

export const score: Command = {
  synopsis: 'score --pack PACK FILE [--json]',
  help: ['回答の表を採点します。', ...inputHelp],
  run,
};
