import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm runs this after `npm ci`, before `npm pack`, and in its clone of a git URL. The last two need a build.
// It also runs for the first `npx mochiaji` in a checkout, where a new build would take the files from a running server.
const runsExistingBuild = process.env.npm_command === 'exec' && existsSync('dist/cli.js');

if (process.env.npm_command !== 'ci' && !runsExistingBuild) {
  // A global install passes its own flags down, and would put the build tools elsewhere.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|omit)$/i.test(name)),
  );
  /** @param {string} command */
  const run = (command) => {
    // On stderr, since `npm pack` prints the file's name on stdout.
    if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env }).status !== 0) process.exit(1);
  };
  // A package bundles what is in node_modules, which may be older than the lock.
  const makesPackage = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  if (makesPackage || !existsSync('node_modules/vite')) run('npm ci --include=dev');
  run('npm run build');
}
