import { at, sum } from '../../../domain/arrays.ts';
import type { FormatName, Question } from '../../../domain/formats/formats.ts';
import type { Points } from '../../../domain/instruments/pack-fields.ts';
import {
  chosenValues,
  hasPointsKey,
  hasRightAnswers,
  midpoint,
  pointsKeyOf,
  questionsOf,
  responseLabels,
} from '../../../domain/instruments/questions.ts';
import type { SectionOf } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { bandEnds } from '../../../domain/scoring/assessment-facts.ts';
import { remarksOn } from '../../../domain/scoring/profile.ts';
import { scaleName } from '../../../domain/scoring/scale-name.ts';
import { totalFigure } from '../../../domain/summary/figures.ts';
import type { Block, Fact, TableBlock } from '../../pdf/block.ts';
import { flagText } from './basis.ts';
import { notGiven, subheading } from './shared-blocks.ts';

const unanswered = '未回答';
const numberColumn = { header: 'No.', share: 0.8, align: 'right' } as const;

function timeFacts(seconds: number | null, answeredCount: number): Fact[] {
  if (seconds === null) return [{ label: '回答時間', value: '記録なし（紙で受検）' }];
  return [
    { label: '開始から終了まで', value: `${Math.floor(seconds / 60)}分${seconds % 60}秒` },
    { label: '1問あたり', value: answeredCount > 0 ? `${(seconds / answeredCount).toFixed(1)}秒` : notGiven },
  ];
}

export function responses(section: SectionOf<'responses'>, view: PartView): Block[] {
  const { pack, seconds, profile } = view;
  const values = chosenValues(pack, view.answers, view.draw);
  const answeredCount = values.filter((value) => value !== null).length;
  const facts: Fact[] = [
    { label: '回答数', value: `${answeredCount} / ${values.length}問` },
    ...timeFacts(seconds, answeredCount),
  ];
  const total = totalFigure(view);
  // Without a norm or a key of points, the total is the number right, which follows.
  if (total && (view.norm?.correlations || hasPointsKey(pack))) {
    const band = total.band ? `（${bandEnds(total.band)}）` : '';
    facts.unshift({ label: '総合得点', value: total.text + band, isNotable: true, share: 1.6 });
  }
  if (hasRightAnswers(pack) && !hasPointsKey(pack)) {
    const value = `${sum(Object.values(view.score.raw))} / ${values.length}問`;
    facts.unshift({ label: '正答数', value, isNotable: true });
  }
  if (profile.showsPriorities)
    facts.push({ label: '回答の一貫性（0〜1）', value: profile.consistency?.toFixed(2) ?? notGiven });
  if (remarksOn(view).length > 0) {
    facts.push({ label: '確認したい点', value: flagText(view), isNotable: true, share: 1.8 });
  }
  const labels = responseLabels(pack);
  const tally: Block = {
    type: 'table',
    isCompact: true,
    columns: labels.map((header) => ({ header, align: 'center' })),
    rows: [labels.map((_, index) => `${values.filter((value) => value === index + 1).length}問`)],
  };
  return [
    subheading(section.title ?? '回答の仕方'),
    { type: 'facts', facts },
    ...(labels.length > 0 ? [tally] : []),
  ];
}

interface Answered {
  /** The position of the chosen choice, or null for a blank. */
  value: number | null;
  points: Points;
}

interface AnswerTable<Shown> {
  legend?: string;
  /** The columns after the question's number. */
  columns: TableBlock['columns'];
  cells(question: Shown, answered: Answered, view: PartView): TableBlock['rows'][number];
}

const labelOf = ({ pack }: PartView, value: number | null): string =>
  value === null ? unanswered : at(pack.choices, value - 1);

const answerTables: { [Name in FormatName]: AnswerTable<Extract<Question, { format: Name }>> } = {
  pair: {
    legend: '網かけは、選んだ側の文です。',
    columns: [
      { header: 'A', share: 6.5 },
      { header: 'B', share: 6.5 },
      { header: '回答', share: 2.2 },
    ],
    cells({ a, b }, { value }, view) {
      const side = value === null ? 0 : Math.sign(value - midpoint(view.pack));
      const statement = (text: string, own: number) =>
        side === own ? { text, mark: 'faint' as const } : text;
      return [statement(a, -1), statement(b, 1), labelOf(view, value)];
    },
  },
  rating: {
    columns: [
      { header: '設問', share: 12 },
      { header: '回答', share: 3.2 },
    ],
    cells: ({ text }, { value }, view) => [text, labelOf(view, value)],
  },
  // Neither the question nor a choice is printed, so that a report passed around gives away no answer.
  choice: {
    legend: '問題を守るため、問題文と選択肢は載せていません。',
    columns: [
      { header: '分野', share: 9 },
      { header: '回答', share: 3 },
      { header: '得点', share: 2, align: 'right' },
    ],
    cells(_question, { value, points }, { pack, scaleNames }) {
      const names = pack.scales.filter(({ id }) => points[id]).map((scale) => scaleName(scale, scaleNames));
      const earned = value === null ? 0 : sum(Object.values(points).map((worth) => at(worth, value - 1)));
      return [names.join('・'), value === null ? unanswered : '回答あり', String(Number(earned.toFixed(2)))];
    },
  },
};

/** Lists every question with its answer, in one table for each format. */
export function answers(section: SectionOf<'answers'>, view: PartView): Block[] {
  const { pack, draw } = view;
  const questions = questionsOf(pack, draw);
  const values = chosenValues(pack, view.answers, draw);
  const key = pointsKeyOf(pack, draw);

  return [...new Set(questions.map(({ format }) => format))].flatMap((format) => {
    const table: AnswerTable<Question> = answerTables[format];
    const rows = questions
      .filter((question) => question.format === format)
      .map((question) => {
        const answered = { value: at(values, question.number - 1), points: at(key, question.number - 1) };
        return [String(question.number), ...table.cells(question, answered, view)];
      });
    return [
      subheading(section.title ?? '設問ごとの回答', table.legend),
      { type: 'table', isCompact: true, columns: [numberColumn, ...table.columns], rows },
    ];
  });
}
