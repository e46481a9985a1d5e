import { behaviourValueCode } from '../instruments/elements.ts';
import type { MasterWeighting } from './weight-elements.ts';
import { maxWeightsNameLength } from './weight-rules.ts';

/** One instrument's weights, by scale id. */
export type ScaleWeights = Record<string, number>;

/** Weights by instrument code. */
export type InstrumentWeights = Record<string, ScaleWeights>;

/** A weight master: the specification's 14 numbers for the behaviour values, and weights on any other instruments. */
export interface JobWeighting extends MasterWeighting {
  otherWeights: InstrumentWeights;
}

export interface JobProfile extends JobWeighting {
  id: string;
  name: string;
}

/** Leaves out the weights of 0, and the instruments that have no other. */
export function withoutZeros(weights: InstrumentWeights): InstrumentWeights {
  const instruments = Object.entries(weights).flatMap(([code, byScale]) => {
    const counted = Object.entries(byScale).filter(([, weight]) => weight !== 0);
    return counted.length > 0 ? [[code, Object.fromEntries(counted)]] : [];
  });
  return Object.fromEntries(instruments);
}

type Weights = Pick<JobWeighting, 'scaleIds' | 'weights' | 'otherWeights'>;

/** Every weight that counts. The behaviour values come first, under the code of PFS. */
export function weightsByInstrument({ scaleIds, weights, otherWeights }: Weights): InstrumentWeights {
  const behaviourValues = Object.fromEntries(scaleIds.map((id, index) => [id, weights[index] ?? 0]));
  return withoutZeros({ [behaviourValueCode]: behaviourValues, ...otherWeights });
}

const partialMark = '（行動価値のみ）';

/** Marks a name as that of a part of a profile, within the length of a name. */
function partialName(name: string): string {
  const room = maxWeightsNameLength - partialMark.length;
  if (name.length <= room) return name + partialMark;
  return `${name.slice(0, room - 1).replace(/\p{Cs}$/u, '')}…${partialMark}`;
}

/**
 * A profile's 14 numbers, for what takes no more: a part's copy, one output's weights, the weight file. The name says
 * so if the profile has other weights too. Null if the profile weighs no behaviour value.
 */
export function behaviourValuesOf(profile: JobProfile): (MasterWeighting & { name: string }) | null {
  const { name, scaleIds, weights, mean, sd, normId, otherWeights } = profile;
  if (weights.every((weight) => weight === 0)) return null;
  const isWhole = Object.keys(otherWeights).length === 0;
  return { name: isWhole ? name : partialName(name), scaleIds, weights, mean, sd, normId };
}
