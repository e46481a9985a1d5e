import { invitationCalls as calls } from '../../../contract/invitations.ts';
import { messageCalls } from '../../../contract/mail-messages.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { downloadMailMergeCsv } from './mail-merge.ts';
import {
  countMessageRecipients,
  listMessageDeliveries,
  listMessages,
  sendMessage,
  stopMessage,
} from './messages.ts';
import {
  countRecipients,
  getMailing,
  listDeliveries,
  mailExaminees,
  saveMailingSettings,
} from './operations.ts';
import { listMailTemplates, previewMail, saveMailTemplate, sendMailSample } from './templates.ts';

export const invitationRoutes: Route[] = [
  route(calls.getMailing, (context, { params }) => getMailing(context, params.id)),
  route(calls.saveMailingSettings, (context, { params, body }) =>
    saveMailingSettings(context, params.id, body),
  ),
  route(calls.listMailTemplates, (context, { params }) => listMailTemplates(context, params.id)),
  route(calls.saveMailTemplate, (context, { params, body }) => saveMailTemplate(context, params.id, body)),
  route(calls.previewMail, (context, { params, body }) => previewMail(context, params.id, body)),
  route(calls.sendMailSample, (context, { params, body }) => sendMailSample(context, params.id, body)),
  route(calls.countRecipients, (context, { params, body }) => countRecipients(context, params.id, body)),
  route(calls.mailExaminees, (context, { params, body }) => mailExaminees(context, params.id, body)),
  route(calls.listDeliveries, (context, { params, query }) => listDeliveries(context, params.id, query)),
  route(calls.downloadMailMergeCsv, (context, { params, query }) =>
    downloadMailMergeCsv(context, params.id, query.state),
  ),
  route(messageCalls.countMessageRecipients, (context, { params, body }) =>
    countMessageRecipients(context, params.id, body),
  ),
  route(messageCalls.sendMessage, (context, { params, body }) => sendMessage(context, params.id, body)),
  route(messageCalls.listMessages, (context, { params, query }) => listMessages(context, params.id, query)),
  route(messageCalls.listMessageDeliveries, (context, { params, query }) =>
    listMessageDeliveries(context, params.id, query),
  ),
  route(messageCalls.stopMessage, (context, { params }) => stopMessage(context, params.id)),
];
