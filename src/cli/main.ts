#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import dotenv from 'dotenv';
import { installedPath } from '../server/platform/installation.ts';
import { StartError } from '../server/platform/start-error.ts';
import { analyze } from './analyze.ts';
import { backup } from './backup.ts';
import { type Command, UsageError } from './command.ts';
import { demo } from './demo.ts';
import { doctor } from './doctor.ts';
import { explainError } from './explain-error.ts';
import { recoverAdmin } from './recover-admin.ts';
import { restore } from './restore.ts';
import { roster } from './roster.ts';
import { score } from './score.ts';
import { serve } from './serve.ts';

const commands = [serve, demo, backup, restore, doctor, recoverAdmin, roster, score, analyze];
const helpOptions = ['--help', '-h'];

const nameOf = ({ synopsis }: Command): string => synopsis.replace(/ .*/, '');
const usageOf = ({ synopsis, help }: Command): string =>
  [`使い方: mochiaji ${synopsis}`, '', ...help].join('\n');

const overview = [
  '使い方: mochiaji <コマンド>',
  '',
  ...commands.map((command) => `  ${nameOf(command).padEnd(16)}${command.help[0]}`),
  '',
  '詳しくは mochiaji <コマンド> --help で、版は mochiaji --version で表示します。',
].join('\n');

async function main([name = 'help', ...args]: string[]): Promise<void> {
  if (['help', ...helpOptions].includes(name)) return console.log(overview);
  if (name === '--version') {
    return console.log(JSON.parse(readFileSync(installedPath('package.json'), 'utf8')).version);
  }
  const command = commands.find((each) => nameOf(each) === name);
  if (!command) throw new StartError(`コマンド「${name}」はありません。\n\n${overview}`);
  if (args.some((arg) => helpOptions.includes(arg))) return console.log(usageOf(command));

  // Variables that are already set win. dotenv's `config` would pass over a file that it cannot read.
  if (existsSync('.env')) dotenv.populate(process.env, dotenv.parse(readFileSync('.env')));
  await command.run(args).catch((error) => {
    throw error instanceof UsageError ? new StartError(usageOf(command)) : error;
  });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(explainError(error) ?? error);
  process.exit(1);
}
