import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Examinee, ListedExaminee } from '../../../contract/examinees.ts';
import { levelSpan } from '../../../domain/scoring/assessment-facts.ts';
import { measureKeys } from '../../../domain/scoring/measures.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { FlagTags, Tag } from '../../ui/tag.tsx';
import { paper } from '../paper/messages.ts';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';
import type { Measure } from './use-list-view.ts';

interface NameCellProps {
  examinee: Pick<Examinee, 'name' | 'kana' | 'mismatchedName'>;
  profilePath: string;
}

export function NameCell({ examinee, profilePath }: NameCellProps): ReactNode {
  const { name, kana, mismatchedName } = examinee;
  if (!name) return common.blank;

  return (
    <>
      <TextLink to={profilePath}>{name}</TextLink>
      <Text size="xs" c="dimmed">
        {kana}
      </Text>
      {mismatchedName && <Tag tone="warning">{examinees.mismatch(mismatchedName)}</Tag>}
    </>
  );
}

/** One score of one person, in words: `58.2`, `58.2（レベル3〜5）`, `レベル2〜4` or `素点 3.4`. */
export function measureText(examinee: ListedExaminee, key: string): string {
  const { score, raw, level, band } = examinee.measures[key] ?? {};
  const levels = level && texts.level(levelSpan(level, band));
  if (score !== undefined) return score.toFixed(1) + (levels ? `（${levels}）` : '');
  if (raw !== undefined) return texts.raw(raw);
  return levels || common.blank;
}

interface Props {
  examinee: ListedExaminee;
  code: string;
  measures: Measure[];
  profilePath: string;
}

export function PartCell({ examinee, code, measures, profilePath }: Props): ReactNode {
  if (examinee.isErased) return common.blank;
  const part = examinee.parts.find((each) => each.code === code);
  if (part?.status === 'inProgress') return <Tag tone="info">{statusLabels.inProgress}</Tag>;
  if (!part?.endedAt) return <Text c="dimmed">{statusLabels.notStarted}</Text>;

  const levelKeys = [measureKeys.fit(code), measureKeys.stress(code)];
  const levels = measures.filter(({ key }) => levelKeys.includes(key) && examinee.measures[key]);

  return (
    <>
      <div className={classes.endedAt}>
        <TextLink to={profilePath}>
          {part.isPaper ? formatDate(tokyoDate(part.endedAt)) : formatDateTime(part.endedAt)}
        </TextLink>
      </div>
      {levels.map(({ key, label }) => (
        <Text key={key} size="xs">{`${label} ${measureText(examinee, key)}`}</Text>
      ))}
      <Group gap={4} maw="16rem">
        {part.isPaper && <Tag>{paper.tag}</Tag>}
        <FlagTags flags={part.flags} isTimedOut={part.status === 'timedOut'} />
      </Group>
    </>
  );
}
