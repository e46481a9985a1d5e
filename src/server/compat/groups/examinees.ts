import { calls } from '../../../contract/calls.ts';
import type { ExamineeDetails } from '../../../contract/examinee-edits.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import { blankDetails } from '../../../domain/examinees/editing.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import type { Aliases, Visit } from '../alias.ts';
import { checkClaim, claimedTest } from '../claims.ts';
import type { Payload } from '../payload.ts';
import { writeExaminee } from '../shapes/examinee.ts';
import { writePfs } from '../shapes/pfs.ts';
import { writeTest } from '../shapes/test.ts';
import { type Terms, toOurs, toTheirs, whatWasSent } from '../terms.ts';

const terms: Terms<ExamineeDetails> = {
  text: { email: 'loginId', name: 'name', kana: 'kana', memo1: 'memo1', memo2: 'memo2' },
  number: { gender: 'gender', passflag: 'verdict' },
};

function claimedTestOf(visit: Visit, { testId }: { testId: string }): Promise<TestDetail> {
  checkClaim(visit.sent, 'test_id', testId);
  return claimedTest(visit, { id: testId });
}

async function claimedDetails(visit: Visit): Promise<ExamineeDetails & { id: string }> {
  const params = visit.sent.id('edit_id');
  const details = await visit.api.call(calls.getExamineeDetails, { params });
  await claimedTestOf(visit, details);
  return { ...details, ...params };
}

function readEdit(sent: Payload, stored: ExamineeDetails): object {
  const renameReason = sent.text('renameReason') || undefined;
  // What the caller leaves out stays as it is, unless it was the replaced person's.
  const kept = renameReason === 'otherPerson' ? { ...stored, ...blankDetails, name: null } : stored;
  const edit = {
    ...kept,
    ...toOurs(sent, terms),
    ...whatWasSent({
      birthDate: sent.textOrNull('password'),
      renameReason,
    }),
  };
  const { name, kana, memo1, memo2, gender, verdict } = edit;
  const blanks = { name: name ?? '', kana: kana ?? '', memo1: memo1 ?? '', memo2: memo2 ?? '' };
  return { ...edit, ...blanks, gender: gender ?? 0, verdict: verdict ?? 0 };
}

export const examineeAliases: Aliases = {
  'POST /api/test/getTestDetail': {
    standsFor: [calls.listExaminees],
    async answer(visit) {
      const test = await claimedTest(visit);
      const examinees = await visit.api.all(calls.listExaminees, { params: test });
      return { test: writeTest(test), list: examinees.map((examinee) => writeExaminee(examinee, test)) };
    },
  },

  'POST /api/test/getPFSTestDetail': {
    standsFor: [calls.getExaminee],
    async answer(visit) {
      const examinee = await visit.api.call(calls.getExaminee, {
        params: visit.sent.id('exam_id', 'edit_id'),
      });
      const test = await claimedTestOf(visit, examinee);
      const result = examinee.results.find(({ code }) => code === behaviourValueCode);
      return { ...writeExaminee(examinee, test), ...writePfs(examinee, result?.answers) };
    },
  },

  'POST /api/examEdit/getExamEditData': {
    standsFor: [calls.getExamineeDetails],
    async answer(visit) {
      const details = await claimedDetails(visit);
      const birth = details.birthDate && formatDate(details.birthDate);
      return {
        id: details.id,
        ...toTheirs({ ...details, ...shownNames(details) }, terms),
        birth,
        password: birth,
      };
    },
  },

  'POST /api/examEdit/editExamEditData': {
    standsFor: [calls.updateExaminee],
    async answer(visit) {
      const stored = await claimedDetails(visit);
      await visit.api.call(calls.updateExaminee, { params: stored, body: readEdit(visit.sent, stored) });
    },
  },
};
