import { accountScreens } from './features/accounts/screens.ts';
import { analysisScreens } from './features/analysis/screens.ts';
import { applicationScreens } from './features/applications/screens.ts';
import { batchScreens } from './features/batches/screens.ts';
import { customerScreens } from './features/customers/screens.ts';
import { examineeScreens } from './features/examinees/screens.ts';
import { exportScreens } from './features/exports/screens.ts';
import { fieldScreens } from './features/fields/screens.ts';
import { fileScreens } from './features/files/screens.ts';
import { homeScreens } from './features/home/screens.ts';
import { instrumentScreens } from './features/instruments/screens.ts';
import { integrationScreens } from './features/integration/screens.ts';
import { interviewScreens } from './features/interviews/screens.ts';
import { invitationScreens } from './features/invitations/screens.ts';
import { invoiceScreens } from './features/invoices/screens.ts';
import { licenceScreens } from './features/licences/screens.ts';
import { logScreens } from './features/logs/screens.ts';
import { mailScreens } from './features/mail/screens.ts';
import { newsScreens } from './features/news/screens.ts';
import { normScreens } from './features/norms/screens.ts';
import { paperScreens } from './features/paper/screens.ts';
import { partnerScreens } from './features/partners/screens.ts';
import { privacyScreens } from './features/privacy/screens.ts';
import { rosterScreens } from './features/rosters/screens.ts';
import { screeningScreens } from './features/screening/screens.ts';
import { slipScreens } from './features/slips/screens.ts';
import { testScreens } from './features/tests/screens.ts';
import { weightScreens } from './features/weights/screens.ts';
import type { Screen } from './ui/shell/screen.ts';

/** Every screen behind the sign-in. The router, its guard and the menus all read this list. */
export const screens: Screen[] = [
  ...accountScreens,
  ...analysisScreens,
  ...applicationScreens,
  ...batchScreens,
  ...customerScreens,
  ...examineeScreens,
  ...exportScreens,
  ...fieldScreens,
  ...fileScreens,
  ...homeScreens,
  ...instrumentScreens,
  ...integrationScreens,
  ...interviewScreens,
  ...invoiceScreens,
  ...licenceScreens,
  ...logScreens,
  ...mailScreens,
  ...newsScreens,
  ...normScreens,
  ...paperScreens,
  ...partnerScreens,
  ...privacyScreens,
  ...rosterScreens,
  ...screeningScreens,
  ...invitationScreens,
  ...slipScreens,
  ...testScreens,
  ...weightScreens,
];
