import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { examineeEditCalls, type Review } from '../../../contract/examinee-edits.ts';
import { verdictLabels } from '../../../domain/examinees/person.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { LongTextField, SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { FlagTags } from '../../ui/tag.tsx';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';

/** The props of a dialog that changes the selected examinees. */
interface BulkChangeProps {
  testId: string;
  examineeIds: string[];
  asOf: string | undefined;
  onChanged: (reply: { total: number }) => void;
  onClose: () => void;
}

const verdictChoices = [
  { value: '', label: texts.choose },
  ...([1, 2, 0] as const).map((verdict) => ({ value: String(verdict), label: verdictLabels[verdict] })),
];

function Flagged({ flaggedCount, flagged }: Review): ReactNode {
  if (flaggedCount === 0) return <Text>{texts.noneFlagged}</Text>;

  return (
    <>
      <Notice tone="warning" title={texts.flagged(flaggedCount)}>
        {texts.flaggedNext}
      </Notice>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list */}
      <section className={classes.flagged} aria-label={texts.flaggedList} tabIndex={0}>
        <ul>
          {flagged.map(({ id, number, name, loginId, flags }) => (
            <li key={id}>
              {`${number}. ${name ?? loginId}`}
              <FlagTags flags={flags} />
            </li>
          ))}
          {flaggedCount > flagged.length && <li>{texts.flaggedMore(flaggedCount - flagged.length)}</li>}
        </ul>
      </section>
    </>
  );
}

export function VerdictDialog({ testId, examineeIds, asOf, onChanged, onClose }: BulkChangeProps): ReactNode {
  const params = { id: testId };
  const query = useRecord(examineeEditCalls.reviewExaminees, { params, body: { examineeIds } });
  const form = useCallForm(examineeEditCalls.changeExaminees, {
    params,
    initialValues: { verdict: '' },
    toBody: ({ verdict }) => ({ examineeIds, asOf, verdict: Number(verdict) }),
    check: ({ verdict }): Issues => (verdict === '' ? { verdict: texts.chooseVerdict } : {}),
    onSuccess: onChanged,
  });

  return (
    <Dialog title={texts.changeVerdict} onClose={onClose}>
      <Loaded query={query}>
        {(review) => (
          <Form
            form={form}
            submitLabel={texts.change(examineeIds.length)}
            reason={texts.chooseVerdict}
            secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
          >
            <Flagged {...review} />
            {review.unfinishedCount + review.decidedCount > 0 && (
              <Notice tone="info">
                {review.unfinishedCount > 0 && texts.unfinished(review.unfinishedCount)}
                {review.decidedCount > 0 && texts.decided(review.decidedCount)}
              </Notice>
            )}
            <SelectField
              label={examinees.verdict}
              width="medium"
              data={verdictChoices}
              {...form.field('verdict')}
            />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

const memos = ['memo1', 'memo2'] as const;
const memoChoices = memos.map((value) => ({ value, label: examinees[value] }));

export function MemoDialog({ testId, examineeIds, asOf, onChanged, onClose }: BulkChangeProps): ReactNode {
  const form = useCallForm(examineeEditCalls.changeExaminees, {
    params: { id: testId },
    initialValues: { which: 'memo1', memo1: '', memo2: '' },
    toBody: ({ which, memo1, memo2 }) => ({
      examineeIds,
      asOf,
      ...(which === 'memo1' ? { memo1 } : { memo2 }),
    }),
    onSuccess: onChanged,
  });
  const memo = form.field(form.values.which === 'memo1' ? 'memo1' : 'memo2');

  return (
    <Dialog title={texts.changeMemo} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.change(examineeIds.length)}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <SelectField label={texts.whichMemo} width="short" data={memoChoices} {...form.field('which')} />
        <LongTextField optional rows={3} label={texts.memoText} hint={texts.memoHint} {...memo} />
      </Form>
    </Dialog>
  );
}
