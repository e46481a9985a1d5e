import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { examineeList } from './messages.ts';
import { examineePaths } from './paths.ts';

interface Props extends ButtonProps {
  test: { id: string; customerId: string };
  examineeId: string;
}

export function EditButton({ test, examineeId, ...look }: Props): ReactNode {
  const can = useCan();
  if (!can('examinees.edit')) return null;

  return (
    <LinkButton {...look} to={examineePaths.edit(test.customerId, test.id, examineeId)}>
      {examineeList.edit}
    </LinkButton>
  );
}
