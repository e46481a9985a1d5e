import { finishPart } from '../../test-support/factories.ts';
import type { Examples } from '../../test-support/tenants.ts';
import { updateTest } from '../tests/queries.ts';

export const examples: Examples = {
  saveExamLanguage: () => ({ body: { language: 'en' } }),
  async downloadOwnFeedback({ app, tenant, examinee }) {
    await updateTest(app.sql, tenant.test.id, { options: { offersFeedback: true } });
    await finishPart(examinee);
    return {};
  },
  async saveQuestionnaire({ app, tenant, examinee }) {
    const questionnaire = [{ id: 'a', kind: 'text', text: 'ご感想', isRequired: true }];
    await updateTest(app.sql, tenant.test.id, { options: { questionnaire } });
    await finishPart(examinee);
    return { body: { answers: [{ id: 'a', answer: '特になし' }] } };
  },
};
