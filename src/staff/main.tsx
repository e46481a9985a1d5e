import './without-eval.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { createRouter } from './router.tsx';
import { queryClient } from './ui/api/query-client.ts';
import { ReloadRefusal, reloadRefused } from './ui/shell/error-pages.tsx';
import { ignoreEscapeWhileLocked } from './ui/shell/lock-screen.tsx';
import { shellPaths } from './ui/shell/paths.ts';
import { checkThisLoad } from './ui/shell/reload-guard.ts';
import { ThemeProvider } from './ui/theme/theme-provider.tsx';

// Safari ends an IME composition before it reports the key, so only this key code shows that the IME had it.
const imeKeyCode = 229;

/** Keeps an IME's Enter or Escape from reaching forms and dialogs. Call it before anything else listens for keys. */
export function ignoreImeKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    if (!event.isComposing && event.keyCode !== imeKeyCode) return;
    if (event.key === 'Enter') event.preventDefault();
    if (event.key === 'Enter' || event.key === 'Escape') event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', ignore, { capture: true });
}

async function firstView(): Promise<ReactNode> {
  const decision = await checkThisLoad();
  if (decision === 'stop') {
    return (
      <main>
        <ReloadRefusal />
      </main>
    );
  }

  const router = createRouter();
  if (decision === 'refuse') await router.navigate(shellPaths.error, { state: reloadRefused });
  return <RouterProvider router={router} />;
}

/** Moves an https site's page off http, where the password would travel in the clear and the cookie be dropped. */
function moveToHttps(): boolean {
  const baseUrl = document.querySelector<HTMLMetaElement>('meta[name=base-url]')?.content ?? '';
  if (isSecureContext || !baseUrl.startsWith('https:')) return false;
  location.replace(location.href.replace(location.origin, new URL(baseUrl).origin));
  return true;
}

async function startApp(): Promise<void> {
  if (moveToHttps()) return;
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root');

  ignoreImeKeys();
  ignoreEscapeWhileLocked();
  const view = await firstView();
  createRoot(root).render(
    <StrictMode>
      <ThemeProvider>
        <QueryClientProvider client={queryClient}>{view}</QueryClientProvider>
      </ThemeProvider>
    </StrictMode>,
  );
}

startApp();
