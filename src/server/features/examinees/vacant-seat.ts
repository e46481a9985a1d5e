// What a seat goes back to when it changes hands: by an edit, a roster or a reissued slip.

/** Without what its holder typed and agreed to. */
export const notSignedIn = {
  typedName: null,
  consentedAt: null,
  consentVersion: null,
  consentCoversResearch: false,
  language: 'ja',
} as const;

/** Without the extra time that was granted to one person. */
export const noExtraTime = { extraMinutes: 0, personalDeadline: null } as const;

/** Goes with every new ID, which nobody holds yet. */
export const notHandedOut = { handedOutBy: null } as const;
