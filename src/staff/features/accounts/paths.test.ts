import { expect, test } from 'vitest';
import { redirectPath } from './paths.ts';

const origin = 'https://tests.example';

test('keeps a path on this site, with its filters', () => {
  expect(redirectPath('/testLists/1?page=2', origin)).toBe('/testLists/1?page=2');
});

test.each([
  null,
  '',
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/.//other.example',
  '//',
  '/login',
])('drops %j', (redirect) => {
  expect(redirectPath(redirect, origin)).toBeNull();
});
