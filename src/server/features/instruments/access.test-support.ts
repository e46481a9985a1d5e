import { readFileSync } from 'node:fs';
import { calls } from '../../../contract/calls.ts';
import { examplePack } from '../../../documents/packs/examples.ts';
import { unresolved } from '../../../domain/instruments/pack-defaults.ts';
import type { Examples } from '../../test-support/tenants.ts';
import type { TestApp } from '../../test-support/test-app.ts';

function shippedPfs(app: TestApp): Promise<{ id: string }> {
  return app.sql.selectFrom('instruments').select('id').where('code', '=', 'PFS').executeTakeFirstOrThrow();
}

let version = 0;

function packFile(fields = {}): File {
  return new File(
    [JSON.stringify({ ...unresolved(examplePack('likert')), version: ++version, ...fields })],
    'pack.json',
  );
}

const draft = (app: TestApp, fields = {}) => app.admin.call(calls.uploadPack, { file: packFile(fields) });

export const examples: Examples = {
  downloadRawData: () => ({ params: { code: 'PFS' } }),
  getPicture: async ({ app }) => ({ params: { ...(await shippedPfs(app)), name: '01.jpg' } }),
  getInstrumentVersion: async ({ app }) => ({ params: await shippedPfs(app) }),
  downloadPack: async ({ app }) => ({ params: await shippedPfs(app) }),
  previewQuestions: async ({ app }) => ({ params: await shippedPfs(app) }),
  previewReport: async ({ app }) => ({ params: { ...(await shippedPfs(app)), key: 'PFS:profile' } }),
  uploadPack: () => ({ file: packFile() }),
  discardDraft: async ({ app }) => ({ params: await draft(app) }),
  publishDraft: async ({ app }) => ({ params: await draft(app) }),
  async uploadPackPicture({ app }) {
    const texts = ['見出し', '傾向', '場面', 'ヒント'];
    const scales = examplePack('likert').scales.map((scale) => ({
      ...scale,
      card: { texts, picture: 'a.jpg' },
    }));
    const { id } = await draft(app, { scales, neutralCard: { texts } });
    return {
      params: { id, name: 'a.jpg' },
      file: new File([readFileSync('instruments/pfs/pictures/01.jpg')], 'a.jpg'),
    };
  },
  async setInstrumentRetired({ app }) {
    const params = await draft(app);
    await app.admin.call(calls.publishDraft, { params });
    return { params, body: { isRetired: true } };
  },
};
