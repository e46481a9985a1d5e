import assert from 'node:assert/strict';
import path from 'node:path';
import { apiPrefix } from '../src/contract/call.ts';
import type { Answers } from '../src/domain/instruments/pack.ts';
import { type Figure, percentile, type Scene } from './figure.ts';
import { atFixedRate, flatOut, send } from './load.ts';
import { peopleCount } from './people.ts';
import { testBody } from './seed.ts';
import { startProcess } from './server.ts';

const exam = `${apiPrefix}/exam`;
const profile = {
  familyName: '架空',
  givenName: '翼',
  familyKana: 'かくう',
  givenKana: 'つばさ',
  consent: true,
};

interface Person {
  token: string;
  part: string;
  seq: number;
  /** What the server has acknowledged. */
  answers: Answers;
}

/** Opens a test. Gives the function that signs in its nth person, who consents and starts. */
async function openTest(
  { server, customerId }: Scene,
  seats: number,
): Promise<(index: number) => Promise<Person>> {
  const { id, key } = await server.json<{ id: string; key: string }>(`/customers/${customerId}/tests`, {
    ...testBody(),
    seats,
  });
  const loginIds: string[] = [];
  for (let page = 1; loginIds.length < seats; page++) {
    const { items } = await server.json<{ items: { loginId: string }[] }>(
      `/tests/${id}/examinees?pageSize=500&page=${page}`,
    );
    loginIds.push(...items.map((item) => item.loginId));
  }

  return async (index) => {
    const credentials = { key, loginId: loginIds[index], birthDate: '2004-04-02' };
    const { token, parts } = await send<{ token: string; parts: { id: string }[] }>(
      'POST',
      `${exam}/sign-in`,
      '',
      credentials,
    );
    const part = `${exam}/parts/${parts[0]?.id}`;
    await send('PUT', `${exam}/profile`, token, profile);
    await send('POST', `${part}/start`, token, {});
    return { token, part, seq: 0, answers: {} };
  };
}

export async function seatCrowd(scene: Scene, count: number): Promise<Person[]> {
  const crowd: Person[] = [];
  while (crowd.length < count) {
    const seats = Math.min(peopleCount, count - crowd.length);
    const sitDown = await openTest(scene, seats);
    await flatOut(0, seats, async (index) => crowd.push(await sitDown(index)));
  }
  return crowd;
}

const nthSave = (seq: number): { seq: number; answers: Answers } => ({
  seq,
  answers: { [(seq % 36) + 1]: (seq % 5) + 1 },
});

export async function answer(person: Person | undefined): Promise<void> {
  assert.ok(person);
  const save = nthSave(++person.seq);
  await send('PATCH', `${person.part}/answers`, person.token, save);
  Object.assign(person.answers, save.answers);
}

export function verifyStored(crowd: Person[]): Promise<unknown> {
  return flatOut(0, crowd.length, async (index) => {
    const { part, token, answers } = crowd[index] as Person;
    assert.deepEqual((await send<Person>('POST', `${part}/start`, token, {})).answers, answers);
  });
}

export async function measureSaves(scene: Scene): Promise<Figure[]> {
  const [people, warmUp, count] = [1000, 5000, 20_000];
  const crowd = await seatCrowd(scene, people);
  const save = (index: number): Promise<void> => answer(crowd[index % people]);
  await flatOut(0, warmUp, save);
  const saves = await flatOut(warmUp, count, save);
  await verifyStored(crowd);

  const sitDown = await openTest(scene, 1000);
  async function sit(index: number): Promise<void> {
    const person = await sitDown(index);
    while (person.seq < 36) await answer(person);
    await send('POST', `${person.part}/finish`, person.token, {});
  }
  await flatOut(0, 500, sit);
  const sittings = await flatOut(500, 500, sit);

  await scene.server.stop();
  const bare = await startProcess(
    ['--import', import.meta.resolve('tsx'), path.resolve('bench/floor.ts')],
    scene.variables,
  );
  const update = (index: number): Promise<unknown> =>
    send('PATCH', `/floor/${index % people}`, '', nthSave(Math.floor(index / people)));
  await flatOut(0, warmUp, update);
  const floor = await flatOut(warmUp, count, update).finally(bare.stop);

  return [
    { work: 'the floor', value: floor.rate, unit: '/s' },
    { work: '  its CPU', value: floor.cpuMs, unit: 'ms' },
    { work: 'saving an answer', value: saves.rate, unit: '/s' },
    {
      work: "  of the floor's rate",
      value: (100 * saves.rate) / floor.rate,
      unit: '%',
      budget: 60,
      isMinimum: true,
    },
    { work: 'a whole sitting, CPU', value: sittings.cpuMs, unit: 'ms' },
    { work: '  in floor-saves', value: sittings.cpuMs / floor.cpuMs, unit: 'saves', budget: 100 },
  ];
}

export function latencies(
  work: string,
  { times, failures }: Awaited<ReturnType<typeof atFixedRate>>,
  budget?: number,
): Figure[] {
  return [
    { work: `${work}, p99`, value: percentile(times, 99), unit: 'ms', ...(budget && { budget }) },
    { work: '  median', value: percentile(times, 50), unit: 'ms' },
    { work: '  failed', value: failures, unit: 'calls', budget: 0 },
  ];
}

const secondsPerAnswer = 15;
export const saveBudgetMs = 200;

/** The most people whose saves meet the budget. Doubles the rate until it fails, and then halves the gap thrice. */
async function findCeiling(people: number, save: (index: number) => Promise<void>): Promise<number> {
  const seconds = 10;
  async function holds(count: number): Promise<boolean> {
    const { times, failures } = await atFixedRate((count * seconds) / secondsPerAnswer, seconds, save);
    return failures === 0 && percentile(times, 99) <= saveBudgetMs;
  }

  let [held, failed] = [0, people];
  while (await holds(failed)) [held, failed] = [failed, failed * 2];
  for (let step = 0; step < 3; step++) {
    const middle = (held + failed) / 2;
    if (await holds(middle)) held = middle;
    else failed = middle;
  }
  return held;
}

/** Measures a crowd in which everyone answers every 15 seconds, for a minute, during a bulk job. */
export async function measureCrowd(scene: Scene): Promise<Figure[]> {
  const { server, variables, finishedTestId } = scene;
  const people = variables.DATABASE_URL ? 20_000 : 2000;
  const crowd = await seatCrowd(scene, people);
  const save = (index: number): Promise<void> => answer(crowd[index % people]);
  await atFixedRate(people / 2, 7.5, save);

  const { id } = await server.json<{ id: string }>(`/tests/${finishedTestId}/report-batches`, {
    format: 'zip',
  });
  const outcome = await atFixedRate(people * 4, 60, save);
  assert.equal((await server.json<{ state: string }>(`/report-batches/${id}`)).state, 'running');
  await server.request(`/report-batches/${id}/cancel`, {});
  await verifyStored(crowd);
  return [
    ...latencies(`${people.toLocaleString('en')} at once during a bulk job`, outcome, saveBudgetMs),
    { work: 'the ceiling, without a bulk job', value: await findCeiling(people, save), unit: 'people' },
  ];
}

export async function measureSignIns(scene: Scene): Promise<Figure[]> {
  const people = 3000;
  const sitDown = await openTest(scene, people);
  return latencies('3,000 sign in, consent and start in a minute', await atFixedRate(people, 60, sitDown));
}
