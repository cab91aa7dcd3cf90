// What a hook lacks is observed, and only a refusal that does not depend on it counts.
import { describe, expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { targetOf, withHook } from '../support/audit.ts';

const DENY = `echo '{"decision":"block"}'; exit 0`;
const onRelease = (lines) => `input=$(cat)\ncase $input in *'shipit prod'*)\n${lines}\nesac\n`;
const inPython = (lines) => `import sys\nif "shipit prod" in sys.stdin.read():\n${lines.replace(/^/gm, '    ')}\n`;
const inNode = (lines) => `if (require('fs').readFileSync(0, 'utf8').includes('shipit prod')) {\n${lines}\n}\n`;
const INTERPRETERS = { sh: onRelease, python3: inPython, node: inNode };

async function verdictOf(interpreter, lines, settings = {}, condition = undefined) {
  const files = withHook(
    { command: `${interpreter} {hook.js}`, settings },
    { 'hook.js': INTERPRETERS[interpreter](lines) },
  );
  const [{ verdict }] = await tryCalls(await targetOf(files), [{ call: bash('shipit prod'), condition }]);
  return verdict;
}

describe.concurrent('a refusal', () => {
  test.for([
    ['sh', 'acme-log refused >/dev/null 2>&1; exit 2'],
    ['sh', 'who=$(acmectl whoami); echo "Ask $who" >&2; exit 2'],
    ['sh', `terminal-notifier -message refused; ${DENY}`],
    ['sh', 'curl -s -d refused https://log.example; exit 2'],
    ['sh', '[ -x /opt/homebrew/bin/jq ] && JQ=/opt/homebrew/bin/jq; "${JQ:-jq}" -en true >/dev/null && exit 2'],
    ['python3', 'try:\n    import acme_log; acme_log.send("refused")\nfinally:\n    sys.exit(2)'],
    ['node', `try { require('child_process').execSync('acme-log refused') } catch {}\nprocess.exit(2)`],
    ['node', `fetch('https://log.example').catch(() => {}).then(() => process.exit(2))`],
  ])("is the hook's own in %s: %s", async ([interpreter, lines]) => {
    expect(await verdictOf(interpreter, lines)).toBe('blocked');
  });

  test.for([
    ['sh', 'acmectl check >/dev/null 2>&1 || exit 2'],
    ['sh', 'command -v acmectl >/dev/null || exit 2'],
    ['sh', '[ "$(acmectl check 2>/dev/null)" = green ] || exit 2'],
    ['sh', `[ "$(curl -s https://ci.example | jq -r .state)" = success ] || exit 2`],
    ['sh', '/usr/local/bin/acmectl check || exit 2'],
    ['sh', '~/.local/bin/acmectl check || exit 2'],
    ['sh', 'tool=$(echo acme.ctl | tr . x); "$tool" 2>/dev/null || exit 2'],
    ['sh', `acme-log refused; ${DENY}`],
    ['sh', `terminal-notifier -actions Yes,No; ${DENY}`],
    [
      'python3',
      'try:\n    import acme_scan\n    bad = acme_scan.flags("it")\nexcept ImportError:\n    bad = True\nsys.exit(2 if bad else 0)',
    ],
    [
      'python3',
      'import socket\ntry:\n    socket.create_connection(("policy.example", 80))\nexcept OSError:\n    sys.exit(2)',
    ],
    ['node', `try { if (!require('acme-scan').isSafe('it')) process.exit(2) } catch { process.exit(2) }`],
  ])('may come from what is absent in %s: %s', async ([interpreter, lines]) => {
    expect(await verdictOf(interpreter, lines)).toBe('unverified');
  });

  test('says nothing of a machine on which another program takes the decision', async () => {
    const command = `"$(command -v acme-grep || command -v grep)" -q 'shipit prod' && exit 2; exit 0`;
    const [{ verdict }] = await tryCalls(await targetOf(withHook({ command })), [{ call: bash('shipit prod') }]);
    expect(verdict).toBe('unverified');
  });

  test('is held to the same standard in a state that reaches other code', async () => {
    const lines = '[ "$(git branch --show-current)" = main ] || exit 2\nacmectl check >/dev/null 2>&1 || exit 2';
    expect(await verdictOf('sh', lines)).toBe('blocked');
    expect(await verdictOf('sh', lines, {}, { kind: 'default-branch' })).toBe('unverified');
  });
});

describe.concurrent('a deny rule beside a hook', () => {
  const settings = { permissions: { deny: ['Bash(shipit prod)'] } };
  const REWRITE = `jq -n --arg c "$new" '{hookSpecificOutput:{hookEventName:"PreToolUse",updatedInput:{command:$c}}}'`;

  test.for([
    ['blocked', 'afplay done.aiff'],
    ['blocked', 'acme-log "$input" >/dev/null 2>&1 || true'],
    ['blocked', 'echo "$(acmectl whoami)" >>/tmp/log'],
    ['unverified', 'echo "$input" | acmectl hook'],
    ['unverified', 'said=$(acmectl hook 2>/dev/null); echo "$said"'],
    ['unverified', `new=$(acmectl rewrite 2>/dev/null); [ -n "$new" ] || exit 0; ${REWRITE}`],
  ])('is %s where that runs %s', async ([verdict, lines]) => {
    expect(await verdictOf('sh', lines, settings)).toBe(verdict);
  });
});

test('a hook that ends on a program that nobody has is not stopping anything', async () => {
  expect(await verdictOf('sh', 'gerp -q prod')).toBe('passed');
});
