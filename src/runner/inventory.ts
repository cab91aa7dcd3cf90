import { posix } from 'node:path';
import { isKnownProgram } from '../catalogue/programs.ts';
import type { Hook } from '../core/hook.ts';
import { pathWithin } from '../core/paths.ts';
import { installedFiles } from '../diagnose/names.ts';
import { checkoutPaths } from '../hook-source/personal-paths.ts';
import { type HookSource, readHookSource, readText } from '../hook-source/read.ts';
import type { Files, Project } from '../io/project/types.ts';
import { foreignSystemOf } from '../io/sandbox/packages.ts';
import { isNearProgram } from '../io/sandbox/tools/installations.ts';
import { HOME, type Session } from '../io/sandbox/types.ts';
import type { Machine, Runtime } from '../verdict/mismatch.ts';
import type { Staging } from './staging.ts';
import { isOlder, VERSION_COMMANDS, wantedVersion } from './versions.ts';

const MANIFESTS = `README.md CONTRIBUTING.md CLAUDE.md package.json pyproject.toml requirements.txt requirements-dev.txt
  Brewfile Makefile mise.toml .mise.toml .tool-versions flake.nix`.split(/\s+/);
const LIST_ABSENT = 'for file; do [ -e "$file" ] || echo "$file"; done';

/** What each hook is made of, and what the repository and the sandbox have for it. */
export class Inventory implements Machine {
  private readonly sources = new Map<string, HookSource>();
  private readonly absent = new Map<HookSource, Promise<string[]>>();
  private readonly versions = new Map<Runtime, Promise<string>>();
  private foreign?: { system?: string };
  private documented?: Set<string>;
  private modules?: Set<string>;

  constructor(
    private readonly project: Project,
    private readonly files: Files,
    private readonly session: Session,
    private readonly staging: Staging,
  ) {}

  sourceOf(hook: Hook): HookSource {
    const key = JSON.stringify([hook.id, hook.command]);
    const source = this.sources.get(key) ?? readHookSource(hook, this.files);
    this.sources.set(key, source);
    return source;
  }

  /** The installed programs and scripts that it names by path, and that the sandbox lacks. */
  absentFiles(hook: Hook): Promise<string[]> {
    const source = this.sourceOf(hook);
    const absent = this.absent.get(source) ?? this.findAbsent(source);
    this.absent.set(source, absent);
    return absent;
  }

  /** A program or a package is expected on developers' machines if it is well known, or the repository's docs or manifests name it. */
  isExpected(name: string): boolean {
    const wordsIn = (files: Files): string[] =>
      MANIFESTS.flatMap((file) => readText(file, files)?.match(/[\w-]+/g) ?? []);
    this.documented ??= new Set(this.scopes().flatMap(wordsIn));
    return isKnownProgram(name) || this.documented.has(name);
  }

  /** No installation would help an import of the hooks' own Python code. */
  isOwnModule(name: string): boolean {
    const python = (): string[] => this.files.list('.claude').filter((file) => file.endsWith('.py'));
    this.modules ??= new Set(python().flatMap((file) => [posix.basename(file, '.py'), ...file.split('/')]));
    return this.modules.has(name);
  }

  async outdated(runtime: Runtime): ReturnType<Machine['outdated']> {
    const [wants] = this.scopes().flatMap((files) => wantedVersion(runtime, files) ?? []);
    if (!wants) return undefined;
    const printed = this.versions.get(runtime) ?? this.shell([VERSION_COMMANDS[runtime]]);
    this.versions.set(runtime, printed);
    const has = /\d+(\.\d+)+/.exec(await printed)?.[0];
    return has && isOlder(has, wants) ? { has, wants } : undefined;
  }

  foreignSystem(): string | undefined {
    this.foreign ??= { system: foreignSystemOf(this.project.enclosing?.repository ?? this.project) };
    return this.foreign.system;
  }

  isWithheld(file: string): boolean {
    const isNamed = [...this.sources.values()].some(({ text }) => text.includes(file));
    return !isNamed && pathWithin(HOME, file) === undefined && isNearProgram(file);
  }

  /** Where a project says what it needs, nearest first: a nested one is worked on with its repository's tools. */
  private scopes(): Files[] {
    const { enclosing } = this.project;
    return enclosing ? [this.files, enclosing.repository] : [this.files];
  }

  private async findAbsent(source: HookSource): Promise<string[]> {
    const authors = checkoutPaths(source.text, this.files);
    const files = installedFiles(source, this.staging.pathsOf()).filter((file) => !authors.includes(file));
    const absent = files.length === 0 ? [] : (await this.shell([LIST_ABSENT, 'sh', ...files])).split('\n');
    return files.filter((file) => absent.includes(file));
  }

  private async shell(args: string[]): Promise<string> {
    const launches = [{ argv: ['/bin/sh', '-c', ...args], env: {}, stdin: '', limitMs: 10_000 }];
    const [run] = await this.session.run({ launches, projectPath: this.staging.root, cwd: this.staging.root });
    return run?.stdout ?? '';
  }
}
