import type { PartView } from '../reports/part-view.ts';
import { flagLabels, type ResponseFlag } from '../scoring/profile.ts';
import { bandReachesMiddle, type Reading, type Trait } from './readings.ts';

/** Something about the sitting that deserves a second look. */
export interface Check {
  title: string;
  /** What was seen. */
  text: string;
}

/** A question that tests what a score suggests. */
export interface InterviewPoint {
  /** The scale and its standing, such as `挑戦（優先する）`. */
  topic: string;
  question: string;
}

const mostPoints = 3;

const flagMeanings: Record<ResponseFlag, string> = {
  lowConsistency: '回答どうしの食い違いが目立ちます。',
  checkConsistency: '回答どうしに、やや食い違いがあります。',
  sameInARow: '同じ位置の選択肢を続けて選んでいます。',
  mostlyNeutral: '中央の選択肢を多く選んでいます。',
  oneSided: '設問の内容によらず、片側の選択肢を多く選んでいます。',
  manyUnanswered: '答えていない設問が多くあります。',
  tooFast: '設問を読むには短い時間で終えています。',
};

/** Gives one check for each part with a time-out or flags, so that a careless sitting does not fill the page. */
export function sittingChecks(views: PartView[]): Check[] {
  return views.flatMap(({ code, score: { flags }, isTimedOut }) => {
    const labels = flags.map((flag) => flagLabels[flag]);
    const [flag] = flags;
    if (isTimedOut) {
      const text = '制限時間までの回答で採点しています。';
      return [{ title: `${code}：${['時間切れ', ...labels].join('、')}`, text }];
    }
    return flag ? [{ title: `${code}：${labels.join('、')}`, text: flagMeanings[flag] }] : [];
  });
}

export function missingChecks(codes: string[]): Check[] {
  if (codes.length === 0) return [];
  return [{ title: `${codes.join('・')}：結果なし`, text: '結果のある検査だけをまとめています。' }];
}

export function nameChecks(mismatchedName: string | null): Check[] {
  if (!mismatchedName) return [];
  return [
    {
      title: '氏名が名簿と不一致',
      text: `本人の入力は「${mismatchedName}」です。本人かどうか確かめてください。`,
    },
  ];
}

/** Of the low scales, the one that the test's weights value most matters most. Otherwise it is the lowest. */
function lowTraitOf({ view, traits }: Reading): Trait | undefined {
  const weightOf = ({ scale }: Trait): number =>
    Math.max(0, view.weights?.weights[view.profile.scales.indexOf(scale)] ?? 0);
  return traits.filter(({ side }) => side === 'low').sort((a, b) => weightOf(b) - weightOf(a))[0];
}

function topicOf({ profile }: PartView, { scale, side }: Trait): string {
  return `${scale.name}（${profile.standingLabels[side]}）`;
}

/** A conflict that error could explain is not put to an interviewer, who would take it for a sign of dishonesty. */
function conflictPoints({ view, conflicts }: Reading): InterviewPoint[] {
  const clear = conflicts.filter(
    ({ trait, other }) => ![trait.scale, other.trait.scale].some(bandReachesMiddle),
  );
  return clear.map(({ trait, other }) => ({
    topic: `${topicOf(other.view, other.trait)}と${topicOf(view, trait)}`,
    question: `${other.view.code}と${view.code}で傾向が逆です。それぞれが表れた場面を聞いてください。`,
  }));
}

function pointOn({ view }: Reading, trait: Trait | undefined): InterviewPoint[] {
  const texts = view.pack.scales.find(({ id }) => id === trait?.scale.id)?.texts;
  const [question] = (trait && texts?.[trait.side].interviewQuestions) ?? [];
  if (!trait || !question) return [];
  return [{ topic: topicOf(view, trait), question }];
}

/** Asks about the first reading's highest and lowest scale, a conflict between parts, and the most distinctive of the rest. */
export function interviewPointsOf(readings: Reading[]): InterviewPoint[] {
  const [first, ...others] = readings.filter(({ traits }) => traits.length > 0);
  if (!first) return [];
  const ends = [first.traits.find(({ side }) => side === 'high'), lowTraitOf(first)];
  return [
    ...ends.flatMap((trait) => pointOn(first, trait)),
    ...readings.flatMap(conflictPoints).slice(0, 1),
    ...others.flatMap((reading) => pointOn(reading, reading.traits[0])),
    ...first.traits.filter((trait) => !ends.includes(trait)).flatMap((trait) => pointOn(first, trait)),
  ].slice(0, mostPoints);
}
