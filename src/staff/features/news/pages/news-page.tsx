import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { news } from '../messages.ts';
import { WriteNewsDialog } from '../news-dialog.tsx';
import { NewsTable } from '../news-table.tsx';

export function NewsPage(): ReactNode {
  const [isWriting, setWriting] = useState(false);

  return (
    <AdminFrame title={news.title} actions={<Button onClick={() => setWriting(true)}>{news.write}</Button>}>
      <Panel>
        <NewsTable />
      </Panel>
      {isWriting && <WriteNewsDialog onClose={() => setWriting(false)} />}
    </AdminFrame>
  );
}
