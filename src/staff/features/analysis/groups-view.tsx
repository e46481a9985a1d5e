import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { analysisCalls, type GroupComparison } from '../../../contract/analysis.ts';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { fieldRole } from '../../../domain/rosters/columns.ts';
import { useAddressValue } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/legend.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { between, figure } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { type Column, DataTable } from '../../ui/table/data-table.tsx';
import { fieldPaths } from '../fields/paths.ts';
import { type AnalysedPart, measuresOf, type PartMeasure } from './analysed-part.ts';
import { Choice } from './choice.tsx';
import { analysis } from './messages.ts';

const texts = analysis.groups;

interface Props {
  part: AnalysedPart;
  measure: PartMeasure;
  comparison: GroupComparison;
}

type Row = GroupComparison['groups'][number] & { index: number };

function Comparison({ part, measure, comparison }: Props): ReactNode {
  const { groups, hidden, measures } = comparison;
  if (groups.length === 0) return <EmptyState title={texts.none}>{texts.noneHint}</EmptyState>;

  const digits = part.isRaw ? 2 : 1;
  const rows = groups.map((group, index): Row => ({ ...group, index }));
  const chosen = measures.find(({ key }) => key === measure.key)?.means ?? [];
  const points = rows.map(({ label, size, index }) => {
    const point = chosen[index];
    return {
      label: analysis.trend.group(label, size),
      points: [point ? { ...point, value: point.mean } : null],
    };
  });
  const columns: Column<Row>[] = [
    { header: texts.group, kind: 'name', cell: ({ label }) => label },
    { header: analysis.size, kind: 'number', cell: ({ size }) => size, sortValue: ({ size }) => size },
    ...measures.map(
      ({ key, label, means }): Column<Row> => ({
        id: key,
        header: label,
        kind: 'number',
        cell: ({ index }) => figure(means[index]?.mean, digits),
        sortValue: ({ index }) => means[index]?.mean ?? null,
      }),
    ),
    {
      header: texts.intervalOf(measure.label),
      kind: 'number',
      cell: ({ index }) => between(figure(chosen[index]?.low, digits), figure(chosen[index]?.high, digits)),
    },
  ];

  return (
    <>
      <DotChart label={texts.chart(measure.label)} axis={measure.axis} rows={points} />
      {hidden.groupCount > 0 && <Text size="sm">{texts.hidden(hidden.groupCount, hidden.size)}</Text>}
      <DataTable label={texts.table} columns={columns} rows={rows} rowKey={({ index }) => String(index)} />
      <ReadingNotes notes={[...texts.notes, part.showsPriorities && analysis.priorities]} />
    </>
  );
}

function GroupChoice({ part, fields }: { part: AnalysedPart; fields: Field[] }): ReactNode {
  const [wantedBy, chooseBy] = useAddressValue('by');
  const [wantedMeasure, chooseMeasure] = useAddressValue('measure');
  const ways = [
    ...fields.map(({ key, name }) => ({ value: fieldRole(key), label: name })),
    { value: 'gender', label: texts.gender },
  ];
  const by = (ways.find(({ value }) => value === wantedBy) ?? ways[0])?.value ?? 'gender';
  const measures = measuresOf(part);
  const measure = measures.find(({ key }) => key === wantedMeasure) ?? measures[0];
  const query = useCall(analysisCalls.compareGroups, {
    params: { id: part.testId },
    query: { code: part.code, by },
  });
  if (!measure) return null;

  return (
    <Panel title={texts.title}>
      <Group>
        <Choice label={texts.by} data={ways} value={by} onChange={chooseBy} />
        <Choice
          label={texts.measure}
          data={measures.map(({ key, label }) => ({ value: key, label }))}
          value={measure.key}
          onChange={chooseMeasure}
        />
        {fields.length === 0 && (
          <Text size="sm">
            <TextLink to={fieldPaths.settings(part.customerId)}>{texts.addFields}</TextLink>
          </Text>
        )}
      </Group>
      <Loaded query={query}>
        {(comparison) => <Comparison part={part} measure={measure} comparison={comparison} />}
      </Loaded>
    </Panel>
  );
}

/** Compares the means of the groups that gender or one of the customer's fields makes. */
export function GroupsView({ part }: { part: AnalysedPart }): ReactNode {
  const query = useCall(fieldCalls.listFields, { params: { id: part.customerId } });
  return <Loaded query={query}>{({ fields }) => <GroupChoice part={part} fields={fields} />}</Loaded>;
}
