import { bareAddress } from '../email.ts';
import { formatCount } from '../japanese/counts.ts';
import { nameKey } from '../japanese/names.ts';
import { foldWidth, searchKey } from '../japanese/text.ts';
import { type Mention, maxInterviewsAtOnce, type ScheduleIssue, type ScheduleRow } from './schedule.ts';

interface Known {
  id: string;
  loginId: string;
  email: string | null;
  name: string | null;
}

export interface Match<Interviewer, Candidate> {
  row: number;
  interviewer: Interviewer;
  candidate: Candidate;
  date: string;
  time: string | null;
}

type Identifier = Mention['by'][number];

/** The forms in which each identifier is compared. */
export const comparisonKeys: Record<Identifier, (text: string) => string> = {
  loginId: (text) => foldWidth(text).toLowerCase(),
  email: (text) => bareAddress(foldWidth(text)).toLowerCase(),
  name: nameKey,
};

/** Gives a function that finds everyone whom a cell may mean. */
function finderOf<Person extends Known>(people: Person[]): (mention: Mention) => Person[] {
  const byKey = new Map<string, Person[]>();
  const keyOf = (by: Identifier, text: string): string => `${by} ${comparisonKeys[by](text)}`;
  for (const person of people) {
    for (const by of ['loginId', 'email', 'name'] as const) {
      const text = person[by];
      if (!text) continue;
      const key = keyOf(by, text);
      const sharers = byKey.get(key) ?? [];
      sharers.push(person);
      byKey.set(key, sharers);
    }
  }
  return ({ by, text }) => [...new Set(by.flatMap((each) => byKey.get(keyOf(each, text)) ?? []))];
}

interface Wording {
  unknown(text: string): string;
  ambiguous(text: string, count: number): string;
}

const interviewerWording: Wording = {
  unknown: (text) =>
    `「${text}」という面接官はいません。閲覧者かオーナーのアカウントの、ログインID、メールアドレスか氏名を入力してください。`,
  ambiguous: (text, count) => `「${text}」にあたる面接官が${count}名います。ログインIDで指定してください。`,
};

const candidateWording: Wording = {
  unknown: (text) =>
    `「${text}」という受検者はいません。受検者一覧の受検者ID、メールアドレスか氏名を入力してください。`,
  ambiguous: (text, count) =>
    `「${text}」にあたる受検者が${count}名います。受検者IDで指定するか、「検査名」の列で検査を指定してください。`,
};

interface Clue<Person> {
  column: string;
  text: string;
  people: Person[];
}

type Fault = Omit<ScheduleIssue, 'row'>;

/** Finds the one person whom every clue fits. */
function identify<Person>([first, ...others]: Clue<Person>[], wording: Wording): Person | Fault | undefined {
  if (!first) return undefined;
  if (first.people.length === 0) return { column: first.column, message: wording.unknown(first.text) };
  let { people } = first;
  for (const { column, text, people: fitting } of others) {
    const fits = new Set(fitting);
    people = people.filter((person) => fits.has(person));
    if (people.length > 0) continue;
    const message = `「${text}」は、${first.column}の「${first.text}」の登録内容と合いません。正しい内容に直すか、空欄にしてください。`;
    return { column, message };
  }
  if (people.length === 1) return people[0];
  return { column: first.column, message: wording.ambiguous(first.text, people.length) };
}

/** Turns a table's rows into interviews. One that is listed twice counts once. */
export function matchSchedule<Interviewer extends Known, Candidate extends Known & { testName: string }>(
  rows: ScheduleRow[],
  interviewers: Interviewer[],
  candidates: Candidate[],
): { matches: Match<Interviewer, Candidate>[]; errors: ScheduleIssue[] } {
  const findInterviewers = finderOf(interviewers);
  const findCandidates = finderOf(candidates);
  const matches = new Map<string, Match<Interviewer, Candidate>>();
  const errors: ScheduleIssue[] = [];

  function accept<Person extends Known>(row: number, found: Person | Fault | undefined): Person | undefined {
    if (!found || 'id' in found) return found;
    errors.push({ row, ...found });
    return undefined;
  }

  for (const { row, date, time, test, ...named } of rows) {
    const panel = named.interviewers.flatMap((mentions) => {
      const clues = mentions.map((mention) => ({ ...mention, people: findInterviewers(mention) }));
      return accept(row, identify(clues, interviewerWording)) ?? [];
    });
    const clues: Clue<Candidate>[] = named.candidate.map((each) => ({
      ...each,
      people: findCandidates(each),
    }));
    if (test && clues[0]) {
      const wanted = searchKey(test.text);
      clues.push({
        ...test,
        people: clues[0].people.filter(({ testName }) => searchKey(testName) === wanted),
      });
    }
    const candidate = accept(row, identify(clues, candidateWording));
    if (!candidate || !date) continue;

    for (const interviewer of panel) {
      const key = [interviewer.id, candidate.id, date].join(' ');
      const earlier = matches.get(key);
      if (!earlier) matches.set(key, { row, interviewer, candidate, date, time });
      else if (earlier.time !== time) {
        const message = `${earlier.row} 行目と面接官・受検者・面接日が同じで、時刻が違います。どちらかの行を削除してください。`;
        errors.push({ row, column: null, message });
      }
    }
    if (matches.size > maxInterviewsAtOnce) {
      const message = `面接が上限の ${formatCount(maxInterviewsAtOnce)} 件を超えています。ファイルを分けてください。`;
      errors.push({ row, column: null, message });
      break;
    }
  }
  return { matches: [...matches.values()], errors };
}
