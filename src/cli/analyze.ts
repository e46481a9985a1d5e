import type { Pack } from '../domain/instruments/pack.ts';
import { type ScaleStudy, studyScales } from '../domain/statistics/studies.ts';
import { alignedTable, formatNumber, inputHelp, readInput } from './answer-table.ts';
import type { Command } from './command.ts';

function asText(pack: Pack, scales: Record<string, ScaleStudy>): string {
  const named = pack.scales.flatMap(({ id, name }) => (scales[id] ? { name, ...scales[id] } : []));
  const summary = alignedTable([
    ['尺度', '人数', '平均', '標準偏差', '信頼性', '測定の標準誤差', '男女差 d'],
    ...named.map(({ name, n, mean, sd, alpha, reliability, sem, cohenD }) => [
      name,
      String(n),
      ...[mean, sd, alpha ?? reliability, sem, cohenD].map((value) => formatNumber(value, 3)),
    ]),
  ]);
  const itemTables = named
    .filter(({ items }) => items.length > 0)
    .map(({ name, items }) =>
      alignedTable([
        [name, '平均', '標準偏差', '除いたときの信頼性', '残りの合計との相関'],
        ...items.map(({ item, mean, sd, alphaIfDropped, correctedItemTotal }) => [
          item,
          ...[mean, sd, alphaIfDropped, correctedItemTotal].map((value) => formatNumber(value, 3)),
        ]),
      ]),
    );
  return [pack.name, summary, ...itemTables].join('\n\n');
}

async function run(args: string[]): Promise<void> {
  const { pack, rows, asJson } = await readInput(args);
  const scales = studyScales(pack, rows);
  console.log(asJson ? JSON.stringify({ scales }, null, 2) : asText(pack, scales));
}

export const analyze: Command = {
  synopsis: 'analyze --pack PACK FILE [--json]',
  help: ['回答の表から、信頼性と設問ごとの統計量を求めます。', ...inputHelp],
  run,
};
