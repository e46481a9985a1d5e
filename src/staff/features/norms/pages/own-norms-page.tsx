import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { normCalls } from '../../../../contract/norms.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { norms } from '../messages.ts';
import { NormList } from '../norm-list.tsx';
import { ownShelf } from '../shelf.ts';

function OwnNorms({ customerId }: { customerId: string }): ReactNode {
  const query = useCall(normCalls.listNormableVersions, { params: { id: customerId } });
  const [wanted, choose] = useAddressValue('version');

  return (
    <Loaded query={query}>
      {({ items }) => {
        const version = items.find(({ id }) => id === wanted) ?? items[0];
        return (
          <>
            <NativeSelect
              label={norms.version}
              maw="30rem"
              data={items.map((each) => ({ value: each.id, label: norms.versionName(each) }))}
              value={version?.id}
              onChange={(event) => choose(event.currentTarget.value)}
            />
            {version && <NormList key={version.id} shelf={ownShelf(customerId, version.id)} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function OwnNormsPage(): ReactNode {
  return <CustomerFrame title={norms.title}>{({ id }) => <OwnNorms customerId={id} />}</CustomerFrame>;
}
