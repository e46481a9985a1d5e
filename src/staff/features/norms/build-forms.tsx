import { Button, Group, List, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { NormOverview } from '../../../contract/norms.ts';
import { searchKey } from '../../../domain/japanese/text.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { CheckboxField, TextField } from '../../ui/form/fields.tsx';
import { FileField } from '../../ui/form/file-field.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { useUpload } from '../../ui/form/use-upload.ts';
import { EmptyState, Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { norms } from './messages.ts';
import type { NormScope } from './norm-scope.ts';

/** The form lists at most this many tests. Others are found by searching for their name. */
const maxShownTests = 50;

function useOnBuilt(scope: NormScope): (norm: { id: string }) => void {
  const announce = useAnnounce();
  return ({ id }) => announce(norms.built, scope.normPath(id));
}

export function TestsForm({ scope, tests }: { scope: NormScope; tests: NormOverview['tests'] }): ReactNode {
  const [search, setSearch] = useState('');
  const form = useCallForm(scope.calls.build, {
    params: scope.params,
    initialValues: { name: '', usesAll: false, testIds: [] as string[] },
    toBody: ({ name, usesAll, testIds }) => ({ name, testIds: usesAll ? undefined : testIds }),
    onSuccess: useOnBuilt(scope),
  });
  if (tests.length === 0) return <EmptyState title={norms.noTests}>{norms.noTestsHint}</EmptyState>;

  const matching = tests.filter((test) =>
    searchKey(test.name + test.customerName).includes(searchKey(search)),
  );
  const offered = new Set(matching.slice(0, maxShownTests));
  const shown = tests.filter((test) => offered.has(test) || form.values.testIds.includes(test.id));
  const choices = shown.map(({ id, name, customerName, startsAt }) => ({
    value: id,
    label: name,
    aside: norms.testHint(formatDateTime(startsAt), scope.isPublisher ? customerName : undefined),
  }));

  return (
    <Form form={form} submitLabel={norms.build}>
      <Text>
        {norms.whoCounts}
        {scope.isPublisher && norms.consentOnly}
      </Text>
      <TextField label={norms.nameField} hint={norms.nameHint} {...form.field('name')} />
      <CheckboxField label={norms.allTests} {...form.field('usesAll')} />
      {!form.values.usesAll && (
        <>
          {tests.length > maxShownTests && (
            <TextField
              optional
              name="search"
              label={norms.searchTests}
              value={search}
              error={undefined}
              onChange={setSearch}
              onBlur={() => {}}
            />
          )}
          <ChoicesField label={norms.tests} choices={choices} {...form.field('testIds')} />
          {matching.length > offered.size && <Text>{norms.moreTests(matching.length - offered.size)}</Text>}
        </>
      )}
    </Form>
  );
}

export function TableForm({ scope, itemIds }: { scope: NormScope; itemIds: string[] }): ReactNode {
  const { calls, params } = scope;
  const [name, setName] = useState('');
  const [isValidated, setValidated] = useState(false);
  const upload = useUpload(calls.upload, { params, query: { name } }, useOnBuilt(scope));
  const nameError = calls.upload.query.safeParse({ name }).error?.issues[0]?.message;
  const faults = upload.problem?.code === 'norm_table_invalid' ? upload.problem.faults : [];
  const lines = faults.map(({ row, column, message }) => norms.place(row, column) + message);

  function send(): void {
    setValidated(true);
    if (!nameError) upload.send();
  }

  return (
    <>
      {scope.isPublisher && <Text>{norms.tableConsent}</Text>}
      <TextField
        name="name"
        label={norms.nameField}
        hint={norms.nameHint}
        value={name}
        error={isValidated ? nameError : undefined}
        onChange={setName}
        onBlur={() => setValidated(true)}
      />
      <FileField label={norms.file} hint={norms.fileHint} accept=".csv,.tsv,.txt,.xlsx" {...upload.field} />
      {lines.length > 0 && (
        <Notice tone="error">
          <List listStyleType="disc">
            {lines.map((line) => (
              <List.Item key={line}>{line}</List.Item>
            ))}
          </List>
        </Notice>
      )}
      <Text size="sm" c="dimmed">
        {norms.headings(itemIds)}
      </Text>
      <Group>
        <Button loading={upload.isSending} onClick={send}>
          {norms.build}
        </Button>
      </Group>
    </>
  );
}
