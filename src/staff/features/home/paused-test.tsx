import { Text } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { assistanceCalls } from '../../../contract/assistance.ts';
import type { AlertOf } from '../../../contract/home.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { useUser } from '../../ui/api/session.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { assistance } from '../assistance/messages.ts';
import { examineePaths } from '../examinees/paths.ts';
import { invitationPaths } from '../invitations/paths.ts';
import { slipPaths } from '../slips/paths.ts';
import classes from './home.module.css';
import { summaryOf } from './summaries.ts';

const texts = assistance.resume;

/** The row of a test whose sign-in by roster IDs is paused. It opens a dialog with the ways to let examinees in. */
export function PausedTest({ alert }: { alert: AlertOf<'pausedIds'> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { subject, detail } = summaryOf(alert, useUser());
  const { customerId, testId } = alert;

  return (
    <>
      <button type="button" className={classes.row} onClick={() => setOpen(true)}>
        <strong>{subject}</strong> <span>{detail}</span>
        <IconChevronRight size={18} aria-hidden />
      </button>
      {isOpen && (
        <ActionDialog
          call={assistanceCalls.resumeIdSignIn}
          request={{ params: { id: testId } }}
          title={texts.title}
          confirmLabel={texts.submit}
          done={texts.done}
          onClose={() => setOpen(false)}
        >
          <Text>{texts.about(subject)}</Text>
          <Text>{texts.whenKnown}</Text>
          <div>
            <Text>{texts.whenUnknown}</Text>
            <ul className={classes.remedies}>
              <li>
                <TextLink to={invitationPaths.ofTest(customerId, testId)}>{texts.byMail}</TextLink>
              </li>
              <li>
                <TextLink to={slipPaths.ofTest(customerId, testId)}>{texts.bySlip}</TextLink>
              </li>
              <li>
                <TextLink to={examineePaths.list(customerId, testId)}>{texts.oneByOne}</TextLink>
              </li>
            </ul>
          </div>
        </ActionDialog>
      )}
    </>
  );
}
