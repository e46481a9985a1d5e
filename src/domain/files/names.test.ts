import { expect, test } from 'vitest';
import { entryNamer } from './names.ts';

test('names that a file system would merge or refuse are told apart', () => {
  const names = ['a1_佐野.pdf', 'A1_佐野.pdf', 'A1_佐野.pdf', 'CON.pdf', '../x:y.pdf'].map(entryNamer());
  expect(names).toEqual(['a1_佐野.pdf', 'A1_佐野 (2).pdf', 'A1_佐野 (3).pdf', '_CON.pdf', '.._x_y.pdf']);
});
