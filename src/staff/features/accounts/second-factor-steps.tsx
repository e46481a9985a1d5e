import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { toCanvas } from 'qrcode';
import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import type { Reply } from '../../../contract/call.ts';
import { Facts } from '../../ui/facts.tsx';
import { CodeField, PasswordField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { ShownOnceGuard } from '../../ui/form/leave-guard.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { accounts } from './messages.ts';

const texts = accounts.secondFactor;

type Key = Reply<typeof accountCalls.beginSecondFactor>;
type PasswordCall = (typeof accountCalls)['beginSecondFactor' | 'disableSecondFactor'];

interface StepProps<Result> {
  onDone: (result: Result) => void;
  onClose: () => void;
}

export function PasswordStep({
  call,
  submitLabel,
  onDone,
  onClose,
}: StepProps<Key | undefined> & { call: PasswordCall; submitLabel: string }): ReactNode {
  const form = useCallForm(call, { initialValues: { currentPassword: '' }, onSuccess: onDone });
  return (
    <Form
      form={form}
      submitLabel={submitLabel}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <PasswordField
        label={accounts.fields.currentPassword}
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
    </Form>
  );
}

function CodeStep({ secret, uri, onDone, onClose }: Key & StepProps<string[]>): ReactNode {
  const form = useCallForm(accountCalls.confirmSecondFactor, {
    initialValues: { code: '' },
    onSuccess: ({ recoveryCodes }) => onDone(recoveryCodes),
  });
  const groupedSecret = <code>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>;

  function drawQr(canvas: HTMLCanvasElement | null): void {
    if (canvas) void toCanvas(canvas, uri, { scale: 4 });
  }

  return (
    <Form
      form={form}
      submitLabel={texts.confirm}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <Text>{texts.scan}</Text>
      <Group justify="center" role="img" aria-label={texts.qrName}>
        <canvas ref={drawQr} />
      </Group>
      <Facts facts={[{ label: texts.key, value: groupedSecret }]} />
      <CodeField
        label={texts.code}
        hint={texts.codeHint}
        width="short"
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
    </Form>
  );
}

function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  return (
    <Stack gap="lg">
      <Notice tone="warning" title={texts.recoveryCodes}>
        {texts.keepCodes}
      </Notice>
      <SimpleGrid
        component="ul"
        aria-label={texts.recoveryCodes}
        cols={{ base: 1, xs: 2 }}
        spacing="xs"
        m={0}
        pl="lg"
      >
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </SimpleGrid>
      <Button onClick={onClose}>{texts.kept}</Button>
      <ShownOnceGuard />
    </Stack>
  );
}

/** The steps that set up a second factor: the password, then the key and its first code, then the recovery codes. */
export function EnrolmentSteps({ onClose }: { onClose: () => void }): ReactNode {
  const [key, setKey] = useState<Key>();
  const [codes, setCodes] = useState<string[]>();

  if (codes) return <RecoveryCodes codes={codes} onClose={onClose} />;
  if (key) return <CodeStep {...key} onDone={setCodes} onClose={onClose} />;
  return (
    <PasswordStep
      call={accountCalls.beginSecondFactor}
      submitLabel={common.next}
      onDone={setKey}
      onClose={onClose}
    />
  );
}
