import type { GroupSection, Layout } from '../layout.ts';

export interface GroupLayout extends Layout<GroupSection> {
  /** The fewest and the most people that the report can show. */
  people: [min: number, max: number];
  /** Whether the report helps to choose between people. A pack that is `notForSelection` cannot have such a report. */
  isForSelection?: boolean;
}

export function needsCutoff({ sections }: GroupLayout): boolean {
  return sections.some(({ type }) => type === 'passRates');
}

export function showsFit({ sections }: GroupLayout): boolean {
  return sections.some(({ type }) => ['sideBySide', 'fitList', 'passRates'].includes(type));
}

export const maxGroupSize = 10_000;

export const groupLayouts: GroupLayout[] = [
  {
    id: 'distributions',
    name: '集団の集計',
    description: '採用の企画担当者向け。要素ごとの得点の分布、平均、ばらつきから、集団の特徴をつかめます。',
    reader: 'staff',
    lead: 'どのような人が受検したかを、集団として見るための資料です。募集の方法や研修の内容を見直すときにお使いください。',
    people: [2, maxGroupSize],
    sections: [{ type: 'histograms' }, { type: 'statistics' }],
  },
  {
    id: 'comparison',
    name: '受検者の比較',
    description: '選考会議向け。選んだ2〜8名の結果を横に並べ、結果の違いを示します。',
    reader: 'staff',
    lead: '結果の違いを話し合うための資料です。順位を付けるものではありません。得点には誤差があるため、小さな差は同じ程度とお考えください。',
    people: [2, 8],
    isForSelection: true,
    sections: [{ type: 'radars' }, { type: 'sideBySide' }],
  },
  {
    id: 'fitList',
    name: '適合度一覧',
    description:
      '面接の計画を立てる担当者向け。受検者ごとの適合度と上位の要素を一覧にします。重み付けが必要です。',
    reader: 'staff',
    lead: '面接で何を確かめるかを計画するための一覧です。適合度は人の順位ではないため、受検者ID順に並べています。この一覧で合否の線を引かないでください。',
    people: [1, maxGroupSize],
    isForSelection: true,
    sections: [{ type: 'fitLevels' }, { type: 'fitList' }],
  },
  {
    id: 'teamMap',
    name: 'チームマップ',
    description: 'チームの責任者向け。2〜40名の位置関係と、チームに厚い要素・薄い要素を示します。',
    reader: 'staff',
    lead: 'チームの責任者の方へ。役割の分担を話し合うための地図です。位置はこの検査の得点だけで決まります。近い位置の人どうしの差は、誤差かもしれません。',
    people: [2, 40],
    sections: [{ type: 'map' }, { type: 'coverage' }],
  },
  {
    id: 'fairness',
    name: '公平性の確認',
    description:
      '選考基準を決める責任者向け。ある基準点を置いたとき、男女で通過率に差が出ないかを確かめます。',
    reader: 'staff',
    lead: '基準点を置いた場合の影響を、使う前に確かめるための試算です。この資料によって誰かが不合格になることはありません。',
    people: [1, maxGroupSize],
    isForSelection: true,
    sections: [
      { type: 'passRates' },
      { type: 'nearbyCutoffs' },
      { type: 'genderGaps' },
      {
        type: 'text',
        title: '読み方',
        text:
          '通過率の比は、低いほうの通過率を高いほうで割った値です。' +
          '0.80を下回るときは、その基準が仕事に必要かを見直す目安になります（法令上の基準ではありません）。' +
          'p値は、男女に差がない場合にこれ以上の偏りが偶然に生じる確率です。' +
          '人数が少ないと、差があっても見つかりません。' +
          'dは、0.2で小さい差、0.5で中程度の差が目安です。' +
          '10名未満の集団は表示せず、男女以外の回答と未回答の方は含めていません。',
      },
    ],
  },
];
