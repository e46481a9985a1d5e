import type { ReactNode } from 'react';
import { type ExamineeInterviews, type Rating, ratingCalls } from '../../../contract/interview-ratings.ts';
import type { RatingScale } from '../../../contract/rating-scales.ts';
import { sum } from '../../../domain/arrays.ts';
import { fullDay } from '../../../domain/interviews/days.ts';
import { overallScale, ratingLevels, type ScaleWording } from '../../../domain/interviews/scales.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { interviewerOf, interviews } from './messages.ts';
import { interviewPaths } from './paths.ts';
import classes from './ratings.module.css';

const texts = interviews.ratings;

interface LevelProps {
  scale: ScaleWording;
  level: number | undefined;
  /** The level before any colleague's rating was seen. */
  before: number | undefined;
}

function Level({ scale, level, before }: LevelProps): ReactNode {
  if (level === undefined && before === undefined) return null;
  return (
    <li>
      <span className={classes.scaleName}>{scale.name}</span>
      <span className={classes.dots} aria-hidden>
        {ratingLevels.map((each) => (
          <span key={each} data-filled={each <= (level ?? 0) || undefined} />
        ))}
      </span>
      <strong>{level ?? interviews.unrated}</strong>
      <span className={classes.behaviour}>
        {level && scale.levels[level - 1]}{' '}
        {before !== level && <Tag tone="warning">{texts.before(before)}</Tag>}
      </span>
    </li>
  );
}

function RatingDetail({ rating, scales }: { rating: Rating; scales: RatingScale[] }): ReactNode {
  const independent = rating.independent ?? rating;
  return (
    <>
      <ul className={classes.levels}>
        <Level scale={overallScale} level={rating.overall} before={independent.overall} />
        {scales.map((scale) => (
          <Level
            key={scale.key}
            scale={scale}
            level={rating.ratings[scale.key]}
            before={independent.ratings[scale.key]}
          />
        ))}
      </ul>
      {rating.note && <p className={classes.note}>{rating.note}</p>}
    </>
  );
}

function Ratings({ items, scales, awaitsOwnRating }: ExamineeInterviews): ReactNode {
  const overalls = items.flatMap(({ rating }) => rating?.overall ?? []);
  const hasMean = overalls.length > 1 && !awaitsOwnRating;

  return (
    <Panel title={texts.title}>
      {awaitsOwnRating && <Notice tone="info">{texts.awaitsOwn}</Notice>}
      {hasMean && <strong>{texts.mean(sum(overalls) / overalls.length, overalls.length)}</strong>}
      <ul className={classes.ratings}>
        {items.map(({ id, date, interviewerName, isOwn, isOpen, isRated, rating }) => (
          <li key={id}>
            <div className={classes.head}>
              <strong>{interviewerOf(interviewerName)}</strong>
              {isOwn && <Tag tone="info">{texts.own}</Tag>}
              <time dateTime={date}>{fullDay(date)}</time>
              {!rating && (
                <Tag tone={isRated ? 'success' : 'neutral'}>
                  {isRated ? interviews.rated : interviews.unrated}
                </Tag>
              )}
              {isOpen && (
                <LinkButton size="sm" ml="auto" to={`${interviewPaths.sheet(id)}?tab=rating`}>
                  {isRated ? texts.revise : texts.rate}
                </LinkButton>
              )}
            </div>
            {rating && <RatingDetail rating={rating} scales={scales} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

interface Props {
  examineeId: string;
  /** The interview whose form is on the page. It gets no link, and the panel waits for another rating. */
  besideId?: string;
}

/** A person's interviews and ratings. It draws nothing while they have none. */
export function RatingsPanel({ examineeId, besideId }: Props): ReactNode {
  const query = useCall(ratingCalls.listExamineeInterviews, { params: { id: examineeId } });
  if (query.isPending) return null;

  return (
    <Loaded query={query}>
      {(found) => {
        const others = found.items.filter(({ id }) => id !== besideId);
        const isShown = besideId ? others.some(({ rating }) => rating) : others.length > 0;
        const items = found.items.map((item) => ({ ...item, isOpen: item.isOpen && item.id !== besideId }));
        return isShown && <Ratings {...found} items={items} />;
      }}
    </Loaded>
  );
}
