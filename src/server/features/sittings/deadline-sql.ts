// The deadline rule. It is SQL over `tests`, `seats` and `sittings`, so that a save can check it as it writes.

/** The last minute in which this person may begin a part. `greatest` and `least` ignore a null. */
export const endMinute = 'greatest(tests.ends_at, seats.personal_deadline)';
const graceEnd = `date_trunc('minute', ${endMinute}) + (1 + tests.grace_minutes) * interval '1 minute'`;
const extraTime = "seats.extra_minutes * interval '1 minute'";

/** Closing a test out ends its sittings there and then, whatever time they had left. */
const unlessClosedOut = (moment: string): string => `least(${moment} + ${extraTime}, tests.closed_out_at)`;

/** When the countdown reaches zero. `sittings.deadline` is the start plus the part's time limit. */
export const timeUp = unlessClosedOut(`least(sittings.deadline, ${graceEnd})`);

/** The moment from which answers are refused. A time limit allows 30 more seconds for saves already on their way. */
export const cutOff = unlessClosedOut(`least(sittings.deadline + interval '30 seconds', ${graceEnd})`);
