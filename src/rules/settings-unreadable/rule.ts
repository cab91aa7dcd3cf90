import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { SettingsProblem } from '../../agents/claude/types.ts';
import type { Severity } from '../../core/finding.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { openCalls } from '../shared/opened-calls.ts';
import { moveField } from './fix-placement.ts';
import { correctShape } from './fix-shape.ts';
import { correctJson } from './fix-syntax.ts';
import page from './README.md';

/** Without one of these a hook runs on other calls than meant, for longer, or fails open. */
const CHANGES_BEHAVIOUR = ['if', 'matcher', 'timeout', 'onFailure'];

export const settingsUnreadable: Rule = {
  id: 'settings-unreadable',
  summary: 'Claude Code ignores a settings file, or some of the hooks in it.',
  highestSeverity: 'error',
  traits: ['fixes-notes', 'disarms'],
  page,
  check,
  fixes: [correctJson, moveField, correctShape],
};

function check(evidence: Evidence): Diagnostic[] {
  const opens = { proven: [], possible: openCalls(evidence) };
  return evidence.configuration.problems
    .filter(({ kind }) => kind !== 'unknown-event')
    .map((problem) => {
      const { message, fix, location } = problem;
      return { severity: severityOf(problem), message, fix, at: location, topic: `${location.file} ${message}`, opens };
    });
}

function severityOf({ kind, event, suggestion, misplaced, location }: SettingsProblem): Severity {
  if (misplaced && CHANGES_BEHAVIOUR.includes(misplaced.field)) return 'warning';
  // A field that resembles no known one is probably a comment, or newer than the contract.
  if (kind === 'unknown-field') return suggestion ? 'warning' : 'note';
  const losesEverything = kind === 'file-dropped' && /settings(\.local)?\.json$/.test(location.file);
  return losesEverything || (kind === 'file-not-read' && gatesCalls(event ?? 'PreToolUse')) ? 'error' : 'warning';
}
