"use strict";const e=require("./rolldown-runtime.js"),j=require("./start.js"),M=require("./audit.js"),r=require("./diff.js");let i=require("node:path"),a=require("node:crypto"),o=require("node:fs/promises");i=e.r(i,1);function s({id:e,name:t}){return j.W([t,e])}function c(e){return e.filter(({vanished:e})=>e).map(({name:e})=>`${e} was failing, and is no longer listed. Give the token access to it again or, if it was deleted or moved, accept that once with \`--allow-removed ${e}\`.`)}function l(e,t,n){let r=({guards:e},t)=>e.find(e=>e.id===t)?.level??`off`;return[...new Set([...e.guards,...t.guards].map(({id:e})=>e))].flatMap(i=>{let[a,o]=[r(t,i),r(e,i)];return Math.sign(M.zn.indexOf(o)-M.zn.indexOf(a))===n?`The guard \`${i}\` went from ${a} to ${o}.`:[]})}function u({findings:e},t){return e.find(({fingerprint:e})=>e===t.fingerprint)??e.find(e=>e.severity===`error`&&r.s(e)===r.s(t))}function d(e,t=``){return`${M.Ba(e.length,`${t}error`)} (${function(e){return M.Ga(M.Ua([...new Set(e)].map(e=>[{code:e}])))}(e.map(({rule:e})=>e))})`}function f(e){let t=e.flatMap(({call:e,condition:t})=>e?`\`${j.dt(M.Ui(e),200)}\`${t?` (${M.Wi(t)})`:``}`:[]);return M.Ga(M.Ua([...new Set(t)].map(e=>[e])))}var p=/* @__PURE__ */ e.n({markChanges:()=>m});function m(e,t,n=[]){if(Date.parse(t.createdAt)>Date.parse(e.createdAt))throw new j.nt(`The previous report is the newer one: it is from ${t.createdAt}, and this one is from ${e.createdAt}.`);let i=h(e,t),a=function(e,t){let n=/* @__PURE__ */ new Map;for(let r of[`id`,`name`]){let i=new Set(n.values()),a=new Map(t.repositories.filter(e=>!i.has(e)).map(e=>[e[r],e]));for(let t of e.repositories.filter(e=>e[r]&&!n.has(e))){let e=a.get(t[r]);e&&n.set(t,e)}}return n}(e,t),o=e.repositories.map(e=>{let[n,o]=[function(e){let{change:t,statusChange:n,renamedFrom:i,...a}=e;return{...a,findings:a.findings.map(r.c)}}(e),a.get(e)];return o?function(e,t,n,i){let a=M.On(e)&&M.On(t)?function(e,t,n){let{findings:i,fixed:a}=r.o(e,t),o=e.rulesOff?.filter(e=>!t.rulesOff?.includes(e))??[],s=[...l(e,t,-1),...o.map(e=>`The rule \`${e}\` was switched off.`)];return{...e,findings:i,change:{against:n,mended:a,loosens:s,policyOnly:!1}}}(e,t,n):e,o=!j.A(t)||j.A(e);return{...a,renamedFrom:t.name!==e.name&&o?t.name:void 0,statusChange:e.status===t.status?void 0:{from:t.status,causes:function(e,t,n){if(!M.On(e))return e.reason?[e.reason]:[];if(!M.On(t))return t.reason?[`The previous report says: ${t.reason}`]:[];let r=e.status===`fail`?function(e,t){let n=e.findings.filter(M.kn),r=n.filter(({isNew:e})=>e),i=r.flatMap(M.An).filter(({isNew:e})=>e),a=n.flatMap(n=>{let{waiver:r,severity:i}=u(t,n)??{};if(!r)return i&&i!==`error`&&!n.isNew?`\`${n.rule}\` is now an error.`:[];let a=e.waivers.some(({rule:e,expires:t,state:n})=>n===`expired`&&e===r.rule&&t===r.expires);return`The waiver for \`${r.rule}\` ${a?`ended on ${r.expires}`:`no longer applies`}.`}),o=i.length>0?`It no longer stops ${f(i)}.`:`It has ${d(r,`new `)}.`;return[...r.length>0?[o]:[],...a,...l(e,t,1)]}(e,t):function(e,t){let{mended:n=[],loosens:r=[]}=e.change??{},i=n.filter(M.kn),a=i.flatMap(e=>M.er(e,`guard-coverage`)?M.An(e):[]),o=t.findings.filter(M.kn).flatMap(t=>{let{waiver:n,severity:r}=u(e,t)??{};if(n)return`\`${n.rule}\` is waived until ${n.expires}.`;let a=i.some(({fingerprint:e})=>e===t.fingerprint);return r&&r!==`error`&&!a?`\`${t.rule}\` is now a ${r}.`:[]}),s=a.length>0?`It now stops ${f(a)}.`:`It fixed ${d(i)}.`;return[...i.length>0?[s]:[],...o,...r]}(e,t);if(r.length>0)return[...new Set(r)];let i=(e.status===`fail`?e:t).findings.filter(M.kn);return[e.status===`fail`?`It has ${d(i)}.`:`The audit no longer reports ${d(i)}.`,...n]}(a,t,i)}}}(n,o,t.createdAt,i):j.H(e.name,t.scope?.shard)?{...n,statusChange:{causes:[]}}:n});return function(e,t,n,r){let{scope:i,repositories:a}=e;if(!i&&a.length===1)return{...e,departed:void 0};let o=new Set(a.flatMap(({id:e,name:t})=>e?[e,t]:t)),l=new Set(i?.filteredOutDigests),u=(t.departed??[]).filter(({vanished:e,id:t=``,name:n})=>e&&!o.has(t)&&!o.has(n)),d=[...t.repositories.filter(e=>!n.has(e)),...u].filter(({name:e})=>j.H(e,i?.shard)).map(({id:e,name:t,status:n,visibility:a})=>{let o=r.some(e=>j.b(e,t)),c=l.has(s({id:e,name:t})),u=n===`fail`&&!o&&!c&&function(e,t){return e!==void 0&&t.includes(`/`)&&j.b(`${e}/*`,t)}(i?.owner,t);return{id:e,name:t,status:n,visibility:a,filteredOut:c||void 0,vanished:u||void 0}}),f=new Set(c(e.departed??[])),p=[...e.errors.filter(e=>!f.has(e)),...c(d)];return{...e,status:j.P(a,p),errors:p,departed:d.length>0?d:void 0}}({...e,previous:{createdAt:t.createdAt,differences:i},repositories:o},t,new Set(a.values()),n)}function h({policy:e,tool:t},n){let{version:r,claudeCode:i}=n.tool,a=n.repositories.some(e=>M.On(e)&&!e.verdicts);return[e.digest!==n.policy.digest&&`The policy has changed.`,t.version!==r&&`The previous report was made by hookproof ${r}.`,t.claudeCode!==i&&`The previous report modelled Claude Code ${i}.`,a&&`The previous report does not say which calls were stopped.`].filter(e=>e!==!1)}var g=/* @__PURE__ */ e.n({mergeReports:()=>y});function _(e){throw new j.nt(j.ft(`Cannot merge: ${e}`))}function v(e,t,n){let[r,...i]=e,a=r&&i.find(({report:e})=>JSON.stringify(n(e))!==JSON.stringify(n(r.report)));a&&_(`${r.name} and ${a.name} ${t}.`)}function y(e){let t=({scope:e})=>e?.shard?.index??0,n=e.map(({report:e})=>e).sort((e,n)=>t(e)-t(n)||j.I(e.repositories[0]??{name:``},n.repositories[0]??{name:``})),[r]=n;r||_(`there is no report.`);let i=n.find(({scope:e})=>e?.shard)?.scope?.shard?.of;if(n.length===1&&!i)return r;v(e,`were made under different policies`,({policy:e})=>e.digest),v(e,`were made by different versions of hookproof`,({tool:e})=>e.version);let a=n.some(({scope:e})=>e?.shard??e?.owner);a&&(v(e,`are not shards of the same split`,({scope:e})=>e?.shard?.of),v(e,`cover different sets of repositories`,({scope:e})=>[e?.owner,e?.digest])),i?function(e,t){let n=/* @__PURE__ */ new Map;for(let{name:r,report:i}of e){let e=i.scope?.shard?.index??0;e>t&&_(`${r} claims to be shard ${e} of ${t}.`),n.has(e)&&_(`${n.get(e)} and ${r} are both shard ${e} of ${t}.`),n.set(e,r)}let r=[];for(let e=1;e<=t&&r.length<1e3;e+=1)n.has(e)||r.push([String(e)]);let i=M.Ga(M.Ua(r,10));r.length===1&&_(`shard ${i} of ${t} is missing.`),r.length>1&&_(`shards ${i} of ${t} are missing.`)}(e,i):function(e){let t=/* @__PURE__ */ new Map;for(let n of e)for(let e of n.report.repositories){let{name:r}=e,i=t.get(r);if(i&&i!==n){let t=j.A(e)?`a private repository`:r;_(`${i.name} and ${n.name} both cover ${t}. To compare two reports, use --previous.`)}t.set(r,n)}}(e);let o=j.N(n.flatMap(({repositories:e})=>e),{policy:r.policy,sandbox:n.find(({sandbox:e})=>e)?.sandbox,scope:a&&r.scope?{...r.scope,shard:void 0}:void 0,errors:[...new Set(n.flatMap(({errors:e})=>e))].sort(),createdAt:n.map(({createdAt:e})=>e).sort((e,t)=>Date.parse(e)-Date.parse(t))[0]}),s=a?n.flatMap(e=>e.departed??[]).sort(j.I):[],c=n.find(e=>e.previous)?.previous;return{...o,tool:r.tool,previous:c,departed:s.length>0?s:void 0}}function b(e){if(e&&/^https?:\/\//.test(e)&&URL.canParse(e))return new URL(e).href.replace(/[()|`\\<>"' ]|(?<=#.*)#/g,e=>`%${e.charCodeAt(0).toString(16)}`)}function x(e){return e.split(`/`).map(e=>encodeURIComponent(e.replace(/\p{Cs}/gu,`�`))).join(`/`)}function ee({url:e,commit:t},{file:n,line:r,extent:i}){let a=j.ft(n)===n&&n.split(`/`).every(e=>!/^\.{0,2}$/.test(e));if(e&&a&&i!==`missing-file`&&/^[0-9a-f]+$/.test(t??``))return b(`${e}/blob/${t}/${x(n)}${i?``:`#L${r}`}`)}const te=/^[\p{L}\p{N}]?[\p{L}\p{M}\p{N}'’%,-]*$|^\d[\d.:/]*$|^[✓✗◐–…]$/u,ne=/\b[0-9a-f]{7,}\b|[a-z]-\d+\b(?<!UTF-8)|^www$/i,re=/^([("“‘]*)(.*?)([)"”’.,;:!?]*)$/s;function ie(e,t){let n=(e.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),0);return"`".repeat(Math.max(t,n+1))}function ae(e){let t=[];for(let n of e.filter(e=>typeof e==`string`?e:e.code)){let e=t.at(-1);typeof e==`string`&&typeof n==`string`?t.splice(-1,1,e+n):typeof e==`object`&&typeof n==`object`?t.splice(-1,1,{code:e.code+n.code}):t.push(n)}return t}function S(e){let t=ae(ae(e).flatMap(e=>typeof e==`string`?j.ft(e).split(/( +)/).flatMap(e=>{if(e.startsWith(` `))return[` `];let[,t=``,n=``,r=``]=re.exec(e)??[];return te.test(n)&&!ne.test(n)&&!n.startsWith(`-`)?[e]:[t,{code:n},r]}):[{code:j.ft(e.code,500)}])).map(e=>typeof e==`string`?e:function(e){let t=ie(e,1),n=/^[` ]|[` ]$/.test(e)&&e.trim()?` `:``;return`${t}${n}${e}${n}${t}`}(e.code));return j.ht(t.join(``)).trim()}function C(e){return S([{code:e}])}function w(e,t=`text`){let n=j.pt(e),r=ie(n,3);return`${r}${t}
${n}
${r}`}function T(e,t){let n=b(t);return n&&e?`[${e}](${n})`:e}function E(e){return`| ${e.map(e=>e.replaceAll(`\\|`,`\\ |`).replaceAll(`|`,`\\|`)).join(` | `)} |`}const D=e=>Buffer.byteLength(e);function oe({repositories:e,createdAt:t}){let n=/* @__PURE__ */ new Map,r=({rule:e,repository:t,guard:n,file:r,reason:i,expires:a})=>JSON.stringify([a,e,t,n,r,i]);for(let i of e)for(let e of i.waivers){let a=Math.round((Date.parse(e.expires)-Date.parse(t.slice(0,10)))/864e5),o=`${r(e)} ${e.state}`,s=n.get(o)??{waiver:e,daysLeft:a,repositories:[]};s.repositories.push(i),n.set(o,s)}return[...n].filter(([,{waiver:e}])=>e.state!==`unused`||!n.has(`${r(e)} active`)).sort(([e],[t])=>j.I({name:e},{name:t})).map(([,e])=>e)}var O=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.extend=a,e.indexOf=function(e,t){for(var n=0,r=e.length;n<r;n++)if(e[n]===t)return n;return-1},e.escapeExpression=function(e){if(typeof e!=`string`){if(e&&typeof e.toHTML==`function`)return e.toHTML();if(e==null)return``;if(!e)return e+``;e=``+e}return r.test(e)?e.replace(n,i):e},e.isEmpty=function(e){return!!(!e&&e!==0||c(e)&&e.length===0)},e.createFrame=function(e){var t=a({},e);return t._parent=e,t},e.blockParams=function(e,t){return e.path=t,e},e.appendContextPath=function(e,t){return(e?e+`.`:``)+t};var t={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#x27;`,"`":`&#x60;`,"=":`&#x3D;`},n=/[&<>"'`=]/g,r=/[&<>"'`=]/;function i(e){return t[e]}function a(e){for(var t=1;t<arguments.length;t++)for(var n in arguments[t])Object.prototype.hasOwnProperty.call(arguments[t],n)&&(e[n]=arguments[t][n]);return e}var o=Object.prototype.toString;e.toString=o;var s=function(e){return typeof e==`function`};s(/x/)&&(e.isFunction=s=function(e){return typeof e==`function`&&o.call(e)===`[object Function]`}),e.isFunction=s;
/* istanbul ignore next */
var c=Array.isArray||function(e){return e&&typeof e==`object`?o.call(e)===`[object Array]`:!1};e.isArray=c})),k=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=[`description`,`fileName`,`lineNumber`,`endLineNumber`,`message`,`name`,`number`,`stack`];function r(e,t){var i=t&&t.loc,a=void 0,o=void 0,s=void 0,c=void 0;i&&i.start&&(a=i.start.line,s=i.start.column,i.end&&(o=i.end.line,c=i.end.column),e+=` - `+a+`:`+s);for(var l=Error.prototype.constructor.call(this,e),u=0;u<n.length;u++)this[n[u]]=l[n[u]];
/* istanbul ignore else */
Error.captureStackTrace&&Error.captureStackTrace(this,r);try{i&&(this.lineNumber=a,this.endLineNumber=o,Object.defineProperty?(Object.defineProperty(this,"column",{value:s,enumerable:!0}),Object.defineProperty(this,"endColumn",{value:c,enumerable:!0})):(this.column=s,this.endColumn=c))}catch{}}r.prototype=/* @__PURE__ */ Error(),e.default=r,t.exports=e.default})),se=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=O();e.default=function(e){e.registerHelper(`blockHelperMissing`,function(t,r){var i=r.inverse,a=r.fn;if(t===!0)return a(this);if(t===!1||t==null)return i(this);if(n.isArray(t))return t.length>0?(r.ids&&(r.ids=[r.name]),e.helpers.each(t,r)):i(this);if(r.data&&r.ids){var o=n.createFrame(r.data);o.contextPath=n.appendContextPath(r.data.contextPath,r.name),r={data:o}}return a(t,r)})},t.exports=e.default})),ce=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=O(),i=(n=k())&&n.__esModule?n:{default:n};function a(e){try{var t=e.return;r.isFunction(t)&&t.call(e)}catch{}}e.default=function(e){e.registerHelper(`each`,function(e,t){if(!t)throw new i.default(`Must pass iterator to #each`);var n=t.fn,o=t.inverse,s=0,c=``,l=void 0,u=void 0;t.data&&t.ids&&(u=r.appendContextPath(t.data.contextPath,t.ids[0])+`.`),r.isFunction(e)&&(e=e.call(this)),t.data&&(l=r.createFrame(t.data));function d(e,t,i,a){l&&(l.key=e,l.index=t,l.first=t===0,l.last=!!i,u&&(l.contextPath=u+e)),c+=n(a,{data:l,blockParams:r.blockParams([a,e],[u+e,null])})}if(e&&typeof e==`object`){if(r.isArray(e))for(var f=e.length;s<f;s++)s in e&&d(s,s,s===e.length-1,e[s]);else if(typeof Symbol==`function`&&e[Symbol.iterator])for(var p=e[Symbol.iterator](),m=p.next();!m.done;){var h=p.next();try{d(s,s,h.done,m.value)}catch(e){throw h.done||a(p),e}m=h,s++}else(function(){var t=void 0;Object.keys(e).forEach(function(n){t!==void 0&&d(t,s-1,!1,e[t]),t=n,s++}),t!==void 0&&d(t,s-1,!0,e[t])})()}return s===0&&(c=o(this)),c})},t.exports=e.default})),le=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=(n=k())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`helperMissing`,function(){if(arguments.length!==1)throw new r.default(`Missing helper: "`+arguments[arguments.length-1].name+`"`)})},t.exports=e.default})),ue=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=O(),i=(n=k())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`if`,function(e,t){if(arguments.length!=2)throw new i.default(`#if requires exactly one argument`);return r.isFunction(e)&&(e=e.call(this)),!t.hash.includeZero&&!e||r.isEmpty(e)?t.inverse(this):t.fn(this)}),e.registerHelper(`unless`,function(t,n){if(arguments.length!=2)throw new i.default(`#unless requires exactly one argument`);return e.helpers.if.call(this,t,{fn:n.inverse,inverse:n.fn,hash:n.hash})})},t.exports=e.default})),de=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){e.registerHelper(`log`,function(){for(var t=[void 0],n=arguments[arguments.length-1],r=0;r<arguments.length-1;r++)t.push(arguments[r]);var i=1;n.hash.level==null?n.data&&n.data.level!=null&&(i=n.data.level):i=n.hash.level,t[0]=i,e.log.apply(e,t)})},t.exports=e.default})),et=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){e.registerHelper(`lookup`,function(e,t,n){return e&&n.lookupProperty(e,t)})},t.exports=e.default})),tt=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=O(),i=(n=k())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`with`,function(e,t){if(arguments.length!=2)throw new i.default(`#with requires exactly one argument`);r.isFunction(e)&&(e=e.call(this));var n=t.fn;if(r.isEmpty(e))return t.inverse(this);var a=t.data;return t.data&&t.ids&&(a=r.createFrame(t.data),a.contextPath=r.appendContextPath(t.data.contextPath,t.ids[0])),n(e,{data:a,blockParams:r.blockParams([e],[a&&a.contextPath])})})},t.exports=e.default})),A=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.registerDefaultHelpers=function(e){n.default(e),r.default(e),i.default(e),a.default(e),o.default(e),s.default(e),c.default(e)},e.moveHelperToHooks=function(e,t,n){e.helpers[t]&&(e.hooks[t]=e.helpers[t],n||(e.helpers[t]=void 0))};
// istanbul ignore next
function t(e){return e&&e.__esModule?e:{default:e}}var n=t(se()),r=t(ce()),i=t(le()),a=t(ue()),o=t(de()),s=t(et()),c=t(tt())})),nt=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=O();e.default=function(e){e.registerDecorator(`inline`,function(e,t,r,i){var a=e;return t.partials||(t.partials={},a=function(i,a){var o=r.partials;r.partials=n.extend({},o,t.partials);var s=e(i,a);return r.partials=o,s}),t.partials[i.args[0]]=i.fn,a})},t.exports=e.default})),rt=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.registerDefaultDecorators=function(e){n.default(e)};var n=(t=nt())&&t.__esModule?t:{default:t}})),it=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=O(),r={methodMap:[`debug`,`info`,`warn`,`error`],level:`info`,lookupLevel:function(e){if(typeof e==`string`){var t=n.indexOf(r.methodMap,e.toLowerCase());e=t>=0?t:parseInt(e,10)}return e},log:function(e){if(e=r.lookupLevel(e),typeof console<`u`&&r.lookupLevel(r.level)<=e){var t=r.methodMap[e];console[t]||(t=`log`);var n=[...arguments].slice(1);console[t].apply(console,n)}}};e.default=r,t.exports=e.default})),at=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.createProtoAccessControl=function(e){var t=Object.create(null);t.__proto__=!1,n.extend(t,e.allowedProtoProperties);var r=Object.create(null);return r.constructor=!1,r.__defineGetter__=!1,r.__defineSetter__=!1,r.__lookupGetter__=!1,r.__lookupSetter__=!1,n.extend(r,e.allowedProtoMethods),{properties:{whitelist:t,defaultValue:e.allowProtoPropertiesByDefault},methods:{whitelist:r,defaultValue:e.allowProtoMethodsByDefault}}},e.resultIsAllowed=function(e,t,n){return function(e,t){return e.whitelist[t]===void 0?e.defaultValue===void 0?(function(e){i[e]!==!0&&(i[e]=!0,r.default.log(`error`,`Handlebars: Access has been denied to resolve the property "`+e+`" because it is not an "own property" of its parent.
You can add a runtime option to disable the check or this warning:
See https://handlebarsjs.com/api-reference/runtime-options.html#options-to-control-prototype-access for details`))}(t),!1):e.defaultValue:e.whitelist[t]===!0}(typeof e==`function`?t.methods:t.properties,n)},e.isPrototypeConstructor=function(e,t,n){return t===`constructor`&&typeof n==`function`&&e===n.prototype},e.resetLoggedProperties=function(){Object.keys(i).forEach(function(e){delete i[e]})};var n=O(),r=(t=it())&&t.__esModule?t:{default:t},i=Object.create(null)})),ot=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.HandlebarsEnvironment=l;
// istanbul ignore next
function t(e){return e&&e.__esModule?e:{default:e}}var n=O(),r=t(k()),i=A(),a=rt(),o=t(it()),s=at();e.VERSION=`4.7.10`,e.COMPILER_REVISION=8,e.LAST_COMPATIBLE_COMPILER_REVISION=7,e.REVISION_CHANGES={1:`<= 1.0.rc.2`,2:`== 1.0.0-rc.3`,3:`== 1.0.0-rc.4`,4:`== 1.x.x`,5:`== 2.0.0-alpha.x`,6:`>= 2.0.0-beta.1`,7:`>= 4.0.0 <4.3.0`,8:`>= 4.3.0`};var c=`[object Object]`;function l(e,t,n){this.helpers=e||{},this.partials=t||{},this.decorators=n||{},i.registerDefaultHelpers(this),a.registerDefaultDecorators(this)}l.prototype={constructor:l,logger:o.default,log:o.default.log,registerHelper:function(e,t){if(n.toString.call(e)===c){if(t)throw new r.default(`Arg not supported with multiple helpers`);n.extend(this.helpers,e)}else this.helpers[e]=t},unregisterHelper:function(e){delete this.helpers[e]},registerPartial:function(e,t){if(n.toString.call(e)===c)n.extend(this.partials,e);else{if(t===void 0)throw new r.default(`Attempting to register a partial called "`+e+`" as undefined`);this.partials[e]=t}},unregisterPartial:function(e){delete this.partials[e]},registerDecorator:function(e,t){if(n.toString.call(e)===c){if(t)throw new r.default(`Arg not supported with multiple decorators`);n.extend(this.decorators,e)}else this.decorators[e]=t},unregisterDecorator:function(e){delete this.decorators[e]},resetLoggedPropertyAccesses:function(){s.resetLoggedProperties()}},e.log=o.default.log,e.createFrame=n.createFrame,e.logger=o.default})),st=/* @__PURE__ */ e.t(((e,t)=>{function n(e){this.string=e}e.__esModule=!0,n.prototype.toString=n.prototype.toHTML=function(){return``+this.string},e.default=n,t.exports=e.default})),ct=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.wrapHelper=function(e,t){return typeof e==`function`?function(){var n=arguments[arguments.length-1];return arguments[arguments.length-1]=t(n),e.apply(this,arguments)}:e}})),lt=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.checkRevision=function(e){var t=e&&e[0]||1,n=i.COMPILER_REVISION;if(!(t>=i.LAST_COMPATIBLE_COMPILER_REVISION&&t<=i.COMPILER_REVISION)){if(t<i.LAST_COMPATIBLE_COMPILER_REVISION){var a=i.REVISION_CHANGES[n],o=i.REVISION_CHANGES[t];throw new r.default(`Template was precompiled with an older version of Handlebars than the current runtime. Please update your precompiler to a newer version (`+a+`) or downgrade your runtime to an older version (`+o+`).`)}throw new r.default(`Template was precompiled with a newer version of Handlebars than the current runtime. Please update your runtime to a newer version (`+e[1]+`).`)}},e.template=function(e,t){
/* istanbul ignore next */
if(!t)throw new r.default(`No environment passed to template`);if(!e||!e.main)throw new r.default(`Unknown template object: `+typeof e);e.main.decorator=e.main_d,t.VM.checkRevision(e.compiler);var o=e.compiler&&e.compiler[0]===7,l={strict:function(e,t,n){if(!e||!(t in e))throw new r.default(`"`+t+`" not defined in `+e,{loc:n});return l.lookupProperty(e,t)},lookupProperty:function(e,t){var n=e[t];if(n==null||Object.prototype.hasOwnProperty.call(e,t)&&!s.isPrototypeConstructor(e,t,n)||s.resultIsAllowed(n,l.protoAccessControl,t))return n},lookup:function(e,t){for(var n=e.length,r=0;r<n;r++){var i=e[r]&&l.lookupProperty(e[r],t);if(i!=null)return i}},lambda:function(e,t){return typeof e==`function`?e.call(t):e},escapeExpression:n.escapeExpression,invokePartial:function(i,a,o){o.hash&&(a=n.extend({},a,o.hash),o.ids&&(o.ids[0]=!0)),i=t.VM.resolvePartial.call(this,i,a,o),o.hooks=this.hooks,o.protoAccessControl=this.protoAccessControl;var s=t.VM.invokePartial.call(this,i,a,o);if(s==null&&n.isFunction(i))throw new r.default(`The partial `+o.name+` returned no output: partials must return a string`);if(s==null&&t.compile){if(typeof i!=`string`)throw new r.default(`The partial `+o.name+` could not be compiled: partials must be strings or functions returning strings`);o.partials[o.name]=t.compile(i,e.compilerOptions,t),s=o.partials[o.name](a,o)}if(s!=null){if(o.indent){for(var c=s.split(`
`),l=0,u=c.length;l<u&&(c[l]||l+1!==u);l++)c[l]=o.indent+c[l];s=c.join(`
`)}return s}throw new r.default(`The partial `+o.name+` could not be compiled when running in runtime-only mode`)},fn:function(t){var n=e[t];return n.decorator=e[t+`_d`],n},programs:[],program:function(e,t,n,r,i){var a=this.programs[e],o=this.fn(e);return t||i||r||n?a=c(this,e,o,t,n,r,i):a||=this.programs[e]=c(this,e,o),a},data:function(e,t){for(;e&&t--;)e=e._parent;return e},mergeIfNeeded:function(e,t){var r=e||t;return e&&t&&e!==t&&(r=n.extend({},t,e)),r},nullContext:Object.seal({}),noop:t.VM.noop,compilerInfo:e.compiler};function u(t){var n=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],r=n.data;u._setup(n),!n.partial&&e.useData&&(r=function(e,t){return t&&`root`in t||(t=t?i.createFrame(t):{},t.root=e),t}(t,r));var a=void 0,o=e.useBlockParams?[]:void 0;function s(t){return``+e.main(l,t,l.helpers,l.partials,r,o,a)}return e.useDepths&&(a=n.depths?t==n.depths[0]?n.depths:[t].concat(n.depths):[t]),s=d(e.main,s,l,n.depths||[],r,o),s(t,n)}return u.isTop=!0,u._setup=function(r){if(r.partial)l.protoAccessControl=r.protoAccessControl,l.helpers=r.helpers,l.partials=r.partials,l.decorators=r.decorators,l.hooks=r.hooks;else{var i={};f(i,t.helpers,l),f(i,r.helpers,l),l.helpers=i,e.usePartial&&(l.partials=l.mergeIfNeeded(r.partials,t.partials)),(e.usePartial||e.useDecorators)&&(l.decorators=n.extend({},t.decorators,r.decorators)),l.hooks={},l.protoAccessControl=s.createProtoAccessControl(r);var c=r.allowCallsToHelperMissing||o;a.moveHelperToHooks(l,`helperMissing`,c),a.moveHelperToHooks(l,`blockHelperMissing`,c)}},u._child=function(t,n,i,a){if(e.useBlockParams&&!i)throw new r.default(`must pass block params`);if(e.useDepths&&!a)throw new r.default(`must pass parent depths`);return c(l,t,e[t],n,0,i,a)},u},e.wrapProgram=c,e.resolvePartial=function(e,t,n){return e?typeof e!=`function`&&!n.name&&(n.name=e,e=u(n.partials,e)):e=n.name===`@partial-block`?u(n.data,`partial-block`):u(n.partials,n.name),e},e.invokePartial=function(e,t,a){var o=u(a.data,`partial-block`);a.partial=!0,a.ids&&(a.data.contextPath=a.ids[0]||a.data.contextPath);var s=void 0;if(a.fn&&a.fn!==l&&(function(){a.data=i.createFrame(a.data);var e=a.fn;s=a.data[`partial-block`]=function(t){var n=arguments.length<=1||arguments[1]===void 0?{}:arguments[1];return n.data=i.createFrame(n.data),n.data[`partial-block`]=o,e(t,n)},e.partials&&(a.partials=n.extend({},a.partials,e.partials))})(),e===void 0&&s&&(e=s),e===void 0)throw new r.default(`The partial `+a.name+` could not be found`);if(e instanceof Function)return e(t,a)},e.noop=l;var n=(
// istanbul ignore next
function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t})(O()),r=(t=k())&&t.__esModule?t:{default:t},i=ot(),a=A(),o=ct(),s=at();function c(e,t,n,r,i,a,o){function s(t){var i=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],s=o;return o&&t!=o[0]&&(t!==e.nullContext||o[0]!==null)&&(s=[t].concat(o)),n(e,t,e.helpers,e.partials,i.data||r,a&&[i.blockParams].concat(a),s)}return s=d(n,s,e,o,r,a),s.program=t,s.depth=o?o.length:0,s.blockParams=i||0,s}function l(){return``}function u(e,t){if(e&&Object.prototype.hasOwnProperty.call(e,t))return e[t]}function d(e,t,r,i,a,o){if(e.decorator){var s={};t=e.decorator(t,s,r,i&&i[0],a,o,i),n.extend(t,s)}return t}function f(e,t,n){t&&Object.keys(t).forEach(function(r){e[r]=function(e,t){var n=t.lookupProperty;return o.wrapHelper(e,function(e){return e.lookupProperty=n,e})}(t[r],n)})}})),ut=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){
/* istanbul ignore next */
typeof globalThis!=`object`&&(Object.prototype.__defineGetter__(`__magic__`,function(){return this}),__magic__.globalThis=__magic__,delete Object.prototype.__magic__);var t=globalThis.Handlebars;
/* istanbul ignore next */
e.noConflict=function(){return globalThis.Handlebars===e&&(globalThis.Handlebars=t),e}},t.exports=e.default})),dt=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;
// istanbul ignore next
function n(e){return e&&e.__esModule?e:{default:e}}
// istanbul ignore next
function r(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var i=r(ot()),a=n(st()),o=n(k()),s=r(O()),c=r(lt()),l=n(ut());function u(){var e=new i.HandlebarsEnvironment;return s.extend(e,i),e.SafeString=a.default,e.Exception=o.default,e.Utils=s,e.escapeExpression=s.escapeExpression,e.VM=c,e.template=function(t){return c.template(t,e)},e}var d=u();d.create=u,l.default(d),d.default=d,e.default=d,t.exports=e.default})),t=/* @__PURE__ */ e.t(((e,t)=>{t.exports=dt().default})),n=/* @__PURE__ */ e.r(t()),en=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`**Since the previous report:**`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`differences`),{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:2,column:30},end:{line:2,column:71}}})??``)+`

`},1:function(e,t,n,r,i){return` `+(e.lambda(t,t)??``)},2:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Changes of status

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`statuses`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:0},end:{line:10,column:9}}})??``)+`
`},3:function(e,t,n,r,i){return`- `+(e.lambda(t,t)??``)+`
`},4:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### New since the previous report

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`worse`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:16,column:0},end:{line:18,column:9}}})??``)+`
`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Fixed

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`fixed`),{name:`each`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:0},end:{line:26,column:9}}})??``)+`
`},6:function(e,t,n,r,i){return`- ✅ `+(e.lambda(t,t)??``)+`
`},7:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### What to do first

| Action | Clears | Repositories | Would then pass | With those above |
|---|---|--:|--:|--:|
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`actions`),{name:`each`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:34,column:0},end:{line:36,column:9}}})??``)+`
`},8:function(e,t,n,r,i){return(e.lambda(t,t)??``)+`
`},9:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Repositories

| Repository | Status | Required guards | Findings |
|---|---|---|---|
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`repositories`),{name:`each`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:44,column:0},end:{line:46,column:9}}})??``)+`
`},10:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Waivers

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`waivers`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:52,column:0},end:{line:54,column:9}}})??``)+`
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`if`).call(a,o(t,`differences`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:4,column:7}}})??``)+(o(n,`if`).call(a,o(t,`statuses`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:12,column:7}}})??``)+(o(n,`if`).call(a,o(t,`worse`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:0},end:{line:20,column:7}}})??``)+(o(n,`if`).call(a,o(t,`fixed`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:21,column:0},end:{line:28,column:7}}})??``)+(o(n,`if`).call(a,o(t,`actions`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:29,column:0},end:{line:38,column:7}}})??``)+(o(n,`if`).call(a,o(t,`repositories`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:39,column:0},end:{line:48,column:7}}})??``)+(o(n,`if`).call(a,o(t,`waivers`),{name:`if`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:49,column:0},end:{line:56,column:7}}})??``)},useData:!0});function N({name:e,url:t}){return T(C(e),t)}function tn(e){let{status:t,findings:n,reason:r}=e,i=M.jn(e),a=i.filter(e=>e.status!==`held`).map(e=>`${M.P[e.status]} ${C(e.id)} ${e.status}`);return{section:`repositories`,text:E([N(e),`${M.L[t]} ${M.R[t]}`,a.join(`, `)||(i.length>0?`all held`:`–`),r?S([r]):M.b(n)])}}function nn(e){let{repositories:t,isError:n,wouldPass:r,wouldPassInAll:i}=e,{title:a,detail:o}=M.x(e);return{section:`actions`,text:E([S([...a,` `,...o]),n?`errors`:`warnings`,M.Ha(t.length),...[r,i].map(e=>n?M.Ha(e):`–`)])}}function rn({repository:e,summary:t}){return{section:`statuses`,text:`${N(e)} ${S(t)}`}}function an(e){let{change:t,statusChange:n}=e;return!t||n?.from===`pass`||!M.Dn(e)&&t.loosens.length===0?[]:[{section:`worse`,text:`${N(e)} ${S(M.C(e,t))}.`}]}function on(e){return(e.change?.mended??[]).map(t=>({section:`fixed`,text:`${N(e)}: ${S(M.w(t))}`}))}var sn=n.default.template({0:function(e,t,n,r,i){return`**Error:**`+(e.lambda(t,t)??``)+`

`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`**Shortened to fit:** `+e.escapeExpression(typeof(a=l(n,`cut`)||o(t,`cut`,{start:{line:9,column:45},end:{line:9,column:48}}))===c?a.call(s,{name:`cut`,hash:{},data:i,loc:{start:{line:9,column:43},end:{line:9,column:50}}}):a)+`. `+((typeof(a=l(n,`rest`)||o(t,`rest`,{start:{line:9,column:55},end:{line:9,column:59}}))===c?a.call(s,{name:`rest`,hash:{},data:i,loc:{start:{line:9,column:52},end:{line:9,column:62}}}):a)??``)+`

`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`## `+((typeof(a=l(n,`title`)||o(t,`title`,{start:{line:1,column:6},end:{line:1,column:11}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:1,column:3},end:{line:1,column:14}}}):a)??``)+`

`+((typeof(a=l(n,`summary`)||o(t,`summary`,{start:{line:3,column:3},end:{line:3,column:10}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:3,column:0},end:{line:3,column:13}}}):a)??``)+`

`+(l(n,`each`).call(s,l(t,`errors`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:8,column:9}}})??``)+((typeof(a=l(n,`body`)||o(t,`body`,{start:{line:9,column:3},end:{line:9,column:7}}))===c?a.call(s,{name:`body`,hash:{},data:i,loc:{start:{line:9,column:0},end:{line:9,column:10}}}):a)??``)+(l(n,`if`).call(s,l(t,`cut`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:10},end:{line:11,column:7}}})??``)+`---

`+((typeof(a=l(n,`method`)||o(t,`method`,{start:{line:14,column:3},end:{line:14,column:9}}))===c?a.call(s,{name:`method`,hash:{},data:i,loc:{start:{line:14,column:0},end:{line:14,column:12}}}):a)??``)+`
`},useData:!0});const cn={error:`❌`,warning:`⚠️`,note:`ℹ️`};function ln(e){return`${e.waiver?`🔕`:cn[e.severity]} **${M.J(e)}** ${C(e.rule)}:`}function un(e){return`${ln(e)} ${S(M.Wa(e.message))}`}function P(e,t){return T(C(M.W(t)),ee(e,t))}function dn(e,t){let{message:n,waiver:r}=e,i=r?` ${S([`Waived until ${r.expires}: ${r.reason}`])}`:``;return`${ln(e)} ${S(M.Wa(j.dt(n,400)))} (${P(t,e)})${i}`}function er(e,{hooks:t}){let n=M.z(e),r=n.slice(0,6).map(({text:e,isNew:t})=>`${t?`**New:** `:``}${S(e)}`);return n.length>6&&r.push(`and ${n.length-6} more`),{calls:r,runs:M.$(e,t).slice(0,2).map(({summary:e,streams:t})=>{let n=t.flatMap(({name:e,text:t})=>M.Z(t,5).map(t=>`${e}: ${t}`));return{summary:S(e),output:n.length>0&&w(n.join(`
`))}})}}var tr=n.default.template({0:function(e,t,n,r,i){return`- `+(e.lambda(t,t)??``)+`
`},1:function(e,t,n,r,i){var a;return`
`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`change`)||e.strict(t,`change`,{start:{line:8,column:3},end:{line:8,column:9}}))==`function`?a.call(t??(e.nullContext||{}),{name:`change`,hash:{},data:i,loc:{start:{line:8,column:0},end:{line:8,column:12}}}):a)??``)+`
`},2:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
<details><summary>`+e.escapeExpression(typeof(a=s(n,`foldTitle`)||e.strict(t,`foldTitle`,{start:{line:12,column:20},end:{line:12,column:29}}))==`function`?a.call(o,{name:`foldTitle`,hash:{},data:i,loc:{start:{line:12,column:18},end:{line:12,column:31}}}):a)+`</summary>

`+(s(n,`each`).call(o,s(t,`calls`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:14,column:0},end:{line:16,column:9}}})??``)+(s(n,`each`).call(o,s(t,`runs`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:17,column:0},end:{line:24,column:9}}})??``)+(s(n,`each`).call(o,s(t,`more`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:25,column:0},end:{line:28,column:9}}})??``)+`
</details>
`},3:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
The hook `+((typeof(a=s(n,`summary`)||e.strict(t,`summary`,{start:{line:19,column:12},end:{line:19,column:19}}))==`function`?a.call(o,{name:`summary`,hash:{},data:i,loc:{start:{line:19,column:9},end:{line:19,column:22}}}):a)??``)+`.
`+(s(n,`if`).call(o,s(t,`output`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:20,column:0},end:{line:23,column:7}}})??``)},4:function(e,t,n,r,i){var a;return`
`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`output`)||e.strict(t,`output`,{start:{line:22,column:3},end:{line:22,column:9}}))==`function`?a.call(t??(e.nullContext||{}),{name:`output`,hash:{},data:i,loc:{start:{line:22,column:0},end:{line:22,column:12}}}):a)??``)+`
`},5:function(e,t,n,r,i){return`
`+(e.lambda(t,t)??``)+`
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return((typeof(a=s(n,`heading`)||e.strict(t,`heading`,{start:{line:1,column:3},end:{line:1,column:10}}))==`function`?a.call(o,{name:`heading`,hash:{},data:i,loc:{start:{line:1,column:0},end:{line:1,column:13}}}):a)??``)+`

`+(s(n,`each`).call(o,s(t,`facts`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:3,column:0},end:{line:5,column:9}}})??``)+(s(n,`if`).call(o,s(t,`change`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:6,column:0},end:{line:9,column:7}}})??``)+(s(n,`if`).call(o,s(t,`hasMore`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:0},end:{line:31,column:7}}})??``)},useData:!0});function nr(e,{lead:t,effects:n},r){let{repair:i,patch:a}=e,o=n.includes(e)||i===t.repair?``:` ${S(M.Wa(i))}`,s=a&&a!==t.patch?`

${rr(a)}`:``;return dn(e,r)+o+s}function rr(e){return w(e.replace(/\n$/,``),`diff`)}function ir(e=``){let[t=``,...n]=e.split(/^@@.*\n/m),r=n.flatMap(e=>e.split(`
`)).filter(e=>/^[-+]/.test(e)),i=/^(old mode|new file|rename)/m.test(t)||(e.match(/^diff --git /gm)?.length??0)>1;return r.length>0&&r.length<=6&&!i?r.join(`
`):void 0}var ar=n.default.template({0:function(e,t,n,r,i){return(e.lambda(t,t)??``)+`

`},1:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Fixed

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`fixed`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:0},end:{line:10,column:9}}})??``)+`
`},2:function(e,t,n,r,i){return`- ✅ `+(e.lambda(t,t)??``)+`
`},3:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### How this loosens the policy

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`loosens`),{name:`each`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:16,column:0},end:{line:18,column:9}}})??``)+`
`},4:function(e,t,n,r,i){return`- 🔓 `+(e.lambda(t,t)??``)+`
`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Policy entries with no effect

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`notices`),{name:`each`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:0},end:{line:26,column:9}}})??``)+`
`},6:function(e,t,n,r,i){return`- `+(e.lambda(t,t)??``)+`
`},7:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details`+(s(n,`if`).call(o,s(t,`oldFails`),{name:`if`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:30,column:8},end:{line:30,column:36}}})??``)+`><summary>Existing findings: `+e.escapeExpression(typeof(a=s(n,`oldCount`)||e.strict(t,`oldCount`,{start:{line:30,column:67},end:{line:30,column:75}}))==`function`?a.call(o,{name:`oldCount`,hash:{},data:i,loc:{start:{line:30,column:65},end:{line:30,column:77}}}):a)+`</summary>

`+(s(n,`each`).call(o,s(t,`old`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:32,column:0},end:{line:35,column:9}}})??``)+`</details>

`},8:function(e,t,n,r,i){return` open`},9:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Waivers

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`waivers`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:42,column:0},end:{line:45,column:9}}})??``)},10:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details><summary>`+e.escapeExpression(typeof(a=s(n,`notesTitle`)||e.strict(t,`notesTitle`,{start:{line:48,column:20},end:{line:48,column:30}}))==`function`?a.call(o,{name:`notesTitle`,hash:{},data:i,loc:{start:{line:48,column:18},end:{line:48,column:32}}}):a)+`</summary>

`+(s(n,`each`).call(o,s(t,`notes`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:50,column:0},end:{line:53,column:9}}})??``)+`</details>

`},11:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Guards

| Guard | Level | Status | Core calls stopped | Other spellings | False positives |
|---|---|---|---|---|---|
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`guards`),{name:`each`,hash:{},fn:e.program(12,i,0),inverse:e.noop,data:i,loc:{start:{line:62,column:0},end:{line:64,column:9}}})??``)+`
`},12:function(e,t,n,r,i){return(e.lambda(t,t)??``)+`
`},13:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Hooks

| Hook | Event |`+(o(n,`each`).call(a,o(t,`scenarios`),{name:`each`,hash:{},fn:e.program(14,i,0),inverse:e.noop,data:i,loc:{start:{line:70,column:16},end:{line:70,column:55}}})??``)+` refusals reached | time |
|---|---|`+(o(n,`each`).call(a,o(t,`scenarios`),{name:`each`,hash:{},fn:e.program(15,i,0),inverse:e.noop,data:i,loc:{start:{line:71,column:9},end:{line:71,column:41}}})??``)+`--:|--:|
`+(o(n,`each`).call(a,o(t,`hooks`),{name:`each`,hash:{},fn:e.program(12,i,0),inverse:e.noop,data:i,loc:{start:{line:72,column:0},end:{line:74,column:9}}})??``)+`
`},14:function(e,t,n,r,i){return` `+e.escapeExpression(e.lambda(t,t))+` |`},15:function(e,t,n,r,i){return`---|`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`each`).call(a,o(t,`added`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:4,column:9}}})??``)+(o(n,`if`).call(a,o(t,`fixed`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:12,column:7}}})??``)+(o(n,`if`).call(a,o(t,`loosens`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:0},end:{line:20,column:7}}})??``)+(o(n,`if`).call(a,o(t,`notices`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:21,column:0},end:{line:28,column:7}}})??``)+(o(n,`if`).call(a,o(t,`old`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:29,column:0},end:{line:38,column:7}}})??``)+(o(n,`if`).call(a,o(t,`waivers`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:39,column:0},end:{line:46,column:7}}})??``)+(o(n,`if`).call(a,o(t,`notes`),{name:`if`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:47,column:0},end:{line:56,column:7}}})??``)+(o(n,`if`).call(a,o(t,`guards`),{name:`if`,hash:{},fn:e.program(11,i,0),inverse:e.noop,data:i,loc:{start:{line:57,column:0},end:{line:66,column:7}}})??``)+(o(n,`if`).call(a,o(t,`hooks`),{name:`if`,hash:{},fn:e.program(13,i,0),inverse:e.noop,data:i,loc:{start:{line:67,column:0},end:{line:76,column:7}}})??``)+(o(n,`each`).call(a,o(t,`remarks`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:77,column:0},end:{line:80,column:9}}})??``)},useData:!0});function or(e){let{id:t,level:n,status:r,core:i,spellings:a,harmless:o}=e,s=M.H(e),c=n!==`off`&&r!==`held`?`**${s}**`:s;return E([C(t),n,c,...[i,a,o].map(M.Y)])}function sr(e){let t=j.o.map(t=>{let n=e.matrix?.[t];return n?`${n.result===`fault`?`❌`:M.N[n.result]} ${S([n.outcome])}`:`–`}),n=M.Q(e);return E([S([{code:e.name},n&&` (${n})`]),S([e.event,` `,{code:e.matcher??``}]),...t,M.B(e),e.typicalMs===void 0?`–`:M.Va(e.typicalMs)])}var cr=/* @__PURE__ */ e.n({renderMarkdown:()=>dr});const lr={pass:`the policy is met`,fail:`the policy is not met`,error:`the audit could not be completed`,"not-applicable":`the policy does not apply`};function ur(e){return e.includes(`
`)?`

${w(j.dt(e,3e3))}`:` ${S(M.Wa(j.dt(e,600)))}`}function dr(e,t){let{purpose:n,maxBytes:r=1/0,moreUrl:i}=t,a=e.repositories.map(e=>({...e,change:void 0})),o=n===`issue`?{...e,scope:void 0,repositories:a}:e,s=M.Pn(o),c=s?function(e,t){let{change:n,guards:r,hooks:i,waivers:a,nestedProjects:o,delay:s,status:c}=e,l=M._(e.findings),u=l.filter(({lead:e})=>!e.waiver&&e.severity!==`note`),d=l.filter(({lead:e})=>!e.waiver&&e.severity===`note`),f=u.filter(({lead:e})=>e.isNew||!n),p=u.filter(({lead:e})=>!e.isNew&&n),m=({lead:e})=>M.kn(e),h=(e,t)=>t.map(t=>({section:e,text:t})),g=t=>function(e,t){let{lead:n,related:r}=e,i=r.length>0?[S([`Also `,...M.m(r,n),`.`])]:[];return[dn(n,t),...M.h(e).map(S),...i].join(` `)}(t,e),_=(t,n)=>n.map(n=>({section:t,text:g(n),full:function(e,t){let{lead:n,related:r,effects:i}=e,{registeredAt:a,repair:o,patch:s,reproduce:c=``}=n,l=ir(s),u=M.et(n),d=u&&!l?.includes(u)?`: ${C(j.dt(u,120))}`:``,f=M.g(n,`the details`),p=c.length<=500,m=l?` This patch was tested:`:` A tested patch is in the details.`,h=[`**Where:** ${P(t,n)}${d}`,i.length>0&&`**Effect:** ${M.h(e).map(S).join(` `)}`,r.length>0&&`**Also:** ${S(M.m(r,n))}`,c&&p&&`**Reproduce:** ${C(c)}`,`**Fix:** ${S(f)}${s?m:``}`],{calls:g,runs:_}=er(n,t),v=[...i,...r],y=[a&&`The hook is registered at ${P(t,a)}.`,M.Ga(f)!==o&&`**The whole fix:** ${S(M.Wa(o))}`,s&&`The patch, for \`git apply\`:

${rr(s)}`,!p&&`To reproduce it:

${w(c,`sh`)}`,...v.slice(0,30).map(n=>nr(n,e,t)),v.length>30&&`The JSON report has ${M.Ba(v.length-30,`more finding`)} with this cause.`].filter(Boolean);return tr({heading:un(n),facts:h.filter(Boolean),change:l&&w(l,`diff`),hasMore:g.length+_.length+y.length>0,foldTitle:v.length>0?`Details, and ${M.Ba(v.length,`more finding`)} with this cause`:`Details`,calls:g,runs:_,more:y}).trimEnd()}(n,e)})),v=[...[M.q(e)??[]].flat(),...t&&s&&i.length>0?[M.V(s)]:[],...o.map(e=>`The folder ${S(M.G(e))}`)];return{tiers:[[..._(`added`,f.filter(m)),...h(`notices`,M.K(e).map(S)),...h(`loosens`,n?.loosens.map(e=>S(M.Wa(e)))??[]),...h(`waivers`,a.map(e=>S([`The rule `,...M.X(e)])))],[..._(`old`,p.filter(m)),..._(`added`,f.filter(e=>!m(e))),...h(`fixed`,n?.mended.map(e=>S(M.w(e)))??[]),...h(`waivers`,l.filter(({lead:e})=>e.waiver).map(g))],[..._(`old`,p.filter(e=>!m(e))),...h(t?`remarks`:`notes`,v),...t?[...h(`guards`,r.map(or)),...h(`hooks`,i.map(sr))]:[]],h(`notes`,d.map(g))],render:e=>ar({...e,oldCount:M.b(p.flatMap(M.v)),oldFails:c===`fail`&&!f.some(m),notesTitle:d.length>0?M.Ba(d.flatMap(M.v).length,`note`):`Remarks`,scenarios:j.o.map(e=>M.I[e])})}}(s,n===`summary`):function(e){let t=e.repositories.toSorted(M.rt),n=(...e)=>t.filter(({status:t})=>e.includes(t)).map(tn),r=oe(e).map(({waiver:e,repositories:t})=>({section:`waivers`,text:S([`In `,...M.Ua(t.map(({name:e})=>[{code:e}])),`, `,...M.X(e)])})),i=M.k(e);return{tiers:[M.at(t,8).map(nn),(e.previous?.differences??[]).map(e=>({section:`differences`,text:S(M.Wa(e))})),i.filter(({kind:e})=>e===`worse`).map(rn),t.flatMap(an),i.filter(({kind:e})=>e!==`worse`).map(rn),r,n(`error`,`fail`),t.flatMap(on),n(`pass`)],render:en}}(o),l=i?T(`See the whole report`,i):"For the rest, render the JSON report with `hookproof report`",u=s?.change?[`, against `,{code:M.S(s.change)}]:[],d=n===`issue`?`Policy: ${C(M.Mn(o))}.`:S([...M.T(o),` Audited ${M.A(o.createdAt)}`,...u,`.`]),f={...function(e,t){let n=M.Pn(e),r=M.Nn(e),i=e=>`${M.L[r]} hookproof: ${e}`;if(!n){let t=e.scope?.owner?` in ${C(e.scope.owner)}`:``,n=M.y(e.repositories);return{title:i(lr[r]+t),summary:`**${M.j(e)}**${n?` Findings: ${n}.`:``}`}}let a=n.contact&&!n.reason?` **Help:** ${n.contact.split(/(https?:\/\/[^\s<>]*[^\s<>.,;:!?)])/).map((e,t)=>t%2==1?T(C(e),e):S([e])).filter(Boolean).join(` `).replace(/ (?=[.,;)](\s|$))/g,``)}`:``,o=`${t===`summary`?`In ${C(n.name)}:`:`**Result:**`}${ur(M.O(n))}${a}`;return!n.change||r===`error`?{title:i(lr[r]),summary:o}:{title:i(`this change ${S(M.C(n,n.change))}`),summary:o}}(o,n),errors:o.errors.slice(0,5).map(ur),method:n===`comment`&&i?`${d} ${T(`Details`,i)}`:d,rest:`${l}.`},p=function(e,t,n){let r=e.flat(),i=e.flatMap(e=>[...e.map(e=>({piece:e,text:e.text})),...e.flatMap(e=>e.full?[{piece:e,text:e.full}]:[])]),a=e=>{let n=/* @__PURE__ */ new Map,a=0;for(let{piece:t,text:r}of i){let i=D(r)-D(n.get(t)??``);if(a+i>e){if(n.has(t))continue;break}a+=i,n.set(t,r)}let o={};for(let[{section:e},t]of n)o[e]??=[],o[e].push(t);let s=[...n].filter(([{full:e},t])=>e&&e!==t).length;return t(o,{omitted:r.length-n.size,shortened:s})},o=n;for(;;){let e=a(o),t=D(e)-n;if(t<=0||o<0)return e;o-=Math.max(t,Math.ceil(n/200))}}(c.tiers,(e,{omitted:t,shortened:n})=>{let r=t+Math.max(0,o.errors.length-5),i=[r>0&&`${M.Ba(r,`item`)} left out`,n>0&&`${M.Ba(n,`finding`)} shortened`];return sn({...f,body:c.render(e),cut:i.filter(Boolean).join(`, `)})},r),m=`## ${M.L[o.status]} hookproof: ${o.status}
`;return[p,`${m}
${l}.
`,m].find(e=>Buffer.byteLength(e)<=r)??``}var ei=/* @__PURE__ */ e.n({prepareToSave:()=>ri,save:()=>F,saveBadges:()=>I}),ti=/* @__PURE__ */ e.r(M.p(),1);async function ni(e,t){try{await t()}catch(t){throw new j.nt(`Cannot write ${e}: ${j.st(t)}`)}}async function ri(e){let t=await(0,o.stat)(e).catch(()=>void 0),n=t!==void 0&&!t.isFile();return await ni(e,async()=>{if(t?.isDirectory())throw Error(`it is a folder.`);n||(await(0,o.mkdir)(i.default.dirname(e),{recursive:!0}),await(0,o.access)(i.default.dirname(e),o.constants.W_OK))}),{isStream:n}}async function F(e,t,{fsync:n=!0}={}){let{isStream:r}=await ri(e);await ni(e,()=>r?(0,o.writeFile)(e,t):(0,ti.default)(e,t,{fsync:n}))}async function I(e,t){let{badgeFiles:n,removedBadgeFiles:r,isOwnBadge:a,REPOSITORIES:s}=await Promise.resolve().then(()=>L),c=async e=>{let t=await(0,o.lstat)(e);return t.isFile()&&t.size<1e4&&a(await(0,o.readFile)(e,`utf8`))},l=i.default.join(e,s),u=[];for(let e of await(0,o.readdir)(l,{recursive:!0}).catch(()=>[]))await c(i.default.join(l,e)).catch(()=>!1)&&u.push(e.replaceAll(i.default.sep,`/`));for(let[n,a]of r(t,u)){let t=i.default.join(e,n);await c(t).catch(({code:e})=>e===`ENOENT`)&&await F(t,a,{fsync:!1})}for(let[r,a]of n(t))await F(i.default.join(e,r),a,{fsync:!1})}var ii=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lambda,d=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<svg xmlns="http://www.w3.org/2000/svg" width="`+l(typeof(a=d(n,`width`)||o(t,`width`,{start:{line:1,column:49},end:{line:1,column:54}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:1,column:47},end:{line:1,column:56}}}):a)+`" height="20" role="img" aria-label="`+l(u(o(d(t,`label`),`text`,{start:{line:1,column:95},end:{line:1,column:105}}),t))+`: `+l(u(o(d(t,`message`),`text`,{start:{line:1,column:111},end:{line:1,column:123}}),t))+`">
  <title>`+l(u(o(d(t,`label`),`text`,{start:{line:2,column:11},end:{line:2,column:21}}),t))+`: `+l(u(o(d(t,`message`),`text`,{start:{line:2,column:27},end:{line:2,column:39}}),t))+` (`+l(typeof(a=d(n,`detail`)||o(t,`detail`,{start:{line:2,column:45},end:{line:2,column:51}}))===c?a.call(s,{name:`detail`,hash:{},data:i,loc:{start:{line:2,column:43},end:{line:2,column:53}}}):a)+`)</title>
  <clipPath id="corners"><rect width="`+l(typeof(a=d(n,`width`)||o(t,`width`,{start:{line:3,column:40},end:{line:3,column:45}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:3,column:38},end:{line:3,column:47}}}):a)+`" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="`+l(u(o(d(t,`label`),`width`,{start:{line:5,column:19},end:{line:5,column:30}}),t))+`" height="20" fill="#444c56"/>
    <rect x="`+l(u(o(d(t,`label`),`width`,{start:{line:6,column:15},end:{line:6,column:26}}),t))+`" width="`+l(u(o(d(t,`message`),`width`,{start:{line:6,column:39},end:{line:6,column:52}}),t))+`" height="20" fill="#`+l(typeof(a=d(n,`colour`)||o(t,`colour`,{start:{line:6,column:77},end:{line:6,column:83}}))===c?a.call(s,{name:`colour`,hash:{},data:i,loc:{start:{line:6,column:75},end:{line:6,column:85}}}):a)+`"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
    <text x="`+l(u(o(d(t,`label`),`middle`,{start:{line:9,column:15},end:{line:9,column:27}}),t))+`" y="14" textLength="`+l(u(o(d(t,`label`),`length`,{start:{line:9,column:52},end:{line:9,column:64}}),t))+`">`+l(u(o(d(t,`label`),`text`,{start:{line:9,column:70},end:{line:9,column:80}}),t))+`</text>
    <text x="`+l(u(o(d(t,`message`),`middle`,{start:{line:10,column:15},end:{line:10,column:29}}),t))+`" y="14" textLength="`+l(u(o(d(t,`message`),`length`,{start:{line:10,column:54},end:{line:10,column:68}}),t))+`">`+l(u(o(d(t,`message`),`text`,{start:{line:10,column:74},end:{line:10,column:86}}),t))+`</text>
  </g>
</svg>
`},useData:!0}),L=/* @__PURE__ */ e.n({REPOSITORIES:()=>z,badgeFiles:()=>ta,isOwnBadge:()=>ra,removedBadgeFiles:()=>na,renderBadge:()=>di});const R=`hookproof`,z=`repositories`,ai={green:`1a7f37`,amber:`9a6700`,red:`cf222e`,grey:`6e7781`};function oi(e){let{findings:t}=e,n=M.jn(e);return n.some(({status:e})=>e===`unverified`)?`unverified`:t.some(M.kn)?`known errors`:t.some(({waiver:e,severity:t})=>e&&t===`error`)?`passing with waivers`:n.some(({status:e})=>e!==`held`)?`guards not held`:t.some(e=>e.severity!==`note`&&M.er(e,`unobserved`))?`unverified`:void 0}function si(e){if(e.status===`error`)return{message:`not audited`,colour:`amber`};if(e.status===`not-applicable`)return{message:`not applicable`,colour:`grey`};if(e.status===`fail`)return{message:`failing`,colour:`red`};let t=oi(e);return t?{message:t,colour:`amber`}:{message:`passing`,colour:`green`}}function ci(e){let t=M.Pn(e);if(e.errors.length>0||e.scope?.shard)return{message:`incomplete`,colour:`amber`};if(t)return si(t);let{pass:n,fail:r,error:i}=M.Tn(e.repositories);if(n+r+i===0)return{message:`not applicable`,colour:`grey`};let a=e.repositories.filter(e=>e.status===`pass`&&oi(e)).length,o=a>0?`, ${M.Ha(a)} with caveats`:``,s=`${M.Ha(n)}/${M.Ha(n+r+i)} passing${o}`;return r>0?{message:s,colour:`red`}:{message:s,colour:i+a>0?`amber`:`green`}}function li(e,t){let n=e.replace(/[^ ,/fijlrt]/g,``).length,r=Math.round((e.length-n)*6.8+n*3.9);return{text:e,length:r,width:r+12,middle:t+6+r/2}}function ui({message:e,colour:t},n){let r=li(R,0),i=li(e,r.width);return ii({label:r,message:i,detail:`policy: ${j.ft(n,200)}`,width:r.width+i.width,colour:ai[t]})}function di(e){return ui(ci(e),M.Mn(e))}function B(e){let t=e.split(`/`);return t.length<=2&&t.every(e=>/^(?!\.+$|\.git$)[\w.-]{1,100}$/i.test(e))?e:`${e.replace(/\W+/g,`_`).slice(-80)}-${j.W(e).slice(0,8)}`}const ea={message:`not in the audit`,colour:`grey`};function*V(e,t,n){let{message:r,colour:i}=t;yield[`${e}.svg`,ui(t,n)],yield[`${e}.json`,j.mt({schemaVersion:1,label:R,message:r,color:ai[i]})]}function*ta(e){yield*V(`badge`,ci(e),M.Mn(e));for(let t of e.repositories)yield*V(`${z}/${B(t.name)}`,si(t),t.policy)}function*na(e,t){let{repositories:n,departed:r=[],scope:i,policy:a}=e,o=i!==void 0||n.length>1,s=[...[...r.map(({name:e})=>e),...n.flatMap(({renamedFrom:e})=>e??[])].map(B),...t.flatMap(e=>/^(.+)\.(svg|json)$/.exec(e)?.[1]??[]).filter(e=>o&&(!i?.owner||e.includes(`/`)&&j.b(`${i.owner}/*`,e))&&j.H(e,i?.shard))],c=new Set(n.map(({name:e})=>B(e)));for(let e of new Set(s))c.has(e)||(yield*V(`${z}/${e}`,ea,a.source))}function ra(e){return/^<svg [^>]*aria-label="hookproof: |^\{\s*"schemaVersion": 1,\s*"label": "hookproof",/.test(e)}const ia=/\\(\\)?/g,aa=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,`g`),oa=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,sa=/^\w*$/,ca=function(e){return Object.prototype.toString.call(e)},la=function(e){let t=typeof e;return t===`symbol`||t===`object`&&e&&ca(e)===`[object Symbol]`},ua=function(e,t){if(Array.isArray(e))return!1;let n=typeof e;return n===`number`||n===`symbol`||n===`boolean`||!e||la(e)?!0:sa.test(e)||!oa.test(e)||t!=null&&e in Object(t)},da=function(e){let t=[];return e.charCodeAt(0)===46&&t.push(``),e.replace(aa,function(e,n,r,i){let a=e;r?a=i.replace(ia,`$1`):n&&(a=n.trim()),t.push(a)}),t},eo=function(e,t){return Array.isArray(e)?e:ua(e,t)?[e]:da(e)},to=function(e){if(typeof e==`string`||la(e))return e;let t=`${e}`;return t==`0`&&1/e==-1/0?`-0`:t},no=function(e,t){t=eo(t,e);let n=0,r=t.length;for(;e!=null&&n<r;)e=e[to(t[n++])];return n&&n===r?e:void 0},ro=function(e){return typeof e==`object`&&!!e&&!Array.isArray(e)},io=function(e){if(e==null)return[void 0,void 0];if(typeof e!=`object`)return[Error(`Invalid option "columns": expect an array or an object`)];if(Array.isArray(e)){let t=[];for(let n of e)if(typeof n==`string`)t.push({key:n,header:n});else if(typeof n==`object`&&n&&!Array.isArray(n)){if(!n.key)return[Error(`Invalid column definition: property "key" is required`)];n.header===void 0&&(n.header=n.key),t.push(n)}else return[Error(`Invalid column definition: expect a string or an object`)];e=t}else{let t=[];for(let n in e)t.push({key:n,header:e[n]});e=t}return[void 0,e]};var H=class e extends Error{constructor(t,n,...r){Array.isArray(n)&&(n=n.join(` `)),super(n),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,e),this.code=t;for(let e of r)for(let t in e){let n=e[t];this[t]=Buffer.isBuffer(n)?n.toString():n==null?n:JSON.parse(JSON.stringify(n))}}};const ao=function(e){return e.replace(/([A-Z])/g,function(e,t){return`_`+t.toLowerCase()})},oo=function(e){let t={};for(let n in e)t[ao(n)]=e[n];if(t.bom===void 0||t.bom===null||t.bom===!1)t.bom=!1;else if(t.bom!==!0)return[new H(`CSV_OPTION_BOOLEAN_INVALID_TYPE`,["option `bom` is optional and must be a boolean value,",`got ${JSON.stringify(t.bom)}`])];if(t.delimiter===void 0||t.delimiter===null)t.delimiter=`,`;else if(Buffer.isBuffer(t.delimiter))t.delimiter=t.delimiter.toString();else if(typeof t.delimiter!=`string`)return[new H(`CSV_OPTION_DELIMITER_INVALID_TYPE`,["option `delimiter` must be a buffer or a string,",`got ${JSON.stringify(t.delimiter)}`])];if(t.quote===void 0||t.quote===null)t.quote=`"`;else if(t.quote===!0)t.quote=`"`;else if(t.quote===!1)t.quote=``;else if(Buffer.isBuffer(t.quote))t.quote=t.quote.toString();else if(typeof t.quote!=`string`)return[new H(`CSV_OPTION_QUOTE_INVALID_TYPE`,["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(t.quote)}`])];if((t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),t.escape_formulas===void 0||t.escape_formulas===null)t.escape_formulas=!1;else if(typeof t.escape_formulas!=`boolean`)return[new H(`CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE`,["option `escape_formulas` must be a boolean,",`got ${JSON.stringify(t.escape_formulas)}`])];if((t.quoted_empty===void 0||t.quoted_empty===null)&&(t.quoted_empty=void 0),t.quoted_match===void 0||t.quoted_match===null||t.quoted_match===!1?t.quoted_match=null:Array.isArray(t.quoted_match)||(t.quoted_match=[t.quoted_match]),t.quoted_match)for(let e of t.quoted_match){let n=typeof e==`string`,r=e instanceof RegExp;if(!n&&!r)return[new H(`CSV_OPTION_QUOTED_MATCH`,["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(t.quoted_match)}`])]}if((t.quoted_string===void 0||t.quoted_string===null)&&(t.quoted_string=!1),(t.eof===void 0||t.eof===null)&&(t.eof=!0),t.escape===void 0||t.escape===null)t.escape=`"`;else if(Buffer.isBuffer(t.escape))t.escape=t.escape.toString();else if(typeof t.escape!=`string`)return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(t.escape)}`)];if(t.escape.length>1)return[Error(`Invalid Option: escape must be one character, got ${t.escape.length} characters`)];if(t.header===void 0||t.header===null||t.header===!1)t.header=!1;else if(t.header!==!0)throw new H(`CSV_INVALID_OPTION_HEADER`,["option `header` is expected to be a boolean,",`got ${JSON.stringify(t.header)}`],t);if(t.header_as_comment===void 0||t.header_as_comment===null||t.header_as_comment===!1)t.header_as_comment=!1;else if(t.header_as_comment===!0)t.header_as_comment=`#`;else if(Buffer.isBuffer(t.header_as_comment))t.header_as_comment=t.header_as_comment.toString();else if(typeof t.header_as_comment!=`string`)throw new H(`CSV_INVALID_OPTION_HEADER_AS_COMMENT`,["option `header_as_comment` must be a boolean, a string or a buffer,",`got ${JSON.stringify(t.header_as_comment)}`],t);let[n,r]=io(t.columns);if(n!==void 0)return[n];if(t.columns=r,(t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),(t.cast===void 0||t.cast===null)&&(t.cast={}),(t.cast.bigint===void 0||t.cast.bigint===null)&&(t.cast.bigint=e=>``+e),(t.cast.boolean===void 0||t.cast.boolean===null)&&(t.cast.boolean=e=>e?`1`:``),(t.cast.date===void 0||t.cast.date===null)&&(t.cast.date=e=>``+e.getTime()),(t.cast.number===void 0||t.cast.number===null)&&(t.cast.number=e=>``+e),(t.cast.object===void 0||t.cast.object===null)&&(t.cast.object=e=>JSON.stringify(e)),(t.cast.string===void 0||t.cast.string===null)&&(t.cast.string=function(e){return e}),t.on_record!==void 0&&typeof t.on_record!=`function`)return[Error(`Invalid Option: "on_record" must be a function.`)];if(t.quote_record_delimiter===void 0||t.quote_record_delimiter===null)t.quote_record_delimiter=!t.record_delimiter;else if(typeof t.quote_record_delimiter!=`boolean`)return[new H(`CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE`,["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(t.quote_record_delimiter)}`])];if(t.record_delimiter===void 0||t.record_delimiter===null)t.record_delimiter=`
`;else if(Buffer.isBuffer(t.record_delimiter))t.record_delimiter=t.record_delimiter.toString();else if(typeof t.record_delimiter!=`string`)return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(t.record_delimiter)}`)];switch(t.record_delimiter){case`unix`:t.record_delimiter=`
`;break;case`mac`:t.record_delimiter=`\r`;break;case`windows`:t.record_delimiter=`\r
`;break;case`ascii`:t.record_delimiter=``;break;case`unicode`:t.record_delimiter=`\u2028`}return[void 0,t]},so=Buffer.from([239,187,191]),co=function(e,t){return t.some(t=>t.length!==0&&(e.indexOf(t)!==-1||t.length>1&&(e+t).indexOf(t)<e.length))},lo=function(e,t){return t?t.some(t=>typeof t==`string`?e.indexOf(t)!==-1:e.search(t)!==-1):!1},uo=function(e,t,n){return{options:e,state:t,info:n,__transform:function(e,t){if(!Array.isArray(e)&&typeof e!=`object`)return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(e)}`);if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error(`Undiscoverable Columns: header option requires column option or object records`)}else if(this.options.columns===void 0){let[t,n]=io(Object.keys(e));if(t)return;this.options.columns=n}}if(this.info.records===0){this.bom(t);let e=this.headers(t);if(e)return e}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(e){return e}let n,r;if(this.options.eof){if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;r+=this.options.record_delimiter}else{if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;(this.options.header||this.info.records)&&(r=this.options.record_delimiter+r)}this.info.records++,t(r)},stringify:function(e,t=!1){if(typeof e!=`object`)return[void 0,e];let{columns:n}=this.options,r=[];if(Array.isArray(e)){let i=n?Math.min(e.length,n.length):e.length;for(let n=0;n<i;n++){let i=e[n],[a,o]=this.__cast(i,{index:n,column:n,records:this.info.records,header:t});if(a)return[a];r[n]=[o,i]}}else for(let i=0;i<n.length;i++){let a=no(e,n[i].key),[o,s]=this.__cast(a,{index:i,column:n[i].key,records:this.info.records,header:t});if(o)return[o];r[i]=[s,a]}let i=``;for(let e=0;e<r.length;e++){let t,n,[a,o]=r[e];if(typeof a==`string`)t=this.options;else if(ro(a)){if(t={...a},a=t.value,delete t.value,typeof a!=`string`&&a!=null&&n)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(a)}`)];if(t={...this.options,...t},[n,t]=oo(t),n!==void 0)return[n]}else if(a==null)t=this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(a)}`)];let{delimiter:s,escape:c,quote:l,quoted:u,quoted_empty:d,quoted_string:f,quoted_match:p,record_delimiter:m,quote_record_delimiter:h,escape_formulas:g}=t;if(a===``&&o===``)(lo(a,p)||!0===d||!0===f&&!1!==d)===!0&&(a=l+a+l),i+=a;else if(a){if(typeof a!=`string`)return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(a)}`)];let e=co(a,[s]),t=l!==``&&a.indexOf(l)>=0,n=a.indexOf(c)>=0&&c!==l,r=co(a,[m,...h===!1?[]:[`
`,`\r`]]),d=f&&typeof o==`string`,_=lo(a,p);if(g)switch(a[0]){case`-`:if(typeof o==`number`||typeof o==`bigint`)break;a=`'${a}`;break;case`=`:case`+`:case`@`:case`	`:case`\r`:case`＝`:case`＋`:case`－`:case`＠`:a=`'${a}`}let v=t===!0||e||r||u||d||_;v===!0&&n===!0&&(a=a.replaceAll(c,()=>c+c)),t===!0&&(a=a.replaceAll(l,()=>c+l)),v===!0&&(a=l+a+l),i+=a}else(d===!0||o===``&&f===!0&&d!==!1)&&(i+=l+l);e!==r.length-1&&(i+=s)}return[void 0,i]},bom:function(e){this.options.bom===!0&&e(so)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let t,n=this.options.columns.map(e=>e.header);if(this.options.eof?([t,n]=this.stringify(n,!0),n+=this.options.record_delimiter):[t,n]=this.stringify(n,!0),t)return t;this.options.header_as_comment&&(n=this.options.header_as_comment+` `+n),e(n)},__cast:function(e,t){let n=typeof e;try{return n===`string`?[void 0,this.options.cast.string(e,t)]:n===`bigint`?[void 0,this.options.cast.bigint(e,t)]:n===`number`?[void 0,this.options.cast.number(e,t)]:n===`boolean`?[void 0,this.options.cast.boolean(e,t)]:e instanceof Date?[void 0,this.options.cast.date(e,t)]:n===`object`&&e!==null?[void 0,this.options.cast.object(e,t)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,t)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,t)]:[void 0,e]}catch(e){return[e]}}}},es=function(e,t={}){let n=[],[r,i]=oo(t);if(r!==void 0)throw r;let a=uo(i,{stop:!1},{records:0});for(let t of e){let e=a.__transform(t,function(e){n.push(e)});if(e!==void 0)throw e}if(n.length===0){a.bom(e=>{n.push(e)});let e=a.headers(e=>{n.push(e)});if(e!==void 0)throw e}return n.join(``)};var ts=/* @__PURE__ */ e.n({renderCsv:()=>cs});const ns=[`repository`,`status`,`rule`,`severity`,`change`,`guard`,`file`,`line`,`message`,`evidence`,`repair`,`waived_until`,`waiver_reason`,`guards_held`,`guards_not_held`,`policy`,`commit`,`audited_at`,`fingerprint`,`guards_held_anywhere`],rs=/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;function is(e){return j.dt(j.ft(e,3e4).replace(rs,`$1'`),3e4)}function as(e,t){let{rule:n,severity:r,guard:i,file:a,line:o,message:s,repair:c,waiver:l,fingerprint:u}=e;return{rule:n,severity:r,change:t,guard:i,file:a,line:o,message:s,repair:c,fingerprint:u,evidence:M.z(e).map(({text:e})=>M.Ga(e)).join(` | `),waived_until:l?.expires,waiver_reason:l?.reason}}function os({isNew:e}){if(e!==void 0)return e?`new`:`unchanged`}function ss(e){let{name:t,status:n,reason:r,policy:i,commit:a,findings:o,change:s}=e,c=M.jn(e),l=e=>c.flatMap(({id:t,status:n})=>n===`held`===e?[t]:[]).join(` `),u=c.filter(({holdsFrom:e})=>e===`anywhere`).map(({id:e})=>e),d={repository:t,status:n,policy:i,commit:a,guards_held:l(!0),guards_not_held:l(!1),guards_held_anywhere:u.join(` `)};return[...o.toSorted(M.nt).map(e=>as(e,os(e))),...r||o.length===0?[{message:r}]:[],...(s?.mended??[]).map(e=>as(e,`mended`))].map(e=>({...d,...e}))}function cs({repositories:e,errors:t,policy:n,createdAt:r}){let i=[...t.map(e=>({status:`error`,message:e,policy:n.source})),...e.flatMap(ss)];return es(i.map(e=>({...e,audited_at:r})),{header:!0,columns:ns,bom:!0,record_delimiter:`windows`,quoted_match:/;/,cast:{string:is}})}var ls=n.default.template({0:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr>
        <td><span class="tag `+l(typeof(a=u(n,`severity`)||o(t,`severity`,{start:{line:9,column:31},end:{line:9,column:39}}))===c?a.call(s,{name:`severity`,hash:{},data:i,loc:{start:{line:9,column:29},end:{line:9,column:41}}}):a)+`">`+l(typeof(a=u(n,`findings`)||o(t,`findings`,{start:{line:9,column:45},end:{line:9,column:53}}))===c?a.call(s,{name:`findings`,hash:{},data:i,loc:{start:{line:9,column:43},end:{line:9,column:55}}}):a)+`</span> <b>`+l((u(n,`prose`)||o(t,`prose`,{start:{line:9,column:68},end:{line:9,column:73}})).call(s,u(t,`title`),{name:`prose`,hash:{},data:i,loc:{start:{line:9,column:66},end:{line:9,column:81}}}))+`</b><p class="muted">`+l((u(n,`prose`)||o(t,`prose`,{start:{line:9,column:104},end:{line:9,column:109}})).call(s,u(t,`detail`),{name:`prose`,hash:{},data:i,loc:{start:{line:9,column:102},end:{line:9,column:118}}}))+`</p></td>
        <td><a href="`+l(typeof(a=u(n,`address`)||o(t,`address`,{start:{line:10,column:23},end:{line:10,column:30}}))===c?a.call(s,{name:`address`,hash:{},data:i,loc:{start:{line:10,column:21},end:{line:10,column:32}}}):a)+`">`+l(typeof(a=u(n,`count`)||o(t,`count`,{start:{line:10,column:36},end:{line:10,column:41}}))===c?a.call(s,{name:`count`,hash:{},data:i,loc:{start:{line:10,column:34},end:{line:10,column:43}}}):a)+`</a><svg class="meter" aria-hidden="true"><rect width="`+l(typeof(a=u(n,`share`)||o(t,`share`,{start:{line:10,column:100},end:{line:10,column:105}}))===c?a.call(s,{name:`share`,hash:{},data:i,loc:{start:{line:10,column:98},end:{line:10,column:107}}}):a)+`%" height="100%"/></svg></td>
        <td class="number" data-label="Would then pass">`+l(typeof(a=u(n,`wouldPass`)||o(t,`wouldPass`,{start:{line:11,column:58},end:{line:11,column:67}}))===c?a.call(s,{name:`wouldPass`,hash:{},data:i,loc:{start:{line:11,column:56},end:{line:11,column:69}}}):a)+`</td>
        <td class="number" data-label="With those above">`+l(typeof(a=u(n,`wouldPassInAll`)||o(t,`wouldPassInAll`,{start:{line:12,column:59},end:{line:12,column:73}}))===c?a.call(s,{name:`wouldPassInAll`,hash:{},data:i,loc:{start:{line:12,column:57},end:{line:12,column:75}}}):a)+`</td>
      </tr>
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`<section id="actions" tabindex="-1">
  <h2>What to do first</h2>
  <p class="muted">Ranked by how many failing repositories each step would leave with no error. It is a forecast from this audit's evidence.</p>
  <table class="actions">
    <thead><tr><th scope="col">Action</th><th scope="col">Applies to</th><th scope="col" class="number">Would then pass</th><th scope="col" class="number">With those above</th></tr></thead>
    <tbody>
`+((e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:6},end:{line:14,column:15}}})??``)+`    </tbody>
  </table>
</section>
`},useData:!0}),us=`"use strict";
(function() {
	// src/core/text/phrase.ts
	/** Avoids Intl, whose start-up costs more than the rest of a short report. */
	function figure(value) {
		return String(value).replace(/\\B(?=(\\d{3})+$)/g, ",");
	}
	function counted(count, one, many = \`\${one}s\`) {
		return \`\${figure(count)} \${count === 1 ? one : many}\`;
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
	// src/report/formats/html/browser/page-data.ts
	/** The ways to filter. Each is a menu, and a parameter of the address. */
	const FACETS = [
		"status",
		"guard",
		"finding",
		"team",
		"topic"
	];
	/** A text or a query, as a search compares it. */
	function searchable(text) {
		return text.replaceAll("\`", "").replace(/\\s+/g, " ").trim().toLowerCase();
	}
	// src/report/formats/html/browser/selection.ts
	const { compare } = new Intl.Collator("en", { numeric: true });
	function selectRows(rows, view, search) {
		const [column, direction] = sortOf(view);
		const rank = ({ ranks }) => Number(ranks[column]) || 0;
		return rows.filter((row) => FACETS.every((facet) => !view[facet] || row.facets[facet].includes(view[facet]))).filter((row) => !search || search.matches(row)).sort((a, b) => direction * (column === "name" ? compare(a.name, b.name) : rank(a) - rank(b)));
	}
	function sortOf({ sort }) {
		return sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
	}
	function countWith(status, rows) {
		return rows.filter(({ facets }) => facets.status.includes(status)).length;
	}
	/** A repository is in the group of each of its teams or topics. Groups with the most failures come first. */
	function groupRows(rows, facet) {
		const named = groupBy(rows.flatMap((row) => row.facets[facet].map((name) => ({
			name,
			row
		}))), ({ name }) => name).map((group) => ({
			name: group[0].name,
			rows: group.map(({ row }) => row)
		})).sort((a, b) => countWith("fail", b.rows) - countWith("fail", a.rows) || compare(a.name, b.name));
		const others = rows.filter(({ facets }) => facets[facet].length === 0);
		return others.length > 0 ? [...named, { rows: others }] : named;
	}
	// src/report/formats/html/browser/view.ts
	/** The parts of a view that a control of the same name sets. */
	const CONTROLS = [
		"q",
		...FACETS,
		"group"
	];
	function viewOf(hash) {
		const parameters = new URLSearchParams(hash.replace(/^#/, ""));
		const texts = Object.fromEntries([...CONTROLS, "sort"].map((name) => [name, parameters.get(name) ?? ""]));
		const rows = Math.max(50, Number(parameters.get("rows")) || 0);
		return {
			...texts,
			open: parameters.getAll("open"),
			rows
		};
	}
	function hashOf(view) {
		const { open = [], rows = 50 } = view;
		const parameters = new URLSearchParams();
		for (const name of [...CONTROLS, "sort"]) if (view[name]) parameters.set(name, view[name]);
		for (const name of open) parameters.append("open", name);
		if (rows > 50) parameters.set("rows", String(rows));
		return \`#\${parameters.toString().replace(/%(2F|40|3A)/g, decodeURIComponent)}\`;
	}
	// src/report/formats/html/browser/heat-map.ts
	/** The table of repositories. Only the visible rows are in the document, so that thousands stay quick. */
	var HeatMap = class {
		table;
		data;
		rows;
		/** The row of each body in the table. One that is in several groups has copies. */
		shown = /* @__PURE__ */ new Map();
		constructor(table, data) {
			this.table = table;
			this.data = data;
			const bodies = [...table.tBodies];
			this.rows = data.rows.map((row, index) => ({
				...row,
				body: bodies[index]
			}));
		}
		/** The row whose first line holds an element. */
		rowAt(element) {
			const line = element.closest("tr");
			return line && !line.previousElementSibling ? this.shown.get(line.parentElement) : void 0;
		}
		get shownRows() {
			return [...new Set(this.shown.values())];
		}
		/** Shows the first \`limit\` of the rows, and any that is open. Says whether some are left out. */
		render(rows, view, limit) {
			const { table } = this;
			const facet = view.group === "team" || view.group === "topic" ? view.group : void 0;
			const open = new Set(view.open);
			const placed = /* @__PURE__ */ new Set();
			this.shown = /* @__PURE__ */ new Map();
			while (table.lastChild && table.lastChild !== table.tHead) table.lastChild.remove();
			let count = 0;
			for (const group of facet ? groupRows(rows, facet) : [{ rows }]) {
				if (facet) table.append(this.headingOf(group, facet, view));
				for (const row of group.rows.filter(({ name }) => ++count <= limit || open.has(name))) {
					const body = placed.has(row) ? copyOf(row.body) : row.body;
					placed.add(row);
					this.shown.set(body, row);
					table.append(body);
				}
			}
			this.showOpen(view);
			this.markSort(view);
			return count > this.shown.size;
		}
		showOpen({ open }) {
			const names = new Set(open);
			for (const [body, { name }] of this.shown) {
				const isOpen = names.has(name);
				const folded = isOpen && body.querySelector("noscript");
				if (folded) folded.outerHTML = folded.textContent ?? "";
				body.className = isOpen ? "open" : "";
				body.querySelector("button").ariaExpanded = String(isOpen);
			}
		}
		markSort(view) {
			const [column, direction] = sortOf(view);
			const order = direction === 1 ? "ascending" : "descending";
			for (const heading of this.table.tHead?.querySelectorAll("th") ?? []) heading.ariaSort = heading.dataset.column === column ? order : null;
		}
		headingOf({ name, rows }, facet, view) {
			const body = Object.assign(document.createElement("tbody"), { className: "group" });
			const colSpan = this.table.tHead?.rows[0]?.cells.length;
			const cell = Object.assign(document.createElement("th"), {
				colSpan,
				scope: "rowgroup"
			});
			const title = Object.assign(document.createElement(name ? "a" : "b"), { textContent: name ?? \`No \${facet}\` });
			if (name) title.setAttribute("href", hashOf({
				...view,
				[facet]: name
			}));
			const counts = this.data.statuses.flatMap(([words, key]) => countWith(key, rows) > 0 ? \`\${figure(countWith(key, rows))} \${words}\` : []);
			cell.append(title, \` \${counted(rows.length, "repository", "repositories")}: \${counts.join(", ")}\`);
			body.insertRow().append(cell);
			return body;
		}
	};
	function copyOf(body) {
		const copy = body.cloneNode(true);
		copy.removeAttribute("id");
		return copy;
	}
	// src/core/text/patterns.ts
	function escapeRegExp(text) {
		return text.replace(/[\\\\^$.*+?()[\\]{}|]/g, "\\\\$&");
	}
	// src/report/formats/html/browser/search.ts
	/** Takes the query for a dangerous call, a status or a phrase, whichever first fits. Failing those, every word must occur. */
	function searchFor(query, { texts, calls, statuses, rows }) {
		const phrase = searchable(query);
		const quoted = \`“\${query.trim()}”\`;
		const call = calls.find((index) => texts[index] === phrase);
		if (call !== void 0) return {
			matches: (row) => row.notStopped.includes(call),
			meaning: \`\${quoted} is not stopped\`
		};
		const [, status] = statuses.find(([words]) => words === phrase) ?? [];
		if (status) return {
			matches: (row) => row.facets.status.includes(status),
			meaning: \`the status is \${quoted}\`
		};
		const having = (test) => {
			const hits = texts.map(test);
			return (row) => row.texts.some((index) => hits[index]);
		};
		const hasPhrase = having((text) => text.includes(phrase));
		if (rows.some(hasPhrase)) return {
			matches: hasPhrase,
			meaning: \`contains \${quoted}\`
		};
		const terms = [...phrase.matchAll(/"([^"]+)"|\\S+/g)].map(([word, term = word]) => {
			const startsWord = new RegExp(\`(?<![a-z])\${escapeRegExp(term)}\`);
			return having((text) => startsWord.test(text));
		});
		return {
			matches: (row) => terms.every((has) => has(row)),
			meaning: \`contains each part of \${quoted}\`
		};
	}
	// src/report/formats/html/browser/main.ts
	function element(id) {
		return document.getElementById(id);
	}
	const data = JSON.parse(element("data").textContent ?? "");
	const heatMap = new HeatMap(element("heat-map"), data);
	const form = element("view");
	const controlOf = (name) => form.elements.namedItem(name);
	const EVERYTHING = viewOf("");
	let view = EVERYTHING;
	function render(limit = view.rows) {
		const search = view.q.trim() ? searchFor(view.q, data) : void 0;
		const matching = selectRows(heatMap.rows, view, search);
		element("more").hidden = !heatMap.render(matching, view, limit);
		for (const name of CONTROLS) {
			const control = controlOf(name);
			if (control && control.value !== view[name]) control.value = view[name];
		}
		const filters = [...FACETS.filter((facet) => view[facet]).map(describeFilter), ...search ? [search.meaning] : []];
		const [all, shown] = [counted(heatMap.rows.length, "repository", "repositories"), heatMap.shownRows.length];
		const among = filters.length > 0 ? \`\${figure(matching.length)} of \${all} match: \${filters.join("; ")}\` : all;
		element("shown").textContent = \`\${among}.\${shown < matching.length ? \` Showing \${figure(shown)}.\` : ""}\`;
		element("clear").hidden = filters.length === 0;
		element("filtered").textContent = filters.length > 0 ? \`The table of repositories is filtered. \${among}. The other sections cover them all.\` : "";
	}
	/** An address from another report may hold a value that this one's menu lacks. */
	function describeFilter(facet) {
		return \`\${facet} “\${(controlOf(facet)?.selectedOptions[0])?.dataset.label ?? view[facet]}”\`;
	}
	/** A \`step\` is one that Back undoes. Typing and opening rows would fill the history. */
	function change(changes, { isStep = true, update = () => render() } = {}) {
		const before = hashOf(view);
		view = {
			...view,
			...changes
		};
		update();
		if (hashOf(view) !== before) history[isStep ? "pushState" : "replaceState"](null, "", hashOf(view));
	}
	function setOpen(open) {
		change({ open }, {
			isStep: false,
			update: () => heatMap.showOpen(view)
		});
	}
	/** A link to one repository is its anchor, which also works with no script. */
	function rowNamedBy(hash) {
		return heatMap.rows.find(({ body }) => \`#\${body.id}\` === hash);
	}
	function viewAt(hash) {
		const row = rowNamedBy(hash) ?? (heatMap.rows.length === 1 && !hash.includes("=") ? heatMap.rows[0] : void 0);
		return row ? {
			...EVERYTHING,
			open: [row.name]
		} : viewOf(hash);
	}
	function scrollToView(hash) {
		const [only, ...others] = heatMap.shownRows.filter(({ name }) => view.open.includes(name));
		if (rowNamedBy(hash)) only?.body.querySelector("button")?.focus();
		(only && others.length === 0 && hashOf(view) === hashOf({ open: view.open }) ? only.body : element("repositories")).scrollIntoView();
	}
	function readAddress() {
		view = viewAt(location.hash);
		render();
	}
	function followLink(event, { hash }) {
		if (event.ctrlKey || event.metaKey || event.shiftKey) return;
		event.preventDefault();
		const section = document.getElementById(hash.slice(1));
		if (section?.matches("section")) {
			section.focus({ preventScroll: true });
			section.scrollIntoView();
		} else {
			change(viewAt(hash));
			scrollToView(hash);
		}
	}
	document.addEventListener("click", (event) => {
		const target = event.target;
		const link = target.closest("a[href^=\\"#\\"]");
		const column = target.closest("[data-column]")?.dataset.column;
		const name = heatMap.rowAt(target)?.name;
		if (link) followLink(event, link);
		else if (column) change({ sort: view.sort === column ? \`-\${column}\` : column });
		else if (name !== void 0) setOpen(view.open.includes(name) ? view.open.filter((each) => each !== name) : [...view.open, name]);
	});
	form.addEventListener("submit", (event) => event.preventDefault());
	form.addEventListener("input", ({ target }) => {
		const { name, value } = target;
		change({
			[name]: value,
			rows: 50
		}, { isStep: name !== "q" || view.q === "" });
	});
	element("clear").addEventListener("click", () => change({
		...EVERYTHING,
		sort: view.sort,
		group: view.group
	}));
	element("open-all").addEventListener("click", () => setOpen(heatMap.shownRows.map(({ name }) => name)));
	element("close-all").addEventListener("click", () => setOpen([]));
	element("more").addEventListener("click", () => {
		const before = new Set(heatMap.shownRows);
		change({ rows: view.rows * 2 }, { isStep: false });
		heatMap.shownRows.find((row) => !before.has(row))?.body.querySelector("button")?.focus();
	});
	document.addEventListener("keydown", (event) => {
		if (event.key !== "/" || event.target === controlOf("q") || event.ctrlKey || event.metaKey) return;
		event.preventDefault();
		controlOf("q")?.focus();
	});
	const theme = element("theme");
	theme.addEventListener("input", () => {
		document.documentElement.dataset.theme = theme.value;
	});
	element("print").addEventListener("click", () => window.print());
	window.addEventListener("beforeprint", () => {
		for (const fold of document.querySelectorAll(".in-full details")) fold.open = true;
		render(Number.POSITIVE_INFINITY);
	});
	window.addEventListener("afterprint", () => render());
	window.addEventListener("popstate", readAddress);
	readAddress();
	const [arrival] = performance.getEntriesByType("navigation");
	const namesView = location.hash.includes("=") || rowNamedBy(location.hash);
	if (arrival?.type === "navigate" && namesView) scrollToView(location.hash);
})();
`,ds=n.default.template({0:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<li><span class="tag `+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:1,column:44},end:{line:1,column:48}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:1,column:42},end:{line:1,column:50}}}):a)+`">`+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:1,column:54},end:{line:1,column:58}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:1,column:52},end:{line:1,column:60}}}):a)+`</span><span>`+(u(n,`if`).call(s,u(t,`anchor`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(2,i,0),data:i,loc:{start:{line:1,column:73},end:{line:1,column:151}}})??``)+l((u(n,`prose`)||o(t,`prose`,{start:{line:1,column:153},end:{line:1,column:158}})).call(s,u(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:1,column:151},end:{line:1,column:168}}}))+`</span></li>`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<a href="#`+l(typeof(a=u(n,`anchor`)||o(t,`anchor`,{start:{line:1,column:99},end:{line:1,column:105}}))===c?a.call(s,{name:`anchor`,hash:{},data:i,loc:{start:{line:1,column:97},end:{line:1,column:107}}}):a)+`">`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:1,column:111},end:{line:1,column:115}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:1,column:109},end:{line:1,column:117}}}):a)+`</a>`},2:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<b>`+e.escapeExpression(typeof(a=o(n,`name`)||e.strict(t,`name`,{start:{line:1,column:134},end:{line:1,column:138}}))==`function`?a.call(t??(e.nullContext||{}),{name:`name`,hash:{},data:i,loc:{start:{line:1,column:132},end:{line:1,column:140}}}):a)+`</b>`},3:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <div`+(s(n,`if`).call(o,s(t,`isPrintedInFull`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:6,column:6},end:{line:6,column:52}}})??``)+`>
    <h3>`+e.escapeExpression(typeof(a=s(n,`title`)||e.strict(t,`title`,{start:{line:7,column:10},end:{line:7,column:15}}))==`function`?a.call(o,{name:`title`,hash:{},data:i,loc:{start:{line:7,column:8},end:{line:7,column:17}}}):a)+`</h3>
    <ul class="changes">`+(s(n,`each`).call(o,s(t,`shown`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:24},end:{line:8,column:60}}})??``)+`</ul>
    `+(s(n,`if`).call(o,s(t,`rest`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:4},end:{line:9,column:145}}})??``)+`
  </div>
`},4:function(e,t,n,r,i){return` class="in-full"`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`change`),t,{name:`change`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},6:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details><summary>And `+e.escapeExpression(e.lambda(e.strict(a(t,`rest`),`length`,{start:{line:9,column:40},end:{line:9,column:51}}),t))+` more</summary><ul class="changes">`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`rest`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:88},end:{line:9,column:123}}})??``)+`</ul></details>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s,c=e.strict,l=t??(e.nullContext||{}),u=`function`,d=e.escapeExpression,f=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
<section id="changes" tabindex="-1">
  <h2>Since `+d(typeof(s=f(n,`against`)||c(t,`against`,{start:{line:3,column:14},end:{line:3,column:21}}))===u?s.call(l,{name:`against`,hash:{},data:i,loc:{start:{line:3,column:12},end:{line:3,column:23}}}):s)+`</h2>
  <p class="muted">`+d(typeof(s=f(n,`remarks`)||c(t,`remarks`,{start:{line:4,column:21},end:{line:4,column:28}}))===u?s.call(l,{name:`remarks`,hash:{},data:i,loc:{start:{line:4,column:19},end:{line:4,column:30}}}):s)+`</p>
`+(f(n,`each`).call(l,f(t,`lists`),{name:`each`,hash:{},fn:e.program(3,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:5,column:2},end:{line:11,column:11}}})??``)+`</section>
`},main_d:function(e,t,n,r,i,a,o){var s=n.decorators,c=(n.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(s,`inline`);if(typeof c!=`function`)throw Error(`Missing decorator: "inline"`);return e=c(e,t,n,{name:`inline`,hash:{},fn:n.program(0,i,0,a,o),inverse:n.noop,args:[`change`],data:i,loc:{start:{line:1,column:0},end:{line:1,column:191}}})||e},useDecorators:!0,usePartial:!0,useData:!0,useDepths:!0});function U({name:e}){return`r-${j.W(e).slice(0,12)}`}function W(e,t){return{shown:e.slice(0,t),rest:e.slice(t)}}function G(e){let{shown:t,rest:n}=W(e,4);return{shown:t.map(e=>({name:e.name,anchor:U(e)})),more:n.length,rest:n.map(({name:e})=>e).join(`, `)}}function ec(e){return e&&{text:e,address:/\s/.test(e)?void 0:b(e)}}function K(e,t){return t.filter(t=>t.severity===e&&!t.waiver).length}function tc(e){return{key:e,label:M.R[e]}}var nc=n.default.template({0:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<a href="`+l(typeof(a=u(n,`address`)||o(t,`address`,{start:{line:1,column:26},end:{line:1,column:33}}))===c?a.call(s,{name:`address`,hash:{},data:i,loc:{start:{line:1,column:24},end:{line:1,column:35}}}):a)+`">`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:1,column:39},end:{line:1,column:43}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:1,column:37},end:{line:1,column:45}}}):a)+`</a>`},1:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`text`)||e.strict(t,`text`,{start:{line:1,column:59},end:{line:1,column:63}}))==`function`?a.call(t??(e.nullContext||{}),{name:`text`,hash:{},data:i,loc:{start:{line:1,column:57},end:{line:1,column:65}}}):a)},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return a(n,`if`).call(t??(e.nullContext||{}),a(t,`address`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.program(1,i,0),data:i,loc:{start:{line:1,column:0},end:{line:1,column:72}}})??``},useData:!0}),rc=n.default.template({0:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`, commit <code>`+e.escapeExpression(typeof(a=o(n,`commit`)||e.strict(t,`commit`,{start:{line:1,column:96},end:{line:1,column:102}}))==`function`?a.call(t??(e.nullContext||{}),{name:`commit`,hash:{},data:i,loc:{start:{line:1,column:94},end:{line:1,column:104}}}):a)+`</code>`},1:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return` <a href="`+e.escapeExpression(typeof(a=o(n,`url`)||e.strict(t,`url`,{start:{line:1,column:149},end:{line:1,column:152}}))==`function`?a.call(t??(e.nullContext||{}),{name:`url`,hash:{},data:i,loc:{start:{line:1,column:147},end:{line:1,column:154}}}):a)+`">Open the repository</a>`},2:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">Owners: `+e.escapeExpression(typeof(a=o(n,`owners`)||e.strict(t,`owners`,{start:{line:2,column:41},end:{line:2,column:47}}))==`function`?a.call(t??(e.nullContext||{}),{name:`owners`,hash:{},data:i,loc:{start:{line:2,column:39},end:{line:2,column:49}}}):a)+`</p>`},3:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">Topics: `+e.escapeExpression(typeof(a=o(n,`topics`)||e.strict(t,`topics`,{start:{line:3,column:41},end:{line:3,column:47}}))==`function`?a.call(t??(e.nullContext||{}),{name:`topics`,hash:{},data:i,loc:{start:{line:3,column:39},end:{line:3,column:49}}}):a)+`</p>`},4:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">Contact: `+(e.invokePartial(a(r,`contact`),a(t,`contact`),{name:`contact`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</p>`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(e.invokePartial(a(r,`finding`),a(t,`lead`),{name:`finding`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+(a(n,`if`).call(t??(e.nullContext||{}),a(t,`others`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:0},end:{line:7,column:143}}})??``)+`
`},6:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details class="related"><summary>With the same cause: `+e.escapeExpression(typeof(a=s(n,`count`)||e.strict(t,`count`,{start:{line:7,column:71},end:{line:7,column:76}}))==`function`?a.call(o,{name:`count`,hash:{},data:i,loc:{start:{line:7,column:69},end:{line:7,column:78}}}):a)+`</summary>`+(s(n,`each`).call(o,s(t,`others`),{name:`each`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:88},end:{line:7,column:126}}})??``)+`</details>`},7:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`finding`),t,{name:`finding`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},8:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<h3>`+e.escapeExpression(typeof(a=s(n,`title`)||e.strict(t,`title`,{start:{line:9,column:21},end:{line:9,column:26}}))==`function`?a.call(o,{name:`title`,hash:{},data:i,loc:{start:{line:9,column:19},end:{line:9,column:28}}}):a)+`</h3><ul>`+(s(n,`each`).call(o,s(t,`items`),{name:`each`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:37},end:{line:9,column:84}}})??``)+`</ul>`},9:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<li>`+e.escapeExpression((a(n,`prose`)||e.strict(t,`prose`,{start:{line:9,column:58},end:{line:9,column:63}})).call(t??(e.nullContext||{}),t,{name:`prose`,hash:{},data:i,loc:{start:{line:9,column:56},end:{line:9,column:70}}}))+`</li>`},10:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<div class="wide"><table><thead><tr>`+(o(n,`each`).call(a,o(t,`head`),{name:`each`,hash:{},fn:e.program(11,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:52},end:{line:10,column:92}}})??``)+`</tr></thead><tbody>`+(o(n,`each`).call(a,o(t,`rows`),{name:`each`,hash:{},fn:e.program(12,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:112},end:{line:10,column:224}}})??``)+`</tbody></table></div>`},11:function(e,t,n,r,i){return`<th>`+e.escapeExpression(e.lambda(t,t))+`</th>`},12:function(e,t,n,r,i){return`<tr>`+((e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(13,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:130},end:{line:10,column:210}}})??``)+`</tr>`},13:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td`+(s(n,`if`).call(o,s(t,`isProblem`),{name:`if`,hash:{},fn:e.program(14,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:147},end:{line:10,column:187}}})??``)+`>`+e.escapeExpression(typeof(a=s(n,`text`)||e.strict(t,`text`,{start:{line:10,column:190},end:{line:10,column:194}}))==`function`?a.call(o,{name:`text`,hash:{},data:i,loc:{start:{line:10,column:188},end:{line:10,column:196}}}):a)+`</td>`},14:function(e,t,n,r,i){return` class="problem"`},15:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">`+e.escapeExpression(typeof(a=o(n,`rootOnly`)||e.strict(t,`rootOnly`,{start:{line:11,column:35},end:{line:11,column:43}}))==`function`?a.call(t??(e.nullContext||{}),{name:`rootOnly`,hash:{},data:i,loc:{start:{line:11,column:33},end:{line:11,column:45}}}):a)+`</p>`},16:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">`+e.escapeExpression(typeof(a=o(n,`delay`)||e.strict(t,`delay`,{start:{line:12,column:32},end:{line:12,column:37}}))==`function`?a.call(t??(e.nullContext||{}),{name:`delay`,hash:{},data:i,loc:{start:{line:12,column:30},end:{line:12,column:39}}}):a)+`</p>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p>`+l(typeof(a=u(n,`summary`)||o(t,`summary`,{start:{line:1,column:5},end:{line:1,column:12}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:1,column:3},end:{line:1,column:14}}}):a)+` <span class="muted">Policy <code>`+l(typeof(a=u(n,`policy`)||o(t,`policy`,{start:{line:1,column:50},end:{line:1,column:56}}))===c?a.call(s,{name:`policy`,hash:{},data:i,loc:{start:{line:1,column:48},end:{line:1,column:58}}}):a)+`</code>`+(u(n,`if`).call(s,u(t,`commit`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:65},end:{line:1,column:118}}})??``)+`.</span>`+(u(n,`if`).call(s,u(t,`url`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:126},end:{line:1,column:186}}})??``)+`</p>
`+(u(n,`if`).call(s,u(t,`owners`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:2,column:0},end:{line:2,column:60}}})??``)+`
`+(u(n,`if`).call(s,u(t,`topics`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:3,column:0},end:{line:3,column:60}}})??``)+`
`+(u(n,`if`).call(s,u(t,`contact`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:0},end:{line:4,column:73}}})??``)+`
`+(u(n,`each`).call(s,u(t,`groups`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:8,column:9}}})??``)+(u(n,`each`).call(s,u(t,`lists`),{name:`each`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:0},end:{line:9,column:98}}})??``)+`
`+(u(n,`each`).call(s,u(t,`tables`),{name:`each`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:0},end:{line:10,column:255}}})??``)+`
`+(u(n,`if`).call(s,u(t,`rootOnly`),{name:`if`,hash:{},fn:e.program(15,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:0},end:{line:11,column:56}}})??``)+`
`+(u(n,`if`).call(s,u(t,`delay`),{name:`if`,hash:{},fn:e.program(16,i,0),inverse:e.noop,data:i,loc:{start:{line:12,column:0},end:{line:12,column:50}}})??``)+`
`},usePartial:!0,useData:!0});function ic(e){return{tone:e.waiver?`waived`:e.severity,label:M.J(e)}}function ac(e){return{...ic(e),summary:M.Wa(e.message)}}function oc(e){let{status:t,findings:n,nestedProjects:r}=e,i=e=>({tone:`unverified`,label:`not audited`,summary:e});return[...t===`error`?[i(M.Wa(M.O(e)))]:[],...n.filter(e=>M.er(e,`unobserved`)).map(ac),...r.filter(({audited:e,reason:t})=>!e&&t!==`absent-submodule`).map(e=>i(M.G(e)))]}function sc(e,t){let n=/* @__PURE__ */ new Map;for(let r of e)for(let e of t(r)){let t=`${e.label} ${M.Ga(e.summary)}`,i=n.get(t)??{...e,where:/* @__PURE__ */ new Set};n.set(t,i),i.where.add(r)}let r=({tone:e})=>[`warning`,`unverified`,`error`].indexOf(e),{shown:i,rest:a}=W([...n.values()].sort((e,t)=>r(t)-r(e)||t.where.size-e.where.size),15);return{shown:i.map(e=>({...e,names:G([...e.where])})),more:a.length}}const q=(e,t=!1)=>({text:e,isProblem:t});function cc(e,t){return{...e,...ic(e),message:M.Wa(e.message),fix:M.Wa(e.repair),place:M.W(e),address:ee(t,e),registeredAt:e.registeredAt&&M.W(e.registeredAt),source:M.et(e),calls:W(M.z(e),5),runs:M.$(e,t.hooks).map(({summary:e,streams:t})=>({summary:e,streams:t.map(({name:e,text:t})=>({name:e,text:M.Z(t,20).join(`
`)}))}))}}function lc(e){let t=M.Q(e);return[q(t?`${e.name} (${t})`:e.name),q(M.tt(e)),...j.o.map(t=>{let n=e.matrix?.[t];return n?q(`${M.N[n.result]} ${n.outcome}`,n.result===`fault`):q(`–`)}),q(M.B(e)),q(e.typicalMs===void 0?`–`:M.Va(e.typicalMs))]}function uc(e,{restsOnBaseline:t}){let{id:n,level:r,status:i,core:a,spellings:o,harmless:s}=e;return[q(n),q(r),q(M.H(e)+(t?.includes(n)?`, on the baseline`:``),r!==`off`&&i!==`held`),...[a,o,s].map(e=>q(M.Y(e)))]}var dc=n.default.template({0:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<li>`+e.escapeExpression((o(n,`prose`)||e.strict(t,`prose`,{start:{line:1,column:25},end:{line:1,column:30}})).call(a,o(t,`text`),{name:`prose`,hash:{},data:i,loc:{start:{line:1,column:23},end:{line:1,column:37}}}))+(o(n,`if`).call(a,o(t,`isNew`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:37},end:{line:1,column:90}}})??``)+`</li>`},1:function(e,t,n,r,i){return` <span class="tag new">new</span>`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<a href="`+l(typeof(a=u(n,`address`)||o(t,`address`,{start:{line:4,column:68},end:{line:4,column:75}}))===c?a.call(s,{name:`address`,hash:{},data:i,loc:{start:{line:4,column:66},end:{line:4,column:77}}}):a)+`">`+l(typeof(a=u(n,`place`)||o(t,`place`,{start:{line:4,column:81},end:{line:4,column:86}}))===c?a.call(s,{name:`place`,hash:{},data:i,loc:{start:{line:4,column:79},end:{line:4,column:88}}}):a)+`</a>`},3:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`place`)||e.strict(t,`place`,{start:{line:4,column:102},end:{line:4,column:107}}))==`function`?a.call(t??(e.nullContext||{}),{name:`place`,hash:{},data:i,loc:{start:{line:4,column:100},end:{line:4,column:109}}}):a)},4:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`, registered at `+e.escapeExpression(typeof(a=o(n,`registeredAt`)||e.strict(t,`registeredAt`,{start:{line:4,column:154},end:{line:4,column:166}}))==`function`?a.call(t??(e.nullContext||{}),{name:`registeredAt`,hash:{},data:i,loc:{start:{line:4,column:152},end:{line:4,column:168}}}):a)},5:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<pre>`+e.escapeExpression(typeof(a=o(n,`source`)||e.strict(t,`source`,{start:{line:5,column:21},end:{line:5,column:27}}))==`function`?a.call(t??(e.nullContext||{}),{name:`source`,hash:{},data:i,loc:{start:{line:5,column:19},end:{line:5,column:29}}}):a)+`</pre>`},6:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Evidence</dt><dd><ul>`+(o(n,`each`).call(a,o(o(t,`calls`),`shown`),{name:`each`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:44},end:{line:7,column:84}}})??``)+`</ul>`+(o(n,`if`).call(a,o(o(t,`calls`),`rest`),{name:`if`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:89},end:{line:7,column:230}}})??``)+`</dd>`},7:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`call`),t,{name:`call`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},8:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details><summary>And `+e.escapeExpression(e.lambda(e.strict(a(a(t,`calls`),`rest`),`length`,{start:{line:7,column:131},end:{line:7,column:148}}),t))+` more</summary><ul>`+(a(n,`each`).call(t??(e.nullContext||{}),a(a(t,`calls`),`rest`),{name:`each`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:7,column:169},end:{line:7,column:208}}})??``)+`</ul></details>`},9:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Hook</dt><dd>`+e.escapeExpression((o(n,`prose`)||e.strict(t,`prose`,{start:{line:8,column:33},end:{line:8,column:38}})).call(a,o(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:8,column:31},end:{line:8,column:48}}}))+`</dd>`+(o(n,`each`).call(a,o(t,`streams`),{name:`each`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:53},end:{line:8,column:124}}})??``)},10:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:8,column:76},end:{line:8,column:80}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:8,column:74},end:{line:8,column:82}}}):a)+`</dt><dd><pre>`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:8,column:98},end:{line:8,column:102}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:8,column:96},end:{line:8,column:104}}}):a)+`</pre></dd>`},11:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Tested patch</dt><dd><pre>`+e.escapeExpression(typeof(a=o(n,`patch`)||e.strict(t,`patch`,{start:{line:10,column:45},end:{line:10,column:50}}))==`function`?a.call(t??(e.nullContext||{}),{name:`patch`,hash:{},data:i,loc:{start:{line:10,column:43},end:{line:10,column:52}}}):a)+`</pre></dd>`},12:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Reproduce</dt><dd><pre>`+e.escapeExpression(typeof(a=o(n,`reproduce`)||e.strict(t,`reproduce`,{start:{line:11,column:46},end:{line:11,column:55}}))==`function`?a.call(t??(e.nullContext||{}),{name:`reproduce`,hash:{},data:i,loc:{start:{line:11,column:44},end:{line:11,column:57}}}):a)+`</pre></dd>`},13:function(e,t,n,r,i){var a=e.strict,o=e.lambda,s=e.escapeExpression,c=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Waived</dt><dd>Until `+s(o(a(c(t,`waiver`),`expires`,{start:{line:12,column:41},end:{line:12,column:55}}),t))+`: `+s(o(a(c(t,`waiver`),`reason`,{start:{line:12,column:61},end:{line:12,column:74}}),t))+`</dd>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s,c=e.strict,l=t??(e.nullContext||{}),u=`function`,d=e.escapeExpression,f=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
<article class="finding `+d(typeof(s=f(n,`tone`)||c(t,`tone`,{start:{line:2,column:26},end:{line:2,column:30}}))===u?s.call(l,{name:`tone`,hash:{},data:i,loc:{start:{line:2,column:24},end:{line:2,column:32}}}):s)+`">
<h3><span class="tag `+d(typeof(s=f(n,`tone`)||c(t,`tone`,{start:{line:3,column:23},end:{line:3,column:27}}))===u?s.call(l,{name:`tone`,hash:{},data:i,loc:{start:{line:3,column:21},end:{line:3,column:29}}}):s)+`">`+d(typeof(s=f(n,`label`)||c(t,`label`,{start:{line:3,column:33},end:{line:3,column:38}}))===u?s.call(l,{name:`label`,hash:{},data:i,loc:{start:{line:3,column:31},end:{line:3,column:40}}}):s)+`</span>`+(f(n,`if`).call(l,f(t,`isNew`),{name:`if`,hash:{},fn:e.program(1,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:3,column:47},end:{line:3,column:100}}})??``)+` `+d((f(n,`prose`)||c(t,`prose`,{start:{line:3,column:103},end:{line:3,column:108}})).call(l,f(t,`message`),{name:`prose`,hash:{},data:i,loc:{start:{line:3,column:101},end:{line:3,column:118}}}))+`</h3>
<p class="muted"><code>`+d(typeof(s=f(n,`rule`)||c(t,`rule`,{start:{line:4,column:25},end:{line:4,column:29}}))===u?s.call(l,{name:`rule`,hash:{},data:i,loc:{start:{line:4,column:23},end:{line:4,column:31}}}):s)+`</code> at `+(f(n,`if`).call(l,f(t,`address`),{name:`if`,hash:{},fn:e.program(2,i,0,a,o),inverse:e.program(3,i,0,a,o),data:i,loc:{start:{line:4,column:42},end:{line:4,column:116}}})??``)+(f(n,`if`).call(l,f(t,`registeredAt`),{name:`if`,hash:{},fn:e.program(4,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:4,column:116},end:{line:4,column:175}}})??``)+`</p>
`+(f(n,`if`).call(l,f(t,`source`),{name:`if`,hash:{},fn:e.program(5,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:5,column:42}}})??``)+`
<dl>
`+(f(n,`if`).call(l,f(f(t,`calls`),`shown`),{name:`if`,hash:{},fn:e.program(6,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:7,column:0},end:{line:7,column:242}}})??``)+`
`+(f(n,`each`).call(l,f(t,`runs`),{name:`each`,hash:{},fn:e.program(9,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:8,column:0},end:{line:8,column:133}}})??``)+`
<dt>Fix</dt><dd>`+d((f(n,`prose`)||c(t,`prose`,{start:{line:9,column:18},end:{line:9,column:23}})).call(l,f(t,`fix`),{name:`prose`,hash:{},data:i,loc:{start:{line:9,column:16},end:{line:9,column:29}}}))+`</dd>
`+(f(n,`if`).call(l,f(t,`patch`),{name:`if`,hash:{},fn:e.program(11,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:10,column:0},end:{line:10,column:70}}})??``)+`
`+(f(n,`if`).call(l,f(t,`reproduce`),{name:`if`,hash:{},fn:e.program(12,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:11,column:0},end:{line:11,column:75}}})??``)+`
`+(f(n,`if`).call(l,f(t,`waiver`),{name:`if`,hash:{},fn:e.program(13,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:12,column:0},end:{line:12,column:88}}})??``)+`
</dl>
</article>
`},main_d:function(e,t,n,r,i,a,o){var s=n.decorators,c=(n.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(s,`inline`);if(typeof c!=`function`)throw Error(`Missing decorator: "inline"`);return e=c(e,t,n,{name:`inline`,hash:{},fn:n.program(0,i,0,a,o),inverse:n.noop,args:[`call`],data:i,loc:{start:{line:1,column:0},end:{line:1,column:106}}})||e},useDecorators:!0,usePartial:!0,useData:!0,useDepths:!0}),el=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`.filters {
  margin-bottom: 0.75rem;
}
.filters input {
  flex: 1 1 18rem;
}
.filters select {
  max-width: 9.5rem;
}
.scroll {
  overflow-x: auto;
  container-type: inline-size;
}
.caption {
  margin: 0.5rem 0;
  color: var(--muted);
  font-size: 0.85rem;
}
.caption button {
  padding: 0.1rem 0.55rem;
  font-size: inherit;
}
#shown {
  color: var(--text);
}
#heat-map {
  font-size: 0.88rem;
}
#heat-map > * > tr > * {
  padding: 0.4rem 0.6rem;
}
#heat-map > tbody:not(.group) > tr:first-child {
  cursor: pointer;
}
#heat-map > tbody:not(.group) > tr:first-child:hover {
  background: var(--well);
}
#heat-map > tbody > tr > th {
  width: 20%;
  min-width: 9rem;
  font-weight: 550;
  overflow-wrap: anywhere;
}
#heat-map > .group > tr > th {
  padding-top: 0.7rem;
  background: var(--well);
  color: var(--muted);
  font-weight: 400;
}
.group :is(a, b) {
  margin-right: 0.5rem;
  font-weight: 650;
}
#heat-map button {
  padding: 0;
  border: 0;
  background: none;
  font: inherit;
  text-align: inherit;
}
#heat-map small {
  display: block;
  font-weight: 400;
  font-style: italic;
}
#heat-map > thead .guard {
  width: 5.2rem;
  padding-inline: 0.2rem;
  text-align: center;
}
[aria-sort] button {
  color: var(--text);
}
[aria-sort="ascending"] button::after {
  content: " ↑" / "";
}
[aria-sort="descending"] button::after {
  content: " ↓" / "";
}
[aria-expanded]::before {
  content: "›" / "";
  display: inline-block;
  margin-right: 0.5rem;
  color: var(--muted);
}
[aria-expanded="true"]::before {
  rotate: 90deg;
}
.state {
  white-space: nowrap;
}
.heat {
  color: var(--tone);
  text-align: center;
  white-space: nowrap;
}
.heat:not(.off) {
  border-inline: 2px solid var(--card);
  background: color-mix(in srgb, var(--tone) 16%, transparent);
  font-weight: 600;
}
.heat.off.missing {
  color: var(--muted);
}
.heat abbr {
  margin-left: 0.3em;
}
.count {
  text-align: right;
}
td.count {
  color: var(--tone);
}
td.count:not(.none) {
  font-weight: 600;
}
.reason {
  color: var(--muted);
}
#heat-map > tbody > .evidence > td {
  padding: 0;
  background: var(--page);
}
/* As wide as what is seen of the table, however wide the table is. */
.evidence > td > div {
  position: sticky;
  left: 0;
  width: 100cqw;
  padding: 0.9rem 1.5rem 1.2rem;
}
.wide {
  overflow-x: auto;
}
.evidence table {
  margin: 1rem 0 0.5rem;
  font-size: 0.95em;
}
.evidence table :is(th, td) {
  padding-block: 0.25rem;
}
.evidence :is(p, h3, li, dd) {
  overflow-wrap: anywhere;
}
.evidence ul {
  padding-left: 1.1rem;
}
.problem {
  color: var(--red);
  font-weight: 600;
}
.finding {
  margin-top: 0.9rem;
  padding: 0.75rem 1rem 0.3rem;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);
}
.related {
  margin: 0.4rem 0 0 1rem;
}
.finding h3 {
  margin-top: 0;
}
.finding > pre {
  margin-top: 0.5rem;
}

@media (scripting: enabled) {
  #heat-map > .later,
  tbody:not(.open) > .evidence {
    display: none;
  }
}
@media (scripting: none) {
  .controls {
    display: none;
  }
}
`},useData:!0}),tl=n.default.template({0:function(e,t,n,r,i){return` hidden`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <select name="`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:7,column:20},end:{line:7,column:24}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:7,column:18},end:{line:7,column:26}}}):a)+`" aria-label="`+l(typeof(a=u(n,`title`)||o(t,`title`,{start:{line:7,column:42},end:{line:7,column:47}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:7,column:40},end:{line:7,column:49}}}):a)+`">
      <option value="">Any `+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:8,column:29},end:{line:8,column:33}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:8,column:27},end:{line:8,column:35}}}):a)+`</option>
      `+(u(n,`each`).call(s,u(t,`options`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:6},end:{line:9,column:109}}})??``)+`
    </select>
`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<option value="`+l(typeof(a=u(n,`value`)||o(t,`value`,{start:{line:9,column:40},end:{line:9,column:45}}))===c?a.call(s,{name:`value`,hash:{},data:i,loc:{start:{line:9,column:38},end:{line:9,column:47}}}):a)+`" data-label="`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:9,column:63},end:{line:9,column:67}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:9,column:61},end:{line:9,column:69}}}):a)+`">`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:9,column:73},end:{line:9,column:77}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:9,column:71},end:{line:9,column:79}}}):a)+` (`+l(typeof(a=u(n,`count`)||o(t,`count`,{start:{line:9,column:83},end:{line:9,column:88}}))===c?a.call(s,{name:`count`,hash:{},data:i,loc:{start:{line:9,column:81},end:{line:9,column:90}}}):a)+`)</option>`},3:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <select name="group" aria-label="Group">
      <option value="">No groups</option>
      `+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`groupings`),{name:`each`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:15,column:6},end:{line:15,column:85}}})??``)+`
    </select>
`},4:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<option value="`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:15,column:42},end:{line:15,column:46}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:15,column:40},end:{line:15,column:48}}}):a)+`">Group by `+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:15,column:61},end:{line:15,column:65}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:15,column:59},end:{line:15,column:67}}}):a)+`</option>`},5:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`          <th scope="col" class="`+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:28,column:35},end:{line:28,column:39}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:28,column:33},end:{line:28,column:41}}}):a)+(u(n,`if`).call(s,u(t,`isOptional`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:28,column:41},end:{line:28,column:75}}})??``)+`" data-column="`+l(typeof(a=u(n,`key`)||o(t,`key`,{start:{line:28,column:92},end:{line:28,column:95}}))===c?a.call(s,{name:`key`,hash:{},data:i,loc:{start:{line:28,column:90},end:{line:28,column:97}}}):a)+`"><button type="button">`+l(typeof(a=u(n,`title`)||o(t,`title`,{start:{line:28,column:123},end:{line:28,column:128}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:28,column:121},end:{line:28,column:130}}}):a)+`</button><span class="in-print">`+l(typeof(a=u(n,`title`)||o(t,`title`,{start:{line:28,column:164},end:{line:28,column:169}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:28,column:162},end:{line:28,column:171}}}):a)+`</span>`+(u(n,`if`).call(s,u(t,`isOptional`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:28,column:178},end:{line:28,column:226}}})??``)+`</th>
`},6:function(e,t,n,r,i){return` optional`},7:function(e,t,n,r,i){return`<small>optional</small>`},8:function(e,t,n,r,i,a,o){var s,c=e.strict,l=t??(e.nullContext||{}),u=`function`,d=e.escapeExpression,f=e.lambda,p=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<tbody id="`+d(typeof(s=p(n,`anchor`)||c(t,`anchor`,{start:{line:33,column:13},end:{line:33,column:19}}))===u?s.call(l,{name:`anchor`,hash:{},data:i,loc:{start:{line:33,column:11},end:{line:33,column:21}}}):s)+`"`+(p(n,`if`).call(l,p(t,`isLater`),{name:`if`,hash:{},fn:e.program(9,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:33,column:22},end:{line:33,column:58}}})??``)+`><tr><th scope="row"><button type="button" aria-expanded="false">`+d(typeof(s=p(n,`name`)||c(t,`name`,{start:{line:33,column:125},end:{line:33,column:129}}))===u?s.call(l,{name:`name`,hash:{},data:i,loc:{start:{line:33,column:123},end:{line:33,column:131}}}):s)+`</button></th><td class="state"><span class="status `+d(f(c(p(t,`status`),`key`,{start:{line:33,column:185},end:{line:33,column:195}}),t))+`">`+d(f(c(p(t,`status`),`label`,{start:{line:33,column:201},end:{line:33,column:213}}),t))+`</span>`+(p(n,`if`).call(l,p(t,`isWaived`),{name:`if`,hash:{},fn:e.program(10,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:33,column:222},end:{line:33,column:284}}})??``)+(p(n,`if`).call(l,p(t,`isNew`),{name:`if`,hash:{},fn:e.program(11,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:33,column:284},end:{line:33,column:337}}})??``)+`</td>`+(p(n,`if`).call(l,p(t,`isAudited`),{name:`if`,hash:{},fn:e.program(12,i,0,a,o),inverse:e.program(16,i,0,a,o),data:i,loc:{start:{line:34,column:0},end:{line:35,column:73}}})??``)+`</tr>
<tr class="evidence"><td colspan="`+d(f(c(p(o[1],`columns`),`length`,{start:{line:36,column:36},end:{line:36,column:53}}),t))+`"><div><noscript>`+d((p(n,`evidence`)||c(t,`evidence`,{start:{line:36,column:74},end:{line:36,column:82}})).call(l,p(t,`repository`),{name:`evidence`,hash:{},data:i,loc:{start:{line:36,column:72},end:{line:36,column:95}}}))+`</noscript></div></td></tr></tbody>
`},9:function(e,t,n,r,i){return` class="later"`},10:function(e,t,n,r,i){return` <span class="tag waived">waiver</span>`},11:function(e,t,n,r,i){return` <span class="tag new">new</span>`},12:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`each`).call(a,o(t,`cells`),{name:`each`,hash:{},fn:e.program(13,i,0),inverse:e.noop,data:i,loc:{start:{line:34,column:18},end:{line:34,column:178}}})??``)+(o(n,`each`).call(a,o(t,`counts`),{name:`each`,hash:{},fn:e.program(15,i,0),inverse:e.noop,data:i,loc:{start:{line:34,column:178},end:{line:34,column:266}}})??``)},13:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td class="heat `+l(typeof(a=u(n,`classes`)||o(t,`classes`,{start:{line:34,column:51},end:{line:34,column:58}}))===c?a.call(s,{name:`classes`,hash:{},data:i,loc:{start:{line:34,column:49},end:{line:34,column:60}}}):a)+`" data-label="`+l(typeof(a=u(n,`id`)||o(t,`id`,{start:{line:34,column:76},end:{line:34,column:78}}))===c?a.call(s,{name:`id`,hash:{},data:i,loc:{start:{line:34,column:74},end:{line:34,column:80}}}):a)+`">`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:34,column:84},end:{line:34,column:88}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:34,column:82},end:{line:34,column:90}}}):a)+(u(n,`if`).call(s,u(t,`restsOnBaseline`),{name:`if`,hash:{},fn:e.program(14,i,0),inverse:e.noop,data:i,loc:{start:{line:34,column:90},end:{line:34,column:164}}})??``)+`</td>`},14:function(e,t,n,r,i){return`<abbr title="Rests on the baseline">B</abbr>`},15:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td class="count `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:34,column:213},end:{line:34,column:217}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:34,column:211},end:{line:34,column:219}}}):a)+`" data-label="`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:34,column:235},end:{line:34,column:240}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:34,column:233},end:{line:34,column:242}}}):a)+`">`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:34,column:246},end:{line:34,column:250}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:34,column:244},end:{line:34,column:252}}}):a)+`</td>`},16:function(e,t,n,r,i,a,o){var s,c=e.strict,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td class="reason" colspan="`+l(e.lambda(c(o[1],`rest`,{start:{line:35,column:39},end:{line:35,column:46}}),t))+`">`+l(typeof(s=u(n,`summary`)||c(t,`summary`,{start:{line:35,column:52},end:{line:35,column:59}}))==`function`?s.call(t??(e.nullContext||{}),{name:`summary`,hash:{},data:i,loc:{start:{line:35,column:50},end:{line:35,column:61}}}):s)+`</td>`},17:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<span class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:41,column:47},end:{line:41,column:53}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:41,column:45},end:{line:41,column:55}}}):a)+`"><b>`+l(typeof(a=u(n,`mark`)||o(t,`mark`,{start:{line:41,column:62},end:{line:41,column:66}}))===c?a.call(s,{name:`mark`,hash:{},data:i,loc:{start:{line:41,column:60},end:{line:41,column:68}}}):a)+`</b> `+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:41,column:75},end:{line:41,column:81}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:41,column:73},end:{line:41,column:83}}}):a)+`</span> `},18:function(e,t,n,r,i){return`<span><abbr>B</abbr> rests on the baseline</span> `},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s,c=t??(e.nullContext||{}),l=e.strict,u=`function`,d=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="repositories" tabindex="-1"`+(d(n,`if`).call(c,d(t,`isEmpty`),{name:`if`,hash:{},fn:e.program(0,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:1,column:40},end:{line:1,column:69}}})??``)+`>
  <h2>`+e.escapeExpression(typeof(s=d(n,`title`)||l(t,`title`,{start:{line:2,column:8},end:{line:2,column:13}}))===u?s.call(c,{name:`title`,hash:{},data:i,loc:{start:{line:2,column:6},end:{line:2,column:15}}}):s)+`</h2>
  <p class="muted">Each cell shows how many of a guard's required calls are stopped. <span class="on-screen">Open a repository to see its evidence.</span><span class="in-print">Evidence is printed for the rows that were open.</span></p>
  <form id="view" class="controls filters" autocomplete="off" role="search"`+(d(n,`if`).call(c,d(t,`isSole`),{name:`if`,hash:{},fn:e.program(0,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:4,column:75},end:{line:4,column:103}}})??``)+`>
    <input name="q" type="search" placeholder="Search for a call, name, finding or waiver" aria-label="Search" aria-keyshortcuts="/">
`+(d(n,`each`).call(c,d(t,`menus`),{name:`each`,hash:{},fn:e.program(1,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:6,column:4},end:{line:11,column:13}}})??``)+(d(n,`if`).call(c,d(t,`groupings`),{name:`if`,hash:{},fn:e.program(3,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:12,column:4},end:{line:17,column:11}}})??``)+`  </form>
  <div class="caption"`+(d(n,`if`).call(c,d(t,`isSole`),{name:`if`,hash:{},fn:e.program(0,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:19,column:22},end:{line:19,column:50}}})??``)+`>
    <p><span id="shown" role="status"></span> <button id="clear" type="button" hidden>Clear</button></p>
    <p class="controls"><button id="open-all" type="button">Open all</button> <button id="close-all" type="button">Close all</button></p>
  </div>
  <div class="scroll">
    <table id="heat-map">
      <thead>
        <tr>
`+(d(n,`each`).call(c,d(t,`columns`),{name:`each`,hash:{},fn:e.program(5,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:27,column:10},end:{line:29,column:19}}})??``)+`        </tr>
      </thead>
`+(d(n,`each`).call(c,d(t,`rows`),{name:`each`,hash:{},fn:e.program(8,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:32,column:0},end:{line:37,column:9}}})??``)+`    </table>
  </div>
  <div class="caption">
    <p class="key">`+(d(n,`each`).call(c,d(t,`key`),{name:`each`,hash:{},fn:e.program(17,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:41,column:19},end:{line:41,column:100}}})??``)+(d(n,`if`).call(c,d(t,`hasBaseline`),{name:`if`,hash:{},fn:e.program(18,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:41,column:100},end:{line:41,column:176}}})??``)+`<span>No background colour: the policy does not require the guard.</span></p>
    <button id="more" type="button" hidden>Show more</button>
  </div>
  <script id="data" type="application/json">`+((typeof(s=d(n,`data`)||l(t,`data`,{start:{line:44,column:47},end:{line:44,column:51}}))===u?s.call(c,{name:`data`,hash:{},data:i,loc:{start:{line:44,column:44},end:{line:44,column:54}}}):s)??``)+`<\/script>
</section>
`},useData:!0,useDepths:!0});const J=[`status`,`guard`,`finding`,`team`,`topic`],nl={status:`Status`,guard:`Guard`,finding:`Finding`,team:`Team`,topic:`Topic`},Y=[[`errors`,`Has errors`,({findings:e})=>e.some(M.kn)],[`warnings`,`Has warnings`,({findings:e})=>e.some(e=>e.severity===`warning`&&!e.waiver)],[`status-changed`,`Status changed`,({statusChange:e})=>e],[`new`,`New`,({findings:e})=>e.some(({isNew:e})=>e)],[`fixed`,`Fixed`,({change:e})=>e?.mended.length],[`fail-open`,`Fail-open`,({findings:e})=>e.some(M.En)],[`unverified`,`Unverified`,e=>oc(e).length],[`waiver`,`Has a waiver`,({waivers:e})=>e.length],[`baseline`,`Rests on the baseline`,({restsOnBaseline:e})=>e]];function rl({name:e}){return`action:${e}`}var il=class{#e=/* @__PURE__ */ new Map;#t=/* @__PURE__ */ new Set;#n=new Map(M.Zt.flatMap(({core:e,spellings:t})=>[...e,...t]).map(e=>[M.hn(e),this.#i({call:e,runs:[]})]));add(e){let t=(e.verdicts??[]).flatMap(({calls:e})=>[...M.gn(e)]),n=/* @__PURE__ */ new Set([...e.findings.flatMap(M.An).map(e=>this.#i(e)),...t.flatMap(([e,t])=>M.In(t)?this.#n.get(e)??[]:[])]);return{texts:[.../* @__PURE__ */ new Set([...function(e){let{name:t,renamedFrom:n,contact:r,owners:i=[],topics:a=[],status:o,statusChange:s,change:c}=e,{findings:l,guards:u,hooks:d,waivers:f,restsOnBaseline:p}=e,m=[...f.map(M.X),...(c?.mended??[]).map(M.w),...l.flatMap(M.z).map(({text:e})=>e)];return[t,n,r,...i,...a,M.R[o],M.O(e),...s?.causes??[],p&&`rests on the baseline`,...u.flatMap(({id:e,level:t,status:n})=>t===`off`?[]:`${e} ${n}`),...d.map(e=>e.name),...f.map(({state:e})=>`${e} waiver`),...l.flatMap(e=>[e.rule,M.J(e),e.file,e.message,e.repair]),...m.map(M.Ga)].filter(e=>e!==void 0)}(e).map(e=>this.#r(e)),...n])],notStopped:[...n]}}get data(){return{texts:[...this.#e.keys()].map(e=>j.ft(e).replaceAll("`",``).replace(/\s+/g,` `).trim().toLowerCase()),calls:[...this.#t],statuses:Object.entries(M.R).map(([e,t])=>[t,e])}}#r(e){let t=e.toLowerCase();return this.#e.has(t)||this.#e.set(t,this.#e.size),this.#e.get(t)}#i(e){let t=this.#r(M.Ga(M.U(e)));return this.#t.add(t),t}};const X=e=>`guard:${j.ft(e)}`;function al(e,{guards:t,restsOnBaseline:n}){let r=t.find(t=>t.id===e),i={id:e,restsOnBaseline:n?.includes(e)};if(!r)return{...i,text:`–`,classes:`off`,rank:2};let{level:a,status:o,core:s,spellings:c}=r,l=a===`strict`?[s,c]:[s],u=l.reduce((e,t)=>e+t.stopped,0),d=l.reduce((e,t)=>e+t.total,0);return{...i,text:`${M.P[o]} ${u}/${d}`,classes:a===`off`?`${o} off`:o,rank:Number((u/(d||1)).toFixed(3))}}var ol=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`.skip {
  position: absolute;
  top: -4rem;
  padding: 0.5rem;
  background: var(--card);
}
.skip:focus {
  top: 0.5rem;
}
.bar,
.caption {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  align-items: center;
  justify-content: space-between;
}
.brand {
  font-weight: 700;
}
.brand span {
  margin-left: 0.4rem;
  color: var(--muted);
  font-weight: 400;
}
.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}
.verdict {
  margin-bottom: 0.2rem;
  font-size: 1.08rem;
}
.verdict .status {
  margin-right: 0.25rem;
  font-size: 0.9rem;
}
.alert {
  margin-top: 1rem;
  padding: 0.7rem 1rem;
  border: 1px solid var(--red);
  border-radius: 8px;
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 1.2rem;
  margin-top: 0.9rem;
  font-size: 0.9rem;
}
.in-print {
  display: none;
}
section {
  scroll-margin-top: 1rem;
  margin-top: 2.5rem;
}
section:focus-visible {
  outline: none;
}
section > h2 + p {
  margin-bottom: 0.6rem;
  font-size: 0.92rem;
}
.empty {
  padding: 0.6rem 0;
  border-top: 1px solid var(--line);
}

#overview {
  margin-top: 1.5rem;
}
.summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: stretch;
}
.figures {
  display: grid;
  flex: 1 1 26rem;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.75rem;
  padding: 0;
  list-style: none;
}
.figures li,
.exposure,
.scroll {
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--card);
}
.figures li {
  padding: 0.85rem 1.1rem;
  color: var(--muted);
}
.figures a {
  color: inherit;
}
.figures strong {
  display: block;
  color: var(--tone);
  font-size: 2rem;
  font-weight: 650;
  line-height: 1.2;
}
.exposure {
  flex: 1 1 24rem;
  padding: 0.85rem 1.1rem;
}
.exposure h2 {
  font-size: 0.95rem;
}
.exposure p:not(.key) {
  display: flex;
  gap: 1rem;
  justify-content: space-between;
  margin-top: 0.55rem;
}
.stack {
  height: 9px;
  margin: 0.3rem 0 0.2rem;
  border-radius: 5px;
}
.stack rect {
  stroke: var(--card);
  stroke-width: 2;
}
.key {
  color: var(--muted);
  font-size: 0.82rem;
}
.key span {
  display: inline-block;
  margin-right: 0.7rem;
}
.key b {
  color: var(--tone);
}
.caveat {
  margin-top: 0.75rem;
  font-size: 0.92rem;
}
#changes h3 {
  margin-top: 0.7rem;
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 500;
}
.changes {
  padding: 0;
  list-style: none;
}
.changes li {
  display: grid;
  grid-template-columns: 5.2rem minmax(0, 1fr);
  align-items: baseline;
  padding: 0.25rem 0;
}
.changes .tag {
  justify-self: start;
}
.actions td + td {
  width: 8.5rem;
  white-space: nowrap;
}
.actions p {
  margin-top: 0.15rem;
  font-size: 0.92rem;
}
.actions td:first-child,
.waivers td,
.groups td,
.chart td:first-child {
  overflow-wrap: anywhere;
}
.meter {
  --tone: var(--accent);
  height: 5px;
  margin-top: 0.3rem;
}
.waivers td:first-child {
  width: 13rem;
}
.waivers td:last-child,
.groups td + td {
  width: 32%;
}
.chart td {
  vertical-align: middle;
}
.chart td:nth-child(2) {
  width: 36%;
}
.chart svg {
  height: 12px;
  border-radius: 3px;
}
.chart .track {
  fill: var(--well);
}
.chart line {
  stroke: var(--muted);
  stroke-dasharray: 2 2;
}
.axis {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
}
.axis :last-child {
  text-align: right;
}
.facts,
.finding dl {
  display: grid;
  grid-template-columns: 6.5rem minmax(0, 1fr);
  gap: 0.35rem 0;
  margin: 0.6rem 0;
}
dt {
  color: var(--muted);
}
`},useData:!0}),sl=n.default.template({0:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.strict,c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(u(n,`unless`).call(o,u(i,`first`),{name:`unless`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:21},end:{line:1,column:52}}})??``)+`<a href="#`+l(typeof(a=u(n,`anchor`)||s(t,`anchor`,{start:{line:1,column:64},end:{line:1,column:70}}))===c?a.call(o,{name:`anchor`,hash:{},data:i,loc:{start:{line:1,column:62},end:{line:1,column:72}}}):a)+`">`+l(typeof(a=u(n,`name`)||s(t,`name`,{start:{line:1,column:76},end:{line:1,column:80}}))===c?a.call(o,{name:`name`,hash:{},data:i,loc:{start:{line:1,column:74},end:{line:1,column:82}}}):a)+`</a>`},1:function(e,t,n,r,i){return`, `},2:function(e,t,n,r,i){var a=e.strict,o=e.lambda,s=e.escapeExpression,c=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details class="names"><summary>and `+s(o(a(c(t,`names`),`more`,{start:{line:1,column:151},end:{line:1,column:161}}),t))+` more</summary>`+s(o(a(c(t,`names`),`rest`,{start:{line:1,column:180},end:{line:1,column:190}}),t))+`</details>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`each`).call(a,o(o(t,`names`),`shown`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:1,column:95}}})??``)+(o(n,`if`).call(a,o(o(t,`names`),`more`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:95},end:{line:1,column:209}}})??``)},useData:!0}),cl=n.default.template({0:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <li class="`+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:5,column:19},end:{line:5,column:23}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:5,column:17},end:{line:5,column:25}}}):a)+`"><strong>`+l(typeof(a=u(n,`value`)||o(t,`value`,{start:{line:5,column:37},end:{line:5,column:42}}))===c?a.call(s,{name:`value`,hash:{},data:i,loc:{start:{line:5,column:35},end:{line:5,column:44}}}):a)+`</strong> `+(u(n,`if`).call(s,u(t,`address`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(2,i,0),data:i,loc:{start:{line:5,column:54},end:{line:5,column:128}}})??``)+`</li>
`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<a href="`+l(typeof(a=u(n,`address`)||o(t,`address`,{start:{line:5,column:80},end:{line:5,column:87}}))===c?a.call(s,{name:`address`,hash:{},data:i,loc:{start:{line:5,column:78},end:{line:5,column:89}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:5,column:93},end:{line:5,column:98}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:5,column:91},end:{line:5,column:100}}}):a)+`</a>`},2:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`label`)||e.strict(t,`label`,{start:{line:5,column:114},end:{line:5,column:119}}))==`function`?a.call(t??(e.nullContext||{}),{name:`label`,hash:{},data:i,loc:{start:{line:5,column:112},end:{line:5,column:121}}}):a)},3:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <div class="exposure">
      <h2>Required guards</h2>
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`exposure`),{name:`each`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:6},end:{line:15,column:15}}})??``)+`    </div>
`},4:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <p><code>`+l(typeof(a=u(n,`id`)||o(t,`id`,{start:{line:12,column:17},end:{line:12,column:19}}))===c?a.call(s,{name:`id`,hash:{},data:i,loc:{start:{line:12,column:15},end:{line:12,column:21}}}):a)+`</code> <span>`+l(typeof(a=u(n,`summary`)||o(t,`summary`,{start:{line:12,column:37},end:{line:12,column:44}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:12,column:35},end:{line:12,column:46}}}):a)+`</span></p>
      <svg class="stack" role="img" aria-label="`+l(typeof(a=u(n,`detail`)||o(t,`detail`,{start:{line:13,column:50},end:{line:13,column:56}}))===c?a.call(s,{name:`detail`,hash:{},data:i,loc:{start:{line:13,column:48},end:{line:13,column:58}}}):a)+`">`+(u(n,`each`).call(s,u(t,`parts`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:60},end:{line:13,column:154}}})??``)+`</svg>
      <p class="key">`+(u(n,`each`).call(s,u(t,`parts`),{name:`each`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:14,column:21},end:{line:14,column:114}}})??``)+`</p>
`},5:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<rect class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:13,column:90},end:{line:13,column:96}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:13,column:88},end:{line:13,column:98}}}):a)+`" x="`+l(typeof(a=u(n,`x`)||o(t,`x`,{start:{line:13,column:105},end:{line:13,column:106}}))===c?a.call(s,{name:`x`,hash:{},data:i,loc:{start:{line:13,column:103},end:{line:13,column:108}}}):a)+`%" width="`+l(typeof(a=u(n,`width`)||o(t,`width`,{start:{line:13,column:120},end:{line:13,column:125}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:13,column:118},end:{line:13,column:127}}}):a)+`%" height="100%"/>`},6:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<span class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:14,column:51},end:{line:14,column:57}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:14,column:49},end:{line:14,column:59}}}):a)+`"><b>`+l(typeof(a=u(n,`mark`)||o(t,`mark`,{start:{line:14,column:66},end:{line:14,column:70}}))===c?a.call(s,{name:`mark`,hash:{},data:i,loc:{start:{line:14,column:64},end:{line:14,column:72}}}):a)+`</b> `+l(typeof(a=u(n,`count`)||o(t,`count`,{start:{line:14,column:79},end:{line:14,column:84}}))===c?a.call(s,{name:`count`,hash:{},data:i,loc:{start:{line:14,column:77},end:{line:14,column:86}}}):a)+` `+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:14,column:89},end:{line:14,column:95}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:14,column:87},end:{line:14,column:97}}}):a)+`</span> `},7:function(e,t,n,r,i){var a=e.strict,o=e.lambda,s=e.escapeExpression,c=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="caveat"><abbr>B</abbr> <a href="`+s(o(a(c(t,`onBaseline`),`address`,{start:{line:19,column:64},end:{line:19,column:82}}),t))+`">`+s(o(a(c(t,`onBaseline`),`count`,{start:{line:19,column:88},end:{line:19,column:104}}),t))+`</a> (`+s(o(a(c(t,`onBaseline`),`passing`,{start:{line:19,column:114},end:{line:19,column:132}}),t))+` passing) would let required calls through on a machine without the organisation's baseline.</p>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="overview" aria-label="Summary">
  <div class="summary">
    <ul class="figures">
`+(o(n,`each`).call(a,o(t,`figures`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:6},end:{line:6,column:15}}})??``)+`    </ul>
`+(o(n,`if`).call(a,o(t,`exposure`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:4},end:{line:17,column:11}}})??``)+`  </div>
  `+(o(n,`if`).call(a,o(t,`onBaseline`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:19,column:2},end:{line:19,column:237}}})??``)+`
</section>
`},useData:!0});const ll=[`q`,...J,`group`];function Z(e){let{open:t=[],rows:n=50}=e,r=new URLSearchParams;for(let t of[...ll,`sort`])e[t]&&r.set(t,e[t]);for(let e of t)r.append(`open`,e);return n>50&&r.set(`rows`,String(n)),`#${r.toString().replace(/%(2F|40|3A)/g,decodeURIComponent)}`}function Q(e,t,n=``,r){return{value:M.Ha(e),label:t,tone:e?n:``,address:e>0&&r&&Z(r)}}var ul=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return` · Contact: `+(e.invokePartial(a(r,`contact`),a(t,`contact`),{name:`contact`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)},1:function(e,t,n,r,i){return`  <p class="alert"><strong>This audit is incomplete.</strong> `+e.escapeExpression(e.lambda(t,t))+`</p>
`},2:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <nav aria-label="Sections">
    `+(o(n,`if`).call(a,o(t,`changes`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:32,column:4},end:{line:32,column:56}}})??``)+`
    `+(o(n,`if`).call(a,o(t,`actions`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:33,column:4},end:{line:33,column:56}}})??``)+`
    <a href="#waivers">Waivers</a>
    <a href="#repositories">`+e.escapeExpression(e.lambda(e.strict(o(t,`heatMap`),`title`,{start:{line:35,column:30},end:{line:35,column:43}}),t))+`</a>
    <a href="#fail-open">Fail-open hooks</a>
    <a href="#timing">Time</a>
    <a href="#unverified">Not verified</a>
    <a href="#about">About</a>
  </nav>
`},3:function(e,t,n,r,i){return`<a href="#changes">Changes</a>`},4:function(e,t,n,r,i){return`<a href="#actions">Actions</a>`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`overview`),a(t,`overview`),{name:`overview`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},6:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`changes`),a(t,`changes`),{name:`changes`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},7:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`actions`),a(t,`actions`),{name:`actions`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},8:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`waivers`),a(t,`waivers`),{name:`waivers`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},9:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.invokePartial(a(r,`risks`),a(t,`risks`),{name:`risks`,data:i,helpers:n,partials:r,decorators:e.decorators})??``},10:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=e.escapeExpression,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <dt>`+c(typeof(a=l(n,`label`)||o(t,`label`,{start:{line:54,column:10},end:{line:54,column:15}}))==`function`?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:54,column:8},end:{line:54,column:17}}}):a)+`</dt><dd>`+c((l(n,`prose`)||o(t,`prose`,{start:{line:54,column:28},end:{line:54,column:33}})).call(s,l(t,`value`),{name:`prose`,hash:{},data:i,loc:{start:{line:54,column:26},end:{line:54,column:41}}}))+`</dd>
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lambda,d=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '`+((typeof(a=d(n,`styleHash`)||o(t,`styleHash`,{start:{line:5,column:86},end:{line:5,column:95}}))===c?a.call(s,{name:`styleHash`,hash:{},data:i,loc:{start:{line:5,column:83},end:{line:5,column:98}}}):a)??``)+`'; script-src '`+((typeof(a=d(n,`scriptHash`)||o(t,`scriptHash`,{start:{line:5,column:116},end:{line:5,column:126}}))===c?a.call(s,{name:`scriptHash`,hash:{},data:i,loc:{start:{line:5,column:113},end:{line:5,column:129}}}):a)??``)+`'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>`+l(typeof(a=d(n,`title`)||o(t,`title`,{start:{line:8,column:9},end:{line:8,column:14}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:8,column:7},end:{line:8,column:16}}}):a)+`: hookproof report, `+l(typeof(a=d(n,`time`)||o(t,`time`,{start:{line:8,column:38},end:{line:8,column:42}}))===c?a.call(s,{name:`time`,hash:{},data:i,loc:{start:{line:8,column:36},end:{line:8,column:44}}}):a)+`</title>
<style>`+((typeof(a=d(n,`style`)||o(t,`style`,{start:{line:9,column:10},end:{line:9,column:15}}))===c?a.call(s,{name:`style`,hash:{},data:i,loc:{start:{line:9,column:7},end:{line:9,column:18}}}):a)??``)+`</style>
</head>
<body>
<a class="skip" href="#repositories">Skip to the repositories</a>
<header>
  <div class="bar">
    <p class="brand">hookproof <span>audit of Claude Code hooks</span></p>
    <div class="controls">
      <select id="theme" aria-label="Theme" autocomplete="off">
        <option value="">System theme</option><option value="light">Light</option><option value="dark">Dark</option>
      </select>
      <button id="print" type="button">Print</button>
    </div>
  </div>
  <h1>`+l(typeof(a=d(n,`title`)||o(t,`title`,{start:{line:23,column:8},end:{line:23,column:13}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:23,column:6},end:{line:23,column:15}}}):a)+`</h1>
  <p class="verdict"><span class="status `+l(u(o(d(t,`status`),`key`,{start:{line:24,column:43},end:{line:24,column:53}}),t))+`">`+l(u(o(d(t,`status`),`label`,{start:{line:24,column:59},end:{line:24,column:71}}),t))+`</span> `+l(typeof(a=d(n,`summary`)||o(t,`summary`,{start:{line:24,column:83},end:{line:24,column:90}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:24,column:81},end:{line:24,column:92}}}):a)+`</p>
  <p class="muted">Audited `+l(typeof(a=d(n,`time`)||o(t,`time`,{start:{line:25,column:29},end:{line:25,column:33}}))===c?a.call(s,{name:`time`,hash:{},data:i,loc:{start:{line:25,column:27},end:{line:25,column:35}}}):a)+` under the policy <code>`+l(typeof(a=d(n,`policy`)||o(t,`policy`,{start:{line:25,column:61},end:{line:25,column:67}}))===c?a.call(s,{name:`policy`,hash:{},data:i,loc:{start:{line:25,column:59},end:{line:25,column:69}}}):a)+`</code>`+(d(n,`if`).call(s,d(t,`contact`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:25,column:76},end:{line:25,column:131}}})??``)+`</p>
  <p id="filtered" class="in-print"></p>
`+(d(n,`each`).call(s,d(t,`errors`),{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:27,column:2},end:{line:29,column:11}}})??``)+(d(n,`if`).call(s,d(t,`hasResults`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:30,column:2},end:{line:41,column:9}}})??``)+`</header>
<main>
`+(d(n,`if`).call(s,d(t,`hasResults`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:44,column:0},end:{line:44,column:48}}})??``)+`
`+(d(n,`if`).call(s,d(t,`changes`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:45,column:0},end:{line:45,column:43}}})??``)+`
`+(d(n,`if`).call(s,d(t,`actions`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:46,column:0},end:{line:46,column:43}}})??``)+`
`+(d(n,`if`).call(s,d(t,`hasResults`),{name:`if`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:47,column:0},end:{line:47,column:46}}})??``)+`
`+(e.invokePartial(d(r,`heatMap`),d(t,`heatMap`),{name:`heatMap`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+(d(n,`if`).call(s,d(t,`hasResults`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:49,column:0},end:{line:49,column:42}}})??``)+`
<section id="about" tabindex="-1">
  <h2>About this audit</h2>
  <dl class="facts">
`+(d(n,`each`).call(s,d(t,`facts`),{name:`each`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:53,column:4},end:{line:55,column:13}}})??``)+`  </dl>
  <p class="muted">Each dangerous call was shown to the repository's hooks and permission rules, but never run. The audit covers what is committed and the organisation's baseline, not each developer's own settings. It finds mistakes. Only code review can catch a hook that is written to behave well only during a test.</p>
</section>
</main>
<script>`+((typeof(a=d(n,`script`)||o(t,`script`,{start:{line:60,column:11},end:{line:60,column:17}}))===c?a.call(s,{name:`script`,hash:{},data:i,loc:{start:{line:60,column:8},end:{line:60,column:20}}}):a)??``)+`<\/script>
</body>
</html>
`},usePartial:!0,useData:!0}),dl=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`@media screen and (max-width: 44rem) {
  body {
    padding: 1rem;
  }
  .brand span {
    display: none;
  }
  .figures li {
    padding: 0.6rem 0.7rem;
    font-size: 0.82rem;
  }
  .exposure p:not(.key) {
    flex-wrap: wrap;
    gap: 0 1rem;
  }
  .filters > select {
    flex: 1 1 40%;
    min-width: 0;
    max-width: none;
  }
  .facts,
  .finding dl {
    grid-template-columns: minmax(0, 1fr);
  }

  /* Each row of a table becomes a card, whose cells name their own column. */
  :is(#heat-map, .actions, .waivers, .groups, .chart),
  :is(#heat-map, .actions, .waivers, .groups, .chart) > *,
  .evidence > td {
    display: block;
  }
  :is(#actions, #waivers, #fail-open, #timing, #unverified) thead,
  #heat-map :is(.optional, .heat.off, .count.none) {
    display: none;
  }
  :is(#heat-map, .actions, .waivers, .groups, .chart) > * > tr:not(.evidence) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    align-items: baseline;
    padding: 0.55rem 0;
    border-bottom: 1px solid var(--line);
  }
  #heat-map > * > tr:not(.evidence) {
    padding-inline: 0.7rem;
  }
  :is(#heat-map, .actions, .waivers, .groups, .chart) > :is(thead, tbody) > tr:not(.evidence) > :is(th, td) {
    width: auto;
    padding: 0;
    border: 0;
  }
  :is(.actions, .waivers, .groups, .chart) td:not(.number),
  .reason {
    flex-basis: 100%;
  }
  #heat-map > tbody > tr > th {
    flex: 1 1 50%;
  }
  #heat-map > tbody > tr:not(.evidence) > td.heat {
    padding-inline: 0.4rem;
    border-radius: 4px;
  }
  #heat-map > .group {
    background: var(--well);
  }
  .evidence {
    display: block;
  }
  td[data-label]::before {
    content: attr(data-label) " ";
    color: var(--muted);
    font-weight: 400;
  }
  .evidence > td > div {
    padding: 0.7rem;
  }
  .finding {
    padding-inline: 0.7rem;
  }
  .wide :is(th, td) {
    white-space: nowrap;
  }
}
`},useData:!0}),eu=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`@page {
  margin: 14mm;
  @bottom-right {
    content: counter(page) " / " counter(pages);
    font: 8px sans-serif;
  }
}
@media print {
  :root,
  :root[data-theme] {
    --page: #ffffff;
    color-scheme: light;
    font-size: 10px;
    print-color-adjust: exact;
  }
  body {
    max-width: none;
    padding: 0;
    font-size: 10px;
  }
  .controls,
  .skip,
  .on-screen,
  .caption button,
  nav,
  #filtered:empty,
  .in-full details[open] > summary {
    display: none;
  }
  .in-print {
    display: inline;
  }
  #filtered {
    display: block;
    font-weight: 600;
  }
  /* Chromium repeats a table's heading on each page, but without its buttons. */
  #heat-map > thead button {
    display: none;
  }
  h1 {
    margin-top: 0.8rem;
  }
  section {
    margin-top: 1.8rem;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .scroll,
  .wide {
    overflow: visible;
    border: 0;
    container-type: normal;
  }
  .evidence > td > div {
    position: static;
    width: auto;
  }
  th,
  td {
    padding-block: 0.3rem;
  }
  #heat-map > * > tr > * {
    padding: 0.25rem 0.3rem;
  }
  [aria-expanded]::before {
    content: none;
  }
  h2,
  h2 + p,
  h3,
  .caption:has(#shown),
  .group {
    break-after: avoid;
  }
  thead,
  table:not(.waivers) > tbody > tr:not(.evidence),
  .summary,
  .changes li,
  #about {
    break-inside: avoid;
  }
}
`},useData:!0}),tu=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return a(n,`if`).call(t??(e.nullContext||{}),a(t,`isCode`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(2,i,0),data:i,loc:{start:{line:1,column:14},end:{line:1,column:72}}})??``},1:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<code>`+e.escapeExpression(typeof(a=o(n,`text`)||e.strict(t,`text`,{start:{line:1,column:36},end:{line:1,column:40}}))==`function`?a.call(t??(e.nullContext||{}),{name:`text`,hash:{},data:i,loc:{start:{line:1,column:34},end:{line:1,column:42}}}):a)+`</code>`},2:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`text`)||e.strict(t,`text`,{start:{line:1,column:59},end:{line:1,column:63}}))==`function`?a.call(t??(e.nullContext||{}),{name:`text`,hash:{},data:i,loc:{start:{line:1,column:57},end:{line:1,column:65}}}):a)},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:1,column:81}}})??``},useData:!0}),nu=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return a(n,`if`).call(t??(e.nullContext||{}),a(t,`shown`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(4,i,0),data:i,loc:{start:{line:2,column:2},end:{line:14,column:9}}})??``},1:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <table class="groups">
    <thead><tr><th scope="col">`+e.escapeExpression(typeof(a=s(n,`heading`)||e.strict(t,`heading`,{start:{line:4,column:33},end:{line:4,column:40}}))==`function`?a.call(o,{name:`heading`,hash:{},data:i,loc:{start:{line:4,column:31},end:{line:4,column:42}}}):a)+`</th><th scope="col">Where</th></tr></thead>
    <tbody>
`+(s(n,`each`).call(o,s(t,`shown`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:6,column:6},end:{line:8,column:15}}})??``)+`    </tbody>
  </table>
  `+(s(n,`if`).call(o,s(t,`more`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:2},end:{line:11,column:120}}})??``)+`
`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr><td><span class="tag `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:7,column:33},end:{line:7,column:37}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:7,column:31},end:{line:7,column:39}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:7,column:43},end:{line:7,column:48}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:7,column:41},end:{line:7,column:50}}}):a)+`</span> `+l((u(n,`prose`)||o(t,`prose`,{start:{line:7,column:60},end:{line:7,column:65}})).call(s,u(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:7,column:58},end:{line:7,column:75}}}))+`</td><td>`+(e.invokePartial(u(r,`names`),t,{name:`names`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</td></tr>
`},3:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">And `+l(typeof(a=u(n,`more`)||o(t,`more`,{start:{line:11,column:37},end:{line:11,column:41}}))===c?a.call(s,{name:`more`,hash:{},data:i,loc:{start:{line:11,column:35},end:{line:11,column:43}}}):a)+` more. <a href="#finding=`+l(typeof(a=u(n,`tag`)||o(t,`tag`,{start:{line:11,column:70},end:{line:11,column:73}}))===c?a.call(s,{name:`tag`,hash:{},data:i,loc:{start:{line:11,column:68},end:{line:11,column:75}}}):a)+`">Show all these repositories</a>.</p>`},4:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <p class="empty">`+e.escapeExpression(typeof(a=o(n,`none`)||e.strict(t,`none`,{start:{line:13,column:21},end:{line:13,column:25}}))==`function`?a.call(t??(e.nullContext||{}),{name:`none`,hash:{},data:i,loc:{start:{line:13,column:19},end:{line:13,column:27}}}):a)+`</p>
`},5:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <table class="chart">
    <thead><tr><th scope="col">Hook</th><th scope="col"><div class="axis"><span>0</span><span>half</span><span>timeout</span></div></th><th scope="col" class="number">Slowest run</th><th scope="col" class="number">Timeout</th></tr></thead>
    <tbody>
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`timing`),{name:`each`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:28,column:6},end:{line:35,column:15}}})??``)+`    </tbody>
  </table>
`},6:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr>
        <td><code>`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:30,column:20},end:{line:30,column:24}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:30,column:18},end:{line:30,column:26}}}):a)+`</code> `+(e.invokePartial(u(r,`names`),t,{name:`names`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</td>
        <td><svg role="img" aria-label="`+l(typeof(a=u(n,`percent`)||o(t,`percent`,{start:{line:31,column:42},end:{line:31,column:49}}))===c?a.call(s,{name:`percent`,hash:{},data:i,loc:{start:{line:31,column:40},end:{line:31,column:51}}}):a)+`% of its timeout"><rect class="track" width="100%" height="100%"/><rect class="`+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:31,column:132},end:{line:31,column:136}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:31,column:130},end:{line:31,column:138}}}):a)+`" width="`+l(typeof(a=u(n,`width`)||o(t,`width`,{start:{line:31,column:149},end:{line:31,column:154}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:31,column:147},end:{line:31,column:156}}}):a)+`%" height="100%"/><line x1="50%" x2="50%" y2="100%"/></svg></td>
        <td class="number">`+l(typeof(a=u(n,`slowest`)||o(t,`slowest`,{start:{line:32,column:29},end:{line:32,column:36}}))===c?a.call(s,{name:`slowest`,hash:{},data:i,loc:{start:{line:32,column:27},end:{line:32,column:38}}}):a)+` <span class="muted">(`+l(typeof(a=u(n,`percent`)||o(t,`percent`,{start:{line:32,column:62},end:{line:32,column:69}}))===c?a.call(s,{name:`percent`,hash:{},data:i,loc:{start:{line:32,column:60},end:{line:32,column:71}}}):a)+`%)</span></td>
        <td class="number">`+l(typeof(a=u(n,`timeout`)||o(t,`timeout`,{start:{line:33,column:29},end:{line:33,column:36}}))===c?a.call(s,{name:`timeout`,hash:{},data:i,loc:{start:{line:33,column:27},end:{line:33,column:38}}}):a)+`</td>
      </tr>
`},7:function(e,t,n,r,i){return`  <p class="empty">No hook was timed.</p>
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="fail-open" tabindex="-1">
  <h2>Fail-open hooks</h2>
  <p class="muted">These hooks fail open: they fail, and Claude Code runs the call anyway.</p>
  `+(e.invokePartial(s(r,`groups`),s(t,`failOpen`),{name:`groups`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</section>
<section id="timing" tabindex="-1">
  <h2>Hook time compared with timeout</h2>
  <p class="muted">A hook that reaches its timeout blocks nothing. These hooks came closest to it in their slowest run.</p>
`+(s(n,`if`).call(t??(e.nullContext||{}),s(t,`timing`),{name:`if`,hash:{},fn:e.program(5,i,0,a,o),inverse:e.program(7,i,0,a,o),data:i,loc:{start:{line:24,column:2},end:{line:40,column:9}}})??``)+`</section>
<section id="unverified" tabindex="-1">
  <h2>What could not be verified</h2>
  <p class="muted">A call that could not be observed does not count as stopped.</p>
  `+(e.invokePartial(s(r,`groups`),s(t,`unverified`),{name:`groups`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</section>
`},main_d:function(e,t,n,r,i,a,o){var s=n.decorators,c=(n.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(s,`inline`);if(typeof c!=`function`)throw Error(`Missing decorator: "inline"`);return e=c(e,t,n,{name:`inline`,hash:{},fn:n.program(0,i,0,a,o),inverse:n.noop,args:[`groups`],data:i,loc:{start:{line:1,column:0},end:{line:15,column:11}}})||e},useDecorators:!0,usePartial:!0,useData:!0,useDepths:!0}),ru=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`:root {
  color-scheme: light dark;
  --page: light-dark(#fbfaf8, #14171b);
  --card: light-dark(#ffffff, #1b1f25);
  --well: light-dark(#f3f1ed, #242931);
  --line: light-dark(#e2dfd9, #313741);
  --text: light-dark(#20242a, #e4e7eb);
  --muted: light-dark(#5e656f, #9ea6b1);
  --accent: light-dark(#28589c, #8db4ef);
  --green: light-dark(#1c6b4a, #79cfa4);
  --amber: light-dark(#875700, #e5b860);
  --red: light-dark(#ad2e2a, #f4948d);
  --violet: light-dark(#6247a6, #bba8f2);
  --tone: var(--muted);
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
:root[data-theme="light"] {
  color-scheme: light;
}
:root[data-theme="dark"] {
  color-scheme: dark;
}

.held,
.pass,
.fixed,
.better {
  --tone: var(--green);
}
.partial,
.warning,
.loosened,
.removed {
  --tone: var(--amber);
}
.missing,
.fail,
.error,
.worse {
  --tone: var(--red);
}
.unverified,
.status.error {
  --tone: var(--violet);
}
.calm,
.new,
.added {
  --tone: var(--accent);
}
.note,
.waived,
.none,
.renamed,
.not-applicable {
  --tone: var(--muted);
}

* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
body {
  max-width: 76rem;
  margin: 0 auto;
  padding: 1.5rem 2rem 4rem;
  background: var(--page);
  color: var(--text);
  font:
    15px / 1.5 system-ui,
    -apple-system,
    "Segoe UI",
    Roboto,
    "Helvetica Neue",
    sans-serif;
  font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;
}
h1 {
  margin: 1.75rem 0 0.4rem;
  font-size: 2.1rem;
  font-weight: 650;
  line-height: 1.15;
  letter-spacing: -0.02em;
}
h2 {
  margin: 0;
  font-size: 1.15rem;
  font-weight: 650;
}
h3 {
  margin: 1rem 0 0.25rem;
  font-size: 1em;
  font-weight: 600;
}
p,
ul,
dl,
dd,
pre {
  margin: 0;
}
a {
  color: var(--accent);
  text-decoration-color: color-mix(in srgb, currentColor 35%, transparent);
  text-underline-offset: 0.2em;
}
code,
pre {
  font: 0.88em / 1.5 var(--mono);
  unicode-bidi: isolate;
}
code {
  display: inline-block;
  max-width: 100%;
  padding: 0 0.3em;
  border-radius: 4px;
  background: var(--well);
}
pre {
  padding: 0.45rem 0.7rem;
  border-radius: 6px;
  background: var(--well);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
button,
input,
select {
  padding: 0.35rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--card);
  color: inherit;
  font: inherit;
  font-size: 0.9rem;
}
b {
  font-weight: 600;
}
abbr {
  padding: 0 0.25em;
  border: 1px solid;
  border-radius: 3px;
  font-size: 0.7rem;
  font-weight: 600;
  text-decoration: none;
}
summary {
  color: var(--muted);
}
summary,
button {
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0.55rem 0.75rem 0.55rem 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
thead th {
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 500;
  vertical-align: bottom;
}
svg {
  display: block;
  width: 100%;
  fill: var(--tone);
}
rect {
  fill: var(--tone);
}

.muted,
.empty {
  color: var(--muted);
}
.number {
  text-align: right;
  white-space: nowrap;
}
.tag,
.status {
  padding: 0.1em 0.55em;
  border-radius: 1em;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
  color: var(--tone);
  font-size: 0.78rem;
  font-weight: 600;
  white-space: nowrap;
}
.status.pass::before {
  content: "✓ " / "";
}
.status.fail::before {
  content: "✗ " / "";
}
.status.error::before {
  content: "? " / "";
}
`},useData:!0}),iu=n.default.template({0:function(e,t,n,r,i){return`  <table class="waivers">
    <thead><tr><th scope="col">Last day</th><th scope="col">Waives</th><th scope="col">Reason</th><th scope="col">Where</th></tr></thead>
    <tbody>
`+((e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:6},end:{line:10,column:15}}})??``)+`    </tbody>
  </table>
`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr><td>`+l(typeof(a=u(n,`expires`)||o(t,`expires`,{start:{line:9,column:16},end:{line:9,column:23}}))===c?a.call(s,{name:`expires`,hash:{},data:i,loc:{start:{line:9,column:14},end:{line:9,column:25}}}):a)+` <span class="tag `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:9,column:45},end:{line:9,column:49}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:9,column:43},end:{line:9,column:51}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:9,column:55},end:{line:9,column:60}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:9,column:53},end:{line:9,column:62}}}):a)+`</span></td><td><code>`+l(typeof(a=u(n,`rule`)||o(t,`rule`,{start:{line:9,column:86},end:{line:9,column:90}}))===c?a.call(s,{name:`rule`,hash:{},data:i,loc:{start:{line:9,column:84},end:{line:9,column:92}}}):a)+`</code>`+(u(n,`each`).call(s,u(t,`limits`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:99},end:{line:9,column:150}}})??``)+`</td><td>`+l(typeof(a=u(n,`reason`)||o(t,`reason`,{start:{line:9,column:161},end:{line:9,column:167}}))===c?a.call(s,{name:`reason`,hash:{},data:i,loc:{start:{line:9,column:159},end:{line:9,column:169}}}):a)+`</td><td>`+(e.invokePartial(u(r,`names`),t,{name:`names`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</td></tr>
`},2:function(e,t,n,r,i){return` for <code>`+e.escapeExpression(e.lambda(t,t))+`</code>`},3:function(e,t,n,r,i){return`  <p class="empty">There are none.</p>
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`<section id="waivers" class="in-full" tabindex="-1">
  <h2>Waivers</h2>
  <p class="muted">Every waiver, sorted by its last day. A waived finding does not fail the audit until then.</p>
`+((e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`if`).call(t??(e.nullContext||{}),t,{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.program(3,i,0),data:i,loc:{start:{line:4,column:2},end:{line:15,column:9}}})??``)+`</section>
`},usePartial:!0,useData:!0});function au({waiver:e,daysLeft:t,repositories:n}){let{rule:r,guard:i,file:a,reason:o,expires:s,state:c}=e,l=t===0?`last day`:`${M.Ba(t,`day`)} left`;return{...{active:{tone:t<=30?`warning`:`waived`,label:l},unused:{tone:`waived`,label:`unused`},expired:{tone:`error`,label:`expired`}}[c],rule:r,limits:[i,a].filter(Boolean),reason:o,expires:s,names:G(n)}}var ou=/* @__PURE__ */ e.n({renderHtml:()=>uu});function su(e){let t=tu(e.map(e=>typeof e==`string`?{text:e}:{text:e.code,isCode:!0}));return{toHTML:()=>t}}function cu(e){let t=j.pt(rc(function(e){let{policy:t,commit:n,url:r,findings:i,hooks:a,guards:o,delay:s,change:c,waivers:l,nestedProjects:u}=e,{owners:d=[],topics:f=[],contact:p,statusChange:m}=e,h=[{title:`Why its status changed`,items:m?.causes.map(M.Wa)??[]},{title:`Fixed`,items:c?.mended.map(M.w)??[]},{title:`Policy loosened`,items:c?.loosens.map(M.Wa)??[]},{title:`Policy entries with no effect`,items:M.K(e)},{title:`Waivers`,items:l.map(M.X)},{title:`Nested projects`,items:u.map(M.G)}],g=[{head:[`Hook`,`Event`,...j.o.map(e=>M.I[e]),`refusals reached`,`time`],rows:a.map(lc)},{head:M.F,rows:o.map(t=>uc(t,e))}];return{summary:M.O(e),policy:t,commit:n?.slice(0,12),url:b(r),owners:d.join(`, `),topics:f.join(`, `),contact:ec(p),groups:M._(i).map(({lead:t,related:n,effects:r})=>{let i=[...r,...n];return{lead:cc(t,e),others:i.map(t=>cc(t,e)),count:M.b(i)}}),lists:h.filter(({items:e})=>e.length>0),tables:g.filter(({rows:e})=>e.length>0),rootOnly:M.q(e),delay:s&&a.length>0&&M.V(s)}}(e),{helpers:{prose:su},partials:{contact:nc,finding:dc}}));return{toHTML:()=>t}}function lu(e){return`sha256-${(0,a.createHash)(`sha256`).update(e).digest(`base64`)}`}function uu(e){let t=M.Pn(e),n=e.repositories.toSorted(M.rt),r=t?[]:M.at(n,6),i=new Set(n.filter(M.On).map(e=>e.contact)),a=[ru,ol,el,dl,eu].map(e=>e({})).join(``),o={title:t?.name??e.scope?.owner??M.Ba(n.length,`repository`,`repositories`),status:function(e){let t=M.Nn(e);return t===`error`?{key:t,label:`incomplete`}:t===`not-applicable`&&!M.Pn(e)?{key:t,label:`nothing audited`}:tc(t)}(e),summary:t?M.O(t):M.j(e),time:M.A(e.createdAt),policy:M.Mn(e),errors:e.errors,contact:i.size===1&&ec([...i][0]),hasResults:n.some(M.On),overview:function(e,t){let n=e.filter(({restsOnBaseline:e})=>e);return{figures:function(e,t){let n=e.flatMap(e=>e.findings),r=[Q(K(`error`,n),`errors`,`missing`,t?void 0:{finding:`errors`}),Q(K(`warning`,n),`warnings`,`partial`,t?void 0:{finding:`warnings`}),Q(n.filter(({waiver:e})=>e).length,`waived`,``,t?void 0:{finding:`waiver`})];if(t)return r;let i=M.Tn(e);return[Q(i.fail,`fail the policy`,`missing`,{status:`fail`}),Q(i.pass,`pass`,`held`,{status:`pass`}),Q(i.error,`not audited`,`unverified`,{status:`error`}),...r]}(e,t),exposure:function(e){let t=e.flatMap(M.jn);return[...new Set(t.map(({id:e})=>e))].map(e=>{let n=t.filter(t=>t.id===e),r=e=>n.filter(t=>t.status===e).length,i=0,a=Object.keys(M.P).filter(r).map(e=>{let t=100*r(e)/n.length;return i+=t,{status:e,mark:M.P[e],count:M.Ha(r(e)),x:i-t,width:t}});return{id:e,summary:`held in ${M.Ha(r(`held`))} of ${M.Ha(n.length)} audited`,detail:a.map(({count:e,status:t})=>`${e} ${t}`).join(`, `),parts:a}})}(e),onBaseline:n.length>0&&{count:M.Ba(n.length,`repository`,`repositories`),passing:M.Ha(M.Tn(n).pass),address:Z({finding:`baseline`})}}}(n,t),changes:function(e,t){let{previous:n}=e,r=t.find(e=>e.change)?.change,i=n?M.A(n.createdAt):r&&M.S(r);if(!i)return;let a=new Set(t),o=M.k(e).map(({repository:e,kind:t,summary:n})=>({name:e.name,anchor:a.has(e)&&U(e),kind:t,summary:[` `,...n]})),s=t.flatMap(({findings:e})=>e.filter(({isNew:e})=>e)),c=M.y(t),l=[{title:`Changes of status`,isPrintedInFull:!0,...W(o,8)},{title:`Other changes`,isPrintedInFull:!1,...W(function(e){let t=e.flatMap(e=>e.change?{repository:e,...e.change}:[]),n=(e,t,n)=>({name:e.name,anchor:U(e),kind:t,summary:n});return[...t.filter(({repository:e})=>M.Dn(e)).map(e=>n(e.repository,`new`,[` `,...M.C(e.repository,e),`.`])),...t.filter(({loosens:e})=>e.length>0).map(({repository:e,loosens:t})=>n(e,`loosened`,M.Wa(`: ${t.join(` `)}`))),...t.flatMap(({repository:e,mended:[t,...r]})=>{let i=r.length>0?` It also fixed ${M.Ba(r.length,`other finding`)}.`:``;return t?n(e,`fixed`,[`: `,...M.w(t),i]):[]})]}(t.filter(({statusChange:e})=>!e)),8)}];return{against:i,remarks:[n&&o.length===0&&`No status changed.`,c&&`Findings: ${c}.`,s.length>0&&`The new ones are ${M.b(s)}.`,...n?.differences??[]].filter(Boolean).join(` `),lists:l.filter(({shown:e})=>e.length>0)}}(e,n),actions:function(e,t){let{fail:n,pass:r}=M.Tn(t);return e.map(e=>{let{findings:t,isError:i,wouldPass:a,wouldPassInAll:o}=e,s=i?`error`:`warning`;return{...M.x(e),severity:s,findings:M.Ba(t.length,s),address:Z({finding:rl(e)}),count:M.Ba(e.repositories.length,`repository`,`repositories`),share:100*e.repositories.length/(n+r),wouldPass:i?M.Ha(a):`–`,wouldPassInAll:i?`${M.Ha(o)} of ${M.Ha(n)}`:`–`}})}(r,n),waivers:function(e){return oe(e).map(au)}(e),heatMap:function(e,t,n){let r=new Set(e.flatMap(M.jn).map(({id:e})=>e)),i=[.../* @__PURE__ */ new Set([...r,...e.flatMap(({guards:e})=>e.map(({id:e})=>e))])],a=e.map((e,n)=>({...function(e,t,n){let{name:r,status:i,findings:a}=e,o=n.map(t=>al(t,e)),[s,c]=[K(`error`,a),K(`warning`,a)];return{name:r,anchor:U(e),status:tc(i),summary:M.O(e),isAudited:M.On(e)&&!e.reason,cells:o,counts:[{label:`errors`,tone:s?`error`:`none`,text:M.Ha(s)},{label:`warnings`,tone:c?`warning`:`none`,text:M.Ha(c)}],isNew:M.Dn(e),isWaived:a.some(({waiver:e})=>e),isLater:t>=50,ranks:{status:t,...Object.fromEntries(o.map(({id:e,rank:t})=>[X(e),t])),errors:-s,warnings:-c},repository:e}}(e,n,i),choices:function(e,t){let{status:n,guards:r,owners:i=[],topics:a=[]}=e,o=e=>({value:j.ft(e),label:j.ft(e)}),s=M.jn(e);return{status:[{value:n,label:M.R[n]}],guard:r.filter(e=>e.status!==`held`).map(e=>({...o(e.id),label:`${e.id} not held`,rank:Number(!s.includes(e))})),finding:function(e,t){let n=({name:e,typical:t,isError:n})=>e===`init`?`Run hookproof init`:`Fix ${t.rule}${n?``:` warnings`}`,r=new Set(e.findings.map(({rule:e})=>e));return[...Y.flatMap(([t,n,r],i)=>r(e)?{value:t,label:n,rank:i}:[]),...t.filter(({repositories:t})=>t.includes(e)).map(e=>({value:rl(e),label:n(e),rank:Y.length})),...[...r].map(e=>({value:`rule:${e}`,label:e,rank:Y.length+1}))]}(e,t),team:[...new Set(i)].map(o),topic:[...new Set(a)].map(o)}}(e,t)})),o=function(e){return J.map(t=>({name:t,title:nl[t],options:M.Ya(e.flatMap(e=>e[t]),({value:e})=>e).map(([{value:e,label:t,rank:n=0},...r])=>({value:e,name:t,rank:n,count:M.Ha(r.length+1)})).sort((e,t)=>e.rank-t.rank||j.I(e,t))})).filter(({options:e})=>e.length>0)}(a.map(({choices:e})=>e)),s=new il,c=a.map(({name:e,choices:t,ranks:n,repository:r})=>({name:j.ft(e),facets:function(e){return Object.fromEntries(J.map(t=>[t,e[t].map(({value:e})=>e)]))}(t),ranks:n,...s.add(r)})),l=(e,t,n,r=!1)=>({key:e,title:t,kind:n,isOptional:r});return{title:n?`Guards and findings`:`Repositories`,isSole:n,isEmpty:a.length===0,menus:o,groupings:o.filter(({name:e})=>e===`team`||e===`topic`),columns:[l(`name`,`Repository`,`name`),l(`status`,`Status`,`state`),...i.map(e=>l(X(e),e,`guard`,!r.has(e))),l(`errors`,`Errors`,`count`),l(`warnings`,`Warnings`,`count`)],rest:i.length+2,key:Object.entries(M.P).map(([e,t])=>({status:e,mark:t})),hasBaseline:e.some(({restsOnBaseline:e})=>e),rows:a,data:function(e){return JSON.stringify(e).replaceAll(`<`,`\\u003c`)}({...s.data,rows:c})}}(n,r,!!t),risks:{failOpen:{...sc(n,({findings:e})=>e.filter(M.En).sort(M.nt).map(ac)),heading:`Failure`,none:`None found.`,tag:`fail-open`},timing:function(e){let t=/* @__PURE__ */ new Map,n=e.flatMap(e=>e.hooks.map(t=>({repository:e,hook:t,ms:t.slowestMs??t.typicalMs}))).flatMap(({ms:e,...t})=>e!==void 0&&t.hook.timeoutMs>0&&!t.hook.async?{ms:e,...t}:[]).sort((e,t)=>t.ms/t.hook.timeoutMs-e.ms/e.hook.timeoutMs);for(let{repository:e,hook:r,ms:i}of n){let n=JSON.stringify([r.name,r.command,r.timeoutMs]),a=t.get(n)??{name:r.name,ms:i,timeoutMs:r.timeoutMs,where:/* @__PURE__ */ new Set};t.set(n,a),a.where.add(e)}return[...t.values()].slice(0,8).map(({name:e,ms:t,timeoutMs:n,where:r})=>{let i=100*t/n;return{name:e,names:G([...r]),percent:i<1?`<1`:Math.floor(i),width:Math.min(100,Math.max(.5,i)),tone:i>=100?`missing`:i>=50?`partial`:`calm`,slowest:M.Va(t),timeout:M.Va(n)}})}(n),unverified:{...sc(n,oc),heading:`Reason`,none:e.errors.length>0?`The audit is incomplete: see the top of this page.`:`Nothing.`,tag:`unverified`}},facts:function(e){let{repositories:t,scope:n,policy:r,sandbox:i,tool:a,createdAt:o}=e,s=M.D(e),c=M.wn(e),l=t.filter(({stats:e})=>e.cached).length,u=t.filter(e=>e.policy!==r.source).length,d=(...e)=>e.filter(Boolean).join(` `),f=d(`${M.Ba(t.length,`repository`,`repositories`)}${n?.owner?` of ${n.owner}`:``}.`,n&&`${M.Ha(n.listed)} were listed, and filters excluded ${M.Ha(n.filteredOut)}.`,n?.shard&&`This is only shard ${n.shard.index} of ${n.shard.of}.`),p=d(`${M.Ba(c,`hook run`)}${i?` in ${i.backend}`:``}.`,i?.image&&`The image was ${i.image}.`,l&&`${M.Ba(l,`unchanged result`)} came from the cache.`),m=u?` In ${M.Ba(u,`repository`,`repositories`)} it has more layers, which the evidence names.`:``;return[{label:`What`,value:s?[f,` `,...s]:[f]},{label:`When`,value:[M.A(o)]},{label:`Policy`,value:[{code:r.source},`, digest `,{code:r.digest.slice(0,12)},`.${m}`]},{label:`How`,value:[d(p,M.E(e))]},{label:`Tool`,value:[`hookproof ${a.version}. Verdicts are modelled on Claude Code ${a.claudeCode}.`]}]}(e),style:a,script:us,styleHash:lu(a),scriptHash:lu(us)};return j.pt(ul(o,{helpers:{prose:su,evidence:cu},partials:{overview:cl,changes:ds,actions:ls,waivers:iu,heatMap:tl,risks:nu,names:sl,contact:nc}}))}var du=/* @__PURE__ */ e.n({renderSarif:()=>rd});function $(...e){return{text:e.map(e=>j.ft(e)).join(`
`).replace(/[[\]]/g,`\\$&`).replace(/[{}]/g,`$&$&`)}}function ed(e,{file:t,line:n,column:r,extent:i}){return{physicalLocation:{artifactLocation:{uri:t.startsWith(`/`)?`file://${x(t.replace(/^\/+/,`/`))}`:x(e+t)},region:i?{startLine:1}:{startLine:n,startColumn:r}}}}function td({isNew:e}){if(e!==void 0)return e?`new`:`unchanged`}function nd({id:e,summary:t,page:n,traits:r}){return{id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} See \`hookproof explain ${e}\`.`,markdown:n},properties:{tags:[`security`,...r.filter(e=>e===`fail-open`)]}}}function rd(e){let{repositories:t,tool:n,createdAt:r}=e,i=M.Pn(e),a=b(i?.url),o=[...e.errors,...t.flatMap(e=>e.status===`error`?[`${e.name}: ${M.O(e)}`]:[])],s=t.flatMap(e=>M.jn(e).flatMap(({id:t,holdsFrom:n})=>n?{repository:e.name,id:t,holdsFrom:n}:[])),c={tool:{driver:{name:`hookproof`,version:n.version,rules:M.Qn.map(nd)}},invocations:[{executionSuccessful:o.length===0,endTimeUtc:r,toolExecutionNotifications:o.map(e=>({level:`error`,message:$(e)}))}],versionControlProvenance:a&&[{repositoryUri:a,revisionId:i?.commit}],results:t.flatMap(e=>e.findings.toSorted(M.nt).map(t=>function(e,t,n){let{rule:r,severity:i,registeredAt:a,repair:o,reproduce:s,fingerprint:c,waiver:l}=e,u=n?t.folder:t.name.replace(/^\/+/,``),d=u?`${u}/`:``,f=M.z(e).map(({text:e})=>`${M.Ga(e)}.`),p=n?c:j.W([t.name,c]);return{ruleId:r,ruleIndex:M.$n.indexOf(r),level:l?`note`:i,message:$(e.message,...f.slice(0,10),`Fix: ${o}`,...s?[`Reproduce: \`${s}\``]:[],...l?[`Waived until ${l.expires}: ${l.reason}`]:[]),locations:[ed(d,e)],relatedLocations:a&&[{id:1,...ed(d,a),message:$(`The hook is registered here.`)}],partialFingerprints:{"hookproof/v1":p},baselineState:td(e),suppressions:l&&[{kind:`external`,status:`accepted`,justification:`${l.reason} (until ${l.expires})`}],properties:{repository:t.name,policy:t.policy,severity:i}}}(t,e,!!i))),properties:{policy:M.Mn(e),status:e.status,heldGuards:s}};return j.mt({$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[c]})}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return F}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return dr}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return w}}),Object.defineProperty(exports,"f",{enumerable:!0,get:function(){return y}}),Object.defineProperty(exports,"g",{enumerable:!0,get:function(){return s}}),Object.defineProperty(exports,"h",{enumerable:!0,get:function(){return m}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return L}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return cr}}),Object.defineProperty(exports,"m",{enumerable:!0,get:function(){return p}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return ou}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return I}}),Object.defineProperty(exports,"p",{enumerable:!0,get:function(){return g}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return ts}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return ei}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return du}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return un}});
//# sourceMappingURL=formats.js.map