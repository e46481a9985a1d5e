import { accountCalls } from './accounts.ts';
import { analysisCalls } from './analysis.ts';
import { apiKeyCalls } from './api-keys.ts';
import { applicationCalls } from './applications.ts';
import { assistanceCalls } from './assistance.ts';
import { batchCalls } from './batches.ts';
import { fieldCalls } from './customer-fields.ts';
import { customerCalls } from './customers.ts';
import { decisionCalls } from './decisions.ts';
import { examPageCalls } from './exam-pages.ts';
import { examineeEditCalls } from './examinee-edits.ts';
import { examineeCalls } from './examinees.ts';
import { exportCalls } from './exports.ts';
import { fileCalls } from './files.ts';
import { homeCalls } from './home.ts';
import { instrumentCalls } from './instruments.ts';
import { ratingCalls } from './interview-ratings.ts';
import { interviewerCalls } from './interviewers.ts';
import { interviewCalls } from './interviews.ts';
import { invitationCalls } from './invitations.ts';
import { invoiceCalls } from './invoices.ts';
import { licenceCalls } from './licences.ts';
import { logCalls } from './logs.ts';
import { mailCalls } from './mail.ts';
import { messageCalls } from './mail-messages.ts';
import { newsCalls } from './news.ts';
import { normCalls } from './norms.ts';
import { paperCalls } from './paper.ts';
import { partnerCalls } from './partners.ts';
import { previewCalls } from './previews.ts';
import { privacyCalls } from './privacy.ts';
import { publishingCalls } from './publishing.ts';
import { quotaCalls } from './quotas.ts';
import { scaleCalls } from './rating-scales.ts';
import { reportCalls } from './reports.ts';
import { rosterCalls } from './rosters.ts';
import { viewCalls } from './saved-views.ts';
import { screeningCalls } from './screening.ts';
import { sittingCalls } from './sittings.ts';
import { slipCalls } from './slips.ts';
import { testCalls } from './tests.ts';
import { webhookCalls } from './webhooks.ts';
import { weightCalls } from './weights.ts';

/** Every call of the API. The access test checks that the server serves exactly these. */
export const calls = {
  ...accountCalls,
  ...analysisCalls,
  ...apiKeyCalls,
  ...applicationCalls,
  ...assistanceCalls,
  ...batchCalls,
  ...customerCalls,
  ...examPageCalls,
  ...examineeCalls,
  ...screeningCalls,
  ...decisionCalls,
  ...viewCalls,
  ...examineeEditCalls,
  ...exportCalls,
  ...fieldCalls,
  ...fileCalls,
  ...homeCalls,
  ...instrumentCalls,
  ...interviewerCalls,
  ...interviewCalls,
  ...scaleCalls,
  ...ratingCalls,
  ...invitationCalls,
  ...messageCalls,
  ...invoiceCalls,
  ...licenceCalls,
  ...logCalls,
  ...mailCalls,
  ...newsCalls,
  ...normCalls,
  ...paperCalls,
  ...partnerCalls,
  ...previewCalls,
  ...publishingCalls,
  ...privacyCalls,
  ...quotaCalls,
  ...reportCalls,
  ...rosterCalls,
  ...sittingCalls,
  ...slipCalls,
  ...testCalls,
  ...webhookCalls,
  ...weightCalls,
};
