import { outputOf } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const LOADS_DOTENV =
  /dotenv|loadEnvFile|--env-file|(source|^\s*\.|&&\s*\.|;\s*\.)\s+\S*\.env|(grep|cat|<)[^|\n]*\.env\b["']?\s*(\||\)|$)/m;
const NOT_LOADED = 'The project sets it in .env, but Claude Code does not load that file for hooks.';
const FIX = 'Give it a safe default, set it in the `env` block of the settings, or have the hook load the file itself.';

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCause } = subject;
  if (LOADS_DOTENV.test(source.text)) return undefined;
  if (rootCause?.kind !== 'dotenv') return fromSource(subject, evidence);

  const { name, at, result } = rootCause;
  const shown = consequences([result], evidence);
  const message = `${code(source.name)} blocks ${firstOf(shown)} only when ${code(name)} is set. ${NOT_LOADED}`;
  return { severity: severityOfFailure(subject, [result], evidence), message, fix: FIX, at, shown };
});

export const needsDotenv: Rule = {
  id: 'needs-dotenv',
  summary: "A hook depends on a variable that only the project's `.env` sets.",
  highestSeverity: 'error',
  traits: ['fail-open', 'disarms'],
  page,
  check,
  fixes: [],
};

function fromSource(
  { source, ordinary }: HookEvidence,
  { dotenvNames, configuration }: Evidence,
): Diagnostic | undefined {
  if (ordinary.length === 0) return undefined;
  const isSet = (name: string): boolean =>
    name in configuration.env || source.text.includes(`${name}=`) || /^(HOME|PATH|USER|CLAUDE_\w+)$/.test(name);
  for (const name of dotenvNames.filter((each) => !isSet(each))) {
    const at = findLine(source, readWithoutDefault(name));
    if (!at) continue;
    const shown = ordinary.filter((result) => outputOf(result).includes(name)).slice(0, 1);
    const message = `${code(source.name)} reads ${code(name)}. ${NOT_LOADED}`;
    return { severity: shown.length > 0 ? 'warning' : 'note', message, fix: FIX, at, shown };
  }
  return undefined;
}

function readWithoutDefault(name: string): RegExp {
  return new RegExp(`(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b(?!:?[-=][^}]|["']?\\]?\\)?\\s*(,|\\?\\?|\\|\\||or\\b))`);
}
