import { Checkbox, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { interviewerCalls } from '../../../contract/interviewers.ts';
import { interviewCalls, type ListedInterview } from '../../../contract/interviews.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { MailChoice } from './mail-choice.tsx';
import { interviewerOf, interviews, nameOf } from './messages.ts';
import { SlotFields } from './slot-fields.tsx';

interface Props {
  customerId: string;
  chosen: ListedInterview[];
  onClose: () => void;
}

function subjectOf(chosen: ListedInterview[]): string {
  const [first] = chosen;
  if (!first || chosen.length > 1) return interviews.several(chosen.length);
  return interviews.one(nameOf(first), interviewerOf(first.interviewerName));
}

export function MoveDialog({ customerId, chosen, onClose }: Props): ReactNode {
  const texts = interviews.move;
  const announce = useAnnounce();
  const params = { id: customerId };
  const accounts = useCall(interviewerCalls.listInterviewers, { params });
  // One interview's form opens with its values, so emptying its time removes the time.
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const form = useCallForm(interviewCalls.moveInterviews, {
    params,
    initialValues: {
      date: only?.date.replaceAll('-', '/') ?? '',
      time: only?.time ?? '',
      accountId: '',
      skipsMail: false,
    },
    toBody: ({ date, time, accountId, skipsMail }) => ({
      interviewIds: chosen.map(({ id }) => id),
      date: only || date ? date : undefined,
      time: only || time ? time : undefined,
      accountId: accountId || undefined,
      skipsMail,
    }),
    onSuccess: () => {
      announce(texts.done(chosen.length));
      onClose();
    },
  });
  const keepHint = only ? '' : texts.keepHint;

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Text>
          {texts.lead(subjectOf(chosen))}
          {keepHint}
        </Text>
        <SlotFields date={form.field('date')} time={form.field('time')} isDateOptional={!only} />
        {chosen.some(({ isRated }) => isRated) ? (
          <Text size="sm" c="dimmed">
            {texts.ratedHint}
          </Text>
        ) : (
          <Loaded query={accounts}>
            {({ items }) => (
              <SelectField
                label={interviews.interviewer}
                width="medium"
                optional
                data={[
                  { value: '', label: texts.keep },
                  ...items.map(({ id, name, loginId }) => ({ value: id, label: `${name}（${loginId}）` })),
                ]}
                {...form.field('accountId')}
              />
            )}
          </Loaded>
        )}
        <MailChoice {...form.field('skipsMail')} />
      </Form>
    </Dialog>
  );
}

export function RemoveDialog({ customerId, chosen, onClose }: Props): ReactNode {
  const texts = interviews.remove;
  const [deletesRatings, setDeletesRatings] = useState(false);
  const [skipsMail, setSkipsMail] = useState(false);
  const ratedCount = chosen.filter(({ isRated }) => isRated).length;

  return (
    <ActionDialog
      call={interviewCalls.removeInterviews}
      request={{
        params: { id: customerId },
        body: { interviewIds: chosen.map(({ id }) => id), deletesRatings, skipsMail },
      }}
      title={texts.title}
      confirmLabel={texts.submit}
      isDestructive
      done={texts.done(chosen.length)}
      onClose={onClose}
    >
      <Text>{texts.lead(subjectOf(chosen))}</Text>
      {ratedCount > 0 && (
        <Checkbox
          label={texts.deletesRatings(ratedCount)}
          description={texts.deletesHint}
          checked={deletesRatings}
          onChange={(event) => setDeletesRatings(event.currentTarget.checked)}
        />
      )}
      <MailChoice value={skipsMail} onChange={setSkipsMail} />
    </ActionDialog>
  );
}
