import { Button, Group, Stack, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { common } from './messages/common.ts';
import classes from './ui.module.css';

/** A long value that is meant to be pasted elsewhere. */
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
