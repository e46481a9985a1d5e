import type { Test, TestDetail } from '../../../contract/tests.ts';
import { numberOf } from '../../../domain/reports/report-keys.ts';
import {
  type FieldMap,
  nullIfOff,
  onlySent,
  readDay,
  readFields,
  readInstant,
  writeFields,
  writeTime,
} from '../fields.ts';
import { Payload } from '../payload.ts';
import { partNames, readWeights, writeWeights } from './weights.ts';

type Part = Test['parts'][number];

function readPart(sent: Payload, code: string, stored?: Part): object {
  const minutes = sent.number('timelimit');
  const isWeighted = sent.isOn('weightFlag') ?? Boolean(stored?.weights);
  return {
    ...stored,
    code,
    weights: isWeighted ? readWeights(sent, partNames, stored?.weights) : null,
    ...onlySent({
      stressUsesThree: sent.flag('threeflag'),
      timeLimitMinutes: minutes === 0 ? null : minutes,
    }),
  };
}

/** `parts` is a map by code, or a list whose entries have a `code`. A stored part that it omits stays. */
function readParts(sent: Payload, stored: Part[] = []): object[] {
  const parts = sent.nested('parts') ?? new Payload({});
  const sentParts = parts.names.map((key) => {
    const part = parts.nested(key) ?? new Payload({ status: 0 });
    return [parts.isList ? (part.text('code') ?? '') : key, part] as const;
  });
  const byCode = new Map([...stored.map(({ code }) => [code, new Payload({})] as const), ...sentParts]);

  return [...byCode]
    .filter(([, part]) => part.isOn('status') ?? true)
    .map(([code, part]) =>
      readPart(
        part,
        code,
        stored.find((each) => each.code === code),
      ),
    );
}

export function writePart({ id, code, name, stressUsesThree, timeLimitMinutes, weights }: Part): object {
  return {
    testparts_id: id,
    code,
    name,
    status: 1,
    threeflag: Number(stressUsesThree),
    timelimit: timeLimitMinutes,
    weightFlag: Number(weights !== null),
    ...(weights && writeWeights(weights, partNames)),
  };
}

const fieldMap: FieldMap<TestDetail> = {
  text: { testname: 'name' },
  number: { testcount: 'seats', mailremaincount: 'remainingNoticeCount', movietype: 'videoMode' },
  flag: {
    nameuseflag: 'asksName',
    genderuseflag: 'asksGender',
    resultflag: 'showsResult',
    envcheckflag: 'checksEnvironment',
    recomendflag: 'showsRecommendedEnvironment',
    lisencedownloadflag: 'offersCertificate',
    examlistdownloadflag: 'offersFeedback',
    totaldownloadflag: 'offersGroupSummary',
  },
};

/** The specification names reports by number, so a chosen report that has no number stays chosen. */
function readReports(sent: Payload, stored: string[] = []): unknown[] | undefined {
  const ids = sent.nested('pdf');
  return (
    ids && [...ids.names.map((index) => ids.text(index)), ...stored.filter((key) => numberOf(key) === null)]
  );
}

export function readTest(sent: Payload, stored?: TestDetail): object {
  const limitsPdfDays = sent.isOn('pdfuseflag');
  return {
    ...stored,
    ...readFields(sent, fieldMap),
    ...onlySent({
      startsAt: readInstant(sent.text('startdaytime')),
      endsAt: readInstant(sent.text('enddaytime')),
      loginText: nullIfOff(sent.isOn('loginflag'), sent.textOrNull('logintext')),
      videoUrl: sent.textOrNull('moviedisplayurl'),
      // The specification's fields hold no questions, so `enqflag` can only remove the questionnaire.
      questionnaire: nullIfOff(sent.isOn('enqflag'), undefined),
      pdfFrom: nullIfOff(limitsPdfDays, readDay(sent.textOrNull('pdfstartday'))),
      pdfUntil: nullIfOff(limitsPdfDays, readDay(sent.textOrNull('pdfendday'))),
      pdfLimit: nullIfOff(sent.isOn('pdfcountflag'), sent.number('pdflimitcount')),
      reports: readReports(sent, stored?.reports),
    }),
    parts: readParts(sent, stored?.parts),
  };
}

export function writeListedTest(test: Test): object {
  return {
    id: test.id,
    testname: test.name,
    testcount: test.seats,
    startdaytime: writeTime(test.startsAt),
    enddaytime: writeTime(test.endsAt),
    status: Number(test.isVisible),
    syori: test.finishedCount,
    zan: test.remainingCount,
  };
}

export function writeTest(test: TestDetail): object {
  return {
    ...writeListedTest(test),
    ...writeFields(test, fieldMap),
    customer_id: test.customerId,
    loginflag: Number(test.loginText !== null),
    logintext: test.loginText,
    moviedisplayurl: test.videoUrl,
    enqflag: Number(test.questionnaire !== null),
    pdfuseflag: Number(test.pdfFrom !== null || test.pdfUntil !== null),
    pdfstartday: test.pdfFrom,
    pdfendday: test.pdfUntil,
    pdfcountflag: Number(test.pdfLimit !== null),
    pdflimitcount: test.pdfLimit,
    pdf: test.reports.flatMap((key) => numberOf(key) ?? []),
    parts: test.parts.map(writePart),
  };
}
