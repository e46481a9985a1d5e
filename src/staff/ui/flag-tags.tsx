import type { ReactNode } from 'react';
import { statusLabels } from './messages/common.ts';
import { Tag } from './tag.tsx';

interface Props {
  flags: { code: string; label: string }[];
  isTimedOut?: boolean;
}

export function FlagTags({ flags, isTimedOut }: Props): ReactNode {
  return (
    <>
      {isTimedOut && <Tag tone="error">{statusLabels.timedOut}</Tag>}
      {flags.map(({ code, label }) => (
        <Tag key={code} tone="warning">
          {label}
        </Tag>
      ))}
    </>
  );
}
