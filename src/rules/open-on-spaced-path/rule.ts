import { whenDisplaced } from '../shared/fail-open.ts';
import { eachStartedHook } from '../shared/rule.ts';

const UNQUOTED_PATH = [
  /(^|\s)\$\{?CLAUDE_PROJECT_DIR|\(dirname \$|import\.meta\.url\)\.pathname|file:\/\/\$\{/,
  /(basename|dirname|\[|-[fex]|\bin) \$\{?\w/,
];

export const openOnSpacedPath = eachStartedHook((subject, evidence) =>
  whenDisplaced('spaced-path', UNQUOTED_PATH, subject, evidence),
);
