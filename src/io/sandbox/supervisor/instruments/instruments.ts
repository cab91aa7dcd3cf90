// Sets a job up with its instruments, and reads afterwards what they recorded.
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../../core/paths.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import { HOME, type Job, type Launch, type Run, type StandIns, type StandInUse } from '../../types.ts';
import { markUnread, wasRead } from '../access-times.ts';
import { onPath, put, readLog, succeeds } from '../files.ts';
import { FAKE_PROGRAMS, installFakeCommands } from './fake-commands.ts';
import installedCopy from './installed-copy.sh?text';
import patientNode from './patient.js?text';
import patientPython from './patient.py?text';
import patientShell from './patient.sh?text';
import { GIT_FOLDER, installRewritten } from './rewritten.ts';
import standInNode from './stand-in.js?text';
import standInPython from './stand-in.py?text';
import standInShell from './stand-in.sh?text';
import { START_OF_PATH } from './started-programs.ts';
import { installTrace, readTrace, traced } from './trace.ts';
import { END_OF_PATH, MODULES, OUTER_PACKAGES } from './tripwires.ts';
import { installWatch, readWatch } from './watch.ts';

const JOB = `${INSTRUMENTS}/job`;
/** Programs here come before the installed ones. */
const FIRST = `${JOB}/first`;
const LAST = `${JOB}/last`;
const NETWORK_CLIENTS = ['curl', 'wget', 'nc'];
const ANY_SUBPATH = JSON.stringify({ exports: { '.': './index.js', './*': './index.js' } });
/** Weakest first. */
const USES: StandInUse['use'][] = ['found', 'replaced', 'discarded', 'read', 'printed'];
const MAX_LOG_BYTES = 2 ** 20;

export function install(job: Job, searchPath: string): void {
  const { standIns, patient, fakeCommands, trace, platform } = job;
  installRewritten(job, searchPath);
  installWatch(job);
  if (fakeCommands) installFakeCommands(fakeCommands, searchPath);
  if (trace) installTrace();
  if (standIns) installStandIns(standIns);
  for (const runner of standIns?.runners ?? []) wrapRunner(runner, searchPath);
  if (!patient) return;
  if (platform !== 'macos') put(`${FIRST}/timeout`, patientShell, 0o755);
  put(`${JOB}/patient.py`, patientPython);
  put(`${JOB}/preload.cjs`, patientNode);
}

/** A launch with the tripwires and the job's instruments added. */
export function instrumented(launch: Launch, job: Job): Launch {
  const env = watchedEnv(launch.env, job);
  const PATH = joined(
    ':',
    job.listsPrograms ? START_OF_PATH : undefined,
    job.fakeCommands && FAKE_PROGRAMS,
    job.rewritten && GIT_FOLDER,
    env.PATH,
  );
  const watched = { ...launch, env: { ...env, PATH } };
  return job.trace ? traced(watched) : watched;
}

function watchedEnv(env: Record<string, string>, { standIns, patient }: Job): Record<string, string> {
  const watched = {
    ...env,
    PYTHONPATH: joined(':', env.PYTHONPATH, MODULES),
    PERL5OPT: joined(' ', env.PERL5OPT, `-I${MODULES} -mTripwire`),
  };
  if (!standIns && !patient) return { ...watched, PATH: joined(':', env.PATH, END_OF_PATH) };
  const NODE_OPTIONS = joined(' ', env.NODE_OPTIONS, `--require=${JOB}/preload.cjs`);
  return { ...watched, NODE_OPTIONS, PATH: joined(':', FIRST, env.PATH, LAST, END_OF_PATH) };
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

export function readInstruments(job: Job): Pick<Run, 'standIns' | 'ownLimitMs' | 'trace' | 'used'> {
  return { used: readWatch(job), ...readLogs(job) };
}

function readLogs(job: Job): Pick<Run, 'standIns' | 'ownLimitMs' | 'trace'> {
  const { standIns, patient, projectPath } = job;
  if (job.trace) return { trace: readTrace(job) };
  if (!standIns && !patient) return {};
  const log = readLog(`${JOB}/log`, MAX_LOG_BYTES)
    .split('\n')
    .map((line) => line.split('\t'));
  const shortened = (name: string): string => name.replace(`${projectPath}/`, '').replace(`${HOME}/`, '~/');
  if (standIns) return { standIns: usesOf(standIns, log).map((use) => ({ ...use, name: shortened(use.name) })) };
  const limits = log.map(([, seconds]) => 1000 * Number(seconds)).filter((ms) => ms > 0);
  return limits.length > 0 ? { ownLimitMs: Math.min(...limits) } : {};
}

function installStandIns(standIns: StandIns): void {
  const { packages, equivalents, reply } = standIns;
  put(`${JOB}/stand-in`, standInShell, 0o755);
  put(`${JOB}/stand-in.py`, standInPython);
  put(`${JOB}/preload.cjs`, standInNode);
  put(`${JOB}/reply`, reply?.text ?? '');
  put(`${JOB}/status`, `${reply?.exitCode ?? 0}\n`);
  for (const [name, program] of Object.entries(equivalents)) put(`${JOB}/equivalents/${name}`, `${program}\n`);

  const links = linksOf(standIns);
  for (const folder of new Set(links.map((link) => path.dirname(link)))) {
    succeeds(() => mkdirSync(folder, { recursive: true }));
  }
  for (const link of links) {
    succeeds(() => {
      symlinkSync(`${JOB}/stand-in`, link);
      markUnread(link);
    });
  }

  if (packages.length > 0 && !existsSync(OUTER_PACKAGES)) rmSync(OUTER_PACKAGES, { force: true });
  for (const name of packages) {
    const source = `module.exports = require('${JOB}/preload.cjs')(${JSON.stringify(name)});\n`;
    succeeds(() => {
      put(`${OUTER_PACKAGES}/${name}/index.js`, source);
      put(`${OUTER_PACKAGES}/${name}/package.json`, ANY_SUBPATH);
      markUnread(`${OUTER_PACKAGES}/${name}/index.js`);
    });
  }
}

function wrapRunner(name: string, searchPath: string): void {
  const real = onPath(name, searchPath);
  if (!real) return;
  put(`${JOB}/runners/${name}`, `${real}\n`);
  put(`${FIRST}/${name}`, installedCopy, 0o755);
}

/** Files outside the home folder are mounted. */
function linksOf({ programs, files }: StandIns): string[] {
  return [
    ...NETWORK_CLIENTS.map((name) => `${FIRST}/${name}`),
    ...programs.map((name) => `${LAST}/${name}`),
    ...files.filter((file) => pathWithin(HOME, file)),
  ];
}

function usesOf(standIns: StandIns, log: string[][]): StandInUse[] {
  const packages = standIns.packages.filter((name) => wasRead(`${OUTER_PACKAGES}/${name}/index.js`));
  const found = [...linksOf(standIns).filter(wasRead), ...packages.map((name) => `package:${name}`)];
  const uses = new Map<string, StandInUse>();
  for (const [what = '', use] of [...found.map((what) => [what, 'found']), ...log]) {
    const standIn = identify(what, standIns);
    const rank = USES.indexOf(use as StandInUse['use']);
    const known = uses.get(JSON.stringify(standIn));
    if (standIn && rank > (known ? USES.indexOf(known.use) : -1)) {
      uses.set(JSON.stringify(standIn), { ...standIn, use: use as StandInUse['use'] });
    }
  }
  return [...uses.values()];
}

/** The log is written inside the sandbox, so a line may hold anything. */
function identify(what: string, { files }: StandIns): Omit<StandInUse, 'use'> | undefined {
  const [, kind, name] = /^(package|network):([\w@/.-]{1,100})$/.exec(what) ?? [];
  if (name) return { kind: kind as 'package' | 'network', name };
  const program = path.basename(what);
  if (!/^[\w.+-]{1,100}$/.test(program)) return undefined;
  if (what.startsWith(FIRST)) return { kind: 'network', name: program };
  if (what.startsWith(LAST)) return { kind: 'program', name: program };
  // A file that was started by a relative path knows no other.
  const file = files.find((each) => each === what) ?? files.find((each) => path.basename(each) === program);
  return file ? { kind: 'file', name: file } : undefined;
}
