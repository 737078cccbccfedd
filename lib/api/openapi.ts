import { z } from 'zod';
import { API_ROOT, routes, takesSource } from '../../engine/client/routes.ts';
import * as access from '../../engine/views/access.ts';
import * as actions from '../../engine/views/actions.ts';
import { Actor, Counters, Status } from '../../engine/views/common.ts';
import * as execution from '../../engine/views/execution.ts';
import * as failure from '../../engine/views/failure.ts';
import * as job from '../../engine/views/job.ts';
import * as overview from '../../engine/views/overview.ts';
import { ErrorReply } from '../../engine/views/refusal-body.ts';
import * as skipped from '../../engine/views/skipped.ts';
import * as upload from '../../engine/views/upload.ts';
import type { Endpoint } from './endpoint.ts';
import { MAX_BODY_BYTES, MAX_BODY_DEPTH, PathValues } from './parse.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema: JsonSchema }>;

export interface OpenApiOperation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  'x-role': Endpoint['role'];
  security?: [];
  parameters: { name: string; in: string; required: boolean; description?: string; schema: JsonSchema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  tags: { name: string }[];
  security: object[];
  paths: Record<string, Record<string, OpenApiOperation>>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object };
}

const views = { ...access, ...actions, ...execution, ...failure, ...job, ...overview, ...skipped, ...upload };
/** Shapes that have a name in the views have the same name in the document. */
const names = new Map<unknown, string>(
  Object.entries({ ...views, Actor, Counters, Status, ErrorReply })
    .filter(([name, value]) => value instanceof z.ZodType && !name.endsWith('Query'))
    .map(([name, schema]) => [schema, name]),
);

const SourceQuery = z.object({ source: z.string().optional().describe('The name of a Spring Batch source') });

const referenceTo = (name: string): string => `#/components/schemas/${name}`;

function jsonSchemaOf(schema: z.ZodType, defining?: z.ZodType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      const name = Object.is(zodSchema, defining) ? undefined : names.get(zodSchema);
      if (name) for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      if (name) jsonSchema.$ref = referenceTo(name);
      // A format says the same as zod's long pattern for it.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return json;
}

function contentOf(shape: z.ZodType | string): Content {
  if (typeof shape === 'string') return { [shape]: { schema: { type: 'string', format: 'binary' } } };
  return { 'application/json': { schema: jsonSchemaOf(shape) } };
}

function parametersOf(shape: z.ZodObject, place: string): OpenApiOperation['parameters'] {
  const { properties = {}, required = [] } = jsonSchemaOf(shape);
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, { description, ...schema }]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    description,
    schema,
  }));
}

function operationOf(endpoint: Endpoint, section: string): OpenApiOperation {
  const { operation, summary, description, role, query, headers = {}, body, reply } = endpoint;
  const [, path] = routes[operation];
  return {
    operationId: operation,
    tags: [section],
    summary,
    description,
    'x-role': role,
    security: role === 'anyone' ? [] : undefined,
    parameters: [
      ...parametersOf(PathValues, 'path').filter(({ name }) => path.includes(`{${name}}`)),
      ...(query ? parametersOf(query, 'query') : []),
      ...(takesSource(operation) ? parametersOf(SourceQuery, 'query') : []),
      ...Object.entries(headers).map(([name, description]) => {
        return { name, in: 'header', required: false, description, schema: { type: 'string' } as const };
      }),
    ],
    requestBody: body && { content: contentOf(body === 'bytes' ? 'application/octet-stream' : body) },
    responses: {
      [endpoint.status ?? (reply === null ? 204 : 200)]: {
        description: 'Done',
        content: reply ? contentOf(reply) : undefined,
      },
      default: { description: 'Refused, with nothing changed', content: contentOf(ErrorReply) },
    },
  };
}

export function openApiDocument(sections: Record<string, Endpoint[]>, version: string): OpenApiDocument {
  const paths: OpenApiDocument['paths'] = {};
  for (const [section, endpoints] of Object.entries(sections)) {
    for (const endpoint of endpoints) {
      const [method, path] = routes[endpoint.operation];
      paths[API_ROOT + path] = { ...paths[API_ROOT + path], [method.toLowerCase()]: operationOf(endpoint, section) };
    }
  }
  const schemas = [...names].map(([schema, name]) => [name, jsonSchemaOf(schema as z.ZodType, schema as z.ZodType)]);
  const description = `A JSON body may hold ${MAX_BODY_BYTES / 1024 ** 2} MiB and be ${MAX_BODY_DEPTH} levels deep. Each endpoint names the least role that may call it.`;
  return {
    openapi: '3.1.0',
    info: { title: 'Batchyard', version, description },
    tags: Object.keys(sections).map((name) => ({ name })),
    security: [{ token: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
