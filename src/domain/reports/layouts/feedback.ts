import type { Layout } from '../layout.ts';

export const priorityFeedback: Layout = {
  id: 'feedback',
  name: '本人用フィードバック',
  description:
    '受検者本人向け。大切にしていることと、試してみたい工夫を伝えます。適合度や回答の確認点は載せません。',
  reader: 'examinee',
  lead: '受検いただき、ありがとうございました。この結果は、あなたが仕事で何を先に選びやすいかを表しています。良し悪しはありません。ご自身の経験と照らし合わせてお読みください。',
  sections: [
    { type: 'scores', title: 'あなたの中での優先順位' },
    {
      type: 'texts',
      title: 'あなたが大切にしていること',
      pick: 'highest',
      fields: ['feedback', 'development'],
    },
    {
      type: 'texts',
      title: '幅を広げるヒント',
      pick: 'lowest',
      fields: ['feedback', 'development'],
    },
    {
      type: 'writing',
      title: '振り返ってみましょう',
      prompts: ['自分らしいと感じた点と、その出来事', '意外だった点', 'これから1か月で試すこと'],
    },
  ],
};

export const scoreFeedback: Layout = {
  ...priorityFeedback,
  description: '受検者本人向け。要素ごとの傾向と、試してみたい工夫を伝えます。回答の確認点は載せません。',
  lead: '受検いただき、ありがとうございました。この結果は、ご自身の回答から見えるふだんの傾向です。高いほど良いというものではありません。思い当たる場面を浮かべながらお読みください。',
  sections: [
    { type: 'texts', title: 'あなたの傾向と、試してみたいこと', fields: ['feedback', 'development'] },
    {
      type: 'writing',
      title: '振り返ってみましょう',
      prompts: ['思い当たる出来事', 'これから1か月で試すこと'],
    },
  ],
};

export const performanceFeedback: Layout = {
  ...priorityFeedback,
  description: '受検者本人向け。分野ごとの今回の成績と、練習のしかたを伝えます。設問と正解は載せません。',
  lead: '受検いただき、ありがとうございました。今回の成績を分野ごとにまとめました。成績は体調や慣れによっても変わります。次に何を練習するかを決める手がかりにしてください。',
  sections: [
    { type: 'texts', title: '今回の成績と、練習のヒント', fields: ['feedback', 'development'] },
    {
      type: 'writing',
      title: '練習の計画',
      prompts: ['時間がかかった問題の種類', '練習する分野と、その方法'],
    },
  ],
};
