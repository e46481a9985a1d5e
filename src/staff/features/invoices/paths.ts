export const invoicePaths = {
  list: '/invoiceList',
  month: (month: string) => `/invoiceList?month=${month}`,
  issuer: '/invoiceList?tab=issuer',
  prices: '/invoiceList?tab=prices',
  pricesOf: (partnerName: string) =>
    `/invoiceList?${new URLSearchParams({ tab: 'prices', search: partnerName.slice(0, 50) })}`,
  ofPartner: (partnerId: string) => `/invoiceList/${partnerId}`,
  invoice: (partnerId: string, invoiceId: string) => `/invoiceList/${partnerId}/${invoiceId}`,
  draft: (partnerId: string, month: string) => `/invoiceList/${partnerId}/draft/${month}`,
};
