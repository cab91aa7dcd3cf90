import { version } from '../../package.json';

export const VERSION: string = version;

/** The release whose behaviour src/agents/claude models, and which `npm run conformance` last agreed with. */
export const CLAUDE_CODE_VERSION = '2.1.358';
