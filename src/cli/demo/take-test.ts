import { isDeepStrictEqual } from 'node:util';
import { calls } from '../../contract/calls.ts';
import { drawOfForm, formCountOf, hasVariants } from '../../domain/delivery/deliveries.ts';
import type { Draw, Pack } from '../../domain/instruments/pack.ts';
import { questionsOf } from '../../domain/instruments/questions.ts';
import { simulateAnswers } from '../../domain/scoring/simulate.ts';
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

/** An invented person takes a test, whose packs are given in the order of its parts. */
export async function takeTest(
  stage: Stage,
  packs: Pack[],
  { key, loginId, startedAt, finishes }: SimulatedVisit,
): Promise<void> {
  const { birthDate, ...profile } = inventPerson(Math.random);
  const style = Math.random() < 0.05 ? 'careless' : 'honest';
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
    const all = Object.entries(simulateAnswers(pack, Math.random, style, drawShown(pack, questions)));
    const answers = Object.fromEntries(finishes ? all : all.slice(0, 14));
    await examinee.call(calls.saveAnswers, { params, body: { seq: 1, answers } });
    if (!finishes) return;

    time += (6 + Math.random() * 8) * minuteMs;
    stage.setClock(new Date(time));
    await examinee.call(calls.finishPart, { params, body: {} });
  }
}
