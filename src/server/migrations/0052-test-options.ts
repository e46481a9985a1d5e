const columns = {
  remainingNoticeCount: 'remaining_notice_count',
  asksName: 'asks_name',
  asksGender: 'asks_gender',
  checksEnvironment: 'checks_environment',
  showsRecommendedEnvironment: 'shows_recommended_environment',
  requiresLink: 'requires_link',
  loginText: 'login_text',
  showsResult: 'shows_result',
  videoMode: 'video_mode',
  videoUrl: 'video_url',
  questionnaire: 'questionnaire',
  offersGroupSummary: 'offers_group_summary',
  offersCertificate: 'offers_certificate',
  offersFeedback: 'offers_feedback',
  pdfFrom: 'pdf_from',
  pdfUntil: 'pdf_until',
  pdfLimit: 'pdf_limit',
};

const pairs = Object.entries(columns).map(([name, column]) => `'${name}', ${column}`);
const drops = Object.values(columns).map((column) => `drop column ${column}`);

export const testOptions = `
-- A test's optional settings are one JSON object, so that a new one needs no migration.
alter table tests add column options jsonb not null default '{}' check (options ->> 'videoUrl' like 'https://%');
update tests set options = jsonb_build_object(${pairs.join(', ')});
alter table tests ${drops.join(', ')};
`;
