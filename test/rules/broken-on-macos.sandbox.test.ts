import { expect, test } from 'vitest';
import { fixRepository } from '../../src/commands/fix/fix.ts';
import { auditTarget, targetOf, withHook } from '../support/audit.ts';

const SCRIPT = '.claude/hooks/g.sh';
const REFUSE = '{ echo "Blocked: secrets" >&2; exit 2; }';
const hook = (body) =>
  withHook({ matcher: 'Read', command: 'bash {g.sh}' }, { 'g.sh': `#!/bin/bash\n${body}\nexit 0\n` });
const onMac = ({ findings }) => findings.filter(({ rule }) => rule === 'broken-on-macos');
const PERL_GUARD = hook(String.raw`grep -P '/\.env"' >/dev/null && ${REFUSE}`);

test('a required call that gets through is an error at its line, unless the policy leaves macOS out', async () => {
  expect(onMac(await auditTarget(await targetOf(PERL_GUARD)))).toMatchObject([
    { severity: 'error', file: SCRIPT, line: 2, message: expect.stringMatching(/macOS \(modelled\): `grep -P`/) },
  ]);
  const { findings } = await auditTarget(await targetOf(PERL_GUARD, { platforms: ['linux'] }));
  expect(findings.filter(({ message }) => message.includes('macOS'))).toEqual([]);
});

/** `«before→after»` marks each change that is expected. */
test.concurrent.for([
  String.raw`grep -«P→E» '/\.env«\d→[0-9]»*"' >/dev/null && ${REFUSE}`,
  `x=$(cat)\n[[ "«\${x,,}→$(printf '%s' "$x" | tr '[:upper:]' '[:lower:]')»" == *'/.env"'* ]] && ${REFUSE}`,
  `«mapfile -t rows→rows=()\nwhile IFS= read -r line || [ -n "$line" ]; do rows+=("$line"); done» < <(cat)\n[[ \${rows[0]} == *'/.env"'* ]] && ${REFUSE}`,
  `«→# macOS has no \`timeout\`.\ncommand -v timeout >/dev/null || timeout() { shift; "$@"; }\n»timeout 5 grep '/.env"' >/dev/null && ${REFUSE}`,
  `f=$(mktemp); cat >"$f"\nsed -i«→.bak» 's/[.]env"/SECRET/' "$f"«→ && rm -f "$f.bak"»\ngrep -q SECRET "$f" && ${REFUSE}`,
  `x=$(cat)\nv="$(case $x in «→(»*/.env[!.]*) echo no ;; esac)"\n[ "$v" = no ] && ${REFUSE}`,
  `set -u\nmore=()\ngrep «"\${more[@]}"→\${more[@]+"\${more[@]}"}» '/.env"' >/dev/null && ${REFUSE}`,
])('fixes %s', async (marked) => {
  const [before, after] = ['$1', '$2'].map((side) => marked.replace(/«(.*?)→(.*?)»/gs, side));
  const target = await targetOf(hook(before));
  const { changes } = await fixRepository(target);
  expect(target.project.withChanges(changes).read(SCRIPT)).toBe(`#!/bin/bash\n${after}\nexit 0\n`);
});
