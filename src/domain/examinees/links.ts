interface LinkedTest {
  key: string;
  usesHttps: boolean;
}

/** The link is https when the public address is, unless the test's customer has switched that off. */
export function examLink(baseUrl: string, test: LinkedTest): string {
  const link = new URL(`/exam?k=${test.key}`, baseUrl);
  // An address with an explicit port stays https, because that port would not answer plain http.
  if (!test.usesHttps && link.port === '') link.protocol = 'http:';
  return link.href;
}

/** The token is in the fragment, which a browser sends to no server, proxy or log. */
export function personalLink(baseUrl: string, test: LinkedTest, token: string): string {
  return `${examLink(baseUrl, test)}#t=${token}`;
}

// A key may hold spaces, as mail programs wrap lines anywhere. One that runs on into a letter or digit is no match.
const mangledKey = /^\/exam[^\w?]*\?(?:.*\W)?k=\s*((?:[\da-f]\s*){19}[\da-f])(?![\da-z])/s;
const mangledToken = /#\s*t=\s*((?:[\da-f]\s*){32})?/;

/**
 * Recovers an exam link that a mail program or a chat app has added to, wrapped or encoded. It takes the decoded path
 * and all that follows, and gives undefined unless that holds a whole key.
 */
export function repairExamAddress(decoded: string): string | undefined {
  const text = decoded
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
  const key = mangledKey.exec(text)?.[1]?.replace(/\s/g, '');
  if (!key) return undefined;

  const fragment = mangledToken.exec(text);
  const token = fragment?.[1]?.replace(/\s/g, '');
  const query = new URLSearchParams({ k: key });
  if (/\bby=link/.test(text) || (fragment && !token)) query.set('by', 'link');
  const language = /\blang=(ja|en)/.exec(text)?.[1];
  if (language) query.set('lang', language);
  return token ? `/exam?${query}#t=${token}` : `/exam?${query}`;
}

/** Whether a link opens only on the server's own machine, and so never on an examinee's phone. */
export function isLoopback(link: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);
}
