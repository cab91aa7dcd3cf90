import { readArguments } from '../arguments.ts';
import type { Action, FileUse, ProgramRun } from '../types.ts';
import type { Use } from './use.ts';

const GREP_OPTIONS = '-e -f -A -B -C -m --regexp --file --include --exclude --exclude-dir --context --max-count';
const RIPGREP_OPTIONS = `${GREP_OPTIONS} -g -G -t -T --glob --iglob --type --ignore`;

export function searches({ program, args }: ProgramRun, use: Use): Action[] {
  const isGrep = program.endsWith('grep');
  const { operands, has, values } = readArguments(args, isGrep ? GREP_OPTIONS : RIPGREP_OPTIONS);
  if (has('--files')) return [];
  const patterns = has('-e', '--regexp', '-f') ? values('-e', '--regexp') : operands.splice(0, 1);
  const globs = values('--include', '-g', '--glob', '--iglob', '-G');
  const chosen = globs.filter((glob) => !glob.startsWith('!')).map((glob) => `**/${glob}`);
  const tree = !isGrep || has('-r', '-R', '--recursive');
  const reads: Action[] = use('read', [...operands, ...values('-f', '--file'), ...chosen], tree);

  const seesHidden = isGrep ? tree : args.some((word) => /^-uu+$/.test(word)) || has('--hidden', '-.');
  const printsLines = !has('-l', '-L', '-c', '-q', '--files-with-matches', '--count');
  if (!seesHidden || !printsLines || chosen.length > 0 || has('-t', '--type')) return reads;
  const excluded = values('--exclude', '--exclude-dir').concat(globs.map((glob) => glob.slice(1)));
  const folders = use('read', operands.length > 0 ? operands : ['.']);
  return reads.concat(folders.map(({ path }) => ({ kind: 'search', folder: path, patterns, excluded })));
}

/** Programs whose first operand is a script, not a file. */
export function filters({ program, args }: ProgramRun, use: Use): FileUse[] {
  const isJson = program === 'jq' || program === 'yq';
  const own = program === 'yq' && /^(e|ea|eval|eval-all)$/.test(args[0] ?? '') ? args.slice(1) : args;
  const valued = isJson ? '-f --arg --argjson --indent' : '-e -f -F -v --expression --file';
  const { operands, has, values } = readArguments(own, valued);
  const scriptIsOption = has('-f', '--file') || (!isJson && has('-e', '--expression'));
  // Each of jq's variables leaves its value among the operands, and BSD's `sed -i ''` an empty word.
  const files = operands.filter(Boolean).slice(scriptIsOption ? 0 : 1 + values('--arg', '--argjson').length);
  return use(program === 'sd' || has('-i', '--in-place', '--inplace') ? 'write' : 'read', files);
}
