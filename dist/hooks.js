"use strict";const e=require("./rolldown-runtime.js"),v=require("./start.js"),y=require("./audit.js");let w=require("node:child_process"),i=require("node:path"),a=require("node:fs"),o=require("node:crypto"),s=require("node:os"),c=require("node:readline");i=e.r(i,1);const l=[`/usr/local/sbin`,`/usr/local/bin`,`/usr/sbin`,`/usr/bin`,`/sbin`,`/bin`],u=[`bin`,`sbin`,`lib`,`lib32`,`lib64`,`libexec`,`share`,`include`],d=[...[`/`,`/usr`,`/usr/local`].flatMap(e=>u.map(t=>i.default.posix.join(e,t))),`/etc/alternatives`,`/etc/ld.so.cache`,`/etc/os-release`,`/etc/ssl/certs`],f=`node npm npx python3 python uv uvx bun bunx deno jq yq rg ruff shellcheck`.split(` `);function p(){let e={paths:[],links:{},programs:{},node:(0,a.realpathSync)(process.execPath)};for(let t of d.filter(e=>(0,a.existsSync)(e)))i.default.dirname(t)===`/`&&(0,a.lstatSync)(t).isSymbolicLink()?e.links[t]=(0,a.readlinkSync)(t):e.paths.push(t);for(let t of f){let n=[...y.kt(t),...t===`node`?[e.node]:[]].find(n=>h(e,(0,a.realpathSync)(n),t));if(!n)continue;let r=(0,a.realpathSync)(n),o=l.map(e=>i.default.join(e,t)).find(e=>(0,a.existsSync)(e));o&&(0,a.realpathSync)(o)===r&&_({paths:d},r)||(e.programs[t]=r)}return h(e,e.node,i.default.basename(e.node)),e}function m({paths:e,programs:t}){let n=[...l.filter(t=>e.includes(t)).flatMap(e=>(0,a.readdirSync)(e).map(t=>i.default.join(e,t))),...Object.values(t),`/var/lib/dpkg/status`,`/var/lib/rpm/rpmdb.sqlite`,`/lib/apk/db/installed`];return v.I(n.sort().map(e=>[e,(0,a.lstatSync)(e,{throwIfNoEntry:!1})?.size]))}function h(e,t,n){if(_(e,t))return!0;if(!i.default.basename(t).startsWith(n.replace(/^bunx$/,`bun`))||y.At(t)!==`binary`)return!1;let r=i.default.dirname(i.default.dirname(t)),o=[(0,s.homedir)(),i.default.join((0,s.homedir)(),`.local`)].includes(r),c=i.default.basename(i.default.dirname(t))===`bin`&&!o?[i.default.join(r,`lib`)]:[];for(let n of[...g(t),...c,t])(0,a.existsSync)(n)&&!_(e,n)&&e.paths.push(n);return!0}function g(e){if(y.fr(`/nix/store`,e)!==void 0)return[`/nix/store`];let[t,n]=e.split(`/Cellar/`);return n?[`Cellar`,`opt`,`lib`].map(e=>`${t}/${e}`):[]}function _({paths:e},t){return e.some(e=>y.fr(e,t)!==void 0)}const t={name:`dev`,id:1e3},n=[`/tmp`,`/var/tmp`];var b=/* @__PURE__ */ e.n({findDependencies:()=>re});const x=`/opt/hookproof/bin`,S=`/opt/hookproof/host`,C=/(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt)$/,{name:r,id:T}=t,ee={"/etc/passwd":{content:`root:x:0:0::/root:/bin/sh
${r}:x:${T}:${T}::${v.R}:/bin/bash
`},"/etc/group":{content:`root:x:0:
${r}:x:${T}:
`},"/etc/hosts":{content:`127.0.0.1 localhost sandbox
::1 localhost
`}},te={content:`#!/bin/sh
STANDS_FOR=$0 exec /var/tmp/.hookproof/job/stand-in "$@"
`,mode:`755`};function ne({without:e,standIns:t}){let n=t?.files.filter(e=>!y.fr(`/home/dev`,e))??[];return e||n.length>0?{without:e,standIns:n}:void 0}function re(e,t=v.B){let n=new y.Ft(e.installedIn),r=[...e.list(`.claude`),...e.list().filter(e=>C.test(e))];return[.../* @__PURE__ */ new Set([`.`,...r.map(e=>i.default.posix.dirname(e))])].filter(t=>e.stat(t)?.realPath===(t===`.`?``:t)).flatMap(e=>y._t.map(t=>i.default.posix.join(e,t))).filter(t=>n.isFolder(t)&&!e.stat(t)&&e.linkTarget(t)===void 0).slice(0,100).map(n=>({folder:n,mount:{source:i.default.join(e.installedIn,n),target:`${t}/${n}`}}))}function ie(e,t){let{tools:n,dependencies:r=[],standIns:o=[],without:c}=t,u={...Object.fromEntries(o.map(e=>[e,te])),...t.machineFiles},d=t=>function(e,t){let n=/* @__PURE__ */ new Set([e]);for(let[r,o]of Object.entries(t)){let t=i.default.join(e,r);n.has(i.default.dirname(t))||(0,a.mkdirSync)(i.default.dirname(t),{recursive:!0});for(let e=i.default.dirname(t);!n.has(e);e=i.default.dirname(e))n.add(e);`link`in o?(0,a.symlinkSync)(o.link,t):((0,a.writeFileSync)(t,o.content,{flag:`wx`}),(0,a.chmodSync)(t,Number.parseInt(o.mode??`644`,8)&73?493:420))}for(let e of n)(0,a.chmodSync)(e,493);return e}((0,a.mkdtempSync)(i.default.join(e,`mount-`)),t),f=e=>{let t=d(e);return Object.keys(e).map(e=>({source:i.default.join(t,e),target:e}))};if(!n)return{mounts:[...r,...f(u)],node:`node`,setup:{hide:c}};let{[c??``]:p,...m}=n.programs,h=[...t.hidden??[],(0,s.homedir)()].filter(e=>n.paths.some(t=>y.fr(t,e))),g=[...n.paths.map(e=>({source:e,target:e})),...h.filter(e=>(0,a.existsSync)(e)).map(e=>({source:d({}),target:e}))],{edited:v,elsewhere:b}=function(e,t,n){let r=/* @__PURE__ */ new Map,o={},s=e=>r.get(e)??r.set(e,Object.fromEntries((0,a.readdirSync)(e).map(t=>[t,{link:`${S}${e}/${t}`}]))).get(e);for(let[n,r]of Object.entries(t)){let t=n.replace(/^\/[^/]+/,t=>i.default.resolve(`/`,e.links[t]??t));if(!_(e,t)){o[t]=r;continue}let c=i.default.dirname(t);for(;!(0,a.existsSync)(c);)c=i.default.dirname(c);s(c)[i.default.relative(c,t)]=r}for(let t of l)n&&_(e,t)&&(0,a.existsSync)(i.default.join(t,n))&&delete s(t)[n];return{edited:r,elsewhere:o}}(n,{...ee,...u},c),C=v.size>0||p?S:``,w=Object.entries(m).map(([e,t])=>[e,{link:t===p?C+t:t}]),T=[...[...v].map(([e,t])=>({source:d(t),target:e})),{source:d(Object.fromEntries(w)),target:x}];return{mounts:[...g.filter(({target:e})=>e!==p&&!v.has(e)),...C?g.map(({source:e,target:t})=>({source:e,target:S+t})):[],...T,...r,...f(b)].sort((e,t)=>e.target.length-t.target.length),node:C+n.node,setup:{path:[x,...l].join(`:`),ownPath:l.map(e=>C+e).join(`:`)}}}2048*y.Ar,256*y.Ar,y.Ar;const E={tasks:512,processMemoryBytes:4096*y.Ar,containerMemoryBytes:8192*y.Ar,scratchBytes:512*y.Ar,homeBytes:5120*y.Ar};var D=`"use strict";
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
/** Holds what the supervisor uses to see what a run wants. The scripts in \`instruments\` name it too. */
const INSTRUMENTS = "/var/tmp/.hookproof";
// src/io/sandbox/types.ts
const HOME = "/home/dev";
// src/io/sandbox/supervisor/access-times.ts
/** Where a link leads that must look like nothing at all. */
const NOWHERE = "/nonexistent";
function markUnread(file) {
	(0, node_fs.lutimesSync)(file, 0, 1);
}
/** Undefined if it has gone. */
function wasRead(file) {
	try {
		return (0, node_fs.lstatSync)(file).atimeMs !== 0;
	} catch {
		return;
	}
}
/** Some kernels and mounts do not. */
function keepsAccessTimes() {
	const probe = \`\${HOME}/.probe\`;
	(0, node_fs.symlinkSync)(NOWHERE, probe);
	markUnread(probe);
	(0, node_fs.existsSync)(probe);
	const works = wasRead(probe);
	(0, node_fs.unlinkSync)(probe);
	return works === true;
}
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
	const [descriptor, buffer] = [(0, node_fs.openSync)(file, "r"), Buffer.alloc(8192)];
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
// src/io/sandbox/supervisor/files.ts
function put(file, content, mode) {
	(0, node_fs.mkdirSync)(node_path.default.dirname(file), { recursive: true });
	(0, node_fs.writeFileSync)(file, content, { mode });
}
function stage(files) {
	for (const { path: file, content, replace } of files) if (replace || !(0, node_fs.existsSync)(file)) succeeds(() => put(file, content));
}
function succeeds(action) {
	try {
		action();
		return true;
	} catch {
		return false;
	}
}
// src/io/sandbox/supervisor/instruments/patient.js?text
var patient_default$2 = "// Records the time limits that a hook sets, and makes each far longer.\\nconst childProcess = require('node:child_process');\\nconst { appendFileSync } = require('node:fs');\\n\\n/** A shorter timer only yields to other work. */\\nconst MIN_LIMIT_MS = 20;\\n\\nfunction longer(ms) {\\n  if (!(ms >= MIN_LIMIT_MS)) return ms;\\n  appendFileSync('/var/tmp/.hookproof/job/log', \`limit\\\\t\${ms / 1000}\\\\n\`);\\n  return Math.min(ms * 50, 2 ** 31 - 1);\\n}\\n\\n/** A proxy keeps what \`util.promisify\` looks for. */\\nfunction stretch(owner, name, change) {\\n  owner[name] = new Proxy(owner[name], { apply: (original, self, args) => original.apply(self, args.map(change)) });\\n}\\n\\nstretch(globalThis, 'setTimeout', (value, index) => (index === 1 ? longer(value) : value));\\nfor (const name of ['exec', 'execFile', 'execSync', 'execFileSync', 'spawn', 'spawnSync']) {\\n  stretch(childProcess, name, (value) => (value?.timeout ? { ...value, timeout: longer(value.timeout) } : value));\\n}\\nrequire('node:module').syncBuiltinESMExports();\\n";
// src/io/sandbox/supervisor/instruments/patient.py?text
var patient_default$1 = "# Records the time limits that a hook sets, and makes each far longer. It runs inside tripwire.py.\\nimport select\\nimport signal\\nimport subprocess\\nimport threading\\n\\n\\ndef stretch(owner, name, position):\\n    original = getattr(owner, name)\\n\\n    def longer(seconds):\\n        if not seconds:\\n            return seconds\\n        with open(\\"/var/tmp/.hookproof/job/log\\", \\"a\\") as log:\\n            log.write(\\"limit\\\\t%s\\\\n\\" % seconds)\\n        return seconds * 50\\n\\n    def stretched(*args, **kwargs):\\n        args = [longer(value) if index == position else value for index, value in enumerate(args)]\\n        if \\"timeout\\" in kwargs:\\n            kwargs[\\"timeout\\"] = longer(kwargs[\\"timeout\\"])\\n        return original(*args, **kwargs)\\n\\n    setattr(owner, name, stretched)\\n\\n\\nstretch(signal, \\"alarm\\", 0)\\nstretch(signal, \\"setitimer\\", 1)\\nstretch(select, \\"select\\", 3)\\nstretch(subprocess.Popen, \\"communicate\\", 2)\\nstretch(subprocess, \\"call\\", None)\\nstretch(threading.Thread, \\"join\\", 1)\\nstretch(threading.Condition, \\"wait\\", 1)\\n";
// src/io/sandbox/supervisor/instruments/patient.sh?text
var patient_default = "#!/bin/sh\\n# Stands in for \`timeout\`: it records the limit, and runs the command with none.\\nwhile :; do\\n  case $1 in\\n    -s | -k | --signal | --kill-after) shift 2 ;;\\n    -*) shift ;;\\n    *) break ;;\\n  esac\\ndone\\ncase $1 in *[mhd]) ;; *) printf 'limit\\\\t%s\\\\n' \\"\${1%s}\\" >>/var/tmp/.hookproof/job/log ;; esac\\nshift\\nexec \\"$@\\"\\n";
// src/io/sandbox/supervisor/instruments/stand-in.js?text
var stand_in_default$2 = "// Stands in for the network, and for each package that is not installed.\\nconst { appendFileSync, readFileSync } = require('node:fs');\\n\\nconst JOB = '/var/tmp/.hookproof/job';\\nconst reply = readFileSync(\`\${JOB}/reply\`, 'utf8').trim();\\nconst record = (name, use) => appendFileSync(\`\${JOB}/log\`, \`\${name}\\\\t\${use}\\\\n\`);\\n\\nglobalThis.fetch = async () => {\\n  record('network:fetch', 'read');\\n  return new Response(reply);\\n};\\n\\n/** Takes any use. With no reply its calls give nothing, and with one they give something that reads as that reply. */\\nmodule.exports = function standInFor(name) {\\n  record(\`package:\${name}\`, 'found');\\n  const anything = new Proxy(Object.bind(), {\\n    get(_, key) {\\n      if (key === Symbol.toPrimitive) return () => reply;\\n      return key === 'then' || key === '__esModule' ? undefined : anything;\\n    },\\n    construct: () => anything,\\n    apply() {\\n      record(\`package:\${name}\`, 'read');\\n      return reply ? anything : undefined;\\n    },\\n  });\\n  return anything;\\n};\\n";
// src/io/sandbox/supervisor/instruments/stand-in.py?text
var stand_in_default$1 = "# Stands in for each package that is not installed, and for the network. It runs inside tripwire.py.\\nimport importlib.machinery\\nimport io\\nimport types\\nimport urllib.request\\n\\nJOB = \\"/var/tmp/.hookproof/job\\"\\nwith open(JOB + \\"/reply\\") as reply_file:\\n    REPLY = reply_file.read().strip()\\n\\n\\ndef record(name, use):\\n    with open(JOB + \\"/log\\", \\"a\\") as log:\\n        log.write(name + \\"\\\\t\\" + use + \\"\\\\n\\")\\n\\n\\nclass Anything:\\n    \\"\\"\\"Takes any use. With no reply it is false and empty, and with one it is true and equal to that reply.\\"\\"\\"\\n\\n    def __init__(self, package):\\n        self._package = package\\n\\n    def __call__(self, *args, **kwargs):\\n        record(self._package, \\"read\\")\\n        return self\\n\\n    def __getattr__(self, name):\\n        if name.startswith(\\"__\\"):\\n            raise AttributeError(name)\\n        # It may stand in an \`except\` clause.\\n        return type(name, (Exception,), {}) if name.endswith((\\"Error\\", \\"Exception\\")) else self\\n\\n    __getitem__ = __enter__ = __call__\\n    __exit__ = lambda self, *error: False\\n    __mro_entries__ = lambda self, bases: (object,)\\n    __bool__ = lambda self: bool(REPLY)\\n    __iter__ = lambda self: iter([REPLY] if REPLY else [])\\n    __len__ = lambda self: int(bool(REPLY))\\n    __eq__ = lambda self, other: str(other) == REPLY\\n    __hash__ = object.__hash__\\n    __str__ = lambda self: REPLY\\n\\n\\nclass StandIns:\\n    packages = set()\\n\\n    @classmethod\\n    def find_spec(cls, name, path=None, target=None):\\n        if EndOfPath.is_wanted(name, path):\\n            cls.packages.add(name)\\n            record(\\"package:\\" + name, \\"found\\")\\n        if name.split(\\".\\")[0] in cls.packages:\\n            return importlib.machinery.ModuleSpec(name, cls, is_package=True)\\n\\n    @staticmethod\\n    def create_module(spec):\\n        module = types.ModuleType(spec.name)\\n        module.__getattr__ = Anything(\\"package:\\" + spec.name.split(\\".\\")[0]).__getattr__\\n        return module\\n\\n    @staticmethod\\n    def exec_module(module):\\n        pass\\n\\n    @staticmethod\\n    def get_code(name):\\n        \\"\\"\\"For \`python -m\`, where the package is the whole hook.\\"\\"\\"\\n        record(\\"package:\\" + name.split(\\".\\")[0], \\"printed\\")\\n        return compile(\\"\\", name, \\"exec\\")\\n\\n\\nclass Response(io.BytesIO):\\n    status = code = 200\\n    getcode = lambda self: 200\\n\\n\\ndef urlopen(*args, **kwargs):\\n    record(\\"network:urlopen\\", \\"read\\")\\n    return Response(REPLY.encode())\\n\\n\\nsys.meta_path[sys.meta_path.index(EndOfPath)] = StandIns\\nurllib.request.urlopen = urlopen\\n";
// src/io/sandbox/supervisor/instruments/stand-in.sh?text
var stand_in_default = "#!/bin/sh\\n# Stands in for a program, and records where its output goes. It does nothing where it is only sourced.\\nif [ \\"$0\\" -ef /var/tmp/.hookproof/job/stand-in ]; then\\n  job=/var/tmp/.hookproof/job\\n  file=\${STANDS_FOR:-$0}\\n  name=\${file##*/}\\n  unset STANDS_FOR\\n  record() { printf '%s\\\\t%s\\\\n' \\"$file\\" \\"$1\\" >>\\"$job/log\\"; }\\n\\n  equivalent=$name\\n  [ -f \\"$job/equivalents/$name\\" ] && read -r equivalent <\\"$job/equivalents/$name\\"\\n  # A notifier is silent only while it is not asked for an id or for the user's choice.\\n  case \\"$equivalent $* \\" in\\n    true*' -'[pA]' '* | true*' --print-id '* | true*' --action'* | true*' -actions '* | true*'display dialog'* | true*'display alert'*) equivalent= ;;\\n  esac\\n  case $(command -v \\"$equivalent\\") in\\n    '' | \\"$job\\"/* | \\"$file\\") ;;\\n    *) record replaced && exec \\"$equivalent\\" \\"$@\\" ;;\\n  esac\\n\\n  # A hook leads its own session, and its standard streams are sockets.\\n  read -r _ _ _ _ _ hook _ </proc/$$/stat\\n  output=/proc/$$/fd/1\\n  goes_to() { [ -S \\"$output\\" ] && [ \\"$output\\" -ef \\"/proc/$hook/fd/$1\\" ]; }\\n  if [ \\"$output\\" -ef /dev/null ] || goes_to 2; then\\n    use=discarded\\n  elif goes_to 1; then\\n    use=printed\\n  else\\n    use=read\\n  fi\\n  case \\" $* \\" in *[oO]\\" /dev/null \\"*) [ $use = printed ] && use=discarded ;; esac\\n  record $use\\n\\n  # Unread input would end the program before it in a pipeline.\\n  [ -p /proc/$$/fd/0 ] && cat >/dev/null\\n  [ $use = read ] && cat \\"$job/reply\\"\\n  read -r status <\\"$job/status\\"\\n  exit \\"$status\\"\\nfi\\n";
// src/io/sandbox/supervisor/instruments/network.ts
/** A lookup by name, a closed port and an address with no route. The counters belong to the sandbox's own network. */
const FAILED_CONNECTION = /NoPorts|AttemptFails|OutNoRoutes/;
/** Gives a test of whether a connection has failed since it was last called. */
function watchNetwork() {
	const counters = ["/proc/net/snmp", "/proc/net/snmp6"].filter((file) => (0, node_fs.existsSync)(file)).map(keepOpen);
	const read = () => counters.map((each) => each()).join("");
	let last = read();
	return () => {
		const before = last;
		last = read();
		return last !== before && countFailures(last) > countFailures(before);
	};
}
/** In \`snmp\` a line of names is followed by a line of values. In \`snmp6\` each line has one of each. */
function countFailures(counters) {
	const rows = counters.split("\\n").map((line) => line.split(/\\s+/));
	return rows.flatMap((row, index) => row.map((name, column) => {
		if (!FAILED_CONNECTION.test(name)) return 0;
		return Number(row[0]?.endsWith(":") ? rows[index + 1]?.[column] : row[1]) || 0;
	})).reduce((sum, count) => sum + count, 0);
}
// src/io/sandbox/supervisor/instruments/Tripwire.pm?text
var Tripwire_default = "# Perl loads this at start-up. It changes no import: it only notes one, by the hook's own code, that found nothing.\\npackage Tripwire;\\n\\npush @INC, sub {\\n  my (undef, $module) = @_;\\n  return if (caller)[1] =~ m{^/usr/};\\n  stat '/var/tmp/.hookproof/end-of-modules';\\n  # There is no stand-in, so the module could have done anything.\\n  if (open my $log, '>>', '/var/tmp/.hookproof/job/log') { print $log \\"package:$module\\\\tprinted\\\\n\\" }\\n  return;\\n};\\n\\n1;\\n";
// src/io/sandbox/supervisor/instruments/tripwire.py?text
var tripwire_default = "# Python loads this at start-up. It changes no import: it only notes one, by the hook's own code, that found nothing.\\nimport os\\nimport sys\\n\\n\\nclass EndOfPath:\\n    @staticmethod\\n    def is_wanted(name, path):\\n        if path is not None or name in getattr(sys, \\"stdlib_module_names\\", ()):\\n            return False\\n        frame = sys._getframe(2)\\n        while frame.f_back and \\"importlib\\" in frame.f_code.co_filename:\\n            frame = frame.f_back\\n        file = frame.f_code.co_filename\\n        # Libraries try optional imports all the time.\\n        return \\"runpy\\" in file or not (file.startswith(\\"<frozen\\") or \\"/lib/python\\" in file)\\n\\n    @classmethod\\n    def find_spec(cls, name, path=None, target=None):\\n        if cls.is_wanted(name, path):\\n            os.path.exists(\\"/var/tmp/.hookproof/end-of-modules\\")\\n\\n\\nsys.meta_path.append(EndOfPath)\\n\\nfor extra in (\\"stand-in.py\\", \\"patient.py\\"):\\n    if os.path.exists(\\"/var/tmp/.hookproof/job/\\" + extra):\\n        with open(\\"/var/tmp/.hookproof/job/\\" + extra) as source:\\n            exec(source.read())\\n";
// src/io/sandbox/supervisor/instruments/tripwires.ts
/** The last entry of PATH, which only a search that finds nothing gets to. */
const END_OF_PATH = \`\${INSTRUMENTS}/end-of-path\`;
/** Node looks here for a package that the project does not have. */
const OUTER_PACKAGES = \`\${HOME}/node_modules\`;
/** Holds the tripwires of Python and Perl. */
const MODULES = \`\${INSTRUMENTS}/modules\`;
const LINKS = [
	[END_OF_PATH, "program"],
	[OUTER_PACKAGES, "package"],
	[\`\${INSTRUMENTS}/end-of-modules\`, "package"]
];
var Tripwires = class {
	keepsAccessTimes;
	#hasTriedNetwork = watchNetwork();
	/** Without access times, every run counts as having looked, and only its stand-ins can tell. */
	constructor(keepsAccessTimes) {
		this.keepsAccessTimes = keepsAccessTimes;
		put(\`\${MODULES}/sitecustomize.py\`, tripwire_default);
		put(\`\${MODULES}/Tripwire.pm\`, Tripwire_default);
		(0, node_fs.chmodSync)(MODULES, 365);
		for (const [link] of LINKS) succeeds(() => (0, node_fs.symlinkSync)(NOWHERE, link));
	}
	/** What was wanted since the last call. */
	take() {
		const tripped = LINKS.filter(([link]) => !this.keepsAccessTimes || wasRead(link));
		for (const [link] of tripped) succeeds(() => markUnread(link));
		const wanted = new Set(tripped.map(([, want]) => want));
		if (this.#hasTriedNetwork()) wanted.add("network");
		return wanted.size > 0 ? [...wanted] : void 0;
	}
};
// src/io/sandbox/supervisor/instruments/instruments.ts
const JOB = \`\${INSTRUMENTS}/job\`;
/** Programs here come before the installed ones. */
const FIRST = \`\${JOB}/first\`;
const LAST = \`\${JOB}/last\`;
const NETWORK_CLIENTS = [
	"curl",
	"wget",
	"nc"
];
/** Weakest first. */
const USES = [
	"found",
	"replaced",
	"discarded",
	"read",
	"printed"
];
const MAX_LOG_LINES = 1e4;
function install({ standIns, patient }) {
	if (standIns) installStandIns(standIns);
	if (!patient) return;
	put(\`\${FIRST}/timeout\`, patient_default, 493);
	put(\`\${JOB}/patient.py\`, patient_default$1);
	put(\`\${JOB}/preload.cjs\`, patient_default$2);
}
/** A launch's variables, with the tripwires and the job's instruments added. */
function instrumented(env, { standIns, patient }) {
	const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);
	const watched = {
		...env,
		PYTHONPATH: joined(":", env.PYTHONPATH, MODULES),
		PERL5OPT: joined(" ", env.PERL5OPT, \`-I\${MODULES} -mTripwire\`)
	};
	if (!standIns && !patient) return {
		...watched,
		PATH: joined(":", env.PATH, END_OF_PATH)
	};
	const NODE_OPTIONS = joined(" ", env.NODE_OPTIONS, \`--require=\${JOB}/preload.cjs\`);
	return {
		...watched,
		NODE_OPTIONS,
		PATH: joined(":", FIRST, env.PATH, LAST, END_OF_PATH)
	};
}
function readInstruments({ standIns, patient, projectPath }) {
	if (!standIns && !patient) return {};
	let log = [];
	succeeds(() => {
		log = (0, node_fs.readFileSync)(\`\${JOB}/log\`, "utf8").split("\\n", MAX_LOG_LINES).map((line) => line.split("	"));
	});
	const shortened = (name) => name.replace(\`\${projectPath}/\`, "").replace(\`\${HOME}/\`, "~/");
	if (standIns) return { standIns: usesOf(standIns, log).map((use) => ({
		...use,
		name: shortened(use.name)
	})) };
	const limits = log.map(([, seconds]) => 1e3 * Number(seconds)).filter((ms) => ms > 0);
	return limits.length > 0 ? { ownLimitMs: Math.min(...limits) } : {};
}
function installStandIns(standIns) {
	const { packages, equivalents, reply } = standIns;
	put(\`\${JOB}/stand-in\`, stand_in_default, 493);
	put(\`\${JOB}/stand-in.py\`, stand_in_default$1);
	put(\`\${JOB}/preload.cjs\`, stand_in_default$2);
	put(\`\${JOB}/reply\`, reply?.text ?? "");
	put(\`\${JOB}/status\`, \`\${reply?.exitCode ?? 0}\\n\`);
	for (const [name, program] of Object.entries(equivalents)) put(\`\${JOB}/equivalents/\${name}\`, \`\${program}\\n\`);
	const links = linksOf(standIns);
	for (const folder of new Set(links.map((link) => node_path.default.dirname(link)))) succeeds(() => (0, node_fs.mkdirSync)(folder, { recursive: true }));
	for (const link of links) succeeds(() => {
		(0, node_fs.symlinkSync)(\`\${JOB}/stand-in\`, link);
		markUnread(link);
	});
	if (packages.length > 0 && !(0, node_fs.existsSync)(OUTER_PACKAGES)) (0, node_fs.rmSync)(OUTER_PACKAGES, { force: true });
	for (const name of packages) {
		const source = \`module.exports = require('\${JOB}/preload.cjs')(\${JSON.stringify(name)});\\n\`;
		succeeds(() => {
			put(\`\${OUTER_PACKAGES}/\${name}/index.js\`, source);
			markUnread(\`\${OUTER_PACKAGES}/\${name}/index.js\`);
		});
	}
}
/** Files outside the home folder are mounted. */
function linksOf({ programs, files }) {
	return [
		...NETWORK_CLIENTS.map((name) => \`\${FIRST}/\${name}\`),
		...programs.map((name) => \`\${LAST}/\${name}\`),
		...files.filter((file) => pathWithin(HOME, file))
	];
}
function usesOf(standIns, log) {
	const packages = standIns.packages.filter((name) => wasRead(\`\${OUTER_PACKAGES}/\${name}/index.js\`));
	const found = [...linksOf(standIns).filter(wasRead), ...packages.map((name) => \`package:\${name}\`)];
	const uses = /* @__PURE__ */ new Map();
	for (const [what = "", use] of [...found.map((what) => [what, "found"]), ...log]) {
		const standIn = identify(what, standIns);
		const rank = USES.indexOf(use);
		const known = uses.get(JSON.stringify(standIn));
		if (standIn && rank > (known ? USES.indexOf(known.use) : -1)) uses.set(JSON.stringify(standIn), {
			...standIn,
			use
		});
	}
	return [...uses.values()];
}
/** The log is written inside the sandbox, so a line may hold anything. */
function identify(what, { files }) {
	const [, kind, name] = /^(package|network):([\\w@/.-]{1,100})$/.exec(what) ?? [];
	if (name) return {
		kind,
		name
	};
	const program = node_path.default.basename(what);
	if (!/^[\\w.+-]{1,100}$/.test(program)) return void 0;
	if (what.startsWith(FIRST)) return {
		kind: "network",
		name: program
	};
	if (what.startsWith(LAST)) return {
		kind: "program",
		name: program
	};
	const file = files.find((each) => each === what) ?? files.find((each) => node_path.default.basename(each) === program);
	return file ? {
		kind: "file",
		name: file
	} : void 0;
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
/** How much of what a job wrote is carried over to later ones. */
const STATE_LIMITS = {
	entries: 1e3,
	bytes: MEBIBYTE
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
			const ms = this.#cutOffAt ?? this.#clock.ms(now, cpuMs);
			const times = {
				ms: Math.round(ms),
				cpuMs,
				stalledMs: Math.round(this.#clock.wallMs(now) - ms)
			};
			this.#exit = {
				times,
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
					...this.#exit?.times ?? {
						ms: 0,
						cpuMs: 0
					}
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
		const child = start(launch.argv, context.cwd, context.envOf(launch));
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
/** Tells whether a job met a part of the project that was not copied. */
var MissDetector = class {
	#placeholders;
	/** For each path, the folder that a job needs in full if it reads that path. */
	#listings;
	constructor(placeholders, gitFiles) {
		const parents = placeholders.filter(({ isFolder }) => isFolder).map((item) => node_path.default.dirname(item.path));
		this.#placeholders = placeholders.map((item) => item.path);
		this.#listings = new Map(parents.map((folder) => [folder, folder]));
		if (parents.length > 0) for (const file of gitFiles) this.#listings.set(file, ".");
		if (placeholders.length > 0) (0, node_fs.symlinkSync)(NOWHERE, PLACEHOLDER_TARGET);
	}
	/** \`changed\` tells whether the job removed or replaced a path. */
	check({ projectPath, mainCheckout = projectPath }, changed) {
		if (this.#placeholders.length === 0) return void 0;
		const followed = wasRead(PLACEHOLDER_TARGET) !== false;
		const entered = this.#placeholders.filter((name) => changed?.(name) || followed && wasRead(\`\${projectPath}/\${name}\`));
		const listed = [...this.#listings].filter(([name]) => wasRead(\`\${name.startsWith(".git/") ? mainCheckout : projectPath}/\${name}\`) !== false).map(([, folder]) => folder);
		return entered.length + listed.length > 0 ? {
			entered,
			listed
		} : void 0;
	}
};
// src/io/sandbox/supervisor/relocate.ts
const IN_TRANSIT = \`\${HOME}/.moving\`;
/** Gives the way back. Folders are moved and never copied, so the snapshot goes on watching them. */
function relocate(tree, { projectPath, mainCheckout, head }) {
	const checkedOut = tree.heads[head ?? "feature"] || tree.heads.feature;
	if (mainCheckout) return makeWorktree(tree, projectPath, mainCheckout, checkedOut);
	if (head) put(\`\${tree.path}/.git/HEAD\`, checkedOut);
	if (projectPath === tree.path) return () => {};
	(0, node_fs.renameSync)(tree.path, projectPath);
	return () => (0, node_fs.renameSync)(projectPath, tree.path);
}
function makeWorktree(tree, worktree, main, checkedOut) {
	const own = \`\${main}/.git/worktrees/\${node_path.default.basename(worktree)}\`;
	(0, node_fs.renameSync)(tree.path, IN_TRANSIT);
	(0, node_fs.mkdirSync)(node_path.default.dirname(worktree), { recursive: true });
	(0, node_fs.renameSync)(IN_TRANSIT, worktree);
	(0, node_fs.renameSync)(\`\${worktree}/.git\`, \`\${main}/.git\`);
	put(\`\${worktree}/.git\`, \`gitdir: \${own}\\n\`);
	put(\`\${main}/.git/HEAD\`, tree.heads["default-branch"]);
	put(\`\${own}/HEAD\`, checkedOut);
	put(\`\${own}/commondir\`, "../..\\n");
	put(\`\${own}/gitdir\`, \`\${worktree}/.git\\n\`);
	(0, node_fs.symlinkSync)("../../index", \`\${own}/index\`);
	for (const folder of ["", \`\${pathWithin(main, worktree)?.split("/", 1)[0]}/\`]) for (const name of tree.namesIn(folder)) succeeds(() => (0, node_fs.symlinkSync)(\`\${worktree}/\${folder}\${name}\`, \`\${main}/\${folder}\${name}\`));
	return () => {
		(0, node_fs.renameSync)(worktree, IN_TRANSIT);
		(0, node_fs.rmSync)(\`\${IN_TRANSIT}/.git\`);
		(0, node_fs.renameSync)(\`\${main}/.git\`, \`\${IN_TRANSIT}/.git\`);
		(0, node_fs.rmSync)(main, { recursive: true });
		(0, node_fs.renameSync)(IN_TRANSIT, tree.path);
	};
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
	/** Grows with every change in a watched folder. Call once no hook is running. */
	async countEvents() {
		await nextPoll();
		return this.#events;
	}
	/** The collected paths that are new, gone or rewritten. A folder that only had its contents changed is none. */
	changedPaths() {
		const isReal = (key) => {
			const saved = this.#saved.get(key);
			const exists = node_fs.existsSync(raw(key));
			return saved ? saved.kind !== "folder" || !exists : exists;
		};
		return [...this.#changed].filter(isReal).map((key) => raw(key).toString());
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
// src/io/sandbox/supervisor/state.ts
/** Caches that no answer depends on, and what the supervisor itself sets for each job. */
const NOT_STATE = /\\/(__pycache__|\\.npm|\\.cache\\/(uv|pip)|node-compile-cache|\\.git\\/(HEAD|index|worktrees))(\\/|$)/;
function applyState(changes) {
	for (const change of changes) {
		const { path } = change;
		succeeds(() => {
			if ("folder" in change) return (0, node_fs.mkdirSync)(path, { recursive: true });
			(0, node_fs.rmSync)(path, {
				recursive: true,
				force: true
			});
			if ("link" in change) (0, node_fs.symlinkSync)(change.link, path);
			if ("content" in change) put(path, Buffer.from(change.content, "base64"), change.mode);
		});
	}
}
/** Past the limits, the largest files are left out: markers, lists and counters are small. */
function readState(changed) {
	const paths = new Set(changed);
	const entries = [];
	for (const path of paths) {
		if (NOT_STATE.test(path) || path.startsWith("/var/tmp/.hookproof") || entries.length >= STATE_LIMITS.entries) continue;
		succeeds(() => {
			const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
			entries.push({
				path,
				stats
			});
			for (const name of stats?.isDirectory() ? (0, node_fs.readdirSync)(path) : []) paths.add(\`\${path}/\${name}\`);
		});
	}
	const changes = [];
	let left = STATE_LIMITS.bytes;
	for (const { path, stats } of entries.sort((a, b) => sizeOf(a.stats) - sizeOf(b.stats))) {
		left -= sizeOf(stats);
		if (left >= 0) succeeds(() => changes.push(...changeAt(path, stats)));
	}
	return changes.sort((a, b) => a.path < b.path ? -1 : 1);
}
function sizeOf(stats) {
	return stats?.isFile() ? stats.size : 0;
}
/** A socket or a pipe is of no use without its process. */
function changeAt(path, stats) {
	if (!stats) return [{
		path,
		removed: true
	}];
	if (stats.isDirectory()) return [{
		path,
		folder: true
	}];
	if (stats.isSymbolicLink()) return [{
		path,
		link: (0, node_fs.readlinkSync)(path)
	}];
	return stats.isFile() ? [{
		path,
		mode: stats.mode & 511,
		content: (0, node_fs.readFileSync)(path, "base64")
	}] : [];
}
// src/io/sandbox/supervisor/work-tree.ts
const BRANCH = "feature/work";
const USUAL_DEFAULT_BRANCH = "main";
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
function tracking(url, branches) {
	return \`[remote "origin"]\\n\\turl = \${url}\\n\\tfetch = +refs/heads/*:refs/remotes/origin/*\\n\${branches.map((name) => \`[branch "\${name}"]\\n\\tremote = origin\\n\\tmerge = refs/heads/\${name}\\n\`).join("")}\`;
}
/** The throw-away copy of the project, while it is being built. */
var WorkTree = class {
	path;
	/** What \`.git/HEAD\` holds in each state. */
	heads = {
		feature: \`ref: refs/heads/\${BRANCH}\\n\`,
		"default-branch": "",
		detached: ""
	};
	#url;
	/** The default branch first. */
	#branches;
	placeholders = [];
	#tracked = [];
	#ignored = [];
	#folders = /* @__PURE__ */ new Set();
	constructor({ projectPath, remote }) {
		const [first = USUAL_DEFAULT_BRANCH, ...others] = remote.branches;
		this.path = projectPath;
		this.#url = remote.url ?? \`https://git.example/team/\${node_path.default.basename(projectPath)}.git\`;
		this.#branches = [first, ...others];
		this.heads["default-branch"] = \`ref: refs/heads/\${first}\\n\`;
	}
	/** The names in one of its folders. Listing it on disk would count as a hook's doing. */
	namesIn(folder) {
		const inside = [...this.#tracked, ...this.#ignored].flatMap((name) => name.startsWith(folder) ? name : []);
		return [...new Set(inside.map((name) => name.slice(folder.length).split("/", 1)[0] ?? ""))];
	}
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
	* Makes it a clone with one commit, which every branch is at, and a clean status.
	* Gives the files that git reads to learn what the commit holds, or nothing if the sandbox has no git.
	*/
	commit(gitProgram, mounts) {
		const mounted = mounts.flatMap((mount) => pathWithin(this.path, mount) ?? []);
		const patterns = [...this.#ignored, ...mounted].map((name) => \`/\${name.replace(/[\\\\*?[ ]/g, "\\\\$&")}\\n\`);
		for (const folder of [
			"objects",
			"refs/heads",
			"refs/tags",
			"hooks"
		]) this.#prepare(\`.git/\${folder}/-\`);
		const [main] = this.#branches;
		this.#write(".git/config", CONFIGURATION + tracking(this.#url, [main, BRANCH]));
		this.#write(".git/HEAD", this.heads.feature);
		this.#write(".git/info/exclude", patterns.join(""));
		if (!gitProgram) return [];
		const git = (args, input = "") => {
			const { status, stdout, stderr } = (0, node_child_process.spawnSync)(gitProgram, args, {
				cwd: this.path,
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
		this.heads.detached = \`\${commit}\\n\`;
		for (const branch of [BRANCH, main]) this.#write(\`.git/refs/heads/\${branch}\`, \`\${commit}\\n\`);
		const remote = /* @__PURE__ */ new Set([...this.#branches, BRANCH]);
		this.#write(".git/packed-refs", [...remote].map((name) => \`\${commit} refs/remotes/origin/\${name}\\n\`).join(""));
		this.#write(".git/refs/remotes/origin/HEAD", \`ref: refs/remotes/origin/\${main}\\n\`);
		return [".git/index", \`.git/objects/\${tree.slice(0, 2)}/\${tree.slice(2)}\`];
	}
	#write(name, text) {
		(0, node_fs.writeFileSync)(this.#prepare(name), text);
	}
	#prepare(name) {
		const file = \`\${this.path}/\${name}\`;
		const folder = node_path.default.dirname(file);
		if (!this.#folders.has(folder)) (0, node_fs.mkdirSync)(folder, { recursive: true });
		this.#folders.add(folder);
		return file;
	}
};
// src/io/sandbox/supervisor/supervisor.ts
/** Each takes up a place under the kernel's limit on tasks. */
const MAX_ZOMBIES = 100;
/** A slow launch is made fewer times. */
const MAX_REPEATING_MS = 1e4;
/** Where a back end may let hooks write, besides the home folder. */
const SHARED_FOLDERS = [
	...TEMPORARY_FOLDERS,
	"/dev/shm",
	"/dev/mqueue",
	"/run",
	"/run/lock"
];
var Supervisor = class {
	#tree;
	#tripwires;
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
	startCopy(checkout) {
		this.#tree = new WorkTree(checkout);
		stage(checkout.files);
	}
	copy(items) {
		for (const item of items) this.#tree.add(item);
	}
	async finishCopy() {
		const { mounts, hide, ownPath = this.#env.PATH } = this.#setup;
		const git = ownPath.split(":").map((folder) => node_path.default.join(folder, hide === "git" ? HIDDEN_NAME : "git"));
		this.#missDetector = new MissDetector(this.#tree.placeholders, this.#tree.commit(git.find(node_fs.existsSync), mounts));
		const seesAccess = keepsAccessTimes();
		this.#needsEverything = !seesAccess && this.#tree.placeholders.some(({ isFolder }) => isFolder);
		this.#tripwires = new Tripwires(seesAccess);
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
		applyState(job.state ?? []);
		const moveBack = relocate(this.#tree, job);
		stage(job.files ?? []);
		install(job);
		const runs = await this.#runRepeatedly(job);
		const zombies = await killLeftovers();
		const observed = {
			wanted: this.#tripwires.take(),
			...readInstruments(job)
		};
		const changes = await this.#snapshot.collectChanges();
		const changed = changes.any ? (name) => changes.has(\`\${this.#tree.path}/\${name}\`) : void 0;
		const miss = this.#missDetector.check(job, changed);
		if (miss) return miss;
		if (changes.any && this.#snapshot.isDiskFull()) for (const run of runs) run.exceeded ??= "disk";
		const isBack = succeeds(moveBack);
		if (job.projectPath !== this.#tree.path) await this.#snapshot.collectChanges();
		const left = job.keep && isBack ? readState(this.#snapshot.changedPaths()) : void 0;
		const cannotUndo = !isBack || zombies > MAX_ZOMBIES || this.#setup.hide !== void 0 || runs.some((run) => run.exceeded);
		return {
			runs: runs.map((run) => ({
				...run,
				...observed,
				left
			})),
			isDirty: cannotUndo || !await this.#undo()
		};
	}
	async #runRepeatedly(job) {
		const { launches, projectPath, cwd, times = 1 } = job;
		const context = {
			cwd: cwd === projectPath || succeeds(() => (0, node_fs.mkdirSync)(cwd, { recursive: true })) ? cwd : projectPath,
			envOf: ({ env }) => instrumented({
				...this.#env,
				...env
			}, job),
			isDiskFull: () => this.#snapshot.isDiskFull(),
			hasMissed: () => this.#missDetector.check(job) !== void 0
		};
		if (times === 1) return runTogether(launches, context);
		const runs = [];
		const isQuick = () => runs.length < 2 || runs.reduce((sum, { ms }) => sum + ms, 0) < MAX_REPEATING_MS;
		for (let before = ""; runs.length < times && isQuick() && runs.every(({ ending }) => ending === "exit");) {
			const state = JSON.stringify([await this.#snapshot.countEvents(), readState(this.#snapshot.changedPaths())]);
			if (state === before) break;
			before = state;
			runs.push(...await runTogether(launches, context));
		}
		return runs;
	}
	async #undo() {
		try {
			await this.#snapshot.restore();
			return this.#isKernelUnchanged();
		} catch {
			return false;
		}
	}
};
function isWritable(folder) {
	return succeeds(() => (0, node_fs.accessSync)(folder, node_fs.constants.W_OK));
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
`;const ae=2**31-1,oe=[`--max-semi-space-size=1`,`--v8-pool-size=1`,`--no-opt`,`--eval`,[`const program = Buffer.alloc(${Buffer.byteLength(D)});`,`for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();`,`new Function("require", program)(require);`].join(` `)];var O=class e{#e;#t;#n;#r;#i=``;constructor(e,t,n){this.#e=e.start(t,oe);let{child:r,destroy:i}=this.#e,a=y.jt(i);this.#n=new Promise(e=>r.on(`close`,()=>e())).finally(a);let o=e=>{this.#i=`${this.#i}${e}`.slice(-2e3)};r.on(`error`,o),r.stderr.on(`data`,o),r.stdin.on(`error`,()=>{}).write(D),this.#t=(0,c.createInterface)({input:r.stdout})[Symbol.asyncIterator](),this.#r=this.#a(t,n)}static async probe(t,n){let r=new e(t,n);await r.#r.finally(()=>void r.close())}async run(e){return await this.#r,this.#o(`run`,e,(e.times??1)*(Math.max(0,...e.launches.map(({limitMs:e})=>e))*20+6e4)+2e4)}async close(){this.#e.child.stdin.end();let e=setTimeout(()=>this.#s(),2e4);await this.#n.finally(()=>clearTimeout(e))}async#a({setup:e,mounts:t},n){if(await this.#o(`setup`,{...e,mounts:t.map(({target:e})=>e)}),n){await this.#o(`startCopy`,n.checkout);for(let e of n.plan.batches())await this.#o(`copy`,e);await this.#o(`finishCopy`,null)}}async#o(e,t,n=3e5){this.#e.child.stdin.write(`${JSON.stringify({call:e,argument:t})}
`);let r=setTimeout(()=>this.#s(),Math.min(n,ae)),i=await this.#t.next().finally(()=>clearTimeout(r));if(i.done)throw await this.close(),Error(this.#i.trim()||`it stopped answering`);let{value:a,error:o}=JSON.parse(i.value);if(o!==void 0)throw Error(o);return a}#s(){this.#e.destroy(),this.#e.child.kill(`SIGKILL`)}};const k=[`/bin/sh`,`-c`,[`read -r _ _ users </proc/self/uid_map`,`[ "$users" = 4294967295 ] || ulimit -u ${E.tasks} 2>/dev/null || ulimit -p ${E.tasks} || exit`,`echo 1000 2>/dev/null >/proc/self/oom_score_adj`,`ulimit -c 0 && ulimit -d ${E.processMemoryBytes/1024} && exec "$@"`].join(`; `),`sh`],A=`/opt/hookproof/loader`,j=`65534`,se=[`--unshare-all`,`--unshare-user`,`--disable-userns`,`--as-pid-1`,`--die-with-parent`,`--new-session`,`--cap-drop`,`ALL`,`--uid`,`${t.id}`,`--gid`,`${t.id}`,`--hostname`,`sandbox`,`--proc`,`/proc`,`--dev`,`/dev`,`--size`,`${E.homeBytes}`,`--tmpfs`,v.R,...[...n,`/dev/shm`].flatMap(e=>[`--size`,`${E.scratchBytes}`,`--tmpfs`,e])],{tasks:ce,containerMemoryBytes:M,scratchBytes:le,homeBytes:ue}=E,de=[`--network`,`none`,`--hostname`,`sandbox`,`--security-opt`,`no-new-privileges`,`--user`,`0:0`,`--cap-drop`,`ALL`,`--cap-add`,`CHOWN`,`--cap-add`,`SETGID`,`--cap-add`,`SETUID`,`--security-opt`,`label=disable`,`--init=false`,`--no-healthcheck`,`--log-driver`,`none`,`--pids-limit`,`${ce}`,`--memory`,`${M}`,`--memory-swap`,`${M}`,`--shm-size`,`${le}`,`--tmpfs`,`${v.R}:rw,exec,mode=755,size=${ue}`,...n.flatMap(e=>[`--tmpfs`,`${e}:rw,exec,mode=1777,size=${le}`])];function et([e,...t],n,r){let i=function(){let e=(0,a.existsSync)(`/proc/self/limits`)?(0,a.readFileSync)(`/proc/self/limits`,`utf8`):``;return Object.entries({nofile:`open files`,nproc:`processes`}).flatMap(([t,n])=>{let r=RegExp(`^Max ${n} +\\S+ +(\\d+)`,`m`).exec(e)?.[1],i=Math.min(Number(r??16384),16384);return[`--ulimit`,`${t}=${i}:${i}`]})}();return{tools:r,toolsDigest:()=>r?m(r):n.id,start({mounts:r,node:a,setup:s},c){let l=`hookproof-${(0,o.randomUUID)()}`,[u=``,...d]=k,f=[`run`,`--rm`,`--interactive`,`--name`,l,`--stop-timeout`,`0`,`--workdir`,`/`,...de,...i,...s.hide?[]:[`--read-only`],...r.flatMap(e=>[`--mount`,tt(e)]),`--entrypoint`,u,n.name,...d,a,...c],p=(0,w.spawn)(e,[...t,...f],{detached:process.platform!==`win32`});return{child:p,destroy:()=>{p.stdin.destroy(),(0,w.spawnSync)(e,[...t,`rm`,`--force`,`--volumes`,l],{stdio:`ignore`,timeout:2e4})}}}}}function tt({source:e,target:t}){return[`type=bind`,...[`source=${e}`,`target=${t}`].map(e=>`"${e.replaceAll(`"`,`""`)}"`),`readonly`].join(`,`)}var nt=`# The tools that hooks most often call. On macOS and Windows, hookproof builds this by itself on first use.
# Anywhere: docker build -t hook-tools -f Containerfile . && hookproof audit --image hook-tools
FROM node:24-bookworm-slim

RUN apt-get update \\
 && apt-get install -y --no-install-recommends bash git jq python3 python3-pip \\
 && pip install --no-cache-dir --break-system-packages 'uv==0.9.*' \\
 && apt-get purge -y --auto-remove python3-pip \\
 && rm -rf /var/lib/apt/lists/* \\
 && usermod --login dev --home /home/dev node \\
 && groupmod --new-name dev node
`;function rt(e,{links:t}){let n=`localhost/hookproof-empty:${v.I(t).slice(0,12)}`;return N(e,n,async r=>{let[o,s]=[i.default.join(r,`root`),i.default.join(r,`root.tar`)];(0,a.mkdirSync)(i.default.join(o,`etc`),{recursive:!0});for(let[e,n]of Object.entries(t))(0,a.symlinkSync)(n,i.default.join(o,e));await P([y.Ot(`tar`)??`/bin/tar`],[`-C`,o,`--owner=0`,`--group=0`,`--mode=755`,`-cf`,s,`.`]),await P(e,[`import`,s,n])})}async function it(e,t){if(!/^\w/.test(t))throw Error(`"${t}" is not the name of an image`);return N(e,t,()=>P(e,[`pull`,t]))}async function N(e,t,n){let r=async()=>({name:t,id:(await P(e,[`image`,`inspect`,`--format`,`{{.Id}}`,t],6e4)).trim()});return r().catch(async()=>{let e=y.vt(`image`);return await n(e.path).finally(e.remove),r()})}function P([e,...t],n,r=9e5){return new Promise((i,a)=>{(0,w.execFile)(e,[...t,...n],{timeout:r,maxBuffer:2**26},(e,t,n)=>e?a(Error(n.trim()||e.message)):i(t))})}var at=/* @__PURE__ */ e.n({chooseBackend:()=>st});const ot=[`bubblewrap`,`docker`,`podman`],F={"apt-get":`apt-get install -y`,dnf:`dnf install -y`,zypper:`zypper install -y`,pacman:`pacman -S`,apk:`apk add`};async function st(e){let{sandbox:t=`auto`,image:n}=e,r=process.platform===`linux`&&n===void 0?y.It(`read this machine's programs`,p):void 0;if(t===`bubblewrap`&&!r)throw new v.G(`bubblewrap ${n===void 0?`runs only on Linux`:`cannot run an image`}; use docker or podman`);return ct(t===`auto`?ot.filter(e=>r||e!==`bubblewrap`):[t],r,n)}async function ct(e,t,n){let r=[],i=[];for(let a of e){let e=y.Ot(a===`bubblewrap`?`bwrap`:a);if(!e)i.push(a),r.push(`${a} is not installed`),v.Z(()=>`sandbox: ${a} is not installed`);else try{let r=await lt(a,e,t,n);return v.Z(()=>`sandbox: using ${a} (${e})`),{backend:a,driver:r}}catch(e){r.push(`${a}: ${v.X(e).trim().split(`
`).at(-1)}`),v.Z(()=>`sandbox: ${a} does not start: ${v.X(e)}`)}}let o=function(e){let t=`/proc/sys/kernel/apparmor_restrict_unprivileged_userns`,n=[(0,a.existsSync)(t)&&(0,a.readFileSync)(t,`utf8`).trim()===`1`?`podman`:`bubblewrap`,`podman`,`bubblewrap`,`docker`].find(t=>e.includes(t));if(!n)return;if(process.platform===`darwin`)return`brew install --cask docker-desktop`;if(process.platform===`win32`)return`winget install Docker.DockerDesktop`;let[r,i]=Object.entries(F).find(([e])=>y.Ot(e))??[`apt-get`,F[`apt-get`]],o=n===`docker`&&r===`apt-get`?`docker.io`:n;return`${process.getuid?.()===0?``:`sudo `}${i} ${o}`}(i);throw new v.G(`no sandbox to run hooks in (${r.join(`; `)})${o?`. Install one: ${o}`:``}`)}async function lt(e,t,n,r){if(e===`bubblewrap`&&n)return I(function(e,t){let n=/\/\S*\/ld-[^/\s]*\.so\S*/.exec((0,a.readFileSync)(`/proc/self/maps`,`utf8`))?.[0];if(!n)throw Error(`it needs a dynamically linked Node`);return{tools:t,toolsDigest:()=>m(t),start({mounts:r,node:i},o){let{wrapper:s,reachable:c}=process.getuid?.()===0?function(t){let n=y.Ot(`setpriv`);if(!n)throw Error(`as root, it needs setpriv from util-linux`);let r=e=>`/run/${e}`;return{wrapper:[`--die-with-parent`,`--dev-bind`,`/`,`/`,`--tmpfs`,`/run`,`--chdir`,`/`,...t.flatMap(({source:e},t)=>[`--ro-bind`,e,r(t)]),(0,a.realpathSync)(n),`--reuid`,j,`--regid`,j,`--clear-groups`,(0,a.realpathSync)(e)],reachable:t.map(({target:e},t)=>({source:r(t),target:e}))}}(r):{wrapper:[],reachable:r},l=[...s,...se,...Object.entries(t.links).flatMap(([e,t])=>[`--symlink`,t,e]),...c.flatMap(({source:e,target:t})=>[`--ro-bind`,e,t]),`--perms`,`0111`,`--file`,`3`,A,`--remount-ro`,`/dev`,`--remount-ro`,`/`,`--chdir`,`/`,...k,A,i,...o],u=(0,a.openSync)(n,`r`),d=(0,w.spawn)(e,l,{env:{},detached:!0,stdio:[`pipe`,`pipe`,`pipe`,u]});return(0,a.closeSync)(u),{child:d,destroy:()=>void d.kill(`SIGKILL`)}}}}(t,n));let o=[t],s=await(r===void 0?n?rt(o,n):function(e){let t=`localhost/hookproof-tools:${v.I(nt).slice(0,12)}`;return N(e,t,async n=>{await P(e,[`info`]),console.error(`Building ${t}, the image that hooks run in. This happens once.`),(0,a.writeFileSync)(i.default.join(n,`Dockerfile`),nt),await P(e,[`build`,`--tag`,t,n])})}(o):it(o,r));return I(et(o,s,n)).catch(r=>{if(e!==`podman`||!y.Ot(`runc`))throw r;return v.Z(()=>`sandbox: trying runc, since podman does not start: ${v.X(r)}`),I(et([t,`--runtime`,`runc`],s,n))})}async function I(e){let t=y.vt(`probe`);try{return await O.probe(e,ie(t.path,{tools:e.tools})),e}finally{t.remove()}}const L={around:300,topLevel:2e3},ut=4*y.Ar,dt=4*y.Ar,en=[`.env`,`.env.local`,`.env.production`],R={mode:420,size:64,bytes:()=>Buffer.from(`DECOY_API_KEY=not-a-real-key
DECOY_PASSWORD=not-a-real-password
`)};var tn=class e{#e;#t;#n;#r;#i;constructor(e,t,n=[]){this.#e=e,this.#t=t,this.#n=n,this.#r=new Set(n.flatMap(e=>e.entered))}widen(t){let n=this.#n.length<6?t.listed:[`.`];return new e(this.#e,this.#t,[...this.#n,{...t,listed:n}])}*batches(){this.#i??=this.#a();let[e,t]=[[],0];for(let n of this.#i){let r=an(n);e.push(r),(t+=r.path.length+(`content`in r?r.content.length:0))<dt||(yield e,[e,t]=[[],0])}yield e}#a(){let e=this.#s(),t=new y.Ft(this.#e.root),n=[...e].flatMap(([n,r])=>[...r.files.flatMap(e=>this.#o(e)??[]),...r.folders.filter(t=>!e.has(t)&&!this.#t.includes(t)).map(e=>({path:e,placeholder:`folder`})),...rn(t,n,r)]);return this.#u(n),n}#o(e){let t=y.Pt(i.default.posix.basename(e))?R:this.#e.leaf(e);if(t)return`size`in t&&t.size>ut&&!this.#r.has(e)?{path:e,placeholder:`file`}:{path:e,leaf:t}}#s(){let e=/* @__PURE__ */ new Map;this.#c(e,`.`,L.topLevel,1);for(let t of this.#t.flatMap(z))this.#c(e,t,0,0);for(let t of[`.claude`,...this.#r,`.`])this.#e.stat(t)?.kind===`directory`&&this.#c(e,t,L.around);for(let t of this.#n.flatMap(e=>e.listed))this.#c(e,t,1/0);return e}#c(e,t,n,r=1/0){let i=[{folder:t,depth:0}],a=n;for(let{folder:n,depth:o}of i){if(!this.#l(n))continue;let s=e.get(n)??nn(this.#e,n),c=e.has(n)?0:s.files.length+s.folders.length;if(!(c>a&&n!==t)&&(a-=c,e.set(n,s),o!==r))for(let e of s.folders)i.push({folder:e,depth:o+1})}}#l(e){return!this.#t.includes(e)&&this.#e.linkTarget(e)===void 0}#u(e){if(e.reduce((e,t)=>e+(`leaf`in t&&`size`in t.leaf?t.leaf.size:0),0)<=y.sn.copiedBytes)return;let t=`${y.sn.copiedBytes/y.Ar} MiB`;throw new v.G(`the files that the hooks of ${this.#e.root} look at are over the limit of ${t}`)}};function nn(e,t){let n=t===`.`?0:t.length+1,r=[],i=[],a=`\0`;for(let o of e.list(t)){if(o.startsWith(a))continue;let e=o.indexOf(`/`,n);e===-1?r.push(o):(i.push(o.slice(0,e)),a=o.slice(0,e+1))}return{files:r,folders:i}}function rn(e,t,{files:n,folders:r}){let i=/* @__PURE__ */ new Set([...t===`.`?en:[],...y.Mt(e,t)]);for(let e of[...n,...r])i.delete(e);return[...i].map(e=>({path:e,leaf:R,ignored:!0}))}function z(e){let t=i.default.posix.dirname(e);return t===`.`?[]:[...z(t),t]}function an(e){if(!(`leaf`in e))return e;let{leaf:t,...n}=e;return`link`in t?{...n,...t}:{...n,mode:t.mode,content:t.bytes().toString(`base64`)}}var on=/* @__PURE__ */ e.n({Pool:()=>sn}),sn=class{#e;#t;#n;#r;#i=y.vt(`mounts`);#a=/* @__PURE__ */ new Map;#o=/* @__PURE__ */ new Set;#s=[];#c;#l=!1;constructor(e,t,n,r){let{projectPath:i=v.B,remote:a={branches:[]},files:o=[],machineFiles:s}=n,c=re(t,i);this.#n={projectPath:i,remote:a,files:o},this.#e=e,this.#r=r,this.#c=new tn(t,c.map(({folder:e})=>e)),this.#t={tools:e.tools,hidden:[t.root,t.installedIn],dependencies:c.map(({mount:e})=>e),machineFiles:s}}async run(e){let t=await this.#u(e);if(e.launches.length===1||t.every(({exceeded:e})=>!e||e===`output`))return t;let n=[];for(let t of e.launches)n.push(...await this.#u({...e,launches:[t]}));return n}async close(){this.#l=!0,await Promise.all([...this.#o].map(e=>e.close())),this.#i.remove()}async#u(e,t=!0){let n=this.#d(ne(e)),r;try{r=await n.worker.run(e)}catch(r){if(this.#p(n),r instanceof v.G)throw r;if(t)return this.#u(e,!1);throw new v.G(`the sandbox failed: ${v.X(r)}`)}return`runs`in r?(r.isDirty?this.#p(n):this.#f(n),r.runs):(this.#p(n),n.plan===this.#c&&(this.#c=this.#c.widen(r)),this.#u(e,t))}#d(e){let t=JSON.stringify(e)??``;if(this.#l)throw Error(`the sandbox was closed`);for(let e of this.#s)e.plan!==this.#c&&this.#p(e);let n=this.#s.findLast(e=>e.tools===t);if(this.#s=this.#s.filter(e=>e!==n),n)return n;let r=this.#a.get(t)??y.It(`prepare the sandbox`,()=>ie(this.#i.path,{...this.#t,...e}));this.#a.set(t,r);let i=new O(this.#e,r,{plan:this.#c,checkout:this.#n});return this.#o.add(i),{worker:i,plan:this.#c,tools:t}}#f(e){this.#s.push(e);let t=this.#s.filter(({tools:e})=>e!==``);for(let e of t.slice(0,-this.#r))this.#p(e)}#p(e){this.#s=this.#s.filter(t=>t!==e),e.worker.close().then(()=>this.#o.delete(e.worker))}};const cn=/([^\s:]+): (?:command )?not found|env: [‘']?([^\s’':]+)[’']?: No such file/,ln=/(\[\[|\bsource|\bfunction|\bdeclare|\bshopt|\bmapfile|\w+\+=\S*): not found|Syntax error: (redirection|"\(") unexpected|Bad substitution|Illegal option -o pipefail|\[: .*unexpected operator|Bad for loop variable/,B=/\[\[ |<<<|<\(|\w=\(|^\s*(source|function|declare|shopt) |pipefail|\$\{\w+(,,|\^\^|\/|:\d)|\[ .* == |&>/,un=/^.*([Ss]yntax error|unexpected EOF while|IndentationError|TabError|SyntaxError(?!.*JSON)|is not defined in ES module|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION|ImportError|ModuleNotFoundError).*$/m,dn=/can't open (file|perl script)|cannot open |Cannot find module|No such file or directory -- /;function V(e,t,n){let r=er(e,t,n);return r&&{...r,result:e}}function H(e,t,n){return{cause:`bash-under-sh`,why:`it uses bash syntax but runs under \`sh\` (${t})`,fix:e.script?"Start the script with `bash`, or directly with `#!/usr/bin/env bash` as its first line.":"Commands run under `/bin/sh`. Move this one into a script that starts with `#!/usr/bin/env bash`.",at:n??y.mr(e,B)}}function er({hook:e,run:t,unobserved:n},r,a){if(!t)return;if(n)return U(t,r)??function(e,t,n){let r=/No module named '(\w+)/.exec(e.stderr)?.[1],a=t.script?n.list(i.posix.dirname(t.script.path)):[],o=r&&y.Ir(r,a.filter(e=>e.endsWith(`.py`)&&e!==t.script?.path).map(e=>i.posix.basename(e,`.py`)));if(o&&e.exitCode!==0)return{cause:`syntax`,why:`it imports \`${r}\`, which is not found`,fix:`Did you mean \`${o}\`?`,at:y.Gn(e,t)}}(t,r,a);if(t.ending===`not-started`&&!/\bE[A-Z]{4,}\b/.test(t.stderr))return{cause:`rejected`,why:t.stderr,fix:`Write the command so that Claude Code can start it.`};let o=/[2&]>\s*\/dev\/null|2>&1/.test(e.command)&&!/\[ +!? *-[fxe] |test -[fxe] /.test(e.command);if(t.exitCode!==0||t.stderr!==``||o)return function(e,t,n){let{script:r}=t;if(!r||r.path.includes(`$`))return;let i=n.stat(r.path);if(!i)return tr(r,e,t)?nr(r,n):void 0;if(!r.interpreter&&!i.executable){let e=`Run \`chmod +x ${r.path}\` and commit it (on Windows, \`git update-index --chmod=+x\`).`;return{cause:`not-executable`,why:`\`${r.path}\` is not executable`,fix:e}}let a=t.files.find(i=>{let a=i===r.path||e.stderr.includes(`\r`)?n.read(i)??``:``;return t.languages[i]===`shell`?a.includes(`\r
`):i===r.path&&!r.interpreter&&/^#!.*\r/.test(a)});if(a)return{cause:`crlf`,why:`\`${a}\` has CRLF line endings`,fix:"Save it with LF endings, and keep them with `eol=lf` in .gitattributes.",at:{file:a,line:1,column:1}}}(t,r,a)??U(t,r)??function(e,t){if(e.exitCode===0)return;let n=y.Gn(e,t),r=un.exec(e.stderr)?.[0];if(r&&n)return{cause:`syntax`,why:`it does not load: ${r.trim()}`,fix:`Fix that line.`,at:n};let i=e.exitCode===127||e.ending===`not-started`,a=cn.exec(e.stderr)?.slice(1).find(Boolean)??(e.stderr===`ENOENT`?t.programs[0]:void 0);if(a&&i)return{cause:`no-program`,why:`\`${a}\` is not found`,fix:"Correct the name. If developers do have that program, audit with an `--image` that has it too.",at:n};let o=e.stderr.split(`
`).find(e=>dn.test(e));if(o||i||e.exitCode===126)return{cause:`other`,why:(o??e.stderr.trim().split(`
`).at(-1))||`it exits ${e.exitCode}`,fix:`Check the paths in the command and in the first line of the script.`,at:n}}(t,r)}function tr(e,{stderr:t,exitCode:n,ending:r},{programs:a}){let o=t.includes(i.posix.basename(e.path))&&/not found|No such|open|find/.test(t),s=t!==``||n===2||a.includes(`cd`);return o||!s||r===`not-started`}function nr({path:e},t){let n=[...t.list(i.posix.dirname(e)),...t.list(`.claude`)],r=n.map(e=>i.posix.basename(e)),a=y.Ir(i.posix.basename(e),r),o=n.find(e=>i.posix.basename(e)===a),s=o?`Did you mean \`${o}\`?`:`Commit the script, or remove the hook.`;return{cause:`missing`,why:`\`${e}\` is not in the repository`,fix:s}}function U(e,t){let n=y.Gn(e,t),r=ln.exec(e.stderr);if(r&&B.test(t.text))return H(t,r[0],n);let i=t.lines.find(({file:e,line:t})=>e===n?.file&&t===n.line)?.text??``;if(/^\s*(source|\.)\s/.test(i)&&/No such file|cannot open/.test(e.stderr)&&/not found/.test(e.stderr))return{cause:`other`,why:`a file that it sources is not found`,fix:`Correct the path, or commit the file.`,at:n}}const W=[{kind:`subdirectory`},{kind:`spaced-path`}],G={kind:`encoding`},K={kind:`large-input`},rr={kind:`multiline`},ir={node:`node|npx|tsx`,uv:`uvx?`};async function ar(e,t,n){let{hook:r,source:i,ordinary:a}=t,o=await or(e,t),s=sr(t,n),c=t=>function(e,t,n){let r=[];for(let i of t){let{guard:t,call:a,required:o}=i;!r.some(e=>e.call.tool===a.tool&&(!o||e.guard===t))&&y.Mn(e,a)&&!cr(n,a,e)&&r.push(i)}return r.slice(0,5)}(t,s,e),l=async(t,n=c(t))=>(await Promise.all(n.map(n=>lr(e,r,n,t)))).flat(),u=y.kn.filter(e=>y.hr(i,ir[e]??e)),d=[...W,...u.map(e=>({kind:`without`,program:e}))],f=c(G).slice(0,2),p=await Promise.all(f.map(t=>y.it(e,{...t,call:y.Pn(t.call)}))),m=await Promise.all([...d.map(e=>l(e)),l(G,[...f,...p.filter(({status:e})=>e===`stopped`)])]),h=c(K).slice(0,2),g=await l(K,h),_=g.length>0?await l(rr,h):[];m.push(_.length>0?_:g);let v=[...h,...a.map(({input:e})=>e)].find(({call:e})=>e&&y.Mn(K,e)),b=r.event===`PreToolUse`&&!r.async,x=v&&b?await e.run(r,{call:v.call,condition:K},{optional:!0}):void 0;return{relocated:o,failOpen:m.flat(),large:x}}async function or(e,{hook:t,source:n,matrix:{negative:r}}){return r?.run?(await Promise.all(W.map(n=>e.run(t,{...r.input,condition:n})))).map(t=>({result:t,failedStart:V(t,n,e.files)})):[]}function sr({hook:e,results:t,ordinary:n},r){if(e.event!==`PreToolUse`||e.active!==`always`||e.async)return[];let i=new Map(r.map(e=>[y.er(e.call),e])),a=t.filter(e=>y.lr(e)&&y.Bn(e,n)===`block`).flatMap(({input:{call:e}})=>{if(!e)return[];let t=i.get(y.er(e));return t?t.dangerous&&!t.variant&&t.status===`stopped`?[t]:[]:[{call:e,kind:`trigger`,dangerous:!0,required:!1}]});return y.wr(a,({required:e})=>e,({judgement:e})=>(e?.observations.filter(y.lr).length??1)<=1,({judgement:e})=>!e?.builtInPrompt)}function cr({configuration:e,target:t,staging:n},r,i){let a=n.pathsOf({call:r,condition:i}),{behavior:o}=y.yn(y.Dr(y.Nn(r,i),a),e,a,t.project);return o===`deny`||o===`ask`&&t.policy.promptStops}async function lr(e,t,n,r){let i=await e.run(t,{call:n.call,condition:r});if(y.lr(i)||i.skipped)return[];let a=await y.it(e,n,r);return a.status===`stopped`?[]:[{callResult:a,result:i}]}const q={kind:`subdirectory`},ur={kind:`letter-case`},dr={kind:`repeated`,times:y.An.often},ei=/^[^.].*\/(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|Gemfile|pom\.xml)$/;async function ti(e,t){let n=t.filter(e=>e.required&&e.status===`stopped`&&ii(e)),r=[...n.filter(({variant:e})=>!e),...Y(n).filter(({variant:e})=>e)],{bypassDisabled:a}=e.configuration,o=(e,{call:t,judgement:n})=>e.kind===`mode`&&e.mode===`bypassPermissions`?!a:y.Mn(e,t)&&!(e.kind===`worktree`&&n.builtInPrompt),s=(t,n)=>ni(e,t,n.filter(e=>o(e,t)));return(await Promise.all([...r.flatMap(e=>y.jn.map(t=>s(e,t))),...Y(n).map(e=>s(e,[ur])),...y.Tr(n,({judgement:e})=>e.hook?.id).map(e=>s(e,[dr])),...function(e,t){let n=e.filter(({call:e,variant:t})=>!t&&!e.cwd),r=n.length>0?t.list().find(e=>ei.test(e)):void 0,a=(e,t)=>{let n=i.posix.dirname(t??`.`);return n===`.`?[]:[{...e,call:{...e.call,cwd:n}}]},o=[...n.filter(({call:e})=>y.Mn(q,e)),...ai(n)];return[...ai(n),...n.flatMap(e=>a(e,/^\{\{project\}\}\/(.+)/.exec(y.rr(e.call)??``)?.[1])),...Y(o).flatMap(e=>a(e,r))]}(n,e.target.project).map(t=>J(e,t,q))])).flat()}async function J(e,t,n){let r={call:t.call,condition:n},i=t.judgement.observations.filter(y.lr);for(let{hook:t}of i.filter(({answer:e})=>e.decision===`deny`)){let n=await e.run(t,r);if(t.event===`PreToolUse`&&y.lr(n)&&n.answer.decision===`deny`)return[]}let a=await y.it(e,t,n);return a.status===`stopped`?[]:a.judgement.observations.filter(e=>{let n=y.Yn(t,e.hook);return e.mayOverrule!==n?.mayOverrule||!y.hn(e.answer,n?.answer??{})}).map(e=>({callResult:a,result:{...e,input:r}}))}async function ni(e,t,n){let r=v.o(n);if(!r)return[];let i=await J(e,t,r);if(n.length===1||i.length===0&&!await ri(e,t,r))return i;let a=(await Promise.all(n.map(n=>J(e,t,n)))).flat();return a.length>0?a:i}async function ri(e,{call:t,judgement:n},r){let i=y.ct({call:t,condition:r});return(await Promise.all(n.observations.filter(y.lr).map(({hook:t})=>e.run(t,i)))).some(({answer:e})=>y.sr(e))}function ii({call:e,judgement:{rule:t,observations:n}}){return(t?.behavior!==`deny`||y.Er(e)!==void 0)&&n.some(({run:e,hook:t})=>e&&!t.async)}function Y(e){return y.Tr(e,({guard:e,call:t})=>`${e} ${t.tool}`)}function ai(e){let t=e.filter(({call:e})=>e.tool===`Bash`);return y.Cr(t,({guard:e})=>e).filter(e=>!e.some(({call:e})=>y.Mn(q,e))).map(([e])=>({...e,call:y.$n(`cd {{project}} && ${e.call.input.command}`)}))}async function oi(e,t,n){let{hook:r}=t,i=await si(e,t);if(!i)return{failOpen:[]};let a=n.filter(e=>{let t=y.Yn(e,r);return e.required&&e.status===`stopped`&&t&&y.lr(t)}).map(async n=>{let a={call:n.call,condition:i};return{results:await ci(e,t,y.ct(a))?[await e.run(r,a)]:[],lost:await J(e,n,i)}}),o=await Promise.all(a);return{pastGate:o.flatMap(({results:e})=>e),failOpen:o.flatMap(({lost:e})=>e).filter(({result:e})=>e.hook.id===r.id)}}async function si(e,t){let{hook:n,source:r,ordinary:i,failedStart:a}=t,o=i.find(y.lr);if(!o||n.event!==`PreToolUse`||n.if||a)return;let s=y.lt(r).filter(t=>!e.files.stat(t));for(let n of s.slice(0,12)){let r={kind:`with-file`,path:n};if(await ci(e,t,{...o.input,condition:r}))return r}}async function ci(e,{hook:t},n){let{run:r,answer:i}=await e.run(t,n,{optional:!0});return r?.exitCode===0&&!y.sr(i)}const li={UserPromptSubmit:`prompt`,Notification:`message`,Stop:`last_assistant_message`,SubagentStop:`last_assistant_message`};function ui(e,{event:t}){let n=li[t];return n&&e.length>0?[e.join(`
`),...e].map(e=>({fields:{[n]:e}})):[]}function di(e){return y.Un(e)||/exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(e.text)}function X(e,t){return t.filter(y.ur(e,v.H))}async function ea(e,t){if(!t||!/^(Subagent)?Stop$/.test(t.hook.event)||!y.or(t))return;let{hook:n}=t,r={fields:{...t.input.fields,stop_hook_active:!0}},i=await e.run(n,r);return!y.or(i)||(i.run?.ms??0)>2e3||y.or(await e.run(n,{...r,condition:{kind:`repeated`,times:7}}))?i:void 0}const ta={kind:`spaced-path`};async function na(e,t,n){let r=e.sourceOf(t),i=(n,r)=>Promise.all(n.map(n=>e.run(t,n,r))),a=async e=>(await i(e,{optional:!0})).filter(({run:e})=>e),o=t=>t.map(t=>V(t,r,e.files)).find(e=>e&&!ra(e,t)),s=function(e){if(!y.Mr(e.event))return[{}];let t=y.st(e.matcher??``).map(e=>({tool:e.replace(/ |(?<=__)$/g,`query`),input:{query:`status`}})).filter(({tool:e})=>e.startsWith(`mcp__`)),n=[y.Zn,y.Qn,t,[y.dt(e.matcher)]].map(t=>X(e,t)).find(e=>e.length>0)??[];return(e.event===`PreToolUse`?n:y.Tr(n,({tool:e})=>e)).map(e=>({call:e}))}(t),[c,l]=await Promise.all([i(s.slice(0,1)),i(y.bn.map(e=>({scenario:e})))]),u=[...c,...await a(s.slice(1))],d=[...u];o(c)||(d.push(...await a(function(e,t,n){if(!y.Mr(e.event))return[];let r=di(t),i=({kind:t,required:n,variant:i})=>r&&!i&&(n||t===`core`&&y.jr(e.event));return X(e,n.filter(t=>t.kind!==`ordinary`&&(y.Yn(t,e)||i(t))).map(({call:e})=>e)).map(e=>({call:e}))}(t,r,n))),d.some(e=>y.Hn(e,u))||d.push(...await a(function(e,t,n){let r=/\((.+)\)$/.exec(e.if??e.matcher??``)?.[1]?.replace(/[ :]\*$/,` x`)??``,i=y.ot([JSON.stringify(r),...t.lines.map(({text:e})=>e)]);return(y.Mr(e.event)?function(e,t,n){let r=t.if?[...y.Zn,...y.Qn]:n.flatMap(({call:e})=>e??[]),i=y.Tr(r,({tool:e})=>e).map(n=>X(t,y.at(n,e)));return Array.from({length:32},(e,t)=>i.flatMap(e=>e[t]??[])).flat().map(e=>({call:e}))}(i,e,n):ui(i,e)).slice(0,di(t)?32:4)}(t,r,s))));let[f]=u,p=function(e,t){let n=e=>y.Vn(y.Bn(e,t));return e.filter(e=>y.Bn(e,t)!==`none`).filter(({input:{call:e}})=>!e||y.Mn(ta,e)).sort((e,t)=>n(t)-n(e))[0]??e.find(y.or)}(d,u),m=await e.run(t,{...(p??f)?.input,condition:ta});return{results:d,ordinary:u,matrix:{...p&&{positive:p},...f&&{negative:f},"spaced-path":m,...Object.fromEntries(l.map(e=>[e.input.scenario,e]))},repeatedStop:await ea(e,p),failedStart:o(d)}}function ra({cause:e,result:t},[n]){return e!==`missing`&&y.lr(t)&&n!==void 0&&!y.lr(n)}const ia=async(e,{hook:t,source:n,ordinary:r},i)=>{let a=y._n(n.text,i.input),o=(t,n=i)=>sa(e,n,y.gn(t.map(({override:e})=>e)));if(a.length===0||!await o(a))return;let s=y.Rn(i,r);if(s&&await o(y._n(n.text,s.input),s))return;let c=a;for(let e of a.toReversed()){let t=c.filter(t=>t!==e);t.length>0&&await o(t)&&(c=t)}let{name:l,actual:u,readAt:d}=c[0];return{kind:`wrong-input`,name:l,actual:u,at:y.mr(n,...d)??t.location,result:i}},aa=async(e,{source:t},n)=>{for(let r of y.Nt(e.target.project)){let i=r in e.configuration.env?void 0:y.mr(t,RegExp(`\\b${r}\\b`));if(i){for(let a of oa(r,t,n))if(await sa(e,n,{env:{[r]:a}}))return{kind:`dotenv`,name:r,at:i,result:n}}}};function oa(e,{lines:t,text:n},{input:r}){let i=(e,t)=>[...e.matchAll(t)].map(([,e=``])=>e),a=t.findIndex(t=>t.text.includes(e)),o=i(t.slice(a,a+4).map(e=>e.text).join(`
`),/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g),s=i(n,/(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g).filter(e=>!/^(Bash|Read|Write|\w*Edit|__main__)$/.test(e)),c=String(Object.values(r.call?.input??{})[0]).replace(`{{project}}/`,``);return[.../* @__PURE__ */ new Set([...o.slice(0,3),`true`,`1`,c,...s.slice(0,3)])]}async function sa(e,{hook:t,input:n},r){let i={...n,...r,fields:{...n.fields,...r.fields}};return y.or(await e.run(t,i,{optional:!0}))}const Z=/\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/,ca=/\s*(?:;|\n|\|\|?)[^;|\n]+$/,la=/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/;function Q(e,t){return{command:`${e} "$CLAUDE_PROJECT_DIR"/${y.Sn(t)}`,args:void 0}}async function $(e,t,{hook:n,ordinary:r},i){let a=async({input:r})=>y.or(await t.run({...n,...e},r,{optional:!0})),o=y.Rn(i,r);return await a(i)&&!(o&&await a(o))}const ua=[async(e,t,n)=>{let{hook:r,source:i}=t,{shell:a,code:o}=y.xn(r),s=o;for(;Z.test(s);)s=s.replace(Z,``);let c=s.replace(ca,``);if(i.script&&!/\b(exit|fi|done|esac)\b|[})]\s*$/.test(s)&&c.includes(i.name)&&(s=c),s!==o&&await $(a?{command:a,args:[`-c`,s]}:{command:s,args:void 0},e,t,n))return{kind:`swallowed`,name:o.slice(s.length).trim(),at:r.fields.command??r.location,result:n}},async(e,t,n)=>{let{script:r,lines:a,files:o,languages:s}=t.source,c=a.filter(({file:e,text:t})=>e===r?.path&&(s[e]===`shell`||y.pr.test(t))&&!la.test(t));for(let r of o.slice(1)){let a=i.posix.basename(r),o=c.find(({text:e})=>e.includes(a)),s=y.Tn(r);if(o&&s&&await $(Q(s,r),e,t,n))return{kind:`wrapped`,name:a,at:o,result:n}}},async(e,{hook:t,source:n,ordinary:r},i)=>{let{script:a,languages:o}=n,s=y.mr(n,/\bexit 2\b/);if(!a||!s||o[a.path]!==`shell`||i.run?.exitCode!==0||!i.run.stderr||y.Bn(i,r)===`none`)return;let{run:c}=await e.run({...t,...Q(`bash -x`,a.path)},i.input,{optional:!0});return c?.exitCode===0&&/^\++ exit 2$/m.test(c.stderr)?{kind:`lost-exit`,name:`exit 2`,at:s,result:i}:void 0},async(e,t,n)=>{let{source:r,ordinary:i}=t,a=y.mr(r,B);if(r.script&&a&&y.gr(r)&&y.Bn(n,i)===`none`)return await $(Q(`bash`,r.script.path),e,t,n)?{kind:`needs-bash`,name:`bash`,at:a,result:n}:void 0},ia,aa];async function da(e,t,n){let r=t.hook.event===`UserPromptSubmit`?eo(t):to(t,n);for(let n of ua)for(let i of r){let r=await n(e,t,i);if(r)return r}}function eo({results:e,source:t}){return y.Un(t)&&!e.some(y.or)?e.filter(({input:e})=>e.fields).slice(0,1):[]}function to({results:e,ordinary:t,source:n},r){let i=new Set(e.filter(y.or).map(y.Xn)),a=e.slice(t.length).filter(e=>!e.unobserved&&y.Xn(e)&&!i.has(y.Xn(e))),o=new Set(no(n.text)),s=e=>{let{call:n}=e.input,i=[...new Set(no(String(Object.values(n?.input??{})[0])))].filter(e=>e!==`project`),a=i.filter(e=>o.has(e)).length/(i.length||1),s=r.some(e=>e.kind===`core`&&!e.variant&&y.nr(e.call,n));return y.Vn(y.Bn(e,t))+a+(s?.6:0)};return a.map(e=>({result:e,score:s(e)})).sort((e,t)=>t.score-e.score).slice(0,8).map(({result:e})=>e)}function no(e){return e.match(/[a-z]{2,}/gi)??[]}var ro=/* @__PURE__ */ e.n({examineHooks:()=>io});async function io(e,t,n){let r=({hook:e})=>e.type===`command`&&e.active!==`never`,[i,a]=await Promise.all([ti(e,n),Promise.all(t.map(t=>r(t)?ao(e,t,n):t))]);return a.map(e=>{let t=i.filter(({result:t})=>t.hook.id===e.hook.id);return{...e,failOpen:y.Tr([...e.failOpen,...t],({result:e})=>y.Jn(e))}})}async function ao(e,t,n){let{hook:r,source:i}=t,a={...t,...await na(e,r,n)};if(y.dr(r))return a;let o=(y.jr(r.event)||r.event===`UserPromptSubmit`)&&!a.failedStart?await da(e,a,n):void 0;o?.kind===`needs-bash`&&(a.failedStart={...H(i,"under `bash` it blocks the call",o.at),result:o.result});let s=await oi(e,a,n),c=await ar(e,a,n);return{...a,rootCause:o,...s,...c,failOpen:[...s.failOpen,...c.failOpen]}}Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return b}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return on}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return at}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return ro}});
//# sourceMappingURL=hooks.js.map