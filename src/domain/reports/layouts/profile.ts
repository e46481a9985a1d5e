import type { Layout } from '../layout.ts';

export const priorityProfile: Layout = {
  id: 'profile',
  name: 'プロフィール',
  description: '採用担当者向け。各要素の得点と誤差の幅、重視する上位3要素、回答の傾向を1ページにまとめます。',
  reader: 'staff',
  sections: [{ type: 'overview' }, { type: 'scores' }, { type: 'levels' }],
};

export const scoreProfile: Layout = {
  ...priorityProfile,
  description: '担当者向け。要素ごとの得点とその読み方、回答の傾向を1ページにまとめます。',
  sections: [{ type: 'overview' }, { type: 'scores' }, { type: 'interpretations' }, { type: 'levels' }],
};

export const performanceProfile: Layout = {
  ...priorityProfile,
  description: '担当者向け。分野ごとの成績とその読み方、正答数とかかった時間を1ページにまとめます。',
  sections: [
    { type: 'responses', title: '全体の成績と時間' },
    { type: 'scores', title: '分野別の成績' },
    { type: 'interpretations' },
    { type: 'levels' },
  ],
};
