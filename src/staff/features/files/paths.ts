export const filePaths = {
  pdfLogo: (partnerId: string) => `/pdflogo/${partnerId}`,
  attachments: (partnerId: string, customerId?: string) =>
    customerId ? `/uploadView/${partnerId}/${customerId}` : `/uploadView/${partnerId}`,
  partnerDownloads: (partnerId: string) => `/customerDown/${partnerId}`,
  customerDownloads: (customerId: string) => `/testLists/${customerId}/download`,
};
