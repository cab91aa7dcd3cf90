import { INVENTED_VARIABLE, READS_STDIN } from '../../diagnose/wrong-input.ts';
import { findLine, type Line } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code, consequences, eachStartedHook, firstOf, isGuard, severityOfFailure } from '../shared/checks.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import page from './README.md';

const DRAINS_STDIN = /^\w+="?\$\((cat *(-|\||\))|jq (?!-n)(?!.*[<$]))/;

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCauses } = subject;
  const rootCause = rootCauses.find(({ cause }) => cause === 'wrong-input');
  if (!rootCause) return fromText(subject, evidence);

  const { name, actual = '', at, result } = rootCause;
  const shown = consequences([result], evidence);
  return {
    severity: severityOfFailure(subject, [result], evidence),
    message: `${code(source.name)} looks for ${code(name)} where Claude Code never sends it. Given that, it refuses ${firstOf(shown)}; as it stands, it does not.`,
    fix:
      result.input.call && actual === 'tool_name'
        ? `Read \`tool_name\` from the JSON on stdin. For this call it is ${code(result.input.call.tool)}.`
        : `Read ${code(actual)} from the JSON on stdin.`,
    at,
    shown,
  };
});

/** Misreadings that no input could satisfy, or in hooks whose work cannot be seen. */
function fromText(subject: HookEvidence, { configuration }: Evidence): Diagnostic | undefined {
  const { hook, source, results } = subject;
  if (results.length === 0) return undefined;
  const isSilent = (tool?: string): boolean =>
    !results.some((result) => stops(result) && (!tool || result.input.call?.tool === tool));
  const diagnose = (at: Line, message: string, fix: string): Diagnostic => ({
    severity: isGuard(subject) && isSilent() && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} ${message}.`,
    fix,
    at,
  });

  const opensDevice = findLine(source, /(cat|<|readFileSync\(|open\(|jq .*)\s*["']?(\$\{1:-)?\/dev\/stdin/);
  if (opensDevice && (isSilent() || results.some(({ run }) => /ENXIO|No such device/.test(run?.stderr ?? '')))) {
    const message = 'opens `/dev/stdin`, which fails on Linux, where Claude Code gives hooks a socket';
    return diagnose(
      opensDevice,
      message,
      'Read file descriptor 0 itself: plain `cat`, `readFileSync(0)` or `sys.stdin`.',
    );
  }
  const [, rereads] = source.lines.filter(({ text }) => DRAINS_STDIN.test(text));
  const heredoc = /(json\.loads?|JSON\.parse)\(.*(stdin|Sync\(0)/.test(source.text)
    ? findLine(source, /\b(python3?|node)\s+(-\s+)?<</)
    : undefined;
  const starved = rereads ?? heredoc;
  if (starved && isSilent() && isGuard(subject)) {
    return diagnose(
      starved,
      'finds stdin empty here: it was read before, or a heredoc takes its place',
      'Read stdin once, with `input=$(cat)`, and pass `$input` on.',
    );
  }
  const overwritten = findLine(source, /^\s*BASH_COMMAND=/);
  if (overwritten && isSilent('Bash')) {
    return diagnose(
      overwritten,
      'keeps the command in `BASH_COMMAND`, which bash overwrites before each step',
      'Give the variable another name.',
    );
  }

  const isSet = (name: string): boolean =>
    name in configuration.env || new RegExp(`\\b${name}\\s*=(?!=|~)|read .*\\b${name}\\b`).test(source.text);
  const name = source.text.match(INVENTED_VARIABLE)?.find((each) => !isSet(each));
  const at = name && findLine(source, new RegExp(`(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b`, 'i'));
  if (!name || !at || READS_STDIN.test(source.text) || !isSilent()) return undefined;
  return diagnose(
    at,
    `reads the variable ${code(name)}, which Claude Code never sets`,
    'Read the JSON on stdin, as in `jq -r .tool_input.file_path`.',
  );
}

export const readsWrongInput: Rule = {
  id: 'reads-wrong-input',
  summary: 'A hook reads a field or variable that Claude Code does not send.',
  highestSeverity: 'error',
  traits: ['fail-open', 'wrong-input'],
  page,
  check,
  fixes: forHook(readStdinItself),
};
