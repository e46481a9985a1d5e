import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { masterSorts, type WeightMaster, weightCalls } from '../../../../contract/weights.ts';
import { behaviourValuesOf, weightsByInstrument } from '../../../../domain/scoring/job-profile.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useAction, useCall } from '../../../ui/api/use-call.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { screeningPaths } from '../../screening/paths.ts';
import { weights } from '../messages.ts';
import { weightPaths } from '../paths.ts';
import { WeighedScales } from '../weighed-scales.tsx';

function RemoveDialog({ master, onClose }: { master: WeightMaster; onClose: () => void }): ReactNode {
  const announce = useAnnounce('error');
  const removal = useAction(weightCalls.deleteWeights);

  function onSuccess(): void {
    announce(weights.removed);
    onClose();
  }

  return (
    <ConfirmDialog
      isDestructive
      title={weights.removeTitle}
      confirmLabel={weights.remove}
      isBusy={removal.isPending}
      onConfirm={() => removal.mutate({ params: { id: master.id } }, { onSuccess })}
      onClose={onClose}
    >
      <Stack>
        {weights.removeWarning(master.name)}
        {removal.error && <Notice tone="error">{removal.error.message}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}

function MasterActions({ master }: { master: WeightMaster }): ReactNode {
  const { id, customerId, name, otherWeights } = master;
  return (
    <RowActions
      subject={name}
      buttons={[
        { label: weights.edit, to: weightPaths.editBySliders(customerId, id) },
        { label: weights.remove, dialog: (close) => <RemoveDialog master={master} onClose={close} /> },
      ]}
      menu={[
        { label: weights.editNumbers, to: weightPaths.edit(customerId, id) },
        {
          label: Object.keys(otherWeights).length > 0 ? weights.partialCsv : weights.csv,
          href: urlOf(weightCalls.downloadWeights, { params: { id } }),
          isHidden: !behaviourValuesOf(master),
        },
      ]}
    />
  );
}

function MasterTable({ customerId }: { customerId: string }): ReactNode {
  const params = { id: customerId };
  const sorting = useSorting(masterSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(weightCalls.listWeights, { params, query: { sort, order } });
  const scalesQuery = useCall(weightCalls.listWeightScales, { params });

  const name = ({ id, name }: WeightMaster): ReactNode => (
    <TextLink to={weightPaths.editBySliders(customerId, id)}>{name}</TextLink>
  );

  return (
    <Loaded query={scalesQuery}>
      {({ items }) => (
        <PagedTable
          label={weights.table}
          list={list}
          sorting={sorting}
          empty={<EmptyState title={weights.empty}>{weights.emptyNext}</EmptyState>}
          columns={[
            {
              header: weights.number,
              kind: 'number',
              sortKey: 'createdAt',
              firstOrder: 'desc',
              cell: (master) => master.number,
            },
            { header: weights.name, kind: 'name', sortKey: 'name', cell: name },
            {
              header: weights.weighed,
              kind: 'text',
              cell: (master) => <WeighedScales master={master} instruments={items} />,
            },
            {
              header: weights.instruments,
              cell: (master) => Object.keys(weightsByInstrument(master)).join('、'),
            },
            {
              header: weights.updatedAt,
              sortKey: 'updatedAt',
              firstOrder: 'desc',
              cell: (master) => formatDateTime(master.updatedAt),
            },
            { header: common.actions, kind: 'actions', cell: (master) => <MasterActions master={master} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

export function WeightListPage(): ReactNode {
  const customerId = usePathParam('id');
  const can = useCan();
  const actions = (
    <>
      {can('examinees.read') && (
        <LinkButton to={screeningPaths.jobTable(customerId)}>{weights.matrix}</LinkButton>
      )}
      <LinkButton variant="filled" to={weightPaths.addBySliders(customerId)}>
        {weights.add}
      </LinkButton>
    </>
  );

  return (
    <CustomerFrame title={weights.title} actions={actions}>
      {({ id }) => (
        <Panel>
          <Text>{weights.about}</Text>
          <MasterTable customerId={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
