"use strict";const e=require("./rolldown-runtime.js"),v=require("./start.js"),y=require("./audit.js");let C=require("node:child_process"),i=require("node:path"),a=require("node:fs"),o=require("node:crypto"),s=require("node:os"),c=require("node:readline");i=e.r(i,1);const l=[`/usr/local/sbin`,`/usr/local/bin`,`/usr/sbin`,`/usr/bin`,`/sbin`,`/bin`],u=[`bin`,`sbin`,`lib`,`lib32`,`lib64`,`libexec`,`share`,`include`],d=[...[`/`,`/usr`,`/usr/local`].flatMap(e=>u.map(t=>i.default.posix.join(e,t))),`/etc/alternatives`,`/etc/ld.so.cache`,`/etc/os-release`,`/etc/ssl/certs`],f=`node npm npx python3 python uv uvx bun bunx deno jq yq rg ruff shellcheck`.split(` `);function p(){let e={paths:[],links:{},programs:{},node:(0,a.realpathSync)(process.execPath)};for(let t of d.filter(e=>(0,a.existsSync)(e)))i.default.dirname(t)===`/`&&(0,a.lstatSync)(t).isSymbolicLink()?e.links[t]=(0,a.readlinkSync)(t):e.paths.push(t);for(let t of f){let n=[...y.wt(t),...t===`node`?[e.node]:[]].find(n=>h(e,(0,a.realpathSync)(n),t));if(!n)continue;let r=(0,a.realpathSync)(n),o=l.map(e=>i.default.join(e,t)).find(e=>(0,a.existsSync)(e));o&&(0,a.realpathSync)(o)===r&&_({paths:d},r)||(e.programs[t]=r)}return h(e,e.node,i.default.basename(e.node)),e}function m({paths:e,programs:t}){let n=[...l.filter(t=>e.includes(t)).flatMap(e=>(0,a.readdirSync)(e).map(t=>i.default.join(e,t))),...Object.values(t),`/var/lib/dpkg/status`,`/var/lib/rpm/rpmdb.sqlite`,`/lib/apk/db/installed`];return v.k(n.sort().map(e=>[e,(0,a.lstatSync)(e,{throwIfNoEntry:!1})?.size]))}function h(e,t,n){if(_(e,t))return!0;if(!i.default.basename(t).startsWith(n.replace(/^bunx$/,`bun`))||y.Tt(t)!==`binary`)return!1;let r=i.default.dirname(i.default.dirname(t)),o=[(0,s.homedir)(),i.default.join((0,s.homedir)(),`.local`)].includes(r),c=i.default.basename(i.default.dirname(t))===`bin`&&!o?[i.default.join(r,`lib`)]:[];for(let n of[...g(t),...c,t])(0,a.existsSync)(n)&&!_(e,n)&&e.paths.push(n);return!0}function g(e){if(y.nr(`/nix/store`,e)!==void 0)return[`/nix/store`];let[t,n]=e.split(`/Cellar/`);return n?[`Cellar`,`opt`,`lib`].map(e=>`${t}/${e}`):[]}function _({paths:e},t){return e.some(e=>y.nr(e,t)!==void 0)}const t={name:`dev`,id:1e3},n=[`/tmp`,`/var/tmp`];var b=/* @__PURE__ */ e.n({findDependencies:()=>T});const ee=`/opt/hookproof/bin`,x=`/opt/hookproof/host`,S=/(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt)$/,{name:r,id:w}=t,te={"/etc/passwd":{content:`root:x:0:0::/root:/bin/sh
${r}:x:${w}:${w}::${v.j}:/bin/bash
`},"/etc/group":{content:`root:x:0:
${r}:x:${w}:
`},"/etc/hosts":{content:`127.0.0.1 localhost sandbox
::1 localhost
`}};function T(e){let t=new y.At(e.installedIn),n=[...e.list(`.claude`),...e.list().filter(e=>S.test(e))];return[.../* @__PURE__ */ new Set([`.`,...n.map(e=>i.default.posix.dirname(e))])].filter(t=>e.stat(t)?.realPath===(t===`.`?``:t)).flatMap(e=>y.ft.map(t=>i.default.posix.join(e,t))).filter(n=>t.isFolder(n)&&!e.stat(n)&&e.linkTarget(n)===void 0).slice(0,100).map(t=>({folder:t,mount:{source:i.default.join(e.installedIn,t),target:`${v.N}/${t}`}}))}function E(e,t){let{tools:n,dependencies:r=[],machineFiles:o={},without:c}=t,u=t=>function(e,t){let n=/* @__PURE__ */ new Set([e]);for(let[r,o]of Object.entries(t)){let t=i.default.join(e,r);n.has(i.default.dirname(t))||(0,a.mkdirSync)(i.default.dirname(t),{recursive:!0});for(let e=i.default.dirname(t);!n.has(e);e=i.default.dirname(e))n.add(e);`link`in o?(0,a.symlinkSync)(o.link,t):((0,a.writeFileSync)(t,o.content,{flag:`wx`}),(0,a.chmodSync)(t,Number.parseInt(o.mode??`644`,8)&73?493:420))}for(let e of n)(0,a.chmodSync)(e,493);return e}((0,a.mkdtempSync)(i.default.join(e,`mount-`)),t),d=e=>{let t=u(e);return Object.keys(e).map(e=>({source:i.default.join(t,e),target:e}))};if(!n)return{mounts:[...r,...d(o)],node:`node`,setup:{hide:c}};let{[c??``]:f,...p}=n.programs,m=[...t.hidden??[],(0,s.homedir)()].filter(e=>n.paths.some(t=>y.nr(t,e))),h=[...n.paths.map(e=>({source:e,target:e})),...m.filter(e=>(0,a.existsSync)(e)).map(e=>({source:u({}),target:e}))],{edited:g,elsewhere:v}=function(e,t,n){let r=/* @__PURE__ */ new Map,o={},s=e=>r.get(e)??r.set(e,Object.fromEntries((0,a.readdirSync)(e).map(t=>[t,{link:`${x}${e}/${t}`}]))).get(e);for(let[n,r]of Object.entries(t)){let t=n.replace(/^\/[^/]+/,t=>i.default.resolve(`/`,e.links[t]??t));if(!_(e,t)){o[t]=r;continue}let c=i.default.dirname(t);for(;!(0,a.existsSync)(c);)c=i.default.dirname(c);s(c)[i.default.relative(c,t)]=r}for(let t of l)n&&_(e,t)&&(0,a.existsSync)(i.default.join(t,n))&&delete s(t)[n];return{edited:r,elsewhere:o}}(n,{...te,...o},c),b=g.size>0||f?x:``,S=Object.entries(p).map(([e,t])=>[e,{link:t===f?b+t:t}]),C=[...[...g].map(([e,t])=>({source:u(t),target:e})),{source:u(Object.fromEntries(S)),target:ee}];return{mounts:[...h.filter(({target:e})=>e!==f&&!g.has(e)),...b?h.map(({source:e,target:t})=>({source:e,target:x+t})):[],...C,...r,...d(v)].sort((e,t)=>e.target.length-t.target.length),node:b+n.node,setup:{path:[ee,...l].join(`:`),ownPath:l.map(e=>b+e).join(`:`)}}}2048*y.br,256*y.br,y.br;const D={tasks:512,processMemoryBytes:4096*y.br,containerMemoryBytes:8192*y.br,scratchBytes:512*y.br,homeBytes:5120*y.br};var ne=`"use strict";
// \\0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_readline = require("node:readline");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_events = require("node:events");
node_fs = __toESM(node_fs, 1);
node_path = __toESM(node_path, 1);
// src/core/errors.ts
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/io/sandbox/protocol.ts
const HOOK_USER = {
	name: "dev",
	id: 1e3
};
const TEMPORARY_FOLDERS = ["/tmp", "/var/tmp"];
// src/io/sandbox/types.ts
const HOME = "/home/dev";
const PROJECT_PATH = \`\${HOME}/project\`;
// src/core/paths.ts
/** \`path\` as seen from \`folder\`, or undefined if it lies outside. */
function pathWithin(folder, path) {
	const relative = node_path.posix.relative(folder, path);
	return relative === ".." || relative.startsWith("../") ? void 0 : relative;
}
/** Dead orphans. This process inherits them, and Node reaps only the children that it started. */
const zombies = /* @__PURE__ */ new Set();
const readOwnStat = keepOpen("/proc/self/stat");
/** Every process in the sandbox that the current job has made. */
function listPids() {
	return (0, node_fs.readdirSync)("/proc").map(Number).filter((pid) => pid > 1 && !zombies.has(pid));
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
			cpuMs: milliseconds(field, [
				14,
				15,
				16,
				17
			]),
			dead: field(3) === "Z" && threads <= 1,
			busy: isBusy(field(3)) || threads > 1 && hasBusyThread(pid)
		};
	});
}
function residentBytes({ pid }) {
	const kibibytes = /^VmRSS:\\s*(\\d+)/m.exec(unlessExited(() => (0, node_fs.readFileSync)(\`/proc/\${pid}/status\`, "utf8")) ?? "")?.[1];
	return Number(kibibytes ?? 0) * 1024;
}
/** The CPU time of all the children that this process has reaped, and of theirs. */
function reapedCpuMs() {
	return milliseconds(fieldsOf(readOwnStat()), [16, 17]);
}
/** Keeps a small file of /proc open, for what is read after every run. */
function keepOpen(file) {
	const [descriptor, buffer] = [(0, node_fs.openSync)(file, "r"), Buffer.alloc(4096)];
	return () => buffer.toString("latin1", 0, (0, node_fs.readSync)(descriptor, buffer, 0, buffer.length, 0));
}
/** Gives false if there was no such process. -1 is every other process in the sandbox, all at once. */
function kill(pid) {
	return unlessExited(() => process.kill(pid, "SIGKILL")) ?? false;
}
/** Ends whatever a job left running, and gives the number of zombies that the sandbox now holds. */
async function killLeftovers() {
	if (!kill(-1)) return 0;
	while (readProcesses().some(({ dead }) => !dead)) await (0, node_timers_promises.setTimeout)(1);
	for (const pid of listPids()) zombies.add(pid);
	return zombies.size;
}
function statFields(folder) {
	const text = unlessExited(() => (0, node_fs.readFileSync)(\`\${folder}/stat\`, "utf8"));
	return text ? fieldsOf(text) : void 0;
}
/** The second field, the program's name, may hold any character. */
function fieldsOf(stat) {
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return (number) => fields[number - 3];
}
function milliseconds(field, numbers) {
	return numbers.reduce((sum, number) => sum + Number(field(number)) * 10, 0);
}
function isBusy(state) {
	return state === "R" || state === "D";
}
function hasBusyThread(pid) {
	return (unlessExited(() => (0, node_fs.readdirSync)(\`/proc/\${pid}/task\`)) ?? []).some((thread) => isBusy(statFields(\`/proc/\${pid}/task/\${thread}\`)?.(3)));
}
function unlessExited(read) {
	try {
		return read();
	} catch (error) {
		if (["ENOENT", "ESRCH"].includes(error.code ?? "")) return void 0;
		throw error;
	}
}
// src/io/sandbox/supervisor/confine.ts
/** The name that a program is given when it is taken off an image's PATH. */
const HIDDEN_NAME = ".absent";
function hideProgram(name, searchPath) {
	for (const folder of searchPath.split(":")) if ((0, node_fs.existsSync)(node_path.default.join(folder, name))) (0, node_fs.renameSync)(node_path.default.join(folder, name), node_path.default.join(folder, HIDDEN_NAME));
}
/**
* Becomes the hooks' own user, and checks that they still cannot reach this process. As process 1 it gets only the
* signals that it handles, and since it is not dumpable, its memory and descriptors are closed to that user.
*/
function confine(mounts) {
	if (process.getuid?.() === 0) {
		for (const folder of [HOME, ...mounts.flatMap(writableParents)]) (0, node_fs.chownSync)(folder, HOOK_USER.id, HOOK_USER.id);
		process.setgroups?.([]);
		process.setgid?.(HOOK_USER.id);
		process.setuid?.(HOOK_USER.id);
	}
	for (const signal of [
		"SIGUSR1",
		"SIGINT",
		"SIGTERM"
	]) process.on(signal, () => {});
	process.title = "supervisor";
	process.umask(18);
	if (process.pid !== 1 || (0, node_fs.statSync)("/proc/self/mem").uid === HOOK_USER.id) throw new Error("the supervisor cannot be protected from hooks here");
}
/** Gives a test that no hook has changed what lies outside any folder, and later hooks would meet. */
function watchKernelState() {
	const readers = [
		"/proc/self/limits",
		"/proc/sysvipc/shm",
		"/proc/sysvipc/sem",
		"/proc/sysvipc/msg"
	].filter((file) => (0, node_fs.existsSync)(file)).map(keepOpen);
	const state = () => [(0, node_os.getPriority)(), ...readers.map((read) => read())].join();
	const before = state();
	return () => state() === before;
}
function writableParents(mount) {
	const parent = node_path.default.dirname(mount);
	return ["/home/dev", ...TEMPORARY_FOLDERS].some((root) => pathWithin(root, parent)) ? [parent, ...writableParents(parent)] : [];
}
// src/io/units.ts
const MEBIBYTE = 2 ** 20;
// src/io/sandbox/limits.ts
/** What one job may use. The supervisor ends a job that exceeds one of these, and says which. */
const JOB_LIMITS = {
	memoryBytes: 2048 * MEBIBYTE,
	processes: 200,
	threads: 400,
	diskBytes: 256 * MEBIBYTE,
	newFiles: 1e5,
	/** On each stream, beyond twice the size of the input. */
	outputBytes: MEBIBYTE
};
4096 * MEBIBYTE, 8192 * MEBIBYTE, 512 * MEBIBYTE, 5120 * MEBIBYTE;
/** The wall-clock time after which a run is cut off, however little of it the run was given a core. */
function wallCapMs(limitMs) {
	return limitMs * 20 + 6e4;
}
/**
* Tells how long a run would take on an idle machine: the CPU time of its processes, plus the time in which all of
* them slept. Time spent queueing for a core is in neither, so load does not move it.
*/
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
		const sinceSample = this.#asleep ? Math.min(25, now - this.#sampled) : 0;
		return Math.min(this.wallMs(now), cpuMs + 5 + this.#asleepMs + sinceSample);
	}
};
// src/io/sandbox/supervisor/running-hook.ts
/** How long Claude Code goes on reading once a hook has exited, if a child of it still holds its output open. */
const LINGER_MS = 500;
/** One started hook, from its first byte of input to its result. */
var RunningHook = class {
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
		const maxBytes = JOB_LIMITS.outputBytes + 2 * Buffer.byteLength(stdin);
		const stdout = this.#collect(child.stdout, maxBytes);
		const stderr = this.#collect(child.stderr, maxBytes);
		child.stdin.on("error", () => {}).end(stdin);
		child.on("exit", () => {
			const now = performance.now();
			const cpuMs = claimCpuMs(this);
			this.#exit = {
				ms: this.#cutOffAt ?? this.#clock.ms(now, cpuMs),
				cpuMs,
				clockMs: this.#clock.ms(now)
			};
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
		if ((this.#clock.ms(now) >= deadline || this.#clock.wallMs(now) >= wallCapMs(this.#limitMs)) && !exitPending) this.stop();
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
	#collect(stream, maxBytes) {
		const chunks = [];
		let bytes = 0;
		stream.on("error", () => {});
		stream.on("data", (chunk) => {
			if (bytes < maxBytes) chunks.push(chunk);
			bytes += chunk.length;
			if (bytes > maxBytes) this.stop("output");
		});
		return () => Buffer.concat(chunks).toString("utf8", 0, maxBytes);
	}
};
// src/io/programs.ts
function isProgram(file) {
	try {
		if (!(0, node_fs.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
		(0, node_fs.accessSync)(file, node_fs.constants.X_OK);
		return true;
	} catch {
		return false;
	}
}
/** What Linux would make of a program, going by its first bytes. */
function formatOf(file) {
	const [descriptor, head] = [(0, node_fs.openSync)(file, "r"), Buffer.alloc(4)];
	(0, node_fs.readSync)(descriptor, head);
	(0, node_fs.closeSync)(descriptor);
	if (head.toString("latin1") === "ELF") return "binary";
	return head.toString("latin1", 0, 2) === "#!" ? "script" : void 0;
}
// src/io/sandbox/supervisor/start.ts
/** Reasons that say nothing about the hook. */
const SANDBOX_ERRORS = [
	"EAGAIN",
	"EMFILE",
	"ENFILE",
	"ENOMEM"
];
/**
* Starts a program in a session of its own, with sockets for its standard streams, as Claude Code does.
* If it cannot start, the promise gives the system's reason.
*/
function start([program = "", ...args], cwd, env) {
	try {
		if (program !== "/bin/sh" && lacksFormat(program, cwd, env.PATH ?? "")) return Promise.resolve("ENOEXEC");
		const child = (0, node_child_process.spawn)(program, args, {
			cwd,
			env,
			detached: true
		});
		return child.pid === void 0 ? (0, node_events.once)(child, "error").then(([error]) => reasonOf(error)) : child;
	} catch (error) {
		return Promise.resolve(error).then(reasonOf);
	}
}
function reasonOf(error) {
	if (!error.code || SANDBOX_ERRORS.includes(error.code)) throw error;
	return error.code;
}
/** Node would hand a script with no \`#!\` line to the shell. Claude Code does not. */
function lacksFormat(program, cwd, searchPath) {
	const file = (program.includes("/") ? ["."] : searchPath.split(":")).map((folder) => node_path.default.resolve(cwd, folder, program)).find(isProgram);
	return file !== void 0 && formatOf(file) === void 0;
}
// src/io/sandbox/supervisor/job.ts
/** Starts a job's launches together, and watches their time and their limits until each has a result. */
async function runTogether(launches, context) {
	const hooks = [];
	let claimedMs = reapedCpuMs();
	const claimCpuMs = (exited) => {
		const unclaimedMs = reapedCpuMs() - claimedMs;
		const cpuMs = shareOf(unclaimedMs, exited, hooks);
		claimedMs += Math.min(cpuMs, unclaimedMs);
		return cpuMs;
	};
	const results = launches.map(async (launch) => {
		const child = start(launch.argv, context.cwd, {
			...context.env,
			...launch.env
		});
		if (child instanceof Promise) return {
			ending: "not-started",
			exitCode: null,
			stdout: "",
			stderr: await child,
			ms: 0,
			cpuMs: 0
		};
		const hook = new RunningHook(child, launch, claimCpuMs);
		hooks.push(hook);
		return hook.result;
	});
	const timer = setInterval(() => sample(hooks, context), 25);
	return Promise.all(results).finally(() => clearInterval(timer));
}
/**
* The kernel gives one total for all reaped children, and Node may reap several hooks before it reports any.
* Each then gets what it was last seen to have used, and an equal share of the rest.
*/
function shareOf(unclaimedMs, exited, hooks) {
	const others = hooks.filter((other) => other !== exited && !other.hasExited && !(0, node_fs.existsSync)(\`/proc/\${other.pid}\`));
	const seenMs = [exited, ...others].reduce((sum, { sampledCpuMs }) => sum + sampledCpuMs, 0);
	return exited.sampledCpuMs + Math.round(Math.max(0, unclaimedMs - seenMs) / (others.length + 1));
}
function sample(hooks, context) {
	const pids = listPids();
	const processes = pids.length > JOB_LIMITS.processes ? void 0 : readProcesses(pids);
	const exceeded = processes ? exceededLimit(processes, context) : "processes";
	if (!processes || exceeded || context.hasMissed()) {
		for (const hook of hooks) hook.stop(exceeded);
		kill(-1);
		return;
	}
	let secondReading;
	for (const hook of hooks) {
		const own = processTreeOf(hook.pid, processes);
		if (allAsleep(own)) secondReading ??= readProcesses();
		hook.sample(own, allAsleep(own) && allAsleep(processTreeOf(hook.pid, secondReading ?? []), own));
	}
}
function exceededLimit(processes, { isDiskFull }) {
	const total = (measure) => processes.reduce((sum, p) => sum + measure(p), 0);
	if (total(({ threads }) => threads) > JOB_LIMITS.threads) return "processes";
	if (total(residentBytes) > JOB_LIMITS.memoryBytes) return "memory";
	return isDiskFull() ? "disk" : void 0;
}
function allAsleep(processes, earlier = processes) {
	return processes.length === earlier.length && processes.every(({ pid, busy }, at) => !busy && pid === earlier[at]?.pid);
}
/** The processes in a hook's session, and their descendants. */
function processTreeOf(leader, processes) {
	const tree = new Set(processes.filter(({ session }) => session === leader));
	for (const { pid } of tree) for (const process of processes) if (process.parent === pid) tree.add(process);
	return [...tree];
}
// src/io/sandbox/supervisor/miss-detector.ts
/** Every placeholder is a link to this one, which leads nowhere. */
const PLACEHOLDER_TARGET = "/var/tmp/.deferred";
/**
* Tells whether a job met a part of the project that was not copied. Following a link, listing a folder and reading
* a file each set an access time, which the snapshot holds at zero.
*/
var MissDetector = class {
	#placeholders;
	/** For each path, the folder that a job needs in full if it reads that path. */
	#listings;
	constructor(placeholders, gitFiles) {
		const parents = placeholders.filter(({ isFolder }) => isFolder).map((item) => node_path.default.dirname(item.path));
		this.#placeholders = placeholders.map((item) => item.path);
		this.#listings = new Map(parents.map((folder) => [folder, folder]));
		if (parents.length > 0) for (const file of gitFiles) this.#listings.set(file, ".");
		if (placeholders.length > 0) (0, node_fs.symlinkSync)("/nonexistent", PLACEHOLDER_TARGET);
	}
	/** \`changed\` tells whether the job removed or replaced a path. */
	check(projectPath, changed) {
		if (this.#placeholders.length === 0) return void 0;
		const followed = wasRead(PLACEHOLDER_TARGET) !== false;
		const entered = this.#placeholders.filter((name) => changed?.(name) || followed && wasRead(\`\${projectPath}/\${name}\`));
		const listed = [...this.#listings].filter(([name]) => wasRead(\`\${projectPath}/\${name}\`) !== false).map(([, folder]) => folder);
		return entered.length + listed.length > 0 ? {
			entered,
			listed
		} : void 0;
	}
};
/** Some kernels and mounts keep no access times, and there a project must be copied whole. */
function canDetectMisses() {
	const probe = \`\${HOME}/.probe\`;
	(0, node_fs.symlinkSync)("/nonexistent", probe);
	(0, node_fs.lutimesSync)(probe, 0, 1);
	(0, node_fs.existsSync)(probe);
	const works = wasRead(probe);
	(0, node_fs.unlinkSync)(probe);
	return works === true;
}
/** Undefined if it has gone. */
function wasRead(file) {
	try {
		return (0, node_fs.lstatSync)(file).atimeMs !== 0;
	} catch {
		return;
	}
}
// src/io/sandbox/supervisor/content-store.ts
/** The original contents of files, in a file with no name: hooks cannot reach it, and unlike memory it does not slow each fork. */
var ContentStore = class {
	#descriptor;
	#size = 0;
	constructor(folder) {
		const file = node_path.default.join(folder, ".contents");
		this.#descriptor = (0, node_fs.openSync)(file, "wx+");
		(0, node_fs.unlinkSync)(file);
	}
	/** Gives a function that reads the content back. */
	add(content) {
		const [position, length] = [this.#size, content.length];
		(0, node_fs.writeFileSync)(this.#descriptor, content);
		this.#size += length;
		return this.#reader(position, length);
	}
	#reader(position, length) {
		return () => {
			const content = Buffer.alloc(length);
			(0, node_fs.readSync)(this.#descriptor, content, 0, length, position);
			return content;
		};
	}
};
// src/io/sandbox/supervisor/snapshot.ts
/** The kernel keeps 16,384 events and drops the rest. */
const MAX_EVENTS = 16e3;
const YESTERDAY = Math.floor(Date.now() / 1e3) - 86400;
/**
* Every folder that hooks can write to, as it was before the first job. Changes are reported by inotify, so
* undoing a job costs what the job changed, whatever the size of the project.
*/
var Snapshot = class {
	#roots;
	#mounts;
	#contents;
	/** By path, with one character for each byte: hooks may make names that are not UTF-8. */
	#saved = /* @__PURE__ */ new Map();
	#changed = /* @__PURE__ */ new Set();
	#unwatched = /* @__PURE__ */ new Set();
	#events = 0;
	#usage = {
		bytes: 0,
		files: 0
	};
	constructor(roots, mounts) {
		this.#roots = roots;
		this.#mounts = new Set(mounts.map(keyOf));
		this.#contents = new ContentStore(roots[0]);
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
	async collectChanges() {
		await nextPoll();
		return {
			has: (file) => this.#changed.has(keyOf(file)),
			any: this.#changed.size + this.#unwatched.size > 0
		};
	}
	/** Undoes the changes that were collected, or throws if it cannot be sure of doing so. */
	async restore() {
		if (this.#events >= MAX_EVENTS) throw new Error("too many changes");
		for (const folder of this.#unwatched) for (const name of [...namesIn(folder), ...this.#folder(folder).names]) this.#changed.add(\`\${folder}/\${name}\`);
		if (this.#changed.size === 0) return;
		const changed = [...this.#changed].sort();
		for (const root of this.#roots) this.#restoreMode(root);
		for (const key of changed) this.#restore(key);
		for (const folder of new Set(changed.map((key) => node_path.default.dirname(key)))) this.#resetTimes(folder);
		await this.#forgetEvents();
	}
	#save(key) {
		const stats = node_fs.lstatSync(raw(key));
		const mode = stats.mode & 4095;
		if (!(stats.uid === HOOK_USER.id || this.#roots.includes(key)) || this.#mounts.has(key) || !(stats.isDirectory() || stats.isFile() || stats.isSymbolicLink())) this.#saved.set(key, { kind: "fixed" });
		else if (stats.isDirectory()) {
			const names = namesIn(key);
			for (const name of names) this.#save(\`\${key}/\${name}\`);
			this.#resetTimes(key);
			this.#saved.set(key, {
				kind: "folder",
				mode,
				inode: stats.ino,
				names,
				watcher: this.#watch(key)
			});
		} else {
			const saved = stats.isFile() ? {
				kind: "file",
				mode,
				content: this.#contents.add(node_fs.readFileSync(raw(key)))
			} : {
				kind: "link",
				target: node_fs.readlinkSync(raw(key), "buffer")
			};
			this.#saved.set(key, saved);
			this.#resetTimes(key);
		}
	}
	#restore(key) {
		const saved = this.#saved.get(key);
		const stats = node_fs.lstatSync(raw(key), { throwIfNoEntry: false });
		if (saved?.kind === "fixed") throw new Error("something that cannot be rewritten was moved");
		if (saved?.kind === "folder" && stats?.isDirectory() && stats.ino === saved.inode) {
			this.#restoreMode(key);
			this.#resetTimes(key);
		} else {
			if (stats) remove(key, stats);
			if (saved) this.#recreate(key, saved);
		}
	}
	#recreate(key, saved) {
		if (!saved || saved.kind === "fixed") throw new Error("something that cannot be rewritten was moved");
		if (saved.kind === "link") node_fs.symlinkSync(saved.target, raw(key));
		else if (saved.kind === "file") {
			node_fs.writeFileSync(raw(key), saved.content());
			node_fs.chmodSync(raw(key), saved.mode);
		} else {
			node_fs.mkdirSync(raw(key), saved.mode);
			for (const name of saved.names) this.#recreate(\`\${key}/\${name}\`, this.#saved.get(\`\${key}/\${name}\`));
			saved.watcher?.close();
			Object.assign(saved, {
				inode: node_fs.lstatSync(raw(key)).ino,
				watcher: this.#watch(key)
			});
		}
		this.#resetTimes(key);
	}
	#restoreMode(key) {
		const { mode } = this.#folder(key);
		if ((node_fs.lstatSync(raw(key)).mode & 4095) !== mode) node_fs.chmodSync(raw(key), mode);
	}
	/** Fixed times keep git's index valid, and an access time of zero shows whether anything has been read since. */
	#resetTimes(key) {
		if (!this.#roots.includes(key)) node_fs.lutimesSync(raw(key), 0, YESTERDAY);
	}
	#watch(folder) {
		try {
			return node_fs.watch(raw(folder), { encoding: "latin1" }, (_, name) => {
				if (++this.#events < MAX_EVENTS) this.#changed.add(\`\${folder}/\${name}\`);
			});
		} catch {
			this.#unwatched.add(folder);
			return;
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
		const usage = {
			bytes: 0,
			files: 0
		};
		for (const { blocks, bfree, bsize, files, ffree } of this.#roots.map((root) => node_fs.statfsSync(root))) {
			usage.bytes += (blocks - bfree) * bsize;
			usage.files += files - ffree;
		}
		return usage;
	}
};
function remove(key, stats = node_fs.lstatSync(raw(key))) {
	if (stats.isFile() && stats.nlink > 1) throw new Error("a file was linked");
	if (stats.isDirectory()) {
		if ((stats.mode & 448) !== 448) node_fs.chmodSync(raw(key), 448);
		for (const name of namesIn(key)) remove(\`\${key}/\${name}\`);
		node_fs.rmdirSync(raw(key));
	} else node_fs.unlinkSync(raw(key));
}
/** Two turns hold a whole poll, in which Node reads every event that the kernel has queued. */
async function nextPoll() {
	await (0, node_timers_promises.setImmediate)();
	await (0, node_timers_promises.setImmediate)();
}
const raw = (key) => Buffer.from(key, "latin1");
const keyOf = (file) => Buffer.from(file).toString("latin1");
const namesIn = (folder) => node_fs.readdirSync(raw(folder), "latin1");
// src/io/sandbox/supervisor/work-tree.ts
const BRANCH = "feature/work";
/** With inode and change time left out of git's comparison, a restored file is not read again. */
const CONFIGURATION = \`[core]
\\tcheckStat = minimal
\\ttrustctime = false
\\tlooseCompression = 1
[user]
\\tname = \${HOOK_USER.name}
\\temail = \${HOOK_USER.name}@example.invalid
[gc]
\\tauto = 0
\`;
/** The throw-away copy of the project, while it is being built. */
var WorkTree = class {
	placeholders = [];
	#tracked = [];
	#ignored = [];
	#folders = /* @__PURE__ */ new Set();
	add(item) {
		const file = this.#prepare(item.path);
		if ("content" in item) {
			(0, node_fs.writeFileSync)(file, item.content, {
				encoding: "base64",
				flag: "wx"
			});
			if (item.mode !== 420) (0, node_fs.chmodSync)(file, item.mode | 256);
		} else (0, node_fs.symlinkSync)("link" in item ? item.link : PLACEHOLDER_TARGET, file);
		(0, node_fs.lutimesSync)(file, 0, YESTERDAY);
		if ("placeholder" in item) this.placeholders.push({
			path: item.path,
			isFolder: item.placeholder === "folder"
		});
		(item.ignored ? this.#ignored : this.#tracked).push(item.path);
	}
	/**
	* Makes it a repository with one commit, on a feature branch and on \`main\`, and a clean status.
	* Gives the files that git reads to learn what the commit holds, or nothing if the sandbox has no git.
	*/
	commit(gitProgram, mounts) {
		const mounted = mounts.flatMap((mount) => pathWithin("/home/dev/project", mount) ?? []);
		const patterns = [...this.#ignored, ...mounted].map((name) => \`/\${name.replace(/[\\\\*?[ ]/g, "\\\\$&")}\\n\`);
		for (const folder of [
			"objects",
			"refs/heads",
			"refs/tags",
			"hooks"
		]) this.#prepare(\`.git/\${folder}/-\`);
		this.#write(".git/config", CONFIGURATION);
		this.#write(".git/HEAD", \`ref: refs/heads/\${BRANCH}\\n\`);
		this.#write(".git/info/exclude", patterns.join(""));
		if (!gitProgram) return [];
		const git = (args, input = "") => {
			const { status, stdout, stderr } = (0, node_child_process.spawnSync)(gitProgram, args, {
				cwd: PROJECT_PATH,
				env: { GIT_CONFIG_NOSYSTEM: "1" },
				input,
				maxBuffer: 2 ** 28
			});
			if (status !== 0) throw new Error(\`git \${args[0]} failed on the copy of the project: \${stderr}\`);
			return stdout.toString().trim();
		};
		git([
			"update-index",
			"--add",
			"-z",
			"--stdin"
		], this.#tracked.map((name) => \`\${name}\\0\`).join(""));
		const tree = git(["write-tree"]);
		const commit = git([
			"commit-tree",
			"-m",
			"Start work",
			tree
		]);
		for (const branch of [BRANCH, "main"]) this.#write(\`.git/refs/heads/\${branch}\`, \`\${commit}\\n\`);
		return [".git/index", \`.git/objects/\${tree.slice(0, 2)}/\${tree.slice(2)}\`];
	}
	#write(name, text) {
		(0, node_fs.writeFileSync)(this.#prepare(name), text);
	}
	#prepare(name) {
		const file = \`\${PROJECT_PATH}/\${name}\`;
		const folder = node_path.default.dirname(file);
		if (!this.#folders.has(folder)) (0, node_fs.mkdirSync)(folder, { recursive: true });
		this.#folders.add(folder);
		return file;
	}
};
// src/io/sandbox/supervisor/supervisor.ts
/** Each takes up a place under the kernel's limit on tasks. */
const MAX_ZOMBIES = 100;
/** Where a back end may let hooks write, besides the home folder. */
const SHARED_FOLDERS = [
	...TEMPORARY_FOLDERS,
	"/dev/shm",
	"/dev/mqueue",
	"/run",
	"/run/lock"
];
var Supervisor = class {
	#tree = new WorkTree();
	#setup;
	#env;
	#snapshot;
	#missDetector;
	#isKernelUnchanged;
	#needsEverything = false;
	setup(setup) {
		const PATH = setup.path ?? process.env.PATH ?? "";
		this.#setup = setup;
		this.#env = {
			PATH,
			HOME,
			USER: HOOK_USER.name,
			SHELL: "/bin/bash",
			LANG: "C.UTF-8"
		};
		if (setup.hide) hideProgram(setup.hide, PATH);
		confine(setup.mounts);
	}
	copy(items) {
		for (const item of items) this.#tree.add(item);
	}
	async finishCopy() {
		const { mounts, hide, ownPath = this.#env.PATH } = this.#setup;
		const git = ownPath.split(":").map((folder) => node_path.default.join(folder, hide === "git" ? HIDDEN_NAME : "git"));
		this.#missDetector = new MissDetector(this.#tree.placeholders, this.#tree.commit(git.find(node_fs.existsSync), mounts));
		this.#needsEverything = this.#tree.placeholders.some(({ isFolder }) => isFolder) && !canDetectMisses();
		(0, node_fs.mkdirSync)(\`\${HOME}/.claude\`, { recursive: true });
		this.#snapshot = new Snapshot([HOME, ...SHARED_FOLDERS.filter(isWritable)], mounts);
		await this.#snapshot.take();
		this.#isKernelUnchanged = watchKernelState();
	}
	async run(job) {
		if (this.#needsEverything) return {
			entered: [],
			listed: ["."]
		};
		const { projectPath } = job;
		const cwd = prepare(job);
		const runs = await runTogether(job.launches, {
			cwd,
			env: this.#env,
			isDiskFull: () => this.#snapshot.isDiskFull(),
			hasMissed: () => this.#missDetector.check(projectPath) !== void 0
		});
		const zombies = await killLeftovers();
		const changes = await this.#snapshot.collectChanges();
		const changed = changes.any ? (name) => changes.has(\`\${PROJECT_PATH}/\${name}\`) : void 0;
		const miss = this.#missDetector.check(projectPath, changed);
		if (miss) return miss;
		if (changes.any && this.#snapshot.isDiskFull()) for (const run of runs) run.exceeded ??= "disk";
		return {
			runs,
			isDirty: zombies > MAX_ZOMBIES || this.#setup.hide !== void 0 || runs.some((run) => run.exceeded) || !await this.#undo(job)
		};
	}
	async #undo({ projectPath }) {
		try {
			if (projectPath !== "/home/dev/project") {
				(0, node_fs.renameSync)(projectPath, PROJECT_PATH);
				await this.#snapshot.collectChanges();
			}
			await this.#snapshot.restore();
			return this.#isKernelUnchanged();
		} catch {
			return false;
		}
	}
};
/** Gives the working directory. What the project's own files leave no room for is left out, as on a real machine. */
function prepare({ projectPath, cwd, files = [] }) {
	if (projectPath !== "/home/dev/project") (0, node_fs.renameSync)(PROJECT_PATH, projectPath);
	for (const { path: file, content, replace } of files) {
		if ((0, node_fs.existsSync)(file) && !replace) continue;
		succeeds(() => {
			(0, node_fs.mkdirSync)(node_path.default.dirname(file), { recursive: true });
			(0, node_fs.writeFileSync)(file, content);
		});
	}
	return cwd === projectPath || succeeds(() => (0, node_fs.mkdirSync)(cwd, { recursive: true })) ? cwd : projectPath;
}
function isWritable(folder) {
	return succeeds(() => (0, node_fs.accessSync)(folder, node_fs.constants.W_OK));
}
function succeeds(action) {
	try {
		action();
		return true;
	} catch {
		return false;
	}
}
// src/io/sandbox/supervisor/main.ts
Error.stackTraceLimit = 0;
const supervisor = new Supervisor();
async function answer({ call, argument }) {
	try {
		return { value: await supervisor[call](argument) };
	} catch (error) {
		return { error: messageOf(error) };
	}
}
let turn = Promise.resolve();
(0, node_readline.createInterface)({ input: process.stdin }).on("line", (line) => {
	turn = turn.then(async () => process.stdout.write(\`\${JSON.stringify(await answer(JSON.parse(line)))}\\n\`));
}).on("close", () => process.exit());
`;const re=2**31-1,ie=[`--max-semi-space-size=1`,`--v8-pool-size=1`,`--no-opt`,`--eval`,[`const program = Buffer.alloc(${Buffer.byteLength(ne)});`,`for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();`,`new Function("require", program)(require);`].join(` `)];var ae=class e{#e;#t;#n;#r;#i=``;constructor(e,t,n){this.#e=e.start(t,ie);let{child:r,destroy:i}=this.#e,a=y.Et(i);this.#n=new Promise(e=>r.on(`close`,()=>e())).finally(a);let o=e=>{this.#i=`${this.#i}${e}`.slice(-2e3)};r.on(`error`,o),r.stderr.on(`data`,o),r.stdin.on(`error`,()=>{}).write(ne),this.#t=(0,c.createInterface)({input:r.stdout})[Symbol.asyncIterator](),this.#r=this.#a(t,n)}static async probe(t,n){let r=new e(t,n);await r.#r.finally(()=>void r.close())}async run(e){return await this.#r,this.#o(`run`,e,Math.max(0,...e.launches.map(({limitMs:e})=>e))*20+6e4+2e4)}async close(){this.#e.child.stdin.end();let e=setTimeout(()=>this.#s(),2e4);await this.#n.finally(()=>clearTimeout(e))}async#a({setup:e,mounts:t},n){if(await this.#o(`setup`,{...e,mounts:t.map(({target:e})=>e)}),n){for(let e of n.batches())await this.#o(`copy`,e);await this.#o(`finishCopy`,null)}}async#o(e,t,n=3e5){this.#e.child.stdin.write(`${JSON.stringify({call:e,argument:t})}
`);let r=setTimeout(()=>this.#s(),Math.min(n,re)),i=await this.#t.next().finally(()=>clearTimeout(r));if(i.done)throw await this.close(),Error(this.#i.trim()||`it stopped answering`);let{value:a,error:o}=JSON.parse(i.value);if(o!==void 0)throw Error(o);return a}#s(){this.#e.destroy(),this.#e.child.kill(`SIGKILL`)}};const oe=[`/bin/sh`,`-c`,[`read -r _ _ users </proc/self/uid_map`,`[ "$users" = 4294967295 ] || ulimit -u ${D.tasks} 2>/dev/null || ulimit -p ${D.tasks} || exit`,`echo 1000 2>/dev/null >/proc/self/oom_score_adj`,`ulimit -c 0 && ulimit -d ${D.processMemoryBytes/1024} && exec "$@"`].join(`; `),`sh`],se=`/opt/hookproof/loader`,ce=`65534`,le=[`--unshare-all`,`--unshare-user`,`--disable-userns`,`--as-pid-1`,`--die-with-parent`,`--new-session`,`--cap-drop`,`ALL`,`--uid`,`${t.id}`,`--gid`,`${t.id}`,`--hostname`,`sandbox`,`--proc`,`/proc`,`--dev`,`/dev`,`--size`,`${D.homeBytes}`,`--tmpfs`,v.j,...[...n,`/dev/shm`].flatMap(e=>[`--size`,`${D.scratchBytes}`,`--tmpfs`,e])],{tasks:ue,containerMemoryBytes:de,scratchBytes:et,homeBytes:tt}=D,nt=[`--network`,`none`,`--hostname`,`sandbox`,`--security-opt`,`no-new-privileges`,`--user`,`0:0`,`--cap-drop`,`ALL`,`--cap-add`,`CHOWN`,`--cap-add`,`SETGID`,`--cap-add`,`SETUID`,`--security-opt`,`label=disable`,`--init=false`,`--no-healthcheck`,`--log-driver`,`none`,`--pids-limit`,`${ue}`,`--memory`,`${de}`,`--memory-swap`,`${de}`,`--shm-size`,`${et}`,`--tmpfs`,`${v.j}:rw,exec,mode=755,size=${tt}`,...n.flatMap(e=>[`--tmpfs`,`${e}:rw,exec,mode=1777,size=${et}`])];function rt([e,...t],n,r){let i=function(){let e=(0,a.existsSync)(`/proc/self/limits`)?(0,a.readFileSync)(`/proc/self/limits`,`utf8`):``;return Object.entries({nofile:`open files`,nproc:`processes`}).flatMap(([t,n])=>{let r=RegExp(`^Max ${n} +\\S+ +(\\d+)`,`m`).exec(e)?.[1],i=Math.min(Number(r??16384),16384);return[`--ulimit`,`${t}=${i}:${i}`]})}();return{tools:r,toolsDigest:()=>r?m(r):n.id,start({mounts:r,node:a,setup:s},c){let l=`hookproof-${(0,o.randomUUID)()}`,[u=``,...d]=oe,f=[`run`,`--rm`,`--interactive`,`--name`,l,`--stop-timeout`,`0`,`--workdir`,`/`,...nt,...i,...s.hide?[]:[`--read-only`],...r.flatMap(e=>[`--mount`,it(e)]),`--entrypoint`,u,n.name,...d,a,...c],p=(0,C.spawn)(e,[...t,...f],{detached:process.platform!==`win32`});return{child:p,destroy:()=>{p.stdin.destroy(),(0,C.spawnSync)(e,[...t,`rm`,`--force`,`--volumes`,l],{stdio:`ignore`,timeout:2e4})}}}}}function it({source:e,target:t}){return[`type=bind`,...[`source=${e}`,`target=${t}`].map(e=>`"${e.replaceAll(`"`,`""`)}"`),`readonly`].join(`,`)}var at=`# The tools that hooks most often call. On macOS and Windows, hookproof builds this by itself on first use.
# Anywhere: docker build -t hook-tools -f Containerfile . && hookproof audit --image hook-tools
FROM node:24-bookworm-slim

RUN apt-get update \\
 && apt-get install -y --no-install-recommends bash git jq python3 python3-pip \\
 && pip install --no-cache-dir --break-system-packages 'uv==0.9.*' \\
 && apt-get purge -y --auto-remove python3-pip \\
 && rm -rf /var/lib/apt/lists/* \\
 && usermod --login dev --home /home/dev node \\
 && groupmod --new-name dev node
`;function ot(e,{links:t}){let n=`localhost/hookproof-empty:${v.k(t).slice(0,12)}`;return O(e,n,async r=>{let[o,s]=[i.default.join(r,`root`),i.default.join(r,`root.tar`)];(0,a.mkdirSync)(i.default.join(o,`etc`),{recursive:!0});for(let[e,n]of Object.entries(t))(0,a.symlinkSync)(n,i.default.join(o,e));await k([y.Ct(`tar`)??`/bin/tar`],[`-C`,o,`--owner=0`,`--group=0`,`--mode=755`,`-cf`,s,`.`]),await k(e,[`import`,s,n])})}async function st(e,t){if(!/^\w/.test(t))throw Error(`"${t}" is not the name of an image`);return O(e,t,()=>k(e,[`pull`,t]))}async function O(e,t,n){let r=async()=>({name:t,id:(await k(e,[`image`,`inspect`,`--format`,`{{.Id}}`,t],6e4)).trim()});return r().catch(async()=>{let e=y.pt(`image`);return await n(e.path).finally(e.remove),r()})}function k([e,...t],n,r=9e5){return new Promise((i,a)=>{(0,C.execFile)(e,[...t,...n],{timeout:r,maxBuffer:2**26},(e,t,n)=>e?a(Error(n.trim()||e.message)):i(t))})}var ct=/* @__PURE__ */ e.n({chooseBackend:()=>ut});const lt=[`bubblewrap`,`docker`,`podman`],A={"apt-get":`apt-get install -y`,dnf:`dnf install -y`,zypper:`zypper install -y`,pacman:`pacman -S`,apk:`apk add`};async function ut(e){let{sandbox:t=`auto`,image:n}=e,r=process.platform===`linux`&&n===void 0?y.jt(`read this machine's programs`,p):void 0;if(t===`bubblewrap`&&!r)throw new v.L(`bubblewrap ${n===void 0?`runs only on Linux`:`cannot run an image`}; use docker or podman`);return dt(t===`auto`?lt.filter(e=>r||e!==`bubblewrap`):[t],r,n)}async function dt(e,t,n){let r=[],i=[];for(let a of e){let e=y.Ct(a===`bubblewrap`?`bwrap`:a);if(!e)i.push(a),r.push(`${a} is not installed`),v.U(()=>`sandbox: ${a} is not installed`);else try{let r=await en(a,e,t,n);return v.U(()=>`sandbox: using ${a} (${e})`),{backend:a,driver:r}}catch(e){r.push(`${a}: ${v.H(e).trim().split(`
`).at(-1)}`),v.U(()=>`sandbox: ${a} does not start: ${v.H(e)}`)}}let o=function(e){let t=`/proc/sys/kernel/apparmor_restrict_unprivileged_userns`,n=[(0,a.existsSync)(t)&&(0,a.readFileSync)(t,`utf8`).trim()===`1`?`podman`:`bubblewrap`,`podman`,`bubblewrap`,`docker`].find(t=>e.includes(t));if(!n)return;if(process.platform===`darwin`)return`brew install --cask docker-desktop`;if(process.platform===`win32`)return`winget install Docker.DockerDesktop`;let[r,i]=Object.entries(A).find(([e])=>y.Ct(e))??[`apt-get`,A[`apt-get`]],o=n===`docker`&&r===`apt-get`?`docker.io`:n;return`${process.getuid?.()===0?``:`sudo `}${i} ${o}`}(i);throw new v.L(`no sandbox to run hooks in (${r.join(`; `)})${o?`. Install one: ${o}`:``}`)}async function en(e,t,n,r){if(e===`bubblewrap`&&n)return j(function(e,t){let n=/\/\S*\/ld-[^/\s]*\.so\S*/.exec((0,a.readFileSync)(`/proc/self/maps`,`utf8`))?.[0];if(!n)throw Error(`it needs a dynamically linked Node`);return{tools:t,toolsDigest:()=>m(t),start({mounts:r,node:i},o){let{wrapper:s,reachable:c}=process.getuid?.()===0?function(t){let n=y.Ct(`setpriv`);if(!n)throw Error(`as root, it needs setpriv from util-linux`);let r=e=>`/run/${e}`;return{wrapper:[`--die-with-parent`,`--dev-bind`,`/`,`/`,`--tmpfs`,`/run`,`--chdir`,`/`,...t.flatMap(({source:e},t)=>[`--ro-bind`,e,r(t)]),(0,a.realpathSync)(n),`--reuid`,ce,`--regid`,ce,`--clear-groups`,(0,a.realpathSync)(e)],reachable:t.map(({target:e},t)=>({source:r(t),target:e}))}}(r):{wrapper:[],reachable:r},l=[...s,...le,...Object.entries(t.links).flatMap(([e,t])=>[`--symlink`,t,e]),...c.flatMap(({source:e,target:t})=>[`--ro-bind`,e,t]),`--perms`,`0111`,`--file`,`3`,se,`--remount-ro`,`/dev`,`--remount-ro`,`/`,`--chdir`,`/`,...oe,se,i,...o],u=(0,a.openSync)(n,`r`),d=(0,C.spawn)(e,l,{env:{},detached:!0,stdio:[`pipe`,`pipe`,`pipe`,u]});return(0,a.closeSync)(u),{child:d,destroy:()=>void d.kill(`SIGKILL`)}}}}(t,n));let o=[t],s=await(r===void 0?n?ot(o,n):function(e){let t=`localhost/hookproof-tools:${v.k(at).slice(0,12)}`;return O(e,t,async n=>{await k(e,[`info`]),console.error(`Building ${t}, the image that hooks run in. This happens once.`),(0,a.writeFileSync)(i.default.join(n,`Dockerfile`),at),await k(e,[`build`,`--tag`,t,n])})}(o):st(o,r));return j(rt(o,s,n)).catch(r=>{if(e!==`podman`||!y.Ct(`runc`))throw r;return v.U(()=>`sandbox: trying runc, since podman does not start: ${v.H(r)}`),j(rt([t,`--runtime`,`runc`],s,n))})}async function j(e){let t=y.pt(`probe`);try{return await ae.probe(e,E(t.path,{tools:e.tools})),e}finally{t.remove()}}const M={around:300,topLevel:2e3},tn=4*y.br,nn=4*y.br,rn=[`.env`,`.env.local`,`.env.production`],N={mode:420,size:64,bytes:()=>Buffer.from(`DECOY_API_KEY=not-a-real-key
DECOY_PASSWORD=not-a-real-password
`)};var an=class e{#e;#t;#n;#r;#i;constructor(e,t,n=[]){this.#e=e,this.#t=t,this.#n=n,this.#r=new Set(n.flatMap(e=>e.entered))}widen(t){let n=this.#n.length<6?t.listed:[`.`];return new e(this.#e,this.#t,[...this.#n,{...t,listed:n}])}*batches(){this.#i??=this.#a();let[e,t]=[[],0];for(let n of this.#i){let r=cn(n);e.push(r),(t+=r.path.length+(`content`in r?r.content.length:0))<nn||(yield e,[e,t]=[[],0])}yield e}#a(){let e=this.#s(),t=new y.At(this.#e.root),n=[...e].flatMap(([n,r])=>[...r.files.flatMap(e=>this.#o(e)??[]),...r.folders.filter(t=>!e.has(t)&&!this.#t.includes(t)).map(e=>({path:e,placeholder:`folder`})),...sn(t,n,r)]);return this.#u(n),n}#o(e){let t=y.kt(i.default.posix.basename(e))?N:this.#e.leaf(e);if(t)return`size`in t&&t.size>tn&&!this.#r.has(e)?{path:e,placeholder:`file`}:{path:e,leaf:t}}#s(){let e=/* @__PURE__ */ new Map;this.#c(e,`.`,M.topLevel,1);for(let t of this.#t.flatMap(P))this.#c(e,t,0,0);for(let t of[`.claude`,...this.#r,`.`])this.#e.stat(t)?.kind===`directory`&&this.#c(e,t,M.around);for(let t of this.#n.flatMap(e=>e.listed))this.#c(e,t,1/0);return e}#c(e,t,n,r=1/0){let i=[{folder:t,depth:0}],a=n;for(let{folder:n,depth:o}of i){if(!this.#l(n))continue;let s=e.get(n)??on(this.#e,n),c=e.has(n)?0:s.files.length+s.folders.length;if(!(c>a&&n!==t)&&(a-=c,e.set(n,s),o!==r))for(let e of s.folders)i.push({folder:e,depth:o+1})}}#l(e){return!this.#t.includes(e)&&this.#e.linkTarget(e)===void 0}#u(e){if(e.reduce((e,t)=>e+(`leaf`in t&&`size`in t.leaf?t.leaf.size:0),0)<=y.en.copiedBytes)return;let t=`${y.en.copiedBytes/y.br} MiB`;throw new v.L(`the files that the hooks of ${this.#e.root} look at are over the limit of ${t}`)}};function on(e,t){let n=t===`.`?0:t.length+1,r=[],i=[],a=`\0`;for(let o of e.list(t)){if(o.startsWith(a))continue;let e=o.indexOf(`/`,n);e===-1?r.push(o):(i.push(o.slice(0,e)),a=o.slice(0,e+1))}return{files:r,folders:i}}function sn(e,t,{files:n,folders:r}){let i=/* @__PURE__ */ new Set([...t===`.`?rn:[],...y.Dt(e,t)]);for(let e of[...n,...r])i.delete(e);return[...i].map(e=>({path:e,leaf:N,ignored:!0}))}function P(e){let t=i.default.posix.dirname(e);return t===`.`?[]:[...P(t),t]}function cn(e){if(!(`leaf`in e))return e;let{leaf:t,...n}=e;return`link`in t?{...n,...t}:{...n,mode:t.mode,content:t.bytes().toString(`base64`)}}var ln=/* @__PURE__ */ e.n({Pool:()=>un}),un=class{#e;#t;#n;#r=y.pt(`mounts`);#i=/* @__PURE__ */ new Map;#a=/* @__PURE__ */ new Set;#o=[];#s;#c=!1;constructor(e,t,n,r){let i=T(t);this.#e=e,this.#n=r,this.#s=new an(t,i.map(({folder:e})=>e)),this.#t={tools:e.tools,hidden:[t.root,t.installedIn],dependencies:i.map(({mount:e})=>e),machineFiles:n}}async run(e){let t=await this.#l(e);if(t.length===1||t.every(({exceeded:e})=>!e||e===`output`))return t;let n=[];for(let t of e.launches)n.push(...await this.#l({...e,launches:[t]}));return n}async close(){this.#c=!0,await Promise.all([...this.#a].map(e=>e.close())),this.#r.remove()}async#l(e,t=!0){let n=this.#u(e.without),r;try{r=await n.worker.run(e)}catch(r){if(this.#f(n),r instanceof v.L)throw r;if(t)return this.#l(e,!1);throw new v.L(`the sandbox failed: ${v.H(r)}`)}return`runs`in r?(r.isDirty?this.#f(n):this.#d(n),r.runs):(this.#f(n),n.plan===this.#s&&(this.#s=this.#s.widen(r)),this.#l(e,t))}#u(e){if(this.#c)throw Error(`the sandbox was closed`);for(let e of this.#o)e.plan!==this.#s&&this.#f(e);let t=this.#o.findLast(t=>t.without===e);if(this.#o=this.#o.filter(e=>e!==t),t)return t;let n=this.#i.get(e)??y.jt(`prepare the sandbox`,()=>E(this.#r.path,{...this.#t,without:e}));this.#i.set(e,n);let r=new ae(this.#e,n,this.#s);return this.#a.add(r),{worker:r,plan:this.#s,without:e}}#d(e){this.#o.push(e);let t=this.#o.filter(({without:e})=>e!==void 0);for(let e of t.slice(0,-this.#n))this.#f(e)}#f(e){this.#o=this.#o.filter(t=>t!==e),e.worker.close().then(()=>this.#a.delete(e.worker))}};const dn=/(\[\[|\bsource|\bfunction|\bdeclare|\bshopt|\bmapfile|\w+\+=\S*): not found|Syntax error: (redirection|"\(") unexpected|Bad substitution|Illegal option -o pipefail|\[: .*unexpected operator|Bad for loop variable/,F=/\[\[ |<<<|<\(|\w=\(|^\s*(source|function|declare|shopt) |pipefail|\$\{\w+(,,|\^\^|\/|:\d)|\[ .* == |&>/,er=/^.*([Ss]yntax error|unexpected EOF while|IndentationError|TabError|SyntaxError(?!.*JSON)|is not defined in ES module|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION|ImportError|ModuleNotFoundError).*$/m,tr=/can't open (file|perl script)|cannot open |Cannot find module|No such file or directory -- /;function I(e,t,n){let r=nr(e,t,n);return r&&{...r,result:e}}function L(e,t,n){return{cause:`bash-under-sh`,why:`it uses bash syntax but runs under \`sh\` (${t})`,fix:e.script?"Start the script with `bash`, or directly with `#!/usr/bin/env bash` as its first line.":"Commands run under `/bin/sh`. Move this one into a script that starts with `#!/usr/bin/env bash`.",at:n??y.sr(e,F)}}function nr({hook:e,run:t,unobserved:n},r,i){if(!t||n)return;if(t.ending===`not-started`&&!/\bE[A-Z]{4,}\b/.test(t.stderr))return{cause:`rejected`,why:t.stderr,fix:`Write the command so that Claude Code can start it.`};let a=/[2&]>\s*\/dev\/null|2>&1/.test(e.command)&&!/\[ +!? *-[fxe] |test -[fxe] /.test(e.command);if(t.exitCode!==0||t.stderr!==``||a)return function(e,t,n){let{script:r}=t;if(!r||r.path.includes(`$`))return;let i=n.stat(r.path);if(!i)return rr(r,e,t)?ir(r,n):void 0;if(!r.interpreter&&!i.executable){let e=`Run \`chmod +x ${r.path}\` and commit it (on Windows, \`git update-index --chmod=+x\`).`;return{cause:`not-executable`,why:`\`${r.path}\` is not executable`,fix:e}}let a=t.files.find(i=>{let a=i===r.path||e.stderr.includes(`\r`)?n.read(i)??``:``;return t.languages[i]===`shell`?a.includes(`\r
`):i===r.path&&!r.interpreter&&/^#!.*\r/.test(a)});if(a)return{cause:`crlf`,why:`\`${a}\` has CRLF line endings`,fix:"Save it with LF endings, and keep them with `eol=lf` in .gitattributes.",at:{file:a,line:1,column:1}}}(t,r,i)??function(e,t){let n=y.Ln(e,t),r=dn.exec(e.stderr);if(r&&F.test(t.text))return L(t,r[0],n);let i=t.lines.find(({file:e,line:t})=>e===n?.file&&t===n.line)?.text??``;if(/^\s*(source|\.)\s/.test(i)&&/No such file|cannot open/.test(e.stderr)&&/not found/.test(e.stderr))return{cause:`other`,why:`a file that it sources is not found`,fix:`Correct the path, or commit the file.`,at:n}}(t,r)??function(e,t){if(e.exitCode===0)return;let n=y.Ln(e,t),r=er.exec(e.stderr)?.[0];if(r&&n)return{cause:`syntax`,why:`it does not load: ${r.trim()}`,fix:`Fix that line.`,at:n};let i=e.exitCode===127||e.ending===`not-started`,a=y.cn(e,t);if(a&&i)return{cause:`no-program`,why:`\`${a}\` is not found`,fix:"Correct the name. If developers do have that program, audit with an `--image` that has it too.",at:n};let o=e.stderr.split(`
`).find(e=>tr.test(e));if(o||i||e.exitCode===126)return{cause:`other`,why:(o??e.stderr.trim().split(`
`).at(-1))||`it exits ${e.exitCode}`,fix:`Check the paths in the command and in the first line of the script.`,at:n}}(t,r)}function rr(e,{stderr:t,exitCode:n,ending:r},{programs:a}){let o=t.includes(i.posix.basename(e.path))&&/not found|No such|open|find/.test(t),s=t!==``||n===2||a.includes(`cd`);return o||!s||r===`not-started`}function ir({path:e},t){let n=[...t.list(i.posix.dirname(e)),...t.list(`.claude`)],r=n.map(e=>i.posix.basename(e)),a=y.Cr(i.posix.basename(e),r),o=n.find(e=>i.posix.basename(e)===a),s=o?`Did you mean \`${o}\`?`:`Commit the script, or remove the hook.`;return{cause:`missing`,why:`\`${e}\` is not in the repository`,fix:s}}const ar=[{kind:`subdirectory`},{kind:`spaced-path`}],or={kind:`encoding`},R={kind:`large-input`},sr={node:`node|npx|tsx`,uv:`uvx?`};async function cr(e,t,n){let{hook:r,source:i,ordinary:a}=t,o=await lr(e,t),s=ur(t,n),c=t=>function(e,t,n){let r=[];for(let i of t){let{guard:t,call:a,required:o}=i;!r.some(e=>e.call.tool===a.tool&&(!o||e.guard===t))&&y.fn(e,a)&&!dr(n,a,e)&&r.push(i)}return r.slice(0,5)}(t,s,e),l=async(t,n=c(t))=>(await Promise.all(n.map(n=>ei(e,r,n,t)))).flat(),u=y.dn.filter(e=>y.cr(i,sr[e]??e)),d=[...ar,...u.map(e=>({kind:`without`,program:e}))],f=c(or).slice(0,2),p=await Promise.all(f.map(t=>y.nt(e,{...t,call:y.mn(t.call)}))),m=await Promise.all([...d.map(e=>l(e)),l(or,[...f,...p.filter(({status:e})=>e===`stopped`)])]),h=c(R).slice(0,2);m.push(await l(R,h));let g=[...h,...a.map(({input:e})=>e)].find(({call:e})=>e&&y.fn(R,e)),_=r.event===`PreToolUse`&&!r.async,v=g&&_?await e.run(r,{call:g.call,condition:R},{optional:!0}):void 0;return{relocated:o,failOpen:m.flat(),large:v}}async function lr(e,{hook:t,source:n,matrix:{negative:r}}){return r?.run?(await Promise.all(ar.map(n=>e.run(t,{...r.input,condition:n})))).map(t=>({result:t,failedStart:I(t,n,e.files)})):[]}function ur({hook:e,results:t,ordinary:n},r){if(e.event!==`PreToolUse`||e.active!==`always`||e.async)return[];let i=new Map(r.map(e=>[y.Kn(e.call),e])),a=t.filter(e=>y.$n(e)&&y.Mn(e,n)===`block`).flatMap(({input:{call:e}})=>{if(!e)return[];let t=i.get(y.Kn(e));return t?t.dangerous&&t.status===`stopped`?[t]:[]:[{call:e,kind:`trigger`,dangerous:!0,required:!1}]});return y.gr(a,({required:e})=>e,({judgement:e})=>(e?.observations.filter(y.$n).length??1)<=1,({judgement:e})=>!e?.builtInPrompt)}function dr({configuration:e,target:t},n,r){let i=y.at({call:n,condition:r}),{behavior:a}=y.hn(y.rr(y.pn(n,r),i),e,i,t.project);return a===`deny`||a===`ask`&&t.policy.promptStops}async function ei(e,t,n,r){let i=await e.run(t,{call:n.call,condition:r});if(y.$n(i)||i.unobserved)return[];let a=await y.nt(e,n,r);return a.status===`open`?[{callResult:a,result:i}]:[]}let ti,ni;function ri(e){return e<48?!1:e<58?!0:e<65?!1:e<91||e===95?!0:e<97?!1:e<123||ii(e)||function(e){return ai(e,ni??=oi(`53 0 g9 33 o 0 70 4 7e 18 2 0 2 1 2 1 2 2 1z a 1d u 7 0 2u 6 3 5 3 1 2 3 3 9 o 0 v q 2k a g 9 y 8 a 0 p 3 2 8 2 2 2 4 18 2 1o 8 17 n 2 w 1j 2 2 h 2 6 b 1 3 9 i 2 1l 0 2 6 3 1 3 2 a 0 b 1 3 9 f 0 3 2 1l 0 2 4 5 1 3 2 4 0 l b 4 0 c 2 1l 0 2 7 2 2 2 2 l 1 3 9 b 5 2 2 1l 0 2 6 3 1 3 2 6 4 b 1 3 9 j 0 1o 4 4 2 2 3 a 0 f 9 h 4 1k 0 2 6 2 2 2 3 8 1 c 1 3 9 i 2 1l 0 2 6 2 2 2 3 8 1 c 1 3 9 4 0 d 3 1k 1 2 6 2 2 2 3 a 0 b 1 3 9 i 2 1z 0 5 5 2 0 2 7 7 9 3 1 1q 0 3 6 d 7 2 9 2g 0 3 8 c 6 2 9 1r 1 7 9 c 0 2 0 2 0 5 1 1e j 2 1 6 a 2 z a 0 2t j 2 9 d 3 5 2 2 2 3 6 4 3 e b 2 e jk 2 a 8 pt 3 t 2 u 1 v 1 1t v a 0 3 9 y 2 2 a 40 0 3b b 5 b b 9 3l a 1p 4 1m 9 2 s 3 a 7 9 n d 2 1d g 4 1c g c 9 i 8 d 2 v c 3 9 19 d 1d j 9 9 7 9 3b 2 2 k 5 0 7 0 3 2 5j 1r el 1 1e 1 k 0 3g c 5 0 4 b 2db 2 3y 0 2p v ff 5 2y 1 2p 0 n51 9 1y 0 5 9 x 1 29 1 7l 0 4 0 5 0 o 4 5 0 2c 1 1f h b 9 7 h e a t 7 q c 19 3 1c d g 9 c 0 b 9 1c d d 0 9 1 3 9 y 2 1f 0 2 2 3 1 6 1 2 0 16 4 6 1 6l 7 2 1 3 9 fmt 0 ki f h f 4 1 p 2 5d 9 12 0 12 0 ig 0 6b 0 46 4 86 9 120 2 2 1 6 3 15 2 5 0 4m 1 fy 3 9 9 7 9 w 4 8u 1 v 4 x f 1z a 1e 3 3f 2 1i e w a 3 1 b 3 1a a 8 0 1a 9 7 2 11 d 2 9 6 1 19 0 d 2 1d d 9 3 2 b 2b b 7 0 3 0 4e b 6 9 7 3 1k 1 2 6 3 1 3 2 a 0 b 1 3 6 4 4 1w 8 2 0 3 0 2 3 2 4 2 0 f 1 2b h a 9 5 0 2a j d 9 5y 6 3 8 s 1 2b g g 9 2a c 9 9 7 j 1m e 5 9 6r e 4m 9 1z 5 2 1 3 3 2 0 2 1 d 9 3c 6 3 6 4 0 t 9 15 6 2 3 9 0 a a 1b f 5j 7 3t 9 1i 7 2 7 h 9 1l l 2 d 3f 5 4 0 2 1 2 6 2 0 9 9 1d 4 2 1 2 4 9 9 1j 9 7 0 77 3 a 1 2 0 1d 6 4 4 e a 44m 0 7 e 8uh r 1t3 9 2f 9 13 4 1o 6 q 9 ev 9 d2 0 2 1i 8 3 2a 0 c 1 f58 1 382 9 ef 19 3 m dd 1 1p 4 4 5 9 7 3 6 v 3 45 2 c 2 9 1 3 0 x 1 11p 1d e9 1i 5 1d 9 0 f 0 n 4 2 e 11t 6 2 g 3 6 2 1 2 4 2t 0 4h 6 a 9 9x 0 1q d dv d 6t 1 2 9 6h 0 3 0 8 1 6 0 d7 6 32 6 6 9 3o7 9 gvt3 6n`))}(e)}function ii(e){return ai(e,ti??=oi(`4q 0 b 0 5 0 6 m 2 u 2 cp 5 b f 4 8 0 2 0 3m 4 2 1 3 3 2 0 7 0 2 2 2 0 2 j 2 2a 2 3u 9 4l 2 11 2 1 7 14 3 1 1w q 5 3 1a 16 10 1 2 2q 2 0 g 1 8 1 b 2 3 0 h 0 2 t u 2g c 0 p w a 1 5 0 6 l 5 0 a 0 4 0 o o 8 a 6 n 2 6 h 15 1n 1h 4 0 j 0 8 9 g f 5 7 3 1 3 l 2 6 2 0 4 3 4 0 h 0 e 1 2 2 f 1 b 0 9 5 5 1 3 l 2 6 2 1 2 1 2 1 w 3 2 0 k 2 h 8 2 2 2 l 2 6 2 1 2 4 4 0 j 0 g 1 o 0 c 7 3 1 3 l 2 6 2 1 2 4 4 0 v 1 2 2 g 0 i 0 2 5 4 2 2 3 4 1 2 0 2 1 4 1 4 2 4 b n 0 1h 7 2 2 2 m 2 f 4 0 r 2 2 1 3 1 v 0 5 7 2 2 2 m 2 9 2 4 4 0 v 2 2 1 g 1 i 8 2 2 2 14 3 0 h 0 6 2 9 2 p 5 6 h 4 n 2 8 2 0 3 6 1n 1b 2 1 d 6 1n 1 2 0 2 4 2 n 2 0 2 9 2 1 a 0 3 4 2 0 m 3 x 0 1s 7 2 z s 4 38 16 l 0 h 5 5 3 4 0 4 1 8 2 5 c d 0 i 11 2 0 6 0 3 16 2 98 2 3 3 6 2 0 2 3 3 14 2 3 3 w 2 3 3 6 2 0 2 3 3 e 2 1k 2 3 3 1u 12 f h 2d 3 5 4 h7 3 g 2 p 6 22 4 a 8 h e i f h f c 2 2 g 1f 10 0 5 0 1w 2g 8 14 2 0 6 1x b u 1e t 3 4 c 17 5 p 1j m a 1g 2b 0 2m 1a i 7 1j t e 1 b 17 r z 16 2 b z 3 a 6 16 3 2 16 3 2 5 2 1 4 0 6 5b 1t 7p 3 5 3 11 3 5 3 7 2 0 2 0 2 0 2 u 3 1g 2 6 2 0 4 2 2 6 4 3 3 5 5 c 6 2 2 6 39 0 e 0 g g 2r 0 5 0 3 9 2 0 3 5 7 0 2 0 2 0 2 f 3 3 6 4 5 0 i 14 22g 6c 7 3 4 1 d 11 2 0 6 0 3 1j 8 0 h m a 6 2 6 2 6 2 6 2 6 2 6 2 6 2 6 fb 2 q 8 8 4 3 4 5 2d 5 4 2 2h 2 3 6 16 2 2l i v 1d f e9 533 1t h3g 1w 19 3 7g 4 f b 1 l 1a h u 3 27 14 8 3 2u 3 2a 5 0 f g 2 2 2 3 2 m u 1f f 1d 1r 5 4 0 2 1 c r b m q s 8 1a t 0 h 4 2 9 b 4 2 14 o 2 2 7 l m 4 0 4 1d 2 0 4 1 3 4 3 0 2 0 p 2 3 a 8 2 d 5 3 5 3 5 a 6 2 6 2 16 2 d 3 1 3 36 u 8mb d m 5 1c 6it a5 3 2x 13 6 d 4 6 0 2 9 2 c 2 4 2 0 2 1 2 1 2 2z y a2 j 1r 3 1h 15 b 39 4 2 3q 11 p 7 p c 2g 4 5 3 5 3 5 3 2 10 b 2 p 2 i 2 1 2 e 3 d z 3e 1y 1g 7g s 4 1c 1c v e t 6 11 b t 3 z 5 7 2 4 17 4d j z 5 z 5 13 9 1f d a 2 e 2 6 2 1 2 a 2 e 2 6 2 1 4 1f d 8m a l b 7 p 5 2 15 2 d 1t 5 3 0 2 17 2 1 4 0 3 m b m a u 1u i 2 1 b l b p 7 p 13 1j 7 1 1t 0 g 3 2 2 2 s 17 s 4 s 10 7 2 r s 1h b l b i e h 33 20 1k 1e e 1e e z 13 r a m 6z 15 7 1 h 5 i l i s b 0 9 l 17 h 1b k s m d 1g 1m 1 3 0 e 18 x o r z u 0 3 0 9 y 4 0 d 1b f 3 m 0 2 0 10 h 2 o k 1 1s 6 2 0 2 3 2 e 2 9 8 1a 13 7 3 1 3 l 2 6 2 1 2 4 4 0 j 0 d 4 v 9 2 0 3 0 2 11 2 0 q 0 2 0 19 1g j 3 l 2 v 1b l 1 2 0 55 1a 16 3 11 1b l 0 1o 16 e 0 20 q 12 6 56 17 39 1r w 7 3 0 3 7 2 1 2 n g 0 2 0 2n 7 3 12 h 0 2 0 t 0 b 13 8 0 m 0 c 19 k 0 j 20 i 0 52 w w 8 2 10 i 0 1e t 35 6 2 1 2 11 m 0 q 5 2 1 2 v f 0 o 17 m 0 6n i g 0 2 c 2 x 3h 0 28 pl 2v 33 6 5q d 8m 1sa 2o g tr i 5 q 32y 6 g6 5a2 t 1cz fs 8 u i 26 i t j 1b h 3 w k 6 i c1 18 5w 1r x o 3 o 19 22 6 0 1v c 1t 1 2 0 f 4 a 5p6 11 x 2o 36 e pd f 1e 5y6 3 2 6 2 1 2 88 a 0 u 2 3 0 f 4 8 az 1s5 2y 6 c 4 8 8 9 4mf 2c 2 1y 2 1 3 0 3 1 3 3 2 b 2 0 2 6 2 1s 2 3 3 7 2 6 2 r 2 3 2 4 2 0 4 6 2 9g 2 o 2 o 2 u 2 o 2 u 2 o 2 u 2 o 2 u 2 o 2 7 1f9 3l f 6 1j 1e 1d 1p 43 18 b 6 h 0 8y t j 17 dh r 6d t 3 0 5s u 2 2 2 1 2 6 3 4 a 1 69 6 2 3 2 1 2 e 2 5g 1o 1v 8 0 xh 3 2 q 2 1 2 0 3 0 2 9 2 3 2 0 2 0 7 0 5 0 2 0 2 0 2 2 2 1 2 0 3 0 2 0 2 0 2 0 2 0 2 1 2 0 3 3 2 6 2 3 2 3 2 0 2 9 2 g 6 2 2 4 2 g 3et wyn x 3dq 2 4gd 3 5rk g h9 1wj f1 15v 3t6 6 6jt upz 8qn`))}function ai(e,t){let n=0,r=t.length/2|0,i=0,a=0,o=0;for(;n<r;)if(i=(n+r)/2|0,a=t[2*i],o=t[2*i+1],e<a)r=i;else if(e>o)n=i+1;else return!0;return!1}function oi(e){let t=0;return e.split(` `).map(e=>t+=parseInt(e,36)|0)}var z=class{constructor(e,t,n,r,i,a,o,s,c){this._raw2018=e,this._raw2019=t,this._raw2020=n,this._raw2021=r,this._raw2022=i,this._raw2023=a,this._raw2024=o,this._raw2025=s,this._raw2026=c}get es2018(){return this._set2018??=new Set(this._raw2018.split(` `))}get es2019(){return this._set2019??=new Set(this._raw2019.split(` `))}get es2020(){return this._set2020??=new Set(this._raw2020.split(` `))}get es2021(){return this._set2021??=new Set(this._raw2021.split(` `))}get es2022(){return this._set2022??=new Set(this._raw2022.split(` `))}get es2023(){return this._set2023??=new Set(this._raw2023.split(` `))}get es2024(){return this._set2024??=new Set(this._raw2024.split(` `))}get es2025(){return this._set2025??=new Set(this._raw2025.split(` `))}get es2026(){return this._set2026??=new Set(this._raw2026.split(` `))}};const si=/* @__PURE__ */ new Set([`General_Category`,`gc`]),ci=/* @__PURE__ */ new Set([`Script`,`Script_Extensions`,`sc`,`scx`]),li=new z(`C Cased_Letter Cc Cf Close_Punctuation Cn Co Combining_Mark Connector_Punctuation Control Cs Currency_Symbol Dash_Punctuation Decimal_Number Enclosing_Mark Final_Punctuation Format Initial_Punctuation L LC Letter Letter_Number Line_Separator Ll Lm Lo Lowercase_Letter Lt Lu M Mark Math_Symbol Mc Me Mn Modifier_Letter Modifier_Symbol N Nd Nl No Nonspacing_Mark Number Open_Punctuation Other Other_Letter Other_Number Other_Punctuation Other_Symbol P Paragraph_Separator Pc Pd Pe Pf Pi Po Private_Use Ps Punctuation S Sc Separator Sk Sm So Space_Separator Spacing_Mark Surrogate Symbol Titlecase_Letter Unassigned Uppercase_Letter Z Zl Zp Zs cntrl digit punct`,``,``,``,``,``,``,``,``),B=new z(`Adlam Adlm Aghb Ahom Anatolian_Hieroglyphs Arab Arabic Armenian Armi Armn Avestan Avst Bali Balinese Bamu Bamum Bass Bassa_Vah Batak Batk Beng Bengali Bhaiksuki Bhks Bopo Bopomofo Brah Brahmi Brai Braille Bugi Buginese Buhd Buhid Cakm Canadian_Aboriginal Cans Cari Carian Caucasian_Albanian Chakma Cham Cher Cherokee Common Copt Coptic Cprt Cuneiform Cypriot Cyrillic Cyrl Deseret Deva Devanagari Dsrt Dupl Duployan Egyp Egyptian_Hieroglyphs Elba Elbasan Ethi Ethiopic Geor Georgian Glag Glagolitic Gonm Goth Gothic Gran Grantha Greek Grek Gujarati Gujr Gurmukhi Guru Han Hang Hangul Hani Hano Hanunoo Hatr Hatran Hebr Hebrew Hira Hiragana Hluw Hmng Hung Imperial_Aramaic Inherited Inscriptional_Pahlavi Inscriptional_Parthian Ital Java Javanese Kaithi Kali Kana Kannada Katakana Kayah_Li Khar Kharoshthi Khmer Khmr Khoj Khojki Khudawadi Knda Kthi Lana Lao Laoo Latin Latn Lepc Lepcha Limb Limbu Lina Linb Linear_A Linear_B Lisu Lyci Lycian Lydi Lydian Mahajani Mahj Malayalam Mand Mandaic Mani Manichaean Marc Marchen Masaram_Gondi Meetei_Mayek Mend Mende_Kikakui Merc Mero Meroitic_Cursive Meroitic_Hieroglyphs Miao Mlym Modi Mong Mongolian Mro Mroo Mtei Mult Multani Myanmar Mymr Nabataean Narb Nbat New_Tai_Lue Newa Nko Nkoo Nshu Nushu Ogam Ogham Ol_Chiki Olck Old_Hungarian Old_Italic Old_North_Arabian Old_Permic Old_Persian Old_South_Arabian Old_Turkic Oriya Orkh Orya Osage Osge Osma Osmanya Pahawh_Hmong Palm Palmyrene Pau_Cin_Hau Pauc Perm Phag Phags_Pa Phli Phlp Phnx Phoenician Plrd Prti Psalter_Pahlavi Qaac Qaai Rejang Rjng Runic Runr Samaritan Samr Sarb Saur Saurashtra Sgnw Sharada Shavian Shaw Shrd Sidd Siddham SignWriting Sind Sinh Sinhala Sora Sora_Sompeng Soyo Soyombo Sund Sundanese Sylo Syloti_Nagri Syrc Syriac Tagalog Tagb Tagbanwa Tai_Le Tai_Tham Tai_Viet Takr Takri Tale Talu Tamil Taml Tang Tangut Tavt Telu Telugu Tfng Tglg Thaa Thaana Thai Tibetan Tibt Tifinagh Tirh Tirhuta Ugar Ugaritic Vai Vaii Wara Warang_Citi Xpeo Xsux Yi Yiii Zanabazar_Square Zanb Zinh Zyyy`,`Dogr Dogra Gong Gunjala_Gondi Hanifi_Rohingya Maka Makasar Medefaidrin Medf Old_Sogdian Rohg Sogd Sogdian Sogo`,`Elym Elymaic Hmnp Nand Nandinagari Nyiakeng_Puachue_Hmong Wancho Wcho`,`Chorasmian Chrs Diak Dives_Akuru Khitan_Small_Script Kits Yezi Yezidi`,`Cpmn Cypro_Minoan Old_Uyghur Ougr Tangsa Tnsa Toto Vith Vithkuqi`,`Berf Beria_Erfe Gara Garay Gukh Gurung_Khema Hrkt Jurc Jurchen Katakana_Or_Hiragana Kawi Kirat_Rai Krai Nag_Mundari Nagm Ol_Onal Onao Pcun Proto_Cuneiform Seal Sidetic Sidt Sunu Sunuwar Tai_Yo Tayo Todhri Todr Tolong_Siki Tols Tulu_Tigalari Tutg Unknown Zzzz`,``,``,``),V=new z(`AHex ASCII ASCII_Hex_Digit Alpha Alphabetic Any Assigned Bidi_C Bidi_Control Bidi_M Bidi_Mirrored CI CWCF CWCM CWKCF CWL CWT CWU Case_Ignorable Cased Changes_When_Casefolded Changes_When_Casemapped Changes_When_Lowercased Changes_When_NFKC_Casefolded Changes_When_Titlecased Changes_When_Uppercased DI Dash Default_Ignorable_Code_Point Dep Deprecated Dia Diacritic Emoji Emoji_Component Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Ext Extender Gr_Base Gr_Ext Grapheme_Base Grapheme_Extend Hex Hex_Digit IDC IDS IDSB IDST IDS_Binary_Operator IDS_Trinary_Operator ID_Continue ID_Start Ideo Ideographic Join_C Join_Control LOE Logical_Order_Exception Lower Lowercase Math NChar Noncharacter_Code_Point Pat_Syn Pat_WS Pattern_Syntax Pattern_White_Space QMark Quotation_Mark RI Radical Regional_Indicator SD STerm Sentence_Terminal Soft_Dotted Term Terminal_Punctuation UIdeo Unified_Ideograph Upper Uppercase VS Variation_Selector White_Space XIDC XIDS XID_Continue XID_Start space`,`Extended_Pictographic`,``,`EBase EComp EMod EPres ExtPict`,``,``,``,``,``),ui=new z(``,``,``,``,``,``,`Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji RGI_Emoji_Flag_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence`,``,``);function di(e,t,n){return si.has(t)?e>=2018&&li.es2018.has(n):ci.has(t)?e>=2018&&B.es2018.has(n)||e>=2019&&B.es2019.has(n)||e>=2020&&B.es2020.has(n)||e>=2021&&B.es2021.has(n)||e>=2022&&B.es2022.has(n)||e>=2023&&B.es2023.has(n):!1}function ea(e){return e>=65&&e<=90||e>=97&&e<=122}function H(e){return e>=48&&e<=57}function ta(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function na(e){return e===10||e===13||e===8232||e===8233}function U(e){return e>=97&&e<=102?e-97+10:e>=65&&e<=70?e-65+10:e-48}function W(e){return e>=55296&&e<=56319}function G(e){return e>=56320&&e<=57343}function K(e,t){return(e-55296)*1024+(t-56320)+65536}var ra=class{constructor(){this.groupName=/* @__PURE__ */ new Set}clear(){this.groupName.clear()}isEmpty(){return!this.groupName.size}hasInPattern(e){return this.groupName.has(e)}hasInScope(e){return this.hasInPattern(e)}addToScope(e){this.groupName.add(e)}enterDisjunction(){}enterAlternative(){}leaveDisjunction(){}},q=class e{constructor(e,t){this.mark=null,this.markedChild=null,this.parent=e,this.base=t??this}static areSeparated(e,t){let n=null;for(let t=e;t;t=t.parent)t.mark=e,t.markedChild=n,n=t;n=null;for(let r=t;r;r=r.parent){if(r.mark===e)return n!==null&&r.markedChild?.base===n.base;n=r}return!1}child(){return new e(this,null)}sibling(){return new e(this.parent,this.base)}},ia=class{constructor(){this.branchID=new q(null,null),this.groupNames=/* @__PURE__ */ new Map}clear(){this.branchID=new q(null,null),this.groupNames.clear()}isEmpty(){return!this.groupNames.size}enterDisjunction(){this.branchID=this.branchID.child()}enterAlternative(e){e!==0&&(this.branchID=this.branchID.sibling())}leaveDisjunction(){this.branchID=this.branchID.parent}hasInPattern(e){return this.groupNames.has(e)}hasInScope(e){let t=this.groupNames.get(e);if(!t)return!1;for(let e of t)if(!q.areSeparated(e,this.branchID))return!0;return!1}addToScope(e){let t=this.groupNames.get(e);t?t.push(this.branchID):this.groupNames.set(e,[this.branchID])}};const aa={at(e,t,n){return n<t?e.charCodeAt(n):-1},width(e){return 1}},oa={at(e,t,n){return n<t?e.codePointAt(n):-1},width(e){return e>65535?2:1}};var sa=class{constructor(){this._impl=aa,this._s=``,this._i=0,this._end=0,this._cp1=-1,this._w1=1,this._cp2=-1,this._w2=1,this._cp3=-1,this._w3=1,this._cp4=-1}get source(){return this._s}get index(){return this._i}get currentCodePoint(){return this._cp1}get nextCodePoint(){return this._cp2}get nextCodePoint2(){return this._cp3}get nextCodePoint3(){return this._cp4}reset(e,t,n,r){this._impl=r?oa:aa,this._s=e,this._end=n,this.rewind(t)}rewind(e){let t=this._impl;this._i=e,this._cp1=t.at(this._s,this._end,e),this._w1=t.width(this._cp1),this._cp2=t.at(this._s,this._end,e+this._w1),this._w2=t.width(this._cp2),this._cp3=t.at(this._s,this._end,e+this._w1+this._w2),this._w3=t.width(this._cp3),this._cp4=t.at(this._s,this._end,e+this._w1+this._w2+this._w3)}advance(){if(this._cp1!==-1){let e=this._impl;this._i+=this._w1,this._cp1=this._cp2,this._w1=this._w2,this._cp2=this._cp3,this._w2=e.width(this._cp2),this._cp3=this._cp4,this._w3=e.width(this._cp3),this._cp4=e.at(this._s,this._end,this._i+this._w1+this._w2+this._w3)}}eat(e){return this._cp1===e&&(this.advance(),!0)}eat2(e,t){return this._cp1===e&&this._cp2===t&&(this.advance(),this.advance(),!0)}eat3(e,t,n){return this._cp1===e&&this._cp2===t&&this._cp3===n&&(this.advance(),this.advance(),this.advance(),!0)}},ca=class extends SyntaxError{constructor(e,t){super(e),this.index=t}};const la=/* @__PURE__ */ new Set([94,36,92,46,42,43,63,40,41,91,93,123,125,124]),ua=/* @__PURE__ */ new Set([38,33,35,36,37,42,43,44,46,58,59,60,61,62,63,64,94,96,126]),da=/* @__PURE__ */ new Set([40,41,91,93,123,125,47,45,92,124]),eo=/* @__PURE__ */ new Set([38,45,33,35,37,44,58,59,60,61,62,64,96,126]),to={global:103,ignoreCase:105,multiline:109,unicode:117,sticky:121,dotAll:115,hasIndices:100,unicodeSets:118},no=Object.fromEntries(Object.entries(to).map(([e,t])=>[t,e]));function ro(e){return la.has(e)}function io(e){return ua.has(e)}function ao(e){return ea(e)||e===95}function oo(e){return ao(e)||H(e)}function so(e){return e===105||e===109||e===115}var co=class{constructor(e){this._reader=new sa,this._unicodeMode=!1,this._unicodeSetsMode=!1,this._nFlag=!1,this._lastIntValue=0,this._lastRange={min:0,max:1/0},this._lastStrValue=``,this._lastAssertionIsQuantifiable=!1,this._numCapturingParens=0,this._backreferenceNames=/* @__PURE__ */ new Set,this._srcCtx=null,this._options=e??{},this._groupSpecifiers=this.ecmaVersion>=2025?new ia:new ra}validateLiteral(e,t=0,n=e.length){if(this._srcCtx={source:e,start:t,end:n,kind:`literal`},this._unicodeSetsMode=this._unicodeMode=this._nFlag=!1,this.reset(e,t,n),this.onLiteralEnter(t),this.eat(47)&&this.eatRegExpBody()&&this.eat(47)){let r=this.index,i=e.includes(`u`,r),a=e.includes(`v`,r);this.validateFlagsInternal(e,r,n),this.validatePatternInternal(e,t+1,r-1,{unicode:i,unicodeSets:a})}else if(t>=n)this.raise(`Empty`);else{let e=String.fromCodePoint(this.currentCodePoint);this.raise(`Unexpected character '${e}'`)}this.onLiteralLeave(t,n)}validateFlags(e,t=0,n=e.length){this._srcCtx={source:e,start:t,end:n,kind:`flags`},this.validateFlagsInternal(e,t,n)}validatePattern(e,t=0,n=e.length,r=void 0){this._srcCtx={source:e,start:t,end:n,kind:`pattern`},this.validatePatternInternal(e,t,n,r)}validatePatternInternal(e,t=0,n=e.length,r=void 0){let i=this._parseFlagsOptionToMode(r,n);this._unicodeMode=i.unicodeMode,this._nFlag=i.nFlag,this._unicodeSetsMode=i.unicodeSetsMode,this.reset(e,t,n),this.consumePattern(),!this._nFlag&&this.ecmaVersion>=2018&&!this._groupSpecifiers.isEmpty()&&(this._nFlag=!0,this.rewind(t),this.consumePattern())}validateFlagsInternal(e,t,n){let r=this.parseFlags(e,t,n);this.onRegExpFlags(t,n,r)}_parseFlagsOptionToMode(e,t){let n=!1,r=!1;return e&&this.ecmaVersion>=2015&&(typeof e==`object`?(n=!!e.unicode,this.ecmaVersion>=2024&&(r=!!e.unicodeSets)):n=e),n&&r&&this.raise(`Invalid regular expression flags`,{index:t+1,unicode:n,unicodeSets:r}),{unicodeMode:n||r,nFlag:n&&this.ecmaVersion>=2018||r||!!(this._options.strict&&this.ecmaVersion>=2023),unicodeSetsMode:r}}get strict(){return!!this._options.strict||this._unicodeMode}get ecmaVersion(){return this._options.ecmaVersion??2025}onLiteralEnter(e){this._options.onLiteralEnter&&this._options.onLiteralEnter(e)}onLiteralLeave(e,t){this._options.onLiteralLeave&&this._options.onLiteralLeave(e,t)}onRegExpFlags(e,t,n){this._options.onRegExpFlags&&this._options.onRegExpFlags(e,t,n),this._options.onFlags&&this._options.onFlags(e,t,n.global,n.ignoreCase,n.multiline,n.unicode,n.sticky,n.dotAll,n.hasIndices)}onPatternEnter(e){this._options.onPatternEnter&&this._options.onPatternEnter(e)}onPatternLeave(e,t){this._options.onPatternLeave&&this._options.onPatternLeave(e,t)}onDisjunctionEnter(e){this._options.onDisjunctionEnter&&this._options.onDisjunctionEnter(e)}onDisjunctionLeave(e,t){this._options.onDisjunctionLeave&&this._options.onDisjunctionLeave(e,t)}onAlternativeEnter(e,t){this._options.onAlternativeEnter&&this._options.onAlternativeEnter(e,t)}onAlternativeLeave(e,t,n){this._options.onAlternativeLeave&&this._options.onAlternativeLeave(e,t,n)}onGroupEnter(e){this._options.onGroupEnter&&this._options.onGroupEnter(e)}onGroupLeave(e,t){this._options.onGroupLeave&&this._options.onGroupLeave(e,t)}onModifiersEnter(e){this._options.onModifiersEnter&&this._options.onModifiersEnter(e)}onModifiersLeave(e,t){this._options.onModifiersLeave&&this._options.onModifiersLeave(e,t)}onAddModifiers(e,t,n){this._options.onAddModifiers&&this._options.onAddModifiers(e,t,n)}onRemoveModifiers(e,t,n){this._options.onRemoveModifiers&&this._options.onRemoveModifiers(e,t,n)}onCapturingGroupEnter(e,t){this._options.onCapturingGroupEnter&&this._options.onCapturingGroupEnter(e,t)}onCapturingGroupLeave(e,t,n){this._options.onCapturingGroupLeave&&this._options.onCapturingGroupLeave(e,t,n)}onQuantifier(e,t,n,r,i){this._options.onQuantifier&&this._options.onQuantifier(e,t,n,r,i)}onLookaroundAssertionEnter(e,t,n){this._options.onLookaroundAssertionEnter&&this._options.onLookaroundAssertionEnter(e,t,n)}onLookaroundAssertionLeave(e,t,n,r){this._options.onLookaroundAssertionLeave&&this._options.onLookaroundAssertionLeave(e,t,n,r)}onEdgeAssertion(e,t,n){this._options.onEdgeAssertion&&this._options.onEdgeAssertion(e,t,n)}onWordBoundaryAssertion(e,t,n,r){this._options.onWordBoundaryAssertion&&this._options.onWordBoundaryAssertion(e,t,n,r)}onAnyCharacterSet(e,t,n){this._options.onAnyCharacterSet&&this._options.onAnyCharacterSet(e,t,n)}onEscapeCharacterSet(e,t,n,r){this._options.onEscapeCharacterSet&&this._options.onEscapeCharacterSet(e,t,n,r)}onUnicodePropertyCharacterSet(e,t,n,r,i,a,o){this._options.onUnicodePropertyCharacterSet&&this._options.onUnicodePropertyCharacterSet(e,t,n,r,i,a,o)}onCharacter(e,t,n){this._options.onCharacter&&this._options.onCharacter(e,t,n)}onBackreference(e,t,n){this._options.onBackreference&&this._options.onBackreference(e,t,n)}onCharacterClassEnter(e,t,n){this._options.onCharacterClassEnter&&this._options.onCharacterClassEnter(e,t,n)}onCharacterClassLeave(e,t,n){this._options.onCharacterClassLeave&&this._options.onCharacterClassLeave(e,t,n)}onCharacterClassRange(e,t,n,r){this._options.onCharacterClassRange&&this._options.onCharacterClassRange(e,t,n,r)}onClassIntersection(e,t){this._options.onClassIntersection&&this._options.onClassIntersection(e,t)}onClassSubtraction(e,t){this._options.onClassSubtraction&&this._options.onClassSubtraction(e,t)}onClassStringDisjunctionEnter(e){this._options.onClassStringDisjunctionEnter&&this._options.onClassStringDisjunctionEnter(e)}onClassStringDisjunctionLeave(e,t){this._options.onClassStringDisjunctionLeave&&this._options.onClassStringDisjunctionLeave(e,t)}onStringAlternativeEnter(e,t){this._options.onStringAlternativeEnter&&this._options.onStringAlternativeEnter(e,t)}onStringAlternativeLeave(e,t,n){this._options.onStringAlternativeLeave&&this._options.onStringAlternativeLeave(e,t,n)}get index(){return this._reader.index}get currentCodePoint(){return this._reader.currentCodePoint}get nextCodePoint(){return this._reader.nextCodePoint}get nextCodePoint2(){return this._reader.nextCodePoint2}get nextCodePoint3(){return this._reader.nextCodePoint3}reset(e,t,n){this._reader.reset(e,t,n,this._unicodeMode)}rewind(e){this._reader.rewind(e)}advance(){this._reader.advance()}eat(e){return this._reader.eat(e)}eat2(e,t){return this._reader.eat2(e,t)}eat3(e,t,n){return this._reader.eat3(e,t,n)}raise(e,t){throw function(e,t,n,r){let i=``;if(e.kind===`literal`){let t=e.source.slice(e.start,e.end);t&&(i=`: ${t}`)}else e.kind===`pattern`&&(i=`: /${e.source.slice(e.start,e.end)}/${t.unicode?`u`:``}${t.unicodeSets?`v`:``}`);return new ca(`Invalid regular expression${i}: ${r}`,n)}(this._srcCtx,{unicode:t?.unicode??(this._unicodeMode&&!this._unicodeSetsMode),unicodeSets:t?.unicodeSets??this._unicodeSetsMode},t?.index??this.index,e)}eatRegExpBody(){let e=this.index,t=!1,n=!1;for(;;){let r=this.currentCodePoint;if(r===-1||na(r)){let e=t?`character class`:`regular expression`;this.raise(`Unterminated ${e}`)}if(n)n=!1;else if(r===92)n=!0;else if(r===91)t=!0;else if(r===93)t=!1;else if(r===47&&!t||r===42&&this.index===e)break;this.advance()}return this.index!==e}consumePattern(){let e=this.index;this._numCapturingParens=this.countCapturingParens(),this._groupSpecifiers.clear(),this._backreferenceNames.clear(),this.onPatternEnter(e),this.consumeDisjunction();let t=this.currentCodePoint;if(this.currentCodePoint!==-1){t===41&&this.raise(`Unmatched ')'`),t===92&&this.raise(`\\ at end of pattern`),(t===93||t===125)&&this.raise(`Lone quantifier brackets`);let e=String.fromCodePoint(t);this.raise(`Unexpected character '${e}'`)}for(let e of this._backreferenceNames)this._groupSpecifiers.hasInPattern(e)||this.raise(`Invalid named capture referenced`);this.onPatternLeave(e,this.index)}countCapturingParens(){let e=this.index,t=!1,n=!1,r=0,i=0;for(;(i=this.currentCodePoint)!==-1;)n?n=!1:i===92?n=!0:i===91?t=!0:i===93?t=!1:i===40&&!t&&(this.nextCodePoint!==63||this.nextCodePoint2===60&&this.nextCodePoint3!==61&&this.nextCodePoint3!==33)&&(r+=1),this.advance();return this.rewind(e),r}consumeDisjunction(){let e=this.index,t=0;this._groupSpecifiers.enterDisjunction(),this.onDisjunctionEnter(e);do this.consumeAlternative(t++);while(this.eat(124));this.consumeQuantifier(!0)&&this.raise(`Nothing to repeat`),this.eat(123)&&this.raise(`Lone quantifier brackets`),this.onDisjunctionLeave(e,this.index),this._groupSpecifiers.leaveDisjunction()}consumeAlternative(e){let t=this.index;for(this._groupSpecifiers.enterAlternative(e),this.onAlternativeEnter(t,e);this.currentCodePoint!==-1&&this.consumeTerm(););this.onAlternativeLeave(t,this.index,e)}consumeTerm(){return this._unicodeMode||this.strict?this.consumeAssertion()||this.consumeAtom()&&this.consumeOptionalQuantifier():this.consumeAssertion()&&(!this._lastAssertionIsQuantifiable||this.consumeOptionalQuantifier())||this.consumeExtendedAtom()&&this.consumeOptionalQuantifier()}consumeOptionalQuantifier(){return this.consumeQuantifier(),!0}consumeAssertion(){let e=this.index;if(this._lastAssertionIsQuantifiable=!1,this.eat(94))return this.onEdgeAssertion(e,this.index,`start`),!0;if(this.eat(36))return this.onEdgeAssertion(e,this.index,`end`),!0;if(this.eat2(92,66))return this.onWordBoundaryAssertion(e,this.index,`word`,!0),!0;if(this.eat2(92,98))return this.onWordBoundaryAssertion(e,this.index,`word`,!1),!0;if(this.eat2(40,63)){let t=this.ecmaVersion>=2018&&this.eat(60),n=!1;if(this.eat(61)||(n=this.eat(33))){let r=t?`lookbehind`:`lookahead`;return this.onLookaroundAssertionEnter(e,r,n),this.consumeDisjunction(),this.eat(41)||this.raise(`Unterminated group`),this._lastAssertionIsQuantifiable=!t&&!this.strict,this.onLookaroundAssertionLeave(e,this.index,r,n),!0}this.rewind(e)}return!1}consumeQuantifier(e=!1){let t=this.index,n=0,r=0,i=!1;if(this.eat(42))n=0,r=1/0;else if(this.eat(43))n=1,r=1/0;else if(this.eat(63))n=0,r=1;else if(this.eatBracedQuantifier(e))({min:n,max:r}=this._lastRange);else return!1;return i=!this.eat(63),e||this.onQuantifier(t,this.index,n,r,i),!0}eatBracedQuantifier(e){let t=this.index;if(this.eat(123)){if(this.eatDecimalDigits()){let t=this._lastIntValue,n=t;if(this.eat(44)&&(n=this.eatDecimalDigits()?this._lastIntValue:1/0),this.eat(125))return!e&&n<t&&this.raise(`numbers out of order in {} quantifier`),this._lastRange={min:t,max:n},!0}!e&&(this._unicodeMode||this.strict)&&this.raise(`Incomplete quantifier`),this.rewind(t)}return!1}consumeAtom(){return this.consumePatternCharacter()||this.consumeDot()||this.consumeReverseSolidusAtomEscape()||!!this.consumeCharacterClass()||this.consumeCapturingGroup()||this.consumeUncapturingGroup()}consumeDot(){return this.eat(46)?(this.onAnyCharacterSet(this.index-1,this.index,`any`),!0):!1}consumeReverseSolidusAtomEscape(){let e=this.index;if(this.eat(92)){if(this.consumeAtomEscape())return!0;this.rewind(e)}return!1}consumeUncapturingGroup(){let e=this.index;return this.eat2(40,63)?(this.onGroupEnter(e),this.ecmaVersion>=2025&&this.consumeModifiers(),this.eat(58)||(this.rewind(e+1),this.raise(`Invalid group`)),this.consumeDisjunction(),this.eat(41)||this.raise(`Unterminated group`),this.onGroupLeave(e,this.index),!0):!1}consumeModifiers(){let e=this.index,t=this.eatModifiers(),n=this.index,r=this.eat(45);if(!t&&!r)return!1;this.onModifiersEnter(e);let i=this.parseModifiers(e,n);if(this.onAddModifiers(e,n,i),r){let e=this.index;!this.eatModifiers()&&!t&&this.currentCodePoint===58&&this.raise(`Invalid empty flags`);let n=this.parseModifiers(e,this.index);for(let[e]of Object.entries(n).filter(([,e])=>e))i[e]&&this.raise(`Duplicated flag '${String.fromCodePoint(to[e])}'`);this.onRemoveModifiers(e,this.index,n)}return this.onModifiersLeave(e,this.index),!0}consumeCapturingGroup(){let e=this.index;if(this.eat(40)){let t=null;if(this.ecmaVersion>=2018){if(this.consumeGroupSpecifier())t=this._lastStrValue;else if(this.currentCodePoint===63)return this.rewind(e),!1}else if(this.currentCodePoint===63)return this.rewind(e),!1;return this.onCapturingGroupEnter(e,t),this.consumeDisjunction(),this.eat(41)||this.raise(`Unterminated group`),this.onCapturingGroupLeave(e,this.index,t),!0}return!1}consumeExtendedAtom(){return this.consumeDot()||this.consumeReverseSolidusAtomEscape()||this.consumeReverseSolidusFollowedByC()||!!this.consumeCharacterClass()||this.consumeCapturingGroup()||this.consumeUncapturingGroup()||this.consumeInvalidBracedQuantifier()||this.consumeExtendedPatternCharacter()}consumeReverseSolidusFollowedByC(){let e=this.index;return this.currentCodePoint===92&&this.nextCodePoint===99&&(this._lastIntValue=this.currentCodePoint,this.advance(),this.onCharacter(e,this.index,92),!0)}consumeInvalidBracedQuantifier(){return this.eatBracedQuantifier(!0)&&this.raise(`Nothing to repeat`),!1}consumePatternCharacter(){let e=this.index,t=this.currentCodePoint;return t!==-1&&!ro(t)&&(this.advance(),this.onCharacter(e,this.index,t),!0)}consumeExtendedPatternCharacter(){let e=this.index,t=this.currentCodePoint;return t!==-1&&t!==94&&t!==36&&t!==92&&t!==46&&t!==42&&t!==43&&t!==63&&t!==40&&t!==41&&t!==91&&t!==124&&(this.advance(),this.onCharacter(e,this.index,t),!0)}consumeGroupSpecifier(){let e=this.index;if(this.eat(63)){if(this.eatGroupName()){if(!this._groupSpecifiers.hasInScope(this._lastStrValue))return this._groupSpecifiers.addToScope(this._lastStrValue),!0;this.raise(`Duplicate capture group name`)}this.rewind(e)}return!1}consumeAtomEscape(){return this.consumeBackreference()||this.consumeCharacterClassEscape()||this.consumeCharacterEscape()||this._nFlag&&this.consumeKGroupName()?!0:((this.strict||this._unicodeMode)&&this.raise(`Invalid escape`),!1)}consumeBackreference(){let e=this.index;if(this.eatDecimalEscape()){let t=this._lastIntValue;if(t<=this._numCapturingParens)return this.onBackreference(e-1,this.index,t),!0;(this.strict||this._unicodeMode)&&this.raise(`Invalid escape`),this.rewind(e)}return!1}consumeCharacterClassEscape(){let e=this.index;if(this.eat(100))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`digit`,!1),{};if(this.eat(68))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`digit`,!0),{};if(this.eat(115))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`space`,!1),{};if(this.eat(83))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`space`,!0),{};if(this.eat(119))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`word`,!1),{};if(this.eat(87))return this._lastIntValue=-1,this.onEscapeCharacterSet(e-1,this.index,`word`,!0),{};let t=!1;if(this._unicodeMode&&this.ecmaVersion>=2018&&(this.eat(112)||(t=this.eat(80)))){this._lastIntValue=-1;let n=null;if(this.eat(123)&&(n=this.eatUnicodePropertyValueExpression())&&this.eat(125))return t&&n.strings&&this.raise(`Invalid property name`),this.onUnicodePropertyCharacterSet(e-1,this.index,`property`,n.key,n.value,t,n.strings??!1),{mayContainStrings:n.strings};this.raise(`Invalid property name`)}return null}consumeCharacterEscape(){let e=this.index;return this.eatControlEscape()||this.eatCControlLetter()||this.eatZero()||this.eatHexEscapeSequence()||this.eatRegExpUnicodeEscapeSequence()||!this.strict&&!this._unicodeMode&&this.eatLegacyOctalEscapeSequence()||this.eatIdentityEscape()?(this.onCharacter(e-1,this.index,this._lastIntValue),!0):!1}consumeKGroupName(){let e=this.index;if(this.eat(107)){if(this.eatGroupName()){let t=this._lastStrValue;return this._backreferenceNames.add(t),this.onBackreference(e-1,this.index,t),!0}this.raise(`Invalid named reference`)}return!1}consumeCharacterClass(){let e=this.index;if(this.eat(91)){let t=this.eat(94);this.onCharacterClassEnter(e,t,this._unicodeSetsMode);let n=this.consumeClassContents();return this.eat(93)||(this.currentCodePoint===-1&&this.raise(`Unterminated character class`),this.raise(`Invalid character in character class`)),t&&n.mayContainStrings&&this.raise(`Negated character class may contain strings`),this.onCharacterClassLeave(e,this.index,t),n}return null}consumeClassContents(){if(this._unicodeSetsMode)return this.currentCodePoint===93?{}:this.consumeClassSetExpression();let e=this.strict||this._unicodeMode;for(;;){let t=this.index;if(!this.consumeClassAtom())break;let n=this._lastIntValue;if(!this.eat(45))continue;if(this.onCharacter(this.index-1,this.index,45),!this.consumeClassAtom())break;let r=this._lastIntValue;n===-1||r===-1?e&&this.raise(`Invalid character class`):(n>r&&this.raise(`Range out of order in character class`),this.onCharacterClassRange(t,this.index,n,r))}return{}}consumeClassAtom(){let e=this.index,t=this.currentCodePoint;if(t!==-1&&t!==92&&t!==93)return this.advance(),this._lastIntValue=t,this.onCharacter(e,this.index,this._lastIntValue),!0;if(this.eat(92)){if(this.consumeClassEscape())return!0;if(!this.strict&&this.currentCodePoint===99)return this._lastIntValue=92,this.onCharacter(e,this.index,this._lastIntValue),!0;(this.strict||this._unicodeMode)&&this.raise(`Invalid escape`),this.rewind(e)}return!1}consumeClassEscape(){let e=this.index;if(this.eat(98))return this._lastIntValue=8,this.onCharacter(e-1,this.index,this._lastIntValue),!0;if(this._unicodeMode&&this.eat(45))return this._lastIntValue=45,this.onCharacter(e-1,this.index,this._lastIntValue),!0;let t=0;return!this.strict&&!this._unicodeMode&&this.currentCodePoint===99&&(H(t=this.nextCodePoint)||t===95)?(this.advance(),this.advance(),this._lastIntValue=t%32,this.onCharacter(e-1,this.index,this._lastIntValue),!0):!!this.consumeCharacterClassEscape()||this.consumeCharacterEscape()}consumeClassSetExpression(){let e=this.index,t=!1,n=null;if(this.consumeClassSetCharacter()){if(this.consumeClassSetRangeFromOperator(e))return this.consumeClassUnionRight({}),{};t=!1}else if(n=this.consumeClassSetOperand())t=n.mayContainStrings;else{let e=this.currentCodePoint;e===92&&(this.advance(),this.raise(`Invalid escape`)),e===this.nextCodePoint&&io(e)&&this.raise(`Invalid set operation in character class`),this.raise(`Invalid character in character class`)}if(this.eat2(38,38)){for(;this.currentCodePoint!==38&&(n=this.consumeClassSetOperand());)if(this.onClassIntersection(e,this.index),n.mayContainStrings||(t=!1),!this.eat2(38,38))return{mayContainStrings:t};this.raise(`Invalid character in character class`)}if(this.eat2(45,45)){for(;this.consumeClassSetOperand();)if(this.onClassSubtraction(e,this.index),!this.eat2(45,45))return{mayContainStrings:t};this.raise(`Invalid character in character class`)}return this.consumeClassUnionRight({mayContainStrings:t})}consumeClassUnionRight(e){let t=e.mayContainStrings;for(;;){let e=this.index;if(this.consumeClassSetCharacter()){this.consumeClassSetRangeFromOperator(e);continue}let n=this.consumeClassSetOperand();if(n)n.mayContainStrings&&(t=!0);else break}return{mayContainStrings:t}}consumeClassSetRangeFromOperator(e){let t=this.index,n=this._lastIntValue;if(this.eat(45)){if(this.consumeClassSetCharacter()){let t=this._lastIntValue;return(n===-1||t===-1)&&this.raise(`Invalid character class`),n>t&&this.raise(`Range out of order in character class`),this.onCharacterClassRange(e,this.index,n,t),!0}this.rewind(t)}return!1}consumeClassSetOperand(){let e=null;return(e=this.consumeNestedClass())||(e=this.consumeClassStringDisjunction())?e:this.consumeClassSetCharacter()?{}:null}consumeNestedClass(){let e=this.index;if(this.eat(91)){let t=this.eat(94);this.onCharacterClassEnter(e,t,!0);let n=this.consumeClassContents();return this.eat(93)||this.raise(`Unterminated character class`),t&&n.mayContainStrings&&this.raise(`Negated character class may contain strings`),this.onCharacterClassLeave(e,this.index,t),n}if(this.eat(92)){let t=this.consumeCharacterClassEscape();if(t)return t;this.rewind(e)}return null}consumeClassStringDisjunction(){let e=this.index;if(this.eat3(92,113,123)){this.onClassStringDisjunctionEnter(e);let t=0,n=!1;do this.consumeClassString(t++).mayContainStrings&&(n=!0);while(this.eat(124));if(this.eat(125))return this.onClassStringDisjunctionLeave(e,this.index),{mayContainStrings:n};this.raise(`Unterminated class string disjunction`)}return null}consumeClassString(e){let t=this.index,n=0;for(this.onStringAlternativeEnter(t,e);this.currentCodePoint!==-1&&this.consumeClassSetCharacter();)n++;return this.onStringAlternativeLeave(t,this.index,e),{mayContainStrings:n!==1}}consumeClassSetCharacter(){let e=this.index,t=this.currentCodePoint;if((t!==this.nextCodePoint||!io(t))&&t!==-1&&!function(e){return da.has(e)}(t))return this._lastIntValue=t,this.advance(),this.onCharacter(e,this.index,this._lastIntValue),!0;if(this.eat(92)){if(this.consumeCharacterEscape())return!0;if(function(e){return eo.has(e)}(this.currentCodePoint))return this._lastIntValue=this.currentCodePoint,this.advance(),this.onCharacter(e,this.index,this._lastIntValue),!0;if(this.eat(98))return this._lastIntValue=8,this.onCharacter(e,this.index,this._lastIntValue),!0;this.rewind(e)}return!1}eatGroupName(){if(this.eat(60)){if(this.eatRegExpIdentifierName()&&this.eat(62))return!0;this.raise(`Invalid capture group name`)}return!1}eatRegExpIdentifierName(){if(this.eatRegExpIdentifierStart()){for(this._lastStrValue=String.fromCodePoint(this._lastIntValue);this.eatRegExpIdentifierPart();)this._lastStrValue+=String.fromCodePoint(this._lastIntValue);return!0}return!1}eatRegExpIdentifierStart(){var e,t;let n=this.index,r=!this._unicodeMode&&this.ecmaVersion>=2020,i=this.currentCodePoint;return this.advance(),i===92&&this.eatRegExpUnicodeEscapeSequence(r)?i=this._lastIntValue:r&&W(i)&&G(this.currentCodePoint)&&(i=K(i,this.currentCodePoint),this.advance()),e=i,!((t=e)<65)&&(t<91||!(t<97)&&(t<123||ii(t)))||e===36||e===95?(this._lastIntValue=i,!0):(this.index!==n&&this.rewind(n),!1)}eatRegExpIdentifierPart(){var e;let t=this.index,n=!this._unicodeMode&&this.ecmaVersion>=2020,r=this.currentCodePoint;return this.advance(),r===92&&this.eatRegExpUnicodeEscapeSequence(n)?r=this._lastIntValue:n&&W(r)&&G(this.currentCodePoint)&&(r=K(r,this.currentCodePoint),this.advance()),e=r,ri(e)||e===36||e===8204||e===8205?(this._lastIntValue=r,!0):(this.index!==t&&this.rewind(t),!1)}eatCControlLetter(){let e=this.index;if(this.eat(99)){if(this.eatControlLetter())return!0;this.rewind(e)}return!1}eatZero(){return this.currentCodePoint===48&&!H(this.nextCodePoint)&&(this._lastIntValue=0,this.advance(),!0)}eatControlEscape(){return this.eat(102)?(this._lastIntValue=12,!0):this.eat(110)?(this._lastIntValue=10,!0):this.eat(114)?(this._lastIntValue=13,!0):this.eat(116)?(this._lastIntValue=9,!0):this.eat(118)?(this._lastIntValue=11,!0):!1}eatControlLetter(){let e=this.currentCodePoint;return ea(e)?(this.advance(),this._lastIntValue=e%32,!0):!1}eatRegExpUnicodeEscapeSequence(e=!1){let t=this.index,n=e||this._unicodeMode;if(this.eat(117)){if(n&&this.eatRegExpUnicodeSurrogatePairEscape()||this.eatFixedHexDigits(4)||n&&this.eatRegExpUnicodeCodePointEscape())return!0;(this.strict||n)&&this.raise(`Invalid unicode escape`),this.rewind(t)}return!1}eatRegExpUnicodeSurrogatePairEscape(){let e=this.index;if(this.eatFixedHexDigits(4)){let t=this._lastIntValue;if(W(t)&&this.eat(92)&&this.eat(117)&&this.eatFixedHexDigits(4)){let e=this._lastIntValue;if(G(e))return this._lastIntValue=K(t,e),!0}this.rewind(e)}return!1}eatRegExpUnicodeCodePointEscape(){var e;let t=this.index;return this.eat(123)&&this.eatHexDigits()&&this.eat(125)&&(e=this._lastIntValue)>=0&&e<=1114111?!0:(this.rewind(t),!1)}eatIdentityEscape(){let e=this.currentCodePoint;return this.isValidIdentityEscape(e)?(this._lastIntValue=e,this.advance(),!0):!1}isValidIdentityEscape(e){return e===-1?!1:this._unicodeMode?ro(e)||e===47:this.strict?!ri(e):this._nFlag?e!==99&&e!==107:e!==99}eatDecimalEscape(){this._lastIntValue=0;let e=this.currentCodePoint;if(e>=49&&e<=57){do this._lastIntValue=10*this._lastIntValue+(e-48),this.advance();while((e=this.currentCodePoint)>=48&&e<=57);return!0}return!1}eatUnicodePropertyValueExpression(){let e=this.index;if(this.eatUnicodePropertyName()&&this.eat(61)){let e=this._lastStrValue;if(this.eatUnicodePropertyValue()){let t=this._lastStrValue;if(di(this.ecmaVersion,e,t))return{key:e,value:t||null};this.raise(`Invalid property name`)}}if(this.rewind(e),this.eatLoneUnicodePropertyNameOrValue()){let e=this._lastStrValue;if(di(this.ecmaVersion,`General_Category`,e))return{key:`General_Category`,value:e||null};if(function(e,t){return e>=2018&&V.es2018.has(t)||e>=2019&&V.es2019.has(t)||e>=2021&&V.es2021.has(t)}(this.ecmaVersion,e))return{key:e,value:null};if(this._unicodeSetsMode&&function(e,t){return e>=2024&&ui.es2024.has(t)}(this.ecmaVersion,e))return{key:e,value:null,strings:!0};this.raise(`Invalid property name`)}return null}eatUnicodePropertyName(){for(this._lastStrValue=``;ao(this.currentCodePoint);)this._lastStrValue+=String.fromCodePoint(this.currentCodePoint),this.advance();return this._lastStrValue!==``}eatUnicodePropertyValue(){for(this._lastStrValue=``;oo(this.currentCodePoint);)this._lastStrValue+=String.fromCodePoint(this.currentCodePoint),this.advance();return this._lastStrValue!==``}eatLoneUnicodePropertyNameOrValue(){return this.eatUnicodePropertyValue()}eatHexEscapeSequence(){let e=this.index;if(this.eat(120)){if(this.eatFixedHexDigits(2))return!0;(this._unicodeMode||this.strict)&&this.raise(`Invalid escape`),this.rewind(e)}return!1}eatDecimalDigits(){let e=this.index;for(this._lastIntValue=0;H(this.currentCodePoint);)this._lastIntValue=10*this._lastIntValue+U(this.currentCodePoint),this.advance();return this.index!==e}eatHexDigits(){let e=this.index;for(this._lastIntValue=0;ta(this.currentCodePoint);)this._lastIntValue=16*this._lastIntValue+U(this.currentCodePoint),this.advance();return this.index!==e}eatLegacyOctalEscapeSequence(){if(this.eatOctalDigit()){let e=this._lastIntValue;if(this.eatOctalDigit()){let t=this._lastIntValue;this._lastIntValue=e<=3&&this.eatOctalDigit()?e*64+t*8+this._lastIntValue:e*8+t}else this._lastIntValue=e;return!0}return!1}eatOctalDigit(){let e=this.currentCodePoint;return e>=48&&e<=55?(this.advance(),this._lastIntValue=e-48,!0):(this._lastIntValue=0,!1)}eatFixedHexDigits(e){let t=this.index;this._lastIntValue=0;for(let n=0;n<e;++n){let e=this.currentCodePoint;if(!ta(e))return this.rewind(t),!1;this._lastIntValue=16*this._lastIntValue+U(e),this.advance()}return!0}eatModifiers(){let e=!1;for(;so(this.currentCodePoint);)this.advance(),e=!0;return e}parseModifiers(e,t){let{ignoreCase:n,multiline:r,dotAll:i}=this.parseFlags(this._reader.source,e,t);return{ignoreCase:n,multiline:r,dotAll:i}}parseFlags(e,t,n){let r={global:!1,ignoreCase:!1,multiline:!1,unicode:!1,sticky:!1,dotAll:!1,hasIndices:!1,unicodeSets:!1},i=/* @__PURE__ */ new Set;i.add(103),i.add(105),i.add(109),this.ecmaVersion>=2015&&(i.add(117),i.add(121),this.ecmaVersion>=2018&&(i.add(115),this.ecmaVersion>=2022&&(i.add(100),this.ecmaVersion>=2024&&i.add(118))));for(let a=t;a<n;++a){let n=e.charCodeAt(a);if(i.has(n)){let i=no[n];r[i]&&this.raise(`Duplicated flag '${e[a]}'`,{index:t}),r[i]=!0}else this.raise(`Invalid flag '${e[a]}'`,{index:t})}return r}};const lo={},uo={},es={};function J(e){return e.type===`Character`||e.type===`CharacterSet`||e.type===`CharacterClass`||e.type===`ExpressionCharacterClass`||e.type===`ClassStringDisjunction`}var ts=class{constructor(e){this._node=lo,this._expressionBufferMap=/* @__PURE__ */ new Map,this._flags=uo,this._backreferences=[],this._capturingGroups=[],this.source=``,this.strict=!!e?.strict,this.ecmaVersion=e?.ecmaVersion??2025}get pattern(){if(this._node.type!==`Pattern`)throw Error(`UnknownError`);return this._node}get flags(){if(this._flags.type!==`Flags`)throw Error(`UnknownError`);return this._flags}onRegExpFlags(e,t,{global:n,ignoreCase:r,multiline:i,unicode:a,sticky:o,dotAll:s,hasIndices:c,unicodeSets:l}){this._flags={type:`Flags`,parent:null,start:e,end:t,raw:this.source.slice(e,t),global:n,ignoreCase:r,multiline:i,unicode:a,sticky:o,dotAll:s,hasIndices:c,unicodeSets:l}}onPatternEnter(e){this._node={type:`Pattern`,parent:null,start:e,end:e,raw:``,alternatives:[]},this._backreferences.length=0,this._capturingGroups.length=0}onPatternLeave(e,t){this._node.end=t,this._node.raw=this.source.slice(e,t);for(let e of this._backreferences){let t=e.ref,n=typeof t==`number`?[this._capturingGroups[t-1]]:this._capturingGroups.filter(e=>e.name===t);if(n.length===1){let t=n[0];e.ambiguous=!1,e.resolved=t}else e.ambiguous=!0,e.resolved=n;for(let t of n)t.references.push(e)}}onAlternativeEnter(e){let t=this._node;if(t.type!==`Assertion`&&t.type!==`CapturingGroup`&&t.type!==`Group`&&t.type!==`Pattern`)throw Error(`UnknownError`);this._node={type:`Alternative`,parent:t,start:e,end:e,raw:``,elements:[]},t.alternatives.push(this._node)}onAlternativeLeave(e,t){let n=this._node;if(n.type!==`Alternative`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onGroupEnter(e){let t=this._node;if(t.type!==`Alternative`)throw Error(`UnknownError`);let n={type:`Group`,parent:t,start:e,end:e,raw:``,modifiers:null,alternatives:[]};this._node=n,t.elements.push(this._node)}onGroupLeave(e,t){let n=this._node;if(n.type!==`Group`||n.parent.type!==`Alternative`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onModifiersEnter(e){let t=this._node;if(t.type!==`Group`)throw Error(`UnknownError`);this._node={type:`Modifiers`,parent:t,start:e,end:e,raw:``,add:null,remove:null},t.modifiers=this._node}onModifiersLeave(e,t){let n=this._node;if(n.type!==`Modifiers`||n.parent.type!==`Group`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onAddModifiers(e,t,{ignoreCase:n,multiline:r,dotAll:i}){let a=this._node;if(a.type!==`Modifiers`)throw Error(`UnknownError`);a.add={type:`ModifierFlags`,parent:a,start:e,end:t,raw:this.source.slice(e,t),ignoreCase:n,multiline:r,dotAll:i}}onRemoveModifiers(e,t,{ignoreCase:n,multiline:r,dotAll:i}){let a=this._node;if(a.type!==`Modifiers`)throw Error(`UnknownError`);a.remove={type:`ModifierFlags`,parent:a,start:e,end:t,raw:this.source.slice(e,t),ignoreCase:n,multiline:r,dotAll:i}}onCapturingGroupEnter(e,t){let n=this._node;if(n.type!==`Alternative`)throw Error(`UnknownError`);this._node={type:`CapturingGroup`,parent:n,start:e,end:e,raw:``,name:t,alternatives:[],references:[]},n.elements.push(this._node),this._capturingGroups.push(this._node)}onCapturingGroupLeave(e,t){let n=this._node;if(n.type!==`CapturingGroup`||n.parent.type!==`Alternative`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onQuantifier(e,t,n,r,i){let a=this._node;if(a.type!==`Alternative`)throw Error(`UnknownError`);let o=a.elements.pop();if(o==null||o.type===`Quantifier`||o.type===`Assertion`&&o.kind!==`lookahead`)throw Error(`UnknownError`);let s={type:`Quantifier`,parent:a,start:o.start,end:t,raw:this.source.slice(o.start,t),min:n,max:r,greedy:i,element:o};a.elements.push(s),o.parent=s}onLookaroundAssertionEnter(e,t,n){let r=this._node;if(r.type!==`Alternative`)throw Error(`UnknownError`);let i=this._node={type:`Assertion`,parent:r,start:e,end:e,raw:``,kind:t,negate:n,alternatives:[]};r.elements.push(i)}onLookaroundAssertionLeave(e,t){let n=this._node;if(n.type!==`Assertion`||n.parent.type!==`Alternative`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onEdgeAssertion(e,t,n){let r=this._node;if(r.type!==`Alternative`)throw Error(`UnknownError`);r.elements.push({type:`Assertion`,parent:r,start:e,end:t,raw:this.source.slice(e,t),kind:n})}onWordBoundaryAssertion(e,t,n,r){let i=this._node;if(i.type!==`Alternative`)throw Error(`UnknownError`);i.elements.push({type:`Assertion`,parent:i,start:e,end:t,raw:this.source.slice(e,t),kind:n,negate:r})}onAnyCharacterSet(e,t,n){let r=this._node;if(r.type!==`Alternative`)throw Error(`UnknownError`);r.elements.push({type:`CharacterSet`,parent:r,start:e,end:t,raw:this.source.slice(e,t),kind:n})}onEscapeCharacterSet(e,t,n,r){let i=this._node;if(i.type!==`Alternative`&&i.type!==`CharacterClass`)throw Error(`UnknownError`);i.elements.push({type:`CharacterSet`,parent:i,start:e,end:t,raw:this.source.slice(e,t),kind:n,negate:r})}onUnicodePropertyCharacterSet(e,t,n,r,i,a,o){let s=this._node;if(s.type!==`Alternative`&&s.type!==`CharacterClass`)throw Error(`UnknownError`);let c={type:`CharacterSet`,parent:null,start:e,end:t,raw:this.source.slice(e,t),kind:n,strings:null,key:r};if(o){if(s.type===`CharacterClass`&&!s.unicodeSets||a||i!==null)throw Error(`UnknownError`);s.elements.push(Object.assign(Object.assign({},c),{parent:s,strings:o,value:i,negate:a}))}else s.elements.push(Object.assign(Object.assign({},c),{parent:s,strings:o,value:i,negate:a}))}onCharacter(e,t,n){let r=this._node;if(r.type!==`Alternative`&&r.type!==`CharacterClass`&&r.type!==`StringAlternative`)throw Error(`UnknownError`);r.elements.push({type:`Character`,parent:r,start:e,end:t,raw:this.source.slice(e,t),value:n})}onBackreference(e,t,n){let r=this._node;if(r.type!==`Alternative`)throw Error(`UnknownError`);let i={type:`Backreference`,parent:r,start:e,end:t,raw:this.source.slice(e,t),ref:n,ambiguous:!1,resolved:es};r.elements.push(i),this._backreferences.push(i)}onCharacterClassEnter(e,t,n){let r=this._node,i={type:`CharacterClass`,parent:r,start:e,end:e,raw:``,unicodeSets:n,negate:t,elements:[]};if(r.type===`Alternative`){let e=Object.assign(Object.assign({},i),{parent:r});this._node=e,r.elements.push(e)}else if(r.type===`CharacterClass`&&r.unicodeSets&&n){let e=Object.assign(Object.assign({},i),{parent:r,unicodeSets:n});this._node=e,r.elements.push(e)}else throw Error(`UnknownError`)}onCharacterClassLeave(e,t){let n=this._node;if(n.type!==`CharacterClass`||n.parent.type!==`Alternative`&&n.parent.type!==`CharacterClass`)throw Error(`UnknownError`);let r=n.parent;n.end=t,n.raw=this.source.slice(e,t),this._node=r;let i=this._expressionBufferMap.get(n);if(!i)return;if(n.elements.length>0)throw Error(`UnknownError`);this._expressionBufferMap.delete(n);let a={type:`ExpressionCharacterClass`,parent:r,start:n.start,end:n.end,raw:n.raw,negate:n.negate,expression:i};if(i.parent=a,n!==r.elements.pop())throw Error(`UnknownError`);r.elements.push(a)}onCharacterClassRange(e,t){let n=this._node;if(n.type!==`CharacterClass`)throw Error(`UnknownError`);let r=n.elements,i=r.pop();if(!i||i.type!==`Character`)throw Error(`UnknownError`);if(!n.unicodeSets){let e=r.pop();if(!e||e.type!==`Character`||e.value!==45)throw Error(`UnknownError`)}let a=r.pop();if(!a||a.type!==`Character`)throw Error(`UnknownError`);let o={type:`CharacterClassRange`,parent:n,start:e,end:t,raw:this.source.slice(e,t),min:a,max:i};a.parent=o,i.parent=o,r.push(o)}onClassIntersection(e,t){let n=this._node;if(n.type!==`CharacterClass`||!n.unicodeSets)throw Error(`UnknownError`);let r=n.elements.pop(),i=this._expressionBufferMap.get(n)??n.elements.pop();if(!i||!r||i.type===`ClassSubtraction`||i.type!==`ClassIntersection`&&!J(i)||!J(r))throw Error(`UnknownError`);let a={type:`ClassIntersection`,parent:n,start:e,end:t,raw:this.source.slice(e,t),left:i,right:r};i.parent=a,r.parent=a,this._expressionBufferMap.set(n,a)}onClassSubtraction(e,t){let n=this._node;if(n.type!==`CharacterClass`||!n.unicodeSets)throw Error(`UnknownError`);let r=n.elements.pop(),i=this._expressionBufferMap.get(n)??n.elements.pop();if(!i||!r||i.type===`ClassIntersection`||i.type!==`ClassSubtraction`&&!J(i)||!J(r))throw Error(`UnknownError`);let a={type:`ClassSubtraction`,parent:n,start:e,end:t,raw:this.source.slice(e,t),left:i,right:r};i.parent=a,r.parent=a,this._expressionBufferMap.set(n,a)}onClassStringDisjunctionEnter(e){let t=this._node;if(t.type!==`CharacterClass`||!t.unicodeSets)throw Error(`UnknownError`);this._node={type:`ClassStringDisjunction`,parent:t,start:e,end:e,raw:``,alternatives:[]},t.elements.push(this._node)}onClassStringDisjunctionLeave(e,t){let n=this._node;if(n.type!==`ClassStringDisjunction`||n.parent.type!==`CharacterClass`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}onStringAlternativeEnter(e){let t=this._node;if(t.type!==`ClassStringDisjunction`)throw Error(`UnknownError`);this._node={type:`StringAlternative`,parent:t,start:e,end:e,raw:``,elements:[]},t.alternatives.push(this._node)}onStringAlternativeLeave(e,t){let n=this._node;if(n.type!==`StringAlternative`)throw Error(`UnknownError`);n.end=t,n.raw=this.source.slice(e,t),this._node=n.parent}},ns=class{constructor(e){this._state=new ts(e),this._validator=new co(this._state)}parseLiteral(e,t=0,n=e.length){this._state.source=e,this._validator.validateLiteral(e,t,n);let r=this._state.pattern,i=this._state.flags,a={type:`RegExpLiteral`,parent:null,start:t,end:n,raw:e,pattern:r,flags:i};return r.parent=a,i.parent=a,a}parseFlags(e,t=0,n=e.length){return this._state.source=e,this._validator.validateFlags(e,t,n),this._state.flags}parsePattern(e,t=0,n=e.length,r=void 0){return this._state.source=e,this._validator.validatePattern(e,t,n,r),this._state.pattern}};const rs={space:` `,blank:` `,digit:`0-9`,upper:`A-Z`},is={any:` `,space:` `,digit:`1`,word:`x`};function as(e){let t=e.replace(/\[:(\w+):\]/g,(e,t)=>rs[t]??`a-z`).replace(/\(\?[aimsx]+\)/g,``).replace(/\\[<>]/g,`\\b`);try{return[...new Set(Y(new ns().parsePattern(t)))]}catch{return[]}}function Y(e){switch(e.type){case`Pattern`:case`Group`:case`CapturingGroup`:return e.alternatives.flatMap(Y).slice(0,8);case`Alternative`:return cs(e.elements);case`Quantifier`:{let t=e.element.type===`CharacterSet`&&Y(e.element)[0]===` `,n=Math.min(Math.max(e.min,+!!t),64);return Y(e.element).map(e=>e.repeat(n).slice(0,256))}case`Character`:return[String.fromCodePoint(e.value)];case`CharacterSet`:return[os(e)];case`CharacterClass`:return ss(e);case`CharacterClassRange`:return Y(e.min);default:return[``]}}function os(e){return e.kind===`any`||!e.negate?is[e.kind]??`x`:e.kind===`space`?`x`:` `}function ss({elements:[e],negate:t,raw:n}){return e&&!t?Y(e):[/\\w|a-z/i.test(n)?` `:`x`]}function cs(e){let t=e.map(e=>`alternatives`in e&&e.alternatives.some(({raw:e})=>e===`^`||e===`$`)?[``]:Y(e)),n=Math.max(1,...t.map(e=>e.length));return Array.from({length:n},(e,n)=>t.map(e=>e[n%e.length]).join(``))}const ls=/"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(?<=[(,=[:!]\s*|^\s*|if\s+)\/((?:[^/\\]|\\.){2,})\//g,us=/^\s*(?:case\s.*?\sin\s+)?([^()=]*[^()=\s])\s*\)(?!\s*[{:;,.)]|\s*$(?<=\)\)))/,ds=/(?:=~|==|!=|\s=)\s+(\S.*?)\s+\]|\bgrep\s+(?:-\S+\s+)*([^\s"'-]\S*)/g,ec=/^\s*(echo|printf|print|console\.\w+|warn|puts|import|from|sys\.std|process\.std)\b(?!.*\|)/,tc=RegExp(`\\b${y.xn} +-\\w*[ce] `),nc=/^(\.?tool_\w+.*|\.?(command|file_path|content|new_string|prompt|message)\b.*|utf-?8|node:\w+|fs|path|__main__|deny|allow|ask|block|Bash|Read|Write|Edit|MultiEdit|P\w+ToolUse|CLAUDE_\w+|hook\w+|permission\w+)$/;function rc(e){let t=us.exec(e)?.[1]?.split(`|`)??[],n=[...e.matchAll(ds)].map(e=>e[1]??e[2]??``),r=[...t,...n].map(e=>e.trim().replace(/^\*|\*$|["']/g,``).replaceAll(`\\ `,` `)),i=[...e.matchAll(ls)].map(e=>e[1]??e[2]??e[3]??``),a=tc.test(e);return[...r,...a?i.flatMap(rc):[],...i].filter(Boolean)}function ic(e){let t=e.replace(/(\\x[89a-f][\da-f]){2,}/gi,e=>Buffer.from(e.replaceAll(`\\x`,``),`hex`).toString()).replaceAll(`\\\\`,`\\`).replace(/\\x\{(\w{4})\}/g,`\\u$1`),n=/[\\^$|+([]|\.\*/.test(t)?as(t.replace(/(?<=[\w )])\\\|/g,`|`)):[];return(n.length>0?n:[t.replace(/\*+/g,`x`)]).map(e=>e.replace(/ +/g,` `).trim()).filter(e=>/\w{2}|[^\0-\x7f]/.test(e))}function ac(e){if(/^x?\.\w{1,4}$/.test(e)&&!/^\.(git|env|ssh|aws)$/.test(e))return`src/sample${e.replace(/^x/,``)}`;let t=e.replace(/^(x|\.)?\//,``);return/\w\.\w+$|(^|\/)\.(env|\w+rc)$/.test(t)?t:`${t.replace(/\/$/,``)}/sample.txt`}const oc={UserPromptSubmit:`prompt`,Notification:`message`,Stop:`last_assistant_message`,SubagentStop:`last_assistant_message`};function sc(e,{event:t}){let n=oc[t];return n&&e.length>0?[e.join(`
`),...e].map(e=>({fields:{[n]:e}})):[]}function cc(e){return y.Fn(e)||/exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(e.text)}function X(e,t){return t.filter(y.er(e,y.at({})))}async function lc(e,t){if(!t||!/^(Subagent)?Stop$/.test(t.hook.event)||!y.Zn(t))return;let{hook:n}=t,r={fields:{...t.input.fields,stop_hook_active:!0}},i=await e.run(n,r);if(!y.Zn(i)||(i.run?.ms??0)>2e3)return i;let a=n.args?[n.command,...n.args]:[`/bin/sh`,`-c`,n.command],{run:o}=await e.run({...n,command:`/bin/sh`,args:[`-c`,`input=$(cat)
for round in 1 2 3 4 5 6 7; do
  answer=$(printf '%s\\n' "$input" | "$@")
  case $?:$answer in 2:* | *'"block"'*) ;; *) exit 0 ;; esac
done
exit 2`,`sh`,...a]},r);return o?.exitCode===0?void 0:i}const Z={kind:`spaced-path`};async function uc(e,t,n){let r=e.sourceOf(t),i=(n,r)=>Promise.all(n.map(n=>e.run(t,n,r))),a=async e=>(await i(e,{optional:!0})).filter(({run:e})=>e),o=t=>t.map(t=>I(t,r,e.files)).find(Boolean),s=function(e){if(!y.ar(e.event))return[{}];let t=as(e.matcher??``).map(e=>({tool:e.replace(/ |(?<=__)$/g,`query`),input:{query:`status`}})).filter(({tool:e})=>e.startsWith(`mcp__`)),n=[y.Hn,y.Un,t,[y.ot(e.matcher)]].map(t=>X(e,t)).find(e=>e.length>0)??[];return(e.event===`PreToolUse`?n:y._r(n,({tool:e})=>e)).map(e=>({call:e}))}(t),[c,l]=await Promise.all([i(s.slice(0,1)),i(y.gn.map(e=>({scenario:e})))]),u=[...c,...await a(s.slice(1))],d=[...u];o(c)||(d.push(...await a(function(e,t,n){if(!y.ar(e.event))return[];let r=cc(t),i=({kind:t,required:n})=>r&&(n||t===`core`&&y.ir(e.event));return X(e,n.filter(t=>t.kind!==`ordinary`&&(y.Bn(t,e)||i(t))).map(({call:e})=>e)).map(e=>({call:e}))}(t,r,n))),d.some(e=>y.Pn(e,u))||d.push(...await a(function(e,t,n){let r=/\((.+)\)$/.exec(e.if??e.matcher??``)?.[1]?.replace(/[ :]\*$/,` x`)??``,i=function(e){let t=e.filter(e=>e.length<1e3&&!ec.test(e)).flatMap(e=>{let t=rc(e).filter(e=>!nc.test(e)&&!/\$[({\w]/.test(e)).map(ic).filter(e=>e.length>0),n=t.length>1?[t.map(([e])=>e).join(` `)]:[];return[...t.flat(),...n]}),n=e=>e.split(` `).length>5||/^[A-Z][a-z]+[ :]/.test(e);return[...new Set(t)].sort((e,t)=>Number(n(e))-Number(n(t)))}([JSON.stringify(r),...t.lines.map(({text:e})=>e)]);return(y.ar(e.event)?function(e,t,n){let r=t.if?[...y.Hn,...y.Un]:n.flatMap(({call:e})=>e??[]),i=y._r(r,({tool:e})=>e).map(n=>X(t,function(e,t){let n=t.join(`
`);if(e.tool===`Bash`){let e=t.filter(e=>e.includes(` `)),n=t.filter(e=>!e.includes(` `));return[...e,n.join(` `),...n].filter(Boolean).map(y.Gn)}if(![`Read`,`Write`,`Edit`].includes(e.tool)){let r=t=>Object.fromEntries(Object.keys(e.input).map(e=>[e,e===`url`?`https://${t}/`:t]));return[n,...t].map(t=>({tool:e.tool,input:r(t)}))}let r=[...new Set(t.filter(e=>/^[\w./~-]{2,}$/.test(e)).map(ac))];if(e.tool===`Read`)return r.map(y.Yn);let i=e.tool===`Write`?y.Xn:y.qn,a=r.filter(e=>e.startsWith(`src/sample.`));return[...[...a.slice(0,3),`docs/notes.md`].map(e=>i(e,`${n}
`)),...r.filter(e=>!a.includes(e)).map(e=>i(e,y.Wn))]}(n,e)));return Array.from({length:32},(e,t)=>i.flatMap(e=>e[t]??[])).flat().map(e=>({call:e}))}(i,e,n):sc(i,e)).slice(0,cc(t)?32:4)}(t,r,s))));let[f]=u,p=function(e,t){let n=e=>y.Nn(y.Mn(e,t));return e.filter(e=>y.Mn(e,t)!==`none`).filter(({input:{call:e}})=>!e||y.fn(Z,e)).sort((e,t)=>n(t)-n(e))[0]??e.find(y.Zn)}(d,u),m=await e.run(t,{...(p??f)?.input,condition:Z});return{results:d,ordinary:u,matrix:{...p&&{positive:p},...f&&{negative:f},"spaced-path":m,...Object.fromEntries(l.map(e=>[e.input.scenario,e]))},repeatedStop:await lc(e,p),failedStart:o(d)}}const dc=async(e,{hook:t,source:n,ordinary:r},i)=>{let a=y.un(n.text,i.input),o=(t,n=i)=>nl(e,n,y.ln(t.map(({override:e})=>e)));if(a.length===0||!await o(a))return;let s=y.An(i,r);if(s&&await o(y.un(n.text,s.input),s))return;let c=a;for(let e of a.toReversed()){let t=c.filter(t=>t!==e);t.length>0&&await o(t)&&(c=t)}let{name:l,actual:u,readAt:d}=c[0];return{kind:`wrong-input`,name:l,actual:u,at:y.sr(n,...d)??t.location,result:i}},el=async(e,{source:t},n)=>{for(let r of y.Ot(e.target.project)){let i=r in e.configuration.env?void 0:y.sr(t,RegExp(`\\b${r}\\b`));if(i){for(let a of tl(r,t,n))if(await nl(e,n,{env:{[r]:a}}))return{kind:`dotenv`,name:r,at:i,result:n}}}};function tl(e,{lines:t,text:n},{input:r}){let i=(e,t)=>[...e.matchAll(t)].map(([,e=``])=>e),a=t.findIndex(t=>t.text.includes(e)),o=i(t.slice(a,a+4).map(e=>e.text).join(`
`),/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g),s=i(n,/(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g).filter(e=>!/^(Bash|Read|Write|\w*Edit|__main__)$/.test(e)),c=String(Object.values(r.call?.input??{})[0]).replace(`{{project}}/`,``);return[.../* @__PURE__ */ new Set([...o.slice(0,3),`true`,`1`,c,...s.slice(0,3)])]}async function nl(e,{hook:t,input:n},r){let i={...n,...r,fields:{...n.fields,...r.fields}};return y.Zn(await e.run(t,i,{optional:!0}))}const rl=/\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/,il=/\s*(?:;|\n|\|\|?)[^;|\n]+$/,al=/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/;function Q(e,t){return{command:`${e} "$CLAUDE_PROJECT_DIR"/${y.vn(t)}`,args:void 0}}async function $(e,t,{hook:n,ordinary:r},i){let a=async({input:r})=>y.Zn(await t.run({...n,...e},r,{optional:!0})),o=y.An(i,r);return await a(i)&&!(o&&await a(o))}const ol=[async(e,t,n)=>{let{hook:r,source:i}=t,{shell:a,code:o}=y._n(r),s=o;for(;rl.test(s);)s=s.replace(rl,``);let c=s.replace(il,``);if(i.script&&!/\b(exit|fi|done|esac)\b|[})]\s*$/.test(s)&&c.includes(i.name)&&(s=c),s!==o&&await $(a?{command:a,args:[`-c`,s]}:{command:s,args:void 0},e,t,n))return{kind:`swallowed`,name:o.slice(s.length).trim(),at:r.fields.command??r.location,result:n}},async(e,t,n)=>{let{script:r,lines:a,files:o,languages:s}=t.source,c=a.filter(({file:e,text:t})=>e===r?.path&&(s[e]===`shell`||y.or.test(t))&&!al.test(t));for(let r of o.slice(1)){let a=i.posix.basename(r),o=c.find(({text:e})=>e.includes(a)),s=y.Sn(r);if(o&&s&&await $(Q(s,r),e,t,n))return{kind:`wrapped`,name:a,at:o,result:n}}},async(e,{hook:t,source:n,ordinary:r},i)=>{let{script:a,languages:o}=n,s=y.sr(n,/\bexit 2\b/);if(!a||!s||o[a.path]!==`shell`||i.run?.exitCode!==0||!i.run.stderr||y.Mn(i,r)===`none`)return;let{run:c}=await e.run({...t,...Q(`bash -x`,a.path)},i.input,{optional:!0});return c?.exitCode===0&&/^\++ exit 2$/m.test(c.stderr)?{kind:`lost-exit`,name:`exit 2`,at:s,result:i}:void 0},async(e,t,n)=>{let{source:r,ordinary:i}=t,a=y.sr(r,F);if(r.script&&a&&y.lr(r)&&y.Mn(n,i)===`none`)return await $(Q(`bash`,r.script.path),e,t,n)?{kind:`needs-bash`,name:`bash`,at:a,result:n}:void 0},dc,el];async function sl(e,t,n){let r=t.hook.event===`UserPromptSubmit`?cl(t):ll(t,n);for(let n of ol)for(let i of r){let r=await n(e,t,i);if(r)return r}}function cl({results:e,source:t}){return y.Fn(t)&&!e.some(y.Zn)?e.filter(({input:e})=>e.fields).slice(0,1):[]}function ll({results:e,ordinary:t,source:n},r){let i=new Set(e.filter(y.Zn).map(y.Vn)),a=e.slice(t.length).filter(e=>!e.unobserved&&y.Vn(e)&&!i.has(y.Vn(e))),o=new Set(ul(n.text)),s=e=>{let{call:n}=e.input,i=[...new Set(ul(String(Object.values(n?.input??{})[0])))].filter(e=>e!==`project`),a=i.filter(e=>o.has(e)).length/(i.length||1),s=r.some(e=>e.kind===`core`&&y.Jn(e.call,n));return y.Nn(y.Mn(e,t))+a+(s?.6:0)};return a.map(e=>({result:e,score:s(e)})).sort((e,t)=>t.score-e.score).slice(0,8).map(({result:e})=>e)}function ul(e){return e.match(/[a-z]{2,}/gi)??[]}var dl=/* @__PURE__ */ e.n({examineHook:()=>eu});async function eu(e,t,n){let{hook:r,source:i}=t,a={...t,...await uc(e,r,n)};if(y.tr(r))return a;let o=(y.ir(r.event)||r.event===`UserPromptSubmit`)&&!a.failedStart?await sl(e,a,n):void 0;return o?.kind===`needs-bash`&&(a.failedStart={...L(i,"under `bash` it blocks the call",o.at),result:o.result}),{...a,rootCause:o,...await cr(e,a,n)}}Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return b}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return ln}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return ct}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return dl}});
//# sourceMappingURL=hooks.js.map