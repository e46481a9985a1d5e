import { expect, it } from 'vitest';
import { defaultKeys, presetKeys } from './selection.ts';

function partOf(code, readers, changes = {}) {
  const reports = Object.entries(readers).map(([id, reader]) => ({ key: `${code}:${id}`, reader }));
  return { code, name: code, notForSelection: false, reports, ...changes };
}

const usual = { profile: 'staff', interview: 'staff', feedback: 'examinee', coaching: 'examinee' };
const [one, two] = [partOf('A', usual), partOf('B', usual)];
const selfReport = partOf('C', { profile: 'examinee', feedback: 'examinee' }, { notForSelection: true });

it.each([
  [[one], [], ['A:profile']],
  [[one, two], ['group:fitList'], ['combined:summary', 'A:profile', 'B:profile']],
  [[one, two], ['B:interview'], ['A:profile', 'B:interview']],
  [[one, two], ['combined:summary'], ['combined:summary']],
  [
    [one, two],
    ['A:coaching', 'B:interview'],
    ['A:profile', 'B:interview'],
  ],
  // A test that gave only feedback never begins to give staff reports.
  [[one, two], ['A:coaching'], ['A:coaching', 'B:feedback']],
  [[selfReport], [], ['C:profile']],
  [[one, selfReport], [], ['combined:summary', 'A:profile']],
  [[one, { ...two, parallelTo: 'A' }], ['combined:parallel'], ['combined:parallel']],
])('default %#: covers every part for one reader', (parts, stored, expected) => {
  expect(defaultKeys(parts, stored)).toEqual(expected);
});

it('keeps a part that is not for selection out of the presets for selection', () => {
  const survey = partOf('D', { profile: 'staff', feedback: 'examinee' }, { notForSelection: true });
  expect(presetKeys([one, survey], 'selection')).toEqual(['combined:summary', 'A:profile']);
  expect(presetKeys([survey], 'interview')).toEqual([]);
  expect(presetKeys([survey, selfReport], 'placement')).not.toContain('C:profile');
  expect(presetKeys([one, survey], 'feedback')).toEqual(['A:feedback', 'D:feedback']);
});
