import { Button } from '@mantine/core';
import { IconQrcode } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Test } from '../../../contract/tests.ts';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { slipPaths } from '../slips/paths.ts';
import { tests } from './messages.ts';
import { testPaths } from './paths.ts';
import { CloseOutDialog, VisibilityDialog } from './state-dialogs.tsx';
import classes from './tests.module.css';

interface Props {
  customerId: string;
  test: Test;
  /** Other features' buttons. */
  children?: ReactNode;
}

export function TestActions({ customerId, test, children }: Props): ReactNode {
  const can = useCan();
  const [dialog, setDialog] = useState<'visibility' | 'closeOut'>();
  const close = (): void => setDialog(undefined);

  return (
    <div className={classes.buttons}>
      <div>
        {can('examinees.invite') && (
          <LinkButton
            size="sm"
            to={slipPaths.ofTest(customerId, test.id)}
            leftSection={<IconQrcode size={18} aria-hidden />}
          >
            {tests.slips}
          </LinkButton>
        )}
        {children}
        {can('tests.manage') && (
          <LinkButton size="sm" to={testPaths.edit(customerId, test.id)}>
            {tests.edit.action}
          </LinkButton>
        )}
        {can('tests.create') && (
          <LinkButton size="sm" to={testPaths.copy(customerId, test.id)}>
            {tests.copy.action}
          </LinkButton>
        )}
      </div>
      <div>
        {can('tests.manage') && (
          <>
            <Button size="sm" variant="transparent" onClick={() => setDialog('visibility')}>
              {(test.isVisible ? tests.hide : tests.show).action}
            </Button>
            <Button size="sm" variant="transparent" onClick={() => setDialog('closeOut')}>
              {(test.isClosedOut ? tests.reopen : tests.closeOut).action}
            </Button>
          </>
        )}
        {can('tests.delete') && (
          <LinkButton size="sm" variant="transparent" to={testPaths.delete(customerId, test.id)}>
            {tests.deletion.action}
          </LinkButton>
        )}
      </div>
      {dialog === 'visibility' && <VisibilityDialog test={test} onClose={close} />}
      {dialog === 'closeOut' && <CloseOutDialog test={test} onClose={close} />}
    </div>
  );
}
