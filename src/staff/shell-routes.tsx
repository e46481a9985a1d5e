import type { RouteObject } from 'react-router';
import { ReloadAwareErrorPage } from './pages/accounts/reload-refusal.tsx';
import { ForbiddenPage, InvalidUrlPage, RouteErrorPage } from './pages/system/dead-ends.tsx';
import { KeepThroughInterruption } from './pages/system/interrupted-page.tsx';
import { screens } from './screens.ts';
import { paths } from './ui/paths.ts';
import { GoHome, Guard } from './ui/shell/guard.tsx';
import { lazily, type Screen } from './ui/shell/screen.ts';
import { Shell } from './ui/shell/shell.tsx';

function guarded({ path, access, page }: Screen): RouteObject {
  return { element: <Guard access={access} />, children: [{ path, lazy: lazily(page) }] };
}

const routesInShell: RouteObject[] = [
  ...screens.map(guarded),
  {
    element: <Guard access="session.use" />,
    children: [{ path: '/', Component: GoHome }],
  },
  { path: paths.about, lazy: lazily(() => import('./pages/system/about-page.tsx')) },
  { path: paths.error, Component: ReloadAwareErrorPage },
  { path: paths.forbidden, Component: ForbiddenPage },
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
