/** A summary's headings and stock phrases, which the screen and the PDF share. */
export const summaryWording = {
  portrait: '人物像',
  portraitSource: '得点から規則で組み立てた文です',
  totals: '総合得点',
  jobs: '職種との適合度',
  checks: '確認したい点',
  checksAside: '得点は補正していません',
  noChecks: '回答の仕方に、気になる点はありません。',
  interviewPoints: '面接で確かめたいこと',
  withheld: (names: string[]): string => `${names.join('、')}は選考には使えないため、得点を載せていません。`,
};
