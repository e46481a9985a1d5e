import { at, sum } from '../arrays.ts';
import type { ModelName } from '../instruments/kinds.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { choiceCountsOf, hasRightAnswers, midpoint, pointsKeyOf } from '../instruments/questions.ts';
import { pairsOf } from '../models/least-squares.ts';

// The spread of true strengths and of answering noise, in steps of a five-choice scale.
const profileSd = 0.65;
const noiseSd = 0.9;

// The weight of a person's strengths and the head start on right answers are tuned so that scores centre mid-range.
const strengthWeight = 1.6;
const rightAnswerBonus = 0.65;

/** Gives values from 0 up to, but not including, 1. */
type Random = () => number;

type StrengthOf = (scale: string | undefined) => number;

/** A standard normal value, by the Box-Muller transform. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** An invented person's true strength on each scale, in scale order. */
export function simulateProfile(pack: Pack, random: Random): number[] {
  return pack.scales.map(() => profileSd * normal(random));
}

function pairValues(pack: Pack, strengthOf: StrengthOf, random: Random): number[] {
  const step = (pack.choices.length - 1) / 4;
  return pairsOf(pack).map(({ a, b }) => {
    const preference = strengthOf(a.scale) - strengthOf(b.scale) + noiseSd * normal(random);
    const value = Math.round(midpoint(pack) - preference * step);
    return Math.min(pack.choices.length, Math.max(1, value));
  });
}

/** A choice grows likelier the more its points agree with the person's strengths. */
function pointValues(pack: Pack, strengthOf: StrengthOf, random: Random, draw: Draw): number[] {
  const counts = choiceCountsOf(pack, draw);
  const bonus = hasRightAnswers(pack) ? rightAnswerBonus : 0;
  return pointsKeyOf(pack, draw).map((points, question) => {
    const utilities = Array.from({ length: at(counts, question) }, (_, choice) => {
      const terms = Object.entries(points).map(([scale, worth]) => {
        const spread = Math.max(...worth) - Math.min(...worth) || 1;
        return (strengthWeight * (strengthOf(scale) + bonus) * at(worth, choice)) / spread;
      });
      return sum(terms) + noiseSd * normal(random);
    });
    return utilities.indexOf(Math.max(...utilities)) + 1;
  });
}

const simulators: Record<ModelName, typeof pointValues> = {
  points: pointValues,
  mean: pointValues,
  leastSquares: pairValues,
};

const asAnswers = (values: number[]): Answers =>
  Object.fromEntries(values.map((value, index) => [index + 1, value]));

/** Simulates the answers of someone who has this profile and answers with care, though with some noise. */
export function answersFrom(pack: Pack, profile: number[], random: Random, draw: Draw = []): Answers {
  const strengthOf: StrengthOf = (id) => profile[pack.scales.findIndex((scale) => scale.id === id)] ?? 0;
  return asAnswers(simulators[pack.model](pack, strengthOf, random, draw));
}

/** Simulates an examinee who has a random profile, or a careless one who picks choices at random. */
export function simulateAnswers(
  pack: Pack,
  random: Random,
  style: 'honest' | 'careless',
  draw: Draw = [],
): Answers {
  if (style === 'honest') return answersFrom(pack, simulateProfile(pack, random), random, draw);
  return asAnswers(choiceCountsOf(pack, draw).map((count) => 1 + Math.floor(random() * count)));
}

/** Makes a seeded (Lehmer) random generator, so that a simulation gives the same people on every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
