import { SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import type { Location } from '../../agents/claude/types.ts';
import { decidingOutcomes, guardStatus } from '../../verdict/guard-status.ts';
import type { Evidence } from '../../verdict/types.ts';
import { code, firstOf, type Rule, worstFirst } from '../shared/rule.ts';
import { repairOfGap } from '../shared/suggested-rules.ts';

export const guardMissing: Rule = (evidence) =>
  evidence.guards
    .filter((subject) => subject.level !== 'off' && guardStatus(subject, evidence) === 'missing')
    .map((subject) => {
      const { guard } = subject;
      const shown = worstFirst(decidingOutcomes(subject));
      return {
        severity: 'error',
        message: `The guard ${code(guard.id)} is missing: nothing keeps Claude Code from ${guard.covers}, as in ${firstOf(shown)}.`,
        repair: repairOfGap(guard, shown, evidence),
        at: settingsStart(evidence),
        guard: guard.id,
        shown,
      };
    });

/** Where to point when what is wrong is something absent. */
export function settingsStart({ files }: Evidence): Location {
  const file = [...SETTINGS_FILES, 'CLAUDE.md'].find((path) => files.stat(path)) ?? '.claude/settings.json';
  return { file, line: 1, column: 1 };
}
