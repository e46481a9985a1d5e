import { Button } from '@mantine/core';
import { IconReportAnalytics } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { reportCalls } from '../../../contract/reports.ts';
import { groupReports, offersGroupReport } from '../../../domain/reports/shared-reports.ts';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { testPaths } from '../tests/paths.ts';
import { type GroupProps, GroupReportForm } from './group-report-form.tsx';
import { groupReportTexts as texts } from './messages.ts';

export function GroupReportButton(props: GroupProps): ReactNode {
  const can = useCan();
  const [isOpen, setOpen] = useState(false);
  if (!can(reportCalls.downloadGroupReport.access)) return null;

  const offered = groupReports.filter(({ key }) => offersGroupReport(props.test, key));
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={!props.examineeIds && <IconReportAnalytics size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {props.examineeIds ? texts.openChosen : texts.open}
      </Button>
      {isOpen && (
        <Dialog title={texts.title} onClose={close}>
          {offered.length === 0 ? (
            <Notice
              tone="info"
              action={
                <LinkButton to={testPaths.edit(props.test.customerId, props.test.id)}>
                  {texts.choose}
                </LinkButton>
              }
            >
              {texts.none}
            </Notice>
          ) : (
            <GroupReportForm {...props} offered={offered} onDone={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
