import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as p}from"./CY4D6FKR.js";import{createInterface as u}from"node:readline";var S={memoryBytes:2048*1048576,processes:200,threads:400,diskBytes:256*1048576,newFiles:1e5,outputBytes:1048576},k={tasks:512,processMemoryBytes:4096*1048576,containerMemoryBytes:8192*1048576,scratchBytes:512*1048576,homeBytes:5120*1048576};function f(a){return a*20+6e4}var l=`"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/sandbox/supervisor/main.ts
var import_node_readline = require("node:readline");

// src/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/sandbox/supervisor/supervisor.ts
var import_node_fs8 = require("node:fs");
var import_node_path7 = __toESM(require("node:path"), 1);

// src/sandbox/protocol.ts
var HOOK_USER = { name: "dev", id: 1e3 };
var TEMPORARY_FOLDERS = ["/tmp", "/var/tmp"];

// src/sandbox/types.ts
var HOME = "/home/dev";
var PROJECT_PATH = \`\${HOME}/project\`;
var SPACED_PROJECT_PATH = \`\${HOME}/my project\`;

// src/sandbox/supervisor/confine.ts
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = __toESM(require("node:path"), 1);

// src/sandbox/supervisor/processes.ts
var import_node_fs = require("node:fs");
var import_promises = require("node:timers/promises");
var TICK_MS = 10;
var zombies = /* @__PURE__ */ new Set();
var readOwnStat = rereader("/proc/self/stat");
function listPids() {
  return (0, import_node_fs.readdirSync)("/proc").map(Number).filter((pid) => pid > 1 && !zombies.has(pid));
}
function readProcesses(pids = listPids()) {
  return pids.flatMap((pid) => {
    const field = statFields(\`/proc/\${pid}\`);
    if (!field) return [];
    const threads = Number(field(20));
    return {
      pid,
      parent: Number(field(4)),
      session: Number(field(6)),
      threads,
      cpuMs: milliseconds(field, [14, 15, 16, 17]),
      dead: field(3) === "Z" && threads <= 1,
      busy: isBusy(field(3)) || threads > 1 && hasBusyThread(pid)
    };
  });
}
function residentBytes({ pid }) {
  const kibibytes = /^VmRSS:\\s*(\\d+)/m.exec(unlessGone(() => (0, import_node_fs.readFileSync)(\`/proc/\${pid}/status\`, "utf8")) ?? "")?.[1];
  return Number(kibibytes ?? 0) * 1024;
}
function reapedCpuMs() {
  return milliseconds(fieldsOf(readOwnStat()), [16, 17]);
}
function rereader(file) {
  const [descriptor, buffer] = [(0, import_node_fs.openSync)(file, "r"), Buffer.alloc(4096)];
  return () => buffer.toString("latin1", 0, (0, import_node_fs.readSync)(descriptor, buffer, 0, buffer.length, 0));
}
function kill(pid) {
  return unlessGone(() => process.kill(pid, "SIGKILL")) ?? false;
}
async function sweep() {
  if (!kill(-1)) return 0;
  while (readProcesses().some(({ dead }) => !dead)) await (0, import_promises.setTimeout)(1);
  for (const pid of listPids()) zombies.add(pid);
  return zombies.size;
}
function statFields(folder) {
  const text = unlessGone(() => (0, import_node_fs.readFileSync)(\`\${folder}/stat\`, "utf8"));
  return text ? fieldsOf(text) : void 0;
}
function fieldsOf(stat) {
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return (number) => fields[number - 3];
}
function milliseconds(field, numbers) {
  return numbers.reduce((sum, number) => sum + Number(field(number)) * TICK_MS, 0);
}
function isBusy(state) {
  return state === "R" || state === "D";
}
function hasBusyThread(pid) {
  const threads = unlessGone(() => (0, import_node_fs.readdirSync)(\`/proc/\${pid}/task\`)) ?? [];
  return threads.some((thread) => isBusy(statFields(\`/proc/\${pid}/task/\${thread}\`)?.(3)));
}
function unlessGone(look) {
  try {
    return look();
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}

// src/sandbox/supervisor/confine.ts
var HIDDEN_NAME = ".absent";
function hideProgram(name, searchPath) {
  for (const folder of searchPath.split(":")) {
    if ((0, import_node_fs2.existsSync)(import_node_path.default.join(folder, name))) (0, import_node_fs2.renameSync)(import_node_path.default.join(folder, name), import_node_path.default.join(folder, HIDDEN_NAME));
  }
}
function confine(mounts) {
  if (process.getuid?.() === 0) {
    for (const folder of [HOME, ...mounts.flatMap(writableParents)]) (0, import_node_fs2.chownSync)(folder, HOOK_USER.id, HOOK_USER.id);
    process.setgroups?.([]);
    process.setgid?.(HOOK_USER.id);
    process.setuid?.(HOOK_USER.id);
  }
  for (const signal of ["SIGUSR1", "SIGINT", "SIGTERM"]) process.on(signal, () => {
  });
  process.title = "supervisor";
  process.umask(18);
  if (process.pid !== 1 || (0, import_node_fs2.statSync)("/proc/self/mem").uid === HOOK_USER.id) {
    throw new Error("the supervisor cannot be shielded from hooks here");
  }
}
function watchKernelState() {
  const files = ["/proc/self/limits", "/proc/sysvipc/shm", "/proc/sysvipc/sem", "/proc/sysvipc/msg"];
  const readers = files.filter((file) => (0, import_node_fs2.existsSync)(file)).map(rereader);
  const state = () => [(0, import_node_os.getPriority)(), ...readers.map((read) => read())].join();
  const before = state();
  return () => state() === before;
}
function writableParents(mount) {
  const parent = import_node_path.default.dirname(mount);
  const inside = [HOME, ...TEMPORARY_FOLDERS].some((root) => parent.startsWith(\`\${root}/\`));
  return inside ? [parent, ...writableParents(parent)] : [];
}

// src/sandbox/supervisor/snapshot.ts
var fs = __toESM(require("node:fs"), 1);
var import_node_path3 = __toESM(require("node:path"), 1);
var import_promises2 = require("node:timers/promises");

// src/project/limits.ts
var MEBIBYTE = 2 ** 20;
var PROJECT_LIMITS = {
  files: 5e5,
  /** Of one file that the audit reads as text, such as settings or a hook's script. */
  textBytes: 8 * MEBIBYTE,
  /** Of the files that are copied: into the sandbox, or out of a commit. */
  copiedBytes: 1024 * MEBIBYTE
};

// src/sandbox/limits.ts
var JOB_LIMITS = {
  memoryBytes: 2048 * MEBIBYTE,
  processes: 200,
  threads: 400,
  diskBytes: 256 * MEBIBYTE,
  newFiles: 1e5,
  /** On each stream, beyond twice the size of the input. */
  outputBytes: MEBIBYTE
};
var HARD_LIMITS = {
  tasks: 512,
  processMemoryBytes: 4096 * MEBIBYTE,
  containerMemoryBytes: 8192 * MEBIBYTE,
  scratchBytes: 512 * MEBIBYTE,
  /** The largest project, its git objects, and the pristine copy of both. */
  homeBytes: 5120 * MEBIBYTE
};
function wallCapMs(limitMs) {
  return limitMs * 20 + 6e4;
}

// src/sandbox/supervisor/vault.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);
var Vault = class {
  #descriptor;
  #size = 0;
  constructor(folder) {
    const file = import_node_path2.default.join(folder, ".vault");
    this.#descriptor = (0, import_node_fs3.openSync)(file, "wx+");
    (0, import_node_fs3.unlinkSync)(file);
  }
  keep(content) {
    const [position, length] = [this.#size, content.length];
    (0, import_node_fs3.writeFileSync)(this.#descriptor, content);
    this.#size += length;
    return this.#reader(position, length);
  }
  #reader(position, length) {
    return () => {
      const content = Buffer.alloc(length);
      (0, import_node_fs3.readSync)(this.#descriptor, content, 0, length, position);
      return content;
    };
  }
};

// src/sandbox/supervisor/snapshot.ts
var MOST_EVENTS = 16e3;
var YESTERDAY = Math.floor(Date.now() / 1e3) - 86400;
var Snapshot = class {
  #roots;
  #mounts;
  #vault;
  /** By path, with one character for each byte: hooks may make names that are not UTF-8. */
  #saved = /* @__PURE__ */ new Map();
  #changed = /* @__PURE__ */ new Set();
  #unwatched = /* @__PURE__ */ new Set();
  #events = 0;
  #usage = { bytes: 0, files: 0 };
  constructor(roots, mounts) {
    this.#roots = roots;
    this.#mounts = new Set(mounts.map(keyOf));
    this.#vault = new Vault(roots[0]);
  }
  async take() {
    for (const root of this.#roots) this.#save(root);
    this.#usage = this.#measure();
    await this.#forgetEvents();
  }
  isDiskFull() {
    const { bytes, files } = this.#measure();
    return bytes - this.#usage.bytes > JOB_LIMITS.diskBytes || files - this.#usage.files > JOB_LIMITS.newFiles;
  }
  /** Call once no hook is running. */
  async hearChanges() {
    await nextPoll();
    return { has: (file) => this.#changed.has(keyOf(file)), any: this.#changed.size + this.#unwatched.size > 0 };
  }
  /** Undoes the changes that were heard of, or throws if it cannot be sure of doing so. */
  async restore() {
    if (this.#events >= MOST_EVENTS) throw new Error("too many changes");
    for (const folder of this.#unwatched) {
      for (const name of [...namesIn(folder), ...this.#folder(folder).names]) this.#changed.add(\`\${folder}/\${name}\`);
    }
    if (this.#changed.size === 0) return;
    const changed = [...this.#changed].sort();
    for (const root of this.#roots) this.#restoreMode(root);
    for (const key of changed) this.#restore(key);
    for (const folder of new Set(changed.map((key) => import_node_path3.default.dirname(key)))) this.#age(folder);
    await this.#forgetEvents();
  }
  #save(key) {
    const stats = fs.lstatSync(raw(key));
    const mode = stats.mode & 4095;
    const isOurs = stats.uid === HOOK_USER.id || this.#roots.includes(key);
    if (!isOurs || this.#mounts.has(key) || !(stats.isDirectory() || stats.isFile() || stats.isSymbolicLink())) {
      this.#saved.set(key, { kind: "fixed" });
    } else if (stats.isDirectory()) {
      const names = namesIn(key);
      for (const name of names) this.#save(\`\${key}/\${name}\`);
      this.#age(key);
      this.#saved.set(key, { kind: "folder", mode, inode: stats.ino, names, watcher: this.#watch(key) });
    } else {
      const saved = stats.isFile() ? { kind: "file", mode, content: this.#vault.keep(fs.readFileSync(raw(key))) } : { kind: "link", target: fs.readlinkSync(raw(key), "buffer") };
      this.#saved.set(key, saved);
      this.#age(key);
    }
  }
  #restore(key) {
    const saved = this.#saved.get(key);
    const stats = fs.lstatSync(raw(key), { throwIfNoEntry: false });
    if (saved?.kind === "fixed") throw new Error("something that cannot be rewritten was moved");
    if (saved?.kind === "folder" && stats?.isDirectory() && stats.ino === saved.inode) {
      this.#restoreMode(key);
      this.#age(key);
    } else {
      if (stats) remove(key, stats);
      if (saved) this.#recreate(key, saved);
    }
  }
  #recreate(key, saved) {
    if (!saved || saved.kind === "fixed") throw new Error("something that cannot be rewritten was moved");
    if (saved.kind === "link") {
      fs.symlinkSync(saved.target, raw(key));
    } else if (saved.kind === "file") {
      fs.writeFileSync(raw(key), saved.content());
      fs.chmodSync(raw(key), saved.mode);
    } else {
      fs.mkdirSync(raw(key), saved.mode);
      for (const name of saved.names) this.#recreate(\`\${key}/\${name}\`, this.#saved.get(\`\${key}/\${name}\`));
      saved.watcher?.close();
      Object.assign(saved, { inode: fs.lstatSync(raw(key)).ino, watcher: this.#watch(key) });
    }
    this.#age(key);
  }
  #restoreMode(key) {
    const { mode } = this.#folder(key);
    if ((fs.lstatSync(raw(key)).mode & 4095) !== mode) fs.chmodSync(raw(key), mode);
  }
  /** Fixed times keep git's index valid, and an access time of zero shows whether anything has been read since. */
  #age(key) {
    if (!this.#roots.includes(key)) fs.lutimesSync(raw(key), 0, YESTERDAY);
  }
  #watch(folder) {
    try {
      return fs.watch(raw(folder), { encoding: "latin1" }, (_, name) => {
        if (++this.#events < MOST_EVENTS) this.#changed.add(\`\${folder}/\${name}\`);
      });
    } catch {
      this.#unwatched.add(folder);
      return void 0;
    }
  }
  async #forgetEvents() {
    await nextPoll();
    this.#changed.clear();
    this.#events = 0;
  }
  #folder(key) {
    return this.#saved.get(key);
  }
  #measure() {
    const usage = { bytes: 0, files: 0 };
    for (const { blocks, bfree, bsize, files, ffree } of this.#roots.map((root) => fs.statfsSync(root))) {
      usage.bytes += (blocks - bfree) * bsize;
      usage.files += files - ffree;
    }
    return usage;
  }
};
function remove(key, stats = fs.lstatSync(raw(key))) {
  if (stats.isFile() && stats.nlink > 1) throw new Error("a file was linked");
  if (stats.isDirectory()) {
    if ((stats.mode & 448) !== 448) fs.chmodSync(raw(key), 448);
    for (const name of namesIn(key)) remove(\`\${key}/\${name}\`);
    fs.rmdirSync(raw(key));
  } else {
    fs.unlinkSync(raw(key));
  }
}
async function nextPoll() {
  await (0, import_promises2.setImmediate)();
  await (0, import_promises2.setImmediate)();
}
var raw = (key) => Buffer.from(key, "latin1");
var keyOf = (file) => Buffer.from(file).toString("latin1");
var namesIn = (folder) => fs.readdirSync(raw(folder), "latin1");

// src/sandbox/supervisor/tripwires.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"), 1);
var PLACEHOLDER_TARGET = "/var/tmp/.deferred";
var Tripwires = class {
  #placeholders;
  /** What shows that a job wanted all of a folder: by the path whose access gives it away. */
  #listings;
  constructor(deferred, gitFiles) {
    const parents = deferred.filter(({ isFolder }) => isFolder).map((item) => import_node_path4.default.dirname(item.path));
    this.#placeholders = deferred.map((item) => item.path);
    this.#listings = new Map(parents.map((folder) => [folder, folder]));
    if (parents.length > 0) for (const file of gitFiles) this.#listings.set(file, ".");
    if (deferred.length > 0) (0, import_node_fs4.symlinkSync)("/nonexistent", PLACEHOLDER_TARGET);
  }
  /** \`changed\` tells whether the job removed or replaced a path. */
  check(projectPath, changed) {
    if (this.#placeholders.length === 0) return void 0;
    const followed = wasRead(PLACEHOLDER_TARGET) !== false;
    const entered = this.#placeholders.filter(
      (name) => changed?.(name) || followed && wasRead(\`\${projectPath}/\${name}\`)
    );
    const listed = [...this.#listings].filter(([name]) => wasRead(\`\${projectPath}/\${name}\`) !== false).map(([, folder]) => folder);
    return entered.length + listed.length > 0 ? { entered, listed } : void 0;
  }
};
function tripwiresWork() {
  const probe = \`\${HOME}/.probe\`;
  (0, import_node_fs4.symlinkSync)("/nonexistent", probe);
  (0, import_node_fs4.lutimesSync)(probe, 0, 1);
  (0, import_node_fs4.existsSync)(probe);
  const works = wasRead(probe);
  (0, import_node_fs4.unlinkSync)(probe);
  return works === true;
}
function wasRead(file) {
  try {
    return (0, import_node_fs4.lstatSync)(file).atimeMs !== 0;
  } catch {
    return void 0;
  }
}

// src/sandbox/supervisor/watch.ts
var import_node_fs6 = require("node:fs");

// src/sandbox/supervisor/clock.ts
var SAMPLE_MS = 25;
var Clock = class {
  cpuMs = 0;
  #started;
  #sampled;
  #liveCpuMs = 0;
  #asleepMs = 0;
  #asleep = false;
  constructor(now) {
    this.#started = now;
    this.#sampled = now;
  }
  /** \`liveCpuMs\` is the total of the processes alive now. It falls when one leaves that no other waited for. */
  sample(now, liveCpuMs, asleep) {
    this.cpuMs += Math.max(0, liveCpuMs - this.#liveCpuMs);
    if (asleep) this.#asleepMs += now - this.#sampled;
    this.#liveCpuMs = liveCpuMs;
    this.#asleep = asleep;
    this.#sampled = now;
  }
  wallMs(now) {
    return now - this.#started;
  }
  ms(now, cpuMs = this.cpuMs) {
    const sinceSample = this.#asleep ? Math.min(SAMPLE_MS, now - this.#sampled) : 0;
    return Math.min(this.wallMs(now), cpuMs + TICK_MS / 2 + this.#asleepMs + sinceSample);
  }
};

// src/sandbox/supervisor/attempt.ts
var LINGER_MS = 500;
var Attempt = class {
  pid;
  result;
  #child;
  #limitMs;
  #clock = new Clock(performance.now());
  #exit;
  #cutOffAt;
  #exceeded;
  #finished = false;
  /** \`claimCpuMs\` is called as the hook exits, and gives its CPU time. */
  constructor(child, { stdin, limitMs }, claimCpuMs) {
    this.pid = child.pid;
    this.#child = child;
    this.#limitMs = limitMs;
    const mostBytes = JOB_LIMITS.outputBytes + 2 * Buffer.byteLength(stdin);
    const stdout = this.#collect(child.stdout, mostBytes);
    const stderr = this.#collect(child.stderr, mostBytes);
    child.stdin.on("error", () => {
    }).end(stdin);
    child.on("exit", () => {
      const now = performance.now();
      const cpuMs = claimCpuMs(this);
      this.#exit = { ms: this.#cutOffAt ?? this.#clock.ms(now, cpuMs), cpuMs, clockMs: this.#clock.ms(now) };
    });
    this.result = new Promise((resolve) => {
      child.on("close", (exitCode, signal) => {
        this.#finished = true;
        const cutOff = this.#cutOffAt !== void 0 && signal === "SIGKILL";
        resolve({
          ending: cutOff ? "cut-off" : signal ? "signal" : "exit",
          exitCode,
          signal: cutOff ? void 0 : signal ?? void 0,
          exceeded: this.#exceeded,
          stdout: stdout(),
          stderr: stderr(),
          ms: Math.round(this.#exit?.ms ?? 0),
          cpuMs: this.#exit?.cpuMs ?? 0
        });
      });
    });
  }
  get hasExited() {
    return this.#exit !== void 0;
  }
  get sampledCpuMs() {
    return this.#clock.cpuMs;
  }
  /** Takes its own processes, as they are now. */
  sample(processes, asleep) {
    if (this.#finished) return;
    const now = performance.now();
    const liveCpuMs = processes.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    const exitPending = !this.#exit && processes.some(({ pid, dead }) => pid === this.pid && dead);
    this.#clock.sample(now, liveCpuMs, asleep && !exitPending);
    const deadline = this.#exit ? this.#exit.clockMs + LINGER_MS : this.#limitMs;
    const late = this.#clock.ms(now) >= deadline || this.#clock.wallMs(now) >= wallCapMs(this.#limitMs);
    if (late && !exitPending) this.stop();
  }
  stop(exceeded) {
    if (this.#finished) return;
    this.#exceeded ??= exceeded;
    if (!this.#exit) {
      this.#cutOffAt ??= this.#clock.ms(performance.now());
      kill(-this.pid);
    }
    setImmediate(() => {
      this.#child.stdout.destroy();
      this.#child.stderr.destroy();
    });
  }
  #collect(stream, mostBytes) {
    const chunks = [];
    let bytes = 0;
    stream.on("error", () => {
    });
    stream.on("data", (chunk) => {
      if (bytes < mostBytes) chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > mostBytes) this.stop("output");
    });
    return () => Buffer.concat(chunks).toString("utf8", 0, mostBytes);
  }
};

// src/sandbox/supervisor/start.ts
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_path5 = __toESM(require("node:path"), 1);

// src/system/programs.ts
var import_node_fs5 = require("node:fs");
function isProgram(file) {
  try {
    if (!(0, import_node_fs5.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs5.accessSync)(file, import_node_fs5.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
function formatOf(file) {
  const [descriptor, head] = [(0, import_node_fs5.openSync)(file, "r"), Buffer.alloc(4)];
  (0, import_node_fs5.readSync)(descriptor, head);
  (0, import_node_fs5.closeSync)(descriptor);
  if (head.toString("latin1") === "\\x7FELF") return "binary";
  return head.toString("latin1", 0, 2) === "#!" ? "script" : void 0;
}

// src/sandbox/supervisor/start.ts
var SANDBOX_FAULTS = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM"];
function start([program = "", ...args], cwd, env) {
  try {
    if (program !== "/bin/sh" && lacksFormat(program, cwd, env.PATH ?? "")) return Promise.resolve("ENOEXEC");
    const child = (0, import_node_child_process.spawn)(program, args, { cwd, env, detached: true });
    return child.pid === void 0 ? (0, import_node_events.once)(child, "error").then(([error]) => reasonOf(error)) : child;
  } catch (error) {
    return Promise.resolve(error).then(reasonOf);
  }
}
function reasonOf(error) {
  if (!error.code || SANDBOX_FAULTS.includes(error.code)) throw error;
  return error.code;
}
function lacksFormat(program, cwd, searchPath) {
  const folders = program.includes("/") ? ["."] : searchPath.split(":");
  const file = folders.map((folder) => import_node_path5.default.resolve(cwd, folder, program)).find(isProgram);
  return file !== void 0 && formatOf(file) === void 0;
}

// src/sandbox/supervisor/watch.ts
async function runTogether(launches, surroundings) {
  const attempts = [];
  let claimedMs = reapedCpuMs();
  const claimCpuMs = (exited) => {
    const unclaimedMs = reapedCpuMs() - claimedMs;
    const cpuMs = shareOf(unclaimedMs, exited, attempts);
    claimedMs += Math.min(cpuMs, unclaimedMs);
    return cpuMs;
  };
  const results = launches.map(async (launch) => {
    const child = start(launch.argv, surroundings.cwd, { ...surroundings.env, ...launch.env });
    if (child instanceof Promise) {
      return { ending: "not-started", exitCode: null, stdout: "", stderr: await child, ms: 0, cpuMs: 0 };
    }
    const attempt = new Attempt(child, launch, claimCpuMs);
    attempts.push(attempt);
    return attempt.result;
  });
  const timer = setInterval(() => sample(attempts, surroundings), SAMPLE_MS);
  return Promise.all(results).finally(() => clearInterval(timer));
}
function shareOf(unclaimedMs, exited, attempts) {
  const others = attempts.filter((other) => other !== exited && !other.hasExited && !(0, import_node_fs6.existsSync)(\`/proc/\${other.pid}\`));
  const seenMs = [exited, ...others].reduce((sum, { sampledCpuMs }) => sum + sampledCpuMs, 0);
  return exited.sampledCpuMs + Math.round(Math.max(0, unclaimedMs - seenMs) / (others.length + 1));
}
function sample(attempts, surroundings) {
  const pids = listPids();
  const processes = pids.length > JOB_LIMITS.processes ? void 0 : readProcesses(pids);
  const exceeded = processes ? limitPassed(processes, surroundings) : "processes";
  if (!processes || exceeded || surroundings.isVoid()) {
    for (const attempt of attempts) attempt.stop(exceeded);
    kill(-1);
    return;
  }
  let secondLook;
  for (const attempt of attempts) {
    const own = familyOf(attempt.pid, processes);
    if (allAsleep(own)) secondLook ??= readProcesses();
    attempt.sample(own, allAsleep(own) && allAsleep(familyOf(attempt.pid, secondLook ?? []), own));
  }
}
function limitPassed(processes, { isDiskFull }) {
  const total = (measure) => processes.reduce((sum, p) => sum + measure(p), 0);
  if (total(({ threads }) => threads) > JOB_LIMITS.threads) return "processes";
  if (total(residentBytes) > JOB_LIMITS.memoryBytes) return "memory";
  return isDiskFull() ? "disk" : void 0;
}
function allAsleep(processes, earlier = processes) {
  return processes.length === earlier.length && processes.every(({ pid, busy }, at) => !busy && pid === earlier[at]?.pid);
}
function familyOf(leader, processes) {
  const family = new Set(processes.filter(({ session }) => session === leader));
  for (const { pid } of family) {
    for (const process2 of processes) if (process2.parent === pid) family.add(process2);
  }
  return [...family];
}

// src/sandbox/supervisor/work-tree.ts
var import_node_child_process2 = require("node:child_process");
var import_node_fs7 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);
var BRANCH = "feature/work";
var CONFIGURATION = \`[core]
	checkStat = minimal
	trustctime = false
	looseCompression = 1
[user]
	name = \${HOOK_USER.name}
	email = \${HOOK_USER.name}@example.invalid
[gc]
	auto = 0
\`;
var WorkTree = class {
  deferred = [];
  #tracked = [];
  #ignored = [];
  #folders = /* @__PURE__ */ new Set();
  add(item) {
    const file = this.#prepare(item.path);
    if ("content" in item) {
      (0, import_node_fs7.writeFileSync)(file, item.content, { encoding: "base64", flag: "wx" });
      if (item.mode !== 420) (0, import_node_fs7.chmodSync)(file, item.mode | 256);
    } else {
      (0, import_node_fs7.symlinkSync)("link" in item ? item.link : PLACEHOLDER_TARGET, file);
    }
    (0, import_node_fs7.lutimesSync)(file, 0, YESTERDAY);
    if ("deferred" in item) this.deferred.push({ path: item.path, isFolder: item.deferred === "folder" });
    (item.ignored ? this.#ignored : this.#tracked).push(item.path);
  }
  /**
   * Makes it a repository with one commit, on a feature branch and on \`main\`, and a clean status.
   * Gives the files that git reads to learn what the commit holds, or nothing if the sandbox has no git.
   */
  commit(gitProgram, mounts) {
    const lent = mounts.map((mount) => import_node_path6.default.relative(PROJECT_PATH, mount)).filter((name) => !name.startsWith("../"));
    const patterns = [...this.#ignored, ...lent].map((name) => \`/\${name.replace(/[\\\\*?[ ]/g, "\\\\$&")}
\`);
    for (const folder of ["objects", "refs/heads", "refs/tags", "hooks"]) this.#prepare(\`.git/\${folder}/-\`);
    this.#write(".git/config", CONFIGURATION);
    this.#write(".git/HEAD", \`ref: refs/heads/\${BRANCH}
\`);
    this.#write(".git/info/exclude", patterns.join(""));
    if (!gitProgram) return [];
    const git = (args, input = "") => {
      const env = { GIT_CONFIG_NOSYSTEM: "1" };
      const { status, stdout, stderr } = (0, import_node_child_process2.spawnSync)(gitProgram, args, {
        cwd: PROJECT_PATH,
        env,
        input,
        maxBuffer: 2 ** 28
      });
      if (status !== 0) throw new Error(\`git \${args[0]} failed on the copy of the project: \${stderr}\`);
      return stdout.toString().trim();
    };
    git(["update-index", "--add", "-z", "--stdin"], this.#tracked.map((name) => \`\${name}\\0\`).join(""));
    const tree = git(["write-tree"]);
    const commit = git(["commit-tree", "-m", "Start work", tree]);
    for (const branch of [BRANCH, "main"]) this.#write(\`.git/refs/heads/\${branch}\`, \`\${commit}
\`);
    return [".git/index", \`.git/objects/\${tree.slice(0, 2)}/\${tree.slice(2)}\`];
  }
  #write(name, text) {
    (0, import_node_fs7.writeFileSync)(this.#prepare(name), text);
  }
  #prepare(name) {
    const file = \`\${PROJECT_PATH}/\${name}\`;
    const folder = import_node_path6.default.dirname(file);
    if (!this.#folders.has(folder)) (0, import_node_fs7.mkdirSync)(folder, { recursive: true });
    this.#folders.add(folder);
    return file;
  }
};

// src/sandbox/supervisor/supervisor.ts
var MOST_ZOMBIES = 100;
var SHARED_FOLDERS = [...TEMPORARY_FOLDERS, "/dev/shm", "/dev/mqueue", "/run", "/run/lock"];
var Supervisor = class {
  #tree = new WorkTree();
  #setup;
  #env;
  #snapshot;
  #tripwires;
  #isKernelUnchanged;
  #needsEverything = false;
  setup(setup) {
    const PATH = setup.path ?? process.env.PATH ?? "";
    this.#setup = setup;
    this.#env = { PATH, HOME, USER: HOOK_USER.name, SHELL: "/bin/bash", LANG: "C.UTF-8" };
    if (setup.hide) hideProgram(setup.hide, PATH);
    confine(setup.mounts);
  }
  copy(items) {
    for (const item of items) this.#tree.add(item);
  }
  async seal() {
    const { mounts, hide, ownPath = this.#env.PATH } = this.#setup;
    const git = ownPath.split(":").map((folder) => import_node_path7.default.join(folder, hide === "git" ? HIDDEN_NAME : "git"));
    this.#tripwires = new Tripwires(this.#tree.deferred, this.#tree.commit(git.find(import_node_fs8.existsSync), mounts));
    this.#needsEverything = this.#tree.deferred.some(({ isFolder }) => isFolder) && !tripwiresWork();
    (0, import_node_fs8.mkdirSync)(\`\${HOME}/.claude\`, { recursive: true });
    this.#snapshot = new Snapshot([HOME, ...SHARED_FOLDERS.filter(isWritable)], mounts);
    await this.#snapshot.take();
    this.#isKernelUnchanged = watchKernelState();
  }
  async run(job) {
    if (this.#needsEverything) return { entered: [], listed: ["."] };
    const { projectPath } = job;
    const cwd = prepare(job);
    const runs = await runTogether(job.launches, {
      cwd,
      env: this.#env,
      isDiskFull: () => this.#snapshot.isDiskFull(),
      isVoid: () => this.#tripwires.check(projectPath) !== void 0
    });
    const zombies2 = await sweep();
    const changes = await this.#snapshot.hearChanges();
    const changed = changes.any ? (name) => changes.has(\`\${PROJECT_PATH}/\${name}\`) : void 0;
    const miss = this.#tripwires.check(projectPath, changed);
    if (miss) return miss;
    if (changes.any && this.#snapshot.isDiskFull()) for (const run of runs) run.exceeded ??= "disk";
    const worn = zombies2 > MOST_ZOMBIES || this.#setup.hide !== void 0 || runs.some((run) => run.exceeded);
    return { runs, spent: worn || !await this.#undo(job) };
  }
  async #undo({ projectPath }) {
    try {
      if (projectPath !== PROJECT_PATH) {
        (0, import_node_fs8.renameSync)(projectPath, PROJECT_PATH);
        await this.#snapshot.hearChanges();
      }
      await this.#snapshot.restore();
      return this.#isKernelUnchanged();
    } catch {
      return false;
    }
  }
};
function prepare({ projectPath, cwd, files = [] }) {
  if (projectPath !== PROJECT_PATH) (0, import_node_fs8.renameSync)(PROJECT_PATH, projectPath);
  for (const { path: file, content, replace } of files) {
    if ((0, import_node_fs8.existsSync)(file) && !replace) continue;
    succeeds(() => {
      (0, import_node_fs8.mkdirSync)(import_node_path7.default.dirname(file), { recursive: true });
      (0, import_node_fs8.writeFileSync)(file, content);
    });
  }
  return cwd === projectPath || succeeds(() => (0, import_node_fs8.mkdirSync)(cwd, { recursive: true })) ? cwd : projectPath;
}
function isWritable(folder) {
  return succeeds(() => (0, import_node_fs8.accessSync)(folder, import_node_fs8.constants.W_OK));
}
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

// src/sandbox/supervisor/main.ts
Error.stackTraceLimit = 0;
var supervisor = new Supervisor();
async function answer({ call, argument }) {
  try {
    return { value: await supervisor[call](argument) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
var turn = Promise.resolve();
(0, import_node_readline.createInterface)({ input: process.stdin }).on("line", (line) => {
  turn = turn.then(async () => process.stdout.write(\`\${JSON.stringify(await answer(JSON.parse(line)))}
\`));
}).on("close", () => process.exit());
`;var _=3e5,m=2e4,y=2**31-1,w=[`const program = Buffer.alloc(${Buffer.byteLength(l)});`,'for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();','new Function("require", program)(require);'].join(" "),v=["--max-semi-space-size=1","--v8-pool-size=1","--no-opt","--eval",w],h=class a{#e;#r;#o;#t;#s="";constructor(e,t,s){this.#e=e.start(t,v);let{child:n,destroy:i}=this.#e,d=p(i);this.#o=new Promise(c=>n.on("close",()=>c())).finally(d);let o=c=>{this.#s=`${this.#s}${c}`.slice(-2e3)};n.on("error",o),n.stderr.on("data",o),n.stdin.on("error",()=>{}).write(l),this.#r=u({input:n.stdout})[Symbol.asyncIterator](),this.#t=this.#a(t,s)}static async probe(e,t){let s=new a(e,t);await s.#t.finally(()=>{s.close()})}async run(e){return await this.#t,this.#n("run",e,f(Math.max(0,...e.launches.map(({limitMs:t})=>t)))+m)}async close(){this.#e.child.stdin.end();let e=setTimeout(()=>this.#i(),m);await this.#o.finally(()=>clearTimeout(e))}async#a({setup:e,mounts:t},s){if(await this.#n("setup",{...e,mounts:t.map(({target:n})=>n)}),!!s){for(let n of s.batches())await this.#n("copy",n);await this.#n("seal",null)}}async#n(e,t,s=_){this.#e.child.stdin.write(`${JSON.stringify({call:e,argument:t})}
`);let n=setTimeout(()=>this.#i(),Math.min(s,y)),i=await this.#r.next().finally(()=>clearTimeout(n));if(i.done)throw await this.close(),new Error(this.#s.trim()||"it stopped answering");let{value:d,error:o}=JSON.parse(i.value);if(o!==void 0)throw new Error(o);return d}#i(){this.#e.destroy(),this.#e.child.kill("SIGKILL")}};export{k as a,h as b};
