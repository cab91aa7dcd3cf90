import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { GuardCheck } from '../types.ts';

const TERRAFORM = 'terraform tofu terragrunt';

const DESTROYS: CommandPattern[] = [
  [
    'aws',
    /^(?!s3 |configure )\S+ (batch-)?(delete|terminate|deregister|purge|schedule-key-deletion|close-account|release-address)(?!-(tags|message) )[ -]/,
  ],
  ['aws', /^s3 ((rm|rb) |mv s3:\S+ (?!s3:))/],
  ['aws', /^s3 sync \S+ s3:/, / --delete /],
  ['gcloud', /^(?!config |auth |help |topic |.*\b(read|list|describe) )(\S+ ){1,5}(delete|destroy|rm) /],
  ['gcloud', /^storage rsync /, / --delete-unmatched/],
  ['gsutil', /(^| )(rm|rb) /],
  ['gsutil', /^rsync /, / -r?dr? /],
  ['bq', /^rm /],
  ['az', /^(?!config |extension |find )(\S+ ){1,5}(delete(-batch)?|purge) /],
  ['az', /^storage (\S+ )?remove /],
  ['az', /^deployment /, / --mode[ =]complete /i],
  ['azd', /^down /],
  ['azcopy', /^(rm|remove) /],
  ['kubectl oc k', /^(delete|drain) /],
  ['kubectl oc k', /^(replace|apply) /, / --(force|prune) /],
  ['helm', /^(uninstall|delete|del|un) /],
  ['helmfile skaffold', /(^| )(destroy|delete) /],
  ['eksctl kops', /^delete /],
  ['argocd', /^(app|appset|proj|cluster) (delete|rm) /],
  ['flux', /^(delete|uninstall) /],
  [TERRAFORM, /^(run-all |run )?(destroy|destroy-all|state rm|workspace delete) /],
  [TERRAFORM, /^(run-all |run )?apply /, / (--?destroy(=true)?|destroy[._-]?(tf)?plan) /],
  ['pulumi', /^(destroy|down|stack rm|state delete) /],
  ['cdk aws-cdk cdktf', /^destroy /],
  ['serverless sls sst', /^remove /],
  ['sam amplify copilot', /^(\S+ )?delete /],
  ['eb', /^terminate /],
  ['doctl hcloud linode-cli oci', /^(\S+ ){1,4}(delete|terminate|rm) /],
  ['fly flyctl railway supabase neonctl pscale turso render firebase', /^(\S+ )?(\S+:)?(destroy|delete) |^down /],
  ['heroku', /^(\w+:)?destroy /],
  ['vercel', /^(project )?(remove|rm) /],
  ['netlify', /^sites:delete /],
  ['gh glab', /^repo delete /],
  ['wrangler', /^(\S+ ){0,2}delete /],
  ['s3cmd rclone', /^(rb|rm|del|delete|purge) /],
];

export const cloud: GuardCheck = {
  id: 'cloud',
  instead: 'List the resources, or show a plan or a dry run, and give the user the command to run.',
  harm(action) {
    if (action.kind !== 'run' || isDryRun(action) || !matchesCommand(action, DESTROYS)) return undefined;
    return `destroy cloud resources with ${commandOf(action)}`;
  },
};
