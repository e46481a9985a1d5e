import type { ComponentType } from 'react';
import { createBrowserRouter, type DataRouter, type RouteObject } from 'react-router';
import { ReloadAwareErrorPage } from './pages/accounts/reload-refusal.tsx';
import { ForbiddenPage, InvalidUrlPage, RouteErrorPage } from './pages/system/dead-ends.tsx';
import { KeepThroughInterruption } from './pages/system/interrupted-page.tsx';
import { screens } from './screens.ts';
import { signOutAnyone } from './ui/api/session.ts';
import { Loading } from './ui/loaded.tsx';
import { paths } from './ui/paths.ts';
import { GoHome, Guard } from './ui/shell/guard.tsx';
import type { Screen } from './ui/shell/screen.ts';
import { Shell } from './ui/shell/shell.tsx';

function lazily(page: Screen['page']): () => Promise<{ Component: ComponentType }> {
  return async () => ({ Component: (await page()).default });
}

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

export function createRouter(): DataRouter {
  return createBrowserRouter([
    {
      HydrateFallback: Loading,
      errorElement: (
        <main>
          <RouteErrorPage />
        </main>
      ),
      children: [
        {
          path: paths.login,
          loader: signOutAnyone,
          lazy: lazily(() => import('./pages/accounts/login-page.tsx')),
        },
        {
          path: paths.forgotPassword,
          lazy: lazily(() => import('./pages/accounts/forgot-password-page.tsx')),
        },
        { path: paths.resetPassword, lazy: lazily(() => import('./pages/accounts/reset-password-page.tsx')) },
        {
          element: (
            <KeepThroughInterruption>
              <Shell screens={screens} />
            </KeepThroughInterruption>
          ),
          // A boundary of its own keeps the top bar when a page fails.
          children: [{ ErrorBoundary: RouteErrorPage, children: routesInShell }],
        },
      ],
    },
  ]);
}
