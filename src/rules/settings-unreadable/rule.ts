import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { SettingsProblem } from '../../agents/claude/types.ts';
import type { Severity } from '../../core/finding.ts';
import type { Check, Rule } from '../rule.ts';
import { properShape } from './fix-shape.ts';
import { properJson } from './fix-syntax.ts';
import page from './README.md';

const check: Check = ({ configuration }) =>
  configuration.problems
    .filter(({ kind }) => kind !== 'unknown-event')
    .map((problem) => {
      const { message, fix, location } = problem;
      return { severity: severityOf(problem), message, fix, at: location, subject: `${location.file} ${message}` };
    });

function severityOf({ kind, event, suggestion, location }: SettingsProblem): Severity {
  // A field that resembles no known one is probably a remark, or newer than the contract.
  if (kind === 'unknown-field') return suggestion ? 'warning' : 'note';
  const losesEverything = kind === 'file-dropped' && /settings(\.local)?\.json$/.test(location.file);
  return losesEverything || (kind === 'file-not-read' && gatesCalls(event ?? 'PreToolUse')) ? 'error' : 'warning';
}

export const settingsUnreadable: Rule = {
  id: 'settings-unreadable',
  summary: 'Claude Code ignores a settings file, or some of the hooks in it.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [properJson, properShape],
};
