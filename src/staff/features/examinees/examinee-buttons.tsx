import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { logCalls } from '../../../contract/logs.ts';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { logPaths } from '../logs/paths.ts';
import { VerdictDialog } from './bulk-change-dialogs.tsx';
import { examinees, examineeList as texts } from './messages.ts';

/** Links to the audit log of one examinee, which shows who has seen their data. */
export function AccessLogButton({ examineeId, ...look }: ButtonProps & { examineeId: string }): ReactNode {
  const can = useCan();
  if (!can(logCalls.listAuditEvents.access)) return null;

  return (
    <LinkButton {...look} to={`${logPaths.securityLog}?${new URLSearchParams({ examineeId })}`}>
      {examinees.accessLog}
    </LinkButton>
  );
}

interface Props {
  testId: string;
  examinee: { id: string; asOf: string };
}

/** Sets one person's verdict from their own page, with the same confirmation as in the list. */
export function VerdictButton({ testId, examinee }: Props): ReactNode {
  const can = useCan();
  const announce = useAnnounce();
  const [chosen, setChosen] = useState<Props['examinee']>();
  if (!can('examinees.edit')) return null;

  const close = (): void => setChosen(undefined);
  function finish({ total }: { total: number }): void {
    close();
    announce(texts.changed(total));
  }

  return (
    <>
      <Button onClick={() => setChosen(examinee)}>{texts.changeVerdict}</Button>
      {chosen && (
        <VerdictDialog
          tests={[{ testId, examineeIds: [chosen.id] }]}
          asOf={chosen.asOf}
          onChanged={finish}
          onClose={close}
        />
      )}
    </>
  );
}
