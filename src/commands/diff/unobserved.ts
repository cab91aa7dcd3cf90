// What cannot be observed looks the same on both sides of any change. It is old only if the change leaves it alone.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Judgement, Observation } from '../../agents/claude/types.ts';
import { getsThrough } from '../../core/call.ts';
import type { Hook } from '../../core/hook.ts';
import { isScriptName } from '../../hook-source/languages.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { commandsOf, pathNamedBy } from '../../hook-source/start.ts';
import type { Files } from '../../io/project/types.ts';
import { code } from '../../rules/shared/messages.ts';
import type { HookInput } from '../../verdict/types.ts';
import type { Audit } from '../pipeline/project.ts';
import { type Edits, isBelow } from './edits.ts';
import type { ManifestChange } from './packages/changes.ts';
import type { WatchedRunner } from './watched-runner.ts';

/** Variables that decide which program or code a hook starts, whether or not it names them. */
const START_UP_VARIABLE = /PATH$|_OPTIONS$|^(BASH_)?ENV$|^LD_|SHELL/;

/** One project on both sides of a change. Paths count from it. */
export interface ProjectChange extends Edits {
  base: WatchedRunner;
  head: Audit;
}

/** What the change does to whatever keeps a call unverified, to follow "This change ". */
export async function editToJudgement(
  [before, after]: [Judgement, Judgement],
  input: HookInput,
  change: ProjectChange,
): Promise<string | undefined> {
  if (getsThrough(after.observedVerdict) && !getsThrough(before.observedVerdict)) return 'removes what else stopped it';
  const [were, are] = [unobservedIn(before), unobservedIn(after)];
  // Where the rules stop the call, an unobserved hook can only undo that. Elsewhere it may be what stops it.
  const lacking = (hooks: Hook[], others: Hook[]): Hook | undefined =>
    hooks.find((hook) => !others.some((other) => isSameCommand(hook, other)));
  const [removed, added] = [lacking(were, are), lacking(are, were)];
  if (removed && !after.mayBeOverruled) return `replaces or removes ${code(change.base.runner.sourceOf(removed).name)}`;
  if (added && after.mayBeOverruled) return 'adds a hook that could rewrite or approve the call';
  if (!isDeepStrictEqual(before.rewritten, after.rewritten)) return 'alters how the call is rewritten';

  const isCause = ({ location }: Pick<Hook, 'location'>): boolean => location.file === after.unverifiedAt?.file;
  const { hooks, mods = [] } = change.head.evidence.configuration;
  const inMod = mods
    .filter(isCause)
    .flatMap(({ pluginRoot }) => change.files.filter((file) => isBelow(pluginRoot, file)));
  const modCode = inMod.find(isScriptName);
  if (modCode) return edits(modCode);

  const uninstalled = hooks.filter((hook) => hook.awaitsInstall && isCause(hook));
  for (const hook of [...are.filter((each) => were.some((old) => isSameCommand(old, each))), ...uninstalled]) {
    const edit = await editToHook(hook, input, change);
    if (edit) return edit;
  }
  return undefined;
}

/** The same, for one of the head's hooks. */
export async function editToHook(hook: Hook, input: HookInput, change: ProjectChange): Promise<string | undefined> {
  const { base, head, files, manifests } = change;
  const source = head.evidence.hooks.find((each) => each.hook.id === hook.id)?.source ?? base.runner.sourceOf(hook);
  const twin = base.runner.configuration.hooks.find(
    (other) => other.active !== 'never' && isSameCommand(other, hook) && other.timeoutMs <= hook.timeoutMs,
  );
  if (!twin) return `alters how ${code(source.name)} is run`;

  const words = new Set(source.text.match(/\w+/g));
  const [before, after] = [base.runner.configuration.env, head.evidence.configuration.env];
  const variable = Object.keys({ ...before, ...after }).find(
    (name) => before[name] !== after[name] && (words.has(name) || START_UP_VARIABLE.test(name)),
  );
  if (variable) return `alters the variable ${code(variable)}`;

  const named = [
    ...files.filter(isPartOf(twin, base.runner.sourceOf(twin), base.runner.target.project)),
    ...files.filter(isPartOf(hook, source, head.target.project)),
    ...manifests()
      .filter((manifest) => altersScriptOf(hook, manifest))
      .map(({ file }) => file),
  ];
  const [file] = named.length > 0 || hook.type !== 'command' ? named : (await base.useBy(twin, input)).files;
  return file && edits(file);
}

function edits(file: string): string {
  return `edits ${code(file)}`;
}

function unobservedIn({ observations }: Judgement): Hook[] {
  const isOpaque = ({ hook, answer, unobserved, mayOverrule }: Observation): boolean =>
    !hook.async && ((unobserved ?? mayOverrule) !== undefined || answer.decision === 'defer');
  return observations.filter(isOpaque).map(({ hook }) => hook);
}

function isSameCommand(one: Hook, other: Hook): boolean {
  const fields = ['event', 'type', 'command', 'args', 'shell', 'async', 'blocksOnFailure', 'pluginRoot'] as const;
  return fields.every((field) => isDeepStrictEqual(one[field], other[field]));
}

/** A run that ends early opens few of its files, so those that the hook names count too. That can only add blame. */
function isPartOf(hook: Hook, source: HookSource, project: Files): (file: string) => boolean {
  const operands = commandsOf(hook)
    .flat()
    .flatMap((word) => [word, `${word.replaceAll('.', '/')}.py`])
    .map((word) => pathNamedBy(word, hook));
  const paths = [...source.files, ...operands].flatMap((each) => [each, project.stat(each)?.realPath || each]);
  // With no script, as in `go run ./guard`, a folder that it names holds its code.
  const folders = source.files.length === 0 ? operands.filter((each) => each !== '.') : [];
  const home = posix.dirname(source.script?.path ?? '');
  const words = new Set(source.text.match(/[\w-]+/g));
  const isNamedNeighbour = (file: string): boolean =>
    home !== '.' && isBelow(home, file) && words.has(posix.relative(home, file).split(/[./]/, 1)[0] ?? '');
  return (file) =>
    paths.includes(file) ||
    folders.some((folder) => isBelow(folder, file)) ||
    (isScriptName(file) && isNamedNeighbour(file));
}

/** As in `npm run guard`, where the manifest says what `guard` is. */
function altersScriptOf(hook: Hook, { settings }: ManifestChange): boolean {
  const words = commandsOf(hook).flat();
  return settings.some((line) => words.includes(/^\s*"?([\w:.-]+?)"?(:\s|\s*=)/.exec(line)?.[1] ?? '\0'));
}
