export interface OutputPeriod {
  /** The first and the last day on which PDFs may be made. Null leaves that end open. */
  pdfFrom: string | null;
  pdfUntil: string | null;
}

export function isOutputDay({ pdfFrom, pdfUntil }: OutputPeriod, today: string): boolean {
  return today >= (pdfFrom ?? today) && today <= (pdfUntil ?? today);
}

export const pdfObstacles = ['unfinished', 'noResult', 'outsidePeriod', 'limitReached'] as const;
export type PdfObstacle = (typeof pdfObstacles)[number];

/** Says why a person's PDF cannot be made today. The limit counts people (`peopleCount`), so a reprint is free. */
export function pdfObstacle(
  test: OutputPeriod & { pdfLimit: number | null; peopleCount: number; today: string },
  person: { isFinished: boolean; hasResult: boolean; pdfCount: number },
): PdfObstacle | null {
  if (!person.isFinished) return 'unfinished';
  if (!person.hasResult) return 'noResult';
  if (!isOutputDay(test, test.today)) return 'outsidePeriod';
  const isFull = test.pdfLimit !== null && test.peopleCount >= test.pdfLimit;
  return isFull && person.pdfCount === 0 ? 'limitReached' : null;
}
