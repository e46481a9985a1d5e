import type { ReactNode } from 'react';
import type { FairnessCheck } from '../../../contract/analysis.ts';
import { genderLabels } from '../../../domain/examinees/person.ts';
import { impactRatioText } from '../../../domain/statistics/fairness.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/reading-notes.tsx';
import { Facts } from '../../ui/facts.tsx';
import { common, figure, percent, signed } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/figure-table.tsx';
import { analysis } from './messages.ts';

const texts = analysis.fairness;
const rateAxis = { min: 0, max: 100, step: 25, reference: null };
const significance = 0.05;

const columns: Column<{ label: string; group: FairnessCheck['male'] }>[] = [
  { header: texts.gender, kind: 'name', cell: ({ label }) => label },
  figureColumn(texts.rate, ({ group }) => (group ? percent(group.rate) : texts.withheld)),
  figureColumn(texts.pass, ({ group }) => group?.pass ?? texts.withheld),
  figureColumn(texts.fail, ({ group }) => group?.fail ?? texts.withheld),
];

function Verdict({ impactRatio, belowFourFifths, fisherTwoSidedP: p }: FairnessCheck): ReactNode {
  if (p === null) return <Notice tone="info">{texts.hidden}</Notice>;
  if (impactRatio === null) return <Notice tone="info">{texts.nobodyPasses}</Notice>;
  const isSignificant = p < significance;

  return belowFourFifths ? (
    <Notice tone="warning" title={texts.gapTitle}>
      {texts.gap}
      {!isSignificant && texts.gapMayBeChance}
    </Notice>
  ) : (
    <Notice tone={isSignificant ? 'warning' : 'info'}>
      {texts.noGap}
      {isSignificant && texts.yetSignificant}
    </Notice>
  );
}

export function FairnessResult({ check }: { check: FairnessCheck }): ReactNode {
  const { impactRatio: ratio, fisherTwoSidedP: p } = check;
  const rows = [
    { label: genderLabels[1], group: check.male },
    { label: genderLabels[2], group: check.female },
  ];
  const bars = rows.map(({ label, group }) => ({
    label,
    points: [group && { value: 100 * group.rate, low: 0 }],
  }));

  return (
    <>
      <Verdict {...check} />
      {p !== null && (
        <>
          <Facts
            isProminent
            facts={[
              { label: texts.ratio, value: ratio === null ? common.blank : impactRatioText(ratio) },
              { label: texts.p, value: p < 0.001 ? texts.tinyP : figure(p, 3) },
              { label: texts.d, value: signed(check.cohenD, 2) },
            ]}
          />
          <DotChart label={texts.chart} axis={rateAxis} tickText={(tick) => `${tick}%`} rows={bars} />
        </>
      )}
      <FigureTable label={texts.rate} columns={columns} rows={rows} rowKey={({ label }) => label} />
      <ReadingNotes notes={texts.notes} />
    </>
  );
}
