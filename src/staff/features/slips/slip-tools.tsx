import { Button, Group, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCopy, IconPrinter } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { slips as texts } from './messages.ts';
import { type Slips, slipsPerSheet } from './printout.ts';

export function SharedLink({ slips: { url, isLoopback, requiresLink } }: { slips: Slips }): ReactNode {
  const clipboard = useClipboard({ timeout: 4000 });

  return (
    <>
      {isLoopback && (
        <Notice tone="warning" title={texts.loopbackTitle}>
          {texts.loopback}
        </Notice>
      )}
      {!requiresLink && (
        <Panel>
          <Group gap="0.5rem 1rem" align="flex-end">
            <Facts facts={[{ label: texts.url, value: url }]} />
            <Button
              variant="default"
              leftSection={<IconCopy size={18} aria-hidden />}
              onClick={() => clipboard.copy(url)}
            >
              {texts.copy}
            </Button>
          </Group>
        </Panel>
      )}
      {clipboard.copied && <Notice tone="success">{texts.copied}</Notice>}
      {clipboard.error && <Notice tone="error">{texts.copyFailed}</Notice>}
    </>
  );
}

interface PrintProps {
  /** Undefined while the slips are being prepared. */
  count: number | undefined;
  isLoopback: boolean;
  onPrint: () => void;
  /** Shown after the button. */
  children: ReactNode;
}

export function PrintButton({ count, isLoopback, onPrint, children }: PrintProps): ReactNode {
  const [isWarning, setWarning] = useState(false);
  const disabledReason = count === 0 ? texts.nobody : texts.preparing;

  function printAnyway(): void {
    setWarning(false);
    onPrint();
  }

  return (
    <Group justify="space-between">
      <Group gap="xs">
        <ReasonedButton
          reason={count ? undefined : disabledReason}
          leftSection={<IconPrinter size={18} aria-hidden />}
          onClick={() => (isLoopback ? setWarning(true) : onPrint())}
        >
          {texts.print}
        </ReasonedButton>
        {count ? (
          <Text size="sm" c="dimmed">
            {texts.size(count, Math.ceil(count / slipsPerSheet))}
          </Text>
        ) : null}
      </Group>
      {children}
      {isWarning && (
        <ConfirmDialog
          title={texts.loopbackTitle}
          confirmLabel={texts.printAnyway}
          onConfirm={printAnyway}
          onClose={() => setWarning(false)}
        >
          <Text>{texts.loopback}</Text>
        </ConfirmDialog>
      )}
    </Group>
  );
}
