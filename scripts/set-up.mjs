import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findChromium } from './chromium.mjs';

// node scripts/set-up.mjs [--browser | --no-build]
// Installs and builds whatever is missing or stale. It runs before any package is there, so it imports none.

/** @param {string} command */
function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** @param {string[]} inputs Files and folders. */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const input of inputs) {
    const entries = statSync(input).isFile()
      ? ['']
      : readdirSync(input, { recursive: true, encoding: 'utf8' });
    for (const file of entries.map((entry) => path.join(input, entry)).sort()) {
      if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

/**
 * @param {string} output The folder that the command fills.
 * @param {string[]} inputs
 * @param {string} command
 */
function refresh(output, inputs, command) {
  const stamp = path.join(output, '.set-up');
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.log(`> ${command}`);
  if (!succeeds(command)) process.exit(1);
  writeFileSync(stamp, current);
}

async function ensureBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;

  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (
    mayUseApt &&
    succeeds(
      'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-noto-cjk',
    )
  )
    return;
  if (succeeds('npx playwright install chromium')) return;
  console.error('No Chromium could be installed. Install one, or name one in CHROMIUM_PATH.');
  process.exit(1);
}

refresh('node_modules', ['package-lock.json'], 'npm ci --include=dev');
if (!process.argv.includes('--no-build')) {
  refresh(
    'dist',
    ['src', 'package-lock.json', 'vite.config.ts', 'scripts/build.mjs'],
    'node scripts/build.mjs',
  );
}
if (process.argv.includes('--browser')) await ensureBrowser();
