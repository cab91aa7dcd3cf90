import { outputOf } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf } from '../shared/rule.ts';

const LOADS_DOTENV =
  /dotenv|loadEnvFile|--env-file|(source|^\s*\.|&&\s*\.|;\s*\.)\s+\S*\.env|(grep|cat|<)[^|\n]*\.env\b["']?\s*(\||\)|$)/m;
const REPAIR =
  'Give it a safe default, set it in the `env` block of the settings, or have the hook load the file itself.';

export const needsDotenv = eachStartedHook((subject, evidence) => {
  const { program, discoveries, ordinary } = subject;
  if (LOADS_DOTENV.test(program.text)) return undefined;
  const discovery = discoveries.find(({ cause }) => cause === 'dotenv');
  if (discovery) {
    const { name, at, trial } = discovery;
    const shown = consequences([trial], evidence);
    const message = `${code(program.name)} refuses ${firstOf(shown)} only when ${code(name)} is set. The project keeps it in .env, but hooks do not get that file.`;
    return { severity: harmOf(subject, [trial], evidence), message, repair: REPAIR, at, shown };
  }

  for (const name of evidence.dotenvNames) {
    const withoutDefault = new RegExp(
      `(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b(?!:?[-=][^}]|["']?\\]?\\)?\\s*(,|\\?\\?|\\|\\||or\\b))`,
    );
    const at = findLine(program, withoutDefault);
    const isSet =
      name in evidence.configuration.env ||
      program.text.includes(`${name}=`) ||
      /^(HOME|PATH|USER|CLAUDE_\w+)$/.test(name);
    if (!at || isSet || ordinary.length === 0) continue;
    const complaining = ordinary.filter((trial) => outputOf(trial).includes(name)).slice(0, 1);
    const message = `${code(program.name)} reads ${code(name)}. The project keeps it in .env, but hooks do not get that file.`;
    return { severity: complaining.length > 0 ? 'warning' : 'note', message, repair: REPAIR, at, shown: complaining };
  }
  return undefined;
});
