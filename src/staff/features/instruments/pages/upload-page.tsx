import type { ReactNode } from 'react';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { instruments } from '../messages.ts';
import { PackUpload, Templates } from '../pack-upload.tsx';

export function UploadPage(): ReactNode {
  return (
    <AdminFrame title={instruments.uploadTitle}>
      <Templates />
      <PackUpload />
    </AdminFrame>
  );
}
