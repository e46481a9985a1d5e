export const exportPaths = {
  ofTest: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/export`,
};
