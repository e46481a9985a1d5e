import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { isStaffCall } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { Problem } from '../contract/problems.ts';
import { can } from '../domain/access/abilities.ts';
import { aliases } from './compat/aliases.ts';
import { aliasCaller, bearer } from './compat/caller.test-support.ts';
import { examples as aliasExamples } from './compat/examples.test-support.ts';
import { parseInput } from './platform/http/input.ts';
import { makeAccessActors } from './test-support/access-actors.ts';
import { clientOf, tokenOf } from './test-support/accounts.ts';
import { exampleRequests } from './test-support/examples.ts';
import { makeExaminee } from './test-support/factories.ts';
import { allowingLoopback } from './test-support/receiver.ts';
import { startTestApp } from './test-support/test-app.ts';

// Oversized and broken text in every field of every call and alias. Nothing is timed: the tests see what
// reaches the normaliser, whose time grows with the square of a run of combining marks.

const app = await startTestApp(allowingLoopback);
const { own, actors } = await makeAccessActors(app);
const requestFor = exampleRequests(app);

const pile = (pairs) => `a${'\u0301\u0316'.repeat(pairs)}`;
const oversized = pile(15_000);
const broken = ['a\0b', 'a\ud800b'];

const normalize = vi.spyOn(String.prototype, 'normalize');
beforeEach(() => {
  normalize.mockClear();
});
afterAll(() => normalize.mockRestore());

/** The length of the longest text that was normalised since the last look. */
function longestNormalized() {
  const lengths = normalize.mock.contexts.map((text) => text.length);
  normalize.mockClear();
  return Math.max(0, ...lengths);
}

/** The paths of all that a JSON schema describes as text. A list stands for its first entry. */
function textPaths(schema, path = []) {
  const { type, properties = {}, items, anyOf = [], oneOf = [] } = schema;
  return [
    ...([type].flat().includes('string') ? [path] : []),
    ...Object.entries(properties).flatMap(([name, inner]) => textPaths(inner, [...path, name])),
    ...(items ? textPaths(items, [...path, 0]) : []),
    ...[...anyOf, ...oneOf].flatMap((inner) => textPaths(inner, path)),
  ];
}

function fieldsOf(call) {
  const params = [...call.path.matchAll(/:(\w+)/g)].map(([, name]) => ['params', name]);
  const parts = ['query', 'body'].filter((part) => call[part]);
  const described = (part) => z.toJSONSchema(call[part], { io: 'input', unrepresentable: 'any' });
  return [...params, ...parts.flatMap((part) => textPaths(described(part), [part]))];
}

function leafPaths(value, path = []) {
  if (value instanceof File) return [];
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([name, inner]) => leafPaths(inner, [...path, name]));
}

function withValue(holder, [name, ...rest], value) {
  const copy = Array.isArray(holder) || typeof name === 'number' ? [...(holder ?? [])] : { ...holder };
  copy[name] = rest.length > 0 ? withValue(copy[name], rest, value) : value;
  return copy;
}

/** An address cannot hold half a surrogate pair. */
const textsFor = ([part]) => (part === 'body' ? broken : broken.slice(0, 1));

describe('a call', () => {
  let nextSeat = 2;
  const withFields = Object.entries(calls).filter(([, call]) => fieldsOf(call).length > 0);

  test.each(withFields)('%s refuses oversized and broken text in each field', async (name, call) => {
    const actor = actors.find((each) => isStaffCall(call) && can(each, call.access));
    const examinee = call.access === 'examinee' && (await makeExaminee(app, own.test, { seat: nextSeat++ }));
    const clients = { anyone: app.anyone, examinee: examinee.client };
    const client = clients[call.access] ?? (await clientOf(app, actor));
    const request = await requestFor(name, { tenant: own, actor, examinee });

    for (const path of fieldsOf(call)) {
      for (const text of textsFor(path)) {
        const response = await client.send(call, withValue(request, path, text));
        expect([404, 422], `${path}: ${response.body}`).toContain(response.statusCode);
      }
      const response = await client.send(call, withValue(request, path, oversized));
      expect(response.statusCode, `${path}`).toBeLessThan(500);
      expect(longestNormalized(), `${path}`).toBeLessThan(1000);
    }
  });

  test.each(Object.entries(calls).filter(([, call]) => call.upload))(
    '%s refuses an oversized file name',
    async (name, call) => {
      const actor = actors.find((each) => can(each, call.access));
      const request = await requestFor(name, { tenant: own, actor });
      const file = new File([request.file], pile(2000));
      const response = await (await clientOf(app, actor)).send(call, { ...request, file });
      expect(response.json().code).toBe('file_name_too_long');
    },
  );
});

test.each(Object.keys(aliases).filter((name) => !/\/(test|logout)$/.test(name)))(
  'the alias %s bears oversized and broken text in each field',
  async (name) => {
    const path = name.split('/api/')[1];
    const caller = aliasCaller(app, bearer(await tokenOf(app, actors[0])));
    const login = () => ({ login_id: 'admin', password: 'wrong' });

    for (const example of [aliasExamples[path] ?? login].flat()) {
      const fields = await example({ app, tenant: own });
      for (const field of leafPaths(fields)) {
        for (const text of [oversized, ...textsFor([name.startsWith('GET') ? 'query' : 'body'])]) {
          const response = await caller.send(path, withValue(fields, field, text));
          expect(response.statusCode, `${field}: ${response.body}`).toBeLessThan(500);
          expect(longestNormalized(), `${field}`).toBeLessThan(2000);
        }
      }
    }
  },
);

test.each(['authorization', 'cookie', 'x-test-key', 'idempotency-key', 'user-agent'])(
  'an oversized %s header is not normalised',
  async (header) => {
    const client = await clientOf(app, actors[0], { [header]: 'é'.repeat(15_000) });
    const request = await requestFor('createNews', { tenant: own, actor: actors[0] });
    expect((await client.send(calls.createNews, request)).statusCode).toBeLessThan(500);
    expect(longestNormalized()).toBeLessThan(1000);
  },
);

test('a pile of marks that fits its field is still kept from the search in SQL', async () => {
  const request = await requestFor('createPartner', { tenant: own });
  const stored = await app.admin.send(calls.createPartner, withValue(request, ['body', 'name'], pile(400)));
  const searched = await app.admin.send(calls.listPartners, { query: { search: pile(40) } });
  for (const response of [stored, searched]) expect(response.json().errors[0].message).toContain('結合文字');
});

test.each([
  ['a long list', Array(20_001).fill(1)],
  ['many short lists', Array(500).fill(Array(50).fill(1))],
  ['many objects', Array(1001).fill({})],
  ['a wide object', Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`k${index}`, 1]))],
  ['deep nesting', JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`)],
])('%s is refused before the schema reads it', (_, input) => {
  const read = vi.fn(() => true);
  expect(() => parseInput(z.custom(read), input)).toThrow(Problem);
  expect(read).not.toHaveBeenCalled();
});
