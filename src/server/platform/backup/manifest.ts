import { z } from 'zod';

export const manifestName = 'manifest.json';
export const formatVersion = 1;

/** The archive's last entry. Later releases read this shape, so fields may only be added. */
export const manifestSchema = z.object({
  format: z.number(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  sequences: z.record(z.string(), z.number()),
  /** Where the system kept its journal. */
  journal: z
    .object({ filesFolder: z.string(), backupDir: z.string().optional(), bucket: z.string().optional() })
    .optional(),
  /** The SHA-256 of every other entry, by name. */
  checksums: z.record(z.string(), z.string()),
});

export type Manifest = z.output<typeof manifestSchema>;

export const tableEntry = (table: string): string => `tables/${table}.jsonl`;
export const filePrefix = 'files/';
