// Loaded into npm, pnpm and Yarn. They build a git dependency whether or not scripts are off, and need a process for it.
const childProcess = require('node:child_process');

function refuse() {
  throw new Error(
    'a dependency needs a program to be run, such as git or its own build, and none may run with the network',
  );
}

childProcess.ChildProcess.prototype.spawn = refuse;
for (const name of ['spawnSync', 'execSync', 'execFileSync']) childProcess[name] = refuse;
require('node:module').syncBuiltinESMExports();
