import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { apiReferencePath, openApiPath } from '../../../contract/call.ts';
import { escapeHtml } from '../../platform/http/failure-page.ts';
import type { Services } from '../../platform/services.ts';
import { type Content, describeApi, type OpenApi, type Operation, type Schema } from './openapi.ts';

// The reference is plain HTML with no script, so it works offline, prints, and can be searched in the browser.

const style = `
body { max-width: 60rem; margin: 0 auto; padding: 1rem 1rem 4rem; font: 1rem/1.6 system-ui, sans-serif; color: #1f2933 }
a { color: #0b5394 }
h2 { margin: 2.5rem 0 0 }
h3 { margin: 1rem 0 .25rem; font-size: 1rem }
nav { display: flex; flex-wrap: wrap; gap: .5rem 1.25rem }
code { font: .9375rem ui-monospace, monospace; overflow-wrap: anywhere }
details { border-top: 1px solid #d5dbe1 }
details[open] { padding-bottom: 1rem }
details > :not(summary) { margin-left: 1rem }
summary { padding: .6rem 0; cursor: pointer }
summary span { display: block; margin-left: 1rem }
ul { margin: 0; padding-left: .75rem; border-left: 2px solid #d5dbe1; list-style: none }
li code { font-weight: 600 }
span { color: #52606d; overflow-wrap: anywhere }
`;

const referencePolicy = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(style).digest('base64')}'`,
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const prose = (text: string): string => escapeHtml(text).replace(/`([^`]+)`/g, '<code>$1</code>');
const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;

function typeOf(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ');
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (isSchema(schema.items)) return `array of ${typeOf(schema.items)}`;
  if (!schema.properties && isSchema(schema.additionalProperties)) {
    return `map of ${typeOf(schema.additionalProperties)}`;
  }
  return [schema.contentMediaType ? 'file' : (schema.type ?? 'any')].flat().join(' or ');
}

function field(name: string, schema: Schema, isRequired: boolean, place?: string): string {
  const notes = [
    place,
    typeOf(schema),
    !isRequired && 'optional',
    'default' in schema && `default ${JSON.stringify(schema.default)}`,
  ];
  const about = escapeHtml(notes.filter(Boolean).join(', '));
  return `<li><code>${escapeHtml(name)}</code> <span>${about}</span>${fieldsOf(schema)}</li>`;
}

function fieldsOf(schema: Schema): string {
  const { properties, required = [], anyOf = [], oneOf = [], allOf = [] } = schema;
  if (!properties) {
    const inner = [...anyOf, ...oneOf, ...allOf, schema.items, schema.additionalProperties].filter(isSchema);
    return inner.map(fieldsOf).filter(Boolean).join('<span>or</span>');
  }
  const fields = Object.entries(properties).map(([name, each]) =>
    field(name, each as Schema, required.includes(name)),
  );
  return `<ul>${fields.join('')}</ul>`;
}

function contentOf(content: Content = {}): string {
  return Object.values(content)
    .map(({ schema = {} }) => fieldsOf(schema))
    .join('');
}

function operationOf(
  title: string,
  { operationId, summary, parameters, requestBody, responses }: Operation,
): string {
  const inputs = parameters.map((each) => field(each.name, each.schema, each.required, `in the ${each.in}`));
  const replies = Object.entries(responses)
    .filter(([status]) => status !== 'default')
    .map(([status, reply]) => `<h3>${status} ${prose(reply.description)}</h3>${contentOf(reply.content)}`);
  return [
    `<details id="${operationId}"><summary><code>${escapeHtml(title)}</code><span>${prose(summary)}</span></summary>`,
    inputs.length > 0 ? `<h3>Parameters</h3><ul>${inputs.join('')}</ul>` : '',
    requestBody ? `<h3>Body (${Object.keys(requestBody.content)})</h3>${contentOf(requestBody.content)}` : '',
    ...replies,
    '</details>',
  ].join('');
}

function referencePage({ info, servers, tags, paths, webhooks, components }: OpenApi): string {
  const operations = Object.entries({ ...paths, ...webhooks }).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      title: `${method.toUpperCase()} ${path}`,
      operation,
    })),
  );
  const sections = tags.flatMap(({ name, description }) => [
    `<h2 id="${name}">${name}</h2><p>${prose(description)}</p>`,
    ...operations
      .filter(({ operation }) => operation.tags.includes(name))
      .map(({ title, operation }) => operationOf(title, operation)),
  ]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<style>${style}</style>
<main>
<h1>${info.title}</h1>
<p>Paths are below <code>${escapeHtml(servers[0]?.url ?? '')}</code>. ${prose(info.description)}</p>
<p>The same as an <a href="${openApiPath}">OpenAPI 3.1 document</a>.</p>
<nav>${tags.map(({ name }) => `<a href="#${name}">${name}</a>`).join('')}<a href="#failures">failures</a></nav>
${sections.join('\n')}
<h2 id="failures">failures</h2>
<p>A failure is <code>application/problem+json</code>, with a stable code and a Japanese detail.</p>
${fieldsOf(components.schemas.Problem)}
</main>
</html>`;
}

/** Serves the OpenAPI document and its page. Both are public, since they hold nobody's data, and built on first use. */
export function serveApiReference(server: FastifyInstance, { settings }: Services): void {
  let document: string | undefined;
  let page: string | undefined;

  server.get(openApiPath, (_request, reply) => {
    document ??= JSON.stringify(describeApi(settings.baseUrl));
    return reply.type('application/json; charset=utf-8').send(document);
  });
  server.get(apiReferencePath, (_request, reply) => {
    page ??= referencePage(describeApi(settings.baseUrl));
    return reply
      .header('content-security-policy', referencePolicy)
      .type('text/html; charset=utf-8')
      .send(page);
  });
}
