import { useDebouncedValue } from '@mantine/hooks';
import type { User } from '../../../contract/accounts.ts';
import type { Reply } from '../../../contract/call.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import { type FoundNames, homeCalls } from '../../../contract/home.ts';
import { roleLabels } from '../../../domain/access/abilities.ts';
import { matchesPerKind } from '../../../domain/home/limits.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import { customerPaths } from '../../features/customers/paths.ts';
import { examineePaths } from '../../features/examinees/paths.ts';
import { testPaths } from '../../features/tests/paths.ts';
import { useCall } from '../api/use-call.ts';
import { shell } from '../messages/shell.ts';

const texts = shell.search;

// Every search for people is logged, so it waits for a real pause in the typing.
const pauseMs = { names: 150, people: 600 };

export interface Match {
  group: string;
  label: string;
  detail?: string;
  to: string;
}

export interface Matches {
  matches: Match[];
  hasMore: boolean;
  isSearching: boolean;
  error: Error | null;
}

const nothing: Matches = { matches: [], hasMore: false, isSearching: false, error: null };

const joined = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join('・');

function toNameMatches({ partners, customers, tests }: FoundNames, { role, abilities }: User): Match[] {
  const testPath = abilities.includes('examinees.read') ? examineePaths.list : testPaths.edit;
  return [
    ...partners.map(({ id, name }) => ({
      group: roleLabels.partner,
      label: name,
      to: customerPaths.list(id),
    })),
    ...customers.map(({ id, name, partnerName }) => ({
      group: roleLabels.customer,
      label: name,
      detail: joined(role === 'admin' && partnerName),
      to: testPaths.list(id),
    })),
    ...tests.map(({ id, name, startsAt, customerId, customerName }) => ({
      group: texts.tests,
      label: name,
      detail: joined(role !== 'customer' && customerName, texts.startsOn(formatDate(tokyoDate(startsAt)))),
      to: testPath(customerId, id),
    })),
  ];
}

/** Finds companies and tests. The switcher finds companies only, and lists the first of them for a blank word. */
export function useNameMatches(user: User, word: string, isSwitcher: boolean): Matches {
  const [search] = useDebouncedValue(word, pauseMs.names);
  const query = { search, only: isSwitcher ? ('companies' as const) : undefined };
  const { data, error } = useCall(homeCalls.searchNames, { query }, { enabled: isSwitcher || search !== '' });

  if (!isSwitcher && word === '') return nothing;
  // Matches of an earlier word are not shown, so that a quick Enter cannot open one of them.
  if (search !== word) return { ...nothing, isSearching: true };
  if (!data) return { ...nothing, isSearching: !error, error };
  return { ...nothing, matches: toNameMatches(data, user), hasMore: data.hasMore };
}

type FoundPerson = Reply<typeof examineeCalls.searchExaminees>['items'][number];

function toPersonMatch(person: FoundPerson, { role }: User): Match {
  const { id, number, name, kana, loginId, testId, testName, customerId, customerName } = person;
  const seat = loginId ? texts.loginId(loginId) : texts.seat(number);
  return {
    group: texts.people,
    label: name || seat,
    detail: joined(kana, name && seat, role !== 'customer' && customerName, testName),
    to: examineePaths.profile(customerId, testId, id),
  };
}

function usePeopleBy(field: 'name' | 'loginId', user: User, word: string): Matches {
  const [search] = useDebouncedValue(word, pauseMs.people);
  const { data, error } = useCall(
    examineeCalls.searchExaminees,
    { query: { [field]: search, pageSize: matchesPerKind.all } },
    // Nothing is kept, so that people are never shown from memory without a new entry in the log.
    { enabled: search !== '', gcTime: 0 },
  );

  if (word === '') return nothing;
  if (search !== word) return { ...nothing, isSearching: true };
  if (!data) return { ...nothing, isSearching: !error, error };

  const matches = data.items.map((person) => toPersonMatch(person, user));
  if (data.total > matches.length) {
    const to = `${examineePaths.search}?${new URLSearchParams({ [field]: word })}`;
    matches.push({ group: texts.people, label: texts.allPeople(word), to });
  }
  return { ...nothing, matches };
}

/** Finds people by name, and also by ID if the word could be part of one. */
export function usePeopleMatches(user: User, word: string): Matches[] {
  const couldBeId = user.abilities.includes('credentials.read') && /^[!-~]{3,}$/.test(foldWidth(word));
  return [
    usePeopleBy('name', user, user.abilities.includes('examinees.read') ? word : ''),
    usePeopleBy('loginId', user, couldBeId ? word : ''),
  ];
}
