export const rosterPaths = {
  import: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/csvupload`,
};
