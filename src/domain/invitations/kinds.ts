/** The kinds of mail for which a test has a template. */
export const mailKinds = ['invitation', 'reminder', 'completion'] as const;
export type MailKind = (typeof mailKinds)[number];

/** A `message` is a free text to chosen people. */
export const sentKinds = [...mailKinds, 'message'] as const;
export type SentKind = (typeof sentKinds)[number];

export const mailLanguages = ['ja', 'en'] as const;
export type MailLanguage = (typeof mailLanguages)[number];

/** The mail language for people who have not chosen one. `both` is one mail, with Japanese above English. */
export const languageChoices = [...mailLanguages, 'both'] as const;
export type LanguageChoice = (typeof languageChoices)[number];

/** An examinee's delivery state, which is that of the latest mail to their present address and link, messages aside. */
export const deliveryStates = [
  'noAddress',
  'uninvited',
  'queued',
  'sent',
  'refused',
  'failed',
  'outbox',
] as const;
export type DeliveryState = (typeof deliveryStates)[number];

export const messageStates = ['queued', 'sent', 'refused', 'failed', 'outbox', 'withdrawn'] as const;
export type MessageState = (typeof messageStates)[number];
