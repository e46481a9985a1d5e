import { Group, Text } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { fieldCalls } from '../../../../contract/customer-fields.ts';
import { type Field, fieldLimits, fieldTypeLabels } from '../../../../domain/fields/field.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { usePathParam } from '../../../ui/address.ts';
import { useAction, useCall } from '../../../ui/api/use-call.ts';
import { ReasonedButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { DataTable } from '../../../ui/table/data-table.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { FieldDialog } from '../field-dialog.tsx';
import { fieldMenuLabel, fieldTexts as texts } from '../messages.ts';
import { RemoveDialog } from '../remove-dialog.tsx';

interface Props {
  customerId: string;
  fields: Field[];
}

function FieldTable({ customerId, fields }: Props): ReactNode {
  const announce = useAnnounce();
  const reorder = useAction(fieldCalls.setFields);
  // The dialog is held here, because the row of a deleted field is gone before the dialog has closed.
  const [removed, setRemoved] = useState<Field>();

  function move(field: Field, place: number): void {
    const moved = fields.filter((other) => other !== field);
    moved.splice(place, 0, field);
    const request = { params: { id: customerId }, body: { fields: moved, expectedFields: fields } };
    reorder.mutate(request, { onSuccess: () => announce(texts.moved(field.name, place + 1)) });
  }

  function actionsOf(field: Field): ReactNode {
    const place = fields.indexOf(field);
    const edit = (close: () => void): ReactNode => (
      <FieldDialog customerId={customerId} fields={fields} field={field} onClose={close} />
    );
    return (
      <RowActions
        subject={field.name}
        buttons={[{ label: texts.edit, dialog: edit }]}
        menu={[
          {
            label: texts.moveUp,
            icon: IconArrowUp,
            isHidden: place === 0,
            onClick: () => move(field, place - 1),
          },
          {
            label: texts.moveDown,
            icon: IconArrowDown,
            isHidden: place === fields.length - 1,
            onClick: () => move(field, place + 1),
          },
          { label: texts.remove, icon: IconTrash, isDestructive: true, onClick: () => setRemoved(field) },
        ]}
      />
    );
  }

  return (
    <>
      {reorder.error && <Notice tone="error">{reorder.error.message}</Notice>}
      {fields.length === 0 ? (
        <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>
      ) : (
        <DataTable
          isStacked
          label={fieldMenuLabel}
          rows={fields}
          rowKey={({ key }) => key}
          columns={[
            { header: texts.name, kind: 'name', cell: ({ name }) => name },
            { header: texts.type, cell: ({ type }) => fieldTypeLabels[type] },
            {
              header: texts.choices,
              kind: 'text',
              cell: ({ choices }) => (choices ? texts.listed(choices) : common.blank),
            },
            {
              header: texts.viewers,
              cell: (field) =>
                field.isShownToViewers ? <Tag tone="info">{texts.shown}</Tag> : <Tag>{texts.hidden}</Tag>,
            },
            { header: texts.key, cell: ({ key }) => <code>{key}</code> },
            { header: common.actions, kind: 'actions', cell: actionsOf },
          ]}
        />
      )}
      {removed && (
        <RemoveDialog
          customerId={customerId}
          fields={fields}
          field={removed}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </>
  );
}

function AddButton({ customerId, fields }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Group gap="xs">
      <ReasonedButton
        leftSection={<IconPlus size={18} aria-hidden />}
        reason={fields.length >= fieldLimits.fields ? texts.full(fieldLimits.fields) : undefined}
        onClick={() => setOpen(true)}
      >
        {texts.add}
      </ReasonedButton>
      {isOpen && <FieldDialog customerId={customerId} fields={fields} onClose={() => setOpen(false)} />}
    </Group>
  );
}

export function FieldsPage(): ReactNode {
  const customerId = usePathParam('id');
  const query = useCall(fieldCalls.listFields, { params: { id: customerId } });

  return (
    <CustomerFrame
      title={fieldMenuLabel}
      actions={query.data && <AddButton customerId={customerId} fields={query.data.fields} />}
    >
      {() => (
        <Panel>
          <Text size="sm">{texts.about}</Text>
          <Loaded query={query}>
            {({ fields }) => <FieldTable customerId={customerId} fields={fields} />}
          </Loaded>
        </Panel>
      )}
    </CustomerFrame>
  );
}
