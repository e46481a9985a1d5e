import { at } from '../arrays.ts';
import { chosenValues } from '../instruments/questions.ts';
import { distanceFromMiddle } from '../reports/choose-scales.ts';
import type { PartView } from '../reports/part-view.ts';
import { remarksOn } from '../scoring/profile.ts';
import { firstSentence } from '../scoring/profile-wording.ts';
import { totalFigure } from './figures.ts';
import { isFlat, isUnreliable, type Reading } from './readings.ts';
import { traitSentences } from './trait-sentences.ts';

const fewestSentences = 3;
const mostSentences = 5;

const askInstead = '人柄や仕事の進め方は、面接で具体的な経験を聞いて確かめてください。';
const cutShort = '時間内に終わらなかったため、分野ごとの特徴は述べていません。';
const onlyShared = '並行する2つの検査に共通する特徴だけを述べています。';
const notAnAccusation = '不正や不適格を意味するものではありません。';

const namesOf = (views: PartView[]): string => views.map(({ pack }) => pack.name).join('と');

function performanceSentence(view: PartView): string {
  const total = totalFigure(view);
  const values = chosenValues(view.pack, view.answers, view.draw);
  const blankCount = values.filter((value) => value === null).length;
  const blanks = blankCount > 0 ? `${blankCount}問が未回答` : '';
  const aside = [view.isTimedOut ? '時間切れ' : '', blanks].filter(Boolean).join('で');
  return `${view.pack.name}は、${total?.wording ?? '採点済み'}でした${aside && `（${aside}）`}。`;
}

/** Says why a reading has no traits. */
function flatSentence({ view, forms, meaning, conflicts: [conflict] }: Reading): string {
  if (conflict) {
    return `${view.pack.name}の「${conflict.trait.scale.name}」は${conflict.other.view.pack.name}と逆の傾向で、場面による違いがあるのかもしれません。`;
  }
  if (!forms.every(isFlat)) return `${namesOf(forms)}では、両方に共通する特徴は見られませんでした。`;
  return meaning === 'priorities'
    ? `${view.pack.name}では、要素の間にはっきりした優先順位の差は見られませんでした。`
    : `${view.pack.name}では、どの要素にも、はっきりした偏りは見られませんでした。`;
}

/** Says so if every scale stands on one side, since the sentences on a few of them would pass for a contrast. */
function evenSentence({ view, traits }: Reading): string | null {
  const { scales, standingLabels } = view.profile;
  const [side, other] = new Set(traits.map((trait) => trait.side));
  if (!side || other || scales.length < 3 || traits.length < scales.length) return null;
  return `${view.pack.name}では、どの要素も一様に「${standingLabels[side]}」でした。`;
}

/** Describes one reading in up to `count` sentences. All but the portrait's opening name their instrument. */
function readingSentences(reading: Reading, count: number, isOpening: boolean): string[] {
  if (count === 0) return [];
  if (reading.meaning === 'performance') {
    const totals = reading.forms.slice(0, count).map(performanceSentence);
    // With one scale, a sentence on it would only repeat the total.
    const room = reading.view.pack.scales.length > 1 ? count - totals.length : 0;
    return [...totals, ...traitSentences(reading, room)];
  }
  if (reading.traits.length === 0) return [flatSentence(reading)];
  const even = evenSentence(reading);
  if (even) return [even, ...traitSentences(reading, count - 1)];
  const source = isOpening ? '' : `${reading.view.pack.name}では、`;
  return traitSentences(reading, count).map((sentence, index) =>
    index === 0 ? source + sentence : sentence,
  );
}

/** Shares out the sentences: one for the first reading and each performance, a second for the first, and so on. */
function shareOut(readings: Reading[], room: number): number[] {
  const [first, ...others] = readings;
  if (!first) return [];
  const performances = others.filter(({ meaning }) => meaning === 'performance');
  const descriptions = others.filter(({ meaning }) => meaning !== 'performance');
  const turns = [first, ...performances, first, ...descriptions, first, ...others, first];
  const counts = readings.map(() => 0);
  let left = room;
  for (const reading of turns) {
    const index = readings.indexOf(reading);
    const wanted = at(counts, index) + 1;
    if (left === 0) continue;
    if (readingSentences(reading, wanted, false).length < wanted) continue;
    counts[index] = wanted;
    left -= 1;
  }
  return counts;
}

/** Says which parts were left out, and which to take with care. A time-out of a performance is said with its total. */
function caveatsOn(views: PartView[], readings: Reading[]): string[] {
  const used = readings.flatMap(({ forms }) => forms);
  const leftOut = views.filter((view) => !used.includes(view));
  const doubtful = readings.flatMap(({ forms, meaning }) =>
    forms.filter(
      ({ score, isTimedOut }) => score.flags.length > 0 || (isTimedOut && meaning !== 'performance'),
    ),
  );
  const remarks = (some: PartView[]): string => [...new Set(some.flatMap(remarksOn))].slice(0, 2).join('、');
  const caveats: string[] = [];
  if (doubtful.length > 0) {
    caveats.push(
      `ただし、${namesOf(doubtful)}には確認したい点（${remarks(doubtful)}）があるため、参考にとどめてください。`,
    );
  }
  if (leftOut.length > 0) {
    caveats.push(
      `${namesOf(leftOut)}は、回答の仕方に確認したい点（${remarks(leftOut)}）があるため、人物像に使っていません。`,
    );
  }
  return caveats;
}

/** Describes the scales nearest the middle, for a portrait that would otherwise be too short. */
function middleSentences({ view, forms, meaning }: Reading): string[] {
  if (meaning === 'performance' && view.isTimedOut) return [cutShort];
  if (forms.some(isUnreliable)) return [];
  const { scales, isRaw } = view.profile;
  const isMiddleInAll = (id: string): boolean =>
    forms.every(({ profile }) =>
      profile.scales.every((each) => each.id !== id || each.standing === 'middle'),
    );
  return scales
    .filter(({ id, interpretation }) => interpretation && isMiddleInAll(id))
    .sort((a, b) => distanceFromMiddle(a, isRaw) - distanceFromMiddle(b, isRaw))
    .map(({ name, interpretation }) => `「${name}」については、${firstSentence(interpretation)}`);
}

/** Composes three to five sentences on a person, or fewer where the packs give too little to say. */
export function portraitOf(views: PartView[], readings: Reading[]): string[] {
  if (views.length === 0) return [];
  const caveats = caveatsOn(views, readings);
  if (readings.length === 0) return [...caveats, notAnAccusation, askInstead];

  const counts = shareOut(readings, mostSentences - caveats.length);
  const passages = readings.map((reading, index) =>
    readingSentences(reading, at(counts, index), index === 0),
  );
  const lacking = fewestSentences - caveats.length - passages.flat().length;
  if (lacking <= 0) return [...passages.flat(), ...caveats];

  const first = at(readings, 0);
  const hasTraits = readings.some(({ meaning, traits }) => meaning !== 'performance' && traits.length > 0);
  const middles = middleSentences(first).slice(0, hasTraits ? lacking : lacking - 1);
  const closings = first.forms.length > 1 ? [onlyShared, askInstead] : [askInstead];
  const closing = middles.length < lacking ? closings.slice(middles.length - lacking) : [];
  return [...at(passages, 0), ...middles, ...passages.slice(1).flat(), ...caveats, ...closing];
}
