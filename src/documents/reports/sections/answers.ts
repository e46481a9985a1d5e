import { hasPointsKey, pointsKeyOf } from '../../../domain/instruments/points-key.ts';
import { chosenValues, questionsOf } from '../../../domain/instruments/questions.ts';
import type { SectionOf } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { remarksOn } from '../../../domain/scoring/flag-labels.ts';
import { scaleName } from '../../../domain/scoring/scale-name.ts';
import { at, sum } from '../../../domain/scoring/vectors.ts';
import type { Block, Fact, TableBlock } from '../../pdf/block.ts';
import { flagText } from './basis.ts';
import { notGiven, subheading } from './pieces.ts';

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
  if (pack.kind === 'keyed' && !hasPointsKey(pack)) {
    const value = `${sum(Object.values(view.score.raw))} / ${values.length}問`;
    facts.unshift({ label: '正答数', value, isNotable: true });
  }
  if (profile.showsPriorities)
    facts.push({ label: '回答の一貫性（0〜1）', value: profile.consistency?.toFixed(2) ?? notGiven });
  if (remarksOn(view).length > 0) {
    facts.push({ label: '確認したい点', value: flagText(view), isNotable: true, share: 1.8 });
  }
  const tally: Block = {
    type: 'table',
    isCompact: true,
    columns: pack.choices.map((header) => ({ header, align: 'center' })),
    rows: [pack.choices.map((_, index) => `${values.filter((value) => value === index + 1).length}問`)],
  };
  return [
    subheading(section.title ?? '回答の仕方'),
    { type: 'facts', facts },
    ...(pack.kind === 'keyed' ? [] : [tally]),
  ];
}

type Table = Pick<TableBlock, 'columns' | 'rows'>;

/** Neither the question nor a choice is printed, so that a report passed around gives away no answer. */
function keyedTable({ pack, draw, scaleNames }: PartView, values: (number | null)[]): Table {
  const rows = pointsKeyOf(pack, draw).map((key, index) => {
    const value = at(values, index);
    const names = pack.scales.filter(({ id }) => key[id]).map((scale) => scaleName(scale, scaleNames));
    const earned = value === null ? 0 : sum(Object.values(key).map((points) => at(points, value - 1)));
    return [
      String(index + 1),
      names.join('・'),
      value === null ? unanswered : '回答あり',
      String(Number(earned.toFixed(2))),
    ];
  });
  const columns = [numberColumn, { header: '分野', share: 9 }, { header: '回答', share: 3 }];
  return { columns: [...columns, { header: '得点', share: 2, align: 'right' }], rows };
}

function questionnaireTable({ pack }: PartView, values: (number | null)[]): Table {
  const middle = (pack.choices.length + 1) / 2;
  const rows = questionsOf(pack).map((question, index) => {
    const value = at(values, index);
    const answer = value === null ? unanswered : at(pack.choices, value - 1);
    if (!('a' in question)) return [String(question.number), question.text, answer];
    const side = Math.sign((value ?? middle) - middle);
    const statement = (text: string, own: number) => (side === own ? { text, mark: 'faint' as const } : text);
    return [String(question.number), statement(question.a, -1), statement(question.b, 1), answer];
  });
  const statements =
    pack.kind === 'paired'
      ? [
          { header: 'A', share: 6.5 },
          { header: 'B', share: 6.5 },
          { header: '回答', share: 2.2 },
        ]
      : [
          { header: '設問', share: 12 },
          { header: '回答', share: 3.2 },
        ];
  return { columns: [numberColumn, ...statements], rows };
}

export function answers(section: SectionOf<'answers'>, view: PartView): Block[] {
  const values = chosenValues(view.pack, view.answers, view.draw);
  const table = view.pack.kind === 'keyed' ? keyedTable(view, values) : questionnaireTable(view, values);
  const legends = {
    paired: '網かけは、選んだ側の文です。',
    keyed: '問題を守るため、問題文と選択肢は載せていません。',
    likert: undefined,
  };
  return [
    subheading(section.title ?? '設問ごとの回答', legends[view.pack.kind]),
    { type: 'table', isCompact: true, ...table },
  ];
}
