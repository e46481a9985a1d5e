export const logPaths = {
  companyList: '/companyList',
  testLog: '/searchExamlog',
  pdfLog: '/searchPdflog',
  securityLog: '/securityLog',
  rawData: '/examRowData',
};
