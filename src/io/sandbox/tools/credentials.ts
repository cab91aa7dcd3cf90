// What lies among installed programs and must not be lent with them.
import { lstatSync } from 'node:fs';
import path from 'node:path';
import { isProgram, namesIn } from '../../programs.ts';
import { isShared } from './installations.ts';

const SECRET_NAME =
  /(^|[._-])(credentials?|secrets?|tokens?|passwords?|auth|npmrc|netrc|pypirc|yarnrc|env)(\.(json|toml|ya?ml|txt|ini|conf))?$|\.(pem|key|p12|pfx)$|^(pip\.conf|settings\.xml|nuget\.config|config(\.\w+)?|etc)$/i;
/** The hidden folders that package managers install into. */
const HIDDEN_PACKAGES = /^\.(bin|pnpm|store|tools)$/;
/** Folders whose entries are all code. */
const LIBRARIES = /\/(lib(32|64|exec)?|share|include|node_modules|src|python\d[\d.]*|toolchains|mod)$|^\/nix\/store$/;
/** Below a lent folder: npm's built-in settings, and the addresses from which Go fetched private modules. */
const KNOWN_PLACES = ['node_modules/npm/npmrc', 'npm/npmrc', 'cache/vcs', 'management'];

export function hasSecretName(file: string): boolean {
  return SECRET_NAME.test(path.basename(file));
}

export function credentialsIn(lent: string): string[] {
  const isPersonal = path.basename(lent) === 'bin' && isShared(path.dirname(lent));
  const names = LIBRARIES.test(lent) ? [] : namesIn(lent);
  const isSecret = (name: string): boolean => {
    const file = path.join(lent, name);
    if (isProgram(file) || HIDDEN_PACKAGES.test(name)) return false;
    // Under a strict umask everything is private, so only a file that is more so than its folder stands out.
    const isPrivate = (lstatSync(lent).mode & ~lstatSync(file).mode & 0o004) !== 0;
    return isPersonal || isPrivate || name.startsWith('.') || hasSecretName(name);
  };
  return [...names.filter(isSecret), ...KNOWN_PLACES].map((name) => path.join(lent, name)).filter(isPlain);
}

/** A link needs no cover: it leads to something that is lent, or nowhere. */
function isPlain(file: string): boolean {
  try {
    return !lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}
