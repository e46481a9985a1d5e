import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CutoffPreview } from '../../../contract/decisions.ts';
import { sum } from '../../../domain/arrays.ts';
import { countNearLine } from '../../../domain/screening/cutoff.ts';
import { isAtOrAbove } from '../../../domain/statistics/pass-rates.ts';
import { common, percent } from '../../ui/messages/common.ts';
import classes from './cutoff.module.css';
import { type Look, looks } from './cutoff-plan.ts';
import { cutoff as texts } from './messages.ts';

interface Props {
  preview: CutoffPreview;
  line: number;
  /** Whether the preview is of an earlier line. All but the flagged are counted here, so they follow at once. */
  isStale: boolean;
  look: Look | undefined;
  onLook: (look: Look | undefined) => void;
}

/** How many a line passes, and the people who deserve a look before it is applied. */
export function CutoffCounts({ preview, line, isStale, look, onLook }: Props): ReactNode {
  const { distribution, band, flaggedAboveCount, unscoredCount } = preview;
  const total = sum(distribution.map(({ count }) => count));
  const above = sum(distribution.filter(({ score }) => isAtOrAbove(score, line)).map(({ count }) => count));
  const near = band ? countNearLine(distribution, line, band.margin) : undefined;
  const counts: Record<Look, number | undefined> = {
    nearAbove: near?.aboveCount,
    nearBelow: near?.belowCount,
    flagged: flaggedAboveCount,
    unscored: unscoredCount,
  };

  const side = (label: string, count: number): ReactNode => (
    <div>
      <dt>{label}</dt>
      <dd>
        {common.people(count)}
        <small>{percent(count / total)}</small>
      </dd>
    </div>
  );

  function lookButton(each: Look): ReactNode {
    const count = counts[each];
    if (count === undefined) return null;
    return (
      <button
        key={each}
        type="button"
        className={classes.look}
        aria-expanded={each === look}
        onClick={() => onLook(each === look ? undefined : each)}
      >
        {texts.looks[each]}
        <b className={classes.settling} aria-busy={each === 'flagged' && isStale}>
          {common.people(count)}
        </b>
        <IconChevronRight size={16} aria-hidden />
      </button>
    );
  }

  return (
    <div>
      <dl className={classes.sides}>
        {side(texts.above, above)}
        {side(texts.below, total - above)}
      </dl>
      {looks.map(lookButton)}
    </div>
  );
}
