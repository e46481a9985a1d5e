import type { Layout } from '../layout.ts';

export const fitReport: Layout = {
  id: 'fit',
  name: '適合度レポート',
  description:
    '選考の責任者向け。重み付けとの近さと、どの要素がそれを上げ下げしたかを示します。重み付けが必要です。',
  reader: 'staff',
  lead: '選考の責任者の方へ。適合度は、求める人物像として決めた重み付けと、本人の結果の近さです。数値だけでなく、その内訳をご覧ください。',
  sections: [
    { type: 'fit' },
    { type: 'interpretations', title: '重みの大きい要素での傾向', pick: 'weighted', count: 3 },
  ],
};

export const stressReport: Layout = {
  id: 'stress',
  name: 'ストレス共生レポート',
  description: '配属後の支援を考える人事向け。変化や負荷との付き合い方の好みと、職場でできる配慮を示します。',
  reader: 'staff',
  lead: '働く環境を整える方へ。変化や負荷のある場面での、振る舞い方の好みを示します。ストレスへの強さや健康状態は測っておらず、ストレスチェックの代わりにはなりません。',
  sections: [
    { type: 'stress' },
    {
      type: 'texts',
      title: 'レベルのもとになった要素',
      pick: 'stress',
      fields: ['interpretation', 'managerTip'],
    },
    {
      type: 'checklist',
      title: 'レベルにかかわらず、職場で整えること',
      items: [
        '忙しくなる時期と、その終わりの見通しを先に伝えている',
        '直属の上司のほかにも、相談できる相手を決めている',
        '仕事の量と進め方を、本人が相談して変えられる',
      ],
    },
  ],
};

export const managerGuide: Layout = {
  id: 'manager',
  name: '上司向けガイド',
  description: '配属先の上司向け。仕事の任せ方と支え方、1対1の面談で決めておきたいことをまとめます。',
  reader: 'staff',
  lead: '上司の方へ。仕事の任せ方や声のかけ方を考えるための手引きです。人事評価には使わず、合っているかどうかを本人と話して確かめてください。',
  sections: [
    { type: 'texts', title: '持ち味を生かす任せ方', pick: 'highest', fields: ['managerTip'] },
    { type: 'texts', title: '支えがあると進めやすいこと', pick: 'lowest', count: 2, fields: ['managerTip'] },
    {
      type: 'writing',
      title: '1対1の面談で決めること',
      prompts: ['次に任せる仕事と、その範囲', '報告の頻度と方法', '上司が手伝うこと'],
    },
  ],
};
