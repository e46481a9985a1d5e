import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { maxPageSize } from '../../../../contract/paging.ts';
import { testCalls } from '../../../../contract/tests.ts';
import { type WeightMaster, weightCalls } from '../../../../contract/weights.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { weights } from '../messages.ts';
import { ProfileForm } from '../profile-form.tsx';

function ProfileEditor(props: { customerId: string; master?: WeightMaster }): ReactNode {
  const params = { id: props.customerId };
  const elementsQuery = useRecord(weightCalls.getWeightElements, { params, query: {} });
  const scalesQuery = useRecord(weightCalls.listWeightScales, { params });
  const testsQuery = useRecord(testCalls.listTests, { params, query: { pageSize: maxPageSize } });

  return (
    <Loaded query={elementsQuery}>
      {(elements) => (
        <Loaded query={scalesQuery}>
          {(scales) => (
            <Loaded query={testsQuery}>
              {(tests) => (
                <ProfileForm {...props} elements={elements} instruments={scales.items} tests={tests.items} />
              )}
            </Loaded>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

export function AddWeightsPage(): ReactNode {
  return (
    <CustomerFrame title={weights.addTitle}>{({ id }) => <ProfileEditor customerId={id} />}</CustomerFrame>
  );
}

export function EditWeightsPage(): ReactNode {
  const query = useRecord(weightCalls.getWeights, { params: { id: usePathParam('weightId') } });

  return (
    <CustomerFrame title={weights.editTitle}>
      {({ id }) => (
        <Loaded query={query}>
          {(master) =>
            master.customerId === id ? (
              <ProfileEditor key={master.id} customerId={id} master={master} />
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </CustomerFrame>
  );
}
