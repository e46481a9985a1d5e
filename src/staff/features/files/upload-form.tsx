import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode, SubmitEvent } from 'react';
import type { fileCalls } from '../../../contract/files.ts';
import { formatSize } from '../../../domain/files/size.ts';
import { FileField } from '../../ui/form/file-field.tsx';
import { SecondaryButton } from '../../ui/form/form.tsx';
import { type UploadCall, useUpload } from '../../ui/form/use-upload.ts';
import { common } from '../../ui/messages/common.ts';
import { files } from './messages.ts';

type FileCall = (typeof fileCalls)[keyof typeof fileCalls];

interface Props {
  call: Extract<FileCall, UploadCall>;
  companyId: string;
  label: string;
  hint: (limit: string) => string;
  accept?: string;
  /** Sends the file once chosen. Use it beside another form, whose button people would expect to send it. */
  sendsAtOnce?: boolean;
  onDone: () => void;
  /** Adds a cancel button, and sets both at the right, as in any dialog. */
  onCancel?: () => void;
}

export function UploadForm({
  call,
  companyId,
  hint,
  sendsAtOnce,
  onDone,
  onCancel,
  ...field
}: Props): ReactNode {
  const upload = useUpload(call, { params: { id: companyId } }, onDone);
  const fileField = { ...field, ...upload.field, hint: hint(formatSize(call.upload.maxBytes)) };
  if (sendsAtOnce) return <FileField optional {...fileField} onChange={upload.chooseAndSend} />;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    upload.send();
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        <FileField {...fileField} />
        <Group justify={onCancel ? 'flex-end' : undefined}>
          {onCancel && <SecondaryButton onClick={onCancel}>{common.cancel}</SecondaryButton>}
          <Button type="submit" loading={upload.isSending}>
            {files.upload}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
