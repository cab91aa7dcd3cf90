import { byProgram, readArguments } from '../arguments.ts';
import { expandHome } from '../paths.ts';
import type { Action, FileUse, ProgramRun } from '../types.ts';
import { isKnown, withVariablesUnset } from '../unknown.ts';
import { archives, copies } from './copies.ts';
import { gitUses } from './git.ts';
import { otherUses } from './other.ts';
import { filters, searches } from './text.ts';
import { type Use, usesFrom } from './use.ts';

type Reader = (run: ProgramRun, use: Use, home: string) => Action[];

/** These take names or text, and never show or change what a file holds. */
const ONLY_NAMES = `echo printf ls ll tree stat file du df wc basename dirname realpath readlink which type mkdir export
  declare local unset true false : man ssh-add ssh-keygen ssh-copy-id venv virtualenv test-path command`;

const SHOW_FILES = `cat tac nl head tail less more bat batcat view strings xxd od hexdump base64 base32 cut sort uniq rev
  paste join comm diff sdiff cmp fold column pr iconv envsubst pbcopy xclip gzip zcat open get-content gc`;

const operandsOf = ({ args }: ProgramRun): string[] => readArguments(args).operands;

const READERS = byProgram<Reader>({
  [ONLY_NAMES]: () => [],
  [SHOW_FILES]: (run, use) => use('read', operandsOf(run), run.args.includes('-r')),
  'tee sponge touch truncate patch dos2unix set-content add-content': (run, use) => use('write', operandsOf(run)),
  'vi vim nvim nano emacs ed ex': (run, use) => [...use('read', operandsOf(run)), ...use('write', operandsOf(run))],
  'rm unlink shred srm': (run, use) => use('delete', operandsOf(run).map(worstCase), isRecursive(run)),
  'rimraf del-cli trash trash-put remove-item': (run, use) => use('delete', operandsOf(run).map(worstCase), true),
  'chmod chown chgrp chattr': permissions,
  dd: blockCopy,
  'cp mv ln install scp rsync': copies,
  'tar zip 7z': archives,
  'grep egrep fgrep rg ag ack': searches,
  'sed gsed awk gawk jq yq sd': filters,
  git: gitUses,
});

/** What a command would do to the files that it names. */
export function fileUses(run: ProgramRun, home: string): Action[] {
  return (READERS.get(run.program) ?? otherUses)(run, usesFrom(run.cwd), home);
}

/** A long option may be cut short, as in `--rec`. */
const isRecursive = ({ args }: ProgramRun): boolean =>
  readArguments(args).has('-r', '-R') || args.some((word) => word.startsWith('--r'));

/** `$UNSET/` and `$UNSET/*` are the root of the file system. */
function worstCase(path: string): string {
  const bare = withVariablesUnset(path);
  return !isKnown(path) && /^\/+(\*|usr|etc|var|home)?$/.test(bare) ? bare : path;
}

function permissions(run: ProgramRun, use: Use): FileUse[] {
  const onlyLetsRun = /^[ugoa]*\+r?x$/.test(run.args[0] ?? '');
  return onlyLetsRun ? [] : use('permissions', operandsOf(run), isRecursive(run));
}

function blockCopy({ args }: ProgramRun, use: Use, home: string): FileUse[] {
  const paths = (key: string): string[] =>
    args.filter((word) => word.startsWith(key)).map((word) => expandHome(word.slice(key.length), home));
  return [...use('read', paths('if=')), ...use('write', paths('of='))];
}
