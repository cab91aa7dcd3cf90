// Turns candidates into changed files, and changed files into a diff.

import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatPatch, structuredPatch } from 'diff';
import type { Edit } from '../../core/text/edit.ts';
import { spliced } from '../../core/text/splices.ts';
import { git } from '../../io/git/git.ts';
import { EXECUTABLE_MODE, FILE_MODE } from '../../io/git/objects.ts';
import { leavesFolder } from '../../io/paths.ts';
import { ignoringPattern } from '../../io/project/ignored.ts';
import { withPaths } from '../../io/project/memory.ts';
import type { FileSet, Project } from '../../io/project/types.ts';
import { nameInRepository } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';

/** The same edits by each file's real path, or none if a file cannot be edited without loss. */
export function resolveEdits(edits: Edit[], project: Project): Edit[] | undefined {
  const real = edits.map((edit) => ({ ...edit, file: realPathOf(edit.file, project) }));
  const isEditable = (file: string): boolean => {
    // A new file must not take the place of one that git ignores, nor be ignored itself.
    if (!project.stat(file)) return !project.leaf(file) && !ignoringPattern(file, project);
    const leaf = project.leaf(file);
    return leaf !== undefined && 'bytes' in leaf && isUtf8(leaf.bytes());
  };
  const rewritten = new Set(
    real.flatMap((edit) => ('executable' in edit ? [] : [edit.file, newNameOf([edit]) ?? []].flat())),
  );
  // Code inside a shell word is seen twice, as the word and then as code. The second look is the closer one.
  const distinct = real.filter((edit, index) => !real.slice(index + 1).some((later) => overlap(edit, later, 0)));
  // Other projects may use a file outside this one, and the proof would not cover them.
  const staysInside = !real.some(({ file }) => leavesFolder(file));
  return staysInside && [...rewritten].every(isEditable) ? distinct : undefined;
}

function realPathOf(file: string, project: Project): string {
  const parent = posix.dirname(file);
  return (
    project.stat(file)?.realPath ??
    (parent === file ? file : posix.join(realPathOf(parent, project), posix.basename(file)))
  );
}

function newNameOf(edits: Edit[]): string | undefined {
  const rename = edits.find((edit) => 'renameTo' in edit);
  return rename && posix.join(posix.dirname(rename.file), posix.basename(rename.renameTo));
}

/** Both lists as one, unless they touch the same text in different ways. */
export function mergeEdits(edits: Edit[], more: Edit[]): Edit[] | undefined {
  const fresh = more.filter((edit) => !edits.some((other) => isDeepStrictEqual(edit, other)));
  return fresh.some((edit) => edits.some((other) => overlap(edit, other, 1))) ? undefined : [...edits, ...fresh];
}

function overlap(a: Edit, b: Edit, margin: number): boolean {
  return a.file === b.file && 'text' in a && 'text' in b && a.start < b.end + margin && b.start < a.end + margin;
}

export function changesOf(edits: Edit[], project: Project): FileSet {
  const entries = [...new Set(edits.map(({ file }) => file))].map((file) => {
    const own = edits.filter((edit) => edit.file === file);
    const before = modeOf(file, project);
    // Whoever may read it may run it.
    const mode = own.some((edit) => 'executable' in edit) ? before | ((before & 0o444) >> 2) : before;
    const splices = own.filter((edit) => 'text' in edit);
    const newName = newNameOf(own);
    const renamedFrom = renamedFromOf(file, project.changes) ?? (newName && file);
    const text = spliced(project.read(file) ?? '', splices);
    const entry = { content: asCommitted(text, file, project), mode: mode.toString(8) };
    return [newName ?? file, renamedFrom ? { ...entry, renamedFrom } : entry];
  });
  return Object.fromEntries(entries);
}

/** Without the line endings that only `.gitattributes` gives a clone. */
function asCommitted(text: string, file: string, project: Project): string {
  return project.gainsCrlf?.(file) ? text.replaceAll('\r\n', '\n') : text;
}

function renamedFromOf(file: string, changes: FileSet): string | undefined {
  const entry = changes[file];
  return entry && 'content' in entry ? entry.renamedFrom : undefined;
}

function modeOf(file: string, project: Project): number {
  const leaf = project.leaf(file);
  return leaf && 'mode' in leaf ? leaf.mode & 0o777 : 0o644;
}

/** An audited copy's changes, by their paths from the root of `repository`. */
export function changesInRepository({ folder, target }: Audit, repository: Project): FileSet {
  const realFolder = folder && repository.stat(folder)?.realPath;
  return withPaths(target.project.changes, (file) => nameInRepository(realFolder || undefined, file));
}

/** A diff that `git apply` takes, whose paths therefore start at the top of the checkout. */
export async function diffOf(project: Project, changes: FileSet): Promise<string> {
  const files = Object.keys(changes).sort();
  const prefix = files.length > 0 ? await prefixInCheckout(project.root) : '';
  const changed = project.withChanges(changes);
  const patches = files.map((file) => {
    const old = renamedFromOf(file, changes) ?? file;
    const [was, is] = [project.stat(old), changed.stat(file)];
    const [oldMode, newMode] = [was, is].map((entry) => (entry?.executable ? EXECUTABLE_MODE : FILE_MODE));
    const before = asCommitted(project.read(old) ?? '', old, project);
    const after = asCommitted(changed.read(file) ?? '', file, changed);
    if (was && old === file && before === after && oldMode === newMode) return '';
    const patch = structuredPatch(
      was ? `a/${prefix}${old}` : '/dev/null',
      `b/${prefix}${file}`,
      before,
      after,
      undefined,
      undefined,
      {
        context: 3,
      },
    );
    const modes = oldMode !== newMode && { oldMode, newMode };
    return formatPatch({ ...patch, isGit: true, isCreate: !was, isRename: old !== file, ...modes });
  });
  return patches.join('');
}

function prefixInCheckout(cwd: string): Promise<string> {
  return git(['rev-parse', '--show-prefix'], { cwd }).then(
    (output) => output.toString().replace(/\n$/, ''),
    // A plain folder.
    () => '',
  );
}
