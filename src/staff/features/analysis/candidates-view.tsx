import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { analysisCalls, type Candidate } from '../../../contract/analysis.ts';
import { maxCandidates } from '../../../domain/statistics/limits.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { Legend, ReadingNotes } from '../../ui/charts/legend.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { between, common, figure, statusLabels } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import type { AnalysedPart } from './analysed-part.ts';
import classes from './analysis.module.css';
import { analysis } from './messages.ts';
import { PeoplePicker } from './people-picker.tsx';

const texts = analysis.candidates;

interface Row {
  key: string;
  label: string;
  of: (person: Candidate) => string;
}

function scoreText(
  scale: { score: number | null; low: number | null; high: number | null } | undefined,
): string {
  const score = figure(scale?.score, 1);
  return scale && scale.low !== null
    ? `${score}（${between(figure(scale.low, 1), figure(scale.high, 1))}）`
    : score;
}

function Comparison({ part, people }: { part: AnalysedPart; people: Candidate[] }): ReactNode {
  const scales = people[0]?.scales ?? [];
  const nameOf = ({ name, loginId }: Candidate): string => texts.person(name, loginId);
  const chartRows = scales.map(({ name }, index) => ({
    label: name,
    points: people
      .flatMap((person) => person.scales[index] ?? [])
      .map((each) => ({ ...each, value: each.score })),
  }));

  const fitRow: Row = {
    key: '.fit',
    label: texts.fit,
    of: ({ fit, fitBand }) => scoreText({ score: fit, low: null, high: null, ...fitBand }),
  };
  const rows: Row[] = [
    {
      key: '.flags',
      label: analysis.picker.flags,
      of: ({ isTimedOut, flags }) =>
        [...(isTimedOut ? [statusLabels.timedOut] : []), ...flags.map(({ label }) => label)].join('、') ||
        common.blank,
    },
    ...(people.some((person) => person.fit !== null) ? [fitRow] : []),
    ...scales.map(
      ({ id, name }, index): Row => ({ key: id, label: name, of: (p) => scoreText(p.scales[index]) }),
    ),
  ];
  const columns: Column<Row>[] = [
    { header: analysis.scale, kind: 'name', cell: ({ label }) => label },
    ...people.map((person) => figureColumn<Row>(nameOf(person), (row) => row.of(person))),
  ];

  return (
    <>
      <Panel title={texts.title}>
        <Legend names={people.map(nameOf)} />
        <DotChart label={texts.chart} axis={part.axis} rows={chartRows} />
        <ReadingNotes
          notes={[
            scales.some(({ low }) => low !== null)
              ? texts.bands(people.some(({ isErrorAssumed }) => isErrorAssumed))
              : texts.noBands,
            part.showsPriorities && analysis.priorities,
            texts.caution,
          ]}
        />
      </Panel>
      <Panel>
        <FigureTable label={texts.title} columns={columns} rows={rows} rowKey={({ key }) => key} />
      </Panel>
    </>
  );
}

function Chosen({ part, ids }: { part: AnalysedPart; ids: string[] }): ReactNode {
  const query = useCall(
    analysisCalls.compareCandidates,
    { params: { id: part.testId }, query: { code: part.code, examineeIds: ids.join() } },
    { placeholderData: keepPreviousData },
  );
  return <Loaded query={query}>{({ items }) => <Comparison part={part} people={items} />}</Loaded>;
}

export function CandidatesView({ part }: { part: AnalysedPart }): ReactNode {
  const [ids, setIds] = useState<string[]>([]);
  return (
    <div className={classes.picked}>
      <Panel>
        <PeoplePicker part={part} chosen={ids} onChange={setIds} max={maxCandidates} />
      </Panel>
      {ids.length > 0 ? (
        <Chosen part={part} ids={ids} />
      ) : (
        <Panel title={texts.title}>
          <EmptyState title={texts.nobody}>{texts.about}</EmptyState>
        </Panel>
      )}
    </div>
  );
}
