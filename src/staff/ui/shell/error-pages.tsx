import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { type Icon, IconAlertTriangle, IconLinkOff, IconLock, IconWifiOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLocation, useRouteError } from 'react-router';
import { homePaths } from '../../features/home/paths.ts';
import { CallError } from '../api/send.ts';
import { shell } from '../messages/shell.ts';
import { Notice } from '../notice.tsx';

// The error pages are in the first bundle, because they must show when nothing more can be loaded.

interface Props {
  icon: Icon;
  title: string;
  detail: string;
  canReload?: boolean;
}

function ErrorScreen({ icon: Icon, title, detail, canReload }: Props): ReactNode {
  useDocumentTitle(title);

  return (
    <Stack align="center" maw="40rem" mx="auto" px="md" py="5rem" ta="center">
      <Icon size={56} stroke={1.5} color="var(--accent)" aria-hidden />
      <Title order={1}>{title}</Title>
      <Text style={{ wordBreak: 'auto-phrase', textWrap: 'balance' }}>{detail}</Text>
      <Group justify="center" mt="md">
        {canReload && <Button onClick={() => location.reload()}>{shell.reload}</Button>}
        <Button component="a" href={homePaths.home} variant="default">
          {shell.toHome}
        </Button>
      </Group>
    </Stack>
  );
}

function ErrorPage(): ReactNode {
  return <ErrorScreen icon={IconAlertTriangle} {...shell.error} />;
}

export function ForbiddenPage(): ReactNode {
  return <ErrorScreen icon={IconLock} {...shell.forbidden} />;
}

export function InvalidUrlPage(): ReactNode {
  return <ErrorScreen icon={IconLinkOff} {...shell.invalidUrl} />;
}

// Matches each browser's message for a failed import, and the bundler's for a failed style sheet.
const failedImport = /dynamically imported module|module script|preload CSS/i;

export function RouteErrorPage(): ReactNode {
  const error = useRouteError();
  if (error instanceof CallError) {
    return (
      <ErrorScreen canReload icon={IconWifiOff} title={shell.loadFailure.title} detail={error.message} />
    );
  }
  if (failedImport.test(String(error)))
    return <ErrorScreen canReload icon={IconWifiOff} {...shell.loadFailure} />;
  return <ErrorScreen canReload icon={IconAlertTriangle} {...shell.error} />;
}

/** The history state with which the reload guard leads to the error page. */
export const reloadRefused = 'reloadRefused';

export function ReloadRefusal(): ReactNode {
  return (
    <>
      <Notice tone="error">{shell.reloadRefused}</Notice>
      <ErrorPage />
    </>
  );
}

export function ErrorOrReloadPage(): ReactNode {
  return useLocation().state === reloadRefused ? <ReloadRefusal /> : <ErrorPage />;
}
