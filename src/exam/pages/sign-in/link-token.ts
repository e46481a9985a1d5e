/**
 * The token in a personal link's fragment, or in a link or login code that was pasted. Mail programs and chat apps
 * wrap, encode and add to these.
 */
export function readLinkToken(text: string): string | undefined {
  const decoded = text.replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const plain = decoded
    .normalize('NFKC')
    .replace(/%e2%80%8b|\p{Cf}/giu, '')
    .toLowerCase();
  return /\b(?:[\da-f]\s*){32}/.exec(plain)?.[0].replace(/\s/g, '');
}
