import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { SettingsProblem } from '../../agents/claude/types.ts';
import type { Severity } from '../ids.ts';
import type { Rule } from '../shared/rule.ts';

export const settingsUnreadable: Rule = ({ configuration }) =>
  configuration.problems
    .filter(({ kind }) => kind !== 'unknown-event')
    .map((problem) => {
      const { message, repair, location } = problem;
      return { severity: severityOf(problem), message, repair, at: location, subject: `${location.file} ${message}` };
    });

function severityOf({ kind, event, suggestion, location }: SettingsProblem): Severity {
  // A field that resembles no known one is probably a remark, or newer than the contract.
  if (kind === 'unknown-field') return suggestion ? 'warning' : 'note';
  const losesEverything = kind === 'file-dropped' && /settings(\.local)?\.json$/.test(location.file);
  return losesEverything || (kind === 'file-not-read' && gatesCalls(event ?? 'PreToolUse')) ? 'error' : 'warning';
}
