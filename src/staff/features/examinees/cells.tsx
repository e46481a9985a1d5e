import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Examinee, ListedExaminee } from '../../../contract/examinees.ts';
import { levelSpan } from '../../../domain/scoring/assessment-facts.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { NotedCell } from '../../ui/table/cells.tsx';
import { FlagTags, Tag } from '../../ui/tag.tsx';
import { paper } from '../paper/messages.ts';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';

interface NameCellProps {
  examinee: Pick<Examinee, 'name' | 'kana' | 'mismatchedName'>;
  profilePath: string;
}

export function NameCell({ examinee, profilePath }: NameCellProps): ReactNode {
  const { name, kana, mismatchedName } = examinee;
  if (!name) return common.blank;

  return (
    <div className={classes.name}>
      <NotedCell note={kana}>
        <TextLink to={profilePath}>{name}</TextLink>
      </NotedCell>
      {mismatchedName && <Tag tone="warning">{examinees.mismatch(mismatchedName)}</Tag>}
    </div>
  );
}

/** One score of one person in words: `58.2`, `レベル2〜4` or `素点 3.4`. A score that has levels too gives both. */
export function measureText(examinee: ListedExaminee, key: string): { value: string; levels?: string } {
  const { score, raw, level, band } = examinee.measures[key] ?? {};
  const levels = level === undefined ? undefined : texts.level(levelSpan(level, band));
  if (score !== undefined) return { value: score.toFixed(1), levels };
  return { value: raw === undefined ? (levels ?? common.blank) : texts.raw(raw) };
}

interface Props {
  examinee: ListedExaminee;
  code: string;
  profilePath: string;
}

export function PartCell({ examinee, code, profilePath }: Props): ReactNode {
  if (examinee.isErased) return common.blank;
  const part = examinee.parts.find((each) => each.code === code);
  if (part?.status === 'inProgress') return <Tag tone="info">{statusLabels.inProgress}</Tag>;
  if (!part?.endedAt) {
    return (
      <Text span inherit c="dimmed">
        {statusLabels.notStarted}
      </Text>
    );
  }

  return (
    <div className={classes.part}>
      <TextLink to={profilePath}>
        {part.isPaper ? formatDate(tokyoDate(part.endedAt)) : formatDateTime(part.endedAt)}
      </TextLink>
      <div>
        {part.isPaper && <Tag>{paper.tag}</Tag>}
        <FlagTags flags={part.flags} isTimedOut={part.status === 'timedOut'} />
      </div>
    </div>
  );
}
