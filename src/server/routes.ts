import { accountRoutes } from './features/accounts/routes.ts';
import { analysisRoutes } from './features/analysis/routes.ts';
import { apiKeyRoutes } from './features/api-keys/routes.ts';
import { applicationRoutes } from './features/applications/routes.ts';
import { assistanceRoutes } from './features/assistance/routes.ts';
import { batchRoutes } from './features/batches/routes.ts';
import { customerRoutes } from './features/customers/routes.ts';
import { examPageRoutes } from './features/exam-pages/routes.ts';
import { examineeRoutes } from './features/examinees/routes.ts';
import { exportRoutes } from './features/exports/routes.ts';
import { fieldRoutes } from './features/fields/routes.ts';
import { fileRoutes } from './features/files/routes.ts';
import { homeRoutes } from './features/home/routes.ts';
import { instrumentRoutes } from './features/instruments/routes.ts';
import { interviewRoutes } from './features/interviews/routes.ts';
import { invitationRoutes } from './features/invitations/routes.ts';
import { invoiceRoutes } from './features/invoices/routes.ts';
import { licenceRoutes } from './features/licences/routes.ts';
import { logRoutes } from './features/logs/routes.ts';
import { mailRoutes } from './features/mail/routes.ts';
import { newsRoutes } from './features/news/routes.ts';
import { normRoutes } from './features/norms/routes.ts';
import { paperRoutes } from './features/paper/routes.ts';
import { partnerRoutes } from './features/partners/routes.ts';
import { previewRoutes } from './features/previews/routes.ts';
import { privacyRoutes } from './features/privacy/routes.ts';
import { quotaRoutes } from './features/quotas/routes.ts';
import { reportRoutes } from './features/reports/routes.ts';
import { resultRoutes } from './features/results/routes.ts';
import { rosterRoutes } from './features/rosters/routes.ts';
import { screeningRoutes } from './features/screening/routes.ts';
import { sittingRoutes } from './features/sittings/routes.ts';
import { slipRoutes } from './features/slips/routes.ts';
import { testLifecycleRoutes } from './features/test-lifecycle/routes.ts';
import { testRoutes } from './features/tests/routes.ts';
import { webhookRoutes } from './features/webhooks/routes.ts';
import { weightRoutes } from './features/weights/routes.ts';
import type { Route } from './platform/http/route.ts';

export const routes: Route[] = [
  ...accountRoutes,
  ...analysisRoutes,
  ...apiKeyRoutes,
  ...applicationRoutes,
  ...assistanceRoutes,
  ...batchRoutes,
  ...customerRoutes,
  ...examPageRoutes,
  ...examineeRoutes,
  ...exportRoutes,
  ...fieldRoutes,
  ...fileRoutes,
  ...homeRoutes,
  ...instrumentRoutes,
  ...interviewRoutes,
  ...invitationRoutes,
  ...invoiceRoutes,
  ...licenceRoutes,
  ...logRoutes,
  ...mailRoutes,
  ...newsRoutes,
  ...normRoutes,
  ...paperRoutes,
  ...partnerRoutes,
  ...previewRoutes,
  ...privacyRoutes,
  ...quotaRoutes,
  ...reportRoutes,
  ...resultRoutes,
  ...screeningRoutes,
  ...rosterRoutes,
  ...sittingRoutes,
  ...slipRoutes,
  ...testLifecycleRoutes,
  ...testRoutes,
  ...webhookRoutes,
  ...weightRoutes,
];
