interface LinkedTest {
  key: string;
  usesHttps: boolean;
}

/** The link is https when the public address is, unless the test's customer has switched that off. */
export function examLink(baseUrl: string, test: LinkedTest): string {
  const link = new URL(`/exam?k=${test.key}`, baseUrl);
  // A port that the address names speaks https alone, so plain http there would be a dead link.
  if (!test.usesHttps && link.port === '') link.protocol = 'http:';
  return link.href;
}

/** The token is in the fragment, which a browser sends to no server, proxy or log. */
export function personalLink(baseUrl: string, test: LinkedTest, token: string): string {
  return `${examLink(baseUrl, test)}#t=${token}`;
}

// A mail program may wrap a line anywhere. A letter right after the key makes it another key.
const mangledKey = /^\/exam[^\w?]*\?(?:.*\W)?k=\s*((?:[\da-f]\s*){19}[\da-f])(?![\da-z])/s;
const mangledToken = /#\s*t=\s*((?:[\da-f]\s*){32})?/;

/**
 * The address that was meant by an exam link which a mail program or a chat app has added to, wrapped or encoded.
 * Takes the path and all after it, decoded. Undefined unless that holds a whole key.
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

/** Such a link opens only on the server's own machine, never on an examinee's phone. */
export function isLoopback(link: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);
}
