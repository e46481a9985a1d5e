import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Demo {
  url: string;
  password: string;
  stop(): Promise<void>;
}

/** Starts the built `mochiaji demo`, and waits until it has printed its password. */
export async function startDemo(port: string): Promise<Demo> {
  const child = spawn(process.execPath, ['dist/cli.js', 'demo'], {
    // With a loopback address the slips would carry a warning that no real system shows.
    env: { PORT: port, BASE_URL: 'http://kensa.example.com' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');

  async function stop(): Promise<void> {
    child.kill();
    await closed;
  }

  for await (const line of createInterface(child.stdout)) {
    const password = /パスワード（共通）: (\w+)/.exec(line)?.[1];
    if (password) return { url: `http://127.0.0.1:${port}`, password, stop };
  }
  throw new Error('The demo ended before it was ready');
}
