export const ratingLevels = [1, 2, 3, 4, 5] as const;
export const maxScales = 10;
export const maxNoteLength = 4000;

/** What is rated, and for each level from 1 to 5 the behaviour that an interviewer would see. */
export interface ScaleWording {
  name: string;
  levels: string[];
}

/** The level given on each scale, by the scale's key. A scale that was not rated is absent. */
export type Levels = Record<string, number>;

/** The overall rating is the same for every customer, so that it can be averaged over a whole season. */
export const overallScale: ScaleWording = {
  name: '総合評価',
  levels: [
    '見送りたい。求める行動が確認できず、はっきりした懸念がある',
    'やや見送りたい。求める行動の確認が一部にとどまる',
    '判断を保留したい。良い点と懸念が同じくらいある',
    '次へ進めたい。求める行動を具体例で確認できた',
    'ぜひ次へ進めたい。求める以上の行動を複数の例で確認できた',
  ],
};

/** A customer's scales until it edits them. A language model wrote them, and they have not been validated. */
export const defaultScales: ScaleWording[] = [
  {
    name: '伝える力',
    levels: [
      '質問と答えがかみ合わず、聞き直しても要点が分からない',
      '聞き直すと答えられるが、話の順序が前後する',
      '質問に沿って、結論と理由を話す',
      '結論から話し、具体例や数字で裏づける',
      '相手の理解を確かめ、説明のしかたをその場で変える',
    ],
  },
  {
    name: '考える力',
    levels: [
      '何が問題だったかを説明できない',
      '問題は挙げるが、原因や対処の理由を説明できない',
      '原因を挙げ、その対処を選んだ理由を説明する',
      '複数の案を比べ、事実をもとに選んだ経験を話す',
      '仮説を確かめ、結果を見てやり方を改めた経験を話す',
    ],
  },
  {
    name: 'やり抜く力',
    levels: [
      '自分が取り組んだことを具体的に挙げられない',
      '指示されたことに取り組んだ経験を話す',
      '自分の役割を最後まで果たした経験を話す',
      '自分で目標を立て、困難があっても続けた経験を話す',
      '失敗の後に工夫を重ね、成果につなげた経験を複数話す',
    ],
  },
  {
    name: '協力する力',
    levels: [
      '人と取り組んだ場面での自分の行動を挙げられない',
      '頼まれたときに手伝った経験を話す',
      '周囲と相談し、分担して進めた経験を話す',
      '意見の違う相手の話を聞き、合意した経験を話す',
      '立場の違う人に働きかけ、全体の成果を高めた経験を話す',
    ],
  },
];
