import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { shell } from '../messages/shell.ts';
import { Notice } from '../notice.tsx';
import { ErrorPage } from './error-pages.tsx';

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

export function ReloadAwareErrorPage(): ReactNode {
  return useLocation().state === reloadRefused ? <ReloadRefusal /> : <ErrorPage />;
}
