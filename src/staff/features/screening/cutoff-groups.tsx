import { Group, NativeSelect, Progress, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CutoffPreview } from '../../../contract/decisions.ts';
import type { CandidateColumn } from '../../../contract/screening.ts';
import { impactRatioText } from '../../../domain/statistics/fairness.ts';
import { common, percent } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { type Column, FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './cutoff.module.css';
import { cutoff as texts } from './messages.ts';

type Groups = CutoffPreview['groups'];
type GroupRow = Groups[number];

function Rate({ rate }: GroupRow): ReactNode {
  if (rate === null) return texts.withheld;
  return (
    <span className={classes.rate}>
      <span>{percent(rate)}</span>
      <Progress visibleFrom="xs" aria-hidden value={100 * rate} />
    </span>
  );
}

function Ratio({ impactRatio, belowFourFifths, mayBeChance }: GroupRow): ReactNode {
  if (impactRatio === null) return common.blank;
  return (
    <Group gap="xs" wrap="nowrap">
      {impactRatioText(impactRatio)}
      {belowFourFifths && <Tag tone={mayBeChance ? undefined : 'warning'}>{texts.underFourFifths}</Tag>}
      {mayBeChance && <Tag>{texts.mayBeChance}</Tag>}
    </Group>
  );
}

/** Names the groups under four fifths of the highest pass rate, apart from those that may be there by chance. */
export function GapWarning({ groups }: { groups: Groups }): ReactNode {
  const under = groups.filter((group) => group.belowFourFifths);
  const clear = under.filter(({ mayBeChance }) => !mayBeChance).map(({ label }) => label);
  const unclear = under.filter(({ mayBeChance }) => mayBeChance).map(({ label }) => label);
  if (under.length === 0) return null;
  // Among many groups some gap is to be expected. Between two, such as the genders, any gap is a warning.
  const isPair = groups.filter(({ impactRatio }) => impactRatio !== null).length === 2;
  return (
    <Notice tone={clear.length > 0 || isPair ? 'warning' : 'info'} title={texts.gapTitle}>
      {clear.length > 0 && <div>{texts.gap(clear)}</div>}
      {unclear.length > 0 && <div>{texts.chanceGap(unclear)}</div>}
    </Notice>
  );
}

/** The columns that divide people into groups: gender, the test and the customer's own fields. */
export function groupingColumns(catalogue: CandidateColumn[]): CandidateColumn[] {
  return catalogue.filter(({ key }) => key === 'gender' || key === 'test' || key.startsWith('fields.'));
}

interface Props {
  groups: Groups;
  choices: CandidateColumn[];
  by: string;
  /** Whether the pool has a condition on another score. */
  hasOtherLines: boolean;
  /** Whether the groups are those of an earlier line or column. */
  isStale: boolean;
  onChoose: (key: string) => void;
}

export function CutoffGroups({ groups, choices, by, hasOtherLines, isStale, onChoose }: Props): ReactNode {
  const columns: Column<GroupRow>[] = [
    { header: texts.group, kind: 'name', cell: ({ label }) => label },
    { header: texts.rate, cell: (group) => <Rate {...group} /> },
    { header: texts.ratio, cell: (group) => <Ratio {...group} /> },
    figureColumn(texts.passCount, ({ passCount }) => passCount ?? common.blank),
    figureColumn(texts.size, ({ size }) => size),
  ];
  const isCompared = groups.some(({ impactRatio }) => impactRatio !== null);
  const hasGap = groups.some((group) => group.belowFourFifths);

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>{texts.groups}</Title>
        <NativeSelect
          className={classes.inline}
          label={texts.by}
          data={choices.map(({ key, label }) => ({ value: key, label }))}
          value={by}
          onChange={(event) => onChoose(event.currentTarget.value)}
        />
      </Group>
      <Stack gap="xs" aria-busy={isStale} className={classes.settling}>
        <FigureTable
          label={texts.groups}
          columns={columns}
          rows={groups}
          rowKey={(row) => String(groups.indexOf(row))}
        />
        <GapWarning groups={groups} />
        <Text size="sm" c="dimmed">
          {!hasGap && (isCompared ? texts.noGap : texts.notCompared)}
          {hasOtherLines && texts.countsOtherLines}
          {texts.groupsNote}
        </Text>
      </Stack>
    </Stack>
  );
}
