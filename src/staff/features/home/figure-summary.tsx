import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { homeCalls } from '../../../contract/home.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { SparkBars } from '../../ui/charts/bar-chart.tsx';
import { homeOf } from '../../ui/shell/paths.ts';
import classes from './figures.module.css';
import { figures } from './messages.ts';
import { homePaths } from './paths.ts';
import { barsOf, seriesFor } from './series.ts';

/** The home page's charts in miniature, beside the title of the list where the user lands. */
export function FigureSummary(): ReactNode {
  const user = useUser();
  const enabled = useLocation().pathname === homeOf(user) && user.abilities.includes('figures.read');
  const { data } = useCall(homeCalls.getMonthlyFigures, {}, { enabled });
  if (!enabled || !data) return null;

  return (
    <Link to={homePaths.home} className={classes.summary}>
      {seriesFor(user).map((series) => {
        const bars = barsOf(series, data.months);
        // A month is invoiced after it ends, so the current one would nearly always read zero.
        const [when, bar] =
          series.key === 'invoicedYen' ? [figures.lastMonth, bars.at(-2)] : [figures.thisMonth, bars.at(-1)];
        return (
          <span key={series.key}>
            <span>
              <small>{series.name}</small> {when} <strong>{series.format(bar?.value ?? 0)}</strong>{' '}
            </span>
            <SparkBars bars={bars} />
          </span>
        );
      })}
    </Link>
  );
}
