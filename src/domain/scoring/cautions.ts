import type { Pack } from '../instruments/pack.ts';
import { type Meaning, meaningOf } from '../models/models.ts';
import type { Assessment } from './assessment.ts';
import type { Norm } from './norm.ts';
import type { Score } from './score-sitting.ts';
import { errorBand, isErrorAssumed } from './standard-scores.ts';

export const sampleNotice =
  'この検査は見本です。設問はAIモデルが作成したもので、実際の受検者による検証は行っていません。';

/** These texts say what scores mean: `brief` in a page's one caution, and `full` in the list of limits. */
const meanings: Record<Meaning, { brief: string; withFit?: string; full: string }> = {
  priorities: {
    brief: '得点は本人の中での優先順位で、人の優劣や能力は表しません。',
    withFit: '得点は本人の中での優先順位、適合度は重み付けとの近さで、人の優劣は表しません。',
    full: '得点は本人の中での優先順位を表します。他の人との優劣や、能力、将来の成果を示すものではありません。',
  },
  tendencies: {
    brief: '得点は本人の回答にもとづく傾向で、高いほど良いものではありません。',
    full: '得点は本人の回答にもとづく傾向です。高いほど良いという意味ではなく、能力や将来の成果を示すものでもありません。',
  },
  performance: {
    brief: '得点は今回の成績で、能力の全体は表しません。',
    full: '得点は、この検査の設問に対する今回の成績です。能力の全体や、将来の成果を示すものではありません。',
  },
};

function briefMeaning(pack: Pack, showsFit: boolean): string {
  const { brief, withFit = brief } = meanings[meaningOf(pack)];
  return showsFit ? withFit : brief;
}

function usageCaution(packs: Pack[], isForExaminee: boolean): string {
  if (isForExaminee) return 'これだけを根拠に、進路や向き不向きを決めないでください。';
  const barred = packs.filter(({ notForSelection }) => notForSelection).map(({ code }) => code);
  if (barred.length === packs.length) return '自己理解のための検査です。人を選ぶ判断には使わないでください。';
  const exception = barred.length > 0 ? `${barred.join('・')}は選考には使えません。` : '';
  return `この結果だけを根拠に、採否や配置を決めないでください。${exception}`;
}

/** The one caution of a report or a screen: what its scores mean, and what not to do with them. */
export function cautionFor(
  packs: Pack[],
  { showsFit, isForExaminee = false }: { showsFit: boolean; isForExaminee?: boolean },
): string {
  const [meaning, other] = new Set(packs.map((pack) => briefMeaning(pack, showsFit)));
  return (
    (other ? '得点は回答にもとづく目安で、人の優劣や将来の成果は表しません。' : meaning) +
    usageCaution(packs, isForExaminee)
  );
}

function errorCaution(pack: Pack, norm: Norm | null): string {
  return pack.scales.some((scale) => errorBand(pack, norm, scale) !== null)
    ? '得点には誤差があり、受検のたびに順位が入れ替わることがあります。90%の誤差範囲と合わせ、傾向としてお読みください。'
    : '得点には誤差があり、受検のたびに変わることがあります。小さな差に意味を持たせず、傾向としてお読みください。';
}

/** Lists the limits of what a result may be taken to mean, the most important first. */
export function cautionsFor(pack: Pack, score: Score, norm: Norm | null): string[] {
  const cautions = [
    pack.notForSelection
      ? 'この検査は自己理解のためのものです。採否や配置など、人を選ぶ判断には使わないでください。'
      : 'この結果だけを根拠に、採否や配置などを決めないでください。面接など、ほかの情報と合わせてご利用ください。',
    meanings[meaningOf(pack)].full,
    errorCaution(pack, norm),
  ];
  if (pack.isSample) cautions.push(sampleNotice);
  if (!score.scores) {
    cautions.push('基準集団がないため、素点のみを示しています。他の人と比べた高低を表すものではありません。');
  } else if (isErrorAssumed(pack, norm)) {
    cautions.push('基準集団がないため、得点と誤差範囲は仮の値から計算した暫定値です。');
  }
  if (score.flags.length > 0) {
    cautions.push(
      '回答の仕方に確認したい点があります。得点には影響せず、不正や不適格を意味するものでもありません。',
    );
  }
  return cautions;
}

export function assessmentCautions({ fit, stressLevel }: Assessment): string[] {
  const cautions: string[] = [];
  if (fit !== null) {
    cautions.push(
      '適合度とそのレベルは、重み付けと本人の結果の近さの目安です。合否を判定するものではありません。',
    );
  }
  if (stressLevel !== null) {
    cautions.push(
      'ストレス共生は行動の好みを表します。心身の健康状態やストレスへの強さを測るものではありません。',
    );
  }
  return cautions;
}
