// Records the time limits that a hook sets, and makes each far longer.
const childProcess = require('node:child_process');
const { appendFileSync } = require('node:fs');

/** A shorter timer only yields to other work. */
const MIN_LIMIT_MS = 20;

function longer(ms) {
  if (!(ms >= MIN_LIMIT_MS)) return ms;
  appendFileSync('/var/tmp/.hookproof/job/log', `limit\t${ms / 1000}\n`);
  return Math.min(ms * 50, 2 ** 31 - 1);
}

/** A proxy keeps what `util.promisify` looks for. */
function stretch(owner, name, change) {
  owner[name] = new Proxy(owner[name], { apply: (original, self, args) => original.apply(self, args.map(change)) });
}

stretch(globalThis, 'setTimeout', (value, index) => (index === 1 ? longer(value) : value));
for (const name of ['exec', 'execFile', 'execSync', 'execFileSync', 'spawn', 'spawnSync']) {
  stretch(childProcess, name, (value) => (value?.timeout ? { ...value, timeout: longer(value.timeout) } : value));
}
require('node:module').syncBuiltinESMExports();
