import { sum } from '../../domain/arrays.ts';
import { shownNames, type TypedName } from '../../domain/examinees/person.ts';
import { assess } from '../../domain/scoring/assessment.ts';
import { onPartNorm } from '../../domain/scoring/score-sitting.ts';
import type { ExportedResults, Outcome, Part } from './result-table.ts';

export type ExportedPart = Part & { id: string; normId: string | null; stressUsesThree: boolean };

/** A seat as the database gives it. */
export interface ExportRow extends Omit<ExportedResults, 'testedOn' | 'startTime' | 'seconds' | 'outcomes'> {
  typedName: TypedName | null;
  status: string;
  /** When the person started, in Tokyo time: `2027-03-01 10:00`. */
  started: string | null;
  /** `EndedSitting[]` as JSON, which is quick to send to a thread. */
  sittings: string;
}

interface EndedSitting extends Omit<Outcome, 'assessment'> {
  partId: string;
  seconds: number;
  result: (Outcome['result'] & { normId: string | null }) | null;
}

function outcomeOf(sittings: EndedSitting[], part: ExportedPart): Outcome | undefined {
  const sitting = sittings.find((each) => each.partId === part.id);
  if (!sitting) return undefined;
  const { endReason, isPaper, answers, variants } = sitting;
  const result = sitting.result && onPartNorm(part, sitting, sitting.result);
  return { endReason, isPaper, answers, variants, result, assessment: result && assess(part, result.scores) };
}

export function toExported(row: ExportRow, parts: ExportedPart[]): ExportedResults {
  const { name, kana } = shownNames(row);
  const sittings: EndedSitting[] = JSON.parse(row.sittings);
  const seconds = sum(sittings.map((sitting) => sitting.seconds));
  const isTimed = !sittings.some((sitting) => sitting.isPaper);
  const { number, loginId, birthDate, gender, verdict, memo1, memo2, email } = row;
  // The fields are copied one by one, because spreading the driver's rows costs a fifth of an export's time.
  return {
    number,
    loginId,
    name,
    kana,
    birthDate,
    gender,
    verdict,
    memo1,
    memo2,
    email,
    testedOn: row.started?.slice(0, 10) ?? null,
    startTime: isTimed ? (row.started?.slice(11) ?? null) : null,
    seconds: isTimed && row.status === 'finished' && sittings.length > 0 ? Math.round(seconds) : null,
    fields: row.fields,
    questionnaireAnswers: row.questionnaireAnswers,
    outcomes: parts.map((part) => outcomeOf(sittings, part)),
  };
}
