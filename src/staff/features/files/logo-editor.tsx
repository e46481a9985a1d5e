import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fileCalls } from '../../../contract/files.ts';
import { withOwner } from '../../ui/api/owner.ts';
import { useCan } from '../../ui/api/session.ts';
import { useAction, useCall } from '../../ui/api/use-call.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import classes from './files.module.css';
import { files, logos } from './messages.ts';
import { UploadForm } from './upload-form.tsx';

const kinds = {
  partner: {
    get: fileCalls.getPartnerLogo,
    set: fileCalls.setPartnerLogo,
    remove: fileCalls.removePartnerLogo,
    use: logos.pdfUse,
  },
  customer: {
    get: fileCalls.getCustomerLogo,
    set: fileCalls.setCustomerLogo,
    remove: fileCalls.removeCustomerLogo,
    use: logos.examUse,
  },
};

/** A company's current logo, with the means to replace and remove it. */
export function LogoEditor({ of, companyId }: { of: keyof typeof kinds; companyId: string }): ReactNode {
  const kind = kinds[of];
  const request = { params: { id: companyId } };
  const query = useCall(kind.get, request);
  const removal = useAction(kind.remove);
  const [isConfirming, setConfirming] = useState(false);
  const [success, setSuccess] = useState<string>();

  function remove(): void {
    setSuccess(undefined);
    removal.mutate(request, {
      onSuccess: () => setSuccess(files.deleted),
      onSettled: () => setConfirming(false),
    });
  }

  function onUploaded(): void {
    removal.reset();
    setSuccess(files.uploaded);
  }

  return (
    <>
      <Text>{kind.use}</Text>
      {success && <Notice tone="success">{success}</Notice>}
      {removal.error && <Notice tone="error">{removal.error.message}</Notice>}
      <Loaded query={query}>
        {({ url }) => (
          <Group>
            <div className={classes.logo}>
              {url ? <img src={withOwner(url)} alt={logos.current} /> : logos.none}
            </div>
            {url && (
              <Button variant="default" onClick={() => setConfirming(true)}>
                {logos.remove}
              </Button>
            )}
          </Group>
        )}
      </Loaded>
      {/* A new attempt clears the last success, so that it is not shown beside an error. */}
      <div onChangeCapture={() => setSuccess(undefined)} onSubmitCapture={() => setSuccess(undefined)}>
        <UploadForm
          call={kind.set}
          companyId={companyId}
          label={logos.image}
          hint={logos.imageHint}
          accept="image/jpeg,image/png"
          sendsAtOnce={of === 'customer'}
          onDone={onUploaded}
        />
      </div>
      {isConfirming && (
        <ConfirmDialog
          isDestructive
          title={logos.removeTitle}
          confirmLabel={files.delete}
          isBusy={removal.isPending}
          onConfirm={remove}
          onClose={() => setConfirming(false)}
        >
          {logos.removeQuestion}
        </ConfirmDialog>
      )}
    </>
  );
}

/** The customer's logo panel, which saves apart from the customer's form. */
export function CustomerLogo({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  if (!can(fileCalls.setCustomerLogo.access)) return null;

  return (
    <Panel title={logos.examTitle}>
      <LogoEditor of="customer" companyId={customerId} />
    </Panel>
  );
}
