import type { ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import type { Binding, FormState } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { assistance } from './messages.ts';

export interface HelpProps {
  examineeId: string;
  asOf?: string;
  onClose: () => void;
}

interface Props {
  title: string;
  submitLabel: string;
  form: FormState & { field: (name: 'reason') => Binding<string> };
  onClose: () => void;
  children: ReactNode;
}

/** Every kind of help ends with its reason. */
export function HelpDialog({ title, submitLabel, form, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={submitLabel}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        {children}
        <TextField label={assistance.reason} hint={assistance.reasonHint} {...form.field('reason')} />
      </Form>
    </Dialog>
  );
}

/** Announces a success and closes the dialog. */
export function useDone(onClose: () => void): (text: string) => void {
  const announce = useAnnounce();
  return (text) => {
    announce(text);
    onClose();
  };
}
