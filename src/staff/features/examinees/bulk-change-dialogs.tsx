import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import { examineeEditCalls, type Review } from '../../../contract/examinee-edits.ts';
import { at, sum } from '../../../domain/arrays.ts';
import { verdictLabels } from '../../../domain/examinees/person.ts';
import { type Field, pickValues } from '../../../domain/fields/field.ts';
import { useRecord } from '../../ui/api/use-call.ts';
import { useRecords } from '../../ui/api/use-calls.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FieldValueInput, typedValues, valueIssues } from '../../ui/form/field-value-input.tsx';
import { LongTextField, SelectField } from '../../ui/form/fields.tsx';
import type { Issues } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { FlagTags } from '../../ui/tag.tsx';
import { fieldPaths } from '../fields/paths.ts';
import { BulkChangeForm, type BulkChangeProps, useBulkChange } from './bulk-change-form.tsx';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';

const verdicts = [1, 2, 0] as const;
const verdictChoices = [
  { value: '', label: texts.choose },
  ...verdicts.map((verdict) => ({ value: String(verdict), label: verdictLabels[verdict] })),
];

/** What to know before a pass or fail. `places` names each review's test, where there are several. */
function Reviews({ reviews, places }: { reviews: Review[]; places: (string | undefined)[] }): ReactNode {
  const total = (count: Exclude<keyof Review, 'flagged'>): number =>
    sum(reviews.map((review) => review[count]));
  const flagged = reviews.flatMap((review, index) =>
    review.flagged.map((each) => ({ ...each, place: places[index] })),
  );
  const unnamedCount = total('flaggedCount') - flagged.length;

  return (
    <>
      {flagged.length === 0 ? (
        <Text>{texts.noneFlagged}</Text>
      ) : (
        <>
          <Notice tone="warning" title={texts.flagged(total('flaggedCount'))}>
            {texts.flaggedNext}
          </Notice>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list */}
          <section className={classes.flagged} aria-label={texts.flaggedList} tabIndex={0}>
            <ul>
              {flagged.map(({ id, number, name, loginId, flags, place }) => (
                <li key={id}>
                  {`${number}. ${name ?? loginId}${place ? `（${place}）` : ''}`}
                  <FlagTags flags={flags} />
                </li>
              ))}
              {unnamedCount > 0 && <li>{texts.flaggedMore(unnamedCount)}</li>}
            </ul>
          </section>
        </>
      )}
      {total('unfinishedCount') + total('decidedCount') > 0 && (
        <Notice tone="info">
          {total('unfinishedCount') > 0 && texts.unfinished(total('unfinishedCount'))}
          {total('decidedCount') > 0 && texts.decided(total('decidedCount'))}
        </Notice>
      )}
    </>
  );
}

export function VerdictDialog(props: BulkChangeProps): ReactNode {
  const { tests, testNames, onClose } = props;
  const query = useRecords(
    examineeEditCalls.reviewExaminees,
    tests.map(({ testId, examineeIds }) => ({ params: { id: testId }, body: { examineeIds } })),
  );
  const form = useBulkChange(props, {
    initialValues: { verdict: '' },
    toChange: ({ verdict }) => ({ verdict: verdicts.find((each) => String(each) === verdict) ?? 0 }),
    check: ({ verdict }): Issues => (verdict === '' ? { verdict: texts.chooseVerdict } : {}),
  });
  const places = tests.length > 1 ? tests.map(({ testId }) => testNames?.get(testId)) : [];

  return (
    <Dialog title={texts.changeVerdict} onClose={onClose}>
      <Loaded query={query}>
        {(reviews) => (
          <BulkChangeForm {...props} form={form} reason={texts.chooseVerdict}>
            <Reviews reviews={reviews} places={places} />
            <SelectField
              label={examinees.verdict}
              width="medium"
              data={verdictChoices}
              {...form.field('verdict')}
            />
          </BulkChangeForm>
        )}
      </Loaded>
    </Dialog>
  );
}

const memos = ['memo1', 'memo2'] as const;
const memoChoices = memos.map((value) => ({ value, label: examinees[value] }));

export function MemoDialog(props: BulkChangeProps): ReactNode {
  const form = useBulkChange(props, {
    initialValues: { which: 'memo1', memo1: '', memo2: '' },
    toChange: ({ which, memo1, memo2 }) => (which === 'memo1' ? { memo1 } : { memo2 }),
  });
  const memo = form.field(form.values.which === 'memo1' ? 'memo1' : 'memo2');

  return (
    <Dialog title={texts.changeMemo} onClose={props.onClose}>
      <BulkChangeForm {...props} form={form}>
        <SelectField label={texts.whichMemo} width="short" data={memoChoices} {...form.field('which')} />
        <LongTextField optional rows={3} label={texts.memoText} hint={texts.memoHint} {...memo} />
      </BulkChangeForm>
    </Dialog>
  );
}

function FieldForm({ fields, ...props }: BulkChangeProps & { fields: Field[] }): ReactNode {
  const chosenBy = (which: string): Field[] => fields.filter(({ key }) => key === which);
  const form = useBulkChange(props, {
    initialValues: { which: at(fields, 0).key, fields: typedValues(fields) },
    toChange: (values) => ({ fields: pickValues(chosenBy(values.which), values.fields) }),
    check: (values) => valueIssues(chosenBy(values.which), values.fields),
  });
  const field = at(chosenBy(form.values.which), 0);
  const choices = fields.map(({ key, name }) => ({ value: key, label: name }));

  return (
    <BulkChangeForm {...props} form={form}>
      <Text>{texts.fieldHint}</Text>
      <SelectField label={texts.whichField} width="medium" data={choices} {...form.field('which')} />
      <FieldValueInput field={field} form={form} />
    </BulkChangeForm>
  );
}

/** Gives the chosen people one value in one of the customer's own fields. */
export function FieldDialog({ customerId, ...props }: BulkChangeProps & { customerId: string }): ReactNode {
  const query = useRecord(fieldCalls.listFields, { params: { id: customerId } });
  const none = (
    <Notice
      tone="info"
      action={<LinkButton to={fieldPaths.settings(customerId)}>{texts.toFields}</LinkButton>}
    >
      {texts.noFields}
    </Notice>
  );

  return (
    <Dialog title={texts.changeField} onClose={props.onClose}>
      <Loaded query={query}>
        {({ fields }) => (fields.length > 0 ? <FieldForm {...props} fields={fields} /> : none)}
      </Loaded>
    </Dialog>
  );
}
