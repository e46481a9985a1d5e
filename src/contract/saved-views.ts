import { z } from 'zod';
import { operators } from '../domain/screening/conditions.ts';
import { defineCalls } from './call.ts';
import { created, requiredText, version } from './fields.ts';
import { condition, layoutFields, pool } from './screening.ts';

export const maxViews = 100;

const viewFields = { name: requiredText('ビュー名', 40), ...pool.shape, ...layoutFields };

const view = z.object({
  id: z.string(),
  name: z.string(),
  testIds: z.array(z.string()),
  where: z.array(
    z.object({
      on: z.string(),
      op: z.enum(operators),
      value: condition.shape.value,
      isRaw: z.boolean().optional(),
    }),
  ),
  poolsUnlikeScores: z.boolean(),
  sort: z.string(),
  order: z.enum(['asc', 'desc']).optional(),
  columns: z.array(z.string()).optional(),
  version: z.number(),
});

export type SavedView = z.output<typeof view>;

export const viewCalls = defineCalls({
  listViews: {
    summary: "A customer's saved views of the candidate table, by name",
    method: 'GET',
    path: '/customers/:id/views',
    access: 'examinees.decide',
    audit: null,
    output: z.object({ items: z.array(view) }),
  },
  createView: {
    summary: "Save a view of the candidate table, for all of the customer's owners",
    method: 'POST',
    path: '/customers/:id/views',
    access: 'examinees.decide',
    audit: 'view.created',
    body: z.object(viewFields),
    output: created,
    status: 201,
  },
  updateView: {
    summary: 'Replace a saved view',
    method: 'PUT',
    path: '/views/:id',
    access: 'examinees.decide',
    audit: 'view.updated',
    body: z.object({ ...viewFields, version }),
  },
  deleteView: {
    summary: 'Delete a saved view',
    method: 'DELETE',
    path: '/views/:id',
    access: 'examinees.decide',
    audit: 'view.deleted',
  },
});
