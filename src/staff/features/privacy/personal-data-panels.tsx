import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import type { Examinee } from '../../../contract/examinees.ts';
import { privacyCalls } from '../../../contract/privacy.ts';
import { confirmationWord, confirms } from '../../../domain/privacy/erasure.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { privacy } from './messages.ts';

const { disclosure, erasure } = privacy;

interface Props {
  examinee: Examinee;
  /** Where to go after the erasure, which removes the person's own page. */
  listPath: string;
}

function ErasureDialog({ examinee, listPath, onClose }: Props & { onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const word = confirmationWord(examinee);
  const form = useCallForm(privacyCalls.eraseExaminee, {
    params: { id: examinee.id },
    initialValues: { name: '', reason: '' },
    check: ({ name }): Issues => (confirms(name, examinee) ? {} : { name: erasure.confirmHint(word) }),
    onSuccess: () => announce(erasure.done, listPath),
  });

  return (
    <Dialog title={erasure.title} onClose={onClose}>
      <Form
        form={form}
        isDestructive
        submitLabel={erasure.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Notice tone="warning">{erasure.target(word)}</Notice>
        <Text component="ul" size="sm" pl="lg">
          {erasure.consequences.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </Text>
        <TextField
          label={examinee.name ? erasure.confirmByName : erasure.confirmById}
          hint={erasure.confirmHint(word)}
          width="medium"
          {...form.field('name')}
        />
        <TextField label={erasure.reason} hint={erasure.reasonHint} {...form.field('reason')} />
      </Form>
    </Dialog>
  );
}

export function PersonalDataPanels(props: Props): ReactNode {
  const [isErasing, setErasing] = useState(false);
  const address = urlOf(privacyCalls.exportPersonalData, { params: { id: props.examinee.id } });

  return (
    <>
      <Panel title={disclosure.title}>
        <Text>{disclosure.about}</Text>
        <Group>
          <DownloadButton href={address}>{disclosure.action}</DownloadButton>
        </Group>
      </Panel>
      <Panel title={erasure.title}>
        <Text>{erasure.about}</Text>
        <Group>
          <Button variant="outline" color="red" onClick={() => setErasing(true)}>
            {erasure.action}
          </Button>
        </Group>
        {isErasing && <ErasureDialog {...props} onClose={() => setErasing(false)} />}
      </Panel>
    </>
  );
}
