import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { type WeightMaster, weightCalls } from '../../../../contract/weights.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { useAction } from '../../../ui/api/use-call.ts';
import { DownloadButton, LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { weights } from '../messages.ts';
import { weightPaths } from '../paths.ts';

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

function MasterTable({ customerId }: { customerId: string }): ReactNode {
  const list = usePagedCall(weightCalls.listWeights, { params: { id: customerId } });
  const [removing, setRemoving] = useState<WeightMaster>();

  const name = ({ id, name }: WeightMaster): ReactNode => (
    <TextLink to={weightPaths.edit(customerId, id)}>{name}</TextLink>
  );
  const actions = (master: WeightMaster): ReactNode => (
    <>
      <LinkButton to={weightPaths.edit(customerId, master.id)}>{weights.edit}</LinkButton>
      <DownloadButton href={urlOf(weightCalls.downloadWeights, { params: { id: master.id } })}>
        {weights.csv}
      </DownloadButton>
      <Button variant="default" onClick={() => setRemoving(master)}>
        {weights.remove}
      </Button>
    </>
  );

  return (
    <>
      <PagedTable
        label={weights.table}
        list={list}
        empty={<EmptyState title={weights.empty}>{weights.emptyNext}</EmptyState>}
        columns={[
          { header: weights.number, kind: 'number', cell: (master) => master.number },
          { header: weights.name, kind: 'name', cell: name },
          { header: weights.updatedAt, cell: (master) => formatDateTime(master.updatedAt) },
          { header: common.actions, kind: 'actions', cell: actions },
        ]}
      />
      {removing && <RemoveDialog master={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}

export function WeightListPage(): ReactNode {
  return (
    <CustomerFrame title={weights.title}>
      {({ id }) => (
        <Panel>
          <Group justify="space-between">
            <Text maw="44rem">{weights.about}</Text>
            <LinkButton variant="filled" to={weightPaths.add(id)}>
              {weights.add}
            </LinkButton>
          </Group>
          <MasterTable customerId={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
