import { expect, it } from 'vitest';
import bmsJson from '../../../instruments/bms/pack.json';
import { readPack } from './read-pack.ts';

const bms = readPack(bmsJson).pack;

const numbersIn = (text) => (text.replaceAll(',', '').match(/\d+/g) ?? []).map(Number);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const spread = (values) => Math.max(...values) - Math.min(...values);
const same = (left, right) => Math.abs(left - right) < 1e-9;
const beatsAll = ({ rows, chosen }, merit) =>
  rows.every((row) => row === chosen || merit(chosen) > merit(row));

/** What an examinee has before them: the text's numbers, the table's rows, and one choice as `x` or as a row. */
function read({ text, table = [] }, choice) {
  const rows = new Map(table.slice(1).map(([name, ...cells]) => [name, cells.flatMap(numbersIn)]));
  return {
    given: numbersIn(text),
    rows: [...rows.values()],
    named: rows.get(text.match(/「(.+?)」/)?.[1]),
    chosen: rows.get(choice),
    x: numbersIn(choice)[0],
  };
}

// Each item's conditions are checked by substituting a choice into them, without the key or the note.
const conditions = {
  q1: ({ given: [price, off], x }) => same((price - x) / price, off / 100),
  q2: ({ rows, x }) => x === sum(rows.flat()),
  q3: ({ given: [minutes, sheets, longer], x }) => same(x / longer, sheets / minutes),
  q4: (question) => beatsAll(question, ([april, may]) => may - april),
  q5: ({ given: [total, head, branch], x }) => same(x / (total - x), head / branch),
  q6: ({ rows, named: [count], x }) => same((sum(rows.flat()) * x) / 100, count),
  q7: ({ given: [days, , mean, more, goal], x }) => same((days * mean + x) / (days + more), goal),
  q8: ({ rows, x }) => x === sum(rows.map(([price, count]) => price * count)),
  q9: ({ given: [rise, now], x }) => same((now - x) / x, rise / 100),
  q10: (question) => beatsAll(question, ([visitors, applicants]) => applicants / visitors),
  q11: ({ given: [speed, minutes, otherSpeed], x }) => otherSpeed * x === speed * minutes,
  q12: ({ named: [before, after], x }) => same(before * (1 + x / 100), after),
  q13: ({ given: [a, b], x }) => same(x / a + x / b, 1),
  q14: (question) => beatsAll(question, ([base, each]) => -(base + each * question.given[0])),
  q15: ({ given: [cost, markup, off], x }) => same((cost + x) / (1 - off / 100), cost * (1 + markup / 100)),
  q16: ({ rows, x }) => sum(rows.map(([people, mean]) => people * (mean - x))) === 0,
  q17: ({ given: [all, a, b, neither], x }) => sum([a - x, b - x, x, neither]) === all,
  q18: ({ rows, x }) => same(x, spread(rows.map(([members, share]) => (members * share) / 100))),
  q19: ({ given: [cheap, dear, count, sales, asked], x }) =>
    asked === dear && dear * x + cheap * (count - x) === sales,
  q20: ({ given: [, profit], named: [price, cost, fixed], x }) => price * x - cost * x - fixed === profit,
};

it.each(bms.items)('$id: the keyed choice, and no other, meets the question', ({ id, variants }) => {
  for (const variant of variants) {
    const right = variant.choices.filter((choice) => conditions[id](read(variant, choice)));
    expect(right, variant.text).toEqual([variant.choices[variant.answer - 1]]);
  }
});

it.each(bms.items)(
  '$id: four variants of one wording, each with its own answer and position',
  ({ variants }) => {
    const wordings = variants.map(({ text }) => text.replace(/[\d,]+|「.+?」/g, '□'));
    expect(new Set(wordings).size).toBe(1);
    expect(variants.map(({ choices }) => choices.length)).toEqual([4, 4, 4, 4]);
    expect(variants.map(({ answer }) => answer).sort()).toEqual([1, 2, 3, 4]);
    expect(new Set(variants.map(({ choices, answer }) => choices[answer - 1])).size).toBe(4);
  },
);
