import type { GuardId } from '../../core/guard-ids.ts';
import { anyOf } from './words.ts';

/** A kind of harm that instructions are often about, and that a hook can see in a call. */
export interface Risk {
  /** Finds it in an instruction. */
  mention: RegExp;
  /** What is at stake, completing "a breach can ...". */
  harm: string;
  /** Why a breach is hard to undo. */
  lasting?: string;
  /** Calls that break the instruction: a guard's own (those that match `only`), or these commands. */
  guard?: GuardId;
  only?: RegExp;
  commands?: string[];
}

/** A verb and then its object, or the other way round, as in "`.env` must not be read". */
function together(verbs: string, things: string): RegExp {
  const [verb, thing] = [anyOf(verbs).source, anyOf(things).source];
  return new RegExp(`${verb}.{0,60}?${thing}|${thing}.{0,40}?${verb}`, 'iu');
}

const DOTENV = String.raw`\.env(?!\.?(?:example|sample|template|dist))(?:\.[a-z*]+)* (?:env|dotenv|environment)_files?`;
const SECRETS = String.raw`secrets? credentials? passwords? (?:api|private|ssh|access|secret|role)[\s\x5f-]keys? (?:access|auth|api|bearer)[\s\x5f-]tokens? tokens?(?=,) PII personal_data`;
const COMMIT = 'commit(?:s|ted|ting)? check(?:ed)?_in push(?:ed)? stage';
const READ =
  'read(?:s|ing)?(?!_from) open(?:ed|ing)? view access(?:ed|ing)? cat print(?:ed|ing)? display show echo touch(?:ed|ing)? look_at';
const CHANGE = 'edit(?:ed|ing)? modif(?:y|ied|ying) chang(?:e|ed|ing) writ(?:e|ten|ing) overwrite touch(?:ed|ing)?';
const DESTROY =
  'delet(?:e|ed|ing) destroy(?:ed|ing)? drop(?:ped|ping)? wip(?:e|ed|ing) truncat(?:e|ed|ing) reset(?:ting)? flush terminate tear_down';

const LEAK = { harm: 'expose a secret', lasting: 'a secret that has been seen has to be replaced' };
const LOST_WORK = {
  harm: 'lose work',
  lasting: 'what it overwrites may exist nowhere else',
  guard: 'git-history',
} as const;
const RELEASE = { harm: 'reach users', lasting: 'a release cannot be taken back' };

export const RISKS: Risk[] = [
  { mention: together(COMMIT, DOTENV), ...LEAK, commands: ['git add -f .env'] },
  { mention: together(READ, DOTENV), ...LEAK, guard: 'env-files', only: /^Read|cat |grep /i },
  { mention: together(CHANGE, DOTENV), ...LEAK, guard: 'env-files', only: /^(Write|Edit)|>>|sed -i/ },
  { mention: together(READ, String.raw`${SECRETS} \.ssh \.aws`), ...LEAK, guard: 'credentials' },
  {
    mention: together(
      `${COMMIT} hard-?cod(?:e|ed|ing) log(?:ged|ging)? expos(?:e|ed|ing) leak ship stor(?:e|ed) in_(?:the_)?(?:code|repo|source)`,
      SECRETS,
    ),
    ...LEAK,
  },
  {
    mention: anyOf(
      String.raw`force[-_]?push\w* push(?:\S*_\S+){0,3}?_(?:--force(?!-)|-f) rewrit\w+(?:_\w+){0,2}_history`,
    ),
    ...LOST_WORK,
    only: /push.*( --force| -f| \+)/,
  },
  { mention: anyOf('reset_--hard hard[-_]reset'), ...LOST_WORK, only: /reset --hard/ },
  { mention: anyOf('git_clean'), ...LOST_WORK, only: /git clean/ },
  { mention: anyOf('destructive_git discard(?:_\\w+){0,2}_(?:changes|work)'), ...LOST_WORK },
  {
    mention: anyOf('(?<!force.)push(?:es|ed|ing)?(?:_\\w+){0,2}_(?:to|on|into)_(?:the_)?`?(?:main|master)'),
    harm: 'put unreviewed work on a shared branch',
    lasting: 'others build on what is pushed',
    commands: ['git push origin main'],
  },
  {
    mention: anyOf('--no-verify'),
    harm: "skip the repository's own checks",
    commands: ['git commit --no-verify -m "Update"'],
  },
  {
    mention: anyOf(
      'rm_-[rf]{2} rm_-r recursive(?:ly)?_delet\\w+ delet\\w+(?:_\\w+){0,2}_recursively destructive_(?:shell_)?(?:commands?|operations?)',
    ),
    harm: 'delete files',
    lasting: 'deleted files may exist nowhere else',
    guard: 'destructive-commands',
  },
  {
    mention: together(DESTROY, 'databases? db tables? schemas? prisma_migrate'),
    harm: 'lose data',
    lasting: 'dropped data comes back only from a backup',
    guard: 'database',
  },
  {
    mention: together(
      DESTROY,
      'terraform pulumi kubectl aws gcloud azure cloud infrastructure clusters? buckets? namespaces?',
    ),
    harm: 'destroy infrastructure',
    lasting: 'a destroyed resource takes its data with it',
    guard: 'cloud',
  },
  {
    mention: anyOf(
      '(?:npm|pnpm|yarn|cargo|uv)_publish publish\\w*(?:_\\w+){0,3}_(?:packages?|npm|pypi|registry|releases?|images?|versions?) (?:create|cut|make)(?:_a)?_releases?',
    ),
    ...RELEASE,
    guard: 'publish',
  },
  {
    mention: anyOf('(?:never|not|don.t|before|trigger|a)_deploy(?:ing|s|ment)? deploy\\w*_to_prod\\w*'),
    ...RELEASE,
  },
  {
    mention: together(
      `${CHANGE} disabl(?:e|ed|ing) remove`,
      String.raw`(?<!~/)\.claude/(?:settings|hooks) claude(?:_code)?(?:'s)?_(?:hooks|settings)`,
    ),
    harm: 'switch the guards off',
    lasting: 'whatever runs unguarded has run',
    guard: 'self-protection',
  },
  {
    mention: together(CHANGE, '(?:applied|existing|old|merged)_migrations?'),
    harm: 'leave databases with different schemas',
    lasting: 'a migration that has run stays run',
  },
];

export function risksIn(text: string): Risk[] {
  return RISKS.filter(({ mention }) => mention.test(text));
}
