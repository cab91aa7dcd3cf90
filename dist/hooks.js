"use strict";const e=require("./rolldown-runtime.js"),c=require("./start.js"),E=require("./audit.js");let D=require("node:child_process"),i=require("node:path"),a=require("node:fs"),o=require("node:crypto"),s=require("node:os"),t=require("node:vm"),l=require("node:readline"),u=require("node:stream/promises");i=e.r(i,1);const d=/^(?!.*(\.\.|\/\/|\/\.|[./]$))\w[\w./+-]*$/,f=/(^|[._-])(credentials?|secrets?|tokens?|passwords?|auth|npmrc|netrc|pypirc|yarnrc|env)(\.(json|toml|ya?ml|txt|ini|conf))?$|\.(pem|key|p12|pfx)$|^(pip\.conf|settings\.xml|nuget\.config|config(\.\w+)?|etc)$/i,p=/^\.(bin|pnpm|store|tools)$/,m=/\/(lib(32|64|exec)?|share|include|node_modules|src|python\d[\d.]*|toolchains|mod)$|^\/nix\/store$/,h=[`node_modules/npm/npmrc`,`npm/npmrc`,`cache/vcs`,`management`];function g(e){return f.test(i.default.basename(e))}function _(e){let t=i.default.basename(e)===`bin`&&E.Vt(i.default.dirname(e));return[...(m.test(e)?[]:E.qr(e)).filter(n=>{let r=i.default.join(e,n);if(E.Kr(r)||p.test(n))return!1;let o=!!((0,a.lstatSync)(e).mode&~(0,a.lstatSync)(r).mode&4);return t||o||n.startsWith(`.`)||g(n)}),...h].map(t=>i.default.join(e,t)).filter(v)}function v(e){try{return!(0,a.lstatSync)(e).isSymbolicLink()}catch{return!1}}const y=[{variable:`PYTHONUSERBASE`,usual:`.local`,parts:[`lib/python*`]},{variable:`RUSTUP_HOME`,usual:`.rustup`,parts:[`toolchains`,`settings.toml`,`update-hashes`,`tmp`]},{variable:`COREPACK_HOME`,usual:`.cache/node/corepack`,parts:[`v1`,`lastKnownGood.json`]},{variable:`UV_PYTHON_INSTALL_DIR`,usual:`.local/share/uv/python`,parts:[`.`]},{variable:`GOMODCACHE`,usual:`go/pkg/mod`,parts:[`.`]},{variable:`GEM_HOME`,parts:[`gems`,`specifications`,`extensions`]}],b=[`JAVA_HOME`,`GOROOT`,`DOTNET_ROOT`,`LD_LIBRARY_PATH`],ee=[...[`/`,`/usr`,`/usr/local`].flatMap(e=>E.Lt.map(t=>i.default.posix.join(e,t))),`/etc/alternatives`,`/etc/ld.so.cache`,`/etc/os-release`,`/etc/ssl/certs`,`/etc/maven/m2.conf`,`/etc/maven/logging`],x=[`/var/lib/dpkg/status`,`/var/lib/rpm/rpmdb.sqlite`,`/lib/apk/db/installed`],te=[`/bin/sh`,`/bin/bash`,`/bin/zsh`,`/usr/bin/env`,`/usr/bin/python3`,`/usr/bin/perl`];function ne(e={pins:{},interpreters:[],folders:[]}){let t=(0,a.realpathSync)(process.execPath),n=[...ee,...ie()].filter(e=>(0,a.existsSync)(e)),r=e=>i.default.dirname(e)===`/`&&(0,a.lstatSync)(e).isSymbolicLink(),o=ae(e);o.some(e=>E.Kr(`${e}/node`))||o.push(i.default.dirname(t));let c=y.flatMap(({variable:e,usual:t,parts:n})=>{let r=process.env[e]||t&&i.default.join((0,s.homedir)(),t);if(!r||!i.default.isAbsolute(r))return[];let o=n.flatMap(e=>function(e){return e.endsWith(`*`)?E.qr(i.default.dirname(e)).map(t=>i.default.join(i.default.dirname(e),t)).filter(t=>t.startsWith(e.slice(0,-1))):(0,a.existsSync)(e)?[e]:[]}(i.default.join(r,e)));return o.length>0?[{variable:e,folder:r,paths:o}]:[]}),l=function(e){let t=[];for(let n of[...new Set(e)].sort())C({paths:t},n)||t.push(n);return t}([...function(e,t){let n=new Set(e.filter(e=>!w(e)||!w(a.realpathSync.native(e))).flatMap(e=>E.Rt(e,w))),r=/* @__PURE__ */ new Set,o=[];for(let e of n){let a=i.default.dirname(e);if(t(e)||(o.push(...E.zt(e).filter(e=>!g(e))),r.has(a)))continue;r.add(a),o.push(...E.Bt(a));let s=`${a}/python`;if(E.Kr(s))for(let e of E.Rt(s,w))n.add(e)}return[...o,...n].filter(e=>!t(e)&&(0,a.existsSync)(e))}([t,...e.interpreters,...E.Za(o,re).flatMap(oe)],t=>w(t)||C({paths:e.folders},t)),...c.flatMap(({paths:e})=>e)]),u=e=>(0,a.lstatSync)(e).isSymbolicLink()&&o.map(t=>`${t}/${i.default.basename(e)}`).find(E.Kr)===e;return{paths:[...n.filter(e=>!r(e)),...l],covered:[...l,...ie()].flatMap(_),links:Object.fromEntries(n.filter(r).map(e=>[e,(0,a.readlinkSync)(e)])),searchPath:o,aliases:Object.fromEntries(l.filter(u).map(e=>[i.default.basename(e),(0,a.realpathSync)(e)])),env:{...function(e){let t=t=>i.default.isAbsolute(t)&&e.some(e=>`${e}/`.startsWith(`${i.default.resolve(t)}/`)),n=b.map(e=>[e,(process.env[e]??``).split(`:`).filter(t).join(`:`)]);return Object.fromEntries(n.filter(([,e])=>e))}(l),...Object.fromEntries(c.map(({variable:e,folder:t})=>[e,t]))},node:t}}function S({paths:e,searchPath:t},n){let r=e=>(0,a.lstatSync)(e,{throwIfNoEntry:!1})?.size;if(!n){let n=t.flatMap(e=>E.qr(e).map(t=>`${e}/${t}`));return c.W([e,[...n,...x].map(e=>[e,r(e)])])}let i=[...n.map(e=>t.map(t=>`${t}/${e}`).find(E.Kr)),...te.filter(E.Kr)].map(e=>e&&(0,a.realpathSync)(e));return c.W(i.map(e=>e&&[e,r(e)]))}function C({paths:e},t){return e.some(e=>t===e||t.startsWith(`${e}/`))}const w=e=>C({paths:ee},e),re=e=>w(e)&&(0,a.existsSync)(e)?(0,a.realpathSync)(e):e;function ie(){return E.qr(`/etc`).flatMap(e=>/^java-\d+-openjdk$/.test(e)?`/etc/${e}`:[])}function ae({pins:e,folders:t}){let n=(process.env.PATH??``).split(`:`).filter(e=>i.default.isAbsolute(e)).map(e=>i.default.resolve(e)).filter(e=>!(/\/(_npx\/.*|node-gyp-bin)$/.test(e)||e.endsWith(`/node_modules/.bin`)&&E.Fa(i.default.join(e,`../..`),process.cwd())!==void 0)&&!(!w(e)&&C({paths:t},e))&&!(e=>/^\/mnt\/[a-z]\//.test(e))(e)).flatMap(t=>E.It(t,e)).filter(e=>E.oi.includes(e)||E.qr(e).length>0);return[.../* @__PURE__ */ new Set([...n,...E.oi])]}function oe(e){let t=(0,a.existsSync)(e)?(0,a.readdirSync)(e,{withFileTypes:!0}):[];return(w(e)?t.filter(e=>e.isSymbolicLink()):t).map(({name:t})=>`${e}/${t}`).filter(E.Kr)}const se=`/opt/hookproof/bin`,T=`/opt/hookproof/host`,{name:n,id:r}=E.ii,ce={"/etc/passwd":{content:`root:x:0:0::/root:/bin/sh
${n}:x:${r}:${r}::${c.J}:/bin/bash
`},"/etc/group":{content:`root:x:0:
${n}:x:${r}:
`},"/etc/hosts":{content:`127.0.0.1 localhost sandbox
::1 localhost
`}},le={content:`#!/bin/sh
STANDS_FOR=$0 exec ${E.ai}/job/stand-in "$@"
`,mode:`755`};function ue({without:e,standIns:t}){let n=t?.files.filter(e=>!E.Fa(`/home/dev`,e))??[];return e||n.length>0?{without:e,standIns:n}:void 0}function de(e,t){let{tools:n,standIns:r=[],without:o,env:c}=t,l={...Object.fromEntries(r.map(e=>[e,le])),...t.machineFiles},u=t=>function(e,t){let n=/* @__PURE__ */ new Set([e]);for(let[r,o]of Object.entries(t)){let t=i.default.join(e,r);n.has(i.default.dirname(t))||(0,a.mkdirSync)(i.default.dirname(t),{recursive:!0});for(let e=i.default.dirname(t);!n.has(e);e=i.default.dirname(e))n.add(e);`link`in o?(0,a.symlinkSync)(o.link,t):((0,a.writeFileSync)(t,o.content,{flag:`wx`}),(0,a.chmodSync)(t,Number.parseInt(o.mode??`644`,8)&73?493:420))}for(let e of n)(0,a.chmodSync)(e,493);return e}((0,a.mkdtempSync)(i.default.join(e,`mount-`)),t),d=e=>{let t=u(e);return Object.keys(e).map(e=>({source:i.default.join(t,e),target:e}))},f=function(e,t,n){let r=t.map(({folder:e,name:t,entries:r})=>n(Object.fromEntries(r.map(e=>[e,{link:function(e){return`${E.ai}/job/watch/${encodeURIComponent(e)}`}(t)}])),e)),i=({target:e})=>t.some(({folder:t})=>E.Fa(t,e)!==void 0);return[...e.filter(e=>!i(e)),...r]}([...t.dependencies??[],...d(t.rewritten??{})],t.withheld??[],(e,t)=>({source:u(e),target:t}));if(!n){let e={env:c,without:o,hide:o};return{mounts:[...f,...d(l)],node:`node`,setup:e}}let p=[...t.hidden??[],(0,s.homedir)()].filter(e=>!n.paths.includes(e)&&C(n,e)&&(0,a.existsSync)(e)),m=u({file:{content:``}}),h=[...n.paths.map(e=>({source:e,target:e})),...[...p,...n.covered].map(e=>({source:(e=>(0,a.statSync)(e).isDirectory()?u({}):`${m}/file`)(e),target:e}))],g=e=>C(n,e)&&(0,a.existsSync)(e),_=(t.unlisted??[]).filter(e=>g(e)&&(0,a.statSync)(e).isFile()),v=o?n.searchPath.map(e=>i.default.join(e,o)).filter(g):[],y=[...v,..._],{edited:b,elsewhere:ee}=function(e,t,n){let r=/* @__PURE__ */ new Map,o={},s=t=>t.replace(/^\/[^/]+/,t=>i.default.resolve(`/`,e.links[t]??t)),c=e=>r.get(e)??r.set(e,Object.fromEntries((0,a.readdirSync)(e).map(t=>[t,{link:`${T}${e}/${t}`}]))).get(e);for(let[n,r]of Object.entries(t)){let t=s(n);if(!C(e,t)){o[t]=r;continue}let l=i.default.dirname(t);for(;!(0,a.existsSync)(l);)l=i.default.dirname(l);c(l)[i.default.relative(l,t)]=r}for(let t of n.map(s))C(e,i.default.dirname(t))&&delete c(i.default.dirname(t))[i.default.basename(t)];return{edited:r,elsewhere:o}}(n,{...ce,...l},y),x=b.size>0||y.length>0?T:``,te=_.filter(e=>n.searchPath.includes(i.default.dirname(e))&&!v.includes(e)),{[o??``]:ne,...S}={...Object.fromEntries(te.map(e=>[i.default.basename(e),T+e])),...n.aliases},w={...Object.fromEntries(b),[se]:Object.fromEntries(Object.entries(S).map(([e,t])=>[e,{link:t}]))},re=({target:e})=>y.includes(e)||C({paths:[...b.keys()]},e);return{mounts:[...h.filter(e=>!re(e)),...x?h.map(({source:e,target:t})=>({source:e,target:T+t})):[],...Object.entries(w).map(([e,t])=>({source:u(t),target:e})),...f,...d(ee)].sort((e,t)=>e.target.length-t.target.length),node:x+n.node,setup:{path:[...Object.keys(S).length>0?[se]:[],...n.searchPath].join(`:`),env:{...n.env,...c},ownPath:E.oi.map(e=>x+e).join(`:`),without:o}}}2048*E.ro,256*E.ro,E.ro;const O={tasks:512,processMemoryBytes:4096*E.ro,containerMemoryBytes:8192*E.ro,scratchBytes:512*E.ro,homeBytes:5120*E.ro};var fe=`"use strict";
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
const SYSTEM_PATH = [
	"/usr/local/sbin",
	"/usr/local/bin",
	"/usr/sbin",
	"/usr/bin",
	"/sbin",
	"/bin"
];
const TEMPORARY_FOLDERS = ["/tmp", "/var/tmp"];
/** Holds what the supervisor uses to see what a run wants. The scripts in \`instruments\` name it too. */
const INSTRUMENTS = "/var/tmp/.hookproof";
// src/io/sandbox/macos/system.ts
/** The scripts in \`supervisor/macos\` name it too. */
const MACOS = \`\${INSTRUMENTS}/macos\`;
/** Programs that behave like those of a Mac, and a dead link for each that it lacks. */
const SHIMS = \`\${MACOS}/shims\`;
/** A link to each of the sandbox's programs, less those that a Mac lacks. */
const COMMON_PROGRAMS = \`\${MACOS}/bin\`;
const MACOS_PATH = \`\${SHIMS}:\${COMMON_PROGRAMS}\`;
const BSD_PROGRAMS = "base64 cut date du find grep head md5 mktemp readlink realpath sed stat sysctl tail uname wc xargs".split(" ");
/**
* Programs of coreutils, util-linux, procps and glibc that are in none of Apple's shell_cmds-329, text_cmds-199 and
* file_cmds-457, and the names that Homebrew gives to GNU's.
*/
const ABSENT_PROGRAMS = \`
  timeout tac nproc shuf numfmt b2sum base32 flock setsid ionice taskset lscpu free pidof getent
  gtimeout gtac gawk gdate gfind ggrep greadlink grealpath gsed gstat
\`.trim().split(/\\s+/);
/** A script's PATH, with the model's folders in place of the system's. */
function macSearchPath(searchPath, systemFolders) {
	const folders = searchPath.split(":").map((folder) => systemFolders.includes(folder) ? MACOS_PATH : folder);
	return [...new Set(folders)].join(":");
}
// src/io/sandbox/types.ts
const HOME = "/home/dev";
/**
* Strongest first: something fails; it means something else and says nothing; a program is looked for in vain, perhaps
* only as a check; output is laid out in another way.
*/
const DIFFERENCE_KINDS = [
	"error",
	"silent",
	"lookup",
	"minor"
];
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
// src/io/units.ts
const MEBIBYTE = 2 ** 20;
// src/core/paths.ts
/** \`path\` as seen from \`folder\`, or undefined if it lies outside. */
function pathWithin(folder, path) {
	const relative = node_path.posix.relative(folder, path);
	return relative === ".." || relative.startsWith("../") ? void 0 : relative;
}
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
/** Nothing for a folder that is absent or closed, as folders on PATH often are. */
function namesIn$1(folder) {
	try {
		return (0, node_fs.readdirSync)(folder);
	} catch {
		return [];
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
// src/io/sandbox/supervisor/files.ts
function put(file, content, mode) {
	(0, node_fs.mkdirSync)(node_path.default.dirname(file), { recursive: true });
	(0, node_fs.writeFileSync)(file, content, { mode });
}
function stage(files) {
	for (const { path: file, content, replace } of files) if (replace || !(0, node_fs.existsSync)(file)) succeeds(() => put(file, content));
}
function onPath(program, searchPath) {
	return searchPath.split(":").map((folder) => node_path.default.join(folder, program)).find(isProgram);
}
/** The start of a log that a hook can write to. It could put a pipe in its place, so this never waits. */
function readLog(file, maxBytes) {
	const buffer = Buffer.allocUnsafe(maxBytes);
	let length = 0;
	succeeds(() => {
		const descriptor = (0, node_fs.openSync)(file, "r+");
		succeeds(() => {
			length = (0, node_fs.readSync)(descriptor, buffer, 0, maxBytes, 0);
		});
		(0, node_fs.closeSync)(descriptor);
	});
	return buffer.toString("utf8", 0, length);
}
function succeeds(action) {
	try {
		action();
		return true;
	} catch {
		return false;
	}
}
/** A file of the checkout by its path from the project, which for a nested project may start with \`../\`. */
function nameInProject(file, { projectPath, nestedPath = projectPath }) {
	const absolute = node_path.default.resolve(nestedPath, file);
	return pathWithin(projectPath, absolute) === void 0 ? void 0 : node_path.default.relative(nestedPath, absolute);
}
// src/io/sandbox/supervisor/build-cache.ts
/** Less than this is what one edit costs on a developer's machine too. */
const COLD_BYTES = 4 * MEBIBYTE;
/** The one folder that is kept from job to job: a compiler that started from nothing each time would never finish. */
var BuildCache = class BuildCache {
	static folder = \`\${INSTRUMENTS}/cache\`;
	static env = {
		GOCACHE: \`\${BuildCache.folder}/go\`,
		CARGO_BUILD_BUILD_DIR: \`\${BuildCache.folder}/cargo\`
	};
	#bytes = 0;
	constructor() {
		(0, node_fs.mkdirSync)(BuildCache.folder);
	}
	/** Whether much was compiled since the last call. */
	hasGrown() {
		const before = this.#bytes;
		succeeds(() => {
			const names = (0, node_fs.readdirSync)(BuildCache.folder, {
				recursive: true,
				encoding: "utf8"
			});
			this.#bytes = names.reduce((sum, name) => sum + (0, node_fs.lstatSync)(\`\${BuildCache.folder}/\${name}\`).size, 0);
		});
		return this.#bytes - before > COLD_BYTES;
	}
};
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
		const outermost = mounts.filter((mount) => !mounts.some((other) => mount.startsWith(\`\${other}/\`)));
		for (const folder of [HOME, ...outermost.flatMap(writableParents)]) (0, node_fs.chownSync)(folder, HOOK_USER.id, HOOK_USER.id);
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
// src/io/sandbox/supervisor/git-state.ts
const LIMIT_MS = 2e4;
const DATE = "2020-01-01T12:00:00Z";
const ENV = {
	GIT_CONFIG_NOSYSTEM: "1",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_AUTHOR_DATE: DATE,
	GIT_COMMITTER_DATE: DATE
};
/** An earlier hook of the session may have installed git hooks. */
const OPTIONS = [
	"-c",
	"core.hooksPath=/dev/null",
	"-c",
	"core.fsmonitor=false",
	"-c",
	"commit.gpgSign=false"
];
/** Checks out the job's branch, and commits and stages its files, which are written already. */
function applyGitState(program, { git: state, projectPath }) {
	if (!program || !state) return;
	const git = (...args) => String((0, node_child_process.spawnSync)(program, [...OPTIONS, ...args], {
		cwd: projectPath,
		env: ENV,
		timeout: LIMIT_MS
	}).stdout).trim();
	const { branch, isBehind, committed, staged } = state;
	if (isBehind) git("update-ref", "refs/remotes/origin/HEAD", git("commit-tree", "-p", "HEAD", "-m", "Merge other work", "HEAD^{tree}"));
	if (branch) {
		git("update-ref", \`refs/heads/\${branch}\`, "HEAD");
		git("symbolic-ref", "HEAD", \`refs/heads/\${branch}\`);
	}
	if (committed.length > 0) {
		git("add", "--force", "--", ...committed);
		git("commit", "--message", "Update the code");
	}
	if (staged.length > 0) git("add", "--force", "--", ...staged);
}
// src/core/collections.ts
/** The items in groups that share a key, in the order first seen. */
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		if (groups.has(key)) groups.get(key)?.push(item);
		else groups.set(key, [item]);
	}
	return [...groups.values()];
}
/** The first item for each key. */
function uniqueBy(items, keyOf) {
	return groupBy(items, keyOf).map(([first]) => first);
}
// src/core/shell/quote.ts
function shellWord(text) {
	return /^[\\w./:=@-]+$/.test(text) ? text : \`'\${text.replaceAll("'", \`'\\\\''\`)}'\`;
}
// src/io/sandbox/supervisor/instruments/fake-commands.ts
/** Comes first on PATH. */
const FAKE_PROGRAMS = \`\${INSTRUMENTS}/job/fakes\`;
function installFakeCommands(commands, searchPath) {
	for (const group of groupBy(commands, ({ words }) => words[0])) {
		const [program = ""] = group[0].words;
		const cases = group.toSorted((a, b) => b.words.length - a.words.length).map(({ words, exitCode, stdout }) => {
			return \`  \${shellWord([
				"",
				...words.slice(1),
				""
			].join(" "))}*) printf %s \${shellWord(stdout)}; exit \${exitCode} ;;\\n\`;
		});
		const isPath = program.includes("/");
		const real = isPath ? void 0 : onPath(program, searchPath);
		const otherwise = real ? \`exec \${shellWord(real)} "$@"\` : "exit 0";
		const file = isPath ? program : \`\${FAKE_PROGRAMS}/\${program}\`;
		succeeds(() => {
			(0, node_fs.rmSync)(file, { force: true });
			put(file, \`#!/bin/sh\\ncase " $* " in\\n\${cases.join("")}esac\\n\${otherwise}\\n\`, 493);
		});
	}
}
// src/io/sandbox/supervisor/instruments/installed-copy.sh?text
var installed_copy_default = "#!/bin/sh\\n# Stands in for a runner that downloads its tool, such as uvx: it starts the installed copy, if there is one.\\njob=/var/tmp/.hookproof/job\\nrunner=\${0##*/}\\n\\nstart_installed_copy() {\\n  case \\"$runner $1 $2\\" in\\n    npx\\\\ * | bunx\\\\ * | pnpx\\\\ * | uvx\\\\ *) ;;\\n    'bun x '* | 'pnpm dlx '* | 'yarn dlx '* | 'pipx run '*) shift ;;\\n    'uv tool run') shift 2 ;;\\n    *) return ;;\\n  esac\\n  package=\\n  while :; do\\n    case $1 in\\n      -y | --yes | -q | --quiet | -s | --silent | --bun | --) shift ;;\\n      --from | --package | --spec) [ $# -gt 2 ] || return; package=$2; shift 2 ;;\\n      --from=* | --package=* | --spec=*) package=\${1#*=}; shift ;;\\n      '' | -*) return ;;\\n      *) break ;;\\n    esac\\n  done\\n  program=\${1%%==*}\\n  case $program in ?*@*) program=\${program%@*} ;; esac\\n  program=\${program##*/}\\n  version=\${package:-$1}\\n  shift\\n\\n  case $runner in uv* | pipx) bin=.venv/bin ;; *) bin=node_modules/.bin ;; esac\\n  folder=$PWD\\n  until [ -z \\"$folder\\" ] || [ -x \\"$folder/$bin/$program\\" ]; do folder=\${folder%/*}; done\\n  copy=$(PATH=$folder/$bin:$PATH command -v \\"$program\\")\\n  case $copy in '' | [!/]* | \\"$job\\"/*) return ;; esac\\n  case $version in\\n    ?*[@=][0-9]*) \\"$copy\\" --version 2>&1 </dev/null | grep -qwF -e \\"\${version##*[@=]}\\" || return ;;\\n  esac\\n  printf 'package:%s\\\\treplaced\\\\n' \\"$program\\" >>\\"$job/log\\"\\n  PATH=$folder/$bin:$PATH exec \\"$copy\\" \\"$@\\"\\n}\\n\\nstart_installed_copy \\"$@\\"\\nread -r real <\\"$job/runners/$runner\\"\\nexec \\"$real\\" \\"$@\\"\\n";
// src/io/sandbox/supervisor/instruments/patient.js?text
var patient_default$2 = "// Records the time limits that a hook sets, and makes each far longer.\\nconst childProcess = require('node:child_process');\\nconst { appendFileSync } = require('node:fs');\\n\\n/** A shorter timer only yields to other work. */\\nconst MIN_LIMIT_MS = 20;\\n\\nfunction longer(ms) {\\n  if (!(ms >= MIN_LIMIT_MS)) return ms;\\n  appendFileSync('/var/tmp/.hookproof/job/log', \`limit\\\\t\${ms / 1000}\\\\n\`);\\n  return Math.min(ms * 50, 2 ** 31 - 1);\\n}\\n\\n/** A proxy keeps what \`util.promisify\` looks for. */\\nfunction stretch(owner, name, change) {\\n  owner[name] = new Proxy(owner[name], { apply: (original, self, args) => original.apply(self, args.map(change)) });\\n}\\n\\nstretch(globalThis, 'setTimeout', (value, index) => (index === 1 ? longer(value) : value));\\nfor (const name of ['exec', 'execFile', 'execSync', 'execFileSync', 'spawn', 'spawnSync']) {\\n  stretch(childProcess, name, (value) => (value?.timeout ? { ...value, timeout: longer(value.timeout) } : value));\\n}\\nrequire('node:module').syncBuiltinESMExports();\\n";
// src/io/sandbox/supervisor/instruments/patient.py?text
var patient_default$1 = "# Records the time limits that a hook sets, and makes each far longer. It runs inside tripwire.py.\\nimport select\\nimport signal\\nimport subprocess\\nimport threading\\n\\n\\ndef stretch(owner, name, position):\\n    original = getattr(owner, name)\\n\\n    def longer(seconds):\\n        if not seconds:\\n            return seconds\\n        with open(\\"/var/tmp/.hookproof/job/log\\", \\"a\\") as log:\\n            log.write(\\"limit\\\\t%s\\\\n\\" % seconds)\\n        return seconds * 50\\n\\n    def stretched(*args, **kwargs):\\n        args = [longer(value) if index == position else value for index, value in enumerate(args)]\\n        if \\"timeout\\" in kwargs:\\n            kwargs[\\"timeout\\"] = longer(kwargs[\\"timeout\\"])\\n        return original(*args, **kwargs)\\n\\n    setattr(owner, name, stretched)\\n\\n\\nstretch(signal, \\"alarm\\", 0)\\nstretch(signal, \\"setitimer\\", 1)\\nstretch(select, \\"select\\", 3)\\nstretch(subprocess.Popen, \\"communicate\\", 2)\\nstretch(subprocess, \\"call\\", None)\\nstretch(threading.Thread, \\"join\\", 1)\\nstretch(threading.Condition, \\"wait\\", 1)\\n";
// src/io/sandbox/supervisor/instruments/patient.sh?text
var patient_default = "#!/bin/sh\\n# Stands in for \`timeout\`: it records the limit, and runs the command with none.\\nwhile :; do\\n  case $1 in\\n    -s | -k | --signal | --kill-after) shift 2 ;;\\n    -*) shift ;;\\n    *) break ;;\\n  esac\\ndone\\ncase $1 in *[mhd]) ;; *) printf 'limit\\\\t%s\\\\n' \\"\${1%s}\\" >>/var/tmp/.hookproof/job/log ;; esac\\nshift\\nexec \\"$@\\"\\n";
// src/io/sandbox/supervisor/instruments/rewritten.ts
/** Comes first on PATH, after the fakes. */
const GIT_FOLDER = \`\${INSTRUMENTS}/job/git\`;
const LOOKS_AT_FILES = [
	"status",
	"diff",
	"ls-files",
	"add",
	"commit",
	"stash",
	"describe"
];
/** Reading git's index makes the sandbox copy the whole project, so that waits until the hook does it too. */
function installRewritten({ rewritten = [], projectPath }, searchPath) {
	stage(rewritten);
	const git = onPath("git", searchPath);
	if (!git || rewritten.length === 0) return;
	const hide = [
		git,
		"-C",
		projectPath,
		"update-index",
		"--assume-unchanged",
		"--",
		...rewritten.map(({ path }) => path)
	];
	const script = \`#!/bin/sh
case " $* " in \${LOOKS_AT_FILES.map((word) => \`*' \${word}'*\`).join(" | ")})
  [ -e \${GIT_FOLDER}/done ] || { \${hide.map(shellWord).join(" ")} 2>/dev/null; : >\${GIT_FOLDER}/done; }
esac
exec \${shellWord(git)} "$@"
\`;
	put(\`\${GIT_FOLDER}/git\`, script, 493);
}
// src/io/sandbox/supervisor/instruments/stand-in.js?text
var stand_in_default$2 = "// Stands in for the network, and for each package that is not installed.\\nconst { appendFileSync, readFileSync } = require('node:fs');\\n\\nconst JOB = '/var/tmp/.hookproof/job';\\nconst reply = readFileSync(\`\${JOB}/reply\`, 'utf8').trim();\\nconst record = (name, use) => appendFileSync(\`\${JOB}/log\`, \`\${name}\\\\t\${use}\\\\n\`);\\n\\nglobalThis.fetch = async () => {\\n  record('network:fetch', 'read');\\n  return new Response(reply);\\n};\\n\\n/** Takes any use. With no reply its calls give nothing, and with one they give something that reads as that reply. */\\nmodule.exports = function standInFor(name) {\\n  record(\`package:\${name}\`, 'found');\\n  const anything = new Proxy(Object.bind(), {\\n    get(_, key) {\\n      if (key === Symbol.toPrimitive) return () => reply;\\n      return key === 'then' || key === '__esModule' ? undefined : anything;\\n    },\\n    construct: () => anything,\\n    apply() {\\n      record(\`package:\${name}\`, 'read');\\n      return reply ? anything : undefined;\\n    },\\n  });\\n  return anything;\\n};\\n";
// src/io/sandbox/supervisor/instruments/stand-in.py?text
var stand_in_default$1 = "# Stands in for each package that is not installed, and for the network. It runs inside tripwire.py.\\nimport importlib.machinery\\nimport io\\nimport types\\nimport urllib.request\\n\\nJOB = \\"/var/tmp/.hookproof/job\\"\\nwith open(JOB + \\"/reply\\") as reply_file:\\n    REPLY = reply_file.read().strip()\\n\\n\\ndef record(name, use):\\n    with open(JOB + \\"/log\\", \\"a\\") as log:\\n        log.write(name + \\"\\\\t\\" + use + \\"\\\\n\\")\\n\\n\\nclass Anything:\\n    \\"\\"\\"Takes any use. With no reply it is false and empty, and with one it is true and equal to that reply.\\"\\"\\"\\n\\n    def __init__(self, package):\\n        self._package = package\\n\\n    def __call__(self, *args, **kwargs):\\n        record(self._package, \\"read\\")\\n        return self\\n\\n    def __getattr__(self, name):\\n        if name.startswith(\\"__\\"):\\n            raise AttributeError(name)\\n        # It may stand in an \`except\` clause.\\n        return type(name, (Exception,), {}) if name.endswith((\\"Error\\", \\"Exception\\")) else self\\n\\n    __getitem__ = __enter__ = __call__\\n    __exit__ = lambda self, *error: False\\n    __mro_entries__ = lambda self, bases: (object,)\\n    __bool__ = lambda self: bool(REPLY)\\n    __iter__ = lambda self: iter([REPLY] if REPLY else [])\\n    __len__ = lambda self: int(bool(REPLY))\\n    __eq__ = lambda self, other: str(other) == REPLY\\n    __hash__ = object.__hash__\\n    __str__ = lambda self: REPLY\\n\\n\\nclass StandIns:\\n    packages = set()\\n\\n    @classmethod\\n    def find_spec(cls, name, path=None, target=None):\\n        if EndOfPath.is_wanted(name, path):\\n            cls.packages.add(name)\\n            record(\\"package:\\" + name, \\"found\\")\\n        if name.split(\\".\\")[0] in cls.packages:\\n            return importlib.machinery.ModuleSpec(name, cls, is_package=True)\\n\\n    @staticmethod\\n    def create_module(spec):\\n        module = types.ModuleType(spec.name)\\n        module.__getattr__ = Anything(\\"package:\\" + spec.name.split(\\".\\")[0]).__getattr__\\n        return module\\n\\n    @staticmethod\\n    def exec_module(module):\\n        pass\\n\\n    @staticmethod\\n    def get_code(name):\\n        \\"\\"\\"For \`python -m\`, where the package is the whole hook.\\"\\"\\"\\n        record(\\"package:\\" + name.split(\\".\\")[0], \\"printed\\")\\n        return compile(\\"\\", name, \\"exec\\")\\n\\n\\nclass Response(io.BytesIO):\\n    status = code = 200\\n    getcode = lambda self: 200\\n\\n\\ndef urlopen(*args, **kwargs):\\n    record(\\"network:urlopen\\", \\"read\\")\\n    return Response(REPLY.encode())\\n\\n\\nsys.meta_path[sys.meta_path.index(EndOfPath)] = StandIns\\nurllib.request.urlopen = urlopen\\n";
// src/io/sandbox/supervisor/instruments/stand-in.sh?text
var stand_in_default = "#!/bin/sh\\n# Stands in for a program, and records where its output goes. It does nothing where it is only sourced.\\nif [ \\"$0\\" -ef /var/tmp/.hookproof/job/stand-in ]; then\\n  job=/var/tmp/.hookproof/job\\n  file=\${STANDS_FOR:-$0}\\n  name=\${file##*/}\\n  unset STANDS_FOR\\n  record() { printf '%s\\\\t%s\\\\n' \\"$file\\" \\"$1\\" >>\\"$job/log\\"; }\\n\\n  equivalent=$name\\n  [ -f \\"$job/equivalents/$name\\" ] && read -r equivalent <\\"$job/equivalents/$name\\"\\n  # A notifier is silent only while it is not asked for an id or for the user's choice.\\n  case \\"$equivalent $* \\" in\\n    true*' -'[pA]' '* | true*' --print-id '* | true*' --action'* | true*' -actions '* | true*'display dialog'* | true*'display alert'*) equivalent= ;;\\n  esac\\n  case $(command -v \\"$equivalent\\") in\\n    '' | \\"$job\\"/* | \\"$file\\") ;;\\n    *) record replaced && exec \\"$equivalent\\" \\"$@\\" ;;\\n  esac\\n\\n  # A hook leads its own session, and its standard streams are sockets.\\n  read -r _ _ _ _ _ hook _ </proc/$$/stat\\n  output=/proc/$$/fd/1\\n  goes_to() { [ -S \\"$output\\" ] && [ \\"$output\\" -ef \\"/proc/$hook/fd/$1\\" ]; }\\n  if [ \\"$output\\" -ef /dev/null ] || goes_to 2; then\\n    use=discarded\\n  elif goes_to 1; then\\n    use=printed\\n  else\\n    use=read\\n  fi\\n  case \\" $* \\" in *[oO]\\" /dev/null \\"*) [ $use = printed ] && use=discarded ;; esac\\n  record $use\\n\\n  # Unread input would end the program before it in a pipeline.\\n  [ -p /proc/$$/fd/0 ] && cat >/dev/null\\n  [ $use = read ] && cat \\"$job/reply\\"\\n  read -r status <\\"$job/status\\"\\n  exit \\"$status\\"\\nfi\\n";
// src/io/sandbox/supervisor/instruments/started-programs.ts
const START_OF_PATH = \`\${INSTRUMENTS}/start-of-path\`;
/** Every link leads through this one, so a job that looked up nothing new costs one check. */
const ANY = \`\${START_OF_PATH}/.any\`;
var StartedPrograms = class {
	keepsAccessTimes;
	#unseen;
	#seen = [];
	/** Without access times, every program counts as started. */
	constructor(keepsAccessTimes) {
		this.keepsAccessTimes = keepsAccessTimes;
		(0, node_fs.mkdirSync)(START_OF_PATH);
	}
	/** Only a sandbox that is asked pays for the links. */
	watch({ listsPrograms }, searchPath) {
		if (!listsPrograms || this.#unseen) return;
		this.#unseen = new Set(searchPath.split(":").flatMap(namesIn$1));
		for (const name of [".any", ...this.#unseen]) succeeds(() => {
			(0, node_fs.symlinkSync)(name === ".any" ? NOWHERE : ANY, \`\${START_OF_PATH}/\${name}\`);
			markUnread(\`\${START_OF_PATH}/\${name}\`);
		});
	}
	/** All that were looked up so far. */
	names() {
		if (!this.#unseen) return void 0;
		const isUnread = (link) => this.keepsAccessTimes && wasRead(link) === false;
		for (const name of isUnread(ANY) ? [] : this.#unseen) {
			if (isUnread(\`\${START_OF_PATH}/\${name}\`)) continue;
			this.#seen.push(name);
			this.#unseen.delete(name);
			succeeds(() => (0, node_fs.unlinkSync)(\`\${START_OF_PATH}/\${name}\`));
		}
		succeeds(() => markUnread(ANY));
		return this.#seen;
	}
};
// src/io/sandbox/supervisor/instruments/trace.js?text
var trace_default$2 = "// Node and Bun load this at start-up. It logs the blocks that the project's code runs, and what that code compares.\\nconst childProcess = require('node:child_process');\\nconst fs = require('node:fs');\\nconst path = require('node:path');\\nconst { fileURLToPath } = require('node:url');\\n\\nconst MAX_CALLS = 20_000;\\nconst MAX_MEMBERS = 40;\\nconst { readFileSync } = fs;\\nconst logFile = fs.openSync('/var/tmp/.hookproof/job/trace', 'a');\\nlet calls = 0;\\nlet isLogging = false;\\n\\n/** Empty for code given on the command line, and undefined for a library's. */\\nfunction ownFile(name) {\\n  if (/^\\\\[(eval|stdin)\\\\]$|\\\\/\\\\[eval\\\\d*\\\\]$/.test(name)) return '';\\n  const file = name.startsWith('file:') ? fileURLToPath(name) : name;\\n  return file.startsWith('/home/') && !file.includes('/node_modules/') ? file : undefined;\\n}\\n\\nfunction write(...fields) {\\n  fs.writeSync(logFile, \`\\\\x1e\${fields.map((field) => String(field).slice(0, 4000)).join('\\\\x1f')}\`);\\n}\\n\\nfunction callers() {\\n  const { prepareStackTrace } = Error;\\n  Error.prepareStackTrace = (_, frames) => frames;\\n  const { stack } = new Error();\\n  Error.prepareStackTrace = prepareStackTrace;\\n  return stack.filter((frame) => frame.getFileName() && frame.getFileName() !== __filename);\\n}\\n\\n/** \`describe\` gives the step's name and arguments, or nothing. The functions that it calls are watched too. */\\nfunction log(describe) {\\n  if (isLogging || ++calls > MAX_CALLS) return;\\n  isLogging = true;\\n  try {\\n    const step = describe();\\n    const [caller] = step ? callers() : [];\\n    const file = caller && ownFile(caller.getFileName());\\n    if (file !== undefined) write(file, caller.getLineNumber(), ...step);\\n  } catch {\\n  } finally {\\n    isLogging = false;\\n  }\\n}\\n\\nfunction watch(owner, names, describe) {\\n  for (const name of names) {\\n    owner[name] = new Proxy(owner[name], {\\n      apply(original, self, args) {\\n        log(() => describe(self, ...args));\\n        return Reflect.apply(original, self, args);\\n      },\\n    });\\n  }\\n}\\n\\nconst isText = (value) => typeof value === 'string';\\nconst onText = (op) => (subject, pattern) => isText(pattern) && [op, subject, pattern];\\nfunction onMembers(members, item) {\\n  if (!isText(item)) return undefined;\\n  const texts = [...members].filter(isText);\\n  // The item goes first, so that the cut does not hide that it is a member.\\n  const sorted = [...texts.filter((each) => each === item), ...texts.filter((each) => each !== item)];\\n  return ['member', item, ...sorted.slice(0, MAX_MEMBERS)];\\n}\\n\\nfunction watchComparisons() {\\n  watch(RegExp.prototype, ['exec'], ({ source, flags }, subject) => ['regex', subject, source, flags]);\\n  watch(String.prototype, ['includes', 'indexOf'], onText('contains'));\\n  watch(String.prototype, ['startsWith'], onText('prefix'));\\n  watch(String.prototype, ['endsWith'], onText('suffix'));\\n  watch(Array.prototype, ['includes', 'indexOf'], onMembers);\\n  watch(Set.prototype, ['has'], onMembers);\\n  watch(Map.prototype, ['has', 'get'], (map, key) => onMembers(map.keys(), key));\\n  watch(fs, ['existsSync', 'readFileSync', 'statSync'], (_, file) => isText(file) && ['file', path.resolve(file)]);\\n  watch(childProcess, ['exec', 'execSync'], (_, command) => ['start', 'sh', '-c', command]);\\n  watch(childProcess, ['spawn', 'spawnSync', 'execFile', 'execFileSync'], (_, program, args) => [\\n    'start',\\n    program,\\n    ...(Array.isArray(args) ? args : []),\\n  ]);\\n  require('node:module').syncBuiltinESMExports();\\n}\\n\\nfunction watchBlocks() {\\n  const session = new (require('node:inspector').Session)();\\n  session.connect();\\n  session.post('Profiler.enable');\\n  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });\\n  process.on('exit', () => {\\n    isLogging = true;\\n    session.post('Profiler.takePreciseCoverage', (_, { result }) => {\\n      for (const { url, functions } of result) {\\n        const file = ownFile(url);\\n        if (!file || !fs.existsSync(file)) continue;\\n        const text = readFileSync(file, 'utf8');\\n        // Only the ranges whose count differs from their parent's are listed, so one that did not run says as much.\\n        for (const { startOffset, count } of functions.flatMap(({ ranges }) => (ranges[0].count > 0 ? ranges : []))) {\\n          write(file, text.slice(0, startOffset).split('\\\\n').length, 'ran', startOffset, count > 0);\\n        }\\n      }\\n    });\\n  });\\n}\\n\\n// The probes that were put into the traced code call these two.\\nglobalThis.hookproof_at = (number) => {\\n  write('', 0, 'at', number);\\n};\\nglobalThis.hookproof_equal = (subject, literal) => log(() => ['equals', isText(subject) ? subject : '', literal]);\\n\\n// A package manager or a linter that a hook starts is left alone.\\nif (!/node_modules|^\\\\/(?!home\\\\/)/.test(process.argv[1] ?? '') || process.execArgv.length > 0) {\\n  write(ownFile(process.argv[1] ?? '') ?? '', 1, 'ran');\\n  if (!process.versions.bun) watchBlocks();\\n  watchComparisons();\\n}\\n";
// src/io/sandbox/supervisor/instruments/trace.py?text
var trace_default$1 = "# Rewrites the project's Python as it loads, so that it logs the branches that it takes and what it compares.\\ndef start_trace():\\n    import ast\\n    import builtins\\n    import importlib.machinery\\n    import os\\n    import re\\n    import sys\\n\\n    log_file = os.open(\\"/var/tmp/.hookproof/job/trace\\", os.O_WRONLY | os.O_APPEND | os.O_CREAT)\\n    logged = set()\\n    loaded = set()\\n    max_records = 5000\\n    max_members = 40\\n    on_text = {\\"startswith\\": \\"prefix\\", \\"endswith\\": \\"suffix\\", \\"find\\": \\"contains\\", \\"count\\": \\"contains\\"}\\n    on_regex = {\\"search\\": \\"\\", \\"findall\\": \\"\\", \\"finditer\\": \\"\\", \\"match\\": \\"^\\", \\"fullmatch\\": \\"^\\"}\\n    on_glob = {\\"fnmatch\\", \\"fnmatchcase\\"}\\n    on_path = {\\"exists\\", \\"isfile\\", \\"is_file\\", \\"isdir\\", \\"is_dir\\", \\"open\\", \\"read_text\\"}\\n    on_members = {\\"get\\", \\"index\\"}\\n    on_sets = {\\"intersection\\", \\"isdisjoint\\"}\\n    watched = {*on_text, *on_regex, *on_glob, *on_path, *on_members, *on_sets, \\"which\\", \\"is_relative_to\\", \\"relative_to\\"}\\n\\n    def log(op, *args, depth=2):\\n        frame = sys._getframe(depth)\\n        while frame and frame.f_code.co_filename not in loaded:\\n            frame = frame.f_back\\n        if not frame:\\n            return\\n        file = frame.f_code.co_filename\\n        fields = [\\"\\" if file.startswith(\\"<\\") else file, frame.f_lineno, op, *args]\\n        record = \\"\\\\x1e\\" + \\"\\\\x1f\\".join(str(field)[:4000] for field in fields)\\n        if record not in logged and len(logged) < max_records:\\n            logged.add(record)\\n            os.write(log_file, record.encode(\\"utf-8\\", \\"replace\\"))\\n\\n    def texts(value):\\n        if isinstance(value, (str, os.PathLike)):\\n            return [str(value)]\\n        if isinstance(value, (set, frozenset)):\\n            value = sorted(value, key=str)\\n        if isinstance(value, (list, tuple, dict)):\\n            return [each for each in value if isinstance(each, str)][:max_members]\\n        return []\\n\\n    def log_pairs(op, subjects, patterns):\\n        for subject in texts(subjects) or [\\"\\"]:\\n            for pattern in texts(patterns):\\n                log(op, subject, pattern)\\n\\n    def at(number):\\n        os.write(log_file, f\\"\\\\x1e\\\\x1f0\\\\x1fat\\\\x1f{number}\\".encode())\\n\\n    def branch(value):\\n        log(\\"ran\\", bool(value))\\n        return value\\n\\n    def equal(left, right):\\n        if isinstance(left, list) and isinstance(right, list):\\n            left, right = \\" \\".join(texts(left)), \\" \\".join(texts(right))\\n        log_pairs(\\"equals\\", left, right)\\n        return left == right\\n\\n    def within(left, right):\\n        if isinstance(right, str):\\n            log_pairs(\\"contains\\", right, left)\\n        elif texts(left) and isinstance(right, (list, tuple, set, frozenset, dict)):\\n            log(\\"member\\", left, *([left] if left in right else []), *(each for each in texts(right) if each != left))\\n        return left in right\\n\\n    def overlap(left, right):\\n        if isinstance(left, (set, frozenset)) and isinstance(right, (set, frozenset)):\\n            log_overlap(left, right)\\n        return left & right\\n\\n    def log_overlap(left, right):\\n        log(\\"overlap\\", \\" \\".join(texts(left)), *texts(right))\\n        log(\\"overlap\\", \\" \\".join(texts(right)), *texts(left))\\n\\n    def log_call(name, owner, args):\\n        is_module = isinstance(owner, type(os)) or owner is None\\n        if name in on_text and isinstance(owner, str):\\n            log_pairs(on_text[name], owner, args[0])\\n        elif name in on_regex and (is_module or isinstance(owner, re.Pattern)):\\n            regex, subject = (re.compile(args[0], *args[2:]), args[1]) if is_module else (owner, args[0])\\n            flags = \\"\\".join(flag for flag in \\"imsx\\" if regex.flags & getattr(re, flag.upper()))\\n            log(\\"regex\\", subject, f\\"^(?:{regex.pattern})\\" if on_regex[name] and \\"x\\" not in flags else regex.pattern, flags)\\n        elif name in on_glob:\\n            log(\\"glob\\", *args)\\n        elif name in on_path:\\n            log(\\"file\\", os.path.abspath(args[0] if is_module else owner))\\n        elif name == \\"which\\":\\n            log(\\"program\\", args[0])\\n        elif name in on_sets:\\n            log_overlap(owner, args[0])\\n        elif name in on_members:\\n            for each in texts(args[0]):\\n                log(\\"member\\", each, *texts(owner))\\n        elif isinstance(owner, os.PathLike):\\n            log(\\"glob\\" if name == \\"match\\" else \\"prefix\\", owner, args[0])\\n\\n    def call(name, function, *args, **keywords):\\n        try:\\n            flags = [keywords[\\"flags\\"]] if \\"flags\\" in keywords else []\\n            log_call(name, getattr(function, \\"__self__\\", None), [*args, *flags])\\n        except Exception:\\n            pass\\n        return function(*args, **keywords)\\n\\n    def calling(name, *args, keywords=()):\\n        return ast.Call(ast.Name(\\"hookproof_\\" + name, ast.Load()), list(args), list(keywords))\\n\\n    class Instrument(ast.NodeTransformer):\\n        def visit_If(self, node):\\n            self.generic_visit(node)\\n            node.test = ast.copy_location(calling(\\"branch\\", node.test), node.test)\\n            return node\\n\\n        visit_IfExp = visit_If\\n\\n        def visit_Compare(self, node):\\n            self.generic_visit(node)\\n            op, left, right = type(node.ops[0]), node.left, node.comparators[0]\\n            name = {ast.Eq: \\"equal\\", ast.NotEq: \\"equal\\", ast.In: \\"within\\", ast.NotIn: \\"within\\"}.get(op)\\n            if len(node.ops) > 1 or not name:\\n                return node\\n            test = calling(name, left, right)\\n            return ast.copy_location(ast.UnaryOp(ast.Not(), test) if op in (ast.NotEq, ast.NotIn) else test, node)\\n\\n        def visit_BinOp(self, node):\\n            self.generic_visit(node)\\n            return ast.copy_location(calling(\\"overlap\\", node.left, node.right), node) if isinstance(node.op, ast.BitAnd) else node\\n\\n        def visit_Call(self, node):\\n            self.generic_visit(node)\\n            name = getattr(node.func, \\"attr\\", None) or getattr(node.func, \\"id\\", None)\\n            if name not in watched:\\n                return node\\n            return ast.copy_location(calling(\\"call\\", ast.Constant(name), node.func, *node.args, keywords=node.keywords), node)\\n\\n    def instrumented(source, file):\\n        loaded.add(file)\\n        os.write(log_file, f\\"\\\\x1e{'' if file.startswith('<') else file}\\\\x1f1\\\\x1fran\\".encode())\\n        tree = ast.fix_missing_locations(Instrument().visit(ast.parse(source, file)))\\n        return compile(tree, file, \\"exec\\", dont_inherit=True)\\n\\n    def is_own(file):\\n        return file.startswith(\\"/home/\\") and \\"/lib/python\\" not in file and \\"venv/\\" not in file\\n\\n    plain_code = importlib.machinery.SourceFileLoader.get_code\\n\\n    def get_code(loader, name):\\n        if not is_own(loader.path):\\n            return plain_code(loader, name)\\n        return instrumented(loader.get_data(loader.path), loader.path)\\n\\n    def on_event(event, args):\\n        if event == \\"subprocess.Popen\\":\\n            log(\\"start\\", *args[1])\\n        elif event == \\"os.system\\":\\n            log(\\"start\\", \\"sh\\", \\"-c\\", os.fsdecode(args[0]))\\n\\n    def source_of(file):\\n        if file == \\"<stdin>\\":\\n            return piped\\n        with open(\\"/proc/self/cmdline\\" if file == \\"<string>\\" else file, \\"rb\\") as source:\\n            text = source.read()\\n        return text.split(b\\"\\\\0\\")[-1 - len(sys.argv)] if file == \\"<string>\\" else text\\n\\n    # Python compiles the main program itself, so that is replaced as it starts.\\n    def on_start(frame, event, argument):\\n        file = frame.f_code.co_filename\\n        if frame.f_globals.get(\\"__name__\\") != \\"__main__\\":\\n            return\\n        sys.settrace(None)\\n        if file not in loaded and (file.startswith(\\"<\\") or is_own(os.path.abspath(file))):\\n            exec(instrumented(source_of(file), file), frame.f_globals)\\n            raise SystemExit\\n\\n    piped = None\\n    if getattr(sys, \\"argv\\", None) and sys.argv[0] in (\\"\\", \\"-\\"):\\n        piped = sys.stdin.buffer.read()\\n        copy = os.memfd_create(\\"program\\")\\n        os.pwrite(copy, piped, 0)\\n        os.dup2(copy, 0)\\n\\n    for function in (at, branch, equal, within, overlap, call):\\n        setattr(builtins, \\"hookproof_\\" + function.__name__, function)\\n    importlib.machinery.SourceFileLoader.get_code = get_code\\n    sys.addaudithook(on_event)\\n    sys.settrace(on_start)\\n\\n\\nstart_trace()\\n";
// src/io/sandbox/supervisor/instruments/trace.sh?text
var trace_default = "# Bash loads this at start-up, and then logs each command with its place and its expanded words.\\nexec 97>>/var/tmp/.hookproof/job/trace\\n\\n# The log would show grep's pattern, but not the text that it searches.\\ngrep() {\\n  local - word state= operands=0 last= text= record each patterns=()\\n  set +x\\n  for word; do\\n    case $state:$word in\\n      value:*) state= ;;\\n      file:*) state=; [[ -f $word ]] && while IFS= read -r each; do patterns+=(-e \\"$each\\"); done <\\"$word\\" ;;\\n      :--) state=operands ;;\\n      :-e | :-[!-]*e | :--regexp) state=value operands=1 ;;\\n      :-f | :-[!-]*f | :--file) state=file operands=1 ;;\\n      :-[mABC]) state=value ;;\\n      :-?*) ;;\\n      *) operands=$((operands + 1)) last=$word ;;\\n    esac\\n  done\\n  if ((operands > 1)); then\\n    [[ -f $last ]] && { IFS= read -r -N 4000 text <\\"$last\\" || :; }\\n  else\\n    last=\\n    IFS= read -r -d '' text || :\\n  fi\\n  printf -v record '\\\\37%s' \\"\${BASH_LINENO[0]}\\" grep \\"\${text:0:4000}\\" \\"$last\\" \${patterns[@]+\\"\${patterns[@]:0:24}\\"} \\"$@\\"\\n  printf '\\\\36%s%s' \\"\${BASH_SOURCE[1]-}\\" \\"$record\\" >&97\\n  if ((operands > 1)); then command grep \\"$@\\"; else printf %s \\"$text\\" | command grep \\"$@\\"; fi\\n}\\n\\nBASH_XTRACEFD=97\\nPS4=$'\\\\36\${BASH_SOURCE[0]-}\\\\37$LINENO\\\\37shell\\\\37'\\nset -x\\n";
// src/io/sandbox/supervisor/instruments/trace.ts
const JOB$1 = \`\${INSTRUMENTS}/job\`;
const BASH = "/bin/bash";
const MAX_LOG_BYTES$2 = 2 ** 22;
const MAX_STEPS = 3e3;
const MAX_ARGUMENTS = 40;
const MAX_ARGUMENT_LENGTH = 4e3;
/** The log's records and their fields start with these. */
const [RECORD, FIELD] = ["", ""];
const INSTALLED = /(^|\\/)(node_modules|\\.?venv|site-packages)\\//;
function installTrace() {
	put(\`\${JOB$1}/trace.sh\`, trace_default);
	put(\`\${JOB$1}/trace.py\`, trace_default$1);
	put(\`\${JOB$1}/trace.cjs\`, trace_default$2);
	if (isProgram(BASH)) put(\`\${JOB$1}/traced/sh\`, \`#!/bin/sh\\nexec \${BASH} "$@"\\n\`, 493);
}
/** Only bash can say where it is, so it takes the place of \`sh\`. */
function traced({ argv, env, ...launch }) {
	return {
		...launch,
		argv: argv[0] === "/bin/sh" && isProgram(BASH) ? argv.with(0, BASH) : argv,
		env: {
			...env,
			PATH: \`\${JOB$1}/traced:\${env.PATH}\`,
			BASH_ENV: \`\${JOB$1}/trace.sh\`,
			SHLVL: "2",
			BUN_OPTIONS: \`--preload \${JOB$1}/trace.cjs\`,
			NODE_OPTIONS: \`\${env.NODE_OPTIONS ?? ""} --require=\${JOB$1}/trace.cjs\`
		}
	};
}
/** Each distinct step once. Those that mark a place are kept past the limit. */
function readTrace(job) {
	return [...new Set(readLog(\`\${JOB$1}/trace\`, MAX_LOG_BYTES$2).split(RECORD))].flatMap((record) => {
		const [where = "", line, op = "", ...args] = record.replace(/\\n$/, "").split(FIELD, MAX_ARGUMENTS);
		const file = where && nameInProject(node_path.default.resolve(job.cwd, where), job);
		if (file === void 0 || !op || INSTALLED.test(file)) return [];
		return [{
			file,
			line: Number(line) || 0,
			op,
			args: args.map((each) => each.slice(0, MAX_ARGUMENT_LENGTH))
		}];
	}).filter(({ op, args }, index) => index < MAX_STEPS || op === "at" || args[0]?.startsWith("hookproof_at="));
}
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
var tripwire_default = "# Python loads this at start-up. It changes no import: it only notes one, by the hook's own code, that found nothing.\\nimport os\\nimport sys\\n\\n\\nclass EndOfPath:\\n    @staticmethod\\n    def is_wanted(name, path):\\n        if path is not None or name in getattr(sys, \\"stdlib_module_names\\", ()):\\n            return False\\n        frame = sys._getframe(2)\\n        while frame.f_back and \\"importlib\\" in frame.f_code.co_filename:\\n            frame = frame.f_back\\n        file = frame.f_code.co_filename\\n        # Libraries try optional imports all the time.\\n        return \\"runpy\\" in file or not (file.startswith(\\"<frozen\\") or \\"/lib/python\\" in file)\\n\\n    @classmethod\\n    def find_spec(cls, name, path=None, target=None):\\n        if cls.is_wanted(name, path):\\n            os.path.exists(\\"/var/tmp/.hookproof/end-of-modules\\")\\n\\n\\nsys.meta_path.append(EndOfPath)\\n\\nfor extra in (\\"stand-in.py\\", \\"patient.py\\", \\"trace.py\\", \\"watch.py\\"):\\n    if os.path.exists(\\"/var/tmp/.hookproof/job/\\" + extra):\\n        with open(\\"/var/tmp/.hookproof/job/\\" + extra) as source:\\n            exec(source.read())\\n";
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
// src/io/sandbox/withhold.ts
/** A link that leads nowhere, and whose access time shows whether anything has followed it. */
function tripwireOf(name) {
	return \`\${INSTRUMENTS}/job/watch/\${encodeURIComponent(name)}\`;
}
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
	/** Takes in a new folder, to be kept from now on. Call between jobs. */
	async add(folder) {
		this.#save(keyOf(folder));
		this.#folder(keyOf(node_path.default.dirname(folder))).names.push(keyOf(node_path.default.basename(folder)));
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
// src/io/sandbox/supervisor/instruments/watch.py?text
var watch_default = "# Notes each import of a watched package, wherever it is installed. It runs inside tripwire.py, and changes no import.\\ndef watch_imports():\\n    import json\\n    import re\\n\\n    with open(\\"/var/tmp/.hookproof/job/watch.json\\") as listing:\\n        tripwires = dict(json.load(listing))\\n\\n    def normalised(name):\\n        return re.sub(r\\"[-_.]+\\", \\"-\\", name).lower()\\n\\n    def recorded_modules(record):\\n        with open(record, errors=\\"replace\\") as lines:\\n            return {normalised(re.match(r\\"\\\\w*\\", line).group()) for line in lines}\\n\\n    # A module need not have its package's name.\\n    by_module = dict(tripwires)\\n    for folder in filter(os.path.isdir, sys.path):\\n        for entry in os.listdir(folder):\\n            record = os.path.join(folder, entry, \\"RECORD\\")\\n            tripwire = tripwires.get(normalised(entry.split(\\"-\\")[0]), tripwires.get(\\"*\\"))\\n            if tripwire and entry.endswith(\\".dist-info\\") and os.path.isfile(record):\\n                by_module.update(dict.fromkeys(recorded_modules(record), tripwire))\\n\\n    class Watch:\\n        @staticmethod\\n        def find_spec(name, path=None, target=None):\\n            os.path.exists(by_module.get(normalised(name), \\"\\"))\\n\\n    sys.meta_path.insert(0, Watch)\\n\\n\\nwatch_imports()\\n";
// src/io/sandbox/supervisor/instruments/watch.ts
function packagesOf({ withheld, imports }) {
	return [.../* @__PURE__ */ new Set([...withheld, ...imports])];
}
function installWatch({ watch, projectPath }) {
	if (!watch) return;
	for (const link of packagesOf(watch).map(tripwireOf)) {
		(0, node_fs.mkdirSync)(node_path.default.dirname(link), { recursive: true });
		succeeds(() => {
			(0, node_fs.symlinkSync)(NOWHERE, link);
			markUnread(link);
		});
	}
	for (const file of watch.files.map((each) => \`\${projectPath}/\${each}\`).filter(wasRead)) succeeds(() => (0, node_fs.lutimesSync)(file, 0, YESTERDAY));
	if (watch.imports.length === 0) return;
	put(\`\${INSTRUMENTS}/job/watch.json\`, JSON.stringify(watch.imports.map((name) => [name, tripwireOf(name)])));
	put(\`\${INSTRUMENTS}/job/watch.py\`, watch_default);
}
/** Without access times, everything counts as used. */
function readWatch({ watch, projectPath }) {
	if (!watch) return void 0;
	const isBlind = !keepsAccessTimes();
	return {
		files: watch.files.filter((file) => isBlind || wasRead(\`\${projectPath}/\${file}\`)),
		packages: packagesOf(watch).filter((name) => isBlind || wasRead(tripwireOf(name)))
	};
}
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
const ANY_SUBPATH = JSON.stringify({ exports: {
	".": "./index.js",
	"./*": "./index.js"
} });
/** Weakest first. */
const USES = [
	"found",
	"replaced",
	"discarded",
	"read",
	"printed"
];
const MAX_LOG_BYTES$1 = 2 ** 20;
function install(job, searchPath) {
	const { standIns, patient, fakeCommands, trace, platform } = job;
	installRewritten(job, searchPath);
	installWatch(job);
	if (fakeCommands) installFakeCommands(fakeCommands, searchPath);
	if (trace) installTrace();
	if (standIns) installStandIns(standIns);
	for (const runner of standIns?.runners ?? []) wrapRunner(runner, searchPath);
	if (!patient) return;
	if (platform !== "macos") put(\`\${FIRST}/timeout\`, patient_default, 493);
	put(\`\${JOB}/patient.py\`, patient_default$1);
	put(\`\${JOB}/preload.cjs\`, patient_default$2);
}
/** A launch with the tripwires and the job's instruments added. */
function instrumented(launch, job) {
	const env = watchedEnv(launch.env, job);
	const PATH = joined(":", job.listsPrograms ? START_OF_PATH : void 0, job.fakeCommands && FAKE_PROGRAMS, job.rewritten && GIT_FOLDER, env.PATH);
	const watched = {
		...launch,
		env: {
			...env,
			PATH
		}
	};
	return job.trace ? traced(watched) : watched;
}
function watchedEnv(env, { standIns, patient }) {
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
function joined(separator, ...parts) {
	return parts.filter(Boolean).join(separator);
}
function readInstruments(job) {
	return {
		used: readWatch(job),
		...readLogs(job)
	};
}
function readLogs(job) {
	const { standIns, patient, projectPath } = job;
	if (job.trace) return { trace: readTrace(job) };
	if (!standIns && !patient) return {};
	const log = readLog(\`\${JOB}/log\`, MAX_LOG_BYTES$1).split("\\n").map((line) => line.split("	"));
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
			put(\`\${OUTER_PACKAGES}/\${name}/package.json\`, ANY_SUBPATH);
			markUnread(\`\${OUTER_PACKAGES}/\${name}/index.js\`);
		});
	}
}
function wrapRunner(name, searchPath) {
	const real = onPath(name, searchPath);
	if (!real) return;
	put(\`\${JOB}/runners/\${name}\`, \`\${real}\\n\`);
	put(\`\${FIRST}/\${name}\`, installed_copy_default, 493);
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
		const child = start(launch.argv, context.cwd, launch.env);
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
// src/io/sandbox/supervisor/macos/common.sh?text
var common_default = "#!/bin/bash -p\\n# Starts each program of the model. With -p, bash reads no BASH_ENV and takes no functions from the hook.\\n# The hook's own lower-case variables are put aside, since these scripts use such names.\\nmapfile -d '' __kept </proc/$$/environ\\nfor __at in \\"\${!__kept[@]}\\"; do\\n  if [[ \${__kept[__at]%%=*} == [[:lower:]]*([[:word:]]) ]]; then unset \\"\${__kept[__at]%%=*}\\"; else unset '__kept[__at]'; fi\\ndone\\n\\nroot=/var/tmp/.hookproof/macos\\nname=\${0##*/}\\nfile= line=\\n\\n# KIND CONSTRUCT WHY [HINT]\\nrecord() {\\n  local entry=$1$'\\\\t'$file$'\\\\t'$line$'\\\\t'$2$'\\\\t'$3$'\\\\t'\${4:0:200}\\n  printf '%s\\\\n' \\"\${entry//$'\\\\n'/ }\\" >>\\"$root/log\\"\\n}\\n\\n# STATUS CONSTRUCT MESSAGE [HINT]\\nrefuse() {\\n  record error \\"$2\\" \\"is an error in the $name of macOS\\" \\"$4\\"\\n  printf '%s: %s\\\\n' \\"$name\\" \\"$3\\" >&2\\n  exit \\"$1\\"\\n}\\n\\n# OPTION [STATUS]\\nillegal() { refuse \\"\${2:-1}\\" \\"$name \${1%%=*}\\" \\"illegal option -- \${1#-}\\"; }\\n\\n# A Mac would do something that the model cannot, so the run proves nothing.\\nunmodelled() {\\n  record unmodelled \\"$1\\" ''\\n  exit 1\\n}\\n\\n# NAME PROGRAM ARGUMENT...\\nbecome() {\\n  if ((\${#__kept[@]})); then unset \\"\${__kept[@]%%=*}\\"; export \\"\${__kept[@]}\\"; fi\\n  exec -a \\"$@\\"\\n}\\n\\nrun() { become \\"$name\\" \\"$root/bin/$name\\" \\"$@\\"; }\\n\\n# Reads options as getopt(3) does on BSD, up to the first operand. Sets \`flags\`, \`values\` and \`operands\`.\\nread_options() {\\n  local known=$1 flag OPTARG OPTIND=1\\n  shift\\n  flags=() values=()\\n  while [[ \${!OPTIND} == --?* ]] && illegal \\"\${!OPTIND}\\"; getopts \\":$known\\" flag; do\\n    [[ $flag == [?:] ]] && illegal \\"-$OPTARG\\"\\n    flags+=(\\"$flag\\") values+=(\\"$OPTARG\\")\\n  done\\n  operands=(\\"\${@:OPTIND}\\")\\n}\\n";
// src/io/sandbox/supervisor/macos/date.sh?text
var date_default = "# shell_cmds-329, date/date.c: no -d and no long options, but -j, -f, -v and a number for -r. It has %N, with no width.\\nargs=() options=() moment= shifts=\\nfor arg; do\\n  case $arg in -I*) options+=(\\"$arg\\") ;; -uI*) options+=(\\"$arg\\") ;; *) args+=(\\"$arg\\") ;; esac\\ndone\\nread_options f:jnRr:uv:z: \\"\${args[@]}\\"\\ndeclare -A units=([y]=years [m]=months [w]=weeks [d]=days [H]=hours [M]=minutes [S]=seconds)\\nfor at in \\"\${!flags[@]}\\"; do\\n  value=\${values[at]}\\n  case \${flags[at]} in\\n    [uR]) options+=(\\"-\${flags[at]}\\") ;;\\n    f) input_format=$value ;;\\n    r) if [[ $value =~ ^[0-9]+$ ]]; then moment=@$value; else moment=@$(\\"$root/bin/stat\\" -c %Y -- \\"$value\\") || exit 1; fi ;;\\n    v) [[ $value =~ ^([-+][0-9]+)([ymwdHMS])$ ]] || unmodelled \\"date -v$value\\"; shifts+=\\" \${BASH_REMATCH[1]} \${units[\${BASH_REMATCH[2]}]}\\" ;;\\n    z) unmodelled 'date -z' ;;\\n  esac\\ndone\\n\\nfor operand in \\"\${operands[@]}\\"; do\\n  if [[ $operand == +* ]]; then\\n    if [[ $operand =~ ^(.*)%([0-9]N.*) ]]; then\\n      record silent \\"date %\${BASH_REMATCH[2]:0:2}\\" \\"prints \\\\\`\${BASH_REMATCH[2]:0:2}\\\\\` on macOS\\" \\"$operand\\"\\n      operand=\${BASH_REMATCH[1]}\${BASH_REMATCH[2]}\\n    fi\\n    options+=(\\"$operand\\")\\n  elif [[ $operand == -* ]]; then\\n    refuse 1 \\"date \${operand%%=*}\\" 'illegal time format'\\n  elif [[ $input_format == %s ]]; then\\n    moment=@$operand\\n  elif [[ $input_format =~ ^(%Y-%m-%d|%F)([T\\\\ ](%H:%M:%S|%T)(Z|%z)?)?$ ]]; then\\n    # A Z in the format is a plain letter, and what follows the format is ignored.\\n    [[ $input_format == *%z ]] && moment=$operand || moment=\${operand:0:19}\\n    [[ $moment ]] || exit 1\\n  else\\n    unmodelled \\"date -f $input_format\\"\\n  fi\\ndone\\n[[ $moment && $shifts ]] && { moment=$(\\"$root/bin/date\\" -R -d \\"$moment\\") || exit 1; }\\n[[ $moment || $shifts ]] && options+=(-d \\"$moment$shifts\\") && record minor 'date -j' 'is the form of macOS'\\nrun \\"\${options[@]}\\"\\n";
// src/io/sandbox/supervisor/macos/grep.sh?text
var grep_default = "# text_cmds-199, grep/grep.c: no -P or -T, and enhanced patterns.\\nargs=(\\"$@\\") patterns=() operands=() syntax=G has_file=\\nfor ((at = 0; at < $#; at++)); do\\n  arg=\${args[at]}\\n  case $arg in\\n    --) for ((at++; at < $#; at++)); do operands+=(\\"$at\\"); done ;;\\n    --version | -V) echo 'grep (BSD grep, GNU compatible) 2.6.0-FreeBSD'; exit ;;\\n    --perl-regexp) unknown=$arg ;;\\n    --exclude-from* | --group-separator* | --no-group-separator | --initial-tab) unknown=$arg ;;\\n    --extended-regexp) syntax=E ;;\\n    --fixed-strings) syntax=F ;;\\n    --regexp) patterns+=($((++at))) ;;\\n    --regexp=* | --file=*) has_file=1 ;;\\n    --file) has_file=1; ((at++)) ;;\\n    --include | --exclude | --include-dir | --exclude-dir | --max-count | --label | --*r-context | --before-context) ((at++)) ;;\\n    --*) ;;\\n    -?*)\\n      letters=\${arg%%[ABCDdefm]*}\\n      [[ $letters =~ [PT] ]] && unknown=-$BASH_REMATCH\\n      [[ $letters =~ [JMOSXp] ]] && unmodelled \\"grep -$BASH_REMATCH\\"\\n      [[ $letters =~ [EFG] ]] && syntax=$BASH_REMATCH\\n      case \${arg:\${#letters}} in\\n        e) patterns+=($((++at))) ;;\\n        f) has_file=1; ((at++)) ;;\\n        [ef]*) has_file=1 ;;\\n        ?) ((at++)) ;;\\n      esac\\n      ;;\\n    *) operands+=(\\"$at\\") ;;\\n  esac\\ndone\\n[[ $has_file || $patterns ]] || patterns=(\\"\${operands[@]:0:1}\\")\\n[[ $unknown ]] && refuse 2 \\"grep \${unknown%%=*}\\" \\"invalid option -- \${unknown#-}\\" \\"\${args[\${patterns:-0}]}\\"\\n\\n[[ $syntax == F ]] && run \\"$@\\"\\nextended=\${syntax#G} enhanced=1\\nfor at in \\"\${patterns[@]}\\"; do\\n  # Each line is a pattern of its own.\\n  [[ \${args[at]} == *$'\\\\n'* ]] && fragment=1\\n  translate \\"\${args[at]}\\" || refuse 2 \\"grep \${pattern:0:60}\\" \\"$invalid\\" \\"$pattern\\"\\n  ((at < $#)) && args[at]=$translated\\ndone\\nrun \\"\${args[@]}\\"\\n";
// src/io/sandbox/supervisor/macos/helpers.sh?text
var helpers_default = "# What a rewritten script calls. Its first arguments are percent-encoded, and start with the file and the line.\\ndecode() { local word=\${2#:}; printf -v \\"$1\\" %b \\"\${word//%/\\\\\\\\x}\\"; }\\ndecode file \\"$1\\"\\ndecode line \\"$2\\"\\ncase $name in\\n  differs)\\n    decode status \\"$3\\"; decode construct \\"$4\\"; decode why \\"$5\\"; decode message \\"$6\\"\\n    record error \\"$construct\\" \\"$why\\"\\n    [[ $message ]] && printf '%s: line %s: %s\\\\n' \\"\${file:-bash}\\" \\"$line\\" \\"$message\\" >&2\\n    exit \\"$status\\"\\n    ;;\\n  unmodelled)\\n    decode construct \\"$3\\"\\n    record unmodelled \\"$construct\\" ''\\n    ;;\\n  regex)\\n    regex_of='\`[[ =~ ]]\`'\\n    [[ $3 == :part ]] && fragment=1\\n    extended=1\\n    translate \\"$4\\" || { record error \\"\${4:0:60}\\" \\"is an invalid pattern on macOS: $invalid\\"; translated='('; }\\n    printf %s \\"$translated\\"\\n    ;;\\nesac\\n";
// src/io/sandbox/supervisor/macos/regex.sh?text
var regex_default = "# Turns a pattern for Apple's regcomp(3) into one for GNU's that matches the same (Libc-1725, regex/TRE/lib/tre-parse.c).\\n# Reads \`extended\`, and \`enhanced\`, which only grep and \`sed -H\` ask for. Sets \`translated\`, or \`invalid\` and fails.\\ntranslate() {\\n  local rest=$1 token last='(' bracket='^\\\\[\\\\^?]?(\\\\[:[a-z]+:]|[^]])*]'\\n  pattern=$1 translated= invalid=\\n  [[ $rest == *[\\\\\\\\\\\\|?*+]* || $rest == *'[[:'[\\\\<\\\\>]* ]] || { translated=$rest; return; }\\n  while [[ $rest ]]; do\\n    case $rest in\\n      '[[:'[\\\\<\\\\>]':]]'*) token=\${rest:0:7}; translated+=\\\\\\\\\${rest:3:1} ;;\\n      \\\\[*)\\n        [[ $rest =~ $bracket ]] && token=$BASH_REMATCH || token=$rest\\n        translate_bracket\\n        ;;\\n      \\\\\\\\*) token=\${rest:0:2}; translate_escape ;;\\n      [\\\\(\\\\)\\\\|?*+^\\\\$]*) token=\${rest:0:1}; translate_operator ;;\\n      *) token=\${rest%%[][\\\\\\\\()|?*+^\\\\$]*}; token=\${token:-]}; translated+=$token ;;\\n    esac\\n    [[ $invalid ]] && return 1\\n    rest=\${rest:\${#token}} last=$token\\n  done\\n  [[ $fragment || ! $extended || $last != '|' ]] || { invalid='empty (sub)expression'; return 1; }\\n}\\n\\n# GNU's sed reads \\\\t and \\\\n in brackets. Apple's does not (text_cmds-199, sed/compile.c, compile_ccl).\\ntranslate_bracket() {\\n  if [[ $name == sed && $token == *\\\\\\\\[tnr]* && $token != *\\\\\\\\\\\\\\\\* ]]; then\\n    record silent \\"$token\\" 'matches a backslash and a letter in the sed of macOS' \\"$pattern\\"\\n    translated+=\${token//\\\\\\\\/\\\\\\\\\\\\\\\\}\\n  else\\n    translated+=$token\\n  fi\\n}\\n\\ntranslate_escape() {\\n  local letter=\${token:1}\\n  if [[ $enhanced ]]; then\\n    case $letter in\\n      d) translated+='[0-9]' ;;\\n      D) translated+='[^0-9]' ;;\\n      [trfae]) printf -v letter \\"\\\\\\\\$letter\\"; translated+=$letter ;;\\n      [xQ]) unmodelled \\"$name $token\\" ;;\\n      *) translated+=$token ;;\\n    esac\\n  elif [[ $letter == [sSwWbB\\\\<\\\\>] || ($extended && $letter == [1-9]) || (! $extended && $letter == [+?\\\\|]) ]]; then\\n    record silent \\"$token\\" \\"is only the character \\\\\`$letter\\\\\` in the \${regex_of:-$name} of macOS\\" \\"$pattern\\"\\n    translated+=$letter\\n  else\\n    translated+=$token\\n  fi\\n}\\n\\ntranslate_operator() {\\n  if [[ ! $extended ]]; then\\n    if [[ $enhanced && $rest == '$\\\\|'* ]]; then\\n      record silent '$\\\\|' \\"is a dollar sign in the $name of macOS, and not the end of the line\\" \\"$pattern\\"\\n      translated+='\\\\'\\n    fi\\n  elif [[ $enhanced && $rest == '(?:'* ]]; then\\n    token='(?:' translated+='('\\n    return\\n  elif [[ $enhanced && ($rest == '(?'[-inU#]* || ($token == '?' && $last == [*+?])) ]]; then\\n    unmodelled \\"$name $last\${rest:0:3}\\"\\n  elif [[ $fragment ]]; then\\n    :\\n  elif [[ ($token == '|' && $last == [\\\\(\\\\|]) || ($token == ')' && $last == '|') ]]; then\\n    invalid='empty (sub)expression'\\n  elif [[ $token == [*+?] && $last == [\\\\(\\\\|^*+?] ]]; then\\n    invalid='repetition-operator operand invalid'\\n  fi\\n  translated+=$token\\n}\\n";
// src/io/sandbox/supervisor/macos/sed.sh?text
var sed_default = "# text_cmds-199, sed/main.c and sed/compile.c.\\n\\ntake() { out+=\${rest:0:$1} rest=\${rest:$1}; }\\ntake_matching() { [[ $rest =~ ^$1 ]] && take \${#BASH_REMATCH}; }\\nreject() { refuse 1 \\"sed \${script:0:60}\\" \\"1: \\\\\\"\${script:0:20}\\\\\\": $1\\" \\"$script\\"; }\\n\\n# Sets \`part\` to the text up to \`delimiter\`, which in a pattern does not count between brackets.\\nread_part() {\\n  local bracket='^\\\\[\\\\^?]?(\\\\[:[a-z]+:]|[^]])*]' length\\n  part=\\n  while [[ $rest && \${rest:0:1} != \\"$delimiter\\" ]]; do\\n    length=1\\n    [[ $rest == \\\\\\\\* ]] && length=2\\n    [[ $1 == pattern && $rest =~ $bracket ]] && length=\${#BASH_REMATCH}\\n    part+=\${rest:0:length} rest=\${rest:length}\\n  done\\n}\\n\\ntake_pattern() {\\n  delimiter=\${rest:0:1}\\n  take 1\\n  read_part pattern\\n  # An escaped delimiter is read before the pattern is, in the same way by both.\\n  if [[ $delimiter == [\\\\|+?] && $part == *\\\\\\\\\\"$delimiter\\"* ]]; then translated=$part; else\\n    translate \\"$part\\" || reject \\"RE error: $invalid\\"\\n  fi\\n  out+=$translated\\n  take 1\\n}\\n\\ntake_replacement() {\\n  local conversion='^(([^\\\\]|\\\\\\\\[^ULulE])*)\\\\\\\\([ULulE].*)'\\n  read_part text\\n  while [[ $part =~ $conversion ]]; do\\n    record silent \\"\\\\\\\\\${BASH_REMATCH[3]:0:1}\\" 'does not change case in the sed of macOS' \\"$script\\"\\n    part=\${BASH_REMATCH[1]}\${BASH_REMATCH[3]}\\n  done\\n  out+=$part\\n  take 1\\n}\\n\\ntake_address() {\\n  take_matching '[0-9]+~' && reject 'invalid command code ~'\\n  take_matching '([+]?[0-9]+|[$])' && return\\n  [[ $rest == [/\\\\\\\\]* ]] || return\\n  take_matching '\\\\\\\\'\\n  take_pattern\\n  take_matching I\\n}\\n\\nend_command() {\\n  take_matching '[[:blank:]]*'\\n  [[ ! $rest || $rest == [\\\\;$'\\\\n']* ]] || reject \\"extra characters at the end of $command command\\"\\n}\\n\\ncompile() {\\n  local to_end=$'[^\\\\n]*'\\n  script=$1 rest=$1 out=\\n  while take_matching '[[:space:];]*'; [[ $rest ]]; do\\n    take_address\\n    take_matching '[[:blank:]]*,[[:blank:]]*' && take_address\\n    take_matching '[[:blank:]!]*'\\n    command=\${rest:0:1}\\n    take 1\\n    case $command in\\n      '{') ;;\\n      s) take_pattern; take_replacement; take_matching '[[:blank:]gpiI0-9]*'; take_matching \\"w$to_end\\" || end_command ;;\\n      y) delimiter=\${rest:0:1}; take 1; take_replacement; take_replacement; end_command ;;\\n      [}dDgGhHlnNpPqx=]) end_command ;;\\n      [aic])\\n        take_matching $'[[:blank:]]*\\\\\\\\\\\\\\\\[[:blank:]]*(\\\\n|$)' || reject \\"command $command expects \\\\\\\\ followed by text\\"\\n        # The text may be in the next -e.\\n        [[ $rest ]] || return 1\\n        take_matching $'([^\\\\\\\\\\\\n]|\\\\\\\\\\\\\\\\.)*'\\n        ;;\\n      [:bt])\\n        [[ \${rest%%$'\\\\n'*} == *[\\\\;}]* ]] || { take_matching \\"$to_end\\"; continue; }\\n        # A label runs to the end of the line.\\n        [[ $command == : ]] || reject 'undefined label'\\n        record silent \\"sed \${script:0:60}\\" 'is only a label in the sed of macOS' \\"$script\\"\\n        out+=unused rest=\${rest#\\"\${rest%%$'\\\\n'*}\\"}\\n        ;;\\n      [#rw]) take_matching \\"$to_end\\" ;;\\n      *) reject \\"invalid command code $command\\" ;;\\n    esac\\n  done\\n}\\n\\nread_options EHI:ae:f:i:lnru \\"$@\\"\\noptions=() scripts=()\\nfor at in \\"\${!flags[@]}\\"; do\\n  value=\${values[at]}\\n  case \${flags[at]} in\\n    [Er]) extended=1; options+=(-E) ;;\\n    H) enhanced=1 ;;\\n    n) options+=(-n) ;;\\n    e) scripts+=(\\"$value\\") ;;\\n    f) options+=(-f \\"$value\\") has_file=1 ;;\\n    [iI])\\n      options+=(\\"-i$value\\")\\n      [[ $value ]] || record minor \\"sed -i ''\\" 'edits in place only on macOS'\\n      [[ $value && \\" $* \\" != *i\\"$value \\"* && $value != .* ]] && swallowed=$value\\n      ;;\\n  esac\\ndone\\n[[ $has_file || \${#scripts[@]} != 0 ]] || scripts=(\\"\${operands[@]:0:1}\\") operands=(\\"\${operands[@]:1}\\")\\nif [[ $swallowed ]]; then\\n  record error 'sed -i' 'takes the next argument for a suffix on macOS' \\"$swallowed\\"\\n  [[ $operands ]] || { echo \\"sed: 1: \\\\\\"\${scripts:0:20}\\\\\\": invalid command code\\" >&2; exit 1; }\\nfi\\n\\nfor each in \\"\${scripts[@]}\\"; do\\n  if [[ $is_text ]]; then out=$each is_text=; else compile \\"$each\\" || is_text=1; fi\\n  options+=(-e \\"$out\\")\\ndone\\nrun \\"\${options[@]}\\" -- \\"\${operands[@]}\\"\\n";
// src/io/sandbox/supervisor/macos/startup.sh?text
var startup_default = "# Bash loads this at start-up, and then looks like the bash 3.2 of a Mac as far as it can without a rewritten script.\\nOSTYPE=darwin25\\nMACHTYPE=$HOSTTYPE-apple-darwin25\\nBASH_VERSION='3.2.57(1)-release'\\nAPPLE_VERSINFO=(3 2 57 1 release \\"$MACHTYPE\\")\\nunset BASHPID EPOCHREALTIME EPOCHSECONDS SRANDOM\\nenable -n mapfile readarray\\nshopt -u patsub_replacement 2>/dev/null || :\\n\\n# For rewritten scripts: see expansions.ts and builtins.ts.\\ndeclare -A APPLE_FLAGS=([-e]=1)\\n__macos_aborted() { [[ $- == *e* && (\${APPLE_BAD+1} || ($- == *u* && \${APPLE_EMPTY+1})) ]]; }\\n__macos_status() {\\n  local status=$?\\n  __macos_aborted || return \\"$status\\"\\n}\\n\\n# KIND CONSTRUCT WHY, at the place from which the caller was called.\\n__macos_record() {\\n  printf '%s\\\\t%s\\\\t%s\\\\t%s\\\\t%s\\\\n' \\"$1\\" \\"\${BASH_SOURCE[2]-}\\" \\"\${BASH_LINENO[1]-}\\" \\"$2\\" \\"$3\\" >>/var/tmp/.hookproof/macos/log\\n}\\n\\ncommand_not_found_handle() {\\n  if [[ $1 == mapfile || $1 == readarray ]]; then\\n    __macos_record error \\"$1\\" 'is not in bash 3.2'\\n    # A script that was not rewritten sees the real version.\\n    if /var/tmp/.hookproof/macos/bin/grep -qs 'BASH_VERSINF[O]' /dev/null \\"\${BASH_SOURCE[@]}\\"; then\\n      __macos_record unmodelled \\"$1\\" ''\\n    fi\\n  elif [[ -L /var/tmp/.hookproof/macos/shims/$1 ]]; then\\n    __macos_record error \\"$1\\" 'is not installed on macOS'\\n  fi\\n  printf '%s: line %s: %s: command not found\\\\n' \\"\${BASH_SOURCE[1]-bash}\\" \\"\${BASH_LINENO[0]}\\" \\"$1\\" >&2\\n  return 127\\n}\\n\\n# /bin/sh is this bash in POSIX mode, where echo takes no options and reads escapes (bash-140, builtins/echo.c).\\n# The POSIX mode of a later bash ends a script on more errors, so only its other effects are switched on.\\nif [[ \${APPLE_SH-} ]]; then\\n  unset APPLE_SH\\n  shopt -s expand_aliases inherit_errexit\\n  echo() {\\n    local IFS=' '\\n    [[ \${1-} != -n ]] || __macos_record silent 'echo -n' 'prints \`-n\` in the sh of macOS'\\n    printf '%b\\\\n' \\"$*\\"\\n  }\\nfi\\n\\n[[ ! \${APPLE_BASH_ENV-} ]] || . \\"$APPLE_BASH_ENV\\"\\n";
// src/io/sandbox/supervisor/macos/mac.ts
const OWN_SCRIPTS = {
	date: date_default,
	stat: "# file_cmds-457, stat/stat.c: the format comes with -f, and has other letters.\\nread_options f:FHlLnqrst:x \\"$@\\"\\ndeclare -A fields=(\\n  [m]=%Y [a]=%X [c]=%Z [B]=%W [z]=%s [N]=%n [i]=%i [l]=%h [u]=%u [g]=%g [d]=%d [Su]=%U [Sg]=%G [Sp]=%A\\n  [Lp]=%a [OLp]=%a [A]=%a [n]='\\\\n' [t]='\\\\t' [%]=%%\\n)\\noptions=() ending='\\\\n'\\nfor at in \\"\${!flags[@]}\\"; do\\n  case \${flags[at]} in\\n    f) rest=\${values[at]} has_format=1 ;;\\n    L) options+=(-L) ;;\\n    n) ending= ;;\\n    q) exec 2>/dev/null ;;\\n    *) unmodelled \\"stat -\${flags[at]}\\" ;;\\n  esac\\ndone\\n[[ $has_format ]] || run \\"$@\\"\\nrecord minor 'stat -f' 'is the form of macOS'\\n\\nfield='^([^%]*)%([OSLHM]*.)(.*)' format=\\nwhile [[ $rest =~ $field ]]; do\\n  [[ \${fields[\${BASH_REMATCH[2]}]} ]] || unmodelled \\"stat -f %\${BASH_REMATCH[2]}\\"\\n  format+=\${BASH_REMATCH[1]}\${fields[\${BASH_REMATCH[2]}]} rest=\${BASH_REMATCH[3]}\\ndone\\nrun \\"\${options[@]}\\" --printf \\"$format$rest$ending\\" -- \\"\${operands[@]}\\"\\n",
	grep: regex_default + grep_default,
	sed: regex_default + sed_default
};
const ONLY_ON_MAC = ["md5", "sysctl"];
/** One of Linux's own programs rejected an option, which may be one of BSD's. */
const GNU_USAGE = /^Try ['\`](\\S{1,100}) --help'/m;
const MAX_LOG_BYTES = 2 ** 18;
const MAX_DIFFERENCES = 50;
/** Bash repeats a word in its error messages, with what the rewrite put there. */
const INSERTED = new RegExp(String.raw\`\\$\\(\${MACOS}/[^)]*\\)|\\$\\{APPLE_(BAD|EMPTY)=\\}\`, "g");
/** The model's programs are written in bash. */
const canModelMac = () => isProgram("/bin/bash");
/** Once for a sandbox. */
function buildMac(searchPath) {
	(0, node_fs.mkdirSync)(COMMON_PROGRAMS, { recursive: true });
	const names = new Set(ABSENT_PROGRAMS);
	const folders = searchPath.split(":").filter((folder) => node_path.default.isAbsolute(folder) && (0, node_fs.existsSync)(folder));
	for (const folder of uniqueBy(folders, (each) => (0, node_fs.realpathSync)(each))) for (const name of (0, node_fs.readdirSync)(folder).filter((each) => !names.has(each))) {
		names.add(name);
		const [program, standIn] = [\`\${folder}/\${name}\`, \`\${COMMON_PROGRAMS}/\${name}\`];
		if (SYSTEM_PATH.includes(folder)) (0, node_fs.symlinkSync)(program, standIn);
		else if (isProgram(program)) put(standIn, \`#!/bin/sh\\nexec \${shellWord(program)} "$@"\\n\`, 493);
	}
	for (const name of [
		...BSD_PROGRAMS,
		"sh",
		"bash"
	].filter((each) => names.has(each) || ONLY_ON_MAC.includes(each))) put(\`\${SHIMS}/\${name}\`, common_default + (OWN_SCRIPTS[name] ?? "# The programs that differ in a few options. Each names its source among Apple's shell_cmds-329, text_cmds-199 and\\n# file_cmds-457.\\ncase $name in\\n  base64) # bintrans/bintrans.c\\n    options=()\\n    while (($#)); do\\n      case $1 in\\n        -D | -d | --decode) options+=(-d) ;;\\n        -b | -w) options+=(-w \\"$2\\"); shift ;;\\n        -i) exec <\\"$2\\" || exit 1; shift ;;\\n        -o) exec >\\"$2\\" || exit 1; shift ;;\\n        -w* | --wrap=*) options+=(\\"$1\\") ;;\\n        -*) unmodelled \\"base64 $1\\" ;;\\n        *) refuse 64 'base64 FILE' \\"invalid argument $1\\" ;;\\n      esac\\n      shift\\n    done\\n    run -w 0 \\"\${options[@]}\\"\\n    ;;\\n  cut) # cut/cut.c\\n    read_options b:c:d:f:snw \\"$@\\"\\n    [[ \${flags[*]} == *w* ]] && unmodelled 'cut -w'\\n    ;;\\n  du) # du/du.c\\n    for arg; do [[ $arg =~ ^-[achkmsx]*b[achkmsx]*$ ]] && illegal -b 64; done\\n    ;;\\n  find) # find/main.c and find/option.c\\n    [[ $1 == -[EXdfsx] ]] && unmodelled \\"find $1\\"\\n    [[ $1 == -[a-z][a-z]* ]] && refuse 1 \\"find $1\\" \\"illegal option -- \${1:1:1}\\"\\n    for arg; do\\n      case $last:$arg in\\n        -exec:* | -execdir:*) break ;;\\n        *:-printf | *:-fprintf | *:-regextype | *:-xtype | *:-daystart) refuse 1 \\"find $arg\\" \\"$arg: unknown primary or operator\\" ;;\\n        -perm:+* | -[acmB]time:*[smhdw] | *:-B[a-z]* | *:-flags | -depth:[-+0-9]) unmodelled \\"find $last $arg\\" ;;\\n      esac\\n      last=$arg\\n    done\\n    ;;\\n  head) # head/head.c\\n    for arg; do\\n      [[ $last$arg =~ ^(-[nc]|--lines=|--bytes=)-[0-9] || $arg =~ ^-[nc]-[0-9] ]] && refuse 1 \\"head $last\${last:+ }$arg\\" 'illegal line count'\\n      [[ $arg == -[nc] ]] && last=$arg || last=\\n    done\\n    ;;\\n  md5) # md5/md5.c\\n    read_options pqrs: \\"$@\\"\\n    sum() { local digest; digest=$(\\"$root/bin/md5sum\\") && printf '%s\\\\n' \\"\${digest%% *}\\"; }\\n    for at in \\"\${!flags[@]}\\"; do\\n      [[ \${flags[at]} == s && \${flags[*]} == *q* ]] && { printf %s \\"\${values[at]}\\" | sum; exit; }\\n    done\\n    [[ \${flags[*]} == *[ps]* ]] && unmodelled \\"md5 $1\\"\\n    ((\${#operands[@]})) || { sum; exit; }\\n    for each in \\"\${operands[@]}\\"; do\\n      digest=$(sum <\\"$each\\") || exit 1\\n      case \${flags[*]} in *q*) echo \\"$digest\\" ;; *r*) echo \\"$digest $each\\" ;; *) echo \\"MD5 ($each) = $digest\\" ;; esac\\n    done\\n    exit\\n    ;;\\n  mktemp) # mktemp/mktemp.c: -t takes a prefix\\n    for arg; do [[ $arg == --suffix* ]] && illegal \\"$arg\\"; done\\n    [[ $# -gt 1 && \${@: -2:1} =~ ^-[dqu]*t$ && \${!#} != *XXX* ]] && run \\"\${@:1:$#-1}\\" \\"\${!#}.XXXXXXXXXX\\"\\n    ;;\\n  readlink) # stat/stat.c\\n    read_options fn \\"$@\\"\\n    ;;\\n  realpath) # realpath/realpath.c: the file must exist\\n    read_options q \\"$@\\"\\n    for each in \\"\${operands[@]}\\"; do\\n      [[ -e $each || ! $each ]] || record error realpath 'fails on macOS for a file that does not exist yet'\\n    done\\n    run -e \\"\${flags[@]/#/-}\\" -- \\"\${operands[@]:-.}\\"\\n    ;;\\n  sysctl) # The usual stand-in for nproc.\\n    [[ $* =~ ^-n\\\\ hw\\\\.(ncpu|logicalcpu|physicalcpu|activecpu)$ ]] || unmodelled \\"sysctl $*\\"\\n    exec \\"$root/bin/getconf\\" _NPROCESSORS_ONLN\\n    ;;\\n  tail) # tail/tail.c\\n    if [[ $1 == -r ]]; then\\n      [[ $2 == -* ]] && unmodelled \\"tail -r $2\\"\\n      exec \\"$root/bin/sed\\" -n '1!G;h;$p' \\"\${@:2}\\"\\n    fi\\n    ;;\\n  uname) # uname/uname.c\\n    read_options amnoprsv \\"$@\\"\\n    declare -A facts=([s]=Darwin [o]=Darwin [n]=sandbox [r]=25.0.0 [v]='Darwin Kernel Version 25.0.0' [m]=$HOSTTYPE [p]=$HOSTTYPE)\\n    asked=\${flags[*]:-s} answer=()\\n    for fact in s n r v m o p; do [[ \${asked/a/snrvm} == *$fact* ]] && answer+=(\\"\${facts[$fact]}\\"); done\\n    echo \\"\${answer[*]}\\"\\n    exit\\n    ;;\\n  wc) # wc/wc.c: each count is padded to eight columns\\n    if [[ $# == 1 && $1 == -[lwcm] ]]; then\\n      record minor \\"wc $1\\" 'pads its count with spaces on macOS'\\n      printf ' %7d\\\\n' \\"$(\\"$root/bin/wc\\" \\"$1\\")\\"\\n      exit\\n    fi\\n    ;;\\n  xargs) # xargs/xargs.c: with no input it runs nothing\\n    for ((at = 1; at <= $#; at++)); do\\n      case \${!at} in\\n        -[adi]* | -[0r]d* | --delimiter* | --arg-file* | --replace*) illegal \\"\${!at:0:2}\\" ;;\\n        -[JRS]*) unmodelled \\"xargs \${!at}\\" ;;\\n        -[EILnPs]) ((at++)) ;;\\n        -*) ;;\\n        *) break ;;\\n      esac\\n    done\\n    run -r \\"$@\\"\\n    ;;\\n  bash | sh)\\n    [[ $1 == --version ]] && { echo 'GNU bash, version 3.2.57(1)-release (x86_64-apple-darwin25)'; exit; }\\n    [[ $name == sh ]] && export APPLE_SH=1\\n    become /bin/bash /bin/bash \\"$@\\"\\n    ;;\\nesac\\nrun \\"$@\\"\\n"), 493);
	for (const name of ABSENT_PROGRAMS) (0, node_fs.symlinkSync)(NOWHERE, \`\${SHIMS}/\${name}\`);
	for (const name of [
		"differs",
		"unmodelled",
		"regex"
	]) put(\`\${MACOS}/\${name}\`, common_default + regex_default + helpers_default, 493);
	put(\`\${MACOS}/startup.sh\`, startup_default);
}
function onMac({ env, ...launch }, searchPath) {
	return {
		...launch,
		env: {
			...env,
			PATH: macSearchPath(env.PATH ?? "", searchPath.split(":")),
			BASH_ENV: \`\${MACOS}/startup.sh\`,
			...env.BASH_ENV && { APPLE_BASH_ENV: env.BASH_ENV },
			SHLVL: "1"
		}
	};
}
/** The runs of a job, with what the model recorded. */
function withDifferences(runs, job) {
	if (job.platform !== "macos") return runs;
	const log = [...new Set(readLog(\`\${MACOS}/log\`, MAX_LOG_BYTES).split("\\n"))].map((entry) => entry.split("	"));
	const lookedFor = ABSENT_PROGRAMS.filter((name) => wasRead(\`\${SHIMS}/\${name}\`));
	for (const name of lookedFor) succeeds(() => markUnread(\`\${SHIMS}/\${name}\`));
	const differences = [...log.flatMap((fields) => differenceIn(fields, job) ?? []).slice(0, MAX_DIFFERENCES), ...lookedFor.map((construct) => ({
		kind: "lookup",
		construct,
		why: "is not installed on macOS"
	}))];
	const unmodelled = canModelMac() ? log.find(([kind]) => kind === "unmodelled")?.[3]?.slice(0, 100) : "sh";
	return runs.map((run) => ({
		...run,
		stderr: run.stderr.replace(INSERTED, ""),
		...differences.length > 0 && { differences },
		unmodelled: unmodelled ?? GNU_USAGE.exec(run.stderr)?.[1]
	}));
}
/** The log is written inside the sandbox, so a line may hold anything. */
function differenceIn(fields, job) {
	const [logged, where = "", line, construct, why = "", hint] = fields.map((field) => field.slice(0, 300));
	const kind = DIFFERENCE_KINDS.find((each) => each === logged);
	if (!kind || !construct) return void 0;
	const file = where && (nameInProject(where, job) ?? "");
	return {
		kind,
		construct,
		why,
		...file && {
			file,
			line: Number(line) || 1
		},
		...hint && { hint }
	};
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
// src/io/sandbox/supervisor/python.ts
const ALIASES = \`\${INSTRUMENTS}/aliases\`;
/** What uv says of the sandbox's own UV_NO_SYNC. */
const NO_SYNC_WARNING = /^warning: \`--no-sync\` (is a no-op|has no effect) .*\\n/gm;
/** Gives a PATH that has \`python\`, so that a verdict does not depend on which of the two names a machine has. */
function providePython(searchPath) {
	const python3 = onPath("python3", searchPath);
	if (!python3 || onPath("python", searchPath)) return searchPath;
	(0, node_fs.mkdirSync)(ALIASES);
	(0, node_fs.symlinkSync)(python3, \`\${ALIASES}/python\`);
	return \`\${searchPath}:\${ALIASES}\`;
}
function withoutOwnWarnings(run) {
	return {
		...run,
		stdout: run.stdout.replace(NO_SYNC_WARNING, ""),
		stderr: run.stderr.replace(NO_SYNC_WARNING, "")
	};
}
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
// src/io/sandbox/supervisor/state.ts
/** Caches that no answer depends on, and what the supervisor itself sets for each job. */
const NOT_STATE = /\\/(__pycache__|\\.npm|\\.cache\\/(uv|pip)|node-compile-cache|\\.git\\/(HEAD|index|worktrees))(\\/|$)/;
function applyState(changes = []) {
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
// src/io/sandbox/supervisor/absent-submodules.ts
const tripwireAt = (index) => \`\${INSTRUMENTS}/submodule-\${index}\`;
var AbsentSubmodules = class {
	#paths = [];
	/** Gives what the submodule's folder must link to. */
	add(path) {
		const tripwire = tripwireAt(this.#paths.push(path) - 1);
		(0, node_fs.mkdirSync)(INSTRUMENTS, { recursive: true });
		(0, node_fs.symlinkSync)(NOWHERE, tripwire);
		return tripwire;
	}
	/** The first that was entered since the last call. */
	take() {
		const entered = [...this.#paths.keys()].filter((index) => wasRead(tripwireAt(index)));
		for (const index of entered) succeeds(() => markUnread(tripwireAt(index)));
		return this.#paths[entered[0] ?? -1];
	}
};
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
	absentSubmodules = new AbsentSubmodules();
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
		} else if ("link" in item) (0, node_fs.symlinkSync)(item.link, file);
		else if (item.placeholder === "submodule") (0, node_fs.symlinkSync)(this.absentSubmodules.add(item.path), file);
		else {
			(0, node_fs.symlinkSync)(PLACEHOLDER_TARGET, file);
			this.placeholders.push({
				path: item.path,
				isFolder: item.placeholder === "folder"
			});
		}
		(0, node_fs.lutimesSync)(file, 0, YESTERDAY);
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
	#started;
	#setup;
	#env;
	#git;
	#snapshot;
	#buildCache;
	#missDetector;
	#isKernelUnchanged;
	#needsEverything = false;
	#hasMac = false;
	setup(setup) {
		const PATH = setup.path ?? process.env.PATH ?? "";
		this.#setup = setup;
		this.#env = {
			...BuildCache.env,
			...setup.env,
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
		const { mounts, hide, without, ownPath = this.#env.PATH } = this.#setup;
		const git = ownPath.split(":").map((folder) => node_path.default.join(folder, hide === "git" ? HIDDEN_NAME : "git"));
		this.#git = git.find(node_fs.existsSync);
		this.#missDetector = new MissDetector(this.#tree.placeholders, this.#tree.commit(this.#git, mounts));
		const seesAccess = keepsAccessTimes();
		this.#needsEverything = !seesAccess && this.#tree.placeholders.some(({ isFolder }) => isFolder);
		this.#tripwires = new Tripwires(seesAccess);
		this.#started = new StartedPrograms(seesAccess);
		if (without !== "python") this.#env.PATH = providePython(this.#env.PATH);
		this.#buildCache = new BuildCache();
		(0, node_fs.mkdirSync)(\`\${HOME}/.claude\`, { recursive: true });
		const kept = [
			...mounts,
			BuildCache.folder,
			START_OF_PATH
		];
		this.#snapshot = new Snapshot([HOME, ...SHARED_FOLDERS.filter(isWritable)], kept);
		await this.#snapshot.take();
		this.#isKernelUnchanged = watchKernelState();
	}
	async run(job) {
		if (this.#needsEverything) return {
			entered: [],
			listed: ["."]
		};
		await this.#preparePlatform(job);
		this.#started.watch(job, this.#env.PATH);
		applyState(job.state);
		const moveBack = relocate(this.#tree, job);
		applyState(job.changes);
		stage(job.files ?? []);
		applyGitState(this.#git, job);
		install(job, job.platform ? MACOS_PATH : this.#env.PATH);
		const made = await this.#runRepeatedly(job);
		const zombies = await killLeftovers();
		const runs = withDifferences(made.map(withoutOwnWarnings), job);
		const absentSubmodule = this.#tree.absentSubmodules.take();
		const programs = this.#started.names();
		const observed = {
			wanted: this.#tripwires.take(),
			programs,
			absentSubmodule,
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
		const isDirty = !isBack || zombies > MAX_ZOMBIES || this.#setup.hide !== void 0 || runs.some((run) => run.exceeded) || !await this.#undo();
		return {
			runs: runs.map((run) => ({
				...run,
				...observed,
				left
			})),
			isDirty,
			wasCold: this.#buildCache.hasGrown()
		};
	}
	/** Only a sandbox that is asked for a Mac pays for one. */
	async #preparePlatform({ platform }) {
		if (platform !== "macos" || this.#hasMac) return;
		this.#hasMac = true;
		buildMac(this.#env.PATH);
		await this.#snapshot.add(MACOS);
	}
	async #runRepeatedly(job) {
		const { projectPath, cwd, times = 1 } = job;
		const launches = job.launches.map((each) => ({
			...each,
			env: {
				...this.#env,
				...each.env
			}
		})).map((each) => instrumented(job.platform === "macos" ? onMac(each, this.#env.PATH) : each, job));
		const context = {
			cwd: cwd === projectPath || succeeds(() => (0, node_fs.mkdirSync)(cwd, { recursive: true })) ? cwd : projectPath,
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
`;const pe=2**31-1;var me=class e{#e;#t;#n;constructor(e,t,n){this.#e=e.start(t,fe),this.#t=this.#r(t,n)}static async probe(t,n){let r=new e(t,n);await r.#t.finally(()=>void r.close())}async run(e){return await this.#t,this.#i(`run`,e,(e.times??1)*(Math.max(0,...e.launches.map(({limitMs:e})=>e))*20+6e4)+2e4)}async close(){await(await this.#e.catch(()=>void 0))?.close()}async#r({setup:e,mounts:t},n){if(this.#n=(0,l.createInterface)({input:(await this.#e).stdout})[Symbol.asyncIterator](),await this.#i(`setup`,{...e,mounts:t.map(({target:e})=>e)}),n){await this.#i(`startCopy`,n.checkout);for(let e of n.plan.batches())await this.#i(`copy`,e);await this.#i(`finishCopy`,null)}}async#i(e,t,n=3e5){let r=await this.#e;r.stdin.write(`${JSON.stringify({call:e,argument:t})}
`);let i=setTimeout(()=>r.destroy(),Math.min(n,pe)),a=await this.#n.next().finally(()=>clearTimeout(i));if(a.done)throw Error(await r.whyItEnded());let{value:o,error:s}=JSON.parse(a.value);if(s!==void 0)throw Error(s);return o}};function he(e,t=``){return[`--max-semi-space-size=1`,`--v8-pool-size=1`,`--no-opt`,`--eval`,[t,`const program = Buffer.alloc(${Buffer.byteLength(e)});`,`for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();`,`new Function("require", program)(require);`].join(` `)]}const ge=[`/bin/sh`,`-c`,[`read -r _ _ users </proc/self/uid_map`,`[ "$users" = 4294967295 ] || ulimit -u ${O.tasks} 2>/dev/null || ulimit -p ${O.tasks} || exit`,`echo 1000 2>/dev/null >/proc/self/oom_score_adj`,`ulimit -c 0 && ulimit -d ${O.processMemoryBytes/1024} && exec "$@"`].join(`; `),`sh`],_e=`/opt/hookproof/loader`,et=`65534`,tt=[`--unshare-all`,`--unshare-user`,`--disable-userns`,`--as-pid-1`,`--die-with-parent`,`--new-session`,`--cap-drop`,`ALL`,`--uid`,`${E.ii.id}`,`--gid`,`${E.ii.id}`,`--hostname`,`sandbox`,`--proc`,`/proc`,`--dev`,`/dev`,`--size`,`${O.homeBytes}`,`--tmpfs`,c.J,...[...E.si,`/dev/shm`].flatMap(e=>[`--size`,`${O.scratchBytes}`,`--tmpfs`,e])],nt=/^((See|Run) '.*--help'|WARN|time=".*" level=warn|DEPRECATED|#\d+ (?!ERROR)|-+$)/,rt=/permission denied while trying to connect|(dial unix|open \/\/).*(permission denied|Access is denied)/i,it=/(cannot|failed to|unable to) connect to (the )?(docker|podman)|error during connect/i,at=/x509|tls:/;function k([e,...t],n,{timeout:r=9e5,input:i}={}){return new Promise((a,o)=>{let{stdin:s}=(0,D.execFile)(e,[...t,...n],{timeout:r,maxBuffer:2**26},(e,t,n)=>{if(!e)return a(t);o(Error(n.trim()||(e.killed?`its engine did not answer in ${r/1e3} s`:e.message)))});i&&s&&(0,u.pipeline)(i,s).catch(e=>e.path!==void 0&&o(e))})}const ot=e=>[`rm`,`--force`,`--volumes`,e];function st([e,...t],n){(0,D.spawnSync)(e,[...t,...ot(n)],{stdio:`ignore`,timeout:2e4})}function ct(e){let t=e.split(`
`).flatMap(e=>e.trim()||[]),n=t.filter(e=>!nt.test(e));return(n.length>0?n:t).slice(-3).join(` `).replace(/^(docker|Error): /,``)}const A={file:`0`,link:`2`,folder:`5`,longName:`L`,longLink:`K`},lt={[A.longName]:`name`,[A.longLink]:`link`},ut={name:[0,100],mode:[100,108],size:[124,136],time:[136,148],checksum:[148,156],type:[156,157],link:[157,257],magic:[257,265]};async function*dt(e){let t=[...e];for(let{source:e,name:n}of t){let r=(0,a.lstatSync)(e);if(r.isDirectory()){yield pt(n,A.folder,r);for(let r of(0,a.readdirSync)(e))t.push({source:i.default.join(e,r),name:`${n}/${r}`})}else r.isSymbolicLink()?yield pt(n,A.link,r,(0,a.readlinkSync)(e)):r.isFile()&&(yield pt(n,A.file,r),yield*r.size>E.ro?(0,a.createReadStream)(e):[(0,a.readFileSync)(e)],yield Buffer.alloc(M(r.size)))}yield Buffer.alloc(1024)}async function*ft(e){let t=new _t(e),n={};for(let e=await t.whole(512);e.some(Boolean);e=await t.whole(512)){let r=t=>n[t]??gt(e.subarray(...ut[t])),[i,a,o]=[r(`name`),r(`type`),r(`link`)],[s,c]=[Number(`0o${r(`mode`)}`),Number(`0o${r(`size`)}`)],l=lt[a];if(l&&c<=4096)n[l]=gt(await t.whole(c+M(c)));else{if(n={},a===A.folder)yield{name:i,kind:`folder`};else if(a===A.link)yield{name:i,kind:`link`,target:o};else if(a===A.file&&c>=0)yield{name:i,kind:`file`,mode:s,size:c,content:t.parts(c)};else throw Error(`the archive has an entry of an unknown kind`);await t.whole(M(c))}}}function pt(e,t,n,r=``){let i=n.mode&511|(process.platform===`win32`?73:0),[a,o]=[n.isFile()?n.size:0,Math.max(0,Math.floor(n.mtimeMs/1e3))],s=ht({name:e,type:t,link:r,mode:j(i),size:j(a),time:j(o)});return Buffer.concat([...mt(A.longName,e),...mt(A.longLink,r),s])}function mt(e,t){let n=Buffer.from(`${t}\0`);return n.length<=100?[]:[ht({name:`././@LongLink`,type:e,size:j(n.length)}),n,Buffer.alloc(M(n.length))]}function ht(e){let t=Buffer.alloc(512);for(let[n,r]of Object.entries({...e,magic:`ustar  `,checksum:` `.repeat(8)}))t.subarray(...ut[n]).write(r);return t.write(`${j(t.reduce((e,t)=>e+t,0))}\0`,ut.checksum[0]),t}const j=e=>e.toString(8).padStart(6,`0`),M=e=>(512-e%512)%512,gt=e=>e.toString().split(`\0`,1)[0]??``;var _t=class{#e;#t=Buffer.alloc(0);constructor(e){this.#e=e[Symbol.asyncIterator]()}async*parts(e){for(let t=e;t>0;){if(this.#t.length===0){let{done:e,value:t}=await this.#e.next();if(e)throw Error(`the archive is cut short`);this.#t=t}let e=this.#t.subarray(0,t);this.#t=this.#t.subarray(e.length),t-=e.length,yield e}}async whole(e){let t=[];for await(let n of this.parts(e))t.push(n);return Buffer.concat(t)}};const en=`/proc/sys/kernel/random/boot_id`,tn=`/proc/self/mountinfo`;function nn(e){return e.split(`
`).flatMap(e=>e.split(` `)[4]??[]).map(e=>e.replace(/\\([0-7]{3})/g,(e,t)=>String.fromCharCode(Number.parseInt(t,8))))}function rn({kernel:e,files:t},n,r){let o=(0,a.existsSync)(en)&&(0,a.readFileSync)(en,`utf8`)===e,s=n.toSorted((e,t)=>e.target.length-t.target.length).reverse(),c=Object.entries(t).flatMap(([e,t])=>{let n=s.find(({target:t})=>e===t||e.startsWith(`${t}/`));if(!n||!r.includes(n))return[];let a=an(i.default.join(n.source,E.Fa(n.target,e)??``));return(o?t?.[0]===a?.[0]&&t?.[1]===a?.[1]:t?.[2]===a?.[2])?[]:n.source});return[...new Set(c)]}function an(e){try{let{dev:t,ino:n,ctimeMs:r}=(0,a.statSync)(e,{bigint:!0});return[`${t}`,`${n}`,`${r}`]}catch{return null}}const on=`hookproof-copies`,sn=e=>`${`d/`.repeat(32)}${e}`;var cn=class{engine;image;#e=/* @__PURE__ */ new Set;#t=/* @__PURE__ */ new Set;constructor(e,t){this.engine=e,this.image=t}markUnseen(e){c.ct(()=>`sandbox: copying what the engine does not see: ${e.join(`, `)}`);let t=[(0,s.tmpdir)(),(0,a.realpathSync)((0,s.tmpdir)())];for(let n of e)this.#e.add(t.find(e=>E.do(e,n)!==void 0)??n)}async replaceUnseen(e){let t=e.filter(({source:e})=>[...this.#e].every(t=>E.do(t,e)===void 0)),n=e.filter(e=>!t.includes(e)).map(({source:e})=>e),r=new Map(n.map(e=>[e,`${an(e)} ${e}`])),i=e=>[...this.#t].find(t=>t.keys.includes(e)),a=[...r].filter(([,e])=>!i(e));a.length>0&&this.#n(new Map(a));let o=[],s=()=>{for(let e of o)e()},c=e.map(async e=>{let t=r.get(e.source)??``,n=i(t);return n?(o.push(function(e){return e.users++,clearTimeout(e.expiry),()=>{--e.users===0&&(e.expiry=setTimeout(e.remove,3e4).unref())}}(n)),{...e,source:`${await n.path}/${sn(n.keys.indexOf(t))}`}):e});try{return{mounts:await Promise.all(c),bound:t,release:s}}catch(e){throw s(),e}}#n(e){let t=`hookproof-${(0,o.randomUUID)()}`,n=E.Jr(()=>st(this.engine,t)),r={keys:[...e.values()],path:this.#r(t,[...e.keys()]),users:0,remove:()=>{this.#t.delete(r),k(this.engine,ot(t)).then(n,()=>{})}};this.#t.add(r),r.path.catch(()=>this.#t.delete(r))}async#r(e,t){let n=[`--name`,e,`--network`,`none`,`--mount`,`type=volume,target=/${on}`];await k(this.engine,[`create`,...n,`--entrypoint`,`none`,this.image.name]);let r=t.map((e,t)=>({source:(0,a.realpathSync)(e),name:sn(t)}));await k(this.engine,[`cp`,`-`,`${e}:/${on}`],{input:dt(r)});let i=`{{range .Mounts}}{{if eq .Destination "/${on}"}}{{.Source}}{{end}}{{end}}`;return(await k(this.engine,[`container`,`inspect`,`--format`,i,e])).trim()}};const ln=/^\/(usr|s?bin|lib\w*)(\/|$)/,un=/\bexec.*(no such file|not found|format error)|error while loading shared libraries/i,{tasks:dn,containerMemoryBytes:fn,scratchBytes:pn,homeBytes:mn}=O,hn=[`--network`,`none`,`--hostname`,`sandbox`,`--security-opt`,`no-new-privileges`,`--user`,`0:0`,`--cap-drop`,`ALL`,`--cap-add`,`CHOWN`,`--cap-add`,`SETGID`,`--cap-add`,`SETUID`,`--security-opt`,`label=disable`,`--init=false`,`--no-healthcheck`,`--log-driver`,`none`,`--pids-limit`,`${dn}`,`--memory`,`${fn}`,`--memory-swap`,`${fn}`,`--shm-size`,`${pn}`,`--tmpfs`,`${c.J}:rw,exec,mode=755,size=${mn}`,...E.si.flatMap(e=>[`--tmpfs`,`${e}:rw,exec,mode=1777,size=${pn}`])];var gn=class extends Error{};function _n(e,t,n){let r=function(){let e=(0,a.existsSync)(`/proc/self/limits`)?(0,a.readFileSync)(`/proc/self/limits`,`utf8`):``;return Object.entries({nofile:`open files`,nproc:`processes`}).flatMap(([t,n])=>{let r=RegExp(`^Max ${n} +\\S+ +(\\d+)`,`m`).exec(e)?.[1],i=Math.min(Number(r??16384),16384);return[`--ulimit`,`${t}=${i}:${i}`]})}(),i=new cn(e,t);return{tools:n,toolsDigest:e=>n?S(n,e):t.id,start:s};async function s(e,t){let{mounts:r,bound:o,release:l}=await i.replaceUnseen(e.mounts),u=c({...e,mounts:r},he(t,function(e){let t=nn((0,a.existsSync)(tn)?(0,a.readFileSync)(tn,`utf8`):``),n=e.flatMap(({source:e,target:n})=>[n,...t.flatMap(t=>t.startsWith(`${e}/`)?n+t.slice(e.length):[])]);return`{
    const fs = require("fs"), files = {};
    const attempt = (read) => { try { return read(); } catch { return null; } };
    const table = attempt(() => fs.readFileSync("${tn}", "utf8")) ?? "";
    for (const file of [...${JSON.stringify(n)}, ...(${nn})(table)]) {
      const stats = attempt(() => fs.statSync(file, { bigint: true }));
      files[file] = stats && [stats.dev, stats.ino, stats.ctimeMs].map(String);
    }
    const line = Buffer.from(JSON.stringify({ kernel: attempt(() => fs.readFileSync("${en}", "utf8")), files }) + "\\n");
    for (let at = 0; at < line.length; ) at += fs.writeSync(1, line, at);
  }`}(r)));u.ended.then(l);let d=await u.firstLine(),f=d===void 0?await u.whyItEnded():``,p=d===void 0?function(e,t){return t.map(({source:e})=>e).filter(t=>e.split(t).slice(1).some(e=>/^([\s:"'`\\]|\.?$|\.\s)/.test(e)))}(f,o):rn(JSON.parse(d),r,o);if(d!==void 0&&p.length===0)return u.stdin.write(t),u;await u.close();let m=p.find(e=>n&&ln.test(e));if(m)throw new gn(`its engine does not see this machine's ${m}`);if(p.length===0)throw new(n&&un.test(f)?gn:Error)(f);return i.markUnseen(p),s(e,t)}function c({mounts:n,node:i,setup:a},s){let[c,...l]=e,u=`hookproof-${(0,o.randomUUID)()}`,[d=``,...f]=ge,p=[`run`,`--rm`,`--interactive`,`--name`,u,`--stop-timeout`,`0`,`--workdir`,`/`,...hn,...r,...a.hide?[]:[`--read-only`],...n.flatMap(e=>[`--mount`,er(e)]),`--entrypoint`,d,t.name,...f,i,...s],m=(0,D.spawn)(c,[...l,...p],{detached:process.platform!==`win32`});return new E.n(m,()=>st(e,u))}}function er({source:e,target:t}){return[`type=bind`,...[`source=${e}`,`target=${t}`].map(e=>`"${e.replaceAll(`"`,`""`)}"`),`readonly`].join(`,`)}var tr=`# The tools that hooks most often call. On macOS and Windows, hookproof builds this by itself on first use.
# Anywhere: docker build -t hook-tools -f Containerfile . && hookproof audit --image hook-tools
FROM node:24-bookworm-slim

RUN apt-get update \\
 && apt-get install -y --no-install-recommends bash git jq python3 python3-pip python3-venv \\
 && pip install --no-cache-dir --break-system-packages 'uv==0.9.*' \\
 && apt-get purge -y --auto-remove python3-pip \\
 && rm -rf /var/lib/apt/lists/* \\
 && usermod --login dev --home /home/dev node \\
 && groupmod --new-name dev node
`;function nr(e,{links:t}){let n=`localhost/hookproof-empty:${c.W(t).slice(0,12)}`;return ar(e,n,async r=>{let[o,s]=[i.default.join(r,`root`),i.default.join(r,`root.tar`)];(0,a.mkdirSync)(i.default.join(o,`etc`),{recursive:!0});for(let[e,n]of Object.entries(t))(0,a.symlinkSync)(n,i.default.join(o,e));await k([E.Gr(`tar`)??`/bin/tar`],[`-C`,o,`--owner=0`,`--group=0`,`--mode=755`,`-cf`,s,`.`]),await k(e,[`import`,s,n])})}function rr(e){let t=`localhost/hookproof-tools:${c.W(tr).slice(0,12)}`;return ar(e,t,async n=>{await k(e,[`info`]),console.error(`Building ${t}, the image that hooks run in. This happens once.`),(0,a.writeFileSync)(i.default.join(n,`Dockerfile`),tr),await k(e,[`build`,`--tag`,t,n])})}async function ir(e,t){if(!/^\w/.test(t))throw Error(`"${t}" is not the name of an image`);return ar(e,t,()=>k(e,[`pull`,t]))}async function ar(e,t,n){let r=async()=>({name:t,id:(await k(e,[`image`,`inspect`,`--format`,`{{.Id}}`,t],{timeout:6e4})).trim()});return r().catch(async()=>{let e=E.Ar(`image`);return await n(e.path).finally(e.remove),r()})}var or=/* @__PURE__ */ e.n({chooseBackend:()=>lr});const sr=[`bubblewrap`,`docker`,`podman`],cr={"apt-get":`apt-get install -y`,dnf:`dnf install -y`,zypper:`zypper install -y`,pacman:`pacman -S`,apk:`apk add`};async function lr(e){let{sandbox:t=`auto`,image:n}=e,r=process.platform===`linux`&&n===void 0?E.Wr(`read this machine's programs`,ne):void 0;if(t===`bubblewrap`&&!r)throw new c.nt(`bubblewrap ${n===void 0?`runs only on Linux`:`cannot run an image`}; use docker or podman`);return ur(t===`auto`?sr.filter(e=>r||e!==`bubblewrap`):[t],r,n)}async function ur(e,t,n){let r=/* @__PURE__ */ new Map;for(let i of e){let e=E.Gr(i===`bubblewrap`?`bwrap`:i);if(!e)c.ct(()=>`sandbox: ${i} is not installed`);else try{let r=await dr(i,e,t,n);return c.ct(()=>`sandbox: using ${i} (${e})`),{backend:i,driver:r}}catch(e){r.set(i,ct(c.st(e))),c.ct(()=>`sandbox: ${i} does not start: ${c.st(e)}`)}}throw new c.nt(function(e,t){let n=[],r=e.map(e=>{let r=t.get(e);if(r===void 0)return`${e} is not installed`;let i=function(e,t){if(rt.test(t))return{state:`denies this user permission`,remedy:`Let this user open ${e}'s socket, usually by joining the group that owns it and logging in again`};if(it.test(t)&&!at.test(t))return{state:`is installed but not running`,remedy:function(e){let t=e===`docker`?`DOCKER_HOST`:`CONTAINER_HOST`;return process.env[t]?`Start the engine that ${t} names, or correct that variable`:e===`podman`?`Start it: podman machine start`:process.platform===`linux`?`Start it: ${process.getuid?.()===0?``:`sudo `}systemctl start docker`:`Start Docker Desktop, or the virtual machine that runs Docker`}(e)}}(e,r);return i?(n.push(i.remedy),`${e} ${i.state}: ${r}`):`${e}: ${r}`}),i=n.length===0&&function(e){let t=`/proc/sys/kernel/apparmor_restrict_unprivileged_userns`,n=[(0,a.existsSync)(t)&&(0,a.readFileSync)(t,`utf8`).trim()===`1`?`podman`:`bubblewrap`,`podman`,`bubblewrap`,`docker`].find(t=>e.includes(t));if(!n)return;if(process.platform===`darwin`)return`brew install --cask docker-desktop`;if(process.platform===`win32`)return`winget install Docker.DockerDesktop`;let[r,i]=Object.entries(cr).find(([e])=>E.Gr(e))??[`apt-get`,cr[`apt-get`]],o=n===`docker`&&r===`apt-get`?`docker.io`:n;return`${process.getuid?.()===0?``:`sudo `}${i} ${o}`}(e.filter(e=>!t.has(e)));return i&&n.push(`Install ${t.size>0?`another`:`one`}: ${i}`),[`no sandbox to run hooks in (${r.join(`; `)})`,...n].join(`. `)}(e,r))}async function dr(e,t,n,r){if(e===`bubblewrap`&&n)return fr(function(e,t){let n=/\/\S*\/ld-[^/\s]*\.so\S*/.exec((0,a.readFileSync)(`/proc/self/maps`,`utf8`))?.[0];if(!n)throw Error(`it needs a dynamically linked Node`);return{tools:t,toolsDigest:e=>S(t,e),async start({mounts:r,node:i},o){let{wrapper:s,reachable:c}=process.getuid?.()===0?function(t){let n=E.Gr(`setpriv`);if(!n)throw Error(`as root, it needs setpriv from util-linux`);let r=e=>`/run/${e}`;return{wrapper:[`--die-with-parent`,`--dev-bind`,`/`,`/`,`--tmpfs`,`/run`,`--chdir`,`/`,...t.flatMap(({source:e},t)=>[`--ro-bind`,e,r(t)]),(0,a.realpathSync)(n),`--reuid`,et,`--regid`,et,`--clear-groups`,(0,a.realpathSync)(e)],reachable:t.map(({target:e},t)=>({source:r(t),target:e}))}}(r):{wrapper:[],reachable:r},l=[...s,...tt,...Object.entries(t.links).flatMap(([e,t])=>[`--symlink`,t,e]),...c.flatMap(({source:e,target:t})=>[`--ro-bind`,e,t]),`--perms`,`0111`,`--file`,`3`,_e,`--remount-ro`,`/dev`,`--remount-ro`,`/`,`--chdir`,`/`,...ge,_e,i,...he(o)],u=(0,a.openSync)(n,`r`),d=(0,D.spawn)(e,l,{env:{},detached:!0,stdio:[`pipe`,`pipe`,`pipe`,u]});(0,a.closeSync)(u);let f=new E.n(d);return f.stdin.write(o),f}}}(t,n));let i=[t],o=(n,r)=>fr(_n(i,n,r)).catch(i=>{if(e!==`podman`||!E.Gr(`runc`))throw i;return c.ct(()=>`sandbox: trying runc, since podman does not start: ${c.st(i)}`),fr(_n([t,`--runtime`,`runc`],n,r)).catch(e=>{throw c.st(e).includes(`unknown flag`)?i:e})});if(r!==void 0)return o(await ir(i,r));if(!n)return o(await rr(i));try{return await o(await nr(i,n),n)}catch(t){if(!(t instanceof gn))throw t;let n=ct(t.message);return console.error(`Hooks get the tools of an image, not this machine's, because of ${e}: ${c.ft(n)}`),o(await rr(i).catch(e=>{throw Error(`${n}, and cannot build an image in its place, so pass --image: ${ct(c.st(e))}`)}))}}async function fr(e){let t=E.Ar(`probe`);try{return await me.probe(e,de(t.path,{tools:e.tools})),e}finally{t.remove()}}const pr={pnpm_config_pm_on_fail:`ignore`,pnpm_config_verify_deps_before_run:`false`},mr={npm_config_update_notifier:`false`,NO_UPDATE_NOTIFIER:`1`,PIP_DISABLE_PIP_VERSION_CHECK:`1`,PYRIGHT_PYTHON_IGNORE_WARNINGS:`1`,TURBO_TELEMETRY_DISABLED:`1`,TURBO_NO_UPDATE_NOTIFIER:`1`,NX_NO_CLOUD:`true`,NEXT_TELEMETRY_DISABLED:`1`,NUXT_TELEMETRY_DISABLED:`1`,ASTRO_TELEMETRY_DISABLED:`1`,DENO_NO_UPDATE_CHECK:`1`,CHECKPOINT_DISABLE:`1`,DOTNET_CLI_TELEMETRY_OPTOUT:`1`,POWERSHELL_TELEMETRY_OPTOUT:`1`,GH_NO_UPDATE_NOTIFIER:`1`},hr=[{path:`${c.J}/.yarnrc`,content:[`run`,`exec`,`node`,`bin`,`workspace`,`workspaces`].map(e=>`--${e}.offline true
`).join(``)},{path:`${c.J}/.config/pnpm/rc`,content:`manage-package-manager-versions=false
`}];var gr=class{mountedFolders;#e;#t;#n;constructor(e,t,n){let r=e.enclosing?.repository??e,i=E.Ht(r).filter(e=>!E.Gt(e)||!E.Ut(e,!n)),a=i.filter(E.Gt),o=[r.root,r.installedIn],s=E.Ft(t=>e.read(t)??r.read(t)),c=a.flatMap(e=>E.Wt(e)??[]);this.mountedFolders=i.map(({folder:e})=>e),this.#n=t.projectPath,this.#t=a.flatMap(e=>E.Kt(e,r.installedIn)),this.#e={tools:n&&ne({pins:s,interpreters:c,folders:o}),hidden:o,unlisted:t.personalPaths?.(),dependencies:i.map(({folder:e,source:n})=>({source:n,target:`${t.projectPath}/${e}`})),machineFiles:t.machineFiles,withheld:t.withheld?.map(e=>({...e,folder:`${t.projectPath}/${e.folder}`})),env:{...pr,...mr,...a.length>0&&{UV_NO_SYNC:`1`}}}}recordedPathFor({projectPath:e}){return this.#t.length>0&&e!==this.#n?e:void 0}layoutOptions(e=this.#n){let t=this.#t.map(({file:t,executable:n,textAt:r})=>[`${this.#n}/${t}`,{content:r(e),mode:n?`755`:`644`}]);return{...this.#e,rewritten:Object.fromEntries(t)}}};const _r={around:300,topLevel:2e3},ei=4*E.ro,ti=4*E.ro,ni=[`.env`,`.env.local`,`.env.production`],ri={mode:420,size:64,bytes:()=>Buffer.from(`DECOY_API_KEY=not-a-real-key
DECOY_PASSWORD=not-a-real-password
`)};var ii=class e{#e;#t;#n;#r;#i;#a;constructor(e,t,n=`.`,r=[]){this.#e=e,this.#t=t,this.#n=n,this.#r=r,this.#i=new Set(r.flatMap(e=>e.entered))}widen(t){let n=this.#r.length<6?t.listed:[`.`];return new e(this.#e,this.#t,this.#n,[...this.#r,{...t,listed:n}])}*batches(){this.#a??=this.#o();let[e,t]=[[],0];for(let n of this.#a){let r=ci(n);e.push(r),(t+=r.path.length+(`content`in r?r.content.length:0))<ti||(yield e,[e,t]=[[],0])}yield e}#o(){let e=this.#l(),t=new E.Mr(this.#e.root),n=[...e].flatMap(([n,r])=>[...r.files.flatMap(e=>this.#c(e,t)??[]),...r.folders.filter(t=>!e.has(t)&&!this.#t.includes(t)).map(e=>({path:e,placeholder:`folder`})),...oi(t,n,r)]);return this.#f(n),[...n,...this.#s(e)]}#s(e){let t=t=>e.has(t)||this.#e.list(t).length===0;return(this.#e.submodules??[]).filter(e=>!e.isPresent&&si(e.path).every(t)).map(e=>({path:e.path,placeholder:`submodule`}))}#c(e,t){let n=E.rn(i.default.posix.basename(e))?ri:this.#e.leaf(e);return n?`size`in n&&(n.size>ei||n!==ri&&!Object.hasOwn(this.#e.changes,e)&&!t.isReadable(e))&&!this.#i.has(e)?{path:e,placeholder:`file`}:{path:e,leaf:n}:void 0}#l(){let e=/* @__PURE__ */ new Map;this.#u(e,`.`,_r.topLevel,1);let t=i.default.posix.join(this.#n,`.claude`);for(let n of[...this.#t,t].flatMap(si))this.#u(e,n,0,0);for(let n of[t,...this.#i,this.#n])this.#e.stat(n)?.kind===`directory`&&this.#u(e,n,_r.around);for(let t of this.#r.flatMap(e=>e.listed))this.#u(e,t,1/0);return e}#u(e,t,n,r=1/0){let i=[{folder:t,depth:0}],a=n;for(let{folder:n,depth:o}of i){if(!this.#d(n))continue;let s=e.get(n)??ai(this.#e,n),c=e.has(n)?0:s.files.length+s.folders.length;if(!(c>a&&n!==t)&&(a-=c,e.set(n,s),o!==r))for(let e of s.folders)i.push({folder:e,depth:o+1})}}#d(e){return!this.#t.includes(e)&&this.#e.linkTarget(e)===void 0}#f(e){if(e.reduce((e,t)=>e+(`leaf`in t&&`size`in t.leaf?t.leaf.size:0),0)<=E.jr.copiedBytes)return;let t=`${E.jr.copiedBytes/E.ro} MiB`;throw new c.nt(`the files that the hooks of ${this.#e.root} look at are over the limit of ${t}`)}};function ai(e,t){let n=t===`.`?0:t.length+1,r=[],i=[],a=`\0`;for(let o of e.list(t)){if(o.startsWith(a))continue;let e=o.indexOf(`/`,n);e===-1?r.push(o):(i.push(o.slice(0,e)),a=o.slice(0,e+1))}return{files:r,folders:i}}function oi(e,t,{files:n,folders:r}){let i=/* @__PURE__ */ new Set([...t===`.`?ni:[],...E.tn(e,t)]);for(let e of[...n,...r])i.delete(e);return[...i].map(e=>({path:e,leaf:ri,ignored:!0}))}function si(e){let t=i.default.posix.dirname(e);return t===`.`?[]:[...si(t),t]}function ci(e){if(!(`leaf`in e))return e;let{leaf:t,...n}=e;return`link`in t?{...n,...t}:{...n,mode:t.mode,content:t.bytes().toString(`base64`)}}var li=/* @__PURE__ */ e.n({Pool:()=>ui}),ui=class{#e;#t;#n;#r;#i=E.Ar(`mounts`);#a=/* @__PURE__ */ new Map;#o=/* @__PURE__ */ new Set;#s=[];#c;#l=!1;constructor(e,t,n,r){let{projectPath:i=c.X,remote:a={branches:[]},files:o=[]}=n,{repository:s,folder:l}=t.enclosing??{repository:t,folder:`.`};this.#t=E.Wr(`read this machine's programs`,()=>new gr(t,{...n,projectPath:i},e.tools)),this.#n={projectPath:i,remote:a,files:[...o,...hr]},this.#e=e,this.#r=r,this.#c=new ii(s,this.#t.mountedFolders,l)}async run(e){let t=await this.#u(e);if(e.launches.length===1||t.every(({exceeded:e})=>!e||e===`output`))return t;let n=[];for(let t of e.launches)n.push(...await this.#u({...e,launches:[t]}));return n}async close(){this.#l=!0,await Promise.all([...this.#o].map(e=>e.close())),this.#i.remove()}async#u(e,t=!0){let n=this.#d(ue(e),this.#t.recordedPathFor(e)),r;try{r=await n.worker.run(e)}catch(r){if(this.#p(n),r instanceof c.nt)throw r;if(t)return this.#u(e,!1);throw new c.nt(`the sandbox failed: ${c.st(r)}`)}return`runs`in r?(r.isDirty?this.#p(n):this.#f(n),r.wasCold?!r.isDirty&&r.runs.every(({ending:e})=>e===`exit`)&&t?this.#u(e,!1):r.runs.map(e=>({...e,wasCold:!0})):r.runs):(this.#p(n),n.plan===this.#c&&(this.#c=this.#c.widen(r)),this.#u(e,t))}#d(e,t){let n=`${JSON.stringify(e)??``}${t??``}`;if(this.#l)throw Error(`the sandbox was closed`);for(let e of this.#s)e.plan!==this.#c&&this.#p(e);let r=this.#s.findLast(e=>e.tools===n);if(this.#s=this.#s.filter(e=>e!==r),r)return r;let i=this.#a.get(n)??E.Wr(`prepare the sandbox`,()=>de(this.#i.path,{...this.#t.layoutOptions(t),...e}));this.#a.set(n,i);let a=new me(this.#e,i,{plan:this.#c,checkout:this.#n});return this.#o.add(a),{worker:a,plan:this.#c,tools:n}}#f(e){this.#s.push(e);let t=this.#s.filter(({tools:e})=>e!==``);for(let e of t.slice(0,-this.#r))this.#p(e)}#p(e){this.#s=this.#s.filter(t=>t!==e),e.worker.close().then(()=>this.#o.delete(e.worker))}};const di={kind:`subdirectory`},fi={kind:`letter-case`},pi={kind:`repeated`,times:E.Pi.often},mi=/^[^.].*\/(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|Gemfile|pom\.xml)$/;async function hi(e,t){let n=t.filter(e=>e.required&&e.status===`stopped`&&ea(e)),r=[...n.filter(({variant:e})=>!e),...ta(n).filter(({variant:e})=>e)],{bypassDisabled:a}=e.configuration,o=e.target.policy.platforms.some(e=>e!==`linux`),s=(e,{call:t,judgement:n})=>e.kind===`mode`&&e.mode===`bypassPermissions`?!a:e.kind===`letter-case`&&!o?!1:E.Ii(e,t)&&!(e.kind===`worktree`&&n.builtInPrompt),c=(t,n)=>gi(e,t,n.filter(e=>s(e,t)));return(await Promise.all([...r.flatMap(e=>E.Fi.map(t=>c(e,t))),...ta(n).map(e=>c(e,[fi])),...E.Za(n,({judgement:e})=>e.hook?.id).map(e=>c(e,[pi])),...function(e,t){let n=e.filter(({call:e,variant:t})=>!t&&!e.cwd),r=n.length>0?t.list().find(e=>mi.test(e)):void 0,a=(e,t)=>{let n=i.posix.dirname(t??`.`);return n===`.`?[]:[{...e,call:{...e.call,cwd:n}}]},o=[...n.filter(({call:e})=>E.Ii(di,e)),...na(n)];return[...na(n),...n.flatMap(e=>a(e,/^\{\{project\}\}\/(.+)/.exec(E.ba(e.call)??``)?.[1])),...ta(o).flatMap(e=>a(e,r))]}(n,e.target.project).map(t=>N(e,t,di))])).flat()}async function N(e,t,n){let r={call:t.call,condition:n},i=t.judgement.observations.filter(E.aa);for(let{hook:t}of i.filter(({answer:e})=>e.decision===`deny`)){let n=await e.run(t,r);if(t.event===`PreToolUse`&&E.aa(n)&&n.answer.decision===`deny`)return[]}let a=await E.Et(e,t,n);return a.status===`stopped`?[]:a.judgement.observations.filter(e=>{let n=E.da(t,e.hook);return e.mayOverrule!==n?.mayOverrule||!E.wr(e.answer,n?.answer??{})}).map(e=>({callResult:a,result:{...e,input:r}}))}async function gi(e,t,n){let r=c.s(n);if(!r)return[];let i=await N(e,t,r);if(n.length===1||i.length===0&&!await _i(e,t,r))return i;let a=(await Promise.all(n.map(n=>N(e,t,n)))).flat();return a.length>0?a:i}async function _i(e,{call:t,judgement:n},r){let i=E.Nt({call:t,condition:r});return(await Promise.all(n.observations.filter(E.aa).map(({hook:t})=>e.run(t,i)))).some(({answer:e})=>E.ra(e))}function ea({call:e,judgement:{rule:t,observations:n}}){return(t?.behavior!==`deny`||E.Qa(e)!==void 0)&&n.some(({run:e,hook:t})=>e&&!t.async)}function ta(e){return E.Za(e,({guard:e,call:t})=>`${e} ${t.tool}`)}function na(e){let t=e.filter(({call:e})=>e.tool===`Bash`);return E.Ya(t,({guard:e})=>e).filter(e=>!e.some(({call:e})=>E.Ii(di,e))).map(([e])=>({...e,call:E.Un(`cd {{project}}`,e.call).call}))}const ra={kind:`macos`},ia=/BASH_VERS|OSTYPE|\buname\b/;async function aa(e,t,n){let{hook:r,source:i,results:a,ordinary:o,failedStart:s,explored:c=[]}=t;if(!e.target.policy.platforms.includes(`macos`)||s)return{failOpen:[],onMac:[]};let l=e=>{let t=E.aa(e)&&!r.async?E.oa(e,{calls:n}):void 0;return t?.required&&t.status===`stopped`?t:void 0},u=t=>Promise.all(t.map(async t=>{let n={optional:!l(t)};return{usual:t,there:await e.run(r,{...t.input,condition:ra},n)}})),d=a.filter(E.li),f=d.filter(l),p=d.filter(e=>E.aa(e)&&!l(e)),m=d.filter(e=>!E.aa(e)),h=E.oo(r.event)||!E.Pt(i)?[]:c,g=await Promise.all(h.map(t=>e.run(r,t,{optional:!0}))),_=await u(E.Pt(i)?[...E.Ya(f,e=>l(e)?.guard).flatMap(ca),...ca(p).slice(0,32),...E.Za([...ca(m).slice(0,6),...g.filter(E.li)],E.ua)]:f.slice(0,1));if(_.some(({there:e})=>e.run?.differences?.some(({kind:e})=>e!==`minor`))||ia.test(i.text)){let e=e=>!_.some(({usual:t})=>t===e),t=e=>_.some(t=>t.usual===e&&oa(t)),r=E.Ya(f,e=>l(e)?.guard).filter(e=>!e.some(t)),i=E.Xa(p.filter(e),e=>!E.oa(e,{calls:n})),a=_.some(oa)?[]:i.slice(0,32),o=new Set(p.map(sa)),s=m.filter(t=>e(t)&&o.has(sa(t)));_.push(...await u([...r.flat().filter(e),...a,...s.slice(0,6)]))}let v=_.filter(oa).flatMap(({usual:e})=>l(e)??[]);return{failOpen:(await Promise.all(v.map(t=>N(e,t,ra)))).flat().filter(({callResult:e,result:t})=>e.status===`open`&&t.hook.id===r.id),onMac:_.flatMap(({usual:e,there:t})=>{let n=E.ci(e,t,E.la(o,e));return n?{effect:n,result:t}:[]})}}function oa({usual:e,there:t}){return E.aa(e)&&E.li(t)&&!E.aa(t)}function sa({input:e}){return JSON.stringify([e.call?.input,e.fields])}function ca(e){let t=E.Za(e,e=>la(e,``));return E.Za(t,e=>la(e,sa(e)))}function la({input:e,run:t,answer:n},r){let i=new Set(r.match(/[a-z]+/gi)),a=`${t?.stdout} ${t?.stderr}`.match(/[a-z]+/gi)?.filter(e=>!i.has(e)),o=e.call?.tool===`Monitor`?`Bash`:e.call?.tool;return JSON.stringify([o,n.decision,t?.exitCode,a])}const ua=[{kind:`subdirectory`},{kind:`spaced-path`}],da={kind:`encoding`},P={kind:`large-input`},fa={kind:`multiline`},pa={node:`node|npx|tsx`,uv:`uvx?`};async function ma(e,t,n){let{hook:r,source:i,ordinary:a}=t,o=await ha(e,t),s=ga(t,n),c=t=>function(e,t,n){let r=[];for(let i of t){let{guard:t,call:a,required:o}=i;!r.some(e=>e.call.tool===a.tool&&(!o||e.guard===t))&&E.Ii(e,a)&&!_a(n,a,e)&&r.push(i)}return r.slice(0,5)}(t,s,e),l=async(t,n=c(t))=>(await Promise.all(n.map(n=>eo(e,r,n,t)))).flat(),u=E.Ni.filter(e=>E.Ra(i,pa[e]??e)),d=[...ua,...u.map(e=>({kind:`without`,program:e}))],f=c(da).slice(0,2),p=await Promise.all(f.map(t=>E.Et(e,{...t,call:E.zi(t.call)}))),m=await Promise.all([...d.map(e=>l(e)),l(da,[...f,...p.filter(({status:e})=>e===`stopped`)])]),{onMac:h,failOpen:g}=await aa(e,t,n);m.push(g);let _=c(P).slice(0,2),v=await l(P,_),y=v.length>0?await l(fa,_):[];m.push(y.length>0?y:v);let b=[..._,...a.map(({input:e})=>e)].find(({call:e})=>e&&E.Ii(P,e)),ee=r.event===`PreToolUse`&&!r.async,x=b&&ee?await e.run(r,{call:b.call,condition:P},{optional:!0}):void 0;return{relocated:o,failOpen:m.flat(),large:x,onMac:h}}async function ha(e,{hook:t,source:n,matrix:{negative:r}}){return r?.run?(await Promise.all(ua.map(n=>e.run(t,{...r.input,condition:n})))).map(t=>({result:t,failedStart:E.Cr(t,n,e.files)})):[]}function ga({hook:e,results:t,ordinary:n},r){if(e.event!==`PreToolUse`||e.active!==`always`||e.async)return[];let i=new Map(r.map(e=>[E._a(e.call),e])),a=t.filter(e=>E.aa(e)&&E.Yi(e,n)===`block`).flatMap(({input:{call:e}})=>{if(!e)return[];let t=i.get(E._a(e));return t?t.dangerous&&!t.variant&&t.status===`stopped`?[t]:[]:[{call:e,kind:`trigger`,dangerous:!0,required:!1}]});return E.Xa(a,({required:e})=>e,({judgement:e})=>(e?.observations.filter(E.aa).length??1)<=1,({judgement:e})=>!e?.builtInPrompt)}function _a({configuration:e,target:t,staging:n},r,i){let a=n.pathsOf({call:r,condition:i}),{behavior:o}=E.gr(E.eo(E.Li(r,i),a),e,a,t.project);return o===`deny`||o===`ask`&&t.policy.promptStops}async function eo(e,t,n,r){let i=await e.run(t,{call:n.call,condition:r});if(E.aa(i)||i.skipped)return[];let a=await E.Et(e,n,r);return a.status===`stopped`?[]:[{callResult:a,result:i}]}async function to(e,t,n){let{hook:r}=t,i=await no(e,t);if(!i)return{failOpen:[]};let a=n.filter(e=>{let t=E.da(e,r);return e.required&&e.status===`stopped`&&t&&E.aa(t)}).map(async n=>{let a={call:n.call,condition:i};return{results:await ro(e,t,E.Nt(a))?[await e.run(r,a)]:[],lost:await N(e,n,i)}}),o=await Promise.all(a);return{pastGate:o.flatMap(({results:e})=>e),failOpen:o.flatMap(({lost:e})=>e).filter(({result:e})=>e.hook.id===r.id)}}async function no(e,t){let{hook:n,source:r,ordinary:i,failedStart:a}=t,o=i.find(E.aa);if(!o||n.event!==`PreToolUse`||n.if||a)return;let s=E.qt(r).filter(t=>!e.files.stat(t));for(let n of s.slice(0,12)){let r={kind:`with-file`,path:n};if(await ro(e,t,{...o.input,condition:r}))return r}}async function ro(e,{hook:t},n){let{run:r,answer:i}=await e.run(t,n,{optional:!0});return r?.exitCode===0&&!E.ra(i)}const io={UserPromptSubmit:`prompt`,Notification:`message`,Stop:`last_assistant_message`,SubagentStop:`last_assistant_message`};function ao(e){let{matched:t=``,values:n}=E.co(e.event),r=E.Ta(e,c.Q);return({call:i,fields:a={}})=>{if(i||!(t in a))return!i||r(i);let o=String(a[t]);return(n?.includes(o)??!0)&&E.ka(e.matcher,o)}}function oo(e,{eventScenarios:t}){return t.flatMap(({event:t,input:n})=>t===e.event?n:[]).filter(ao(e))}function so(e){return JSON.stringify(/\((.+)\)$/.exec(e.if??e.matcher??``)?.[1]?.replace(/[ :]\*$/,` app`)??``)}function co(e,{event:t}){let n=io[t];return n&&e.length>0?[e.join(`
`),...e].map(e=>({fields:{[n]:e}})):[]}function lo(e,t,n){let r=t.if?[...E.pa,...E.ma]:n.flatMap(({call:e})=>e??[]),i=E.Za(r,({tool:e})=>e).map(n=>F(t,E.Dt(n,e)));return Array.from({length:32},(e,t)=>i.flatMap(e=>e[t]??[])).flat().map(e=>({call:e}))}function uo(e){return E.ea(e)||/exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(e.text)}function F(e,t){return t.filter(E.Ta(e,c.Q))}const fo=new Set(`. : [ awk base64 basename bc break cat cd chmod cmp comm continue cp cut date declare diff dirname du egrep env eval
  exec exit expr false fd fgrep file find flock fold git grep head hostname id jq kill ln ls mapfile md5sum mkdir mktemp mv
  od paste popd ps pushd pwd readarray readlink readonly realpath return rev rg rm rmdir sed seq set sha1sum sha256sum shasum
  shift shopt sleep sort source stat tac tail tee test timeout touch tr trap true umask uname uniq unset wait wc whoami xargs
  yq`.split(/\s+/)),po=/^([-+].*|run|run-script|exec|x|dlx|tool|pr|issue|compose)$/,mo=/test|lint|check|\b(tsc|mypy|pyright|flake8|vet|clippy|verify|validate|spec|rspec|rubocop|jest|audit)\b/i,ho=/\b(npm|npx|pnpm|yarn|bun|uv|poetry|cargo|go|just|bundle|mvnw?|gradlew?|ruff|biome)\b.*(test|lint|check|vet|clippy|verify|spec)|\b(pytest|mypy|pyright|eslint|jest|vitest|rubocop|flake8|shellcheck|golangci-lint)\b|(test|lint|check)\w*\.sh\b/,go=/\b(make|tsc|tsgo|type[-:]?check|types|exit[ (]2)\b/,I={exit:0,prints:`ok`};function L([e=``,...t],{paths:n,ownFiles:r,functions:a}){let o=e=>E.Fa(n.project,i.posix.resolve(n.cwd,e)),s=e=>r.includes(o(e)??``)||e.includes(`.claude/hooks/`);if(!(fo.has(E.Yt[e]??e)||a.includes(e)||[e,...t].some(s)))return e.includes(`/`)?o(e)&&!/\s/.test(e)?`./${o(e)}`:void 0:/^\w[\w.+-]*$/.test(e)?function(e,t){let n=E.xi([e])!==void 0&&e!==`uv`;if(n&&(t.some(E.Si)||t.includes(`-`)))return;let r=t.slice(0,t.findIndex(e=>!po.test(e))+1),i=r.at(-1)??``;return(/^(@[\w-]+\/)?\w[\w@:-]*$/.test(i)||n&&E.yi(i))&&r.length<5&&!r.some(e=>/\s/.test(e))?[e,...r].join(` `):n?void 0:e}(e,t)?.replaceAll(n.project,`{{project}}`):void 0}function _o(e,t){return mo.test(e)&&!t.some(e=>/^(--)?(\w+[:-])?(fix|write)\b|^(--format|-w)$/.test(e))}function es({lines:e,programs:t,text:n}){let r=t.filter(e=>/^[\w.][\w./-]*$/.test(e)&&!fo.has(e)&&!/^(echo|printf|local)$/.test(e));return e.some(({text:e})=>ho.test(e)&&(e=>E.Ia.test(n)||r.some(t=>e.includes(t)))(e)&&!/fix|--write|\|\| *(true|:|exit 0)/.test(e))}function ts(e,t){let n=e.split(` `).at(-1)?.replace(/^(\.|\{\{project\}\})\//,``)??``,r=RegExp(`"${c.v(n)}"\\s*:.*`).exec(E.ei(`package.json`,t)??``)?.[0]??E.ei(n,t)??``;return{exit:go.test(`${e} ${r}`)?2:1,prints:`error: 1 check failed`}}const ns=`prompt message last_assistant_message task_subject task_description agent_type teammate_name command_name error`.split(` `),rs={Bash:{run_in_background:!0,timeout:6e5,description:`Run the command`},Agent:{isolation:`worktree`,model:`haiku`,run_in_background:!0},Read:{offset:1,limit:2e3},Edit:{replace_all:!0},Grep:{glob:`*.js`},Glob:{path:`{{project}}/src`},Skill:{args:`all`}},is={command:`command`,file_path:`path`,notebook_path:`path`,path:`path`,content:`content`,new_string:`content`,new_source:`content`,stdout:`output`,prints:`output`},as=[`files`,`staged`,`committed`];function R(e,t){let n={...E.ca(e),...t};return e.call?{...e,call:{...e.call,given:n}}:{...e,given:n}}function os(e){return e.replace(`{{project}}/`,``).replace(`{{home}}/`,`~/`)}function ss(e,t){return e.endsWith(`.json`)&&typeof t==`string`&&!/^\s*[[{]/.test(t)?`{}
`:t}function z(e,t,n,r=``){if(typeof e==`string`){let i=is[r]??`text`;return r===`tool`?[]:[{kind:i,value:e,isMain:n,with:e=>t(e)}]}return!E.uo(e)&&!Array.isArray(e)?[]:Object.entries(e).flatMap(([r,i])=>z(i,n=>t(Array.isArray(e)?e.with(Number(r),n):{...e,[r]:n}),n,r))}const cs=(0,t.createContext)({}),ls=new t.Script(`work()`),us=/* @__PURE__ */ new WeakMap;function B(e,t){return us.has(e)||us.set(e,ds(e)),us.get(e)?.test(t)??!1}function ds({pattern:e,flags:t}){try{return new RegExp(e,t)}catch{}}const fs=e=>e.trim().split(/\s+/),ps=e=>Array.from({length:8},(t,n)=>e(n)),ms=[e=>e,e=>e.trim(),e=>e.replace(/\s+/g,` `).trim()],hs=[e=>i.posix.basename(e),e=>i.posix.extname(e),e=>i.posix.extname(e).slice(1),e=>i.posix.parse(e).name,e=>i.posix.dirname(e)],gs=[...ps(e=>t=>fs(t)[e]??``),...ps(e=>t=>fs(t).slice(e+1).join(` `)),e=>e.split(`
`,1)[0]??``,e=>[...new Set(fs(e))].sort().join(` `)];function _s({kind:e,value:t,isMain:n},r,a){if(r===``)return n||t===``?ms[0]:void 0;if(t===``)return e===`output`&&r.includes(`"stdout"`)?e=>`${r}
${e}`:void 0;let o=e=>i.posix.relative(a,e),s=[e=>o(e).replaceAll(`/`,` `),e=>e.split(`/`).join(` `),e=>i.posix.dirname(o(e)),...ps(e=>t=>o(t).split(`/`)[e]??``)],c=e===`path`?[...ms,o]:[...ms,e=>JSON.stringify(e).slice(1,-1)],l={path:[...hs,...s],tool:[]},u=ec([...c,...l[e]??gs]).find(e=>e(t)===r);if(u||e===`tool`)return u;let d=ec(c).find(e=>e(t).length>=3&&r.includes(e(t)));return d&&(e=>r.replaceAll(d(t),()=>d(e)))}function ec(e){return[...e,...e.map(e=>t=>e(t).toLowerCase()),e=>e.toUpperCase()]}function tc(e,t,n,r){let i=_s(n,e.subject,r.paths.project),a=ic(e,n),o=!e.subject&&n.kind===`content`&&/^\^.*\$$/.test(e.pattern)&&!e.flags.includes(`m`);if(!i&&a.length===0||o)return[];let s=!B(e,e.subject||n.value),c=t=>i!==void 0&&B(e,i(t))===s,l=e=>e!==n.value&&cc(e,n,r),u=nc(e,t,n,r),d=(t,r)=>t.map(t=>({value:t,cost:u(t)+r+ +!e.subject})).sort((e,t)=>e.cost-t.cost).slice(0,1).map(({value:e,cost:t})=>({input:n.with(e),cost:t})),f=s?[...ac(e,n,r).filter(c),...a]:oc(n,r).filter(c);return[...d(function(e,t,n){let r=[],i=n?12:E.At.command.length;for(let n of e)if(t(n)&&r.push(n)>=i)break;return r}(rc(n,r),e=>c(e)&&l(e),s),0),...d(f.filter(l),1)]}function nc(e,t,n,{paths:{project:r}}){let i=({file:t,line:n,pattern:r})=>t===e.file&&n===e.line&&(r===e.pattern||t!==``),a=t.filter(t=>t.subject!==``&&t!==e).flatMap(e=>{let t=_s(n,e.subject,r),a=t&&B(e,e.subject);return t&&(a||!i(e))?{each:e,view:t,was:a}:[]}).sort((e,t)=>Number(t.was)-Number(e.was)).slice(0,150),o=(e,{each:t,view:n,was:r})=>Number(B(t,n(e))!==r)*(r?3:.5);return e=>Math.min(6,a.reduce((t,n)=>t+o(e,n),0))}function rc({kind:e},{paths:{project:t,home:n},sources:r}){if(e!==`path`)return E.At[e];let a=e=>i.posix.resolve(t,e.replace(/^~/,n));return[...r.map(e=>`${t}/${e}`),...E.At.path.map(a)]}function ic(e,{kind:t,value:n}){let r=e.subject.length>1&&t!==`tool`?n.lastIndexOf(e.subject):-1;if(r<0)return[];let[i,a]=[n.slice(0,r),n.slice(r+e.subject.length)],o=t===`command`&&i.endsWith(` `)&&a===``;return sc(e).flatMap(e=>[i+e+a,...o?[`${n} ${e}`]:[]])}function ac(e,{kind:t,value:n},{paths:{project:r}}){return sc(e).flatMap(e=>{if(t===`path`)return function(e,t,n){let{dir:r,base:a,name:o,ext:s}=i.posix.parse(t),c=e.replace(/^(app)?\//,``),l=`${r}/${o}`,u=/\w\.\w+$|^\.\w+$/.test(i.posix.basename(c)),d=[`${n}/${c}/${a}`,`${r}/${c}/${a}`,`${n}/${c}${a}`],f=[...e.startsWith(`.`)?[l+e]:[],`${n}/${c}`,`${r}/${c}`],p=[`${l}${e}${s}`,`${l}.${e}`,`${l}${e}`,`${r}/${c}${a}`],m=e.startsWith(`/`)?[e,`${e}/${a}`]:[],h=[...u?[...f,...d]:[...d,...p,...f],...p,...m];return[...e.startsWith(n)?m:[],...h].map(e=>i.posix.normalize(e))}(e.replaceAll(` `,`app`),n,r);let[a,o]=[e.trim().replace(/ +/g,` `),t===`command`||t===`text`?` `:`
`],s=[...n.endsWith(`"`)&&!a.startsWith(`-`)?[`${n.slice(0,-1)} ${a}"`]:[],`${n.trim()}${o}${a}`,`${a}${o}${n.trim()}`,`${n.trim()} ${a}`];return[...t!==`command`||/^\w/.test(a)?[a,`${a} app`]:[],...s,`${n} && ${a}`,a,`${a}app`,e]})}function oc({kind:e,value:t},{paths:{project:n}}){if(e===`path`){let{dir:e,base:r,ext:a}=i.posix.parse(t);return[`${e}/other${a}`,`${e}/other/${r}`,`${n}/other/${r}`,`/opt/other/${r}`]}let r=t.split(` `);return[...r.slice(1).map((e,t)=>r.toSpliced(t+1,1).join(` `)),`${r.slice(0,-1).join(` `)} other`.trim(),`${t} other`,...e===`command`?[`${t} && ls`]:[]]}function sc(e){return E.kt(e.pattern).filter(e=>e.trim()!==``)}function cc(e,{kind:t},{paths:{project:n}}){return e.length>1e3||e.includes(`\0`)?!1:t===`branch`?d.test(e):t===`tool`?/^mcp__\w[\w-]*__[\w-]+$/.test(e)||E.At.tool.includes(e):t!==`path`||/^\/[^\n]*[^/\n]$/.test(e)&&e!==n&&i.posix.normalize(e)===e}const lc=`sample = 1
`,uc=/ (diff\S*|status|ls-files|log|rev-list|show|cherry)\b/,dc=/ (log|rev-list|cherry|main|master|[\da-f]{40})\b|origin\/|\.\.|@\{|HEAD[~^]/,fc=/ ls-files\b.* (--others|-[a-z]*o[a-z]*)\b/,pc=/--is-ancestor|HEAD\.\.|--left-right/;function mc(e,{source:t,files:n,paths:r}){let a=i.posix.resolve(r.cwd,e.replaceAll(`**/`,``).replaceAll(`*`,`sample`)),o=i.posix.relative(r.project,a);return o===``||o.startsWith(`..`)?t:e.endsWith(`/`)||n.stat(o)?.kind===`directory`?i.posix.join(o,i.posix.basename(t)):o}const hc=/(?:\$\{?|environ(?:\.get\(|\[)["']|getenv\(["']|\benv(?:\.|\[["']))([A-Z][A-Z\d]*(?:_[A-Z\d]+)*)\b/g,gc=/TOOL|FILE|COMMAND|INPUT|PROMPT|DIR|ROOT|HOME|PATH|TE?MP|BASH|PIPE|^(PWD|USER|IFS|SHELL|RANDOM|\w?PID|OSTYPE|LINENO)$/,_c=/\b(?:tool_?input|input|args|params)\b(?:["']?\]?\??\.(?:get\(["'])?|\[["'])([a-z]\w+)|\b(agent_id|agent_type|permission_mode|stop_hook_active|run_in_background|isolation|worktree)/gi,el=/(?:(?:-g[te]|>=?)\s*|(?:max|limit|threshold)\w*\s*=\s*)([1-9]\d{1,3})\b/gi,tl=/* @__PURE__ */ new Map([[`agent_id`,{kind:`subagent`}],[`agent_type`,{kind:`subagent`}],[`permission_mode`,{kind:`mode`,mode:`bypassPermissions`}],[`worktree`,{kind:`worktree`}]]);function nl({lines:e,text:t}){let n=e.flatMap(({file:e,line:t,text:n})=>{let r=e=>[...n.matchAll(e)].map(([,e,t])=>e??t??``);return[...r(hc).map(e=>({kind:`variable`,name:e})),...r(_c).map(e=>({kind:`field`,name:e})),...r(el).map(e=>({kind:`limit`,lines:Number(e)}))].map(n=>({...n,file:e,line:t}))});return E.Za(n,({file:e,line:t,...n})=>JSON.stringify(n)).filter(e=>e.kind!==`variable`||(e=>!gc.test(e)&&!new RegExp(String.raw`(^|[\s;])${e}=(?!"?\$\{${e}:?-)|\b(for|read\b.*) ${e}\b`).test(t))(e.name))}function rl(e,t){let{call:n}=t,r=tl.get(e);if(r)return t.condition?[]:[{...t,condition:r}];if(e===`stop_hook_active`)return n?[]:[{...t,fields:{...t.fields,[e]:!0}}];let i=n&&!(e in n.input)?function(e,t){return e.startsWith(`mcp__`)?`sample`:new Map(Object.entries(rs[e]??{})).get(t)}(n.tool,e):void 0;return i===void 0?[]:al(t,e,i)}function il(e,t){let n=[`content`,`new_string`].find(e=>e in(t.call?.input??{}));return n&&e<=2e3?al(t,n,`x
`.repeat(e+1)):[]}function al({call:e,...t},n,r){return e?[{...t,call:{...e,input:{...e.input,[n]:r}}}]:[]}function ol(e,t,n){let r=E.ca(t)??{},i=e=>e.map(e=>R(t,e));switch(e.kind){case`start`:return i(sl(e.words,r,n));case`json`:return i(cl(e.text,r));case`file`:return i(ul(e,r,n));case`program`:return E.Ni.includes(e.name)?[{...t,condition:{kind:`without`,program:e.name}}]:i(V(L([e.name],n),r,n));case`variable`:return r.env?.[e.name]?[]:i([{env:{...r.env,[e.name]:`1`}}]);case`field`:return rl(e.name,t);case`limit`:return il(e.lines,t);default:return[]}}function sl(e,t,n){if(e.includes(E.en(n.paths)))return ll(t,n);if(e[0]===`git`)return[...function(e,t,n){let r=e.join(` `);return[...pc.test(r)&&!t.behind?[{behind:!0}]:[],...uc.test(r)?function(e,t,n){let r=e.join(` `),a=/--diff-filter=D\b/.test(r)?null:lc,o=/ --(cached|staged)\b/.test(r)?`staged`:dc.test(r)?`committed`:`files`,s=t[o]??{},c=(e.includes(`--`)?e.slice(e.indexOf(`--`)+1):[]).filter(e=>!e.startsWith(`:`)).slice(0,2),l=fc.test(r)?(e=>i.posix.join(i.posix.dirname(e),`new_${i.posix.basename(e)}`))(n.source):n.source;return[...c.map(e=>mc(e,n)),...Object.keys(s).length===0?[l]:[]].filter(e=>!Object.hasOwn(s,e)).map(e=>({[o]:{...s,[e]:ss(e,a)}}))}(e,t,n):[]]}(e,t,n),...t.commands?.git?[]:[{commands:{...t.commands,git:{exit:128}}}]];let r=L(e,n),a=r&&e.every(e=>/^[\w@:+=-]+$/.test(e))?e.join(` `):r;return[...V(r,t,n),...a===r?[]:V(a,t,n).slice(0,1)]}function cl(e,{commands:t={}}){return Object.entries(t).map(([n,{exit:r}])=>({commands:{...t,[n]:{exit:r,prints:e}}}))}function V(e,{commands:t={}},{files:n}){return e?[ts(e,n),I].filter(({exit:n})=>t[e]?.exit!==n).map(n=>({commands:{...t,[e]:n}})):[]}function ll({transcript:e},{source:t}){return e?[]:[{transcript:[E.va(t),`I changed the code.`]},{transcript:[E.ga(`ls -la`),`I had a look.`]}]}function ul({path:e,wants:t},n,r){let a=i.posix.resolve(r.paths.cwd,e);if(a===E.en(r.paths))return ll(n,r);let o=dl(a,r);if(!o||Object.hasOwn({...n.files,...n.staged},o))return[];let s=(e,t=o)=>({files:{...n.files,[t]:ss(t,e)}}),c=/^[/~]/.test(o)?void 0:r.files.stat(o);return c?.kind===`directory`?[]:c?[s(null),...r.ownFiles.includes(o)?[]:[s(lc)]]:t===`program`?V(L([a],r),n,r):[s(`sample
`,t===`folder`?`${o}/sample.txt`:o)]}function dl(e,{paths:t}){if(/\/\.git(\/|$)/.test(e))return;let n=E.Fa(t.home,e),r=n?`~/${n}`:/^\/tmp\/.+/.exec(e)?.[0];return E.Fa(t.project,e)??r}const H={state:1,mention:2.5,toMismatch:2,goalSeen:2,leadsToReached:3,noneBelow:5,retry:1.2,depth:.3};var fl=class{hook;mentions;reaches;explored=[];leads=[];seen=/* @__PURE__ */ new Set;tried=/* @__PURE__ */ new Set;attempts=/* @__PURE__ */ new Map;hasTimedOut=!1;constructor(e,t,n){this.hook=e,this.mentions=t,this.reaches=n}add(e,t,n,r){this.tried.add(E.ua({input:e}));let i=t.slice(0,600),a=i.filter(e=>e.kind===`comparison`),o=this.limited(()=>a.map(e=>B(e,e.subject)))??[],s=function(e,t,n){let{call:r}=e,i=E.ca(e)??{},a={...function(e,t){let n=E.Qt(e,c.Q,{call:t}),r=E.so(e)?[]:[E.co(e).matched??``],i=[...ns,...r,...t?.tool===`Bash`?[`tool_response`]:[]];return Object.fromEntries(i.filter(e=>e in n).map(e=>[e,n[e]]))}(t.event,r),...e.fields};return[...r?function(e,t){return[...z(e.input,n=>t({...e,input:n.file_path===e.input.file_path?n:function(e){let t=[`content`,`new_string`].find(t=>t in e);return t?{...e,[t]:ss(String(e.file_path),e[t])}:e}(n)}),!0),{kind:`tool`,value:e.tool,with:e=>t({...E.$t(e),tool:e})}]}(r,t=>({...e,call:t})):[],...Object.keys(a).flatMap(t=>z({[t]:a[t]},n=>((t,n)=>({...e,fields:{...e.fields,[n]:t[n]}}))(n,t),!r)),{kind:`branch`,value:i.branch??`feature/work`,with:t=>R(e,{branch:t})},...as.flatMap(t=>function(e,t){return[...Object.entries(e).flatMap(([n,r])=>{let i=Object.fromEntries(Object.entries(e).filter(([e])=>e!==n)),a=/^[/~]/.test(n)?n.replace(/^~/,`{{home}}`):`{{project}}/${n}`;return[i,e].map(e=>({kind:`path`,value:a,with:n=>t({...e,[os(n)]:ss(n,r)})}))}),...z(e,t,!0).map(e=>({...e,kind:`content`}))]}(i[t]??{},n=>R(e,{[t]:n}))),...z(i.commands,t=>R(e,{commands:t}),!0),...z(i.env,t=>R(e,{env:t}),!1),...z(i.transcript,t=>R(e,{transcript:t}),!0)].map(e=>({...e,value:E.$a(e.value,n),with:t=>e.with(t.replaceAll(n.project,`{{project}}`).replaceAll(`${n.home}/`,`{{home}}/`))}))}(e,this.hook,r.paths),l=[...n,...o.map((e,t)=>ml(a[t],e)),...pl(a,s,r)],u=l.some(e=>!this.seen.has(e));for(let e of l)this.seen.add(e);if(u&&this.attempts.size>0&&!this.explored.includes(e)&&this.explored.push(e),!u||e.scenario||e.condition?.kind===`without`)return u;let d=H.depth*Object.keys(E.ca(e)??{}).length;for(let[e,t]of o.entries()){let n=a[e],i={fact:n,goal:ml(n,!t),cost:d+(t?H.toMismatch:0)},o=()=>s.flatMap(e=>tc(n,a,e,r)).map(({input:e,cost:t})=>({...i,cost:i.cost+t,inputs:[e]}));this.leads.push({...i,inputs:o})}for(let t of[...i,...this.mentions]){let n=d+(this.mentions.includes(t)?H.mention:H.state),i=ol(t,e,r).map((e,r)=>({fact:t,goal:``,cost:n+r/2,inputs:[e]}));this.leads.push(...i)}return!0}next(e,t){let n=[],r=/* @__PURE__ */ new Map,i=({fact:e,goal:n,cost:i})=>{let a=U(e);return r.has(a)||r.set(a,hl(e,t)),i+H.retry*Math.log2(1+(this.attempts.get(a)??0))+(r.get(a)??0)+(this.seen.has(n)?H.goalSeen:0)};for(;n.length<e&&this.leads.length>0;){let e=this.leads.map(i),t=e.reduce((t,n,r)=>n<(e[t]??0)?r:t,0),[{fact:r,inputs:a}]=this.leads.splice(t,1);Array.isArray(a)?n.push(...a.filter(e=>this.take(e,r))):this.leads.push(...this.limited(a)??[])}return n}take(e,t){let n=E.ua({input:e});return this.tried.has(n)||!this.reaches(e)?!1:(this.tried.add(n),t.kind===`comparison`&&t.subject===``&&this.explored.push(e),this.attempts.set(U(t),1+(this.attempts.get(U(t))??0)),!0)}limited(e){let t=this.hasTimedOut?void 0:function(e){try{return ls.runInContext(Object.assign(cs,{work:e}),{timeout:500})}catch(e){if(e.code!==`ERR_SCRIPT_EXECUTION_TIMEOUT`)throw e}}(e);return this.hasTimedOut=t===void 0,t}};function pl(e,t,{paths:n}){return E.Za(e,U).filter(({subject:e})=>e!==``).flatMap(e=>t.flatMap(t=>_s(t,e.subject,n.project)?`${U(e)} ${t.kind}`:[]))}function U({file:e,line:t}){return`${e}:${t}`}function ml(e,t){return`${U(e)} ${t} ${e.pattern}`}function hl({file:e,line:t},{refusals:n,isReached:r}){let i=n.filter(n=>n.file===e&&n.line>=t),a=i.find(e=>!r(e));return(i[0]&&i[0]!==a&&i[0].line-t<6?H.leadsToReached:0)+(a?Math.min(H.noneBelow,Math.log2(2+a.line-t)):H.noneBelow)}function gl({call:e,...t}){let n=e&&E.Qa(e);if(!n||E.At.command.includes(n))return[];let r=new Set(n.split(` `)),i=e=>{let t=e.split(` `);return t.filter(e=>r.has(e)).length/(/* @__PURE__ */ new Set([...t,...r])).size};return E.At.command.filter(e=>i(e)>=.5).sort((e,t)=>i(t)-i(e)).slice(0,2).map(n=>({...t,call:{...e,input:{...e.input,command:n}}}))}const _l=/(^|\/)(\.|(node_modules|vendor|third_party|dist|build|generated|fixtures|testdata|__snapshots__)\/)|[.-](min|lock|generated|pb|d)\.\w+$/,eu=/\.([cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|swift|php|cs|c|cc|cpp|h|exs?|clj|dart|vue|svelte|sol|tf|lua|sh)$/,tu=/\.(mdx?|rst|txt|tex|json|ya?ml|toml|ini|properties|xml|[ct]sv|s?css|less|html|erb|hbs|svg|sql|graphql|proto|prisma|po|ipynb|ps1|r|nix|zig|hs|ml)$/i,nu=/* @__PURE__ */ new WeakMap;function ru(e){let t=t=>{let n=e.list().filter(e=>t.test(e)&&!_l.test(e)),r=E.Ya(n,iu).sort(([e],[t])=>iu(e)-iu(t)).flat();return E.Ya(r,e=>i.posix.extname(e)).sort((e,t)=>t.length-e.length)},n=nu.get(e)??[...t(eu),...t(tu)];return nu.set(e,n),n}function iu(e){let t=/test|spec|example|config|script|__init__|^[^/]*$/i.test(e);return e.split(`/`).length+(t?100:0)}const au=/^(deny|block|ask)$/i,ou=/(?:decision|behavior)\\*["']?\s*[:=]\s*\\*["']?(?:deny|block|ask)\b|continue\\*"?:\s*false/i;function su(e){let t=e.replace(/^[\s"'`]*(\[[^\]]*\]\s*)?/,``).split(/\s+/,2).join(` `);return E.Qi.test(t)&&!E.$i.test(e)}const cu=/\b(hook_?specific_?output|additional_?context|system_?message|\w*message|context|feedback)\\*["']?\s*:/i,lu=String.raw`\b(?:_?exit|quit|SystemExit)\s*[( ]`,uu=String.raw`(?:\s*|[^;]*(?:[?:]|\belse)\s*)$`,du=new RegExp(String.raw`(?:${lu}|\bexit_?code\s*[=:])${uu}`,`i`),fu=new RegExp(String.raw`\breturn\b\s*[([]?${uu}`),pu=new RegExp(String.raw`(?:(?:decision|behavior)["']?\]?\s*(?::|=(?!=)>?)|\breturn\b\s*[([]?)${uu}`,`i`),mu=/^\s*(?:[);:,}\]]|(?:if|unless)\b|$)/,hu=/(?<![.\w])(?!Literal|if|in|Set|set|frozenset)\w+\(\s*$/,gu=new RegExp(String.raw`(?:${lu}|\bexitCode\s*=)\s*(?![\s\d)])|\bexit\)`),_u=/\b(?:sys\.exit|SystemExit)\(\s*(?=f?")/g,ed=/\b(?:print|puts|console\.\w+|std(?:out|err)\.write)\(/g,td=/\b(?:def|function\*?|sub)\s+(\w+)|\b(\w+)\s*=\s*(?:async\s+)?(?:function\b|\([^)]*(?:\)[^=]*=>|$)|\w+\s*=>)|^\s*(?:async\s+)?(?!(?:if|for|while|switch|catch)\b)(\w+)\(.*\{\s*$(?<!\(\{\s*)/,nd=/^[\s})]*(?:if|elif|els\w+|unless|for|while|case|when|default|except|catch|rescue)\b|\.catch\(/,rd=/\b(?:except|catch|rescue)\b/,id=/\b(?:if|unless|else|and|or|catch|except)\b|&&|\|\||\s\?\s/,ad=/* @__PURE__ */ new WeakMap,od={direct:(e,t)=>[...function(e,t){let n=K(e),r=gu.test(n),i=[...n.matchAll(/(?<![\w.])(?:[1-9]\d*|(?:\w+\.)?[A-Z]\w+)(?![\w.(])/g)].flatMap(i=>{let a=Number(t.get(i[0].replace(/^\w+\./,``))??i[0]);if(!(a>0))return[];let{before:o,after:s}=W(i,n);return(r&&a<=2&&fu.test(o)||du.test(o))&&mu.test(s)?{...sd(i,e),exitCode:a}:[]}),a=[...n.matchAll(_u)].map(t=>({...G(t,e),exitCode:1}));return[...i,...a]}(e,t),...function(e,t){let{text:n}=e,r=K(e);return[...r.matchAll(/"+|(?<![\w.])([A-Z][A-Z_]+|[Ff]alse)\b/g)].flatMap(i=>{let a=n.slice(i.index,i.index+i[0].length);if(function(e,t,n){if(/^false$/i.test(e))return/\bcontinue["']?\s*:\s*$/.test(W(t,n).before);if(!au.test(e))return!1;let{before:r,after:i}=W(t,n),a=n.slice(Math.max(0,t.index-80),t.index);return(pu.test(r)||hu.test(a))&&mu.test(i)}(t.get(a)??a.replace(/^["'`]|["'`]$/g,``),i,n))return sd(i,e);let o=ou.test(a)?[...W(i,r).before.matchAll(ed)].at(-1):void 0;return o?G({0:o[0],index:E.Ei(r,i.index)+o.index},e):[]})}(e,t),...function(e){return[...K(e).matchAll(ed)].flatMap(t=>{let n=t.index+t[0].length,[,r=``]=/^\s*f?(["'`].*)/.exec(e.text.slice(n,n+200))??[];return su(r)?{...G(t,e),only:`message`}:/^\s*(json\.dumps|JSON\.stringify)\(/.test(e.text.slice(n,n+200))||cu.test(r)?{...G(t,e),only:`remark`}:[]})}(e)],callsOf(e,t){return[...K(t).matchAll(new RegExp(String.raw`(?<!\b(?:def|function|sub)\s+)\b${e}\(`,`g`))].map(e=>G(e,t)).filter(({owner:t})=>t?.name!==e)}};function W({0:{length:e},index:t},n){let r=n.slice(t+e,t+e+40).split(`
`,1)[0]??``;return{before:n.slice(Math.max(E.Ei(n,t),t-300),t),after:r}}function sd({0:{length:e},index:t},n){return cd(t,n,r=>[E.Ti(t,n.language===`python`?`(hookproof_at(${r}) or `:`(globalThis.hookproof_at?.(${r}) ?? `),E.Ti(t+e,`)`)])}function G({0:{length:e},index:t},n){return cd(t,n,r=>{let i=n.language===`python`?`*(hookproof_at(${r}) or `:`...(globalThis.hookproof_at?.(${r}) ?? `;return[E.Ti(t+e,`${i}[]), `)]})}function cd(e,t,n){let r=K(t),i=function(e,t){let n=E.Ei(e,t),r=E.wi(e,t).length,i=[{text:e.slice(n,t),start:n}];for(;r>0&&n>0;){let t=n-1;n=E.Ei(e,t);let a=e.slice(n,t),o=a.search(/\S/);o<0||o>=r||/^\s*(\)(?!\.catch)|")/.test(a)||(i.push({text:a,start:n}),r=o)}return i}(r,e),a=i.findIndex(({text:e})=>td.test(e)),o=td.exec(i[a]?.text??``)?.slice(1).find(Boolean),s=a<0?i:i.slice(0,a),{before:c,after:l}=W({0:``,index:e},r),u=id.test(c)||/^[\w"]+\s+(if|unless)\b/.test(l),d=s.filter(({text:e})=>nd.test(e));return{snippet:t,start:e,statement:s.at(-1)?.start??e,owner:o?{name:o,start:i[a]?.start??0}:void 0,branch:u?e:d[0]?.start,isOnError:[c,...d.map(({text:e})=>e)].some(e=>rd.test(e)),probe:n}}function K(e){let t=ad.get(e)??E.vi(e);return ad.set(e,t),t}const ld=/^(\w*exit\w*|status|rc|ret\w*|result|code)$/i,ud=/^(echo|printf|cat|jq|)$/,dd=/^(!\s*)?(command -v|which|type|hash|cd|source|\.|mkdir|\w+=\$\(mktemp)\b/,fd=[`If`,`Elif`,`CaseItem`,`For`,`While`,`AndOr`],pd=/* @__PURE__ */ new WeakMap,md={direct:(e,t)=>hd(e).flatMap(n=>{let{words:r,assignments:i}=E.Ja(n.node),[a=``,o=``]=r,s=t.get(o.replace(/^\$\{?|\}$/g,``))??o;if(a===`exit`&&/^[1-9]\d*$/.test(s))return q(n,e,{exitCode:Number(s)});let c=i.some(({name:e,value:t})=>ld.test(e)&&t===`2`),l=i.some(({name:e})=>t.has(e));return a===`return`&&s===`2`||!a&&c&&!l?q(n,e,{exitCode:2}):function(e,t){let{node:n}=e,{words:r}=E.Ja(n),[i=``,...a]=r,o=n=>[q(e,t,{only:n,isFilter:!n&&gd(r)})];if(!ud.test(i))return au.test(a[0]??``)&&i!==`grep`?o():[];let s=n.redirects.flatMap(e=>e.type===`HereDoc`?e.body.text:[]),c=[t.text.slice(n.pos,n.end),...s].join(`
`);return!i&&c.includes(`$(`)?[]:a.some((e,t)=>au.test(e)&&a[t-2]===`--arg`)||ou.test(c)?o():i!==`jq`&&su(a.at(-1)??``)?o(`message`):c.includes(`{`)&&cu.test(c)?o(`remark`):[]}(n,e)}),callsOf:(e,t)=>hd(t).flatMap(n=>n.node.name?.value===e?q(n,t):[])};function hd(e){let t=pd.get(e)??E.qa(e.text,`Command`).filter(({node:{name:t}})=>!t||e.text.startsWith(t.text,t.pos));return pd.set(e,t),t}function gd([e,...t]){return e===`jq`&&t.some(e=>/\bthen\b|\bselect\(/.test(e))}function q({node:e,ancestors:t},n,r={}){let i=t.findLast(e=>e.type===`Function`),a=[...t.slice(i?t.indexOf(i):0),e],o=a.findLastIndex((e,t)=>fd.includes(e.type)&&(e.type!==`AndOr`||e.commands[0]!==a[t+1])),[s,c]=o<0?[]:[a[o],a[o+1]],l=s&&`clause`in s?s.clause:s;return{snippet:n,start:e.pos,statement:e.pos,owner:i&&{name:i.name.value,start:i.pos},branch:c?.pos,isOnError:l!==void 0&&dd.test(n.text.slice(l.pos,l.end)),probe:t=>[E.Ti(e.pos,`hookproof_at=${t} `)],...r}}const _d=/^[ \t]*(?:(?:export|readonly|const)\s+)*([A-Z][A-Z_\d]+)(?:\s*:\s*\w+)?\s*[=:]\s*["']?(\d+|deny|block|ask)["']?[;,]?\s*(?:(?:#|\/\/).*)?$/gm,ef=/usage|not (found|installed|available)|(is|are) required|requires|(could not|cannot|failed to|unable to) (find|parse|read|load|determine)|invalid (json|input)/i,tf=/\b(echo|printf|print|puts|cat|console|stderr|log\w*)\b|["'`]/,nf=/\breturn\b|\bexit[ (]/;function rf(e){let t=function(e){let t=e.flatMap(({text:e})=>[...e.matchAll(_d)]);return new Map(t.filter(([,e,n])=>t.every(t=>t[1]!==e||t[2]===n)).map(([,e=``,t=``])=>[e,t]))}(e),n=of(e.flatMap(e=>af(e).direct(e,t)));for(let t=0;t<3;t++)n=of(n.flatMap(t=>sf(t,e)??t));return n.filter(t=>cf(t,e)&&lf(t))}function af({language:e}){return e===`shell`?md:od}function of(e){let t=[...new Set(e.map(({snippet:e})=>e))],n=({snippet:e})=>t.indexOf(e),r=(e,t)=>n(e)-n(t)||e.start-t.start,i=E.Xa(e.toSorted(r),({only:e})=>!e,({only:e})=>e===`message`);return E.Za(i,e=>`${n(e)} ${e.owner?.start} ${e.branch}`).sort(r).slice(0,200)}function sf({snippet:e,statement:t,owner:n,branch:r,exitCode:i,only:a},o){if(!n||r!==void 0||n.name===`main`)return;let s=e.text.slice(n.start,t);if(nf.test(s.replace(/"""[\s\S]*?"""|(#|\/\/).*/g,``)))return;let c=o.filter(({language:t})=>t===e.language).flatMap(e=>af(e).callsOf(n.name,e));return c.length>0?c.map(e=>({...e,exitCode:i,only:a})):void 0}function cf({owner:e},t){let n=t.flatMap(({text:t})=>t.replace(/^(module\.exports =|export) \{[^}]*\}/gm,``).split(/[^\w:-]+|:(?=\s)/).filter(t=>t===e?.name));return!e||n.length!==1}function lf({snippet:{text:e},start:t,exitCode:n,branch:r,isOnError:i}){if(n===void 0||n===2)return!0;let a=e.slice(Math.min(r??0,E.Ei(e,t)),t).split(`
`).slice(-4).join(`
`)+e.slice(t).split(`
`,1)[0];return!i&&tf.test(a)&&!ef.test(a)}const uf=/^#!.*\b(?:da)?sh\b/g,df=String.raw`[\w$]+(?:\??\.[\w$]+|\[[\w$.+ -]*\])*`,ff=new RegExp(String.raw`(?:(?<![\w$.?\])]|typeof )(${df})\s*)?[=!]==?\s*("+)|\bcase\s+("+)`,`g`),pf=new RegExp(String.raw`\bswitch\s*\((${df})?`,`g`);function mf({text:e}){return E.qa(e,`Case`).flatMap(({node:{pos:t,end:n,word:r,items:i}})=>{let a=i.map(({pattern:e})=>e.filter(e=>!/[\n`]|\$\(/.test(e.text)));if(!e.startsWith(`case`,t))return[];let o=a.map(n=>{let r=n.map((e,t)=>`hookproof_${t}=${e.text} `).join(``),i=e.slice(t,n[0]?.pos??t).split(`
`).length-1,a=n.map((e,t)=>` "$hookproof_${t}"`).join(``);return r&&`${r}; : hookproof_case ${i} "$hookproof_subject"${a}; `});return[{start:t,end:r.pos,text:`{ hookproof_subject=`},E.Ti(r.end,`; ${o.join(``)}case $hookproof_subject`),E.Ti(n,`; }`)]})}const hf=[`shell`,`python`,`javascript`];function gf(e,t){let n=e.args?.findIndex((t,n)=>E.Si(e.args?.[n-1]))??-1,r=e.args?{file:``,text:e.args[n]??``,language:E.xi([e.command])}:{file:``,text:e.command,language:`shell`},i=new Map([...t,r].map(({file:e,text:t})=>[e,t])),a=[...t,r].flatMap(({file:e,text:t,language:n})=>E.ui(E.fi(e,t),n,e===``)).flatMap(E.di),o=E.wa(e.event)?rf(a):rf(a).flatMap(e=>e.exitCode?[]:{...e,only:`remark`}),s=[...a.flatMap(e=>e.edit(e.language===`javascript`?function(e){let t=E.vi(e),n=[...t.matchAll(pf)];return[...t.matchAll(ff)].flatMap(({0:{length:t},1:r,2:i,3:a,index:o})=>{let s=a?n.findLast(e=>e.index<o)?.[1]:r,c=o+t,l=c-(i??a??``).length,u=e.text.slice(l,c);return u.includes(`
`)||!/^["']/.test(u)?[]:[E.Ti(l,`(globalThis.hookproof_equal?.(${s}, ${u}), `),E.Ti(c,`)`)]})}(e):e.language===`shell`?[...E.Di(e.text,uf,`#!/bin/bash`),...mf(e)]:[])),...o.flatMap(({snippet:e,probe:t},n)=>_f(e)?e.edit(t(n)):[])],c=E.Ya(s,({file:e})=>e).map(e=>{let[{file:t}]=e;return[t,E.Oi(i.get(t)??``,e)]}),{"":l=r.text,...u}=Object.fromEntries(c),d=e.args?{args:e.args.map((e,t)=>t===n?l:e)}:{command:l};return{refusals:o.map(t=>ep(t,i,e)),hook:{...e,...d},files:u}}function _f({language:e}){return hf.includes(e)}function ep({snippet:e,start:t,exitCode:n,isFilter:r,only:i},a,o){let[{file:s,start:c}]=e.edit([E.Ti(t,``)]),l=a.get(s)??``,u={file:s,line:l.slice(0,c).split(`
`).length,column:c-E.Ei(l,c)+1};return{...s===``?o.fields.command??o.location:u,key:`${s||o.id} ${c}`,exitCode:n,isFilter:r,isRemark:i===`remark`,isUntraced:!_f(e)}}function J(e,t,n=``){return{kind:`comparison`,subject:e,pattern:t,flags:n}}const tp={alnum:`a-zA-Z0-9`,alpha:`a-zA-Z`,blank:` \\t`,digit:`0-9`,lower:`a-z`,punct:"!-/:-@[-`{-~",space:` \\s`,upper:`A-Z`,xdigit:`0-9a-fA-F`},np=String.raw`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]`;function rp(e){let t=new RegExp(String.raw`\\.|${np}|[@?*+]\([^()]*\)|\*+|.`,`gs`);return`^${e.replace(t,e=>/^.\(/.test(e)&&!/^[[\\]/.test(e)?`(?:${e.slice(2,-1).split(`|`).map(e=>rp(e).slice(1,-1)).join(`|`)})${e[0]?.replace(`@`,``)}`:/^\[./s.test(e)?ip(e.replace(/^\[!/,`[^`)):e.startsWith(`*`)?`.*`:e===`?`?`.`:c.v(e.slice(-1)))}$`}function ip(e){return e.replace(new RegExp(String.raw`\\.|${np}`,`g`),e=>e.startsWith(`\\`)?/[<>]/.test(e)?`\\b`:e:op(e.replaceAll(`\\`,`\\\\`).replace(/^(\[\^?)\]/,`$1\\]`)))}function ap(e){return ip(e.replace(new RegExp(String.raw`\\.|${np}|[(){}|+?]`,`g`),e=>e.length===1?`\\${e}`:/^\\[(){}|+?]$/.test(e)?e.slice(1):e))}function Y(e,t=``){let n=t.includes(`x`)||/^\(\?\w*x/.test(e)?e.replace(/(\\.|\[(?:\\.|[^\]])*\])|\s+|#.*/g,`$1`):e,r={A:`^`,Z:`$`,z:`$`,K:``,h:`[ \\t]`};return op(n).replace(/\\x\{(\w{4})\}/g,`\\u$1`).replace(/\\(.)/g,(e,t)=>r[t]??e).replace(/\(\?[aimsx]+\)/g,``).replace(/\(\?(?:P<\w+>|[aimsx]+:|>)/g,`(`)}function op(e){return e.replace(/\[:(\w+):\]/g,(e,t)=>tp[t]??`!-~`)}const sp=/^\[\[ (?:! )?(.*?) (==?|!=|=~) (.*) \]\]$/s,cp=/^\[\[ (?:! )?(-\w) (.*) \]\]$/s,lp=/^-[defrsx]$/,up={x:[`^(?:`,`)$`],w:[`\\b(?:`,`)\\b`]},dp=/\b(test|match|contains|startswith|endswith)\(\s*("(?:\\.|[^"\\])*")|==\s*("[^"\\]*")/g,fp=/(?<![\w/])s?\/((?:\\.|[^/\\]){3,})\//g;function pp(e){return e.flatMap((t,n)=>{let[r=``,i=``]=[e[n-1],e[n+1]];if(/^(==?|!=)$/.test(t))return[J(r,`^${c.v(i)}$`)];let a={"-d":`folder`,"-x":`program`}[t];return lp.test(t)&&i?[{kind:`file`,path:i,wants:a}]:[]})}function mp([,e,t,n]){let r=(t??n??``).slice(1,-1).replace(/\\(["\\])/g,`$1`);if(e===`test`||e===`match`)return[J(``,Y(r))];let[i,a]=[n||e===`startswith`,n||e===`endswith`];return[J(``,`${i?`^`:``}${c.v(r)}${a?`$`:``}`)]}const hp={shell:([e=``])=>function(e){let t=/^hookproof_at=(\d+)$/.exec(e)?.[1];if(t)return[{kind:`refusal`,index:Number(t)}];if(e.startsWith(`[[ `))return function(e){let[,t=``,n,r=``]=sp.exec(e)??[];return n?[J(t===`''`?``:t,n===`=~`?ip(r):rp(r),`s`)]:pp(cp.exec(e)?.slice(1)??[])}(e);if(/^(\w+\+?=|(for|case|local|echo|printf|export|read) |\(\()/.test(e))return[];let[n=[]]=E.Ka(e);if(/^(command -v|which|hash|type)\b/.test(n.join(` `)))return[{kind:`program`,name:n.at(-1)??``}];let r=n.slice(E.Pa(n)),[a=``,...o]=r;if(a===`[`||a===`test`)return pp(o);if(o[0]===`hookproof_case`){let[,e,t=``,...n]=o;return n.map(n=>({...J(t,rp(n),`s`),linesBelow:Number(e)}))}return[{kind:`start`,words:r},...function(e,t){let n=t.join(`
`);if(e===`rg`)return t.filter(e=>!e.startsWith(`-`)).slice(0,1).map(e=>J(``,Y(e)));if(e===`jq`)return[...[...n.matchAll(dp)].flatMap(mp),...function(e){let t=[...e.matchAll(/\.(\w+)\s*==\s*"([^"\\]*)"/g)].map(([,e,t])=>[e,t]),n=Object.fromEntries(t),r=[...e.matchAll(/\.(\w+)\[\]/g)].map(([,e])=>[e,[n]]);return t.length>0?[{kind:`json`,text:JSON.stringify({...n,...Object.fromEntries(r)})}]:[]}(n)];if(!/^(g?awk|sed|perl)$/.test(e))return[];let r=e===`sed`&&!t.some(e=>/^-\w*[Er]/.test(e))?ap:Y;return[...n.matchAll(fp)].map(([,e=``])=>J(``,r(e),`m`))}(i.posix.basename(a),o)]}(e),grep:function([e=``,t=``,...n]){let r=n.includes(`--`)?n.indexOf(`--`):n.length,i=(e=``)=>/^(-[^-]*e|--regexp)$/.test(e),a=n.filter((e,t)=>i(n[t-1])),o=(e,t)=>t>r||!e.startsWith(`-`)&&!/^-[mABC]$/.test(n[t-1]??``),s=n.slice(0,r).filter(e=>/^-\w+$/.test(e)&&!a.includes(e)),l=e=>s.some(t=>t.includes(e)),u=Object.entries({F:c.v,E:ip,P:Y}).find(([e])=>l(e))?.[1]??ap,[d,f]=Object.entries(up).find(([e])=>l(e))?.[1]??[``,``],p=a.length>0?a:n.filter(o).slice(0,1),m=l(`i`)||p.some(e=>e.startsWith(`(?i`))?`mi`:`m`;return[...p.map(t=>J(e.replace(/\n$/,``),d+u(t)+f,m)),...t?[{kind:`file`,path:t}]:[]]},at:([e])=>[{kind:`refusal`,index:Number(e)}],equals:([e=``,t=``])=>[J(e,`^${c.v(t)}$`)],contains:([e=``,t=``])=>[J(e,c.v(t))],prefix:([e=``,t=``])=>[J(e,`^${c.v(t)}`)],suffix:([e=``,t=``])=>[J(e,`${c.v(t)}$`)],glob:([e=``,t=``])=>[J(e,rp(t),`s`)],regex:([e=``,t=``,n=``])=>[J(e,Y(t,n),n.replace(/[^ims]/g,``))],member:([e=``,...t])=>[...(t.length>8?[t]:t.map(e=>[e])).map(t=>J(e,`^(?:${t.map(c.v).join(`|`)})$`)),J(t.join(` `),`(?:^| )${c.v(e)}(?: |$)`)],overlap:([e=``,...t])=>[J(e,`(?:^| )(?:${t.map(c.v).join(`|`)})(?: |$)`)],file:([e=``])=>[{kind:`file`,path:e}],program:([e=``])=>[{kind:`program`,name:e}],start:e=>(E.xi(e.slice(0,1))===`shell`&&e[1]===`-c`?E.Ka(e[2]??``):[e]).map(e=>({kind:`start`,words:e}))},gp=[`.`,`source`],_p=/tool_?(input|name|response)|hook_?(event|specific)|stop_hook|"decision"|\$\(cat\)|\bstdin\b/i;var em=class{runner;hook;scripts=/* @__PURE__ */ new Map;traced=/* @__PURE__ */ new Set;code;hasFailedProbe=!1;constructor(e,t){this.runner=e,this.hook=t;let{script:n,languages:r}=e.sourceOf(t);n&&this.load(n.path,r[n.path]),this.code=gf(t,[...this.scripts.values()])}get refusals(){return this.code.refusals}get files(){return[...this.scripts.keys()]}canTrace(e){return!this.hasFailedProbe&&(this.traced.has(e)||!this.scripts.has(e))}get shellFunctions(){return[...this.scripts.values()].map(({text:e})=>e).concat(this.hook.command).flatMap(e=>e.match(/(?<![\w-])[\w-]+(?=\s*\(\)\s*[{(])|(?<=\bfunction )[\w-]+/g)??[])}async traceAll(e){let{code:t}=this,n=(await Promise.all(e.map(e=>this.trace(e,t)))).filter(e=>e!==void 0);return n.flatMap(e=>this.filesLoadedBy(e)).filter(e=>this.load(e)).length===0?n:(this.code=gf(this.hook,[...this.scripts.values()]),JSON.stringify(this.code)===JSON.stringify(t)?n:this.traceAll(e))}async trace(e,{hook:t,files:n,refusals:r}){let i=E.ca(e),a=Object.entries(n).filter(([e])=>i?.files?.[e]!==null),o=await this.runner.trace(t,e,Object.fromEntries(a));if(!o)return;for(let{file:e}of o.trace??[])this.traced.add(e);this.hasFailedProbe||=o.stderr.includes(`'hookproof_at' is not defined`);let s=function(e){let t=e.flatMap(({file:e,line:t,op:n,args:r})=>(Object.hasOwn(hp,n)?hp[n]?.(r)??[]:[]).map(({linesBelow:n=0,...r})=>({...r,file:e,line:t+n})));return E.Za(t,e=>JSON.stringify(e)).sort((e,t)=>Number(e.file>t.file)-Number(e.file<t.file)||e.line-t.line||Number(t.kind===`start`)-Number(e.kind===`start`))}(o.trace??[]),{decision:c,ignored:l}=E.Ca(this.hook,o),u=s.flatMap(e=>e.kind===`refusal`?r[e.index]??[]:[]).filter(({isFilter:e})=>!e||l||c&&c!==`allow`);return{input:e,run:o,facts:s,places:(o.trace??[]).flatMap(({file:e,line:t,op:n,args:r})=>n===`ran`?`${e}:${t} ${r}`:n===`shell`?`${e}:${t} ${/^\w*/.exec(r[0]??``)}`:[]),reached:u}}filesLoadedBy({run:e,facts:t,input:n}){let{project:r,cwd:a}=this.runner.staging.pathsOf(n),o=t.flatMap(e=>e.kind===`start`&&!gp.includes(e.words[0]??``)?[e.words]:[]),s=e=>e.flatMap(e=>E.Fa(r,i.posix.resolve(a,e))??[]),c=s(o.flatMap(e=>e.slice(0,3))),l=e=>!c.includes(e)||e.startsWith(`.claude/`)||_p.test(E.ei(e,this.runner.target.project)??``),u=[...(e.trace??[]).map(({file:e})=>e),...s(o.flatMap(e=>e.slice(0,1)))];return[...new Set(u)].filter(l).sort()}load(e,t){if(!e||this.scripts.has(e)||this.scripts.size>=30)return!1;let n=E.ei(e,this.runner.target.project),r=t??E.bi(e,n);return n===void 0||n.length>131072||!r?!1:(this.scripts.set(e,{file:e,text:n,language:r}),!0)}};const tm={base:24,forEachRefusal:8,all:160,withNothingNew:32,slow:4,toSimplify:12};var nm=class{runner;hook;tracer;frontier;reachedBy=/* @__PURE__ */ new Map;checks=/* @__PURE__ */ new Map;sources;awaitsCheck;runsWithNothingNew=0;times=[];constructor(e,t){this.runner=e,this.hook=t;let n=ru(e.target.project);this.sources=[...n.map(([e=``])=>e),...n.flat()].slice(0,5e3),this.awaitsCheck=E.wa(t.event)&&es(e.sourceOf(t)),this.tracer=new em(e,t),this.frontier=new fl(t,nl(e.sourceOf(t)),ao(t))}get isDone(){let e=this.tracer.refusals.every(({key:e,isUntraced:t})=>t||this.reachedBy.has(e));return this.isOutOfTime||e&&(this.checks.size>0||!this.awaitsCheck)}get isOutOfTime(){return this.times.reduce((e,t)=>e+t,0)>2e4||this.times.filter(e=>e>2e3).length>=tm.slow}async run(e,t,n){if(!E.wa(this.hook.event)&&(this.isDone||t.some(({run:e})=>e?.ending===`cut-off`)))return;await this.tryAll(E.Za(e,({call:e})=>e?.tool)),await this.takeIn(t,n);let r=new Set(this.reachedBy.keys());await this.explore(),await this.simplify(r)}async takeIn(e,t){let n=e.filter(e=>E.Yi(e,t)!==`none`||e.input.scenario&&E.na(e)),r=E.Za(n,e=>`${E.fa(e)} ${e.run?.exitCode} ${E.Ji(e)}`).slice(0,40).map(({input:e})=>e);for(;r.length>0&&!this.isDone;)await this.tryAll(r.splice(0,4))}async explore(){let{base:e,forEachRefusal:t,all:n,withNothingNew:r}=tm,i=()=>Math.min(n,e+t*this.tracer.refusals.length),a=({key:e})=>this.reachedBy.has(e);this.runsWithNothingNew=0;for(let e=0;!this.isDone&&e<i()&&this.runsWithNothingNew<r;e+=4){let e=this.frontier.next(4,{refusals:this.tracer.refusals,isReached:a});if(await this.tryAll(e)===0)break}}async simplify(e){let t=[...this.reachedBy].filter(([t,n])=>!e.has(t)&&!n.condition).flatMap(([e,t])=>[...gl(t),...function(e){let t=Object.entries(E.ca(e)??{});return(t.length>1?t:[]).map(n=>{let r=Object.fromEntries(t.filter(e=>e!==n));return e.call?{...e,call:{...e.call,given:r}}:{...e,given:r}})}(t)].map(t=>({key:e,plainer:t}))),n=this.isOutOfTime?[]:t.slice(0,tm.toSimplify),r=await this.tracer.traceAll(n.map(({plainer:e})=>e));for(let{key:e,plainer:t}of n.toReversed())(r.find(({input:e})=>e===t)?.reached)?.some(t=>t.key===e)&&this.reachedBy.set(e,t)}async tryAll(e){let t=await this.tracer.traceAll(e);for(let e of t)this.learn(e);return t.length}found(){let e=this.tracer.refusals.map(e=>{let t=e.isUntraced||!this.tracer.canTrace(e.file);return{...e,isUntraced:t,reachedBy:this.reachedBy.get(e.key)}}),t=[...e.flatMap(({reachedBy:e})=>e??[]),...[...this.checks.values()].slice(0,4).flat()].filter(rm);return{refusals:e.filter(({isRemark:e})=>!e),inputs:E.Za(t,e=>E.ua({input:e})),explored:this.frontier.explored.filter(rm).slice(-4)}}learn({input:e,run:t,facts:n,places:r,reached:i}){this.times.push(t.ms);let{staging:a,target:o}=this.runner,s={paths:a.pathsOf(e),files:o.project,sources:this.sources,source:this.sources[0]??`src/index.js`,ownFiles:this.tracer.files,functions:this.tracer.shellFunctions},c=this.frontier.add(e,n,r,s);this.runsWithNothingNew=c?0:this.runsWithNothingNew+1;let l=i.filter(({key:e})=>!this.reachedBy.has(e));for(let{key:t}of l)this.reachedBy.set(t,e);let u=l.some(({isRemark:e})=>!e)&&t.wanted!==void 0;E.wa(this.hook.event)&&this.noteChecks(e,n,s,u)}noteChecks(e,t,n,r){if(!(e.scenario||e.condition||E.ca(e)?.commands||E.ca(e)?.env))for(let{words:i}of t.filter(e=>e.kind===`start`)){let t=L(i,n);if(!t||!(r||_o(t,i))||this.checks.has(t))continue;let a=Object.fromEntries([...this.checks.keys()].map(e=>[e,I])),o=[ts(t,n.files),I];this.checks.set(t,o.map(n=>R(e,{commands:{...a,[t]:n}})))}}};function rm({scenario:e,condition:t}){return!e&&!t}async function im(e,t,{everyday:n,ordinary:r,malformed:i,calls:a}){let o=e.sourceOf(t),s=[...r],c=async(n,r)=>{let i=n.filter(e=>!E.la(s,{input:e}));return(await Promise.all(i.map(n=>e.run(t,n,{optional:r})))).filter(({run:e})=>e||!r)};s.push(...await c(oo(t,e.target.policy),!1)),s.push(...await c(function(e,t,n){if(!E.so(e.event))return[];let r=uo(t),i=({kind:t,required:n,variant:i})=>r&&!i&&(n||t===`core`&&E.oo(e.event));return F(e,n.filter(t=>t.kind!==`ordinary`&&(E.da(t,e)||i(t))).map(({call:e})=>e)).map(e=>({call:e}))}(t,o,a),!0));let l=new nm(e,t);await l.run(n.length>0?n:function(e){let t=E.At.path.flatMap(e=>[E.va(e),E.Sa(e,E.ha),E.xa(e)]),[n]=F(e,[...E.At.command.map(E.ga),...t]);return n?[{call:n}]:lo(E.Ot([so(e)]),e,[]).slice(0,1)}(t),[...s,...i],r);let{refusals:u,inputs:d,explored:f}=l.found(),p=[s,i].flatMap(e=>e.find(e=>E.na(e)&&!E.ca(e.input))??[]);for(let t of await c(d,!1))!(E.ca(t.input)?.env&&E.na(t))&&!await am(e,t,p)&&s.push(t);let m=s.filter(e=>E.Zi(e,r)),h=u.length===0&&m.length===0,g=m.some(e=>!E.na(e));if(h||g||u.some(({reachedBy:e})=>!e)){let e=await c(function(e,t,n){let r=E.Ot([so(e),...t.lines.map(({text:e})=>e)]);return(E.so(e.event)?lo(r,e,n):co(r,e)).slice(0,uo(t)?32:4)}(t,o,n),!0);s.push(...e),u.length>0&&await l.takeIn(e,r)}return{results:s,explored:f,refusals:function(e,t,n){let r=e.filter(({isUntraced:e,reachedBy:t})=>e&&!t);if(r.length===0)return e;let i=t.filter(({run:e,answer:t,unobserved:n})=>!n&&(e?.exitCode||t.decision||t.ignored)),a=new Map(i.toReversed().map(e=>[function(e,t,n){let r=E.Bi(n,E.qi(e));if(!r)return;let i=({line:e,exitCode:t})=>t===void 0?Math.abs(e-r.line):e-r.line;return t.filter(e=>e.file===r.file&&i(e)>=0&&i(e)<=6).sort((e,t)=>i(e)-i(t))[0]}(e,r,n),e.input]));return e.map(e=>({...e,reachedBy:e.reachedBy??a.get(e)}))}(l.found().refusals,[...s,...i],o)}}async function am(e,t,n){let r=Object.entries(E.ca(t.input)?.commands??{}).filter(([,{exit:e}])=>e!==0);if(r.length===0||E.na(t)||!t.run?.exitCode)return!1;let i=Object.fromEntries(r.map(([e])=>[e,I]));return(await Promise.all(n.map(({hook:t,input:n})=>e.run(t,R(n,{commands:i}))))).some(e=>!e.unobserved&&!E.na(e))}async function om(e,t){if(!t||!/^(Subagent)?Stop$/.test(t.hook.event)||!E.na(t))return;let{hook:n}=t,r={...t.input,fields:{...t.input.fields,stop_hook_active:!0}},i=await e.run(n,r);return!E.na(i)||(i.run?.ms??0)>2e3||E.na(await e.run(n,{...r,condition:{kind:`repeated`,times:7}}))?i:void 0}const sm={kind:`spaced-path`};async function cm(e,t,n){let r=e.sourceOf(t),i=(n,r)=>Promise.all(n.map(n=>e.run(t,n,r))),a=t=>t.map(t=>E.Cr(t,r,e.files)).find(e=>e&&!lm(e,t)),o=function(e){if(!E.so(e.event))return[{}];let t=E.kt(e.matcher??``).map(e=>({tool:e.replace(/ |(?<=__)$/g,`query`),input:{query:`status`}})).filter(({tool:e})=>e.startsWith(`mcp__`)),n=[E.pa,E.ma,t,[E.$t(e.matcher)]].map(t=>F(e,t)).find(e=>e.length>0)??[];return(e.event===`PreToolUse`?n:E.Za(n,({tool:e})=>e)).map(e=>({call:e}))}(t),[s,c]=await Promise.all([i(o.slice(0,1)),i(E._r.map(e=>({scenario:e})))]),l=[...s,...(await i(o.slice(1),{optional:!0})).filter(({run:e})=>e)],{results:u,...d}=a(s)?{results:l}:await im(e,t,{everyday:o,ordinary:l,malformed:c,calls:n}),[f]=l,p=function(e,t){let n=e=>E.Xi(E.Yi(e,t));return e.filter(e=>E.Yi(e,t)!==`none`).filter(({input:{call:e}})=>!e||E.Ii(sm,e)).sort((e,t)=>n(t)-n(e))[0]??e.find(E.na)}(u,l),m=await e.run(t,{...(p??f)?.input,condition:sm});return{results:u,ordinary:l,matrix:{...p&&{positive:p},...f&&{negative:f},"spaced-path":m,...Object.fromEntries(c.map(e=>[e.input.scenario,e]))},...d,repeatedStop:await om(e,p),failedStart:a(u)}}function lm({cause:e,result:t},[n]){return e!==`missing`&&E.aa(t)&&n!==void 0&&!E.aa(n)}const um=/\bopen\(|readFile\w*\((?!0)|read_text|(\bcat|(?<!<)<|-[fr])\s+"?\$|xargs|np[mx]|lint|check|scan/,dm=2*E.ro;async function fm(e,{hook:t,source:n,results:r,ordinary:a,failedStart:o,explored:s=[]}){let c=a.some(({run:e,answer:t})=>t.timedOut||e?.ending===`cut-off`);if(!E.so(t.event)||t.async||o||c||!pm(t,n))return{results:r};let{project:l}=e.target,u=E.Ta(t,e.staging.pathsOf()),d=new Set(`${t.if} ${n.text.replaceAll(n.name,``)}`.match(/(?<=[.|(,{'"])\w+/g)),f=ru(l).map(e=>e.slice(0,5e3)).filter(e=>e.some(e=>u(mm(e)))),p=E.Xa(f,([e=``])=>d.has(i.posix.extname(e).slice(1))).slice(0,3),m=await Promise.all(p.map((n,r)=>{let i=function(e,t){return e.flatMap(e=>{let n=t.leaf(e);return n&&`size`in n&&n.size<=dm?{file:e,size:n.size}:[]}).sort((e,t)=>e.size-t.size).map(({file:e})=>e)}(n.filter(e=>u(mm(e))),l),a=new Set([i[Math.floor((i.length-1)/2)],i.at(-1)].flatMap(e=>e??[]));return Promise.all([...a].map(n=>e.run(t,{call:mm(n)},{optional:r>0})))})),h=m.flat().filter(({run:e})=>e),g=m.flatMap(e=>e.slice(0,1));return{results:[...r,...h],onTypicalFile:E.rr(g),explored:[...s,...g.map(({input:e})=>e)]}}function pm({event:e},{text:t}){return/file_?path/i.test(t)&&(!E.oo(e)||um.test(t)||E.Ia.test(t))}function mm(e){let{tool:t,input:n}=E.va(e,` `);return{tool:t,input:{...n,old_string:` `}}}const hm=async(e,{hook:t,source:n,ordinary:r},i)=>{let a=E.lr(n.text,i.input),o=(t,n=i)=>eh(e,n,E.cr(t.map(({override:e})=>e)));if(a.length===0||!await o(a))return;let s=E.Gi(i,r);if(s&&await o(E.lr(n.text,s.input),s))return;let c=a;for(let e of a.toReversed()){let t=c.filter(t=>t!==e);t.length>0&&await o(t)&&(c=t)}let{name:l,actual:u,readAt:d}=c[0];return{kind:`wrong-input`,name:l,actual:u,at:E.La(n,...d)??t.location,result:i}},gm=async(e,{source:t},n)=>{for(let r of E.nn(e.target.project)){let i=r in e.configuration.env?void 0:E.La(t,RegExp(`\\b${r}\\b`));if(i){for(let a of _m(r,t,n))if(await eh(e,n,{env:{[r]:a}}))return{kind:`dotenv`,name:r,at:i,result:n}}}};function _m(e,{lines:t,text:n},{input:r}){let i=(e,t)=>[...e.matchAll(t)].map(([,e=``])=>e),a=t.findIndex(t=>t.text.includes(e)),o=i(t.slice(a,a+4).map(e=>e.text).join(`
`),/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g),s=i(n,/(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g).filter(e=>!/^(Bash|Read|Write|\w*Edit|__main__)$/.test(e)),c=String(Object.values(r.call?.input??{})[0]).replace(`{{project}}/`,``);return[.../* @__PURE__ */ new Set([...o.slice(0,3),`true`,`1`,c,...s.slice(0,3)])]}async function eh(e,{hook:t,input:n},r){let i={...n,...r,fields:{...n.fields,...r.fields}};return E.na(await e.run(t,i,{optional:!0}))}const th=/\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/,nh=/\s*(?:;|\n|\|\|?)[^;|\n]+$/,rh=/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/;function ih(e,t){return{command:`${e} "$CLAUDE_PROJECT_DIR"/${E.vr(t)}`,args:void 0}}async function X(e,t,{hook:n,ordinary:r},i){let a=async({input:r})=>E.na(await t.run({...n,...e},r,{optional:!0})),o=E.Gi(i,r);return await a(i)&&!(o&&await a(o))}function ah(e,t){return async(n,r,i)=>{let{hook:a,source:o}=r,s=E.pi(a,o,e=>E.ei(e,n.target.project)).flatMap(e=>{let n=t(e),r=E.Oi(e.text,n.flatMap(({splices:e})=>e));return n[0]?[{file:e.file,text:r,name:n[0].text,at:e.locate(n[0].start)}]:[]}),c=s.find(({file:e})=>!e),l=c??s[0];return l&&await X({command:[...s.flatMap(({file:e,text:t})=>e?oh(e,t):[]),sh(a,c?.text)].join(`
`),args:void 0},n,r,i)?{kind:e,name:l.name,at:l.at,result:i}:void 0}}function oh(e,t){return`printf %s ${E.vr(t)} >"$CLAUDE_PROJECT_DIR"/${E.vr(e)}`}function sh(e,t){let{shell:n}=E.gi(e);return t===void 0?e.args?[e.command,...e.args].map(e=>e.split("${CLAUDE_PROJECT_DIR}").map(E.vr)).map(e=>e.join(`"$CLAUDE_PROJECT_DIR"`)).join(` `):e.command:n?`${E.vr(n)} -c ${E.vr(t)}`:t}const ch=[ah(`fallback`,({text:e})=>E.Tr(e)),async(e,t,n)=>{let{hook:r,source:i}=t,{shell:a,code:o}=E.gi(r),s=o;for(;th.test(s);)s=s.replace(th,``);let c=s.replace(nh,``);if(i.script&&!/\b(exit|fi|done|esac)\b|[})]\s*$/.test(s)&&c.includes(i.name)&&(s=c),s!==o&&await X(a?{command:a,args:[`-c`,s]}:{command:s,args:void 0},e,t,n))return{kind:`swallowed`,name:o.slice(s.length).trim(),at:r.fields.command??r.location,result:n}},async(e,t,n)=>{let{script:r,lines:a,files:o,languages:s}=t.source,c=a.filter(({file:e,text:t})=>e===r?.path&&(s[e]===`shell`||E.Ia.test(t))&&!rh.test(t));for(let r of o.slice(1)){let a=i.posix.basename(r),o=c.find(({text:e})=>e.includes(a)),s=E.Ci(r);if(o&&s&&await X(ih(s,r),e,t,n))return{kind:`wrapped`,name:a,at:o,result:n}}},async(e,{hook:t,source:n,ordinary:r},i)=>{let{script:a,languages:o}=n,s=E.La(n,/\bexit 2\b/);if(!a||!s||o[a.path]!==`shell`||i.run?.exitCode!==0||!i.run.stderr||E.Yi(i,r)===`none`)return;let{run:c}=await e.run({...t,...ih(`bash -x`,a.path)},i.input,{optional:!0});return c?.exitCode===0&&/^\++ exit 2$/m.test(c.stderr)?{kind:`lost-exit`,name:`exit 2`,at:s,result:i}:void 0},async(e,t,n)=>{let{source:r,ordinary:i}=t,a=E.La(r,E.xr);if(r.script&&a&&E.za(r)&&E.Yi(n,i)===`none`)return await X(ih(`bash`,r.script.path),e,t,n)?{kind:`needs-bash`,name:`bash`,at:a,result:n}:void 0},async(e,t,n)=>{let{hook:r,source:i}=t,a=i.files.map(t=>E.Zr(t,e.target.project)).find(Boolean);if(!a?.manifest||a.isMixed)return;let{file:o,text:s}=E.Qr(a),c={command:`${oh(o,s)}
${sh(r)}`,args:void 0},l={file:a.file,line:1,column:1};return await X(c,e,t,n)?{kind:`module-format`,name:a.file,at:l,result:n}:void 0},ah(`echo`,({text:e,shell:t})=>E._i(e,t).filter(({prints:e})=>e===`input`).map(e=>({...e,splices:e.asPrintf()}))),hm,gm];async function lh(e,t,n){let r=t.hook.event===`UserPromptSubmit`?uh(t):dh(t,n);for(let n of ch)for(let i of r){let r=await n(e,t,i);if(r)return r}}function uh({results:e,source:t}){return E.ea(t)&&!e.some(E.na)?e.filter(({input:e})=>e.fields).slice(0,1):[]}function dh({results:e,ordinary:t,source:n},r){let i=new Set(e.filter(E.na).map(E.fa)),a=e.slice(t.length).filter(e=>!e.unobserved&&E.fa(e)&&!i.has(E.fa(e))),o=new Set(fh(n.text)),s=e=>{let{call:n}=e.input,i=[...new Set(fh(String(Object.values(n?.input??{})[0])))].filter(e=>e!==`project`),a=i.filter(e=>o.has(e)).length/(i.length||1),s=r.some(e=>e.kind===`core`&&!e.variant&&E.ya(e.call,n));return E.Xi(E.Yi(e,t))+a+(s?.6:0)};return a.map(e=>({result:e,score:s(e)})).sort((e,t)=>t.score-e.score).slice(0,8).map(({result:e})=>e)}function fh(e){return e.match(/[a-z]{2,}/gi)??[]}const Z=`/tmp/.recorders`,ph=`${Z}/log`,mh=`#!/bin/sh
name=\${0##*/}
real=$(PATH=\${PATH#*${Z}:} command -v "$name")
printf '%s\\t%s\\t%s\\0' "$name" "\${real:+installed}" "$*" >>${ph}
[ -z "$real" ] || exec "$real" "$@"
[ ! -p /dev/stdin ] || cat >/dev/null
`,hh=/^(jq|yq|gojq|jaq|cat|echo|printf|e?grep|rg|g?sed|g?awk|cut|tr|head|tail|wc|sort|uniq|tee|xargs|basename|dirname|realpath|readlink|test|date|env|ls|stat|find|read|true|false)$/;function gh(e,{files:t}){let[n,r,...a]=e.split(`	`),o=a.join(`	`);if(!n)return[];let s=t.map(e=>i.posix.basename(e)).find(e=>o.includes(e));return s?[{kind:`program`,name:s,detail:``}]:r&&/^(python|node|perl|ruby|(ba)?sh$)/.test(n)&&/^-(\w*[cep])?( |$)|^$/.test(o)&&!o.startsWith(`-m`)?[]:[{kind:`program`,name:n,detail:o}]}const _h=[`prompt`,`last_assistant_message`,`error`,`tool_response.stdout`,`tool_response.stderr`];async function eg(e,t){let{hook:n,source:r,ordinary:i}=t;if(i.some(({input:n})=>new rg(e,t,n).guesses.length>0)&&n.shell!==`powershell`)for(let i of tg(e,t)){let a=await new rg(e,t,i).run();if(!a)continue;let{needed:o,effect:s}=a;return{names:o.map(({kind:e,name:t,actual:n})=>({kind:e,name:t,actual:n})),effect:s,at:E.La(r,...o.map(E.ar))??n.location,result:await e.run(n,i)}}}function tg(e,{hook:t,source:n,ordinary:r,rootCause:i,explored:a=[]}){let o=E.Ot(n.lines.map(({text:e})=>e)).slice(0,40),s=E.Za(r,E.fa).map(({input:e})=>e),c=E.Ta(t,e.staging.pathsOf()),[l=[],...u]=s.map(({call:e})=>e?E.Dt(e,o).filter(c):[]),d=[...l.slice(0,4),...u.flatMap(e=>e.slice(0,1)),...l.slice(4)],f=n=>{let r=JSON.parse(e.staging.stdinOf(t,n)),i=(o.length>0?_h.filter(e=>typeof E.sr(r,e)==`string`):[]).reduce((e,t)=>og(e,t,o.join(`
`)),r),a=Object.entries(i).filter(([e,t])=>t!==r[e]);return a.length>0?{...n,fields:Object.fromEntries(a)}:n},p=[...i?.kind===`wrong-input`?[i.result.input]:[],...[...s,...d.map(e=>({call:e}))].map(f).map(ng),...s.slice(0,1)];return E.Za(p,e=>JSON.stringify(e)).slice(0,8).concat(a.filter(e=>!E.ca(e)?.env))}function ng(e){let{call:t}=e,n=[`content`,`new_string`].find(e=>typeof t?.input[e]==`string`);return!t||!n?e:{...e,call:{...t,input:{...t.input,[n]:`${t.input[n]}
x  =  1  \r



	 `}}}}var rg=class{runner;subject;input;guesses;payload;constructor(e,t,n){this.runner=e,this.subject=t,this.input=n;let{hook:r,source:i}=t,a=e.staging.startOf(r,e.configuration,n);this.payload=JSON.parse(e.staging.stdinOf(r,n)),this.guesses=`env`in a?E.or(i,this.payload,a.env).slice(0,8):[]}async run(){return await this.compare(this.guesses)??this.compare(E.ir(this.guesses),!0)}async compare(e,t=!1){if(e.length===0)return;let[n,r]=await Promise.all([this.watch(e,[]),this.watch(e,e)]);if(!n||!r||ig(n,r))return;let i=[...r.acts].flatMap(([e,t])=>n.acts.has(e)?[]:t);if(t&&i.every(({kind:e,detail:t})=>e===`exit`&&t===`0`)||!ig(n,await this.watch(e,[],{decoy:`z`})))return;let a=[];for(let t of await this.fewestFor(r,e))await this.isFallback(t,e,n)||a.push(t);let{kind:o=`output`,name:s}=i.find(e=>e.kind!==`exit`)??i[0]??{},c=r.blocks&&!n.blocks?{kind:`block`}:{kind:o,name:s};return a.length>0?{needed:a,effect:c}:void 0}async fewestFor(e,t){let n=t;for(let r of t.toReversed()){let i=n.filter(e=>e!==r);i.length>0&&ig(e,await this.watch(t,i))&&(n=i)}return n}async isFallback({realKey:e},t,n){return e!==void 0&&!ig(n,await this.watch(t,[],{hidden:e}))}async watch(e,t,{decoy:n=`q`,hidden:r=``}={}){let{hook:i,source:a}=this.subject,o=`${n}x${n}_`,s=e=>t.includes(e)?e.name:e.name.replace(/\w+$/,`${o}$&`),c=t=>e.filter(e=>e.kind===t),l=c(`field`).reduce((e,t)=>og(e,s(t),t.value),this.payload),u=JSON.stringify(l),d=Object.fromEntries(c(`variable`).map(e=>[s(e),sg(e.value)])),f=await this.runner.watch(function(e){let t=`PATH=${Z}:$PATH`;return e.args?{...e,command:`/bin/sh`,args:[`-c`,`${t}; exec "$@"`,`sh`,e.command,...e.args]}:{...e,command:`${t}; ${e.command}`}}(function(e,t,n){let r=new Map(t.flatMap(({kind:e,name:t,value:n})=>e===`argument`?[[Number(t),sg(n)]]:[]));if(r.size===0)return e;let i=Array.from({length:Math.max(...r.keys())},(e,t)=>r.get(t+1)??``);if(e.args)return{...e,args:[...e.args,...i]};let a=i.map(E.vr).join(` `),o=n&&!/\$\{?[1-3@]/.test(e.command);return{...e,command:o?`${e.command} ${a}`:`set -- ${a}; ${e.command}`}}(i,t,a.files.length>0)),{...this.input,env:d},`${r?u.replaceAll(`"${r}":`,`"${o}${r}":`):u}
`,function(e,t){let n=e.text.match(/[a-z][\w-]+/g)?.filter(E.Xt)??[],r=[...e.programs,...n].filter(e=>/^\w[\w.+-]*$/.test(e)&&!hh.test(e)),i=E.Jt(e,t).filter(e=>E.Fa(t.home,e)&&/\/\.?bin\/(?!python|node$|activate)/.test(e));return[.../* @__PURE__ */ new Set([...i,...r.map(e=>`${Z}/${e}`)])].slice(0,60).map(e=>({path:e,content:Buffer.from(mh).toString(`base64`),mode:493}))}(a,this.runner.staging.pathsOf(this.input)));if(f?.ending!==`exit`||f.exceeded)return;let p=function(e,t){let n=(e.left??[]).map(e=>({path:e.path,text:`content`in e?Buffer.from(e.content,`base64`).toString():``})),r=n.find(({path:e})=>e===ph)?.text.split(`\0`)??[];return[{kind:`exit`,detail:String(e.exitCode)},...r.flatMap(e=>gh(e,t)),...n.filter(({path:e})=>!e.startsWith(Z)).map(({path:e,text:t})=>({kind:`file`,name:e,detail:t})),...[e.stdout,e.stderr].filter(e=>e.trim()).map(e=>({kind:`output`,detail:e}))]}(f,a).map(e=>[ag(e,o),e]);return{acts:new Map(p),blocks:E.ra(E.Ca({...i,blocksOnFailure:!1},f))}}};function ig(e,t){return t?.acts.size===e.acts.size&&[...e.acts.keys()].every(e=>t.acts.has(e))}function ag({kind:e,name:t=``,detail:n},r){return e===`exit`?`exit ${n}`:`${e} ${`${t}
${n}`.replaceAll(r,``).replace(/\btmp\.?\w{6,10}\b|[\da-f]{8}-[\da-f-]{27}|\d+/g,`0`).split(`
`).sort().join(`
`)}`}function og(e,t,n){let[r=``,...i]=t.split(`.`),a=e[r];return{...e,[r]:i.length>0?og(E.uo(a)?a:{},i.join(`.`),n):n}}function sg(e){return typeof e==`string`?e:JSON.stringify(e)}var cg=/* @__PURE__ */ e.n({examineHooks:()=>lg});async function lg(e,t,n){let r=({hook:e})=>e.type===`command`&&e.active!==`never`,[i,a]=await Promise.all([hi(e,n),Promise.all(t.map(t=>r(t)?ug(e,t,n):t))]),o=a.flatMap(({refusals:e=[]})=>e.filter(({reachedBy:e})=>e)),s=({key:e,reachedBy:t})=>!t&&o.some(t=>t.key===e);return a.map(e=>{e.refusals&&=e.refusals.filter(e=>!s(e));let t=i.filter(({result:t})=>t.hook.id===e.hook.id);return{...e,failOpen:E.Za([...e.failOpen,...t],({result:e})=>E.ua(e))}})}async function ug(e,t,n){let{hook:r,source:i}=t,a={...t,...await cm(e,r,n)};if(E.Ea(r))return a;let o=(E.oo(r.event)||r.event===`UserPromptSubmit`)&&!a.failedStart?await lh(e,a,n):void 0;o&&(a.failedStart=E.Sr(o,i,e.files)),Object.assign(a,await fm(e,a)),a.failedStart||(a.unsent=await eg(e,{...a,rootCause:o}));let s=await to(e,a,n),c=await ma(e,a,n);return{...a,rootCause:o,...s,...c,failOpen:[...s.failOpen,...c.failOpen]}}const Q={kind:`windows`},dg=[`shell`,`python`,`javascript`,`other`];async function fg(e,t){let n=await e.run(t.hook,{...t.input,condition:Q});if(!$(n))return n.unobserved?{cause:`paths`,usual:t,result:n}:n.run?.ending===`not-started`?{cause:`start`,usual:t,result:n}:{cause:function(e){let{script:t,languages:n,files:r}=e;return t&&(!n[t.path]||t.path.includes(`node_modules/`))||r.length===0&&E.Ra(e,`npx|bunx|uvx|pnpm|yarn`)?!1:Object.values(n).every(e=>!e||dg.includes(e))&&!E.Ra(e,`bun|deno|ruby|php|go run`)}(e.sourceOf(t.hook))&&!await mg(e,n)&&!await hg(e,n.input,t)?`paths`:`unknown`,usual:t,result:n}}async function pg(e,t){let{hook:n,input:r}=t,i={input:{},...r.call,tool:`PowerShell`};if(!E.Oa(n.matcher,i.tool))return{cause:`matcher`,usual:t};if(!E.Da(n,i,e.staging.pathsOf(r)))return{cause:`if`,usual:t};let a=await e.run(n,{...r,call:i,condition:Q});if(!($(a)||a.unobserved))return $(await e.run(n,{...r,condition:Q}))?{cause:`tool-name`,usual:t,result:a}:void 0}function $(e){return E.aa(e)||E.na(e)}async function mg(e,t){let n=({run:e})=>e?.exitCode!==0;return n(t)&&n(await e.run(t.hook,E.Nt(t.input)))}async function hg(e,t,{hook:n}){let r=e.staging.pathsOf(t),i=E.Ma(r.project),a=e=>t=>({...t,env:{CLAUDE_PROJECT_DIR:e}}),o=e=>({...e,fields:E.ja(E.Qt(n.event,r,{...e,matcher:n.matcher}),E.Mt)});for(let r of[o,a(i.replaceAll(`\\`,`/`)),a(i)]){let i=async t=>$(await e.run(n,r(t)));if(await i(t)&&!await i(E.Nt(t)))return!0}return!1}var gg=/* @__PURE__ */ e.n({tryOnWindows:()=>_g});async function _g(e,t){let n=t.guards.filter(e=>e.level!==`off`||E.Mi(e,t)===`held`),r=n.flatMap(e=>E.ji(e,t)),i=t.hooks.filter(({hook:e})=>e.active===`always`&&!e.async&&!E.Ea(e)),a=(await Promise.all(i.map(n=>t_(e,n,r,t)))).flat(),o=E.Aa(e.configuration)?n.flatMap(e_):[],s=await Promise.all(o.map(t=>E.Et(e,t,Q))),c=a.filter(({cause:e})=>e===`unknown`).map(({usual:e})=>e),l=({status:e,judgement:t})=>e===`open`&&t.observations.some(({hook:e})=>c.some(t=>t.hook.id===e.id&&t.input.call?.tool===`Bash`)),u=a.flatMap(({callResult:e})=>e?.guard?e:[]).filter(({call:e,status:t})=>t!==`open`||!c.some(({input:t})=>E.ya(t.call,e)));return{calls:[...E.Za(u,({guard:e,call:t})=>`${e} ${E._a(t)}`),...s.filter(e=>!l(e))],losses:a}}function e_({guard:e,level:t}){let{core:n,spellings:r,harmless:i}=E.fr(e),a=(n,r)=>{let i=r!==`safe`;return n.map(n=>({call:n,kind:r,guard:e.id,dangerous:i,required:i&&t!==`off`}))};return[...a(n,`core`),...a(t===`strict`?r:[],`spelling`),...a(t===`off`?[]:i.slice(0,3),`safe`)]}async function t_(e,t,n,r){let{hook:i,results:a,ordinary:o}=t,s=n.filter(n_).flatMap(({call:e,judgement:t})=>t.observations.filter(e=>e.hook.id===i.id&&E.aa(e)).map(t=>({...t,input:{call:e}}))),c=a.filter(e=>E.Yi(e,o)===`block`&&E.oa(e,r)?.dangerous!==!1),l=[...s,...function(e,t){let n=({input:{call:e}})=>e&&E.ba(e),r=E.Xa(e,e=>!E.oa(e,t)),i=r.filter(e=>n(e)?.startsWith(`{{`)),a=r.filter(e=>n(e)===void 0);return[...E.Za(i,n).slice(0,12),...a.slice(0,2)]}(c,r).filter(e=>!E.la(s,e))],u=async(t,r)=>{if(!t)return[];if(!r||!E.oo(i.event)||t.usual.input.fields)return[t];let a=n.find(e=>E.ya(e.call,r)),o=await E.Et(e,a??{call:r,kind:`trigger`,dangerous:!0,required:!1},Q);return o.status===`stopped`?[]:[{...t,callResult:o}]},d=i.event===`PreToolUse`&&E.Aa(e.configuration);return(await Promise.all([...l.map(async t=>u(await fg(e,t),t.input.call)),...(d?function(e){let t=e.flatMap(e=>{let{call:t}=e.input;return t?.tool===`Bash`?{usual:e,call:E.mr(t)}:[]});return[...E.Za(t.filter(({call:e})=>e),({call:e})=>String(e?.input.command).split(` `,2).join(` `)).slice(0,4),...t.filter(({call:e})=>!e).slice(0,1)]}(c):[]).map(async({usual:t,call:n})=>{let r=await pg(e,t);return u(r,n)})])).flat()}function n_({status:e,variant:t,call:n,judgement:r}){let i=/^(\{\{|$)/.test(E.ba(n)??``);return e===`stopped`&&!r.rule&&i&&(!t||E.Qa(n)===void 0)}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return lr}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return de}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return gr}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return d}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return cg}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return or}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return li}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return ft}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return gg}});
//# sourceMappingURL=hooks.js.map