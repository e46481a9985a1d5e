import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { fieldTexts as texts } from './messages.ts';

interface Props {
  customerId: string;
  fields: Field[];
  field: Field;
  onClose: () => void;
}

/** Deletes a field. If people have values of it, it says how many and asks again. */
export function RemoveDialog({ customerId, fields, field, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const action = useAction(fieldCalls.setFields);
  const [stored] = useState(fields);
  const [usedCount, setUsedCount] = useState(0);
  const [isConfirmed, setConfirmed] = useState(false);

  function remove(): void {
    const others = stored.filter(({ key }) => key !== field.key);
    const body = { fields: others, expectedFields: stored, discardsValues: isConfirmed };
    action.mutate(
      { params: { id: customerId }, body },
      {
        onSuccess() {
          announce(texts.removed(field.name));
          onClose();
        },
        onError({ problem }) {
          if (problem?.code === 'field_values_in_use') setUsedCount(problem.losses[0]?.count ?? 0);
        },
      },
    );
  }

  const failure = action.error?.problem?.code === 'field_values_in_use' ? null : action.error;

  return (
    <Dialog title={texts.removeTitle} onClose={onClose}>
      <Stack>
        <Text>{texts.removeTarget(field.name)}</Text>
        {usedCount === 0 && (
          <Text size="sm" c="dimmed">
            {texts.removeAsksAgain}
          </Text>
        )}
        {usedCount > 0 && (
          <Notice tone="warning" title={texts.removeInUse(usedCount)}>
            {texts.removeConsequence}
          </Notice>
        )}
        {usedCount > 0 && (
          <Checkbox
            label={texts.removeWithValues}
            checked={isConfirmed}
            onChange={({ currentTarget }) => setConfirmed(currentTarget.checked)}
          />
        )}
        {failure && <Notice tone="error">{failure.message}</Notice>}
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            {common.cancel}
          </Button>
          <ReasonedButton
            color="red"
            loading={action.isPending}
            reason={usedCount > 0 && !isConfirmed ? texts.removeUnconfirmed : undefined}
            onClick={remove}
          >
            {texts.removeSubmit}
          </ReasonedButton>
        </Group>
      </Stack>
    </Dialog>
  );
}
