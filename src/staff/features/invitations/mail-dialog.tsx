import { Group, Radio } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Audience, invitationCalls, type MailDraft } from '../../../contract/invitations.ts';
import { testCalls } from '../../../contract/tests.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { type TestPeople, useRecords } from '../../ui/api/use-calls.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import uiClasses from '../../ui/ui.module.css';
import { InvitationForm } from './invitation-form.tsx';
import type { MailedTest } from './mail-sending.tsx';
import { MessageConfirmation } from './message-confirmation.tsx';
import { MessageEditor } from './message-editor.tsx';
import { invitations } from './messages.ts';

const texts = invitations.send;
const kinds = ['message', 'invitation', 'reminder'] as const;
type Kind = 'message' | Audience['kind'];

interface Props {
  customerId: string;
  tests: Required<TestPeople>[];
  /** When the people were read. A message is refused if one of their seats has since passed to another person. */
  asOf?: string;
  onClose: () => void;
}

function MailForms({ tests, ...props }: Omit<Props, 'tests'> & { tests: MailedTest[] }): ReactNode {
  const [kind, setKind] = useState<Kind>('message');
  const [isConfirming, setConfirming] = useState(false);
  // The preview's call checks the text. The form is never saved through it.
  const form = useCallForm(invitationCalls.previewMail, {
    params: { id: at(tests, 0).testId },
    initialValues: { kind: 'message', language: 'ja', subject: '', body: '' } as MailDraft,
    onSuccess: () => {},
  });

  // Each step starts at its top, which the other may have scrolled past.
  const steps = useRef<HTMLDivElement>(null);
  function stepTo(isConfirmation: boolean): void {
    flushSync(() => setConfirming(isConfirmation));
    steps.current?.focus({ preventScroll: true });
    steps.current?.scrollIntoView({ block: 'start' });
  }

  const kindChoice = (
    <Radio.Group aria-label={invitations.kind} value={kind} onChange={(value) => setKind(value as Kind)}>
      <Group>
        {kinds.map((value) => (
          <Radio key={value} value={value} label={texts.kinds[value]} />
        ))}
      </Group>
    </Radio.Group>
  );

  if (kind !== 'message') {
    return (
      <InvitationForm key={kind} kind={kind} tests={tests} kindChoice={kindChoice} onClose={props.onClose} />
    );
  }
  return (
    <div ref={steps} tabIndex={-1} className={uiClasses.result}>
      {isConfirming ? (
        <MessageConfirmation {...props} form={form} tests={tests} onBack={() => stepTo(false)} />
      ) : (
        <Form
          guardsLeaving
          form={form}
          submitLabel={invitations.message.confirm}
          step={{ issues: Object.keys(form.issues), onDone: () => stepTo(true) }}
        >
          {kindChoice}
          <MessageEditor form={form} tests={tests} />
        </Form>
      )}
    </div>
  );
}

/** Mails people from one or more tests: a free message, or their test's invitation or reminder. */
export function MailDialog({ tests: given, asOf: givenAsOf, ...props }: Props): ReactNode {
  // The table behind the dialog may be read again, but the people stay those for whom it was opened.
  const [people] = useState(() => given.filter(({ examineeIds }) => examineeIds.length > 0));
  const [asOf] = useState(givenAsOf);
  const requests = people.map(({ testId }) => ({ params: { id: testId } }));
  const details = useRecords(testCalls.getTest, requests);
  const mailings = useRecords(invitationCalls.getMailing, requests);
  const count = sum(people.map(({ examineeIds }) => examineeIds.length));

  return (
    <Dialog isWide title={texts.titleFor(count)} onClose={props.onClose}>
      {count === 0 ? (
        <Notice tone="info">{texts.nobody}</Notice>
      ) : (
        <Loaded query={details}>
          {(named) => (
            <Loaded query={mailings}>
              {(loaded) => (
                <MailForms
                  {...props}
                  asOf={asOf}
                  tests={people.map((test, index) => ({
                    ...test,
                    name: at(named, index).name,
                    mailing: at(loaded, index),
                  }))}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
