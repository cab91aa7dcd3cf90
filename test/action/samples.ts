// A small repository whose guards hold, and the changes that the tests make to it.
import { denyRulesOf } from '../support/deny-rules.ts';

export const SETTINGS = '.claude/settings.json';
export const POLICY = '.github/hookproof.yml';
export const HOOK = '.claude/hooks/secrets.sh';

const settings = (value) => ({ [SETTINGS]: `${JSON.stringify(value, null, 2)}\n` });

/** Guarded by deny rules alone, so that an audit runs no hook. */
export const denying = (...guards) => settings({ permissions: { deny: guards.flatMap(denyRulesOf) } });
export const GUARDED = denying('env-files', 'destructive-commands');
export const UNGUARDED = denying('destructive-commands');

export const script = (...lines) => ({ content: ['#!/bin/sh', ...lines, ''].join('\n'), mode: '755' });

export const hook = ({ exit = 2, says = "echo 'No secrets.' >&2" } = {}) => ({
  [HOOK]: script(`. "$CLAUDE_PROJECT_DIR/scripts/exempt.sh"
IFS= read -r input
exempt "$input" && exit 0
case $input in
  *.env*)
    ${says}
    exit ${exit} ;;
esac`),
});

/** The file that the hook sources: it lets through any call that holds one of these texts. */
export const exempting = (...texts) => ({
  'scripts/exempt.sh': `exempt() {
  case $1 in
    ${['.env.example', ...texts].map((text) => `*'${text}'*`).join('|')}) ;;
    *) false ;;
  esac
}
`,
});

export const HOOKED = {
  ...settings({
    permissions: { deny: denyRulesOf('destructive-commands') },
    hooks: {
      PreToolUse: [
        { matcher: 'Bash|Read|Write|Edit', hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${HOOK}` }] },
      ],
    },
  }),
  ...hook(),
  ...exempting(),
};

export const policy = (...lines) => ['version: 1', ...lines, ''].join('\n');
export const WAIVER = 'waivers: [{ rule: guard-missing, reason: Not today, expires: 2099-01-01 }]';
export const README = { 'README.md': 'Hello\n' };
