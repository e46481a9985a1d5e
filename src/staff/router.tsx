import { createBrowserRouter, type DataRouter, type RouteObject } from 'react-router';
import { accountPaths } from './features/accounts/paths.ts';
import { signOutAnyone } from './ui/api/session.ts';
import { Loading } from './ui/loaded.tsx';
import { RouteErrorPage } from './ui/shell/error-pages.tsx';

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
      path: accountPaths.login,
      loader: signOutAnyone,
      lazy: { Component: async () => (await import('./features/accounts/pages/login-page.tsx')).LoginPage },
    },
    {
      path: accountPaths.forgotPassword,
      lazy: {
        Component: async () =>
          (await import('./features/accounts/pages/password-reset-pages.tsx')).ForgotPasswordPage,
      },
    },
    {
      path: accountPaths.resetPassword,
      lazy: {
        Component: async () =>
          (await import('./features/accounts/pages/password-reset-pages.tsx')).ResetPasswordPage,
      },
    },
  ],
};

export function createRouter(): DataRouter {
  return createBrowserRouter([root], {
    async patchRoutesOnNavigation({ matches, patch }) {
      // The router calls this for every address with a parameter, so it returns early once the shell is in: even a
      // cached import would delay the navigation.
      if (matches.some(({ route }) => route.id === 'shell')) return;
      patch('root', [{ ...(await import('./shell-routes.tsx')).shellRoute, id: 'shell' }]);
    },
  });
}
