import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installedPath } from '../server/platform/installation.ts';

test.each([
  { command: 'exec', isBuilt: true, builds: false, installs: false },
  { command: 'exec', isBuilt: false, builds: true, installs: false },
  { command: 'pack', isBuilt: true, builds: true, installs: true },
])(
  'npm $command, with a build there: $isBuilt, builds: $builds',
  ({ command, isBuilt, builds, installs }) => {
    const cwd = mkdtempSync(path.join(tmpdir(), 'mochiaji-prepare-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const folder of ['node_modules/vite', 'dist'])
      mkdirSync(path.join(cwd, folder), { recursive: true });
    writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ scripts: { build: 'echo > built' } }));
    writeFileSync(path.join(cwd, 'package-lock.json'), JSON.stringify({ lockfileVersion: 3, packages: {} }));
    if (isBuilt) writeFileSync(path.join(cwd, 'dist/cli.js'), '');

    const env = { ...process.env, npm_command: command, npm_config_audit: 'false' };
    execFileSync(process.execPath, [installedPath('scripts/prepare.mjs')], { cwd, env, stdio: 'pipe' });
    expect(existsSync(path.join(cwd, 'built'))).toBe(builds);
    expect(existsSync(path.join(cwd, 'node_modules/vite'))).toBe(!installs);
  },
);

const { packages } = JSON.parse(readFileSync(installedPath('package-lock.json'), 'utf8'));

test('the lock names no registry', () => {
  expect(Object.keys(packages).filter((location) => packages[location].resolved)).toEqual([]);
});

test('no bundled package is for one platform only', () => {
  const isNative = ({ inBundle, os, cpu }) => inBundle && (os || cpu);
  expect(Object.keys(packages).filter((location) => isNative(packages[location]))).toEqual([]);
});

test('an install leaves no version for npm to choose', () => {
  const needsOf = (entry) => ({
    ...entry.dependencies,
    ...entry.optionalDependencies,
    ...entry.peerDependencies,
  });
  const isExact = (range) => /^\d+\.\d+\.\d+$/.test(range);
  const isFixed = (name, range, location) => {
    if (isExact(range)) return true;
    // A range takes the copy at the top, unless that one does not suit it.
    if (packages[`${location}/node_modules/${name}`]) return false;
    return packages[`node_modules/${name}`].inBundle || isExact(needsOf(packages[''])[name]);
  };

  const fetched = Object.entries(packages).filter(([, { dev, inBundle }]) => !dev && !inBundle);
  const open = fetched.flatMap(([location, entry]) =>
    Object.entries(needsOf(entry)).filter(([name, range]) => !isFixed(name, range, location)),
  );
  expect(open).toEqual([]);
});
