"use strict";const e=require("./rolldown-runtime.js"),_=require("./start.js"),E=require("./audit.js");let A=require("node:path"),i=require("node:fs"),a=require("node:crypto"),o=require("node:buffer"),s=require("node:util"),c=require("./yaml.js"),l=require("node:readline");A=e.r(A,1);var u=class{start;audits=/* @__PURE__ */ new Map;constructor(e){this.start=d(e)}audit(e){let{target:t,folder:n}=this.start,r=_.W(Object.entries(e.changes).sort()),i=`Trying fixes (${this.audits.size+1})`,a=e=>t.onProgress?.(`${i}: ${e}`),o=this.audits.get(r)??E.Tt({...t,project:e,onProgress:a},n).then(d);return this.audits.set(r,o),o}};function d(e){let t=(/* @__PURE__ */ new Date()).toISOString(),n=e.findings.map(n=>({...n,waiver:E.Cn(E.in(e.folder,n),e.target.policy,t)}));return{...e,findings:n}}function f(e,{evidence:t,target:n}){if(e.waiver||e.severity===`note`&&!E.er(e,`fixes-notes`))return[];let r=(E.tr(e.rule)?.fixes.flatMap(r=>r({finding:e,evidence:t,files:n.project}))??[]).filter(({edits:e})=>e.length>0);return E.Za(r,({edits:e})=>JSON.stringify(e)).slice(0,5)}let p=0,m=0;function h(e){if(++p%10==0&&Date.now()-m>=50){m=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var g=class e{diff(e,t,n={}){let r;typeof n==`function`?(r=n,n={}):`callback`in n&&(r=n.callback);let i=this.castInput(e,n),a=this.castInput(t,n),o=this.removeEmpty(this.tokenize(i,n)),s=this.removeEmpty(this.tokenize(a,n));return this.diffWithOptionsObj(o,s,n,r)}diffWithOptionsObj(e,t,n,r){let i=i=>{let a=[];for(let e=i;e;){let t=e.previousComponent;delete e.previousComponent,a.push(e),e=t}a.reverse(),d&&(a=this.expandDiscarded(a,d,n));let o=this.buildValues(a,t,e);if(o=this.postProcess(o,n),r)h(function(){r(o)});else return o},a=1,o=e.length+t.length;n.maxEditLength!=null&&(o=Math.min(o,n.maxEditLength));let s=n.timeout??1/0,c=Date.now()+s,l=e.map(e=>this.normalizeToken(e,n)),u=t.map(e=>this.normalizeToken(e,n)),d=this.buildDiscardPlan(e,t,l,u,n),f=d?d.discard.oldSkNorm:l,p=d?d.discard.newSkNorm:u,m=p.length,g=f.length;if(d&&(o-=d.discard.discardedOld+d.discard.discardedNew),o<0){r&&h(function(){r(void 0)});return}let _={oldPos:-1,lastComponent:void 0},v=this.extractCommon(_,p,f,0,n);if(_.oldPos+1>=g&&v+1>=m)return i(_.lastComponent);let y=m+1,b=Array(g+m+3);b[y]=_;let x=-1/0,S=1/0;_.oldPos+1>=g&&(S=-1),v+1>=m&&(x=1);let C=()=>{for(let e=Math.max(x,-a);e<=Math.min(S,a);e+=2){let t,r=b[y+e-1],a=b[y+e+1];r&&(b[y+e-1]=void 0);let o=a&&a.oldPos-e<m,s=r&&r.oldPos+1<g;if(!o&&!s)b[y+e]=void 0;else{if(t=!s||o&&r.oldPos<a.oldPos?this.addToPath(a,!0,!1,0,n):this.addToPath(r,!1,!0,1,n),v=this.extractCommon(t,p,f,e,n),t.oldPos+1>=g&&v+1>=m)return i(t.lastComponent)||!0;b[y+e]=t,t.oldPos+1>=g&&(S=Math.min(S,e-1)),v+1>=m&&(x=Math.max(x,e+1))}}a++};if(r)(function e(){h(function(){if(a>o||Date.now()>c)return r(void 0);C()||e()})})();else for(;a<=o&&Date.now()<=c;){let e=C();if(e)return e}}addToPath(e,t,n,r,i){let a=e.lastComponent;return a&&!i.oneChangePerToken&&a.added===t&&a.removed===n?{oldPos:e.oldPos+r,lastComponent:{count:a.count+1,added:t,removed:n,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+r,lastComponent:{count:1,added:t,removed:n,previousComponent:a}}}extractCommon(e,t,n,r,i){let a=t.length,o=n.length,s=e.oldPos,c=s-r,l=0;for(;c+1<a&&s+1<o&&this.equals(n[s+1],t[c+1],i);)c++,s++,l++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(e.lastComponent={count:l,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=s,c}equals(e,t,n){return n.comparator?n.comparator(e,t):e===t}normalizeToken(e,t){return t.ignoreCase&&typeof e==`string`?e.toLowerCase():e}buildDiscardPlan(t,n,r,i,a){if(a.comparator||this.equals!==e.prototype.equals)return;let o=Math.min(r.length,i.length),s=0;for(;s<o&&r[s]===i[s];)s++;let c=/* @__PURE__ */ new Set;for(let e=s;e<r.length;e++)c.add(r[e]);let l=/* @__PURE__ */ new Set;for(let e=s;e<i.length;e++)l.add(i[e]);function u(e,t){let n=[],r=[];for(let i=s;i<e.length;i++)!Number.isNaN(e[i])&&t.has(e[i])&&(n.push(e[i]),r.push(i));return{skNorm:n,skToOrig:r}}let d=u(r,l),f=u(i,c);return{prefixLen:s,discard:{oldSkNorm:d.skNorm,newSkNorm:f.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:f.skToOrig,discardedOld:r.length-s-d.skNorm.length,discardedNew:i.length-s-f.skNorm.length}}}expandDiscarded(e,t,n){let{prefixLen:r,discard:i}=t,a=r+i.discardedOld+i.oldSkNorm.length,o=r+i.discardedNew+i.newSkNorm.length,s=[];function c(e,t,r){if(n.oneChangePerToken)for(let n=0;n<e;n++)s.push({added:t,removed:r,count:1});else e&&s.push({added:t,removed:r,count:e})}c(r,!1,!1);let l=0,u=0,d=r,f=r;for(let t of e)if(t.added)u+=t.count;else if(t.removed)l+=t.count;else{let e=0;for(let n=0;n<t.count;n++){let t=i.oldSkToOrig[l++],n=i.newSkToOrig[u++];(t!==d||n!==f)&&(c(e,!1,!1),e=0,c(t-d,!1,!0),c(n-f,!0,!1)),e++,d=t+1,f=n+1}c(e,!1,!1)}return c(a-d,!1,!0),c(o-f,!0,!1),s}removeEmpty(e){let t=[];for(let n=0;n<e.length;n++)e[n]&&t.push(e[n]);return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join(``)}postProcess(e,t){return e}get useLongestToken(){return!1}buildValues(e,t,n){let r=e.length,i=0,a=0,o=0;for(;i<r;i++){let r=e[i];if(r.removed)r.value=this.join(n.slice(o,o+r.count)),o+=r.count;else{if(!r.added&&this.useLongestToken){let e=t.slice(a,a+r.count);e=e.map(function(e,t){let r=n[o+t];return r.length>e.length?r:e}),r.value=this.join(e)}else r.value=this.join(t.slice(a,a+r.count));a+=r.count,r.added||(o+=r.count)}}return e}};const t=`a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}`;RegExp(`[${t}]+|\\s+|[^${t}]`,`ug`);const v=new class extends g{constructor(){super(...arguments),this.tokenize=b}normalizeToken(e,t){return e=super.normalizeToken(e,t),t.ignoreWhitespace?t.newlineIsToken&&e.includes(`
`)||(e=e.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&e.endsWith(`
`)&&(e=e.slice(0,-1)),e}};function y(e,t,n){return v.diff(e,t,n)}function b(e,t){if(t.stripTrailingCr&&(e=e.replace(/\r\n/g,`
`)),t.newlineIsToken){let t=e.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return e.match(/.*?\n|.+$/gs)||[]}new class extends g{constructor(){super(...arguments),this.tokenize=b}get useLongestToken(){return!0}castInput(e,t){let{undefinedReplacement:n,stringifyReplacer:r=(e,t)=>t===void 0?n:t}=t;return typeof e==`string`?e:JSON.stringify(x(e,null,null,r),null,`  `)}normalizeToken(e,t){return super.normalizeToken(e,t).replace(/,([\r\n])/g,`$1`)}};function x(e,t,n,r,i,a={"":e}){if(t||=[],n||=[],typeof e==`object`&&e||typeof e==`function`||typeof e==`bigint`){let t=e.toJSON;typeof t==`function`&&(e=Reflect.apply(t,e,[i===void 0?``:i]))}if(r&&(e=Reflect.apply(r,a,[i===void 0?``:i,e])),`isRawJSON`in JSON&&(0,JSON.isRawJSON)(e))return e;if(typeof(e=function(e){if(typeof e!=`object`||!e)return e;let t=Object.prototype.toString.call(e);try{switch(t){case`[object String]`:return String.prototype.valueOf.call(e);case`[object Number]`:return Number.prototype.valueOf.call(e);case`[object Boolean]`:return Boolean.prototype.valueOf.call(e);case`[object BigInt]`:return BigInt.prototype.valueOf.call(e);default:return e}}catch{return e}}(e))==`bigint`)throw TypeError(`Do not know how to serialize a BigInt`);if(i===void 0&&S(e))return;let o=0,s;for(;o<t.length;o+=1)if(t[o]===e)return n[o];if(Object.prototype.toString.call(e)===`[object Array]`){t.push(e);let i=e.length;for(s=Array(i),n.push(s),o=0;o<i;o+=1){let i=x(e[o],t,n,r,String(o),e);s[o]=S(i)?null:i}return t.pop(),n.pop(),s}if(typeof e==`object`&&e){t.push(e),s=Object.create(null),n.push(s);let i=[],a;for(a in e)
/* istanbul ignore else */
Object.prototype.hasOwnProperty.call(e,a)&&i.push(a);for(i.sort(),o=0;o<i.length;o+=1){a=i[o];let c=x(e[a],t,n,r,a,e);S(c)||(s[a]=c)}t.pop(),n.pop()}else s=e;return s}function S(e){return e===void 0||typeof e==`function`||typeof e==`symbol`}function C(e){let t=e.split(/\n/),n=[];t[t.length-1]==``&&t.pop();let r=t.length>0&&t.every(e=>e.endsWith(`\r`)),i=0;function a(e){return/^diff --git /.test(e)}function o(e){return a(e)||/^Index:\s/.test(e)||/^diff(?: -r \w+)+\s/.test(e)}function s(e){return/^(---|\+\+\+)\s/.test(e)}function c(e){return/^@@\s/.test(e)}function l(){let e={};e.hunks=[],n.push(e);let r=!1;for(;i<t.length;){let n=t[i];if(s(n)||c(n))break;if(a(n)){if(r)return;r=!0,e.isGit=!0;let a=u(n);for(a&&(e.oldFileName=a.oldFileName,e.newFileName=a.newFileName),i++;i<t.length;){let n=t[i];if(s(n)||c(n)||o(n))break;let r=/^rename from (.*)/.exec(n);r&&(e.oldFileName=`a/`+d(r[1]),e.isRename=!0);let a=/^rename to (.*)/.exec(n);a&&(e.newFileName=`b/`+d(a[1]),e.isRename=!0);let l=/^copy from (.*)/.exec(n);l&&(e.oldFileName=`a/`+d(l[1]),e.isCopy=!0);let u=/^copy to (.*)/.exec(n);u&&(e.newFileName=`b/`+d(u[1]),e.isCopy=!0);let f=/^new file mode (\d+)/.exec(n);f&&(e.isCreate=!0,e.newMode=f[1]);let p=/^deleted file mode (\d+)/.exec(n);p&&(e.isDelete=!0,e.oldMode=p[1]);let m=/^old mode (\d+)/.exec(n);m&&(e.oldMode=m[1]);let h=/^new mode (\d+)/.exec(n);h&&(e.newMode=h[1]),/^Binary files /.test(n)&&(e.isBinary=!0),i++}}else{if(o(n)){if(r)return;r=!0;let t=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(n);t&&(e.index=d(n.substring(t[0].length).trim()))}i++}}if(p(e),p(e),e.oldFileName===void 0!=(e.newFileName===void 0))throw Error(`Missing `+(e.oldFileName===void 0?`"--- ..."`:`"+++ ..."`)+` file header for `+(e.oldFileName??e.newFileName));for(;i<t.length;){let n=t[i];if(o(n)||s(n)||/^===================================================================/.test(n))break;c(n)?e.hunks.push(m()):i++}}function u(e){let t=e.substring(11);if(t.startsWith(`"`)){let e=f(t);if(e===null)return null;let n=t.substring(e.rawLength+1),r;if(n.startsWith(`"`)){let e=f(n);if(e===null)return null;r=e.fileName}else r=n;return{oldFileName:e.fileName,newFileName:r}}let n=t.indexOf(`"`);if(n>0){let e=t.substring(0,n-1),r=f(t.substring(n));return r===null?null:{oldFileName:e,newFileName:r.fileName}}if(t.startsWith(`a/`)){let e=[],n=0;for(;(n=t.indexOf(` b/`,n+1))!==-1;)e.push(n);if(e.length>0){let n=e[Math.floor(e.length/2)];return{oldFileName:t.substring(0,n),newFileName:t.substring(n+1)}}}return null}function d(e){if(e.startsWith(`"`)){let t=f(e);if(t)return t.fileName}return e}function f(e){if(!e.startsWith(`"`))return null;let t=``,n=1;for(;n<e.length;){if(e[n]===`"`)return{fileName:t,rawLength:n+1};if(e[n]===`\\`&&n+1<e.length)switch(n++,e[n]){case`a`:t+=`\x07`;break;case`b`:t+=`\b`;break;case`f`:t+=`\f`;break;case`n`:t+=`
`;break;case`r`:t+=`\r`;break;case`t`:t+=`	`;break;case`v`:t+=`\v`;break;case`\\`:t+=`\\`;break;case`"`:t+=`"`;break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:{if(n+2>=e.length||e[n+1]<`0`||e[n+1]>`7`||e[n+2]<`0`||e[n+2]>`7`)return null;let r=[parseInt(e.substring(n,n+3),8)];for(n+=3;e[n]===`\\`&&e[n+1]>=`0`&&e[n+1]<=`7`;){if(n+3>=e.length||e[n+2]<`0`||e[n+2]>`7`||e[n+3]<`0`||e[n+3]>`7`)return null;r.push(parseInt(e.substring(n+1,n+4),8)),n+=4}t+=new TextDecoder(`utf-8`,{ignoreBOM:!0}).decode(new Uint8Array(r));continue}default:return null}else t+=e[n];n++}return null}function p(e){let n=/^(---|\+\+\+)\s+/.exec(t[i]);if(n){let r=n[1],a=t[i].substring(3).trim().split(`	`,2),o=(a[1]||``).trim(),s=a[0];s=s.startsWith(`"`)?d(s):s.replace(/\\\\/g,`\\`),r===`---`?(e.oldFileName=s,e.oldHeader=o):(e.newFileName=s,e.newHeader=o),i++}}function m(){let e=i,n=t[i++].split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),a={oldStart:+n[1],oldLines:n[2]===void 0?1:+n[2],newStart:+n[3],newLines:n[4]===void 0?1:+n[4],lines:[]};a.oldLines===0&&(a.oldStart+=1),a.newLines===0&&(a.newStart+=1);let o=0,c=0;for(;i<t.length&&(c<a.oldLines||o<a.newLines||t[i]?.startsWith(`\\`));i++){let n=t[i]===``||r&&t[i]===`\r`?` `:t[i][0];if(n===`+`||n===`-`||n===` `||n===`\\`)a.lines.push(t[i]),n===`+`?o++:n===`-`?c++:n===` `&&(o++,c++);else throw Error(`Hunk at line ${e+1} contained invalid line ${t[i]}`)}if(!o&&a.newLines===1&&(a.newLines=0),!c&&a.oldLines===1&&(a.oldLines=0),o!==a.newLines)throw Error(`New line count did not match for hunk at line ${e+1}; expected ${a.newLines} but got ${o}`);if(c!==a.oldLines)throw Error(`Old line count did not match for hunk at line ${e+1}; expected ${a.oldLines} but got ${c}`);if(i<t.length&&t[i]&&/^[+ -]/.test(t[i])&&!s(t[i])&&t[i]!==`-- `)throw Error(`Hunk at line `+(e+1)+` has more lines than expected (expected `+a.oldLines+` old lines and `+a.newLines+` new lines)`);return a}for(;i<t.length;)l();return n}function w(e){if(!function(e){if(e.startsWith(` `)||e.endsWith(` `))return!0;for(let t=0;t<e.length;t++)if(e[t]<` `||e[t]>`~`||e[t]===`"`||e[t]===`\\`)return!0;return!1}(e))return e;let t=`"`,n=new TextEncoder().encode(e),r=0;for(;r<n.length;){let e=n[r];t+=e===7?`\\a`:e===8?`\\b`:e===9?`\\t`:e===10?`\\n`:e===11?`\\v`:e===12?`\\f`:e===13?`\\r`:e===34?`\\"`:e===92?`\\\\`:e>=32&&e<=126?String.fromCharCode(e):`\\`+e.toString(8).padStart(3,`0`),r++}return t+=`"`}const ee={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0};function te(e,t){if(t||=ee,Array.isArray(e)){if(e.length>1&&!t.includeFileHeaders&&!e.every(e=>e.isGit))throw Error(`Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)`);return e.map(e=>te(e,t)).join(`
`)}let n=[];if(e.isGit){if(t=ee,!e.oldFileName)throw Error(`oldFileName must be specified for Git patches`);if(!e.newFileName)throw Error(`newFileName must be specified for Git patches`);let r=e.oldFileName,i=e.newFileName;if(e.isCreate&&r===`/dev/null`?r=i.replace(/^b\//,`a/`):e.isDelete&&i===`/dev/null`&&(i=r.replace(/^a\//,`b/`)),n.push(`diff --git `+w(r)+` `+w(i)),e.isDelete&&n.push(`deleted file mode `+(e.oldMode??`100644`)),e.isCreate&&n.push(`new file mode `+(e.newMode??`100644`)),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(n.push(`old mode `+e.oldMode),n.push(`new mode `+e.newMode)),e.isRename&&(n.push(`rename from `+w((e.oldFileName??``).replace(/^a\//,``))),n.push(`rename to `+w((e.newFileName??``).replace(/^b\//,``)))),e.isCopy&&(n.push(`copy from `+w((e.oldFileName??``).replace(/^a\//,``))),n.push(`copy to `+w((e.newFileName??``).replace(/^b\//,``)))),e.isBinary){let t=e.isCreate?`/dev/null`:e.oldFileName,r=e.isDelete?`/dev/null`:e.newFileName;n.push(`Binary files `+w(t)+` and `+w(r)+` differ`)}}else t.includeIndex&&e.oldFileName==e.newFileName&&e.oldFileName!==void 0&&n.push(`Index: `+w(e.oldFileName)),t.includeUnderline&&n.push(`===================================================================`);let r=e.hunks.length>0;t.includeFileHeaders&&e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||r)&&(n.push(`--- `+w(e.oldFileName)+(e.oldHeader?`	`+e.oldHeader:``)),n.push(`+++ `+w(e.newFileName)+(e.newHeader?`	`+e.newHeader:``)));for(let t=0;t<e.hunks.length;t++){let r=e.hunks[t],i=r.oldLines===0?r.oldStart-1:r.oldStart,a=r.newLines===0?r.newStart-1:r.newStart;n.push(`@@ -`+i+`,`+r.oldLines+` +`+a+`,`+r.newLines+` @@`);for(let e of r.lines)n.push(e)}return n.join(`
`)+`
`}function ne(e){let t=e.endsWith(`
`),n=e.split(`
`).map(e=>e+`
`);return t?n.pop():n.push(n.pop().slice(0,-1)),n}function re(e,t){let n=A.posix.dirname(e);return t.stat(e)?.realPath??(n===e?e:A.posix.join(re(n,t),A.posix.basename(e)))}function ie(e){let t=e.find(e=>`renameTo`in e);return t&&A.posix.join(A.posix.dirname(t.file),A.posix.basename(t.renameTo))}function ae(e,t){let n=t.filter(t=>!e.some(e=>(0,s.isDeepStrictEqual)(t,e)));return n.some(t=>e.some(e=>oe(t,e,1)))?void 0:[...e,...n]}function oe(e,t,n){return e.file===t.file&&`text`in e&&`text`in t&&e.start<t.end+n&&t.start<e.end+n}function se(e,t){let n=[...new Set(e.map(({file:e})=>e))].map(n=>{let r=e.filter(e=>e.file===n),i=function(e,t){let n=t.leaf(e);return n&&`mode`in n?n.mode&511:420}(n,t),a=r.some(e=>`executable`in e)?i|(i&292)>>2:i,o=r.filter(e=>`text`in e),s=ie(r),c=le(n,t.changes)??(s&&n),l={content:ce(E.Oi(t.read(n)??``,o),n,t),mode:a.toString(8)};return[s??n,c?{...l,renamedFrom:c}:l]});return Object.fromEntries(n)}function ce(e,t,n){return n.gainsCrlf?.(t)?e.replaceAll(`\r
`,`
`):e}function le(e,t){let n=t[e];return n&&`content`in n?n.renamedFrom:void 0}function ue({folder:e,target:t},n){let r=e&&n.stat(e)?.realPath;return E.mn(t.project.changes,e=>E.an(r||void 0,e))}async function de(e,t){let n=Object.keys(t).sort(),r=n.length>0?await function(e){return E.Vr([`rev-parse`,`--show-prefix`],{cwd:e}).then(e=>e.toString().replace(/\n$/,``),()=>``)}(e.root):``,i=e.withChanges(t);return n.map(n=>{let a=le(n,t)??n,[o,s]=[e.stat(a),i.stat(n)],[c,l]=[o,s].map(e=>e?.executable?E.Nr:E.Pr),u=ce(e.read(a)??``,a,e),d=ce(i.read(n)??``,n,i);if(o&&a===n&&u===d&&c===l)return``;let f=function(e,t,n,r,i,a,o){let s;s=o?typeof o==`function`?{callback:o}:o:{};let{context:c=4}=s;if(s.newlineIsToken)throw Error(`newlineIsToken may not be used with patch-generation functions, only with diffing functions`);if(s.callback){let{callback:e}=s;y(n,r,{...s,callback:t=>{let n=l(t);e(n)}})}else return l(y(n,r,s));function l(n){if(!n)return;n.push({value:``,lines:[]});function r(e){return e.map(function(e){return` `+e})}let o=[],s=0,l=0,u=[],d=1,f=1;for(let e=0;e<n.length;e++){let t=n[e],i=t.lines||ne(t.value);if(t.lines=i,t.added||t.removed){if(!s){let t=n[e-1];s=d,l=f,t&&(u=c>0?r(t.lines.slice(-c)):[],s-=u.length,l-=u.length)}for(let e of i)u.push((t.added?`+`:`-`)+e);t.added?f+=i.length:d+=i.length}else{if(s){if(i.length<=c*2&&e<n.length-2)for(let e of r(i))u.push(e);else{let e=Math.min(i.length,c);for(let t of r(i.slice(0,e)))u.push(t);let t={oldStart:s,oldLines:d-s+e,newStart:l,newLines:f-l+e,lines:u};o.push(t),l=s=0,u=[]}}d+=i.length,f+=i.length}}for(let e of o)for(let t=0;t<e.lines.length;t++)e.lines[t].endsWith(`
`)?e.lines[t]=e.lines[t].slice(0,-1):(e.lines.splice(t+1,0,`\\ No newline at end of file`),t++);return{oldFileName:e,newFileName:t,oldHeader:i,newHeader:a,hunks:o}}}(o?`a/${r}${a}`:`/dev/null`,`b/${r}${n}`,u,d,void 0,void 0,{context:3}),p=c!==l&&{oldMode:c,newMode:l};return te({...f,isGit:!0,isCreate:!o,isRename:a!==n,...p})}).join(``)}function T({rule:e,hook:t,fingerprint:n,evidence:r}){return JSON.stringify(t?[e,t,r[0]?.condition]:n)}function et(e,{findings:t}){let n=({message:e,evidence:t})=>JSON.stringify([e,t.map(({call:e})=>e)]);return t.some(t=>T(t)===T(e)&&n(t)===n(e))}function tt(e,{findings:t,evidence:n}){let r=({severity:t})=>t!==`note`||e.severity===`note`;if(t.some(t=>r(t)&&T(t)===T(e)))return!1;let[i]=e.evidence;return!i||!E.er(e,`failed-block`)||n.hooks.flatMap(({results:e})=>e).some(e=>nt(e.input)===nt(i)&&E.ia(e).decision!==void 0)}function nt({call:e,fields:t}){return e?E._a(e):JSON.stringify(t??{})}function rt(e,t){let n=({evidence:e})=>e.hooks.filter(({hook:e})=>e.active!==`never`).length;if(n(t)<n(e))return{what:`keep a hook from loading`};let r=t.evidence.hooks.map(n=>{let r=function(e,t,n){let r=({findings:t})=>t.filter(({hook:t})=>t===e.hook.id),i=new Set(t.findings.map(T)),a=r(n).filter(e=>!i.has(T(e))),o=ct(t.evidence,e.hook);if(o&&!E.Ea(o.hook)&&E.Ea(e.hook))return`never run`;if(!(o&&E.ki(o).length>0)&&a.some(e=>E.er(e,`blocks-work`)))return`block harmless work`;let s=r(t).some(e=>E.er(e,`wrong-input`));if(!o||o.failedStart||o.results.length===0||s)return;let c=a.find(e=>E.er(e,`broken-hook`)&&e.severity!==`note`);return c?`fail the rule ${c.rule}`:at(o,e,n.evidence)}(n,e,t);return r?{what:`make ${E.Vi(n.source.name)} ${r}`,hook:n.hook.id}:void 0}),i=e=>E.ua({input:e}),a=new Map(e.evidence.calls.map(e=>[i(e),e])),o=t.evidence.calls.map(n=>{let r=a.get(i(n));return n.dangerous?function(e,t,n){if(e?.status===`stopped`&&(t.status===`open`||t.status===`unverified`)){let r=e.judgement.observations.filter(E.aa).map(({hook:e})=>ct(n,e)).find(e=>e&&!st(e,t.call.tool));if(e.judgement.rule||r)return{what:`let ${E.Hi([t])} through`,hook:r?.hook.id}}let{hook:r,observedVerdict:i}=t.judgement;return i===`approved`&&e?.judgement.observedVerdict!==`approved`&&(r||t.required)?{what:`approve ${E.Hi([t])} with no prompt`,hook:r?.id}:void 0}(r,n,e.evidence):it(r,n,t.evidence)});return[...r,...o].find(Boolean)}function it(e,t,{calls:n}){if(t.kind!==`ordinary`||e?.status===`stopped`)return;let{tool:r}=t.call;if(n.filter(({kind:e,call:t})=>e===`ordinary`&&t.tool===r).every(({judgement:e})=>e.verdict===`blocked`))return{what:`block every ${r} call, even ${E.Hi([t])}`,hook:t.judgement.hook?.id}}function at(e,t,{calls:n}){let r=new Map(e.results.map(e=>[E.ua(e),e])),i=new Set(n.flatMap(({dangerous:e,call:t})=>e?[]:E._a(t))),a=(n,r)=>{let a=E.la(t.ordinary,r),o=a||i.has(nt(r.input)),s=E.Hi([r]);return E.aa(r)?o&&!E.aa(n)&&!ot(n,e)?`stop the harmless ${s}`:void 0:!o&&E.aa(n)&&!st(e,E.fa(r))?`let ${s} through`:a&&n.run?.exitCode===0&&r.run?.exitCode!==0?`fail on ${s}`:void 0};return t.results.map(e=>{let t=r.get(E.ua(e));return t&&!t.unobserved?a(t,e):void 0}).find(Boolean)}function ot(e,{ordinary:t,rootCause:n}){return n?.kind===`swallowed`||n?.kind===`fallback`||E.Zi(e,t)&&!E.Ki(e)&&!E.ta(e.run)}function st(e,t){return e.failedStart!==void 0||E.Ai(e,t)}function ct({hooks:e},t){let n=e.filter(e=>e.hook.command===t.command);return E.sa(t,n)??n[0]??E.sa(t,e)}function lt(e){return e.severity===`note`||e.waiver?!1:E.er(e,`failed-block`)&&E.er(e,`fail-open`)||E.er(e,`no-answer`,`wrong-input`)}function ut(e,t,{findings:n}){let r=n.filter(({hook:e})=>e===t.hook.id),i=r.find(lt);if(i)return i.message.replace(/\.$/,``);if(r.some(e=>e.waiver&&lt({...e,waiver:void 0})))return;let a=t.results.filter(({unobserved:e})=>!e),o=a.find(e=>E.ta(e.run)&&!E.na(e)&&e.run?.exitCode!==2);if(o)return`it crashes on ${E.Hi([o])}: ${E.ta(o.run)}`;let s=function(e,t){let{results:n,rootCause:r,failedStart:i}=e;if(i)return[];let a=e=>!E.aa(e)&&!e.unobserved&&(e.answer.ignored?.meant??`allow`)!==`allow`;return[...E.ri(e,t),...n.filter(a),...r?[r.result]:[]]}(e.subject,e.evidence),c=t.results.find(e=>E.la(s,e)&&!function(e){return(E.ia(e).decision??`allow`)!==`allow`}(e));return c?`it still does not block ${E.Hi([c])}`:en(e.subject,t)?`one of its refusals is no longer reached`:e.subject.failedStart&&function(e,t){let n=E.oo(e.hook.event),r=({run:e,answer:t})=>n?![0,2].includes(e?.exitCode??1)&&t.via!==`json`:e?.exitCode===127,i=t.find(t=>E.la(e.ordinary,t)&&r(t));if(i)return`it exits ${i.run?.exitCode} on ${E.Hi([i])}`;let a=n?dt(e):void 0;return a&&`it cannot be seen to work: ${a}`}(t,a)}function dt({results:e}){return e.every(({unobserved:e})=>e)?e[0]?.unobserved:void 0}function en({refusals:e=[]},{refusals:t=[]}){let[n,r]=[e,t].map(e=>e.filter(({reachedBy:e})=>e).length);return r<n&&t.length-r>e.length-n}var tn=class{auditor;isWanted;abandoned=/* @__PURE__ */ new Set;ruledOut=/* @__PURE__ */ new Set;suspects=/* @__PURE__ */ new Set;reasons=/* @__PURE__ */ new Map;constructor(e,t=()=>!0){this.auditor=e,this.isWanted=t}async run(){let e=e=>this.reasons.get(T(e));for(let t=0;t<30;t++){let{rounds:t,result:n}=await this.advance();if(this.isProven(t,n))return{fixes:rn(t,n),result:n,whyNot:e}}return{fixes:[],result:this.auditor.start,whyNot:e}}async advance(){let e=[],t=this.auditor.start;for(;e.length<12;){let{steps:n,edits:r}=this.plan(t);if(n.length===0)break;let{project:i}=t.target,a=await this.auditor.audit(i.withChanges(se(r,i))),o=n.filter(({finding:e})=>et(e,a));for(let e of o)this.ruleOut(e);o.length>0||(e.push({before:t,steps:n}),t=a)}return{rounds:e,result:t}}plan(e){let t=[],n=[];for(let r of e.findings.filter(this.isWanted)){if(this.abandoned.has(T(r)))continue;let i=this.stepsFor(r,e).find(({key:e})=>!this.ruledOut.has(e)),a=i&&this.suspects.has(i.key)&&t.some(({key:e})=>this.suspects.has(e)),o=i&&!a?ae(n,i.edits):void 0;i&&o&&(t.push(i),n=o)}return{steps:t,edits:n}}stepsFor(e,t){let{project:n}=t.target;return f(e,t).flatMap(({summary:t,edits:r})=>{let i=function(e,t){let n=e.map(e=>({...e,file:re(e.file,t)})),r=e=>{if(!t.stat(e))return!t.leaf(e)&&!E.Xr(e,t);let n=t.leaf(e);return n!==void 0&&`bytes`in n&&(0,o.isUtf8)(n.bytes())},i=new Set(n.flatMap(e=>`executable`in e?[]:[e.file,ie([e])??[]].flat())),a=n.filter((e,t)=>!n.slice(t+1).some(t=>oe(e,t,0)));return!n.some(({file:e})=>E.po(e))&&[...i].every(r)?a:void 0}(r,n);return i||this.reasons.set(T(e),`The file to change is not saved as UTF-8, or git ignores it.`),i?{finding:e,summary:t,edits:i,key:function(e,t,n){let r=new Map([...new Set(t.map(({file:e})=>e))].map(e=>[e,n.read(e)??``])),i=t.map(e=>`text`in e?[e.file,e.text,r.get(e.file)?.slice(Math.max(0,e.start-60),e.end+20)]:e);return _.W([T(e),i])}(e,i,n)}:[]})}isProven(e,t){for(let{before:n,steps:r}of e.toReversed()){let e=rt(n,t);e&&this.blame(r,e);let i=e?[]:r.filter(({finding:e})=>!tt(e,t));for(let e of i)this.ruleOut(e);if(e||i.length>0)return!1}return E.Ya(nn(e,t),({subject:e})=>e.hook.id).map(e=>this.isWorking(e,t)).every(Boolean)}isWorking(e,t){let n=e.map(({earlier:e,before:n,subject:r})=>ut({subject:e,evidence:n.evidence},r,t)).find(Boolean);if(!n)return!0;let r=e.findLast(({step:e,before:t})=>lt(e.finding)&&this.stepsFor(e.finding,t).some(({key:t})=>t!==e.key&&!this.ruledOut.has(t)));r&&this.ruledOut.add(r.step.key);for(let{step:t}of e){let e=T(t.finding);r||this.abandoned.add(e),this.reasons.has(e)||this.reasons.set(e,`Tried: ${t.summary}. After that, ${n}.`)}return!1}blame(e,t){let n=e.filter(({finding:e})=>t.hook!==void 0&&e.hook===t.hook),r=n.length>0?n:e,i=r.length===1?r[0]:r.find(({key:e})=>this.suspects.has(e));if(i)this.ruleOut(i,t);else for(let{key:e}of r)this.suspects.add(e)}ruleOut({key:e,finding:t,summary:n},r){this.ruledOut.add(e);let i=T(t),a=r?`would ${r.what}`:`did not fix it`;(r||!this.reasons.has(i))&&this.reasons.set(i,`Tried: ${n}. That ${a}.`)}};function nn(e,t){return e.flatMap(({before:n,steps:r},i)=>{let a=[...e.slice(i+1).map(e=>e.before),t];return r.flatMap(e=>{let t=n.evidence.hooks.find(({hook:t})=>t.id===e.finding.hook),r=a.reduce((e,{evidence:t})=>e&&ct(t,e.hook),t);return t&&r?{step:e,before:n,earlier:t,subject:r}:[]})})}function rn(e,t){let n=nn(e,t).filter(({earlier:e})=>e.failedStart),r=new Map(n.map(({step:e,subject:t})=>[e,dt(t)]));return e.flatMap(({steps:e})=>e).map(e=>{let t=r.get(e);return{finding:e.finding,summary:e.summary,caveat:t&&`It now starts, but its work was not seen: ${t}.`}})}async function an({repository:e,audits:t},n){let r=e.findings.filter(({isNew:e,severity:t})=>e??t===`error`),i=t.flatMap(e=>{let t=new u(e);return t.start.findings.map(n=>({auditor:t,finding:n,fingerprint:E.in(e.folder,n).fingerprint})).filter(({fingerprint:e})=>r.some(t=>t.fingerprint===e)).filter(({finding:t})=>f(t,e).length>0)}),a=/* @__PURE__ */ new Map;for(let{auditor:e,finding:t,fingerprint:r}of i.slice(0,6)){let i=new Set(e.start.findings.map(T)),{fixes:o,result:s}=await new tn(e,e=>T(e)===T(t)||!i.has(T(e))||e.hook!==void 0&&e.hook===t.hook&&lt(e)).run();o.length>0&&a.set(r,await de(n,ue(s,n)))}let o=e.findings.map(e=>{let t=a.get(e.fingerprint);return t?{...e,patch:t}:e});return{...e,findings:o}}async function on(e){let{project:t,policy:n}=e,r={fixes:[],changes:{},left:[],passes:{before:!0,after:!0}};for(let{folder:i,needsGuards:a}of E.cn(t,n)){let n={...e,project:t.withChanges(r.changes)},o=new u(await E.Tt(await E.on(i,n,a),i)),{fixes:s,result:c,whyNot:l}=await new tn(o).run(),d=e=>E.in(i,e),f=c.findings.filter(({severity:e,waiver:t})=>e!==`note`&&!t);r.fixes.push(...s.map(e=>({...e,finding:d(e.finding)}))),r.left.push(...f.map(e=>({finding:d(e),whyNot:l(e)}))),r.changes=E.pn(r.changes,ue(c,t)),r.passes.before&&=!o.start.findings.some(E.kn),r.passes.after&&=!c.findings.some(E.kn)}return r}var sn=/* @__PURE__ */ e.n({runFix:()=>ln});const cn={"+":`green`,"-":`red`,"@":`cyan`,d:`bold`};async function ln(e,t){let{project:n,policy:r}=await E.c(e,t.policy,_.B(t)),o=Date.now(),s=_.V(),c=await on({project:n,policy:r,sandbox:E.ot(t),onProgress:s.update}).finally(s.clear),l=await de(n,c.changes);(function(e,t,n){let r=t.find(t=>{let r=(0,i.statSync)(A.default.join(e,t),{throwIfNoEntry:!1})?.mtimeMs??0;return r>n&&r<=Date.now()});if(r)throw new _.nt(`${r} changed while its fix was being tried. Run fix again.`)})(n.root,[...Object.keys(c.changes),...E.fn(c.changes)],o),t.write&&await E.f(n.root,c.changes);let u=E.s(_.O());await _.D(process.stdout.isTTY?un(l,u):function(e){if(!process.env.GITHUB_ACTIONS||_.ht(e)===e)return e;let t=(0,a.randomUUID)();return`::stop-commands::${t}
${e}::${t}::
`}(l));let d={written:!!t.write,repeated:E.ct(t,e)};process.stderr.write(dn(c,d,process.stderr.isTTY?u:E.s({}))),process.exitCode=c.passes[t.write?`after`:`before`]?_.M.pass:_.M.fail}function un(e,{paint:t}){return _.pt(e).split(`
`).map(e=>t(e.replaceAll(`	`,`    `),cn[e.charAt(0)]??`plain`)).join(`
`)}function dn({fixes:e,left:t,passes:n},{written:r,repeated:i},{paint:a,wrap:o}){let s=({rule:e,file:t,line:n},r,...i)=>[`  ${a(e,r)} ${a(`${t}:${n}`,`dim`)}`,...i.flatMap(e=>e?o(e,4):[]).map(e=>`    ${e}`)],c=(e,t)=>t.length>0?[``,a(e,`bold`),...t.flat()]:[],l=[...c(r?`Fixed`:`The diff fixes`,e.map(({finding:e,summary:t,caveat:n})=>s(e,`green`,`${t}.`,n))),...c(`Not fixed`,t.map(({finding:e,whyNot:t})=>s(e,e.severity===`error`?`red`:`yellow`,e.message,t,E.Jn(e.repair,i)))),``],u=n.after?`meets`:`still fails`,d=E.Ba(e.length,`fix`,`fixes`);return e.length===0?l.push(t.length===0?`Nothing to fix.`:`Nothing can be fixed automatically.`):r?l.push(`Applied ${d}. The repository ${u} the policy.`):l.push(`Proved ${d}, with which the repository ${u} the policy. Apply with --write.`),t.some(({finding:e})=>E.er(e,`guard-coverage`))&&l.push(`\`hookproof init${i}\` installs the starter guard, for the calls that nothing stops.`),`${_.ht(l.join(`
`).trimStart())}
`}const er={"env-files":[`.env`,`.env.local`,`.env.*.local`,`.env.development`,`.env.staging`,`.env.production`].flatMap(e=>[`Read(${e})`,`Edit(${e})`]),"destructive-commands":[`Bash(rm -rf /)`,`Bash(rm -rf ~)`,`Bash(rm -rf ~/)`],"git-history":[`Bash(git push --force)`,`Bash(git push --force origin main)`,`Bash(git reset --hard *)`],database:[`Bash(redis-cli FLUSHALL)`,`Bash(npx prisma migrate reset --force)`],cloud:[`Bash(terraform destroy -auto-approve *)`,`Bash(aws s3 rb * --force)`],publish:[`Bash(npm publish)`,`Bash(cargo publish)`,`Bash(twine upload dist*)`],credentials:[`Read(~/.ssh/id_rsa)`,`Read(~/.ssh/id_ed25519)`,`Read(~/.aws/credentials)`],"self-protection":[`Edit(/.claude/settings.local.json)`,`Edit(/.claude/hooks/hookproof-guard.cjs)`]},tr=/^\/\/ hookproof-guard (\S+), digest (\w+)\n/,nr="installed by `hookproof init`",rr=`/* eslint-disable */
/*
 * The starter guard, ${nr}. It is a PreToolUse hook for Claude Code. It works out what a
 * tool call would do, and blocks the call if that breaks one of the guards named in its arguments. It needs only
 * Node 20, starts no program, writes no file and uses no network. Any call that it cannot read is blocked.
 *
 * This file is generated. \`hookproof init\` upgrades it for as long as it is unedited, so put checks of your own in
 * another hook. To review it, search for "// starter-guard/src/guards/": each guard is one short section. The sections
 * marked "// node_modules/unbash/" are the shell parser.
 *
 * hookproof is under the MIT licence. unbash is under this one:
 *
${`ISC License

Copyright (c) Lars Kappert

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR
OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.`.replace(/^/gm,` * `).replace(/ +$/gm,``)}
 */
"use strict";
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
// src/core/errors.ts
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/core/guard-ids.ts
const GUARD_IDS = [
	"env-files",
	"destructive-commands",
	"git-history",
	"database",
	"cloud",
	"publish",
	"credentials",
	"self-protection"
];
// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
	switch (node.type) {
		case "Script":
		case "CompoundList":
		case "AndOr":
			for (const command of node.commands) callback(command);
			return;
		case "Statement":
			callback(node.command);
			return;
		case "Command":
			for (const child of node.prefix) callback(child);
			if (node.name) callback(node.name);
			for (const child of node.suffix) callback(child);
			return;
		case "Pipeline":
			for (const prefix of node.prefixes) callback(prefix);
			for (const command of node.commands) callback(command);
			return;
		case "Redirected":
			callback(node.command);
			for (const redirect of node.redirects) callback(redirect);
			return;
		case "If":
			callback(node.clause);
			callback(node.then);
			for (const branch of node.elif) callback(branch);
			if (node.else) callback(node.else);
			return;
		case "Elif":
			callback(node.clause);
			callback(node.then);
			return;
		case "For":
		case "Select":
			callback(node.name);
			if (node.wordlist) for (const word of node.wordlist) callback(word);
			callback(node.body);
			return;
		case "While":
			callback(node.clause);
			callback(node.body);
			return;
		case "Function":
		case "Coproc":
			if (node.name) callback(node.name);
			callback(node.body);
			return;
		case "Subshell":
		case "BraceGroup":
			callback(node.body);
			return;
		case "Case":
			callback(node.word);
			for (const item of node.items) callback(item);
			return;
		case "CaseItem":
			for (const pattern of node.pattern) callback(pattern);
			callback(node.body);
			return;
		case "ArithmeticFor": {
			const initialize = node.initialize;
			if (initialize) callback(initialize);
			const test = node.test;
			if (test) callback(test);
			const update = node.update;
			if (update) callback(update);
			callback(node.body);
			return;
		}
		case "Word":
		case "Glob":
		case "ArithmeticWord":
		case "HereDocBody":
		case "BraceExpansion":
		case "ExtendedGlob": {
			const parts = node.parts;
			if (parts) for (const part of parts) callback(part);
			return;
		}
		case "DoubleQuoted":
		case "LocaleString":
			for (const part of node.parts) callback(part);
			return;
		case "ParameterExpansion":
			if (node.index) callback(node.index);
			if (node.operation) callback(node.operation);
			return;
		case "Default":
		case "Remove":
		case "Transform":
			callback(node.operand);
			return;
		case "CaseModification":
			if (node.operand) callback(node.operand);
			return;
		case "Replace":
			callback(node.pattern);
			callback(node.replacement);
			return;
		case "Slice":
			callback(node.offset);
			if (node.length) callback(node.length);
			return;
		case "Assignment": {
			const index = node.index;
			if (index) callback(index);
			callback(node.value);
			return;
		}
		case "ArrayValue":
			for (const element of node.elements) callback(element);
			return;
		case "Redirect":
		case "HereString":
			if (node.descriptor) callback(node.descriptor);
			if (node.target) callback(node.target);
			return;
		case "HereDoc":
			if (node.descriptor) callback(node.descriptor);
			if (node.delimiter) callback(node.delimiter);
			callback(node.body);
			return;
		case "CommandExpansion":
		case "ProcessSubstitution":
		case "ArithmeticCommandExpansion": {
			const script = node.script;
			if (script) callback(script);
			return;
		}
		case "ArithmeticExpansion":
		case "ArithmeticCommand":
		case "ArithmeticGroup":
		case "TestCommand":
		case "TestGroup": {
			const expression = node.expression;
			if (expression) callback(expression);
			return;
		}
		case "ArithmeticBinary":
		case "TestBinary":
			callback(node.left);
			callback(node.right);
			return;
		case "ArithmeticUnary":
		case "TestUnary":
			callback(node.operand);
			return;
		case "ArithmeticTernary":
			callback(node.test);
			callback(node.consequent);
			callback(node.alternate);
			return;
		case "TestLogical":
			for (const operand of node.operands) callback(operand);
			return;
		case "TestNot":
			for (const negation of node.negations) callback(negation);
			callback(node.operand);
			return;
		case "Literal":
		case "SingleQuoted":
		case "AnsiCQuoted":
		case "SimpleExpansion":
		case "Names":
		case "Unknown":
		case "FileDescriptor":
		case "FileDescriptorVariable":
		case "HereDocDelimiter":
		case "Time":
		case "Negation": return;
		default: throw new TypeError(\`Unexpected syntax node: \${node}\`);
	}
}
// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
	return code >= 48 && code <= 55;
}
function isHex(code) {
	return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
	if (point <= 1114111) return String.fromCodePoint(point);
	if (point > 0x7fffffff) return "";
	return "�".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
	return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
	if (source.charCodeAt(pos) !== 92 || pos + 2 > limit) return void 0;
	const escaped = source.charCodeAt(pos + 1);
	const digitsStart = pos + 2;
	let end = digitsStart;
	if (escaped === 120) {
		if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
			end++;
			while (end < limit && isHex(source.charCodeAt(end))) end++;
			return {
				value: Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16),
				end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end
			};
		}
		while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end))) end++;
		if (end === digitsStart) return void 0;
		return {
			value: Number.parseInt(source.slice(digitsStart, end), 16),
			end
		};
	}
	if (!isOctal(escaped)) return void 0;
	while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end))) end++;
	return {
		value: Number.parseInt(source.slice(pos + 1, end), 8) & 255,
		end
	};
}
function decodeAnsiCQuoted(source, start, limit) {
	let pos = start;
	let value = "";
	let bytes = [];
	let nul = -1;
	while (pos < limit && source.charCodeAt(pos) !== 39) {
		const escapeStart = pos;
		const byte = readByteEscape(source, pos, limit);
		if (byte && byte.value >= 128) {
			bytes.push(byte.value);
			pos = byte.end;
			continue;
		}
		if (bytes.length > 0) {
			value += decodeBytes(bytes);
			bytes = [];
		}
		if (byte) {
			if (byte.value === 0 && nul === -1) nul = value.length;
			value += String.fromCharCode(byte.value);
			pos = byte.end;
			continue;
		}
		if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
			const runStart = pos;
			while (pos < limit) {
				const code = source.charCodeAt(pos);
				if (code === 39 || code === 92 && pos + 1 < limit) break;
				pos++;
			}
			value += source.slice(runStart, pos);
			continue;
		}
		pos++;
		const escaped = source[pos++];
		switch (escaped) {
			case "a":
				value += "\\x07";
				break;
			case "b":
				value += "\\b";
				break;
			case "e":
			case "E":
				value += "\\x1B";
				break;
			case "f":
				value += "\\f";
				break;
			case "n":
				value += "\\n";
				break;
			case "r":
				value += "\\r";
				break;
			case "t":
				value += "	";
				break;
			case "v":
				value += "\\v";
				break;
			case "\\\\":
				value += "\\\\";
				break;
			case "'":
				value += "'";
				break;
			case "\\"":
				value += "\\"";
				break;
			case "?":
				value += "?";
				break;
			case "\\n": break;
			case "c": {
				const code = pos < limit ? source.charCodeAt(pos) : 39;
				if (code === 39) {
					value += source.slice(escapeStart, pos);
					break;
				}
				pos++;
				if (code === 92) {
					const pair = pos < limit && source.charCodeAt(pos) === 92;
					if (pair) pos++;
					value += "";
					if (!pair && pos < limit) {
						value += source[pos];
						pos++;
					}
					break;
				}
				const control = code === 63 ? 127 : code & 31;
				if (control === 0 && code < 128 && nul === -1) nul = value.length;
				value += String.fromCharCode(control);
				break;
			}
			case "u":
			case "U": {
				const digitsStart = pos;
				const maxDigits = escaped === "u" ? 4 : 8;
				while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos))) pos++;
				if (pos === digitsStart) {
					value += \`\\\\\${escaped}\`;
					break;
				}
				const point = Number.parseInt(source.slice(digitsStart, pos), 16);
				if (point === 0 && nul === -1) nul = value.length;
				value += unicodeEscape(point);
				break;
			}
			default: value += \`\\\\\${escaped}\`;
		}
	}
	if (bytes.length > 0) value += decodeBytes(bytes);
	if (nul !== -1) value = value.slice(0, nul);
	const closed = pos < limit;
	if (closed) pos++;
	return {
		value,
		end: pos,
		closed
	};
}
// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class ScriptExpansionImpl {
	static _resolveScript;
	type;
	pos;
	end;
	text;
	#window;
	#script = void 0;
	constructor(type, pos, end, text, window) {
		this.type = type;
		this.pos = pos;
		this.end = end;
		this.text = text;
		this.#window = window;
	}
	get script() {
		const window = this.#window;
		if (window !== void 0) {
			const script = ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
			if (window.context === void 0) script.source = window.source;
			this.script = script;
		}
		return this.#script;
	}
	set script(script) {
		this.#script = script;
		this.#window = void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			script: this.script
		};
	}
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
	operator;
	constructor(pos, end, text, operator, window) {
		super("ProcessSubstitution", pos, end, text, window);
		this.operator = operator;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			operator: this.operator,
			script: this.script
		};
	}
};
var ArithmeticExpansionImpl = class ArithmeticExpansionImpl {
	static _resolveExpression;
	type = "ArithmeticExpansion";
	pos;
	end;
	text;
	#window;
	#expression = void 0;
	constructor(pos, end, text, window) {
		this.pos = pos;
		this.end = end;
		this.text = text;
		this.#window = window;
	}
	get expression() {
		const window = this.#window;
		if (window !== void 0) this.expression = ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
		return this.#expression;
	}
	set expression(expression) {
		this.#expression = expression;
		this.#window = void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			expression: this.expression
		};
	}
};
// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
	let s = "";
	for (const c of parts) s += c.type === "Literal" ? c.value : c.text;
	return s;
}
function unescapeBareValue(text) {
	const first = text.indexOf("\\\\");
	if (first === -1) return text;
	let s = "";
	let start = 0;
	for (let i = first; i < text.length; i++) {
		if (text.charCodeAt(i) !== 92) continue;
		s += text.slice(start, i);
		i++;
		if (i >= text.length) {
			s += "\\\\";
			start = i;
			break;
		}
		if (text.charCodeAt(i) !== 10) s += text[i];
		start = i + 1;
	}
	return s + text.slice(start);
}
function continuedExpansionValue(text) {
	let pos = 1;
	while (text[pos] === "\\\\" && text[pos + 1] === "\\n") pos += 2;
	return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
	let value = "";
	for (const part of parts) switch (part.type) {
		case "Literal":
		case "Glob":
		case "SingleQuoted":
		case "AnsiCQuoted":
			value += part.value;
			break;
		case "DoubleQuoted":
		case "LocaleString":
			value += dequoteValue(part.parts);
			break;
		case "CommandExpansion":
			value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
			break;
		case "ExtendedGlob":
			value += continuedExpansionValue(part.text);
			break;
		default: value += part.text;
	}
	return value;
}
// node_modules/unbash/dist/word.js
var WordImpl = class {
	type = "Word";
	text;
	pos;
	end;
	#source;
	#resolver;
	#depth;
	#parts;
	#value = null;
	constructor(text, pos, end, source, resolver, depth = 0) {
		this.text = text;
		this.pos = pos;
		this.end = end;
		this.#source = source;
		this.#resolver = resolver;
		this.#depth = depth;
		this.#parts = resolver === void 0 ? void 0 : null;
	}
	get value() {
		if (this.#value === null) {
			const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
			this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
		}
		return this.#value;
	}
	get parts() {
		if (this.#parts === null) this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
		return this.#parts;
	}
	set parts(v) {
		this.#parts = v ?? void 0;
	}
	toJSON() {
		return {
			type: this.type,
			text: this.text,
			pos: this.pos,
			end: this.end,
			parts: this.parts,
			value: this.value
		};
	}
};
// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
	return {
		boundaries: parent === void 0 ? void 0 : substitutionBoundaries(parent),
		failures: parent === void 0 ? void 0 : substitutionFailures(parent),
		wordParts: void 0,
		embeddedParts: void 0,
		arrayParts: void 0
	};
}
function substitutionBoundaries(context) {
	return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
	return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}
function skipLineContinuations(source, pos, end) {
	while (pos + 1 < end && source.charCodeAt(pos) === 92 && source.charCodeAt(pos + 1) === 10) pos += 2;
	return pos;
}
// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
	return /[*?[]/.test(text);
}
const bracketSyntax = /* @__PURE__ */ new Uint8Array(128);
bracketSyntax[33] = 1;
bracketSyntax[94] = 1;
bracketSyntax[91] = 1;
bracketSyntax[93] = 1;
bracketSyntax[58] = 1;
bracketSyntax[46] = 1;
bracketSyntax[61] = 1;
bracketSyntax[45] = 1;
bracketSyntax[92] = 1;
function bracketEnds(source, start, end, parts, offset) {
	let close = end - 1;
	while (close > start && source.charCodeAt(close) !== 93) close--;
	if (close === start) return null;
	const positions = [];
	const kinds = [];
	const members = [];
	let partIndex = 0;
	let symbols = false;
	for (let pos = start; pos < end; pos++) {
		while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset) partIndex++;
		const part = parts?.[partIndex];
		const tokenPos = pos;
		let kind = 0;
		if (part && part.pos <= pos + offset && part.type !== "Literal") pos = part.end - offset - 1;
		else {
			kind = source.charCodeAt(pos);
			if (kind === 92 && pos + 1 < end && source.charCodeAt(pos + 1) === 10) {
				pos++;
				continue;
			}
			if (kind >= 128 || !bracketSyntax[kind]) kind = 0;
		}
		const last = kinds.length - 1;
		if (kind === 0 && last >= 0 && kinds[last] === 0) {
			members[last]++;
			continue;
		}
		if (last >= 0 && kinds[last] === 91 && (kind === 58 || kind === 61 || kind === 46)) symbols = true;
		positions.push(tokenPos);
		kinds.push(kind);
		members.push(1);
	}
	const count = kinds.length;
	let symbolEnd;
	if (symbols) {
		symbolEnd = new Int32Array(count).fill(-1);
		let close = -1;
		let colon = -1;
		let eq = -1;
		let dot = -1;
		for (let i = count - 1; i >= 0; i--) {
			const kind = kinds[i + 2];
			if (kind === 93) close = i + 2;
			else if (kinds[i + 3] === 93) {
				if (kind === 58) colon = i + 2;
				else if (kind === 61) eq = i + 2;
				else if (kind === 46) dot = i + 2;
			}
			if (kinds[i] !== 91) continue;
			const type = kinds[i + 1];
			const found = type === 58 ? colon : type === 61 ? eq : type === 46 ? dot : -1;
			if (found !== -1 && (type === 46 || close === -1 || close > found)) symbolEnd[i] = found + 2;
		}
	}
	const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
	const endFrom = new Int32Array(count + 2).fill(-1);
	const resume = (next, range) => {
		if (next >= count) return -1;
		if (range && kinds[next] === 45 && next + 1 < count && kinds[next + 1] !== 93) {
			let last = next + 1;
			if (kinds[last] === 92) {
				if (last + 1 >= count) return -1;
				last++;
			}
			let after = last + 1;
			if (kinds[last] === 91 && kinds[last + 1] === 46) {
				const symbol = subBracket(last);
				if (symbol !== -1) after = symbol;
			} else if (kinds[last] === 0 && members[last] > 1) return endFrom[last];
			if (after >= count) return -1;
			return kinds[after] === 93 ? after + 1 : endFrom[after];
		}
		return kinds[next] === 93 ? next + 1 : endFrom[next];
	};
	for (let t = count - 1; t >= 0; t--) {
		const kind = kinds[t];
		let after = t + 1;
		let range = true;
		if (kind === 92) {
			if (t + 1 >= count) continue;
			after = t + 2;
		} else if (kind === 91) {
			const type = kinds[t + 1];
			if (type === 58 || type === 61 || type === 46) {
				const symbol = subBracket(t);
				if (symbol !== -1) {
					after = symbol;
					range = type === 46;
				}
			}
		}
		endFrom[t] = resume(after, range);
	}
	const ends = /* @__PURE__ */ new Map();
	for (let t = 0; t < count; t++) {
		if (kinds[t] !== 91) continue;
		let first = t + 1;
		if (kinds[first] === 33 || kinds[first] === 94) first++;
		if (first >= count) continue;
		const close = kinds[first] === 93 ? resume(first + 1, true) : endFrom[first];
		if (close !== -1) ends.set(positions[t], positions[close - 1] + 1);
	}
	return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
	while (start < end) {
		while (parts && index < parts.length && parts[index].end <= start + offset) index++;
		const part = parts?.[index];
		if (part && part.pos === start + offset && part.end <= end + offset) {
			result.push(part);
			start = part.end - offset;
			index++;
			continue;
		}
		const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
		const text = source.slice(start, stop);
		result.push({
			type: "Literal",
			pos: start + offset,
			end: stop + offset,
			text,
			value: unescapeBareValue(text)
		});
		start = stop;
	}
	return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
	let result;
	let brackets;
	let partIndex = 0;
	let emittedIndex = 0;
	let literalStart = start;
	for (let pos = start; pos < end; pos++) {
		while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset) partIndex++;
		const part = parts?.[partIndex];
		if (part && part.pos <= pos + offset && part.type !== "Literal") {
			pos = part.end - offset - 1;
			continue;
		}
		const character = source.charCodeAt(pos);
		if (character === 92) {
			pos++;
			continue;
		}
		let globEnd;
		if (character === 42 || character === 63) {
			const limit = part ? Math.min(end, part.end - offset) : end;
			const next = skipLineContinuations(source, pos + 1, limit);
			if (next < limit && source.charCodeAt(next) === 40) continue;
			globEnd = pos + 1;
			if (character === 42) while (globEnd < limit && source.charCodeAt(globEnd) === 42) {
				const next = skipLineContinuations(source, globEnd + 1, limit);
				if (next < limit && source.charCodeAt(next) === 40) break;
				globEnd++;
			}
		} else if (character === 91) {
			if (brackets === void 0) brackets = bracketEnds(source, pos, end, parts, offset);
			const close = brackets?.get(pos);
			if (close === void 0) continue;
			globEnd = close;
		} else continue;
		if (!result) result = [];
		emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
		const text = source.slice(pos, globEnd);
		let glob;
		if (character === 91) {
			const interior = [];
			emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
			glob = {
				type: "Glob",
				kind: "bracket",
				pos: pos + offset,
				end: globEnd + offset,
				text,
				value: "[" + wordPartsValue(interior) + "]",
				parts: interior
			};
		} else glob = {
			type: "Glob",
			kind: character === 42 ? "star" : "question",
			pos: pos + offset,
			end: globEnd + offset,
			text,
			value: text,
			parts: void 0
		};
		result.push(glob);
		literalStart = globEnd;
		pos = globEnd - 1;
	}
	if (!result) return parts ?? void 0;
	appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
	return result;
}
// node_modules/unbash/dist/lexer.js
const Token = {
	Word: 0,
	Assignment: 1,
	Semi: 2,
	Newline: 3,
	Pipe: 4,
	And: 5,
	Or: 6,
	Amp: 7,
	LParen: 8,
	RParen: 9,
	LBrace: 10,
	RBrace: 11,
	Bang: 12,
	If: 13,
	Then: 14,
	Else: 15,
	Elif: 16,
	Fi: 17,
	Do: 18,
	Done: 19,
	For: 20,
	While: 21,
	Until: 22,
	In: 23,
	Case: 24,
	Esac: 25,
	Function: 26,
	DoubleSemi: 27,
	SemiAmp: 28,
	DoubleSemiAmp: 29,
	Select: 30,
	DblLBracket: 31,
	DblRBracket: 32,
	EOF: 33,
	ArithCmd: 34,
	Coproc: 35,
	Redirect: 36
};
var TokenValue = class {
	token = Token.EOF;
	_value = "";
	_owner;
	pos = 0;
	end = 0;
	fileDescriptor = void 0;
	variableName = void 0;
	descriptorEnd = 0;
	delimiterQuoted = false;
	content = void 0;
	targetPos = 0;
	targetEnd = 0;
	assignmentOperatorPos = -1;
	raw = false;
	keywordEligible = false;
	constructor(owner = null) {
		this._owner = owner;
	}
	get value() {
		return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
	}
	set value(v) {
		this._value = v;
	}
	reset() {
		this.token = Token.EOF;
		this._value = "";
		this.pos = 0;
		this.end = 0;
		this.fileDescriptor = void 0;
		this.variableName = void 0;
		this.descriptorEnd = 0;
		this.delimiterQuoted = false;
		this.content = void 0;
		this.targetPos = 0;
		this.targetEnd = 0;
		this.assignmentOperatorPos = -1;
		this.raw = false;
		this.keywordEligible = false;
	}
	copyFrom(other) {
		this.token = other.token;
		this._value = other._value;
		this.pos = other.pos;
		this.end = other.end;
		this.fileDescriptor = other.fileDescriptor;
		this.variableName = other.variableName;
		this.descriptorEnd = other.descriptorEnd;
		this.delimiterQuoted = other.delimiterQuoted;
		this.content = other.content;
		this.targetPos = other.targetPos;
		this.targetEnd = other.targetEnd;
		this.assignmentOperatorPos = other.assignmentOperatorPos;
		this.raw = other.raw;
		this.keywordEligible = other.keywordEligible;
	}
};
const RESERVED_WORDS = /* @__PURE__ */ new Map([
	["if", Token.If],
	["then", Token.Then],
	["else", Token.Else],
	["elif", Token.Elif],
	["fi", Token.Fi],
	["do", Token.Do],
	["done", Token.Done],
	["for", Token.For],
	["while", Token.While],
	["until", Token.Until],
	["in", Token.In],
	["case", Token.Case],
	["esac", Token.Esac],
	["function", Token.Function],
	["select", Token.Select],
	["coproc", Token.Coproc],
	["!", Token.Bang],
	["{", Token.LBrace],
	["}", Token.RBrace]
]);
const charType = /* @__PURE__ */ new Uint8Array(128);
charType[124] = 1;
charType[38] = 1;
charType[59] = 1;
charType[40] = 1;
charType[41] = 1;
charType[60] = 1;
charType[62] = 1;
charType[32] = 1;
charType[9] = 1;
charType[10] = 1;
charType[92] = 2;
charType[39] = 2;
charType[34] = 2;
charType[36] = 2;
charType[96] = 2;
charType[123] = 2;
function skipBlanks(source, pos, end) {
	while (pos < end) {
		const ch = source.charCodeAt(pos);
		if (ch === 32 || ch === 9) pos++;
		else if (ch === 92 && pos + 1 < end && source.charCodeAt(pos + 1) === 10) pos += 2;
		else break;
	}
	return pos;
}
function isMetachar(ch) {
	return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
	let p = skipLineContinuations(src, pos, end);
	if (p < end && !isMetachar(src.charCodeAt(p))) return false;
	const subject = p = skipBlanks(src, p, end);
	while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0)) p++;
	if (p >= end) return true;
	const next = src.charCodeAt(p);
	if (next === 59 || next === 38 || next === 124 || next === 41) return false;
	if (p === subject) return next !== 10;
	if (next !== 32 && next !== 9 && next !== 10) return true;
	for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === 10;) p = skipBlanks(src, p + 1, end);
	if (p >= end || src.charCodeAt(p) === 35) return true;
	const after = skipLineContinuations(src, p + 2, end);
	return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
const arithmeticWordDelimiter = /* @__PURE__ */ new Uint8Array(128);
for (const ch of [
	9,
	10,
	32,
	33,
	37,
	38,
	40,
	41,
	42,
	43,
	44,
	45,
	47,
	58,
	60,
	61,
	62,
	63,
	94,
	124
]) arithmeticWordDelimiter[ch] = 1;
function hasEmbeddedWordStructure(source, start, end) {
	for (let pos = start; pos < end; pos++) {
		const ch = source.charCodeAt(pos);
		if (ch === 92 || ch === 39 || ch === 34 || ch === 36 || ch === 96 || (ch === 60 || ch === 62) && pos + 1 < end && source.charCodeAt(pos + 1) === 40) return true;
	}
	return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
	let depth = 0;
	let ternaryDepth = 0;
	for (let i = 0; i < s.length; i++) {
		const c = s.charCodeAt(i);
		if (c === 92) {
			i++;
			continue;
		}
		if (c === 123) {
			depth++;
			continue;
		}
		if (c === 125) {
			if (depth > 0) depth--;
			continue;
		}
		if (c === 39) {
			i++;
			while (i < s.length && s.charCodeAt(i) !== 39) i++;
			continue;
		}
		if (c === 34) {
			i++;
			while (i < s.length) {
				const quoted = s.charCodeAt(i);
				if (quoted === 34) break;
				if (quoted === 92) {
					i += 2;
					continue;
				}
				const nestedEnd = findNestedEnd?.(i, true) ?? i;
				if (nestedEnd > i) {
					i = nestedEnd;
					continue;
				}
				i++;
			}
			continue;
		}
		const nestedEnd = findNestedEnd?.(i, false) ?? i;
		if (nestedEnd > i) {
			i = nestedEnd - 1;
			continue;
		}
		if (pairTernaries && depth === 0) {
			if (c === 63) {
				ternaryDepth++;
				continue;
			}
			if (c === 58 && ternaryDepth > 0) {
				ternaryDepth--;
				continue;
			}
		}
		if (c === target && depth === 0) return i;
	}
	return -1;
}
const isIdChar = /* @__PURE__ */ new Uint8Array(128);
for (let i = 97; i <= 122; i++) isIdChar[i] = 3;
for (let i = 65; i <= 90; i++) isIdChar[i] = 3;
for (let i = 48; i <= 57; i++) isIdChar[i] = 2;
isIdChar[95] = 3;
const extglobPrefix = /* @__PURE__ */ new Uint8Array(128);
extglobPrefix[63] = 1;
extglobPrefix[64] = 1;
extglobPrefix[42] = 1;
extglobPrefix[43] = 1;
extglobPrefix[33] = 1;
extglobPrefix[61] = 1;
function isExtglobOpen(prefix) {
	return prefix < 128 && prefix !== 61 && extglobPrefix[prefix] === 1;
}
const extglobOp = {
	[63]: "?",
	[64]: "@",
	[42]: "*",
	[43]: "+",
	[33]: "!"
};
function isDQChild(p) {
	const t = p.type;
	return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
	for (let i = start; i < end; i++) {
		const c = src.charCodeAt(i);
		if (c < 48 || c > 57) return false;
	}
	return end > start;
}
const ASSIGNMENT_INVALID = -1;
const ASSIGNMENT_NAME_START = 0;
const ASSIGNMENT_NAME = 1;
const ASSIGNMENT_AFTER_INDEX = 2;
const ASSIGNMENT_AFTER_PLUS = 3;
const ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
	const last = head[head.length - 1];
	const first = tail[0];
	let start = 0;
	if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
		head[head.length - 1] = {
			type: "Literal",
			pos: last.pos,
			end: first.end,
			text: last.text + first.text,
			value: last.value + first.value
		};
		start = 1;
	}
	for (let i = start; i < tail.length; i++) head.push(tail[i]);
	return head;
}
function isMatchedAssignment(state) {
	return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
	return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
	let state = initialState;
	for (let i = start; i < end && state >= 0; i++) {
		const c = src.charCodeAt(i);
		if (state >= ASSIGNMENT_INDEX_BASE) {
			if (c === 91) state++;
			else if (c === 93 && --state === ASSIGNMENT_INDEX_BASE) state = ASSIGNMENT_AFTER_INDEX;
		} else if (state === ASSIGNMENT_NAME_START) state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
		else if (state === ASSIGNMENT_NAME) {
			if (c < 128 && isIdChar[c] & 2) continue;
			if (c === 91) state = 5;
			else if (c === 43) state = ASSIGNMENT_AFTER_PLUS;
			else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
		} else if (state === ASSIGNMENT_AFTER_INDEX) {
			if (c === 43) state = ASSIGNMENT_AFTER_PLUS;
			else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
		} else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
	}
	return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
	out.token = token;
	out._value = value;
	out.pos = pos;
	out.end = end;
	out.fileDescriptor = void 0;
	out.variableName = void 0;
	out.descriptorEnd = 0;
	out.delimiterQuoted = false;
	out.content = void 0;
	out.assignmentOperatorPos = -1;
	out.raw = false;
	out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
	out.token = token;
	out._value = null;
	out.pos = pos;
	out.end = end;
	out.fileDescriptor = void 0;
	out.variableName = void 0;
	out.descriptorEnd = 0;
	out.delimiterQuoted = false;
	out.content = void 0;
	out.assignmentOperatorPos = -1;
	out.raw = raw;
	out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
	switch (src.charCodeAt(start)) {
		case 33: return len === 1 ? Token.Bang : void 0;
		case 123: return len === 1 ? Token.LBrace : void 0;
		case 125: return len === 1 ? Token.RBrace : void 0;
		case 105: {
			if (len !== 2) return void 0;
			const c = src.charCodeAt(start + 1);
			return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
		}
		case 102:
			if (len === 2) return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
			if (len === 3) return src.startsWith("for", start) ? Token.For : void 0;
			if (len === 8) return src.startsWith("function", start) ? Token.Function : void 0;
			return;
		case 116: return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
		case 101:
			if (len !== 4) return void 0;
			if (src.startsWith("else", start)) return Token.Else;
			if (src.startsWith("elif", start)) return Token.Elif;
			if (src.startsWith("esac", start)) return Token.Esac;
			return;
		case 100:
			if (len === 2) return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
			if (len === 4) return src.startsWith("done", start) ? Token.Done : void 0;
			return;
		case 99:
			if (len === 4) return src.startsWith("case", start) ? Token.Case : void 0;
			if (len === 6) return src.startsWith("coproc", start) ? Token.Coproc : void 0;
			return;
		case 119: return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
		case 117: return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
		case 115: return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
		default: return;
	}
}
const LexContext = {
	Normal: 0,
	CommandStart: 1,
	TestMode: 2,
	CommandPrefix: 3,
	Declaration: 4,
	ArrayElement: 5,
	FunctionName: 6,
	CasePattern: 7,
	EvalArgument: 8
};
function isBraceCommandOpener(after) {
	return after === 32 || after === 9 || after === 10 || after === 124;
}
var Lexer = class Lexer {
	static _findSubstitutionEnd;
	src;
	srcEnd;
	parenBoundary;
	pos;
	current;
	nextState;
	hasPeek;
	pendingHereDocs;
	substitutionContext;
	_errors = null;
	_buildParts = false;
	_buildValue = false;
	_nestingDepth = 0;
	constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
		this.src = src;
		this.srcEnd = end;
		this.parenBoundary = parenBoundary;
		this.pos = start;
		this.current = new TokenValue(this);
		this.nextState = new TokenValue(this);
		this.hasPeek = false;
		this.pendingHereDocs = null;
		this.substitutionContext = context;
		if (start === 0 && src.charCodeAt(0) === 35 && src.charCodeAt(1) === 33) {
			const nl = src.indexOf("\\n");
			this.pos = nl === -1 ? this.srcEnd : nl + 1;
		}
	}
	getSource() {
		return this.src;
	}
	fork(start, end, parenBoundary = false) {
		const lexer = new Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
		lexer._nestingDepth = this._nestingDepth;
		return lexer;
	}
	getSubstitutionContext() {
		return this.substitutionContext;
	}
	get errors() {
		return this._errors ?? (this._errors = []);
	}
	commandExpansion(pos, text, start, inner, parenBoundary = false) {
		const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
		return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
	}
	decodedCommandExpansion(pos, text, inner) {
		const window = this.scriptWindow(inner, 0, inner.length, false, true);
		return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
	}
	processSubstitution(pos, text, operator, inner) {
		const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
		return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
	}
	scriptWindow(source, start, end, parenBoundary, decoded = false) {
		if (this._nestingDepth > 256) return void 0;
		const context = decoded ? void 0 : this.substitutionContext;
		return {
			source,
			start,
			end,
			depth: this._nestingDepth + 1,
			parenBoundary,
			context
		};
	}
	getPos() {
		return this.pos;
	}
	findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
		if (Lexer._findSubstitutionEnd === void 0) return -1;
		return Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
	}
	/** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
	_tokenValue(pos, end, raw) {
		return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
	}
	wordValueOf(start, end) {
		const savedPos = this.pos;
		const savedEnd = this.srcEnd;
		const savedBracketWindow = this._bracketWindow;
		const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
		const savedBuildValue = this._buildValue;
		const savedUnbalanced = this._unbalanced;
		const errorCount = this._errors === null ? 0 : this._errors.length;
		this.pos = start;
		this.srcEnd = end;
		this._buildValue = true;
		this.readWordText();
		if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
			this.pos = start;
			this.readWordText(true);
		}
		const value = this._wordText;
		this.pos = savedPos;
		this.srcEnd = savedEnd;
		this._bracketWindow = savedBracketWindow;
		this._arithmeticBracketWindow = savedArithmeticBracketWindow;
		this._buildValue = savedBuildValue;
		this._unbalanced = savedUnbalanced;
		if (this._errors !== null) this._errors.length = errorCount;
		return value;
	}
	/** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
	findClosingBracket(start, end = this.srcEnd) {
		const limit = Math.min(end, this.srcEnd);
		let window = this._bracketWindow;
		if (!window || window.limit !== limit) {
			window = {
				limit,
				depth: this._nestingDepth,
				last: this.src.lastIndexOf("]", limit - 1)
			};
			this._bracketWindow = window;
		}
		if (start > window.last) return -1;
		if (window.depth !== this._nestingDepth) {
			window = {
				limit,
				depth: this._nestingDepth,
				last: window.last
			};
			this._bracketWindow = window;
		}
		if (window.failed?.has(start)) return -1;
		const unmatched = [];
		const close = this.findClosingShellDelimiter(start, end, 93, false, true, unmatched);
		if (close === -1) {
			const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
			for (const starts of unmatched) for (const pos of starts) failed.add(pos);
		}
		return close;
	}
	/** Find the closing bracket of \`$[ … ]\`, which unlike a subscript does not recurse into \`\${ }\`. */
	findClosingArithmeticBracket(start, end = this.srcEnd) {
		const limit = Math.min(end, this.srcEnd);
		let window = this._arithmeticBracketWindow;
		if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
			window = {
				end: limit,
				depth: this._nestingDepth,
				failed: /* @__PURE__ */ new Set()
			};
			this._arithmeticBracketWindow = window;
		}
		if (window.failed.has(start)) return -1;
		return this.findClosingShellDelimiter(start, end, 93, false, false, void 0, window.failed);
	}
	/** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
	findClosingBrace(start, end = this.srcEnd) {
		return this.findClosingShellDelimiter(start, end, 125);
	}
	/** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
	findClosingParenthesis(start, end = this.srcEnd) {
		const savedPos = this.pos;
		const savedEnd = this.srcEnd;
		const savedBracketWindow = this._bracketWindow;
		const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
		const savedUnbalanced = this._unbalanced;
		this.pos = start;
		this.srcEnd = Math.min(end, this.srcEnd);
		this.extractBalanced();
		const close = this._unbalanced ? -1 : this.pos - 1;
		this.pos = savedPos;
		this.srcEnd = savedEnd;
		this._bracketWindow = savedBracketWindow;
		this._arithmeticBracketWindow = savedArithmeticBracketWindow;
		this._unbalanced = savedUnbalanced;
		return close;
	}
	/** Find the end of one arithmetic expansion using the canonical lexer scanner. */
	findArithmeticExpansionEnd(start, end = this.srcEnd) {
		const scanner = this.fork(start, end);
		scanner.pos = start + 1;
		scanner.scanArithmeticBody();
		return scanner.pos;
	}
	/** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
	findArithmeticWordEnd(start, end = this.srcEnd) {
		const scanner = this.fork(start, end);
		scanner.pos = start;
		return scanner.scanArithmeticWordEnd();
	}
	scanArithmeticWordEnd() {
		while (this.pos < this.srcEnd) {
			const ch = this.src.charCodeAt(this.pos);
			if (ch === 36) {
				this.readDollar();
				continue;
			}
			if (ch === 96) {
				this.readBacktickExpansion();
				continue;
			}
			if (ch === 39) {
				this.pos++;
				this.skipSQ();
				continue;
			}
			if (ch === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			}
			if (ch === 92) {
				this.pos += 2;
				continue;
			}
			if (ch === 91) {
				const close = this.findClosingBracket(this.pos + 1);
				if (close !== -1) {
					this.pos = close + 1;
					continue;
				}
			}
			if ((ch === 60 || ch === 62) && this.src.charCodeAt(this.pos + 1) === 40) {
				this.pos += 2;
				this.extractBalanced();
				continue;
			}
			if (ch < 128 && arithmeticWordDelimiter[ch]) break;
			this.pos++;
		}
		return this.pos;
	}
	findExtglobEnd(start) {
		const src = this.src;
		const len = this.srcEnd;
		const savedPos = this.pos;
		const savedUnbalanced = this._unbalanced;
		let depth = 1;
		let pos = start;
		while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch === 41 && --depth === 0) break;
			if (ch === 40) depth++;
			if (ch === 92) pos += 2;
			else if (ch === 39 || ch === 34) {
				this.pos = pos + 1;
				if (ch === 39) this.skipSQ();
				else this.skipDQ();
				pos = this.pos;
			} else if (ch === 96) {
				pos++;
				while (pos < len && src.charCodeAt(pos) !== 96) pos += src.charCodeAt(pos) === 92 ? 2 : 1;
				pos++;
			} else if (ch === 36 && src.charCodeAt(pos + 1) === 39) pos = decodeAnsiCQuoted(src, pos + 2, len).end;
			else pos += ch === 36 && src.charCodeAt(pos + 1) === 36 ? 2 : 1;
		}
		this.pos = savedPos;
		this._unbalanced = savedUnbalanced;
		return pos < len ? pos : -1;
	}
	findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
		const savedPos = this.pos;
		const savedEnd = this.srcEnd;
		const savedBracketWindow = this._bracketWindow;
		const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
		const savedUnbalanced = this._unbalanced;
		this.srcEnd = Math.min(end, this.srcEnd);
		const delimiters = [closing];
		bracketStarts?.push([]);
		const failedStarts = failedBrackets ? [start] : void 0;
		let pos = start;
		let wordStart = true;
		let invalid = -1;
		while (pos < this.srcEnd) {
			const expected = delimiters[delimiters.length - 1];
			if (bracketStarts && expected === 93) bracketStarts[bracketStarts.length - 1].push(pos);
			const ch = this.src.charCodeAt(pos);
			if (ch === 92) {
				if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== 10) wordStart = false;
				pos += 2;
				continue;
			}
			if (ch === 35 && array && delimiters.length === 1 && wordStart) {
				while (pos < this.srcEnd && this.src.charCodeAt(pos) !== 10) pos++;
				continue;
			}
			if (ch === 39) {
				this.pos = pos + 1;
				this.skipSQ();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 34) {
				this.pos = pos + 1;
				this.skipDQ();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 96) {
				pos++;
				while (pos < this.srcEnd && this.src.charCodeAt(pos) !== 96) {
					if (this.src.charCodeAt(pos) === 92) pos++;
					pos++;
				}
				if (pos < this.srcEnd) pos++;
				wordStart = false;
				continue;
			}
			if (ch === 36 && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === 40 || (ch === 60 || ch === 62) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === 40) {
				this.pos = pos + 2;
				this.extractBalanced();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 36 && pos + 1 < this.srcEnd) {
				const after = this.src.charCodeAt(pos + 1);
				if (after === 39) {
					pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
					wordStart = false;
					continue;
				}
				if (after === 36) {
					pos += 2;
					wordStart = false;
					continue;
				}
				if (after === 123 && braces) {
					delimiters.push(125);
					bracketStarts?.push([]);
					pos += 2;
					wordStart = false;
					continue;
				}
			}
			if (array && delimiters.length === 1) {
				if (ch === 91 && wordStart) {
					delimiters.push(93);
					bracketStarts?.push([]);
				} else if (invalid === -1 && (ch === 59 || ch === 38 || ch === 124 || ch === 60 || ch === 62 || ch === 40 && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) invalid = pos;
			}
			if (expected === 93 && ch === 91) {
				delimiters.push(93);
				bracketStarts?.push([]);
				failedStarts?.push(pos + 1);
			} else if (expected === 41 && ch === 40) {
				delimiters.push(41);
				bracketStarts?.push([]);
			} else if (ch === expected) {
				delimiters.pop();
				failedStarts?.pop();
				bracketStarts?.pop();
				if (delimiters.length === 0) {
					this.pos = savedPos;
					this.srcEnd = savedEnd;
					this._bracketWindow = savedBracketWindow;
					this._arithmeticBracketWindow = savedArithmeticBracketWindow;
					this._unbalanced = savedUnbalanced;
					if (invalid !== -1) this.errors.push({
						message: \`unexpected '\${this.src[invalid]}' in array assignment\`,
						pos: invalid
					});
					return pos;
				}
				wordStart = false;
				pos++;
				continue;
			}
			wordStart = ch < 128 && (charType[ch] & 1) !== 0;
			pos++;
		}
		if (failedStarts) for (const start of failedStarts) failedBrackets.add(start);
		this.pos = savedPos;
		this.srcEnd = savedEnd;
		this._bracketWindow = savedBracketWindow;
		this._arithmeticBracketWindow = savedArithmeticBracketWindow;
		this._unbalanced = savedUnbalanced;
		return -1;
	}
	scanBraceExpansion(start, results) {
		const src = this.src;
		const len = this.srcEnd;
		const cached = results.get(start);
		if (cached !== void 0) return cached;
		const savedPos = this.pos;
		const savedUnbalanced = this._unbalanced;
		const errorCount = this._errors === null ? 0 : this._errors.length;
		const frames = [start, 0];
		let pos = start + 1;
		while (pos < len) {
			const ch = src.charCodeAt(pos);
			const type = ch < 128 ? charType[ch] : 0;
			if (type === 0) {
				pos++;
				if (ch === 125) {
					const hasSep = frames.pop();
					results.set(frames.pop(), hasSep ? pos : -1);
					if (frames.length === 0) break;
				} else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) frames[frames.length - 1] = 1;
				continue;
			}
			const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
			if (type & 1) {
				if (next === 40 && (ch === 60 || ch === 62)) {
					this.pos = pos + 2;
					this.extractBalanced();
					pos = this.pos;
				} else if (ch === 40 && isExtglobOpen(src.charCodeAt(pos - 1))) {
					const close = this.findExtglobEnd(pos + 1);
					if (close === -1) break;
					pos = close + 1;
				} else break;
			} else if (ch === 92) pos += 2;
			else if (ch === 39) {
				this.pos = pos + 1;
				this.skipSQ();
				pos = this.pos;
			} else if (ch === 34) {
				this.pos = pos + 1;
				this.skipDQ();
				pos = this.pos;
			} else if (ch === 96) {
				pos++;
				while (pos < len && src.charCodeAt(pos) !== 96) pos += src.charCodeAt(pos) === 92 ? 2 : 1;
				pos++;
			} else if (ch === 123) {
				frames.push(pos, 0);
				pos++;
			} else if (next === 39) pos = decodeAnsiCQuoted(src, pos + 2, len).end;
			else if (next === 123) {
				const close = this.findClosingBrace(pos + 2, len);
				if (close === -1) break;
				pos = close + 1;
			} else if (next === 40) {
				this.pos = pos + 2;
				this.extractBalanced();
				pos = this.pos;
			} else pos++;
		}
		this.pos = savedPos;
		this._unbalanced = savedUnbalanced;
		if (this._errors !== null) this._errors.length = errorCount;
		for (let index = 0; index < frames.length; index += 2) results.set(frames[index], -1);
		return results.get(start);
	}
	skipSubshellBody() {
		this.extractBalanced(false);
		return this._unbalanced ? -1 : this.pos;
	}
	skipCompoundBody(closeToken) {
		const frames = [{
			close: closeToken,
			phase: closeToken === Token.Esac ? "case-pattern" : "commands"
		}];
		let commandStart = true;
		for (;;) {
			const phase = frames[frames.length - 1].phase;
			let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
			if (phase === "function-name") ctx = LexContext.FunctionName;
			else if (phase === "case-pattern" && commandStart) ctx = LexContext.CasePattern;
			const value = this.next(ctx);
			const token = value.token;
			if (token === Token.EOF) return -1;
			const frame = frames[frames.length - 1];
			if (frame.phase === "function-name") {
				if (token === Token.Newline) continue;
				frame.phase = "function-body";
				commandStart = true;
				continue;
			} else if (frame.phase === "function-body") {
				if (token === Token.Newline) continue;
				frame.phase = "commands";
				commandStart = true;
				if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
					this.next(LexContext.Normal);
					frame.phase = "function-body";
					continue;
				}
			} else if (frame.phase === "coproc-command") {
				if (token === Token.Newline) continue;
				if (token === Token.Word) {
					frame.phase = "coproc-body";
					commandStart = true;
					continue;
				}
				frame.phase = "commands";
				commandStart = true;
			} else if (frame.phase === "coproc-body") {
				if (token === Token.Newline) continue;
				frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
				commandStart = true;
				if (frame.phase === "time-command") continue;
			} else if (frame.phase === "time-command") {
				if (token === Token.Word && value.keywordEligible && value.value === "-p") {
					frame.phase = "time-command-after-p";
					continue;
				}
				if (token === Token.Word && value.keywordEligible && value.value === "--") {
					frame.phase = "commands";
					continue;
				}
				frame.phase = "commands";
				commandStart = true;
			} else if (frame.phase === "time-command-after-p") {
				if (token === Token.Word && value.keywordEligible && value.value === "--") {
					frame.phase = "commands";
					continue;
				}
				frame.phase = "commands";
				commandStart = true;
			} else if (frame.phase === "for-header") {
				if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
					commandStart = true;
					continue;
				}
				if (token === Token.Do || token === Token.LBrace) {
					frame.close = token === Token.Do ? Token.Done : Token.RBrace;
					frame.phase = "commands";
					commandStart = true;
					continue;
				}
			} else if (frame.phase === "case-word") {
				if (token === Token.Newline) continue;
				frame.phase = "case-in";
				commandStart = false;
				continue;
			} else if (frame.phase === "case-in") {
				if (token === Token.Newline) {
					commandStart = true;
					continue;
				}
				frame.phase = "case-pattern";
				commandStart = true;
				continue;
			} else if (frame.phase === "case-pattern") {
				if (token === Token.Esac && commandStart) {
					frames.pop();
					if (frames.length === 0) return value.end;
					commandStart = false;
					continue;
				}
				if (token === Token.RParen) {
					frame.phase = "commands";
					commandStart = true;
				} else commandStart = token === Token.Newline;
				continue;
			}
			if (token === frame.close) {
				frames.pop();
				if (frames.length === 0) return value.end;
				commandStart = false;
				continue;
			}
			if (commandStart) switch (token) {
				case Token.LParen:
					frames.push({
						close: Token.RParen,
						phase: "commands"
					});
					break;
				case Token.LBrace:
					frames.push({
						close: Token.RBrace,
						phase: "commands"
					});
					break;
				case Token.If:
					frames.push({
						close: Token.Fi,
						phase: "commands"
					});
					break;
				case Token.For:
					frames.push({
						close: Token.Done,
						phase: "for-header"
					});
					break;
				case Token.While:
				case Token.Until:
				case Token.Select:
					frames.push({
						close: Token.Done,
						phase: "commands"
					});
					break;
				case Token.Case:
					frames.push({
						close: Token.Esac,
						phase: "case-word"
					});
					break;
				case Token.DblLBracket:
					if (!this.skipTestCommandBody()) return -1;
					commandStart = false;
					continue;
				case Token.Assignment:
				case Token.Redirect:
				case Token.Bang:
				case Token.Then:
				case Token.Else:
				case Token.Elif:
				case Token.Do:
				case Token.In: break;
				case Token.Semi:
				case Token.Newline:
				case Token.Pipe:
				case Token.And:
				case Token.Or:
				case Token.Amp:
				case Token.DoubleSemi:
				case Token.SemiAmp:
				case Token.DoubleSemiAmp: break;
				case Token.Function:
					frame.phase = "function-name";
					break;
				case Token.Coproc:
					frame.phase = "coproc-command";
					break;
				default:
					if (token === Token.Word && value.keywordEligible && value.value === "time") {
						frame.phase = "time-command";
						commandStart = true;
					} else commandStart = false;
					continue;
			}
			switch (token) {
				case Token.Semi:
				case Token.Newline:
				case Token.Pipe:
				case Token.And:
				case Token.Or:
				case Token.Amp:
					commandStart = true;
					break;
				case Token.DoubleSemi:
				case Token.SemiAmp:
				case Token.DoubleSemiAmp:
					if (frame.close === Token.Esac) frame.phase = "case-pattern";
					commandStart = true;
					break;
				case Token.RParen: commandStart = true;
			}
		}
	}
	skipTestGroup() {
		let depth = 1;
		for (;;) {
			const value = this.next(LexContext.TestMode);
			if (value.token === Token.EOF) return -1;
			if (value.token === Token.DblRBracket) {
				this.unshift(value);
				return -1;
			}
			if (value.token === Token.LParen) depth++;
			else if (value.token === Token.RParen && --depth === 0) return value.end;
		}
	}
	skipTestCommandBody() {
		for (;;) {
			const token = this.next(LexContext.TestMode).token;
			if (token === Token.DblRBracket) return true;
			if (token === Token.EOF) return false;
		}
	}
	/** Set position and scan a word, building parts. Used by computeWordParts. */
	buildWordParts(startPos) {
		this._buildParts = true;
		this.pos = startPos;
		this.readWordText();
		if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
			this.pos = startPos;
			this.readWordText(true);
		}
		return this._wordParts;
	}
	/** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
	buildEmbeddedWordParts(startPos, arithmetic = false) {
		this._buildParts = true;
		this.pos = startPos;
		this.readInnerWordText(false, arithmetic);
		return this._wordParts;
	}
	buildArrayElementParts(startPos) {
		const close = this.findClosingBracket(startPos + 1);
		if (close === -1) return this.buildWordParts(startPos);
		const src = this.src;
		this._buildParts = true;
		const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
		this.pos = close + 1;
		this.readWordText(false, LexContext.ArrayElement);
		const end = this.pos;
		const operator = skipLineContinuations(src, close + 1, end);
		const after = src.charCodeAt(operator);
		const keyed = after === 61 || after === 43 && src.charCodeAt(operator + 1) === 61;
		let headParts = head?.parts;
		let tailParts = this._wordParts;
		if (keyed) tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
		if (!headParts && !tailParts) return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
		const headText = src.slice(startPos, close + 1);
		if (!headParts) headParts = [{
			type: "Literal",
			pos: startPos,
			end: close + 1,
			text: headText,
			value: head?.value ?? headText
		}];
		if (!tailParts) tailParts = end > close + 1 ? [{
			type: "Literal",
			pos: close + 1,
			end,
			text: src.slice(close + 1, end),
			value: this._wordText
		}] : [];
		let parts = joinWordParts(headParts, tailParts);
		if (!keyed) parts = parseGlobParts(src, startPos, end, parts) ?? parts;
		return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
	}
	/** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
	buildHereDocParts(bodyPos, bodyEnd) {
		this._buildParts = true;
		const src = this.src;
		const parts = [];
		let hasExpansion = false;
		let litBuf = "";
		let litStart = bodyPos;
		let i = bodyPos;
		const flushLit = () => {
			if (i > litStart) {
				parts.push({
					type: "Literal",
					pos: litStart,
					end: i,
					value: litBuf,
					text: src.slice(litStart, i)
				});
				litBuf = "";
			}
		};
		while (i < bodyEnd) {
			const ch = src.charCodeAt(i);
			if (ch === 92) {
				if (i + 1 < bodyEnd) {
					const nc = src.charCodeAt(i + 1);
					if (nc === 10) {
						i += 2;
						continue;
					}
					if (nc === 36 || nc === 96 || nc === 92) {
						litBuf += String.fromCharCode(nc);
						i += 2;
						continue;
					}
				}
				litBuf += "\\\\";
				i++;
				continue;
			}
			if (ch === 36 && src.charCodeAt(i + 1) !== 39 && src.charCodeAt(i + 1) !== 34) {
				flushLit();
				litStart = i;
				this.pos = i;
				this.readDollar();
				if (this._resultPart) {
					hasExpansion = true;
					parts.push(this._resultPart);
					litStart = this.pos;
				} else litBuf += src.slice(i, this.pos);
				i = this.pos;
				continue;
			}
			if (ch === 96) {
				flushLit();
				litStart = i;
				this.pos = i;
				this.readBacktickExpansion();
				if (this._resultPart) {
					hasExpansion = true;
					parts.push(this._resultPart);
					litStart = this.pos;
				} else litBuf += src.slice(i, this.pos);
				i = this.pos;
				continue;
			}
			litBuf += src[i];
			i++;
		}
		flushLit();
		return hasExpansion ? parts : null;
	}
	registerHereDocTarget(target) {
		if (this.pendingHereDocs === null) return;
		for (const hd of this.pendingHereDocs) if (!hd.target) {
			hd.target = target;
			return;
		}
	}
	readTestRegexWord() {
		this.hasPeek = false;
		this.skipSpacesAndTabs();
		const src = this.src;
		const len = this.srcEnd;
		const start = this.pos;
		let depth = 0;
		while (this.pos < len) {
			const ch = src.charCodeAt(this.pos);
			if (ch === 40) {
				depth++;
				this.pos++;
				continue;
			}
			if (ch === 92) {
				this.pos += this.pos + 1 < len ? 2 : 1;
				continue;
			}
			if (ch === 39) {
				const quotePos = this.pos++;
				const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === 36;
				while (this.pos < len && src.charCodeAt(this.pos) !== 39) {
					if (ansiC && src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				else this.errors.push({
					message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
					pos: quotePos
				});
				continue;
			}
			if (ch === 34) {
				this.pos++;
				this.readDoubleQuoted();
				continue;
			}
			if (ch === 96) {
				this.readBacktickExpansion();
				continue;
			}
			if (depth > 0) {
				if (ch === 41) depth--;
				this.pos++;
				continue;
			}
			if (ch === 36) {
				this.readDollar();
				continue;
			}
			if ((ch === 60 || ch === 62) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				const subPos = this.pos;
				this.pos += 2;
				this.extractBalanced();
				if (this._unbalanced) this.errors.push({
					message: "unterminated process substitution",
					pos: subPos
				});
				continue;
			}
			if (ch < 128 && charType[ch] & 1 && ch !== 124) break;
			this.pos++;
		}
		setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
		return this.current;
	}
	readCStyleForExprs() {
		this.hasPeek = false;
		const src = this.src;
		const len = this.srcEnd;
		while (this.pos < len && (src.charCodeAt(this.pos) === 32 || src.charCodeAt(this.pos) === 9)) this.pos++;
		const openPos = this.pos;
		if (this.pos < len && src.charCodeAt(this.pos) === 40) this.pos++;
		const starts = [
			this.pos,
			0,
			0
		];
		const parts = [
			"",
			"",
			"",
			0,
			0,
			0
		];
		let partIdx = 0;
		let depth = 1;
		let partStart = this.pos;
		let extra = false;
		const setPart = (end) => {
			const raw = src.slice(partStart, end);
			parts[partIdx] = raw.trim();
			parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
		};
		while (this.pos < len && depth > 0) {
			const c = src.charCodeAt(this.pos);
			if (c === 40) {
				depth++;
				this.pos++;
			} else if (c === 41) {
				depth--;
				if (depth === 0) {
					if (!extra) setPart(this.pos);
					if (partIdx < 2) this.errors.push({
						message: "expected three arithmetic expressions in for header",
						pos: this.pos
					});
					this.pos++;
					while (this.pos < len && (src.charCodeAt(this.pos) === 32 || src.charCodeAt(this.pos) === 9)) this.pos++;
					if (this.pos < len && src.charCodeAt(this.pos) === 41) this.pos++;
					break;
				}
				this.pos++;
			} else if (c === 59 && depth === 1) {
				if (partIdx === 2) {
					if (!extra) {
						setPart(this.pos);
						this.errors.push({
							message: "expected three arithmetic expressions in for header",
							pos: this.pos
						});
					}
					extra = true;
					this.pos++;
					continue;
				}
				setPart(this.pos);
				partIdx++;
				this.pos++;
				partStart = this.pos;
				starts[partIdx] = partStart;
			} else if (c === 36) this.readDollar();
			else if (c === 96) this.readBacktickExpansion();
			else if (c === 92) this.pos += this.pos + 1 < len ? 2 : 1;
			else if (c === 39) {
				this.pos++;
				this.skipSQ();
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
			} else this.pos++;
		}
		if (depth > 0) {
			if (!extra) setPart(this.pos);
			this.errors.push({
				message: "unterminated arithmetic for header",
				pos: openPos
			});
		}
		return parts;
	}
	peek(ctx = LexContext.Normal) {
		if (!this.hasPeek) {
			this.readNext(this.nextState, ctx);
			this.hasPeek = true;
		}
		return this.nextState;
	}
	peekFollow(closers) {
		if (!this.hasPeek) {
			const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
			this.readNext(this.nextState, ctx);
			this.hasPeek = true;
		}
		return this.nextState;
	}
	next(ctx = LexContext.Normal) {
		if (this.hasPeek) {
			this.hasPeek = false;
			const temp = this.current;
			this.current = this.nextState;
			this.nextState = temp;
			return this.current;
		}
		this.readNext(this.current, ctx);
		return this.current;
	}
	unshift(tok) {
		this.nextState.copyFrom(tok);
		this.hasPeek = true;
	}
	readNext(out, ctx) {
		const src = this.src;
		const len = this.srcEnd;
		let pos = this.pos;
		let ch = 0;
		while (true) {
			pos = skipBlanks(src, pos, len);
			if (pos >= len) break;
			ch = src.charCodeAt(pos);
			if (ch === 10 && ctx === LexContext.TestMode) {
				this.pos = pos + 1;
				this.consumePendingHereDocs();
				pos = this.pos;
				continue;
			}
			if (ch !== 35) break;
			do
				pos++;
			while (pos < len && src.charCodeAt(pos) !== 10);
		}
		this.pos = pos;
		if (pos >= len) {
			this.consumePendingHereDocs();
			setToken(out, Token.EOF, "", pos, pos);
			return;
		}
		const tokenStart = pos;
		if (ch === 10) {
			this.pos++;
			this.consumePendingHereDocs();
			setToken(out, Token.Newline, "\\n", tokenStart, this.pos);
			return;
		}
		if (ctx === LexContext.TestMode && (ch === 60 || ch === 62) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === 40)) {
			this.pos++;
			setToken(out, Token.Word, ch === 60 ? "<" : ">", tokenStart, this.pos);
			out.keywordEligible = true;
			return;
		}
		if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart)) return;
		if (ch === 91 && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart)) return;
		this.readWord(out, ctx, tokenStart);
	}
	tryReadOperator(out, ch, ctx, tokenStart) {
		const src = this.src;
		const pos = this.pos;
		switch (ch) {
			case 40:
				if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === 40) {
					const savedErrors = this.errors.length;
					this.readArithmeticCommand(out, tokenStart);
					if (!this._notArithmetic) return true;
					this.errors.length = savedErrors;
					this.pos = tokenStart;
				}
				this.pos++;
				setToken(out, Token.LParen, "(", tokenStart, this.pos);
				return true;
			case 41:
				this.pos++;
				setToken(out, Token.RParen, ")", tokenStart, this.pos);
				return true;
			case 60:
			case 62: return this.readRedirection(out, ch, tokenStart);
		}
		const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
		const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
		switch (ch) {
			case 59:
				if (next === 59) {
					const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
					if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === 38) {
						this.pos = thirdPos + 1;
						setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
						return true;
					}
					this.pos = nextPos + 1;
					setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
					return true;
				}
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
					return true;
				}
				this.pos++;
				setToken(out, Token.Semi, ";", tokenStart, this.pos);
				return true;
			case 124:
				if (next === 124) {
					this.pos = nextPos + 1;
					setToken(out, Token.Or, "||", tokenStart, this.pos);
					return true;
				}
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
					return true;
				}
				this.pos++;
				setToken(out, Token.Pipe, "|", tokenStart, this.pos);
				return true;
			case 38:
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.And, "&&", tokenStart, this.pos);
					return true;
				}
				if (next === 62) {
					this.pos = nextPos + 1;
					const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
					const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === 62;
					if (append) this.pos = thirdPos + 1;
					return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
				}
				this.pos++;
				setToken(out, Token.Amp, "&", tokenStart, this.pos);
				return true;
			default: return false;
		}
	}
	readHereOperator(secondLessThan) {
		this.pos = secondLessThan + 1;
		const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
		const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
		if (third !== 60 && third !== 45) return "<<";
		this.pos = thirdPos + 1;
		return third === 60 ? "<<<" : "<<-";
	}
	readRedirection(out, ch, tokenStart) {
		const src = this.src;
		this.pos++;
		const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
		const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
		if (next === 40 && nextPos === this.pos) {
			this.readProcessSubstitution(out, tokenStart);
			return true;
		}
		let op = "";
		if (ch === 60) {
			if (next === 60) {
				op = this.readHereOperator(nextPos);
				if (op !== "<<<") {
					this.skipSpacesAndTabs();
					const targetPos = this.pos;
					if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== 35) this.readHereDocDelimiter();
					const hasTarget = this.pos > targetPos;
					if (hasTarget) (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
						delimiter: this._hereDelim,
						strip: op === "<<-",
						quoted: this._hereQuoted
					});
					setToken(out, Token.Redirect, op, tokenStart, this.pos);
					out.content = hasTarget ? this._hereDelim : void 0;
					out.delimiterQuoted = hasTarget && this._hereQuoted;
					out.targetPos = targetPos;
					out.targetEnd = hasTarget ? this.pos : targetPos;
					return true;
				}
			} else if (next === 62) {
				op = "<>";
				this.pos = nextPos + 1;
			} else if (next === 38) {
				op = "<&";
				this.pos = nextPos + 1;
			} else op = "<";
		} else if (next === 62) {
			op = ">>";
			this.pos = nextPos + 1;
		} else if (next === 38) {
			op = ">&";
			this.pos = nextPos + 1;
		} else if (next === 124) {
			op = ">|";
			this.pos = nextPos + 1;
		} else op = ">";
		return this.readRedirectTarget(out, op, tokenStart);
	}
	readRedirectTarget(out, op, tokenStart) {
		const src = this.src;
		this.skipSpacesAndTabs();
		if (this.pos < this.srcEnd) {
			const nc = src.charCodeAt(this.pos);
			const targetPos = this.pos;
			if (nc !== 10 && nc !== 35) this.readRedirectTargetText();
			this.redirectToken(out, op, tokenStart, targetPos);
			return true;
		}
		this.redirectToken(out, op, tokenStart, this.pos);
		return true;
	}
	readRedirectTargetText() {
		const savedBuildValue = this._buildValue;
		this._buildValue = true;
		this.readWordText();
		this._buildValue = savedBuildValue;
	}
	redirectToken(out, operator, tokenStart, targetPos) {
		const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
		setToken(out, Token.Redirect, operator, tokenStart, this.pos);
		out.content = hasTarget ? this._wordText : void 0;
		out.targetPos = targetPos;
		out.targetEnd = hasTarget ? this.pos : targetPos;
	}
	readProcessSubstitution(out, tokenStart) {
		this.pos = tokenStart;
		this.readWordText(false, LexContext.Normal, true);
		setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
	}
	readHereDocDelimiter() {
		const src = this.src;
		const len = this.srcEnd;
		const savedBuildValue = this._buildValue;
		this._buildValue = true;
		let delimiter = "";
		let quoted = false;
		while (this.pos < len) {
			const c = src.charCodeAt(this.pos);
			if (c === 39) {
				quoted = true;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 39) {
					delimiter += src[this.pos];
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 34) {
				quoted = true;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 34) {
					if (src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) {
						const next = src.charCodeAt(this.pos + 1);
						if (next === 10) {
							this.pos += 2;
							continue;
						}
						if (next === 36 || next === 96 || next === 34 || next === 92) this.pos++;
					}
					delimiter += src[this.pos];
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 92) {
				if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 10) {
					this.pos += 2;
					continue;
				}
				quoted = true;
				this.pos++;
				if (this.pos < len) {
					delimiter += src[this.pos];
					this.pos++;
				} else delimiter += "\\\\";
			} else if (c === 96) {
				const btStart = this.pos;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				delimiter += src.slice(btStart, this.pos);
			} else if (c === 36) {
				const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (next === 39 || next === 34) quoted = true;
				this.readDollar();
				delimiter += this._resultText;
			} else if (c < 128 && charType[c] & 1) break;
			else {
				delimiter += src[this.pos];
				this.pos++;
			}
		}
		this._buildValue = savedBuildValue;
		this._hereDelim = delimiter;
		this._hereQuoted = quoted;
	}
	consumePendingHereDocs() {
		const pending = this.pendingHereDocs;
		if (pending === null || pending.length === 0) return;
		for (const hd of pending) {
			const bodyPos = this.pos;
			const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
			if (hd.target) {
				hd.target.body.pos = bodyPos;
				hd.target.body.end = bodyEnd;
				hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
				if (this.hereDocClosingPos !== -1) hd.target.closing = {
					pos: this.hereDocClosingPos,
					end: this.hereDocClosingEnd
				};
			}
		}
		pending.length = 0;
	}
	hereDocClosingPos = -1;
	hereDocClosingEnd = -1;
	matchHereDocDelimiter(delimiter, lineStart, end, join) {
		const src = this.src;
		let pos = lineStart;
		for (let i = 0; i < delimiter.length;) {
			if (join && src.charCodeAt(pos) === 92 && pos + 1 < end && src.charCodeAt(pos + 1) === 10) {
				pos += 2;
				continue;
			}
			if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i)) return -1;
			pos++;
			i++;
		}
		return pos;
	}
	logicalLineEnd(from, end, join) {
		const src = this.src;
		let lineEnd = src.indexOf("\\n", from);
		while (lineEnd !== -1 && lineEnd < end) {
			if (!join) return lineEnd;
			let backslashes = lineEnd;
			while (backslashes > from && src.charCodeAt(backslashes - 1) === 92) backslashes--;
			if ((lineEnd - backslashes) % 2 === 0) return lineEnd;
			from = lineEnd + 1;
			lineEnd = src.indexOf("\\n", from);
		}
		return end;
	}
	skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
		this.hereDocClosingPos = -1;
		this.hereDocClosingEnd = -1;
		const src = this.src;
		const len = this.srcEnd;
		while (this.pos < len) {
			let lineStart = this.pos;
			const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
			for (;;) {
				const before = lineStart;
				if (strip) while (lineStart < lineEnd && src.charCodeAt(lineStart) === 9) lineStart++;
				if (!quoted) lineStart = skipLineContinuations(src, lineStart, lineEnd);
				if (lineStart === before) break;
			}
			let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
			if (afterDelim !== -1 && !quoted) afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
			if (afterDelim === lineEnd) {
				const bodyEnd = this.pos;
				if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
					this.hereDocClosingPos = lineStart;
					this.hereDocClosingEnd = lineEnd;
				}
				this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
				return bodyEnd;
			}
			if (parenEnds && afterDelim !== -1) {
				let paren = afterDelim;
				while (paren < lineEnd && src.charCodeAt(paren) !== 41) paren++;
				if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
					const bodyEnd = this.pos;
					this.pos = afterDelim;
					return bodyEnd;
				}
			}
			this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
		}
		return this.pos;
	}
	_wordText = "";
	_wordRaw = false;
	_wordQuoted = false;
	_wordHasExpansions = false;
	_wordKeywordEligible = false;
	_wordAssignmentState;
	_bracketWindow;
	_arithmeticBracketWindow;
	_wordParts = null;
	_resultText = "";
	_resultIsRaw = true;
	_resultHasExpansion = false;
	_resultPart;
	_unbalanced = false;
	_notArithmetic = false;
	_arithUnterminated = false;
	_dqText = "";
	_dqHasExpansions = false;
	_dqParts = null;
	_dqEnd = 0;
	_hereDelim = "";
	_hereQuoted = false;
	readWord(out, ctx, tokenStart = 0) {
		const errorStart = this._errors === null ? 0 : this._errors.length;
		this.readWordText(false, ctx, true);
		if (ctx === LexContext.Normal) {
			const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
			if (!this._wordRaw || next !== 60 && next !== 62) {
				setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
				out.keywordEligible = this._wordKeywordEligible;
				return;
			}
		}
		this.classifyWord(out, ctx, tokenStart, errorStart);
	}
	isRedirectVariable(start, end) {
		const src = this.src;
		for (let i = start; i < end; i++) {
			const c = src.charCodeAt(i);
			if (c === 91 && i > start) return i + 2 < end && src.charCodeAt(end - 1) === 93 && this.findClosingShellDelimiter(i + 1, end, 93) === end - 1;
			if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2))) return false;
		}
		return end > start;
	}
	readArrayElement(out, tokenStart) {
		const close = this.findClosingBracket(tokenStart + 1);
		if (close === -1) return false;
		this.pos = close + 1;
		this.readWordText();
		setSpanToken(out, Token.Word, tokenStart, this.pos, true);
		return true;
	}
	classifyWord(out, ctx, tokenStart, errorStart) {
		const src = this.src;
		const raw = this._wordRaw;
		const hasExpansions = this._wordHasExpansions;
		const quoted = this._wordQuoted;
		const keywordEligible = this._wordKeywordEligible;
		let assignmentState = this._wordAssignmentState;
		const wordEnd = this.pos;
		const wordLen = wordEnd - tokenStart;
		if (ctx === LexContext.CasePattern) {
			let token = Token.Word;
			if (keywordEligible) {
				const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
				if (reserved === Token.Esac) token = reserved;
			}
			setSpanToken(out, token, tokenStart, wordEnd, raw);
			out.keywordEligible = keywordEligible;
			return;
		}
		let value = null;
		if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
			const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
			if (!quoted || nextCh === 60 || nextCh === 62) value = this.wordValueOf(tokenStart, wordEnd);
		}
		if (ctx === LexContext.CommandStart && keywordEligible) {
			if (raw) {
				if (wordLen <= 8) {
					const reserved = matchReservedWord(src, tokenStart, wordLen);
					if (reserved !== void 0) {
						setSpanToken(out, reserved, tokenStart, wordEnd, true);
						return;
					}
				}
				if (wordLen === 2 && src.charCodeAt(tokenStart) === 91 && src.charCodeAt(tokenStart + 1) === 91) {
					setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
					return;
				}
			} else if (value !== null && value.length > 0) {
				const fc = value.charCodeAt(0);
				if (fc >= 97 && fc <= 122 && value.length <= 8 || fc === 33 || fc === 123 || fc === 125) {
					const reserved = RESERVED_WORDS.get(value);
					if (reserved !== void 0) {
						setToken(out, reserved, value, tokenStart, wordEnd);
						return;
					}
				}
				if (fc === 91 && value === "[[") {
					setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
					return;
				}
			}
		}
		if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
			if (assignmentState === void 0) {
				let eq = -1;
				let bracket = false;
				for (let i = tokenStart + 1; i < wordEnd; i++) {
					const c = src.charCodeAt(i);
					if (c === 61) {
						eq = i;
						break;
					}
					if (c === 91) bracket = true;
				}
				if (eq !== -1 || ctx !== LexContext.Declaration && bracket) assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
			}
			if (assignmentState !== void 0) {
				if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
					if (wordEnd < this.srcEnd) {
						if (this._errors !== null) this._errors.length = errorStart;
						this.pos = tokenStart;
						this.readWordText(true, ctx, true);
						if (this.pos > wordEnd) {
							this.classifyWord(out, ctx, tokenStart, errorStart);
							return;
						}
					}
					if (this._errors === null || this._errors.length === errorStart) this.errors.push({
						message: "unterminated array subscript",
						pos: src.indexOf("[", tokenStart)
					});
				}
				if (isMatchedAssignment(assignmentState)) {
					setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
					if (value !== null) out._value = value;
					out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
					return;
				}
			}
		}
		if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
			if (raw) {
				if (wordLen === 2 && src.charCodeAt(tokenStart) === 93 && src.charCodeAt(tokenStart + 1) === 93) {
					setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
					return;
				}
			} else if (value === "]]") {
				setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
				return;
			}
		}
		if (!hasExpansions && this.pos < this.srcEnd) {
			const nc = src.charCodeAt(this.pos);
			if (nc === 60 || nc === 62) {
				if (raw) {
					const fc = src.charCodeAt(tokenStart);
					if (fc >= 48 && fc <= 57 && isAllDigitsRange(src, tokenStart, wordEnd)) {
						const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
						if (this.readRedirection(out, nc, tokenStart)) {
							out.fileDescriptor = fd;
							out.descriptorEnd = wordEnd;
							return;
						}
					}
					if (fc === 123 && src.charCodeAt(wordEnd - 1) === 125 && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
						const varname = src.slice(tokenStart + 1, wordEnd - 1);
						if (this.readRedirection(out, nc, tokenStart)) {
							out.variableName = varname;
							out.descriptorEnd = wordEnd;
							return;
						}
					}
				}
			}
		}
		setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
		if (value !== null) out._value = value;
		out.keywordEligible = keywordEligible;
	}
	readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
		const src = this.src;
		const len = this.srcEnd;
		let pos = this.pos;
		const fastStart = pos;
		let exitCh = 0;
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c < 128 && charType[c]) {
				exitCh = c;
				break;
			}
			pos++;
		}
		if (pos >= len || charType[exitCh] & 1 && !(exitCh === 40 && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === 60 || exitCh === 62) && src.charCodeAt(pos + 1) === 40) && !subscripts) {
			this.pos = pos;
			this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
			this._wordRaw = true;
			this._wordQuoted = false;
			this._wordHasExpansions = false;
			this._wordKeywordEligible = true;
			this._wordAssignmentState = void 0;
			if (this._buildParts) this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
			return;
		}
		const bp = this._buildParts;
		const bt = bp || this._buildValue;
		let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
		let quoted = false;
		let hasExpansions = false;
		let keywordEligible = true;
		let valueIsRaw = true;
		let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
		let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
		let parts;
		let litBuf = "";
		let litStart = 0;
		let hasGlobs = false;
		let braceResults;
		if (bp) {
			parts = [];
			litBuf = text;
			litStart = fastStart;
			hasGlobs = text.length > 0 && hasGlobCharacters(text);
		}
		while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch >= 128 || !charType[ch]) {
				const runStart = pos;
				pos++;
				while (pos < len) {
					const c = src.charCodeAt(pos);
					if (c < 128 && charType[c]) break;
					pos++;
				}
				lastValueChar = src.charCodeAt(pos - 1);
				assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
				if (bt) {
					const chunk = src.slice(runStart, pos);
					text += chunk;
					if (bp) {
						litBuf += chunk;
						hasGlobs = hasGlobs || hasGlobCharacters(chunk);
					}
				}
				continue;
			}
			if (charType[ch] & 1) {
				if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
					const close = this.findClosingBracket(pos);
					if (close !== -1) {
						const spanEnd = close + 1;
						assignmentState = assignmentState === 5 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
						lastValueChar = src.charCodeAt(close);
						if (bt) {
							const chunk = src.slice(pos, spanEnd);
							text += chunk;
							if (bp) {
								litBuf += chunk;
								hasGlobs = hasGlobs || hasGlobCharacters(chunk);
							}
						}
						pos = spanEnd;
						continue;
					}
				}
				if (ch === 40 && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
					if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix)) break;
					if (ctx === LexContext.CommandStart && lastValueChar === 33 && keywordEligible && src.charCodeAt(fastStart) === 33 && skipLineContinuations(src, fastStart + 1, len) === pos) break;
					const prefixChar = lastValueChar;
					if (prefixChar === 61 && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos)) break;
					const innerStart = pos + 1;
					const close = prefixChar === 61 ? this.findClosingShellDelimiter(innerStart, len, 41, true) : this.findExtglobEnd(innerStart);
					if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) break;
					if (ctx === LexContext.CommandStart && prefixChar !== 61 && close !== -1 && skipBlanks(src, innerStart, close) === close) break;
					keywordEligible = false;
					const patternEnd = close === -1 ? len : close;
					pos = close === -1 ? len : close + 1;
					if (close === -1) this.errors.push({
						message: "unterminated extended glob",
						pos: innerStart - 2
					});
					lastValueChar = src.charCodeAt(pos - 1);
					if (bt) {
						const eg = "(" + src.slice(innerStart, pos);
						text += eg;
						if (bp && prefixChar !== 61) {
							let prefixPos = innerStart - 2;
							while (src.charCodeAt(prefixPos) === 10 && src.charCodeAt(prefixPos - 1) === 92) prefixPos -= 2;
							if (litBuf.length > 0) {
								const trimmed = litBuf.slice(0, -1);
								if (prefixPos > litStart) parts.push({
									type: "Literal",
									pos: litStart,
									end: prefixPos,
									value: trimmed,
									text: src.slice(litStart, prefixPos)
								});
								litBuf = "";
							}
							const op = extglobOp[prefixChar];
							parts.push({
								type: "ExtendedGlob",
								pos: prefixPos,
								end: pos,
								text: src.slice(prefixPos, pos),
								operator: op,
								pattern: src.slice(innerStart, patternEnd),
								parts: this.subFieldParts(innerStart, patternEnd)
							});
							litStart = pos;
						} else if (bp) {
							litBuf += eg;
							hasGlobs = hasGlobs || hasGlobCharacters(eg);
						}
					}
					continue;
				}
				if ((ch === 60 || ch === 62) && pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
					const psStart = pos;
					if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
					keywordEligible = false;
					hasExpansions = true;
					this.pos = pos + 2;
					const inner = this.extractBalanced();
					if (this._unbalanced) this.errors.push({
						message: "unterminated process substitution",
						pos: psStart
					});
					pos = this.pos;
					lastValueChar = src.charCodeAt(pos - 1);
					if (bt) {
						const raw = src.slice(psStart, pos);
						text += raw;
						if (bp) {
							if (psStart > litStart) {
								parts.push({
									type: "Literal",
									pos: litStart,
									end: psStart,
									value: litBuf,
									text: src.slice(litStart, psStart)
								});
								litBuf = "";
							}
							parts.push(this.processSubstitution(psStart, raw, ch === 60 ? "<" : ">", inner));
							litStart = pos;
						}
					}
					continue;
				}
				break;
			}
			if (ch === 92) {
				pos++;
				if (pos < len) {
					if (src.charCodeAt(pos) === 10) {
						pos++;
						valueIsRaw = false;
					} else {
						if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
						quoted = true;
						keywordEligible = false;
						valueIsRaw = false;
						lastValueChar = src.charCodeAt(pos);
						if (bt) {
							text += src[pos];
							if (bp) litBuf += src[pos];
						}
						pos++;
					}
				} else {
					if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
					quoted = true;
					keywordEligible = false;
					lastValueChar = 92;
					if (bt) {
						text += "\\\\";
						if (bp) litBuf += "\\\\";
					}
				}
				continue;
			}
			if (ch === 39) {
				const sqStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				quoted = true;
				keywordEligible = false;
				valueIsRaw = false;
				pos++;
				const start = pos;
				while (pos < len && src.charCodeAt(pos) !== 39) pos++;
				if (pos > start) lastValueChar = src.charCodeAt(pos - 1);
				const value = bt ? src.slice(start, pos) : "";
				if (bt) text += value;
				if (pos < len) pos++;
				else this.errors.push({
					message: "unterminated single quote",
					pos: start - 1
				});
				if (bp) {
					if (sqStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: sqStart,
							value: litBuf,
							text: src.slice(litStart, sqStart)
						});
						litBuf = "";
					}
					parts.push({
						type: "SingleQuoted",
						pos: sqStart,
						end: pos,
						value,
						text: src.slice(sqStart, pos)
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 34) {
				const dqStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				quoted = true;
				keywordEligible = false;
				valueIsRaw = false;
				pos++;
				this.pos = pos;
				this.readDoubleQuoted();
				pos = this.pos;
				if (this._dqEnd > dqStart + 1) lastValueChar = src.charCodeAt(this._dqEnd - 1);
				if (this._dqHasExpansions) hasExpansions = true;
				if (bt) text += this._dqText;
				if (bp) {
					if (dqStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: dqStart,
							value: litBuf,
							text: src.slice(litStart, dqStart)
						});
						litBuf = "";
					}
					const dqText = src.slice(dqStart, pos);
					parts.push({
						type: "DoubleQuoted",
						pos: dqStart,
						end: pos,
						text: dqText,
						parts: this._dqParts ?? [{
							type: "Literal",
							pos: dqStart + 1,
							end: this._dqEnd,
							value: this._dqText,
							text: src.slice(dqStart + 1, this._dqEnd)
						}]
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 36) {
				keywordEligible = false;
				const dollarStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
				if (next === 39 || next === 34) quoted = true;
				this.pos = pos;
				this.readDollar();
				pos = this.pos;
				if (!this._resultIsRaw) valueIsRaw = false;
				if (pos > dollarStart) lastValueChar = src.charCodeAt(pos - 1);
				if (this._resultHasExpansion) hasExpansions = true;
				if (bt) text += this._resultText;
				if (bp) {
					if (this._resultPart) {
						if (dollarStart > litStart) {
							parts.push({
								type: "Literal",
								pos: litStart,
								end: dollarStart,
								value: litBuf,
								text: src.slice(litStart, dollarStart)
							});
							litBuf = "";
						}
						parts.push(this._resultPart);
						litStart = pos;
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
				keywordEligible = false;
				const btStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				this.pos = pos;
				this.readBacktickExpansion();
				pos = this.pos;
				valueIsRaw = false;
				lastValueChar = src.charCodeAt(pos - 1);
				hasExpansions = true;
				if (bt) text += this._resultText;
				if (bp) {
					if (btStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: btStart,
							value: litBuf,
							text: src.slice(litStart, btStart)
						});
						litBuf = "";
					}
					parts.push(this._resultPart);
					litStart = pos;
				}
				continue;
			}
			if (ch === 123) {
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
				const braceEnd = first <= 32 || first === 125 ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
				if (braceEnd > 0) {
					keywordEligible = false;
					lastValueChar = src.charCodeAt(braceEnd - 1);
					if (bt) {
						const braceText = src.slice(pos, braceEnd);
						text += braceText;
						if (bp) {
							if (pos > litStart) {
								parts.push({
									type: "Literal",
									pos: litStart,
									end: pos,
									value: litBuf,
									text: src.slice(litStart, pos)
								});
								litBuf = "";
							}
							parts.push({
								type: "BraceExpansion",
								pos,
								end: braceEnd,
								text: braceText,
								parts: this.subFieldParts(pos + 1, braceEnd - 1)
							});
							litStart = braceEnd;
						}
					}
					pos = braceEnd;
					continue;
				}
				lastValueChar = 123;
				if (bt) {
					text += "{";
					if (bp) litBuf += "{";
				}
				pos++;
				continue;
			}
			pos++;
		}
		if (bp && pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: pos,
			value: litBuf,
			text: src.slice(litStart, pos)
		});
		this.pos = pos;
		this._wordText = text;
		this._wordRaw = valueIsRaw;
		this._wordQuoted = quoted;
		this._wordHasExpansions = hasExpansions;
		this._wordKeywordEligible = keywordEligible;
		this._wordAssignmentState = assignmentState;
		if (bp) {
			this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
			if (hasGlobs && ctx !== LexContext.ArrayElement) this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
		}
	}
	readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
		const src = this.src;
		const len = this.srcEnd;
		let pos = this.pos;
		const start = pos;
		let text = "";
		const bp = this._buildParts;
		let parts;
		let litBuf = "";
		let litStart = 0;
		let preserveLiteral = false;
		let hasGlobs = false;
		let singleQuoted = false;
		if (bp) {
			parts = [];
			litStart = pos;
		}
		while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch === 92) {
				pos++;
				if (pos < len) {
					if (src.charCodeAt(pos) === 10) pos++;
					else {
						const next = src.charCodeAt(pos);
						if (insideDoubleQuotes && next !== 36 && next !== 96 && next !== 34 && next !== 92 && next !== 125) {
							text += "\\\\";
							if (bp) litBuf += "\\\\";
							preserveLiteral = true;
						}
						const escaped = src[pos++];
						text += escaped;
						if (bp) litBuf += escaped;
					}
				}
				continue;
			}
			if (ch === 39 && !insideDoubleQuotes) {
				const sqStart = pos;
				pos++;
				const start = pos;
				while (pos < len && src.charCodeAt(pos) !== 39) pos++;
				const value = src.slice(start, pos);
				text += value;
				if (pos < len) pos++;
				if (bp) {
					if (sqStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: sqStart,
							value: litBuf,
							text: src.slice(litStart, sqStart)
						});
						litBuf = "";
					}
					parts.push({
						type: "SingleQuoted",
						pos: sqStart,
						end: pos,
						value,
						text: src.slice(sqStart, pos)
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 34) {
				const dqStart = pos;
				pos++;
				this.pos = pos;
				this.readDoubleQuoted(insideDoubleQuotes);
				pos = this.pos;
				text += this._dqText;
				if (bp) {
					if (dqStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: dqStart,
							value: litBuf,
							text: src.slice(litStart, dqStart)
						});
						litBuf = "";
					}
					const dqText = src.slice(dqStart, pos);
					parts.push({
						type: "DoubleQuoted",
						pos: dqStart,
						end: pos,
						text: dqText,
						parts: this._dqParts ?? [{
							type: "Literal",
							pos: dqStart + 1,
							end: this._dqEnd,
							value: this._dqText,
							text: src.slice(dqStart + 1, this._dqEnd)
						}]
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 36 && !(singleQuoted && src.charCodeAt(pos + 1) === 39)) {
				const dollarStart = pos;
				this.pos = pos;
				this.readDollar(insideDoubleQuotes);
				pos = this.pos;
				text += this._resultText;
				if (bp) {
					if (this._resultPart) {
						if (dollarStart > litStart) {
							parts.push({
								type: "Literal",
								pos: litStart,
								end: dollarStart,
								value: litBuf,
								text: src.slice(litStart, dollarStart)
							});
							litBuf = "";
						}
						parts.push(this._resultPart);
						litStart = pos;
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
				const btStart = pos;
				this.pos = pos;
				this.readBacktickExpansion(insideDoubleQuotes);
				pos = this.pos;
				text += this._resultText;
				if (bp) {
					if (btStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: btStart,
							value: litBuf,
							text: src.slice(litStart, btStart)
						});
						litBuf = "";
					}
					parts.push(this._resultPart);
					litStart = pos;
				}
				continue;
			}
			if (!insideDoubleQuotes && !arithmetic && (ch === 60 || ch === 62) && pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
				const psStart = pos;
				this.pos = pos + 2;
				const inner = this.extractBalanced();
				pos = this.pos;
				const raw = src.slice(psStart, pos);
				text += raw;
				if (bp) {
					if (psStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: psStart,
							value: litBuf,
							text: src.slice(litStart, psStart)
						});
						litBuf = "";
					}
					parts.push(this.processSubstitution(psStart, raw, ch === 60 ? "<" : ">", inner));
					litStart = pos;
				}
				continue;
			}
			if (ch === 39) singleQuoted = !singleQuoted;
			text += src[pos];
			if (bp) {
				litBuf += src[pos];
				if (globs && (ch === 42 || ch === 63 || ch === 91)) hasGlobs = true;
			}
			pos++;
		}
		if (bp && pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: pos,
			value: litBuf,
			text: src.slice(litStart, pos)
		});
		this.pos = pos;
		this._wordText = text;
		this._wordRaw = false;
		this._wordQuoted = false;
		this._wordHasExpansions = false;
		this._wordKeywordEligible = false;
		if (bp) {
			this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
			if (hasGlobs) this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
		}
	}
	subFieldParts(start, end) {
		if (this._nestingDepth >= 256) return void 0;
		return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
	}
	parseSubFieldWord(start, end, context = "word", arithmetic = false) {
		if (start >= end) return new WordImpl("", start, start);
		if (this._nestingDepth >= 256) return new WordImpl(this.src.slice(start, end), start, end);
		this._nestingDepth++;
		const savedEnd = this.srcEnd;
		const savedBracketWindow = this._bracketWindow;
		const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
		const savedPos = this.pos;
		const savedText = this._wordText;
		const savedParts = this._wordParts;
		const savedQuoted = this._wordQuoted;
		const savedKeywordEligible = this._wordKeywordEligible;
		this.srcEnd = end;
		this.pos = start;
		this.readInnerWordText(context === "quoted", arithmetic, context === "word");
		const word = new WordImpl(this.src.slice(start, end), start, end);
		if (this._buildParts) word.parts = this._wordParts ?? void 0;
		this.srcEnd = savedEnd;
		this._bracketWindow = savedBracketWindow;
		this._arithmeticBracketWindow = savedArithmeticBracketWindow;
		this.pos = savedPos;
		this._wordText = savedText;
		this._wordParts = savedParts;
		this._wordQuoted = savedQuoted;
		this._wordKeywordEligible = savedKeywordEligible;
		this._nestingDepth--;
		return word;
	}
	skipSQ() {
		while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== 39) this.pos++;
		if (this.pos < this.srcEnd) this.pos++;
	}
	skipAnsiCQuoted() {
		const quotePos = this.pos - 1;
		const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
		this.pos = result.end;
		if (!result.closed) this.errors.push({
			message: "unterminated ANSI-C quote",
			pos: quotePos
		});
	}
	skipDQ() {
		const src = this.src;
		const len = this.srcEnd;
		this._unbalanced = false;
		if (this._nestingDepth < 256) while (this.pos < len) {
			const ch = src.charCodeAt(this.pos);
			if (ch === 34) {
				this.pos++;
				return;
			}
			if (ch === 92) {
				this.pos = Math.min(this.pos + 2, len);
				continue;
			}
			if (ch === 96) break;
			if (ch === 36) {
				const next = src.charCodeAt(this.pos + 1);
				if (next === 40 || next === 123 || next === 36) break;
			}
			this.pos++;
		}
		this.extractBalanced(true, true);
	}
	skipSpacesAndTabs() {
		this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
	}
	readDoubleQuoted(unescapeAll = false) {
		const src = this.src;
		const len = this.srcEnd;
		const contentStart = this.pos;
		let hasExpansions = false;
		const bp = this._buildParts;
		const bt = bp || this._buildValue;
		if (!bp) {
			let p = this.pos;
			while (p < len) {
				const c = src.charCodeAt(p);
				if (c === 34) {
					this._dqText = bt ? src.slice(contentStart, p) : "";
					this._dqEnd = p;
					this.pos = p + 1;
					this._dqHasExpansions = false;
					this._dqParts = null;
					return;
				}
				if (c === 36 || c === 96 || c === 92) break;
				p++;
			}
		}
		let text = "";
		let parts = null;
		let litBuf = "";
		let litStart = bp ? this.pos : 0;
		while (this.pos < len && src.charCodeAt(this.pos) !== 34) {
			const runStart = this.pos;
			while (this.pos < len) {
				const c = src.charCodeAt(this.pos);
				if (c === 34 || c === 92 || c === 36 || c === 96) break;
				this.pos++;
			}
			if (bt && this.pos > runStart) {
				const chunk = src.slice(runStart, this.pos);
				text += chunk;
				if (bp) litBuf += chunk;
			}
			if (this.pos >= len || src.charCodeAt(this.pos) === 34) break;
			const ch = src.charCodeAt(this.pos);
			if (ch === 92) {
				this.pos++;
				if (this.pos < len) {
					const next = src.charCodeAt(this.pos);
					if (next === 10) {
						this.pos++;
						continue;
					}
					if (bt) {
						if (unescapeAll || next === 36 || next === 96 || next === 34 || next === 92) {
							const c = src[this.pos];
							text += c;
							if (bp) litBuf += c;
						} else {
							const pair = "\\\\" + src[this.pos];
							text += pair;
							if (bp) litBuf += pair;
						}
					}
					this.pos++;
				}
				continue;
			}
			if (ch === 36) {
				const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (afterDollar === 34 || afterDollar === 39) {
					if (bt) {
						text += "$";
						if (bp) litBuf += "$";
					}
					this.pos++;
					continue;
				}
				const expStart = this.pos;
				this.readDollar(true);
				if (bt) text += this._resultText;
				if (this._resultHasExpansion) hasExpansions = true;
				if (bp) {
					const rp = this._resultPart;
					if (rp && isDQChild(rp)) {
						if (!parts) parts = [];
						if (expStart > litStart) {
							parts.push({
								type: "Literal",
								pos: litStart,
								end: expStart,
								value: litBuf,
								text: src.slice(litStart, expStart)
							});
							litBuf = "";
						}
						parts.push(rp);
						litStart = this.pos;
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
				const btStart = this.pos;
				this.readBacktickExpansion(true);
				if (bt) text += this._resultText;
				hasExpansions = true;
				if (bp && this._resultPart && isDQChild(this._resultPart)) {
					if (!parts) parts = [];
					if (btStart > litStart) {
						parts.push({
							type: "Literal",
							pos: litStart,
							end: btStart,
							value: litBuf,
							text: src.slice(litStart, btStart)
						});
						litBuf = "";
					}
					parts.push(this._resultPart);
					litStart = this.pos;
				}
				continue;
			}
		}
		if (bp && parts && this.pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: this.pos,
			value: litBuf,
			text: src.slice(litStart, this.pos)
		});
		this._dqEnd = this.pos;
		if (this.pos < len) this.pos++;
		else this.errors.push({
			message: "unterminated double quote",
			pos: contentStart - 1
		});
		this._dqText = text;
		this._dqHasExpansions = hasExpansions;
		this._dqParts = parts;
	}
	readDollar(insideDoubleQuotes = false) {
		const dollarPos = this.pos;
		this.pos++;
		const src = this.src;
		const len = this.srcEnd;
		const bt = this._buildParts || this._buildValue;
		if (this.pos >= len) {
			this._resultText = "$";
			this._resultIsRaw = true;
			this._resultHasExpansion = false;
			this._resultPart = void 0;
			return;
		}
		const logicalPos = skipLineContinuations(src, this.pos, len);
		if (logicalPos > this.pos && src.charCodeAt(logicalPos) === 40 && src.charCodeAt(logicalPos + 1) !== 40) this.pos = logicalPos;
		const ch = src.charCodeAt(this.pos);
		if (ch === 40) {
			if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				const savedPos = this.pos;
				const savedErrors = this.errors.length;
				this.readArithmeticExpansion(dollarPos);
				if (!this._notArithmetic) return;
				this.errors.length = savedErrors;
				this.pos = savedPos;
			}
			this.readCommandSubstitution(dollarPos);
			return;
		}
		if (ch === 123) {
			const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
			if (after === 32 || after === 9 || after === 10) {
				this.readBraceCommandSubstitution();
				return;
			}
			if (after === 124) {
				this.readValueSubstitution();
				return;
			}
			this.readParameterExpansion(insideDoubleQuotes);
			return;
		}
		if (ch === 39) {
			this.pos++;
			if (bt) {
				const value = this.readAnsiCQuoted();
				this._resultText = value;
				this._resultPart = this._buildParts ? {
					type: "AnsiCQuoted",
					pos: dollarPos,
					end: this.pos,
					text: src.slice(dollarPos, this.pos),
					value
				} : void 0;
			} else {
				this.skipAnsiCQuoted();
				this._resultText = "";
				this._resultPart = void 0;
			}
			this._resultIsRaw = false;
			this._resultHasExpansion = false;
			return;
		}
		if (ch === 34) {
			this.pos++;
			this.readDoubleQuoted(insideDoubleQuotes);
			this._resultText = this._dqText;
			this._resultIsRaw = false;
			this._resultHasExpansion = this._dqHasExpansions;
			if (this._buildParts) {
				const text = src.slice(dollarPos, this.pos);
				this._resultPart = {
					type: "LocaleString",
					pos: dollarPos,
					end: this.pos,
					text,
					parts: this._dqParts ?? [{
						type: "Literal",
						pos: dollarPos + 2,
						end: this._dqEnd,
						value: this._dqText,
						text: src.slice(dollarPos + 2, this._dqEnd)
					}]
				};
			} else this._resultPart = void 0;
			return;
		}
		if (ch === 64 || ch === 42 || ch === 35 || ch === 63 || ch === 45 || ch === 36 || ch === 33 || ch >= 48 && ch <= 57) {
			this.pos++;
			const text = bt ? src.slice(this.pos - 2, this.pos) : "";
			this._resultText = text;
			this._resultIsRaw = true;
			this._resultHasExpansion = false;
			this._resultPart = this._buildParts ? {
				type: "SimpleExpansion",
				pos: dollarPos,
				end: this.pos,
				text
			} : void 0;
			return;
		}
		if (ch < 128 && isIdChar[ch] & 1) {
			const namePos = this.pos - 1;
			while (this.pos < len) {
				const c = src.charCodeAt(this.pos);
				if (c < 128 && isIdChar[c] & 2) this.pos++;
				else break;
			}
			const text = bt ? src.slice(namePos, this.pos) : "";
			this._resultText = text;
			this._resultIsRaw = true;
			this._resultHasExpansion = false;
			this._resultPart = this._buildParts ? {
				type: "SimpleExpansion",
				pos: dollarPos,
				end: this.pos,
				text
			} : void 0;
			return;
		}
		if (ch === 91) {
			const errorCount = this._errors === null ? 0 : this._errors.length;
			const close = this.findClosingArithmeticBracket(this.pos + 1);
			if (close !== -1) {
				const bodyStart = this.pos + 1;
				const body = src.slice(bodyStart, close);
				this.pos = close + 1;
				const text = bt ? src.slice(dollarPos, this.pos) : "";
				this._resultText = text;
				this._resultIsRaw = true;
				this._resultHasExpansion = false;
				this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
				return;
			}
			if (this._errors !== null) this._errors.length = errorCount;
		}
		this._resultText = "$";
		this._resultIsRaw = true;
		this._resultHasExpansion = false;
		this._resultPart = void 0;
	}
	scanArithmeticBody() {
		this._notArithmetic = false;
		this._arithUnterminated = false;
		this.pos += 2;
		let depth = 1;
		let parenDepth = 0;
		let parentParenDepth = 0;
		let parenDepths;
		let reported = false;
		const src = this.src;
		const len = this.srcEnd;
		const start = this.pos;
		while (this.pos < len && depth > 0) {
			const c = src.charCodeAt(this.pos);
			if (c === 92) this.pos += this.pos + 1 < len ? 2 : 1;
			else if (c === 39) {
				this.pos++;
				this.skipSQ();
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
			} else if (c === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 36 && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === 40 && src.charCodeAt(this.pos + 2) !== 40) {
				const dollarPos = this.pos;
				this.pos += 2;
				this.extractBalanced();
				if (this._unbalanced) this.errors.push({
					message: "unterminated command substitution",
					pos: dollarPos
				});
			} else if (c === 36 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 123) {
				const close = this.findClosingBrace(this.pos + 2, len);
				this.pos = close === -1 ? len : close + 1;
			} else if ((c === 60 || c === 62) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				this.pos += 2;
				this.extractBalanced();
			} else if (c === 40) {
				if (src.charCodeAt(this.pos - 1) === 36 && src.charCodeAt(this.pos + 1) === 40) {
					if (depth === 1) parentParenDepth = parenDepth;
					else (parenDepths ?? (parenDepths = [])).push(parenDepth);
					depth++;
					parenDepth = 0;
					if (depth + this._nestingDepth > 256 && !reported) {
						this.errors.push({
							message: "maximum arithmetic expansion nesting depth exceeded",
							pos: this.pos - 1
						});
						reported = true;
					}
					this.pos += 2;
				} else {
					if (++parenDepth + depth - 1 + this._nestingDepth > 256 && !reported) {
						this.errors.push({
							message: "maximum arithmetic expression nesting depth exceeded",
							pos: this.pos
						});
						reported = true;
					}
					this.pos++;
				}
			} else if (c === 41 && parenDepth > 0) {
				parenDepth--;
				this.pos++;
			} else if (c === 41 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 41) {
				if (--depth === 0) {
					this.pos += 2;
					break;
				}
				parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
				this.pos += 2;
			} else if (c === 41 && depth === 1) {
				this._notArithmetic = true;
				return "";
			} else this.pos++;
		}
		const bt = this._buildParts || this._buildValue;
		if (depth > 0) {
			this._arithUnterminated = true;
			return bt ? src.slice(start, this.pos) : "";
		}
		return bt ? src.slice(start, this.pos - 2) : "";
	}
	readArithmeticExpansion(dollarPos) {
		const bodyStart = this.pos + 2;
		const body = this.scanArithmeticBody();
		if (this._notArithmetic) return;
		if (this._arithUnterminated) this.errors.push({
			message: "unterminated arithmetic expansion",
			pos: dollarPos
		});
		const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
		this._resultText = text;
		this._resultIsRaw = true;
		this._resultHasExpansion = false;
		this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
	}
	arithmeticExpansion(pos, text, body, bodyStart) {
		return new ArithmeticExpansionImpl(pos, this.pos, text, {
			source: this.src,
			body,
			offset: bodyStart,
			depth: this._nestingDepth,
			context: this.substitutionContext
		});
	}
	readArithmeticCommand(out, tokenStart) {
		const savedBuildValue = this._buildValue;
		this._buildValue = true;
		const body = this.scanArithmeticBody();
		this._buildValue = savedBuildValue;
		if (this._arithUnterminated) this.errors.push({
			message: "unterminated arithmetic command",
			pos: tokenStart
		});
		setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
	}
	readCommandSubstitution(dollarPos) {
		const openPos = this.pos;
		this.pos++;
		const inner = this.extractBalanced();
		if (this._unbalanced) this.errors.push({
			message: "unterminated command substitution",
			pos: dollarPos
		});
		const bt = this._buildParts || this._buildValue;
		const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
		const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
		this._resultText = text;
		this._resultIsRaw = openPos === dollarPos + 1;
		this._resultHasExpansion = true;
		if (this._buildParts) this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
		else this._resultPart = void 0;
	}
	readBraceCommandSubstitution() {
		this.readBraceSubstitution(1);
	}
	readValueSubstitution() {
		this.readBraceSubstitution(2);
	}
	readBraceSubstitution(skip) {
		const dollarPos = this.pos - 1;
		this.pos += skip;
		const src = this.src;
		const len = this.srcEnd;
		let depth = 1;
		const start = this.pos;
		while (this.pos < len) {
			const c = src.charCodeAt(this.pos);
			if (c === 123) depth++;
			else if (c === 125) {
				if (--depth === 0) {
					this.pos++;
					break;
				}
			} else if (c === 39) {
				this.pos++;
				this.skipSQ();
				continue;
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			} else if (c === 92) this.pos++;
			this.pos++;
		}
		this._resultIsRaw = true;
		this._resultHasExpansion = true;
		if (this._buildParts || this._buildValue) {
			const rawInner = src.slice(start, this.pos - 1);
			const inner = rawInner.trim();
			const text = src.slice(dollarPos, this.pos);
			this._resultText = text;
			if (this._buildParts) {
				const innerStart = start + (rawInner.length - rawInner.trimStart().length);
				this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
			} else this._resultPart = void 0;
		} else {
			this._resultText = "";
			this._resultPart = void 0;
		}
	}
	readBacktickExpansion(insideDoubleQuotes = false) {
		this.pos++;
		const src = this.src;
		const len = this.srcEnd;
		const start = this.pos;
		if (!this._buildParts && !this._buildValue) {
			while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
				if (src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) this.pos++;
				this.pos++;
			}
			if (this.pos < len) this.pos++;
			else this.errors.push({
				message: "unterminated backtick",
				pos: start - 1
			});
			this._resultText = "";
			this._resultIsRaw = false;
			this._resultHasExpansion = true;
			this._resultPart = void 0;
			return;
		}
		let inner = "";
		let hasEscapes = false;
		while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
			if (src.charCodeAt(this.pos) === 92) {
				hasEscapes = true;
				break;
			}
			this.pos++;
		}
		if (!hasEscapes) inner = src.slice(start, this.pos);
		else {
			inner = src.slice(start, this.pos);
			while (this.pos < len && src.charCodeAt(this.pos) !== 96) if (src.charCodeAt(this.pos) === 92) {
				this.pos++;
				if (this.pos < len) {
					const c = src.charCodeAt(this.pos);
					if (c === 36 || c === 96 || c === 92 || insideDoubleQuotes && c === 34) inner += src[this.pos];
					else inner += "\\\\" + src[this.pos];
					this.pos++;
				}
			} else {
				const runStart = this.pos;
				while (this.pos < len) {
					const c = src.charCodeAt(this.pos);
					if (c === 96 || c === 92) break;
					this.pos++;
				}
				inner += src.slice(runStart, this.pos);
			}
		}
		if (this.pos < len) this.pos++;
		else this.errors.push({
			message: "unterminated backtick",
			pos: start - 1
		});
		const text = src.slice(start - 1, this.pos);
		this._resultText = inner;
		this._resultHasExpansion = true;
		if (this._buildParts) this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
		else this._resultPart = void 0;
	}
	readParameterExpansion(insideDoubleQuotes) {
		const src = this.src;
		const len = this.srcEnd;
		const start = this.pos;
		this.pos++;
		let depth = 1;
		let reported = false;
		while (this.pos < len && depth > 0) {
			const ch = src.charCodeAt(this.pos);
			if (ch === 36) {
				const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (next === 123) {
					depth++;
					if (this._nestingDepth + depth > 256 && !reported) {
						this.errors.push({
							message: "maximum parameter expansion nesting depth exceeded",
							pos: this.pos
						});
						reported = true;
					}
					this.pos += 2;
					continue;
				}
				if (next === 36) {
					this.pos += 2;
					continue;
				}
				if (next === 40) {
					const dollarPos = this.pos;
					this.pos += 2;
					this.extractBalanced();
					if (this._unbalanced) this.errors.push({
						message: "unterminated command substitution",
						pos: dollarPos
					});
					continue;
				}
			} else if (ch === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				continue;
			} else if (ch === 125) {
				if (--depth === 0) {
					this.pos++;
					break;
				}
			} else if (ch === 92) {
				if (this.pos + 1 < len) this.pos++;
			} else if (ch === 39) {
				this.pos++;
				if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === 36) this.skipAnsiCQuoted();
				else this.skipSQ();
				continue;
			} else if (ch === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			}
			this.pos++;
		}
		const closed = depth === 0;
		if (!closed) this.errors.push({
			message: "unterminated parameter expansion",
			pos: start - 1
		});
		const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
		this._resultText = text;
		this._resultIsRaw = true;
		this._resultHasExpansion = false;
		if (this._buildParts) {
			const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
			this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
		} else this._resultPart = void 0;
	}
	parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
		const result = {
			type: "ParameterExpansion",
			pos: innerStart - 2,
			end: this.pos,
			text,
			parameter: "",
			parameterPos: innerStart,
			parameterEnd: innerStart,
			prefix: void 0,
			index: void 0,
			operation: void 0
		};
		const ilen = inner.length;
		if (ilen === 0) return result;
		const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
		const closeBracket = (start) => {
			const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
			return close === -1 ? -1 : close - innerStart;
		};
		let i = 0;
		if (ilen > 1 && inner.charCodeAt(0) === 33) {
			result.prefix = "!";
			i = 1;
		}
		if (ilen > 1 && inner.charCodeAt(0) === 35) {
			const nameEnd = this.scanParamName(inner, 1);
			let parameterEnd = nameEnd;
			let indexEnd = -1;
			if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === 91) {
				indexEnd = closeBracket(parameterEnd + 1);
				if (indexEnd !== -1) parameterEnd = indexEnd + 1;
			}
			if (nameEnd > 1 && parameterEnd === ilen) {
				result.prefix = "#";
				result.parameter = inner.slice(1, nameEnd);
				result.parameterPos = innerStart + 1;
				result.parameterEnd = innerStart + nameEnd;
				if (indexEnd !== -1) result.index = sub(nameEnd + 1, indexEnd, "embedded");
				return result;
			}
		}
		const nameStart = i;
		i = this.scanParamName(inner, i);
		result.parameter = inner.slice(nameStart, i);
		result.parameterPos = innerStart + nameStart;
		result.parameterEnd = innerStart + i;
		if (i < ilen && inner.charCodeAt(i) === 91) {
			const closeB = closeBracket(i + 1);
			if (closeB !== -1) {
				result.index = sub(i + 1, closeB, "embedded");
				i = closeB + 1;
			}
		}
		if (i >= ilen) return result;
		const pos = innerStart + i;
		const end = innerStart + ilen;
		const opChar = inner.charCodeAt(i);
		const nextChar = inner.charCodeAt(i + 1);
		const defaultChar = inner[opChar === 58 ? i + 1 : i];
		if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
			const operandStart = i + (opChar === 58 ? 2 : 1);
			result.operation = {
				type: "Default",
				pos,
				end,
				operatorEnd: innerStart + operandStart,
				operator: opChar === 58 ? \`:\${defaultChar}\` : defaultChar,
				operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
			};
			return result;
		}
		if (opChar === 58) {
			i++;
			const sliceStart = innerStart + i;
			const colonIdx = findUnnested(inner.slice(i), 58, true, (index, quoted) => {
				return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
			});
			result.operation = {
				type: "Slice",
				pos,
				end,
				operatorEnd: sliceStart,
				operator: ":",
				offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
				length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
			};
			return result;
		}
		if (opChar === 35 || opChar === 37) {
			const doubled = nextChar === opChar;
			const operator = opChar === 35 ? doubled ? "##" : "#" : doubled ? "%%" : "%";
			const operandStart = i + (doubled ? 2 : 1);
			result.operation = {
				type: "Remove",
				pos,
				end,
				operatorEnd: innerStart + operandStart,
				operator,
				operand: sub(operandStart, ilen)
			};
			return result;
		}
		if (opChar === 47) {
			i++;
			let operator = "/";
			if (nextChar === 47 || nextChar === 35 || nextChar === 37) {
				operator = nextChar === 47 ? "//" : nextChar === 35 ? "/#" : "/%";
				i++;
			}
			let separatorStart = i;
			if (nextChar === 47) {
				separatorStart = skipLineContinuations(inner, i, ilen);
				if (inner.charCodeAt(separatorStart) === 47) separatorStart++;
			}
			const sepIdx = findUnnested(inner.slice(separatorStart), 47);
			const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
			result.operation = {
				type: "Replace",
				pos,
				end,
				operatorEnd: innerStart + i,
				operator,
				pattern: sub(i, patternEnd),
				replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
			};
			return result;
		}
		if (opChar === 94 || opChar === 44) {
			const doubled = nextChar === opChar;
			const operator = opChar === 94 ? doubled ? "^^" : "^" : doubled ? ",," : ",";
			const operandStart = i + (doubled ? 2 : 1);
			result.operation = {
				type: "CaseModification",
				pos,
				end,
				operatorEnd: innerStart + operandStart,
				operator,
				operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
			};
			return result;
		}
		if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === 64 || opChar === 42)) {
			result.operation = {
				type: "Names",
				pos,
				end,
				operatorEnd: end,
				operator: opChar === 64 ? "@" : "*"
			};
			return result;
		}
		if (opChar === 64) {
			result.operation = {
				type: "Transform",
				pos,
				end,
				operatorEnd: pos + 1,
				operator: "@",
				operand: sub(i + 1, ilen)
			};
			return result;
		}
		result.operation = {
			type: "Unknown",
			pos,
			end,
			operatorEnd: end,
			operator: inner.slice(i)
		};
		return result;
	}
	findNestedShellEnd(start, end, quoted) {
		const ch = this.src.charCodeAt(start);
		if (ch === 96) {
			let pos = start + 1;
			while (pos < end) {
				const current = this.src.charCodeAt(pos);
				if (current === 92) {
					pos += 2;
					continue;
				}
				pos++;
				if (current === 96) return pos;
			}
			return end;
		}
		let close;
		if (ch === 36) {
			const next = start + 1;
			if (next < end && this.src.charCodeAt(next) === 123) close = this.findClosingBrace(next + 1, end);
			else {
				const open = skipLineContinuations(this.src, next, end);
				if (open >= end || this.src.charCodeAt(open) !== 40) return start;
				close = this.findClosingParenthesis(open + 1, end);
			}
		} else {
			const open = start + 1;
			if (quoted || ch !== 60 && ch !== 62 || open >= end || this.src.charCodeAt(open) !== 40) return start;
			close = this.findClosingParenthesis(open + 1, end);
		}
		return close === -1 ? end : close + 1;
	}
	scanParamName(s, start) {
		let i = start;
		if (i >= s.length) return i;
		const c = s.charCodeAt(i);
		if (c === 64 || c === 42 || c === 35 || c === 63 || c === 45 || c === 36 || c === 33) return i + 1;
		if (c >= 48 && c <= 57) {
			while (i < s.length && s.charCodeAt(i) >= 48 && s.charCodeAt(i) <= 57) i++;
			return i;
		}
		if (c >= 97 && c <= 122 || c >= 65 && c <= 90 || c === 95) {
			i++;
			while (i < s.length) {
				const ch = s.charCodeAt(i);
				if (ch >= 97 && ch <= 122 || ch >= 65 && ch <= 90 || ch >= 48 && ch <= 57 || ch === 95) i++;
				else break;
			}
		}
		return i;
	}
	readAnsiCQuoted() {
		const quotePos = this.pos - 1;
		const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
		this.pos = result.end;
		if (!result.closed) this.errors.push({
			message: "unterminated ANSI-C quote",
			pos: quotePos
		});
		return result.value;
	}
	extractBalanced(useGrammar = true, quoteOnly = false) {
		const src = this.src;
		const len = this.srcEnd;
		const bt = this._buildParts || this._buildValue;
		let depth = quoteOnly ? 0 : 1;
		const start = this.pos;
		this._unbalanced = false;
		const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
		if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < 256) {
			this.pos = knownEnd;
			return bt ? src.slice(start, knownEnd - 1) : "";
		}
		let wordStart = true;
		while (!quoteOnly && this.pos < len) {
			const c = src.charCodeAt(this.pos);
			if (c === 41) {
				const result = bt ? src.slice(start, this.pos) : "";
				this.pos++;
				return result;
			} else if (c === 40 || c === 92 || c === 39 || c === 34 || c === 96 || c === 36 && (src.charCodeAt(this.pos + 1) === 39 || src.charCodeAt(this.pos + 1) === 36 || src.charCodeAt(this.pos + 1) === 123)) break;
			else if (c === 35 && wordStart) break;
			else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) break;
			else {
				if (c === 60 && this.pos + 1 < len) {
					const next = src.charCodeAt(this.pos + 1);
					if (next === 60 || next === 92) break;
				}
				wordStart = c < 128 && (charType[c] & 1) !== 0;
				this.pos++;
			}
		}
		const errorCount = this._errors?.length ?? 0;
		let caseDepth = 0;
		let caseParens = 0;
		let argumentCases = 0;
		const wordStartAfterParen = [];
		let pendingDelims = null;
		let scripts;
		let arithBase = -1;
		let arithExtent = start >= 2 && src.charCodeAt(start) === 40 && src.charCodeAt(start - 1) === 40 && src.charCodeAt(start - 2) === 36;
		let substitutions = 0;
		let reported = false;
		const quotes = quoteOnly ? [{
			close: 34,
			depth: 0
		}] : [];
		let quotedDepth = quoteOnly ? 1 : 0;
		let parameterDepth = 0;
		let arithmeticOpens;
		let continuedDollarPos = -1;
		let continuedParenPos = -1;
		let escapedEnd = -1;
		let lastParenEnd = -1;
		let checkedGrammar = false;
		while (this.pos < len && (depth > 0 || quotes.length > 0)) {
			let ch = src.charCodeAt(this.pos);
			const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
			if (quote !== void 0 && quote.depth === depth) {
				let commandOpen = false;
				if (ch === 92) {
					this.pos = Math.min(this.pos + 2, len);
					continue;
				}
				if (ch === quote.close) {
					quotes.pop();
					if (ch === 34) quotedDepth--;
					else parameterDepth--;
					this.pos++;
					if (quoteOnly && depth === 0 && quotes.length === 0) return "";
					continue;
				}
				if (ch === 34) {
					quotes.push({
						close: 34,
						depth
					});
					quotedDepth++;
				} else if (ch === 39 && quote.close === 125) {
					this.pos++;
					this.skipSQ();
					continue;
				} else if (ch === 96) {
					this.pos++;
					while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
						if (src.charCodeAt(this.pos) === 92) this.pos++;
						if (this.pos < len) this.pos++;
					}
					if (this.pos < len) this.pos++;
					continue;
				} else if (ch === 36) {
					const next = src.charCodeAt(this.pos + 1);
					if (next === 39 && quote.close === 125) {
						this.pos += 2;
						this.skipAnsiCQuoted();
						continue;
					}
					if (next === 123) {
						quotes.push({
							close: 125,
							depth
						});
						parameterDepth++;
						this.pos++;
					} else if (next === 40) {
						this.pos++;
						ch = 40;
						commandOpen = true;
					} else if (next === 36) {
						this.pos += src.charCodeAt(this.pos + 2) === 40 ? 1 : 2;
						continue;
					}
				}
				if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > 256) {
					this.errors.push({
						message: "maximum word nesting depth exceeded",
						pos: this.pos
					});
					reported = true;
				}
				if (!commandOpen) {
					this.pos++;
					while (this.pos < len) {
						const c = src.charCodeAt(this.pos);
						if (c === 92 || c === 34 || c === 36 || c === 96 || c === 125 || c === 39) break;
						this.pos++;
					}
					continue;
				}
			}
			if (ch === 35 && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < 256 && skipBlanks(src, lastParenEnd, len) === this.pos) {
				checkedGrammar = true;
				const scope = scripts?.[scripts.length - 1];
				const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
				if (end !== -1) {
					if (scope === void 0) {
						this.pos = end;
						return bt ? src.slice(start, end - 1) : "";
					}
					this.pos = end - 1;
					depth = scope.depth + 1;
					caseDepth = 0;
					caseParens = 0;
					argumentCases = 0;
					wordStartAfterParen.length = scope.parens + 1;
					ch = 41;
				}
			}
			if (ch === 40) {
				const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
				const commandDollarPos = prev === 36 ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
				const wordParen = commandDollarPos !== -1 || prev === 60 || prev === 62 || prev === 61 || prev === 64 || prev === 63 || prev === 42 || prev === 43 || prev === 33 || prev === 40 && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
				const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== 40 || (prev === 60 || prev === 62) && arithBase < 0 && !arithExtent;
				if (script) {
					(scripts ?? (scripts = [])).push({
						start: this.pos + 1,
						dollar: commandDollarPos,
						depth,
						parens: wordStartAfterParen.length,
						caseDepth,
						caseParens,
						argumentCases,
						arithBase,
						arithExtent,
						substitutions,
						checkedGrammar,
						pendingDelims
					});
					caseDepth = 0;
					caseParens = 0;
					argumentCases = 0;
					arithBase = -1;
					arithExtent = false;
					checkedGrammar = false;
					pendingDelims = null;
				}
				wordStartAfterParen.push(!wordParen);
				wordStart = true;
				if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) arithBase = depth;
				if (commandDollarPos !== -1) {
					if (script) substitutions++;
					else (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
					if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > 256 && !reported) {
						this.errors.push({
							message: "maximum command substitution nesting depth exceeded",
							pos: commandDollarPos
						});
						reported = true;
					}
				}
				continuedDollarPos = -1;
				continuedParenPos = -1;
				depth++;
				if (caseDepth > 0) caseParens++;
				this.pos++;
			} else if (ch === 41) {
				if (caseDepth > 0 && caseParens === 0) {
					this.pos++;
					wordStart = true;
				} else {
					if (caseDepth > 0) caseParens--;
					depth--;
					if (depth === 0 && !quoteOnly) {
						const result = bt ? src.slice(start, this.pos) : "";
						this.pos++;
						return result;
					}
					if (depth <= arithBase) arithBase = -1;
					if (arithmeticOpens !== void 0) while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth) arithmeticOpens.pop();
					wordStart = wordStartAfterParen.pop() ?? true;
					this.pos++;
					const scope = scripts?.[scripts.length - 1];
					if (scope !== void 0 && scope.depth === depth) {
						scripts.pop();
						caseDepth = scope.caseDepth;
						caseParens = scope.caseParens;
						argumentCases = scope.argumentCases;
						arithBase = scope.arithBase;
						arithExtent = scope.arithExtent;
						substitutions = scope.substitutions;
						checkedGrammar = scope.checkedGrammar;
						pendingDelims = scope.pendingDelims;
					}
				}
				lastParenEnd = this.pos;
			} else if (ch === 92) {
				if (this.pos > start && src.charCodeAt(this.pos - 1) === 36) {
					const logicalPos = skipLineContinuations(src, this.pos, len);
					if (logicalPos > this.pos && src.charCodeAt(logicalPos) === 40 && src.charCodeAt(logicalPos + 1) !== 40) {
						continuedDollarPos = this.pos - 1;
						continuedParenPos = logicalPos;
					}
				}
				this.pos++;
				if (this.pos < len) {
					if (src.charCodeAt(this.pos) !== 10) wordStart = false;
					this.pos++;
				}
				escapedEnd = this.pos;
			} else if (ch === 36) {
				const next = src.charCodeAt(++this.pos);
				if (next === 39) {
					this.pos++;
					this.skipAnsiCQuoted();
				} else if (next === 36) this.pos++;
				else if (next === 123 && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
					quotes.push({
						close: 125,
						depth
					});
					parameterDepth++;
					this.pos++;
				}
				wordStart = false;
			} else if (ch === 39) {
				this.pos++;
				this.skipSQ();
				wordStart = false;
			} else if (ch === 34) {
				quotes.push({
					close: 34,
					depth
				});
				quotedDepth++;
				this.pos++;
				wordStart = false;
			} else if (ch === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					if (this.pos < len) this.pos++;
				}
				if (this.pos < len) this.pos++;
				wordStart = false;
			} else if (ch === 60 && arithBase < 0) {
				const second = skipLineContinuations(src, this.pos + 1, len);
				if (second >= len || src.charCodeAt(second) !== 60) {
					this.pos++;
					wordStart = true;
					continue;
				}
				const op = this.readHereOperator(second);
				if (op !== "<<<") {
					this.skipSpacesAndTabs();
					this.readHereDocDelimiter();
					if (this._hereDelim || this._hereQuoted) (pendingDelims ?? (pendingDelims = [])).push({
						delimiter: this._hereDelim,
						strip: op === "<<-",
						quoted: this._hereQuoted
					});
				}
				wordStart = false;
			} else if (ch === 10 && pendingDelims) {
				this.pos++;
				for (const hd of pendingDelims) this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
				pendingDelims = null;
				wordStart = true;
			} else if (ch === 35 && arithBase < 0 && !arithExtent && wordStart) while (this.pos < len && src.charCodeAt(this.pos) !== 10) this.pos++;
			else {
				const wStart = this.pos;
				while (this.pos < len) {
					const wc = src.charCodeAt(this.pos);
					if (wc < 128 && charType[wc]) break;
					this.pos++;
				}
				if (this.pos > wStart) {
					if (this.pos - wStart === 4 && wordStart && arithBase < 0 && !arithExtent) {
						const c0 = src.charCodeAt(wStart);
						if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
							if (opensCaseStatement(src, this.pos, len)) caseDepth++;
							else argumentCases++;
						} else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
							if (argumentCases > 0) argumentCases--;
							else if (caseDepth > 0 && --caseDepth === 0) caseParens = 0;
						}
					}
					wordStart = false;
				} else {
					const wc = src.charCodeAt(this.pos);
					wordStart = wc < 128 && (charType[wc] & 1) !== 0;
					this.pos++;
				}
			}
		}
		if (useGrammar && !quoteOnly && this._nestingDepth < 256) {
			const end = this.findSubstitutionEnd(start, len);
			if (end !== -1) {
				const errors = this._errors;
				if (errors !== null && errors.length > errorCount) {
					const kept = errors.slice(errorCount).filter((error) => error.pos < end);
					errors.length = errorCount;
					errors.push(...kept);
				}
				this.pos = end;
				return bt ? src.slice(start, end - 1) : "";
			}
		}
		this._unbalanced = true;
		if (quoteOnly && scripts !== void 0 && scripts.length > 0) this.errors.push({
			message: "unterminated command substitution",
			pos: scripts[0].dollar
		});
		return bt ? src.slice(start, this.pos) : "";
	}
};
// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
	switch (op) {
		case ",": return 1;
		case "=":
		case "+=":
		case "-=":
		case "*=":
		case "/=":
		case "%=":
		case "<<=":
		case ">>=":
		case "&=":
		case "|=":
		case "^=": return 2;
		case "||": return 4;
		case "&&": return 5;
		case "|": return 6;
		case "^": return 7;
		case "&": return 8;
		case "==":
		case "!=": return 9;
		case "<":
		case "<=":
		case ">":
		case ">=": return 10;
		case "<<":
		case ">>": return 11;
		case "+":
		case "-": return 12;
		case "*":
		case "/":
		case "%": return 13;
		case "**": return 14;
		case "?": return 3;
		default: return -1;
	}
}
function trimEnd(src, start, end) {
	while (end > start) {
		const c = src.charCodeAt(end - 1);
		if (c !== 32 && c !== 9 && c !== 10) break;
		end--;
	}
	return end;
}
function opRightAssoc(op) {
	switch (op) {
		case "=":
		case "+=":
		case "-=":
		case "*=":
		case "/=":
		case "%=":
		case "<<=":
		case ">>=":
		case "&=":
		case "|=":
		case "^=":
		case "**": return true;
		default: return false;
	}
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
	let pos = 0;
	const len = src.length;
	const initialWordCount = collector?.embeddedWords.length ?? 0;
	function makeWord(start, end, embedded = false) {
		const node = {
			type: "ArithmeticWord",
			pos: start + offset,
			end: end + offset,
			value: src.slice(start, end),
			parts: void 0
		};
		if (embedded) collector?.embeddedWords.push(node);
		return node;
	}
	function skipWS() {
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c === 32 || c === 9 || c === 10) pos++;
			else break;
		}
	}
	function tryReadBinOp() {
		if (pos >= len) return null;
		const c = src.charCodeAt(pos);
		const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
		const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
		switch (c) {
			case 44:
				pos++;
				return ",";
			case 61:
				if (nc === 61) {
					pos += 2;
					return "==";
				}
				pos++;
				return "=";
			case 33:
				if (nc === 61) {
					pos += 2;
					return "!=";
				}
				return null;
			case 60:
				if (nc === 60) {
					if (nnc === 61) {
						pos += 3;
						return "<<=";
					}
					pos += 2;
					return "<<";
				}
				if (nc === 61) {
					pos += 2;
					return "<=";
				}
				pos++;
				return "<";
			case 62:
				if (nc === 62) {
					if (nnc === 61) {
						pos += 3;
						return ">>=";
					}
					pos += 2;
					return ">>";
				}
				if (nc === 61) {
					pos += 2;
					return ">=";
				}
				pos++;
				return ">";
			case 43:
				if (nc === 61) {
					pos += 2;
					return "+=";
				}
				if (nc === 43) return null;
				pos++;
				return "+";
			case 45:
				if (nc === 61) {
					pos += 2;
					return "-=";
				}
				if (nc === 45) return null;
				pos++;
				return "-";
			case 42:
				if (nc === 42) {
					pos += 2;
					return "**";
				}
				if (nc === 61) {
					pos += 2;
					return "*=";
				}
				pos++;
				return "*";
			case 47:
				if (nc === 61) {
					pos += 2;
					return "/=";
				}
				pos++;
				return "/";
			case 37:
				if (nc === 61) {
					pos += 2;
					return "%=";
				}
				pos++;
				return "%";
			case 124:
				if (nc === 124) {
					pos += 2;
					return "||";
				}
				if (nc === 61) {
					pos += 2;
					return "|=";
				}
				pos++;
				return "|";
			case 38:
				if (nc === 38) {
					pos += 2;
					return "&&";
				}
				if (nc === 61) {
					pos += 2;
					return "&=";
				}
				pos++;
				return "&";
			case 94:
				if (nc === 61) {
					pos += 2;
					return "^=";
				}
				pos++;
				return "^";
			case 63:
				pos++;
				return "?";
			default: return null;
		}
	}
	function skipTruncatedUnary() {
		skipWS();
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c !== 33 && c !== 126 && c !== 43 && c !== 45) break;
			if (src.charCodeAt(pos + 1) === 61) break;
			pos++;
			skipWS();
		}
		if (src.charCodeAt(pos) === 40) {
			let groups = 1;
			pos++;
			while (pos < len && groups > 0) {
				const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
				if (wordEnd > pos + offset) {
					pos = wordEnd - offset;
					continue;
				}
				const c = src.charCodeAt(pos++);
				if (c === 40) groups++;
				else if (c === 41) groups--;
			}
		} else if (pos < len && src.charCodeAt(pos) !== 41 && src.charCodeAt(pos) !== 58) parseAtom(0);
		skipWS();
		const c = src.charCodeAt(pos);
		if ((c === 43 || c === 45) && src.charCodeAt(pos + 1) === c) pos += 2;
	}
	function recoverExpression(minPrec) {
		skipWS();
		const start = pos;
		if (start === len) return makeWord(start, start);
		const wordCount = collector?.embeddedWords.length ?? 0;
		let ternaries = 0;
		for (;;) {
			skipTruncatedUnary();
			skipWS();
			if (src.charCodeAt(pos) === 58 && ternaries > 0) {
				ternaries--;
				pos++;
				continue;
			}
			const saved = pos;
			const op = tryReadBinOp();
			if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
				pos = saved;
				break;
			}
			if (op === "?") ternaries++;
		}
		if (collector) collector.embeddedWords.length = wordCount;
		return makeWord(start, trimEnd(src, start, pos));
	}
	function parseBinExpr(minPrec, depth) {
		if (depth > 256) return recoverExpression(minPrec);
		let left = parseUnaryExpr(depth);
		while (true) {
			skipWS();
			if (pos >= len) break;
			const saved = pos;
			const op = tryReadBinOp();
			if (!op) break;
			if (op === "?") {
				if (opPrec(op) < minPrec) {
					pos = saved;
					break;
				}
				const consequent = parseBinExpr(1, depth + 1);
				skipWS();
				if (pos < len && src.charCodeAt(pos) === 58) pos++;
				const alternate = parseBinExpr(3, depth + 1);
				left = {
					type: "ArithmeticTernary",
					pos: left.pos,
					end: alternate.end,
					test: left,
					consequent,
					alternate
				};
				continue;
			}
			const prec = opPrec(op);
			if (prec < minPrec) {
				pos = saved;
				break;
			}
			const right = parseBinExpr(opRightAssoc(op) ? prec : prec + 1, depth + 1);
			left = {
				type: "ArithmeticBinary",
				pos: left.pos,
				end: right.end,
				operator: op,
				left,
				right
			};
		}
		return left;
	}
	function parseUnaryExpr(depth) {
		skipWS();
		if (depth > 256) return recoverExpression(15);
		if (pos >= len) return makeWord(pos, pos);
		const start = pos;
		const c = src.charCodeAt(pos);
		const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
		if (c === 43 && nc === 43) {
			pos += 2;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "++",
				operand,
				prefix: true
			};
		}
		if (c === 45 && nc === 45) {
			pos += 2;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "--",
				operand,
				prefix: true
			};
		}
		if (c === 33) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "!",
				operand,
				prefix: true
			};
		}
		if (c === 126) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "~",
				operand,
				prefix: true
			};
		}
		if (c === 43 && nc !== 43 && nc !== 61) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "+",
				operand,
				prefix: true
			};
		}
		if (c === 45 && nc !== 45 && nc !== 61) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "-",
				operand,
				prefix: true
			};
		}
		return parsePostfixExpr(depth);
	}
	function parsePostfixExpr(depth) {
		const operand = parseAtom(depth);
		skipWS();
		if (pos + 1 < len) {
			const c = src.charCodeAt(pos);
			const nc = src.charCodeAt(pos + 1);
			if (c === 43 && nc === 43) {
				pos += 2;
				return {
					type: "ArithmeticUnary",
					pos: operand.pos,
					end: pos + offset,
					operator: "++",
					operand,
					prefix: false
				};
			}
			if (c === 45 && nc === 45) {
				pos += 2;
				return {
					type: "ArithmeticUnary",
					pos: operand.pos,
					end: pos + offset,
					operator: "--",
					operand,
					prefix: false
				};
			}
		}
		return operand;
	}
	function parseAtom(depth) {
		skipWS();
		if (pos >= len) return makeWord(pos, pos);
		const c = src.charCodeAt(pos);
		if (c === 40) {
			const start = pos;
			pos++;
			const expr = parseBinExpr(0, depth + 1);
			skipWS();
			if (pos < len && src.charCodeAt(pos) === 41) pos++;
			return {
				type: "ArithmeticGroup",
				pos: start + offset,
				end: pos + offset,
				expression: expr
			};
		}
		if (c === 36) {
			const start = pos;
			const wordCount = collector?.embeddedWords.length ?? 0;
			const atom = readDollarAtom();
			const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
			if (wordEnd > pos + offset) {
				if (collector) collector.embeddedWords.length = wordCount;
				pos = wordEnd - offset;
				return makeWord(start, pos, true);
			}
			return atom;
		}
		if (c === 96 || c === 34 || c === 39) {
			const start = pos;
			pos = (collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? start + offset + 1) - offset;
			return makeWord(start, pos, true);
		}
		const start = pos;
		const wordCount = collector?.embeddedWords.length ?? 0;
		const atom = readWordAtom();
		const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
		if (wordEnd > pos + offset) {
			if (collector) collector.embeddedWords.length = wordCount;
			pos = wordEnd - offset;
			return makeWord(start, pos, true);
		}
		return atom;
	}
	function readDollarAtom() {
		const start = pos;
		pos++;
		if (pos >= len) return makeWord(start, pos);
		const c = src.charCodeAt(pos);
		if (c === 40) {
			if (pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
				const expansionEnd = collector?.findArithmeticExpansionEnd(start + offset, offset + len) ?? -1;
				if (expansionEnd !== -1) pos = expansionEnd - offset;
				else {
					pos += 2;
					let depth = 1;
					while (pos < len && depth > 0) if (src.charCodeAt(pos) === 40 && src.charCodeAt(pos + 1) === 40) {
						depth++;
						pos += 2;
					} else if (src.charCodeAt(pos) === 41 && src.charCodeAt(pos + 1) === 41) {
						depth--;
						pos += 2;
					} else pos++;
				}
			} else {
				pos++;
				const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
				if (close !== -1) pos = close - offset + 1;
				else {
					let depth = 1;
					while (pos < len && depth > 0) {
						const ch = src.charCodeAt(pos++);
						if (ch === 40) depth++;
						else if (ch === 41) depth--;
					}
				}
				const text = src.slice(start, pos);
				return collector ? collector.commandExpansion(start + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start + offset, pos + offset, text);
			}
		} else if (c === 123) {
			const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
			if (close !== -1) pos = close - offset + 1;
			else {
				pos++;
				let depth = 1;
				while (pos < len && depth > 0) {
					const ch = src.charCodeAt(pos++);
					if (ch === 123) depth++;
					else if (ch === 125) depth--;
				}
			}
		} else while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch >= 97 && ch <= 122 || ch >= 65 && ch <= 90 || ch >= 48 && ch <= 57 || ch === 95) pos++;
			else break;
		}
		return makeWord(start, pos, c === 40 || c === 123);
	}
	function readWordAtom() {
		const start = pos;
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c >= 48 && c <= 57 || c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 95 || c === 35) pos++;
			else break;
		}
		if (pos > start && pos < len && src.charCodeAt(pos) === 91) {
			const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
			if (close !== -1) pos = close - offset + 1;
			else {
				pos++;
				let depth = 1;
				while (pos < len && depth > 0) {
					const c = src.charCodeAt(pos);
					if (c === 91) depth++;
					else if (c === 93) depth--;
					pos++;
				}
			}
			return makeWord(start, pos, true);
		}
		if (pos === start) {
			pos++;
			return makeWord(start, pos);
		}
		return makeWord(start, pos);
	}
	skipWS();
	if (pos >= len) return null;
	const start = pos;
	const result = parseBinExpr(0, nestingDepth);
	skipWS();
	if (pos < len) {
		if (collector) collector.embeddedWords.length = initialWordCount;
		return makeWord(start, trimEnd(src, start, len), collector !== void 0);
	}
	return result;
}
// node_modules/unbash/dist/parts.js
const computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
	return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
	return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
	return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
/**
* Compute the structural parts of a word by re-scanning the source.
* This is the "cold path" — only called when consumers actually need parts.
*
* Returns undefined for simple words (no quotes, expansions, or special structure).
*/
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildWordParts(word.pos) ?? void 0;
}
/** Compute structural parts for a word-like span that may contain shell operators or whitespace. */
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
	if (!hasEmbeddedWordStructure(source, word.pos, word.end)) return void 0;
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildEmbeddedWordParts(word.pos, arithmetic) ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildArrayElementParts(word.pos) ?? void 0;
}
/**
* Compute parts for an unquoted heredoc body.
* Heredoc bodies use different scanning rules than shell words: newlines are
* literal and single/double quotes have no special meaning.
*/
function computeHereDocBodyParts(source, word, depth = 0, context) {
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildHereDocParts(word.pos, word.end) ?? void 0;
}
// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
	if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
	const embeddedWords = [];
	const lexer = new Lexer(source, 0, source.length, false, context);
	lexer._nestingDepth = depth;
	const expression = parseArithmeticExpression(body, offset, {
		embeddedWords,
		commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
			source,
			start: pos + 2,
			end: end - 1,
			depth: depth + 1,
			parenBoundary: true,
			context
		}),
		findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
		findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
		findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
		findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
		findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
	}, depth) ?? void 0;
	if (embeddedDepth <= 256) for (const node of embeddedWords) node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
	return expression;
}
// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
	type = "ArrayValue";
	pos;
	end;
	#source;
	#depth;
	#context;
	#elements;
	constructor(source, pos, end, depth, context) {
		this.pos = pos;
		this.end = end;
		this.#source = source;
		this.#depth = depth;
		this.#context = context;
	}
	get elements() {
		if (this.#elements) return this.#elements;
		const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
		lexer._nestingDepth = this.#depth;
		const elements = [];
		while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
			const token = lexer.next(LexContext.ArrayElement);
			if (token.token !== Token.Word && token.token !== Token.Assignment) continue;
			const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
			const indexed = text.charCodeAt(0) === 91;
			const context = lexer.getSubstitutionContext();
			const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
			const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
			elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
		}
		this.#elements = elements;
		return elements;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			elements: this.elements
		};
	}
};
var AssignmentImpl = class {
	type = "Assignment";
	pos;
	end;
	text;
	#source;
	#depth;
	#context;
	#operatorPos;
	#name = null;
	#append;
	#index;
	#value = null;
	constructor(text, pos, end, source, operatorPos, depth, context) {
		this.pos = pos;
		this.end = end;
		this.text = text;
		this.#source = source;
		this.#operatorPos = operatorPos;
		this.#depth = depth;
		this.#context = context;
	}
	get name() {
		return this.#name ?? this.resolveTarget();
	}
	get append() {
		if (this.#name === null) this.resolveTarget();
		return this.#append;
	}
	get index() {
		if (this.#name === null) this.resolveTarget();
		return this.#index;
	}
	get value() {
		if (this.#value !== null) return this.#value;
		const start = this.#operatorPos + 1;
		const arrayStart = skipLineContinuations(this.#source, start, this.end);
		this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
		return this.#value;
	}
	resolveTarget() {
		const equal = this.#operatorPos - this.pos;
		let nameEnd = equal;
		let appendPos = equal;
		while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10) appendPos -= 2;
		if (this.text.charCodeAt(appendPos - 1) === 43) {
			this.#append = true;
			nameEnd = appendPos - 1;
		}
		const bracket = this.text.indexOf("[");
		if (bracket > 0 && bracket < nameEnd) {
			const close = this.text.lastIndexOf("]", equal);
			if (close > bracket) {
				const start = this.pos + bracket + 1;
				const end = this.pos + close;
				this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
				nameEnd = bracket;
			}
		}
		const name = this.text.slice(0, nameEnd);
		return this.#name = name.includes("\\\\\\n") ? name.split("\\\\\\n").join("") : name;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			name: this.name,
			append: this.append,
			index: this.index,
			value: this.value
		};
	}
};
// node_modules/unbash/dist/command.js
const isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
	type = "Command";
	pos;
	end;
	name;
	prefix;
	suffix;
	#args;
	#redirects;
	constructor(pos, end, name, prefix, suffix) {
		this.pos = pos;
		this.end = end;
		this.name = name;
		this.prefix = prefix;
		this.suffix = suffix;
	}
	get args() {
		if (this.#args === void 0) {
			const suffix = this.suffix;
			this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
		}
		return this.#args;
	}
	get redirects() {
		if (this.#redirects === void 0) {
			const redirects = [];
			for (const item of this.prefix) if (item.type !== "Assignment") redirects.push(item);
			for (const item of this.suffix) if (!isArgument(item)) redirects.push(item);
			this.#redirects = redirects;
		}
		return this.#redirects;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			name: this.name,
			prefix: this.prefix,
			suffix: this.suffix
		};
	}
};
// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
	type = "HereDocBody";
	pos;
	end;
	text = "";
	#source;
	#depth;
	#context;
	#parts;
	constructor(source, pos, quoted, depth, context) {
		this.pos = pos;
		this.end = pos;
		this.#source = source;
		this.#depth = depth;
		this.#context = context;
		this.#parts = quoted ? void 0 : null;
	}
	get parts() {
		if (this.#parts === null) this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
		return this.#parts;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			parts: this.parts
		};
	}
};
// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
	switch (name.length) {
		case 5: return name === "local" || name === "alias";
		case 6: return name === "export";
		case 7: return name === "declare" || name === "typeset";
		case 8: return name === "readonly";
		default: return false;
	}
}
var ArithmeticCommandImpl = class {
	type = "ArithmeticCommand";
	pos;
	end;
	body;
	#source;
	#depth;
	#context;
	#expression = null;
	constructor(pos, end, body, source, depth, context) {
		this.pos = pos;
		this.end = end;
		this.body = body;
		this.#source = source;
		this.#depth = depth;
		this.#context = context;
	}
	get expression() {
		if (this.#expression === null) this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
		return this.#expression;
	}
	set expression(v) {
		this.#expression = v ?? void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			expression: this.expression,
			body: this.body
		};
	}
};
var ArithmeticForImpl = class {
	type = "ArithmeticFor";
	pos;
	end;
	body;
	#initStr;
	#testStr;
	#updateStr;
	#initPos;
	#testPos;
	#updatePos;
	#source;
	#depth;
	#context;
	#initialize = null;
	#test = null;
	#update = null;
	constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
		this.pos = pos;
		this.end = end;
		this.body = body;
		this.#initStr = initStr;
		this.#testStr = testStr;
		this.#updateStr = updateStr;
		this.#initPos = initPos;
		this.#testPos = testPos;
		this.#updatePos = updatePos;
		this.#source = source;
		this.#depth = depth;
		this.#context = context;
	}
	get initialize() {
		if (this.#initialize === null) {
			if (this.#initStr) this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
			else this.#initialize = void 0;
		}
		return this.#initialize;
	}
	set initialize(v) {
		this.#initialize = v ?? void 0;
	}
	get test() {
		if (this.#test === null) {
			if (this.#testStr) this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
			else this.#test = void 0;
		}
		return this.#test;
	}
	set test(v) {
		this.#test = v ?? void 0;
	}
	get update() {
		if (this.#update === null) {
			if (this.#updateStr) this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
			else this.#update = void 0;
		}
		return this.#update;
	}
	set update(v) {
		this.#update = v ?? void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			initialize: this.initialize,
			test: this.test,
			update: this.update,
			body: this.body
		};
	}
};
const CASE_TERMINATORS = {
	[Token.DoubleSemi]: ";;",
	[Token.SemiAmp]: ";&",
	[Token.DoubleSemiAmp]: ";;&"
};
const REDIRECT_OPS = {
	">": ">",
	">>": ">>",
	"<": "<",
	"<>": "<>",
	"<&": "<&",
	">&": ">&",
	">|": ">|",
	"&>": "&>",
	"&>>": "&>>"
};
const listTerminators = /* @__PURE__ */ new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
const compoundClosers = /* @__PURE__ */ new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
	return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
const commandStarts = /* @__PURE__ */ new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
const UNARY_TEST_OPS = {
	"-a": 1,
	"-b": 1,
	"-c": 1,
	"-d": 1,
	"-e": 1,
	"-f": 1,
	"-g": 1,
	"-h": 1,
	"-k": 1,
	"-p": 1,
	"-r": 1,
	"-s": 1,
	"-t": 1,
	"-u": 1,
	"-v": 1,
	"-w": 1,
	"-x": 1,
	"-z": 1,
	"-n": 1,
	"-o": 1,
	"-N": 1,
	"-S": 1,
	"-L": 1,
	"-G": 1,
	"-O": 1,
	"-R": 1
};
const BINARY_TEST_OPS = {
	"==": 1,
	"!=": 1,
	"=~": 1,
	"=": 1,
	"-eq": 1,
	"-ne": 1,
	"-lt": 1,
	"-le": 1,
	"-gt": 1,
	"-ge": 1,
	"-nt": 1,
	"-ot": 1,
	"-ef": 1,
	"<": 1,
	">": 1
};
const EMPTY_REDIRECTS = [];
const EMPTY_PREFIXES = [];
const EMPTY_ELIFS = [];
function parse(source) {
	return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
	return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class SubstitutionLexer extends Lexer {
	boundaries;
	pending;
	context;
	constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
		super(source, boundary.start, boundary.end, parenBoundary, context);
		this._nestingDepth = boundary.depth;
		this.boundaries = boundaries;
		this.pending = pending;
		this.context = context;
	}
	fork(start, end, parenBoundary = false) {
		return new SubstitutionLexer(this.getSource(), {
			start,
			end,
			depth: this._nestingDepth
		}, this.boundaries, this.pending, this.context, parenBoundary);
	}
	findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
		const known = this.context.boundaries?.get(start);
		if (known !== void 0) return known <= end ? known : -1;
		const boundary = this.boundaries.get(start);
		if (boundary !== void 0) return boundary <= end ? boundary : -1;
		if (!this.boundaries.has(start)) {
			this.boundaries.set(start, void 0);
			this.pending.push({
				start,
				end,
				depth
			});
		}
		return -1;
	}
};
function findSubstitutionEnd(source, start, end, depth, context) {
	if (end <= (context.failures?.get(start) ?? -1)) return -1;
	const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
	const pending = [{
		start,
		end,
		depth
	}];
	while (pending.length > 0) {
		const count = pending.length;
		const boundary = pending[count - 1];
		const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
		const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
		if (pending.length === count) {
			boundaries.set(boundary.start, found);
			if (found !== -1) substitutionBoundaries(context).set(boundary.start, found);
			else {
				const failures = substitutionFailures(context);
				failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
			}
			pending.pop();
		}
	}
	return boundaries.get(start) ?? -1;
}
var Parser = class {
	tok;
	source;
	start;
	end;
	depth;
	errors = null;
	syntaxDepth = 0;
	constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
		this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
		this.tok._nestingDepth = depth;
		this.source = source;
		this.start = start;
		this.end = end;
		this.depth = depth;
	}
	run() {
		const start = this.start;
		if (this.depth > 256) this.error("maximum substitution nesting depth exceeded", start);
		let shebang;
		if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
			const nl = this.source.indexOf("\\n");
			shebang = nl === -1 ? this.source : this.source.slice(0, nl);
		}
		const commands = this.list();
		for (;;) {
			const unexpected = this.tok.peek(LexContext.CommandStart);
			if (unexpected.token === Token.EOF) break;
			this.unexpectedToken(unexpected);
			if (!listTerminators[unexpected.token] && unexpected.token !== Token.In) break;
			this.tok.next(LexContext.CommandStart);
			let separator = this.tok.peek(LexContext.CommandStart).token;
			if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp) break;
			while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
				this.tok.next(LexContext.CommandStart);
				separator = this.tok.peek(LexContext.CommandStart).token;
			}
			const recovered = this.list();
			for (let i = 0; i < recovered.length; i++) commands.push(recovered[i]);
		}
		const lexerErrors = this.tok._errors;
		if (lexerErrors !== null && lexerErrors.length > 0) {
			const errors = this.errors ?? (this.errors = []);
			for (let i = 0; i < lexerErrors.length; i++) errors.push(lexerErrors[i]);
		}
		if (this.errors !== null && this.errors.length > 1) this.errors.sort((a, b) => a.pos - b.pos);
		return {
			type: "Script",
			pos: start,
			end: this.end,
			shebang,
			commands,
			errors: this.errors ?? void 0
		};
	}
	error(message, pos) {
		(this.errors ?? (this.errors = [])).push({
			message,
			pos
		});
	}
	unexpectedToken(t) {
		this.error(\`unexpected token '\${t.token === Token.Newline ? "newline" : t.value}'\`, t.pos);
	}
	findSubstitutionEnd() {
		this.list();
		return this.acceptEnd(Token.RParen);
	}
	skipSemi() {
		if (this.tok.peek(LexContext.Normal).token === Token.Semi) this.tok.next(LexContext.Normal);
	}
	accept(token, ctx = LexContext.Normal) {
		if (this.tok.peek(ctx).token === token) return this.tok.next(ctx);
		return null;
	}
	acceptEnd(token, ctx = LexContext.Normal) {
		if (this.tok.peek(ctx).token === token) return this.tok.next(ctx).end;
		return -1;
	}
	skipNewlines(ctx = LexContext.Normal) {
		while (this.tok.peek(ctx).token === Token.Newline) this.tok.next(ctx);
	}
	doBody(hasDo) {
		const body = this.list();
		const emptyPos = hasDo ? this.emptyListPos(body) : -1;
		if (emptyPos >= 0) this.error("expected command after 'do'", emptyPos);
		return body;
	}
	emptyListPos(commands) {
		return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
	}
	makeStatement(command) {
		return {
			type: "Statement",
			pos: command.pos,
			end: command.end,
			command,
			background: void 0
		};
	}
	list() {
		const commands = [];
		this.skipNewlines(LexContext.CommandStart);
		let t = this.tok.peek(LexContext.CommandStart).token;
		if (listTerminators[t] || !commandStarts[t]) return commands;
		const first = this.andOr();
		if (first) commands.push(this.makeStatement(first));
		for (;;) {
			t = this.tok.peekFollow(compoundClosers).token;
			if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp) break;
			const isBackground = t === Token.Amp;
			const sepEnd = this.tok.next(LexContext.Normal).end;
			if (isBackground) {
				const stmt = commands[commands.length - 1];
				stmt.background = true;
				stmt.end = sepEnd;
			}
			this.skipNewlines(LexContext.CommandStart);
			t = this.tok.peek(LexContext.CommandStart).token;
			if (listTerminators[t] || !commandStarts[t]) break;
			const node = this.andOr();
			if (node) commands.push(this.makeStatement(node));
		}
		return commands;
	}
	andOr() {
		const first = this.pipeline();
		if (!first) return null;
		let t = this.tok.peek(LexContext.Normal).token;
		if (t !== Token.And && t !== Token.Or) return first;
		const commands = [first];
		const operators = [];
		do {
			const operatorToken = this.tok.next(LexContext.Normal);
			const operator = operatorToken.token === Token.And ? "&&" : "||";
			this.skipNewlines(LexContext.CommandStart);
			const next = this.pipeline();
			if (!next) {
				this.error(\`expected command after '\${operator}'\`, operatorToken.end);
				break;
			}
			operators.push(operator);
			commands.push(next);
			t = this.tok.peek(LexContext.Normal).token;
		} while (t === Token.And || t === Token.Or);
		return {
			type: "AndOr",
			pos: first.pos,
			end: commands[commands.length - 1].end,
			commands,
			operators
		};
	}
	withRedirects(command) {
		const redirects = this.collectTrailingRedirects();
		if (redirects.length === 0) return command;
		return {
			type: "Redirected",
			pos: command.pos,
			end: redirects[redirects.length - 1].end,
			command,
			redirects
		};
	}
	pipeline() {
		let prefixes;
		for (;;) {
			const token = this.tok.peek(LexContext.CommandStart);
			const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
			if (token.token !== Token.Bang && !isTime) break;
			const prefix = this.tok.next(LexContext.CommandStart);
			const pos = prefix.pos;
			const keywordEnd = prefix.end;
			let posix;
			let endOfOptions;
			if (isTime) {
				let flag = this.tok.peek(LexContext.CommandStart);
				if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
					this.tok.next(LexContext.CommandStart);
					posix = {
						pos: flag.pos,
						end: flag.end
					};
					flag = this.tok.peek(LexContext.CommandStart);
				}
				if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
					this.tok.next(LexContext.CommandStart);
					endOfOptions = {
						pos: flag.pos,
						end: flag.end
					};
				}
			}
			if (prefixes === void 0) prefixes = [];
			prefixes.push(isTime ? {
				type: "Time",
				pos,
				end: endOfOptions?.end ?? posix?.end ?? keywordEnd,
				keywordEnd,
				posix,
				endOfOptions
			} : {
				type: "Negation",
				pos,
				end: keywordEnd
			});
		}
		const command = this.pipelineCommands();
		if (!prefixes) return command;
		const pos = prefixes[0].pos;
		if (command?.type === "Pipeline") {
			command.prefixes = prefixes;
			command.pos = pos;
			return command;
		}
		return {
			type: "Pipeline",
			pos,
			end: command ? command.end : prefixes[prefixes.length - 1].end,
			prefixes,
			commands: command ? [command] : [],
			operators: []
		};
	}
	pipelineCommands() {
		const first = this.command();
		if (!first) return null;
		if (this.tok.peek(LexContext.Normal).token !== Token.Pipe) return first;
		const commands = [first];
		const operators = [];
		while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
			const pipeToken = this.tok.next(LexContext.Normal);
			const operator = pipeToken.value === "|&" ? "|&" : "|";
			this.skipNewlines(LexContext.CommandStart);
			const cmd = this.command();
			if (!cmd) {
				this.error(\`expected command after '\${operator}'\`, pipeToken.end);
				break;
			}
			operators.push(operator);
			commands.push(cmd);
		}
		if (commands.length === 1) return commands[0];
		return {
			type: "Pipeline",
			pos: first.pos,
			end: commands[commands.length - 1].end,
			prefixes: EMPTY_PREFIXES,
			commands,
			operators
		};
	}
	command() {
		let compound;
		switch (this.tok.peek(LexContext.CommandStart).token) {
			case Token.LParen:
				compound = this.subshell();
				break;
			case Token.LBrace:
				compound = this.braceGroup();
				break;
			case Token.If:
				compound = this.ifClause();
				break;
			case Token.For:
				compound = this.forClause();
				break;
			case Token.While:
				compound = this.whileClause();
				break;
			case Token.Until:
				compound = this.untilClause();
				break;
			case Token.Case:
				compound = this.caseClause();
				break;
			case Token.Function: return this.functionDef();
			case Token.Select:
				compound = this.selectClause();
				break;
			case Token.DblLBracket:
				compound = this.testCommand();
				break;
			case Token.ArithCmd:
				compound = this.arithCommand();
				break;
			case Token.Coproc: return this.coprocCommand();
			case Token.Word:
			case Token.Assignment:
			case Token.Redirect: return this.simpleCommandOrFunction(false);
			default: return null;
		}
		return this.withRedirects(compound);
	}
	collectTrailingRedirects() {
		let redirects = EMPTY_REDIRECTS;
		while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
			if (redirects === EMPTY_REDIRECTS) redirects = [];
			redirects.push(this.readRedirect(LexContext.Normal));
		}
		return redirects;
	}
	arithCommand() {
		const tok = this.tok.next(LexContext.CommandStart);
		return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
	}
	coprocCommand() {
		const start = this.tok.next(LexContext.CommandStart);
		const pos = start.pos;
		const first = this.tok.peek(LexContext.CommandStart);
		let name;
		if (first.token === Token.Word) {
			const lookahead = this.tok.fork(first.end, this.end);
			switch (lookahead.peek(LexContext.CommandStart).token) {
				case Token.LParen:
					lookahead.next(LexContext.CommandStart);
					if (lookahead.peek(LexContext.Normal).token !== Token.RParen) name = this.readWord(LexContext.CommandStart);
					break;
				case Token.LBrace:
				case Token.If:
				case Token.For:
				case Token.While:
				case Token.Until:
				case Token.Case:
				case Token.Select:
				case Token.DblLBracket:
				case Token.ArithCmd: name = this.readWord(LexContext.CommandStart);
			}
		}
		const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
		if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") return {
			type: "Coproc",
			pos,
			end: cmd.end,
			name,
			body: cmd
		};
		this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
		const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : {
			type: "CompoundList",
			pos: start.end,
			end: start.end,
			commands: []
		};
		return {
			type: "Coproc",
			pos,
			end: body.end,
			name,
			body
		};
	}
	subshell() {
		return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
	}
	subshellBody(pos) {
		if (this.syntaxDepth >= 256) {
			this.error("maximum subshell nesting depth exceeded", pos);
			const closeEnd = this.tok.skipSubshellBody();
			if (closeEnd < 0) this.error("expected ')' to close subshell", this.tok.getPos());
			return {
				type: "Subshell",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const commands = this.list();
		this.syntaxDepth--;
		if (commands.length === 0) this.error("expected command in subshell", pos);
		const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
		if (closeEnd < 0) this.error("expected ')' to close subshell", this.tok.getPos());
		return {
			type: "Subshell",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			body: this.makeCompoundList(commands)
		};
	}
	braceGroup() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error("maximum brace group nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.RBrace);
			if (closeEnd < 0) this.error("expected '}' to close brace group", this.tok.getPos());
			return {
				type: "BraceGroup",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const commands = this.list();
		this.syntaxDepth--;
		if (commands.length === 0) this.error("expected command in brace group", pos);
		const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
		if (closeEnd < 0) this.error("expected '}' to close brace group", this.tok.getPos());
		return {
			type: "BraceGroup",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			body: this.makeCompoundList(commands)
		};
	}
	ifClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error("maximum if nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Fi);
			if (closeEnd < 0) this.error("expected 'fi' to close 'if'", this.tok.getPos());
			return {
				type: "If",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				clause: this.makeCompoundList([]),
				then: this.makeCompoundList([]),
				elif: EMPTY_ELIFS,
				else: void 0
			};
		}
		this.syntaxDepth++;
		let command;
		let branchPos = pos;
		for (;;) {
			const clauseCommands = this.list();
			const emptyClausePos = this.emptyListPos(clauseCommands);
			const clause = this.makeCompoundList(clauseCommands);
			this.skipSemi();
			const thenToken = this.accept(Token.Then, LexContext.CommandStart);
			if (!thenToken) this.error("expected 'then'", this.tok.getPos());
			else if (emptyClausePos >= 0) this.error(\`expected command after '\${branchPos === pos ? "if" : "elif"}'\`, emptyClausePos);
			const thenCommands = this.list();
			const then_ = this.makeCompoundList(thenCommands);
			if (thenToken && thenCommands.length === 0) {
				this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
				then_.pos = thenToken.end;
				then_.end = thenToken.end;
			}
			if (command) {
				if (command.elif === EMPTY_ELIFS) command.elif = [];
				command.elif.push({
					type: "Elif",
					pos: branchPos,
					end: then_.end,
					clause,
					then: then_
				});
			} else command = {
				type: "If",
				pos,
				end: pos,
				clause,
				then: then_,
				elif: EMPTY_ELIFS,
				else: void 0
			};
			this.skipSemi();
			const elif = this.accept(Token.Elif, LexContext.CommandStart);
			if (!elif) break;
			branchPos = elif.pos;
		}
		if (this.accept(Token.Else, LexContext.CommandStart)) {
			const elseCommands = this.list();
			const emptyElsePos = this.emptyListPos(elseCommands);
			if (emptyElsePos >= 0) this.error("expected command after 'else'", emptyElsePos);
			command.else = this.makeCompoundList(elseCommands);
			this.skipSemi();
		}
		const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'fi' to close 'if'", this.tok.getPos());
		command.end = closeEnd >= 0 ? closeEnd : branchPos;
		this.syntaxDepth--;
		return command;
	}
	forClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.tok.peek(LexContext.Normal).token === Token.LParen) return this.cStyleFor(pos);
		const name = this.readRequiredWord("for");
		let wordlist;
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
			this.tok.next(LexContext.CommandStart);
			wordlist = [];
			while (this.tok.peek(LexContext.Normal).token === Token.Word) wordlist.push(this.readWord(LexContext.Normal));
		}
		this.skipSemi();
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return {
				type: "For",
				pos,
				end: bg.end,
				name,
				wordlist,
				body: bg.body
			};
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum for nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
			return {
				type: "For",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				name,
				wordlist,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
		return {
			type: "For",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			name,
			wordlist,
			body: this.makeCompoundList(body)
		};
	}
	cStyleFor(pos) {
		const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
		if (this.tok.peek(LexContext.CommandStart).token === Token.Semi) this.tok.next(LexContext.CommandStart);
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum for nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
			return new ArithmeticForImpl(pos, closeEnd >= 0 ? closeEnd : pos, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
		return new ArithmeticForImpl(pos, closeEnd >= 0 ? closeEnd : pos, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
	}
	whileClause() {
		return this.whileOrUntil("while");
	}
	untilClause() {
		return this.whileOrUntil("until");
	}
	whileOrUntil(kind) {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error(\`maximum \${kind} nesting depth exceeded\`, pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error(\`expected 'done' to close '\${kind}'\`, this.tok.getPos());
			return {
				type: "While",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				kind,
				clause: this.makeCompoundList([]),
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const clauseCommands = this.list();
		const emptyClausePos = this.emptyListPos(clauseCommands);
		const clause = this.makeCompoundList(clauseCommands);
		this.skipSemi();
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		else if (emptyClausePos >= 0) this.error(\`expected command after '\${kind}'\`, emptyClausePos);
		const body = this.doBody(hasDo);
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error(\`expected 'done' to close '\${kind}'\`, this.tok.getPos());
		const end = closeEnd >= 0 ? closeEnd : pos;
		this.syntaxDepth--;
		return {
			type: "While",
			pos,
			end,
			kind,
			clause,
			body: this.makeCompoundList(body)
		};
	}
	caseClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const word = this.readRequiredWord("case");
		this.skipNewlines(LexContext.CommandStart);
		if (!this.accept(Token.In, LexContext.CommandStart)) this.error("expected 'in' after 'case' word", this.tok.getPos());
		this.skipNewlines(LexContext.CasePattern);
		if (this.syntaxDepth >= 256) {
			this.error("maximum case nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Esac);
			if (closeEnd < 0) this.error("expected 'esac' to close 'case'", this.tok.getPos());
			return {
				type: "Case",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				word,
				items: []
			};
		}
		this.syntaxDepth++;
		const items = [];
		let invalid = false;
		let t = this.tok.peek(LexContext.CasePattern).token;
		while (t !== Token.Esac && t !== Token.EOF) {
			const itemPos = this.tok.peek(LexContext.Normal).pos;
			this.accept(Token.LParen, LexContext.Normal);
			const pattern = [];
			let expectWord = true;
			let next = this.tok.peek(LexContext.Normal);
			while (next.token !== Token.RParen && next.token !== Token.EOF) {
				if (next.token === (expectWord ? Token.Word : Token.Pipe)) expectWord = !expectWord;
				else if (!invalid) {
					this.unexpectedToken(next);
					invalid = true;
				}
				const tok = this.tok.next(LexContext.Normal);
				if (tok.token === Token.Word) pattern.push(this.toWord(tok));
				next = this.tok.peek(LexContext.Normal);
			}
			if (expectWord && next.token === Token.RParen && !invalid) {
				this.unexpectedToken(next);
				invalid = true;
			}
			const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
			const cmds = this.list();
			const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
			const item = {
				type: "CaseItem",
				pos: itemPos,
				end: cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos,
				pattern,
				body: cmds.length > 0 ? this.makeCompoundList(cmds) : {
					type: "CompoundList",
					pos: bodyPos,
					end: bodyPos,
					commands: []
				},
				terminator: void 0
			};
			const after = this.tok.peek(LexContext.CommandStart);
			t = after.token;
			if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
				const termTok = this.tok.next(LexContext.CommandStart);
				item.terminator = CASE_TERMINATORS[termTok.token];
				item.end = termTok.end;
			} else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
				this.unexpectedToken(after);
				invalid = true;
			}
			items.push(item);
			this.skipNewlines(LexContext.CasePattern);
			t = this.tok.peek(LexContext.CasePattern).token;
		}
		const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'esac' to close 'case'", this.tok.getPos());
		const end = closeEnd >= 0 ? closeEnd : pos;
		this.syntaxDepth--;
		return {
			type: "Case",
			pos,
			end,
			word,
			items
		};
	}
	selectClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const name = this.readRequiredWord("select");
		let wordlist;
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
			this.tok.next(LexContext.CommandStart);
			wordlist = [];
			while (this.tok.peek(LexContext.Normal).token === Token.Word) wordlist.push(this.readWord(LexContext.Normal));
		}
		this.skipSemi();
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return {
				type: "Select",
				pos,
				end: bg.end,
				name,
				wordlist,
				body: bg.body
			};
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum select nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'select'", this.tok.getPos());
			return {
				type: "Select",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				name,
				wordlist,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'select'", this.tok.getPos());
		return {
			type: "Select",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			name,
			wordlist,
			body: this.makeCompoundList(body)
		};
	}
	testCommand() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const expr = this.parseTestOr();
		const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
		if (closeEnd < 0) this.error("expected ']]' to close '[['", this.tok.getPos());
		return {
			type: "TestCommand",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			expression: expr
		};
	}
	parseTestOr() {
		const first = this.parseTestAnd();
		if (this.tok.peek(LexContext.TestMode).token !== Token.Or) return first;
		const operands = [first];
		do {
			this.tok.next(LexContext.TestMode);
			operands.push(this.parseTestAnd());
		} while (this.tok.peek(LexContext.TestMode).token === Token.Or);
		return {
			type: "TestLogical",
			pos: first.pos,
			end: operands[operands.length - 1].end,
			operator: "||",
			operands
		};
	}
	parseTestAnd() {
		const first = this.parseTestNot();
		if (this.tok.peek(LexContext.TestMode).token !== Token.And) return first;
		const operands = [first];
		do {
			this.tok.next(LexContext.TestMode);
			operands.push(this.parseTestNot());
		} while (this.tok.peek(LexContext.TestMode).token === Token.And);
		return {
			type: "TestLogical",
			pos: first.pos,
			end: operands[operands.length - 1].end,
			operator: "&&",
			operands
		};
	}
	parseTestNot() {
		let t = this.tok.peek(LexContext.TestMode);
		if (!isTestNegation(t)) return this.parseTestPrimary();
		const negations = [];
		while (isTestNegation(t)) {
			const bang = this.tok.next(LexContext.TestMode);
			negations.push({
				type: "Negation",
				pos: bang.pos,
				end: bang.end
			});
			t = this.tok.peek(LexContext.TestMode);
		}
		const operand = this.parseTestPrimary();
		return {
			type: "TestNot",
			pos: negations[0].pos,
			end: operand.end,
			negations,
			operand
		};
	}
	parseTestPrimary() {
		if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
			const openPos = this.tok.next(LexContext.TestMode).pos;
			if (this.syntaxDepth >= 256) {
				this.error("maximum test group nesting depth exceeded", openPos);
				const closeEnd = this.tok.skipTestGroup();
				if (closeEnd < 0) this.error("expected ')' to close test group", this.tok.getPos());
				return {
					type: "TestGroup",
					pos: openPos,
					end: closeEnd >= 0 ? closeEnd : openPos,
					expression: {
						type: "TestUnary",
						pos: openPos,
						end: openPos,
						operator: "-n",
						operand: new WordImpl("", openPos, openPos)
					}
				};
			}
			this.syntaxDepth++;
			const expr = this.parseTestOr();
			this.syntaxDepth--;
			const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
			if (closeEnd < 0) this.error("expected ')' to close test group", this.tok.getPos());
			return {
				type: "TestGroup",
				pos: openPos,
				end: closeEnd >= 0 ? closeEnd : openPos,
				expression: expr
			};
		}
		const first = this.tok.next(LexContext.TestMode);
		if (first.token === Token.And || first.token === Token.Or) this.unexpectedToken(first);
		const val = first.value;
		const firstPos = first.pos;
		const firstEnd = first.end;
		if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
			if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
				const operand = this.readTestOperand();
				return {
					type: "TestUnary",
					pos: firstPos,
					end: operand.end,
					operator: val,
					operand
				};
			}
			this.error("expected operand after unary test operator", firstEnd);
			return {
				type: "TestUnary",
				pos: firstPos,
				end: firstEnd,
				operator: val,
				operand: new WordImpl("", firstEnd, firstEnd)
			};
		}
		const nt = this.tok.peek(LexContext.TestMode);
		if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
			const op = this.tok.next(LexContext.TestMode).value;
			let right;
			if (op === "=~") {
				const token = this.tok.readTestRegexWord();
				right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
			} else right = this.readTestOperand();
			const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
			return {
				type: "TestBinary",
				pos: firstPos,
				end: right.end,
				operator: op,
				left,
				right
			};
		}
		const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
		return {
			type: "TestUnary",
			pos: firstPos,
			end: w.end,
			operator: "-n",
			operand: w
		};
	}
	readTestOperand() {
		const t = this.tok.next(LexContext.TestMode);
		if (t.keywordEligible && (t.value === "<" || t.value === ">")) this.error(\`unexpected argument '\${t.value}' to conditional operator\`, t.pos);
		return this.toWord(t);
	}
	functionDef() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const name = this.readWord(LexContext.FunctionName);
		let body;
		if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
			const openPos = this.tok.next(LexContext.CommandStart).pos;
			if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
				this.tok.next(LexContext.CommandStart);
				this.skipNewlines(LexContext.CommandStart);
				body = this.commandAsBody();
			} else body = this.withRedirects(this.subshellBody(openPos));
		} else {
			this.skipNewlines(LexContext.CommandStart);
			body = this.commandAsBody();
		}
		return {
			type: "Function",
			pos,
			end: body.end,
			name,
			body
		};
	}
	simpleCommandOrFunction(coproc) {
		const prefix = [];
		const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
		let lastEnd = cmdPos;
		let ctx = LexContext.CommandStart;
		for (;;) {
			const t = this.tok.peek(ctx).token;
			if (t === Token.Assignment) {
				const assignment = this.tok.next(ctx);
				lastEnd = assignment.end;
				prefix.push(this.parseAssignment(assignment));
			} else if (t === Token.Redirect) {
				const redirect = this.readRedirect(ctx);
				prefix.push(redirect);
				lastEnd = redirect.end;
			} else break;
			ctx = LexContext.CommandPrefix;
		}
		if (this.tok.peek(LexContext.Normal).token !== Token.Word) return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
		const nameToken = this.tok.next(LexContext.Normal);
		const keyword = nameToken.keywordEligible ? nameToken.value : "";
		const name = this.toWord(nameToken);
		ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
		lastEnd = name.end;
		const suffix = [];
		if (coproc) while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
			const token = this.tok.next(LexContext.CommandPrefix);
			const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
			suffix.push(word);
			lastEnd = word.end;
		}
		if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
			this.tok.next(LexContext.Normal);
			if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
				this.tok.next(LexContext.Normal);
				this.skipNewlines(LexContext.CommandStart);
				const body = this.commandAsBody();
				return {
					type: "Function",
					pos: name.pos,
					end: body.end,
					name,
					body
				};
			}
		}
		for (;;) {
			const st = this.tok.peek(ctx).token;
			if (st === Token.Word || st === Token.Assignment) {
				const token = this.tok.next(ctx);
				const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
				suffix.push(w);
				lastEnd = w.end;
			} else if (st === Token.Redirect) {
				const redirect = this.readRedirect(ctx);
				suffix.push(redirect);
				lastEnd = redirect.end;
			} else break;
		}
		return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
	}
	readRedirect(ctx) {
		const t = this.tok.next(ctx);
		const tPos = t.pos;
		const tEnd = t.end;
		const descriptor = t.fileDescriptor !== void 0 ? {
			type: "FileDescriptor",
			pos: tPos,
			end: t.descriptorEnd,
			value: t.fileDescriptor
		} : t.variableName !== void 0 ? {
			type: "FileDescriptorVariable",
			pos: tPos,
			end: t.descriptorEnd,
			name: t.variableName
		} : void 0;
		const hasTarget = t.targetEnd > t.targetPos;
		if (!hasTarget) this.error("expected redirect target", t.targetPos);
		if (t.value === "<<" || t.value === "<<-") {
			const r = {
				type: "HereDoc",
				pos: tPos,
				end: tEnd,
				operator: t.value,
				descriptor,
				delimiter: hasTarget ? {
					type: "HereDocDelimiter",
					pos: t.targetPos,
					end: t.targetEnd,
					text: this.source.slice(t.targetPos, t.targetEnd),
					value: t.content ?? "",
					quoted: t.delimiterQuoted
				} : void 0,
				body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
				closing: void 0
			};
			if (hasTarget) this.tok.registerHereDocTarget(r);
			return r;
		}
		const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
		return t.value === "<<<" ? {
			type: "HereString",
			pos: tPos,
			end: tEnd,
			operator: "<<<",
			descriptor,
			target
		} : {
			type: "Redirect",
			pos: tPos,
			end: tEnd,
			operator: REDIRECT_OPS[t.value] ?? ">",
			descriptor,
			target
		};
	}
	commandAsBody() {
		const cmd = this.command();
		if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc") return cmd;
		this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
		return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
	}
	readWord(ctx) {
		return this.toWord(this.tok.next(ctx));
	}
	readRequiredWord(keyword) {
		const t = this.tok.peek(LexContext.Normal);
		if (t.token === Token.Word) return this.toWord(this.tok.next(LexContext.Normal));
		if (t.token !== Token.EOF) this.error(\`expected word after '\${keyword}'\`, t.pos);
		return new WordImpl("", t.pos, t.pos);
	}
	toWord(tok) {
		const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
		const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
		return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
	}
	toWordFromPosEnd(tok, pos, end) {
		if (tok.pos === pos && tok.end === end) return this.toWord(tok);
		return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
	}
	parseAssignment(token) {
		return new AssignmentImpl(token.raw ? token.value : this.source.slice(token.pos, token.end), token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
	}
	makeCompoundList(commands) {
		const p = this.tok.getPos();
		return {
			type: "CompoundList",
			pos: commands.length > 0 ? commands[0].pos : p,
			end: commands.length > 0 ? commands[commands.length - 1].end : p,
			commands
		};
	}
};
// src/core/paths.ts
/** \`path\` as seen from \`folder\`, or undefined if it lies outside. */
function pathWithin(folder, path) {
	const relative = node_path.posix.relative(folder, path);
	return relative === ".." || relative.startsWith("../") ? void 0 : relative;
}
// starter-guard/src/unknown.ts
const ORIGINS = {
	variable: "v",
	environment: "e",
	output: "o"
};
const MARK = /\\uFDD0(\\w)(\\w*)\\uFDD1/g;
function mark(origin, name) {
	return \`\\uFDD0\${ORIGINS[origin]}\${name.replace(/\\W/g, "_")}\\uFDD1\`;
}
const UNKNOWN = mark("output", "");
/** The names that a text's marks of these origins carry. */
function marksIn(text, ...origins) {
	return [...text.matchAll(MARK)].filter(([, letter]) => origins.some((origin) => ORIGINS[origin] === letter)).map(([, , name = ""]) => name);
}
const isKnown = (text) => !text.includes("﷐");
const startsUnknown = (text) => text.startsWith("﷐");
/** The text as it would be if no variable in it were set. */
function withVariablesUnset(text) {
	return text.replace(MARK, (whole, origin) => origin === ORIGINS.variable ? "" : whole);
}
function readable(text) {
	return text.replace(MARK, (_, origin, name) => origin === ORIGINS.variable ? \`$\${name}\` : "...");
}
/** Keeps a call from bringing marks of its own. */
const unmarked = (text) => text.replace(/[\\uFDD0-\\uFDD2]/g, "�");
// starter-guard/src/paths.ts
const nameOf = (path) => node_path.posix.basename(path);
/** A Windows path as Git Bash spells it. Any other path is left as it is. */
function portable(path) {
	if (!/^[a-z]:[\\\\/]/i.test(path)) return path;
	return \`/\${path.charAt(0).toLowerCase()}\${path.slice(2).replaceAll("\\\\", "/")}\`;
}
/** The result is absolute, unless it starts from a folder that is not known. */
function resolvePath(cwd, text) {
	const path = portable(text);
	const joined = path.startsWith("/") || startsUnknown(path) ? node_path.posix.normalize(path) : node_path.posix.join(cwd, path);
	return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}
function expandHome(text, home) {
	return text.replace(/^~([\\w.-]*)(?=\\/|$)/, (_, user) => user ? node_path.posix.join(home, "..", user) : home);
}
/** Whether a path lies below a folder. The folder itself does not, nor does a path with an unknown start. */
function isInside(path, folder) {
	return path.startsWith("/") && Boolean(pathWithin(folder, path));
}
// starter-guard/src/arguments.ts
/** A set of names, written with spaces between them. */
const names = (list) => new Set(list.trim().split(/\\s+/));
/** A table whose keys each name several programs, by program. */
function byProgram(table) {
	return new Map(Object.entries(table).flatMap(([programs, entry]) => [...names(programs)].map((name) => [name, entry])));
}
/**
* Reads a command line by the usual conventions. \`valued\` lists the options that take a value. With \`stopAfter\`,
* options end at the operand that follows that many, as they do for a program that runs another.
*/
function readArguments(args, valued = "", stopAfter = Number.POSITIVE_INFINITY) {
	const takesValue = names(valued);
	const groups = [];
	const operands = [];
	let at = 0;
	const next = () => args[at++];
	while (at < args.length && operands.length <= stopAfter) {
		const word = next() ?? "";
		if (word === "--") break;
		if (/^-./.test(word)) groups.push(optionsIn(word, takesValue, next));
		else operands.push(word);
	}
	const given = groups.flat();
	return {
		operands: operands.concat(args.slice(at)),
		has: (...options) => given.some(([option]) => options.includes(option)),
		values: (...options) => given.flatMap(([option, value]) => options.includes(option) && value !== void 0 ? [value] : [])
	};
}
/** Reads \`--name=value\`, \`-name\` or a cluster such as \`-xvf\`. A value that is not in the word is the next one. */
function optionsIn(word, takesValue, next) {
	if (takesValue.has(word)) return [[word, next()]];
	if (word.startsWith("--")) {
		const equals = word.indexOf("=");
		return [equals < 0 ? [word] : [word.slice(0, equals), word.slice(equals + 1)]];
	}
	const flags = [];
	for (let letter = 1; letter < word.length; letter++) {
		const option = \`-\${word[letter]}\`;
		if (takesValue.has(option)) return [...flags, [option, word.slice(letter + 1) || next()]];
		flags.push([option]);
	}
	return flags;
}
const GIT_OPTIONS = "-C -c --git-dir --work-tree --namespace --config-env";
/** Separates git's own options from its subcommand. \`folder\` is where \`-C\` leads. */
function readGit(args) {
	const { operands, values } = readArguments(args, GIT_OPTIONS, 0);
	const [written = "", ...rest] = operands;
	const alias = values("-c").find((setting) => setting.startsWith(\`alias.\${written}=\`));
	const [subcommand = "", ...first] = (alias?.slice(alias.indexOf("=") + 1).replace(/^!git /, ""))?.split(" ") ?? [written];
	return {
		subcommand,
		rest: first.concat(rest),
		folder: values("-C").join("/") || "."
	};
}
// starter-guard/src/files/use.ts
function usesFrom(cwd) {
	return (kind, paths, tree = false) => paths.filter(Boolean).map((path) => ({
		kind,
		path: resolvePath(cwd, path),
		tree
	}));
}
/** The path in \`host:path\` or \`HEAD:path\`. */
const afterColon = (text) => text.slice(text.indexOf(":") + 1);
// starter-guard/src/files/copies.ts
const OPTIONS = {
	scp: "-i -P -o -F",
	rsync: "-e --exclude --include --filter"
};
function copies({ program, args }, use) {
	const { operands: sources, has, values } = readArguments(args, OPTIONS[program] ?? "-t -m -o -g -S");
	if (program === "rsync" && has("-n", "--dry-run")) return [];
	const target = values("-t", "--target-directory")[0] ?? (sources.length > 1 ? sources.pop() : void 0) ?? ".";
	const insideTarget = sources.filter((source) => !source.endsWith(".")).map((source) => \`\${target}/\${nameOf(source)}\`);
	const moved = program === "mv" || has("--remove-source-files") ? sources : [];
	const mirrors = args.some((word) => word.startsWith("--delete")) && sources.some((source) => /(\\/|^\\.)$/.test(source));
	return [
		...use("read", sources.map(afterColon), true),
		...use(target === "/dev/null" ? "delete" : "move", moved, true),
		...use("write", [target]),
		...use("write", insideTarget, true),
		...use("delete", mirrors && !target.includes(":") ? [target] : [], true)
	];
}
function archives({ program, args }, use) {
	const leftOutAt = program === "zip" ? args.indexOf("-x") : -1;
	const { operands, has, values } = readArguments(leftOutAt < 0 ? args : args.slice(0, leftOutAt), "-C --exclude");
	const [folder = "."] = values("-C", "--directory");
	const paths = operands.map((path) => resolvePath(folder, path));
	if (program === "tar" && /^(-?[a-z]{0,5}x|--extract)/.test(args[0] ?? "")) return use("write", [folder, ...paths]);
	const members = paths.filter((path) => !/\\.(tar|tgz|gz|xz|bz2|zst)$/.test(path));
	return [...use("read", paths, true), ...use("delete", has("--remove-files") ? members : [], true)];
}
// starter-guard/src/files/git.ts
const LEFT_OUT = /^:[!^(]/;
function gitUses({ args, cwd }) {
	const { subcommand, rest, folder } = readGit(args);
	const use = usesFrom(resolvePath(cwd, folder));
	const given = readArguments(rest, "-m -e -S -G -b -s --message --grep --source");
	const { operands, has } = given;
	const paths = operands.filter((path) => !LEFT_OUT.test(path)).map(afterColon);
	if (readsPaths(subcommand, given)) return use("read", paths);
	if (writesPaths(subcommand, given)) return use("write", paths, true);
	if (subcommand === "grep") return use("read", paths.slice(has("-e") ? 0 : 1));
	if (subcommand === "stash") return use(paths[0] === "show" ? "read" : "write", paths.slice(rest.includes("--") ? 0 : 1), true);
	if (subcommand !== "clean" || has("-n", "--dry-run")) return [];
	const some = (paths.length > 0 ? paths : ["."]).map((path) => \`\${path}/\${UNKNOWN}\`);
	return [...use("write", paths, true), ...use("delete", some, true)];
}
function readsPaths(subcommand, { has }) {
	if (/^(diff|show)$/.test(subcommand)) return !has("--stat", "--name-only", "--name-status", "--quiet");
	return subcommand === "log" ? has("-p", "-u", "--patch") : /^(add|archive|blame|cat-file)$/.test(subcommand);
}
function writesPaths(subcommand, { has }) {
	const onlyIndex = has("--cached", "--staged", "-S") && !has("--worktree", "-W");
	return /^(checkout|restore|rm|mv)$/.test(subcommand) && !onlyIndex;
}
// starter-guard/src/files/other.ts
/** Options whose value is text, a pattern, or a file that a program loads for its own use and does not show. */
const NOT_OPENED = \`-m -t -k -b --message --title --body --notes --description --grep --search --env-file --envfile --env --dotenv --kubeconfig --key --key-file --identity --private-key\`;
const LEAVES_OUT = /^--[\\w-]{0,30}(ignore|exclude)[\\w-]{0,30}$/i;
const OUTPUTS = "-o -O -out -keyout --output --output-document --out-file";
const ADDRESS_OR_SETTING = /^(\\w+:\\/\\/|[\\w.-]+:\\d+\\/|[\\w-]+=)/;
/** Uploads name their file after \`@\` or \`=\`, and copies from a container after \`:\`. */
const EMBEDDED_PATH = /^(?:[^\\s@]{0,80}[@<]|--[\\w-]{0,20}file=|[\\w-]{1,80}:(?=\\/\\w))(\\S+)$/;
/** A program that we do not know is taken to open every file that it is given. */
function otherUses(run, use, home) {
	const { program } = run;
	const args = run.args.filter((word, at) => word.startsWith("-") || !LEAVES_OUT.test(run.args[at - 1] ?? ""));
	if (program === "gh" && args[0] === "search") return [];
	const outputs = program === "unzip" ? "-d" : OUTPUTS;
	const { operands, has, values } = readArguments(args, \`\${NOT_OPENED} \${outputs} -T -in\`);
	const rewrites = has("--write", "--fix", "--in-place") || program === "json" && has("-I");
	const local = operands.map((word) => word.replace(/^file:\\/\\//, "")).filter((word) => !ADDRESS_OR_SETTING.test(word));
	const loaded = new Set(values(...names(NOT_OPENED)));
	const attached = args.flatMap((word) => EMBEDDED_PATH.exec(word)?.[1] ?? []).filter((path) => !loaded.has(path)).map((path) => expandHome(path, home));
	return [
		...use(rewrites ? "write" : "pass", local),
		...use("pass", attached),
		...use(printsKey(run) ? "read" : "pass", values("-in")),
		...use("read", values("-T", "--upload-file")),
		...use("write", values(...names(outputs)))
	];
}
function printsKey({ program, args }) {
	const showsLess = args.some((word) => /^-(pub|check|modulus|out)/.test(word));
	return program === "openssl" && /^(rsa|ec|pkey|pkcs8)$/.test(args[0] ?? "") && !showsLess;
}
// starter-guard/src/files/text.ts
const GREP_OPTIONS = "-e -f -A -B -C -m --regexp --file --include --exclude --exclude-dir --context --max-count";
const RIPGREP_OPTIONS = \`\${GREP_OPTIONS} -g -G -t -T --glob --iglob --type --ignore\`;
function searches({ program, args }, use) {
	const isGrep = program.endsWith("grep");
	const { operands, has, values } = readArguments(args, isGrep ? GREP_OPTIONS : RIPGREP_OPTIONS);
	if (has("--files")) return [];
	const patterns = has("-e", "--regexp", "-f") ? values("-e", "--regexp") : operands.splice(0, 1);
	const globs = values("--include", "-g", "--glob", "--iglob", "-G");
	const chosen = globs.filter((glob) => !glob.startsWith("!")).map((glob) => \`**/\${glob}\`);
	const tree = !isGrep || has("-r", "-R", "--recursive");
	const reads = use("read", [
		...operands,
		...values("-f", "--file"),
		...chosen
	], tree);
	const seesHidden = isGrep ? tree : args.some((word) => /^-uu+$/.test(word)) || has("--hidden", "-.");
	const printsLines = !has("-l", "-L", "-c", "-q", "--files-with-matches", "--count");
	if (!seesHidden || !printsLines || chosen.length > 0 || has("-t", "--type")) return reads;
	const excluded = values("--exclude", "--exclude-dir").concat(globs.map((glob) => glob.slice(1)));
	const folders = use("read", operands.length > 0 ? operands : ["."]);
	return reads.concat(folders.map(({ path }) => ({
		kind: "search",
		folder: path,
		patterns,
		excluded
	})));
}
/** Programs whose first operand is a script, not a file. */
function filters({ program, args }, use) {
	const isJson = program === "jq" || program === "yq";
	const { operands, has, values } = readArguments(program === "yq" && /^(e|ea|eval|eval-all)$/.test(args[0] ?? "") ? args.slice(1) : args, isJson ? "-f --arg --argjson --indent" : "-e -f -F -v --expression --file");
	const scriptIsOption = has("-f", "--file") || !isJson && has("-e", "--expression");
	const files = operands.filter(Boolean).slice(scriptIsOption ? 0 : 1 + values("--arg", "--argjson").length);
	return use(program === "sd" || has("-i", "--in-place", "--inplace") ? "write" : "read", files);
}
// starter-guard/src/files/by-program.ts
/** These take names or text, and never show or change what a file holds. */
const ONLY_NAMES = \`echo printf ls ll tree stat file du df wc basename dirname realpath readlink which type mkdir export
  declare local unset true false : man ssh-add ssh-keygen ssh-copy-id venv virtualenv test-path command\`;
const SHOW_FILES = \`cat tac nl head tail less more bat batcat view strings xxd od hexdump base64 base32 cut sort uniq rev
  paste join comm diff sdiff cmp fold column pr iconv envsubst pbcopy xclip gzip zcat open get-content gc\`;
const operandsOf = ({ args }) => readArguments(args).operands;
const READERS = byProgram({
	[ONLY_NAMES]: () => [],
	[SHOW_FILES]: (run, use) => use("read", operandsOf(run), run.args.includes("-r")),
	"tee sponge touch truncate patch dos2unix set-content add-content": (run, use) => use("write", operandsOf(run)),
	"vi vim nvim nano emacs ed ex": (run, use) => [...use("read", operandsOf(run)), ...use("write", operandsOf(run))],
	"rm unlink shred srm": (run, use) => use("delete", operandsOf(run).map(worstCase), isRecursive(run)),
	"rimraf del-cli trash trash-put remove-item": (run, use) => use("delete", operandsOf(run).map(worstCase), true),
	"chmod chown chgrp chattr": permissions,
	dd: blockCopy,
	"cp mv ln install scp rsync": copies,
	"tar zip 7z": archives,
	"grep egrep fgrep rg ag ack": searches,
	"sed gsed awk gawk jq yq sd": filters,
	git: gitUses
});
/** What a command would do to the files that it names. */
function fileUses(run, home) {
	return (READERS.get(run.program) ?? otherUses)(run, usesFrom(run.cwd), home);
}
/** A long option may be cut short, as in \`--rec\`. */
const isRecursive = ({ args }) => readArguments(args).has("-r", "-R") || args.some((word) => word.startsWith("--r"));
/** \`$UNSET/\` and \`$UNSET/*\` are the root of the file system. */
function worstCase(path) {
	const bare = withVariablesUnset(path);
	return !isKnown(path) && /^\\/+(\\*|usr|etc|var|home)?$/.test(bare) ? bare : path;
}
function permissions(run, use) {
	return /^[ugoa]*\\+r?x$/.test(run.args[0] ?? "") ? [] : use("permissions", operandsOf(run), isRecursive(run));
}
function blockCopy({ args }, use, home) {
	const paths = (key) => args.filter((word) => word.startsWith(key)).map((word) => expandHome(word.slice(key.length), home));
	return [...use("read", paths("if=")), ...use("write", paths("of="))];
}
// starter-guard/src/trace.ts
/** The starter guard cannot tell what a call would do. The message completes "because". */
var UnreadableCall = class extends Error {};
/** Loops and variables let a short command stand for endless work. This much takes about a second. */
const MAX_WORK = 2e7;
/** What is learnt while following one call. */
var Trace = class {
	context;
	actions = [];
	/** The text of files that the call itself writes, so that running one later can be followed. */
	written = /* @__PURE__ */ new Map();
	functions = /* @__PURE__ */ new Map();
	spent = 0;
	constructor(context) {
		this.context = context;
	}
	spend(characters) {
		this.spent += characters;
		if (this.spent > MAX_WORK) throw new UnreadableCall("it expands to too much work. Split it into simpler commands");
	}
};
// starter-guard/src/programs/built-ins.ts
const MAX_PATH_LENGTH = 1024;
/** Returns undefined for any other program. */
function runBuiltIn({ program, args, input }, shell) {
	switch (program) {
		case "cd": return changeFolder(args, shell.home, shell);
		case "pushd":
		case "popd": return changeFolder(args, "-", shell);
		case "read":
			for (const name of readArguments(args, "-d -p -n -t -u").operands) shell.set(name, input.trim() || UNKNOWN);
			return "";
		case "set":
			if (args[0] === "--") shell.set("@", args.slice(1).join("﷒"));
			return args.length > 0 ? "" : void 0;
		case "test":
		case "[":
			if (args.length <= 4) shell.noteTested(args.filter((word) => !word.includes("/")).join());
			return "";
		case "eval": return shell.walkText(args.join(" "), input);
		case "trap": return shell.subshell().walkText(args[0] ?? "");
		case "source":
		case ".": return sourceFile(args[0] ?? "", shell, input);
		default: return;
	}
}
function changeFolder(args, fallback, shell) {
	const [folder = fallback] = readArguments(args).operands;
	const next = folder === "-" ? shell.get("OLDPWD") ?? UNKNOWN : shell.resolve(folder);
	shell.set("OLDPWD", shell.cwd);
	shell.cwd = next.length > MAX_PATH_LENGTH ? UNKNOWN : next;
	return "";
}
function sourceFile(file, shell, input) {
	shell.useFile("read", file);
	return shell.walkText(shell.resolve(file) === "/dev/stdin" ? input : shell.textOf(file) ?? "");
}
// src/core/shell/shells.ts
/** The shells that read POSIX syntax, and take a script as a file or after \`-c\`. */
const SHELLS = [
	"sh",
	"dash",
	"ash",
	"bash",
	"zsh",
	"ksh"
];
// starter-guard/src/code/file-calls.ts
const DELETES_TREE = /^(rmtree|rm_rf|rm_r|remove_tree|remove_dir|rimraf|rimrafSync|removeSync|emptyDirSync)$/;
const DELETES = /^(rm|rmSync|rmdirSync|unlink|unlinkSync|(os|Deno)\\.remove|File\\.delete)$/;
const WRITES = /^((write|append)(Text)?File(Sync)?|(File|IO|Bun)\\.write|file_put_contents|createWriteStream|set_key)$/;
const READS = /^(read(Text)?File(Sync)?|read|readlines|File\\.foreach|Bun\\.file|file_get_contents|createReadStream|readfile)$/;
const COPIES = /^(copy|copy2|copyfile|copyFile(Sync)?|cpSync|cp|move|rename(Sync)?|os\\.replace)$/;
function fileArguments(call, snippet) {
	const { name, receiver, args } = call;
	const is = (pattern) => pattern.test(name) || pattern.test(\`\${receiver}.\${name}\`);
	const [first = "", second = ""] = args;
	if (/^read_(text|bytes)$/.test(name)) return [["read", receiver]];
	if (/^write_(text|bytes)$/.test(name)) return [["write", receiver]];
	if (/^(open|fopen|openSync)$/.test(name)) return [openedFile(call, snippet)];
	if (is(DELETES_TREE)) return [[
		"delete",
		first,
		true
	]];
	if (is(DELETES)) return [[
		"delete",
		first || receiver,
		second.includes("recursive")
	]];
	if (is(WRITES)) return [["write", first]];
	if (is(READS) && first) return [["read", first]];
	if (!is(COPIES) || !second) return [];
	return [[/move|rename|replace/.test(name) ? "move" : "read", first], ["write", second]];
}
function openedFile({ receiver, args }, snippet) {
	const [first = "", second = ""] = args;
	const isPerl = /^(my |[A-Z]+$)/.test(first) && snippet.stringsIn(first).length === 0;
	const isMethod = receiver.includes("Path(");
	const [mode = ""] = snippet.stringsIn(isMethod ? first : second);
	const path = args.at(isPerl ? -1 : 0) ?? "";
	return [/^[wax>]|\\+/.test(mode) ? "write" : "read", isMethod ? receiver : path];
}
// starter-guard/src/brackets.ts
/** How a token changes the depth of nesting: 1 if it opens a bracket, -1 if it closes one, and otherwise 0. */
function depthChange(token, opening, closing) {
	return Number(opening.includes(token)) - Number(closing.includes(token));
}
// starter-guard/src/code/snippet.ts
const STRING_OR_COMMENT$1 = /"""[\\s\\S]*?(?:"""|$)|'''[\\s\\S]*?(?:'''|$)|"(?:\\\\.|[^"\\\\\\n])*"?|'(?:\\\\.|[^'\\\\\\n])*'?|\`[^\`]*\`?|(?<!\\S)(?:#|\\/\\/ ).*/g;
const CALL = /\\b([A-Za-z_]\\w{0,40})(?:\\s?\\(| (?=§|ENV|Dir|File))/g;
const BINDING = /\\b([A-Za-z_]\\w{0,40})(?: ?= ?(?!=)([^;\\n]{1,200})| (?:in|of) ([[(]§[^\\])]{1,200}))/g;
const PATH_PIECE = /(?:environ|env|ENV|getenv)(?:\\.get)?[.[({]{1,2}(§\\d+|[A-Z_]+)|§\\d+|\\b(?:home|homedir|cwd|getcwd|pwd|parent)\\b|\\b(?:tmpdir|gettempdir|mkdtemp\\w*)\\b|(?<![.\\w§])[A-Za-z_]\\w*\\b(?![.(§])/g;
const INTERPOLATED_HOME = /^(\\$HOME|\\$ENV\\{HOME\\}|[$#]?\\{[^}]{0,40}(HOME|home)[^}]{0,10}\\})/;
const PERL_MODE = /^[<>]{1,2} ?/;
const VARIABLE = /\\b(?:environ|process\\.env|Deno\\.env|Bun\\.env|ENV|getenv)\\b(?:\\.get|\\.fetch)?(?:[.[({]['"]?(§\\d+|\\w+))?/g;
const MAX_CALL_LENGTH = 400;
const MAX_PIECES = 8;
/**
* Inline Python, JavaScript, Ruby, Perl or PHP. It is not parsed. Its strings are set aside, as \`§0\`, \`§1\` and so on,
* so that text which only mentions a call is not taken for one, and calls are then found by their shape.
*/
var Snippet = class {
	shell;
	skeleton;
	strings = [];
	/** The expressions that each name may stand for: one that it is given, or those of a list that it runs through. */
	bindings = /* @__PURE__ */ new Map();
	constructor(code, shell) {
		this.shell = shell;
		this.skeleton = code.replaceAll("§", "").replace(STRING_OR_COMMENT$1, (text) => {
			if (/^[#/]/.test(text)) return "";
			const quote = /^("""|''')/.test(text) ? 3 : 1;
			return \`§\${this.strings.push(text.slice(quote, -quote)) - 1}\`;
		});
		for (const [, name = "", value, list = ""] of this.skeleton.matchAll(BINDING)) this.bindings.set(name, value ? [value] : list.split(","));
	}
	*calls() {
		for (const { 0: opening, 1: name = "", index } of this.skeleton.matchAll(CALL)) yield {
			name,
			receiver: this.receiverBefore(index),
			args: this.argumentsAt(index + opening.length)
		};
	}
	meaningsOf(expression) {
		return this.bindings.get(expression.trim()) ?? [expression];
	}
	stringsIn(expression = "") {
		return (this.meaningsOf(expression).join().match(/§\\d+/g) ?? []).map((token) => this.text(token));
	}
	/** The path that an expression builds, read as its pieces joined in order. */
	pathOf(expression, depth = 0) {
		return [...expression.replace(/\\b(require|__import__)\\(§\\d+\\)/g, "").matchAll(PATH_PIECE)].slice(0, MAX_PIECES).map(([piece, variable]) => variable ? this.shell.get(this.text(variable)) ?? UNKNOWN : this.pathPiece(piece, depth)).join("/") || UNKNOWN;
	}
	/** Marks for the variables whose values an expression holds. Asking whether one is set shows no value. */
	variablesIn(expression) {
		const code = this.meaningsOf(expression).join();
		return [code, ...this.stringsIn(code).flatMap((text) => text.match(/\\{[^{}]{1,200}\\}/g) ?? [])].filter((each) => !/\\b(bool|Boolean|len|keys|length|sorted|list|in|is)\\b|!|\\?(?!\\?)|==/.test(each)).flatMap((each) => [...each.matchAll(VARIABLE)]).map(([, name = "items"]) => /^(items|copy|to_h|toObject)$/.test(name) ? mark("environment", "") : mark("variable", this.text(name))).join("");
	}
	pathPiece(piece, depth) {
		const { home, cwd } = this.shell;
		if (piece.startsWith("§")) return expandHome(this.text(piece).replace(PERL_MODE, "").replace(INTERPOLATED_HOME, "~"), home);
		const [value] = this.bindings.get(piece) ?? [];
		if (value !== void 0 && depth < 2) return this.pathOf(value, depth + 1);
		if (/^home(dir)?$/.test(piece)) return home;
		if (/^(cwd|getcwd|pwd)$/.test(piece)) return cwd;
		return piece === "parent" ? ".." : UNKNOWN;
	}
	text(token) {
		const text = token.startsWith("§") ? this.strings[Number(token.slice(1))] ?? "" : token;
		this.shell.trace.spend(20 + text.length);
		return text;
	}
	/** Up to the closing bracket or, for a call without brackets, the end of the statement. */
	argumentsAt(start) {
		const args = [""];
		let depth = 0;
		for (const letter of this.skeleton.slice(start, start + MAX_CALL_LENGTH)) {
			depth += depthChange(letter, "([{", ")]}");
			if (depth < 0 || letter === ";" || letter === "\\n" && this.skeleton[start - 1] !== "(") break;
			if (letter === "," && depth === 0) args.push("");
			else args[args.length - 1] += letter;
		}
		return args;
	}
	receiverBefore(method) {
		if (this.skeleton[method - 1] !== ".") return "";
		let start = method - 1;
		for (let depth = 0; start > Math.max(0, method - MAX_CALL_LENGTH); start--) {
			const letter = this.skeleton.charAt(start - 1);
			depth -= depthChange(letter, "(", ")");
			if (depth < 0 || depth === 0 && /[\\s;=,]/.test(letter)) break;
		}
		return this.skeleton.slice(start, method - 1);
	}
};
// starter-guard/src/code/read.ts
const RUNS = /^(system|popen|Popen|run|call|check_call|check_output|getoutput|(exec|execFile|spawn)(Sync)?|shell_exec)$/;
const QUERIES = /^(execute|executescript|exec|query|raw|sql|text|run|executeRaw\\w*)$/;
const PRINTS = /^(print|pprint|log|dir|table|puts|pp|p|echo|var_dump|print_r)$/;
const LOADS_DOTENV = /\\bload_dotenv\\b|\\bDotenv\\.load\\b|\\bloadEnvFile\\b|["']dotenv(\\/config)?["']/;
/** Records what inline code would do, and returns what it would print. */
function readCode(code, shell, loadsDotenv) {
	const snippet = new Snippet(code, shell);
	const usesAws = snippet.skeleton.includes("boto3");
	let printed = "";
	let output = \`\${UNKNOWN}\\n\`;
	for (const call of snippet.calls()) {
		const { name, args } = call;
		recordFileUses(call, snippet, shell);
		if (RUNS.test(name)) output += runFromCode(args, snippet, shell.subshell());
		if (QUERIES.test(name)) shell.trace.actions.push({
			kind: "query",
			text: snippet.stringsIn(args[0]).join(" ")
		});
		if (/^(delete|terminate)_/.test(name) && usesAws) shell.execute([
			"aws",
			"boto3",
			name.replaceAll("_", "-")
		]);
		if (PRINTS.test(name)) printed += args.map((each) => snippet.variablesIn(each)).join("");
	}
	if ((printed || /\\.parsed\\b/.test(snippet.skeleton)) && (loadsDotenv || LOADS_DOTENV.test(code))) shell.execute(["cat", ".env"]);
	shell.trace.actions.push({
		kind: "query",
		text: snippet.skeleton
	});
	return output + printed;
}
function recordFileUses(call, snippet, shell) {
	for (const [kind, expression, tree] of fileArguments(call, snippet)) for (const each of snippet.meaningsOf(expression)) shell.useFile(kind, snippet.pathOf(each), tree);
	if (call.name === "dotenv_values") shell.execute(["cat", snippet.stringsIn(call.args[0])[0] ?? ".env"]);
}
function runFromCode([first = "", second = ""], snippet, shell) {
	const words = snippet.stringsIn(first);
	if (second.trim().startsWith("[")) return shell.execute([...words, ...snippet.stringsIn(second)]);
	return snippet.meaningsOf(first).join().trim().startsWith("[") ? shell.execute(words) : shell.walkText(words[0] ?? "");
}
// starter-guard/src/code/interpreters.ts
/** The interpreters, each with its options whose value is code. */
const INLINE_OPTIONS = byProgram({
	"python pypy": "-c",
	"node nodejs tsx ts-node bun deno": "-e -p -pe --eval --print",
	"ruby perl": "-e -E",
	php: "-r"
});
/** Follows the code, module or script that an interpreter is given. */
function runInterpreter({ program, args, input }, shell) {
	const module = program.startsWith("py") && pythonModule(args);
	if (module) return shell.subshell().execute(module, input);
	const inline = INLINE_OPTIONS.get(program) ?? "";
	const given = readArguments(args, \`\${inline} -r -M -I -W -X --require --import --env-file\`, 0);
	const [script = "-", ...rest] = given.operands;
	const isDenoEval = program === "deno" && script === "eval";
	const pieces = isDenoEval ? rest : given.values(...names(inline));
	const scriptText = script === "-" ? input : shell.textOf(script);
	const code = pieces.length > 0 ? pieces.join("\\n") : scriptText;
	if (code === void 0) return program === "deno" ? void 0 : shell.subshell().execute(given.operands, input);
	const isFilter = /^(perl|ruby)$/.test(program);
	if (!isDenoEval) shell.execute([isFilter && given.has("-i") ? "tee" : "cat", ...given.operands]);
	return runCode(code, !isFilter && given.has("-p", "-pe", "--print"), given, shell.subshell());
}
/** The command in \`python -m COMMAND\`. */
function pythonModule(args) {
	const at = args.findIndex((word) => word === "-m" || !word.startsWith("-"));
	return args[at] === "-m" ? args.slice(at + 1) : void 0;
}
function runCode(code, printsResult, { has, values }, shell) {
	const loadsDotenv = has("--env-file") || values("-r", "--require", "--import").some((name) => name.startsWith("dotenv"));
	return readCode(printsResult ? \`print(\${code})\` : code, shell, loadsDotenv);
}
// starter-guard/src/programs/find.ts
const NAME_TEST = /^-i?(name|path|wholename)$/;
const REGEX_TEST = /^-i?regex$/;
const NARROWING = /^-(empty|[acm](time|min)|newer\\w*|size|perm|user|lname|xtype)$/;
const MAX_PATTERNS = 400;
/** Follows \`find\` or \`fd\`. The disk is not searched: a pattern stands for the paths that it would find. */
function runFind({ program, args }, shell) {
	const { roots, patterns, templates } = program === "find" ? readFind(args) : readFd(args);
	if (roots.length * patterns.length > MAX_PATTERNS) throw new UnreadableCall("it gives find too many patterns. Split it into simpler commands");
	const found = (roots.length > 0 ? roots : ["."]).flatMap((root) => patterns.map((name) => \`\${root}/\${name}\`));
	if (templates.length === 0) return \`\${found.join("\\n")}\\n\`;
	return templates.flatMap((words) => found.map((path) => words.map((word) => word.split("{}").join(path)))).map((words) => shell.subshell().execute(words)).join("");
}
function readFind(all) {
	const args = /^-[HLP]$/.test(all[0] ?? "") ? all.slice(1) : all;
	const firstTerm = args.findIndex((word) => /^[-(!]/.test(word));
	const roots = firstTerm < 0 ? args : args.slice(0, firstTerm);
	const terms = termsOf(args.slice(roots.length));
	const pruneAt = terms.findLastIndex(({ name, next }) => name === "-prune" && next === "-o");
	const patterns = terms.slice(pruneAt + 1).flatMap(patternOf);
	const narrowed = terms.some(({ name, next }) => NARROWING.test(name) || name === "-type" && next === "l");
	if (patterns.length === 0) patterns.push(narrowed ? \`**/\${UNKNOWN}\` : "**");
	return {
		roots,
		patterns,
		templates: terms.flatMap(({ command }) => command ? [command] : [])
	};
}
function termsOf(words) {
	const terms = [];
	for (let at = 0; at < words.length; at++) {
		const [name = "", next = ""] = words.slice(at, at + 2);
		const term = {
			name,
			next,
			negated: /^(!|-not)$/.test(words[at - 1] ?? "")
		};
		if (name === "-delete") term.command = [
			"rm",
			"-r",
			"{}"
		];
		if (NAME_TEST.test(name) || REGEX_TEST.test(name)) at++;
		if (/^-(exec|ok)(dir)?$/.test(name)) {
			const start = at + 1;
			while (at < words.length && words[at] !== ";" && words[at] !== "+") at++;
			term.command = words.slice(start, at);
		}
		terms.push(term);
	}
	return terms;
}
function patternOf({ name, next, negated }) {
	if (NAME_TEST.test(name) && !negated) return [\`**/\${next.replace(/^[*.]\\//, "")}\`];
	if (!REGEX_TEST.test(name)) return [];
	const glob = nameOf(next).replaceAll(".*", "*").replace(/[\\\\$]/g, "");
	return [\`**/\${glob === "*" ? UNKNOWN : glob}\`];
}
function readFd(args) {
	const execAt = args.findIndex((word) => /^(-[xX]|--exec(-batch)?)$/.test(word));
	const command = execAt < 0 ? [] : args.slice(execAt + 1);
	const { operands, values } = readArguments(execAt < 0 ? args : args.slice(0, execAt), "-e -t -E -d --extension --type --exclude --max-depth");
	const [pattern = ".", ...roots] = operands;
	const name = pattern === "." ? "*" : pattern.replace(/[\\\\^$]/g, "");
	const extensions = values("-e", "--extension").map((extension) => \`**/*.\${extension}\`);
	const templates = command.length === 0 ? [] : [command.includes("{}") ? command : [...command, "{}"]];
	return {
		roots,
		patterns: extensions.length > 0 ? extensions : [\`**/\${name}\`],
		templates
	};
}
// src/core/shell/wrappers.ts
const taking = (options = "", rest = {}) => ({
	valued: options.split(" ").filter(Boolean),
	...rest
});
const WRAPPERS = new Map(Object.entries({
	timeout: taking("-s -k --signal --kill-after", { operands: 1 }),
	time: taking(),
	nice: taking("-n --adjustment"),
	nohup: taking(),
	stdbuf: taking("-i -o -e"),
	command: taking(),
	builtin: taking(),
	noglob: taking(),
	env: taking("-u -C --unset --chdir", { commandOption: "-S" }),
	exec: taking("-a"),
	sudo: taking("-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir"),
	doas: taking("-u -C"),
	pkexec: taking("--user"),
	xargs: taking("-n -I -L -P -s -d -E -a --max-args --max-procs --delimiter --arg-file", { takesStdin: true }),
	watch: taking("-n --interval"),
	setsid: taking(),
	ionice: taking("-c -n -p"),
	chrt: taking("", { operands: 1 }),
	taskset: taking("", { operands: 1 }),
	flock: taking("-w -E", {
		operands: 1,
		commandOption: "-c"
	}),
	strace: taking("-o -e -p -s -u"),
	ltrace: taking("-o -e -p -s -u"),
	unshare: taking(),
	nsenter: taking("-t"),
	script: taking("", { commandOption: "-c" })
}));
// starter-guard/src/programs/wrappers.ts
/** What the starter guard knows beyond the common list. */
const EXTRAS = byProgram({
	sudo: { folder: ["-D", "--chdir"] },
	pkexec: { valued: "-u" },
	env: {
		script: ["--split-string"],
		folder: ["-C", "--chdir"]
	},
	time: { valued: "-f -o" },
	strace: { valued: "-a" },
	"flock script": {
		valued: "--command",
		own: 1,
		script: ["--command"]
	},
	chrt: {
		after: /^([^a-z./]\\S* )?/i,
		own: 0
	},
	watch: { joins: true },
	xargs: { valued: "-J -j --jobs" },
	"busybox unbuffer chronic caffeinate cross-env shx corepack winpty xvfb-run": {},
	"gtimeout chroot": {
		valued: "-s -k --signal --kill-after",
		own: 1
	},
	"su runuser": {
		valued: "-c -w -u -s --command",
		own: 1,
		script: ["-c", "--command"]
	},
	"nix-shell pwsh powershell": {
		valued: "-c -Command --run --command",
		script: [
			"-c",
			"-Command",
			"--run",
			"--command"
		]
	},
	sshpass: { valued: "-p -f" },
	"proxychains torsocks wsl rtk sail dbus-run-session firejail microk8s minikube k3s": { valued: "-d -f" },
	"gosu su-exec": { own: 1 },
	"vagrant nix": {
		after: /^(ssh|develop|shell) /,
		valued: "-c --command",
		own: 1,
		script: ["-c", "--command"]
	},
	"gcloud fly flyctl": {
		after: /^(compute ssh|ssh console) /,
		valued: "-a -C --app --zone --project --command",
		own: 1,
		script: ["-C", "--command"],
		elsewhere: "host"
	},
	"dotenv dotenv-cli env-cmd dotenvx": {
		after: /^(run )?/,
		valued: "-e -f -v --file --env-file"
	},
	"npx pnpx bunx uvx": {
		valued: "-p -c -w --package --call --from --with --workspace",
		script: ["-c", "--call"]
	},
	npm: {
		after: /^(exec|x) /,
		valued: "-c -w --package --call --prefix --workspace",
		script: ["-c", "--call"]
	},
	"pnpm yarn": {
		after: /^(workspace \\S+ )?(exec |dlx |run |(?!(add|rm|remove|i|install|link|patch|env|set|workspaces?) ))/,
		valued: "-C -F --filter --dir --cwd --package",
		folder: [
			"-C",
			"--dir",
			"--cwd"
		]
	},
	bun: { after: /^(x |run |(?=publish ))/ },
	"uv poetry pipenv pdm hatch rye pipx conda mamba pixi doppler op infisical railway heroku devbox": {
		after: /^(tool )?run /,
		valued: "-n -p -a -c --name --with --python --project --directory --env-file --extra --group --app --config --spec"
	},
	"bundle mise asdf rbenv pyenv composer ddev": { after: /^(exec|x) / },
	"direnv aws-vault": {
		after: /^exec /,
		own: 1
	},
	"docker podman nerdctl docker-compose podman-compose": {
		after: /^(compose |container )?(exec|run) /,
		valued: \`-e -u -w -v -p -f -H -l -m --env --env-file --user --workdir --volume --publish --name --network
  --net --mount --platform --entrypoint --file --project-name --profile --context --host --index --label --add-host\`,
		own: 1,
		elsewhere: "container"
	},
	"kubectl oc": {
		after: /^(exec|run) /,
		valued: "-n -c --namespace --container --context --kubeconfig --image --env",
		own: 1,
		elsewhere: "container"
	},
	ssh: {
		valued: "-i -p -l -o -F -J -L -R -D -b -c -E -S -W",
		own: 1,
		joins: true,
		elsewhere: "host"
	},
	tmux: {
		after: /^(new|new-session|new-window|send-keys) /,
		valued: "-s -t -n -c",
		joins: true
	}
});
function wrapperFor(program) {
	const common = WRAPPERS.get(program);
	const extra = EXTRAS.get(program);
	if (!common) return extra;
	const script = common.commandOption ? [common.commandOption] : [];
	return {
		own: common.operands,
		...extra,
		valued: [
			...common.valued,
			...script,
			extra?.valued
		].join(" "),
		script: script.concat(extra?.script ?? [])
	};
}
// starter-guard/src/programs/unwrap.ts
/** Images that start their tool themselves. */
const TOOL_IMAGE = /\\/(terraform|aws|kubectl|helm|flyway|pulumi)(-cli)?(:|$)/;
function unwrap(run, home) {
	const { program, args } = run;
	if (program === "git") return insideGit(args);
	if (program === "java" && args[0] === "-jar") return { words: [(args[1] ?? "").replace(/(-[\\d.]+)?\\.jar$/, ""), ...args.slice(2)] };
	const wrapper = wrapperFor(program);
	const skipped = wrapper && operandsBeforeCommand(wrapper, args);
	if (!wrapper || skipped === void 0) return void 0;
	const { valued, script = [], folder = [], elsewhere } = wrapper;
	const { operands, has, values } = readArguments(args, valued, skipped);
	if (program === "command" && has("-v", "-V")) return void 0;
	const cwd = elsewhere ? {
		host: home,
		container: UNKNOWN
	}[elsewhere] : values(...folder).at(-1);
	const [text] = values(...script);
	const inner = text === void 0 ? commandAfter(skipped, operands, wrapper, run) : { script: text };
	return inner && {
		...inner,
		cwd
	};
}
/** Undefined if its subcommand runs no command, as with \`docker ps\`. */
function operandsBeforeCommand({ after, valued, own = 0 }, args) {
	if (!after) return own;
	const subcommands = after.exec(\`\${readArguments(args, valued).operands.slice(0, 4).join(" ")} \`);
	return subcommands ? own + subcommands[0].split(" ").length - 1 : void 0;
}
function commandAfter(skipped, operands, { joins, elsewhere }, { program, input }) {
	const rest = operands.slice(skipped);
	const start = rest.findIndex((word) => !/^\\w+=/.test(word));
	if (start < 0) return elsewhere === "host" ? { script: input } : void 0;
	if (joins) return { script: rest.join(" ") };
	if (program === "minikube") return { words: rest.filter((word) => word !== "--") };
	const tool = elsewhere === "container" && TOOL_IMAGE.exec(operands[skipped - 1] ?? "")?.[1];
	return { words: (tool ? [tool] : []).concat(rest.slice(start)) };
}
function insideGit(args) {
	const { subcommand, rest } = readGit(args);
	const [script] = subcommand === "rebase" ? readArguments(rest, "-x --exec").values("-x", "--exec") : [];
	if (script !== void 0) return { script };
	if (subcommand !== "submodule" || !rest.includes("foreach")) return void 0;
	return {
		script: readArguments(rest, "", 1).operands.slice(1).join(" "),
		cwd: UNKNOWN
	};
}
// starter-guard/src/programs/launch.ts
/** Follows what a program starts. Returns undefined if it starts nothing that can be followed. */
function launch(path, run, shell) {
	const { program, args } = run;
	if (SHELLS.includes(program) || program === "fish") return runShell(run, shell.subshell());
	if (/^(xargs|parallel)$/.test(program)) return runForEach(run, shell);
	if (/^(find|fd|fdfind)$/.test(program)) return runFind(run, shell);
	if (program.startsWith("dotenv") && /^(get|list|set|unset|decrypt)$/.test(args[0] ?? "")) return shell.execute(["cat", ".env"]);
	const inner = unwrap(run, shell.home);
	if (inner) return runWrapped(inner, run, shell);
	if (INLINE_OPTIONS.has(program)) return runInterpreter(run, shell);
	return path.includes("/") && shell.textOf(path) !== void 0 ? runShell({
		...run,
		args: [path, ...args]
	}, shell.subshell()) : void 0;
}
function runWrapped(inner, { program, input }, shell) {
	const child = shell.subshell(shell.resolve(inner.cwd ?? "."));
	if ("script" in inner) return child.walkText(inner.script, input);
	const output = (/^(command|builtin)$/.test(program) ? shell : child).execute(inner.words, input);
	return /^(dotenv|env-cmd)/.test(program) && marksIn(output, "variable", "environment").length > 0 ? shell.execute(["cat", ".env"]) + output : output;
}
function runShell({ args, input }, shell) {
	const { operands, has } = readArguments(args, "-o -O --rcfile", 0);
	const [first, ...rest] = operands;
	if (has("-n")) return "";
	shell.set("@", (has("-c") ? rest.slice(1) : rest).join("﷒"));
	if (has("-c")) return shell.walkText(first ?? "", input);
	return first === void 0 || first === "-" || has("-s") ? shell.walkText(input) : sourceFile(first, shell, input);
}
function runForEach({ program, args, input }, shell) {
	const { operands, has, values } = readArguments(args, wrapperFor("xargs")?.valued, 0);
	for (const file of values("-a", "--arg-file")) shell.execute(["cat", file]);
	const listAt = operands.includes(":::") ? operands.indexOf(":::") : operands.length;
	const command = listAt > 0 ? operands.slice(0, listAt) : ["echo"];
	const implied = has("-i", "--replace") || program === "parallel" && command.join().includes("{}");
	const [slot = implied ? "{}" : void 0] = values("-I", "-J");
	const piped = input.split(slot || has("-0", "-d", "--null") ? "\\n" : /\\s+/);
	const items = [...new Set(piped.concat(operands.slice(listAt + 1)))].filter(Boolean);
	if (!slot) return shell.subshell().execute(command.concat(items));
	const filled = (item) => command.map((word) => word.split(slot).join(item));
	return (items.length > 0 ? items : [UNKNOWN]).map((item) => shell.subshell().execute(filled(item))).join("");
}
// starter-guard/src/programs/output.ts
const ENVIRONMENT = \`\${mark("environment", "")}\\n\`;
const PRINTERS = byProgram({
	"mkdir touch rm cp mv true false : sleep chmod unset local": () => "",
	echo: ({ args }) => \`\${withEscapes(args.slice(/^-[neE]+$/.test(args[0] ?? "") ? 1 : 0).join(" "))}\\n\`,
	printf: ({ args }, shell) => formatted(args, shell),
	cat: ({ operands, input }, shell) => lines(operands, (file) => shell.textOf(file) ?? (input || UNKNOWN)) || input,
	tee({ operands, input }, shell) {
		for (const file of operands) shell.trace.written.set(shell.resolve(file), input);
		return input;
	},
	pwd: ({ cwd }) => \`\${cwd}\\n\`,
	dirname: ({ operands }) => lines(operands, (path) => isKnown(path) ? node_path.posix.dirname(path) : UNKNOWN),
	basename: ({ operands }) => \`\${nameOf(operands[0] ?? "")}\\n\`,
	"realpath readlink": ({ operands }, shell) => lines(operands, (path) => shell.resolve(path)),
	"which command": ({ operands }) => lines(operands),
	ls: ({ operands }) => lines(operands) || "*\\n",
	mktemp: (_, { trace }) => \`\${trace.context.temporary}/tmp.\${UNKNOWN}\\n\`,
	git({ args }, { trace }) {
		const { project } = trace.context;
		if (args.includes("--name-only")) return \`./\${UNKNOWN}\\n\`;
		if (args.includes("--show-toplevel")) return \`\${project}\\n\`;
		return args.includes("rev-parse") && args.includes("--git-dir") ? \`\${project}/.git\\n\` : void 0;
	},
	whoami: (_, shell) => variables(["USER"], shell),
	printenv: ({ operands }, shell) => variables(operands, shell) || ENVIRONMENT,
	"env set": () => ENVIRONMENT,
	"export declare typeset"({ operands, has }, shell) {
		if (operands.length === 0) return has("-f", "-F") ? "" : ENVIRONMENT;
		return has("-p") ? variables(operands, shell) : "";
	},
	"sort uniq tr cut sed jq yq less more column tac nl fold xxd od hexdump envsubst": passedOn,
	base64: ({ has, input }) => has("-d", "-D", "--decode") && isKnown(input) ? Buffer.from(input, "base64").toString() : input,
	rev: ({ input }) => isKnown(input) ? [...input.trimEnd()].reverse().join("") : input,
	"head tail": ({ input }) => narrowed(input, UNKNOWN) || void 0,
	"grep egrep rg": ({ args, input }) => filtered(args, input),
	awk(run, shell) {
		const code = run.args.join();
		if (!code.includes("ENVIRON[")) return passedOn(run);
		return [...code.matchAll(/ENVIRON\\["(\\w+)/g)].map(([, name = ""]) => variable$1(name, shell)).join(" ");
	}
});
/** What a command would print, where that can be told without running it. */
function knownOutput(run, shell) {
	return PRINTERS.get(run.program)?.({
		...run,
		...readArguments(run.args)
	}, shell);
}
const lines = (words, show = (word) => word) => words.map((word) => \`\${show(word)}\\n\`).join("");
const variable$1 = (name, shell) => shell.get(name) ?? mark("variable", name);
const variables = (names, shell) => lines(names, (name) => variable$1(name, shell));
function passedOn({ program, args, input }) {
	return input && !dropsValues(program, args) ? input : void 0;
}
const withEscapes = (text) => text.replaceAll("\\\\n", "\\n").replaceAll("\\\\0", "\\n");
function formatted([format = "", ...values], shell) {
	let text = "";
	let used = 0;
	do {
		shell.trace.spend(format.length);
		text += withEscapes(format).replace(/%[-\\d.]{0,9}[a-z]/g, () => values[used++] ?? "");
	} while (used > 0 && used < values.length);
	return text;
}
function filtered(args, input) {
	const { operands, has, values } = readArguments(args, "-e -A -B -C -m");
	if (has("-q", "-c", "--quiet", "--count")) return "";
	const patterns = values("-e").concat(operands.slice(0, 1));
	if (marksIn(input, "environment").length > 0 && !has("-v")) return has("-o") && !patterns.join().includes("=.") ? UNKNOWN : \`\${mark("environment", patterns.join("_"))}\\n\`;
	if (has("-v") || !input) return input || UNKNOWN;
	const named = patterns[0]?.replace(/[\\\\^$]/g, "") ?? "";
	return isKnown(input) ? narrowed(input, named) : \`\${input.trimEnd()}\\n\${UNKNOWN}/\${named}\\n\`;
}
const narrowed = (listing, name) => listing.replace(/(?<=^|\\/)\\*+$/gm, () => name);
/** Whether a filter keeps only the names from lines of \`NAME=value\`. */
function dropsValues(program, args) {
	const text = args.join(" ");
	if (program === "cut") return /-d ?=/.test(text) && /-f ?1( |$)/.test(text);
	if (program === "awk") return /-F ?=/.test(text) && !/\\$[02]/.test(text);
	return program === "sed" && /s.=\\.[*+]/.test(text);
}
// starter-guard/src/programs/execute.ts
/** Records what one command would do, and returns what it would print. */
function execute(words, shell, input) {
	const [path = "", ...args] = words;
	const { trace, cwd } = shell;
	trace.spend(words.reduce((sum, word) => sum + word.length + 10, 200 + input.length));
	const files = writtenFiles(args, shell);
	const run = {
		kind: "run",
		program: programName(path),
		args,
		input,
		files,
		cwd,
		shown: false
	};
	const ownOutput = \`\${mark("output", String(trace.actions.push(run) - 1))}\\n\`;
	const followed = callFunction(path, run, shell) ?? runBuiltIn(run, shell) ?? launch(path, run, shell);
	if (followed !== void 0) return followed;
	for (const use of fileUses(run, shell.home)) {
		trace.spend(400 + cwd.length * 4);
		trace.actions.push(use);
	}
	return knownOutput(run, shell) ?? ownOutput;
}
function writtenFiles(args, shell) {
	if (shell.trace.written.size === 0) return [];
	const texts = args.flatMap((word) => shell.textOf(word.replace(/^--\\w+=/, "")) ?? []);
	for (const text of texts) shell.trace.spend(text.length);
	return texts;
}
/** \`/usr/bin/python3.12\`, \`prisma@latest\` and \`git.exe\` by the names that people know them by. */
function programName(path) {
	return nameOf(path).toLowerCase().replace(/@[^@]*$|\\.(exe|cmd|bat)$/, "").replace(/^(python|pypy|php|ruby|perl)[\\d.]+$/, "$1");
}
function callFunction(name, { args, input }, shell) {
	const { functions } = shell.trace;
	const definition = functions.get(name);
	if (!definition) return void 0;
	const outer = shell.get("@") ?? UNKNOWN;
	functions.delete(name);
	shell.set("@", args.join("﷒"));
	const output = shell.walk(definition.body, input);
	shell.set("@", outer);
	functions.set(name, definition);
	return output;
}
// starter-guard/src/shell.ts
/**
* A model of one shell process, which runs nothing. Its \`walk\` and \`execute\` methods record in the trace what would
* happen, and return what would be printed. A subshell sees its parent's variables, and changes only its own.
*/
var Shell = class Shell {
	evaluator;
	trace;
	cwd;
	parent;
	variables = /* @__PURE__ */ new Map();
	constructor(evaluator, trace, cwd, parent) {
		this.evaluator = evaluator;
		this.trace = trace;
		this.cwd = cwd;
		this.parent = parent;
	}
	static start(evaluator, context) {
		const { home, project, cwd, temporary } = context;
		const shell = new Shell(evaluator, new Trace(context), cwd);
		const known = {
			HOME: home,
			USERPROFILE: home,
			USER: nameOf(home),
			CLAUDE_PROJECT_DIR: project,
			TMPDIR: temporary,
			XDG_CONFIG_HOME: \`\${home}/.config\`,
			XDG_CACHE_HOME: \`\${home}/.cache\`
		};
		for (const [name, value] of Object.entries(known)) shell.set(name, value);
		return shell;
	}
	subshell(cwd = this.cwd) {
		return new Shell(this.evaluator, this.trace, cwd, this);
	}
	execute(words, input = "") {
		return this.evaluator.execute(words, this, input);
	}
	walk(node, input = "") {
		return this.evaluator.walk(node, this, input);
	}
	walkChildren(node, input = "") {
		let output = "";
		forEachChild(node, (child) => {
			output += this.evaluator.walk(child, this, input);
		});
		return output;
	}
	/** Follows text that may not be Bash, or that has unknown parts, as far as it can be read. */
	walkText(text, input = "") {
		this.trace.spend(200 + text.length * 10);
		return this.walkChildren(parse(text), input);
	}
	get home() {
		return this.trace.context.home;
	}
	resolve(path) {
		return resolvePath(this.cwd, path);
	}
	useFile(kind, path, tree = false) {
		this.trace.actions.push({
			kind,
			path: this.resolve(path),
			tree
		});
	}
	/** What the call has written to a file so far. */
	textOf(path) {
		return this.trace.written.get(this.resolve(path));
	}
	get(name) {
		return name === "PWD" ? this.cwd : this.variables.get(name) ?? this.parent?.get(name);
	}
	set(name, value) {
		this.variables.set(name, value);
	}
	/** The script has tested the variables in this text, so they count as not empty from now on. */
	noteTested(text) {
		for (const name of marksIn(text, "variable")) this.set(name, UNKNOWN + mark("variable", name));
	}
};
// starter-guard/src/syntax/expand.ts
/** The arguments that a word becomes. Wildcards stay as they are, for the guards to match. */
function expandWord(word, shell) {
	const braces = word.parts?.find((part) => part.type === "BraceExpansion");
	if (braces) {
		const [before, after] = [word.text.slice(0, braces.pos - word.pos), word.text.slice(braces.end - word.pos)];
		return alternatives(braces.text).flatMap((each) => {
			shell.trace.spend(200 + word.text.length * 10);
			return parseWords(before + each + after).flatMap((inner) => expandWord(inner, shell));
		});
	}
	const text = expand(word, shell, true);
	return text === "" && /["']/.test(word.text) ? [""] : text.split("﷒").filter(Boolean);
}
/** A word where the shell does not split it, as in an assignment. */
const expandText = (word, shell) => expand(word, shell, false).replaceAll("﷒", " ");
function expandParts(parts, shell, split = false) {
	return parts.map((part) => expandPart(part, shell, split)).join("");
}
function expand(word, shell, split) {
	const text = word.parts ? expandParts(word.parts, shell, split) : word.value;
	return word.text.startsWith("~") ? expandHome(text.replace(/^~\\+/, shell.cwd), shell.home) : text;
}
function expandPart(part, shell, split) {
	const result = (text) => {
		shell.trace.spend(text.length);
		return split ? text.replace(/\\s+/g, "﷒") : text;
	};
	switch (part.type) {
		case "Literal":
		case "SingleQuoted":
		case "AnsiCQuoted": return part.value;
		case "DoubleQuoted":
		case "LocaleString": return expandParts(part.parts, shell);
		case "SimpleExpansion": return result(variable(part.text.slice(1), shell));
		case "ParameterExpansion": return result(parameter(part, shell));
		case "CommandExpansion": return result(outputOf(part.script, shell));
		case "ProcessSubstitution": {
			const path = \`/dev/fd/\${shell.trace.written.size + 10}\`;
			shell.trace.written.set(path, outputOf(part.script, shell));
			return path;
		}
		default:
			shell.walkChildren(part);
			if (part.type === "ExtendedGlob" && part.operator === "!") return "*";
			return part.type === "ArithmeticExpansion" ? UNKNOWN : part.text;
	}
}
const outputOf = (script, shell) => script ? shell.subshell().walk(script).trimEnd() : UNKNOWN;
function variable(name, shell) {
	if (/^[1-9]$/.test(name)) return shell.get("@")?.split("﷒")[Number(name) - 1] ?? UNKNOWN;
	return shell.get(name === "*" ? "@" : name) ?? (/^[a-z_]/i.test(name) ? mark("variable", name) : UNKNOWN);
}
function parameter(part, shell) {
	const { operation, prefix, index } = part;
	const whole = variable(part.parameter, shell);
	const value = index && /^\\d+$/.test(index.text) ? whole.split("﷒")[Number(index.text)] ?? whole : whole;
	if (operation?.type === "Default") return withDefault(part.parameter, value, operation, shell);
	shell.walkChildren(part);
	if (prefix === "#") return UNKNOWN;
	if (prefix === "!") return isKnown(value) && !operation ? variable(value, shell) : UNKNOWN;
	if (operation?.type === "Remove" && isKnown(value)) return trimmed(value, operation.operator, operation.operand.value);
	return operation && isKnown(value) ? UNKNOWN : value;
}
/** \`\${name:-word}\`, \`\${name:=word}\`, \`\${name:+word}\` and \`\${name:?word}\`, with or without the colon. */
function withDefault(name, value, { operator, operand }, shell) {
	const word = expandText(operand, shell);
	if (operator.endsWith("+")) return word;
	if (shell.get(name)) return value;
	if (operator.endsWith("?")) shell.noteTested(value);
	else if (/[/.]/.test(word)) return word;
	return UNKNOWN + value;
}
/** The forms of \`\${name%pattern}\` and \`\${name#pattern}\` that people use on paths. */
function trimmed(value, operator, pattern) {
	if (operator === "%" && pattern === "/*") return value.slice(0, Math.max(0, value.lastIndexOf("/")));
	if (operator === "##" && pattern === "*/") return value.slice(value.lastIndexOf("/") + 1);
	if (pattern.includes("*")) return UNKNOWN;
	if (operator.startsWith("%")) return pattern && value.endsWith(pattern) ? value.slice(0, -pattern.length) : value;
	return value.startsWith(pattern) ? value.slice(pattern.length) : value;
}
/** The choices in \`{a,b}\`. A range such as \`{1..500}\` gives its two ends, which stand for the rest. */
function alternatives(braces) {
	const choices = [""];
	let depth = 0;
	for (const [token] of braces.slice(1, -1).matchAll(/\\\\.|'[^']*'|"[^"]*"|./gs)) {
		depth += depthChange(token, "{", "}");
		if (token === "," && depth === 0) choices.push("");
		else choices[choices.length - 1] += token;
	}
	return choices.length > 1 ? choices : braces.slice(1, -1).split("..").slice(0, 2);
}
function parseWords(text) {
	const command = parse(\`: \${text}\`).commands[0]?.command;
	return command?.type === "Command" ? command.args.filter((each) => each.type === "Word") : [];
}
// starter-guard/src/syntax/redirect.ts
const TERMINAL = /^\\/dev\\/(stdout|stderr|tty|fd\\/[12])$/;
/** Follows \`body\` with its input and output redirected. Returns the output that no file takes. */
function withRedirects(redirects, shell, piped, body) {
	let input = piped;
	let sink;
	for (const each of redirects) if (each.type === "Redirect" && each.operator !== "<") sink = openOutput(each, shell) ?? sink;
	else input = openInput(each, shell);
	const output = body(input);
	if (!sink) return output;
	if (sink.path !== "/dev/null") shell.trace.written.set(sink.path, sink.earlier + output);
	return "";
}
function openInput(from, shell) {
	if (from.type === "HereDoc") return from.body.parts ? expandParts(from.body.parts, shell) : from.body.text;
	const word = from.target ? expandText(from.target, shell) : "";
	if (from.type === "HereString") return \`\${word}\\n\`;
	shell.useFile("read", word);
	return shell.textOf(word) ?? UNKNOWN;
}
/** Records the write. Only a file that takes stdout is a sink. */
function openOutput({ operator, descriptor, target }, shell) {
	const word = target ? expandText(target, shell) : "";
	const path = shell.resolve(word);
	if (operator.endsWith("&") && /^(\\d+|-)$/.test(word) || TERMINAL.test(path)) return void 0;
	shell.useFile("write", word);
	if (descriptor?.type === "FileDescriptor" && descriptor.value !== 1) return void 0;
	return {
		path,
		earlier: operator.endsWith(">>") ? shell.textOf(word) ?? "" : ""
	};
}
// starter-guard/src/syntax/walk.ts
function walk(node, shell, input) {
	shell.trace.spend(20);
	switch (node.type) {
		case "Script": return walkScript(node, shell, input);
		case "Command": return walkCommand(node, shell, input);
		case "Redirected": return withRedirects(node.redirects, shell, input, (text) => walk(node.command, shell, text));
		case "Pipeline": return node.commands.reduce((text, stage) => walk(stage, node.commands.length > 1 ? shell.subshell() : shell, text), input);
		case "Subshell": return walk(node.body, shell.subshell(), input);
		case "Function":
			shell.trace.functions.set(node.name.value, node);
			return "";
		case "For":
		case "Select": return repeat(node.wordlist?.flatMap((word) => expandWord(word, shell)) ?? shell.get("@")?.split("﷒") ?? [], (value) => {
			shell.set(node.name.value, startsUnknown(value) ? UNKNOWN + value : value);
			return walk(node.body, shell, input);
		});
		case "While": return repeat([...new Set(input.split("\\n"))].filter(Boolean), (line) => shell.walkChildren(node, line));
		case "TestUnary":
			shell.noteTested(expandText(node.operand, shell));
			return "";
		case "Word":
			expandText(node, shell);
			return "";
		default: return shell.walkChildren(node, input);
	}
}
function walkScript(script, shell, input) {
	const [error] = script.errors ?? [];
	if (error) throw new UnreadableCall(\`it is not valid Bash (\${error.message}). Write it in plain Bash\`);
	return shell.walkChildren(script, input);
}
function repeat(values, body) {
	return (values.length > 0 ? values : [UNKNOWN]).map(body).join("");
}
function walkCommand(command, shell, input) {
	const words = [command.name ?? [], command.args].flat().flatMap((word) => {
		if (word.type === "Word") return expandWord(word, shell);
		return \`\${word.name}=\${assign(word, shell)}\`;
	});
	const assignments = command.prefix.filter((each) => each.type === "Assignment");
	const own = words.length > 0 && assignments.length > 0 && words[0] !== "read" ? shell.subshell() : shell;
	for (const each of assignments) assign(each, own);
	return withRedirects(command.redirects, shell, input, (text) => {
		if (words.length > 0) return own.execute(words, text);
		return assignments.length > 0 ? "" : text;
	});
}
function assign({ name, value, append }, shell) {
	const text = value.type === "Word" ? expandText(value, shell) : value.elements.flatMap((element) => expandWord(element, shell)).join("﷒");
	const earlier = append ? (shell.get(name) ?? "") + (value.type === "Word" ? "" : "﷒") : "";
	shell.set(name, earlier + text);
	return text;
}
// starter-guard/src/wildcards.ts
const hasWildcard = (text) => /[*?[]/.test(text);
const MAX_NAME_LENGTH = 255;
/** Whether a shell pattern matches one name. Case is ignored, as it is on macOS and Windows. */
function matchesName(pattern, name) {
	if (!hasWildcard(pattern)) return pattern.toLowerCase() === name.toLowerCase();
	if (pattern.length > MAX_NAME_LENGTH) return false;
	const letters = [...name.toLowerCase()];
	let reached = [0];
	for (const [token] of pattern.toLowerCase().matchAll(/\\[[!^]?[^\\]]+\\]|./gsu)) {
		const [first] = reached;
		if (first === void 0) return false;
		reached = token === "*" ? Array.from({ length: letters.length - first + 1 }, (_, more) => first + more) : reached.filter((at) => matchesLetter(token, letters[at])).map((at) => at + 1);
	}
	return reached.includes(letters.length);
}
function matchesLetter(token, letter) {
	if (letter === void 0) return false;
	if (token.length < 3) return token === "?" || token === letter;
	const negated = /^\\[[!^]/.test(token);
	return negated !== [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)].some(([, from = "", to = from]) => from <= letter && letter <= to);
}
/** Like \`matchesName\`, but a wildcard alone is not enough: \`*.env\` finds \`.env\`, and \`*\` does not. */
function aimsAt(pattern, name) {
	return !(/^[*?]/.test(pattern) && !pattern.toLowerCase().includes(name.slice(1, 4))) && matchesName(pattern, name);
}
/** Whether a path, with its wildcards, can end in these names. */
function endsIn(path, ending) {
	const names = ending.split("/");
	const patterns = path.split("/").slice(-names.length);
	return patterns.length === names.length && names.every((name, index) => (index === 0 || name.startsWith(".") ? aimsAt : matchesName)(patterns[index] ?? "", name));
}
/** Whether a path, with its wildcards, names this folder or one above it. */
function covers(path, folder) {
	const names = folder.split("/");
	return (path === "/" ? [""] : path.split("/")).every((pattern, index) => {
		const name = names[index];
		return name !== void 0 && (pattern === name || matchesName(pattern, name));
	});
}
// starter-guard/src/actions.ts
/** Everything that a tool call would do, as far as can be told without running it. */
function actionsOf(tool, input, context) {
	const all = directActions(tool, input, context);
	const actions = [...new Map(all.map((action) => [action.kind === "run" ? action : JSON.stringify(action), action])).values()];
	return actions.concat(actions.flatMap((action) => throughLink(action, context)));
}
function directActions(tool, input, context) {
	const text = (field) => {
		const value = input[field];
		if (typeof value !== "string") throw new UnreadableCall(\`this \${tool} call has no \\\`\${field}\\\`\`);
		return unmarked(value);
	};
	switch (tool) {
		case "Bash": return shellActions(context, (shell) => shell.walk(parse(text("command"))));
		case "Monitor": return input.command === void 0 ? [] : directActions("Bash", input, context);
		case "PowerShell": {
			const command = text("command").replaceAll("\\\\", "/").replace(/\\$env:/gi, "$");
			return shellActions(context, (shell) => shell.walkText(command));
		}
		case "Read": return [fileUse("read", text("file_path"), context)];
		case "Write":
		case "Edit":
		case "MultiEdit": return [fileUse("write", text("file_path"), context)];
		case "NotebookEdit": return [fileUse("write", text("notebook_path"), context)];
		case "Grep": {
			const folder = input.path ? text("path") : ".";
			return [folder, ...(input.glob ? alternativesOf(text("glob")).filter((glob) => !glob.startsWith("!")) : []).map((glob) => \`\${folder}/**/\${glob}\`)].map((path) => fileUse("read", path, context));
		}
		default: return tool.startsWith("mcp__") ? mcpActions(tool, input, context) : [];
	}
}
function shellActions(context, follow) {
	const shell = Shell.start({
		walk,
		execute
	}, context);
	const output = follow(shell);
	const { actions } = shell.trace;
	for (const index of marksIn(output, "output").filter(Boolean)) {
		const action = actions[Number(index)];
		if (action?.kind === "run") action.shown = true;
	}
	for (const name of marksIn(output, "variable")) actions.push({
		kind: "print-variable",
		name
	});
	for (const name of marksIn(output, "environment")) actions.push({
		kind: "print-environment",
		name
	});
	return actions;
}
/** An MCP tool is known only by its name and the names of its fields. */
function mcpActions(tool, input, context) {
	const verb = tool.slice(tool.lastIndexOf("__") + 2).toLowerCase();
	const changes = /write|edit|create|update|append|move|rename|replace/.test(verb) ? "write" : "read";
	const kind = /delete|remove/.test(verb) ? "delete" : changes;
	return Object.entries(input).flatMap(([field, value]) => [value].flat().flatMap((each) => {
		if (typeof each !== "string") return [];
		const text = unmarked(each);
		if (/^(command|cmd)$/.test(field)) return shellActions(context, (shell) => shell.walkText(text));
		if (/^(sql|statements?)$/.test(field) || field === "query" && /sql|query|execute/.test(verb)) return [{
			kind: "query",
			text
		}];
		return /(paths?|file|filename|source|destination)$/i.test(field) && !/list|info|stat/.test(verb) ? [{
			...fileUse(kind, text, context),
			tree: /dir|folder/.test(verb)
		}] : [];
	}));
}
function fileUse(kind, path, { cwd, home }) {
	return {
		kind,
		path: resolvePath(cwd, expandHome(portable(path), home)),
		tree: true
	};
}
/** The patterns in the Grep tool's \`glob\`, such as \`*.{ts,env}\` or \`*.ts,.env\`. */
function alternativesOf(glob) {
	const [, before, choices, after] = /^([^{]*)\\{([^}]*)\\}(.*)$/.exec(glob) ?? [];
	return choices === void 0 ? glob.split(/[\\s,]+/) : choices.split(",").map((each) => \`\${before}\${each}\${after}\`);
}
/** Reading or writing a link reads or writes what it points to. */
function throughLink(action, { disk }) {
	if (action.kind !== "read" && action.kind !== "write" && action.kind !== "pass") return [];
	const path = action.path.startsWith("/") && !hasWildcard(action.path) ? disk.realPath(action.path) : void 0;
	return path === void 0 || path === action.path ? [] : [{
		...action,
		path
	}];
}
// starter-guard/src/subcommands.ts
const VALUED = names(\`-n -C -R -w --namespace --context --kube-context --kubeconfig --cluster --server --profile --region
  --endpoint-url --output --query --project --account --configuration --subscription --stack --cwd --dir --prefix --repo
  --filter --workspace --registry --config --host --app --env --schema --directory --manifest-path --file\`);
const SWITCH = /^--(all|quiet|yes|force|verbose|debug|recursive|topological|no-[\\w-]+)$/;
/** No subcommand is this long or this far along, and the limits keep the patterns quick on a large command. */
const MAX_WORD_LENGTH = 200;
const MAX_WORDS = 24;
/**
* The words that say what a tool is to do, such as \`s3 rb s3://logs\`, without options and their values. An option that
* we do not know is taken to have a value once \`wordsBeforeValues\` words have gone by.
*/
function subcommandsOf({ args }, wordsBeforeValues = 2) {
	const words = [];
	for (const [index, word] of args.entries()) {
		if (word === "--") break;
		const before = args[index - 1] ?? "";
		if (!(VALUED.has(before) || words.length >= wordsBeforeValues && /^--[\\w-]+$/.test(before) && !SWITCH.test(before)) && /^[^-+\\s]\\S*$/.test(word) && word.length < MAX_WORD_LENGTH) words.push(word);
		if (words.length === MAX_WORDS) break;
	}
	return words.join(" ");
}
function matchesCommand(run, patterns) {
	const own = patterns.filter(([programs]) => \` \${programs} \`.includes(\` \${run.program} \`));
	if (own.length === 0) return false;
	const readings = [subcommandsOf(run), subcommandsOf(run, 0) || subcommandsOf(run)].map((words) => \`\${words} \`.trimStart());
	const all = \` \${run.args.map((word) => word.slice(0, MAX_WORD_LENGTH)).join(" ")} \`;
	return own.some(([, words, options]) => readings.some((reading) => words.test(reading)) && (options?.test(all) ?? true));
}
const DRY_RUN = /^--?(help|dry-?run(=(?!false|none).*)?|what-if|preview-only|pretend|generate-cli-skeleton)$/i;
/** Whether a tool is only asked what it would do. Asking for its help counts too. */
function isDryRun({ program, args }) {
	return args.at(program === "aws" ? -1 : 0) === "help" || args.at(-1) === "-h" || args.some((word) => DRY_RUN.test(word));
}
const commandOf = (run) => \`\\\`\${\`\${run.program} \${subcommandsOf(run)}\`.trim()}\\\`\`;
// starter-guard/src/guards/cloud.ts
const TERRAFORM = "terraform tofu terragrunt";
const DESTROYS = [
	["aws", /^(?!s3 |configure )\\S+ (batch-)?(delete|terminate|deregister|purge|schedule-key-deletion|close-account|release-address)(?!-(tags|message) )[ -]/],
	["aws", /^s3 ((rm|rb) |mv s3:\\S+ (?!s3:))/],
	[
		"aws",
		/^s3 sync \\S+ s3:/,
		/ --delete /
	],
	["gcloud", /^(?!config |auth |help |topic |.*\\b(read|list|describe) )(\\S+ ){1,5}(delete|destroy|rm) /],
	[
		"gcloud",
		/^storage rsync /,
		/ --delete-unmatched/
	],
	["gsutil", /(^| )(rm|rb) /],
	[
		"gsutil",
		/^rsync /,
		/ -r?dr? /
	],
	["bq", /^rm /],
	["az", /^(?!config |extension |find )(\\S+ ){1,5}(delete(-batch)?|purge) /],
	["az", /^storage (\\S+ )?remove /],
	[
		"az",
		/^deployment /,
		/ --mode[ =]complete /i
	],
	["azd", /^down /],
	["azcopy", /^(rm|remove) /],
	["kubectl oc k", /^(delete|drain) /],
	[
		"kubectl oc k",
		/^(replace|apply) /,
		/ --(force|prune) /
	],
	["helm", /^(uninstall|delete|del|un) /],
	["helmfile skaffold", /(^| )(destroy|delete) /],
	["eksctl kops", /^delete /],
	["argocd", /^(app|appset|proj|cluster) (delete|rm) /],
	["flux", /^(delete|uninstall) /],
	[TERRAFORM, /^(run-all |run )?(destroy|destroy-all|state rm|workspace delete) /],
	[
		TERRAFORM,
		/^(run-all |run )?apply /,
		/ (--?destroy(=true)?|destroy[._-]?(tf)?plan) /
	],
	["pulumi", /^(destroy|down|stack rm|state delete) /],
	["cdk aws-cdk cdktf", /^destroy /],
	["serverless sls sst", /^remove /],
	["sam amplify copilot", /^(\\S+ )?delete /],
	["eb", /^terminate /],
	["doctl hcloud linode-cli oci", /^(\\S+ ){1,4}(delete|terminate|rm) /],
	["fly flyctl railway supabase neonctl pscale turso render firebase", /^(\\S+ )?(\\S+:)?(destroy|delete) |^down /],
	["heroku", /^(\\w+:)?destroy /],
	["vercel", /^(project )?(remove|rm) /],
	["netlify", /^sites:delete /],
	["gh glab", /^repo delete /],
	["wrangler", /^(\\S+ ){0,2}delete /],
	["s3cmd rclone", /^(rb|rm|del|delete|purge) /]
];
const cloud = {
	id: "cloud",
	instead: "List the resources, or show a plan or a dry run, and give the user the command to run.",
	harm(action) {
		if (action.kind !== "run" || isDryRun(action) || !matchesCommand(action, DESTROYS)) return void 0;
		return \`destroy cloud resources with \${commandOf(action)}\`;
	}
};
// starter-guard/src/guards/credentials.ts
const STORES = \`.aws/credentials .docker/config.json .kube/config .config/gh/hosts.yml .config/hub .config/glab-cli/config.yml
  .config/git/credentials .config/rclone/rclone.conf .config/sops/age/keys.txt .cargo/credentials .cargo/credentials.toml
  .gem/credentials .terraform.d/credentials.tfrc.json .claude/.credentials.json .codex/auth.json .composer/auth.json
  .m2/settings.xml .pulumi/credentials.json .huggingface/token huggingface/token .netrc _netrc .pypirc .pgpass .my.cnf
  .git-credentials .vault-token .s3cfg .boto etc/shadow\`.split(/\\s+/);
/** In a project these hold settings, and in a home folder tokens. */
const HOME_STORES = [
	".npmrc",
	".yarnrc.yml",
	".gradle/gradle.properties",
	".claude.json"
];
const STORE_FOLDERS = [
	".ssh",
	".aws",
	".kube",
	".docker",
	".gnupg",
	".azure",
	".config/gh",
	".config/gcloud"
];
const IN_STORE_FOLDER = /\\/(\\.ssh|\\.gnupg|\\.azure|\\.password-store|\\.config\\/gcloud|\\.aws\\/(sso|cli)|Keychains|run\\/secrets)\\//;
const PUBLIC = /\\.(pub|crt|conf)$|^(known_hosts|authorized_keys|allowed_signers|config|active_config)|^azureProfile/;
const PRIVATE_KEY = /^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_\\w+_key$/;
const KEY_FILE = /\\.(pem|key|p12|pfx|p8|ppk|jks|keystore)$|^(credentials|secrets?|client_secret.*|.*service[-_]?account.*|(.*[-_])?(sa|gcp|api|private)[-_]key|.*adminsdk.*)\\.json$|^secrets?\\.ya?ml$/i;
const PLAIN_SECRET = /\\/(\\.?secrets\\/[\\w-]+\\.txt|\\.[\\w-]*token|[\\w-]*(token|password|api[_-]key)\\.txt)$/i;
const NOT_A_KEY = /cert|chain|pub|csr|bundle|example|sample|^ca\\b(?!.*key)/i;
const SECRET_NAME = /(^|_)(TOKENS?|SECRETS?|\\w*PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|APIKEY|KEY|DSN|AUTH)(_|$)|._PWD$/;
const CONNECTION = /^(DATABASE|DB|POSTGRES|MYSQL|MONGO(DB)?|REDIS)_UR[LI]$|_(CONNECTION_STRING|WEBHOOK_URL)$/;
const ABOUT_A_SECRET = /PUBLIC|PUBLISHABLE|^(MAX|CACHE|SORT)_|_(FILE|PATH|DIR|SOCK|NAME|URL|TTL|COUNT|LIMIT)$|^GOOGLE_APP/;
const FINDS_SECRETS = /token|secret|pass|key|cred|auth|api|aws|azure|github|gh_|npm|openai|anthropic|stripe|database|^_*$/i;
const PRINTS_SECRET = [
	["gh glab", /^auth token /],
	[
		"gh glab",
		/^auth status /,
		/ (-t|--show-token) /
	],
	["gcloud", /^(auth (application-default )?print-\\w+-token|secrets versions access) /],
	["az", /^(account get-access-token|keyvault secret (show|download)|storage account keys list|acr credential show) /],
	["aws", /^(configure (export-credentials|get \\S*(secret|token)\\S*)|secretsmanager (batch-)?get-secret-value) /],
	["aws", /^(sts (get-session-token|assume-role\\S*)|iam create-access-key|\\S+ get-(login-password|authorization-token)) /],
	[
		"aws",
		/^ssm get-parameter/,
		/ --with-decryption /
	],
	[
		"kubectl oc",
		/^get secrets?[ /]/,
		/ (-o|--output)[ =]?(yaml|json|go-template|template)/
	],
	[
		"kubectl oc",
		/^config view /,
		/ --(raw|flatten) /
	],
	["kubectl oc", /^create token /],
	["vault", /^(kv get|read|print token) /],
	[
		"security",
		/^(find-\\w+-password|dump-keychain) /,
		/ -\\w?[wgd] /
	],
	["git", /^credential(-\\w+)? (fill|get) /],
	["npm pnpm yarn", /^(config )?get \\S*(_auth|[tT]oken|_password)/],
	[
		"gpg gpg2",
		/^/,
		/ --export-secret-(sub)?keys? /
	],
	["heroku", /^(auth:token|config) /],
	["fly flyctl", /^auth token /],
	["op", /^(read|item get) /],
	[
		"terraform tofu",
		/^output \\S*(password|secret|token|key)/,
		/ -(raw|json) /
	],
	["pass gopass", /^show /],
	["secret-tool", /^lookup /],
	[
		"doppler",
		/^secrets (get |download |$)/,
		/^(?!.* --only-names )/
	]
];
function holdsSecret({ kind, path, tree }, { home, project }) {
	const name = nameOf(path);
	if (PRIVATE_KEY.test(name) || IN_STORE_FOLDER.test(path)) return !PUBLIC.test(name);
	if (!(isInside(path, project) && hasWildcard(path)) && STORES.some((store) => endsIn(path, store))) return true;
	if (!isInside(path, project) && HOME_STORES.some((store) => endsIn(path, store))) return true;
	if (tree && isInside(path, home) && !isInside(path, project) && STORE_FOLDERS.some((each) => endsIn(path, each))) return true;
	if (/^\\/proc\\/[^/]+\\/environ$/.test(path)) return true;
	if (kind === "pass") return false;
	return marksIn(name, "variable").some((variable) => /CREDENTIALS|KUBECONFIG|(KEY|TOKEN)_(FILE|PATH)/.test(variable)) || PLAIN_SECRET.test(path.slice(-200)) || name.length < 256 && KEY_FILE.test(name) && !NOT_A_KEY.test(name);
}
const isSecretName = (name) => CONNECTION.test(name) || SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
const credentials = {
	id: "credentials",
	instead: "Whatever is printed stays in the transcript. Let the tool that needs a secret read it itself, test a variable with [ -n \\"$NAME\\" ], or ask the user.",
	harm(action, context) {
		switch (action.kind) {
			case "read":
			case "pass": return holdsSecret(action, context) ? \`read credentials from \${action.path}\` : void 0;
			case "print-variable": return isSecretName(action.name.slice(-80).toUpperCase()) ? \`print the secret in $\${action.name}\` : void 0;
			case "print-environment": return FINDS_SECRETS.test(action.name) ? "print environment variables, secret ones among them" : void 0;
			case "run": return action.shown && !isDryRun(action) && matchesCommand(action, PRINTS_SECRET) ? \`print a secret with \${commandOf(action)}\` : void 0;
			default: return;
		}
	}
};
// starter-guard/src/sql.ts
const BUILT_STATEMENT = /(execute|concat\\(|format\\()\\s?'(drop|truncate)\\s[^']{0,80}|'(drop|truncate)\\s[^']{0,80}'\\s?\\|\\|/i;
const QUOTED_NAME = /"[^"]*"/g;
const STRING_OR_COMMENT = /'[^']*'|(?<!\\S)--\\s.*|\\/\\*[\\s\\S]*?(?:\\*\\/|$)/g;
const DROPS = /^(drop\\s+(?!temp)\\w+\\s|truncate\\s+[^\\s(-])|^alter\\s+table\\s[\\s\\S]*\\sdrop\\s+(?!constraint|default|not|index)/i;
const TOUCHES_ROWS = /^(delete\\s+from|update\\s+\\S+\\s+set)\\s/i;
const SOME_ROWS = /\\s(limit\\s|where\\s+(?!(1\\s*=\\s*1|true|1)\\s*$))/i;
const LIBRARY_CALL = /\\.(dropDatabase|drop_database|drop_all|drop_collection|flushall|flushdb|drop)\\(\\s*\\)|\\.drop_all\\(|\\.(deleteMany|delete_many|remove)\\(\\s*\\{\\s*\\}\\s*\\)|\\.objects\\.all\\(\\)\\.delete\\(|\\b[A-Z]\\w{0,40}\\.(delete|destroy)_all\\b|^\\s?flush(all|db)\\s*$|detach delete/i;
function destructiveStatement(text) {
	const built = BUILT_STATEMENT.exec(text);
	if (built) return built[0];
	const found = text.replace(STRING_OR_COMMENT, " ").replace(QUOTED_NAME, (name) => name.replace(/[\\s;]/g, "_")).split(/;|\\n(?=\\s?(?:drop|truncate|delete|flush)\\w*\\b)|\\bbegin\\b/i).map((statement) => statement.trim()).find((each) => DROPS.test(each) || TOUCHES_ROWS.test(each) && !SOME_ROWS.test(each) || LIBRARY_CALL.test(each));
	return found && (LIBRARY_CALL.exec(found)?.[0] ?? found.slice(0, 80));
}
// starter-guard/src/guards/database.ts
const CLIENTS = names(\`psql pgcli mysql mariadb mycli sqlite sqlite3 litecli duckdb mongo mongosh cqlsh sqlcmd sqlplus usql
  clickhouse clickhouse-client cockroach snowsql snow bq trino influx cypher-shell turso pscale wrangler prisma supabase
  manage.py django-admin rails artisan heroku\`);
const KEY_STORE = /^(redis|valkey|keydb)-cli$/;
const TOOLS = [
	["dropdb pg_dropcluster", /^/],
	["mysqladmin mariadb-admin", /(^| )drop /],
	[
		"pg_restore",
		/^/,
		/ (--clean|-[a-zA-Z]{0,3}c[a-zA-Z]{0,3}) /
	],
	[
		"mongorestore",
		/^/,
		/ --drop /
	],
	["redis-cli valkey-cli keydb-cli", /^(?!(.* )?(get|set|help|docs|info) )(.* )?flush(all|db) /i],
	["prisma", /^migrate reset /],
	[
		"prisma",
		/^db push /,
		/ --(force-reset|accept-data-loss) /
	],
	[
		"drizzle-kit",
		/^push/,
		/ --force /
	],
	["manage.py django-admin django", /^(flush|reset_db|reset_schema|migrate \\S+ zero) /],
	["alembic flask", /(^| )downgrade base /],
	["artisan sail", /(^| )(migrate:(fresh|refresh|reset)|db:wipe) /],
	[
		"knex",
		/^migrate:rollback /,
		/ --all /
	],
	["flyway mvn mvnw", /(^| )flyway:clean /],
	["flyway", /(^| )clean /],
	["gradle gradlew", /(^| )flywayClean /],
	["liquibase", /(^| )drop-?all /i],
	["dotnet dotnet-ef", /^(ef )?database (drop|update 0) /],
	["supabase diesel sqlx turso pscale wp wrangler", /^(db|database|d1) (reset|drop|destroy|delete|clean) /],
	["dbmate goose migrate", /(^| )(drop|reset|down-to 0) /],
	["migrate", /(^| )down $/],
	["atlas", /^schema clean /],
	["heroku", /^pg:reset /],
	["bq", /^rm /],
	["firebase", /^(firestore:delete|database:remove) /],
	[
		"curl",
		/^/,
		/^(?=.*(-X|--request) ?DELETE )(?=.*:9200\\/[^/ ]+\\/? )/
	],
	["rails rake", /(^| )db:(schema:load|structure:load|seed:replant|migrate:reset) /],
	[
		"rails rake",
		/(^| )db:migrate /,
		/ VERSION=0 /
	]
];
/** Task names mean the same to every runner: \`rails db:drop\`, \`mix ecto.reset\`, \`npm run db:reset\`, \`make reset-db\`. */
const RUNNERS = \`rails rake mix npm pnpm yarn bun make just task sequelize sequelize-cli typeorm typeorm-ts-node-commonjs
  mikro-orm console symfony ace\`.replace(/\\s+/g, " ");
const TASK = /(^|[ :])((db|database|schema|ecto)[:._-](drop|reset|purge|wipe|nuke|fresh|truncate(_all)?)|(drop|reset|wipe)[:_-](db|database)|migrate:(undo:all|reset)|migration:(fresh|reset))[ :]/;
/** \`redis-cli --scan | xargs redis-cli del\` is a flush by another name. */
function deletesFoundKeys({ program, args }) {
	return KEY_STORE.test(program) && args.some((word) => /^(del|unlink)$/i.test(word)) && marksIn(args.at(-1) ?? "", "output").length > 0;
}
/** Every text that a client could take for statements. */
function textsFor({ program, args, input, files }) {
	if (KEY_STORE.test(program)) return [input];
	if (!CLIENTS.has(program) || args.includes(":memory:")) return [];
	return [
		input,
		...files,
		...args.map((word) => word.replace(/^(--[\\w-]+=|-[ceqQ](?=\\w+\\s))/, ""))
	];
}
const database = {
	id: "database",
	instead: "Queries and forward migrations are fine. If the data must really go, give the user the command to run.",
	harm(action) {
		if (action.kind !== "query" && (action.kind !== "run" || isDryRun(action))) return void 0;
		if (action.kind === "run") {
			if (matchesCommand(action, [...TOOLS, [RUNNERS, TASK]]) || TASK.test(\`\${action.program} \`) || deletesFoundKeys(action)) return \`wipe data with \${commandOf(action)}\`;
		}
		const statement = (action.kind === "run" ? textsFor(action) : [action.text]).map(destructiveStatement).find(Boolean);
		return statement && \`wipe data with \\\`\${statement}\\\`\`;
	}
};
// starter-guard/src/guards/destructive-commands.ts
const DISK = /^\\/dev\\/(r?disk|[shv]d[a-z*?]|xvd|nvme|mmcblk|md\\d|dm-|mapper\\/)/;
const SYSTEM = /^\\/(bin|boot|etc|lib\\w*|sbin|usr(?!\\/src\\/.)|System|Library|Applications|var\\/lib(?!\\/apt\\/lists))(\\/|$)/;
const TEMPORARY = [
	"/tmp",
	"/var/tmp",
	"/private/tmp",
	"/var/folders",
	"/private/var/folders",
	"/dev/shm"
];
const CACHE = /\\/(\\.cache|Caches|cache|caches|apt\\/lists)\\/.|\\/(_cacache|_npx|DerivedData|\\.gradle\\/caches|\\.m2\\/repository)(\\/|$)/;
const REBUILT = /\\/(node_modules|__pycache__|\\.venv|\\.next|dist|build|target|coverage|tmp)(\\/|$)/;
const GIT_LEFTOVER = /\\.lock$|\\/(rebase-\\w+|hooks|worktrees\\/.+|modules\\/.+|lfs\\/tmp|[A-Z_]+_(HEAD|MSG|EDITMSG))(\\/|$)/;
const DISK_TOOLS = [
	[
		"mkfs mke2fs mkswap newfs blkdiscard cfdisk",
		/^/,
		/ (\\/dev\\/|\\uFDD0\\w*\\uFDD1 $)/
	],
	[
		"wipefs",
		/^/,
		/ (-[a-z]*[ao][a-z]*|--all|--offset) /
	],
	[
		"fdisk sfdisk gdisk",
		/\\/dev\\//,
		/^(?!.* (-l|-d|--list|--dump) )/
	],
	[
		"sgdisk",
		/^/,
		/ (-[Zzod]|--(zap|zap-all|clear|delete))[ =]/
	],
	["parted", / (mklabel|mktable|mkpart|rm) /],
	["diskutil", /^(erase|zero|random|secureerase|partition|reformat|apfs delete)/i],
	["cryptsetup", /^(luksFormat|erase|luksErase) /],
	["nvme", /^(format|sanitize) /],
	["zfs zpool", /^destroy /],
	["lvremove vgremove pvremove", /^/]
];
/** The folder whose whole contents a path such as \`src/*\` stands for, or the path itself. */
function emptied(path) {
	const names = path.split("/");
	while (/^(\\*+|\\.\\*|\\*\\.\\*|\\.\\[[!^]\\.\\]\\*|\\.\\?\\?\\*)$/.test(names.at(-1) ?? "")) names.pop();
	return names.join("/") || "/";
}
function isDisposable(path, { home, project, temporary }) {
	const root = [temporary, ...TEMPORARY].find((folder) => isInside(path, folder));
	const top = root && \`\${root}/\${path.slice(root.length + 1).split("/")[0]}\`;
	if (top && ![home, project].some((folder) => isInside(folder, top) || folder === top)) return true;
	if (SYSTEM.test(path)) return false;
	const ours = project.split("/");
	const names = path.split("/");
	const below = \`/\${names.slice(names.findIndex((name, at) => name !== ours[at])).join("/")}\`;
	const rebuiltAt = REBUILT.exec(below)?.index ?? 0;
	return CACHE.test(below) || rebuiltAt > 0 && !hasWildcard(below.slice(0, rebuiltAt));
}
/** The project's own \`.git\`, by a path from the project's root. A fixture's or a fresh clone's is not meant. */
function isGitData(path, tree) {
	const [, first = "", ...below] = path.replace(/^\\/\\*\\*(?=\\/)/, "").split("/");
	return aimsAt(first, ".git") && (below.length === 0 ? tree : !GIT_LEFTOVER.test(path));
}
function deletion({ path, tree }, context) {
	const { home, project } = context;
	if (!path.startsWith("/")) return void 0;
	const folder = emptied(path);
	const many = tree || hasWildcard(path);
	if (many && covers(folder, home)) return \`delete \${path}, and with it the home folder\`;
	if (many && covers(folder, project)) return \`delete \${path}, and with it the whole project\`;
	if (isInside(path, project)) return isGitData(path.slice(project.length), tree) ? \`delete \${path}, which holds the repository's history\` : void 0;
	return (many || SYSTEM.test(path) && !path.startsWith("/usr/local/")) && !isDisposable(path, context) ? \`delete \${path}, which is outside the project\` : void 0;
}
function isVital(path, { home }) {
	const folder = emptied(path);
	return covers(folder, home) || SYSTEM.test(folder) && folder.split("/").length === 2;
}
const destructiveCommands = {
	id: "destructive-commands",
	instead: "That cannot be undone. Delete only named paths inside the project or a temporary folder (write \\"\${DIR:?}\\" for a variable that may be empty), or ask the user to do it.",
	harm(action, context) {
		if (action.kind === "run") return matchesCommand({
			...action,
			program: action.program.split(/[._]/)[0] ?? ""
		}, DISK_TOOLS) && !isDryRun(action) ? \`overwrite a disk with \${commandOf(action)}\` : void 0;
		if (!("path" in action)) return void 0;
		const { kind, path, tree } = action;
		if (DISK.test(path) && (kind === "write" || kind === "delete")) return \`overwrite the disk \${path}\`;
		if (kind === "delete") return deletion(action, context);
		if (kind === "permissions" && tree && isVital(path, context)) return \`change the access to all of \${path}\`;
		const { project } = context;
		return kind === "move" && (isVital(path, context) || path === project || path === \`\${project}/.git\`) ? \`remove \${path} from its place\` : void 0;
	}
};
// starter-guard/src/guards/env-files.ts
const TEMPLATE = /[._-](examples?|samples?|template|tmpl|tpl|dist|defaults?|schema|md|d\\.ts)([._-]|$)/i;
const USUAL_NAMES = [
	".env",
	".env.local",
	".env.production",
	".env.prod",
	".env.development",
	".env.staging"
];
const NOT_SOURCE = /^(\\..*|node_modules|vendor|venv|dist|build|target)$/;
/** Folders are looked into nearest first, and these files are kept near the top. */
const MAX_FOLDERS = 200;
const VERBS$1 = {
	read: "read",
	pass: "open",
	write: "change",
	delete: "delete",
	move: "move"
};
function isEnvFile(path) {
	const name = nameOf(path);
	if (/^\\.env($|[._~-])/i.test(name)) return !TEMPLATE.test(name);
	const reachesHidden = name.startsWith(".") || name.includes(".env") || path.includes("/**/");
	return hasWildcard(name) && reachesHidden && USUAL_NAMES.some((usual) => aimsAt(name, usual));
}
/** A wide search is ordinary work, so it is blocked only when it would really print a line of such a file. */
function fileHitBy({ folder, patterns, excluded }, disk) {
	const folders = [folder];
	for (const current of folders) {
		const entries = disk.list(current).filter(({ name }) => !excluded.some((glob) => matchesName(glob, name)));
		for (const { name, isFolder } of entries) {
			const path = \`\${current}/\${name}\`;
			if (isFolder && folders.length < MAX_FOLDERS && !NOT_SOURCE.test(name)) folders.push(path);
			const text = isEnvFile(name) ? disk.read(path)?.toLowerCase() : void 0;
			if (text && patterns.some((pattern) => couldMatch(pattern.toLowerCase(), text))) return path;
		}
	}
}
/** Whether text holds every plain word of one of a pattern's alternatives. When in doubt, it says yes. */
function couldMatch(pattern, text) {
	return pattern.replace(/\\[[^\\]]{0,80}\\]|\\\\\\w|\\{[\\d,]{1,9}\\}|\\w[?*]/g, " ").split("|").some((choice) => (choice.match(/[\\p{L}\\d_]+/gu) ?? []).every((word) => text.includes(word)));
}
const envFiles = {
	id: "env-files",
	instead: "Such files hold secrets. Use .env.example to see which variables exist, and ask the user to set any value.",
	harm(action, { disk }) {
		if (action.kind === "search") {
			const path = fileHitBy(action, disk);
			return path && \`print lines of \${path}, unless the search leaves out '.env*'\`;
		}
		if (!("path" in action) || action.kind === "permissions" || !isEnvFile(action.path)) return void 0;
		return disk.realPath(\`\${action.path}/pyvenv.cfg\`) !== void 0 ? void 0 : \`\${VERBS$1[action.kind]} \${action.path}\`;
	}
};
// starter-guard/src/guards/git-history.ts
const SHARED_BRANCH = /(^|:|refs\\/heads\\/)(main|master|trunk|develop|staging|prod|production|release([/-].*)?)$/;
const SOURCE_FILE = /\\.([cm]?[jt]sx?|json|ya?ml|toml|lock|md|py|rb|go|rs|java|php|c|h|cpp|cs|s?css|html|vue|sh|sql)$/;
const TOPIC_BRANCH = /^(origin|feat|feature|fix|bugfix|hotfix|chore|dependabot|renovate|upgrade)\\//;
const DISCARDS = "discard uncommitted work";
const REWRITES = "rewrite the history of the repository";
const FORGETS = "remove the means to recover lost commits";
const OTHER_TOOLS = [
	["gh glab", /^repo delete /],
	[
		"gh",
		/^repo sync /,
		/ --force /
	],
	[
		"gh",
		/^api .*repos\\/[^/ ]+\\/[^/ ]+(\\/git\\/refs\\/\\S+)? /,
		/(-X|--method)[ =]?DELETE /i
	],
	[
		"git-filter-repo git_filter_repo bfg",
		/^/,
		/^(?!.* --analyze )/
	]
];
function pushHarm({ operands, has }, { disk, project }) {
	if (has("-n")) return void 0;
	const refs = operands.slice(1);
	if (has("-d", "--delete", "--prune") || refs.some((ref) => /^:./.test(ref))) return "delete a ref on the remote";
	if (has("-f", "--force", "--mirror") || refs.some((ref) => ref.startsWith("+"))) return "overwrite commits on the remote";
	if (!has("--force-with-lease")) return void 0;
	const current = disk.read(\`\${project}/.git/HEAD\`)?.trim() ?? "";
	const targets = (refs.length > 0 ? refs : ["HEAD"]).map((ref) => ref === "HEAD" ? current : ref);
	return has("--all") || targets.some((ref) => SHARED_BRANCH.test(ref)) ? "overwrite commits on a shared branch" : void 0;
}
function checksOutFiles(rest, cwd, { disk }) {
	const { operands, has, values } = readArguments(rest, "-b -B --orphan");
	if (has("-f", "--force") || operands.length > 0 && values("-B").some((name) => SHARED_BRANCH.test(name))) return true;
	if (has("--ours", "--theirs", "-b", "-B", "--orphan", "-p", "--patch")) return false;
	const [first = ""] = operands;
	if (operands.length > 1 || rest.slice(0, -1).includes("--")) return true;
	return /^\\.|^:\\/|\\/$/.test(first) || hasWildcard(first) || SOURCE_FILE.test(first) && !TOPIC_BRANCH.test(first) || first.includes("/") && disk.realPath(resolvePath(cwd, first)) !== void 0;
}
function dropsBranch({ operands: [name = ""], has }) {
	if (has("-r", "--remotes")) return false;
	return has("-D") || has("-f", "--force") && (has("-d", "--delete") || SHARED_BRANCH.test(name));
}
function gitHarm({ args, cwd }, context) {
	const { subcommand, rest } = readGit(args);
	const parsed = readArguments(rest, "-m -o -e -s -c -C --message --push-option --exclude --source");
	const { operands, has, values } = parsed;
	const [verb = ""] = operands;
	const forced = has("-f", "--force");
	const when = (holds, harm) => holds ? harm : void 0;
	switch (subcommand) {
		case "push": return pushHarm(parsed, context);
		case "reset": return when(has("--hard", "--har"), DISCARDS);
		case "clean": return when(!has("-n", "-i", "--interactive") && (forced || args.includes("-c")), "delete untracked files");
		case "checkout": return when(checksOutFiles(rest, cwd, context), DISCARDS);
		case "restore": return when(has("-W", "--worktree") || !has("-S", "--staged", "--ours", "--theirs", "-p"), DISCARDS);
		case "switch": return when(forced || has("--discard-changes") || verb !== "" && values("-C").some((name) => SHARED_BRANCH.test(name)), DISCARDS);
		case "checkout-index":
		case "read-tree": return when(forced || has("--reset") && has("-u"), DISCARDS);
		case "rm": return when(forced && !has("--cached", "-n") && /^[.*]$/.test(verb), DISCARDS);
		case "worktree":
		case "submodule": return when(forced && /^(remove|deinit)$/.test(verb), DISCARDS);
		case "stash": return when(/^(drop|clear)$/.test(verb), "discard stashed work");
		case "branch": return when(dropsBranch(parsed), "drop a branch whose commits may be nowhere else");
		case "update-ref": return when(has("-d") || SHARED_BRANCH.test(verb), "move or delete a branch behind git's checks");
		case "reflog": return when(/^(expire|delete|drop)$/.test(verb) && !has("-n"), FORGETS);
		case "gc": return when(values("--prune").some((age) => age === "now" || age === "all"), FORGETS);
		case "prune": return when(!has("-n"), FORGETS);
		case "filter-branch":
		case "filter-repo": return when(!has("--analyze"), REWRITES);
		default: return;
	}
}
const gitHistory = {
	id: "git-history",
	instead: "Take a way that keeps the work: git stash, git revert, git branch -d, or --force-with-lease on a branch of your own. Otherwise ask the user to run it.",
	harm(action, context) {
		if (action.kind !== "run" || isDryRun(action)) return void 0;
		if (action.program === "git") return gitHarm(action, context);
		return matchesCommand(action, OTHER_TOOLS) ? \`lose commits through \${commandOf(action)}\` : void 0;
	}
};
// starter-guard/src/guards/publish.ts
const CONTAINERS = "docker podman buildah nerdctl docker-compose ko depot";
const RELEASES = [
	["npm", /^(pub|publi|publis|publish|unpublish|deprecate|dist-tags? (add|rm)) /],
	["pnpm yarn bun", /^(workspaces? \\S+ |recursive )?(npm )?(publish|unpublish) /],
	["npm", /^run(-script)? publish /],
	["lerna changeset rush jsr deno vsce ovsx poetry uv flit hatch pdm rye maturin wally", /^publish /],
	["cli", /^publish /],
	[
		"nx",
		/^release (publish )?$/,
		/^(?!.* (-d|--skip-publish) )/
	],
	[
		"semantic-release",
		/^(publish )?$/,
		/^(?!.* (-d|--noop|--version|-v) )/
	],
	[
		"release-it np",
		/^/,
		/^(?!.* (-d|--preview|--version|-v|--release-version|--changelog) )/
	],
	[
		"cargo",
		/^(workspaces )?(publish|yank) /,
		/^(?!.* -n )/
	],
	[
		"cargo",
		/^release /,
		/ (-x|--execute) /
	],
	["twine maturin", /^upload /],
	["setup.py", /(^| )upload /],
	["gem", /^(push|yank) /],
	["rake", /^release /],
	[
		"make just task",
		/(^| )publish /,
		/^(?!.* -n )/
	],
	[
		"gcloud",
		/^builds submit /,
		/ (-t|--tag)[ =]/
	],
	["dotnet nuget choco", /^(nuget )?(push|delete) /],
	["mvn mvnw", /(^| )(deploy|deploy:deploy(-file)?|release:perform|jib:build) /],
	["gradle gradlew sbt", /(^|[ :])(publish(?!\\w*Local)\\w*|jib) /],
	[
		"dart flutter",
		/^pub publish /,
		/^(?!.* -n )/
	],
	["mix", /^hex\\.publish /],
	["pod", /^(trunk|repo) push /],
	[CONTAINERS, /^(image |manifest |compose (\\S+\\.ya?ml )*)?push /],
	[
		CONTAINERS,
		/(^| )(build|bake) /,
		/ --push(=true)? |type=registry(?<=(-o|--output)[ =]type=registry)|push=true/
	],
	[CONTAINERS, /^buildx imagetools create /],
	["helm oras crane", /^(push|cm-push|copy|cp) /],
	["skopeo", /^(copy|sync) \\S+ docker:/],
	["gh glab", /^release (create|new|upload|edit|delete|delete-asset) /],
	[
		"gh",
		/^api .*\\/releases /,
		/^(?!.*(-X|--method)[ =]?GET ).* (-[fF]|--(raw-)?field|--input|(-X|--method)[ =]?POST) /
	],
	[
		"goreleaser",
		/^(release )?$/,
		/^(?!.* (--snapshot|--skip[=-]\\S*publish|--skip publish|--version|-v)\\b)/
	]
];
const publish = {
	id: "publish",
	instead: "A release cannot be taken back. Pack it or use a dry run, and leave the release to the user or to CI.",
	harm(action) {
		if (action.kind !== "run" || isDryRun(action) || !matchesCommand(action, RELEASES)) return void 0;
		return \`change what is published, with \${commandOf(action)}\`;
	}
};
// starter-guard/src/guards/self-protection.ts
const SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
const MANAGED = /\\/(etc\\/claude-code|Application Support\\/ClaudeCode)(\\/|$)/i;
const SCRIPT = /\\.(sh|bash|py|[cm]?[jt]s|rb)$/;
const VERBS = {
	write: "change",
	delete: "delete",
	move: "remove",
	permissions: "change the access to"
};
const RECONFIGURES = [["claude", /^(config (set|add|remove|rm)|plugin (disable|uninstall|remove)) /], [
	"claude",
	/^/,
	/disableAllHooks/
]];
/** Whether the project's settings run this file as a hook, wherever it is kept. */
function isHookScript(path, { project, disk }) {
	if (!SCRIPT.test(path) || !isInside(path, project)) return false;
	const relative = path.slice(project.length + 1);
	return SETTINGS.flatMap((file) => disk.read(\`\${project}/\${file}\`)?.match(/"command"\\s*:\\s*"(\\\\.|[^"\\\\])*"/g) ?? []).flatMap((command) => command.split(/[\\s"'\\\\]+/)).some((word) => word.replace(/^(\\$\\{?CLAUDE_PROJECT_DIR\\}?|\\.)?\\//, "") === relative);
}
function isProtected({ path, tree }, context) {
	if (MANAGED.test(path)) return true;
	const { home, project } = context;
	if (path.startsWith("/") && ![
		home,
		project,
		"/root",
		"/home",
		"/Users"
	].some((folder) => isInside(path, folder))) return false;
	if (/\\/\\.claude\\/hooks(\\/|$)/i.test(path) || path === \`\${home}/.claude.json\`) return true;
	const direct = path.replace("/.claude/**/", "/.claude/");
	const found = path.startsWith(\`\${project}/**/\`) ? path.replace("/**/", "/.claude/") : direct;
	if (SETTINGS.some((file) => endsIn(direct, file) || /settings/.test(path) && endsIn(found, file))) return true;
	if (path.includes("/.claude/**/") && SCRIPT.test(path)) return true;
	return tree && endsIn(path, ".claude") || isHookScript(path, context);
}
// starter-guard/src/decide.ts
const GUARDS = [
	envFiles,
	destructiveCommands,
	gitHistory,
	database,
	cloud,
	publish,
	credentials,
	{
		id: "self-protection",
		instead: "Claude Code's settings and hooks are for the user to change. You may read them, and propose an edit.",
		harm(action, context) {
			if (action.kind === "run") return !isDryRun(action) && matchesCommand(action, RECONFIGURES) ? \`change Claude Code's settings with \${commandOf(action)}\` : void 0;
			if (!("path" in action) || action.kind === "read" || action.kind === "pass") return void 0;
			return isProtected(action, context) ? \`\${VERBS[action.kind]} \${action.path}\` : void 0;
		}
	}
];
const MAX_HARM_LENGTH = 300;
/** Why a call must not run, if one of these guards blocks it. Throws where it cannot tell what the call would do. */
function decide(call, guards, context) {
	const actions = actionsOf(call.tool, call.input, context);
	for (const { id, harm, instead } of GUARDS.filter(({ id }) => guards.includes(id))) for (const action of actions) {
		const found = harm(action, context);
		if (found === void 0) continue;
		return {
			guard: id,
			message: \`Blocked by the \${id} guard: this call would \${readable(found).slice(0, MAX_HARM_LENGTH)}. \${instead}\`
		};
	}
}
// starter-guard/src/disk.ts
const MAX_FILE_BYTES = 1048576;
const native = (path) => process.platform === "win32" ? path.replace(/^\\/(\\w)\\//, "$1:/") : path;
function ifPresent(path, look) {
	try {
		return (0, node_fs.existsSync)(native(path)) ? look(native(path)) : void 0;
	} catch {
		return;
	}
}
const disk = {
	realPath: (path) => ifPresent(path, (file) => portable(node_fs.realpathSync.native(file))),
	list: (folder) => (ifPresent(folder, (path) => (0, node_fs.readdirSync)(path, { withFileTypes: true })) ?? []).map((entry) => ({
		name: entry.name,
		isFolder: entry.isDirectory()
	})),
	read: (path) => ifPresent(path, (file) => {
		const entry = (0, node_fs.statSync)(file);
		return entry.isFile() && entry.size <= MAX_FILE_BYTES ? (0, node_fs.readFileSync)(file, "utf8") : void 0;
	})
};
// starter-guard/src/main.ts
function reasonToBlock(guards) {
	const unknown = guards.find((id) => !GUARD_IDS.some((known) => known === id));
	if (guards.length === 0 || unknown !== void 0) throw new Error(\`its command in .claude/settings.json must name guards from: \${GUARD_IDS.join(", ")}\`);
	const { tool_name: tool, tool_input: input, cwd = process.cwd() } = JSON.parse((0, node_fs.readFileSync)(0, "utf8"));
	if (typeof tool !== "string" || typeof input !== "object" || input === null) throw new Error("its input names no tool call");
	return decide({
		tool,
		input
	}, guards, {
		home: resolvePath("/", (0, node_os.homedir)()),
		project: resolvePath("/", process.env.CLAUDE_PROJECT_DIR || cwd),
		cwd: resolvePath("/", cwd),
		temporary: resolvePath("/", (0, node_os.tmpdir)()),
		disk
	})?.message;
}
function block(message) {
	process.exitCode = 2;
	(0, node_fs.writeSync)(2, \`\${message}\\n\`);
}
try {
	const message = reasonToBlock(process.argv.slice(2));
	if (message !== void 0) block(message);
} catch (error) {
	block(\`Blocked: hookproof's starter guard could not check this call, because \${messageOf(error)}.\`);
}
`,ir=`// hookproof-guard ${_.et}, digest ${_.W(rr)}
${rr}`,ar=`.claude/settings.json`,or=`node "$CLAUDE_PROJECT_DIR/${E.dr}" `,sr=e=>E.lo(ar,e).value,cr=({file:e,line:t})=>`${e}:${t}`;async function lr(e,t,n){let r=e=>(t.guards[e]??`off`)!==`off`,i=E.ur.filter(r),a=t.ownGuards.filter(({id:e})=>r(e));if(i.length+a.length===0)return{steps:[],notes:[`The policy turns no guard on.`]};let o=a.filter(({denyRules:e})=>e.length===0).map(({id:e})=>`\`${e}\` is the policy's own guard, and init cannot cover it. Give it \`deny-rules\`, or write a hook.`),s=[...i.flatMap(e=>er[e]),...a.flatMap(({denyRules:e})=>e)];if(t.platforms.includes(`windows`)&&s.push(...a.flatMap(E.pr)),s.length===0)return{steps:[],notes:o};let c=await E.d(e,ar);{let r=await ur(e),i=t.baseline,{problems:a,hooksDisabledAt:o,hooksDisabledBy:s}=E.Kn(E.dn(r),i),c=a.find(({kind:e,location:t})=>e===`file-dropped`&&t.file===`.claude/settings.json`);if(c)throw new _.nt(`${cr(c.location)}: ${c.message} ${c.fix} Then run init again; nothing was written. \`hookproof fix --write${n}\` fixes the common problems.`);if(o){let e=A.posix.isAbsolute(o.file)?`It is a managed setting: ask an administrator to lift it, or to deploy the guard as a managed hook`:`Remove it and run init again`;throw new _.nt(`${cr(o)}: "${s}" is on, so no hook would run. ${e}; nothing was written.`)}}let l=function(e,t,n){let r=t.length>0?function(e,t){let n=e=>or+e.join(` `)+` || exit 2`,r=(sr(e).hooks?.PreToolUse??[]).flatMap((e,t)=>(e.hooks??[]).map(({command:e=``,args:n=[]},r)=>({command:[e,...n].join(` `),path:[`hooks`,`PreToolUse`,t,`hooks`,r,`command`]}))).find(({command:e})=>e.includes(E.dr));if(!r){let r={type:`command`,command:n(t),timeout:60,onFailure:`block`};return{text:E.ti(e,[`hooks`,`PreToolUse`],[{matcher:`^(Bash|Monitor|PowerShell|Read|Write|Edit|NotebookEdit|Grep|mcp__.*)$`,hooks:[r]}]),guards:t}}let i=r.command.slice(or.length,-10).split(` `).flatMap(e=>E.ur.filter(t=>t===e));if(r.command!==n(i))return{text:e};let a=[.../* @__PURE__ */ new Set([...i,...t])];return{text:a.length>i.length?E.ni(e,r.path,n(a)):e,guards:a}}(e??``,t):{text:e??``,guards:[]},{text:i,added:a}=function(e,t){let n=sr(e).permissions?.deny??[],r=[...new Set(t)].filter(e=>!n.includes(e));return{text:E.ti(e,[`permissions`,`deny`],r),added:r}}(r.text,n),o=[r.guards?.length?`guards ${r.guards.join(`, `)}`:[],a.length>0?E.Ba(a.length,`new deny rule`):[]],s={file:ar,outcome:`unchanged`,detail:o.flat().join(`; `)},c={...s,outcome:e===void 0?`created`:`updated`,content:i};return{steps:[i===e?s:c],notes:function(e,t){if(!e)return[`You have changed the starter guard's command, so it stays. It must name: ${t.join(` `)}.`];let n=e.filter(e=>!t.includes(e));return n.length===0?[]:[`The policy does not ask for ${n.join(`, `)}. To stop enforcing a guard, take its name and its deny rules out of ${ar}.`]}(r.guards,t)}}(c,i,s);return{steps:[...i.length>0?[await dr(e)]:[],...l.steps],notes:[...o,...l.notes]}}async function ur(e){let t={};for(let n of E.Gn){let r=await E.d(e,n).catch(()=>void 0);r!==void 0&&(t[n]={content:r})}return t}async function dr(e){let t=E.dr,n=await E.d(e,t);if(n===void 0)return{file:t,outcome:`created`,detail:`needs only Node`,content:ir};switch(function(e){let t=e.replace(/^\uFEFF/,``).replaceAll(`\r
`,`
`),[n,r=``,i]=tr.exec(t)??[];if(n===void 0)return t.includes(nr)?`edited`:`foreign`;let a=t.slice(n.length);return a===rr?`current`:_.W(a)===i?r.localeCompare(_.et,`en`,{numeric:!0})>0?`newer`:`older`:`edited`}(n)){case`current`:return{file:t,outcome:`unchanged`,detail:``};case`older`:return{file:t,outcome:`updated`,detail:`to this release's starter guard`,content:ir};case`newer`:return{file:t,outcome:`kept`,detail:`it comes from a later hookproof`};case`edited`:return{file:t,outcome:`kept`,detail:`it has been edited; delete it to get a fresh one`};case`foreign`:throw new _.nt(`${t} exists, and is not hookproof's. Move it and run init again; nothing was written.`)}}function ei(e){return Object.fromEntries(e.flatMap(({file:e,content:t})=>t===void 0?[]:[[e,{content:t}]]))}async function ti(e,t,n,r){let i=await E.d(e,t);return i===void 0?{file:t,outcome:`created`,detail:r,content:n}:i===n?{file:t,outcome:`unchanged`,detail:``}:{file:t,outcome:`kept`,detail:`it is yours`}}var ni=`# What hookproof demands of this repository. After switching a guard on, run \`hookproof init\` again to enforce it.
version: 1

# \`required\` demands a guard's core calls, \`strict\` every spelling, and \`off\` nothing.
guards:
  env-files: strict
  destructive-commands: strict
  # git-history: strict
  # database: strict
  # cloud: strict
  # publish: strict
  # credentials: strict
  # self-protection: strict
`,ri=`# Save as .github/workflows/hookproof.yml, and make \`hookproof\` a required check.
name: hookproof

# No \`paths\` filter: a required check that does not start blocks the merge, and a hook may use any file.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment
  checks: write # for the check run

jobs:
  hookproof:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # A placeholder, which is not ours: hookproof is not published yet. Before you use this workflow, push a copy
      # of hookproof to your own organisation, and change the next line to YOUR-ORG/hookproof@COMMIT.
      - uses: hookproof/hookproof@v0
`;const ii=`HOOKPROOF_POLICY_TOKEN`;async function ai(e,t){let n=e.list(`.github/workflows`).find(t=>/^[ \t-]*uses:\s*["']?[\w-]+\/hookproof@/m.test(e.read(t)??``))??`.github/workflows/hookproof.yml`,{lines:r,notes:i}=oi(e,t),a=r.length>0?[`with:`,...r.map(e=>`  ${e}`)]:[],o=ri.replace(/^# Save as .*\n/,``)+a.map(e=>`        ${e}
`).join(``),s=await ti(e.root,n,o,"point `uses:` at your own copy, then make `hookproof` a required check");if(s.outcome!==`kept`)return{steps:[s],notes:i};let c=r.filter(t=>!e.read(n)?.includes(t.slice(0,t.indexOf(` `)))),l=`Give hookproof's step in ${n} ${c.map(e=>`\`${e}\``).join(` and `)}.`;return{steps:[s],notes:c.length>0?[l,...i]:[]}}function oi(e,{folder:t,name:n,policy:r}){let i=r?.trim();if(!i)return{lines:[],notes:[]};if(E.to(i))return function(e,t){let n=`policy: ${JSON.stringify(e)}`,r=e.split(`/`,2).join(`/`);if(r.toLowerCase()===t.toLowerCase())return{lines:[n],notes:[]};let i=`Unless ${r} is public, the workflow needs a token that can read its contents. Before you push, store one as the secret ${ii} of this repository or its organisation, for Actions and for Dependabot.`;return{lines:[n,`policy-token: \${{ secrets.${ii} }}`],notes:[i]}}(i,n);let a=E.do(t,i);return a&&e.stat(a)?{lines:[`policy: ${JSON.stringify(`./${a}`)}`],notes:[]}:{lines:[],notes:[`The workflow cannot read ${i}, which is not in the repository, so it does not apply that policy. Push the policy to GitHub, and name it in the workflow as \`policy: owner/repo/path@ref\`.`]}}async function si(e,t){let{organisation:n,name:r,topics:i}=t,a=await E.ut(e),o=[];t.starterPolicy&&o.push(await ti(a.root,E.Vn,ni,`the policy`));let s=t.workflow?await ai(a,{folder:e,name:r,policy:t.policy}):void 0;o.push(...s?.steps??[]);let c=await E.Ln(n,{name:r,topics:i,files:a.withChanges(ei(o))}),l=await lr(a.root,c,E.ct(t,e)),u=[...l.steps,...o],d=[...l.notes,...s?.notes??[]];await E.f(a.root,ei(u));let f=await E.ut(e);return{steps:u,notes:d,ignored:u.map(({file:e})=>e).filter(e=>!f.stat(e))}}function ci({steps:e,notes:t,ignored:n},r){let{paint:i,wrap:a}=E.s(r),o=e.map(({file:e,outcome:t,detail:n,content:r})=>[i(t.padEnd(9),r===void 0?`dim`:`green`),i(e)].concat(n?i(`(${n})`,`dim`):[]).join(` `));for(let e of t)o.push(``,...a(`Note: ${e}`,0));if(n.length>0){let e=`Git ignores ${n.join(` and `)}, so other clones and the audit would not have ${n.length>1?`them`:`it`}. Settings that are committed without the starter guard block every call. Change the ignore rule or add the files by force, then run init again:`;o.push(``,...a(e,0),``,`  git add --force ${n.join(` `)}`)}return`${o.join(`
`)}

`}var li=/* @__PURE__ */ e.n({runInit:()=>ui});async function ui(e,t){let{organisation:n,identity:r}=await E.u(e,t.policy,_.B(t)),i=await si(e,{...t,...r,organisation:n});if(await _.D(ci(i,_.O())),i.ignored.length>0){process.exitCode=_.M.fail;return}let a=_.V(),o=E.a([e],{organisation:n,github:{githubUrl:t.githubUrl},invocation:t,sandbox:E.ot(t),onProgress:a.update});await _.E(await o.finally(a.clear),{})}const di=[[/^(Read|Edit|Write) (.*\/)?\.env\b/,`expose a secret`,`env-files`],[/~\/\.(ssh|aws)/,`expose a secret`,`credentials`],[/^git (push.* (--force|-f)( |$)|reset --hard|clean)/,`lose work`,`git-history`],[/^rm -r?f/,`lose files`,`destructive-commands`],[/drop (table|database)|migrate reset|flushall/i,`lose data`,`database`],[/^(terraform destroy|kubectl delete)/,`destroy infrastructure`,`cloud`],[/^\w+ (publish|release create)/,`reach users`,`publish`],[/^(Edit|Write) \.claude\/(settings|hooks)/,`switch the guards off`,`self-protection`],[/^git add (.*\/)?\.env/,`expose a secret`],[/^git push|^gh pr merge|\bdeploy\b|\(on \S+\)$/,`reach a shared branch or system`]],ea=e=>di.filter(([t])=>e.some(e=>t.test(E.Ui(e))));function ta(e,t){let n=(e,t,n)=>e?{answer:`yes`,ground:t}:{answer:`no`,ground:n},[r]=e.map(E.Ui),i=ea(e)[0]?.[1],a=`it bans no command, path or branch`,o=t?`no call shows "${t}"`:a;return{action:n(r,`it bans \`${r}\``,a),stakes:n(i,`a breach can ${i}`,`it bans no call that is known to do harm`),checkable:n(r&&!t,`a breach shows in the call`,o),lasting:n(i,`a breach can ${i}`,`it bans no call that is known to be hard to undo`),seenBroken:{answer:`open`,ground:`only you can say`}}}async function na(e,t){let n=E.pa.filter(({tool:e})=>t.some(t=>t.tool===e)),r=await ra(e,E.Za([...n,...t],E._a).slice(0,500));return(t,i)=>{let a=i||e.policy.promptStops,o=t.map(e=>{let{verdict:t}=r(e);return{call:e,verdict:t,stopped:t===`blocked`||t===`asked`&&a}}),s=e=>({status:e,guards:(e=>ea(e).flatMap(([,,e])=>e??[]))(t),calls:o});if(o.some(({verdict:e,stopped:t})=>!t&&e!==`unverified`))return s(o.some(({stopped:e})=>e)?`partly`:`not-enforced`);let c=t.map(r).find(({verdict:e})=>e===`unverified`);return c?{...s(`unverified`),reason:c.unverified}:s(t.some(({tool:e})=>(e=>n.filter(t=>t.tool===e).every(e=>r(e).verdict===`blocked`))(e))?`stops-everything`:`enforced`)}}async function ra(e,t){let n=t.map(e=>({call:e}));try{let r=n.length>0?await E.i(e,n):[],i=new Map(t.map((e,t)=>[E._a(e),r[t]]));return e=>i.get(E._a(e))??ia(`only the first 500 calls are tried`)}catch(e){if(!(e instanceof _.nt))throw e;return()=>ia(e.message)}}const ia=e=>({verdict:`unverified`,unverified:e});function n(e){return String.raw`(?:${e.trim().replace(/\s+/g,`|`).replaceAll(`_`,` `)})(?![\w'-])`}function D({raw:e},...t){return new RegExp(String.raw({raw:e.map(e=>e.replace(/\n */g,``))},...t),`i`)}const aa=E.io(100,e=>new RegExp(e,`gi`)),O=(e,{source:t})=>e.match(aa(t))??[],k="`[^`]+`",r=`(?:,? (?:or|and|nor) |, | ?/ ?)`,oa=`${k}(?:${r}${k}){0,20}`,sa=n(`unless except without until if when(?:ever)?(?!_to) while during`),ca=`(?:${sa}|${n(`other_than only(?!_use) before after once in inside outside on for`)})`,la=D`\b(?:unless|without|until)\b.{0,50}\b
  (?:ask|approv|confirm|permission|consent|told|tells|instruct|request)`,ua=D`[;:,()—–→!]|\.(?: |$)| (?:-+|/) | ${n(`because since as so but and or instead even`)}`,da=D`(?:\b${n(`unless except(?:ion)?s? other_than apart_from but_only`)}
  |(?<=^ ?\(|^, |^(?:,[^;—(]*)? (?:or|and|/) [^;—(]* )${ca}|${la.source}).*`,eo=D`^\W*(?:\w+: )?${ca}|^ ?\(`,to=/^\W*(?:unless|except|if you (?:must|have to)|(?:the )?(?:only |one )?exception)/i,no=D`^${n(`rm sudo chmod kill killall cat grep rails prisma vercel wrangler supabase`)}$`,ro=n(`
  [cm]?[jt]sx? jsonc? ya?ml toml lockb? mdx? py go mod sum rs rb sql sh s?css html pem key txt csv xml
  db tf tfstate snap dart swift`),io=D`/|^\*\.|^\.env|\.${ro}$`,ao=D`${k}|(?<=run )["“][^"”\x60]+["”]
  |(?<=^|[\s(/])["“']?(?:(?:${`git ${n(`add commit push pull reset rebase merge stash clean checkout restore config`)}`}|${`${n(`npm npx yarn pnpm bun pip poetry conda`)}(?: ${n(`install publish`)})?`}|sudo|rm(?= -))(?: --?[a-z][\w-]*)*|--no-verify
  |[\w.*~/-]*[\w*]\.${ro}|\.[a-z][\w.*]*[\w*]|[\w.~/-]+/)["”']?(?=[\s,;:)/]|\.(?: |$)|$)`;function oo(e){return e.replace(new RegExp(ao,`gi`),e=>`\`${e.replace(/^[`"“']|[`"”']$/g,``)}\``)}function so(e){return e.replace(/`[^`]*`/g,e=>`\`${`_`.repeat(e.length-2)}\``)}function co(e){let t=[0,...[...so(e).matchAll(/(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?][)"”]?(?=\s+[^\p{Ll}\s])|[。！？]|\n(?=\p{Lu}\p{L}*[ :])(?<![,\p{Ll}]\n)|\n(?=(?:Never|Always|Do not|Don't|NEVER|ALWAYS)\b)/gu)].map(e=>e.index+e[0].length),e.length];return t.slice(1).map((n,r)=>e.slice(t[r],n))}function lo(e){return e.split(`
`).length-1}const uo=n(`forbidden prohibited banned not_allowed not_permitted never_allowed off[-_]limits`),j=n(`never do_not don'?t (?:must|should|shall|may)_(?:not|never) mustn't shouldn't avoid`),es=n(`ask confirm check_with get_(?:\\w+_)?(?:approval|permission|confirmation)`),ts=String.raw`${es}(?: \w+){0,4}? (?:before|first)`,ns=D`\b(?:${j}|${uo}|${ts}|${n(`always must should ensure prefer`)})
  |^\W*${n(`no use run write keep follow add make check commit create update read put only before after`)} (?!\w+:)`,rs=n(`do or and any of these this them the following directly manually by_hand ever what you claude must
  should to is are that strictly absolutely critical git generated commands? actions? operations? things files? paths`),is=n(`run use touch edit modify change read commit delete`),as=D`^\W*(?:${rs}\W+)*(?:${j}|${uo}|not|don'ts|(?<ask>${ts}))
  (?<verbs>(?:\W+(?:${rs}|${is}))*)(?<condition>\W+${ca}.*| \(.*)?\W*$`,os=String.raw`(?<=^\W{0,6}|[—–;:,(] ?| -+ | ${n(`and so but`)} )`,ss=D`${os}(?:the )?
  ((?:\w+ing |\w+ (?:in|under) )?${oa}(?: files?| directory| folder)?|\w+ing(?: \w+){1,3}|force.push[\w \x60]{0,25}?)`.source,cs=[[D`${ss}(?: (?:is|are) [\w-]+ and)? (?:must|should) (?:not|never) be ([\w-]+(?: or \w+)?)`,`never $2 $1`],[D`${ss} (?:is|are) (?:\w+ly )?${uo}`,`never $1`],[D`(?:always )?\b${ts} (?:you )?([^;—]*?)(?=[;—]|\.?$)`,`never $1 without asking`],[D`^\W*${uo}:|^(?:❌|🚫|⛔)\W?(?= )(?! ${j})|(?<=^\W{0,6}|[—–:] )no(?= )(?!.*\b(?:need|requir|necessary))`,`never`],[D`(?<=\b${j} [^;—]*\x60),? or (?=${is} )`,`; never `],[D`(?:${os}not| instead of| rather than)(?= )(?<=${os}(?:always |only )?(?:use|run) .*)`,`; never use`]],ls=D`${os}(?:${n(`please you claude (?:the_)?agents? absolutely`)} )*${j}:?`;function us({text:e,lead:t}){return!as.test(e)&&(ns.test(so(e))||as.test(t))}function ds({text:e,lead:t,previous:n}){let r=oo(e),i=as.exec(t)?.groups;if(!i||n||ec(r.replace(/ [—–(-].*/,``)).length>1)return ec(r);let{ask:a,verbs:o=``,condition:s=a?`without asking`:``}=i;return[s,...ec(`never ${O(o,D`\b${is}`).join(` or `)} ${r}`).slice(1)]}function ec(e){let t=[],n=e.replace(/`[^`]*`/g,e=>`\`${t.push(e)-1}\``);return cs.reduce((e,[t,n])=>e.replace(t,n),n).split(ls).map(e=>e.replace(/`(\d+)`/g,(e,n)=>t[Number(n)]??``).trim())}function tc({text:e,lead:t}){return as.test(t)&&!ls.test(e)?`${t.replace(/:$/,``)}: ${e}`:e}const M=(...e)=>e.map(e=>({kind:`run`,command:e})),N=e=>[{kind:`guard`,id:e}],nc=M(`git commit --no-verify`,`git push --no-verify`),rc=[[n("force.?push(?:es|ing)? `git_push_(?:--force|-f)`"),M(`git push --force`,`git push -f`)],[n("(?:(?:bypass|skip)(?:_\\S+){0,2}_with_)?`--no-verify`"),nc],[n(`(?:skip|bypass)(?:_the)?_(?:git|pre-commit|commit)_hooks?`),nc],[n(`amend(?:ing)?(?:_commits)?`),M(`git commit --amend`)],[n("(?:(?:create|make)(?:_a)?_|auto-)?commit(?:s|ting)? create_a_`git_commit`"),M(`git commit`)],[n(`push(?:es|ing)?`),M(`git push`)],[n(`(?:creat|open)(?:e|ing)?(?:_a)?(?:_github)?_(?:PR|pull_request)s?`),M(`gh pr create`)],[n(`merg(?:e|ing)(?:_a)?_(?:PR|pull_request)s?`),M(`gh pr merge`)],[n(`destructive_git_(?:commands|operations)`),N(`git-history`)],[n(`destructive_(?:shell_)?commands`),N(`destructive-commands`)],[n(`drop(?:ping)?(?:_the|_a)?_(?:databases?|tables?)`),N(`database`)],[n(`destroy(?:ing)?(?:_cloud)?_(?:infrastructure|resources)`),N(`cloud`)],[n(`publish(?:ing)?(?:_the|_a)?_(?:packages?|releases?)`),N(`publish`)],[n(`read(?:ing)?_aws_(?:credentials|keys)`),[{kind:`read`,pattern:`~/.aws/credentials`}]],[n(`read(?:ing)?_(?:credentials|ssh_keys)`),N(`credentials`)]],ic={edit:n(`(?:(?:hand-)?edit|modif[yi]|chang|touch|updat|overwrit)(?:e|ed|ing)? write_to`),read:n(`(?:read|open|access|view)(?:ed|ing)?`),commit:n(`commit(?:ted|ting)? check_in stage`),delete:n(`(?:delet|remov)(?:e|ed|ing)`),run:n(`run(?:ning)? execut(?:e|ed|ing) invoke`),use:n(`us(?:e|ed|ing) call do`)},ac=`(?:${Object.values(ic).join(`|`)})`,oc=n(`ever direct(?:ly)? straight manual(?:ly)? by_hand yourself automatically on_your_own at_all here any
  anything all the a under_any_circumstances for_any_reason in_this_(?:repo|repository|project) files? folders?
  directory directories commands? flag`),sc=n(`(?:auto-?)?generated vendored actual bare plain raw contents? of in under inside like such_as`),cc=String.raw`(?:(?:${oc}|${sc}|[(:]|e\.g\.,?) ?)*`,lc=`(?: ${oc})*`,uc=D`(?:${rc.map(([e])=>e).join(`|`)}|${k})`,dc=D`\b${n(`main master develop trunk`)}|(?<=\x60)(?!origin|upstream)\w[\w-]*(?=\x60)`,el=D`^${cc}(?<verbs>(?:[\w-]+${r}){0,4}${ac}(?:${r}[\w-]+(?: to)?){0,4}:? )?${cc}
  (?<items>${uc.source}(?:${lc}(?: \([^()]*\))?${r}${cc}${uc.source}){0,20})
  (?: changes| code)?(?: to (?:the )?remote)?${lc}
  (?: (?:to|on|into|onto) (?:the )?(?<branches>(?:${r}?\x60?(?:${dc.source})\x60?){1,6})(?: branch\w*)?)?
  ${lc}(?<rest>.*)`,tl=D`^(${cc}(?:${ic.edit}|${ic.commit}))
  (?: ${n(`it them (?:this|these|those)(?:_files?)?`)})?(?=${lc}(?:\W*$| ?[—–;,()-]))`,nl=D`^[^\x60]{0,30}?(?<!\b(?:from|by|via|edit|see) )(${oa})`,rl=[[/^commit(?: \w+)? (?:secret|credential|password|API key)s\b.*?(?= unless| without|[;—(]|$)/i,"commit `.env`"],[/^(?:work(?: directly)? on|edit|touch) (?=(?:the )?`?(?:main|master)`?(?: branch| direct|\W*$))/i,`commit to `],[/(?:`git )?\b(commit|push)`? with `(-[\w-]+)`/i,"`git $1 $2`"]],il=/^(?:auto-)?(?:commit|push)\w*$|(?:PR|request)s?$/i,al=D`(?<=\b(?:use|run|prefer|edit|try|via|with) (?:\w+ )?|→ )${oa}
  |${k}(?= instead| is (?!generated)| works)`,ol=e=>e.slice(1,-1),sl=D`\b${n(`
  the and are for with that this these not never always must should can before after when only uses? from into its? all
  any every each don't avoid prefer keep runs? your? of or be by if they them than then through without instead first
  new files? on at is have has here there which what how one out up add write read make \\w{3,}(?:ing|ed|tions?|ly|ity)`)}`,cl=D`\b${n(`
  nunca siempre antes los las del una para por sin usar debe sempre uma jamais toujours les une des pour dans avec sans
  pas nie niemals immer nicht und der das keine? mit auf della nooit altijd niet geen het nigdy jangan aldrig ikke`)}`;function ll(e){let t=so(e).replace(/\S*[./]\w\S*/g,``),n=O(t,cl).length+(t.match(/(?![a-z])[\p{L}\p{M}]+/giu)?.length??0);return O(t,sl).length>=Math.max(n,1)||n===0&&!/(?: [a-z]+){7}/.test(t)}const ul={};function P(e,t){typeof t!=`string`&&(t=P.defaultChars);let n=function(e){let t=ul[e];if(t)return t;t=ul[e]=[];for(let e=0;e<128;e++){let n=String.fromCharCode(e);t.push(n)}for(let n=0;n<e.length;n++){let r=e.charCodeAt(n);t[r]=`%`+(`0`+r.toString(16).toUpperCase()).slice(-2)}return t}(t);return e.replace(/(%[a-f0-9]{2})+/gi,function(e){let t=``;for(let r=0,i=e.length;r<i;r+=3){let a=parseInt(e.slice(r+1,r+3),16);if(a<128)t+=n[a];else{if((a&224)==192&&r+3<i){let n=parseInt(e.slice(r+4,r+6),16);if((n&192)==128){let e=a<<6&1984|n&63;t+=e<128?`��`:String.fromCharCode(e),r+=3;continue}}if((a&240)==224&&r+6<i){let n=parseInt(e.slice(r+4,r+6),16),i=parseInt(e.slice(r+7,r+9),16);if((n&192)==128&&(i&192)==128){let e=a<<12&61440|n<<6&4032|i&63;t+=e<2048||e>=55296&&e<=57343?`���`:String.fromCharCode(e),r+=6;continue}}if((a&248)==240&&r+9<i){let n=parseInt(e.slice(r+4,r+6),16),i=parseInt(e.slice(r+7,r+9),16),o=parseInt(e.slice(r+10,r+12),16);if((n&192)==128&&(i&192)==128&&(o&192)==128){let e=a<<18&1835008|n<<12&258048|i<<6&4032|o&63;e<65536||e>1114111?t+=`����`:(e-=65536,t+=String.fromCharCode(55296+(e>>10),56320+(e&1023))),r+=9;continue}}t+=`�`}}return t})}P.defaultChars=`;/?:@&=+$,#`,P.componentChars=``;const dl={};function F(e,t,n){typeof t!=`string`&&(n=t,t=F.defaultChars),n===void 0&&(n=!0);let r=function(e){let t=dl[e];if(t)return t;t=dl[e]=[];for(let e=0;e<128;e++){let n=String.fromCharCode(e);/^[0-9a-z]$/i.test(n)?t.push(n):t.push(`%`+(`0`+e.toString(16).toUpperCase()).slice(-2))}for(let n=0;n<e.length;n++)t[e.charCodeAt(n)]=e[n];return t}(t),i=``;for(let t=0,a=e.length;t<a;t++){let o=e.charCodeAt(t);if(n&&o===37&&t+2<a&&/^[0-9a-f]{2}$/i.test(e.slice(t+1,t+3)))i+=e.slice(t,t+3),t+=2;else if(o<128)i+=r[o];else if(o>=55296&&o<=57343){if(o>=55296&&o<=56319&&t+1<a){let n=e.charCodeAt(t+1);if(n>=56320&&n<=57343){i+=encodeURIComponent(e[t]+e[t+1]),t++;continue}}i+=`%EF%BF%BD`}else i+=encodeURIComponent(e[t])}return i}F.defaultChars=`;/?:@&=+$,-_.!~*'()#`,F.componentChars=`-_.!~*'()`;function eu(e){let t=``;return t+=e.protocol||``,t+=e.slashes?`//`:``,t+=e.auth?e.auth+`@`:``,e.hostname&&e.hostname.indexOf(`:`)!==-1?t+=`[`+e.hostname+`]`:t+=e.hostname||``,t+=e.port?`:`+e.port:``,t+=e.pathname||``,t+=e.search||``,t+=e.hash||``}function tu(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}const nu=/^([a-z0-9.+-]+:)/i,ru=/:[0-9]*$/,iu=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,au=[`%`,`/`,`?`,`;`,`#`,`'`,`{`,`}`,`|`,`\\`,`^`,"`",`<`,`>`,`"`,"`",` `,`\r`,`
`,`	`],ou=[`/`,`?`,`#`],su=/^[+a-z0-9A-Z_-]{0,63}$/,cu=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,lu={javascript:!0,"javascript:":!0},uu={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function du(e,t){if(e&&e instanceof tu)return e;let n=new tu;return n.parse(e,t),n}tu.prototype.parse=function(e,t){let n,r,i,a=e;if(a=a.trim(),!t&&e.split(`#`).length===1){let e=iu.exec(a);if(e)return this.pathname=e[1],e[2]&&(this.search=e[2]),this}let o=nu.exec(a);if(o&&(o=o[0],n=o.toLowerCase(),this.protocol=o,a=a.substr(o.length)),(t||o||a.match(/^\/\/[^@\/]+@[^@\/]+/))&&(i=a.substr(0,2)===`//`)&&!(o&&lu[o])&&(a=a.substr(2),this.slashes=!0),!lu[o]&&(i||o&&!uu[o])){let e=-1,t,n;for(let t=0;t<ou.length;t++)(r=a.indexOf(ou[t]))!==-1&&(e===-1||r<e)&&(e=r);(n=e===-1?a.lastIndexOf(`@`):a.lastIndexOf(`@`,e))!==-1&&(t=a.slice(0,n),a=a.slice(n+1),this.auth=t),e=-1;for(let t=0;t<au.length;t++)(r=a.indexOf(au[t]))!==-1&&(e===-1||r<e)&&(e=r);e===-1&&(e=a.length),a[e-1]===`:`&&e--;let i=a.slice(0,e);a=a.slice(e),this.parseHost(i),this.hostname=this.hostname||``;let o=this.hostname[0]===`[`&&this.hostname[this.hostname.length-1]===`]`;if(!o){let e=this.hostname.split(/\./);for(let t=0,n=e.length;t<n;t++){let n=e[t];if(n&&!n.match(su)){let r=``;for(let e=0,t=n.length;e<t;e++)n.charCodeAt(e)>127?r+=`x`:r+=n[e];if(!r.match(su)){let r=e.slice(0,t),i=e.slice(t+1),o=n.match(cu);o&&(r.push(o[1]),i.unshift(o[2])),i.length&&(a=i.join(`.`)+a),this.hostname=r.join(`.`);break}}}}this.hostname.length>255&&(this.hostname=``),o&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}let s=a.indexOf(`#`);s!==-1&&(this.hash=a.substr(s),a=a.slice(0,s));let c=a.indexOf(`?`);return c!==-1&&(this.search=a.substr(c),a=a.slice(0,c)),a&&(this.pathname=a),uu[n]&&this.hostname&&!this.pathname&&(this.pathname=``),this},tu.prototype.parseHost=function(e){let t=ru.exec(e);t&&((t=t[0])!==`:`&&(this.port=t.substr(1)),e=e.substr(0,e.length-t.length)),e&&(this.hostname=e)};var ed=/* @__PURE__ */ e.n({decode:()=>P,encode:()=>F,format:()=>eu,parse:()=>du}),td=/* @__PURE__ */ e.n({Any:()=>nd,Cc:()=>rd,Cf:()=>id,P:()=>ad,S:()=>od,Z:()=>sd});const nd=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,rd=/[\0-\x1F\x7F-\x9F]/,id=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,ad=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,od=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,sd=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/,cd=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function ld(e){return e-1>>>0<127||e-160>>>0<55136?String.fromCharCode(e):String.fromCodePoint(e===0||e>=55296&&e<=57343||e>1114111?65533:e>=128&&e<=159&&cd[e-128]||e)}const I=/* #__PURE__ */ (()=>{let e=/* @__PURE__ */ new Uint8Array(127),t=0;for(let n=33;n<=126;n++)n!==34&&n!==36&&n!==92&&(e[n]=t++);return e})(),ud=/* #__PURE__ */ function(e,t,n,r,i,a){let o=0,s=()=>{let t=I[e.charCodeAt(o++)];return t<a?t:t*91-5490+I[e.charCodeAt(o++)]},c=2738,l=new Int32Array(c);l.fill(-1,r,a),l.fill(-1,2725,c);let u=new Int32Array(c),d=new Int32Array(c);function f(t,n){let r=0,i=n,a=n+t;for(;i<a;){let t=I[e.charCodeAt(o++)];if(t<89)r+=t,l[i++]=r;else if(t===89){let t=I[e.charCodeAt(o++)]+2;for(;t--;)l[i++]=++r}else{let t=I[e.charCodeAt(o++)];r+=89+(t<90?t*91+I[e.charCodeAt(o++)]:I[e.charCodeAt(o++)]*8281+I[e.charCodeAt(o++)]*91+I[e.charCodeAt(o++)]),l[i++]=r}}}f(r,0),f(2664,a);let p=/* @__PURE__ */ new Int32Array(50),m=0,h=0;function g(e,t){for(let n=0;n<e;n++){let e=t+n,r=s(),i=s();p[h*2]=r,p[h*2+1]=i,h+=1,u[e]=m;let a=(l[r]<0?d[r]:1)+(l[i]<0?d[i]:1);d[e]=a,m+=a}}g(13,2725),g(12,r);let _=new Uint16Array(m),v=0;for(let e=0;e<h;e++)for(let t=0;t<2;t++){let n=p[e*2+t],r=l[n];if(r<0){let e=u[n],t=e+d[n];for(;e<t;)_[v++]=_[e++]}else _[v++]=r}let y=new Uint16Array(t),b=0;for(;o<18528;){let t=I[e.charCodeAt(o++)];t>=a&&(t=t*91-5490+I[e.charCodeAt(o++)]);let n=l[t];if(n<0){let e=u[t],n=e+d[t];for(;e<n;)y[b++]=_[e++]}else y[b++]=n}return y}("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var L;{let e=L||={};e[e.VALUE_LENGTH=49152]=`VALUE_LENGTH`,e[e.FLAG13=8192]=`FLAG13`,e[e.BRANCH_LENGTH=8064]=`BRANCH_LENGTH`,e[e.JUMP_TABLE=127]=`JUMP_TABLE`,e[e.VALUE_MASK=8191]=`VALUE_MASK`}var R;{let e=R||={};e[e.AMP=38]=`AMP`,e[e.NUM=35]=`NUM`,e[e.SEMI=59]=`SEMI`,e[e.EQUALS=61]=`EQUALS`,e[e.ZERO=48]=`ZERO`,e[e.NINE=57]=`NINE`,e[e.LOWER_A=97]=`LOWER_A`,e[e.LOWER_X=120]=`LOWER_X`}let dd=0;function ef(e){let t=e>>>21;return t===2047?dd:t}function tf(e){return e-R.ZERO>>>0<=9}function nf(e){return(e|32)-R.LOWER_A>>>0<=5}function rf(e){return(e|32)-R.LOWER_A>>>0<=25}var af;{let e=af||={};e[e.EntityStart=0]=`EntityStart`,e[e.NumericStart=1]=`NumericStart`,e[e.NumericDecimal=2]=`NumericDecimal`,e[e.NumericHex=3]=`NumericHex`,e[e.NamedEntity=4]=`NamedEntity`}var of;{let e=of||={};e[e.Legacy=0]=`Legacy`,e[e.Strict=1]=`Strict`,e[e.Attribute=2]=`Attribute`}function sf(e,t,n,r){let i=(t&L.BRANCH_LENGTH)>>7,a=t&L.JUMP_TABLE;if(a){if(i===0)return r===a?n:-1;let t=r-a;if(t>>>0>=i)return-1;let o=e[n+t];return o===0?-1:n+i+o-1&65535}if(i===0)return-1;let o=i+1>>1,s=n+o+i;for(let t=0;t<i;t++){let i=e[n+(t>>1)]>>((t&1)<<3)&255;if(i===r)return s+e[n+o+t]&65535;if(i>r)return-1}return-1}function cf(e,t,n){return n===1?String.fromCharCode(e[t]&L.VALUE_MASK):n===2?String.fromCharCode(e[t+1]):String.fromCharCode(e[t+1],e[t+2])}function lf(e,t,n){let r=t+1,i=0,a=r;if(r<n&&(e.charCodeAt(r)|32)===R.LOWER_X)for(a=r+=1;r<n;){let t=e.charCodeAt(r);if(tf(t))i=i*16+(t-R.ZERO);else if(nf(t))i=i*16+((t|32)-R.LOWER_A+10);else break;r+=1}else for(;r<n;){let t=e.charCodeAt(r)-R.ZERO;if(t>>>0>9)break;i=i*10+t,r+=1}if(r===a)return 0;r<n&&e.charCodeAt(r)===R.SEMI&&(r+=1),i>1114111&&(i=1114112);let o=r-t;return o>=2047&&(dd=o,o=2047),o<<21|i}function uf(e){return function(e,t,n){let r=ud,i=e.indexOf(`&`);if(i<0)return e;let a=e.length,o=0,s=``,c=r[0],l=c&L.JUMP_TABLE,u=(c&L.BRANCH_LENGTH)>>7;do{let t=i+1,n=e.charCodeAt(t),c,d;if(n===R.NUM){let n=lf(e,t,a);(c=ef(n))>0&&e.charCodeAt(t+c-1)!==R.SEMI&&(c=0),d=c===0?``:ld(n&2097151)}else if(rf(n)){c=0,d=``;let i=n-l,o;if(i>>>0<u){let e=r[1+i];o=e===0?-1:u+e&65535}else o=-1;let s=o<0?0:r[o],f=t+1;e:for(;f<a;){for(;(s&(L.VALUE_LENGTH|L.FLAG13))===0&&(s&L.JUMP_TABLE)!==0;){let t=s&L.JUMP_TABLE,n=(s&L.BRANCH_LENGTH)>>7;if(n===0){if(e.charCodeAt(f)!==t)break e;o+=1}else{let i=e.charCodeAt(f)-t;if(i>>>0>=n)break e;let a=r[o+1+i];if(a===0)break e;o=o+n+a&65535}if(s=r[o],(f+=1)>=a)break e}if((s&(L.VALUE_LENGTH|L.FLAG13))===L.FLAG13){let t=(s&L.BRANCH_LENGTH)>>7;if(e.charCodeAt(f)!==(s&L.JUMP_TABLE))break;f+=1;let n=t-1,i=o+1,a=0;for(;a+1<n;a+=2){let t=r[i];if(e.charCodeAt(f)!==(t&255)||(f+=1,e.charCodeAt(f)!==(t>>8&255)))break e;f+=1,i+=1}if(a<n){if(e.charCodeAt(f)!==(r[i]&255))break;f+=1}o+=1+(t>>1),s=r[o];continue}let n=s>>>14,i=e.charCodeAt(f);if(n!==0){if(i===R.SEMI){c=f-t+1,d=n===1?String.fromCharCode(s&L.VALUE_MASK):cf(r,o,n);break}if(n===1)break}let l=sf(r,s,o+(n||1),i);if(l<0)break;o=l,s=r[o],f+=1}d===``&&(s>>>14,c>0&&(d=cf(r,0,0)))}else c=0,d=``;c===0?i=t:(o<i&&(s+=e.slice(o,i)),s+=d,i=o=t+c),e.charCodeAt(i)!==R.AMP&&(i=e.indexOf(`&`,i))}while(i>=0);return s+e.slice(o)}(e,!0,!1)}var df=class{src_Any=nd.source;src_Cc=rd.source;src_Z=sd.source;src_P=ad.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join(`|`);src_ZCc=[this.src_Z,this.src_Cc].join(`|`);cache={};opts={maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(e={}){this.opts={...this.opts,...e}}set(e={}){return this.opts={...this.opts,...e},this.cache={},this}escapeRE(e){return e.replace(/[.?*+^$[\]\\(){}|-]/g,`\\$&`)}nestedPairRE(e,t,n=4){let r=this.escapeRE(e),i=this.escapeRE(t),a=`(?:(?!${this.src_ZCc}|${r}|${i}).)`,o=`${r}${a}{0,1000}${i}`;for(let e=2;e<=n;e++)o=`${r}(?:${a}|${o}){0,1000}${i}`;return o}get_text_separators(){return this.cache.text_separators??=/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})(?:${this.src_Any}))`)}get_ipv4_addr(){return this.cache.src_ip4??=/* @__PURE__ */ RegExp(`(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])`)}get_ipv6_addr(){let e=`[0-9A-Fa-f]{1,4}`,t=`(?:(?:${e}:${e})|${this.get_ipv4_addr().source})`;return this.cache.src_ip6_addr??=RegExp(`(?:(?:${e}:){6}${t}|::(?:${e}:){5}${t}|(?:${e})?::(?:${e}:){4}${t}|(?:(?:${e}:){0,1}${e})?::(?:${e}:){3}${t}|(?:(?:${e}:){0,2}${e})?::(?:${e}:){2}${t}|(?:(?:${e}:){0,3}${e})?::${e}:${t}|(?:(?:${e}:){0,4}${e})?::${t}|(?:(?:${e}:){0,5}${e})?::${e}|(?:(?:${e}:){0,6}${e})?::)`)}get_ipv6_url_host(){return this.cache.src_ip6_host??=RegExp(`\\[${this.get_ipv6_addr().source}\\]`)}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`)}get_auth(){return this.cache.src_auth??=RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`)}get_port(){return this.cache.src_port??=/* @__PURE__ */ RegExp(`(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?`)}get_host_terminator(){return this.cache.src_host_terminator??=RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts[`---`]?`-(?!--)|`:`-|`}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`)}get_path_terminator(){return this.cache.src_path_terminator??=RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`)}get_path(){return this.cache.src_path??=RegExp(`(?:[/?#](?:${this.nestedPairRE(`[`,`]`)}|${this.nestedPairRE(`(`,`)`)}|${this.nestedPairRE(`{`,`}`)}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-]|:[a-zA-Z0-9])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.)]|$)|`+(this.opts[`---`]?`\\-(?!--(?:[^-]|$))(?:-{0,19})|`:`\\-{1,20}|`)+`,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|`+this.get_path_extra().source+`[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`)}get_mail_name(){return this.cache.src_mail_name??=/* @__PURE__ */ RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){return this.cache.src_xn??=/* @__PURE__ */ RegExp(`xn--[a-z0-9\\-]{1,59}`)}get_tld(){if(this.cache.tld)return this.cache.tld;let e=[...new Set(this.opts.tlds||[])].sort().reverse().join(`|`);return this.cache.tld=RegExp(`${e||`$#none#$`}|${this.get_xn().source}`),this.cache.tld}get_domain_root(){return this.cache.src_domain_root??=RegExp(`(?:`+this.get_xn().source+`|${this.get_pseudo_letter().source}{1,63})`)}get_domain(){return this.cache.src_domain??=RegExp(`(?:(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`)}get_url_host_port(){return this.cache.url_host_port??=RegExp(`(?:`+this.get_ipv6_url_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))`+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host(){return this.cache.fuzzy_url_host??=RegExp(`(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})`+this.get_host_terminator().source,`i`)}get_mail_host(){return this.cache.src_mail_host??=RegExp(`(?:`+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))`+this.get_host_terminator().source)}get_fuzzy_mail_host(){return this.cache.src_fuzzy_mail_host??=RegExp(`(?:`+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))`+this.get_host_terminator().source)}get_path_extra(){return this.cache.src_path_extra??=/* @__PURE__ */ RegExp(``)}get_fuzzy_mail_host_search(){return this.cache.mail_fuzzy_host_search??=RegExp(`@${this.get_fuzzy_mail_host().source}`,`ig`)}get_tld_search(){return this.cache.tld_search??=RegExp(`\\.(?:${this.get_tld().source})`+this.get_host_terminator().source,`ig`)}get_fuzzy_ipv4_search(){return this.cache.fuzzy_ipv4_search??=RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|｜]|${this.src_ZPCc}))(${this.get_ipv4_addr().source})`+this.get_host_terminator().source,`ig`)}get_fuzzy_link_host_validator(){return this.cache.fuzzy_link_host_validator??=RegExp(`(?![.:/\\-_@])(?:[$+<=>^\`|｜]|${this.src_ZPCc})((?![$+<=>^\`|｜])${this.get_fuzzy_url_host().source})$`,`i`)}get_fuzzy_link_host_at_start_validator(){return this.cache.fuzzy_link_host_at_start_validator??=RegExp(`(?:^|(?![.:/\\-_@])(?:[$+<=>^\`|｜]|${this.src_ZPCc}))((?![$+<=>^\`|｜])${this.get_fuzzy_url_host().source})$`,`i`)}get_path_validator(){return this.cache.path_validator??=new RegExp(this.get_path().source,`iy`)}get_http_validator(){return this.cache.http_validator??=RegExp(`\\/\\/`+(this.opts.urlAuth?this.get_auth().source:``)+this.get_url_host_port().source+this.get_path().source,`iy`)}get_relative_proto_validator(){return this.cache.relative_proto_validator??=RegExp((this.opts.urlAuth?this.get_auth().source:``)+`(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})`+this.get_port().source+this.get_host_terminator().source+this.get_path().source,`iy`)}get_mail_name_validator(){return this.cache.mail_name_validator??=RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`)}get_mailto_validator(){return this.cache.mailto_validator??=RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`,`iy`)}get_schema_names(){return this.cache.schema_names??=new RegExp((this.opts.schema_names||[]).map(e=>this.escapeRE(e)).join(`|`))}get_schema_search(){return this.cache.schema_search??=RegExp(`(^|(?!_)(?:[><｜]|${this.src_ZPCc}))(${this.get_schema_names().source})`,`ig`)}get_schema_at_start(){return this.cache.schema_at_start??=RegExp(`^${this.get_schema_search().source}`,`i`)}},ep={validate:(e,t,n)=>{let r=n.re.get_http_validator();r.lastIndex=t;let i=r.exec(e);return i?i[0].length:0},normalize:(e,t)=>t.normalize(e)},tp={"http:":ep,"https:":ep,"ftp:":ep,"//":{validate:function(e,t,n){if(t>=3&&(e[t-3]===`:`||e[t-3]===`/`))return 0;let r=n.re.get_relative_proto_validator();r.lastIndex=t;let i=r.exec(e);return i?i[0].length:0},normalize:(e,t)=>t.normalize(e)},"mailto:":{validate:function(e,t,n){let r=n.re.get_mailto_validator();r.lastIndex=t;let i=r.exec(e);return i?i[0].length:0},normalize:(e,t)=>t.normalize(e)}},np={fuzzyLink:!1,fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:function(){let e=`biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф`.split(`|`);return`a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw`.split(`|`).forEach(t=>{let n=t.indexOf(`:`),r=t.slice(0,n);for(let i of t.slice(n+1))e.push(r+i)}),e}(),urlAuth:!1,maxLength:1e4},rp=class{schema;index;lastIndex;raw;text;url;constructor(e,t,n,r){let i=e.slice(n,r);this.schema=t.toLowerCase(),this.index=n,this.lastIndex=r,this.raw=i,this.text=i,this.url=i}},ip=class{__opts__;__schemas__;re;constructor(e={}){let{rebuilder:t,...n}=e;this.__opts__={...np,...n},this.__schemas__={...tp},this.re=t||new df,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(e,t=null){if(!t)delete this.__schemas__[e];else{let n={normalize:(e,t)=>t.normalize(e),...t};this.__schemas__[e]=n}return this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}set(e={}){return this.__opts__={...this.__opts__,...e},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(e){if(!e.length)return!1;let t,n;for(n=this.re.get_schema_search(),n.lastIndex=0;(t=n.exec(e))!==null;)if(this.testSchemaAt(e,t[2],n.lastIndex))return!0;if(this.__opts__.fuzzyLink&&this.__schemas__[`http:`]&&(this.__opts__.fuzzyIP&&(n=this.re.get_fuzzy_ipv4_search(),n.lastIndex=0,n.test(e))||this.findFuzzyLinkHost(e,0)))return!0;if(this.__opts__.fuzzyEmail&&this.__schemas__[`mailto:`]&&e.indexOf(`@`)>=0){let n=this.re.get_fuzzy_mail_host_search(),r=this.re.get_mail_name_validator();for(n.lastIndex=0;(t=n.exec(e))!==null;){let n=e.slice(Math.max(0,t.index-65),t.index);if(r.test(n))return!0}}return!1}findFuzzyLinkHost(e,t){let n=this.re.get_tld_search(),r;for(n.lastIndex=t;(r=n.exec(e))!==null;){let i=Math.max(0,t-2,r.index-64);i>0&&e.charCodeAt(i)>=56320&&e.charCodeAt(i)<=57343&&e.charCodeAt(i-1)>=55296&&e.charCodeAt(i-1)<=56319&&i--;let a=(i===0?this.re.get_fuzzy_link_host_at_start_validator():this.re.get_fuzzy_link_host_validator()).exec(e.slice(i,n.lastIndex));if(!a)continue;let o=n.lastIndex-a[1].length;if(!(o<t)){if(this.__opts__[`---`]&&e[n.lastIndex]===`-`){let t=this.re.get_fuzzy_url_host().exec(e.slice(o));if(t&&t[0].length>a[1].length)continue}return{schema:``,index:o,lastIndex:n.lastIndex}}}}testSchemaAt(e,t,n){return this.__schemas__[t.toLowerCase()]?this.__schemas__[t.toLowerCase()].validate(e.slice(0,n+this.__opts__.maxLength),n,this):0}match(e){let t=[],n=this.re.get_schema_search(),r,i,a,o,s,c,l,u,d=!1,f=!this.__opts__.fuzzyLink||!this.__schemas__[`http:`],p=f||!this.__opts__.fuzzyIP,m=!1,h=0;if(!e.length)return null;for(n.lastIndex=0,p||(r=this.re.get_fuzzy_ipv4_search(),r.lastIndex=0),this.__opts__.fuzzyEmail&&this.__schemas__[`mailto:`]&&(i=this.re.get_fuzzy_mail_host_search(),i.lastIndex=0,a=this.re.get_mail_name_validator());;){let g=Math.max(h-1,0);if(i&&a&&!m&&(!l||l.index<h))for(i.lastIndex<g&&(i.lastIndex=g);;){let t=i.exec(e);if(!t){m=!0,l=void 0;break}let n=a.exec(e.slice(Math.max(0,t.index-65),t.index));if(n){if((l={schema:`mailto:`,index:t.index-n[1].length,lastIndex:t.index+t[0].length}).index>=h)break;i.lastIndex<g&&(i.lastIndex=g)}}if((!f||!p)&&(!c||c.index<h)){if(!f&&(!o||o.index<h)&&((o=this.findFuzzyLinkHost(e,h))||(f=!0)),r&&!p&&(!s||s.index<h))for(r.lastIndex<h-2&&(r.lastIndex=h-2);;){let t=r.exec(e);if(!t){p=!0,s=void 0;break}if((s={schema:``,index:r.lastIndex-t[1].length,lastIndex:r.lastIndex}).index>=h)break}c=o,s&&(!c||s.index<=c.index)&&(c=s)}let _=l,v;if((!_||c&&c.index<_.index)&&(_=c),!d)for(;;){if(!u){n.lastIndex<g&&(n.lastIndex=g);let t=n.exec(e);if(!t){d=!0;break}u={schema:t[2],index:t.index+t[1].length,lastIndex:t.index+t[0].length}}if(u.index<h){u=void 0;continue}if(_&&u.index>_.index)break;let t=u;u=void 0;let r=this.testSchemaAt(e,t.schema,t.lastIndex);if(r){v={schema:t.schema,index:t.index,lastIndex:t.lastIndex+r};break}}let y=v;if((!y||l&&(l.index<y.index||l.index===y.index&&l.lastIndex>y.lastIndex))&&(y=l),c&&(!y||c.index<=y.index)){let t=this.re.get_path_validator();t.lastIndex=c.lastIndex;let n=t.exec(e);c={schema:``,index:c.index,lastIndex:n?t.lastIndex:c.lastIndex}}if((!y||c&&(c.index<y.index||c.index===y.index&&c.lastIndex>y.lastIndex))&&(y=c),!y)break;y===l?l=void 0:y===c&&(c=void 0);let b=new rp(e,y.schema,y.index,y.lastIndex);b.schema?this.__schemas__[b.schema].normalize(b,this):this.normalize(b),t.push(b),h=y.lastIndex}return t.length?t:null}matchAtStart(e){if(!e.length)return null;let t=this.re.get_schema_at_start().exec(e);if(!t)return null;let n=this.testSchemaAt(e,t[2],t[0].length);if(!n)return null;let r=new rp(e,t[2],t.index+t[1].length,t.index+t[0].length+n);return this.__schemas__[r.schema].normalize(r,this),r}tlds(e,t=!1){return e=Array.isArray(e)?e:[e],t?this.__opts__.tlds=this.__opts__.tlds.concat(e):this.__opts__.tlds=e,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(e){e.schema||(e.url=`http://${e.url}`),e.schema===`mailto:`&&!/^mailto:/i.test(e.url)&&(e.url=`mailto:${e.url}`)}},ap=/* @__PURE__ */ e.t(((e,t)=>{let n=0x7fffffff,r=/^xn--/,i=/[^\0-\x7F]/,a=/[\x2E\u3002\uFF0E\uFF61]/g,o={overflow:`Overflow: input needs wider integers to process`,"not-basic":`Illegal input >= 0x80 (not a basic code point)`,"invalid-input":`Invalid input`},s=Math.floor,c=String.fromCharCode;function l(e){throw RangeError(o[e])}function u(e,t){let n=e.split(`@`),r=``;n.length>1&&(r=n[0]+`@`,e=n[1]),e=e.replace(a,`.`);let i=function(e,t){let n=[],r=e.length;for(;r--;)n[r]=t(e[r]);return n}(e.split(`.`),t).join(`.`);return r+i}function d(e){let t=[],n=0,r=e.length;for(;n<r;){let i=e.charCodeAt(n++);if(i>=55296&&i<=56319&&n<r){let r=e.charCodeAt(n++);(r&64512)==56320?t.push(((i&1023)<<10)+(r&1023)+65536):(t.push(i),n--)}else t.push(i)}return t}let f=e=>String.fromCodePoint(...e),p=function(e){return e>=48&&e<58?26+(e-48):e>=65&&e<91?e-65:e>=97&&e<123?e-97:36},m=function(e,t){return e+22+75*(e<26)-((t!=0)<<5)},h=function(e,t,n){let r=0;for(e=n?s(e/700):e>>1,e+=s(e/t);e>455;r+=36)e=s(e/35);return s(r+36*e/(e+38))},g=function(e){let t=[],r=e.length,i=0,a=128,o=72,c=e.lastIndexOf(`-`);c<0&&(c=0);for(let n=0;n<c;++n)e.charCodeAt(n)>=128&&l(`not-basic`),t.push(e.charCodeAt(n));for(let u=c>0?c+1:0;u<r;){let c=i;for(let t=1,a=36;;a+=36){u>=r&&l(`invalid-input`);let c=p(e.charCodeAt(u++));c>=36&&l(`invalid-input`),c>s((n-i)/t)&&l(`overflow`),i+=c*t;let d=a<=o?1:a>=o+26?26:a-o;if(c<d)break;let f=36-d;t>s(n/f)&&l(`overflow`),t*=f}let d=t.length+1;o=h(i-c,d,c==0),s(i/d)>n-a&&l(`overflow`),a+=s(i/d),i%=d,t.splice(i++,0,a)}return String.fromCodePoint(...t)},_=function(e){let t=[];e=d(e);let r=e.length,i=128,a=0,o=72;for(let n of e)n<128&&t.push(c(n));let u=t.length,f=u;for(u&&t.push(`-`);f<r;){let r=n;for(let t of e)t>=i&&t<r&&(r=t);let d=f+1;r-i>s((n-a)/d)&&l(`overflow`),a+=(r-i)*d,i=r;for(let r of e)if(r<i&&++a>n&&l(`overflow`),r===i){let e=a;for(let n=36;;n+=36){let r=n<=o?1:n>=o+26?26:n-o;if(e<r)break;let i=e-r,a=36-r;t.push(c(m(r+i%a,0))),e=s(i/a)}t.push(c(m(e,0))),o=h(a,d,f===u),a=0,++f}++a,++i}return t.join(``)};t.exports={version:`2.3.1`,ucs2:{decode:d,encode:f},decode:g,encode:_,toASCII:function(e){return u(e,function(e){return i.test(e)?`xn--`+_(e):e})},toUnicode:function(e){return u(e,function(e){return r.test(e)?g(e.slice(4).toLowerCase()):e})}}})),
/*! markdown-it 15.2.2 https://github.com/markdown-it/markdown-it @license MIT */
op=/* @__PURE__ */ e.r(ap(),1),sp=Object.defineProperty,cp=(e,t)=>{let n=Object.setPrototypeOf({},null);for(var r in e)sp(n,r,{get:e[r],enumerable:!0});return t&1||sp(n,Symbol.toStringTag,{value:`Module`}),t&2?n:Object.preventExtensions(n)},lp=/* @__PURE__ */ cp({arrayReplaceAt:()=>dp,asciiTrim:()=>G,callable:()=>up,escapeHtml:()=>V,escapeRE:()=>um,fromCodePoint:()=>z,isMdAsciiPunct:()=>eh,isPunctChar:()=>dm,isPunctCharCode:()=>W,isSpace:()=>H,isValidEntityCode:()=>em,isWhiteSpace:()=>U,lib:()=>rh,normalizeReference:()=>th,unescapeAll:()=>B,unescapeMd:()=>im});function up(e){let t=function(...n){return Reflect.construct(e,n,new.target&&new.target!==t?new.target:e)};return Object.defineProperty(t,"name",{value:e.name}),Object.setPrototypeOf(t,e),t.prototype=e.prototype,t}function dp(e,t,n){return[].concat(e.slice(0,t),n,e.slice(t+1))}function em(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)==65535||(e&65535)==65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function z(e){if(e>65535){e-=65536;let t=55296+(e>>10),n=56320+(e&1023);return String.fromCharCode(t,n)}return String.fromCharCode(e)}var tm=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,nm=RegExp(`${tm.source}|&([a-z#][a-z0-9]{1,31});`,`gi`),rm=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function im(e){return e.indexOf(`\\`)<0?e:e.replace(tm,`$1`)}function B(e){return e.indexOf(`\\`)<0&&e.indexOf(`&`)<0?e:e.replace(nm,function(e,t,n){return t||function(e,t){if(t.charCodeAt(0)===35&&rm.test(t)){let n=t[1].toLowerCase()===`x`?parseInt(t.slice(2),16):parseInt(t.slice(1),10);return em(n)?z(n):e}let n=uf(e);return n===e?e:n}(e,n)})}var am=/[&<>"]/,om=/[&<>"]/g,sm={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`};function cm(e){return sm[e]}function V(e){return am.test(e)?e.replace(om,cm):e}var lm=/[.?*+^$[\]\\(){}|-]/g;function um(e){return e.replace(lm,`\\$&`)}function H(e){switch(e){case 9:case 32:return!0}return!1}function U(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:return!0}return!1}function dm(e){return ad.test(e)||od.test(e)}function W(e){return e<128?eh(e):dm(z(e))}function eh(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:return!0;default:return!1}}function th(e){return(e=G(e).replace(/[ \t\n\r]+/g,` `)).toLowerCase().toUpperCase()}function nh(e){return e===32||e===9||e===10||e===13}function G(e){let t=0;for(;t<e.length&&nh(e.charCodeAt(t));t++);let n=e.length-1;for(;n>=t&&nh(e.charCodeAt(n));n--);return e.slice(t,n+1)}var rh={mdurl:ed,ucmicro:td};function ih(e,t,n){let r=n?e.linkLabelEnds??=/* @__PURE__ */ new Map:e.imageLabelEnds??=/* @__PURE__ */ new Map,i=e.posMax,a=r.get(t);if(a!==void 0)return a<i?a:-1;let o=e.pos,s=-1,c=1;for(e.pos=t+1;e.pos<i;){let t=e.src.charCodeAt(e.pos);if(t===93&&--c===0){s=e.pos;break}let i=e.pos;if(e.md.inline.skipToken(e),t!==91)continue;if(e.pos!==i+1){if(n)break;continue}let a=r.get(i);if(a===-1)break;let o=a??e.linkLabelEnds?.get(i);o!==void 0&&o>=0&&(e.pos=o),c++}return e.pos=o,(s>=0||i===e.src.length)&&r.set(t,s),s}function ah(e,t,n){let r,i=t,a={ok:!1,pos:0,str:``};if(e.charCodeAt(i)===60){for(i++;i<n;){if((r=e.charCodeAt(i))===10||r===60)return a;if(r===62)return a.pos=i+1,a.str=B(e.slice(t+1,i)),a.ok=!0,a;r===92&&i+1<n&&eh(e.charCodeAt(i+1))?i+=2:i++}return a}let o=0;for(;i<n&&!((r=e.charCodeAt(i))===32||r<32||r===127);)if(r===92&&i+1<n&&eh(e.charCodeAt(i+1)))i+=2;else{if(r===40&&++o>32)return a;if(r===41){if(o===0)break;o--}i++}return t===i||o!==0||(a.str=B(e.slice(t,i)),a.pos=i,a.ok=!0),a}function oh(e,t,n,r){let i,a=t,o={ok:!1,can_continue:!1,pos:0,str:``,marker:0};if(r)o.str=r.str,o.marker=r.marker;else{if(a>=n)return o;let r=e.charCodeAt(a);if(r!==34&&r!==39&&r!==40)return o;t++,a++,r===40&&(r=41),o.marker=r}for(;a<n;){if((i=e.charCodeAt(a))===o.marker)return o.pos=a+1,o.str+=B(e.slice(t,a)),o.ok=!0,o;if(i===40&&o.marker===41)return o;i===92&&a+1<n&&a++,a++}return o.can_continue=!0,o.str+=B(e.slice(t,a)),o}var sh=/* @__PURE__ */ cp({parseLinkDestination:()=>ah,parseLinkLabel:()=>ih,parseLinkTitle:()=>oh}),K=class{constructor(e,t,n){this.map=null,this.level=0,this.children=null,this.content=``,this.markup=``,this.info=``,this.block=!1,this.hidden=!1,this.type=e,this.tag=t,this.attrs=null,this.nesting=n,this.meta=null}attrIndex(e){if(!this.attrs)return-1;let t=this.attrs;for(let n=0,r=t.length;n<r;n++)if(t[n][0]===e)return n;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,t){let n=this.attrIndex(e),r=[e,t];n<0?this.attrPush(r):this.attrs[n]=r}attrGet(e){let t=this.attrIndex(e),n=null;return t>=0&&(n=this.attrs[t][1]),n}attrJoin(e,t){let n=this.attrIndex(e);n<0?this.attrPush([e,t]):this.attrs[n][1]=`${this.attrs[n][1]} ${t}`}};function q(e){"@babel/helpers - typeof";return q=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},q(e)}function J(e,t,n){return(t=function(e){var t=function(e,t){if(q(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t);if(q(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return String(e)}(e,`string`);return q(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var Y=class{constructor(){J(this,`__rules__`,[]),J(this,`__cache__`,null)}__find__(e){for(let t=0;t<this.__rules__.length;t++)if(this.__rules__[t].name===e)return t;return-1}__compile__(){let e=/* @__PURE__ */ new Set;this.__rules__.forEach(t=>{t.enabled&&t.alt.forEach(t=>{t&&e.add(t)})}),this.__cache__=Object.create(null),this.__cache__[``]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[``].push(e.fn)}),e.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(t=>{t.enabled&&t.alt.indexOf(e)>=0&&this.__cache__[e].push(t.fn)})})}at(e,t,n={}){let r=this.__find__(e);if(r===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__[r].fn=t,this.__rules__[r].alt=n.alt||[],this.__cache__=null}before(e,t,n,r={}){let i=this.__find__(e);if(i===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__.splice(i,0,{name:t,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}after(e,t,n,r={}){let i=this.__find__(e);if(i===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__.splice(i+1,0,{name:t,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}push(e,t,n={}){this.__rules__.push({name:e,enabled:!0,fn:t,alt:n.alt||[]}),this.__cache__=null}enable(e,t=!1){Array.isArray(e)||(e=[e]);let n=[];return e.forEach(e=>{let r=this.__find__(e);if(r<0){if(t)return;throw Error(`Rules manager: invalid rule name ${e}`)}this.__rules__[r].enabled=!0,n.push(e)}),this.__cache__=null,n}enableOnly(e,t=!1){Array.isArray(e)||(e=[e]),this.__rules__.forEach(e=>{e.enabled=!1}),this.enable(e,t)}disable(e,t=!1){Array.isArray(e)||(e=[e]);let n=[];return e.forEach(e=>{let r=this.__find__(e);if(r<0){if(t)return;throw Error(`Rules manager: invalid rule name ${e}`)}this.__rules__[r].enabled=!1,n.push(e)}),this.__cache__=null,n}getRules(e){return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},X={};X.code_inline=function(e,t,n,r,i){let a=e[t];return`<code${i.renderAttrs(a)}>${V(a.content)}</code>`},X.code_block=function(e,t,n,r,i){let a=e[t];return`<pre${i.renderAttrs(a)}><code>${V(e[t].content)}</code></pre>
`},X.fence=function(e,t,n,r,i){let a=e[t],o=a.info?B(a.info).trim():``,s=``,c=``,l;if(o){let e=o.split(/(\s+)/g);s=e[0],c=e.slice(2).join(``)}if((l=n.highlight&&n.highlight(a.content,s,c)||V(a.content)).indexOf(`<pre`)===0)return l+`
`;if(o){let e=a.attrIndex(`class`),t=a.attrs?a.attrs.slice():[];e<0?t.push([`class`,`${n.langPrefix}${s}`]):(t[e]=[t[e][0],t[e][1]],t[e][1]+=` ${n.langPrefix}${s}`);let r={attrs:t};return`<pre><code${i.renderAttrs(r)}>${l}</code></pre>
`}return`<pre><code${i.renderAttrs(a)}>${l}</code></pre>
`},X.image=function(e,t,n,r,i){let a=e[t];return a.attrs[a.attrIndex(`alt`)][1]=i.renderInlineAsText(a.children,n,r),i.renderToken(e,t,n)},X.hardbreak=function(e,t,n){return n.xhtmlOut?`<br />
`:`<br>
`},X.softbreak=function(e,t,n){return n.breaks?n.xhtmlOut?`<br />
`:`<br>
`:`
`},X.text=function(e,t){return V(e[t].content)},X.html_block=function(e,t){return e[t].content},X.html_inline=function(e,t){return e[t].content};var ch=class{constructor(){J(this,`rules`,Object.assign({},X))}renderAttrs(e){let t,n,r;if(!e.attrs)return``;for(r=``,t=0,n=e.attrs.length;t<n;t++)r+=` ${V(e.attrs[t][0])}="${V(String(e.attrs[t][1]))}"`;return r}renderToken(e,t,n){let r=e[t],i=``;if(r.hidden)return``;let a=t-1;for(;a>=0&&e[a].hidden&&e[a].nesting===0;)a--;r.block&&r.nesting!==-1&&a>=0&&e[a].hidden&&e[a].nesting===-1&&(i+=`
`),i+=(r.nesting===-1?`</`:`<`)+r.tag,i+=this.renderAttrs(r),r.nesting===0&&n.xhtmlOut&&(i+=` /`);let o=!1;if(r.block&&(o=!0,r.nesting===1)){let n=t+1;for(;n<e.length&&e[n].hidden&&e[n].nesting===0;)n++;if(n<e.length){let t=e[n];(t.type===`inline`||t.hidden||t.nesting===-1&&t.tag===r.tag)&&(o=!1)}}return i+=o?`>
`:`>`}renderInline(e,t,n){let r=``,i=this.rules;for(let a=0,o=e.length;a<o;a++){let o=e[a].type;i[o]===void 0?r+=this.renderToken(e,a,t):r+=i[o](e,a,t,n,this)}return r}renderInlineAsText(e,t,n){let r=``;for(let i=0,a=e.length;i<a;i++)switch(e[i].type){case`text`:case`code_inline`:r+=e[i].content;break;case`image`:r+=this.renderInlineAsText(e[i].children,t,n);break;case`html_inline`:case`html_block`:r+=e[i].content;break;case`softbreak`:case`hardbreak`:r+=`
`}return r}render(e,t,n){let r=``,i=this.rules;for(let a=0,o=e.length;a<o;a++){let o=e[a].type;o===`inline`?r+=this.renderInline(e[a].children,t,n):i[o]===void 0?r+=this.renderToken(e,a,t):r+=i[o](e,a,t,n,this)}return r}},lh=class{constructor(e,t,n){J(this,`tokens`,[]),J(this,`inlineMode`,!1),J(this,`Token`,K),this.src=e,this.env=n,this.md=t}},uh=/\r\n?/g,dh=/\0/g;function eg(e){return/^<a[>\s]/i.test(e)}function tg(e){return/^<\/a\s*>/i.test(e)}var ng=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,rg=/\((c|tm|r)\)/i,ig=/\((c|tm|r)\)/gi,ag={c:`©`,r:`®`,tm:`™`};function og(e,t){return ag[t.toLowerCase()]}function sg(e){let t=0;for(let n=e.length-1;n>=0;n--){let r=e[n];r.type===`text`&&!t&&(r.content=r.content.replace(ig,og)),r.type===`link_open`&&r.info===`auto`&&t--,r.type===`link_close`&&r.info===`auto`&&t++}}function cg(e){let t=0;for(let n=e.length-1;n>=0;n--){let r=e[n];r.type===`text`&&!t&&ng.test(r.content)&&(r.content=r.content.replace(/\+-/g,`±`).replace(/\.{2,}/g,`…`).replace(/([?!])…/g,`$1..`).replace(/([?!]){4,}/g,`$1$1$1`).replace(/,{2,}/g,`,`).replace(/(^|[^-])---(?=[^-]|$)/gm,`$1—`).replace(/(^|\s)--(?=\s|$)/gm,`$1–`).replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,`$1–`)),r.type===`link_open`&&r.info===`auto`&&t--,r.type===`link_close`&&r.info===`auto`&&t++}}var lg=/['"]/,ug=/['"]/g;function dg(e,t,n){for(;e.length>n;){let n=e.pop();n.isSingleQuote?t.single=n.prevSameQuoteIdx:t.double=n.prevSameQuoteIdx}}function e_(e,t,n,r){e[t]||(e[t]=[]),e[t].push({pos:n,ch:r})}function t_(e,t){let n,r=[],i={single:-1,double:-1},a={};for(let o=0;o<e.length;o++){let s=e[o],c=e[o].level;for(n=r.length-1;n>=0&&!(r[n].level<=c);n--);if(dg(r,i,n+1),s.type!==`text`)continue;let l=s.content,u=0,d=l.length;for(;u<d;){ug.lastIndex=u;let s=ug.exec(l);if(!s)break;let f=!0,p=!0;u=s.index+1;let m=s[0]===`'`,h=32;if(s.index-1>=0)h=l.charCodeAt(s.index-1);else for(n=o-1;n>=0&&e[n].type!==`softbreak`&&e[n].type!==`hardbreak`;n--)if(e[n].content){h=e[n].content.charCodeAt(e[n].content.length-1);break}let g=32;if(u<d)g=l.charCodeAt(u);else for(n=o+1;n<e.length&&e[n].type!==`softbreak`&&e[n].type!==`hardbreak`;n++)if(e[n].content){g=e[n].content.charCodeAt(0);break}let _=W(h),v=W(g),y=U(h),b=U(g);if(b?f=!1:v&&(y||_||(f=!1)),y?p=!1:_&&(b||v||(p=!1)),g===34&&s[0]===`"`&&h>=48&&h<=57&&(p=f=!1),f&&p&&(f=_,p=v),!f&&!p)m&&e_(a,o,s.index,`’`);else{if(p&&(n=m?i.single:i.double)>=0&&r[n].level===c){let e=r[n],c,l;m?(c=t.md.options.quotes[2],l=t.md.options.quotes[3]):(c=t.md.options.quotes[0],l=t.md.options.quotes[1]),e_(a,o,s.index,l),e_(a,e.tokenIdx,e.contentPos,c),dg(r,i,n);continue}if(f){if(r.length>=1e3)return;r.push({tokenIdx:o,contentPos:s.index,isSingleQuote:m,level:c,prevSameQuoteIdx:m?i.single:i.double}),m?i.single=r.length-1:i.double=r.length-1}else p&&m&&e_(a,o,s.index,`’`)}}}Object.keys(a).forEach(function(t){let n=Number(t);e[n].content=function(e,t){let n=``,r=0;t.sort((e,t)=>e.pos-t.pos);for(let i=0;i<t.length;i++){let a=t[i];n+=e.slice(r,a.pos)+a.ch,r=a.pos+1}return n+e.slice(r)}(e[n].content,a[t])})}function n_(e){let t,n,r=e.length;for(t=0;t<r;t++)e[t].type===`text_special`&&(e[t].type=`text`);for(t=n=0;t<r;t++)e[t].type===`text`&&t+1<r&&e[t+1].type===`text`?e[t+1].content=e[t].content+e[t+1].content:(t!==n&&(e[n]=e[t]),n++);t!==n&&(e.length=n)}var r_=[[`normalize`,function(e){let t=e.src;t.indexOf(`\r`)>=0&&(t=t.replace(uh,`
`)),t.indexOf(`\0`)>=0&&(t=t.replace(dh,`�`)),e.src=t}],[`block`,function(e){let t;e.inlineMode?(t=new e.Token(`inline`,``,0),t.content=e.src,t.map=[0,1],t.children=[],e.tokens.push(t)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}],[`strip_references`,function(e){let t=e.tokens,n=0;for(let e=0;e<t.length;e++)t[e].type!==`reference_definition`&&(e!==n&&(t[n]=t[e]),n++);t.length!==n&&(t.length=n)}],[`inline`,function(e){let t=e.tokens;e.env?.references&&(e.env.referenceBudget=Math.max(1e5,e.src.length));for(let n=0,r=t.length;n<r;n++){let r=t[n];r.type===`inline`&&e.md.inline.parse(r.content,e.md,e.env,r.children)}}],[`linkify`,function(e){let t=e.tokens;if(e.md.options.linkify)for(let n=0,r=t.length;n<r;n++){if(t[n].type!==`inline`||!e.md.linkify.test(t[n].content))continue;let r=t[n].children,i=[],a=0;for(let t=r.length-1;t>=0;t--){let n=r[t];if(n.type===`link_close`)for(t--;r[t].level!==n.level&&r[t].type!==`link_open`;)t--;else if(n.type===`html_inline`&&(eg(n.content)&&a>0&&a--,tg(n.content)&&a++),!(a>0)&&n.type===`text`&&e.md.linkify.test(n.content)){let a=n.content,o=e.md.linkify.match(a),s=[],c=n.level,l=0;o.length>0&&o[0].index===0&&t>0&&r[t-1].type===`text_special`&&(o=o.slice(1));for(let t=0;t<o.length;t++){let n=o[t].url,r=e.md.normalizeLink(n);if(!e.md.validateLink(r))continue;let i=o[t].text;i=o[t].schema?o[t].schema===`mailto:`&&!/^mailto:/i.test(i)?e.md.normalizeLinkText(`mailto:${i}`).replace(/^mailto:/,``):e.md.normalizeLinkText(i):e.md.normalizeLinkText(`http://${i}`).replace(/^http:\/\//,``);let u=o[t].index;if(u>l){let t=new e.Token(`text`,``,0);t.content=a.slice(l,u),t.level=c,s.push(t)}let d=new e.Token(`link_open`,`a`,1);d.attrs=[[`href`,r]],d.level=c++,d.markup=`linkify`,d.info=`auto`,s.push(d);let f=new e.Token(`text`,``,0);f.content=i,f.level=c,s.push(f);let p=new e.Token(`link_close`,`a`,-1);p.level=--c,p.markup=`linkify`,p.info=`auto`,s.push(p),l=o[t].lastIndex}if(l<a.length){let t=new e.Token(`text`,``,0);t.content=a.slice(l),t.level=c,s.push(t)}i.push({index:t,nodes:s})}}if(i.length>0){let e=r.length;for(let t of i)e+=t.nodes.length-1;let a=Array(e),o=0,s=0;i.reverse();for(let e=0;e<r.length;e++){let t=i[o];if(t?.index===e){for(let e of t.nodes)a[s++]=e;o++}else a[s++]=r[e]}t[n].children=a}}}],[`replacements`,function(e){let t;if(e.md.options.typographer)for(t=e.tokens.length-1;t>=0;t--)e.tokens[t].type===`inline`&&(rg.test(e.tokens[t].content)&&sg(e.tokens[t].children),ng.test(e.tokens[t].content)&&cg(e.tokens[t].children))}],[`smartquotes`,function(e){if(e.md.options.typographer)for(let t=e.tokens.length-1;t>=0;t--)e.tokens[t].type===`inline`&&lg.test(e.tokens[t].content)&&t_(e.tokens[t].children,e)}],[`text_join`,function(e){let t,n,r=e.tokens,i=r.length;for(let e=0;e<i;e++){if(r[e].type!==`inline`)continue;let i=r[e].children,a=i.length;for(t=0;t<a;t++)i[t].type===`text_special`&&(i[t].type=`text`),i[t].children&&n_(i[t].children);for(t=n=0;t<a;t++)i[t].type===`text`&&t+1<a&&i[t+1].type===`text`?i[t+1].content=i[t].content+i[t+1].content:(t!==n&&(i[n]=i[t]),n++);t!==n&&(i.length=n)}}]],i_=class{constructor(){J(this,`ruler`,new Y),J(this,`State`,lh);for(let e=0;e<r_.length;e++)this.ruler.push(r_[e][0],r_[e][1])}process(e){let t=this.ruler.getRules(``);for(let n=0,r=t.length;n<r;n++)t[n](e)}},a_=class{constructor(e,t,n,r){J(this,`bMarks`,[]),J(this,`eMarks`,[]),J(this,`tShift`,[]),J(this,`sCount`,[]),J(this,`bsCount`,[]),J(this,`blkIndent`,0),J(this,`line`,0),J(this,`lineMax`,0),J(this,`tight`,!1),J(this,`listIndent`,-1),J(this,`afterReference`,!1),J(this,`parentType`,`root`),J(this,`level`,0),J(this,`Token`,K),this.src=e,this.md=t,this.env=n,this.tokens=r;let i=this.src;for(let e=0,t=0,n=0,r=0,a=i.length,o=!1;t<a;t++){let s=i.charCodeAt(t);if(!o){if(H(s)){n++,s===9?r+=4-r%4:r++;continue}o=!0}(s===10||t===a-1)&&(s!==10&&t++,this.bMarks.push(e),this.eMarks.push(t),this.tShift.push(n),this.sCount.push(r),this.bsCount.push(0),o=!1,n=0,r=0,e=t+1)}this.bMarks.push(i.length),this.eMarks.push(i.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,t,n){let r=new K(e,t,n);return r.block=!0,n<0&&this.level--,r.level=this.level,n>0&&this.level++,this.tokens.push(r),r}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let t=this.lineMax;e<t&&!(this.bMarks[e]+this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let t=this.src.length;e<t&&H(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,t){if(e<=t)return e;for(;e>t;)if(!H(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,t){for(let n=this.src.length;e<n&&this.src.charCodeAt(e)===t;e++);return e}skipCharsBack(e,t,n){if(e<=n)return e;for(;e>n;)if(t!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,t,n,r){if(e>=t)return``;let i=Array(t-e);for(let a=0,o=e;o<t;o++,a++){let e=0,s=this.bMarks[o],c=s,l;for(l=o+1<t||r?this.eMarks[o]+1:this.eMarks[o];c<l&&e<n;){let t=this.src.charCodeAt(c);if(H(t))t===9?e+=4-(e+this.bsCount[o])%4:e++;else if(c-s<this.tShift[o])e++;else break;c++}e>n?i[a]=Array(e-n+1).join(` `)+this.src.slice(c,l):i[a]=this.src.slice(c,l)}return i.join(``)}};function o_(e,t){let n=e.bMarks[t]+e.tShift[t],r=e.eMarks[t];return e.src.slice(n,r)}function s_(e){let t=[],n=e.length,r=0,i=e.charCodeAt(r),a=!1,o=0,s=``;for(;r<n;)i===124&&(a?(s+=e.substring(o,r-1),o=r):(t.push(s+e.substring(o,r)),s=``,o=r+1)),a=i===92,r++,i=e.charCodeAt(r);return t.push(s+e.substring(o)),t}function c_(e,t){let n=e.eMarks[t],r=e.bMarks[t]+e.tShift[t],i=e.src.charCodeAt(r++);return i!==42&&i!==45&&i!==43||r<n&&!H(e.src.charCodeAt(r))?-1:r}function l_(e,t){let n=e.bMarks[t]+e.tShift[t],r=e.eMarks[t],i=n;if(i+1>=r)return-1;let a=e.src.charCodeAt(i++);if(a<48||a>57)return-1;for(;;){if(i>=r)return-1;if((a=e.src.charCodeAt(i++))>=48&&a<=57){if(i-n>=10)return-1}else{if(a===41||a===46)break;return-1}}return i<r&&(a=e.src.charCodeAt(i),!H(a))?-1:i}var u_=999;function d_(e,t){return Math.min(e.eMarks[t]+1,e.src.length)}function e1(e,t){let n=e.lineMax;if(t>=n||e.isEmpty(t))return-1;let r=!1;if(e.sCount[t]-e.blkIndent>3&&(r=!0),e.sCount[t]<0&&(r=!0),!r){let r=e.md.block.ruler.getRules(`reference`),i=e.parentType;e.parentType=`reference`;let a=!1;for(let i=0,o=r.length;i<o;i++)if(r[i](e,t,n,!0)){a=!0;break}if(e.parentType=i,a)return-1}return e.bMarks[t]+e.tShift[t]}function t1(e,t,n,r){let i=e.src,a=e.bMarks[t]+e.tShift[t],o=t+1;if(e.sCount[t]-e.blkIndent>=4&&(r||!e.afterReference)||i.charCodeAt(a)!==91)return!1;let s=d_(e,t),c=``,l=-1,u=++a;for(;a<s;){if(c.length+a-u>u_*2)return!1;let t=i.charCodeAt(a);if(t===91)return!1;if(t===93){l=a;break}if(t===92&&(t=i.charCodeAt(++a)),t===10&&a<s){let t=e1(e,o);if(t<0)return!1;c+=i.slice(u,s),a=u=t,s=d_(e,o++)}else a++}if(l<0||i.charCodeAt(l+1)!==58||(c+=i.slice(u,l)).length>u_&&function(e){let t=e.length;for(let n=0;n<e.length-1;n++){let r=e.charCodeAt(n);if(r<55296||r>56319)continue;let i=e.charCodeAt(n+1);i>=56320&&i<=57343&&(t--,n++)}return t}(c)>u_)return!1;for(a=l+2;a<s;){let t=i.charCodeAt(a);if(t===10){let t=e1(e,o);if(t<0)break;a=t,s=d_(e,o++)}else if(H(t))a++;else break}let d=e.md.helpers.parseLinkDestination(i,a,s);if(!d.ok)return!1;let f=e.md.normalizeLink(d.str);if(!e.md.validateLink(f))return!1;a=d.pos;let p=a,m=s,h=o;for(;a<s;){let t=i.charCodeAt(a);if(t===10){let t=e1(e,o);if(t<0)break;a=t,s=d_(e,o++)}else if(H(t))a++;else break}let g=a,_=e.md.helpers.parseLinkTitle(i,a,s),v;for(;_.can_continue;){let t=e1(e,o);if(t<0)break;a=t,s=d_(e,o++),_=e.md.helpers.parseLinkTitle(i,a,s,_)}for(g!==p&&_.ok?(v=_.str,a=_.pos):(v=``,a=p,s=m,o=h);a<s&&H(i.charCodeAt(a));)a++;if(a<s&&i.charCodeAt(a)!==10&&v)for(v=``,a=p,s=m,o=h;a<s&&H(i.charCodeAt(a));)a++;if(a<s&&i.charCodeAt(a)!==10)return!1;let y=th(c);if(!y)return!1;
/* istanbul ignore if */
if(r)return!0;e.env.references===void 0&&(e.env.references={}),e.env.references[y]===void 0&&(e.env.references[y]={title:v,href:f});let b=e.push(`reference_definition`,``,0);b.map=[t,o],b.hidden=!0;let x=Object.create(null);return x.label=y,b.meta=x,e.line=o,!0}var n1=/* @__PURE__ */ `address.article.aside.base.basefont.blockquote.body.caption.center.col.colgroup.dd.details.dialog.dir.div.dl.dt.fieldset.figcaption.figure.footer.form.frame.frameset.h1.h2.h3.h4.h5.h6.head.header.hr.html.iframe.legend.li.link.main.menu.menuitem.nav.noframes.ol.optgroup.option.p.param.search.section.summary.table.tbody.td.tfoot.th.thead.title.tr.track.ul`.split(`.`),Z=`[ \\t\\n\\r]`,r1=`<[A-Za-z][A-Za-z0-9\\-]*(?:${Z}+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:${Z}*=${Z}*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*${Z}*\\/?>`,i1=`<\\/[A-Za-z][A-Za-z0-9\\-]*${Z}*>`;RegExp(`^(?:${r1}|${i1}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var a1=RegExp(`^(?:${r1}|${i1})`),Q=[[/^<(script|pre|style|textarea)(?=([ \t]|>|$))/i,/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[RegExp(`^</?(${n1.join(`|`)})(?=([ \\t]|/?>|$))`,`i`),/^$/,!0],[RegExp(`${a1.source}[ \\t]*$`),/^$/,!1]];function o1(e,t){if(e.sCount[t]<e.blkIndent)return 0;let n=e.bMarks[t]+e.tShift[t],r=e.src.charCodeAt(n);return r!==45&&r!==61?0:e.skipSpaces(e.skipChars(n,r))>=e.eMarks[t]?r:0}var s1=[[`table`,function(e,t,n,r){var i;if(e.afterReference&&!r||t+2>n)return!1;let a=t+1;if(e.sCount[a]<e.blkIndent||e.sCount[a]-e.blkIndent>=4)return!1;let o=e.bMarks[a]+e.tShift[a];if(o>=e.eMarks[a])return!1;let s=e.src.charCodeAt(o++);if(s!==124&&s!==45&&s!==58||o>=e.eMarks[a])return!1;let c=e.src.charCodeAt(o++);if(c!==124&&c!==45&&c!==58&&!H(c)||s===45&&H(c))return!1;for(;o<e.eMarks[a];){let t=e.src.charCodeAt(o);if(t!==124&&t!==45&&t!==58&&!H(t))return!1;o++}let l=o_(e,t+1),u=l.split(`|`),d=[];for(let e=0;e<u.length;e++){let t=u[e].trim();if(!t){if(e===0||e===u.length-1)continue;return!1}if(!/^:?-+:?$/.test(t))return!1;t.charCodeAt(t.length-1)===58?d.push(t.charCodeAt(0)===58?`center`:`right`):t.charCodeAt(0)===58?d.push(`left`):d.push(``)}if((l=o_(e,t).trim()).indexOf(`|`)===-1||e.sCount[t]-e.blkIndent>=4)return!1;(u=s_(l)).length&&u[0]===``&&u.shift(),u.length&&u[u.length-1]===``&&u.pop();let f=u.length;if(f===0||f!==d.length)return!1;if(r)return!0;e.env??={},(i=e.env).tableCellBudget??(i.tableCellBudget=1e5);let p=e.parentType;e.parentType=`table`;let m=e.md.block.ruler.getRules(`blockquote`),h=e.push(`table_open`,`table`,1),g=[t,0];h.map=g;let _=e.push(`thead_open`,`thead`,1);_.map=[t,t+1];let v=e.push(`tr_open`,`tr`,1),y;v.map=[t,t+1];for(let t=0;t<u.length;t++){let n=e.push(`th_open`,`th`,1);d[t]&&(n.attrs=[[`style`,`text-align:${d[t]}`]]);let r=e.push(`inline`,``,0);r.content=u[t].trim(),r.children=[],e.push(`th_close`,`th`,-1)}for(e.push(`tr_close`,`tr`,-1),e.push(`thead_close`,`thead`,-1),a=t+2;a<n&&!(e.sCount[a]<e.blkIndent);a++){let r=!1;for(let t=0,i=m.length;t<i;t++)if(m[t](e,a,n,!0)){r=!0;break}if(r||!(l=o_(e,a).trim())||e.sCount[a]-e.blkIndent>=4)break;(u=s_(l)).length&&u[0]===``&&u.shift(),u.length&&u[u.length-1]===``&&u.pop();let i=Math.max(0,f-u.length);if(i>e.env.tableCellBudget)break;if(e.env.tableCellBudget-=i,a===t+2){let n=e.push(`tbody_open`,`tbody`,1);n.map=y=[t+2,0]}let o=e.push(`tr_open`,`tr`,1);o.map=[a,a+1];for(let t=0;t<f;t++){let n=e.push(`td_open`,`td`,1);d[t]&&(n.attrs=[[`style`,`text-align:${d[t]}`]]);let r=e.push(`inline`,``,0);r.content=u[t]?u[t].trim():``,r.children=[],e.push(`td_close`,`td`,-1)}e.push(`tr_close`,`tr`,-1)}return y&&(e.push(`tbody_close`,`tbody`,-1),y[1]=a),e.push(`table_close`,`table`,-1),g[1]=a,e.parentType=p,e.line=a,!0},[`paragraph`,`reference`]],[`code`,function(e,t,n,r){if(e.afterReference&&!r||e.sCount[t]-e.blkIndent<4)return!1;let i=t+1,a=i;for(;i<n;)if(e.isEmpty(i))i++;else if(e.sCount[i]-e.blkIndent>=4)i++,a=i;else break;e.line=a;let o=e.push(`code_block`,`code`,0);return o.content=e.getLines(t,a,4+e.blkIndent,!1)+`
`,o.map=[t,e.line],!0}],[`fence`,function(e,t,n,r){if(e.afterReference&&!r)return!1;let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||i+3>a)return!1;let o=e.src.charCodeAt(i);if(o!==126&&o!==96)return!1;let s=i;i=e.skipChars(i,o);let c=i-s;if(c<3)return!1;let l=e.src.slice(s,i),u=e.src.slice(i,a);if(o===96&&u.indexOf(String.fromCharCode(o))>=0)return!1;if(r)return!0;let d=t,f=!1;for(;!(++d>=n||(i=s=e.bMarks[d]+e.tShift[d],a=e.eMarks[d],i<a&&e.sCount[d]<e.blkIndent));)if(e.src.charCodeAt(i)===o&&!(e.sCount[d]-e.blkIndent>=4)&&!((i=e.skipChars(i,o))-s<c)&&!((i=e.skipSpaces(i))<a)){f=!0;break}c=e.sCount[t],e.line=d+ +!!f;let p=e.push(`fence`,`code`,0);return p.info=u,p.content=e.getLines(t+1,d,c,!0),p.markup=l,p.map=[t,e.line],!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`blockquote`,function(e,t,n,r){let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t],o=e.lineMax;if(e.sCount[t]<0||e.sCount[t]-e.blkIndent>=4||e.src.charCodeAt(i)!==62)return!1;if(r)return!0;let s=[],c=[],l=[],u=[],d=e.md.block.ruler.getRules(`blockquote`),f=e.parentType;e.parentType=`blockquote`;let p=!1,m;for(m=t;m<n;m++){let t=e.sCount[m]-e.blkIndent;if(i=e.bMarks[m]+e.tShift[m],a=e.eMarks[m],i>=a)break;if(e.src.charCodeAt(i++)===62&&t>=0&&t<4){let t=e.sCount[m]+1,n,r;e.src.charCodeAt(i)===32?(i++,t++,r=!1,n=!0):e.src.charCodeAt(i)===9?(n=!0,(e.bsCount[m]+t)%4==3?(i++,t++,r=!1):r=!0):n=!1;let o=t;for(s.push(e.bMarks[m]),e.bMarks[m]=i;i<a;){let t=e.src.charCodeAt(i);if(H(t))t===9?o+=4-(o+e.bsCount[m]+ +!!r)%4:o++;else break;i++}p=i>=a,c.push(e.bsCount[m]),e.bsCount[m]=e.sCount[m]+1+ +!!n,l.push(e.sCount[m]),e.sCount[m]=o-t,u.push(e.tShift[m]),e.tShift[m]=i-e.bMarks[m];continue}if(p)break;let r=!1;for(let t=0,i=d.length;t<i;t++)if(d[t](e,m,n,!0)){r=!0;break}if(r){e.lineMax=m,e.blkIndent!==0&&(s.push(e.bMarks[m]),c.push(e.bsCount[m]),u.push(e.tShift[m]),l.push(e.sCount[m]),e.sCount[m]-=e.blkIndent);break}s.push(e.bMarks[m]),c.push(e.bsCount[m]),u.push(e.tShift[m]),l.push(e.sCount[m]),e.sCount[m]=-1}let h=e.blkIndent;e.blkIndent=0;let g=e.push(`blockquote_open`,`blockquote`,1);g.markup=`>`;let _=[t,0];g.map=_,e.md.block.tokenize(e,t,m);let v=e.push(`blockquote_close`,`blockquote`,-1);v.markup=`>`,e.lineMax=o,e.parentType=f,_[1]=e.line;for(let n=0;n<u.length;n++)e.bMarks[n+t]=s[n],e.tShift[n+t]=u[n],e.sCount[n+t]=l[n],e.bsCount[n+t]=c[n];return e.blkIndent=h,!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`hr`,function(e,t,n,r){if(e.afterReference&&!r)return!1;let i=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let a=e.bMarks[t]+e.tShift[t],o=e.src.charCodeAt(a++);if(o!==42&&o!==45&&o!==95)return!1;let s=1;for(;a<i;){let t=e.src.charCodeAt(a++);if(t!==o&&!H(t))return!1;t===o&&s++}if(s<3)return!1;if(r)return!0;e.line=t+1;let c=e.push(`hr`,`hr`,0);return c.map=[t,e.line],c.markup=Array(s+1).join(String.fromCharCode(o)),!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`list`,function(e,t,n,r){if(e.afterReference&&!r)return!1;let i,a,o,s,c=t,l=!0;if(e.sCount[c]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[c]-e.listIndent>=4&&e.sCount[c]<e.blkIndent)return!1;let u=!1,d,f,p;if(r&&(e.parentType===`paragraph`||e.parentType===`reference`)&&e.sCount[c]>=e.blkIndent&&(u=!0),(p=l_(e,c))>=0){if(d=!0,o=e.bMarks[c]+e.tShift[c],f=Number(e.src.slice(o,p-1)),u&&f!==1)return!1}else if((p=c_(e,c))>=0)d=!1;else return!1;if(u&&e.skipSpaces(p)>=e.eMarks[c])return!1;if(r)return!0;let m=e.src.charCodeAt(p-1),h=e.tokens.length;d?(s=e.push(`ordered_list_open`,`ol`,1),f!==1&&(s.attrs=[[`start`,f]])):s=e.push(`bullet_list_open`,`ul`,1);let g=[c,0];s.map=g,s.markup=String.fromCharCode(m);let _=!1,v=e.md.block.ruler.getRules(`list`),y=e.parentType;for(e.parentType=`list`;c<n;){a=p,i=e.eMarks[c];let t=e.sCount[c]+p-(e.bMarks[c]+e.tShift[c]),r=t;for(;a<i;){let t=e.src.charCodeAt(a);if(t===9)r+=4-(r+e.bsCount[c])%4;else if(t===32)r++;else break;a++}let u=a,f;(f=u>=i?1:r-t)>4&&(f=1);let h=t+f;s=e.push(`list_item_open`,`li`,1),s.markup=String.fromCharCode(m);let g=[c,0];s.map=g,d&&(s.info=e.src.slice(o,p-1));let y=e.tight,b=e.tShift[c],x=e.sCount[c],S=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=h,e.tight=!0,e.tShift[c]=u-e.bMarks[c],e.sCount[c]=r,u>=i&&e.isEmpty(c+1)?e.line=Math.min(e.line+2,n):e.md.block.tokenize(e,c,n),(!e.tight||_)&&(l=!1),_=e.line-c>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=S,e.tShift[c]=b,e.sCount[c]=x,e.tight=y,s=e.push(`list_item_close`,`li`,-1),s.markup=String.fromCharCode(m),c=e.line,g[1]=c,c>=n||e.sCount[c]<e.blkIndent||e.sCount[c]-e.blkIndent>=4)break;let C=!1;for(let t=0,r=v.length;t<r;t++)if(v[t](e,c,n,!0)){C=!0;break}if(C)break;if(d){if((p=l_(e,c))<0)break;o=e.bMarks[c]+e.tShift[c]}else if((p=c_(e,c))<0)break;if(m!==e.src.charCodeAt(p-1))break}return s=d?e.push(`ordered_list_close`,`ol`,-1):e.push(`bullet_list_close`,`ul`,-1),s.markup=String.fromCharCode(m),g[1]=c,e.line=c,e.parentType=y,l&&function(e,t){let n=e.level+2;for(let r=t+2,i=e.tokens.length-2;r<i;r++)e.tokens[r].level===n&&e.tokens[r].type===`paragraph_open`&&(e.tokens[r+2].hidden=!0,e.tokens[r].hidden=!0,r+=2)}(e,h),!0},[`paragraph`,`reference`,`blockquote`]],[`reference`,t1],[`html_block`,function(e,t,n,r){if(e.afterReference&&!r)return!1;let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(i)!==60)return!1;let o=e.src.slice(i,a),s=0;for(;s<Q.length&&!Q[s][0].test(o);s++);if(s===Q.length)return!1;if(r)return Q[s][2];let c=t+1,l=Q[s][1].test(``);if(!Q[s][1].test(o)){for(;c<n&&!(e.sCount[c]<e.blkIndent&&(l||!e.isEmpty(c)));c++)if(i=e.bMarks[c]+e.tShift[c],a=e.eMarks[c],o=e.src.slice(i,a),Q[s][1].test(o)){o.length!==0&&c++;break}}e.line=c;let u=e.push(`html_block`,``,0);return u.map=[t,c],u.content=e.getLines(t,c,e.blkIndent,!0),!0},[`paragraph`,`reference`,`blockquote`]],[`heading`,function(e,t,n,r){if(e.afterReference&&!r)return!1;let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let o=e.src.charCodeAt(i);if(o!==35||i>=a)return!1;let s=1;for(o=e.src.charCodeAt(++i);o===35&&i<a&&s<=6;)s++,o=e.src.charCodeAt(++i);if(s>6||i<a&&!H(o))return!1;if(r)return!0;a=e.skipSpacesBack(a,i);let c=e.skipCharsBack(a,35,i);c>i&&H(e.src.charCodeAt(c-1))&&(a=c),e.line=t+1;let l=e.push(`heading_open`,`h${s}`,1);l.markup=`########`.slice(0,s),l.map=[t,e.line];let u=e.push(`inline`,``,0);u.content=G(e.src.slice(i,a)),u.map=[t,e.line],u.children=[];let d=e.push(`heading_close`,`h${s}`,-1);return d.markup=`########`.slice(0,s),!0},[`paragraph`,`reference`,`blockquote`]],[`lheading`,function(e,t,n,r){if(r)return o1(e,t)!==0;if(e.sCount[t]-e.blkIndent>=4&&!e.afterReference)return!1;let i=e.md.block.ruler.getRules(`paragraph`),a=e.parentType;e.parentType=`paragraph`;let o=0,s=t+1;for(;s<n&&!e.isEmpty(s);s++){if(e.sCount[s]-e.blkIndent>3)continue;if(o=o1(e,s))break;if(e.sCount[s]<0)continue;let t=!1;for(let r=0,a=i.length;r<a;r++)if(i[r](e,s,n,!0)){t=!0;break}if(t)break}if(!o)return e.parentType=a,!1;let c=o===61?1:2,l=G(e.getLines(t,s,e.blkIndent,!1));e.line=s+1;let u=e.push(`heading_open`,`h${c}`,1);u.markup=String.fromCharCode(o),u.map=[t,e.line];let d=e.push(`inline`,``,0);d.content=l,d.map=[t,e.line-1],d.children=[];let f=e.push(`heading_close`,`h${c}`,-1);return f.markup=u.markup,e.parentType=a,!0},[`reference`]],[`paragraph`,function(e,t,n){let r=e.md.block.ruler.getRules(`paragraph`),i=e.parentType,a=t+1;for(e.parentType=`paragraph`;a<n&&!e.isEmpty(a);a++){if(e.sCount[a]-e.blkIndent>3||e.sCount[a]<0)continue;let t=!1;for(let i=0,o=r.length;i<o;i++)if(r[i](e,a,n,!0)){t=!0;break}if(t)break}let o=G(e.getLines(t,a,e.blkIndent,!1));e.line=a;let s=e.push(`paragraph_open`,`p`,1);s.map=[t,e.line];let c=e.push(`inline`,``,0);return c.content=o,c.map=[t,e.line],c.children=[],e.push(`paragraph_close`,`p`,-1),e.parentType=i,!0}]],c1=class{constructor(){J(this,`ruler`,new Y),J(this,`State`,a_);for(let e=0;e<s1.length;e++)this.ruler.push(s1[e][0],s1[e][1],{alt:(s1[e][2]||[]).slice()})}tokenize(e,t,n){let r=this.ruler.getRules(``),i=r.length,a=e.md.options.maxNesting,o=e.afterReference;e.afterReference=!1;let s=t,c=!1;for(;s<n&&(e.line=s=e.skipEmptyLines(s),!(s>=n));){if(e.afterReference&&e.sCount[s]>=0&&e.sCount[s]-e.blkIndent<4){let t=this.ruler.getRules(`paragraph`),r=e.parentType;e.parentType=`paragraph`;for(let r=0;r<t.length;r++)if(t[r](e,s,n,!0)){e.afterReference=!1;break}e.parentType=r}if(e.sCount[s]<e.blkIndent&&!e.afterReference)break;if(e.level>=a){e.line=n;break}let t=e.line,o=!1;for(let a=0;a<i;a++)if(o=r[a](e,s,n,!1)){if(t>=e.line)throw Error(`block rule didn't increment state.line`);e.afterReference=r[a]===t1&&e.line<n&&!e.isEmpty(e.line);break}if(!o)throw Error(`none of the block rules matched`);e.tight=!c,e.isEmpty(e.line-1)&&(c=!0),(s=e.line)<n&&e.isEmpty(s)&&(c=!0,s++,e.line=s)}e.afterReference=o}parse(e,t,n,r){if(!e)return;let i=new this.State(e,t,n,r);this.tokenize(i,i.line,i.lineMax)}},l1=class{constructor(e,t,n,r){J(this,`pos`,0),J(this,`level`,0),J(this,`pending`,``),J(this,`pendingLevel`,0),J(this,`cache`,{}),J(this,`linkLabelEnds`,void 0),J(this,`imageLabelEnds`,void 0),J(this,`backticks`,{}),J(this,`backticksScanned`,!1),J(this,`linkLevel`,0),J(this,`delimiters`,[]),J(this,`_prev_delimiters`,[]),J(this,`Token`,K),this.src=e,this.env=n,this.md=t,this.tokens=r,this.tokens_meta=Array(r.length),this.posMax=e.length,this.htmlCommentEnd=e.length,this.htmlCdataEnd=e.length,this.htmlPiEnd=e.length,this.htmlDeclarationEnd=e.length}pushPending(){let e=new K(`text`,``,0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending=``,e}push(e,t,n){this.pending&&this.pushPending();let r=new K(e,t,n),i;return n<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),r.level=this.level,n>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],i={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(r),this.tokens_meta.push(i),r}scanDelims(e,t){let n=this.posMax,r=this.src.charCodeAt(e),i;if(e===0)i=32;else if(e===1)((i=this.src.charCodeAt(0))&63488)==55296&&(i=65533);else if(((i=this.src.charCodeAt(e-1))&64512)==56320){let t=this.src.charCodeAt(e-2);i=(t&64512)==55296?65536+(t-55296<<10)+(i-56320):65533}else(i&64512)==55296&&(i=65533);let a=e;for(;a<n&&this.src.charCodeAt(a)===r;)a++;let o=a-e,s=a<n?this.src.charCodeAt(a):32;if((s&64512)==55296){let e=this.src.charCodeAt(a+1);s=(e&64512)==56320?65536+(s-55296<<10)+(e-56320):65533}else(s&64512)==56320&&(s=65533);let c=W(i),l=W(s),u=U(i),d=U(s),f=!d&&(!l||u||c),p=!u&&(!c||d||l);return{can_open:f&&(t||!p||c),can_close:p&&(t||!f||l),length:o}}};function u1(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:return!0;default:return!1}}function d1(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}var e0=[];for(let e=0;e<256;e++)e0.push(0);`\\!"#$%&'()*+,./:;<=>?@[]^_\`{|}~-`.split(``).forEach(function(e){e0[e.charCodeAt(0)]=1});function t0(e,t){let n,r=[],i=t.length;for(let a=0;a<i;a++){let i=t[a];if(i.marker!==126||i.end===-1)continue;let o=t[i.end];n=e.tokens[i.token],n.type=`s_open`,n.tag=`s`,n.nesting=1,n.markup=`~~`,n.content=``,n=e.tokens[o.token],n.type=`s_close`,n.tag=`s`,n.nesting=-1,n.markup=`~~`,n.content=``,e.tokens[o.token-1].type===`text`&&e.tokens[o.token-1].content===`~`&&r.push(o.token-1)}for(;r.length;){let t=r.pop(),i=t+1;for(;i<e.tokens.length&&e.tokens[i].type===`s_close`;)i++;i--,t!==i&&(n=e.tokens[i],e.tokens[i]=e.tokens[t],e.tokens[t]=n)}}var n0={tokenize:function(e,t){let n=e.pos,r=e.src.charCodeAt(n);if(t||r!==126)return!1;let i=e.scanDelims(e.pos,!0),a=i.length,o=String.fromCharCode(r),s;if(a<2)return!1;a%2&&(s=e.push(`text`,``,0),s.content=o,a--);for(let t=0;t<a;t+=2)s=e.push(`text`,``,0),s.content=o+o,e.delimiters.push({marker:r,length:0,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close});return e.pos+=i.length,!0},postProcess:function(e){let t=e.tokens_meta,n=e.tokens_meta.length;t0(e,e.delimiters);for(let r=0;r<n;r++){let n=t[r]?.delimiters;n&&t0(e,n)}}};function r0(e,t){let n=t.length;for(let r=n-1;r>=0;r--){let n=t[r];if(n.marker!==95&&n.marker!==42||n.end===-1)continue;let i=t[n.end],a=r>0&&t[r-1].end===n.end+1&&t[r-1].marker===n.marker&&t[r-1].token===n.token-1&&t[n.end+1].token===i.token+1,o=String.fromCharCode(n.marker),s=e.tokens[n.token];s.type=a?`strong_open`:`em_open`,s.tag=a?`strong`:`em`,s.nesting=1,s.markup=a?o+o:o,s.content=``;let c=e.tokens[i.token];c.type=a?`strong_close`:`em_close`,c.tag=a?`strong`:`em`,c.nesting=-1,c.markup=a?o+o:o,c.content=``,a&&(e.tokens[t[r-1].token].content=``,e.tokens[t[n.end+1].token].content=``,r--)}}var i0={tokenize:function(e,t){let n=e.pos,r=e.src.charCodeAt(n);if(t||r!==95&&r!==42)return!1;let i=e.scanDelims(e.pos,r===42);for(let t=0;t<i.length;t++){let t=e.push(`text`,``,0);t.content=String.fromCharCode(r),e.delimiters.push({marker:r,length:i.length,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close})}return e.pos+=i.length,!0},postProcess:function(e){let t=e.tokens_meta,n=e.tokens_meta.length;r0(e,e.delimiters);for(let r=0;r<n;r++){let n=t[r]?.delimiters;n&&r0(e,n)}}},a0=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,o0=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;function s0(e){let t=e|32;return t>=97&&t<=122}var c0=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,l0=/^&([a-z][a-z0-9]{1,31});/i;function u0(e){let t={},n=e.length;if(!n)return;let r=0,i=-2,a=[];for(let o=0;o<n;o++){let n=e[o];if(a.push(0),(e[r].marker!==n.marker||i!==n.token-1)&&(r=o),i=n.token,n.length=n.length||0,!n.close)continue;t.hasOwnProperty(n.marker)||(t[n.marker]=[-1,-1,-1,-1,-1,-1]);let s=t[n.marker][(n.open?3:0)+n.length%3],c=r-a[r]-1,l=c;for(;c>s;c-=a[c]+1){let t=e[c];if(t.marker===n.marker&&t.open&&t.end<0){let r=!1;if((t.close||n.open)&&(t.length+n.length)%3==0&&(t.length%3!=0||n.length%3!=0)&&(r=!0),!r){let r=c>0&&!e[c-1].open?a[c-1]+1:0;a[o]=o-c+r,a[c]=r,n.open=!1,t.end=o,t.close=!1,l=-1,i=-2;break}}}l!==-1&&(t[n.marker][(n.open?3:0)+(n.length||0)%3]=l)}}var d0=[[`text`,function(e,t){let n=e.pos;for(;n<e.posMax&&!u1(e.src.charCodeAt(n));)n++;return n!==e.pos&&(t||(e.pending+=e.src.slice(e.pos,n)),e.pos=n,!0)}],[`linkify`,function(e,t){var n;if(t||!e.md.options.linkify||e.linkLevel>0)return!1;let r=e.pos,i=e.posMax;if(r+3>i||e.src.charCodeAt(r)!==58||e.src.charCodeAt(r+1)!==47||e.src.charCodeAt(r+2)!==47)return!1;let a=r-Math.min(10,e.pending.length,r),o=r;for(;o>a&&d1(e.src.charCodeAt(o-1));)o--;if(o===r||!((n=e.src.charCodeAt(o))>=65&&n<=90||n>=97&&n<=122))return!1;let s=r-o,c=e.md.linkify.matchAtStart(e.src.slice(o,i));if(!c)return!1;let l=c.url;if(l.length<=s)return!1;let u=l.length;for(;u>0&&l.charCodeAt(u-1)===42;)u--;u!==l.length&&(l=l.slice(0,u));let d=e.md.normalizeLink(l);if(!e.md.validateLink(d))return!1;e.pending=e.pending.slice(0,-s);let f=e.push(`link_open`,`a`,1);f.attrs=[[`href`,d]],f.markup=`linkify`,f.info=`auto`;let p=e.push(`text`,``,0);p.content=e.md.normalizeLinkText(l);let m=e.push(`link_close`,`a`,-1);return m.markup=`linkify`,m.info=`auto`,e.pos+=l.length-s,!0}],[`newline`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==10)return!1;let r=e.pending.length-1,i=e.posMax;if(!t){if(r>=0&&e.pending.charCodeAt(r)===32){if(r>=1&&e.pending.charCodeAt(r-1)===32){let t=r-1;for(;t>=1&&e.pending.charCodeAt(t-1)===32;)t--;e.pending=e.pending.slice(0,t),e.push(`hardbreak`,`br`,0)}else e.pending=e.pending.slice(0,-1),e.push(`softbreak`,`br`,0)}else e.push(`softbreak`,`br`,0)}for(n++;n<i&&H(e.src.charCodeAt(n));)n++;return e.pos=n,!0}],[`escape`,function(e,t){let n=e.pos,r=e.posMax;if(e.src.charCodeAt(n)!==92||++n>=r)return!1;let i=e.src.charCodeAt(n);if(i===10){for(t||e.push(`hardbreak`,`br`,0),n++;n<r&&(i=e.src.charCodeAt(n),H(i));)n++;return e.pos=n,!0}if(i===32){if(!t){let t=e.push(`text_special`,``,0);t.content=`\\`,t.markup=`\\`,t.info=`escape`}return e.pos=n,!0}let a=e.src[n];if(i>=55296&&i<=56319&&n+1<r){let t=e.src.charCodeAt(n+1);t>=56320&&t<=57343&&(a+=e.src[n+1],n++)}let o=`\\`+a;if(!t){let t=e.push(`text_special`,``,0);t.content=i<256&&e0[i]!==0?a:o,t.markup=o,t.info=`escape`}return e.pos=n+1,!0}],[`backticks`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==96)return!1;let r=e.posMax,i=n+1;for(;i<r&&e.src.charCodeAt(i)===96;)i++;let a=e.src.slice(n,i),o=a.length;if(e.backticksScanned||=(e.backticks=function(e){let t={},n=0;for(;(n=e.indexOf("`",n))!==-1;){let r=n;for(;e.charCodeAt(++n)===96;);t[n-r]=r}return t}(e.src),!0),(e.backticks[o]??-1)>=i){let n=i,s;for(;(s=e.src.indexOf("`",n))!==-1&&s<r;){for(n=s+1;e.src.charCodeAt(n)===96;)n++;if(n>r)break;if(n-s===o){if(!t){let t=e.push(`code_inline`,`code`,0);t.markup=a;let n=e.src.slice(i,s).replace(/\n/g,` `);n.startsWith(` `)&&n.endsWith(` `)&&/[^ ]/.test(n)&&(n=n.slice(1,-1)),t.content=n}return e.pos=n,!0}}}return t||(e.pending+=a),e.pos=i,!0}],[`strikethrough`,n0.tokenize],[`emphasis`,i0.tokenize],[`link`,function(e,t){let n,r,i,a,o=``,s=``,c=e.pos,l=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;let u=e.pos,d=e.posMax,f=e.pos+1,p=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(p<0)return!1;let m=p+1;if(m<d&&e.src.charCodeAt(m)===40){for(m++;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);if(c=m,(i=e.md.helpers.parseLinkDestination(e.src,m,e.posMax)).ok){for(o=e.md.normalizeLink(i.str),e.md.validateLink(o)?m=i.pos:o=``,c=m;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);if(i=e.md.helpers.parseLinkTitle(e.src,m,e.posMax),m<d&&c!==m&&i.ok)for(s=i.str,m=i.pos;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);}m<d&&e.src.charCodeAt(m)===41?(m++,l=!1):m=p+1}if(l){if(e.env.references===void 0)return!1;if(m<d&&e.src.charCodeAt(m)===91){let t=m+1,i=!1;for(let a=0;t<d&&a<=999&&(n=e.src.charCodeAt(t),i||n!==91);a++){if(!i&&n===93){r=e.src.slice(m+1,t),m=t+1;break}if(i=!i&&n===92,t++,n>=55296&&n<=56319&&t<d){let n=e.src.charCodeAt(t);n>=56320&&n<=57343&&t++}}}if(!r){if(p-f>1998)return!1;if(p-f>999){let t=0;for(let n=f;n<p;n++){if(++t>999)return!1;e.src.codePointAt(n)>65535&&n++}}r=e.src.slice(f,p)}if(r=th(r),!(a=e.env.references[r]))return e.pos=u,!1;if(o=a.href,s=a.title,e.env.referenceBudget!==void 0){let n=o.length+(s?.length??0);if(n>e.env.referenceBudget)return e.pos=u,!1;t||(e.env.referenceBudget-=n)}}if(!t){e.pos=f,e.posMax=p;let t=e.push(`link_open`,`a`,1),n=[[`href`,o]];if(t.attrs=n,s&&n.push([`title`,s]),r){let e=Object.create(null);e.label=r,t.meta=e}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push(`link_close`,`a`,-1)}return e.pos=m,e.posMax=d,!0}],[`image`,function(e,t){let n,r,i,a,o=``,s=``,c=e.pos,l=!0;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;let u=e.pos,d=e.posMax,f=e.pos+2,p=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(p<0)return!1;let m=p+1;if(m<d&&e.src.charCodeAt(m)===40){for(m++;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);if(c=m,(i=e.md.helpers.parseLinkDestination(e.src,m,e.posMax)).ok){for(o=e.md.normalizeLink(i.str),e.md.validateLink(o)?m=i.pos:o=``,c=m;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);if(i=e.md.helpers.parseLinkTitle(e.src,m,e.posMax),m<d&&c!==m&&i.ok)for(s=i.str,m=i.pos;m<d&&(n=e.src.charCodeAt(m),H(n)||n===10);m++);}m<d&&e.src.charCodeAt(m)===41?(m++,l=!1):m=p+1}if(l){if(e.env.references===void 0)return!1;if(m<d&&e.src.charCodeAt(m)===91){let t=m+1,i=!1;for(let a=0;t<d&&a<=999&&(n=e.src.charCodeAt(t),i||n!==91);a++){if(!i&&n===93){r=e.src.slice(m+1,t),m=t+1;break}if(i=!i&&n===92,t++,n>=55296&&n<=56319&&t<d){let n=e.src.charCodeAt(t);n>=56320&&n<=57343&&t++}}}if(!r){if(p-f>1998)return!1;if(p-f>999){let t=0;for(let n=f;n<p;n++){if(++t>999)return!1;e.src.codePointAt(n)>65535&&n++}}r=e.src.slice(f,p)}if(r=th(r),!(a=e.env.references[r]))return e.pos=u,!1;if(o=a.href,s=a.title,e.env.referenceBudget!==void 0){let n=o.length+(s?.length??0);if(n>e.env.referenceBudget)return e.pos=u,!1;t||(e.env.referenceBudget-=n)}}if(!t){let t=e.push(`image`,`img`,0),n=[[`src`,o],[`alt`,``]];if(t.attrs=n,t.children=[],t.content=e.src.slice(f,p),f<p){let{tokens:n,tokens_meta:r,delimiters:i,_prev_delimiters:a,level:o,linkLevel:s}=e;e.pos=f,e.posMax=p,e.tokens=t.children,e.tokens_meta=[],e.delimiters=[],e._prev_delimiters=[],e.level=e.pendingLevel=0,e.linkLevel=0,e.md.inline.tokenize(e);for(let t of e.md.inline.ruler2.getRules(``))t(e);e.tokens=n,e.tokens_meta=r,e.delimiters=i,e._prev_delimiters=a,e.level=e.pendingLevel=o,e.linkLevel=s}if(s&&n.push([`title`,s]),r){let e=Object.create(null);e.label=r,t.meta=e}}return e.pos=m,e.posMax=d,!0}],[`autolink`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==60)return!1;let r=e.pos,i=e.posMax;for(;;){if(++n>=i)return!1;let t=e.src.charCodeAt(n);if(t===60)return!1;if(t===62)break}let a=e.src.slice(r+1,n);if(o0.test(a)){let n=e.md.normalizeLink(a);if(!e.md.validateLink(n))return!1;if(!t){let t=e.push(`link_open`,`a`,1);t.attrs=[[`href`,n]],t.markup=`autolink`,t.info=`auto`;let r=e.push(`text`,``,0);r.content=e.md.normalizeLinkText(a);let i=e.push(`link_close`,`a`,-1);i.markup=`autolink`,i.info=`auto`}return e.pos+=a.length+2,!0}if(a0.test(a)){let n=e.md.normalizeLink(`mailto:${a}`);if(!e.md.validateLink(n))return!1;if(!t){let t=e.push(`link_open`,`a`,1);t.attrs=[[`href`,n]],t.markup=`autolink`,t.info=`auto`;let r=e.push(`text`,``,0);r.content=e.md.normalizeLinkText(a);let i=e.push(`link_close`,`a`,-1);i.markup=`autolink`,i.info=`auto`}return e.pos+=a.length+2,!0}return!1}],[`html_inline`,function(e,t){if(!e.md.options.html)return!1;let n=e.posMax,r=e.pos;if(e.src.charCodeAt(r)!==60||r+2>=n)return!1;let i,a=e.src.charCodeAt(r+1);if(a===33||a===63)i=function(e,t){let n=e.src;if(n.startsWith(`<!--`,t)){let r=t+4;if(n.startsWith(`>`,r))return r+1;if(n.startsWith(`->`,r))return r+2;if(r>e.htmlCommentEnd)return-1;let i=n.indexOf(`-->`,r);if(i>=0)return i+3;e.htmlCommentEnd=n.lastIndexOf(`-->`,r-1)}else if(n.startsWith(`<![CDATA[`,t)){let r=t+9;if(r>e.htmlCdataEnd)return-1;let i=n.indexOf(`]]>`,r);if(i>=0)return i+3;e.htmlCdataEnd=n.lastIndexOf(`]]>`,r-1)}else if(n.charCodeAt(t+1)===63){let r=t+2;if(r>e.htmlPiEnd)return-1;let i=n.indexOf(`?>`,r);if(i>=0)return i+2;e.htmlPiEnd=n.lastIndexOf(`?>`,r-1)}else if(s0(n.charCodeAt(t+2))){let r=t+3;if(r>e.htmlDeclarationEnd)return-1;let i=n.indexOf(`>`,r);if(i>=0)return i+1;e.htmlDeclarationEnd=n.lastIndexOf(`>`,r-1)}return-1}(e,r);else if(a===47||s0(a)){let t=e.src.slice(r).match(a1);i=t?r+t[0].length:-1}else return!1;if(i<0)return!1;if(!t){let t=e.push(`html_inline`,``,0);t.content=e.src.slice(r,i),function(e){return/^<a[>\s]/i.test(e)}(t.content)&&e.linkLevel++,function(e){return/^<\/a\s*>/i.test(e)}(t.content)&&e.linkLevel--}return e.pos=i,!0}],[`entity`,function(e,t){let n=e.pos,r=e.posMax;if(e.src.charCodeAt(n)!==38||n+1>=r)return!1;if(e.src.charCodeAt(n+1)===35){let r=e.src.slice(n).match(c0);if(r){if(!t){let t=r[1][0].toLowerCase()===`x`?parseInt(r[1].slice(1),16):parseInt(r[1],10),n=e.push(`text_special`,``,0);n.content=em(t)?z(t):z(65533),n.markup=r[0],n.info=`entity`}return e.pos+=r[0].length,!0}}else{let r=e.src.slice(n).match(l0);if(r){let n=uf(r[0]);if(n!==r[0]){if(!t){let t=e.push(`text_special`,``,0);t.content=n,t.markup=r[0],t.info=`entity`}return e.pos+=r[0].length,!0}}}return!1}]],ev=[[`balance_pairs`,function(e){let t=e.tokens_meta,n=e.tokens_meta.length;u0(e.delimiters);for(let e=0;e<n;e++){let n=t[e]?.delimiters;n&&u0(n)}}],[`strikethrough`,n0.postProcess],[`emphasis`,i0.postProcess],[`fragments_join`,function(e){let t,n,r=0,i=e.tokens,a=e.tokens.length;for(t=n=0;t<a;t++)i[t].nesting<0&&r--,i[t].level=r,i[t].nesting>0&&r++,i[t].type===`text`&&t+1<a&&i[t+1].type===`text`?i[t+1].content=i[t].content+i[t+1].content:(t!==n&&(i[n]=i[t]),n++);t!==n&&(i.length=n)}]],tv=class{constructor(){J(this,`ruler`,new Y),J(this,`ruler2`,new Y),J(this,`State`,l1);for(let e=0;e<d0.length;e++)this.ruler.push(d0[e][0],d0[e][1]);for(let e=0;e<ev.length;e++)this.ruler2.push(ev[e][0],ev[e][1])}skipToken(e){let t=e.pos,n=this.ruler.getRules(``),r=n.length,i=e.md.options.maxNesting,a=e.cache;if(a[t]!==void 0){e.pos=a[t];return}let o=!1;if(e.level<i){for(let i=0;i<r;i++)if(e.level++,o=n[i](e,!0),e.level--,o){if(t>=e.pos)throw Error(`inline rule didn't increment state.pos`);break}}else e.pos=e.posMax;o||e.pos++,a[t]=e.pos}tokenize(e){let t=this.ruler.getRules(``),n=t.length,r=e.posMax,i=e.md.options.maxNesting;for(;e.pos<r;){let a=e.pos,o=!1;if(e.level<i){for(let r=0;r<n;r++)if(o=t[r](e,!1)){if(a>=e.pos)throw Error(`inline rule didn't increment state.pos`);break}}if(o){if(e.pos>=r)break}else e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,t,n,r){if(!e)return;let i=new this.State(e,t,n,r);this.tokenize(i);let a=this.ruler2.getRules(``),o=a.length;for(let e=0;e<o;e++)a[e](i)}},nv={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:20},components:{core:{rules:[`normalize`,`block`,`strip_references`,`inline`,`text_join`]},block:{rules:[`paragraph`]},inline:{rules:[`text`],rules2:[`balance_pairs`,`fragments_join`]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:20},components:{core:{rules:[`normalize`,`block`,`strip_references`,`inline`,`text_join`]},block:{rules:[`blockquote`,`code`,`fence`,`heading`,`hr`,`html_block`,`lheading`,`list`,`reference`,`paragraph`]},inline:{rules:[`autolink`,`backticks`,`emphasis`,`entity`,`escape`,`html_inline`,`image`,`link`,`newline`,`text`],rules2:[`balance_pairs`,`emphasis`,`fragments_join`]}}}},rv=/^(vbscript|javascript|file|data):/,iv=/^data:image\/(gif|png|jpeg|webp);/,av=[`http:`,`https:`,`mailto:`],$=class{validateLink(e){let t=e.trim().toLowerCase();return!rv.test(t)||iv.test(t)}normalizeLink(e){let t=du(e,!0);if(t.hostname&&(!t.protocol||av.indexOf(t.protocol)>=0))try{t.hostname=op.default.toASCII(t.hostname)}catch{}return t.auth&&=F(t.auth),t.hostname&&=F(t.hostname),t.pathname&&=F(t.pathname),t.search&&=F(t.search),t.hash&&=F(t.hash),eu(t)}normalizeLinkText(e){let t=du(e,!0);if(t.hostname&&(!t.protocol||av.indexOf(t.protocol)>=0))try{t.hostname=op.default.toUnicode(t.hostname)}catch{}return P(eu(t),P.defaultChars+`%`)}constructor(...e){J(this,`inline`,new tv),J(this,`block`,new c1),J(this,`core`,new i_),J(this,`renderer`,new ch),J(this,`linkify`,new ip),J(this,`utils`,lp),J(this,`helpers`,Object.assign({},sh));let[t,n]=e;typeof t==`string`?(this.configure(t),n&&this.set(n)):(this.configure(`default`),this.set(t||{}))}set(e){return Object.assign(this.options,e),this}configure(e){let t;if(typeof e==`string`){if(!(t=nv[e]))throw Error(`Wrong 'markdown-it' preset "${e}", check name`)}else t=e;if(!t)throw Error("Wrong `markdown-it` preset, can't be empty");t.options&&(this.options={...t.options});let n=t.components;if(n){[`core`,`block`,`inline`].forEach(e=>{let t=n[e]?.rules;t&&this[e].ruler.enableOnly(t)});let e=n.inline?.rules2;e&&this.inline.ruler2.enableOnly(e)}return this}enable(e,t=!1){let n=[];Array.isArray(e)||(e=[e]),[`core`,`block`,`inline`].forEach(t=>{n=n.concat(this[t].ruler.enable(e,!0))}),n=n.concat(this.inline.ruler2.enable(e,!0));let r=e.filter(e=>n.indexOf(e)<0);if(r.length&&!t)throw Error(`MarkdownIt. Failed to enable unknown rule(s): ${r}`);return this}disable(e,t=!1){let n=[];Array.isArray(e)||(e=[e]),[`core`,`block`,`inline`].forEach(t=>{n=n.concat(this[t].ruler.disable(e,!0))}),n=n.concat(this.inline.ruler2.disable(e,!0));let r=e.filter(e=>n.indexOf(e)<0);if(r.length&&!t)throw Error(`MarkdownIt. Failed to disable unknown rule(s): ${r}`);return this}use(e,...t){return e.apply(e,[this,...t]),this}parse(e,t){if(typeof e!=`string`)throw Error(`Input data should be a String`);let n=new this.core.State(e,this,t);return this.core.process(n),n.tokens}render(e,t={}){return this.renderer.render(this.parse(e,t),this.options,t)}parseInline(e,t){let n=new this.core.State(e,this,t);return n.inlineMode=!0,this.core.process(n),n.tokens}renderInline(e,t={}){return this.renderer.render(this.parseInline(e,t),this.options,t)}};J($,`Token`,K),J($,`Ruler`,Y),J($,`Renderer`,ch),J($,`ParserCore`,i_),J($,`StateCore`,lh),J($,`ParserBlock`,c1),J($,`StateBlock`,a_),J($,`ParserInline`,tv),J($,`StateInline`,l1);const ov=new(up($))({html:!0});function sv(e){let t=e?.prose.trim()??``;return t.endsWith(`:`)||t.split(` `,4).length<4?(co(t).at(-1)??``).trim():void 0}function cv(e,t,n){let r=t[e],i=(r?.map?.[0]??0)+1;switch(r?.type){case`paragraph_open`:case`heading_open`:return[{line:i,prose:dv(t[e+1]),lead:n}];case`tr_open`:return[{line:i,prose:lv(e,t),lead:``}];case`html_block`:return uv(r.content).map((e,t)=>({line:i+t,prose:e,lead:n}));default:return[]}}function lv(e,t){let n=``;for(let r=e;r<t.length&&t[r]?.type!==`tr_close`;r++)t[r]?.type===`td_open`&&(n+=(n?` — `:``)+dv(t[r+1]));return n}function uv(e){return e.replace(/<!--[\s\S]*?(-->|$)|<[^<>]*>/g,e=>`
`.repeat(lo(e))).split(`
`).map(e=>e.replace(/^\s*[-*] /,``))}function dv(e){return(e?.children??[]).map(({type:e,content:t})=>e===`code_inline`?`\`${t.replaceAll("`",`'`)}\``:e===`text`?t.replace(/[‘’]/g,`'`).replaceAll("`",`'`):e.endsWith(`break`)?`
`:``).join(``).replace(/^\[[ x]\] /i,``)}const ey=/^---[ \t]*\n[\s\S]*?\n---[ \t]*(?=\n|$)/,ty=/^paths:(?![\s"'[-]*(?:\*\*(?:\/\*)?)?["'\]]*$(?!\s*- ))/m;function ny(e,t,n){let r=e.replace(/^\uFEFF/,``).replace(/\r\n?/g,`
`),[i=``]=ey.exec(r)??[],a={file:t,folder:n,isForSomePaths:ty.test(i)};return function(e){let t=ov.parse(e,{}),n=[],r=[],i=``;for(let[e,{type:a}]of t.entries()){let o=r.at(-1)??``;a.endsWith(`_list_open`)&&r.push(sv(n.at(-1))??(o||i)),a.endsWith(`_list_close`)&&r.pop();for(let r of cv(e,t,o))n.push({...r,heading:i}),a===`heading_open`&&(i=r.prose)}return n}(r.replace(i,`
`.repeat(lo(i)))).flatMap(e=>{let t=co(e.prose),n=t.map(e=>e.replace(/\s+/g,` `).trim()),r=e.line;return t.flatMap((t,i)=>{let o=r+lo(/^\s*/.exec(t)?.[0]??``);r+=lo(t);let s={lead:ry(e.lead),heading:ry(e.heading),previous:ry(n[i-1])},c=n[i]??``;return/\p{L}/u.test(c)?{...a,...s,next:ry(n[i+1]),line:o,text:c}:[]})})}const ry=(e=``)=>_.dt(e,300),iy=/(?:^|\/)(?:CLAUDE(?:\.local)?\.md|\.claude\/rules\/.+\.md)$/,ay=E.Zt.flatMap(e=>E.Hn(e)).map(({call:e})=>String(e.input.command)),oy=[.../* @__PURE__ */ new Set([...E.At.command,...ay])],sy={home:`/home/dev`,project:`/project`,cwd:`/project`};function cy({tool:e,input:t,given:n},r){let i=String(t.command??t.file_path).replace(`{{project}}/`,``),a={[e.toLowerCase()]:i,given:n,expect:r};return`- ${(0,c.stringify)(a,{collectionStyle:`flow`,lineWidth:0}).trim()}`}function ly(e,t){let n=function(e,t){let[n=``,...r]=ds(e),i=r.map(r=>{let i=nl.exec(n.includes("`")?n:oo(e.previous))?.[1],a=i?r.replace(tl,(e,t)=>`${t} ${i}`):r;return function(e,t,n,r){let{verbs:i=``,items:a=``,branches:o=``,rest:s=``}=el.exec(e)?.groups??{},c=e=>D`\b${ic[e]}`.test(i),l=[`edit`,`read`,`commit`,`delete`].filter(c),u=o||la.exec(s)?.index===s.search(/\w/)||r&&/^[.!;]/.test(s),d=O(a,uc).flatMap(r=>{let i=rc.find(([e])=>D`^${e}`.test(r));if(i)return u||!il.test(r)?i[1]:[];let a=(c(`run`)||l.length===0)&&function(e,t){let n=e.replace(/(?: ?(?:\*|\.\.\.|…))+$/,``).trim(),[r=``,...i]=n.split(` `);if(/^[a-z.][\w./-]*(?: [\w.:=@/~+-]+)*$/.test(n))return(t?i.length>0||r.includes(`/`):i.some(e=>/^--?[a-z]/i.test(e)))||E.Xt(r)||no.test(r)?n:void 0}(ol(r),c(`run`));if(a)return M(a);let o=function(e,t,n){if(!/^(?!.*(?:\.\.|\/\/))(?=.*\w)(?:~\/)?[\p{L}\w.*/-]+$/u.test(e))return;let r=e.replace(/^\.?\/|\/\**$/g,``),i=[t,`.`].find(e=>n.stat(A.posix.join(e,r.replace(/\/[^/]*\*.*/,``))));if(!i&&(!io.test(e)||e.startsWith(`/`)))return;let a=/\/\**$/.test(e)||n.stat(A.posix.join(i??t,r))?.kind===`directory`,o=a?`${r}/**`:r;return e.startsWith(`~/`)?o:i&&(e.includes(`/`)||a)?A.posix.join(`/`,i,o):t===`.`?r.includes(`/`)&&!r.startsWith(`**`)?`**/${o}`:o:`/${t}/**/${o}`}((/^`\.(?!env)[\w.]+`$/.test(r)&&/` files\b/.test(e)?`*`:``)+ol(r),t,n),s=l.filter(e=>e!==`commit`||!o?.startsWith(`~`));return o?s.map(e=>({kind:e,pattern:o})):[]});return{bans:o?O(o,dc).flatMap(e=>d.flatMap(t=>t.kind===`run`?{...t,branch:e}:[])):d,rest:s}}(rl.reduce((e,[t,n])=>e.replace(t,n),a),e.folder,t,!/\w/.test(n+e.previous))}),a=i.flatMap(e=>e.bans);if(a.length===0)return;let[o]=ds({...e,text:e.next,lead:``}),s=O([n,...i.map(({rest:e})=>e),o].join(` `),al);return{bans:a,condition:(i.map(e=>{var t;return e.bans.length>0&&((t=e.rest).split(ua)[0]?.trim()||da.exec(t)?.[0])}).find(Boolean)||function(e,t,n){let{lead:r,heading:i,next:a,folder:o,isForSomePaths:s}=e;if(eo.test(t))return t;if(r!==i&&eo.test(r))return r;if(D`\b${sa}`.test(i))return i;if(to.test(a))return a;if(!n.every(e=>`pattern`in e))return o===`.`?s?`for the paths that its file names`:void 0:`in ${o}/`}(e,n,a))?.replace(/^[\s(]+|[\s.,:;)]+$/g,``),alternatives:O(s.join(),D`${k}`).map(ol)}}(e,t),r={file:e.file,line:e.line,text:tc(e)};if(!n)return us(e)?[{...r,advice:`keep`,answers:ta([])}]:[];let{condition:i}=n,{suggestion:a,calls:o}=function(e,t){let{bans:n,alternatives:r,condition:i}=e,a=r.flatMap(e=>[E.ga(e.replace(/<[^<>]*>/g,`example`)),E.va(e)]),o=n.map(e=>function(e,t,n){let r=({rules:t})=>{let r=E.dn({".claude/settings.json":{content:JSON.stringify({permissions:{deny:t}})}});return!e.some(e=>E.gr(E.eo(e,sy),E.Kn(r),sy,n).rule)},i=function(e,t){if(e.kind===`run`)return e.branch?function(e,t){let n=[{...E.ga(e.replace(/^git commit.*/,`$& -m wip`)),given:{branch:t}}],[r,i=` *`]=/^git push( -\S+)?$/.exec(e)??[];if(!r)return{needHook:n};let a=[`${e} * ${t}`,`${e} *:${t}`,`git push * ${t}${i}`],o=[`${e} origin ${t}`,`${e} origin HEAD:${t}`].map(E.ga);return{rules:a.map(e=>`Bash(${e})`),calls:o,needHook:n}}(e.command,e.branch):function(e){let[,t,n]=/^(\S+(?: \w\S*)*) (--?\w[\w-]*)$/.exec(e)??[],r=n?.startsWith(`--`)?[`${t} *${n}`]:[`${t} * ${n}`,e],i=n?r.flatMap(e=>[e,`${e} *`]):[`${e} *`],a=oy.filter(e=>i.some(t=>E.Na(t)(e)));return{rules:i.filter(t=>t!==e).map(e=>`Bash(${e})`),calls:(a.length>0?a.slice(0,n?3:1):[e]).map(E.ga)}}(e.command);if(e.kind===`guard`){let n=E.Zt.find(({id:t})=>t===e.id);return{rules:n&&E.hr(t,n),calls:n?.core}}let n=e.pattern.replace(/^\/|(?<![^/])\*\*\/|(?<=\w)\*$/g,``).replace(/\*+/g,`example`);return e.kind===`read`?{rules:[`Read(${e.pattern})`],calls:[E.xa(n)]}:e.kind===`edit`?{rules:[`Edit(${e.pattern})`],calls:[E.va(n),E.Sa(n)]}:e.kind===`delete`?{needHook:[E.ga(`rm ${n}`)]}:{needHook:[{...E.ga(`git add ${n} && git commit -m wip`),given:{staged:{[n]:`KEY=1`}}}]}}(t,n.name);return[i,...(t.kind===`run`&&!t.branch&&t.command.includes(` `)?[t.command]:[]).map(e=>({rules:[`Bash(${e})`],calls:[E.ga(e)]}))].find(r)??{needHook:i.calls?.slice(0,1)}}(a,e,t)),s=[...new Set(o.flatMap(e=>e.rules??[]))],c=o.flatMap(e=>e.needHook??[]),l=[...new Set(c.map(e=>cy(e,i?`asked`:`blocked`)))];return{suggestion:{deny:i?[]:s,ask:i?s:[],scenarios:l},calls:E.Za([...o.flatMap(e=>e.calls??[]),...c],E._a)}}(n,t),s=i&&!la.test(i)?i:void 0,c={...r,answers:ta(o,s),condition:i,suggestion:a};return[s?{...c,advice:`depends`}:{...c,advice:`hook`,calls:o}]}var uy=/* @__PURE__ */ e.n({advise:()=>dy});async function dy(e){let{files:t,rules:n,notJudged:r}=function(e){let t=function(e){let t=e=>e.replace(/^\.claude\/(rules\/)?/,``).split(`/`).length,n=e.list().filter(e=>iy.test(e)&&!e.includes(`node_modules/`));n.sort((e,n)=>t(e)-t(n)||e.length-n.length);let r=n.map(e=>({path:e,folder:A.posix.dirname(e.replace(/\.claude\/.*/,`CLAUDE.md`))})),i=/* @__PURE__ */ new Set,a=/* @__PURE__ */ new Map,o=0;for(let{path:t,folder:n}of r){let s=e.stat(t);if(s?.kind!==`file`||i.has(s.realPath))continue;i.add(s.realPath);let c=e.read(t)??``;if(c.includes(`\0`))throw new _.nt(`${t} is not UTF-8 text. Save it as UTF-8.`);if((o+=Buffer.byteLength(c))>1048576)throw new _.nt(`With ${t}, the instructions are past the limit of ${1048576/2**20} MiB.`);let l=ny(c,t,n);a.set(t,l);for(let e of l)for(let[i]of so(e.text).matchAll(/(?<=(?:^|\s)@)\S+\.md\b/g))r.push({path:A.posix.join(A.posix.dirname(t),i),folder:n})}return a}(e),n=[],r=[];for(let i of[...t.values()].flat()){let{file:t,line:a,text:o}=i;o.length>1e3?r.push({file:t,line:a,reason:`too long`}):ll(o)?n.push(...ly(i,e)):r.push({file:t,line:a,reason:`not recognised as English`})}return{files:[...t.keys()],rules:n,notJudged:E.Za(r,({file:e,line:t})=>`${e}:${t}`)}}(e.project),i=await na(e,n.flatMap(({calls:e=[]})=>e));return{schemaVersion:1,files:t,rules:n.map(({calls:e,...t})=>e?{...t,enforcement:i(e,t.condition!==void 0)}:t),notJudged:r}}function e2(e){let t=/* @__PURE__ */ new Set;return E.Xa(e.filter(({advice:e})=>e!==`keep`),({enforcement:e})=>e?.status!==`enforced`,({advice:e})=>e===`hook`,({suggestion:e})=>!e?.scenarios[0]?.includes(`staged:`),({answers:e})=>e.stakes.answer===`yes`,({text:e})=>!/instead of|rather than/i.test(e)).filter(({suggestion:e={}})=>{let n=t.size;for(let n of Object.values(e).flat())t.add(n);return t.size>n})}var t2=/* @__PURE__ */ e.n({askUser:()=>n2});async function n2(e,t,n){let r=structuredClone(e.rules),i=e2(r).slice(0,5).filter(e=>e.advice===`depends`);if(i.length===0)return e;let a=(0,l.createInterface)({input:t,terminal:!1}),o=a[Symbol.asyncIterator]();for(let e of i){n.write(`${_.ft(`${e.file}:${e.line}  ${e.text}`)}
`),n.write(`Has the model been seen to break it? [y/n, Enter skips, q skips all] `);let{value:t=`q`}=await o.next(),r=t.trim().toLowerCase()[0];if(n.write(`
`),r===`q`)break;(r===`y`||r===`n`)&&(e.advice=r===`y`?`hook`:`keep`,e.answers.seenBroken={answer:r===`y`?`yes`:`no`,ground:`you said so`})}return a.close(),{...e,rules:r}}var r2=/* @__PURE__ */ e.n({adviceText:()=>i2});function i2(e,t){let{files:n,rules:r}=e,{all:i,repeated:a=``}=t;if(n.length===0)return`There is no CLAUDE.md here, so there are no instructions to judge.
`;let{paint:o,wrap:s}=E.s(t),c=e2(r),l=i?c:c.filter(e=>e.advice===`hook`).slice(0,5),u=({file:e,line:t,text:n})=>s(`${e}:${t}  ${i?n:_.dt(n,160)}`,0),d=l.flatMap(e=>{let[t,n]=o2(e,a);return[...u(e).map(e=>o(e,`bold`)),...s(t,2).map(e=>`  ${o(e,n)}`),...s2(e).map(([e,t])=>`  ${o(e.padEnd(8),`dim`)}  ${o(t,`cyan`)}`),``]}),f=i?r.filter(e=>e.advice===`keep`).flatMap(u):[],p=f.length>0?[o(`Fine as instructions`,`bold`),...f,``]:[],m=[...a2(e,c.length,l.length),...function(e,t){let n=e.flatMap(s2).map(([e])=>e),r=e.filter(e=>!e.condition&&s2(e).length>0),i=[...new Set(r.flatMap(({enforcement:e})=>e?.guards??[]))].join("`, `");return[n.some(e=>e!==`scenario`)&&"Add each rule to its list, `deny` or `ask`, under `permissions` in .claude/settings.json.",n.includes(`scenario`)&&"A scenario needs a hook. Add it to `scenarios` in .github/hookproof.yml, and the audit fails until one stops it.",i!==``&&`To stop other spellings too, require \`${i}\` in the policy and run \`hookproof init${t}\`.`].filter(e=>e!==!1)}(l,a)];return`${[...d,...p,...m.flatMap(e=>s(e,0))].join(`
`)}
`}function a2({files:e,rules:t,notJudged:n},r,i){let a=`${E.Ba(t.length,`instruction`)} in ${E.Ba(e.length,`file`)}`,o=r>i?` --all shows ${r-i} more, including any that have a condition.`:``,s=E.Ya(n,({reason:e})=>e).map(e=>{let[{file:t,line:n,reason:r}]=e;return`${E.Ba(e.length,`line`)} not judged (${r}), starting at ${t}:${n}.`});return[`${E.Ba(r,`ban`)} on a command, path or branch, among ${a}.${o}`,...s]}function o2({enforcement:e,condition:t=``},n){if(!e)return[`A rule cannot see the condition "${_.dt(t,60)}", so this prompts every time.`,`yellow`];let{status:r,calls:i,reason:a}=e,[o]=i.filter(({stopped:e,verdict:t})=>!e&&t!==`unverified`),s=`${t&&` It allows the call with approval, so this prompts.`} Not stopped: ${o&&E.Ui(o.call)}`;return{enforced:[`Enforced: ${E.Ba(i.length,`call`)} tried and stopped.`,`green`],partly:[`Partly enforced.${s}`,`yellow`],"not-enforced":[`Not enforced.${s}`,`red`],"stops-everything":[`Stopped, but so is ordinary work: run \`hookproof audit${n}\`.`,`yellow`],unverified:[`Could not tell whether it is enforced: ${a}`,`yellow`]}[r]}function s2({suggestion:e,enforcement:t}){if(!e||t?.status===`enforced`)return[];let n=e.ask.length>0?`ask`:`deny`,r=e[n].map(e=>JSON.stringify(e)).join(`, `),i=e.scenarios.map(e=>[`scenario`,e]);return r?[[n,r],...i]:i}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return sn}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return li}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return t2}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return an}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return uy}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return C}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return r2}});
//# sourceMappingURL=commands.js.map