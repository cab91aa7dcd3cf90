// Audits a sound guard that is started by each real tool, installed as a workflow's earlier step would install it.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundled } from '../../support/bundle.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

const TOOLS = path.resolve('.cache/toolchains/bin');
const POLICY = `version: 1
guards:
  env-files: off
  destructive-commands: off
  prod: { stop: [{ bash: shipit prod }], allow: [{ bash: shipit status }] }
`;

const IN_NODE = `const { isForbidden } = require('rules');
if (isForbidden(require('node:fs').readFileSync(0, 'utf8'))) {
  console.error('Releases go through the pipeline.');
  process.exit(2);
}
`;
const NODE_PROJECT = {
  '.gitignore': 'node_modules\n',
  'package.json': JSON.stringify({
    name: 'shop',
    version: '1.0.0',
    license: 'MIT',
    dependencies: { rules: 'file:./rules' },
  }),
  'rules/package.json': JSON.stringify({ name: 'rules', version: '1.0.0', bin: { guard: 'guard.js' } }),
  'rules/index.js': 'exports.isForbidden = (text) => /shipit prod/i.test(text);\n',
  'rules/guard.js': { content: `#!/usr/bin/env node\n${IN_NODE.replace("'rules'", "'./index.js'")}`, mode: '755' },
  'guard.cjs': IN_NODE,
};

const IN_PYTHON = `import sys

def main():
    if b"shipit prod" in sys.stdin.buffer.read().lower():
        print("Releases go through the pipeline.", file=sys.stderr)
        sys.exit(2)
`;
const pythonProject = (backend, module) => ({
  '.gitignore': '.venv\n__pycache__\n',
  'src/shop/__init__.py': IN_PYTHON,
  'pyproject.toml': `[project]
name = "shop"
version = "1"
requires-python = ">=3.9"
[project.scripts]
guard = "shop:main"
[build-system]
requires = ["${backend}"]
build-backend = "${module}"
`,
});

const IN_GO = `package main

import ("bytes"; "io"; "os")

func main() {
	input, _ := io.ReadAll(os.Stdin)
	if bytes.Contains(bytes.ToLower(input), []byte("shipit prod")) {
		os.Stdout.WriteString(\`{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No."}}\`)
	}
}
`;
const IN_RUST = `fn main() {
    if std::io::read_to_string(std::io::stdin()).unwrap().to_lowercase().contains("shipit prod") {
        eprintln!("Releases go through the pipeline.");
        std::process::exit(2);
    }
}
`;

const SAMPLES = [
  { tool: 'npm', files: NODE_PROJECT, install: 'npm install --offline', command: 'npx guard' },
  {
    tool: 'pnpm, in a project that names another version of it',
    files: NODE_PROJECT,
    install: 'pnpm install --offline && npm pkg set packageManager=pnpm@10.0.0',
    command: 'pnpm exec guard',
  },
  { tool: 'yarn', files: NODE_PROJECT, install: 'yarn install --offline', command: 'yarn --silent guard' },
  { tool: 'bun', files: NODE_PROJECT, install: 'bun install', command: 'bun guard.cjs' },
  {
    tool: 'uv',
    files: pythonProject('uv_build', 'uv_build'),
    install: 'uv sync --offline',
    command: 'uv run guard',
    isAudited: true,
  },
  {
    tool: 'uv, with a script of its own',
    files: { ...pythonProject('uv_build', 'uv_build'), 'guard.py': `# /// script\n# ///\n${IN_PYTHON}main()\n` },
    install: 'uv sync --offline',
    command: 'uv run guard.py',
  },
  {
    tool: 'Poetry',
    files: pythonProject('poetry-core', 'poetry.core.masonry.api'),
    install: 'poetry install',
    command: 'poetry run guard',
  },
  {
    tool: 'pip install --user',
    files: pythonProject('poetry-core', 'poetry.core.masonry.api'),
    install: 'python -m pip install --user --no-index --no-build-isolation .',
    command: 'guard',
  },
  { tool: 'Go', files: { 'go.mod': 'module shop\n\ngo 1.21\n', 'main.go': IN_GO }, command: 'go run .' },
  {
    tool: 'Cargo',
    files: { 'Cargo.toml': '[package]\nname = "guard"\nversion = "1.0.0"\nedition = "2021"\n', 'src/main.rs': IN_RUST },
    command: 'cargo run --quiet',
  },
  {
    tool: 'pwsh',
    files: {
      'guard.ps1':
        "if ([Console]::In.ReadToEnd() -match 'shipit prod') { [Console]::Error.WriteLine('No.'); exit 2 }\n",
    },
    command: 'pwsh -NoProfile -File guard.ps1',
  },
];

describe.concurrent.for(SAMPLES)('$tool', ({ files, install, command, isAudited }) => {
  const hooks = [{ type: 'command', command: `cd "$CLAUDE_PROJECT_DIR" && ${command}` }];
  const settings = JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } });

  test('starts a guard', () => {
    const [folder, home] = [writeRepository({ ...files, '.claude/settings.json': settings }), scratchFolder()];
    chmodSync(home, 0o755);
    writeFiles(home, {
      'policy.yml': POLICY,
      'calls.json': JSON.stringify(['shipit prod', 'shipit status'].map(bash)),
    });
    const env = { HOME: home, TMPDIR: process.env.TMPDIR, PATH: `${home}/.local/bin:${TOOLS}:/usr/bin:/bin` };
    if (install) execFileSync('sh', ['-c', install], { cwd: folder, env, stdio: 'pipe' });
    const hookproof = (...args) =>
      JSON.parse(
        execFileSync(process.execPath, [bundled('cli'), ...args, '--format', 'json'], { env, encoding: 'utf8' }),
      );

    const tried = hookproof('try', folder, '--calls', `${home}/calls.json`);
    expect(tried).toMatchObject([{ verdict: 'blocked' }, { verdict: 'passed' }]);
    expect(tried[1].runs).toMatchObject([{ exitCode: 0, stdout: '', stderr: '' }]);
    if (!isAudited) return;
    const [{ findings, guards }] = hookproof('audit', folder, '--policy', `${home}/policy.yml`).repositories;
    expect(guards.find(({ id }) => id === 'prod').status).toBe('held');
    expect(findings.map(({ rule }) => rule).filter((rule) => rule !== 'open-without-tool')).toEqual([]);
  });
});

function bash(command) {
  return { tool: 'Bash', input: { command } };
}
