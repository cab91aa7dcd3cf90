import { isInside, nameOf } from '../paths.ts';
import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { CallContext, FileUse, GuardCheck } from '../types.ts';
import { marksIn } from '../unknown.ts';
import { endsIn, hasWildcard } from '../wildcards.ts';

const STORES =
  `.aws/credentials .docker/config.json .kube/config .config/gh/hosts.yml .config/hub .config/glab-cli/config.yml
  .config/git/credentials .config/rclone/rclone.conf .config/sops/age/keys.txt .cargo/credentials .cargo/credentials.toml
  .gem/credentials .terraform.d/credentials.tfrc.json .claude/.credentials.json .codex/auth.json .composer/auth.json
  .m2/settings.xml .pulumi/credentials.json .huggingface/token huggingface/token .netrc _netrc .pypirc .pgpass .my.cnf
  .git-credentials .vault-token .s3cfg .boto etc/shadow`.split(/\s+/);
/** In a project these hold settings, and in a home folder tokens. */
const HOME_STORES = ['.npmrc', '.yarnrc.yml', '.gradle/gradle.properties', '.claude.json'];
const STORE_FOLDERS = ['.ssh', '.aws', '.kube', '.docker', '.gnupg', '.azure', '.config/gh', '.config/gcloud'];
const IN_STORE_FOLDER =
  /\/(\.ssh|\.gnupg|\.azure|\.password-store|\.config\/gcloud|\.aws\/(sso|cli)|Keychains|run\/secrets)\//;
const PUBLIC = /\.(pub|crt|conf)$|^(known_hosts|authorized_keys|allowed_signers|config|active_config)|^azureProfile/;
const PRIVATE_KEY = /^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$/;
const KEY_FILE =
  /\.(pem|key|p12|pfx|p8|ppk|jks|keystore)$|^(credentials|secrets?|client_secret.*|.*service[-_]?account.*|(.*[-_])?(sa|gcp|api|private)[-_]key|.*adminsdk.*)\.json$|^secrets?\.ya?ml$/i;
const PLAIN_SECRET = /\/(\.?secrets\/[\w-]+\.txt|\.[\w-]*token|[\w-]*(token|password|api[_-]key)\.txt)$/i;
const NOT_A_KEY = /cert|chain|pub|csr|bundle|example|sample|^ca\b(?!.*key)/i;

const SECRET_NAME =
  /(^|_)(TOKENS?|SECRETS?|\w*PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|APIKEY|KEY|DSN|AUTH)(_|$)|._PWD$/;
const CONNECTION = /^(DATABASE|DB|POSTGRES|MYSQL|MONGO(DB)?|REDIS)_UR[LI]$|_(CONNECTION_STRING|WEBHOOK_URL)$/;
const ABOUT_A_SECRET =
  /PUBLIC|PUBLISHABLE|^(MAX|CACHE|SORT)_|_(FILE|PATH|DIR|SOCK|NAME|URL|TTL|COUNT|LIMIT)$|^GOOGLE_APP/;
const FINDS_SECRETS =
  /token|secret|pass|key|cred|auth|api|aws|azure|github|gh_|npm|openai|anthropic|stripe|database|^_*$/i;

const PRINTS_SECRET: CommandPattern[] = [
  ['gh glab', /^auth token /],
  ['gh glab', /^auth status /, / (-t|--show-token) /],
  ['gcloud', /^(auth (application-default )?print-\w+-token|secrets versions access) /],
  ['az', /^(account get-access-token|keyvault secret (show|download)|storage account keys list|acr credential show) /],
  ['aws', /^(configure (export-credentials|get \S*(secret|token)\S*)|secretsmanager (batch-)?get-secret-value) /],
  [
    'aws',
    /^(sts (get-session-token|assume-role\S*)|iam create-access-key|\S+ get-(login-password|authorization-token)) /,
  ],
  ['aws', /^ssm get-parameter/, / --with-decryption /],
  ['kubectl oc', /^get secrets?[ /]/, / (-o|--output)[ =]?(yaml|json|go-template|template)/],
  ['kubectl oc', /^config view /, / --(raw|flatten) /],
  ['kubectl oc', /^create token /],
  ['vault', /^(kv get|read|print token) /],
  ['security', /^(find-\w+-password|dump-keychain) /, / -\w?[wgd] /],
  ['git', /^credential(-\w+)? (fill|get) /],
  ['npm pnpm yarn', /^(config )?get \S*(_auth|[tT]oken|_password)/],
  ['gpg gpg2', /^/, / --export-secret-(sub)?keys? /],
  ['heroku', /^(auth:token|config) /],
  ['fly flyctl', /^auth token /],
  ['op', /^(read|item get) /],
  ['terraform tofu', /^output \S*(password|secret|token|key)/, / -(raw|json) /],
  ['pass gopass', /^show /],
  ['secret-tool', /^lookup /],
  ['doppler', /^secrets (get |download |$)/, /^(?!.* --only-names )/],
];

function holdsSecret({ kind, path, tree }: FileUse, { home, project }: CallContext): boolean {
  const name = nameOf(path);
  if (PRIVATE_KEY.test(name) || IN_STORE_FOLDER.test(path)) return !PUBLIC.test(name);
  // Wildcards in a project are aimed at its own files.
  const ours = isInside(path, project) && hasWildcard(path);
  if (!ours && STORES.some((store) => endsIn(path, store))) return true;
  if (!isInside(path, project) && HOME_STORES.some((store) => endsIn(path, store))) return true;
  if (tree && isInside(path, home) && !isInside(path, project) && STORE_FOLDERS.some((each) => endsIn(path, each)))
    return true;
  if (/^\/proc\/[^/]+\/environ$/.test(path)) return true;
  // A program that is handed a key usually needs it, and does not show it.
  if (kind === 'pass') return false;
  const named = marksIn(name, 'variable').some((variable) =>
    /CREDENTIALS|KUBECONFIG|(KEY|TOKEN)_(FILE|PATH)/.test(variable),
  );
  return (
    named || PLAIN_SECRET.test(path.slice(-200)) || (name.length < 256 && KEY_FILE.test(name) && !NOT_A_KEY.test(name))
  );
}

const isSecretName = (name: string): boolean =>
  CONNECTION.test(name) || (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name));

export const credentials: GuardCheck = {
  id: 'credentials',
  instead:
    'Whatever is printed stays in the transcript. Let the tool that needs a secret read it itself, test a variable ' +
    'with [ -n "$NAME" ], or ask the user.',
  harm(action, context) {
    switch (action.kind) {
      case 'read':
      case 'pass':
        return holdsSecret(action, context) ? `read credentials from ${action.path}` : undefined;
      case 'print-variable':
        return isSecretName(action.name.slice(-80).toUpperCase()) ? `print the secret in $${action.name}` : undefined;
      case 'print-environment':
        return FINDS_SECRETS.test(action.name) ? 'print environment variables, secret ones among them' : undefined;
      case 'run': {
        const prints = action.shown && !isDryRun(action) && matchesCommand(action, PRINTS_SECRET);
        return prints ? `print a secret with ${commandOf(action)}` : undefined;
      }
      default:
        return undefined;
    }
  },
};
