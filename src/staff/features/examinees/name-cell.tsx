import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Examinee } from '../../../contract/examinees.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { Tag } from '../../ui/tag.tsx';
import { examinees } from './messages.ts';

interface Props {
  examinee: Pick<Examinee, 'name' | 'kana' | 'mismatchedName'>;
  profilePath: string;
}

export function NameCell({ examinee, profilePath }: Props): ReactNode {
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
