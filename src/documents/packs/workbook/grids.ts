import { kinds, packKinds } from '../../../domain/instruments/kinds.ts';
import { searchKey } from '../../../domain/japanese/text.ts';
import {
  entriesOf,
  field,
  findById,
  type Grid,
  KeyFault,
  listGrid,
  listsBelow,
  nextIn,
  numbered,
} from './grid.ts';
import { itemGrids } from './item-grids.ts';
import { listAt, valueAt } from './tree.ts';

const scales = listGrid(
  'scales',
  '1行が1つの尺度で、IDと名前が必須です。標準得点には、平均と標準偏差か、「換算表」シートの一方を使います。',
  [
    field('尺度ID', 'id', 'code', 18),
    field('名前', 'name', 'text', 18),
    field('説明', 'description', 'text', 44),
    field('上位のときの傾向', 'tendency', 'text', 44),
    field('平均', 'conversion.mean', 'number'),
    field('標準偏差', 'conversion.sd', 'number'),
    field('信頼性係数', 'conversion.reliability', 'number'),
    ...numbered(field('素点の境界', 'rawCuts', 'number'), 2),
    ...numbered(field('結果カードの文', 'card.texts', 'text', 30), 4),
    field('結果カードの画像', 'card.picture', 'code'),
  ],
);

const standings = Object.entries({ high: '高', middle: '中', low: '低' });

const texts: Grid = {
  name: '解釈文',
  hint: 'レポートの文です。書く尺度には「高」「中」「低」の3行が必要です。',
  keys: ['尺度ID', '水準'],
  fields: [
    field('解釈', 'interpretation', 'text', 50),
    field('本人向けの解釈', 'feedback', 'text', 50),
    ...numbered(field('面接の質問', 'interviewQuestions', 'text', 40), 4),
    field('成長のヒント', 'development', 'text', 40),
    field('上司へのヒント', 'managerTip', 'text', 40),
    field('受け入れのヒント', 'onboardingTip', 'text', 40),
  ],
  rowsOf: (pack) =>
    entriesOf(pack, ['scales'])
      .flatMap(({ id, path }) =>
        standings.map(([standing, label]) => ({ keys: [id, label], path: [...path, 'texts', standing] })),
      )
      .filter(({ path }) => valueAt(pack, path)),
  locate([id, written = ''], pack) {
    const [standing] = standings.find((names) => names.includes(searchKey(written))) ?? [];
    if (!standing) throw new KeyFault(1, '水準には「高」「中」「低」のいずれかを入力してください。');
    return [...findById(pack, 'scales', id), 'texts', standing];
  },
};

const portrait: Grid = {
  name: '人物像',
  hint: '人物像に使う文です。「高い尺度ID」がすべて高く、「低い尺度ID」がすべて低い人に使います。IDは「,」で区切ります。',
  root: 'portrait',
  keys: [],
  fields: [
    field('人物像の文', 'text', 'text', 90),
    field('高い尺度ID', 'high', 'codes', 28),
    field('低い尺度ID', 'low', 'codes', 28),
  ],
  rowsOf: (pack) => entriesOf(pack, ['portrait']).map(({ path }) => ({ keys: [], path })),
  locate: (_keys, pack) => nextIn(pack, ['portrait']),
};

const counterparts: Grid = {
  name: '近い尺度',
  hint: 'ほかの検査の尺度のうち、似た行動を表すものです。結果が逆のとき、人物像には書かずに、面接で確かめることとして示します。',
  root: 'counterparts',
  keys: [],
  fields: [
    field('この検査の尺度ID', 'scale', 'code', 20),
    field('相手の検査コード', 'code', 'code', 20),
    field('相手の尺度ID', 'scales', 'codes', 36),
  ],
  rowsOf: (pack) => entriesOf(pack, ['counterparts']).map(({ path }) => ({ keys: [], path })),
  locate: (_keys, pack) => nextIn(pack, ['counterparts']),
};

const conversions: Grid = {
  name: '換算表',
  hint: '素点を標準得点（平均50、標準偏差10）にします。尺度ごとに、素点の小さい順に並べます。',
  keys: ['尺度ID'],
  fields: [field('素点の下限', 'from', 'number'), field('標準得点', 'score', 'number')],
  ...listsBelow('scales', ['conversion', 'table']),
};

const reports = listGrid(
  'reports',
  '独自のレポートを作るときだけ書きます。読み手は staff（担当者）か examinee（受検者本人）です。',
  [
    field('レポートID', 'id', 'code', 16),
    field('名前', 'name', 'text', 24),
    field('説明', 'description', 'text', 50),
    field('読み手', 'reader', 'code'),
    field('前書き', 'lead', 'text', 50),
  ],
);

const sections: Grid = {
  name: 'レポートの構成',
  hint: 'レポートに載せるものを、上から順に書きます。種類は scores（得点）、interpretations（解釈）、texts（載せる文）、text（本文）などです。',
  keys: ['レポートID'],
  fields: [
    field('種類', 'type', 'code', 18),
    field('見出し', 'title', 'text', 24),
    field('本文', 'text', 'text', 50),
    field('対象の尺度ID', 'scales', 'codes'),
    field('尺度の選び方', 'pick', 'code'),
    field('選ぶ数', 'count', 'number'),
    field('載せる文', 'fields', 'codes', 30),
    field('メモの行数', 'noteLines', 'number'),
    ...numbered(field('確認事項', 'items', 'text'), 12),
    ...numbered(field('記入欄', 'prompts', 'text'), 8),
    ...numbered(field('レベルの文', 'levelTexts', 'text'), 5),
  ],
  ...listsBelow('reports', ['sections']),
};

/** A picture is kept as Base64 in pieces that fit a cell. */
const pictures: Grid = {
  name: '画像',
  hint: 'ダウンロードした版の画像です。編集しないでください。新しい画像は、下書きの画面で登録します。',
  root: 'pictures',
  keys: ['ファイル名'],
  fields: [field('内容', '', 'text', 60)],
  rowsOf: (pack) =>
    Object.keys(valueAt(pack, ['pictures']) ?? {}).flatMap((name) =>
      listAt(pack, ['pictures', name]).map((_, index) => ({ keys: [name], path: ['pictures', name, index] })),
    ),
  locate([name], pack) {
    if (!name) throw new KeyFault(0, 'ファイル名が空欄です。入力するか、この行を削除してください。');
    return nextIn(pack, ['pictures', name]);
  },
};

/**
 * Lists a pack's sheets in reading order, each after those that it refers to. A file with an unknown `kind` gets
 * none, since its columns are unknown, and `readPack` then reports the `kind`.
 */
export function gridsOf(pack: { kind?: unknown }): Grid[] {
  const kind = packKinds.find((each) => each === pack.kind);
  return kind
    ? [
        scales,
        ...itemGrids[kinds[kind].format],
        texts,
        portrait,
        counterparts,
        conversions,
        reports,
        sections,
        pictures,
      ]
    : [];
}
