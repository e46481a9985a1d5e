import type { Migrations } from '../platform/database/migrate.ts';
import { tenancy } from './0001-tenancy.ts';
import { companies } from './0002-companies.ts';
import { instruments } from './0003-instruments.ts';
import { tests } from './0004-tests.ts';
import { sittings } from './0005-sittings.ts';
import { licences } from './0006-licences.ts';
import { records } from './0007-records.ts';
import { companyDetails } from './0008-company-details.ts';
import { accountSecurity } from './0009-account-security.ts';
import { files } from './0010-files.ts';
import { search } from './0011-search.ts';
import { invoices } from './0012-invoices.ts';
import { news } from './0013-news.ts';
import { mail } from './0014-mail.ts';
import { testManagement } from './0015-test-management.ts';
import { pdfOutput } from './0016-pdf-output.ts';
import { testLifecycle } from './0017-test-lifecycle.ts';
import { applications } from './0018-applications.ts';
import { previews } from './0019-previews.ts';
import { weights } from './0020-weights.ts';
import { rosters } from './0021-rosters.ts';
import { certificates } from './0022-certificates.ts';
import { examineeList } from './0023-examinee-list.ts';
import { deadlines } from './0024-deadlines.ts';
import { instrumentKinds } from './0025-instrument-kinds.ts';
import { invitations } from './0026-invitations.ts';
import { examPages } from './0027-exam-pages.ts';
import { assistance } from './0028-assistance.ts';
import { privacy } from './0029-privacy.ts';
import { publishing } from './0030-publishing.ts';
import { norms } from './0031-norms.ts';
import { restores } from './0032-restores.ts';
import { integration } from './0033-integration.ts';
import { home } from './0034-home.ts';
import { personalDeadlines } from './0035-personal-deadlines.ts';
import { seatCounts } from './0036-seat-counts.ts';
import { mailDelivery } from './0037-mail-delivery.ts';
import { quotas } from './0038-quotas.ts';
import { journal } from './0039-journal.ts';
import { signInLimits } from './0040-sign-in-limits.ts';
import { hosting } from './0041-hosting.ts';
import { seatEndings } from './0042-seat-endings.ts';
import { handedOutSeats } from './0043-handed-out-seats.ts';
import { ownIds } from './0044-own-ids.ts';
import { namesInTheLog } from './0045-names-in-the-log.ts';
import { weightsByScale } from './0046-weights-by-scale.ts';
import { repeatedForms } from './0047-repeated-forms.ts';
import { consentNotice } from './0048-consent-notice.ts';
import { previewExamples } from './0049-preview-examples.ts';
import { earlierTerms } from './0050-earlier-terms.ts';
import { resolvedPacks } from './0051-resolved-packs.ts';
import { testOptions } from './0052-test-options.ts';
import { customerFields } from './0053-customer-fields.ts';
import { jobProfiles } from './0054-job-profiles.ts';
import { interviews } from './0055-interviews.ts';
import { screening } from './0056-screening.ts';
import { figuresAndNames } from './0057-figures-and-names.ts';
import { chosenOutputs } from './0058-chosen-outputs.ts';
import { interviewNotices } from './0059-interview-notices.ts';

/** A migration that has been released is never edited: add one. */
export const migrations: Migrations = {
  '0001-tenancy': tenancy,
  '0002-companies': companies,
  '0003-instruments': instruments,
  '0004-tests': tests,
  '0005-sittings': sittings,
  '0006-licences': licences,
  '0007-records': records,
  '0008-company-details': companyDetails,
  '0009-account-security': accountSecurity,
  '0010-files': files,
  '0011-search': search,
  '0012-invoices': invoices,
  '0013-news': news,
  '0014-mail': mail,
  '0015-test-management': testManagement,
  '0016-pdf-output': pdfOutput,
  '0017-test-lifecycle': testLifecycle,
  '0018-applications': applications,
  '0019-previews': previews,
  '0020-weights': weights,
  '0021-rosters': rosters,
  '0022-certificates': certificates,
  '0023-examinee-list': examineeList,
  '0024-deadlines': deadlines,
  '0025-instrument-kinds': instrumentKinds,
  '0026-invitations': invitations,
  '0027-exam-pages': examPages,
  '0028-assistance': assistance,
  '0029-privacy': privacy,
  '0030-publishing': publishing,
  '0031-norms': norms,
  '0032-restores': restores,
  '0033-integration': integration,
  '0034-home': home,
  '0035-personal-deadlines': personalDeadlines,
  '0036-seat-counts': seatCounts,
  '0037-mail-delivery': mailDelivery,
  '0038-quotas': quotas,
  '0039-journal': journal,
  '0040-sign-in-limits': signInLimits,
  '0041-hosting': hosting,
  '0042-seat-endings': seatEndings,
  '0043-handed-out-seats': handedOutSeats,
  '0044-own-ids': ownIds,
  '0045-names-in-the-log': namesInTheLog,
  '0046-weights-by-scale': weightsByScale,
  '0047-repeated-forms': repeatedForms,
  '0048-consent-notice': consentNotice,
  '0049-preview-examples': previewExamples,
  '0050-earlier-terms': earlierTerms,
  '0051-resolved-packs': resolvedPacks,
  '0052-test-options': testOptions,
  '0053-customer-fields': customerFields,
  '0054-job-profiles': jobProfiles,
  '0055-interviews': interviews,
  '0056-screening': screening,
  '0057-figures-and-names': figuresAndNames,
  '0058-chosen-outputs': chosenOutputs,
  '0059-interview-notices': interviewNotices,
};
