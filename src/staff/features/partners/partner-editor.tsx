import { Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { instrumentCalls } from '../../../contract/instruments.ts';
import { type PartnerDetails, partnerCalls } from '../../../contract/partners.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { accountPaths } from '../accounts/paths.ts';
import { invoicePaths } from '../invoices/paths.ts';
import { partners } from './messages.ts';
import { EditPartnerForm, NewPartnerForm } from './partner-form.tsx';
import type { Catalogue } from './partner-values.ts';
import { partnerPaths } from './paths.ts';

/** The admin's form for a partner, or for a new one, and after it the confirmation. */
export function PartnerEditor({ partner }: { partner?: PartnerDetails }): ReactNode {
  const instruments = useCall(instrumentCalls.listInstruments, {});
  const elements = useCall(partnerCalls.listElements, {});
  const [isSaved, setSaved] = useState(false);

  if (isSaved) {
    return (
      <>
        <Notice tone="success" title={partner ? partners.edited : partners.added}>
          {partner ? partners.editedNext : partners.addedNext(location.origin + accountPaths.login)}
        </Notice>
        <Group gap="xs">
          <LinkButton variant="filled" to={partnerPaths.list}>
            {common.backToList}
          </LinkButton>
          {!partner && <LinkButton to={invoicePaths.prices}>{partners.setPrices}</LinkButton>}
        </Group>
      </>
    );
  }

  function show(catalogue: Catalogue): ReactNode {
    const props = { catalogue, onSaved: () => setSaved(true) };
    return partner ? <EditPartnerForm partner={partner} {...props} /> : <NewPartnerForm {...props} />;
  }

  return (
    <Loaded query={instruments}>
      {({ items }) => (
        <Loaded query={elements}>{({ names }) => show({ instruments: items, elementNames: names })}</Loaded>
      )}
    </Loaded>
  );
}
