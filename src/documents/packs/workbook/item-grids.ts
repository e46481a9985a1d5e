import type { FormatName } from '../../../domain/formats/formats.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import type { Cell } from '../../csv/write-csv.ts';
import { entriesOf, field, findById, type Grid, KeyFault, listGrid, nextIn, numbered } from './grid.ts';
import { listAt, type Path, setAt, valueAt } from './tree.ts';

const itemId = field('設問ID', 'id', 'code');

/** How the sheets name one question: by its item, and by its variant too where items have variants. */
interface QuestionKeys {
  keys: string[];
  questionsOf: Grid['rowsOf'];
  find(keys: string[], pack: unknown): Path;
}

const byItem: QuestionKeys = {
  keys: [itemId.header],
  questionsOf: (pack) => entriesOf(pack, ['items']).map(({ id, path }) => ({ keys: [id], path })),
  find: ([id], pack) => findById(pack, 'items', id),
};

const variantIndex = (written = ''): number => Number(foldWidth(written) || 1) - 1;

const byVariant: QuestionKeys = {
  keys: [itemId.header, '類題'],
  questionsOf: (pack) =>
    entriesOf(pack, ['items']).flatMap(({ id, path: item }) =>
      entriesOf(pack, [...item, 'variants']).map(({ path }, index) => ({ keys: [id, index + 1], path })),
    ),
  find([id, variant], pack) {
    const path = [...findById(pack, 'items', id), 'variants', variantIndex(variant)];
    if (valueAt(pack, path)) return path;
    throw new KeyFault(1, 'この番号の類題がありません。「設問」シートにある番号を入力してください。');
  },
};

const pairs = listGrid('items', '1行が1問で、この順に出題します。AとBには、異なる尺度の文を書きます。', [
  itemId,
  field('Aの文', 'a.text', 'text', 50),
  field('Aの尺度ID', 'a.scale', 'code', 18),
  field('Bの文', 'b.text', 'text', 50),
  field('Bの尺度ID', 'b.scale', 'code', 18),
]);

const ratings = listGrid('items', '1行が1問で、この順に出題します。逆転項目には「はい」と入力します。', [
  itemId,
  field('文', 'text', 'text', 60),
  field('尺度ID', 'scale', 'code', 18),
  field('逆転', 'reverse', 'flag'),
]);

const variants: Grid = {
  ...listGrid('items', '1行が1問です。同じ設問IDで類題を1、2、…と続けると、受検ごとに1つを出題します。', [
    { ...field('尺度ID', 'scale', 'code', 18), up: 2 },
    field('問題文', 'text', 'text', 60),
    field('正答の番号', 'answer', 'number'),
    ...numbered(field('選択肢', 'choices', 'text'), 9),
    field('作成者のメモ', 'note', 'text', 30),
  ]),
  keys: byVariant.keys,
  rowsOf: byVariant.questionsOf,
  locate([id = '', variant], pack) {
    if (variantIndex(variant) === 0) {
      const item = nextIn(pack, ['items']);
      setAt(pack, [...item, 'id'], foldWidth(id));
      return [...item, 'variants', 0];
    }
    const path = nextIn(pack, [...findById(pack, 'items', id), 'variants']);
    if (path.at(-1) === variantIndex(variant)) return path;
    throw new KeyFault(1, '類題の番号は、設問ごとに1から順に入力してください。');
  },
};

function points({ keys, questionsOf, find }: QuestionKeys): Grid {
  function rowsOfQuestion(pack: unknown, names: Cell[], key: Path): ReturnType<Grid['rowsOf']> {
    const given = valueAt(pack, key);
    if (!given) return [];
    const rows = Object.keys(given).map((scale) => ({ keys: [...names, scale], path: [...key, scale] }));
    return rows.length > 0 ? rows : [{ keys: [...names, null], path: key }];
  }
  return {
    name: '配点',
    hint: '独自の採点をするときだけ、すべての設問について書きます。採点しない設問は、尺度IDと点を空欄にします。',
    keys: [...keys, '尺度ID'],
    fields: numbered(field('点', '', 'number'), 9).map((each, index) => ({
      ...each,
      header: `選択肢${index + 1}の点`,
    })),
    rowsOf: (pack) =>
      questionsOf(pack).flatMap((question) =>
        rowsOfQuestion(pack, question.keys, [...question.path, 'points']),
      ),
    locate(written, pack) {
      const key = [...find(written, pack), 'points'];
      const scale = written[keys.length];
      if (!scale) return key;
      findById(pack, 'scales', scale, keys.length);
      return [...key, foldWidth(scale)];
    },
  };
}

const tables: Grid = {
  name: '図表',
  hint: '問題文に添える表です。設問ごとに、見出しの行から順に書きます。',
  keys: byVariant.keys,
  fields: numbered(field('列', '', 'text', 16), 5),
  rowsOf: (pack) =>
    byVariant
      .questionsOf(pack)
      .flatMap(({ keys, path }) =>
        entriesOf(pack, [...path, 'table']).map((row) => ({ keys, path: row.path })),
      ),
  locate: (keys, pack) => nextIn(pack, [...byVariant.find(keys, pack), 'table']),
};

const examples = listGrid(
  'examples',
  'プレビューで、本番の設問の代わりに見せる問題です。5問までです。空なら、共通の例題を見せます。',
  [
    field('問題文', 'text', 'text', 60),
    field('正答の番号', 'answer', 'number'),
    ...numbered(field('選択肢', 'choices', 'text'), 9),
  ],
);

/** Fills the gaps in each question's table with empty texts. Anywhere else a blank cell means "no value". */
export function fillTables(pack: unknown): void {
  for (const { path } of byVariant.questionsOf(pack)) {
    const rows = listAt(pack, [...path, 'table']);
    const length = Math.max(2, ...rows.map((row) => listAt(row, []).length));
    for (const [index, row] of rows.entries()) {
      rows[index] = Array.from({ length }, (_, column) => valueAt(row, [column]) ?? '');
    }
  }
}

export const itemGrids: Record<FormatName, Grid[]> = {
  pair: [pairs, points(byItem)],
  rating: [ratings, points(byItem)],
  choice: [variants, tables, points(byVariant), examples],
};
