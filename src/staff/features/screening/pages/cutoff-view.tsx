import { Button, Group, NativeSelect, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Decision } from '../../../../contract/decisions.ts';
import type { CandidateColumn } from '../../../../contract/screening.ts';
import type { Condition } from '../../../../domain/screening/conditions.ts';
import { useAddressChange } from '../../../ui/address.ts';
import { Notice } from '../../../ui/notice.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { useSelection } from '../../examinees/selection.tsx';
import classes from '../cutoff.module.css';
import { CutoffPanel } from '../cutoff-panel.tsx';
import { type CutoffColumn, splitAtLine, takesCutoff } from '../cutoff-plan.ts';
import { FilterChips } from '../filter-chips.tsx';
import { cutoff as texts } from '../messages.ts';
import { addressValues, layoutOf, testNamesOf } from '../table-view.ts';
import type { ViewControl } from '../use-table-view.ts';
import { checkView } from '../view-check.tsx';
import { CandidateTable, useCandidates } from './candidate-table.tsx';

/** What the address holds of a cut-off. */
const noCutoff = { cutoff: null, line: null, by: null, look: null };

// The button that opens a cut-off leaves with the table, and would take the focus with it.
const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

interface Props {
  customerId: string;
  catalogue: CandidateColumn[];
  control: ViewControl;
  measure: CutoffColumn;
}

/** Some of the people round the line, who can be opened, or ticked and decided one by one. */
function PeopleAtLine({
  customerId,
  catalogue,
  control,
  measure,
  where,
}: Props & { where: Condition[] }): ReactNode {
  const selection = useSelection();
  const view = { ...control.view, where, sort: control.view.sort ?? measure.key, columns: undefined };
  const search = { ...view, ...layoutOf(view, catalogue), search: '' };
  const list = useCandidates(customerId, search);

  return (
    <CandidateTable
      customerId={customerId}
      catalogue={catalogue}
      search={search}
      list={list}
      selection={selection}
      onSort={(sort, order) => control.change({ sort, order })}
    />
  );
}

/** A cut-off on the people of the table, whose filters stay in view and can still be changed. */
export function CutoffView(props: Props): ReactNode {
  const { customerId, catalogue, control, measure } = props;
  const announce = useAnnounce();
  const changeAddress = useAddressChange();
  const word = useSearchParams()[0].get('search');
  const { testIds, poolsUnlikeScores } = control.view;
  const { pool: where, bounds } = splitAtLine(control.view.where, measure.key);
  const pool = { testIds, where, poolsUnlikeScores };
  const { isBlocked, notice } = checkView(control, catalogue, { compared: [measure.key], shown: [] });
  const lines = bounds.map(({ value }) => Number(value));

  /** After a pass the table shows those at or above the line, for whom the next steps are. */
  function finish(decision: Decision, line: number): void {
    const above: Condition = { on: measure.key, op: 'gte', value: line, isRaw: measure.score.isRaw };
    changeAddress({
      ...noCutoff,
      ...(decision.passCount > 0 && addressValues({ where: [...where, above] })),
    });
    announce(texts.decided(decision));
  }

  const measureField = (
    <NativeSelect
      className={classes.inline}
      label={texts.measure}
      data={catalogue.filter(takesCutoff).map(({ key, label }) => ({ value: key, label }))}
      value={measure.key}
      onChange={(event) => changeAddress({ cutoff: event.currentTarget.value, line: null, look: null })}
    />
  );

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="sm" align="baseline">
          <Title ref={takeFocus} tabIndex={-1} order={2} style={{ outline: 'none' }}>
            {texts.title}
          </Title>
          <Text size="sm" c="dimmed">
            {[...testNamesOf(catalogue).values()].join('、')}
          </Text>
        </Group>
        <Button
          variant="subtle"
          px="xs"
          leftSection={<IconArrowLeft size={18} aria-hidden />}
          onClick={() => changeAddress(noCutoff)}
        >
          {texts.back}
        </Button>
      </Group>
      <Group gap="xs" align="flex-start">
        {measureField}
        <FilterChips
          catalogue={catalogue}
          where={where}
          onChange={(key, conditions) =>
            control.setConditions(key, key === measure.key ? [...bounds, ...conditions] : conditions)
          }
        />
      </Group>
      {word && <Notice tone="info">{texts.ignoresSearch(word)}</Notice>}
      {notice}
      {!isBlocked && (
        <CutoffPanel
          key={JSON.stringify([pool, measure.key])}
          customerId={customerId}
          catalogue={catalogue}
          pool={pool}
          measure={measure}
          bound={lines.length > 0 ? Math.max(...lines) : undefined}
          people={(conditions) => <PeopleAtLine {...props} where={[...where, ...conditions]} />}
          onDecided={finish}
        />
      )}
    </>
  );
}
