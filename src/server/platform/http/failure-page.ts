import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';

// A browser opens a download's address itself, so a refused download is answered with this page instead of JSON.

const style = `
body { max-width: 34rem; margin: 0 auto; padding: 3rem 1.25rem; font: 1rem/1.7 system-ui, sans-serif; color: #1f2933 }
h1 { font-size: 1.25rem }
a, button { display: inline-block; padding: .6rem 1.5rem; text-decoration: none; border: 0; border-radius: .375rem; font: inherit; font-weight: 700; color: #fff; background: #0b6b6b }
`;

/** A download that opened a tab of its own has no page to go back to. */
const script = `document.querySelector('button')?.addEventListener('click', () => history.length > 1 ? history.back() : window.close());`;

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const policy = `default-src 'none'; style-src ${hashSource(style)}; script-src ${hashSource(script)}; frame-ancestors 'none'`;

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Whether a person opened the address in a browser. A page's own calls do not ask for HTML, and programs send a token. */
export function isOpenedInBrowser({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && !headers.authorization && Boolean(headers.accept?.includes('text/html'));
}

/** Staff go back in the history. Examinees, known by the test's key in the address, get a bilingual link to their menu. */
function backButton({ query }: FastifyRequest): string {
  const { k } = (query ?? {}) as { k?: unknown };
  if (typeof k !== 'string') return '<button type="button">元の画面に戻る</button>';
  return `<p lang="en">The file could not be downloaded. Please go back and try again.</p>
<a href="/exam/list?${escapeHtml(String(new URLSearchParams({ k })))}">戻る / <span lang="en">Back</span></a>`;
}

export function sendFailurePage(reply: FastifyReply, message: string): FastifyReply {
  const title = 'ダウンロードできませんでした';
  return reply
    .header('content-security-policy', policy)
    .type('text/html; charset=utf-8')
    .send(`<!doctype html>
<html lang="ja">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${style}</style>
<main>
<h1>${title}</h1>
<p>${escapeHtml(message)}</p>
${backButton(reply.request)}
</main>
<script>${script}</script>
</html>`);
}
