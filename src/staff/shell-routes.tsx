import type { RouteObject } from 'react-router';
import { KeepThroughInterruption } from './features/accounts/sign-in-again.tsx';
import { screens } from './screens.ts';
import {
  ForbiddenPage,
  InvalidUrlPage,
  ReloadAwareErrorPage,
  RouteErrorPage,
} from './ui/shell/error-pages.tsx';
import { GoHome, Guard } from './ui/shell/guard.tsx';
import { shellPaths } from './ui/shell/paths.ts';
import type { Screen } from './ui/shell/screen.ts';
import { Shell } from './ui/shell/shell.tsx';

function guarded({ path, access, page }: Screen): RouteObject {
  return { element: <Guard access={access} />, children: [{ path, lazy: { Component: page } }] };
}

const routesInShell: RouteObject[] = [
  ...screens.map(guarded),
  {
    element: <Guard access="session.use" />,
    children: [{ path: '/', Component: GoHome }],
  },
  {
    path: shellPaths.about,
    lazy: { Component: async () => (await import('./ui/shell/about-page.tsx')).AboutPage },
  },
  { path: shellPaths.error, Component: ReloadAwareErrorPage },
  { path: shellPaths.forbidden, Component: ForbiddenPage },
  { path: '*', Component: InvalidUrlPage },
];

/** Every address but the sign-in's own, which are served without this file and its menus. */
export const shellRoute: RouteObject = {
  element: (
    <KeepThroughInterruption>
      <Shell screens={screens} />
    </KeepThroughInterruption>
  ),
  // A boundary of its own keeps the top bar when a page fails.
  children: [{ ErrorBoundary: RouteErrorPage, children: routesInShell }],
};
