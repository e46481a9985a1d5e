import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { weightCalls } from '../../../../contract/weights.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-record.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { MasterEditor } from '../master-editor.tsx';
import { weights } from '../messages.ts';

export function EditWeightsPage(): ReactNode {
  const query = useRecord(weightCalls.getWeights, { params: { id: usePathParam('weightId') } });

  return (
    <CustomerFrame title={weights.editTitle}>
      {({ id }) => (
        <Loaded query={query}>
          {(master) =>
            master.customerId === id ? (
              <MasterEditor key={master.id} customerId={id} master={master} />
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </CustomerFrame>
  );
}
