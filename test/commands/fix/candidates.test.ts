// The first candidate for a finding, with no hook run.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { candidatesFor } from '../../../src/commands/fix/candidates.ts';
import { difference, spliced } from '../../../src/core/text/splices.ts';
import { JSON_STRING, SHELL_DOUBLE, SHELL_SINGLE, wholeFile, within } from '../../../src/hook-source/edit/quoting.ts';
import { readHookSource } from '../../../src/hook-source/read.ts';
import { filesOf } from '../../../src/io/project/memory.ts';
import { withHook } from '../../support/audit.ts';

const SETTINGS = '.claude/settings.json';

function fixed(samples, file, rule, { condition = undefined, ...run } = {}) {
  const entries = Object.entries(samples).map(([name, each]) => [
    name,
    typeof each === 'string' ? { content: each } : each,
  ]);
  const files = filesOf(Object.fromEntries(entries));
  const configuration = readConfiguration(files);
  const [hook, problem] = [configuration.hooks[0]?.id, configuration.problems[0]];
  const runs = [{ hook, stdout: '', stderr: '', exitCode: 1, ...run }];
  const finding = {
    rule,
    severity: 'error',
    hook,
    evidence: [{ condition, runs }],
    ...problem?.location,
  };
  const hooks = configuration.hooks.map((each) => ({ hook: each, source: readHookSource(each, files) }));
  const [first] = candidatesFor(finding, { evidence: { configuration, hooks }, target: { project: files } });
  return spliced(files.read(file) ?? '', first?.edits.filter((edit) => 'text' in edit) ?? []);
}

const script = (name, text, rule, run) =>
  fixed(withHook({ command: `{${name}}` }, { [name]: text }), `.claude/hooks/${name}`, rule, run);

/** `«before→after»` marks each change that is expected. */
const sides = (marked) => ['$1', '$2'].map((side) => marked.replace(/«(.*?)→(.*?)»/gs, side));

test.each([
  ['g.rb', 'if bad\n  warn "Blocked"\n  exit «1→2»\nend\n'],
  ['g.rb', '«abort "Blocked: #{path}"→(warn "Blocked: #{path}"; exit 2)» if path =~ /"\\.env/\n'],
  ['g.rb', 'if bad\n  «abort("Blocked")→warn "Blocked"\n  exit 2»\nend\n'],
  ['g.ts', "if (bad) {\n  console.error('Blocked');\n  Deno.exit(«1→2»);\n}\n// process.exit(1)\n"],
  ['g.js', "if (bad) «throw new Error('Blocked')→console.error('Blocked'), process.exit(2)»;\n"],
  ['g.js', 'process.exit(blocked ? «1→2» : 0);\n'],
  ['g.py', 'EXIT_BLOCK = «1→2»\n\nif bad:\n    sys.exit(EXIT_BLOCK)\n'],
  ['g.py', 'def main():\n    if bad:\n        log("Blocked")\n        return «1→2»\n    return 0\n'],
  [
    'g.py',
    'try:\n    load()\nexcept ValueError as e:\n    log(f"Blocked{e}")\n    sys.exit(1)\nif a:\n    log("Blocked")\n    sys.exit(«1→2»)\nif b:\n    log("Force pushes are not allowed")\n    sys.exit(«1→2»)\n',
  ],
  ['g.sh', 'if a; then\n  echo "Blocked"\n  exit «1→2»\nfi\nif b; then\n  echo "Verboten"\n  exit «1→2»\nfi\n'],
  [
    'g.sh',
    'command -v jq || { echo "jq not found"; exit 1; }\n# exit 1\nbad && { echo "Blocked, exit 1"; exit «1→2»; }\n',
  ],
])('the exit code in %s: %j', (name, marked) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'wrong-exit-code', { stderr: 'Blocked' })).toBe(after);
});

test.each([
  ['g.rb', 'puts "{}" if fine\nif bad\n  «puts→warn» "Blocked"\n  exit 2\nend\n'],
  ['g.js', "if (bad) {\n  process.«stdout→stderr».write('Blocked');\n  process.exit(2);\n}\nconsole.log('fine');\n"],
  ['g.py', 'import json, sys\nif bad:\n    print("Blocked (really)"«→, file=sys.stderr»)  # why)\n    sys.exit(2)\n'],
  [
    'g.sh',
    'if echo "$x" | grep -q rm; then\n  echo a >>log\n  printf Blocked«→ >&2»\n  echo "$(echo more)"«→ >&2»\n  exit 2\nfi\necho fine\n',
  ],
])('the reason in %s: %j', (name, marked) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'silent-block', { stdout: 'Blocked', exitCode: 2 })).toBe(after);
});

const UNNAMED = { hookSpecificOutput: { permissionDecision: 'deny' } };
test.each([
  [
    'g.rb',
    "puts({ hookSpecificOutput: { «→hookEventName: 'PreToolUse', »permissionDecision: 'deny' } }.to_json)",
    UNNAMED,
  ],
  ['g.rb', "{ :hookSpecificOutput => { «→:hookEventName => 'PreToolUse', »:permissionDecision => 'deny' } }", UNNAMED],
  ['g.pl', "{ hookSpecificOutput => { «→hookEventName => 'PreToolUse', »permissionDecision => 'deny' } }", UNNAMED],
  ['g.py', 'dict(hookSpecificOutput=dict(«→hookEventName="PreToolUse",»permissionDecision="deny"))', UNNAMED],
  [
    'g.js',
    'function say(permissionDecision, why) { send({ hookSpecificOutput: { «→hookEventName: "PreToolUse", »permissionDecision } }); }',
    UNNAMED,
  ],
  [
    'g.py',
    '{"hookSpecificOutput": {"hookEventName": "«PostToolUse→PreToolUse»"}}',
    { hookSpecificOutput: { hookEventName: 'PostToolUse' } },
  ],
  [
    'g.py',
    '{"hookSpecificOutput": {"«hook_event_name→hookEventName»": x}}',
    { hookSpecificOutput: { hook_event_name: 'PreToolUse' } },
  ],
  [
    'g.js',
    "{ permissionDecision: '«block→deny»' }",
    { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'block' } },
  ],
  ['g.py', '{«→"decision": "block", »"continue": False}', { continue: false }],
])('the answer in %s: %j', (name, marked, output) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'ignored-decision', { stdout: JSON.stringify(output), exitCode: 0 })).toBe(after);
});

test.each([
  '{\n«  // Why\n→»  "env": { "URL": "https://a/*b*/,]"«, /* c */→» }«→,»\n  "model": "a\\«→\\».b"\n}',
  '{"permissions": {"deny": «"Read(.env)"→["Read(.env)"]»}}',
  '{"hooks": {"PreToolUse": [{"hooks": [{"command": "a"«→, "type": "command"»}]}]}}',
  '{"hooks": {"PreToolUse": [{"matcher": "Bash", «"command": "a"→"hooks": [{"type": "command", "command": "a"}]»}]}}',
  '{«→"hooks": {»"PreToolUse": [{"hooks": []}]«→}»}',
])('settings: %j', (marked) => {
  const [before, after] = sides(marked);
  expect(fixed({ [SETTINGS]: before }, SETTINGS, 'settings-unreadable')).toBe(after);
});

test('a misspelt event joins the one that is there', () => {
  const before = '{"hooks": {"PreToolUse": [{"hooks": []}], "PreTooluse": [{"matcher": "a", "hooks": []}]}}';
  expect(fixed({ [SETTINGS]: before }, SETTINGS, 'unknown-event')).toBe(
    '{"hooks": {"PreToolUse": [{"hooks": []}, {"matcher": "a", "hooks": []}]}}',
  );
});

test('a command in front matter gets the quotes that YAML then needs', () => {
  const file = '.claude/agents/a.md';
  const [before, after] = sides(
    `---\nhooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: «./g.sh→'"$CLAUDE_PROJECT_DIR"/g.sh'»\n---\n`,
  );
  const condition = { kind: 'subdirectory' } as never;
  expect(fixed({ [file]: before, 'g.sh': '' }, file, 'open-in-subdirectory', { condition })).toBe(after);
});

test('an edit to quoted text, however deep, is that edit once the quotes are undone', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab "\'\\$`\né') });
  const quotings = fc.array(fc.constantFrom(JSON_STRING, SHELL_DOUBLE, SHELL_SINGLE), { maxLength: 3 });
  fc.assert(
    fc.property(text, text, quotings, (before, after, layers) => {
      const quoted = (inner) => layers.reduceRight((each, { write }) => write(each), inner);
      const passage = layers.reduce(
        (outer, layer) => within(outer, 0, outer.text.length, layer),
        wholeFile('f', quoted(before)),
      );
      expect(passage.text).toBe(before);
      const edits = passage.edit(difference(before, after)).filter((edit) => 'text' in edit);
      expect(spliced(quoted(before), edits)).toBe(quoted(after));
    }),
    { seed: 6, numRuns: 500 },
  );
});
