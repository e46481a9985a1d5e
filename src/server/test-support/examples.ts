import { expect } from 'vitest';
import { calls } from '../../contract/calls.ts';
import type { TestApp } from './test-app.ts';

/** What each feature's `access.test-support.ts` exports. */
const features = Object.values(import.meta.glob('../features/*/access.test-support.ts', { eager: true }));

const examples = Object.assign({}, ...features.map((feature) => feature.examples));

/** Gives a function that makes a request with which a call succeeds, for a caller who is allowed. */
export function exampleRequests(app: TestApp) {
  return async (name, scene) => {
    const { partner, customer, test, examinee } = scene.tenant;
    const resources = { partners: partner, customers: customer, tests: test, examinees: examinee };
    const request = {
      params: { id: resources[calls[name].path.split('/')[1]]?.id },
      ...(await examples[name]?.({ app, ...scene })),
    };
    if (calls[name].path.includes(':id')) expect(request.params.id, `${name} needs an example`).toBeDefined();
    return request;
  };
}
