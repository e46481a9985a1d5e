import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { analysisCalls, type GroupTrend } from '../../../contract/analysis.ts';
import { sum } from '../../../domain/arrays.ts';
import { minGroupSize } from '../../../domain/statistics/limits.ts';
import { useAddressValue } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { Histograms } from '../../ui/charts/histograms.tsx';
import { Legend, ReadingNotes } from '../../ui/charts/legend.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { AnalysedPart } from './analysed-part.ts';
import classes from './analysis.module.css';
import { Choice } from './choice.tsx';
import { analysis } from './messages.ts';
import { CountTables, MeansTable } from './trend-tables.tsx';

const texts = analysis.trend;

/** The total has an axis of its own, so it is drawn apart from the scales. */
function Total({ trend, legend }: { trend: GroupTrend; legend: ReactNode }): ReactNode {
  const { total } = trend;
  if (!total) return null;
  const { axis, binStarts, distributions } = total;
  const alone = { ...trend, binStarts, measures: [total] };
  const chart = {
    key: total.key,
    title: texts.spreadTitle,
    series: distributions.map(({ counts }) => counts),
  };

  return (
    <Panel title={texts.totalTitle}>
      {trend.groups.length > 1 && legend}
      <div className={classes.total}>
        <Histograms label={texts.totalChart} axis={axis} binStarts={binStarts} charts={[chart]} />
        <Stack gap="sm">
          <MeansTable label={texts.totalTitle} trend={alone} digits={1} />
          {axis.reference === null && <ReadingNotes notes={[texts.totalNote]} />}
        </Stack>
      </div>
      <CountTables trend={alone} isTotal />
    </Panel>
  );
}

function Trend({ part, trend }: { part: AnalysedPart; trend: GroupTrend }): ReactNode {
  const { groups, measures, binStarts } = trend;
  const legend = <Legend names={groups.map(({ testName, size }) => texts.group(testName, size))} />;
  const flaggedCount = sum(groups.map((group) => group.flaggedCount));
  const isPair = groups.length > 1;

  const means = measures.map(({ label, distributions }) => ({
    label,
    points: distributions.map(({ mean, sd }) => ({
      value: mean,
      low: mean - (sd ?? 0),
      high: mean + (sd ?? 0),
    })),
  }));
  const spreads = measures.map(({ key, label, distributions }) => ({
    key,
    title: label,
    series: distributions.map(({ counts }) => counts),
  }));

  return (
    <>
      {groups.some(({ size }) => size < minGroupSize) && <Notice tone="warning">{texts.small}</Notice>}
      {trend.isRescaled && <Notice tone="info">{texts.rescaled}</Notice>}
      <Total trend={trend} legend={legend} />
      <Panel title={texts.meansTitle}>
        {legend}
        <div className={isPair ? classes.stacked : classes.beside}>
          <DotChart label={texts.meansChart} axis={part.axis} rows={means} />
          <MeansTable label={texts.meansTitle} trend={trend} digits={part.isRaw ? 2 : 1} />
        </div>
        <ReadingNotes
          notes={[
            texts.meansNote,
            ...(isPair ? texts.differenceNotes : []),
            isPair && measures.some(({ key }) => key.endsWith('.fit')) && texts.sameWeights,
            part.showsPriorities && analysis.priorities,
            flaggedCount > 0 && texts.flagged(flaggedCount),
          ]}
        />
      </Panel>
      <Panel title={texts.spreadTitle}>
        {isPair && legend}
        <Histograms label={texts.spreadChart} axis={part.axis} binStarts={binStarts} charts={spreads} />
        <ReadingNotes notes={[texts.spreadNote]} />
        <CountTables trend={trend} />
      </Panel>
    </>
  );
}

interface Props {
  part: AnalysedPart;
  /** The customer's other tests that have scores on the same version. */
  others: { id: string; name: string }[];
}

export function TrendView({ part, others }: Props): ReactNode {
  const [wanted, choose] = useAddressValue('against');
  const against = others.find(({ id }) => id === wanted)?.id;
  const query = useCall(analysisCalls.getTrend, {
    params: { id: part.testId },
    query: { code: part.code, against },
  });

  return (
    <>
      {others.length > 0 && (
        <Choice
          label={texts.against}
          data={[
            { value: '', label: texts.alone },
            ...others.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={against ?? ''}
          onChange={choose}
        />
      )}
      <Loaded query={query}>{(trend) => <Trend part={part} trend={trend} />}</Loaded>
    </>
  );
}
