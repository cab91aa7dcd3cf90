// Writes the text of dist/licenses.txt, from the modules that the bundler really put in.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_FILE = /^(licen[cs]e|copying)([.-].*)?$/i;
const NOTICE_FILE = /^notice(\.(md|txt))?$/i;
const MIT_TEXT = /Copyright \(c\)[\s\S]*?DEALINGS IN\s+THE\s+SOFTWARE\./;

/** For packages that ship no licence file, by name and declared licence. */
const TEXTS_ELSEWHERE: Record<string, (root: string) => (string | undefined)[]> = {
  'imurmurhash MIT': (root) => [MIT_TEXT.exec(read(root, 'README.md'))?.[0]],
  // TypeScript's copy of the Apache licence names no owner. The MIT text is for a part that momoa took from JSON5.
  '@humanwhocodes/momoa Apache-2.0': (root) => [
    read(root, '../../typescript/LICENSE'),
    MIT_TEXT.exec(read(root, 'dist/momoa.js'))?.[0].replace(/^ \* ?/gm, ''),
  ],
};

/** Takes the modules' absolute paths. Throws if one belongs to a package that has no licence text. */
export function licensesOf(modules: string[]): string {
  const byPackage = new Map<string, string[]>();
  for (const file of modules) {
    const root = PACKAGE_FOLDER.exec(file)?.[0];
    if (root) byPackage.set(root, [...(byPackage.get(root) ?? []), file]);
  }
  const sections = new Set([...byPackage].map(([root, files]) => sectionFor(root, files)));
  const intro = 'The files in this folder include code from the packages below.\n';
  return [intro, ...[...sections].sort()].join(`\n${'='.repeat(80)}\n`);
}

function sectionFor(root: string, modules: string[]): string {
  const { name, version, license, author } = JSON.parse(read(root, 'package.json'));
  const hasLicenseFile = readdirSync(root).some((file) => LICENSE_FILE.test(file));
  const foundElsewhere = hasLicenseFile ? [] : TEXTS_ELSEWHERE[`${name} ${license}`]?.(root);
  if (!foundElsewhere?.every(Boolean))
    throw new Error(`${name} ${version} has no licence text, so it cannot be bundled.`);

  // A package may hold code from others, with their licence beside it.
  const folders = new Set(modules.flatMap((file) => foldersDownTo(file, root)));
  const texts = [...foundElsewhere, ...[...folders].sort().flatMap(legalTextsIn)];
  const credit = author ? `, by ${author.name ?? author}` : '';
  return `${name} ${version} (${license})${credit}\n\n${texts.join('\n\n')}\n`;
}

function foldersDownTo(file: string, root: string): string[] {
  const folder = path.dirname(file);
  return folder === root ? [root] : [...foldersDownTo(folder, root), folder];
}

function legalTextsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => LICENSE_FILE.test(name) || NOTICE_FILE.test(name))
    .sort()
    .map((name) => read(folder, name));
}

function read(...parts: string[]): string {
  return readFileSync(path.join(...parts), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();
}
