import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { interviewerCalls } from '../../../contract/interviewers.ts';
import { interviewCalls } from '../../../contract/interviews.ts';
import { maxPanelSize } from '../../../domain/interviews/schedule.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { InterviewersField } from './interviewers-field.tsx';
import { MailChoice } from './mail-choice.tsx';
import { interviews } from './messages.ts';
import { interviewPaths } from './paths.ts';
import classes from './schedule.module.css';
import { SlotFields } from './slot-fields.tsx';

const texts = interviews.assign;

const offeredPanelSizes = [1, 2, 3, 4];

/** The ways to share people among this many interviewers. A blank is no sharing, and the first is the default. */
function sharingsAmong(count: number): string[] {
  const sizes = offeredPanelSizes.filter((size) => size < count).map(String);
  return count > maxPanelSize ? sizes : ['', ...sizes];
}

/** A choice that the ticked interviewers no longer allow gives way to the default. */
function sharingOf({ accountId, panelSize }: { accountId: string[]; panelSize: string }): string {
  const offered = sharingsAmong(accountId.length);
  return offered.includes(panelSize) ? panelSize : (offered[0] ?? '');
}

interface Props {
  customerId: string;
  tests: { testId: string; examineeIds: string[] }[];
  /** When the people were read. */
  asOf?: string;
  /** Called after a success, before `onClose`. */
  onDone?: () => void;
  onClose: () => void;
}

/** Has one or several interviewers meet the chosen people, together or by sharing them out. */
export function AssignDialog({ customerId, tests, asOf, onDone, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const params = { id: customerId };
  const accounts = useCall(interviewerCalls.listInterviewers, { params });
  const examineeIds = tests.flatMap((test) => test.examineeIds);
  const form = useCallForm(interviewCalls.assignInterviews, {
    params,
    initialValues: { accountId: [] as string[], panelSize: '', date: '', time: '', skipsMail: false },
    toBody: (values) => {
      const [accountId, ...otherAccountIds] = values.accountId;
      const panelSize = Number(sharingOf(values)) || undefined;
      return { ...values, accountId, otherAccountIds, panelSize, examineeIds, asOf };
    },
    onSuccess: (counts) => {
      announce(texts.done(counts));
      onDone?.();
      onClose();
    },
  });
  const interviewers = form.field('accountId');
  const count = interviewers.value.length;
  const sharing = sharingOf(form.values);
  const load = texts.load((examineeIds.length * (Number(sharing) || count)) / count);

  return (
    <Dialog title={texts.title} isWide onClose={onClose}>
      <Form
        form={form}
        submitLabel={sharing ? texts.submitShared : texts.submit}
        reason={form.issues.examineeIds}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Text>{texts.lead(examineeIds.length)}</Text>
        <div className={classes.assignment}>
          <Stack gap="xs">
            <Loaded query={accounts}>
              {({ items }) => (
                <InterviewersField
                  accounts={items}
                  {...interviewers}
                  error={interviewers.error ?? form.issues.otherAccountIds}
                />
              )}
            </Loaded>
            <Text size="sm">
              <TextLink to={interviewPaths.interviewers(customerId)}>{interviews.add.open}</TextLink>
            </Text>
          </Stack>
          <Stack>
            <SlotFields date={form.field('date')} time={form.field('time')} />
            {count > 1 && (
              <SelectField
                label={texts.sharing}
                hint={sharing ? load + texts.evenedOut : load}
                width="medium"
                data={sharingsAmong(count).map((value) => ({
                  value,
                  label: value ? texts.inPanels(Number(value)) : texts.together,
                }))}
                {...form.field('panelSize')}
                value={sharing}
              />
            )}
            <MailChoice {...form.field('skipsMail')} />
          </Stack>
        </div>
      </Form>
    </Dialog>
  );
}
