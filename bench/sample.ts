import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../src/io/temporary.ts';

/** A typical guard: one `cat`, one `jq` and two `grep`. It only reads, so the benchmarks may run it on the host. */
const GUARD = `#!/bin/bash
input=$(cat)
subject=$(jq -r '.tool_input.command // .tool_input.file_path // empty' <<<"$input" 2>/dev/null)
if grep -qE 'rm +-[rf]' <<<"$subject" || grep -qE '\\.env' <<<"$subject"; then
  echo "Not allowed: $subject" >&2
  exit 2
fi
`;

export const guardCommand = (number = 0): string => `"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard${number}.sh`;

/** A checkout with so many guards and other files. It is removed when the process ends. */
export function writeSample({ hooks, files }: { hooks: number; files: number }): string {
  const folder = temporaryFolder('bench').path;
  const write = (name: string, text: string, mode = 0o644): void => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text, { mode });
  };
  const handlers = Array.from({ length: hooks }, (_, number) => {
    write(`.claude/hooks/guard${number}.sh`, GUARD, 0o755);
    return { type: 'command', command: guardCommand(number) };
  });
  const settings = hooks > 0 ? { hooks: { PreToolUse: [{ matcher: 'Bash|Read|Write|Edit', hooks: handlers }] } } : {};
  write('.claude/settings.json', JSON.stringify(settings));
  for (let n = 0; n < files; n++)
    write(`packages/p${n % 50}/src/m${(n >> 6) % 20}/f${n}.ts`, `export const n = ${n};\n`);
  const identity = ['-c', 'user.name=dev', '-c', 'user.email=dev@example.invalid', '-c', 'gc.auto=0'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'Start'],
  ]) {
    execFileSync('git', [...identity, ...args], { cwd: folder });
  }
  return folder;
}
