import { expect, it } from 'vitest';
import miniJson from '../../../e2e/fixtures/packs/mini/pack.json';
import { questionsOf, unansweredQuestions } from './questions.ts';
import { readPack } from './read-pack.ts';

const mini = readPack(miniJson).pack;

it('gives the numbered statements and nothing of the key', () => {
  const questions = questionsOf(mini);
  expect(questions).toHaveLength(3);
  expect(questions[0]).toEqual({
    number: 1,
    format: 'pair',
    a: '頼まれたことはすぐに始める',
    b: '提出する前にもう一度見直す',
  });
});

it('counts a missing or impossible answer as unanswered', () => {
  expect(unansweredQuestions(mini, { 1: 1, 2: 5, 3: 3 })).toEqual([]);
  expect(unansweredQuestions(mini, { 2: 5, 3: 6, 4: 1 })).toEqual([1, 3]);
});
