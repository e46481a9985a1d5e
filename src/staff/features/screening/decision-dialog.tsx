import { List, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { type CutoffPreview, type Decision, decisionCalls } from '../../../contract/decisions.ts';
import type { Pool } from '../../../contract/screening.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { OptionField } from '../../ui/form/choices-field.tsx';
import { LongTextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { GapWarning } from './cutoff-groups.tsx';
import { cutoff as texts } from './messages.ts';

type DecisionAction = 'pass' | 'fail' | 'both';

interface Props {
  customerId: string;
  cutoff: Pool & { measure: string; line: number };
  testNames: string[];
  preview: CutoffPreview;
  /** The column whose groups the preview compares. */
  by: string;
  /** Whether the preview is of another line, or is being read again. */
  isStale: boolean;
  onOutdated: () => void;
  onDecided: (decision: Decision) => void;
  onClose: () => void;
}

function Cautions({ band, flaggedAboveCount }: CutoffPreview): ReactNode {
  const nearCount = band ? band.aboveCount + band.belowCount : 0;
  if (nearCount + flaggedAboveCount === 0) return null;
  return (
    <Notice tone="info">
      {nearCount > 0 && texts.nearLine(nearCount)}
      {flaggedAboveCount > 0 && texts.flaggedAbove(flaggedAboveCount)}
    </Notice>
  );
}

/** A person confirms a previewed cut-off here. Nothing changes before that. */
export function DecisionDialog(props: Props): ReactNode {
  const { customerId, cutoff, testNames, preview, by, isStale, onOutdated, onDecided, onClose } = props;
  const { aboveCount, belowCount, undecidedAboveCount: above, undecidedBelowCount: below } = preview;
  const changedCounts = { pass: above, fail: below, both: above + below };
  const keptCount = aboveCount + belowCount - above - below;

  // A gap between the genders is told whichever groups were looked at last.
  const byGender = useCall(
    decisionCalls.previewCutoff,
    { params: { id: customerId }, body: cutoff },
    { enabled: by !== 'gender', gcTime: 0 },
  );

  function obstacleTo(action: DecisionAction): string | undefined {
    if (isStale || byGender.isLoading) return texts.refreshing;
    return changedCounts[action] === 0 ? texts.nobodyThere : undefined;
  }

  const form = useCallForm(decisionCalls.decide, {
    params: { id: customerId },
    initialValues: { action: 'pass' as DecisionAction, note: '' },
    toBody: (values) => ({ ...cutoff, ...values, fingerprint: preview.fingerprint }),
    check: ({ action }): Issues => {
      const obstacle = obstacleTo(action);
      return obstacle ? { obstacle } : {};
    },
    onSuccess: onDecided,
  });
  const { value: action, onChange: setAction } = form.field('action');

  const outdated = form.failure?.problem?.code === 'cutoff_outdated' ? form.failure : undefined;
  const previewAgain = useEffectEvent(onOutdated);
  useEffect(() => {
    if (outdated) previewAgain();
  }, [outdated]);

  return (
    <Dialog isWide title={texts.confirmTitle} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.confirm}
        reason={obstacleTo(action)}
        remedy={outdated && texts.outdated}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
          <Stack>
            <div>
              <Text fw={700}>{texts.criteria}</Text>
              <List listStyleType="disc">
                {[texts.tests(testNames), ...preview.criteria].map((criterion, place) => (
                  <List.Item key={place}>{criterion}</List.Item>
                ))}
              </List>
            </div>
            {byGender.data && <GapWarning groups={byGender.data.groups} />}
            <GapWarning groups={preview.groups} />
            <Cautions {...preview} />
          </Stack>
          <Stack>
            <OptionField
              label={texts.action}
              labels={texts.actions(above, below)}
              value={action}
              onChange={setAction}
            />
            {keptCount > 0 && <Text size="sm">{texts.kept(keptCount)}</Text>}
            <LongTextField
              optional
              rows={3}
              label={texts.note}
              hint={texts.noteHint}
              {...form.field('note')}
            />
          </Stack>
        </SimpleGrid>
      </Form>
    </Dialog>
  );
}
