import { randomUUID } from 'node:crypto';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { insertMessage } from './message-queries.ts';

const template = { kind: 'invitation', language: 'ja', subject: 'ご案内', body: '{{URL}}' };

const message = ({ tenant }: Scene) => ({
  body: { subject: 'ご連絡', body: '{{氏名}} 様', examineeIds: [tenant.test.seats[0].id] },
});

async function storedMessage({ app, tenant: { test } }: Scene) {
  const owners = { partnerId: test.customer.partner.id, customerId: test.customer.id, testId: test.id };
  const text = { digest: randomUUID(), subject: 'ご連絡', body: '本文', createdAt: app.services.now() };
  return { params: await insertMessage(app.sql, { ...owners, ...text }) };
}

export const examples: Examples = {
  saveMailingSettings: () => ({
    body: { language: 'ja', sendsCompletion: false, reminderDays: [], reminderHour: 10 },
  }),
  saveMailTemplate: () => ({ body: template }),
  previewMail: () => ({ body: template }),
  sendMailSample: () => ({ body: { template, to: 'hanako@example.com' } }),
  countRecipients: () => ({ body: { kind: 'invitation' } }),
  mailExaminees: () => ({ body: { kind: 'invitation', allowsLoopback: true } }),
  countMessageRecipients: message,
  sendMessage: message,
  listMessageDeliveries: storedMessage,
  stopMessage: storedMessage,
};
