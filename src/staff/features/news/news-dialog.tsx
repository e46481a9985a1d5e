import type { ReactNode } from 'react';
import { audiences, type NewsItem, newsCalls } from '../../../contract/news.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { DateTimeField, FieldRow, LongTextField, SelectField, TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toInstant } from '../../ui/form/typed-values.ts';
import { type CallForm, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { news } from './messages.ts';

type Values = Record<'title' | 'body' | 'audience' | 'startsAt' | 'endsAt', string>;

interface Props {
  onClose: () => void;
}

const audienceChoices = audiences.map((value) => ({ value, label: news.audiences[value] }));

/** Reads an optional time. Unreadable text becomes '', which the schema refuses without naming the API's format. */
function toOptionalInstant(typed: string): string | null {
  return typed.trim() === '' ? null : (toInstant(typed) ?? '');
}

function toBody(values: Values): Record<keyof Values, string | null> {
  return {
    ...values,
    startsAt: toOptionalInstant(values.startsAt),
    endsAt: toOptionalInstant(values.endsAt),
  };
}

function useSaved(onClose: () => void): () => void {
  const announce = useAnnounce();
  return () => {
    announce(news.saved);
    onClose();
  };
}

function NewsDialog({ title, form, onClose }: Props & { title: string; form: CallForm<Values> }): ReactNode {
  return (
    <Dialog isWide title={title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={news.save}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <TextField label={news.headline} {...form.field('title')} />
        <LongTextField rows={5} label={news.body} hint={news.bodyHint} {...form.field('body')} />
        <SelectField
          label={news.audience}
          width="medium"
          data={audienceChoices}
          {...form.field('audience')}
        />
        <FieldRow>
          <DateTimeField
            label={news.startsAt}
            hint={news.startsAtHint}
            optional
            {...form.field('startsAt')}
          />
          <DateTimeField label={news.endsAt} hint={news.endsAtHint} optional {...form.field('endsAt')} />
        </FieldRow>
      </Form>
    </Dialog>
  );
}

export function WriteNewsDialog({ onClose }: Props): ReactNode {
  const startsAt = formatDateTime(new Date());
  const form = useCallForm(newsCalls.createNews, {
    initialValues: { title: '', body: '', audience: 'everyone', startsAt, endsAt: '' },
    toBody,
    onSuccess: useSaved(onClose),
  });
  return <NewsDialog title={news.write} form={form} onClose={onClose} />;
}

export function EditNewsDialog({ item, onClose }: Props & { item: NewsItem }): ReactNode {
  const initialValues: Values = {
    title: item.title,
    body: item.body,
    audience: item.audience,
    startsAt: item.startsAt ? formatDateTime(item.startsAt) : '',
    endsAt: item.endsAt ? formatDateTime(item.endsAt) : '',
  };
  const form = useCallForm(newsCalls.updateNews, {
    params: { id: item.id },
    initialValues,
    toBody: (values) => ({ ...toBody(values), version: item.version }),
    onSuccess: useSaved(onClose),
  });
  return <NewsDialog title={news.editTitle} form={form} onClose={onClose} />;
}
