import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { exportCalls } from '../../../contract/exports.ts';
import { useCan } from '../../ui/api/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DownloadActions } from './download-actions.tsx';
import { exportTexts as texts } from './messages.ts';
import { type PeopleQuery, usePeopleChoice } from './people-choice.tsx';

/** Draws the choice of a weight master. No value keeps the test's own weights. */
export type WeightChoice = (value: string | undefined, onChange: (weightId?: string) => void) => ReactNode;

interface Props {
  testId: string;
  filter?: PeopleQuery;
  weightChoice?: WeightChoice;
  onClose: () => void;
}

export function ExcelDialog({ testId, filter, weightChoice, onClose }: Props): ReactNode {
  const can = useCan();
  const [people, peopleField] = usePeopleChoice(filter);
  const [weightId, setWeightId] = useState<string>();
  const href = urlOf(exportCalls.downloadResultsXlsx, {
    params: { id: testId },
    query: { ...people, weightId },
  });

  return (
    <Dialog title={texts.downloadExcel} onClose={onClose}>
      <Stack gap="lg">
        {peopleField}
        {can('weights.chooseForExcel') && weightChoice?.(weightId, setWeightId)}
        <DownloadActions href={href} onClose={onClose} />
      </Stack>
    </Dialog>
  );
}
