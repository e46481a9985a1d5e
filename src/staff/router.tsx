import { createBrowserRouter, type DataRouter, type RouteObject } from 'react-router';
import { RouteErrorPage } from './pages/system/dead-ends.tsx';
import { signOutAnyone } from './ui/api/session.ts';
import { Loading } from './ui/loaded.tsx';
import { paths } from './ui/paths.ts';
import { lazily } from './ui/shell/screen.ts';

const root: RouteObject = {
  id: 'root',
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
  ],
};

export function createRouter(): DataRouter {
  return createBrowserRouter([root], {
    async patchRoutesOnNavigation({ matches, patch }) {
      // This runs for every address with a parameter, and even a loaded import would hold the address back a moment.
      if (matches.some(({ route }) => route.id === 'shell')) return;
      patch('root', [{ ...(await import('./shell-routes.tsx')).shellRoute, id: 'shell' }]);
    },
  });
}
