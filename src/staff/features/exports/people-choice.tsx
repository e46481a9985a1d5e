import { type ReactNode, useState } from 'react';
import type { Request } from '../../../contract/call.ts';
import type { exportCalls } from '../../../contract/exports.ts';
import { exportTexts as texts } from './messages.ts';
import { OptionGroup } from './option-group.tsx';

export type PeopleQuery = NonNullable<Request<typeof exportCalls.downloadResultsCsv>['query']>;

type Choice = 'listed' | keyof typeof texts.scopes;

/** The choice of who is in a file. While the list is filtered, it starts at the people listed. */
export function usePeopleChoice(filter: PeopleQuery | undefined): [query: PeopleQuery, field: ReactNode] {
  const [choice, setChoice] = useState<Choice>(filter ? 'listed' : 'all');
  const options = { ...(filter && { listed: texts.listed }), ...texts.scopes };
  const field = (
    <OptionGroup<Choice> label={texts.scope} options={options} value={choice} onChange={setChoice} />
  );
  return [choice === 'listed' ? { ...filter } : { scope: choice }, field];
}
