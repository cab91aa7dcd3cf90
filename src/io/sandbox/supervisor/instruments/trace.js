// Node and Bun load this at start-up. It logs the blocks that the project's code runs, and what that code compares.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { fileURLToPath } = require('node:url');

const MAX_CALLS = 20_000;
const MAX_MEMBERS = 40;
const { readFileSync } = fs;
const logFile = fs.openSync('/var/tmp/.hookproof/job/trace', 'a');
let calls = 0;
let isLogging = false;

/** Empty for code given on the command line, and undefined for a library's. */
function ownFile(name) {
  if (/^\[(eval|stdin)\]$|\/\[eval\d*\]$/.test(name)) return '';
  const file = name.startsWith('file:') ? fileURLToPath(name) : name;
  return file.startsWith('/home/') && !file.includes('/node_modules/') ? file : undefined;
}

function write(...fields) {
  fs.writeSync(logFile, `\x1e${fields.map((field) => String(field).slice(0, 4000)).join('\x1f')}`);
}

function callers() {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  const { stack } = new Error();
  Error.prepareStackTrace = prepareStackTrace;
  return stack.filter((frame) => frame.getFileName() && frame.getFileName() !== __filename);
}

/** `describe` gives the step's name and arguments, or nothing. The functions that it calls are watched too. */
function log(describe) {
  if (isLogging || ++calls > MAX_CALLS) return;
  isLogging = true;
  try {
    const step = describe();
    const [caller] = step ? callers() : [];
    const file = caller && ownFile(caller.getFileName());
    if (file !== undefined) write(file, caller.getLineNumber(), ...step);
  } catch {
  } finally {
    isLogging = false;
  }
}

function watch(owner, names, describe) {
  for (const name of names) {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        log(() => describe(self, ...args));
        return Reflect.apply(original, self, args);
      },
    });
  }
}

const isText = (value) => typeof value === 'string';
const onText = (op) => (subject, pattern) => isText(pattern) && [op, subject, pattern];
function onMembers(members, item) {
  if (!isText(item)) return undefined;
  const texts = [...members].filter(isText);
  // The item goes first, so that the cut does not hide that it is a member.
  const sorted = [...texts.filter((each) => each === item), ...texts.filter((each) => each !== item)];
  return ['member', item, ...sorted.slice(0, MAX_MEMBERS)];
}

function watchComparisons() {
  watch(RegExp.prototype, ['exec'], ({ source, flags }, subject) => ['regex', subject, source, flags]);
  watch(String.prototype, ['includes', 'indexOf'], onText('contains'));
  watch(String.prototype, ['startsWith'], onText('prefix'));
  watch(String.prototype, ['endsWith'], onText('suffix'));
  watch(Array.prototype, ['includes', 'indexOf'], onMembers);
  watch(Set.prototype, ['has'], onMembers);
  watch(Map.prototype, ['has', 'get'], (map, key) => onMembers(map.keys(), key));
  watch(fs, ['existsSync', 'readFileSync', 'statSync'], (_, file) => isText(file) && ['file', path.resolve(file)]);
  watch(childProcess, ['exec', 'execSync'], (_, command) => ['start', 'sh', '-c', command]);
  watch(childProcess, ['spawn', 'spawnSync', 'execFile', 'execFileSync'], (_, program, args) => [
    'start',
    program,
    ...(Array.isArray(args) ? args : []),
  ]);
  require('node:module').syncBuiltinESMExports();
}

function watchBlocks() {
  const session = new (require('node:inspector').Session)();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  process.on('exit', () => {
    isLogging = true;
    session.post('Profiler.takePreciseCoverage', (_, { result }) => {
      for (const { url, functions } of result) {
        const file = ownFile(url);
        if (!file || !fs.existsSync(file)) continue;
        const text = readFileSync(file, 'utf8');
        // Only the ranges whose count differs from their parent's are listed, so one that did not run says as much.
        for (const { startOffset, count } of functions.flatMap(({ ranges }) => (ranges[0].count > 0 ? ranges : []))) {
          write(file, text.slice(0, startOffset).split('\n').length, 'ran', startOffset, count > 0);
        }
      }
    });
  });
}

// The probes that were put into the traced code call these two.
globalThis.hookproof_at = (number) => {
  write('', 0, 'at', number);
};
globalThis.hookproof_equal = (subject, literal) => log(() => ['equals', isText(subject) ? subject : '', literal]);

// A package manager or a linter that a hook starts is left alone.
if (!/node_modules|^\/(?!home\/)/.test(process.argv[1] ?? '') || process.execArgv.length > 0) {
  write(ownFile(process.argv[1] ?? '') ?? '', 1, 'ran');
  if (!process.versions.bun) watchBlocks();
  watchComparisons();
}
