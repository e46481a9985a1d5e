/** The menu's labels. They stand apart from the other texts, which the first page would otherwise load. */
export const interviewTitles = { schedule: '面接', today: '本日の面接' };
