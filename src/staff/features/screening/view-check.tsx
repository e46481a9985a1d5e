import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CandidateColumn } from '../../../contract/screening.ts';
import type { Condition } from '../../../domain/screening/conditions.ts';
import { readCondition } from '../../../domain/screening/read-condition.ts';
import { Notice } from '../../ui/notice.tsx';
import { filters, unlikeScores as texts } from './messages.ts';
import classes from './results.module.css';
import { isUnlike, testNamesOf } from './table-view.ts';
import type { ViewControl } from './use-table-view.ts';

interface UnlikeProps {
  /** The columns in use whose tests differ in version, norm or weights. */
  columns: CandidateColumn[];
  isBlocking: boolean;
  testNames: Map<string, string>;
  control: ViewControl;
}

/** Says which tests are on which basis, and lets the user narrow the table to one basis or pool them knowingly. */
function UnlikeScores({ columns, isBlocking, testNames, control: { view, change } }: UnlikeProps): ReactNode {
  const isPooled = view.poolsUnlikeScores;
  // An instrument's scales share their bases, which are listed once.
  const bases = new Map(
    columns.flatMap(({ score }) => score?.bases ?? []).map((each) => [JSON.stringify(each), each]),
  );
  const unpooledText = isBlocking ? texts.blocked : texts.shown;

  return (
    <Notice
      tone={isPooled ? 'info' : 'warning'}
      title={texts.title(columns.map(({ label }) => label))}
      action={
        <Stack gap="xs">
          <Button variant="default" onClick={() => change({ poolsUnlikeScores: !isPooled })}>
            {isPooled ? texts.unpool : texts.pool}
          </Button>
          {isBlocking && columns.some(({ key }) => key === view.sort) && (
            <Button variant="default" onClick={() => change({ sort: undefined, order: undefined })}>
              {texts.unsort}
            </Button>
          )}
        </Stack>
      }
    >
      <details open={isBlocking} className={classes.bases}>
        <summary>
          {isPooled ? texts.pooled : unpooledText}
          <span>{texts.details}</span>
        </summary>
        <ul>
          {[...bases].map(([key, { label, testIds }]) => (
            <li key={key}>
              <Stack gap={0}>
                <Text size="sm" fw={600}>
                  {label}
                </Text>
                <Text size="sm">{testIds.map((id) => testNames.get(id)).join('、')}</Text>
              </Stack>
              <Button variant="default" onClick={() => change({ testIds, poolsUnlikeScores: false })}>
                {texts.narrow}
              </Button>
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}

/** Why a condition cannot be applied to these tests, if it cannot. */
function faultOf(condition: Condition, catalogue: CandidateColumn[]): string | undefined {
  const column = catalogue.find(({ key }) => key === condition.on);
  if (!column) return filters.unknownColumn;
  const reading = readCondition(column, condition);
  return reading.ok ? undefined : reading.message;
}

interface ViewCheck {
  /** Whether nobody may be shown until the user has answered the notice. */
  isBlocked: boolean;
  notice: ReactNode;
}

/**
 * Checks a view against the tests' columns. A condition that cannot be applied is never dropped silently, and scores
 * on different bases are never compared silently. `compared` names the columns that people are ranked or cut by.
 */
export function checkView(
  control: ViewControl,
  catalogue: CandidateColumn[],
  keys: { compared: string[]; shown: string[] },
): ViewCheck {
  const { view, isDamaged, change } = control;
  const faults = view.where.map((condition) => faultOf(condition, catalogue));
  const usable = view.where.filter((_, index) => faults[index] === undefined);
  if (isDamaged || usable.length < view.where.length) {
    const drop = (
      <Button variant="default" onClick={() => change({ where: usable })}>
        {filters.dropUnusable}
      </Button>
    );
    const notice = (
      <Notice tone="warning" title={filters.unusable} action={drop}>
        {isDamaged ? filters.unreadable : [...new Set(faults), filters.dropToShow].join('')}
      </Notice>
    );
    return { isBlocked: true, notice };
  }

  const unlikeAmong = (named: string[]): CandidateColumn[] =>
    catalogue.filter((column) => isUnlike(column) && named.includes(column.key));
  const compared = [...keys.compared, ...view.where.map(({ on }) => on)];
  const isBlocked = !view.poolsUnlikeScores && unlikeAmong(compared).length > 0;
  const columns = unlikeAmong(isBlocked ? compared : [...compared, ...keys.shown]);
  const notice = columns.length > 0 && (
    <UnlikeScores
      columns={columns}
      isBlocking={isBlocked}
      testNames={testNamesOf(catalogue)}
      control={control}
    />
  );
  return { isBlocked, notice };
}
