import type { LevelBand } from './assessment.ts';
import type { Profile } from './profile.ts';
import { bandName } from './profile-wording.ts';
import { standardAxis } from './score-axis.ts';

// The wording of fit, its level and the stress level, which the screens, the PDFs and the workbook share.

interface Fact {
  label: string;
  value: string;
  isLong?: boolean;
}

/** Words a level as `3`, or as `2〜4` where its error band covers several levels. */
export function levelSpan(level: number, band?: LevelBand | null): string {
  return band && band.lowLevel < band.highLevel ? `${band.lowLevel}〜${band.highLevel}` : String(level);
}

/** Words a band's ends. A band wholly off the axis reads `80以上`, since `80.0〜80.0` would suggest no error. */
export function bandEnds(band: Pick<LevelBand, 'low' | 'high'> | null): string {
  if (!band) return '不明';
  if (band.low === standardAxis.max) return `${standardAxis.max}以上`;
  if (band.high === standardAxis.min) return `${standardAxis.min}以下`;
  return `${band.low.toFixed(1)}〜${band.high.toFixed(1)}`;
}

/** Names stress coexistence after its scales, because the term alone is mistaken for tolerance of stress. */
export function stressName(scaleNames: string[], isPriority: boolean): string {
  return `${scaleNames.join('・')}の${isPriority ? '優先度' : '傾向'}`;
}

/** Lists a profile's fit and levels as labelled facts, leaving out those that it lacks. */
export function assessmentFacts(profile: Profile): Fact[] {
  const { fit, level, fitBand, stressLevel, stressBand, weightsName, stressScales } = profile.assessment;
  const facts: Fact[] = [];
  if (fit !== null && level !== null) {
    facts.push(
      { label: '重み付け', value: weightsName ?? '', isLong: true },
      {
        label: `適合度（${bandName(profile)}）`,
        value: `${fit.toFixed(1)}（${bandEnds(fitBand)}）`,
        isLong: true,
      },
      { label: '適合レベル', value: `${levelSpan(level, fitBand)}（5段階）` },
    );
  }
  if (stressLevel !== null) {
    facts.push({
      label: `${stressName(stressScales, profile.showsPriorities)}（ストレス共生）`,
      value: `レベル${levelSpan(stressLevel, stressBand)}（5段階）`,
      isLong: true,
    });
  }
  return facts;
}
