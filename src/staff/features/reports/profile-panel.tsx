import { Group, List, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Result } from '../../../contract/examinees.ts';
import { assessmentFacts } from '../../../domain/scoring/assessment-facts.ts';
import type { Profile } from '../../../domain/scoring/profile.ts';
import { barsLegend, hasOneRange, radarLegend } from '../../../domain/scoring/profile-wording.ts';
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

function Section({
  title,
  legend,
  children,
}: {
  title: string;
  legend?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes.section}>
      <Group gap="0 1rem" align="baseline" mb="sm">
        <Title order={3}>{title}</Title>
        <Text size="sm" c="dimmed">
          {legend}
        </Text>
      </Group>
      {children}
    </div>
  );
}

function TopScales({ top }: Pick<Profile, 'top'>): ReactNode {
  if (top.length === 0) return <Text>{reports.noTop}</Text>;

  return (
    <ol className={classes.top}>
      {top.map(({ id, name, score, tendency }) => (
        <li key={id}>
          <strong>{name}</strong>
          <strong>{score.toFixed(1)}</strong>
          <p>{tendency}</p>
        </li>
      ))}
    </ol>
  );
}

function Interpretations({ scales, standingLabels }: Pick<Profile, 'scales' | 'standingLabels'>): ReactNode {
  return (
    <Stack gap="sm">
      {scales.map(({ id, name, standing, interpretation }) => (
        <div key={id}>
          <Text fw={700}>{reports.standing(name, standingLabels[standing])}</Text>
          <Text>{interpretation}</Text>
        </div>
      ))}
    </Stack>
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

export function ProfilePanel({
  result: { profile, endedAt, isPaper, isTimedOut },
}: {
  result: Result;
}): ReactNode {
  const assessment = assessmentFacts(profile);
  const consistency = profile.consistency?.toFixed(2) ?? reports.noConsistency;
  const interpreted = profile.scales.filter(({ interpretation }) => interpretation);
  const title = (
    <>
      {common.instrument({ code: profile.code, name: profile.instrumentName })}
      {profile.isSample && <SampleTag />}
      {profile.notForSelection && <Tag tone="warning">{reports.notForSelection}</Tag>}
    </>
  );

  return (
    <Panel title={title}>
      <Facts
        facts={[
          { label: reports.endedAt, value: isPaper ? paper.satOn(endedAt) : formatDateTime(endedAt) },
          ...(profile.showsPriorities ? [{ label: reports.consistency, value: consistency }] : []),
          { label: reports.flags, value: <Flags flags={profile.flags} isTimedOut={isTimedOut} /> },
          { label: reports.norm, value: profile.normLabel },
        ]}
      />
      {assessment.length > 0 && <Facts facts={assessment} />}
      <div className={classes.overview}>
        {profile.scales.length >= minRadarScales && hasOneRange(profile) && (
          <Section title={reports.balance} legend={radarLegend(profile)}>
            <Radar scales={profile.scales} axis={profile.axis} />
          </Section>
        )}
        {profile.showsPriorities && (
          <Section title={reports.top}>
            <TopScales top={profile.top} />
          </Section>
        )}
        {!profile.showsPriorities && interpreted.length > 0 && (
          <Section title={reports.interpretations}>
            <Interpretations scales={interpreted} standingLabels={profile.standingLabels} />
          </Section>
        )}
      </div>
      <Section title={reports.scores} legend={barsLegend(profile)}>
        <ScoreBars profile={profile} />
      </Section>
      <Section title={reports.cautions}>
        <Text>{profile.caution}</Text>
        <details className={classes.limits}>
          <summary>{reports.limits}</summary>
          <List spacing={4} listStyleType="disc">
            {profile.cautions.map((caution) => (
              <List.Item key={caution}>{caution}</List.Item>
            ))}
          </List>
        </details>
      </Section>
    </Panel>
  );
}
