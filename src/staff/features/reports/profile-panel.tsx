import { Group, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Result } from '../../../contract/examinees.ts';
import { assessmentFacts } from '../../../domain/scoring/assessment-facts.ts';
import type { Profile } from '../../../domain/scoring/profile.ts';
import { barsLegend, hasOneRange, radarLegend } from '../../../domain/scoring/profile-wording.ts';
import type { Figure } from '../../../domain/summary/figures.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Facts } from '../../ui/facts.tsx';
import { common } from '../../ui/messages/common.ts';
import { Panel } from '../../ui/panel.tsx';
import { FlagTags, SampleTag, Tag } from '../../ui/tag.tsx';
import { paper } from '../paper/messages.ts';
import { reports } from './messages.ts';
import classes from './profile.module.css';
import { minRadarScales, Radar } from './radar.tsx';
import { ScoreBars } from './score-bars.tsx';

function TopScales({ top }: Pick<Profile, 'top'>): ReactNode {
  if (top.length === 0) return <Text>{reports.noTop}</Text>;

  return (
    <List type="ordered" spacing={4} listStyleType="decimal">
      {top.map(({ id, name, score, tendency }) => (
        <List.Item key={id}>
          <strong>{`${name} ${score.toFixed(1)}`}</strong> {tendency}
        </List.Item>
      ))}
    </List>
  );
}

function Flags({ flags, isTimedOut }: Pick<Profile, 'flags'> & Pick<Result, 'isTimedOut'>): ReactNode {
  if (flags.length === 0 && !isTimedOut) return reports.noFlags;

  return (
    <Group gap={4}>
      <FlagTags flags={flags} isTimedOut={isTimedOut} />
    </Group>
  );
}

interface Props {
  result: Result;
  /** The part's total, if it is keyed. */
  total?: Figure;
}

/** One part's result in full. */
export function ProfilePanel({ result: { profile, endedAt, isPaper, isTimedOut }, total }: Props): ReactNode {
  const consistency = profile.consistency?.toFixed(2) ?? reports.noConsistency;
  const hasRadar = profile.scales.length >= minRadarScales && hasOneRange(profile);
  const radarKind = profile.showsPriorities ? 'priorities' : 'others';
  const title = (
    <>
      {common.instrument({ code: profile.code, name: profile.instrumentName })}
      {profile.isSample && <SampleTag />}
      {profile.notForSelection && <Tag tone="warning">{reports.notForSelection}</Tag>}
    </>
  );

  return (
    <Panel title={title}>
      <div className={classes.profile}>
        <Facts
          facts={[
            ...(total ? [{ label: reports.total, value: total.text }] : []),
            { label: reports.endedAt, value: isPaper ? paper.satOn(endedAt) : formatDateTime(endedAt) },
            ...(profile.showsPriorities ? [{ label: reports.consistency, value: consistency }] : []),
            { label: reports.flags, value: <Flags flags={profile.flags} isTimedOut={isTimedOut} /> },
            { label: reports.norm, value: profile.normLabel },
            ...assessmentFacts(profile),
          ]}
        />
        <div className={classes.charts} data-radar={hasRadar ? radarKind : undefined}>
          <div>
            <ScoreBars profile={profile} />
            <p className={classes.legend}>{barsLegend(profile)}</p>
          </div>
          {hasRadar && (
            <div>
              <Radar scales={profile.scales} axis={profile.axis} />
              <p className={classes.legend}>{radarLegend(profile)}</p>
            </div>
          )}
        </div>
        <div className={classes.folds}>
          {profile.showsPriorities && (
            <details>
              <summary>{reports.top}</summary>
              <TopScales top={profile.top} />
            </details>
          )}
          <details>
            <summary>{reports.limits}</summary>
            <List spacing={4} listStyleType="disc">
              {profile.cautions.map((caution) => (
                <List.Item key={caution}>{caution}</List.Item>
              ))}
            </List>
          </details>
        </div>
      </div>
    </Panel>
  );
}
