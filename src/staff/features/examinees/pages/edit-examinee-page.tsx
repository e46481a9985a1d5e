import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { fieldCalls } from '../../../../contract/customer-fields.ts';
import { type ExamineeDetails, examineeEditCalls } from '../../../../contract/examinee-edits.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { shownNames } from '../../../../domain/examinees/person.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { returnAddress } from '../../../ui/shell/last-address.ts';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { invitationPaths } from '../../invitations/paths.ts';
import { screeningPaths } from '../../screening/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { ExamineeForm } from '../examinee-form.tsx';
import { examineeEdit } from '../messages.ts';
import { examineePaths } from '../paths.ts';

function EditPanel({
  id,
  test,
  details,
}: {
  id: string;
  test: TestDetail;
  details: ExamineeDetails;
}): ReactNode {
  const query = useRecord(fieldCalls.listFields, { params: { id: test.customerId } });
  const listPath = returnAddress(
    examineePaths.list(test.customerId, test.id),
    invitationPaths.ofTest(test.customerId, test.id),
    screeningPaths.candidates(test.customerId),
  );

  return (
    <Panel title={examineeEdit.seat(details.number)}>
      <Loaded query={query}>
        {({ fields }) => <ExamineeForm id={id} details={details} fields={fields} listPath={listPath} />}
      </Loaded>
    </Panel>
  );
}

export function EditExamineePage(): ReactNode {
  const id = usePathParam('examineeId');
  const query = useRecord(examineeEditCalls.getExamineeDetails, { params: { id } });
  const name = query.data && shownNames(query.data).name;

  return (
    <TestFrame title={examineeEdit.title} heading={name ? `${name}：${examineeEdit.title}` : undefined}>
      {(test) => (
        <Loaded query={query}>
          {(details) =>
            details.testId === test.id ? (
              <EditPanel id={id} test={test} details={details} />
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </TestFrame>
  );
}
