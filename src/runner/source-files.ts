// The project's own source files, which hooks are tried on.
import { posix } from 'node:path';
import { groupBy } from '../core/collections.ts';
import type { Project } from '../io/project/types.ts';

const NOT_EDITED =
  /(^|\/)(\.|(node_modules|vendor|third_party|dist|build|generated|fixtures|testdata|__snapshots__)\/)|[.-](min|lock|generated|pb|d)\.\w+$/;
const CODE =
  /\.([cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|swift|php|cs|c|cc|cpp|h|exs?|clj|dart|vue|svelte|sol|tf|lua|sh)$/;
const OTHER_TEXT =
  /\.(mdx?|rst|txt|tex|json|ya?ml|toml|ini|properties|xml|[ct]sv|s?css|less|html|erb|hbs|svg|sql|graphql|proto|prisma|po|ipynb|ps1|r|nix|zig|hs|ml)$/i;

const known = new WeakMap<Project, string[][]>();

/** By extension. Code comes before other text, and a common kind before a rare one. */
export function sourceFilesOf(project: Project): string[][] {
  const kinds = (pattern: RegExp): string[][] => {
    const all = project.list().filter((file) => pattern.test(file) && !NOT_EDITED.test(file));
    const files = groupBy(all, rankOf)
      .sort(([a], [b]) => rankOf(a) - rankOf(b))
      .flat();
    return groupBy(files, (file) => posix.extname(file)).sort((a, b) => b.length - a.length);
  };
  const groups = known.get(project) ?? [...kinds(CODE), ...kinds(OTHER_TEXT)];
  known.set(project, groups);
  return groups;
}

/** Plain product code near the root comes first. */
function rankOf(file: string): number {
  const isAside = /test|spec|example|config|script|__init__|^[^/]*$/i.test(file);
  return file.split('/').length + (isAside ? 100 : 0);
}
