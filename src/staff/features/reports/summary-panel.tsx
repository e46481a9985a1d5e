import { Title } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Figure } from '../../../domain/summary/figures.ts';
import type { JobFits } from '../../../domain/summary/job-fits.ts';
import { type Summary, withoutRepeatedFits } from '../../../domain/summary/summary.ts';
import { summaryWording as wording } from '../../../domain/summary/wording.ts';
import { Panel } from '../../ui/panel.tsx';
import { SampleTag } from '../../ui/tag.tsx';
import { reports } from './messages.ts';
import { ScoreBar } from './score-bars.tsx';
import classes from './summary.module.css';

function Topic({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <div className={classes.topic}>
        <Title order={2}>{title}</Title>
        {aside && <span className={classes.note}>{aside}</span>}
      </div>
      {children}
    </div>
  );
}

function Portrait({ portrait: [opening, ...rest], isSample }: Summary): ReactNode {
  const source = (
    <>
      {wording.portraitSource} {isSample && <SampleTag />}
    </>
  );
  return (
    <Topic title={wording.portrait} aside={source}>
      <p className={classes.portrait}>
        <strong>{opening}</strong>
        {rest.join('')}
      </p>
    </Topic>
  );
}

function Figures({ label, figures }: { label: string; figures: Figure[] }): ReactNode {
  return (
    <ul aria-label={label} className={classes.figures}>
      {figures.map(({ key, label, text, note, axis, value, band }) => (
        <li key={key}>
          <span className={classes.label}>{label}</span>
          <strong>{text}</strong>
          <span className={classes.note}>{note}</span>
          <ScoreBar axis={axis} score={value} low={band?.low ?? null} high={band?.high ?? null} />
        </li>
      ))}
    </ul>
  );
}

function Jobs({ best, others, note, caution }: JobFits): ReactNode {
  return (
    <Topic title={wording.jobs}>
      <Figures label={wording.jobs} figures={best} />
      {note && <p className={classes.comparison}>{note}</p>}
      <details className={classes.more}>
        <summary>{others.length > 0 ? reports.otherJobs(others.length) : reports.aboutJobs}</summary>
        {others.length > 0 && <Figures label={reports.otherJobs(others.length)} figures={others} />}
        <p className={classes.note}>{caution}</p>
      </details>
    </Topic>
  );
}

function Checks({ checks }: Pick<Summary, 'checks'>): ReactNode {
  if (checks.length === 0) {
    return (
      <p className={classes.clear}>
        <IconCircleCheck size={18} aria-hidden />
        {wording.noChecks}
      </p>
    );
  }
  return (
    <Topic title={wording.checks} aside={wording.checksAside}>
      <ul aria-label={wording.checks} className={classes.checks}>
        {checks.map(({ title, text }) => (
          <li key={title}>
            <IconAlertTriangle size={18} aria-hidden />
            <div>
              <strong>{title}</strong> {text}
            </div>
          </li>
        ))}
      </ul>
    </Topic>
  );
}

function InterviewPoints({ interviewPoints }: Pick<Summary, 'interviewPoints'>): ReactNode {
  return (
    <Topic title={wording.interviewPoints}>
      <ul aria-label={wording.interviewPoints} className={classes.points}>
        {interviewPoints.map(({ topic, question }) => (
          <li key={topic + question}>
            <strong>{topic}</strong> {question}
          </li>
        ))}
      </ul>
    </Topic>
  );
}

interface Props {
  summary: Summary;
  /** What stands in the place of the jobs while there are none. */
  noJobs?: ReactNode;
}

/** A person at a glance. It draws nothing until there is a result or something to check. */
export function SummaryPanel({ summary, noJobs }: Props): ReactNode {
  const { portrait, totals, jobs, checks, interviewPoints, caution } = withoutRepeatedFits(summary);
  if (portrait.length + checks.length === 0) {
    return caution && <p className={classes.note}>{caution}</p>;
  }
  const hasFigures = totals.length + jobs.best.length > 0 || Boolean(noJobs);

  return (
    <Panel>
      <div className={classes.frame}>
        <div className={classes.summary} data-has-figures={hasFigures || undefined}>
          <div className={classes.column}>
            {portrait.length > 0 && <Portrait {...summary} />}
            <Checks checks={checks} />
          </div>
          {hasFigures && (
            <div className={`${classes.column} ${classes.side}`}>
              {totals.length > 0 && (
                <Topic title={wording.totals}>
                  <Figures label={wording.totals} figures={totals} />
                </Topic>
              )}
              {jobs.best.length > 0 ? (
                <Jobs {...jobs} />
              ) : (
                noJobs && <Topic title={wording.jobs}>{noJobs}</Topic>
              )}
            </div>
          )}
          {interviewPoints.length > 0 && <InterviewPoints interviewPoints={interviewPoints} />}
        </div>
        {caution && <p className={classes.caution}>{caution}</p>}
      </div>
    </Panel>
  );
}
