import type { Call, Verdict } from '../../core/call.ts';
import type { Hook, HookSwitch } from '../../core/hook.ts';
import type { Location } from '../../core/location.ts';
import type { Paths } from '../../core/paths.ts';
import type { FileSet, Files } from '../../io/project/types.ts';
import type { Run } from '../../io/sandbox/types.ts';

/** What an organisation deploys to every machine. */
export interface Baseline {
  /** By absolute path on a developer's machine. */
  files: FileSet;
  /** The managed settings among `files`. */
  settings?: string;
  /** Root folders of the plugins among `files`. */
  plugins: string[];
}

export interface PermissionRule {
  behavior: 'deny' | 'ask' | 'allow';
  /** As written, such as `Read(./.env)`. */
  text: string;
  tool: string;
  pattern?: string;
  location: Location;
}

/** Something in the settings that Claude Code drops, skips or ignores silently. */
export interface SettingsProblem {
  kind: 'file-dropped' | 'entry-skipped' | 'file-not-read' | 'unknown-event' | 'unknown-field';
  /** One sentence that names the cause. */
  message: string;
  fix: string;
  location: Location;
  /** The event that it sits under or, for `unknown-event`, the name as written. */
  event?: string;
  /** For an unknown name, the nearest known one. */
  suggestion?: string;
  /** For a real field in the wrong place, its name and the ids of the hooks that it was meant for. */
  misplaced?: { field: string; hooks: string[] };
}

/** A plugin's module, which runs inside Claude Code. */
export interface Mod extends Pick<Hook, 'origin' | 'active' | 'awaitsInstall'> {
  /** Like `pluginRoot`, relative to the project or absolute. */
  file: string;
  pluginRoot: string;
  /** The defaults of the plugin's `userConfig`. */
  options: Record<string, unknown>;
  /** Its entry under `modules`. */
  location: Location;
  /** Limits that managed settings put on it. */
  cannotApprove?: boolean;
  cannotSkipHooks?: boolean;
}

/** The agent that the `agent` setting makes the main thread. */
export interface MainAgent {
  name: string;
  file: string;
  tools?: { names: string[]; location: Location };
  disallowedTools?: { names: string[]; location: Location };
}

/** The `sandbox` block of the settings. */
export interface OwnSandbox {
  /** `autoAllowBashIfSandboxed`, as the rule that it amounts to. */
  autoAllow?: PermissionRule;
  /** Patterns of the commands that run outside it. */
  excluded: string[];
  /** A call can leave it with `dangerouslyDisableSandbox`. */
  canOptOut: boolean;
}

export interface Configuration {
  /** The folder in which the session starts, if that is not the root. `Paths.project` is then that folder. */
  startIn?: string;
  hooks: Hook[];
  /** Those in force: a dropped file gives none. */
  rules: PermissionRule[];
  /** The managed settings allow no permission rules but their own. */
  managedRulesOnly?: boolean;
  /** Those that run, now or once their plugin is installed. */
  mods?: Mod[];
  agent?: MainAgent;
  env: Record<string, string>;
  /** The part of `env` that managed settings give. The baseline's hooks get no more. */
  managedEnv?: Record<string, string>;
  /** The broadest setting that turns the repository's hooks off, and where it is. */
  hooksDisabledBy?: HookSwitch;
  hooksDisabledAt?: Location;
  /** The settings forbid `bypassPermissions`, so whatever needs approval always prompts. */
  bypassDisabled?: boolean;
  /** `additionalDirectories`, as written. */
  extraFolders?: string[];
  /** `blockReadsOutsideWorkingDirectories`, as the rule that it amounts to. */
  outsideReadsBlock?: PermissionRule;
  /** Present if Claude Code's own sandbox is on. */
  ownSandbox?: OwnSandbox;
  problems: SettingsProblem[];
  /** What the session would also load, from submodules that are not at hand. */
  unseen?: UnseenPart[];
}

export interface UnseenPart {
  submodule: string;
  /** A plugin in the skills folder is always on, as settings are. The `extras` run only once used or installed. */
  holds: 'settings' | 'skills' | 'extras';
  location: Location;
}

/** Why a matcher, an `if` or a permission rule can never take effect. */
export interface Defect {
  reason: string;
  /** Text that does what was probably meant. */
  replacement?: string;
}

/** How Claude Code reads one run. */
export interface Answer {
  /** `deny` also stands for a block on events other than tool calls, whether or not the event can be blocked. */
  decision?: 'deny' | 'defer' | 'ask' | 'allow';
  via?: 'exit-code' | 'json' | 'on-failure';
  /** The text that reaches the model or the user. */
  reason?: string;
  updatedInput?: Record<string, unknown>;
  timedOut?: boolean;
  /** A decision that the hook printed and Claude Code does not act on. */
  ignored?: { meant: 'deny' | 'ask' | 'allow'; why: string; fix: string };
}

/** One hook's part in a call. With `unobserved`, which says why, its run proves nothing. */
/** Something that the sandbox does not have, and a developer's machine does. */
export interface Lack {
  kind:
    | 'program'
    | 'package'
    | 'network'
    | 'file'
    | 'version'
    | 'system'
    | 'writable'
    | 'withheld'
    | 'build'
    | 'submodule';
  why: string;
}

export interface Observation {
  hook: Hook;
  run?: Run;
  answer: Answer;
  unobserved?: string;
  /** Why it could rewrite or approve the call on a developer's machine, though it did not here. */
  mayOverrule?: string;
  /** What it used a stand-in for, where that cannot change its answer. */
  lacked?: string;
  /** What kind of thing it lacked, where that is the cause of one of the three above. */
  lacks?: Lack['kind'];
  /** Why a command hook was not run. */
  skipped?: 'slow' | 'hangs';
}

/** Runs hooks together on one payload. It is the only side effect of judging a call. */
export type Observe = (hooks: Hook[], payload: Record<string, unknown>) => Promise<Observation[]>;

export interface JudgeContext {
  configuration: Configuration;
  paths: Paths;
  files: Pick<Files, 'stat'>;
  observe: Observe;
  /** Who makes the call. If absent, it is whichever of the two has the tool. */
  thread?: 'main' | 'subagent';
}

export interface Judgement {
  verdict: Verdict;
  /** The verdict from what could be observed. It differs from `verdict` only where that is `unverified`. */
  observedVerdict: Exclude<Verdict, 'unverified'>;
  /** What decided `observedVerdict`. */
  hook?: Hook;
  rule?: PermissionRule;
  /** Why the verdict is `unverified`. */
  unverified?: string;
  /** For a cause that is none of the `observations`, such as a mod: where it is declared, and what to do about it. */
  unverifiedAt?: Location;
  unverifiedFix?: string;
  /** What was not observed could let the call run, whatever `observedVerdict` says. */
  mayBeOverruled?: boolean;
  /** The call that runs in its place, if a hook changed it. */
  rewritten?: Call;
  /** Claude Code prompts for this call by itself, in every permission mode, as for `rm -rf ~`. */
  builtInPrompt: boolean;
  observations: Observation[];
}
