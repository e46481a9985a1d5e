import type { FormatName } from '../formats/formats.ts';

export const modelNames = ['points', 'mean', 'leastSquares'] as const;
export type ModelName = (typeof modelNames)[number];
export type DeliveryName = 'fixed';

interface KindDefinition {
  label: string;
  format: FormatName;
  /** A pack with a key of points is scored by `points` instead. */
  model: ModelName;
  delivery: DeliveryName;
}

/** A pack's `kind` is the short way to name a format, a model and a delivery. `readPack` resolves it. */
export const kinds = {
  paired: { label: '一対比較', format: 'pair', model: 'leastSquares', delivery: 'fixed' },
  likert: { label: '段階評定', format: 'rating', model: 'mean', delivery: 'fixed' },
  keyed: { label: '正誤式', format: 'choice', model: 'points', delivery: 'fixed' },
} satisfies Record<string, KindDefinition>;

export type Kind = keyof typeof kinds;

export const packKinds = Object.keys(kinds) as Kind[];
export const defaultTemplateKind: Kind = 'likert';
