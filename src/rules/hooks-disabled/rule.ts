import { posix } from 'node:path';
import type { Severity } from '../../core/finding.ts';
import type { HookSwitch } from '../../core/hook.ts';
import { counted } from '../../core/text/phrase.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { isProtective } from '../shared/checks.ts';
import { openedBy } from '../shared/opened-calls.ts';
import page from './README.md';

export const hooksDisabled: Rule = {
  id: 'hooks-disabled',
  summary: 'A setting such as `disableAllHooks` turns hooks off.',
  highestSeverity: 'error',
  traits: ['no-answer', 'disarms'],
  page,
  check,
  fixes: [],
};

/** What an administrator can change so that the hooks run. */
const WAYS_BACK: Record<HookSwitch, string> = {
  disableAllHooks: 'remove `disableAllHooks`',
  allowManagedHooksOnly: 'add the hooks to the managed settings, or set `allowManagedHooksOnly` to `false`',
  strictPluginOnlyCustomization: 'add the hooks to the managed settings, or lift `strictPluginOnlyCustomization`',
  strictKnownMarketplaces: 'add `{ "source": "skills-dir" }` to `strictKnownMarketplaces`',
  blockedMarketplaces: 'take `skills-dir` out of `blockedMarketplaces`',
};

function check(evidence: Evidence): Diagnostic[] {
  const { configuration, hooks, calls } = evidence;
  const { hooksDisabledBy: key, hooksDisabledAt: at, managedRulesOnly } = configuration;
  if (!key || !at) return [];
  const disabled = hooks.filter(({ hook }) => hook.switchedOffBy === key);
  const count = counted(disabled.length, 'hook');
  const opens = openedBy(disabled.filter(isProtective), evidence);
  if (!posix.isAbsolute(at.file)) {
    return [
      {
        severity: severityOf(disabled),
        message: `\`disableAllHooks\` turns off ${count} here, and each developer's own hooks.`,
        fix: 'Remove `disableAllHooks`. To turn off one hook, delete its entry.',
        at,
        opens,
      },
    ];
  }

  // The organisation means to set this, so it is a problem only where something is lost.
  if (disabled.length === 0) return [];
  const opensCall = calls.some(({ required, status }) => required && status === 'open');
  const ask = managedRulesOnly ? 'Ask' : 'Replace the hooks with deny rules, or ask';
  return [
    {
      severity: opensCall && disabled.some(isProtective) ? 'error' : 'warning',
      message: `\`${key}\` in the managed settings (${at.file}:${at.line}) turns off ${count} here.`,
      fix: `A repository cannot undo this. ${ask} an administrator to ${WAYS_BACK[key]}.`,
      at: (disabled.find(isProtective) ?? disabled[0])?.hook.location,
      opens,
    },
  ];
}

function severityOf(disabled: HookEvidence[]): Severity {
  if (disabled.some(isProtective)) return 'error';
  return disabled.length > 0 ? 'warning' : 'note';
}
