import { useLocalStorage } from '@mantine/hooks';
import { z } from 'zod';
import { combinedGroup, peopleGroup } from '../../../domain/reports/report-keys.ts';
import {
  choicesAmong,
  presetKeys,
  presets,
  type ReportedPart,
  readerOf,
} from '../../../domain/reports/selection.ts';
import type { ReportChoice } from '../../../domain/reports/shared-reports.ts';
import { useUser } from '../api/session.ts';
import { reportPicker } from '../messages/report-picker.ts';

export const purposes = ['default', ...presets, 'custom'] as const;
export type Purpose = (typeof purposes)[number];

/** `keys` count only for the purpose `custom`. */
const selection = z.object({ purpose: z.enum(purposes), keys: z.array(z.string()) });
export type Selection = z.output<typeof selection>;

type Repeatable = Selection & { purpose: Exclude<Purpose, 'feedback'> };

const byDefault: Repeatable = { purpose: 'default', keys: [] };

/** What one test, or several together, can print. */
export interface Printable {
  parts: ReportedPart[];
  defaults: string[];
}

export function keysOf({ purpose, keys }: Selection, { parts, defaults }: Printable): string[] {
  if (purpose === 'default') return defaults;
  if (purpose === 'custom') return choicesAmong(parts, keys).map(({ key }) => key);
  return presetKeys(parts, purpose);
}

/** A report's name, after its instrument's code if it has one. */
export function labelOf({ key, name }: ReportChoice): string {
  const [group = ''] = key.split(':');
  return group === combinedGroup || group === peopleGroup ? name : reportPicker.label(group, name);
}

/** Reports for the examinee are chosen each time, so that they never take the place of a staff download. */
function isRepeatable(chosen: Selection, parts: ReportedPart[]): chosen is Repeatable {
  if (chosen.purpose === 'custom') return readerOf(choicesAmong(parts, chosen.keys)) === 'staff';
  return chosen.purpose !== 'feedback';
}

/** The user's last choice for staff in this browser, or the default where these parts cannot print all of it. */
export function useLastSelection(printable: Printable | undefined): [Repeatable, (last: Selection) => void] {
  const [stored, store] = useLocalStorage<unknown>({
    key: `mochiaji.reports.${useUser().id}`,
    getInitialValueInEffect: false,
  });
  const last = selection.safeParse(stored).data ?? byDefault;
  const count = printable ? keysOf(last, printable).length : 0;
  const isWhole = count > 0 && (last.purpose !== 'custom' || count === last.keys.length);
  const parts = printable?.parts ?? [];

  function remember(chosen: Selection): void {
    if (isRepeatable(chosen, parts)) store(chosen);
  }

  return [isWhole && isRepeatable(last, parts) ? last : byDefault, remember];
}
