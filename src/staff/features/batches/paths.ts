export const batchPaths = {
  all: '/pdfList',
  ofTest: (customerId: string, testId: string) => `/testExamList/${customerId}/test/${testId}/pdf`,
};
