import { z } from 'zod';

// The rules for a weighting's values, whether they are typed, sent or read from a file.

/** Rounds a weight to the step of 0.001. Adding 0 turns −0 into 0. */
export function toWeightStep(value: number): number {
  return Number(value.toFixed(3)) + 0;
}

function decimal(label: string, limit: number): z.ZodNumber {
  const shown = limit.toLocaleString('ja-JP');
  const notANumber = `${label}は数値で入力してください。`;
  return z
    .number({
      error: ({ input }) =>
        input == null ? `${label}は必須です。使わない要素は0にしてください。` : notANumber,
    })
    .refine((value) => Math.abs(value) <= limit, {
      error: `${label}は±${shown}以内で入力してください。`,
      abort: true,
    })
    .refine(
      (value) => toWeightStep(value) === value,
      `${label}は小数第3位（0.001刻み）までで入力してください。`,
    );
}

export const weight = decimal('重み', 1000);
export const weightMean = decimal('平均', 1_000_000);
export const weightSd = decimal('標準偏差', 1_000_000).positive(
  '標準偏差は0より大きい値か、空欄にしてください。',
);

/** Equal weights are refused: a person's priorities have a constant sum, so everyone would get the same fit. */
export const equalWeightsMessage =
  'すべての重みが同じ値では、適合度を計算できません。重視する要素の値を変えてください。';

export function areAllEqual(weights: number[]): boolean {
  return new Set(weights).size < 2;
}

/** A master's 12 weights may all be 0, because its weights may all be on other instruments. */
export function areEqualAndCounted(weights: number[]): boolean {
  return areAllEqual(weights) && weights[0] !== 0;
}

export const maxWeightsNameLength = 40;
