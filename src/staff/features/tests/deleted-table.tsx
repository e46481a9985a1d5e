import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type DeletedTest, testCalls } from '../../../contract/tests.ts';
import { undoDays } from '../../../domain/tests/deletion.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { tests } from './messages.ts';

const texts = tests.deleted;

export function DeletedTable({ customerId }: { customerId: string }): ReactNode {
  const list = usePagedCall(testCalls.listDeletedTests, { params: { id: customerId } });
  const [chosen, choose] = useState<DeletedTest>();

  return (
    <>
      <PagedTable
        list={list}
        label={texts.title}
        empty={<EmptyState title={texts.empty}>{texts.emptyHint(undoDays)}</EmptyState>}
        columns={[
          { header: tests.name, kind: 'name', cell: (test) => test.name },
          { header: texts.deletedAt, cell: (test) => formatDateTime(test.deletedAt) },
          { header: texts.undoUntil, cell: (test) => formatDateTime(test.undoUntil) },
          {
            header: common.actions,
            kind: 'actions',
            cell: (test) => (
              <Button size="sm" variant="default" onClick={() => choose(test)}>
                {texts.action}
              </Button>
            ),
          },
        ]}
      />
      {chosen && (
        <ActionDialog
          title={tests.deleted.restoreTitle}
          call={testCalls.restoreTest}
          request={{ params: { id: chosen.id } }}
          confirmLabel={texts.action}
          done={texts.done(chosen.name)}
          onClose={() => choose(undefined)}
        >
          <Text>{texts.consequences(chosen.name)}</Text>
        </ActionDialog>
      )}
    </>
  );
}
