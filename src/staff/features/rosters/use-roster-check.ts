import { useState } from 'react';
import type { Request } from '../../../contract/call.ts';
import { type RosterOutcome, rosterCalls } from '../../../contract/rosters.ts';
import { type ColumnChoices, formatChoices } from '../../../domain/rosters/columns.ts';
import type { RosterMode } from '../../../domain/rosters/plan.ts';
import type { CallError } from '../../ui/api/send.ts';
import { useAction } from '../../ui/api/use-call.ts';

export interface Choices {
  mode: RosterMode;
  csvUploadType: '1' | '2';
  columns: ColumnChoices;
  admitById: boolean;
}

export type ImportRequest = Request<typeof rosterCalls.importRoster>;

type Answer = { outcome: RosterOutcome; error?: undefined } | { outcome?: undefined; error: CallError };

interface RosterCheck {
  /** The last check's answer. It stays during the next, so that the control that began it keeps the focus. */
  answer: (Answer & { request: ImportRequest }) | undefined;
  isPending: boolean;
  run: (file: File, choices: Choices) => void;
  clear: () => void;
}

export function useRosterCheck(testId: string): RosterCheck {
  const preview = useAction(rosterCalls.importRoster);
  const [answer, setAnswer] = useState<RosterCheck['answer']>();

  function run(file: File, { columns, admitById, ...choices }: Choices): void {
    const query = {
      ...choices,
      columns: formatChoices(columns),
      admitById: String(admitById),
      dryRun: 'true',
    };
    const request = { params: { id: testId }, query, file };
    // These callbacks run only for the latest request.
    preview.mutate(request, {
      onSuccess: (outcome) => setAnswer({ outcome, request }),
      onError: (error) => setAnswer({ error, request }),
    });
  }

  function clear(): void {
    preview.reset();
    setAnswer(undefined);
  }

  return { answer, isPending: preview.isPending, run, clear };
}
