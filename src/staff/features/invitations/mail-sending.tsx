import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reply, Request } from '../../../contract/call.ts';
import type { invitationCalls, Mailing } from '../../../contract/invitations.ts';
import type { messageCalls } from '../../../contract/mail-messages.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { type TestPeople, useActions } from '../../ui/api/use-calls.ts';
import { DialogOutcome, useDismissal } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Refusals } from '../../ui/refusals.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { invitations } from './messages.ts';

const texts = invitations.send;

export interface MailedTest extends TestPeople {
  name: string;
  mailing: Mailing;
}

type SendingCall = typeof invitationCalls.mailExaminees | typeof messageCalls.sendMessage;

/** TypeScript cannot see through the generic call that both replies have a total. */
const totalOf = (reply: unknown): number => (reply as Reply<SendingCall>).total;

export interface Sending {
  send: () => void;
  isPending: boolean;
  /** The server's refusals, to show in the form while nothing has been sent. */
  refusals: ReactNode;
  /** What to show in place of the form once some tests' mail is on its way and others' was refused. */
  partOutcome: ReactNode;
}

interface Options<C extends SendingCall> {
  tests: MailedTest[];
  requestFor: (test: MailedTest) => Request<C>;
  /** Says where the mail can be followed. */
  whereToFollow: string;
  onClose: () => void;
}

/** Sends each test's mail in turn. It closes the dialog with a banner only if none was refused. */
export function useSending<C extends SendingCall>(call: C, options: Options<C>): Sending {
  const { tests, requestFor, whereToFollow, onClose } = options;
  const { sendsMail } = at(tests, 0).mailing;
  const announce = useAnnounce(sendsMail ? 'success' : 'warning');
  const { run, outcomes, isPending } = useActions(call);
  // The dialog stays until the replies have come, because a refusal can be shown nowhere else.
  useDismissal(() => isPending);

  function wordsFor(total: number): string {
    if (!sendsMail) return texts.kept(total);
    return total === 0 ? texts.alreadySent : texts.queued(total);
  }

  async function send(): Promise<void> {
    const ended = await run(tests.map(requestFor));
    if (ended.some(({ error }) => error)) return;
    onClose();
    announce(wordsFor(sum(ended.map(({ reply }) => totalOf(reply)))) + whereToFollow);
  }

  const refusals = <Refusals names={tests.map(({ name }) => name)} outcomes={outcomes} />;
  const retry = (
    <Button variant="default" loading={isPending} onClick={send}>
      {texts.retry}
    </Button>
  );
  const isPartlySent = outcomes.some(({ reply }) => reply) && outcomes.some(({ error }) => error);
  const partOutcome = isPartlySent && (
    <DialogOutcome onClose={onClose}>
      <Notice tone="warning" action={retry}>
        {texts.partlySent}
      </Notice>
      {outcomes.map(({ reply }, index) => {
        const { testId, name } = at(tests, index);
        return reply && <Text key={testId}>{texts.ofTest(name, wordsFor(totalOf(reply)))}</Text>;
      })}
      {refusals}
    </DialogOutcome>
  );

  return { send, isPending, refusals, partOutcome };
}
