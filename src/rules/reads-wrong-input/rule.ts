import { stops } from '../../diagnose/reaction.ts';
import { INVENTED_VARIABLE, READS_STDIN } from '../../diagnose/wrong-input.ts';
import { findLine, type Line } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence } from '../../verdict/types.ts';
import { type Complaint, code, consequences, eachStartedHook, firstOf, harmOf, isGuard } from '../shared/rule.ts';

const DRAINS_STDIN = /^\w+="?\$\((cat *(-|\||\))|jq (?!-n)(?!.*[<$]))/;

export const readsWrongInput = eachStartedHook((subject, evidence) => {
  const { program, discoveries } = subject;
  const discovery = discoveries.find(({ cause }) => cause === 'wrong-input');
  if (!discovery) return fromText(subject, evidence);

  const { name, actual = '', at, trial } = discovery;
  const shown = consequences([trial], evidence);
  return {
    severity: harmOf(subject, [trial], evidence),
    message: `${code(program.name)} looks for ${code(name)} where Claude Code never sends it. Given that, it refuses ${firstOf(shown)}; as it stands, it does not.`,
    repair:
      trial.probe.call && actual === 'tool_name'
        ? `Read \`tool_name\` from the JSON on stdin. For this call it is ${code(trial.probe.call.tool)}.`
        : `Read ${code(actual)} from the JSON on stdin.`,
    at,
    shown,
  };
});

/** Misreadings that no input could satisfy, or in hooks whose work cannot be seen. */
function fromText(subject: HookEvidence, { configuration }: Evidence): Complaint | undefined {
  const { hook, program, trials } = subject;
  if (trials.length === 0) return undefined;
  const isSilent = (tool?: string): boolean =>
    !trials.some((trial) => stops(trial) && (!tool || trial.probe.call?.tool === tool));
  const complain = (at: Line, message: string, repair: string): Complaint => ({
    severity: isGuard(subject) && isSilent() && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(program.name)} ${message}.`,
    repair,
    at,
  });

  const opensDevice = findLine(program, /(cat|<|readFileSync\(|open\(|jq .*)\s*["']?(\$\{1:-)?\/dev\/stdin/);
  if (opensDevice && (isSilent() || trials.some(({ run }) => /ENXIO|No such device/.test(run?.stderr ?? '')))) {
    const message = 'opens `/dev/stdin`, which fails on Linux, where Claude Code gives hooks a socket';
    return complain(
      opensDevice,
      message,
      'Read file descriptor 0 itself: plain `cat`, `readFileSync(0)` or `sys.stdin`.',
    );
  }
  const [, rereads] = program.lines.filter(({ text }) => DRAINS_STDIN.test(text));
  const heredoc = /(json\.loads?|JSON\.parse)\(.*(stdin|Sync\(0)/.test(program.text)
    ? findLine(program, /\b(python3?|node)\s+(-\s+)?<</)
    : undefined;
  const starved = rereads ?? heredoc;
  if (starved && isSilent() && isGuard(subject)) {
    return complain(
      starved,
      'finds stdin empty here: it was read before, or a heredoc takes its place',
      'Read stdin once, with `input=$(cat)`, and pass `$input` on.',
    );
  }
  const overwritten = findLine(program, /^\s*BASH_COMMAND=/);
  if (overwritten && isSilent('Bash')) {
    return complain(
      overwritten,
      'keeps the command in `BASH_COMMAND`, which bash overwrites before each step',
      'Give the variable another name.',
    );
  }

  const isSet = (name: string): boolean =>
    name in configuration.env || new RegExp(`\\b${name}\\s*=(?!=|~)|read .*\\b${name}\\b`).test(program.text);
  const name = program.text.match(INVENTED_VARIABLE)?.find((each) => !isSet(each));
  const at = name && findLine(program, new RegExp(`(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b`, 'i'));
  if (!name || !at || READS_STDIN.test(program.text) || !isSilent()) return undefined;
  return complain(
    at,
    `reads the variable ${code(name)}, which Claude Code never sets`,
    'Read the JSON on stdin, as in `jq -r .tool_input.file_path`.',
  );
}
