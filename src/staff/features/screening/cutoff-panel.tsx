import { Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type CutoffPreview, type Decision, decisionCalls } from '../../../contract/decisions.ts';
import type { CandidateColumn, Pool } from '../../../contract/screening.ts';
import { toOneDecimal } from '../../../domain/scoring/shown-score.ts';
import type { Condition } from '../../../domain/screening/conditions.ts';
import { defaultCutoff } from '../../../domain/statistics/fairness.ts';
import { useAddressChange } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import classes from './cutoff.module.css';
import { CutoffChart } from './cutoff-chart.tsx';
import { CutoffCounts } from './cutoff-counts.tsx';
import { CutoffGroups, groupingColumns } from './cutoff-groups.tsx';
import { type CutoffColumn, conditionsOf, looks } from './cutoff-plan.ts';
import { DecisionDialog } from './decision-dialog.tsx';
import { cutoff as texts } from './messages.ts';
import { testNamesOf } from './table-view.ts';

// Each preview is written to the audit log, so it waits until the line has come to rest.
const restMs = 500;

/** Reads a typed line. It is undefined unless it lies on the score's axis and has at most one decimal. */
function readLine(typed: string, { score: { axis } }: CutoffColumn): number | undefined {
  const line = toNumber(typed);
  const isValid = line !== undefined && line >= axis.min && line <= axis.max && toOneDecimal(line) === line;
  return isValid ? line : undefined;
}

interface Line {
  typed: string;
  isFaulty: boolean;
  /** The latest valid line, and the one that has come to rest. */
  moving: number;
  resting: number;
  type: (typed: string) => void;
}

function useLine(measure: CutoffColumn, bound: number | undefined): Line {
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const [moving, setMoving] = useState(() => {
    // Shown scores have one decimal, so a finer bound passes the same people as the next tenth.
    const fromTable = bound === undefined ? '' : String(Math.ceil(toOneDecimal(10 * bound)) / 10);
    const given = readLine(address.get('line') ?? fromTable, measure);
    return given ?? toOneDecimal(defaultCutoff(measure.score.axis));
  });
  const [typed, setTyped] = useState(String(moving));
  const [resting, setResting] = useState(moving);

  const rest = useDebouncedCallback((line: number) => {
    setResting(line);
    changeAddress({ line: String(line) }, { replace: true });
  }, restMs);

  function type(text: string): void {
    setTyped(text);
    const line = readLine(text, measure);
    if (line === undefined) return;
    setMoving(line);
    rest(line);
  }

  return { typed, isFaulty: readLine(typed, measure) === undefined, moving, resting, type };
}

const bringIntoView = (heading: HTMLElement | null): void => heading?.scrollIntoView({ block: 'center' });

interface Props {
  customerId: string;
  catalogue: CandidateColumn[];
  pool: Pool;
  measure: CutoffColumn;
  /** The table's own lower bound on the score, where the line starts. */
  bound: number | undefined;
  /** Draws the table of those in the pool who also meet these conditions. */
  people: (conditions: Condition[]) => ReactNode;
  onDecided: (decision: Decision, line: number) => void;
}

/** Shows what a line on one score would do, and lets a person apply it. Give it a new key for another score or pool. */
export function CutoffPanel(props: Props): ReactNode {
  const { customerId, catalogue, pool, measure, bound, people, onDecided } = props;
  const [address] = useSearchParams();
  const changeAddress = useAddressChange();
  const line = useLine(measure, bound);
  const [isConfirming, setConfirming] = useState(false);

  const groupings = groupingColumns(catalogue);
  const by = groupings.find(({ key }) => key === address.get('by'))?.key ?? 'gender';
  const look = looks.find((each) => each === address.get('look'));
  const cutoff = { ...pool, measure: measure.key, line: line.resting };
  const query = useCall(
    decisionCalls.previewCutoff,
    { params: { id: customerId }, body: { ...cutoff, by } },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const isStale = line.moving !== line.resting || query.isFetching || query.isError;
  const { axis, isRaw, kind } = measure.score;
  const badLine = line.isFaulty ? texts.badLine(axis.min, axis.max) : undefined;
  const undecidedCount = query.data && query.data.undecidedAboveCount + query.data.undecidedBelowCount;

  function show(preview: CutoffPreview): ReactNode {
    const { distribution, band, groups } = preview;
    if (distribution.length === 0) {
      return <EmptyState title={texts.nobodyScored}>{texts.nobodyScoredNext}</EmptyState>;
    }
    return (
      <>
        <div className={classes.overview}>
          <div>
            <CutoffChart
              axis={preview.axis}
              distribution={distribution}
              isCount={
                isRaw && (kind === 'total' || distribution.every(({ score }) => Number.isInteger(score)))
              }
              line={line.moving}
              margin={band?.margin}
              onMove={(moved) => line.type(String(toOneDecimal(moved)))}
            />
            <Text size="sm" c="dimmed">
              {band && <span className={classes.bandKey}>{texts.band(band.margin, band.source)}</span>}
              {band ? texts.bandNote : texts.noBand}
            </Text>
          </div>
          <CutoffCounts
            preview={preview}
            line={line.moving}
            isStale={isStale}
            look={look}
            onLook={(chosen) => changeAddress({ look: chosen ?? null }, { replace: true })}
          />
        </div>
        {look && (
          <Stack gap="xs">
            <Title key={look} ref={bringIntoView} order={3}>
              {texts.looks[look]}
            </Title>
            {people(conditionsOf(look, measure.key, line.resting, band?.margin ?? 0))}
          </Stack>
        )}
        <CutoffGroups
          groups={groups}
          choices={groupings}
          by={by}
          hasOtherLines={catalogue.some(({ key, score }) => score && pool.where.some(({ on }) => on === key))}
          isStale={isStale}
          onChoose={(key) => changeAddress({ by: key }, { replace: true })}
        />
      </>
    );
  }

  return (
    <>
      <Group justify="space-between" gap="xs">
        <TextInput
          className={classes.inline}
          label={texts.line}
          inputMode="decimal"
          autoComplete="off"
          styles={{ wrapper: { width: '5rem' } }}
          value={line.typed}
          error={badLine}
          onChange={(event) => line.type(event.currentTarget.value)}
        />
        {query.data && !badLine && (
          <Group gap="xs">
            <ReasonedButton
              reason={undecidedCount === 0 ? texts.nobodyUndecided : undefined}
              onClick={() => setConfirming(true)}
            >
              {texts.proceed}
            </ReasonedButton>
          </Group>
        )}
      </Group>
      <Loaded query={query}>{show}</Loaded>
      {isConfirming && query.data && (
        <DecisionDialog
          customerId={customerId}
          cutoff={cutoff}
          testNames={[...testNamesOf(catalogue).values()]}
          preview={query.data}
          by={by}
          isStale={isStale}
          onOutdated={() => query.refetch()}
          onDecided={(decision) => onDecided(decision, line.resting)}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
