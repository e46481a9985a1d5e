import { z } from 'zod';
import { defineCalls } from './call.ts';

export const previewCalls = defineCalls({
  startPreview: {
    summary: 'Sign in to a private copy of a test, which uses no seat or licence and is open at any time',
    method: 'POST',
    path: '/tests/:id/previews',
    access: 'tests.preview',
    audit: 'test.previewed',
    status: 201,
    isRepeatable: true,
    /** The key and the token are for the examinee's calls. */
    output: z.object({ key: z.string(), token: z.string().optional() }),
  },
});
