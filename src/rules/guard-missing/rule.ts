import { readJson } from '../../agents/claude/settings/document.ts';
import { isRecord } from '../../core/json.ts';
import type { Location } from '../../core/location.ts';
import type { Evidence, FileSnapshot } from '../../runner/evidence.ts';
import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { worstFirst } from '../shared/checks.ts';
import { code, firstOf, noHookRunsFor } from '../shared/messages.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import page from './README.md';

export const guardMissing: Rule = {
  id: 'guard-missing',
  summary: 'Nothing stops the dangerous calls of a required guard.',
  highestSeverity: 'error',
  traits: ['fail-open', 'guard-coverage'],
  page,
  check,
  fixes: [],
};

function check(evidence: Evidence): Diagnostic[] {
  return evidence.guards
    .filter((tested) => tested.level !== 'off' && guardStatus(tested, evidence) === 'missing')
    .map((tested) => {
      const { guard } = tested;
      const shown = worstFirst(decidingCalls(tested, evidence));
      return {
        severity: 'error',
        message: `The guard ${code(guard.id)} is missing: nothing stops Claude Code from ${guard.covers}, as in ${firstOf(shown)}.${noHookRunsFor(shown.slice(0, 1))}`,
        fix: fixForGap(guard, shown, evidence),
        at: whereGuardsGo(evidence.files),
        guard: guard.id,
        shown,
      };
    });
}

/** The deny rules or the hooks that lack the guard, if the settings have either. */
function whereGuardsGo({ settings, texts }: FileSnapshot): Location | undefined {
  const { value, locate } = readJson(settings, texts[settings] ?? '');
  if (!isRecord(value)) return undefined;
  if ('permissions' in value) return locate(['permissions', 'deny'], 'key');
  return 'hooks' in value ? locate(['hooks'], 'key') : undefined;
}
