import type { ReactNode } from 'react';
import type { fileCalls } from '../../../contract/files.ts';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { files } from './messages.ts';
import { UploadForm } from './upload-form.tsx';

interface Props {
  call: (typeof fileCalls)['attachToPartner' | 'attachToCustomer'];
  companyId: string;
  recipientName: string;
}

export function SendPanel({ recipientName, ...target }: Props): ReactNode {
  const announce = useAnnounce();
  return (
    <Panel title={files.sendTo(recipientName)}>
      <UploadForm
        {...target}
        label={files.file}
        hint={files.fileHint}
        onDone={() => announce(files.uploaded)}
      />
    </Panel>
  );
}
