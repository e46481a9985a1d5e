export interface Meeting {
  seatId: string;
  accountId: string;
}

/**
 * Gives each person `panelSize` interviewers, always those who have the fewest people so far. `existing` are the day's
 * meetings: they count towards both a person's panel and an interviewer's load, so a repeat adds nothing.
 */
export function shareOut(
  seatIds: string[],
  accountIds: string[],
  panelSize: number,
  existing: Meeting[],
): Meeting[] {
  const interviewers = new Map(accountIds.map((accountId) => [accountId, { accountId, load: 0 }]));
  const panels = new Map(seatIds.map((seatId) => [seatId, new Set<string>()]));
  for (const { seatId, accountId } of existing) {
    const interviewer = interviewers.get(accountId);
    if (interviewer) interviewer.load++;
    panels.get(seatId)?.add(accountId);
  }

  const added: Meeting[] = [];
  for (const [seatId, panel] of panels) {
    // The sort is stable, so neighbours in the list stay together as one panel.
    const free = [...interviewers.values()]
      .filter(({ accountId }) => !panel.has(accountId))
      .sort((a, b) => a.load - b.load);
    for (const interviewer of free.slice(0, Math.max(0, panelSize - panel.size))) {
      interviewer.load++;
      added.push({ seatId, accountId: interviewer.accountId });
    }
  }
  return added;
}
