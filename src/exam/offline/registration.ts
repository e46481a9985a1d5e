import workerUrl from './worker.ts?worker&url';

const scope = '/exam/';

// Errors are ignored, because the test works without the service worker. Browsers offer none over plain http
// or with site data blocked.

export async function installWaitingPage(): Promise<void> {
  try {
    await navigator.serviceWorker.register(workerUrl, { scope });
  } catch {}
}

export async function removeWaitingPage(): Promise<void> {
  try {
    await (await navigator.serviceWorker.getRegistration(scope))?.unregister();
  } catch {}
}
