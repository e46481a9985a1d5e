/** An interviewer reaches a person from this many days before the interview to this many after, as in `open_interviews()`. */
export const reachDays = 3;

/** The most interviewers who meet one person together. */
export const maxPanelSize = 10;

/** The most interviewers who are added in one step, or among whom people are shared out. */
export const maxInterviewers = 100;

/** The most interviews that one call or one table makes. */
export const maxInterviewsAtOnce = 20_000;

/** Reads a time of day such as `9:30`, `09:30:00` or `9時30分` as `09:30`. */
export function parseTime(typed: string): string | undefined {
  const match = /^(\d{1,2})(?::(\d\d)(?::00)?|時(?:(\d{1,2})分)?)$/.exec(typed.replaceAll(' ', ''));
  if (!match) return undefined;
  const [, hour = '', afterColon, beforeUnit] = match;
  const minute = afterColon ?? beforeUnit ?? '0';
  if (Number(hour) > 23 || Number(minute) > 59) return undefined;
  return `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`;
}

export interface ScheduleIssue {
  row: number | null;
  column: string | null;
  message: string;
}

/** A cell that names a person, by whichever of these its heading allows. */
export interface Mention {
  column: string;
  text: string;
  by: ('loginId' | 'email' | 'name')[];
}

/** One row of a table of interviews. A person may be named by several cells, which must all fit. */
export interface ScheduleRow {
  row: number;
  interviewers: Mention[][];
  candidate: Mention[];
  test: { column: string; text: string } | null;
  /** Null if the cell has an error. */
  date: string | null;
  time: string | null;
}

export interface ScheduleReading {
  rows: ScheduleRow[];
  errors: ScheduleIssue[];
  warnings: ScheduleIssue[];
}
