import { Button } from '@mantine/core';
import { IconFiles, IconReportAnalytics } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { testCalls } from '../../../../contract/tests.ts';
import { MenuButton } from '../../../ui/actions.tsx';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { BulkPdfDialog } from '../../batches/bulk-pdf-dialog.tsx';
import type { TableExports } from '../../exports/export-actions.tsx';
import { AssignDialog } from '../../interviews/assign-dialog.tsx';
import { interviews } from '../../interviews/messages.ts';
import { MailDialog } from '../../invitations/mail-dialog.tsx';
import { GroupReportDialog } from '../../reports/group-report-dialog.tsx';
import { FieldDialog, MemoDialog, VerdictDialog } from '../bulk-change-dialogs.tsx';
import { examineeList as texts } from '../messages.ts';
import { type ChosenPeople, type Selection, SelectionBar } from '../selection.tsx';

function ChosenGroupReport({ testId, ...props }: ChosenPeople & { onClose: () => void }): ReactNode {
  const query = useCall(testCalls.getTest, { params: { id: testId } });
  return <Loaded query={query}>{(test) => <GroupReportDialog {...props} test={test} />}</Loaded>;
}

interface Props {
  customerId: string;
  selection: Selection;
  testNames?: Map<string, string>;
  /** The ticked rows as a file, where the table has chosen columns. */
  exports?: TableExports;
}

function Actions({ customerId, selection, testNames, exports }: Props): ReactNode {
  const can = useCan();
  const announce = useAnnounce();
  const [dialog, setDialog] = useState<'verdict' | 'assign' | 'mail'>();
  const { tests, asOf } = selection;
  const [firstTest] = tests;
  const close = (): void => setDialog(undefined);

  function finish({ total }: { total: number }): void {
    // Clears the selection, or these people would be changed again with the next ones chosen.
    selection.clear();
    announce(texts.changed(total));
  }
  const chosen = { customerId, tests, asOf };
  const change = { ...chosen, testNames, onChanged: finish };

  return (
    <>
      <Button onClick={() => setDialog('verdict')}>{texts.changeVerdict}</Button>
      {can('interviews.manage') && (
        <Button variant="default" onClick={() => setDialog('assign')}>
          {interviews.assign.open}
        </Button>
      )}
      {can('examinees.invite') && (
        <Button variant="default" onClick={() => setDialog('mail')}>
          {texts.mail}
        </Button>
      )}
      <MenuButton
        label={texts.enter}
        actions={[
          { label: texts.changeMemo, dialog: (onClose) => <MemoDialog {...change} onClose={onClose} /> },
          { label: texts.changeField, dialog: (onClose) => <FieldDialog {...change} onClose={onClose} /> },
        ]}
      />
      <MenuButton
        label={texts.outputMenu}
        loading={exports?.isBusy}
        actions={[
          {
            label: texts.pdfs,
            icon: IconFiles,
            dialog: (onClose) => <BulkPdfDialog {...chosen} onClose={onClose} />,
            isHidden: !can('reports.export'),
          },
          {
            label: texts.groupReport,
            icon: IconReportAnalytics,
            dialog: (onClose) => firstTest && <ChosenGroupReport {...firstTest} onClose={onClose} />,
            reason: tests.length > 1 ? texts.oneTestOnly : undefined,
            isHidden: !can('groupReports.read'),
          },
          ...(exports?.actions ?? []),
        ]}
      />
      {dialog === 'verdict' && <VerdictDialog {...change} onClose={close} />}
      {dialog === 'assign' && <AssignDialog {...chosen} onDone={selection.clear} onClose={close} />}
      {dialog === 'mail' && <MailDialog {...chosen} onClose={close} />}
    </>
  );
}

/** The bar of actions on the ticked people of either view, who may be of several tests. */
export function SelectionActions(props: Props): ReactNode {
  if (!useCan()('examinees.edit')) return null;
  return (
    <SelectionBar selection={props.selection}>
      <Actions {...props} />
    </SelectionBar>
  );
}
