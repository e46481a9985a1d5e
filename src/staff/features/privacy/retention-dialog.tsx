import { type ReactNode, useState } from 'react';
import { privacyCalls } from '../../../contract/privacy.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckboxField, NumberField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { privacy } from './messages.ts';

const texts = privacy.retention;

interface Props {
  customerId: string;
  months: number | null;
  onClose: () => void;
}

export function RetentionDialog({ customerId, months, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const [expectedMonths] = useState(months);
  const form = useCallForm(privacyCalls.setRetention, {
    params: { id: customerId },
    initialValues: { isOn: months !== null, months: String(months ?? '') },
    toBody: (values) => ({ months: values.isOn ? toNumber(values.months) : null, expectedMonths }),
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
        <CheckboxField label={texts.isOn} {...form.field('isOn')} />
        {form.values.isOn && <NumberField label={texts.field} hint={texts.hint} {...form.field('months')} />}
      </Form>
    </Dialog>
  );
}
