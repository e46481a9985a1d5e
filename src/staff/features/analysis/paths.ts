export const analysisPaths = {
  ofCustomer: (customerId: string) => `/trend/${customerId}`,
  ofTest: (customerId: string, testId: string) => `/trend/${customerId}?test=${testId}`,
  instrumentStatistics: (versionId: string) => `/instruments/${versionId}/statistics`,
};
