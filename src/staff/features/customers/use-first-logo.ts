import { useState } from 'react';
import { fileCalls } from '../../../contract/files.ts';
import { sizeProblem } from '../../../contract/upload.ts';
import { formatSize } from '../../../domain/files/size.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { logos } from '../files/messages.ts';
import { customers } from './messages.ts';
import { customerPaths } from './paths.ts';

interface FirstLogo {
  /** Spread into a `FileField`. */
  field: { hint: string; value: File | null; error: string | undefined; onChange: (file: File) => void };
  isSending: boolean;
  saveAndLeave: (customerId: string) => void;
}

const call = fileCalls.setCustomerLogo;

/** A logo chosen before its customer exists. If it is refused, the customer stays, and its form opens. */
export function useFirstLogo(partnerId: string): FirstLogo {
  const announce = useAnnounce();
  const warn = useAnnounce('warning');
  const upload = useAction(call);
  const [file, setFile] = useState<File | null>(null);

  function saveAndLeave(id: string): void {
    const onSuccess = (): void => announce(customers.added, customerPaths.list(partnerId));
    const onError = ({ message }: Error): void =>
      warn(customers.addedWithoutLogo(message), customerPaths.edit(partnerId, id));

    if (file) upload.mutate({ params: { id }, file }, { onSuccess, onError });
    else onSuccess();
  }

  return {
    field: {
      hint: logos.imageHint(formatSize(call.upload.maxBytes)),
      value: file,
      error: file ? sizeProblem(call.upload, file.size)?.message : undefined,
      onChange: setFile,
    },
    isSending: upload.isPending,
    saveAndLeave,
  };
}
