import { z } from 'zod';
import { type Faults, unknownScale } from './pack-error.ts';
import { code, id, list, maxScales, text } from './pack-fields.ts';

const scaleIds = list(id, 1, 3).optional();

/** A sentence that is true of someone who stands high on all of `high` and low on all of `low`. */
const portraitSentence = z.strictObject({ high: scaleIds, low: scaleIds, text: text(80) });

export type PortraitSentence = z.output<typeof portraitSentence>;

export const portraitSentences = list(portraitSentence, 1, 1000);

/** Names the `scales` of the instrument `code` that describe much the same behaviour as this pack's `scale`. */
const counterpart = z.strictObject({ scale: id, code, scales: list(id, 1, maxScales) });

export const counterparts = list(counterpart, 1, 200);

interface Portrayed {
  code: string;
  counterparts?: z.output<typeof counterparts>;
  scales: { id: string }[];
  portrait?: PortraitSentence[];
}

function* faultyScales(pack: Portrayed, path: string, { high = [], low = [] }: PortraitSentence): Faults {
  if (high.length + low.length === 0) {
    yield { path: `${path}.high`, message: '高い尺度か低い尺度を、1つ以上指定してください。' };
  }
  const seen = new Set<string>();
  for (const [side, ids] of Object.entries({ high, low })) {
    for (const [index, scaleId] of ids.entries()) {
      const place = `${path}.${side}[${index}]`;
      yield* unknownScale(pack, place, scaleId);
      if (seen.has(scaleId)) {
        yield {
          path: place,
          message: `尺度「${scaleId}」が重複しています。1つの文には1回だけ指定してください。`,
        };
      }
      seen.add(scaleId);
    }
  }
}

function* faultyCounterparts(pack: Portrayed): Faults {
  for (const [index, each] of (pack.counterparts ?? []).entries()) {
    yield* unknownScale(pack, `counterparts[${index}].scale`, each.scale);
    if (each.code === pack.code) {
      const message = 'この検査自身のコードです。別の検査のコードにしてください。';
      yield { path: `counterparts[${index}].code`, message };
    }
  }
}

export function* faultyPortrait(pack: Portrayed): Faults {
  yield* faultyCounterparts(pack);
  const conditions = new Set<string>();
  for (const [index, sentence] of (pack.portrait ?? []).entries()) {
    const path = `portrait[${index}]`;
    yield* faultyScales(pack, path, sentence);
    if (!/^[^。]+。$/.test(sentence.text)) {
      yield {
        path: `${path}.text`,
        message: 'ほかの文とつなげて使うため、「。」で終わる1つの文にしてください。',
      };
    }
    const condition = JSON.stringify([sentence.high?.toSorted(), sentence.low?.toSorted()]);
    if (conditions.has(condition)) {
      yield { path, message: '同じ尺度の組み合わせの文が上にあります。どちらかを削除してください。' };
    }
    conditions.add(condition);
  }
}
