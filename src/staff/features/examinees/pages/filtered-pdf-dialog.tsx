import type { ReactNode } from 'react';
import type { Query } from '../../../ui/api/use-call.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { BulkPdfDialog } from '../../batches/bulk-pdf-dialog.tsx';
import { batches } from '../../batches/messages.ts';
import type { ChosenPeople } from '../selection.tsx';

interface Props<Found> {
  customerId: string;
  /** Reads everyone whom the table's filters find, on all of its pages. */
  query: Query<Found>;
  peopleIn: (found: Found) => ChosenPeople[];
  onClose: () => void;
}

/** Requests the PDFs of everyone in a filtered table. */
export function FilteredPdfDialog<Found>({ customerId, query, peopleIn, onClose }: Props<Found>): ReactNode {
  if (query.data)
    return <BulkPdfDialog customerId={customerId} tests={peopleIn(query.data)} onClose={onClose} />;
  return (
    <Dialog title={batches.title} onClose={onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}
