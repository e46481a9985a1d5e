import { kinds } from '../../../domain/instruments/kinds.ts';
import type { ValueType } from './values.ts';

/** A row of the settings sheet. The entries of a list stand side by side. */
export interface Setting {
  label: string;
  path: string;
  type: ValueType;
  hint: string;
  isList?: boolean;
  /** The row is written only for a pack that has this field. */
  dependsOnFormat?: boolean;
}

export const guideSheetName = '説明';
export const settingsSheet = { name: '基本', label: '項目', hint: '説明', value: '値' };

function one(label: string, path: string, type: ValueType, hint: string): Setting {
  return { label, path, type, hint };
}

function many(label: string, path: string, type: ValueType, hint: string): Setting {
  return { label, path, type, hint: `${hint}右へ並べます。`, isList: true };
}

const flagHint = '回答の注意を付ける基準です。「なし」で付けません。';
const kindNames = Object.entries(kinds).map(([kind, { label }]) => `${kind}（${label}）`);

const commonSettings = [
  one('コード', 'code', 'code', '必須。英大文字で始まる20文字以内の英大文字・数字・- です。'),
  one('版', 'version', 'number', '必須。同じコードの公開済みの版より大きい整数です。'),
  one('検査名', 'name', 'text', '必須。40文字までです。'),
  one('検査の目的', 'purpose', 'text', '検査を選ぶ画面に示す1文です。120文字までです。'),
  one('形式', 'kind', 'code', `必須。${kindNames.join('、')}です。`),
  many('選択肢', 'choices', 'text', '全問に共通の2〜9件です。正誤式のほかは必須です。'),
  one('ライセンスの分類', 'category', 'text', '空欄なら検査名です。'),
  one('見本', 'isSample', 'flag', '「はい」なら、未検証の見本であることをレポートに記します。'),
  one(
    '選考に使わない',
    'notForSelection',
    'flag',
    '「はい」なら、自己理解用であることをレポートに記します。',
  ),
  one(
    'パートナーの要素名を使う',
    'takesElementNames',
    'flag',
    '「はい」なら、先頭から12の尺度をパートナーの要素名で表示します。',
  ),
  one('並行版の元の検査', 'parallelTo', 'code', '同じ尺度を別の設問で測る検査のコードです。'),
  one('作成の経緯', 'provenance', 'text', '作成者と検証の方法です。1,000文字までです。'),
  many('各ページの設問数', 'pageSizes', 'number', '空欄なら10問（正誤式は5問）ずつです。'),
  one('所要時間（分）', 'guide.minutes', 'number', '空欄なら、制限時間か、設問数からの推定です。'),
  many('受検の注意', 'guide.rules', 'text', '開始前に示す1〜20件です。空欄なら標準の文です。'),
  one('制限時間（分）', 'timeLimitMinutes', 'number', '検査を登録するときの初期値です。空欄なら無制限です。'),
  many('解釈文の境界', 'textCuts', 'number', '「中」と「高」が始まる標準得点です。空欄なら45と55です。'),
  many('適合レベルの境界', 'levelCuts', 'number', '4つの値です。空欄なら35、45、55、65です。'),
  many('ストレス共生の尺度', 'stress.scales', 'code', '尺度IDです。'),
  one('ストレス共生の追加尺度', 'stress.optionalScale', 'code', '検査の設定で加えられる尺度IDです。'),
  one('基準集団の名前', 'normGroup.name', 'text', '換算のもとになった集団です。人数・作成日と合わせます。'),
  one('基準集団の人数', 'normGroup.size', 'number', '整数です。'),
  one('基準集団の作成日', 'normGroup.createdOn', 'date', '2027/04/01 の形です。'),
  many('同順位の結果カード', 'neutralCard.texts', 'text', '最も高い尺度がないときの4つの文です。'),
];

const formatSettings = [
  one('同じ回答の連続数', 'quality.sameInARow', 'threshold', flagHint),
  one('中央の回答の数', 'quality.neutralAnswers', 'threshold', flagHint),
  one('片側の回答の数', 'quality.oneSidedAnswers', 'threshold', flagHint),
  one('無回答の数', 'quality.unansweredQuestions', 'threshold', flagHint),
  one('1問あたりの最短秒数', 'quality.secondsPerQuestion', 'number', 'これより速い回答に注意を付けます。'),
  one('一貫性が低い境界', 'quality.lowConsistency', 'number', '0〜1です。空欄なら0.3です。'),
  one('一貫性を確認する境界', 'quality.checkConsistency', 'number', '0〜1です。空欄なら0.4です。'),
  one('暫定の平均', 'provisional.mean', 'number', '基準集団がないときに使います。'),
  one('暫定の標準偏差', 'provisional.sd', 'number', '基準集団がないときに使います。'),
  one('暫定の誤差の幅', 'provisional.band', 'number', '基準集団がないときに使います。'),
];

export const settings: Setting[] = [
  ...commonSettings,
  ...formatSettings.map((setting) => ({ ...setting, dependsOnFormat: true })),
];
