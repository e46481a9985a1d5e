import { formCountOf } from '../../domain/delivery/deliveries.ts';
import type { EndReason } from '../../domain/examinees/status.ts';
import type { Field } from '../../domain/fields/field.ts';
import type { Answers, Draw, Pack } from '../../domain/instruments/pack.ts';
import { givesPriorities } from '../../domain/models/models.ts';
import type { Assessment } from '../../domain/scoring/assessment.ts';
import { bandEnds, levelSpan } from '../../domain/scoring/assessment-facts.ts';
import type { Weighting } from '../../domain/scoring/fit.ts';
import { exactValue, shownValue, totalOf } from '../../domain/scoring/measures.ts';
import type { Norm } from '../../domain/scoring/norm.ts';
import { remarksOn } from '../../domain/scoring/profile.ts';
import { bandName } from '../../domain/scoring/profile-wording.ts';
import { type ScaleNames, scaleName } from '../../domain/scoring/scale-name.ts';
import type { Score } from '../../domain/scoring/score-sitting.ts';
import { shownScore } from '../../domain/scoring/shown-score.ts';
import { convertsByItself, errorText, isErrorAssumed } from '../../domain/scoring/standard-scores.ts';
import type { SurveyAnswer, SurveyWording } from '../../domain/tests/survey.ts';
import type { Cell } from '../csv/write-csv.ts';
import { type Column, headersOf } from './column.ts';
import { type ExportedPerson, fieldColumns, personColumns } from './examinee-table.ts';

export interface Part {
  pack: Pack;
  norm: Norm | null;
  scaleNames: ScaleNames;
  weights: Weighting | null;
}

/** A person's sitting of one part, once it has ended. Until then its answers may change, so none are exported. */
export interface Outcome {
  endReason: EndReason;
  isPaper: boolean;
  answers: Answers;
  variants: Draw | null;
  result: Pick<Score, 'raw' | 'scores' | 'consistency' | 'flags'> | null;
  assessment: Assessment | null;
}

export interface ExportedResults extends ExportedPerson {
  /** One outcome for each of the test's parts, in their order. */
  outcomes: (Outcome | undefined)[];
  questionnaireAnswers: SurveyAnswer[] | null;
}

type PartColumns = (part: Part) => Column<Outcome>[];

const answerColumns: PartColumns = ({ pack }) =>
  pack.items.map((_, index) => ({
    header: `Q${index + 1}`,
    format: 'general',
    cell: ({ answers }) => answers[index + 1] ?? null,
  }));

/** These columns say which variant was asked, because an answer to a choice item means nothing without it. */
const variantColumns: PartColumns = ({ pack }) =>
  (formCountOf(pack) > 1 ? pack.items : []).map((_, index) => ({
    header: `Q${index + 1} 類題`,
    format: 'general',
    cell: ({ variants }) => (variants?.[index] ?? 0) + 1,
  }));

const rawColumns: PartColumns = ({ pack, scaleNames }) =>
  (givesPriorities(pack) ? [] : pack.scales).map((scale) => ({
    header: `${scaleName(scale, scaleNames)}（素点）`,
    format: 'general',
    cell: ({ result }) => {
      const raw = result?.raw[scale.id];
      return raw === undefined ? null : Number(raw.toFixed(2));
    },
  }));

const scoreColumns: PartColumns = ({ pack, norm, scaleNames }) =>
  (norm || convertsByItself(pack) ? pack.scales : []).map((scale, index) => ({
    header: scaleName(scale, scaleNames),
    format: 'oneDecimal',
    cell: ({ result }) => {
      const score = result?.scores?.[index];
      return score === undefined ? null : shownScore(score);
    },
  }));

const totalColumns: PartColumns = (part) => {
  const total = totalOf(part);
  if (!total) return [];
  const cell = ({ result }: Outcome): Cell => {
    const exact = result && exactValue(total, { [part.pack.code]: result });
    return exact === null ? null : shownValue(total, exact);
  };
  return [
    total.isRaw
      ? { header: `${total.label}（素点）`, format: 'general', cell }
      : { header: total.label, format: 'oneDecimal', cell },
  ];
};

function remarksText({ endReason, isPaper, result }: Outcome): string {
  const remarks = remarksOn({ score: result ?? { flags: [] }, isTimedOut: endReason === 'timedOut' });
  return (isPaper ? ['紙で受検', ...remarks] : remarks).join('、');
}

const consistencyColumn: Column<Outcome> = {
  header: '一貫性',
  format: 'twoDecimals',
  cell: ({ result }) => (result?.consistency == null ? null : Number(result.consistency.toFixed(2))),
};

const qualityColumns: PartColumns = ({ pack }) => [
  ...(givesPriorities(pack) ? [consistencyColumn] : []),
  { header: '回答の注意', format: 'text', width: 32, cell: remarksText },
];

function numberColumn(header: string, key: 'fit' | 'level' | 'stressLevel'): Column<Outcome> {
  const format = key === 'fit' ? 'oneDecimal' : 'general';
  return { header, format, cell: ({ assessment }) => assessment?.[key] ?? null };
}

const assessmentColumns: PartColumns = ({ pack, weights }) => [
  ...(weights ? [numberColumn('適合度', 'fit'), numberColumn('適合レベル', 'level')] : []),
  ...(pack.stress ? [numberColumn('ストレス共生レベル', 'stressLevel')] : []),
];

function textColumn(header: string, word: (assessment: Assessment) => string | null): Column<Outcome> {
  return { header, format: 'text', cell: ({ assessment }) => assessment && word(assessment) };
}

/** The workbook's columns for fit and levels, which put each figure's error beside it. */
const explainedAssessmentColumns: PartColumns = ({ pack, norm, weights }) => {
  const band = bandName({ isErrorAssumed: isErrorAssumed(pack, norm) });
  const fit = [
    numberColumn('適合度', 'fit'),
    textColumn(`適合度の${band}`, ({ fit, fitBand }) => (fit === null ? null : bandEnds(fitBand))),
    numberColumn('適合レベル', 'level'),
    textColumn('適合レベルの幅', ({ level, fitBand }) => (level === null ? null : levelSpan(level, fitBand))),
  ];
  const stress = [
    numberColumn('ストレス共生レベル', 'stressLevel'),
    textColumn('ストレス共生レベルの幅（強さではなく好み）', ({ stressLevel, stressBand }) =>
      stressLevel === null ? null : levelSpan(stressLevel, stressBand),
    ),
  ];
  return [...(weights ? fit : []), ...(pack.stress ? stress : [])];
};

const errorColumns: PartColumns = (part) => {
  const text = errorText(part);
  return [{ header: '得点の誤差（90%）', format: 'text', cell: ({ result }) => result && text }];
};

function forEachPart(parts: Part[], groups: PartColumns[]): Column<ExportedResults>[] {
  return parts.flatMap((part, index) =>
    groups
      .flatMap((group) => group(part))
      .map((column) => ({
        ...column,
        header: `${part.pack.code} ${column.header}`,
        cell: ({ outcomes }) => {
          const outcome = outcomes[index];
          return outcome ? column.cell(outcome) : null;
        },
      })),
  );
}

/** Each wording of a survey question has its own column, so an answer appears under the words that it answered. */
function surveyColumns(wordings: SurveyWording[]): Column<ExportedResults>[] {
  return wordings.map(({ id, text, number }) => ({
    header: `アンケート${number ?? '（変更前）'} ${text}`,
    format: 'text',
    width: 32,
    cell: ({ questionnaireAnswers }) =>
      questionnaireAnswers?.find((given) => given.id === id && given.question === text)?.answer ?? null,
  }));
}

/** Programs read the CSV by position, so the fields stand after every other column. */
export function resultCsvColumns(
  parts: Part[],
  wordings: SurveyWording[],
  fields: Field[] = [],
): Column<ExportedResults>[] {
  return [
    ...personColumns,
    ...forEachPart(parts, [
      answerColumns,
      variantColumns,
      scoreColumns,
      rawColumns,
      qualityColumns,
      assessmentColumns,
    ]),
    ...surveyColumns(wordings),
    ...fieldColumns(fields),
  ];
}

/** The workbook is read by people, so its columns put the results first and the answers last. */
export function resultSheetColumns(
  parts: Part[],
  wordings: SurveyWording[],
  fields: Field[] = [],
): Column<ExportedResults>[] {
  return [
    ...personColumns,
    ...fieldColumns(fields),
    ...forEachPart(parts, [
      totalColumns,
      explainedAssessmentColumns,
      qualityColumns,
      scoreColumns,
      rawColumns,
      errorColumns,
    ]),
    ...surveyColumns(wordings),
    ...forEachPart(parts, [answerColumns, variantColumns]),
  ];
}

/** The names of the test, its partner and its customer, and under them the column headings. */
export function resultHeader(
  test: { name: string; partnerName: string; customerName: string },
  parts: Part[],
  wordings: SurveyWording[] = [],
  fields: Field[] = [],
): Cell[][] {
  return [
    ['検査名', test.name, 'パートナー名', test.partnerName, '顧客名', test.customerName],
    headersOf(resultCsvColumns(parts, wordings, fields)),
  ];
}
