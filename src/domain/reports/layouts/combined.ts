import type { CombinedSection, Layout } from '../layout.ts';

export const combinedLayouts: Layout<CombinedSection>[] = [
  {
    id: 'summary',
    name: '総合サマリー',
    description:
      '最終面接や選考会議向け。人物像、総合得点、職種との適合度、確認したい点を1ページにまとめます。',
    reader: 'staff',
    sections: [{ type: 'summary' }],
  },
  {
    id: 'parallel',
    name: '並行版の照合',
    description:
      '結果の確かさを見たい担当者向け。同じ要素を別の設問で測った2つの結果を重ね、一致と食い違いを示します。',
    reader: 'staff',
    lead: '2つの検査は、同じ要素を別の設問で測ります。どちらでも上位の要素は、より確かな手がかりです。差が大きい要素は、場面によって変わる可能性があります。',
    sections: [{ type: 'parallelForms' }],
  },
  {
    id: 'answers',
    name: '回答記録',
    description:
      '検査の管理者向け。全設問への回答と、回答時間や偏りを記録します。問い合わせや再受検の判断に使います。',
    reader: 'staff',
    lead: '検査の管理者の方へ。結果のもとになった回答の記録です。設問を含むため、取り扱いにご注意ください。個々の回答から人柄を判断しないでください。',
    sections: [{ type: 'responses' }, { type: 'answers' }],
  },
  {
    id: 'onboarding',
    name: '受け入れシート',
    description: '入社後の受け入れ担当者向け。最初の3か月の教え方のヒントと、準備の確認表をまとめます。',
    reader: 'staff',
    lead: '受け入れを担当する方へ。最初の3か月を過ごしやすくするためのヒントです。決めつけずに一つずつ試し、本人の感想を聞いて変えてください。',
    sections: [
      { type: 'texts', title: '教え方のヒント', pick: 'distinctive', count: 2, fields: ['onboardingTip'] },
      {
        type: 'checklist',
        title: '初日までの準備',
        items: [
          '日々の質問を受ける担当者を決め、本人に伝える',
          '最初の1週間の予定と、最初に任せる小さな仕事を用意する',
          '覚えやすい教わり方を本人に聞く時間を取る',
        ],
      },
      { type: 'writing', title: '面談の記録', prompts: ['1週間後', '1か月後', '3か月後'] },
    ],
  },
];
