import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { fullDay, shortDay } from '../../../domain/interviews/days.ts';
import classes from './day-strip.module.css';
import { interviews } from './messages.ts';

interface Day {
  date: string;
  total: number;
  ratedCount: number;
}

interface Props {
  days: Day[];
  today: string;
  /** The day on show. */
  date: string | undefined;
}

/** A row of links to the days that have interviews. Today and the day on show are always among them. */
export function DayStrip({ days, today, date }: Props): ReactNode {
  const strip = useRef<HTMLElement>(null);
  const empty = [...new Set([today, date ?? today])].filter((each) => !days.some((day) => day.date === each));
  const shown = [...days, ...empty.map((each) => ({ date: each, total: 0, ratedCount: 0 }))];

  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>(`[data-date="${date}"]`);
    // `scrollIntoView` would also move the page.
    if (current) strip.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth });
  }, [date]);

  return (
    <nav ref={strip} aria-label={interviews.days} className={classes.strip}>
      {shown
        .sort((a, b) => a.date.localeCompare(b.date))
        .map((day) => (
          <Link
            key={day.date}
            to={`?date=${day.date}`}
            data-date={day.date}
            aria-current={day.date === date && 'date'}
          >
            <strong>
              {day.date === today && `${interviews.todayMark} `}
              {day.date.slice(0, 4) === today.slice(0, 4) ? shortDay(day.date) : fullDay(day.date)}
            </strong>
            <span>
              {day.date > today || day.total === 0 ? interviews.count(day.total) : interviews.progress(day)}
            </span>
          </Link>
        ))}
    </nav>
  );
}
