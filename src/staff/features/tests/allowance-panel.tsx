import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Allowance, testCalls } from '../../../contract/tests.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { NumberField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common, formatCount } from '../../ui/messages/common.ts';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { tests } from './messages.ts';

const texts = tests.allowance;

interface DialogProps {
  customerId: string;
  allowance: Allowance;
  onClose: () => void;
}

function AllowanceDialog({ customerId, allowance, onClose }: DialogProps): ReactNode {
  const announce = useAnnounce();
  const [expectedTotal] = useState(allowance.total);
  const form = useCallForm(testCalls.setAllowance, {
    params: { id: customerId },
    initialValues: { total: String(allowance.total) },
    toBody: ({ total }) => ({ total: toNumber(total), expectedTotal }),
    onSuccess: () => {
      announce(texts.done);
      onClose();
    },
  });

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <NumberField label={texts.total} hint={texts.totalHint(allowance.used)} {...form.field('total')} />
      </Form>
    </Dialog>
  );
}

export function AllowancePanel({
  customerId,
  partnerName,
}: {
  customerId: string;
  partnerName: string;
}): ReactNode {
  const can = useCan();
  const query = useCall(testCalls.getAllowance, { params: { id: customerId } });
  const [isEditing, setEditing] = useState(false);

  return (
    <Panel title={texts.title}>
      <Text size="sm" c="dimmed">
        {texts.explanation(partnerName)}
      </Text>
      <Loaded query={query}>
        {(allowance) => (
          <Group justify="space-between">
            <Facts
              facts={(['total', 'used', 'remaining'] as const).map((count) => ({
                label: texts[count],
                value: formatCount(allowance[count]),
              }))}
            />
            {can('customers.manage') && (
              <SecondaryButton onClick={() => setEditing(true)}>{texts.change}</SecondaryButton>
            )}
            {isEditing && (
              <AllowanceDialog
                customerId={customerId}
                allowance={allowance}
                onClose={() => setEditing(false)}
              />
            )}
          </Group>
        )}
      </Loaded>
    </Panel>
  );
}
