import { mailCalls } from '../../../contract/mail.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getMailProgress, listMails, sendTestMail } from './operations.ts';

export const mailRoutes: Route[] = [
  route(mailCalls.listMails, (context, { query }) => listMails(context, query)),
  route(mailCalls.getMailProgress, (context, { query }) => getMailProgress(context, query.ids)),
  route(mailCalls.sendTestMail, (context, { body }) => sendTestMail(context, body.to)),
];
