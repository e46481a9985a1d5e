export const analysisPaths = {
  ofCustomer: (customerId: string) => `/trend/${customerId}`,
  ofTest: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/trend`,
  instrumentStatistics: (versionId: string) => `/instruments/${versionId}/statistics`,
};
