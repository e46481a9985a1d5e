import { formatCount } from '../japanese/counts.ts';

export const kilobyte = 1024;
const megabyte = 1024 * kilobyte;
export const gigabyte = 1024 * megabyte;

/** A size is rounded up, so that a file over a limit never reads as the limit itself. */
export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / kilobyte);
  if (kilobytes < 1000) return `${kilobytes}KB`;
  const megabytes = Math.ceil((bytes * 10) / megabyte) / 10;
  return megabytes < 1000 ? `${megabytes}MB` : `${formatCount(Math.ceil((bytes * 10) / gigabyte) / 10)}GB`;
}
