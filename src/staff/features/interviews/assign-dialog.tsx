import { Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { interviewCalls } from '../../../contract/interviews.ts';
import { searchKey } from '../../../domain/japanese/text.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type Binding, useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { interviews } from './messages.ts';
import classes from './schedule.module.css';
import { SlotFields } from './slot-fields.tsx';

const texts = interviews.assign;

/** A list of up to this many is read faster than it is searched. */
const searchedFrom = 6;

interface PanelProps extends Binding<string[]> {
  accounts: { id: string; name: string; loginId: string }[];
}

function PanelField({ accounts, ...field }: PanelProps): ReactNode {
  const [word, setWord] = useState('');
  const found = accounts.filter(({ name, loginId }) => searchKey(name + loginId).includes(searchKey(word)));
  const chosen = accounts.filter(({ id }) => field.value.includes(id));

  return (
    <div className={classes.panelField}>
      {accounts.length >= searchedFrom && (
        <TextInput
          type="search"
          aria-label={texts.search}
          placeholder={texts.search}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={word}
          onChange={(event) => setWord(event.currentTarget.value)}
          // Enter must not submit the form around the search.
          onKeyDown={(event) =>
            event.key === 'Enter' && !event.nativeEvent.isComposing && event.preventDefault()
          }
        />
      )}
      <ChoicesField
        {...field}
        label={interviews.interviewer}
        hint={chosen.length === 0 ? texts.panelHint : undefined}
        summary={chosen.map(({ name }) => name).join('、')}
        choices={found.map(({ id, name, loginId }) => ({ value: id, label: name, aside: loginId }))}
      />
      <Text size="sm" c="dimmed">
        {found.length === 0 && texts.noMatch}
        {texts.missing}
      </Text>
    </div>
  );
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

/** Assigns the chosen people to one or several interviewers. */
export function AssignDialog({ customerId, tests, asOf, onDone, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const params = { id: customerId };
  const accounts = useCall(interviewCalls.listInterviewers, { params });
  const examineeIds = tests.flatMap((test) => test.examineeIds);
  const form = useCallForm(interviewCalls.assignInterviews, {
    params,
    initialValues: { accountId: [] as string[], date: '', time: '' },
    toBody: ({ accountId: [accountId, ...otherAccountIds], ...slot }) => ({
      accountId,
      otherAccountIds,
      examineeIds,
      ...slot,
      asOf,
    }),
    onSuccess: (counts) => {
      announce(texts.done(counts));
      onDone?.();
      onClose();
    },
  });
  const panel = form.field('accountId');

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        reason={form.issues.examineeIds}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Text>{texts.lead(examineeIds.length)}</Text>
        <SlotFields date={form.field('date')} time={form.field('time')} />
        <Loaded query={accounts}>
          {({ items }) => (
            <PanelField accounts={items} {...panel} error={panel.error ?? form.issues.otherAccountIds} />
          )}
        </Loaded>
      </Form>
    </Dialog>
  );
}
