import { expect } from 'vitest';
import type { TestApp } from '../test-support/test-app.ts';
import { aliases } from './aliases.ts';

function formOf(fields: object) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Calls the specification's paths, which are given without the leading `/api/`. */
export function aliasCaller(app: TestApp, headers = {}, remoteAddress = '127.0.0.1') {
  function send(path: string, fields = {}) {
    const request = { url: `/api/${path}`, headers, remoteAddress };
    if (`GET /api/${path}` in aliases) return app.server.inject({ ...request, query: fields });
    const hasFile = Object.values(fields).some((value) => value instanceof File);
    return app.server.inject({ ...request, method: 'POST', payload: hasFile ? formOf(fields) : fields });
  }

  async function call(path: string, fields = {}) {
    const response = await send(path, fields);
    expect(response.statusCode, `${path}: ${response.body}`).toBe(200);
    return response.headers['content-type']?.includes('json') ? response.json() : response.body;
  }

  return { send, call, open: (url: string) => app.server.inject({ url, headers, remoteAddress }) };
}

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
