import './without-eval.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { createRouter } from './router.tsx';
import { queryClient } from './ui/api/query-client.ts';
import { shieldCoveredDialogs } from './ui/shell/cover.tsx';
import { ReloadRefusal, reloadRefused } from './ui/shell/error-pages.tsx';
import { shellPaths } from './ui/shell/paths.ts';
import { judgeThisLoad } from './ui/shell/reload-guard.ts';
import { ThemeProvider } from './ui/theme/theme-provider.tsx';

// Safari ends the composition before it reports the key, leaving only this code to tell.
const imeKeyCode = 229;

/** An Enter or Escape that belongs to the IME reaches no form or dialog. Call before anything else listens. */
export function ignoreImeKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    if (!event.isComposing && event.keyCode !== imeKeyCode) return;
    if (event.key === 'Enter') event.preventDefault();
    if (event.key === 'Enter' || event.key === 'Escape') event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', ignore, { capture: true });
}

async function firstView(): Promise<ReactNode> {
  const verdict = await judgeThisLoad();
  if (verdict === 'stop') {
    return (
      <main>
        <ReloadRefusal />
      </main>
    );
  }

  const router = createRouter();
  if (verdict === 'refuse') await router.navigate(shellPaths.error, { state: reloadRefused });
  return <RouterProvider router={router} />;
}

/** Over plain http the browser would drop an https site's cookie, after the password had travelled in the clear. */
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
  shieldCoveredDialogs();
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
