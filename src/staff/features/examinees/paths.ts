export const examineePaths = {
  search: '/searchExam',
  list: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}`,
  profile: (customerId: string, testId: string, examineeId: string) =>
    `/testExamList/${customerId}/test/${testId}/exam/${examineeId}`,
  edit: (customerId: string, testId: string, examineeId: string) =>
    `/testExamEdit/${customerId}/test/${testId}/exam/${examineeId}`,
};
