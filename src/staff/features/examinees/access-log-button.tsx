import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { logCalls } from '../../../contract/logs.ts';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { logPaths } from '../logs/paths.ts';
import { examinees } from './messages.ts';

/** Answers "who has seen this examinee?" */
export function AccessLogButton({ examineeId, ...look }: ButtonProps & { examineeId: string }): ReactNode {
  const can = useCan();
  if (!can(logCalls.listAuditEvents.access)) return null;

  return (
    <LinkButton {...look} to={`${logPaths.securityLog}?${new URLSearchParams({ examineeId })}`}>
      {examinees.accessLog}
    </LinkButton>
  );
}
