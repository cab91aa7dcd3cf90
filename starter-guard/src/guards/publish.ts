import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { GuardCheck } from '../types.ts';

const CONTAINERS = 'docker podman buildah nerdctl docker-compose ko depot';

const RELEASES: CommandPattern[] = [
  ['npm', /^(pub|publi|publis|publish|unpublish|deprecate|dist-tags? (add|rm)) /],
  ['pnpm yarn bun', /^(workspaces? \S+ |recursive )?(npm )?(publish|unpublish) /],
  ['npm', /^run(-script)? publish /],
  ['lerna changeset rush jsr deno vsce ovsx poetry uv flit hatch pdm rye maturin wally', /^publish /],
  ['cli', /^publish /],
  ['nx', /^release (publish )?$/, /^(?!.* (-d|--skip-publish) )/],
  ['semantic-release', /^(publish )?$/, /^(?!.* (-d|--noop|--version|-v) )/],
  ['release-it np', /^/, /^(?!.* (-d|--preview|--version|-v|--release-version|--changelog) )/],
  ['cargo', /^(workspaces )?(publish|yank) /, /^(?!.* -n )/],
  ['cargo', /^release /, / (-x|--execute) /],
  ['twine maturin', /^upload /],
  ['setup.py', /(^| )upload /],
  ['gem', /^(push|yank) /],
  ['rake', /^release /],
  ['make just task', /(^| )publish /, /^(?!.* -n )/],
  ['gcloud', /^builds submit /, / (-t|--tag)[ =]/],
  ['dotnet nuget choco', /^(nuget )?(push|delete) /],
  ['mvn mvnw', /(^| )(deploy|deploy:deploy(-file)?|release:perform|jib:build) /],
  ['gradle gradlew sbt', /(^|[ :])(publish(?!\w*Local)\w*|jib) /],
  ['dart flutter', /^pub publish /, /^(?!.* -n )/],
  ['mix', /^hex\.publish /],
  ['pod', /^(trunk|repo) push /],
  [CONTAINERS, /^(image |manifest |compose (\S+\.ya?ml )*)?push /],
  [CONTAINERS, /(^| )(build|bake) /, / --push(=true)? |type=registry(?<=(-o|--output)[ =]type=registry)|push=true/],
  [CONTAINERS, /^buildx imagetools create /],
  ['helm oras crane', /^(push|cm-push|copy|cp) /],
  ['skopeo', /^(copy|sync) \S+ docker:/],
  ['gh glab', /^release (create|new|upload|edit|delete|delete-asset) /],
  [
    'gh',
    /^api .*\/releases /,
    /^(?!.*(-X|--method)[ =]?GET ).* (-[fF]|--(raw-)?field|--input|(-X|--method)[ =]?POST) /,
  ],
  ['goreleaser', /^(release )?$/, /^(?!.* (--snapshot|--skip[=-]\S*publish|--skip publish|--version|-v)\b)/],
];

export const publish: GuardCheck = {
  id: 'publish',
  instead: 'A release cannot be taken back. Pack it or use a dry run, and leave the release to the user or to CI.',
  harm(action) {
    if (action.kind !== 'run' || isDryRun(action) || !matchesCommand(action, RELEASES)) return undefined;
    return `change what is published, with ${commandOf(action)}`;
  },
};
