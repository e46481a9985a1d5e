export const mailDelivery = '';
