// Loads a mod as Claude Code does: as ES modules from its plugin's folder, with none of Node's globals.
import { existsSync, readFileSync, statSync } from 'node:fs';
import nodeModule from 'node:module';
import { posix } from 'node:path';
import { createContext, type Module, SourceTextModule } from 'node:vm';

const SUFFIXES = ['', '.ts', '.tsx', '.js', '.jsx', '.mjs', '/index.ts', '/index.js'];
const WEB_GLOBALS = {
  URL,
  URLSearchParams,
  TextEncoder,
  TextDecoder,
  AbortController,
  structuredClone,
  crypto,
  atob,
  btoa,
};

export async function loadExports(entry: string, pluginRoot: string): Promise<Record<string, unknown>> {
  const context = createContext({ ...WEB_GLOBALS });
  const modules = new Map<string, Module>();
  const moduleAt = (file: string): Module => {
    // `claude-code` holds only types.
    const module =
      modules.get(file) ??
      new SourceTextModule(file === 'claude-code' ? '' : sourceOf(file), { identifier: file, context });
    modules.set(file, module);
    return module;
  };
  const main = moduleAt(entry);
  await main.link((specifier, { identifier }) => moduleAt(resolve(specifier, identifier, pluginRoot)));
  await main.evaluate();
  return main.namespace as Record<string, unknown>;
}

function resolve(specifier: string, importer: string, pluginRoot: string): string {
  if (specifier === 'claude-code') return specifier;
  const path = posix.resolve(posix.dirname(importer), specifier);
  const file = [...SUFFIXES.map((suffix) => path + suffix), path.replace(/\.js$/, '.ts')].find(
    (each) => existsSync(each) && statSync(each).isFile(),
  );
  if (!specifier.startsWith('.') || !file?.startsWith(`${pluginRoot}/`)) {
    throw new Error(`${specifier} is not a file of the plugin`);
  }
  return file;
}

function sourceOf(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (!/\.[cm]?ts$|x$/.test(file)) return text;
  const { stripTypeScriptTypes } = nodeModule as { stripTypeScriptTypes?(code: string): string };
  // Without that, only a file with no types in it parses.
  return stripTypeScriptTypes && !file.endsWith('x') ? stripTypeScriptTypes(text) : text;
}
