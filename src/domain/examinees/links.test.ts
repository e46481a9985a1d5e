import { expect, test } from 'vitest';
import { examLink, isLoopback, repairExamAddress } from './links.ts';

test.each([
  ['https://example.com', true, 'https://example.com'],
  ['https://example.com', false, 'http://example.com'],
  ['https://example.com:8443', false, 'https://example.com:8443'],
  ['http://example.com', true, 'http://example.com'],
])('%s with usesHttps %s links to %s', (baseUrl, usesHttps, origin) => {
  expect(examLink(baseUrl, { key: 'abc', usesHttps })).toBe(`${origin}/exam?k=abc`);
});

test.each([
  ['http://127.0.0.1:3000/exam', true],
  ['http://localhost/exam', true],
  ['http://[::1]:3000/exam', true],
  ['https://localhost.example.com/exam', false],
  ['https://exam.example.com/exam', false],
])('%s is loopback: %s', (link, expected) => {
  expect(isLoopback(link)).toBe(expected);
});

const key = '0123456789abcdef0123';
const token = 'fedcba9876543210'.repeat(2);
const shared = `/exam?k=${key}`;

test.each([
  ...[
    '',
    '.',
    ')',
    '。',
    '」をご覧ください',
    ' and',
    '>',
    '_',
    '/',
    '?openExternalBrowser=1',
    '&utm_source=a',
  ].map((tail) => [shared + tail, shared]),
  [`/exam?openExternalBrowser=1&k=${key}.`, shared],
  [`/exam/?k=${key.toUpperCase()}`, shared],
  [`/exam?k=${key.slice(0, 9)}\r\n \u200b${key.slice(9)}`, shared],
  [`/exam？ｋ＝${key}`, shared],
  [`${shared}&amp;by=link&amp;lang=en.`, `${shared}&by=link&lang=en`],
  [`${shared}#t=${token}`, `${shared}#t=${token}`],
  [`${shared}&lang=en#t=${token}?openExternalBrowser=1`, `${shared}&lang=en#t=${token}`],
  [`${shared}#t=${token.slice(0, 20)}`, `${shared}&by=link`],
  [`${shared}0`, undefined],
  [shared.slice(0, -1), undefined],
  [`/exam/list?k=${key}`, undefined],
])('%j was meant as %s', (arrived, meant) => {
  expect(repairExamAddress(arrived)).toBe(meant);
});
