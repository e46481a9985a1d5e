import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { batchCalls } from '../../../contract/batches.ts';
import { reportCalls, type TestReports } from '../../../contract/reports.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { type BatchFormat, batchFormats, isBatchActive } from '../../../domain/reports/batches.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { type Actions, type TestPeople, useActions, useRecords } from '../../ui/api/use-calls.ts';
import { ReasonedButton, TextLink } from '../../ui/buttons.tsx';
import { Dialog, DialogOutcome, useDismissal } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { reportPicker } from '../../ui/messages/report-picker.ts';
import { Notice } from '../../ui/notice.tsx';
import { Refusals } from '../../ui/refusals.tsx';
import { keysOf, type Printable, type Selection, useLastSelection } from '../../ui/reports/report-choice.ts';
import { PickerFoot, ReportPicker, ReportWeights } from '../../ui/reports/report-picker.tsx';
import { BatchAction, BatchStatus } from './batch-status.tsx';
import { batches } from './messages.ts';
import { batchPaths } from './paths.ts';

interface Props {
  customerId: string;
  tests: TestPeople[];
  onClose: () => void;
}

interface FormatProps {
  value: BatchFormat;
  onChange: (format: BatchFormat) => void;
}

export function FormatChoice({ value, onChange }: FormatProps): ReactNode {
  return (
    <NativeSelect
      label={batches.format}
      data={batchFormats.map((format) => ({ value: format, label: batches.formats[format] }))}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as BatchFormat)}
    />
  );
}

/** What any of the tests can print. Where they hold different versions of a pack, it has the reports of each. */
function pool(tests: TestReports[]): Printable {
  const parts = new Map<string, TestReports['parts'][number]>();
  for (const part of tests.flatMap((test) => test.parts)) {
    const reports = [...(parts.get(part.code)?.reports ?? []), ...part.reports];
    parts.set(part.code, {
      ...part,
      reports: [...new Map(reports.map((each) => [each.key, each])).values()],
    });
  }
  return { parts: [...parts.values()], defaults: tests.flatMap(({ defaults }) => defaults) };
}

function Progress({ id }: { id: string }): ReactNode {
  const query = useCall(
    batchCalls.getBatch,
    { params: { id } },
    { refetchInterval: ({ state }) => (!state.data || isBatchActive(state.data.state)) && 1000 },
  );
  return (
    <Loaded query={query}>
      {(batch) => (
        <Group justify="space-between">
          <BatchStatus batch={batch} />
          <BatchAction batch={batch} />
        </Group>
      )}
    </Loaded>
  );
}

interface OutcomeProps extends Pick<Props, 'customerId' | 'onClose'> {
  offers: TestReports[];
  actions: Actions<typeof batchCalls.requestBatch>;
  onRetry: () => void;
}

/** Each test's job as it goes on, or the reason that it was refused. */
function Requested({ customerId, offers, actions, onRetry, onClose }: OutcomeProps): ReactNode {
  const refusedCount = actions.outcomes.filter(({ error }) => error).length;
  return (
    <DialogOutcome onClose={onClose}>
      {refusedCount === 0 ? (
        <Notice tone="success">{batches.requested}</Notice>
      ) : (
        <Notice
          tone="warning"
          action={
            <Button variant="default" loading={actions.isPending} onClick={onRetry}>
              {batches.retry}
            </Button>
          }
        >
          {batches.partlyRequested(offers.length, refusedCount)}
        </Notice>
      )}
      <Text size="sm">{batches.whereToFind}</Text>
      {actions.outcomes.map(({ reply, error }, index) => {
        const { id, name } = at(offers, index);
        return (
          <Stack key={id} gap="xs">
            <Text fw={700}>
              <TextLink to={batchPaths.ofTest(customerId, id)}>{name}</TextLink>
              {reply && batches.includes(reply.total)}
            </Text>
            {error ? <Notice tone="error">{error.message}</Notice> : <Progress id={reply.id} />}
          </Stack>
        );
      })}
    </DialogOutcome>
  );
}

function BulkPdfForm({ tests, offers, ...props }: Props & { offers: TestReports[] }): ReactNode {
  const printable = pool(offers);
  const [last, remember] = useLastSelection(printable);
  const [selection, setSelection] = useState<Selection>(last);
  const [format, setFormat] = useState<BatchFormat>('pdf');
  const [weightId, setWeightId] = useState<string>();
  const actions = useActions(batchCalls.requestBatch);
  // The dialog stays until the replies have come, because a refusal can be shown nowhere else.
  useDismissal(() => actions.isPending);

  function request(): void {
    remember(selection);
    const requests = tests.map(({ testId, examineeIds }, index) => ({
      params: { id: testId },
      body: { format, examineeIds, weightId, reports: keysOf(selection, at(offers, index)) },
    }));
    void actions.run(requests);
  }

  if (actions.outcomes.some(({ reply }) => reply)) {
    return <Requested {...props} offers={offers} actions={actions} onRetry={request} />;
  }

  function obstacle(): string | undefined {
    if (keysOf(selection, printable).length === 0) return reportPicker.noneChosen;
    const empty = offers.find((offer) => keysOf(selection, offer).length === 0);
    return empty && batches.nothingFor(empty.name);
  }

  const count = sum(tests.map(({ examineeIds = [] }) => examineeIds.length));
  const weights = at(offers, 0).weights.filter(({ id }) =>
    offers.every((offer) => offer.weights.some((other) => other.id === id)),
  );

  return (
    <Stack>
      <Text>
        {count > 0 ? batches.aboutChosen(count) : batches.aboutAll}
        {tests.length > 1 && batches.fileForEach(tests.length)}
      </Text>
      <ReportPicker printable={printable} value={selection} onChange={setSelection} />
      <Refusals names={offers.map(({ name }) => name)} outcomes={actions.outcomes} />
      <PickerFoot
        options={
          <>
            <FormatChoice value={format} onChange={setFormat} />
            <ReportWeights weights={weights} value={weightId} onChange={setWeightId} />
          </>
        }
      >
        <ReasonedButton reason={obstacle()} loading={actions.isPending} onClick={request}>
          {batches.request}
        </ReasonedButton>
      </PickerFoot>
    </Stack>
  );
}

/** Requests the PDFs of people from one or more tests, as one job for each test, and then shows their progress. */
export function BulkPdfDialog({ tests: given, ...props }: Props): ReactNode {
  // The table behind the dialog may be read again, but the people stay those for whom it was opened.
  const [tests] = useState(() => given.filter(({ examineeIds }) => examineeIds?.length !== 0));
  const query = useRecords(
    reportCalls.listTestReports,
    tests.map(({ testId }) => ({ params: { id: testId } })),
  );

  return (
    <Dialog isWide title={batches.title} onClose={props.onClose}>
      {tests.length === 0 ? (
        <Notice tone="info">{batches.nobodyListed}</Notice>
      ) : (
        <Loaded query={query}>{(offers) => <BulkPdfForm {...props} tests={tests} offers={offers} />}</Loaded>
      )}
    </Dialog>
  );
}
