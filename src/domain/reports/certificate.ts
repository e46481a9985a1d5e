/** The PDF log records a certificate under this key, as it records a report under the report's key. */
export const certificateKey = 'certificate';
export const certificateName = '受検証明書';

/** Formats a certificate's serial number from the year of first issue and its unique number: `2027-000123`. */
export function serialNumber(firstIssuedOn: string, number: number): string {
  return `${firstIssuedOn.slice(0, 4)}-${String(number).padStart(6, '0')}`;
}
