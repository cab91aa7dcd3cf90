// Nothing is installed for the base: it borrows the head's packages, which is fair only while the change leaves them alone.
import { isBuiltin } from 'node:module';
import type { HookSource } from '../../hook-source/read.ts';
import type { Project } from '../../io/project/types.ts';

const MANIFEST =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-[\w-]+\.yaml|[\w.-]+\.lockb?|\.npmrc|\.yarnrc[\w.]*|pyproject\.toml|Pipfile|setup\.(py|cfg)|(requirements|constraints)[\w./-]*\.(txt|in)|patches\/.*\.patch)$/;
const REACHES_PACKAGES = /node_modules|\.venv|\b(npx|npm|pnpm|pnpx|yarn|bunx?|deno|tsx|uvx?|poetry|pipenv|pdm|hatch)\b/;
const IMPORTED_NAME = /\b(?:require|import|from)\s*\(?\s*["']([\w@][^"'\s]*)["']/g;

/** Whether these changed paths may have changed the packages that are installed for the project. */
export async function changesPackages(changed: string[], project: Project): Promise<boolean> {
  if (!changed.some((file) => MANIFEST.test(file))) return false;
  const { findDependencies } = await import('../../io/sandbox/packages.ts');
  return findDependencies(project).length > 0;
}

export function usesPackages({ text }: HookSource): boolean {
  return REACHES_PACKAGES.test(text) || [...text.matchAll(IMPORTED_NAME)].some(([, name = '']) => !isBuiltin(name));
}
