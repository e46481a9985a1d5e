import type { ListedExaminee } from '../../../contract/examinees.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import { behaviourValueCode as pfs } from '../../../domain/instruments/elements.ts';
import { measureKeys } from '../../../domain/scoring/measures.ts';
import { formatDate, tokyoDate, tokyoTime } from '../../../domain/time/tokyo.ts';
import { numbered, writeTime } from '../fields.ts';

function writeSittings({ parts, measures }: ListedExaminee, test: TestDetail): object {
  const sittings = parts.map(({ code, startedAt, endedAt }, index) => [
    code,
    {
      id: test.parts[index]?.id,
      starttime: writeTime(startedAt),
      endtime: writeTime(endedAt),
      level: measures[measureKeys.fit(code)]?.level ?? null,
      lv: measures[measureKeys.stress(code)]?.level ?? null,
    },
  ]);
  return Object.fromEntries(sittings);
}

export function writeExaminee(examinee: ListedExaminee, test: TestDetail): object {
  const { id, number, name, kana, age, gender, memo1, memo2, birthDate } = examinee;
  return {
    id,
    number,
    email: examinee.loginId,
    name,
    kana,
    birth: birthDate && formatDate(birthDate),
    age,
    gender,
    passflag: examinee.verdict,
    memo1,
    memo2,
    started_at: writeTime(examinee.startedAt),
    ended_at: writeTime(examinee.finishedAt),
    pdf_histories_count: examinee.pdfCount,
    lisencedownloadflag: Number(test.offersCertificate),
    ...writeSittings(examinee, test),
  };
}

/** Gives the specification's PFS answer fields, or none until the part has ended. */
export function writePfs(
  { parts, measures }: ListedExaminee,
  answers?: Record<string, number> | null,
): object {
  const { startedAt, endedAt, isPaper } = parts.find(({ code }) => code === pfs) ?? {};
  if (!startedAt || !endedAt) return {};

  const scores = Object.entries(measures)
    .filter(([key]) => key.startsWith(measureKeys.scale(pfs, '')))
    .flatMap(([, { score }]) => score ?? []);
  return {
    ...Object.fromEntries(
      Object.entries(answers ?? {}).map(([question, answer]) => [`q${question}`, answer]),
    ),
    ...numbered('dev', scores),
    max: scores.length > 0 ? `dev${scores.indexOf(Math.max(...scores)) + 1}` : null,
    startdate: tokyoDate(startedAt),
    starttimes: isPaper ? null : tokyoTime(startedAt),
    timer: isPaper ? null : Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 1000),
  };
}
