import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Audience } from '../../../contract/invitations.ts';
import { invitationCalls } from '../../../contract/invitations.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { useRecords } from '../../ui/api/use-calls.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { type MailedTest, useSending } from './mail-sending.tsx';
import { MailingNotices } from './mailing-notices.tsx';
import { invitations } from './messages.ts';

const texts = invitations.send;

interface Props {
  kind: Audience['kind'];
  tests: MailedTest[];
  /** The choice of the kind of mail, shown until something has been sent. */
  kindChoice?: ReactNode;
  onClose: () => void;
}

function OpenTestsForm({
  kind,
  tests,
  kindChoice,
  onClose,
  children,
}: Props & { children: ReactNode }): ReactNode {
  const [includesUndelivered, setIncludesUndelivered] = useState(false);
  const { mailing } = at(tests, 0);
  const audienceOf = ({ examineeIds }: MailedTest): Audience => ({ kind, examineeIds, includesUndelivered });

  const counts = useRecords(
    invitationCalls.countRecipients,
    tests.map((test) => ({ params: { id: test.testId }, body: audienceOf(test) })),
  );
  const sending = useSending(invitationCalls.mailExaminees, {
    tests,
    // A loopback address is allowed, because the form shows a warning about it above the button.
    requestFor: (test) => ({
      params: { id: test.testId },
      body: { ...audienceOf(test), allowsLoopback: mailing.isLoopback },
    }),
    whereToFollow: '',
    onClose,
  });
  if (sending.partOutcome) return sending.partOutcome;

  const total = counts.data && sum(counts.data.map((count) => count.total));
  const chosenCount = sum(tests.map(({ examineeIds = [] }) => examineeIds.length));
  const reason = total === undefined ? texts.counting : total === 0 ? texts.nobody : undefined;

  return (
    <Stack>
      {kindChoice}
      {children}
      <MailingNotices mailing={{ ...mailing, hasEnded: tests.some((test) => test.mailing.hasEnded) }} />
      <Text>{texts.audiences[kind]}</Text>
      {tests.some(({ mailing: { counts } }) => counts.refused + counts.failed > 0) && (
        <Checkbox
          label={texts.includesUndelivered}
          checked={includesUndelivered}
          onChange={(event) => setIncludesUndelivered(event.currentTarget.checked)}
        />
      )}
      <Loaded query={counts}>
        {() => (
          <Text fw={700} role="status">
            {texts.total(total ?? 0, chosenCount)}
          </Text>
        )}
      </Loaded>
      {sending.refusals}
      <Group justify="flex-end" gap="sm" mt="sm">
        <Button variant="default" onClick={onClose}>
          {common.cancel}
        </Button>
        <ReasonedButton reason={reason} loading={sending.isPending} onClick={sending.send}>
          {mailing.isLoopback ? texts.submitAnyway : texts.submit}
        </ReasonedButton>
      </Group>
    </Stack>
  );
}

/** Sends the invitation or the reminder to those who are due it, and names the tests that take none. */
export function InvitationForm({ tests, ...props }: Props): ReactNode {
  const open = tests.filter(({ mailing }) => !mailing.obstacle);
  const obstacles = tests.map(
    ({ testId, name, mailing: { obstacle } }) =>
      obstacle && (
        <Notice key={testId} tone="info" title={tests.length > 1 ? name : undefined}>
          {invitations.obstacles[obstacle]}
        </Notice>
      ),
  );

  if (open.length === 0) {
    return (
      <Stack>
        {props.kindChoice}
        {obstacles}
      </Stack>
    );
  }
  return (
    <OpenTestsForm {...props} tests={open}>
      {obstacles}
    </OpenTestsForm>
  );
}
