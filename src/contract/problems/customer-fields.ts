import { formatCount } from '../../domain/japanese/counts.ts';
import { problem } from './define.ts';

/** How many people would lose their value of a field. */
export interface ValueLoss {
  key: string;
  name: string;
  count: number;
  /** The commonest of those values, as many as a field can have choices. A deleted field lists none. */
  values: { value: string; count: number }[];
}

export const fieldProblems = {
  field_values_in_use: problem<{ losses: ValueLoss[] }>(409, ({ losses }) => {
    const lost = losses.map(({ name, count }) => `「${name}」${formatCount(count)}名分`).join('、');
    return `入力済みの値（${lost}）が消えるため、保存していません。項目や選択肢を残すか、値の削除を確認してください。（APIでは discardsValues に true を指定します）`;
  }),
};
