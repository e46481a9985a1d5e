import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { batchCalls, batchSorts } from '../../../../contract/batches.ts';
import { reportCalls } from '../../../../contract/reports.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import type { BatchFormat } from '../../../../domain/reports/batches.ts';
import { reportName } from '../../../../domain/reports/catalogue.ts';
import { isOutputDay } from '../../../../domain/reports/output-rules.ts';
import { tokyoDate } from '../../../../domain/time/tokyo.ts';
import { useAction, useCall } from '../../../ui/api/use-call.ts';
import { ReasonedButton } from '../../../ui/buttons.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { labelOf } from '../../../ui/reports/report-choice.ts';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { BatchTable, hasLiveBatch, pollWhileLive } from '../batch-table.tsx';
import { BulkPdfDialog, FormatChoice } from '../bulk-pdf-dialog.tsx';
import { batches } from '../messages.ts';

/** Requests everyone's default reports with one press, and any others through the dialog. */
function RequestPanel({ test, defaultNames }: { test: TestDetail; defaultNames?: string[] }): ReactNode {
  const announce = useAnnounce();
  const [format, setFormat] = useState<BatchFormat>('pdf');
  const [isChoosing, setChoosing] = useState(false);
  const action = useAction(batchCalls.requestBatch);
  const finishedCount = test.finishedCount - test.erasedCounts.finished;

  function obstacle(): string | undefined {
    if (finishedCount === 0) return batches.nobodyFinished;
    return isOutputDay(test, tokyoDate(new Date())) ? undefined : batches.outsidePeriod;
  }

  function request(): void {
    action.mutate(
      { params: { id: test.id }, body: { format } },
      { onSuccess: () => announce(batches.requested) },
    );
  }

  return (
    <Panel>
      <div>
        <Text>{batches.about(finishedCount)}</Text>
        <Text size="sm" c="dimmed">
          {defaultNames && batches.defaults(defaultNames)}
          {batches.onlySome}
        </Text>
      </div>
      <Group gap="sm" align="end">
        <FormatChoice value={format} onChange={setFormat} />
        <Group gap="sm">
          <ReasonedButton reason={obstacle()} loading={action.isPending} onClick={request}>
            {batches.request}
          </ReasonedButton>
          {!obstacle() && (
            <Button variant="default" onClick={() => setChoosing(true)}>
              {batches.choose}
            </Button>
          )}
        </Group>
      </Group>
      {action.error && <Notice tone="error">{action.error.message}</Notice>}
      {isChoosing && (
        <BulkPdfDialog
          customerId={test.customerId}
          tests={[{ testId: test.id }]}
          onClose={() => setChoosing(false)}
        />
      )}
    </Panel>
  );
}

function TestBatches({ test }: { test: TestDetail }): ReactNode {
  const params = { id: test.id };
  const sorting = useSorting(batchSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(batchCalls.listBatches, { params, query: { sort, order } }, pollWhileLive);
  const offer = useCall(reportCalls.listTestReports, { params }).data;

  function nameOf(key: string): string {
    const report = offer?.items.find((item) => item.key === key);
    return report ? labelOf(report) : reportName(key);
  }

  return (
    <>
      <RequestPanel test={test} defaultNames={offer?.defaults.map(nameOf)} />
      <Panel title={batches.history}>
        <BatchTable list={list} sorting={sorting} nameOf={nameOf} />
      </Panel>
      {/* The key makes the panel read the storage use again when a job ends. */}
      <StoragePanel key={String(hasLiveBatch(list.query.data))} kind="customer" id={test.customerId} />
    </>
  );
}

export function TestBatchesPage(): ReactNode {
  return <TestFrame title={batches.title}>{(test) => <TestBatches test={test} />}</TestFrame>;
}
