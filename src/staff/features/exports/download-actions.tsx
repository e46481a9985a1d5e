import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { exportTexts } from './messages.ts';

interface Props {
  href: string;
  label?: string;
  onClose: () => void;
}

export function DownloadActions({ href, label = exportTexts.download, onClose }: Props): ReactNode {
  return (
    <Group justify="flex-end">
      <Button variant="default" onClick={onClose}>
        {common.close}
      </Button>
      <DownloadButton variant="filled" href={href}>
        {label}
      </DownloadButton>
    </Group>
  );
}
