import waitingPage from './waiting-page.html?raw';

// This service worker shows a waiting page when a page cannot be loaded. It caches nothing, so it holds
// nobody's data and can never serve an outdated release.

/** `FetchEvent` is declared here, because the DOM types that the rest of the bundle needs lack it. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

async function loadPage(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  // A gateway answers 502 and above while the server is being deployed.
  if (response && response.status < 502) return response;
  return new Response(waitingPage, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  if (fetching.request.mode === 'navigate') fetching.respondWith(loadPage(fetching.request));
});
