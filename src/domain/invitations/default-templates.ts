import type { MailKind, MailLanguage } from './kinds.ts';
import type { Template } from './templates.ts';

const japanese = {
  link: `■ 受検用URL
{{URL}}

URLを開き、生年月日を入力してログインしてください。
ログインコードを求められた場合は、次のコードを貼り付けてください。
{{ログインコード}}

URLとコードはご本人専用です。ほかの方には転送しないでください。`,
  closing: `■ お問い合わせ先
{{企業名}} {{問い合わせ先}}

このメールは自動で送信しています。ご質問やお心当たりのない場合のご連絡は、お問い合わせ先へお願いします。`,
};

const english = {
  link: `Your link:
{{URL}}

Open the link and sign in with your date of birth.
If you are asked for a login code, paste this one:
{{ログインコード}}

The link and the code are for you alone, so please do not forward them.`,
  closing: `Contact: {{企業名}}, {{問い合わせ先}}

This message was sent automatically. If you have a question, or it was not meant for you, please write to the contact above.`,
};

export const defaultTemplates: Record<MailKind, Record<MailLanguage, Template>> = {
  invitation: {
    ja: {
      subject: '【{{企業名}}】「{{検査名}}」受検のご案内',
      body: `{{氏名}} 様

{{企業名}}です。
「{{検査名}}」の受検をご案内します。期間内に受検をお願いします。

■ 受検期間（日本時間）
{{開始日時}} 〜 {{締切日時}}

${japanese.link}

スマートフォンでもパソコンでも受検できます。落ち着いて回答できる場所でお受けください。

${japanese.closing}`,
    },
    en: {
      subject: '{{企業名}}: your invitation to "{{検査名}}"',
      body: `Dear {{氏名}},

{{企業名}} invites you to take the online test "{{検査名}}".

Opens: {{開始日時}}
Closes: {{締切日時}}

${english.link}

You can use a phone or a computer. Please choose a place where you will not be disturbed.

${english.closing}`,
    },
  },
  reminder: {
    ja: {
      subject: '【{{企業名}}】「{{検査名}}」の締切は {{締切日時}} です',
      body: `{{氏名}} 様

{{企業名}}です。
ご案内した「{{検査名}}」の受検が、まだ完了していません。締切までに受検をお願いします。
行き違いで完了されている場合は、ご容赦ください。

■ 締切（日本時間）
{{締切日時}}

${japanese.link}

${japanese.closing}`,
    },
    en: {
      subject: '{{企業名}}: "{{検査名}}" closes on {{締切日時}}',
      body: `Dear {{氏名}},

You have not yet completed "{{検査名}}". Please do so before it closes.
If you have just finished, please ignore this message.

Closes: {{締切日時}}

${english.link}

${english.closing}`,
    },
  },
  completion: {
    ja: {
      subject: '【{{企業名}}】「{{検査名}}」の受検が完了しました',
      body: `{{氏名}} 様

{{企業名}}です。
「{{検査名}}」の回答を受け付けました。受検いただき、ありがとうございました。

■ 受検者ID
{{受検者ID}}

このメールは、受検の控えとして保管してください。

${japanese.closing}`,
    },
    en: {
      subject: '{{企業名}}: you have completed "{{検査名}}"',
      body: `Dear {{氏名}},

We have received your answers to "{{検査名}}". Thank you for taking the test.

Your ID: {{受検者ID}}

Please keep this message as your receipt.

${english.closing}`,
    },
  },
};
