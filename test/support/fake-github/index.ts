export { type Json, shaped } from './description.ts';
export { QueryError } from './graphql.ts';
export { page, replies } from './replies.ts';
export { FakeGitHub } from './server.ts';
export type * from './types.ts';
