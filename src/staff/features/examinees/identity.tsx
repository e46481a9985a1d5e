import type { ReactNode } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import type { Examinee, ExamineeDetail } from '../../../contract/examinees.ts';
import { genderLabels, verdictLabels } from '../../../domain/examinees/person.ts';
import { fieldValue, formatFieldValue } from '../../../domain/fields/field.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { statusLabels } from '../../ui/messages/common.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import classes from './identity.module.css';
import { examinees } from './messages.ts';

const verdictTones: Tone[] = ['neutral', 'success', 'error'];

/** What heads a person's page. A seat without a name goes by its number. */
export function headingOf({ name, number }: Pick<Examinee, 'name' | 'number'>): string {
  return name ?? `${examinees.number} ${number}`;
}

/** What stands beside the name: its reading, how far the person has got, and the verdict. */
export function Standing({ examinee: { kana, status, verdict } }: { examinee: ExamineeDetail }): ReactNode {
  return (
    <>
      {kana}
      <Tag tone={status === 'inProgress' ? 'info' : 'neutral'}>{statusLabels[status]}</Tag>
      <Tag tone={verdictTones[verdict]}>{`${examinees.verdict}：${verdictLabels[verdict]}`}</Tag>
    </>
  );
}

interface Props {
  test: { customerId: string };
  examinee: ExamineeDetail;
}

/** Says who this is in a line or two, under the breadcrumb that names the test. What is blank, or hidden from the reader, is left out. */
export function Identity({ test, examinee }: Props): ReactNode {
  const fields = useCall(fieldCalls.listFields, { params: { id: test.customerId } }).data?.fields ?? [];
  const { birthDate, age, gender } = examinee;
  const facts = [
    ...fields.map((field) => ({
      label: field.name,
      value: formatFieldValue(field, fieldValue(examinee.fields, field.key)),
    })),
    { label: examinees.number, value: String(examinee.number) },
    { label: examinees.loginId, value: examinee.loginId },
    { label: examinees.birthDate, value: birthDate && formatDate(birthDate) },
    { label: examinees.ageAtTest, value: age !== null && examinees.age(age) },
    { label: examinees.gender, value: gender !== 0 && genderLabels[gender] },
    { label: examinees.memo1, value: examinee.memo1 },
    { label: examinees.memo2, value: examinee.memo2 },
  ].filter(({ value }) => value);

  return (
    <dl className={classes.identity}>
      {facts.map(({ label, value }) => (
        <div key={`${label} ${value}`}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
