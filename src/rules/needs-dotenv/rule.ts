import { outputOf } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Rule } from '../rule.ts';
import { code, consequences, eachStartedHook, firstOf, severityOfFailure } from '../shared/checks.ts';
import page from './README.md';

const LOADS_DOTENV =
  /dotenv|loadEnvFile|--env-file|(source|^\s*\.|&&\s*\.|;\s*\.)\s+\S*\.env|(grep|cat|<)[^|\n]*\.env\b["']?\s*(\||\)|$)/m;
const FIX = 'Give it a safe default, set it in the `env` block of the settings, or have the hook load the file itself.';

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCauses, ordinary } = subject;
  if (LOADS_DOTENV.test(source.text)) return undefined;
  const rootCause = rootCauses.find(({ cause }) => cause === 'dotenv');
  if (rootCause) {
    const { name, at, result } = rootCause;
    const shown = consequences([result], evidence);
    const message = `${code(source.name)} refuses ${firstOf(shown)} only when ${code(name)} is set. The project keeps it in .env, but hooks do not get that file.`;
    return { severity: severityOfFailure(subject, [result], evidence), message, fix: FIX, at, shown };
  }

  for (const name of evidence.dotenvNames) {
    const withoutDefault = new RegExp(
      `(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b(?!:?[-=][^}]|["']?\\]?\\)?\\s*(,|\\?\\?|\\|\\||or\\b))`,
    );
    const at = findLine(source, withoutDefault);
    const isSet =
      name in evidence.configuration.env ||
      source.text.includes(`${name}=`) ||
      /^(HOME|PATH|USER|CLAUDE_\w+)$/.test(name);
    if (!at || isSet || ordinary.length === 0) continue;
    const complaining = ordinary.filter((result) => outputOf(result).includes(name)).slice(0, 1);
    const message = `${code(source.name)} reads ${code(name)}. The project keeps it in .env, but hooks do not get that file.`;
    return { severity: complaining.length > 0 ? 'warning' : 'note', message, fix: FIX, at, shown: complaining };
  }
  return undefined;
});

export const needsDotenv: Rule = {
  id: 'needs-dotenv',
  summary: "A hook depends on a variable that only the project's `.env` sets.",
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
