import { isDeepStrictEqual } from 'node:util';
import { calls } from '../../contract/calls.ts';
import { at, sum } from '../../domain/arrays.ts';
import { drawOfForm, formCountOf, hasVariants } from '../../domain/delivery/deliveries.ts';
import type { Draw, Pack } from '../../domain/instruments/pack.ts';
import { questionsOf } from '../../domain/instruments/questions.ts';
import { answersFrom, simulateAnswers, simulateProfile } from '../../domain/scoring/simulate.ts';
import { minuteMs } from '../../domain/time/durations.ts';
import { inProcessClient } from '../../server/in-process-client.ts';
import { inventPerson } from './invented.ts';
import type { Stage } from './stage.ts';

interface SimulatedVisit {
  key: string;
  loginId: string;
  startedAt: Date;
  /** Otherwise the examinee leaves in the middle of the first part. */
  finishes: boolean;
}

/** The server does not say which variants it drew, so they are recognised from the questions that it shows. */
function drawShown(pack: Pack, shown: unknown[]): Draw {
  if (!hasVariants(pack)) return [];
  const forms = Array.from({ length: formCountOf(pack) }, (_, index) =>
    questionsOf(pack, drawOfForm(pack, index + 1)),
  );
  return shown.map((question, index) => forms.findIndex((form) => isDeepStrictEqual(form[index], question)));
}

/** A person's true strengths by `CODE.scale`. */
type Strengths = Map<string, number>;

/** Invents strengths that lean towards their counterparts in earlier parts, as one person's would. */
function inventProfile(pack: Pack, known: Strengths): number[] {
  const own = simulateProfile(pack, Math.random);
  return pack.scales.map(({ id }, index) => {
    const related = (pack.counterparts ?? [])
      .filter(({ scale }) => scale === id)
      .flatMap(({ code, scales }) => scales.flatMap((scale) => known.get(`${code}.${scale}`) ?? []));
    // The squares of the two shares add up to 1, which keeps people as spread out as on any other scale.
    const strength =
      related.length > 0
        ? (0.8 * sum(related)) / Math.sqrt(related.length) + 0.6 * at(own, index)
        : at(own, index);
    known.set(`${pack.parallelTo ?? pack.code}.${id}`, strength);
    return strength;
  });
}

/** An invented person takes a test, whose packs are given in the order of its parts. */
export async function takeTest(
  stage: Stage,
  packs: Pack[],
  { key, loginId, startedAt, finishes }: SimulatedVisit,
): Promise<void> {
  const { birthDate, ...profile } = inventPerson(Math.random);
  const isCareless = Math.random() < 0.05;
  const strengths: Strengths = new Map();
  let time = startedAt.getTime();
  stage.setClock(startedAt);
  const { token, parts } = await inProcessClient(stage.server).call(calls.examSignIn, {
    body: { key, loginId, birthDate },
  });
  const examinee = inProcessClient(stage.server, token);
  await examinee.call(calls.saveExamProfile, { body: { ...profile, consent: true } });

  for (const [index, pack] of packs.entries()) {
    const params = { id: parts[index]?.id ?? '' };
    const { questions } = await examinee.call(calls.startPart, { params });
    const draw = drawShown(pack, questions);
    const all = Object.entries(
      isCareless
        ? simulateAnswers(pack, Math.random, 'careless', draw)
        : answersFrom(pack, inventProfile(pack, strengths), Math.random, draw),
    );
    const answers = Object.fromEntries(finishes ? all : all.slice(0, 14));
    await examinee.call(calls.saveAnswers, { params, body: { seq: 1, answers } });
    if (!finishes) return;

    time += (6 + Math.random() * 8) * minuteMs;
    stage.setClock(new Date(time));
    await examinee.call(calls.finishPart, { params, body: {} });
  }
}
