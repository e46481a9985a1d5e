import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { apiPrefix } from '../src/contract/call.ts';
import type { Environment } from '../src/server/platform/settings.ts';
import { partnerLoginId, password } from './seed.ts';

const port = process.env.BENCH_PORT ?? '3191';

export interface Server {
  apiUrl: string;
  token: string;
  /** With a body it is a POST, unless `method` says otherwise. Throws unless the call succeeds. */
  request(route: string, body?: object, method?: string): Promise<Response>;
  json<Reply>(route: string, body?: object): Promise<Reply>;
  /** The same server, for another account. */
  signIn(loginId: string): Promise<Server>;
  residentMegabytes(): Promise<number>;
  stop(): Promise<unknown>;
}

export const origin = `http://127.0.0.1:${port}`;

export async function startProcess(
  args: string[],
  variables: Environment,
): Promise<{ pid: number | undefined; stop(): Promise<unknown> }> {
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    env: { ...variables, PORT: port },
    // The log is written as in production, and thrown away.
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  while (!(await fetch(`${origin}/healthz`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error('The server did not start');
    await sleep(100);
  }
  return {
    pid: child.pid,
    stop() {
      child.kill();
      return exited;
    },
  };
}

async function request(
  token: string,
  route: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(origin + apiPrefix + route, {
    method,
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${route} failed: ${(await response.text()).slice(0, 500)}`);
  return response;
}

/** The built `mochiaji serve`, in a process of its own, with the partner signed in. */
export async function startServer(variables: Environment): Promise<Server> {
  const { pid, stop } = await startProcess([path.resolve('dist/cli.js'), 'serve'], variables);

  async function residentMegabytes(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
    return (Number(stdout) * 1024) / 1e6;
  }

  async function signIn(loginId: string): Promise<Server> {
    const { token } = await (await request('', '/sign-in', { loginId, password })).json();
    return {
      apiUrl: origin + apiPrefix,
      token,
      request: (route, body, method) => request(token, route, body, method),
      json: async (route, body) => (await request(token, route, body)).json(),
      signIn,
      residentMegabytes,
      stop,
    };
  }
  return signIn(partnerLoginId);
}
