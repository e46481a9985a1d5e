import { createContext, use } from 'react';
import type { Client, ReplyTo } from '../api/client.ts';
import type { NameField } from '../pages/profile/names.ts';
import type { DeviceStore } from '../saving/device-store.ts';
import type { OpenSittings } from '../saving/open-sittings.ts';
import type { SurveyDraft } from '../saving/survey-draft.ts';
import type { Addresses } from './addresses.ts';

/** A profile that could not be sent because the sign-in had ended. */
interface ProfileDraft {
  names: Record<NameField, string>;
  gender: 0 | 1 | 2 | undefined;
}

/** What every page of one exam link shares. */
export interface Visit {
  testKey: string;
  test: ReplyTo<'getExamTest'>;
  call: Client;
  to: Addresses;
  sittings: OpenSittings;
  surveyDraft: SurveyDraft;
  /** Unsent profiles by login ID. They are never written to storage. */
  profileDraft: Map<string, ProfileDraft>;
  /** The personal link by which this tab's last user signed in. */
  lastLink: DeviceStore;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = use(VisitContext);
  if (!visit) throw new Error('useVisit needs a VisitGate above it');
  return visit;
}
