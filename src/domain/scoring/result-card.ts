import type { Pack } from '../instruments/pack.ts';
import { type ScaleNames, scaleName } from './scale-name.ts';
import type { Score } from './score-sitting.ts';

interface ResultCard {
  /** The name of the top scale, or null on the neutral card. */
  scaleName: string | null;
  /** A headline, the tendency, where it helps at work, and a hint. */
  texts: string[];
  picture: string | null;
}

/** What an examinee sees on finishing, or null if the pack has no cards. */
export function resultCard(pack: Pack, score: Score, scaleNames: ScaleNames): ResultCard | null {
  const top = pack.scales.find((scale) => scale.id === score.ranking[0]);
  if (top?.card) {
    return {
      scaleName: scaleName(top, scaleNames),
      texts: top.card.texts,
      picture: top.card.picture ?? null,
    };
  }
  return pack.neutralCard ? { scaleName: null, texts: pack.neutralCard.texts, picture: null } : null;
}
