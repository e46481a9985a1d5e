import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { finishedTest, serve } from './sittings.test-support.ts';

const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Both ways of installing use the last commit. */
const sources = {
  'npm pack'(folder) {
    run('git', ['clone', process.cwd(), 'clone'], folder);
    const name = run('npm', ['pack', '--silent', '--pack-destination', folder], path.join(folder, 'clone'));
    rmSync(path.join(folder, 'clone'), { recursive: true });
    return path.join(folder, name);
  },
  'a git URL': () => `git+${pathToFileURL(process.cwd())}#${run('git', ['rev-parse', 'HEAD'])}`,
};

/** Every package below a folder, as `name@version`. */
function installedBelow(folder) {
  const modules = path.join(folder, 'node_modules');
  if (!existsSync(modules)) return [];
  const inScope = (scope) => readdirSync(path.join(modules, scope)).map((name) => `${scope}/${name}`);
  return readdirSync(modules)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name.startsWith('@') ? inScope(name) : name))
    .flatMap((name) => {
      const { version } = JSON.parse(readFileSync(path.join(modules, name, 'package.json'), 'utf8'));
      return [`${name}@${version}`, ...installedBelow(path.join(modules, name))];
    });
}

function expectLockedVersions(installation) {
  const { packages } = JSON.parse(run('git', ['show', 'HEAD:package-lock.json']));
  const locked = Object.entries(packages)
    .filter(([location, { dev }]) => location !== '' && !dev)
    .map(([location, entry]) => ({
      ...entry,
      id: `${location.split('node_modules/').at(-1)}@${entry.version}`,
    }));
  const installed = installedBelow(installation);

  expect(installed.filter((id) => !locked.some((entry) => entry.id === id))).toEqual([]);
  const required = locked.filter(({ optional, devOptional }) => !optional && !devOptional);
  expect(required.map(({ id }) => id).filter((id) => !installed.includes(id))).toEqual([]);
}

test.each(Object.keys(sources))(
  'installed from %s, it has the locked versions and runs the main job',
  { timeout: 1_200_000 },
  async (source) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-install-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    run(
      'npm',
      ['install', '--global', '--install-links', '--prefix', folder, sources[source](folder)],
      folder,
    );
    expectLockedVersions(path.join(folder, 'lib/node_modules/mochiaji'));

    const server = await serve({ DATA_DIR: path.join(folder, 'data') }, path.join(folder, 'bin/mochiaji'));
    const { id, key, token } = await finishedTest(server, 1);
    const { items } = await server.api('GET', `/tests/${id}/examinees`, { token });
    const get = async (route) =>
      (await fetch(server.url + route, { headers: { authorization: `Bearer ${token}` } })).text();

    expect(await get(`/api/v1/examinees/${items[0].id}/report.pdf`)).toMatch(/^%PDF/);
    expect(await get(`/api/v1/tests/${id}/results.csv`)).toContain(items[0].loginId);
    for (const page of ['/login', `/exam?k=${key}`]) {
      const [script] = /\/static\/[^"]+\.js/.exec(await get(page));
      const [, notices] = /\/\*! Licences: (\S+)/.exec(await get(script));
      expect(await get(notices)).toMatch(/## react-dom .*Permission is hereby granted/s);
    }
  },
);
