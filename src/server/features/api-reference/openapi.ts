import { z } from 'zod';
import { apiPrefix, type Call, isStaffCall, takesIdempotencyKey } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { webhookPayloads } from '../../../contract/webhooks.ts';
import { scopeOf } from '../../../domain/access/abilities.ts';

export type Schema = z.core.JSONSchema.JSONSchema;
export type Content = Record<string, { schema?: Schema }>;

interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  schema: Schema;
}

export interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  security: Record<string, string[]>[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  webhooks: Record<string, { post: Operation }>;
  components: { schemas: { Problem: Schema }; securitySchemes: object };
}

const tags = {
  'tests:read': 'For an API key with this scope: customers, tests and licence counts.',
  'tests:write': 'For an API key with this scope: creating and changing tests.',
  'examinees:invite': 'For an API key with this scope: adding one examinee, personal links and invitations.',
  'examinees:write': "For an API key with this scope: rosters, and examinees' details and verdicts.",
  'results:read': 'For an API key with this scope: examinees, results, reports and exports.',
  webhooks: 'What a webhook receives, signed after the Standard Webhooks convention.',
  staff: 'For a signed-in member of staff. No API key can make these calls.',
  examinee: "For an examinee's token.",
  anyone: 'These need no token.',
};

const description =
  'Send `Authorization: Bearer TOKEN`, with an API key or the token of a sign-in. Ids are opaque, instants are ' +
  'ISO 8601 with an offset, and dates are `YYYY-MM-DD`. A call that takes `Idempotency-Key` can be repeated ' +
  'under the same key for 24 hours, and then gives its first reply.';

const problem = z.looseObject({
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
});

function schemaOf(type: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema, ...schema } = z.toJSONSchema(type, {
    io,
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // Replies may gain fields, which must not break a generated client.
      if (jsonSchema.additionalProperties === false && io === 'output')
        delete jsonSchema.additionalProperties;
      // Patterns with Unicode classes are dropped, because many languages' validators cannot read them.
      if (jsonSchema.pattern?.includes('\\p{')) delete jsonSchema.pattern;
    },
  });
  return schema;
}

const json = (schema: Schema): Content => ({ 'application/json': { schema } });

function header(name: string, required: boolean): Parameter {
  return { name, in: 'header', required, schema: { type: 'string' } };
}

function parametersOf(call: Call): Parameter[] {
  const { properties = {}, required = [] } = call.query ? schemaOf(call.query, 'input') : {};
  const inPath = (call.path.match(/(?<=:)\w+/g) ?? []).map(
    (name): Parameter => ({ name, in: 'path', required: true, schema: { type: 'string' } }),
  );
  const inQuery = Object.entries(properties).map(
    ([name, schema]): Parameter => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema: schema as Schema,
    }),
  );
  return [...inPath, ...inQuery, ...(takesIdempotencyKey(call) ? [header('Idempotency-Key', false)] : [])];
}

function requestBodyOf({ body, upload }: Call): Operation['requestBody'] {
  if (!upload) return body && { required: true, content: json(schemaOf(body, 'input')) };
  const file: Schema = { type: 'string', contentMediaType: 'application/octet-stream' };
  const schema: Schema = { type: 'object', properties: { file }, required: ['file'] };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function successOf({ output, status }: Call): Operation['responses'] {
  if (!output) return { 204: { description: 'No content' } };
  if (output === 'file') return { 200: { description: 'A file', content: { '*/*': {} } } };
  return { [status ?? 200]: { description: 'Success', content: json(schemaOf(output, 'output')) } };
}

function operationOf(operationId: string, call: Call): Operation {
  const failure = { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } };
  return {
    operationId,
    summary: call.summary,
    tags: [isStaffCall(call) ? (scopeOf(call.access) ?? 'staff') : call.access],
    security: call.access === 'anyone' ? [] : [{ bearer: [] }],
    parameters: parametersOf(call),
    requestBody: requestBodyOf(call),
    responses: { ...successOf(call), default: { description: 'A failure', content: failure } },
  };
}

function webhookOf(type: string, payload: z.ZodType): Operation {
  return {
    operationId: type,
    summary: `The event ${type}`,
    tags: ['webhooks'],
    security: [],
    parameters: ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((name) => header(name, true)),
    requestBody: { required: true, content: json(schemaOf(payload, 'output')) },
    responses: { '2XX': { description: 'Received. Any other answer but 410 is retried' } },
  };
}

/** The contract as an OpenAPI 3.1 document. */
export function describeApi(baseUrl: string): OpenApi {
  const paths: OpenApi['paths'] = {};
  for (const [name, call] of Object.entries<Call>(calls)) {
    const path = call.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [call.method.toLowerCase()]: operationOf(name, call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Mochiaji API', version: '1', description },
    servers: [{ url: baseUrl + apiPrefix }],
    tags: Object.entries(tags).map(([name, about]) => ({ name, description: about })),
    paths,
    webhooks: Object.fromEntries(
      Object.entries(webhookPayloads).map(([type, payload]) => [type, { post: webhookOf(type, payload) }]),
    ),
    components: {
      schemas: { Problem: schemaOf(problem, 'output') },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
    },
  };
}
