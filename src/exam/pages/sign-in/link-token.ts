/**
 * Finds the token in a personal link's fragment, or in a pasted link or login code. It tolerates the line
 * breaks, encoding and extra characters that mail programs and chat apps add.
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
