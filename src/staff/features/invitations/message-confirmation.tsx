import { Checkbox, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { MailDraft } from '../../../contract/invitations.ts';
import {
  type AddressedMessage,
  type MessageRecipients,
  messageCalls,
} from '../../../contract/mail-messages.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { useRecords } from '../../ui/api/use-calls.ts';
import { Facts } from '../../ui/facts.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { examineePaths } from '../examinees/paths.ts';
import { type MailedTest, useSending } from './mail-sending.tsx';
import { DeliveryNotices } from './mailing-notices.tsx';
import { invitations } from './messages.ts';
import { FilledMail } from './template-preview.tsx';
import classes from './templates.module.css';

const texts = invitations.message;
const reasons = ['noAddress', 'alreadySent', 'undelivered'] as const;

/** Who gets the message and who does not. The verdicts are shown, so that a result does not go to the wrong people. */
function RecipientCounts({ counts }: { counts: MessageRecipients[] }): ReactNode {
  const totalOf = (name: 'total' | (typeof reasons)[number]): number =>
    sum(counts.map((count) => count[name]));
  const judged = (name: keyof typeof texts.verdicts): number =>
    sum(counts.map(({ verdicts }) => verdicts?.[name] ?? 0));
  const shown = (['total', ...reasons] as const).filter(
    (name) => name === 'total' || name === 'noAddress' || totalOf(name) > 0,
  );
  const verdicts = (['passed', 'failed', 'undecided'] as const)
    .filter((name) => judged(name) > 0)
    .map((name) => `${texts.verdicts[name]} ${common.people(judged(name))}`);

  return (
    <>
      <Facts
        isProminent
        facts={shown.map((name) => ({ label: texts.counts[name], value: common.people(totalOf(name)) }))}
      />
      {verdicts.length > 0 && <Text>{texts.byVerdict(verdicts)}</Text>}
      {judged('passed') > 0 && judged('failed') > 0 && <Notice tone="warning">{texts.mixedVerdicts}</Notice>}
    </>
  );
}

interface Props {
  customerId: string;
  form: CallForm<MailDraft>;
  tests: MailedTest[];
  asOf?: string;
  onBack: () => void;
  onClose: () => void;
}

/** Names the people without an address. Each opens their form in another tab, so that the text is kept. */
function Unaddressed({
  customerId,
  tests,
  counts,
}: Pick<Props, 'customerId' | 'tests'> & { counts: MessageRecipients[] }): ReactNode {
  const people = counts.flatMap(({ unaddressed }, index) =>
    unaddressed.map((person) => ({
      ...person,
      to: examineePaths.edit(customerId, at(tests, index).testId, person.id),
    })),
  );
  const othersCount = sum(counts.map(({ noAddress }) => noAddress)) - people.length;
  if (people.length === 0) return null;

  return (
    <div className={classes.unaddressed}>
      <strong>{texts.unaddressed}</strong>
      {people.map(({ id, number, name, to }) => (
        <Link key={id} to={to} target="_blank">
          {name ?? texts.unnamed(number)}
        </Link>
      ))}
      {othersCount > 0 && texts.andOthers(othersCount)}
    </div>
  );
}

export function MessageConfirmation({ customerId, form, tests, asOf, onBack, onClose }: Props): ReactNode {
  const [includesUndelivered, setIncludesUndelivered] = useState(false);
  const { subject, body } = form.values;
  const messageTo = ({ examineeIds = [] }: MailedTest): AddressedMessage => ({
    subject,
    body,
    examineeIds,
    includesUndelivered,
  });

  const query = useRecords(
    messageCalls.countMessageRecipients,
    tests.map((test) => ({ params: { id: test.testId }, body: messageTo(test) })),
  );
  const sending = useSending(messageCalls.sendMessage, {
    tests,
    requestFor: (test) => ({ params: { id: test.testId }, body: { ...messageTo(test), asOf } }),
    whereToFollow: texts.whereToFollow,
    onClose,
  });
  if (sending.partOutcome) return sending.partOutcome;

  const counts = query.data ?? [];
  const total = sum(counts.map((count) => count.total));
  const hidden = tests.find(({ mailing }) => mailing.obstacle === 'hidden');

  function obstacle(): string | undefined {
    if (hidden) return invitations.send.ofTest(hidden.name, invitations.obstacles.hidden);
    if (!query.data) return invitations.send.counting;
    return total === 0 ? invitations.send.nobody : undefined;
  }
  const reason = obstacle();

  return (
    <Form
      guardsLeaving
      form={{ ...form, issues: reason ? { reason } : {}, save: sending.send, isSaving: sending.isPending }}
      reason={reason}
      submitLabel={total > 0 ? texts.submit(total) : invitations.send.submit}
      secondary={<SecondaryButton onClick={onBack}>{texts.back}</SecondaryButton>}
    >
      <div className={classes.sideBySide}>
        <Stack gap="sm">
          <Loaded query={query}>{(loaded) => <RecipientCounts counts={loaded} />}</Loaded>
          {(includesUndelivered || counts.some(({ undelivered }) => undelivered > 0)) && (
            <Checkbox
              label={invitations.send.includesUndelivered}
              checked={includesUndelivered}
              onChange={(event) => setIncludesUndelivered(event.currentTarget.checked)}
            />
          )}
          <Unaddressed customerId={customerId} tests={tests} counts={counts} />
          <Text size="sm" c="dimmed">
            {texts.oneByOne}
            {tests.length > 1 && texts.oncePerTest}
          </Text>
          <DeliveryNotices mailing={at(tests, 0).mailing} />
        </Stack>
        <Stack gap="xs" className={classes.preview}>
          <FilledMail testId={at(tests, 0).testId} template={form.values} />
        </Stack>
      </div>
      {sending.refusals}
    </Form>
  );
}
