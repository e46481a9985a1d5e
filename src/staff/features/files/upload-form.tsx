import { Button, Stack } from '@mantine/core';
import type { ReactNode, SubmitEvent } from 'react';
import type { fileCalls } from '../../../contract/files.ts';
import { formatSize } from '../../../domain/files/size.ts';
import { FileField } from '../../ui/form/file-field.tsx';
import { type UploadCall, useUpload } from '../../ui/form/use-upload.ts';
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
}

export function UploadForm({ call, companyId, hint, sendsAtOnce, onDone, ...field }: Props): ReactNode {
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
        <div>
          <Button type="submit" loading={upload.isSending}>
            {files.upload}
          </Button>
        </div>
      </Stack>
    </form>
  );
}
