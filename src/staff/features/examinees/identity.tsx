import type { ReactNode } from 'react';
import type { ListedExaminee } from '../../../contract/examinees.ts';
import { genderLabels, verdictLabels } from '../../../domain/examinees/person.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { Facts } from '../../ui/facts.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { examinees } from './messages.ts';

export function Identity({ examinee }: { examinee: ListedExaminee }): ReactNode {
  const { name, kana, birthDate, age, mismatchedName, memo1, memo2 } = examinee;
  const memos = [
    { label: examinees.memo1, value: memo1 },
    { label: examinees.memo2, value: memo2 },
  ].filter(({ value }) => value);

  return (
    <>
      <Facts
        facts={[
          { label: examinees.name, value: name ?? common.blank },
          { label: examinees.kana, value: kana ?? common.blank },
          { label: examinees.number, value: examinee.number },
          { label: examinees.loginId, value: examinee.loginId || common.blank },
          ...(birthDate === undefined
            ? []
            : [{ label: examinees.birthDate, value: birthDate ? formatDate(birthDate) : common.blank }]),
          { label: examinees.ageAtTest, value: age === null ? common.blank : examinees.age(age) },
          { label: examinees.gender, value: genderLabels[examinee.gender] },
          { label: examinees.status, value: statusLabels[examinee.status] },
          { label: examinees.verdict, value: verdictLabels[examinee.verdict] },
        ]}
      />
      {memos.length > 0 && <Facts facts={memos} />}
      {mismatchedName && (
        <Notice tone="warning" title={examinees.mismatch(mismatchedName)}>
          {examinees.mismatchNext}
        </Notice>
      )}
    </>
  );
}
