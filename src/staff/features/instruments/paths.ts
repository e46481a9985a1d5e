export const instrumentPaths = {
  list: '/instruments',
  upload: '/instruments/upload',
  version: (versionId: string) => `/instruments/${versionId}`,
  packQuestions: (versionId: string, form: number) => `/exam/pack/${versionId}/${form}`,
};
