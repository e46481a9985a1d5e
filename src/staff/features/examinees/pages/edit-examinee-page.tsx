import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { examineeEditCalls } from '../../../../contract/examinee-edits.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { returnAddress } from '../../../ui/shell/last-address.ts';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { invitationPaths } from '../../invitations/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { ExamineeForm } from '../examinee-form.tsx';
import { examineeEdit } from '../messages.ts';
import { examineePaths } from '../paths.ts';

export function EditExamineePage(): ReactNode {
  const id = usePathParam('examineeId');
  const query = useRecord(examineeEditCalls.getExamineeDetails, { params: { id } });

  return (
    <TestFrame title={examineeEdit.title}>
      {(test) => (
        <Loaded query={query}>
          {(details) =>
            details.testId === test.id ? (
              <Panel title={examineeEdit.seat(details.number)}>
                <ExamineeForm
                  id={id}
                  details={details}
                  listPath={returnAddress(
                    examineePaths.list(test.customerId, test.id),
                    invitationPaths.ofTest(test.customerId, test.id),
                  )}
                />
              </Panel>
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </TestFrame>
  );
}
