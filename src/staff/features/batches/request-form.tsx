import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { batchCalls } from '../../../contract/batches.ts';
import type { Request } from '../../../contract/call.ts';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { batchFormats } from '../../../domain/reports/batches.ts';
import { useCan } from '../../ui/api/session.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { batches } from './messages.ts';
import { batchPaths } from './paths.ts';

const formats = batchFormats.map((value) => ({ value, label: batches.formats[value] }));

interface Props {
  testId: string;
  /** The people to include. By default, everyone who has finished. */
  examineeIds?: string[];
  /** A sentence that says whom the file will hold, and how many. */
  about: string;
  /** The reason that nothing can be requested now, if there is one. */
  obstacle?: string;
  /** Draws the choice of a weight master. */
  weightChoice?: (value: string | undefined, onChange: (weightId?: string) => void) => ReactNode;
  onRequested?: () => void;
}

export function RequestForm({
  testId,
  examineeIds,
  about,
  obstacle,
  weightChoice,
  onRequested,
}: Props): ReactNode {
  const announce = useAnnounce();
  const [weightId, setWeightId] = useState<string>();
  const form = useCallForm(batchCalls.requestBatch, {
    params: { id: testId },
    initialValues: { format: 'pdf' },
    toBody: ({ format }) => ({ format, examineeIds, weightId }),
    check: (): Issues => (obstacle ? { obstacle } : {}),
    onSuccess: () => {
      onRequested?.();
      announce(batches.requested);
    },
  });

  return (
    <Form form={form} submitLabel={batches.request} reason={obstacle}>
      <Text>{about}</Text>
      <SelectField label={batches.format} width="medium" data={formats} {...form.field('format')} />
      {weightChoice?.(weightId, setWeightId)}
    </Form>
  );
}

interface ButtonProps extends Pick<Props, 'weightChoice'> {
  test: { id: string; customerId: string };
}

/** A button that opens the request form in a dialog, and then leads to the page that shows the progress. */
function RequestButton({
  test,
  label,
  form,
}: Pick<ButtonProps, 'test'> & { label: string; form: (onRequested: () => void) => ReactNode }): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  if (!can(batchCalls.requestBatch.access)) return null;

  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={batches.title} onClose={() => setOpen(false)}>
          {form(() => navigate(batchPaths.ofTest(test.customerId, test.id)))}
        </Dialog>
      )}
    </>
  );
}

/** Requests the PDFs of the people ticked in a list. */
export function RequestChosenButton({ test, ...props }: ButtonProps & { examineeIds: string[] }): ReactNode {
  const about = batches.aboutChosen(props.examineeIds.length);
  return (
    <RequestButton
      test={test}
      label={batches.requestChosen}
      form={(onRequested) => (
        <RequestForm {...props} testId={test.id} about={about} onRequested={onRequested} />
      )}
    />
  );
}

interface Filtered {
  filter: Request<typeof examineeEditCalls.listExamineeIds>['query'];
}

function ListedForm({ filter, ...props }: Omit<Props, 'about'> & Filtered): ReactNode {
  const query = useRecord(examineeEditCalls.listExamineeIds, { params: { id: props.testId }, query: filter });
  return (
    <Loaded query={query}>
      {({ ids }) => (
        <RequestForm
          {...props}
          examineeIds={ids}
          about={batches.aboutListed(ids.length)}
          obstacle={ids.length === 0 ? batches.nobodyListed : undefined}
        />
      )}
    </Loaded>
  );
}

/** Requests the PDFs of everyone in a filtered list, on all of its pages. */
export function RequestListedButton({ test, ...props }: ButtonProps & Filtered): ReactNode {
  return (
    <RequestButton
      test={test}
      label={batches.requestListed}
      form={(onRequested) => <ListedForm {...props} testId={test.id} onRequested={onRequested} />}
    />
  );
}
