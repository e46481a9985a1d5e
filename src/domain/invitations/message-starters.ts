import type { Template } from './templates.ts';

// Texts to start a message from. They are model-written. A message cannot be sent while a 【要入力：…】 is left in it.

const greeting = '{{氏名}} 様\n\n{{企業名}}の採用担当です。';
const closing = 'ご不明な点は、次の窓口までご連絡ください。\n{{問い合わせ先}}';

function starter(name: string, subject: string, ...paragraphs: string[]): Template & { name: string } {
  return { name, subject: `【{{企業名}}】${subject}`, body: [greeting, ...paragraphs, closing].join('\n\n') };
}

export const messageStarters = [
  starter(
    '面接のご案内',
    '面接のご案内',
    'このたびは適性検査をご受検いただき、ありがとうございました。\nぜひ直接お話を伺いたく、次のとおり面接をご案内いたします。',
    '■ 日時\n【要入力：日時、または予約ページのURL】',
    '■ 場所\n【要入力：会場、またはオンライン面接のURL】',
    'ご都合が合わない場合や、面接にあたって配慮が必要な場合は、遠慮なくお知らせください。',
  ),
  starter(
    '選考結果のお知らせ（通過）',
    '選考結果のお知らせ',
    'このたびは当社の選考にご参加いただき、ありがとうございました。\n選考の結果、次の選考にお進みいただくことになりました。',
    '今後の予定は、【要入力：連絡する時期】までに改めてご連絡いたします。',
  ),
  starter(
    '選考結果のお知らせ（見送り）',
    '選考結果のお知らせ',
    'このたびは当社の選考にご参加いただき、ありがとうございました。\n慎重に検討いたしましたが、今回はご希望に沿えない結果となりました。',
    '貴重なお時間をいただきましたことに、心よりお礼申し上げます。\n今後のご活躍をお祈りいたします。',
  ),
];
