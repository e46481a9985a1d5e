import { Button, FileButton, Stack, Text } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { type InstrumentVersion, publishingCalls } from '../../../contract/publishing.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import { instruments } from './messages.ts';
import classes from './pictures.module.css';

function PictureChooser({ id, name }: { id: string; name: string }): ReactNode {
  const upload = useAction(publishingCalls.uploadPackPicture);
  const clear = useRef<() => void>(null);

  function send(file: File | null): void {
    if (file) upload.mutate({ params: { id, name }, file }, { onSettled: () => clear.current?.() });
  }

  return (
    <>
      <FileButton accept="image/jpeg,image/png" resetRef={clear} onChange={send}>
        {(props) => (
          <Button
            {...props}
            size="sm"
            variant="default"
            loading={upload.isPending}
            aria-label={instruments.choosePictureFor(name)}
          >
            {instruments.choosePicture}
          </Button>
        )}
      </FileButton>
      {upload.error && <Notice tone="error">{upload.error.message}</Notice>}
    </>
  );
}

export function VersionPictures({
  version: { id, state, pictures },
}: {
  version: InstrumentVersion;
}): ReactNode {
  return (
    <>
      {state === 'draft' && <Text>{instruments.picturesHint}</Text>}
      <div className={classes.pictures}>
        {pictures.map(({ name, url }) => (
          <Stack key={name} gap="xs" align="flex-start">
            {url ? <img src={url} alt="" /> : <Tag tone="warning">{instruments.pictureMissing}</Tag>}
            <Text size="sm">{name}</Text>
            {state === 'draft' && <PictureChooser id={id} name={name} />}
          </Stack>
        ))}
      </div>
    </>
  );
}
