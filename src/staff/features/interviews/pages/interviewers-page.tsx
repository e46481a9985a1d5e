import { Button, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../../contract/call.ts';
import { interviewerCalls } from '../../../../contract/interviewers.ts';
import { readPeople } from '../../../../domain/interviews/read-people.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { LongTextField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { ShownOnceGuard } from '../../../ui/form/leave-guard.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, ResultPanel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { LongTable } from '../../../ui/table/long-table.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { interviews } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import classes from '../schedule.module.css';

type Added = Reply<typeof interviewerCalls.addInterviewers>;

const texts = interviews.add;

function PeopleForm({
  customerId,
  onAdded,
}: {
  customerId: string;
  onAdded: (added: Added) => void;
}): ReactNode {
  const form = useCallForm(interviewerCalls.addInterviewers, {
    params: { id: customerId },
    initialValues: { people: '' },
    toBody: ({ people }) => ({ people: readPeople(people).people }),
    check: ({ people }) =>
      Object.fromEntries(readPeople(people).faults.map(({ line, fault }) => [`line.${line}`, fault])),
    onSuccess: onAdded,
  });
  const { people, faults } = readPeople(form.values.people);
  const refused = people.flatMap(({ line }, index) => {
    const fault = form.issues[`people.${index}.name`] ?? form.issues[`people.${index}.email`];
    return fault ? { line, fault } : [];
  });
  const issues = [...faults, ...refused].sort((a, b) => a.line - b.line);
  const lines = form.values.people.split('\n');

  return (
    <Panel>
      <Form
        form={form}
        submitLabel={texts.submit(people.length)}
        guardsLeaving
        reason={issues.length > 0 ? texts.mendLines : form.issues.people}
        secondary={<LinkButton to={interviewPaths.schedule(customerId)}>{common.cancel}</LinkButton>}
      >
        <Text>{texts.lead}</Text>
        <LongTextField label={texts.people} hint={texts.peopleHint} rows={8} {...form.field('people')} />
        <LongTable
          title={interviews.import.errors}
          rows={issues}
          columns={[
            { header: common.issue.row, kind: 'number', cell: ({ line }) => line },
            { header: texts.typed, kind: 'text', cell: ({ line }) => lines[line - 1] },
            { header: common.issue.message, kind: 'text', cell: ({ fault }) => fault },
          ]}
        />
      </Form>
    </Panel>
  );
}

/** Without a mail server, the links go out by hand. They are copied as rows for a spreadsheet. */
function UnmailedLinks({ people }: { people: Added['items'] }): ReactNode {
  const clipboard = useClipboard({ timeout: 4000 });
  const rows = people.map(({ name, loginId, setupUrl }) => [name, loginId, setupUrl].join('\t'));
  const copy = (
    <Button variant="default" size="sm" onClick={() => clipboard.copy(rows.join('\n'))}>
      {texts.copyLinks}
    </Button>
  );
  return (
    <Notice tone="warning" action={copy}>
      {texts.notMailed}
      <strong>{clipboard.error ? common.copyFailed : clipboard.copied && common.copied}</strong>
      <ShownOnceGuard />
    </Notice>
  );
}

function Outcome({
  customerId,
  added: { items, sendsMail },
}: {
  customerId: string;
  added: Added;
}): ReactNode {
  const fresh = items.filter(({ isNew }) => isNew);
  const toSchedule = (
    <LinkButton variant="filled" size="sm" to={interviewPaths.schedule(customerId)}>
      {texts.toSchedule}
    </LinkButton>
  );

  return (
    <ResultPanel title={texts.outcome}>
      <Notice tone="success" action={toSchedule}>
        {texts.done(fresh.length, items.length - fresh.length)}
        {sendsMail && fresh.length > 0 && texts.mailed}
      </Notice>
      {!sendsMail && fresh.length > 0 && <UnmailedLinks people={fresh} />}
      <LongTable
        title={interviews.interviewer}
        rows={items}
        columns={[
          { header: texts.name, kind: 'name', cell: ({ name }) => name },
          {
            header: texts.state,
            cell: ({ isNew }) =>
              isNew ? <Tag tone="success">{texts.isNew}</Tag> : <Tag>{texts.isKnown}</Tag>,
          },
          { header: texts.loginId, cell: ({ loginId }) => loginId },
          { header: texts.email, cell: ({ email }) => email },
          {
            header: texts.link,
            kind: 'text',
            cell: ({ setupUrl }) => <span className={classes.setupUrl}>{setupUrl ?? common.blank}</span>,
            isHidden: sendsMail,
          },
        ]}
      />
    </ResultPanel>
  );
}

function AddInterviewers({ customerId }: { customerId: string }): ReactNode {
  const [added, setAdded] = useState<Added>();
  if (added) return <Outcome customerId={customerId} added={added} />;
  return <PeopleForm customerId={customerId} onAdded={setAdded} />;
}

export function InterviewersPage(): ReactNode {
  return (
    <CustomerFrame title={texts.title}>
      {({ id }) => <AddInterviewers key={id} customerId={id} />}
    </CustomerFrame>
  );
}
