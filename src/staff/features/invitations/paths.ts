export const invitationPaths = {
  ofTest: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/mail`,
};
