// Runs queries against GitHub's published GraphQL schema, which checks the query and the resolvers' values alike.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { GraphQLSchema } from 'graphql';
import type { Json } from './description.ts';
import type { Request } from './types.ts';

const load = createRequire(import.meta.url);
let schema: GraphQLSchema | undefined;

/** Thrown by a resolver, it becomes an entry of `errors` with GitHub's `type`, such as NOT_FOUND. */
export class QueryError extends Error {
  constructor(
    readonly type: string,
    message: string,
  ) {
    super(message);
  }
}

export async function runQuery(rootValue: object, request: Request): Promise<{ body: Json; problems: string[] }> {
  const { buildClientSchema, execute, parse, validate }: typeof import('graphql') = load('graphql');
  const published = 'node_modules/@octokit/graphql-schema/schema.json';
  schema ??= buildClientSchema(JSON.parse(readFileSync(published, 'utf8')), { assumeValid: true });

  const document = parse(request.body.query);
  const invalid = validate(schema, document);
  const { data, errors = [] } =
    invalid.length > 0
      ? { data: undefined, errors: invalid }
      : await execute({ schema, document, rootValue, contextValue: request, variableValues: request.body.variables });

  const listed = errors.map(({ message, path, originalError }) => ({
    type: originalError instanceof QueryError ? originalError.type : undefined,
    path,
    message,
  }));
  return {
    body: { data, errors: listed.length > 0 ? listed : undefined },
    problems: listed.filter(({ type }) => !type).map(({ message }) => message),
  };
}
