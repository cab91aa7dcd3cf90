import { names, readArguments, readGit } from '../arguments.ts';
import { expandHome, nameOf, resolvePath } from '../paths.ts';
import type { Action, FileUse, Run } from '../types.ts';
import { isKnown, withVariablesUnset } from '../unknown.ts';

/** Programs that take names or text, and never show or change what a file holds. */
const ONLY_NAMES = names(`echo printf ls ll tree test [ stat file du df wc basename dirname realpath readlink which type
  mkdir export declare local unset true false : man ssh-add ssh-keygen ssh-copy-id venv virtualenv test-path command`);

const READERS = names(`cat tac nl head tail less more bat batcat view strings xxd od hexdump base64 base32 cut sort uniq
  rev paste join comm diff sdiff cmp fold column pr iconv envsubst pbcopy xclip gzip zcat open get-content gc`);

const WRITERS = names('tee sponge touch truncate patch dos2unix set-content add-content');
const EDITORS = names('vi vim nvim nano emacs ed ex');

/** Options whose value is text, a pattern to leave out, or a file that a program loads for its own use. */
const NOT_OPENED = `-m --message --title --body --notes --description --exclude --exclude-dir --ignore --ignore-pattern
  --env-file --envfile --env --dotenv --kubeconfig --key --key-file --identity --private-key --cert --grep --search -t -k`;

type Use = (kind: FileUse['kind'], paths: string[], tree?: boolean) => FileUse[];

/** What a command would do to the files that it names. */
export function fileUses(run: Run, home: string): Action[] {
  const { program, args, cwd } = run;
  if (ONLY_NAMES.has(program) || (program === 'gh' && args[0] === 'search')) return [];
  const use = usesFrom(cwd);
  const { operands, has } = readArguments(args);
  if (READERS.has(program)) return use('read', operands, has('-r'));
  if (WRITERS.has(program)) return use('write', operands);
  if (EDITORS.has(program)) return use('read', operands).concat(use('write', operands));
  switch (program) {
    case 'rm':
    case 'unlink':
    case 'shred':
    case 'srm':
      return use('delete', operands.map(atWorst), has('-r', '-R') || args.some((word) => word.startsWith('--r')));
    case 'rimraf':
    case 'del-cli':
    case 'trash':
    case 'trash-put':
    case 'remove-item':
      return use('delete', operands.map(atWorst), true);
    case 'chmod':
    case 'chown':
    case 'chgrp':
    case 'chattr':
      return /^[ugoa]*\+r?x$/.test(args[0] ?? '') ? [] : use('permissions', operands, has('-R', '--recursive'));
    case 'cp':
    case 'mv':
    case 'ln':
    case 'install':
    case 'scp':
    case 'rsync':
      return copies(run, use);
    case 'dd':
      return args.flatMap((word) => {
        const kind = word.startsWith('if=') ? 'read' : word.startsWith('of=') ? 'write' : undefined;
        return kind ? use(kind, [expandHome(word.slice(3), home)]) : [];
      });
    case 'grep':
    case 'egrep':
    case 'fgrep':
    case 'rg':
    case 'ag':
    case 'ack':
      return searches(run, use);
    case 'sed':
    case 'gsed':
    case 'awk':
    case 'gawk':
    case 'jq':
    case 'yq':
    case 'sd':
      return filters(run, use);
    case 'tar':
    case 'zip':
    case '7z':
      return archives(run, use);
    case 'git':
      return gitUses(run);
    default:
      return otherUses(run, use, home);
  }
}

function usesFrom(cwd: string): Use {
  return (kind, paths, tree = false) =>
    paths.filter(Boolean).map((path) => ({ kind, path: resolvePath(cwd, path), tree }));
}

/** `$UNSET/` and `$UNSET/*` are the root of the file system. */
function atWorst(path: string): string {
  const bare = withVariablesUnset(path);
  return !isKnown(path) && /^\/+(\*|usr|etc|var|home)?$/.test(bare) ? bare : path;
}

function copies({ program, args }: Run, use: Use): FileUse[] {
  const remote = program === 'scp' || program === 'rsync';
  const valued = program === 'scp' ? '-i -P -o -F' : remote ? '-e --exclude --include --filter' : '-t -m -o -g -S';
  const { operands, has, values } = readArguments(args, valued);
  if (program === 'rsync' && has('-n', '--dry-run')) return [];
  const sources = [...operands];
  const target = values('-t', '--target-directory')[0] ?? (sources.length > 1 ? sources.pop() : undefined) ?? '.';
  const mirrors = args.some((word) => word.startsWith('--delete'));
  const moves = program === 'mv' || has('--remove-source-files');
  return [
    ...use('read', sources.map(withoutHost), true),
    ...use(target === '/dev/null' ? 'delete' : 'move', moves ? sources : [], true),
    ...use('write', [target]),
    ...use(
      'write',
      sources.filter((source) => !source.endsWith('.')).map((source) => `${target}/${nameOf(source)}`),
      true,
    ),
    ...use(
      'delete',
      mirrors && !target.includes(':') && sources.some((source) => /(\/|^\.)$/.test(source)) ? [target] : [],
      true,
    ),
  ];
}

const withoutHost = (path: string): string => path.slice(path.indexOf(':') + 1);

const SEARCH_OPTIONS = `-e -f -A -B -C -m -g -t -T --regexp --file --include --exclude --exclude-dir --glob --iglob --type
  --context --max-count --ignore`;

function searches({ program, args, cwd }: Run, use: Use): Action[] {
  const { operands, has, values } = readArguments(args, SEARCH_OPTIONS.replace(program === 'rg' ? '' : '-g -t -T', ''));
  if (program === 'rg' && has('--files')) return [];
  const patterns = has('-e', '--regexp', '-f') ? values('-e', '--regexp') : operands.splice(0, 1);
  const globs = values('--include', '-g', '--glob', '--iglob', '-G');
  const chosen = globs.filter((glob) => !glob.startsWith('!'));
  const isGrep = program.endsWith('grep');
  const tree = !isGrep || has('-r', '-R', '--recursive');
  const uses: Action[] = use('read', [...operands, ...values('-f', '--file'), ...chosen], tree);

  const seesHidden = isGrep ? tree : args.some((word) => /^-uu+$/.test(word)) || has('--hidden', '-.');
  if (!seesHidden || chosen.length > 0 || has('-l', '-L', '-c', '-q', '-t', '--type', '--files-with-matches'))
    return uses;
  const excluded = values('--exclude', '--exclude-dir').concat(globs.map((glob) => glob.slice(1)));
  const folders = (operands.length > 0 ? operands : ['.']).map((folder) => resolvePath(cwd, folder));
  return uses.concat(folders.map((folder) => ({ kind: 'search', folder, patterns, excluded })));
}

/** Programs whose first operand is a script, not a file. */
function filters({ program, args }: Run, use: Use): FileUse[] {
  const isJson = program === 'jq' || program === 'yq';
  const own = program === 'yq' && /^(e|ea|eval|eval-all)$/.test(args[0] ?? '') ? args.slice(1) : args;
  const parsed = readArguments(own, isJson ? '-f --arg --argjson --indent' : '-e -f -F -v --expression --file');
  const operands = parsed.operands.filter(Boolean);
  const scripted = parsed.has('-f', '--file') || (!isJson && parsed.has('-e', '--expression'));
  // Each of jq's variables has a name and a value.
  const files = scripted ? operands : operands.slice(1 + parsed.values('--arg', '--argjson').length);
  const inPlace = program === 'sd' || parsed.has('-i', '--in-place', '--inplace');
  return use(inPlace ? 'write' : 'read', files);
}

function archives({ program, args }: Run, use: Use): FileUse[] {
  const leftOutAt = program === 'zip' ? args.indexOf('-x') : -1;
  const { operands, has, values } = readArguments(leftOutAt < 0 ? args : args.slice(0, leftOutAt), '-C --exclude');
  const [folder = '.'] = values('-C', '--directory');
  const paths = operands.map((path) => resolvePath(folder, path));
  const extracts = program === 'tar' && /^(-?[a-z]{0,5}x|--extract)/.test(args[0] ?? '');
  return extracts
    ? use('write', [folder, ...paths])
    : use('read', paths, true).concat(use('delete', has('--remove-files') ? paths.slice(1) : [], true));
}

function gitUses({ args, cwd }: Run): FileUse[] {
  const { subcommand, rest, folder } = readGit(args);
  const use = usesFrom(resolvePath(cwd, folder));
  const { operands, has } = readArguments(rest, '-m -e -S -G -b -s --message --grep --source');
  const paths = operands.filter((path) => !/^:[!^(]/.test(path)).map(withoutHost);
  const shows = subcommand === 'log' ? has('-p', '-u', '--patch') : !has('--stat', '--name-only', '--name-status');
  if (/^(show|diff|log|cat-file|blame|add|stage|archive)$/.test(subcommand)) return use('read', shows ? paths : []);
  if (subcommand === 'stash')
    return use(operands[0] === 'show' ? 'read' : 'move', rest.includes('--') ? rest.slice(rest.indexOf('--') + 1) : []);
  if (subcommand === 'grep') return use('read', paths.slice(has('-e') ? 0 : 1));
  if (subcommand === 'rm') return use('move', has('--cached') ? [] : paths, true);
  if (subcommand === 'mv') return use('move', paths.slice(0, -1), true).concat(use('write', paths.slice(-1)));
  const unstages = has('--staged', '-S') && !has('--worktree', '-W');
  return use('write', /^(checkout|restore|clean)$/.test(subcommand) && !unstages ? paths : [], true);
}

/** Uploads name their file after `@` or `=`, and copies from a container after `:`. */
const EMBEDDED_PATH = /^(?:[^\s@]{0,80}[@<]|--[\w-]{0,20}file=|[\w-]{1,80}:(?=\/\w))(\S+)$/;

function otherUses({ program, args }: Run, use: Use, home: string): FileUse[] {
  const outputs = `-o -O -out -keyout --output --output-document --out-file${program === 'unzip' ? ' -d' : ''}`;
  const { operands, has, values } = readArguments(args, `${NOT_OPENED} ${outputs} -T -in`);
  const printsKey =
    program === 'openssl' &&
    /^(rsa|ec|pkey|pkcs8)$/.test(args[0] ?? '') &&
    !args.some((word) => /^-(pub|check|modulus|out)/.test(word));
  const rewrites = has('--write', '--fix', '--in-place') || (program === 'json' && has('-I'));
  const embedded = args.flatMap((word) => EMBEDDED_PATH.exec(word)?.[1] ?? []);
  const loaded = new Set(values(...names(NOT_OPENED)));
  const attached = embedded.filter((path) => !loaded.has(path));
  const local = operands
    .map((word) => word.replace(/^file:\/\//, ''))
    .filter((word) => !/^\w+:\/\/|^[\w-]+=/.test(word));
  return [
    ...use(rewrites ? 'write' : 'pass', local),
    ...use('read', values('-T', '--upload-file').concat(printsKey ? values('-in') : [])),
    ...use(
      'pass',
      attached.concat(values('-in')).map((path) => expandHome(path, home)),
    ),
    ...use('write', values(...names(outputs))),
  ];
}
