import { sum } from '../arrays.ts';
import type { PortraitSentence } from '../instruments/pack-portrait.ts';
import { firstSentence } from '../scoring/profile-wording.ts';
import type { Reading, Trait } from './readings.ts';

/** A sentence, with the traits that it speaks of. */
interface Said {
  text: string;
  traits: Trait[];
}

const enoughSentences = 3;

const isHigh = ({ side }: Trait): boolean => side === 'high';
const isAllLow = ({ traits }: Said): boolean => !traits.some(isHigh);
const weightOf = ({ traits }: Said): number => sum(traits.map(({ distance }) => distance));

/** Gives the sentence with its traits if the person has all that it asks for, and otherwise nothing. */
function applied({ high = [], low = [], text }: PortraitSentence, unsaid: Trait[]): Said[] {
  const traits = unsaid.filter(({ scale, side }) => (side === 'high' ? high : low).includes(scale.id));
  return traits.length === high.length + low.length ? [{ text, traits }] : [];
}

/** Words a trait for which the pack has no sentence, by its interpretation or else by its standing alone. */
function plainSentence({ view, meaning }: Reading, trait: Trait): Said {
  const { name, interpretation, standing } = trait.scale;
  let text = `「${name}」は「${view.profile.standingLabels[standing]}」でした。`;
  if (interpretation) text = `「${name}」については、${firstSentence(interpretation)}`;
  else if (meaning === 'priorities') {
    text = isHigh(trait) ? `「${name}」を優先しています。` : `「${name}」は、本人の中では後に回っています。`;
  }
  return { text, traits: [trait] };
}

/** Priorities open with what comes first, and go on to what comes last. Otherwise the most distinctive is next. */
function nextTrait({ meaning }: Reading, unsaid: Trait[], saidCount: number): Trait | undefined {
  const side = meaning === 'priorities' ? ['high', 'low'][saidCount] : undefined;
  return unsaid.find((trait) => trait.side === side) ?? unsaid[0];
}

/** Among priorities, a pair of high scales is the person's first two, so only the opening can be about one. */
function suitsPlace({ meaning }: Reading, { traits }: Said, saidCount: number): boolean {
  if (meaning !== 'priorities' || traits.length === 1) return true;
  return traits.every(isHigh) === (saidCount === 0);
}

/** Chooses up to `count` sentences, the most telling first. No scale is spoken of twice. */
function choose(reading: Reading, count: number): Said[] {
  const chosen: Said[] = [];
  let unsaid = reading.traits;
  while (chosen.length < count) {
    const trait = nextTrait(reading, unsaid, chosen.length);
    if (!trait) break;
    const [best = plainSentence(reading, trait)] = (reading.view.pack.portrait ?? [])
      .flatMap((sentence) => applied(sentence, unsaid))
      .filter((said) => said.traits.includes(trait) && suitsPlace(reading, said, chosen.length))
      .sort((a, b) => weightOf(b) - weightOf(a));
    // A portrait that is long enough takes no second sentence on what the person does not do.
    if (chosen.length >= enoughSentences && isAllLow(best) && chosen.some(isAllLow)) break;
    chosen.push(best);
    unsaid = unsaid.filter((each) => !best.traits.includes(each));
  }
  return chosen;
}

const shareLow = ({ traits }: Said): number =>
  traits.filter((trait) => !isHigh(trait)).length / traits.length;

/** The words that join a sentence to the one before. They are used once each, so that the prose does not drone. */
function joiner(said: Said, before: Said | undefined, isSecond: boolean): string {
  if (!before) return '';
  if (isAllLow(said) && !isAllLow(before)) return '一方で、';
  return isSecond ? 'また、' : '';
}

/** Describes a reading's traits in up to `count` sentences: the high ones, then contrasts, then the low ones. */
export function traitSentences(reading: Reading, count: number): string[] {
  const [opening, ...rest] = choose(reading, count);
  if (!opening) return [];
  const ordered = [opening, ...rest.sort((a, b) => shareLow(a) - shareLow(b))];
  return ordered.map((said, index) => joiner(said, ordered[index - 1], index === 1) + said.text);
}
