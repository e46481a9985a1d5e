import { expect, test } from 'vitest';
import { readLinkToken } from './link-token.ts';

const token = 'fedcba9876543210'.repeat(2);

test.each([
  `#t=${token}%E3%80%82`,
  `#t=${token}and`,
  `#t%3D${token}?openExternalBrowser=1`,
  `#t=${token.slice(0, 9)}%0D%0A%20%E2%80%8B${token.slice(9)}`,
  `https://example.com/exam?k=0123456789abcdef0123%2523t%253D${token}`,
  ` \u200e${token.toUpperCase().replace('F', 'Ｆ')}\n`,
])('%j holds the token', (text) => {
  expect(readLinkToken(text)).toBe(token);
});

test.each(['', `#t=${token.slice(1)}`, 'https://example.com/exam?k=0123456789abcdef0123'])(
  '%j holds none',
  (text) => {
    expect(readLinkToken(text)).toBeUndefined();
  },
);
