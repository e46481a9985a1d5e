export const paperPaths = {
  import: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/paper`,
};
