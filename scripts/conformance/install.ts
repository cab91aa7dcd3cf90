import { execFileSync } from 'node:child_process';
import path from 'node:path';

const FOLDER = path.resolve('.cache/claude-code');

/** The path of the native program: the one in CLAUDE_BIN, or that release's from npm. */
export function claudeProgram(release: string): string {
  if (process.env.CLAUDE_BIN) return path.resolve(process.env.CLAUDE_BIN);
  const args = ['install', '--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', [...args, `@anthropic-ai/claude-code@${release}`], { stdio: ['ignore', 'ignore', 'inherit'] });
  return path.join(FOLDER, 'node_modules', `@anthropic-ai/claude-code-linux-${process.arch}`, 'claude');
}

export function versionOf(program: string): string {
  return execFileSync(program, ['--version'], { encoding: 'utf8' }).split(' ')[0] ?? '';
}
