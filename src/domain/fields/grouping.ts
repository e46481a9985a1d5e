import { at, groupedBy } from '../arrays.ts';
import type { Field, FieldValue } from './field.ts';

/** A number field with more distinct values than this is divided at its quartiles. */
const mostNumberGroups = 8;

export interface ValueGroup<Person> {
  label: string;
  people: Person[];
}

type Valued<Person> = Person & { value: FieldValue };

function groupBy<Person>(people: Person[], labelOf: (person: Person) => string): ValueGroup<Person>[] {
  return [...groupedBy(people, labelOf)].map(([label, people]) => ({ label, people }));
}

function byNumber<Person>(people: Valued<Person>[]): ValueGroup<Valued<Person>>[] {
  const rising = people.toSorted((a, b) => Number(a.value) - Number(b.value));
  const numbers = rising.map(({ value }) => Number(value));
  if (new Set(numbers).size <= mostNumberGroups) return groupBy(rising, ({ value }) => String(value));

  const quartiles = [1, 2, 3].map((quarter) => at(numbers, Math.floor((quarter * numbers.length) / 4)));
  const bands = groupBy(rising, ({ value }) =>
    String(quartiles.filter((start) => Number(value) >= start).length),
  );
  return bands.map(({ people }) => {
    const ends = new Set([at(people, 0).value, at(people, people.length - 1).value]);
    return { label: [...ends].join('〜'), people };
  });
}

function byMonth<Person>(people: Valued<Person>[]): ValueGroup<Valued<Person>>[] {
  const rising = people.toSorted((a, b) => Date.parse(String(a.value)) - Date.parse(String(b.value)));
  return groupBy(rising, ({ value }) => {
    const [year, month] = String(value).split('-');
    return `${year}年${Number(month)}月`;
  });
}

/** Divides people by their value of a field: choices in their order, texts by size, numbers in bands, dates by month. */
export function groupsByValue<Person>(
  { type, choices = [] }: Pick<Field, 'type' | 'choices'>,
  people: Valued<Person>[],
): ValueGroup<Valued<Person>>[] {
  if (type === 'number') return byNumber(people);
  if (type === 'date') return byMonth(people);
  const groups = groupBy(people, ({ value }) => String(value));
  return type === 'choice'
    ? groups.sort((a, b) => choices.indexOf(a.label) - choices.indexOf(b.label))
    : groups.sort((a, b) => b.people.length - a.people.length);
}
