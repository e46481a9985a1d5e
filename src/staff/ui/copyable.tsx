import { Button, Group, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DialogOutcome } from './dialog.tsx';
import { ShownOnceGuard } from './form/leave-guard.tsx';
import { common } from './messages/common.ts';
import { Notice } from './notice.tsx';
import classes from './ui.module.css';

/** Shows a long value with a button that copies it. */
export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const clipboard = useClipboard({ timeout: 4000 });

  return (
    <Stack gap="xs">
      <Text fw={600}>{label}</Text>
      <code className={classes.copyable}>{value}</code>
      <Group gap="sm">
        <Button
          variant="default"
          leftSection={<IconCopy size={18} aria-hidden />}
          onClick={() => clipboard.copy(value)}
        >
          {common.copy}
        </Button>
        <Text role="status" size="sm">
          {clipboard.error ? common.copyFailed : clipboard.copied && common.copied}
        </Text>
      </Group>
    </Stack>
  );
}

interface Props {
  warning: string;
  label: string;
  secret: string;
  onClose: () => void;
}

/** A dialog's result that shows a new secret, which the server will not show again. */
export function SecretOutcome({ warning, label, secret, onClose }: Props): ReactNode {
  return (
    <DialogOutcome onClose={onClose}>
      <Notice tone="warning">{warning}</Notice>
      <Copyable label={label} value={secret} />
      <ShownOnceGuard />
    </DialogOutcome>
  );
}
