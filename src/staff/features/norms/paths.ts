export const normPaths = {
  ownNorms: (customerId: string) => `/norms/${customerId}`,
  ownNorm: (customerId: string, versionId: string, normId: string) =>
    `/norms/${customerId}/${versionId}/${normId}`,
  publisherNorms: (versionId: string) => `/instruments/${versionId}/norms`,
  publisherNorm: (versionId: string, normId: string) => `/instruments/${versionId}/norms/${normId}`,
  rescoring: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/norms`,
};
