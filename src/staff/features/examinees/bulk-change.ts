/** What a dialog that changes the ticked examinees is given. */
export interface BulkChangeProps {
  testId: string;
  examineeIds: string[];
  asOf: string | undefined;
  onChanged: (reply: { total: number }) => void;
  onClose: () => void;
}
