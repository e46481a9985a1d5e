import type { Pack } from '../../instruments/pack.ts';
import { comparesScales } from '../../instruments/questions.ts';
import { type Meaning, meaningOf } from '../../models/models.ts';
import type { Layout, Section } from '../layout.ts';
import { hasTexts } from '../layout-rules.ts';
import { numberedIdsOf } from '../report-keys.ts';

// The standard layouts of reports on one person's part, and which of them a pack gets.

const priorityProfile: Layout = {
  id: 'profile',
  name: 'プロフィール',
  description: '採用担当者向け。各要素の得点と誤差の幅、重視する上位3要素、回答の傾向を1ページにまとめます。',
  reader: 'staff',
  sections: [{ type: 'overview' }, { type: 'scores' }, { type: 'levels' }],
};

const scoreProfile: Layout = {
  ...priorityProfile,
  description: '担当者向け。要素ごとの得点とその読み方、回答の傾向を1ページにまとめます。',
  sections: [{ type: 'overview' }, { type: 'scores' }, { type: 'interpretations' }, { type: 'levels' }],
};

const performanceProfile: Layout = {
  ...priorityProfile,
  description: '担当者向け。分野ごとの成績とその読み方、正答数とかかった時間を1ページにまとめます。',
  sections: [
    { type: 'responses', title: '全体の成績と時間' },
    { type: 'scores', title: '分野別の成績' },
    { type: 'interpretations' },
    { type: 'levels' },
  ],
};

const groundRules: Section = {
  type: 'checklist',
  title: '面接の進め方',
  items: [
    '場面、本人がしたこと、その結果の順に、実際にあった出来事を聞く',
    '得点や要素名は伝えず、結果と違う話が出たときは本人の話を優先する',
    '家族、出身地、思想・信条など、仕事と関係のないことは聞かない',
  ],
};

const closing: Section = {
  type: 'writing',
  title: '面接を終えて',
  prompts: ['結果と合っていた点', '結果と違っていた点'],
};

const priorityInterview: Layout = {
  id: 'interview',
  name: '面接ガイド',
  description: '面接官向け。優先する要素と後に回りやすい要素について、確かめる質問と記入欄を用意します。',
  reader: 'staff',
  lead: '面接官の方へ。検査の結果は仮説です。次の質問で過去の具体的な行動を聞き、本人の話で確かめてください。',
  sections: [
    groundRules,
    {
      type: 'texts',
      title: '優先している要素を確かめる',
      pick: 'highest',
      count: 3,
      fields: ['interpretation', 'interviewQuestions'],
      noteLines: 3,
    },
    {
      type: 'texts',
      title: '後に回りやすい要素への対処を聞く',
      pick: 'lowest',
      count: 2,
      fields: ['interpretation', 'interviewQuestions'],
      noteLines: 3,
    },
    closing,
  ],
};

const scoreInterview: Layout = {
  ...priorityInterview,
  description: '面接官向け。特徴の表れた要素から順に、回答を実際の行動で確かめる質問と記入欄を用意します。',
  sections: [
    groundRules,
    { type: 'scores', title: '面接の前に見る全体像' },
    {
      type: 'texts',
      title: '特徴の表れた要素から聞く',
      pick: 'distinctive',
      count: 5,
      fields: ['interpretation', 'interviewQuestions'],
      noteLines: 2,
    },
    closing,
  ],
};

const priorityFeedback: Layout = {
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

const scoreFeedback: Layout = {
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

const performanceFeedback: Layout = {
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

const fitReport: Layout = {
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

const stressReport: Layout = {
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

const managerGuide: Layout = {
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

const layoutsByMeaning: Record<Meaning, Record<'profile' | 'interview' | 'feedback', Layout>> = {
  priorities: { profile: priorityProfile, interview: priorityInterview, feedback: priorityFeedback },
  tendencies: { profile: scoreProfile, interview: scoreInterview, feedback: scoreFeedback },
  performance: { profile: performanceProfile, interview: scoreInterview, feedback: performanceFeedback },
};

/** The standard layouts that a pack's scores and texts can fill. */
function standardLayouts(pack: Pack): Layout[] {
  const { profile, interview, feedback } = layoutsByMeaning[meaningOf(pack)];
  const isForSelection = !pack.notForSelection;
  return [
    profile,
    ...(isForSelection && hasTexts(pack, 'interviewQuestions') ? [interview] : []),
    feedback,
    ...(isForSelection && comparesScales(pack) ? [fitReport] : []),
    ...(pack.stress ? [stressReport] : []),
    ...(hasTexts(pack, 'managerTip') ? [managerGuide] : []),
  ];
}

const alwaysOffered = ['profile', 'feedback'];

/** A pack's reports: its own, or else the standard ones. `profile` and `feedback` are always among them. */
export function layoutsOf(pack: Pack): Layout[] {
  const standard = standardLayouts(pack);
  const own = pack.reports;
  if (own) {
    const isLacking = ({ id }: Layout): boolean =>
      alwaysOffered.includes(id) && !own.some((layout) => layout.id === id);
    return [...standard.filter(isLacking), ...own];
  }
  const numbered = numberedIdsOf(pack.code);
  return numbered ? standard.filter(({ id }) => numbered.includes(id)) : standard;
}

/** Names a standard layout by its id alone, for callers that do not have the pack. */
export function standardName(id: string): string | undefined {
  const layouts = [...Object.values(layoutsByMeaning.priorities), fitReport, stressReport, managerGuide];
  return layouts.find((layout) => layout.id === id)?.name;
}
