import { Text } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { analysisCalls, cutoff as cutoffSchema, type FairnessCheck } from '../../../contract/analysis.ts';
import { genderLabels } from '../../../domain/examinees/person.ts';
import { defaultCutoff, impactRatioText } from '../../../domain/statistics/fairness.ts';
import { significance } from '../../../domain/statistics/pass-rates.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/legend.tsx';
import { Facts } from '../../ui/facts.tsx';
import { FieldRow, NumberField, SelectField } from '../../ui/form/fields.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common, figure, percent, signed } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { type Column, FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { type AnalysedPart, measuresOf } from './analysed-part.ts';
import { analysis } from './messages.ts';

const texts = analysis.fairness;

const rateAxis = { min: 0, max: 100, step: 25, reference: null };
const typingPauseMs = 600;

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

function FairnessResult({ check }: { check: FairnessCheck }): ReactNode {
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

interface Question {
  measure: string;
  cutoff: number;
}

function Answer({ part, question }: { part: AnalysedPart; question: Question }): ReactNode {
  const query = useCall(analysisCalls.checkFairness, {
    params: { id: part.testId },
    query: { code: part.code, ...question },
  });
  const label = measuresOf(part).find(({ key }) => key === question.measure)?.label ?? '';
  return (
    <Panel title={texts.title(label, question.cutoff)}>
      <Loaded query={query}>{(check) => <FairnessResult check={check} />}</Loaded>
    </Panel>
  );
}

export function FairnessView({ part }: { part: AnalysedPart }): ReactNode {
  const measures = measuresOf(part);
  const [measure, setMeasure] = useState(measures[0]?.key ?? '');
  const middle = defaultCutoff(measures[0]?.axis ?? part.axis);
  const [typed, setTyped] = useState(String(middle));
  const [isValidated, setValidated] = useState(false);
  const [question, setQuestion] = useState<Question>({ measure, cutoff: middle });
  const cutoff = cutoffSchema.safeParse(toNumber(typed));

  // Each check is written to the audit log, so it waits for a pause in typing.
  const ask = useDebouncedCallback(() => {
    if (cutoff.success) setQuestion({ measure, cutoff: cutoff.data });
  }, typingPauseMs);

  function type(text: string): void {
    setTyped(text);
    ask();
  }

  /** A line on the scales' axis means nothing on the total's, so it starts again from the middle. */
  function chooseMeasure(chosen: string): void {
    const [from, to] = [measure, chosen].map((wanted) => measures.find(({ key }) => key === wanted)?.axis);
    if (to && to.max !== from?.max) setTyped(String(defaultCutoff(to)));
    setMeasure(chosen);
    ask();
  }

  return (
    <>
      <Panel>
        <Text size="sm">{texts.about}</Text>
        <FieldRow>
          <SelectField
            name="measure"
            label={texts.measure}
            width="medium"
            data={measures.map(({ key, label }) => ({ value: key, label }))}
            value={measure}
            error={undefined}
            onChange={chooseMeasure}
            onBlur={() => {}}
          />
          <NumberField
            name="cutoff"
            label={texts.cutoff}
            inputMode="decimal"
            value={typed}
            error={isValidated ? cutoff.error?.issues[0]?.message : undefined}
            onChange={type}
            onBlur={() => setValidated(true)}
          />
        </FieldRow>
      </Panel>
      {cutoff.success && <Answer part={part} question={question} />}
    </>
  );
}
