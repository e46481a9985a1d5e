export const screeningPaths = {
  candidates: (customerId: string) => `/candidates/${customerId}`,
  /** Each candidate against every job, in one test or in the latest season's. */
  jobTable: (customerId: string, testId?: string) =>
    `/candidates/${customerId}?columns=jobs${testId ? `&tests=${testId}` : ''}`,
  decisions: (customerId: string) => `/decisions/${customerId}`,
};
