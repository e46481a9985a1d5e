import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { Tag } from '../../ui/tag.tsx';
import { accounts } from './messages.ts';
import { EnrolmentSteps, PasswordStep } from './second-factor-steps.tsx';

const texts = accounts.secondFactor;

interface Props {
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}

export function SecondFactorPanel({ hasSecondFactor, recoveryCodesLeft }: Props): ReactNode {
  const announce = useAnnounce();
  const [task, setTask] = useState<'begin' | 'disable' | null>(null);
  const close = (): void => setTask(null);
  const offered = hasSecondFactor ? 'disable' : 'begin';

  function onDisabled(): void {
    announce(texts.disabled);
    close();
  }

  return (
    <Panel
      title={
        <>
          {texts.title}
          {hasSecondFactor ? <Tag tone="success">{texts.on}</Tag> : <Tag>{texts.off}</Tag>}
        </>
      }
    >
      <Text>{texts.lead}</Text>
      {hasSecondFactor && <Text>{texts.codesLeft(recoveryCodesLeft)}</Text>}
      <Group>
        <Button variant="default" onClick={() => setTask(offered)}>
          {texts[offered]}
        </Button>
      </Group>
      {task && (
        <Dialog title={texts[task]} onClose={close}>
          {task === 'begin' ? (
            <EnrolmentSteps onClose={close} />
          ) : (
            <PasswordStep
              call={accountCalls.disableSecondFactor}
              submitLabel={texts.disableSubmit}
              onDone={onDisabled}
              onClose={close}
            />
          )}
        </Dialog>
      )}
    </Panel>
  );
}
