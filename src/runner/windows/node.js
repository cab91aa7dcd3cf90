// Gives a hook's own code Node as it is on Windows: `path` is `path.win32` (Node's own), and `C:\Users\dev` leads to
// the sandbox's home folder. Node's internals and launchers such as npx keep Linux.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');
const os = require('node:os');
const path = require('node:path');
const url = require('node:url');

const PATH_LIBRARY = /\/node_modules\/(minimatch|micromatch|picomatch|ignore|is-path-inside)\//;
/** Copies a built-in module's values for `import { sep }`. */
const ESM_FACADE = /^node:internal\/bootstrap\/(realm|loaders)/;
const ABSOLUTE_PATH = /(\bc:[\\/]|[\\/]home[\\/])[^\s"']*/gi;

const { win32 } = path;
const posix = { ...path };
const linuxCwd = process.cwd;
const ownScript =
  process.argv[1] && fs.existsSync(process.argv[1]) ? [process.argv[1], fs.realpathSync(process.argv[1])] : [];

const toWindows = (name) =>
  typeof name === 'string' && name.startsWith('/home/') ? `C:\\Users${name.slice(5).replaceAll('/', '\\')}` : name;
/** A library takes the path for a relative one, and may have put the working directory before it. */
const DRIVE = /^(?:.*\/)?c:(\/users)?(?=\/|$)/i;
const toLinux = (name) =>
  typeof name === 'string' ? name.replaceAll('\\', '/').replace(DRIVE, (_, users) => (users ? '/home' : '')) : name;

function isCalledByHook(callee) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 3 });
  Error.captureStackTrace(holder, callee);
  // While Node formats another stack, this one comes as text.
  const file = Array.isArray(holder.stack) && holder.stack.map((frame) => frame.getFileName()).find(Boolean);
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  if (!file) return false;
  return ESM_FACADE.test(file) || PATH_LIBRARY.test(file) || !/^node:|\/node_modules\/|yarn/.test(file);
}

function answerHooks(owner, name, onWindows) {
  const usual = owner[name];
  owner[name] = Object.assign(function either(...args) {
    return (isCalledByHook(either) ? onWindows : usual).apply(this, args);
  }, usual);
}

function showHooks(owner, name, onWindows) {
  const usual = owner[name];
  const get = () => (isCalledByHook(get) ? onWindows : usual);
  Object.defineProperty(owner, name, { get, enumerable: true, configurable: true });
}

function convertArguments(owner, name, convert) {
  const apply = (target, self, args) => Reflect.apply(target, self, args.map(convert));
  owner[name] = new Proxy(owner[name], { apply });
}

const resolve = (...parts) => win32.resolve(toWindows(linuxCwd()), ...parts.map(toWindows));
/** `__filename` and `import.meta` cannot be changed, so the test for "run as a script" must see one spelling. */
const unlessOwnScript = (name) => (ownScript.includes(toLinux(name)) ? toLinux(name) : toWindows(name));

path.posix = Object.assign(posix, { posix });
for (const name of ['basename', 'dirname', 'extname', 'format', 'isAbsolute', 'join', 'normalize', 'parse']) {
  answerHooks(path, name, (first, ...rest) => win32[name](toWindows(first), ...rest));
}
answerHooks(path, 'resolve', (...parts) =>
  parts.length === 1 && ownScript.includes(parts[0]) ? parts[0] : resolve(...parts),
);
answerHooks(path, 'relative', (from, to) => win32.relative(resolve(from), resolve(to)));
showHooks(path, 'sep', '\\');
showHooks(process, 'platform', 'win32');
answerHooks(process, 'cwd', () => toWindows(linuxCwd()));
answerHooks(os, 'homedir', () => toWindows(process.env.HOME));
answerHooks(os, 'platform', () => 'win32');
answerHooks(os, 'type', () => 'Windows_NT');

for (const owner of [fs, fs.promises]) {
  for (const name of Object.keys(owner).filter((key) => /^[a-z]/.test(key) && typeof owner[key] === 'function')) {
    const count = /^(rename|copyFile|cp|link|symlink)/.test(name) ? 2 : 1;
    convertArguments(owner, name, (value, index) => (index < count ? toLinux(value) : value));
  }
}
for (const [owner, name] of [
  [fs.realpathSync, 'native'],
  [fs, 'realpathSync'],
]) {
  const realpath = owner[name];
  answerHooks(owner, name, (file, options) => unlessOwnScript(realpath(toLinux(file), options)));
}
const realpathLater = fs.promises.realpath;
answerHooks(fs.promises, 'realpath', (...args) => realpathLater(...args).then(unlessOwnScript));

convertArguments(process, 'chdir', toLinux);
convertArguments(url, 'pathToFileURL', toLinux);
convertArguments(Module, '_resolveFilename', (value, index) => (index === 0 ? toLinux(value) : value));
for (const name of ['exec', 'execSync', 'execFile', 'execFileSync', 'fork', 'spawn', 'spawnSync']) {
  convertArguments(childProcess, name, function convert(value) {
    if (typeof value === 'string') return value.replace(ABSOLUTE_PATH, toLinux);
    if (Array.isArray(value)) return value.map(convert);
    return value?.cwd ? { ...value, cwd: toLinux(value.cwd) } : value;
  });
}
Module.syncBuiltinESMExports();

// Git Bash converts a POSIX path in the environment of a native program (MSYS2's documentation, "Filesystem Paths").
const project = process.env.CLAUDE_PROJECT_DIR;
if (project?.startsWith('/home/')) process.env.CLAUDE_PROJECT_DIR = toWindows(project).replaceAll('\\', '/');
