import type { ReactNode } from 'react';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { paper } from '../messages.ts';
import { PaperImport } from '../paper-import.tsx';

export function PaperPage(): ReactNode {
  const announce = useAnnounce();
  return (
    <TestFrame title={paper.title}>
      {(test) => (
        <PaperImport
          key={test.id}
          test={test}
          onImported={(count) =>
            announce(paper.imported(count), examineePaths.list(test.customerId, test.id))
          }
        />
      )}
    </TestFrame>
  );
}
