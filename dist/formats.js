"use strict";const e=require("./rolldown-runtime.js"),k=require("./start.js"),A=require("./audit.js");let r=require("node:path"),i=require("node:crypto"),a=require("node:fs/promises");r=e.r(r,1);var o=/* @__PURE__ */ e.n({mergeReports:()=>l});function s(e){throw new k.J(k.it(`Cannot merge: ${e}`))}function c(e,t,n){let[r,...i]=e,a=r&&i.find(({report:e})=>JSON.stringify(n(e))!==JSON.stringify(n(r.report)));a&&s(`${r.name} and ${a.name} ${t}.`)}function l(e){let t=({scope:e})=>e?.shard?.index??0,n=e.map(({report:e})=>e).sort((e,n)=>t(e)-t(n)||k.j(e.repositories[0]??{name:``},n.repositories[0]??{name:``})),[r]=n;r||s(`there is no report.`);let i=n.find(({scope:e})=>e?.shard)?.scope?.shard?.of;if(n.length===1&&!i)return r;c(e,`were made under different policies`,({policy:e})=>e.digest),c(e,`were made by different versions of hookproof`,({tool:e})=>e.version);let a=n.some(({scope:e})=>e?.shard??e?.owner);return a&&(c(e,`are not shards of the same split`,({scope:e})=>e?.shard?.of),c(e,`cover different sets of repositories`,({scope:e})=>[e?.owner,e?.digest])),i?function(e,t){let n=/* @__PURE__ */ new Map;for(let{name:r,report:i}of e){let e=i.scope?.shard?.index??0;e>t&&s(`${r} claims to be shard ${e} of ${t}.`),n.has(e)&&s(`${n.get(e)} and ${r} are both shard ${e} of ${t}.`),n.set(e,r)}let r=[];for(let e=1;e<=t&&r.length<1e3;e+=1)n.has(e)||r.push([String(e)]);let i=A.Fi(A.Ni(r,10));r.length===1&&s(`shard ${i} of ${t} is missing.`),r.length>1&&s(`shards ${i} of ${t} are missing.`)}(e,i):function(e){let t=/* @__PURE__ */ new Map;for(let n of e)for(let e of n.report.repositories){let{name:r}=e,i=t.get(r);if(i&&i!==n){let t=k.E(e)?`a private repository`:r;s(`${i.name} and ${n.name} both cover ${t}. To compare two reports, use --previous.`)}t.set(r,n)}}(e),{...k.k(n.flatMap(({repositories:e})=>e),{policy:r.policy,sandbox:n.find(({sandbox:e})=>e)?.sandbox,scope:a&&r.scope?{...r.scope,shard:void 0}:void 0,errors:[...new Set(n.flatMap(({errors:e})=>e))].sort(),createdAt:n.map(({createdAt:e})=>e).sort()[0]}),tool:r.tool}}function u(e){if(e&&/^https?:\/\//.test(e)&&URL.canParse(e))return new URL(e).href.replace(/[()|`\\<>"' ]|(?<=#.*)#/g,e=>`%${e.charCodeAt(0).toString(16)}`)}function d(e){return e.split(`/`).map(e=>encodeURIComponent(e.replace(/\p{Cs}/gu,`�`))).join(`/`)}function f({url:e,commit:t},{file:n,line:r}){let i=k.it(n)===n&&n.split(`/`).every(e=>!/^\.{0,2}$/.test(e));if(e&&i&&/^[0-9a-f]+$/.test(t??``))return u(`${e}/blob/${t}/${d(n)}#L${r}`)}const p=/^[\p{L}\p{N}]?[\p{L}\p{M}\p{N}'’%,-]*$|^\d[\d.:/]*$|^[✓✗◐–…]$/u,m=/\b[0-9a-f]{7,}\b|[a-z]-\d+\b(?<!UTF-8)|^www$/i,h=/^([("“‘]*)(.*?)([)"”’.,;:!?]*)$/s;function g(e,t){let n=(e.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),0);return"`".repeat(Math.max(t,n+1))}function _(e){let t=[];for(let n of e.filter(e=>typeof e==`string`?e:e.code)){let e=t.at(-1);typeof e==`string`&&typeof n==`string`?t.splice(-1,1,e+n):typeof e==`object`&&typeof n==`object`?t.splice(-1,1,{code:e.code+n.code}):t.push(n)}return t}function v(e){let t=_(_(e).flatMap(e=>typeof e==`string`?k.it(e).split(/( +)/).flatMap(e=>{if(e.startsWith(` `))return[` `];let[,t=``,n=``,r=``]=h.exec(e)??[];return p.test(n)&&!m.test(n)&&!n.startsWith(`-`)?[e]:[t,{code:n},r]}):[{code:k.it(e.code,500)}])).map(e=>typeof e==`string`?e:function(e){let t=g(e,1),n=/^[` ]|[` ]$/.test(e)&&e.trim()?` `:``;return`${t}${n}${e}${n}${t}`}(e.code));return k.st(t.join(``)).trim()}function y(e){return v([{code:e}])}function b(e,t=`text`){let n=k.at(e),r=g(n,3);return`${r}${t}
${n}
${r}`}function x(e,t){let n=u(t);return n&&e?`[${e}](${n})`:e}function S(e){return`| ${e.map(e=>e.replaceAll(`\\|`,`\\ |`).replaceAll(`|`,`\\|`)).join(` | `)} |`}const C=e=>Buffer.byteLength(e);function w({repositories:e,createdAt:t}){let n=/* @__PURE__ */ new Map,r=({rule:e,repository:t,guard:n,file:r,reason:i,expires:a})=>JSON.stringify([a,e,t,n,r,i]);for(let i of e)for(let e of i.waivers){let a=Math.round((Date.parse(e.expires)-Date.parse(t.slice(0,10)))/864e5),o=`${r(e)} ${e.state}`,s=n.get(o)??{waiver:e,daysLeft:a,repositories:[]};s.repositories.push(i),n.set(o,s)}return[...n].filter(([,{waiver:e}])=>e.state!==`unused`||!n.has(`${r(e)} active`)).sort(([e],[t])=>k.j({name:e},{name:t})).map(([,e])=>e)}var T=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.extend=a,e.indexOf=function(e,t){for(var n=0,r=e.length;n<r;n++)if(e[n]===t)return n;return-1},e.escapeExpression=function(e){if(typeof e!=`string`){if(e&&typeof e.toHTML==`function`)return e.toHTML();if(e==null)return``;if(!e)return e+``;e=``+e}return r.test(e)?e.replace(n,i):e},e.isEmpty=function(e){return!!(!e&&e!==0||c(e)&&e.length===0)},e.createFrame=function(e){var t=a({},e);return t._parent=e,t},e.blockParams=function(e,t){return e.path=t,e},e.appendContextPath=function(e,t){return(e?e+`.`:``)+t};var t={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#x27;`,"`":`&#x60;`,"=":`&#x3D;`},n=/[&<>"'`=]/g,r=/[&<>"'`=]/;function i(e){return t[e]}function a(e){for(var t=1;t<arguments.length;t++)for(var n in arguments[t])Object.prototype.hasOwnProperty.call(arguments[t],n)&&(e[n]=arguments[t][n]);return e}var o=Object.prototype.toString;e.toString=o;var s=function(e){return typeof e==`function`};s(/x/)&&(e.isFunction=s=function(e){return typeof e==`function`&&o.call(e)===`[object Function]`}),e.isFunction=s;
/* istanbul ignore next */
var c=Array.isArray||function(e){return e&&typeof e==`object`?o.call(e)===`[object Array]`:!1};e.isArray=c})),E=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=[`description`,`fileName`,`lineNumber`,`endLineNumber`,`message`,`name`,`number`,`stack`];function r(e,t){var i=t&&t.loc,a=void 0,o=void 0,s=void 0,c=void 0;i&&i.start&&(a=i.start.line,s=i.start.column,i.end&&(o=i.end.line,c=i.end.column),e+=` - `+a+`:`+s);for(var l=Error.prototype.constructor.call(this,e),u=0;u<n.length;u++)this[n[u]]=l[n[u]];
/* istanbul ignore else */
Error.captureStackTrace&&Error.captureStackTrace(this,r);try{i&&(this.lineNumber=a,this.endLineNumber=o,Object.defineProperty?(Object.defineProperty(this,"column",{value:s,enumerable:!0}),Object.defineProperty(this,"endColumn",{value:c,enumerable:!0})):(this.column=s,this.endColumn=c))}catch{}}r.prototype=/* @__PURE__ */ Error(),e.default=r,t.exports=e.default})),ee=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=T();e.default=function(e){e.registerHelper(`blockHelperMissing`,function(t,r){var i=r.inverse,a=r.fn;if(t===!0)return a(this);if(t===!1||t==null)return i(this);if(n.isArray(t))return t.length>0?(r.ids&&(r.ids=[r.name]),e.helpers.each(t,r)):i(this);if(r.data&&r.ids){var o=n.createFrame(r.data);o.contextPath=n.appendContextPath(r.data.contextPath,r.name),r={data:o}}return a(t,r)})},t.exports=e.default})),te=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=T(),i=(n=E())&&n.__esModule?n:{default:n};function a(e){try{var t=e.return;r.isFunction(t)&&t.call(e)}catch{}}e.default=function(e){e.registerHelper(`each`,function(e,t){if(!t)throw new i.default(`Must pass iterator to #each`);var n=t.fn,o=t.inverse,s=0,c=``,l=void 0,u=void 0;t.data&&t.ids&&(u=r.appendContextPath(t.data.contextPath,t.ids[0])+`.`),r.isFunction(e)&&(e=e.call(this)),t.data&&(l=r.createFrame(t.data));function d(e,t,i,a){l&&(l.key=e,l.index=t,l.first=t===0,l.last=!!i,u&&(l.contextPath=u+e)),c+=n(a,{data:l,blockParams:r.blockParams([a,e],[u+e,null])})}if(e&&typeof e==`object`){if(r.isArray(e))for(var f=e.length;s<f;s++)s in e&&d(s,s,s===e.length-1,e[s]);else if(typeof Symbol==`function`&&e[Symbol.iterator])for(var p=e[Symbol.iterator](),m=p.next();!m.done;){var h=p.next();try{d(s,s,h.done,m.value)}catch(e){throw h.done||a(p),e}m=h,s++}else(function(){var t=void 0;Object.keys(e).forEach(function(n){t!==void 0&&d(t,s-1,!1,e[t]),t=n,s++}),t!==void 0&&d(t,s-1,!0,e[t])})()}return s===0&&(c=o(this)),c})},t.exports=e.default})),ne=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=(n=E())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`helperMissing`,function(){if(arguments.length!==1)throw new r.default(`Missing helper: "`+arguments[arguments.length-1].name+`"`)})},t.exports=e.default})),re=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=T(),i=(n=E())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`if`,function(e,t){if(arguments.length!=2)throw new i.default(`#if requires exactly one argument`);return r.isFunction(e)&&(e=e.call(this)),!t.hash.includeZero&&!e||r.isEmpty(e)?t.inverse(this):t.fn(this)}),e.registerHelper(`unless`,function(t,n){if(arguments.length!=2)throw new i.default(`#unless requires exactly one argument`);return e.helpers.if.call(this,t,{fn:n.inverse,inverse:n.fn,hash:n.hash})})},t.exports=e.default})),ie=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){e.registerHelper(`log`,function(){for(var t=[void 0],n=arguments[arguments.length-1],r=0;r<arguments.length-1;r++)t.push(arguments[r]);var i=1;n.hash.level==null?n.data&&n.data.level!=null&&(i=n.data.level):i=n.hash.level,t[0]=i,e.log.apply(e,t)})},t.exports=e.default})),ae=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){e.registerHelper(`lookup`,function(e,t,n){return e&&n.lookupProperty(e,t)})},t.exports=e.default})),oe=/* @__PURE__ */ e.t(((e,t)=>{var n;e.__esModule=!0;var r=T(),i=(n=E())&&n.__esModule?n:{default:n};e.default=function(e){e.registerHelper(`with`,function(e,t){if(arguments.length!=2)throw new i.default(`#with requires exactly one argument`);r.isFunction(e)&&(e=e.call(this));var n=t.fn;if(r.isEmpty(e))return t.inverse(this);var a=t.data;return t.data&&t.ids&&(a=r.createFrame(t.data),a.contextPath=r.appendContextPath(t.data.contextPath,t.ids[0])),n(e,{data:a,blockParams:r.blockParams([e],[a&&a.contextPath])})})},t.exports=e.default})),se=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.registerDefaultHelpers=function(e){n.default(e),r.default(e),i.default(e),a.default(e),o.default(e),s.default(e),c.default(e)},e.moveHelperToHooks=function(e,t,n){e.helpers[t]&&(e.hooks[t]=e.helpers[t],n||(e.helpers[t]=void 0))};
// istanbul ignore next
function t(e){return e&&e.__esModule?e:{default:e}}var n=t(ee()),r=t(te()),i=t(ne()),a=t(re()),o=t(ie()),s=t(ae()),c=t(oe())})),ce=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=T();e.default=function(e){e.registerDecorator(`inline`,function(e,t,r,i){var a=e;return t.partials||(t.partials={},a=function(i,a){var o=r.partials;r.partials=n.extend({},o,t.partials);var s=e(i,a);return r.partials=o,s}),t.partials[i.args[0]]=i.fn,a})},t.exports=e.default})),le=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.registerDefaultDecorators=function(e){n.default(e)};var n=(t=ce())&&t.__esModule?t:{default:t}})),ue=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;var n=T(),r={methodMap:[`debug`,`info`,`warn`,`error`],level:`info`,lookupLevel:function(e){if(typeof e==`string`){var t=n.indexOf(r.methodMap,e.toLowerCase());e=t>=0?t:parseInt(e,10)}return e},log:function(e){if(e=r.lookupLevel(e),typeof console<`u`&&r.lookupLevel(r.level)<=e){var t=r.methodMap[e];console[t]||(t=`log`);var n=[...arguments].slice(1);console[t].apply(console,n)}}};e.default=r,t.exports=e.default})),D=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.createProtoAccessControl=function(e){var t=Object.create(null);t.__proto__=!1,n.extend(t,e.allowedProtoProperties);var r=Object.create(null);return r.constructor=!1,r.__defineGetter__=!1,r.__defineSetter__=!1,r.__lookupGetter__=!1,r.__lookupSetter__=!1,n.extend(r,e.allowedProtoMethods),{properties:{whitelist:t,defaultValue:e.allowProtoPropertiesByDefault},methods:{whitelist:r,defaultValue:e.allowProtoMethodsByDefault}}},e.resultIsAllowed=function(e,t,n){return function(e,t){return e.whitelist[t]===void 0?e.defaultValue===void 0?(function(e){i[e]!==!0&&(i[e]=!0,r.default.log(`error`,`Handlebars: Access has been denied to resolve the property "`+e+`" because it is not an "own property" of its parent.
You can add a runtime option to disable the check or this warning:
See https://handlebarsjs.com/api-reference/runtime-options.html#options-to-control-prototype-access for details`))}(t),!1):e.defaultValue:e.whitelist[t]===!0}(typeof e==`function`?t.methods:t.properties,n)},e.isPrototypeConstructor=function(e,t,n){return t===`constructor`&&typeof n==`function`&&e===n.prototype},e.resetLoggedProperties=function(){Object.keys(i).forEach(function(e){delete i[e]})};var n=T(),r=(t=ue())&&t.__esModule?t:{default:t},i=Object.create(null)})),O=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.HandlebarsEnvironment=l;
// istanbul ignore next
function t(e){return e&&e.__esModule?e:{default:e}}var n=T(),r=t(E()),i=se(),a=le(),o=t(ue()),s=D();e.VERSION=`4.7.10`,e.COMPILER_REVISION=8,e.LAST_COMPATIBLE_COMPILER_REVISION=7,e.REVISION_CHANGES={1:`<= 1.0.rc.2`,2:`== 1.0.0-rc.3`,3:`== 1.0.0-rc.4`,4:`== 1.x.x`,5:`== 2.0.0-alpha.x`,6:`>= 2.0.0-beta.1`,7:`>= 4.0.0 <4.3.0`,8:`>= 4.3.0`};var c=`[object Object]`;function l(e,t,n){this.helpers=e||{},this.partials=t||{},this.decorators=n||{},i.registerDefaultHelpers(this),a.registerDefaultDecorators(this)}l.prototype={constructor:l,logger:o.default,log:o.default.log,registerHelper:function(e,t){if(n.toString.call(e)===c){if(t)throw new r.default(`Arg not supported with multiple helpers`);n.extend(this.helpers,e)}else this.helpers[e]=t},unregisterHelper:function(e){delete this.helpers[e]},registerPartial:function(e,t){if(n.toString.call(e)===c)n.extend(this.partials,e);else{if(t===void 0)throw new r.default(`Attempting to register a partial called "`+e+`" as undefined`);this.partials[e]=t}},unregisterPartial:function(e){delete this.partials[e]},registerDecorator:function(e,t){if(n.toString.call(e)===c){if(t)throw new r.default(`Arg not supported with multiple decorators`);n.extend(this.decorators,e)}else this.decorators[e]=t},unregisterDecorator:function(e){delete this.decorators[e]},resetLoggedPropertyAccesses:function(){s.resetLoggedProperties()}},e.log=o.default.log,e.createFrame=n.createFrame,e.logger=o.default})),de=/* @__PURE__ */ e.t(((e,t)=>{function n(e){this.string=e}e.__esModule=!0,n.prototype.toString=n.prototype.toHTML=function(){return``+this.string},e.default=n,t.exports=e.default})),et=/* @__PURE__ */ e.t((e=>{e.__esModule=!0,e.wrapHelper=function(e,t){return typeof e==`function`?function(){var n=arguments[arguments.length-1];return arguments[arguments.length-1]=t(n),e.apply(this,arguments)}:e}})),tt=/* @__PURE__ */ e.t((e=>{var t;e.__esModule=!0,e.checkRevision=function(e){var t=e&&e[0]||1,n=i.COMPILER_REVISION;if(!(t>=i.LAST_COMPATIBLE_COMPILER_REVISION&&t<=i.COMPILER_REVISION)){if(t<i.LAST_COMPATIBLE_COMPILER_REVISION){var a=i.REVISION_CHANGES[n],o=i.REVISION_CHANGES[t];throw new r.default(`Template was precompiled with an older version of Handlebars than the current runtime. Please update your precompiler to a newer version (`+a+`) or downgrade your runtime to an older version (`+o+`).`)}throw new r.default(`Template was precompiled with a newer version of Handlebars than the current runtime. Please update your runtime to a newer version (`+e[1]+`).`)}},e.template=function(e,t){
/* istanbul ignore next */
if(!t)throw new r.default(`No environment passed to template`);if(!e||!e.main)throw new r.default(`Unknown template object: `+typeof e);e.main.decorator=e.main_d,t.VM.checkRevision(e.compiler);var o=e.compiler&&e.compiler[0]===7,l={strict:function(e,t,n){if(!e||!(t in e))throw new r.default(`"`+t+`" not defined in `+e,{loc:n});return l.lookupProperty(e,t)},lookupProperty:function(e,t){var n=e[t];if(n==null||Object.prototype.hasOwnProperty.call(e,t)&&!s.isPrototypeConstructor(e,t,n)||s.resultIsAllowed(n,l.protoAccessControl,t))return n},lookup:function(e,t){for(var n=e.length,r=0;r<n;r++){var i=e[r]&&l.lookupProperty(e[r],t);if(i!=null)return i}},lambda:function(e,t){return typeof e==`function`?e.call(t):e},escapeExpression:n.escapeExpression,invokePartial:function(i,a,o){o.hash&&(a=n.extend({},a,o.hash),o.ids&&(o.ids[0]=!0)),i=t.VM.resolvePartial.call(this,i,a,o),o.hooks=this.hooks,o.protoAccessControl=this.protoAccessControl;var s=t.VM.invokePartial.call(this,i,a,o);if(s==null&&n.isFunction(i))throw new r.default(`The partial `+o.name+` returned no output: partials must return a string`);if(s==null&&t.compile){if(typeof i!=`string`)throw new r.default(`The partial `+o.name+` could not be compiled: partials must be strings or functions returning strings`);o.partials[o.name]=t.compile(i,e.compilerOptions,t),s=o.partials[o.name](a,o)}if(s!=null){if(o.indent){for(var c=s.split(`
`),l=0,u=c.length;l<u&&(c[l]||l+1!==u);l++)c[l]=o.indent+c[l];s=c.join(`
`)}return s}throw new r.default(`The partial `+o.name+` could not be compiled when running in runtime-only mode`)},fn:function(t){var n=e[t];return n.decorator=e[t+`_d`],n},programs:[],program:function(e,t,n,r,i){var a=this.programs[e],o=this.fn(e);return t||i||r||n?a=c(this,e,o,t,n,r,i):a||=this.programs[e]=c(this,e,o),a},data:function(e,t){for(;e&&t--;)e=e._parent;return e},mergeIfNeeded:function(e,t){var r=e||t;return e&&t&&e!==t&&(r=n.extend({},t,e)),r},nullContext:Object.seal({}),noop:t.VM.noop,compilerInfo:e.compiler};function u(t){var n=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],r=n.data;u._setup(n),!n.partial&&e.useData&&(r=function(e,t){return t&&`root`in t||(t=t?i.createFrame(t):{},t.root=e),t}(t,r));var a=void 0,o=e.useBlockParams?[]:void 0;function s(t){return``+e.main(l,t,l.helpers,l.partials,r,o,a)}return e.useDepths&&(a=n.depths?t==n.depths[0]?n.depths:[t].concat(n.depths):[t]),s=d(e.main,s,l,n.depths||[],r,o),s(t,n)}return u.isTop=!0,u._setup=function(r){if(r.partial)l.protoAccessControl=r.protoAccessControl,l.helpers=r.helpers,l.partials=r.partials,l.decorators=r.decorators,l.hooks=r.hooks;else{var i={};f(i,t.helpers,l),f(i,r.helpers,l),l.helpers=i,e.usePartial&&(l.partials=l.mergeIfNeeded(r.partials,t.partials)),(e.usePartial||e.useDecorators)&&(l.decorators=n.extend({},t.decorators,r.decorators)),l.hooks={},l.protoAccessControl=s.createProtoAccessControl(r);var c=r.allowCallsToHelperMissing||o;a.moveHelperToHooks(l,`helperMissing`,c),a.moveHelperToHooks(l,`blockHelperMissing`,c)}},u._child=function(t,n,i,a){if(e.useBlockParams&&!i)throw new r.default(`must pass block params`);if(e.useDepths&&!a)throw new r.default(`must pass parent depths`);return c(l,t,e[t],n,0,i,a)},u},e.wrapProgram=c,e.resolvePartial=function(e,t,n){return e?typeof e!=`function`&&!n.name&&(n.name=e,e=u(n.partials,e)):e=n.name===`@partial-block`?u(n.data,`partial-block`):u(n.partials,n.name),e},e.invokePartial=function(e,t,a){var o=u(a.data,`partial-block`);a.partial=!0,a.ids&&(a.data.contextPath=a.ids[0]||a.data.contextPath);var s=void 0;if(a.fn&&a.fn!==l&&(function(){a.data=i.createFrame(a.data);var e=a.fn;s=a.data[`partial-block`]=function(t){var n=arguments.length<=1||arguments[1]===void 0?{}:arguments[1];return n.data=i.createFrame(n.data),n.data[`partial-block`]=o,e(t,n)},e.partials&&(a.partials=n.extend({},a.partials,e.partials))})(),e===void 0&&s&&(e=s),e===void 0)throw new r.default(`The partial `+a.name+` could not be found`);if(e instanceof Function)return e(t,a)},e.noop=l;var n=(
// istanbul ignore next
function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t})(T()),r=(t=E())&&t.__esModule?t:{default:t},i=O(),a=se(),o=et(),s=D();function c(e,t,n,r,i,a,o){function s(t){var i=arguments.length<=1||arguments[1]===void 0?{}:arguments[1],s=o;return o&&t!=o[0]&&(t!==e.nullContext||o[0]!==null)&&(s=[t].concat(o)),n(e,t,e.helpers,e.partials,i.data||r,a&&[i.blockParams].concat(a),s)}return s=d(n,s,e,o,r,a),s.program=t,s.depth=o?o.length:0,s.blockParams=i||0,s}function l(){return``}function u(e,t){if(e&&Object.prototype.hasOwnProperty.call(e,t))return e[t]}function d(e,t,r,i,a,o){if(e.decorator){var s={};t=e.decorator(t,s,r,i&&i[0],a,o,i),n.extend(t,s)}return t}function f(e,t,n){t&&Object.keys(t).forEach(function(r){e[r]=function(e,t){var n=t.lookupProperty;return o.wrapHelper(e,function(e){return e.lookupProperty=n,e})}(t[r],n)})}})),nt=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0,e.default=function(e){
/* istanbul ignore next */
typeof globalThis!=`object`&&(Object.prototype.__defineGetter__(`__magic__`,function(){return this}),__magic__.globalThis=__magic__,delete Object.prototype.__magic__);var t=globalThis.Handlebars;
/* istanbul ignore next */
e.noConflict=function(){return globalThis.Handlebars===e&&(globalThis.Handlebars=t),e}},t.exports=e.default})),rt=/* @__PURE__ */ e.t(((e,t)=>{e.__esModule=!0;
// istanbul ignore next
function n(e){return e&&e.__esModule?e:{default:e}}
// istanbul ignore next
function r(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)Object.prototype.hasOwnProperty.call(e,n)&&(t[n]=e[n]);return t.default=e,t}var i=r(O()),a=n(de()),o=n(E()),s=r(T()),c=r(tt()),l=n(nt());function u(){var e=new i.HandlebarsEnvironment;return s.extend(e,i),e.SafeString=a.default,e.Exception=o.default,e.Utils=s,e.escapeExpression=s.escapeExpression,e.VM=c,e.template=function(t){return c.template(t,e)},e}var d=u();d.create=u,l.default(d),d.default=d,e.default=d,t.exports=e.default})),t=/* @__PURE__ */ e.t(((e,t)=>{t.exports=rt().default})),n=/* @__PURE__ */ e.r(t()),it=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### New since the previous report

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`worse`),{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:0},end:{line:6,column:9}}})??``)+`
`},1:function(e,t,n,r,i){return`- `+(e.lambda(t,t)??``)+`
`},2:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Fixed

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`fixed`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:12,column:0},end:{line:14,column:9}}})??``)+`
`},3:function(e,t,n,r,i){return`- ✅ `+(e.lambda(t,t)??``)+`
`},4:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Most common causes

| Repositories | Would then pass | Cause | Fix |
|--:|--:|---|---|
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`causes`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:22,column:0},end:{line:24,column:9}}})??``)+`
`},5:function(e,t,n,r,i){return(e.lambda(t,t)??``)+`
`},6:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Repositories

| Repository | Status | Required guards | Findings |
|---|---|---|---|
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`repositories`),{name:`each`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:32,column:0},end:{line:34,column:9}}})??``)+`
`},7:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`### Waivers

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`waivers`),{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:40,column:0},end:{line:42,column:9}}})??``)+`
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`if`).call(a,o(t,`worse`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:8,column:7}}})??``)+(o(n,`if`).call(a,o(t,`fixed`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:0},end:{line:16,column:7}}})??``)+(o(n,`if`).call(a,o(t,`causes`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:17,column:0},end:{line:26,column:7}}})??``)+(o(n,`if`).call(a,o(t,`repositories`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:27,column:0},end:{line:36,column:7}}})??``)+(o(n,`if`).call(a,o(t,`waivers`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:37,column:0},end:{line:44,column:7}}})??``)},useData:!0});function j({name:e,url:t}){return x(y(e),t)}function at(e){let{status:t,findings:n,reason:r}=e,i=A.Bt(e),a=i.filter(e=>e.status!==`held`).map(e=>`${A.D[e.status]} ${y(e.id)} ${e.status}`);return{section:`repositories`,text:S([j(e),`${A.A[t]} ${A.j[t]}`,a.join(`, `)||(i.length>0?`all held`:`–`),r?v([r]):A.m(n)])}}function ot(e){let{repositories:t,wouldPass:n,typical:r}=e;return{section:`causes`,text:S([A.Mi(t.length),A.Mi(n),v(A.g(e)),v(A.Pi(r.repair))])}}function st(e){let{change:t}=e;return!t||!A.Rt(e)&&t.loosens.length===0?[]:[{section:`worse`,text:`${j(e)} ${v(A._(e,t))}.`}]}function ct(e){return(e.change?.mended??[]).map(t=>({section:`fixed`,text:`${j(e)}: ${v(A.v(t))}`}))}var lt=n.default.template({0:function(e,t,n,r,i){return`**Error:**`+(e.lambda(t,t)??``)+`

`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`**Shortened to fit:** `+e.escapeExpression(typeof(a=l(n,`cut`)||o(t,`cut`,{start:{line:9,column:45},end:{line:9,column:48}}))===c?a.call(s,{name:`cut`,hash:{},data:i,loc:{start:{line:9,column:43},end:{line:9,column:50}}}):a)+`. `+((typeof(a=l(n,`rest`)||o(t,`rest`,{start:{line:9,column:55},end:{line:9,column:59}}))===c?a.call(s,{name:`rest`,hash:{},data:i,loc:{start:{line:9,column:52},end:{line:9,column:62}}}):a)??``)+`

`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`## `+((typeof(a=l(n,`title`)||o(t,`title`,{start:{line:1,column:6},end:{line:1,column:11}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:1,column:3},end:{line:1,column:14}}}):a)??``)+`

`+((typeof(a=l(n,`summary`)||o(t,`summary`,{start:{line:3,column:3},end:{line:3,column:10}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:3,column:0},end:{line:3,column:13}}}):a)??``)+`

`+(l(n,`each`).call(s,l(t,`errors`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:8,column:9}}})??``)+((typeof(a=l(n,`body`)||o(t,`body`,{start:{line:9,column:3},end:{line:9,column:7}}))===c?a.call(s,{name:`body`,hash:{},data:i,loc:{start:{line:9,column:0},end:{line:9,column:10}}}):a)??``)+(l(n,`if`).call(s,l(t,`cut`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:10},end:{line:11,column:7}}})??``)+`---

`+((typeof(a=l(n,`method`)||o(t,`method`,{start:{line:14,column:3},end:{line:14,column:9}}))===c?a.call(s,{name:`method`,hash:{},data:i,loc:{start:{line:14,column:0},end:{line:14,column:12}}}):a)??``)+`
`},useData:!0}),ut=n.default.template({0:function(e,t,n,r,i){var a;return`, registered at `+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`registeredAt`)||e.strict(t,`registeredAt`,{start:{line:3,column:50},end:{line:3,column:62}}))==`function`?a.call(t??(e.nullContext||{}),{name:`registeredAt`,hash:{},data:i,loc:{start:{line:3,column:47},end:{line:3,column:65}}}):a)??``)},1:function(e,t,n,r,i){var a;return`
`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`source`)||e.strict(t,`source`,{start:{line:6,column:3},end:{line:6,column:9}}))==`function`?a.call(t??(e.nullContext||{}),{name:`source`,hash:{},data:i,loc:{start:{line:6,column:0},end:{line:6,column:12}}}):a)??``)+`
`},2:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`calls`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:10,column:0},end:{line:12,column:9}}})??``)},3:function(e,t,n,r,i){return`- `+(e.lambda(t,t)??``)+`
`},4:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`
The hook `+((typeof(a=s(n,`summary`)||e.strict(t,`summary`,{start:{line:16,column:12},end:{line:16,column:19}}))==`function`?a.call(o,{name:`summary`,hash:{},data:i,loc:{start:{line:16,column:9},end:{line:16,column:22}}}):a)??``)+`.
`+(s(n,`if`).call(o,s(t,`output`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:17,column:0},end:{line:20,column:7}}})??``)},5:function(e,t,n,r,i){var a;return`
`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`output`)||e.strict(t,`output`,{start:{line:19,column:3},end:{line:19,column:9}}))==`function`?a.call(t??(e.nullContext||{}),{name:`output`,hash:{},data:i,loc:{start:{line:19,column:0},end:{line:19,column:12}}}):a)??``)+`
`},6:function(e,t,n,r,i){var a;return`
This patch was tested, and fixes it:

`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`patch`)||e.strict(t,`patch`,{start:{line:28,column:3},end:{line:28,column:8}}))==`function`?a.call(t??(e.nullContext||{}),{name:`patch`,hash:{},data:i,loc:{start:{line:28,column:0},end:{line:28,column:11}}}):a)??``)+`
`},7:function(e,t,n,r,i){var a;return`
To reproduce it:

`+((typeof(a=(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`reproduce`)||e.strict(t,`reproduce`,{start:{line:34,column:3},end:{line:34,column:12}}))==`function`?a.call(t??(e.nullContext||{}),{name:`reproduce`,hash:{},data:i,loc:{start:{line:34,column:0},end:{line:34,column:15}}}):a)??``)+`
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return((typeof(a=l(n,`title`)||o(t,`title`,{start:{line:1,column:3},end:{line:1,column:8}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:1,column:0},end:{line:1,column:11}}}):a)??``)+` `+((typeof(a=l(n,`message`)||o(t,`message`,{start:{line:1,column:15},end:{line:1,column:22}}))===c?a.call(s,{name:`message`,hash:{},data:i,loc:{start:{line:1,column:12},end:{line:1,column:25}}}):a)??``)+`

`+((typeof(a=l(n,`place`)||o(t,`place`,{start:{line:3,column:3},end:{line:3,column:8}}))===c?a.call(s,{name:`place`,hash:{},data:i,loc:{start:{line:3,column:0},end:{line:3,column:11}}}):a)??``)+(l(n,`if`).call(s,l(t,`registeredAt`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:3,column:11},end:{line:3,column:72}}})??``)+`
`+(l(n,`if`).call(s,l(t,`source`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:0},end:{line:7,column:7}}})??``)+(l(n,`if`).call(s,l(t,`calls`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:0},end:{line:13,column:7}}})??``)+(l(n,`each`).call(s,l(t,`runs`),{name:`each`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:14,column:0},end:{line:21,column:9}}})??``)+`
**Fix:** `+((typeof(a=l(n,`fix`)||o(t,`fix`,{start:{line:23,column:12},end:{line:23,column:15}}))===c?a.call(s,{name:`fix`,hash:{},data:i,loc:{start:{line:23,column:9},end:{line:23,column:18}}}):a)??``)+`
`+(l(n,`if`).call(s,l(t,`patch`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:0},end:{line:29,column:7}}})??``)+(l(n,`if`).call(s,l(t,`reproduce`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:30,column:0},end:{line:35,column:7}}})??``)},useData:!0});const dt={error:`❌`,warning:`⚠️`,note:`ℹ️`};function M(e){return`${e.waiver?`🔕`:dt[e.severity]} **${A.B(e)}** ${y(e.rule)}:`}function N(e,t){return x(y(A.I(t)),f(e,t))}var en=n.default.template({0:function(e,t,n,r,i){return(e.lambda(t,t)??``)+`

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

`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`waivers`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:42,column:0},end:{line:45,column:9}}})??``)},10:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<details><summary>`+e.escapeExpression(typeof(a=s(n,`noteCount`)||e.strict(t,`noteCount`,{start:{line:48,column:20},end:{line:48,column:29}}))==`function`?a.call(o,{name:`noteCount`,hash:{},data:i,loc:{start:{line:48,column:18},end:{line:48,column:31}}}):a)+`</summary>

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
`},14:function(e,t,n,r,i){return` `+e.escapeExpression(e.lambda(t,t))+` |`},15:function(e,t,n,r,i){return`---|`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`each`).call(a,o(t,`added`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:4,column:9}}})??``)+(o(n,`if`).call(a,o(t,`fixed`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:0},end:{line:12,column:7}}})??``)+(o(n,`if`).call(a,o(t,`loosens`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:0},end:{line:20,column:7}}})??``)+(o(n,`if`).call(a,o(t,`notices`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:21,column:0},end:{line:28,column:7}}})??``)+(o(n,`if`).call(a,o(t,`old`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:29,column:0},end:{line:38,column:7}}})??``)+(o(n,`if`).call(a,o(t,`waivers`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:39,column:0},end:{line:46,column:7}}})??``)+(o(n,`if`).call(a,o(t,`notes`),{name:`if`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:47,column:0},end:{line:56,column:7}}})??``)+(o(n,`if`).call(a,o(t,`guards`),{name:`if`,hash:{},fn:e.program(11,i,0),inverse:e.noop,data:i,loc:{start:{line:57,column:0},end:{line:66,column:7}}})??``)+(o(n,`if`).call(a,o(t,`hooks`),{name:`if`,hash:{},fn:e.program(13,i,0),inverse:e.noop,data:i,loc:{start:{line:67,column:0},end:{line:76,column:7}}})??``)+(o(n,`each`).call(a,o(t,`remarks`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:77,column:0},end:{line:80,column:9}}})??``)},useData:!0});function tn(e){let{id:t,level:n,status:r,core:i,spellings:a,harmless:o}=e,s=A.F(e),c=n!==`off`&&r!==`held`?`**${s}**`:s;return S([y(t),n,c,...[i,a,o].map(A.V)])}function nn(e){let t=k.o.map(t=>{let n=e.matrix?.[t];return n?`${n.result===`fault`?`❌`:A.E[n.result]} ${v([n.outcome])}`:`–`}),n=A.W(e);return S([v([{code:e.name},n&&` (${n})`]),v([e.event,` `,{code:e.matcher??``}]),...t,A.N(e),e.typicalMs===void 0?`–`:A.ji(e.typicalMs)])}var rn=/* @__PURE__ */ e.n({renderMarkdown:()=>I});const P={pass:`the policy is met`,fail:`the policy is not met`,error:`the audit could not be completed`,"not-applicable":`the policy does not apply`};function F(e){return e.includes(`
`)?`

${b(k.rt(e,3e3))}`:` ${v(A.Pi(k.rt(e,600)))}`}function I(e,t){let{purpose:n,maxBytes:r=1/0,moreUrl:i}=t,a=e.repositories.map(e=>({...e,change:void 0})),o=n===`issue`?{...e,scope:void 0,repositories:a}:e,s=A.Ut(o),c=s?function(e,t){let{change:n,guards:r,hooks:i,waivers:a,nestedProjects:o,delay:s,status:c}=e,l=e.findings.toSorted(A.J),u=l.filter(({waiver:e,severity:t})=>!e&&t!==`note`),d=l.filter(({waiver:e,severity:t})=>!e&&t===`note`),f=u.filter(({isNew:e})=>e||!n),p=u.filter(({isNew:e})=>!e&&n),m=(e,t)=>t.map(t=>({section:e,text:t})),h=t=>function(e,t){let{message:n,waiver:r}=e,i=r?` ${v([`Waived until ${r.expires}: ${r.reason}`])}`:``;return`${M(e)} ${v(A.Pi(k.rt(n,400)))} (${N(t,e)})${i}`}(t,e),g=(t,n)=>n.map(n=>({section:t,text:h(n),full:function(e,t){let{message:n,registeredAt:r,repair:i,patch:a,reproduce:o}=e,s=A.M(e),c=s.slice(0,6).map(({text:e,isNew:t})=>`${t?`**New:** `:``}${v(e)}`);s.length>6&&c.push(`and ${s.length-6} more`);let l=A.G(e,t.hooks).slice(0,2).map(({summary:e,streams:t})=>{let n=t.flatMap(({name:e,text:t})=>A.U(t,5).map(t=>`${e}: ${t}`));return{summary:v(e),output:n.length>0&&b(n.join(`
`))}});return ut({title:M(e),message:v(A.Pi(n)),place:`At ${N(t,e)}`,registeredAt:r&&N(t,r),source:A.K(e)&&b(A.K(e)),calls:c,runs:l,fix:v(A.Pi(i)),patch:a&&b(a.replace(/\n$/,``),`diff`),reproduce:o&&b(o,`sh`)}).trimEnd()}(n,e)})),_=[...[A.z(e)??[]].flat(),...t&&s&&i.length>0?[A.P(s)]:[],...o.map(e=>`The folder ${v(A.L(e))}`)];return{tiers:[[...g(`added`,f.filter(A.zt)),...m(`notices`,A.R(e).map(v)),...m(`loosens`,n?.loosens.map(e=>v(A.Pi(e)))??[]),...m(`waivers`,a.map(e=>v([`The rule `,...A.H(e)])))],[...g(`old`,p.filter(A.zt)),...g(`added`,f.filter(e=>!A.zt(e))),...m(`fixed`,n?.mended.map(e=>v(A.v(e)))??[]),...m(`waivers`,l.filter(({waiver:e})=>e).map(h))],[...g(`old`,p.filter(e=>!A.zt(e))),...m(`remarks`,_),...t?[...m(`guards`,r.map(tn)),...m(`hooks`,i.map(nn))]:[]],m(`notes`,d.map(h))],render:e=>en({...e,oldCount:A.m(p),oldFails:c===`fail`&&!f.some(A.zt),noteCount:A.Ai(d.length,`note`),scenarios:k.o.map(e=>A.k[e])})}}(s,n===`summary`):function(e){let t=e.repositories.toSorted(A.Y),n=(...e)=>t.filter(({status:t})=>e.includes(t)).map(at),r=w(e).map(({waiver:e,repositories:t})=>({section:`waivers`,text:v([`In `,...A.Ni(t.map(({name:e})=>[{code:e}])),`, `,...A.H(e)])}));return{tiers:[A.X(t,8).map(ot),t.flatMap(st),r,n(`error`,`fail`),t.flatMap(ct),n(`pass`)],render:it}}(o),l=i?x(`See the whole report`,i):"For the rest, render the JSON report with `hookproof report`",u=s?.change?[`, against `,{code:A.h(s.change)}]:[],d=n===`issue`?`Policy: ${y(A.Vt(o))}.`:v([...A.y(o),` Audited ${A.C(o.createdAt)}`,...u,`.`]),f={...function(e,t){let n=A.Ut(e),r=A.Ht(e),i=e=>`${A.A[r]} hookproof: ${e}`;if(!n){let t=e.scope?.owner?` in ${y(e.scope.owner)}`:``,n=A.p(e.repositories);return{title:i(P[r]+t),summary:`**${A.w(e)}**${n?` Findings: ${n}.`:``}`}}let a=`${t===`summary`?`In ${y(n.name)}:`:`**Result:**`}${F(A.S(n))}`;return!n.change||r===`error`?{title:i(P[r]),summary:a}:{title:i(`this change ${v(A._(n,n.change))}`),summary:a}}(o,n),errors:o.errors.slice(0,5).map(F),method:n===`comment`&&i?`${d} ${x(`Details`,i)}`:d,rest:`${l}.`},p=function(e,t,n){let r=e.flat(),i=e.flatMap(e=>[...e.map(e=>({piece:e,text:e.text})),...e.flatMap(e=>e.full?[{piece:e,text:e.full}]:[])]),a=e=>{let n=/* @__PURE__ */ new Map,a=0;for(let{piece:t,text:r}of i){let i=C(r)-C(n.get(t)??``);if(a+i>e){if(n.has(t))continue;break}a+=i,n.set(t,r)}let o={};for(let[{section:e},t]of n)o[e]??=[],o[e].push(t);let s=[...n].filter(([{full:e},t])=>e&&e!==t).length;return t(o,{omitted:r.length-n.size,shortened:s})},o=n;for(;;){let e=a(o),t=C(e)-n;if(t<=0||o<0)return e;o-=Math.max(t,Math.ceil(n/200))}}(c.tiers,(e,{omitted:t,shortened:n})=>{let r=t+Math.max(0,o.errors.length-5),i=[r>0&&`${A.Ai(r,`item`)} left out`,n>0&&`${A.Ai(n,`finding`)} shortened`];return lt({...f,body:c.render(e),cut:i.filter(Boolean).join(`, `)})},r),m=`## ${A.A[o.status]} hookproof: ${o.status}
`;return[p,`${m}
${l}.
`,m].find(e=>Buffer.byteLength(e)<=r)??``}var an=/* @__PURE__ */ e.n({prepareToSave:()=>R,save:()=>z,saveBadges:()=>B}),on=/* @__PURE__ */ e.r(A.f(),1);async function L(e,t){try{await t()}catch(t){throw new k.J(`Cannot write ${e}: ${k.$(t)}`)}}async function R(e){let t=await(0,a.stat)(e).catch(()=>void 0),n=t!==void 0&&!t.isFile();return await L(e,async()=>{if(t?.isDirectory())throw Error(`it is a folder.`);n||(await(0,a.mkdir)(r.default.dirname(e),{recursive:!0}),await(0,a.access)(r.default.dirname(e),a.constants.W_OK))}),{isStream:n}}async function z(e,t,{fsync:n=!0}={}){let{isStream:r}=await R(e);await L(e,()=>r?(0,a.writeFile)(e,t):(0,on.default)(e,t,{fsync:n}))}async function B(e,t){let{badgeFiles:n}=await Promise.resolve().then(()=>V);for(let[i,a]of n(t))await z(r.default.join(e,i),a,{fsync:!1})}var sn=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lambda,d=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<svg xmlns="http://www.w3.org/2000/svg" width="`+l(typeof(a=d(n,`width`)||o(t,`width`,{start:{line:1,column:49},end:{line:1,column:54}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:1,column:47},end:{line:1,column:56}}}):a)+`" height="20" role="img" aria-label="`+l(u(o(d(t,`label`),`text`,{start:{line:1,column:95},end:{line:1,column:105}}),t))+`: `+l(u(o(d(t,`message`),`text`,{start:{line:1,column:111},end:{line:1,column:123}}),t))+`">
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
`},useData:!0}),V=/* @__PURE__ */ e.n({badgeFiles:()=>un,renderBadge:()=>J});const H=`hookproof`,U={green:`1a7f37`,amber:`9a6700`,red:`cf222e`,grey:`6e7781`};function W(e){let{findings:t}=e,n=A.Bt(e);return n.some(({status:e})=>e===`unverified`)?`unverified`:t.some(A.zt)?`known errors`:t.some(({waiver:e,severity:t})=>e&&t===`error`)?`passing with waivers`:n.some(({status:e})=>e!==`held`)?`guards not held`:t.some(e=>e.severity!==`note`&&A.sn(e,`unobserved`))?`unverified`:void 0}function G(e){if(e.status===`error`)return{message:`not audited`,colour:`amber`};if(e.status===`not-applicable`)return{message:`not applicable`,colour:`grey`};if(e.status===`fail`)return{message:`failing`,colour:`red`};let t=W(e);return t?{message:t,colour:`amber`}:{message:`passing`,colour:`green`}}function K(e){let t=A.Ut(e);if(e.errors.length>0||e.scope?.shard)return{message:`incomplete`,colour:`amber`};if(t)return G(t);let{pass:n,fail:r,error:i}=A.It(e.repositories);if(n+r+i===0)return{message:`not applicable`,colour:`grey`};let a=e.repositories.filter(e=>e.status===`pass`&&W(e)).length,o=a>0?`, ${A.Mi(a)} with caveats`:``,s=`${A.Mi(n)}/${A.Mi(n+r+i)} passing${o}`;return r>0?{message:s,colour:`red`}:{message:s,colour:i+a>0?`amber`:`green`}}function q(e,t){let n=e.replace(/[^ ,/fijlrt]/g,``).length,r=Math.round((e.length-n)*6.8+n*3.9);return{text:e,length:r,width:r+12,middle:t+6+r/2}}function cn({message:e,colour:t},n){let r=q(H,0),i=q(e,r.width);return sn({label:r,message:i,detail:`policy: ${k.it(n,200)}`,width:r.width+i.width,colour:U[t]})}function J(e){return cn(K(e),A.Vt(e))}function ln(e){let t=e.split(`/`);return t.length<=2&&t.every(e=>/^(?!\.+$|\.git$)[\w.-]{1,100}$/i.test(e))?e:`${e.replace(/\W+/g,`_`).slice(-80)}-${k.L(e).slice(0,8)}`}function*un(e){let t=({message:e,colour:t})=>k.ot({schemaVersion:1,label:H,message:e,color:U[t]});yield[`badge.svg`,J(e)],yield[`badge.json`,t(K(e))];for(let n of e.repositories){let e=G(n);yield[`repositories/${ln(n.name)}.svg`,cn(e,n.policy)],yield[`repositories/${ln(n.name)}.json`,t(e)]}}const dn=/\\(\\)?/g,er=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,`g`),tr=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,nr=/^\w*$/,rr=function(e){return Object.prototype.toString.call(e)},ir=function(e){let t=typeof e;return t===`symbol`||t===`object`&&e&&rr(e)===`[object Symbol]`},ar=function(e,t){if(Array.isArray(e))return!1;let n=typeof e;return n===`number`||n===`symbol`||n===`boolean`||!e||ir(e)?!0:nr.test(e)||!tr.test(e)||t!=null&&e in Object(t)},or=function(e){let t=[];return e.charCodeAt(0)===46&&t.push(``),e.replace(er,function(e,n,r,i){let a=e;r?a=i.replace(dn,`$1`):n&&(a=n.trim()),t.push(a)}),t},sr=function(e,t){return Array.isArray(e)?e:ar(e,t)?[e]:or(e)},cr=function(e){if(typeof e==`string`||ir(e))return e;let t=`${e}`;return t==`0`&&1/e==-1/0?`-0`:t},lr=function(e,t){t=sr(t,e);let n=0,r=t.length;for(;e!=null&&n<r;)e=e[cr(t[n++])];return n&&n===r?e:void 0},ur=function(e){return typeof e==`object`&&!!e&&!Array.isArray(e)},dr=function(e){if(e==null)return[void 0,void 0];if(typeof e!=`object`)return[Error(`Invalid option "columns": expect an array or an object`)];if(Array.isArray(e)){let t=[];for(let n of e)if(typeof n==`string`)t.push({key:n,header:n});else if(typeof n==`object`&&n&&!Array.isArray(n)){if(!n.key)return[Error(`Invalid column definition: property "key" is required`)];n.header===void 0&&(n.header=n.key),t.push(n)}else return[Error(`Invalid column definition: expect a string or an object`)];e=t}else{let t=[];for(let n in e)t.push({key:n,header:e[n]});e=t}return[void 0,e]};var Y=class e extends Error{constructor(t,n,...r){Array.isArray(n)&&(n=n.join(` `)),super(n),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,e),this.code=t;for(let e of r)for(let t in e){let n=e[t];this[t]=Buffer.isBuffer(n)?n.toString():n==null?n:JSON.parse(JSON.stringify(n))}}};const ei=function(e){return e.replace(/([A-Z])/g,function(e,t){return`_`+t.toLowerCase()})},ti=function(e){let t={};for(let n in e)t[ei(n)]=e[n];if(t.bom===void 0||t.bom===null||t.bom===!1)t.bom=!1;else if(t.bom!==!0)return[new Y(`CSV_OPTION_BOOLEAN_INVALID_TYPE`,["option `bom` is optional and must be a boolean value,",`got ${JSON.stringify(t.bom)}`])];if(t.delimiter===void 0||t.delimiter===null)t.delimiter=`,`;else if(Buffer.isBuffer(t.delimiter))t.delimiter=t.delimiter.toString();else if(typeof t.delimiter!=`string`)return[new Y(`CSV_OPTION_DELIMITER_INVALID_TYPE`,["option `delimiter` must be a buffer or a string,",`got ${JSON.stringify(t.delimiter)}`])];if(t.quote===void 0||t.quote===null)t.quote=`"`;else if(t.quote===!0)t.quote=`"`;else if(t.quote===!1)t.quote=``;else if(Buffer.isBuffer(t.quote))t.quote=t.quote.toString();else if(typeof t.quote!=`string`)return[new Y(`CSV_OPTION_QUOTE_INVALID_TYPE`,["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(t.quote)}`])];if((t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),t.escape_formulas===void 0||t.escape_formulas===null)t.escape_formulas=!1;else if(typeof t.escape_formulas!=`boolean`)return[new Y(`CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE`,["option `escape_formulas` must be a boolean,",`got ${JSON.stringify(t.escape_formulas)}`])];if((t.quoted_empty===void 0||t.quoted_empty===null)&&(t.quoted_empty=void 0),t.quoted_match===void 0||t.quoted_match===null||t.quoted_match===!1?t.quoted_match=null:Array.isArray(t.quoted_match)||(t.quoted_match=[t.quoted_match]),t.quoted_match)for(let e of t.quoted_match){let n=typeof e==`string`,r=e instanceof RegExp;if(!n&&!r)return[new Y(`CSV_OPTION_QUOTED_MATCH`,["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(t.quoted_match)}`])]}if((t.quoted_string===void 0||t.quoted_string===null)&&(t.quoted_string=!1),(t.eof===void 0||t.eof===null)&&(t.eof=!0),t.escape===void 0||t.escape===null)t.escape=`"`;else if(Buffer.isBuffer(t.escape))t.escape=t.escape.toString();else if(typeof t.escape!=`string`)return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(t.escape)}`)];if(t.escape.length>1)return[Error(`Invalid Option: escape must be one character, got ${t.escape.length} characters`)];if(t.header===void 0||t.header===null||t.header===!1)t.header=!1;else if(t.header!==!0)throw new Y(`CSV_INVALID_OPTION_HEADER`,["option `header` is expected to be a boolean,",`got ${JSON.stringify(t.header)}`],t);if(t.header_as_comment===void 0||t.header_as_comment===null||t.header_as_comment===!1)t.header_as_comment=!1;else if(t.header_as_comment===!0)t.header_as_comment=`#`;else if(Buffer.isBuffer(t.header_as_comment))t.header_as_comment=t.header_as_comment.toString();else if(typeof t.header_as_comment!=`string`)throw new Y(`CSV_INVALID_OPTION_HEADER_AS_COMMENT`,["option `header_as_comment` must be a boolean, a string or a buffer,",`got ${JSON.stringify(t.header_as_comment)}`],t);let[n,r]=dr(t.columns);if(n!==void 0)return[n];if(t.columns=r,(t.quoted===void 0||t.quoted===null)&&(t.quoted=!1),(t.cast===void 0||t.cast===null)&&(t.cast={}),(t.cast.bigint===void 0||t.cast.bigint===null)&&(t.cast.bigint=e=>``+e),(t.cast.boolean===void 0||t.cast.boolean===null)&&(t.cast.boolean=e=>e?`1`:``),(t.cast.date===void 0||t.cast.date===null)&&(t.cast.date=e=>``+e.getTime()),(t.cast.number===void 0||t.cast.number===null)&&(t.cast.number=e=>``+e),(t.cast.object===void 0||t.cast.object===null)&&(t.cast.object=e=>JSON.stringify(e)),(t.cast.string===void 0||t.cast.string===null)&&(t.cast.string=function(e){return e}),t.on_record!==void 0&&typeof t.on_record!=`function`)return[Error(`Invalid Option: "on_record" must be a function.`)];if(t.quote_record_delimiter===void 0||t.quote_record_delimiter===null)t.quote_record_delimiter=!t.record_delimiter;else if(typeof t.quote_record_delimiter!=`boolean`)return[new Y(`CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE`,["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(t.quote_record_delimiter)}`])];if(t.record_delimiter===void 0||t.record_delimiter===null)t.record_delimiter=`
`;else if(Buffer.isBuffer(t.record_delimiter))t.record_delimiter=t.record_delimiter.toString();else if(typeof t.record_delimiter!=`string`)return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(t.record_delimiter)}`)];switch(t.record_delimiter){case`unix`:t.record_delimiter=`
`;break;case`mac`:t.record_delimiter=`\r`;break;case`windows`:t.record_delimiter=`\r
`;break;case`ascii`:t.record_delimiter=``;break;case`unicode`:t.record_delimiter=`\u2028`}return[void 0,t]},ni=Buffer.from([239,187,191]),ri=function(e,t){return t.some(t=>t.length!==0&&(e.indexOf(t)!==-1||t.length>1&&(e+t).indexOf(t)<e.length))},ii=function(e,t){return t?t.some(t=>typeof t==`string`?e.indexOf(t)!==-1:e.search(t)!==-1):!1},ai=function(e,t,n){return{options:e,state:t,info:n,__transform:function(e,t){if(!Array.isArray(e)&&typeof e!=`object`)return Error(`Invalid Record: expect an array or an object, got ${JSON.stringify(e)}`);if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error(`Undiscoverable Columns: header option requires column option or object records`)}else if(this.options.columns===void 0){let[t,n]=dr(Object.keys(e));if(t)return;this.options.columns=n}}if(this.info.records===0){this.bom(t);let e=this.headers(t);if(e)return e}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(e){return e}let n,r;if(this.options.eof){if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;r+=this.options.record_delimiter}else{if([n,r]=this.stringify(e),n)return n;if(r===void 0)return;(this.options.header||this.info.records)&&(r=this.options.record_delimiter+r)}this.info.records++,t(r)},stringify:function(e,t=!1){if(typeof e!=`object`)return[void 0,e];let{columns:n}=this.options,r=[];if(Array.isArray(e)){let i=n?Math.min(e.length,n.length):e.length;for(let n=0;n<i;n++){let i=e[n],[a,o]=this.__cast(i,{index:n,column:n,records:this.info.records,header:t});if(a)return[a];r[n]=[o,i]}}else for(let i=0;i<n.length;i++){let a=lr(e,n[i].key),[o,s]=this.__cast(a,{index:i,column:n[i].key,records:this.info.records,header:t});if(o)return[o];r[i]=[s,a]}let i=``;for(let e=0;e<r.length;e++){let t,n,[a,o]=r[e];if(typeof a==`string`)t=this.options;else if(ur(a)){if(t={...a},a=t.value,delete t.value,typeof a!=`string`&&a!=null&&n)return[Error(`Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(a)}`)];if(t={...this.options,...t},[n,t]=ti(t),n!==void 0)return[n]}else if(a==null)t=this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(a)}`)];let{delimiter:s,escape:c,quote:l,quoted:u,quoted_empty:d,quoted_string:f,quoted_match:p,record_delimiter:m,quote_record_delimiter:h,escape_formulas:g}=t;if(a===``&&o===``)(ii(a,p)||!0===d||!0===f&&!1!==d)===!0&&(a=l+a+l),i+=a;else if(a){if(typeof a!=`string`)return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(a)}`)];let e=ri(a,[s]),t=l!==``&&a.indexOf(l)>=0,n=a.indexOf(c)>=0&&c!==l,r=ri(a,[m,...h===!1?[]:[`
`,`\r`]]),d=f&&typeof o==`string`,_=ii(a,p);if(g)switch(a[0]){case`-`:if(typeof o==`number`||typeof o==`bigint`)break;a=`'${a}`;break;case`=`:case`+`:case`@`:case`	`:case`\r`:case`＝`:case`＋`:case`－`:case`＠`:a=`'${a}`}let v=t===!0||e||r||u||d||_;v===!0&&n===!0&&(a=a.replaceAll(c,()=>c+c)),t===!0&&(a=a.replaceAll(l,()=>c+l)),v===!0&&(a=l+a+l),i+=a}else(d===!0||o===``&&f===!0&&d!==!1)&&(i+=l+l);e!==r.length-1&&(i+=s)}return[void 0,i]},bom:function(e){this.options.bom===!0&&e(ni)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let t,n=this.options.columns.map(e=>e.header);if(this.options.eof?([t,n]=this.stringify(n,!0),n+=this.options.record_delimiter):[t,n]=this.stringify(n,!0),t)return t;this.options.header_as_comment&&(n=this.options.header_as_comment+` `+n),e(n)},__cast:function(e,t){let n=typeof e;try{return n===`string`?[void 0,this.options.cast.string(e,t)]:n===`bigint`?[void 0,this.options.cast.bigint(e,t)]:n===`number`?[void 0,this.options.cast.number(e,t)]:n===`boolean`?[void 0,this.options.cast.boolean(e,t)]:e instanceof Date?[void 0,this.options.cast.date(e,t)]:n===`object`&&e!==null?[void 0,this.options.cast.object(e,t)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,t)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,t)]:[void 0,e]}catch(e){return[e]}}}},oi=function(e,t={}){let n=[],[r,i]=ti(t);if(r!==void 0)throw r;let a=ai(i,{stop:!1},{records:0});for(let t of e){let e=a.__transform(t,function(e){n.push(e)});if(e!==void 0)throw e}if(n.length===0){a.bom(e=>{n.push(e)});let e=a.headers(e=>{n.push(e)});if(e!==void 0)throw e}return n.join(``)};var si=/* @__PURE__ */ e.n({renderCsv:()=>ta});const ci=[`repository`,`status`,`rule`,`severity`,`change`,`guard`,`file`,`line`,`message`,`evidence`,`repair`,`waived_until`,`waiver_reason`,`guards_held`,`guards_not_held`,`policy`,`commit`,`audited_at`,`fingerprint`,`guards_held_anywhere`],li=/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;function ui(e){return k.rt(k.it(e,3e4).replace(li,`$1'`),3e4)}function di(e,t){let{rule:n,severity:r,guard:i,file:a,line:o,message:s,repair:c,waiver:l,fingerprint:u}=e;return{rule:n,severity:r,change:t,guard:i,file:a,line:o,message:s,repair:c,fingerprint:u,evidence:A.M(e).map(({text:e})=>A.Fi(e)).join(` | `),waived_until:l?.expires,waiver_reason:l?.reason}}function ea(e){let{name:t,status:n,reason:r,policy:i,commit:a,findings:o,change:s}=e,c=A.Bt(e),l=e=>c.flatMap(({id:t,status:n})=>n===`held`===e?[t]:[]).join(` `),u=c.filter(({holdsFrom:e})=>e===`anywhere`).map(({id:e})=>e),d={repository:t,status:n,policy:i,commit:a,guards_held:l(!0),guards_not_held:l(!1),guards_held_anywhere:u.join(` `)};return[...o.toSorted(A.J).map(e=>di(e,s&&(e.isNew?`new`:`unchanged`))),...r||o.length===0?[{message:r}]:[],...(s?.mended??[]).map(e=>di(e,`mended`))].map(e=>({...d,...e}))}function ta({repositories:e,errors:t,policy:n,createdAt:r}){let i=[...t.map(e=>({status:`error`,message:e,policy:n.source})),...e.flatMap(ea)];return oi(i.map(e=>({...e,audited_at:r})),{header:!0,columns:ci,bom:!0,record_delimiter:`windows`,quoted_match:/;/,cast:{string:ui}})}var na=`"use strict";
(function() {
	// src/core/text/phrase.ts
	/** Avoids Intl, whose start-up costs more than the rest of a short report. */
	function figure(value) {
		return String(value).replace(/\\B(?=(\\d{3})+$)/g, ",");
	}
	function counted(count, one, many = \`\${one}s\`) {
		return \`\${figure(count)} \${count === 1 ? one : many}\`;
	}
	// src/report/formats/html/browser/heat-map.ts
	/** Past this many repositories, a printout has the evidence only of those that the reader opened. */
	const MAX_PRINTED_IN_FULL = 100;
	function rowOf(body) {
		const { words = "", tags = "", ranks = "" } = body.dataset;
		const toggle = body.querySelector("button");
		return {
			body,
			toggle,
			name: toggle.textContent ?? "",
			words,
			tags: tags.split(" "),
			ranks: ranks.split(" ").map(Number),
			isOpen: false
		};
	}
	function renderRow({ body, toggle }, isOpen) {
		const folded = isOpen && body.querySelector("noscript");
		if (folded) folded.outerHTML = folded.textContent ?? "";
		body.className = isOpen ? "open" : "";
		toggle.ariaExpanded = String(isOpen);
		return body;
	}
	/** The table of repositories. Only the visible rows are in the document, so that thousands stay quick. */
	var HeatMap = class {
		table;
		status;
		more;
		rows;
		headings;
		matching = [];
		order = (_a, _b) => 0;
		limit = 50;
		revealed;
		isPrinting = false;
		constructor(table, status, more) {
			this.table = table;
			this.status = status;
			this.more = more;
			this.rows = Array.from(table.tBodies, rowOf);
			this.headings = Array.from(table.tHead?.rows[0]?.cells ?? []);
			if (this.rows.length === 1 && this.rows[0]) this.rows[0].isOpen = true;
			this.headings.forEach((heading, column) => {
				heading.addEventListener("click", () => this.sortBy(column));
			});
			table.addEventListener("click", ({ target }) => {
				const line = target.closest("tr");
				const row = this.rows.find(({ body }) => body.firstElementChild === line);
				if (!row) return;
				row.isOpen = !row.isOpen;
				renderRow(row, row.isOpen);
			});
			more.addEventListener("click", () => {
				const next = this.matching[this.limit];
				this.limit *= 2;
				this.render();
				next?.toggle.focus();
			});
		}
		filter(query, tags) {
			const terms = query.toLowerCase().split(/\\s+/);
			this.matching = this.rows.filter((row) => tags.every((tag) => row.tags.includes(tag)) && terms.every((term) => row.words.includes(term))).sort(this.order);
			this.limit = 50;
			this.revealed = void 0;
			this.render();
		}
		has(anchor) {
			return this.rows.some(({ body }) => body.id === anchor);
		}
		reveal(anchor) {
			const row = this.rows.find(({ body }) => body.id === anchor);
			if (!row) return;
			row.isOpen = true;
			this.revealed = row;
			this.render();
			row.body.scrollIntoView();
			row.toggle.focus();
		}
		setPrinting(isPrinting) {
			this.isPrinting = isPrinting;
			this.render();
		}
		sortBy(column) {
			const direction = this.headings[column]?.ariaSort === "ascending" ? -1 : 1;
			const label = direction === 1 ? "ascending" : "descending";
			this.headings.forEach((heading, index) => {
				heading.ariaSort = index === column ? label : null;
			});
			const { compare } = new Intl.Collator("en", { numeric: true });
			const rank = ({ ranks }) => ranks[column - 1] ?? 0;
			this.order = (a, b) => direction * (column === 0 ? compare(a.name, b.name) : rank(a) - rank(b));
			this.matching.sort(this.order);
			this.render();
		}
		render() {
			const { table, matching, rows, revealed, isPrinting } = this;
			const shown = isPrinting ? matching : matching.slice(0, this.limit);
			if (revealed && !shown.includes(revealed)) shown.unshift(revealed);
			const inFull = isPrinting && shown.filter(({ tags }) => !tags.includes("not-applicable")).length <= MAX_PRINTED_IN_FULL;
			const hasEvidence = ({ tags }) => tags.some((tag) => tag.startsWith("rule-"));
			while (table.lastChild && table.lastChild !== table.tHead) table.lastChild.remove();
			for (const row of shown) table.append(renderRow(row, row.isOpen || inFull && hasEvidence(row)));
			const all = counted(rows.length, "repository", "repositories");
			const among = matching.length < rows.length ? \`\${figure(matching.length)} that match, among \${all}\` : all;
			const omission = isPrinting && !inFull ? " Evidence is printed only for the rows that you opened." : "";
			this.status.textContent = matching.length === 0 ? "No repository matches." : \`Showing \${figure(shown.length)} of \${among}.\${omission}\`;
			this.more.hidden = shown.length >= matching.length;
		}
	};
	// src/report/formats/html/browser/main.ts
	function element(id) {
		return document.getElementById(id);
	}
	const search = element("search");
	const menus = [...document.querySelectorAll("select.filter")];
	const heatMap = new HeatMap(element("heat-map"), element("shown"), element("more"));
	function applyFilters() {
		heatMap.filter(search.value, menus.map(({ value }) => value).filter(Boolean));
	}
	/** Clears the search and every filter but the one given. */
	function showOnly(tag = "") {
		search.value = "";
		for (const menu of menus) menu.value = [...menu.options].some(({ value }) => value === tag) ? tag : "";
		applyFilters();
	}
	function reveal(anchor) {
		if (!heatMap.has(anchor)) return;
		showOnly();
		heatMap.reveal(anchor);
	}
	for (const control of [search, ...menus]) control.addEventListener("input", applyFilters);
	document.addEventListener("click", ({ target }) => {
		const link = target.closest("a[href^=\\"#\\"]");
		if (link?.dataset.filter) showOnly(link.dataset.filter);
		else if (link) reveal(link.hash.slice(1));
	});
	document.addEventListener("keydown", (event) => {
		if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
		event.preventDefault();
		search.focus();
	});
	const theme = element("theme");
	theme.addEventListener("input", () => {
		document.documentElement.dataset.theme = theme.value;
	});
	element("print").addEventListener("click", () => window.print());
	window.addEventListener("beforeprint", () => heatMap.setPrinting(true));
	window.addEventListener("afterprint", () => heatMap.setPrinting(false));
	window.addEventListener("hashchange", () => reveal(location.hash.slice(1)));
	applyFilters();
	reveal(location.hash.slice(1));
})();
`,ra=n.default.template({0:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`, commit <code>`+e.escapeExpression(typeof(a=o(n,`commit`)||e.strict(t,`commit`,{start:{line:1,column:96},end:{line:1,column:102}}))==`function`?a.call(t??(e.nullContext||{}),{name:`commit`,hash:{},data:i,loc:{start:{line:1,column:94},end:{line:1,column:104}}}):a)+`</code>`},1:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return` <a href="`+e.escapeExpression(typeof(a=o(n,`url`)||e.strict(t,`url`,{start:{line:1,column:149},end:{line:1,column:152}}))==`function`?a.call(t??(e.nullContext||{}),{name:`url`,hash:{},data:i,loc:{start:{line:1,column:147},end:{line:1,column:154}}}):a)+`">Open the repository</a>`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<article class="finding `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:3,column:26},end:{line:3,column:30}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:3,column:24},end:{line:3,column:32}}}):a)+`">
<h3><span class="tag `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:4,column:23},end:{line:4,column:27}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:4,column:21},end:{line:4,column:29}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:4,column:33},end:{line:4,column:38}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:4,column:31},end:{line:4,column:40}}}):a)+`</span>`+(u(n,`if`).call(s,u(t,`isNew`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:47},end:{line:4,column:100}}})??``)+` `+l((u(n,`prose`)||o(t,`prose`,{start:{line:4,column:103},end:{line:4,column:108}})).call(s,u(t,`message`),{name:`prose`,hash:{},data:i,loc:{start:{line:4,column:101},end:{line:4,column:118}}}))+`</h3>
<p class="muted"><code>`+l(typeof(a=u(n,`rule`)||o(t,`rule`,{start:{line:5,column:25},end:{line:5,column:29}}))===c?a.call(s,{name:`rule`,hash:{},data:i,loc:{start:{line:5,column:23},end:{line:5,column:31}}}):a)+`</code> at `+(u(n,`if`).call(s,u(t,`address`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.program(5,i,0),data:i,loc:{start:{line:5,column:42},end:{line:5,column:116}}})??``)+(u(n,`if`).call(s,u(t,`registeredAt`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:5,column:116},end:{line:5,column:175}}})??``)+`</p>
`+(u(n,`if`).call(s,u(t,`source`),{name:`if`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:6,column:0},end:{line:6,column:42}}})??``)+`
<dl>
`+(u(n,`if`).call(s,u(t,`calls`),{name:`if`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:0},end:{line:8,column:155}}})??``)+`
`+(u(n,`each`).call(s,u(t,`runs`),{name:`each`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:0},end:{line:9,column:133}}})??``)+`
<dt>Fix</dt><dd>`+l((u(n,`prose`)||o(t,`prose`,{start:{line:10,column:18},end:{line:10,column:23}})).call(s,u(t,`fix`),{name:`prose`,hash:{},data:i,loc:{start:{line:10,column:16},end:{line:10,column:29}}}))+`</dd>
`+(u(n,`if`).call(s,u(t,`patch`),{name:`if`,hash:{},fn:e.program(12,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:0},end:{line:11,column:70}}})??``)+`
`+(u(n,`if`).call(s,u(t,`reproduce`),{name:`if`,hash:{},fn:e.program(13,i,0),inverse:e.noop,data:i,loc:{start:{line:12,column:0},end:{line:12,column:75}}})??``)+`
`+(u(n,`if`).call(s,u(t,`waiver`),{name:`if`,hash:{},fn:e.program(14,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:0},end:{line:13,column:88}}})??``)+`
</dl>
</article>
`},3:function(e,t,n,r,i){return` <span class="tag new">new</span>`},4:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<a href="`+l(typeof(a=u(n,`address`)||o(t,`address`,{start:{line:5,column:68},end:{line:5,column:75}}))===c?a.call(s,{name:`address`,hash:{},data:i,loc:{start:{line:5,column:66},end:{line:5,column:77}}}):a)+`">`+l(typeof(a=u(n,`place`)||o(t,`place`,{start:{line:5,column:81},end:{line:5,column:86}}))===c?a.call(s,{name:`place`,hash:{},data:i,loc:{start:{line:5,column:79},end:{line:5,column:88}}}):a)+`</a>`},5:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`place`)||e.strict(t,`place`,{start:{line:5,column:102},end:{line:5,column:107}}))==`function`?a.call(t??(e.nullContext||{}),{name:`place`,hash:{},data:i,loc:{start:{line:5,column:100},end:{line:5,column:109}}}):a)},6:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`, registered at `+e.escapeExpression(typeof(a=o(n,`registeredAt`)||e.strict(t,`registeredAt`,{start:{line:5,column:154},end:{line:5,column:166}}))==`function`?a.call(t??(e.nullContext||{}),{name:`registeredAt`,hash:{},data:i,loc:{start:{line:5,column:152},end:{line:5,column:168}}}):a)},7:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<pre>`+e.escapeExpression(typeof(a=o(n,`source`)||e.strict(t,`source`,{start:{line:6,column:21},end:{line:6,column:27}}))==`function`?a.call(t??(e.nullContext||{}),{name:`source`,hash:{},data:i,loc:{start:{line:6,column:19},end:{line:6,column:29}}}):a)+`</pre>`},8:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Evidence</dt><dd><ul>`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`calls`),{name:`each`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:38},end:{line:8,column:138}}})??``)+`</ul></dd>`},9:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<li>`+e.escapeExpression((o(n,`prose`)||e.strict(t,`prose`,{start:{line:8,column:59},end:{line:8,column:64}})).call(a,o(t,`text`),{name:`prose`,hash:{},data:i,loc:{start:{line:8,column:57},end:{line:8,column:71}}}))+(o(n,`if`).call(a,o(t,`isNew`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:71},end:{line:8,column:124}}})??``)+`</li>`},10:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Hook</dt><dd>`+e.escapeExpression((o(n,`prose`)||e.strict(t,`prose`,{start:{line:9,column:33},end:{line:9,column:38}})).call(a,o(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:9,column:31},end:{line:9,column:48}}}))+`</dd>`+(o(n,`each`).call(a,o(t,`streams`),{name:`each`,hash:{},fn:e.program(11,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:53},end:{line:9,column:124}}})??``)},11:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>`+l(typeof(a=u(n,`name`)||o(t,`name`,{start:{line:9,column:76},end:{line:9,column:80}}))===c?a.call(s,{name:`name`,hash:{},data:i,loc:{start:{line:9,column:74},end:{line:9,column:82}}}):a)+`</dt><dd><pre>`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:9,column:98},end:{line:9,column:102}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:9,column:96},end:{line:9,column:104}}}):a)+`</pre></dd>`},12:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Tested patch</dt><dd><pre>`+e.escapeExpression(typeof(a=o(n,`patch`)||e.strict(t,`patch`,{start:{line:11,column:45},end:{line:11,column:50}}))==`function`?a.call(t??(e.nullContext||{}),{name:`patch`,hash:{},data:i,loc:{start:{line:11,column:43},end:{line:11,column:52}}}):a)+`</pre></dd>`},13:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Reproduce</dt><dd><pre>`+e.escapeExpression(typeof(a=o(n,`reproduce`)||e.strict(t,`reproduce`,{start:{line:12,column:46},end:{line:12,column:55}}))==`function`?a.call(t??(e.nullContext||{}),{name:`reproduce`,hash:{},data:i,loc:{start:{line:12,column:44},end:{line:12,column:57}}}):a)+`</pre></dd>`},14:function(e,t,n,r,i){var a=e.strict,o=e.lambda,s=e.escapeExpression,c=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<dt>Waived</dt><dd>Until `+s(o(a(c(t,`waiver`),`expires`,{start:{line:13,column:41},end:{line:13,column:55}}),t))+`: `+s(o(a(c(t,`waiver`),`reason`,{start:{line:13,column:61},end:{line:13,column:74}}),t))+`</dd>`},15:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<h3>`+e.escapeExpression(typeof(a=s(n,`title`)||e.strict(t,`title`,{start:{line:17,column:21},end:{line:17,column:26}}))==`function`?a.call(o,{name:`title`,hash:{},data:i,loc:{start:{line:17,column:19},end:{line:17,column:28}}}):a)+`</h3><ul>`+(s(n,`each`).call(o,s(t,`items`),{name:`each`,hash:{},fn:e.program(16,i,0),inverse:e.noop,data:i,loc:{start:{line:17,column:37},end:{line:17,column:84}}})??``)+`</ul>`},16:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<li>`+e.escapeExpression((a(n,`prose`)||e.strict(t,`prose`,{start:{line:17,column:58},end:{line:17,column:63}})).call(t??(e.nullContext||{}),t,{name:`prose`,hash:{},data:i,loc:{start:{line:17,column:56},end:{line:17,column:70}}}))+`</li>`},17:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<table><thead><tr>`+(o(n,`each`).call(a,o(t,`head`),{name:`each`,hash:{},fn:e.program(18,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:34},end:{line:18,column:74}}})??``)+`</tr></thead><tbody>`+(o(n,`each`).call(a,o(t,`rows`),{name:`each`,hash:{},fn:e.program(19,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:94},end:{line:18,column:206}}})??``)+`</tbody></table>`},18:function(e,t,n,r,i){return`<th>`+e.escapeExpression(e.lambda(t,t))+`</th>`},19:function(e,t,n,r,i){return`<tr>`+((e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(20,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:112},end:{line:18,column:192}}})??``)+`</tr>`},20:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td`+(s(n,`if`).call(o,s(t,`isProblem`),{name:`if`,hash:{},fn:e.program(21,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:129},end:{line:18,column:169}}})??``)+`>`+e.escapeExpression(typeof(a=s(n,`text`)||e.strict(t,`text`,{start:{line:18,column:172},end:{line:18,column:176}}))==`function`?a.call(o,{name:`text`,hash:{},data:i,loc:{start:{line:18,column:170},end:{line:18,column:178}}}):a)+`</td>`},21:function(e,t,n,r,i){return` class="problem"`},22:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">`+e.escapeExpression(typeof(a=o(n,`rootOnly`)||e.strict(t,`rootOnly`,{start:{line:19,column:35},end:{line:19,column:43}}))==`function`?a.call(t??(e.nullContext||{}),{name:`rootOnly`,hash:{},data:i,loc:{start:{line:19,column:33},end:{line:19,column:45}}}):a)+`</p>`},23:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">`+e.escapeExpression(typeof(a=o(n,`delay`)||e.strict(t,`delay`,{start:{line:20,column:32},end:{line:20,column:37}}))==`function`?a.call(t??(e.nullContext||{}),{name:`delay`,hash:{},data:i,loc:{start:{line:20,column:30},end:{line:20,column:39}}}):a)+`</p>`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p>`+l(typeof(a=u(n,`summary`)||o(t,`summary`,{start:{line:1,column:5},end:{line:1,column:12}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:1,column:3},end:{line:1,column:14}}}):a)+` <span class="muted">Policy <code>`+l(typeof(a=u(n,`policy`)||o(t,`policy`,{start:{line:1,column:50},end:{line:1,column:56}}))===c?a.call(s,{name:`policy`,hash:{},data:i,loc:{start:{line:1,column:48},end:{line:1,column:58}}}):a)+`</code>`+(u(n,`if`).call(s,u(t,`commit`),{name:`if`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:65},end:{line:1,column:118}}})??``)+`.</span>`+(u(n,`if`).call(s,u(t,`url`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:126},end:{line:1,column:186}}})??``)+`</p>
`+(u(n,`each`).call(s,u(t,`findings`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:2,column:0},end:{line:16,column:9}}})??``)+(u(n,`each`).call(s,u(t,`lists`),{name:`each`,hash:{},fn:e.program(15,i,0),inverse:e.noop,data:i,loc:{start:{line:17,column:0},end:{line:17,column:98}}})??``)+`
`+(u(n,`each`).call(s,u(t,`tables`),{name:`each`,hash:{},fn:e.program(17,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:0},end:{line:18,column:231}}})??``)+`
`+(u(n,`if`).call(s,u(t,`rootOnly`),{name:`if`,hash:{},fn:e.program(22,i,0),inverse:e.noop,data:i,loc:{start:{line:19,column:0},end:{line:19,column:56}}})??``)+`
`+(u(n,`if`).call(s,u(t,`delay`),{name:`if`,hash:{},fn:e.program(23,i,0),inverse:e.noop,data:i,loc:{start:{line:20,column:0},end:{line:20,column:50}}})??``)+`
`},useData:!0});function ia({name:e}){return`r-${k.L(e).slice(0,12)}`}function X(e,t){return{shown:e.slice(0,t),more:Math.max(0,e.length-t)}}function Z(e){let{shown:t,more:n}=X(e,4);return{shown:t.map(e=>({name:e.name,anchor:ia(e)})),more:n}}function aa(e){return{key:e,label:A.j[e]}}function oa(e){return{tone:e.waiver?`waived`:e.severity,label:A.B(e)}}function sa(e){return{...oa(e),summary:A.Pi(e.message)}}function ca(e){let{status:t,findings:n,nestedProjects:r}=e,i=e=>({tone:`unverified`,label:`not audited`,summary:e});return[...t===`error`?[i(A.Pi(A.S(e)))]:[],...n.filter(e=>A.sn(e,`unobserved`)).map(sa),...r.filter(({audited:e})=>!e).map(e=>i(A.L(e)))]}function la(e,t){let n=/* @__PURE__ */ new Map;for(let r of e)for(let e of t(r)){let t=`${e.label} ${A.Fi(e.summary)}`,i=n.get(t)??{...e,where:/* @__PURE__ */ new Set};n.set(t,i),i.where.add(r)}let r=({tone:e})=>[`warning`,`unverified`,`error`].indexOf(e),{shown:i,more:a}=X([...n.values()].sort((e,t)=>r(t)-r(e)||t.where.size-e.where.size),15);return{shown:i.map(e=>({...e,names:Z([...e.where])})),more:a}}function ua({waiver:e,daysLeft:t,repositories:n}){let r=t<=30,i=t===0?`last day`:`${A.Ai(t,`day`)} left`;return{...{active:{tone:r?`warning`:`waived`,label:r?`expires soon: ${i}`:i},unused:{tone:`waived`,label:`unused`},expired:{tone:`error`,label:`expired`}}[e.state],summary:A.H(e),names:Z(n)}}const Q=(e,t=!1)=>({text:e,isProblem:t});function da(e){let t=A.W(e);return[Q(t?`${e.name} (${t})`:e.name),Q(A.q(e)),...k.o.map(t=>{let n=e.matrix?.[t];return n?Q(`${A.E[n.result]} ${n.outcome}`,n.result===`fault`):Q(`–`)}),Q(A.N(e)),Q(e.typicalMs===void 0?`–`:A.ji(e.typicalMs))]}function eo(e){let{id:t,level:n,status:r,core:i,spellings:a,harmless:o}=e;return[Q(t),Q(n),Q(A.F(e),n!==`off`&&r!==`held`),...[i,a,o].map(e=>Q(A.V(e)))]}var to=n.default.template({0:function(e,t,n,r,i){return` hidden`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <select id="`+l(typeof(a=u(n,`id`)||o(t,`id`,{start:{line:7,column:18},end:{line:7,column:20}}))===c?a.call(s,{name:`id`,hash:{},data:i,loc:{start:{line:7,column:16},end:{line:7,column:22}}}):a)+`" class="filter" aria-label="`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:7,column:53},end:{line:7,column:58}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:7,column:51},end:{line:7,column:60}}}):a)+`">
      <option value="">`+l(typeof(a=u(n,`any`)||o(t,`any`,{start:{line:8,column:25},end:{line:8,column:28}}))===c?a.call(s,{name:`any`,hash:{},data:i,loc:{start:{line:8,column:23},end:{line:8,column:30}}}):a)+`</option>
      `+(u(n,`each`).call(s,u(t,`options`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:9,column:6},end:{line:9,column:74}}})??``)+`
    </select>
`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<option value="`+l(typeof(a=u(n,`tag`)||o(t,`tag`,{start:{line:9,column:40},end:{line:9,column:43}}))===c?a.call(s,{name:`tag`,hash:{},data:i,loc:{start:{line:9,column:38},end:{line:9,column:45}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:9,column:49},end:{line:9,column:54}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:9,column:47},end:{line:9,column:56}}}):a)+`</option>`},3:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`          <th scope="col" class="`+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:18,column:35},end:{line:18,column:39}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:18,column:33},end:{line:18,column:41}}}):a)+`"><button type="button">`+l(typeof(a=u(n,`title`)||o(t,`title`,{start:{line:18,column:67},end:{line:18,column:72}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:18,column:65},end:{line:18,column:74}}}):a)+`</button>`+(u(n,`if`).call(s,u(t,`isOptional`),{name:`if`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:18,column:83},end:{line:18,column:131}}})??``)+`</th>
`},4:function(e,t,n,r,i){return`<small>optional</small>`},5:function(e,t,n,r,i,a,o){var s,c=e.strict,l=t??(e.nullContext||{}),u=`function`,d=e.escapeExpression,f=e.lambda,p=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<tbody id="`+d(typeof(s=p(n,`anchor`)||c(t,`anchor`,{start:{line:23,column:13},end:{line:23,column:19}}))===u?s.call(l,{name:`anchor`,hash:{},data:i,loc:{start:{line:23,column:11},end:{line:23,column:21}}}):s)+`" data-tags="`+d(typeof(s=p(n,`tags`)||c(t,`tags`,{start:{line:23,column:36},end:{line:23,column:40}}))===u?s.call(l,{name:`tags`,hash:{},data:i,loc:{start:{line:23,column:34},end:{line:23,column:42}}}):s)+`" data-words="`+d(typeof(s=p(n,`words`)||c(t,`words`,{start:{line:23,column:58},end:{line:23,column:63}}))===u?s.call(l,{name:`words`,hash:{},data:i,loc:{start:{line:23,column:56},end:{line:23,column:65}}}):s)+`" data-ranks="`+d(typeof(s=p(n,`ranks`)||c(t,`ranks`,{start:{line:23,column:81},end:{line:23,column:86}}))===u?s.call(l,{name:`ranks`,hash:{},data:i,loc:{start:{line:23,column:79},end:{line:23,column:88}}}):s)+`"`+(p(n,`if`).call(l,p(t,`isLater`),{name:`if`,hash:{},fn:e.program(6,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:23,column:89},end:{line:23,column:125}}})??``)+`><tr><th scope="row"><button type="button" aria-expanded="false">`+d(typeof(s=p(n,`name`)||c(t,`name`,{start:{line:23,column:192},end:{line:23,column:196}}))===u?s.call(l,{name:`name`,hash:{},data:i,loc:{start:{line:23,column:190},end:{line:23,column:198}}}):s)+`</button></th><td><span class="status `+d(f(c(p(t,`status`),`key`,{start:{line:23,column:238},end:{line:23,column:248}}),t))+`">`+d(f(c(p(t,`status`),`label`,{start:{line:23,column:254},end:{line:23,column:266}}),t))+`</span></td>`+(p(n,`if`).call(l,p(t,`cells`),{name:`if`,hash:{},fn:e.program(7,i,0,a,o),inverse:e.program(10,i,0,a,o),data:i,loc:{start:{line:24,column:0},end:{line:25,column:73}}})??``)+`</tr>
<tr class="evidence"><td colspan="`+d(f(c(p(o[1],`columns`),`length`,{start:{line:26,column:36},end:{line:26,column:53}}),t))+`"><noscript>`+d((p(n,`evidence`)||c(t,`evidence`,{start:{line:26,column:69},end:{line:26,column:77}})).call(l,p(t,`repository`),{name:`evidence`,hash:{},data:i,loc:{start:{line:26,column:67},end:{line:26,column:90}}}))+`</noscript></td></tr></tbody>
`},6:function(e,t,n,r,i){return` class="later"`},7:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(s(n,`each`).call(o,s(t,`cells`),{name:`each`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:14},end:{line:24,column:80}}})??``)+`<td class="count">`+(s(n,`if`).call(o,s(t,`isNew`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:98},end:{line:24,column:151}}})??``)+e.escapeExpression(typeof(a=s(n,`count`)||e.strict(t,`count`,{start:{line:24,column:153},end:{line:24,column:158}}))==`function`?a.call(o,{name:`count`,hash:{},data:i,loc:{start:{line:24,column:151},end:{line:24,column:160}}}):a)+`</td>`},8:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td class="heat `+l(typeof(a=u(n,`classes`)||o(t,`classes`,{start:{line:24,column:47},end:{line:24,column:54}}))===c?a.call(s,{name:`classes`,hash:{},data:i,loc:{start:{line:24,column:45},end:{line:24,column:56}}}):a)+`">`+l(typeof(a=u(n,`text`)||o(t,`text`,{start:{line:24,column:60},end:{line:24,column:64}}))===c?a.call(s,{name:`text`,hash:{},data:i,loc:{start:{line:24,column:58},end:{line:24,column:66}}}):a)+`</td>`},9:function(e,t,n,r,i){return`<span class="tag new">new</span> `},10:function(e,t,n,r,i,a,o){var s,c=e.strict,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<td class="reason" colspan="`+l(e.lambda(c(o[1],`rest`,{start:{line:25,column:39},end:{line:25,column:46}}),t))+`">`+l(typeof(s=u(n,`summary`)||c(t,`summary`,{start:{line:25,column:52},end:{line:25,column:59}}))==`function`?s.call(t??(e.nullContext||{}),{name:`summary`,hash:{},data:i,loc:{start:{line:25,column:50},end:{line:25,column:61}}}):s)+`</td>`},11:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<span class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:31,column:47},end:{line:31,column:53}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:31,column:45},end:{line:31,column:55}}}):a)+`"><b>`+l(typeof(a=u(n,`mark`)||o(t,`mark`,{start:{line:31,column:62},end:{line:31,column:66}}))===c?a.call(s,{name:`mark`,hash:{},data:i,loc:{start:{line:31,column:60},end:{line:31,column:68}}}):a)+`</b> `+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:31,column:75},end:{line:31,column:81}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:31,column:73},end:{line:31,column:83}}}):a)+`</span> `},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s,c=t??(e.nullContext||{}),l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="repositories" tabindex="-1">
  <h2>`+e.escapeExpression(typeof(s=l(n,`title`)||e.strict(t,`title`,{start:{line:2,column:8},end:{line:2,column:13}}))==`function`?s.call(c,{name:`title`,hash:{},data:i,loc:{start:{line:2,column:6},end:{line:2,column:15}}}):s)+`</h2>
  <p class="muted">Each cell shows how many of a guard's required calls are stopped. Open a repository to see its evidence.</p>
  <div class="controls filters"`+(l(n,`if`).call(c,l(t,`isSole`),{name:`if`,hash:{},fn:e.program(0,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:4,column:31},end:{line:4,column:59}}})??``)+`>
    <input id="search" type="search" placeholder="Search names, hooks and findings" aria-label="Search" aria-keyshortcuts="/">
`+(l(n,`each`).call(c,l(t,`filters`),{name:`each`,hash:{},fn:e.program(1,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:6,column:4},end:{line:11,column:13}}})??``)+`  </div>
  <div class="scroll">
    <table id="heat-map">
      <thead>
        <tr>
`+(l(n,`each`).call(c,l(t,`columns`),{name:`each`,hash:{},fn:e.program(3,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:17,column:10},end:{line:19,column:19}}})??``)+`        </tr>
      </thead>
`+(l(n,`each`).call(c,l(t,`rows`),{name:`each`,hash:{},fn:e.program(5,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:22,column:0},end:{line:27,column:9}}})??``)+`    </table>
  </div>
  <div class="under">
    <p class="key">`+(l(n,`each`).call(c,l(t,`key`),{name:`each`,hash:{},fn:e.program(11,i,0,a,o),inverse:e.noop,data:i,loc:{start:{line:31,column:19},end:{line:31,column:100}}})??``)+`<span>No background colour: the policy does not require the guard.</span></p>
    <p><span id="shown" role="status"></span> <button id="more" type="button" hidden>Show more</button></p>
  </div>
</section>
`},useData:!0,useDepths:!0});const no=Object.entries(A.j).map(([e,t])=>({tag:e,label:t,test:({status:t})=>t===e}));var ro=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`.skip {
  position: absolute;
  top: -4rem;
  padding: 0.5rem;
  background: var(--card);
}
.skip:focus {
  top: 0.5rem;
}
.bar,
.under {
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
.controls:not([hidden]) {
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
section {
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
  flex: 1 1 20rem;
  grid-template-columns: 1fr 1fr;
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
.figures strong {
  display: block;
  color: var(--tone);
  font-size: 2rem;
  font-weight: 650;
  line-height: 1.2;
}
.exposure {
  flex: 1.5 1 24rem;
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
  margin-right: 0.7rem;
}
.key b {
  color: var(--tone);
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
.causes td + td {
  width: 9rem;
  white-space: nowrap;
}
.causes p {
  margin-top: 0.15rem;
  font-size: 0.92rem;
}
.causes td:first-child,
.groups td,
.chart td:first-child {
  overflow-wrap: anywhere;
}
.meter {
  --tone: var(--accent);
  height: 5px;
  margin-top: 0.3rem;
}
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

.filters {
  margin-bottom: 0.75rem;
}
.filters input {
  flex: 1 1 16rem;
}
.filters select {
  max-width: 13rem;
}
.scroll {
  overflow-x: auto;
}
.under {
  margin-top: 0.5rem;
  color: var(--muted);
  font-size: 0.85rem;
}
#heat-map {
  font-size: 0.88rem;
}
#heat-map > * > tr > * {
  padding: 0.4rem 0.6rem;
}
#heat-map > tbody > tr:first-child {
  cursor: pointer;
}
#heat-map > tbody > tr:first-child:hover {
  background: var(--well);
}
#heat-map > tbody > tr > th {
  width: 22%;
  min-width: 9rem;
  font-weight: 550;
  overflow-wrap: anywhere;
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
  width: 5.4rem;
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
.count {
  min-width: 8.25rem;
}
.count,
.reason {
  color: var(--muted);
}
#heat-map > tbody > .evidence > td {
  padding: 0.9rem 1.5rem 1.2rem;
  background: var(--page);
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
.finding h3 {
  margin-top: 0;
}
.finding > pre {
  margin-top: 0.5rem;
}

@media (scripting: enabled) {
  .later,
  tbody:not(.open) > .evidence {
    display: none;
  }
}
@media (scripting: none) {
  .controls:not([hidden]) {
    display: none;
  }
}
@media (max-width: 40rem) {
  body {
    padding: 1rem;
  }
  .causes td + td {
    width: auto;
  }
  .number {
    white-space: normal;
  }
}
@page {
  margin: 14mm;
}
@media print {
  :root,
  :root[data-theme] {
    --page: #ffffff;
    color-scheme: light;
    font-size: 11px;
    print-color-adjust: exact;
  }
  body {
    max-width: none;
    padding: 0;
    font-size: 11px;
  }
  .controls:not([hidden]),
  .skip,
  #more {
    display: none;
  }
  .scroll {
    overflow: visible;
    border: 0;
  }
  #heat-map > * > tr > * {
    padding-inline: 0.3rem;
  }
  h2,
  h2 + p,
  h3 {
    break-after: avoid;
  }
  tr:not(.evidence),
  .summary,
  .finding dl > *,
  #about {
    break-inside: avoid;
  }
}
`},useData:!0}),io=n.default.template({0:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.strict,c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(u(n,`unless`).call(o,u(i,`first`),{name:`unless`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:21},end:{line:1,column:52}}})??``)+`<a href="#`+l(typeof(a=u(n,`anchor`)||s(t,`anchor`,{start:{line:1,column:64},end:{line:1,column:70}}))===c?a.call(o,{name:`anchor`,hash:{},data:i,loc:{start:{line:1,column:62},end:{line:1,column:72}}}):a)+`">`+l(typeof(a=u(n,`name`)||s(t,`name`,{start:{line:1,column:76},end:{line:1,column:80}}))===c?a.call(o,{name:`name`,hash:{},data:i,loc:{start:{line:1,column:74},end:{line:1,column:82}}}):a)+`</a>`},1:function(e,t,n,r,i){return`, `},2:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return` and `+e.escapeExpression(e.lambda(e.strict(a(t,`names`),`more`,{start:{line:1,column:120},end:{line:1,column:130}}),t))+` more`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return(o(n,`each`).call(a,o(o(t,`names`),`shown`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:1,column:95}}})??``)+(o(n,`if`).call(a,o(o(t,`names`),`more`),{name:`if`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:95},end:{line:1,column:144}}})??``)},useData:!0}),ao=n.default.template({0:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <li class="`+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:5,column:19},end:{line:5,column:23}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:5,column:17},end:{line:5,column:25}}}):a)+`"><strong>`+l(typeof(a=u(n,`value`)||o(t,`value`,{start:{line:5,column:37},end:{line:5,column:42}}))===c?a.call(s,{name:`value`,hash:{},data:i,loc:{start:{line:5,column:35},end:{line:5,column:44}}}):a)+`</strong> `+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:5,column:56},end:{line:5,column:61}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:5,column:54},end:{line:5,column:63}}}):a)+`</li>
`},1:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <div class="exposure">
      <h2>Required guards</h2>
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`exposure`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:6},end:{line:15,column:15}}})??``)+`    </div>
`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <p><code>`+l(typeof(a=u(n,`id`)||o(t,`id`,{start:{line:12,column:17},end:{line:12,column:19}}))===c?a.call(s,{name:`id`,hash:{},data:i,loc:{start:{line:12,column:15},end:{line:12,column:21}}}):a)+`</code> <span>`+l(typeof(a=u(n,`summary`)||o(t,`summary`,{start:{line:12,column:37},end:{line:12,column:44}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:12,column:35},end:{line:12,column:46}}}):a)+`</span></p>
      <svg class="stack" role="img" aria-label="`+l(typeof(a=u(n,`detail`)||o(t,`detail`,{start:{line:13,column:50},end:{line:13,column:56}}))===c?a.call(s,{name:`detail`,hash:{},data:i,loc:{start:{line:13,column:48},end:{line:13,column:58}}}):a)+`">`+(u(n,`each`).call(s,u(t,`parts`),{name:`each`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:13,column:60},end:{line:13,column:154}}})??``)+`</svg>
      <p class="key">`+(u(n,`each`).call(s,u(t,`parts`),{name:`each`,hash:{},fn:e.program(4,i,0),inverse:e.noop,data:i,loc:{start:{line:14,column:21},end:{line:14,column:114}}})??``)+`</p>
`},3:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<rect class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:13,column:90},end:{line:13,column:96}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:13,column:88},end:{line:13,column:98}}}):a)+`" x="`+l(typeof(a=u(n,`x`)||o(t,`x`,{start:{line:13,column:105},end:{line:13,column:106}}))===c?a.call(s,{name:`x`,hash:{},data:i,loc:{start:{line:13,column:103},end:{line:13,column:108}}}):a)+`%" width="`+l(typeof(a=u(n,`width`)||o(t,`width`,{start:{line:13,column:120},end:{line:13,column:125}}))===c?a.call(s,{name:`width`,hash:{},data:i,loc:{start:{line:13,column:118},end:{line:13,column:127}}}):a)+`%" height="100%"/>`},4:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<span class="`+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:14,column:51},end:{line:14,column:57}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:14,column:49},end:{line:14,column:59}}}):a)+`"><b>`+l(typeof(a=u(n,`mark`)||o(t,`mark`,{start:{line:14,column:66},end:{line:14,column:70}}))===c?a.call(s,{name:`mark`,hash:{},data:i,loc:{start:{line:14,column:64},end:{line:14,column:72}}}):a)+`</b> `+l(typeof(a=u(n,`count`)||o(t,`count`,{start:{line:14,column:79},end:{line:14,column:84}}))===c?a.call(s,{name:`count`,hash:{},data:i,loc:{start:{line:14,column:77},end:{line:14,column:86}}}):a)+` `+l(typeof(a=u(n,`status`)||o(t,`status`,{start:{line:14,column:89},end:{line:14,column:95}}))===c?a.call(s,{name:`status`,hash:{},data:i,loc:{start:{line:14,column:87},end:{line:14,column:97}}}):a)+`</span> `},5:function(e,t,n,r,i){var a=e.strict,o=e.lambda,s=e.escapeExpression,c=t??(e.nullContext||{}),l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="changes">
  <h2>Since `+s(o(a(l(t,`changes`),`against`,{start:{line:22,column:14},end:{line:22,column:29}}),t))+`</h2>
  <p class="muted">Findings: `+s(o(a(l(t,`changes`),`counts`,{start:{line:23,column:31},end:{line:23,column:45}}),t))+`. A finding counts as new if it now covers more calls.</p>
`+(l(n,`if`).call(c,l(l(t,`changes`),`shown`),{name:`if`,hash:{},fn:e.program(6,i,0),inverse:e.noop,data:i,loc:{start:{line:24,column:2},end:{line:30,column:9}}})??``)+(l(n,`if`).call(c,l(l(t,`changes`),`more`),{name:`if`,hash:{},fn:e.program(9,i,0),inverse:e.noop,data:i,loc:{start:{line:31,column:2},end:{line:33,column:9}}})??``)+`</section>
`},6:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <ul class="changes">
`+(a(n,`each`).call(t??(e.nullContext||{}),a(a(t,`changes`),`shown`),{name:`each`,hash:{},fn:e.program(7,i,0),inverse:e.noop,data:i,loc:{start:{line:26,column:4},end:{line:28,column:13}}})??``)+`  </ul>
`},7:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <li><span class="tag `+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:27,column:27},end:{line:27,column:31}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:27,column:25},end:{line:27,column:33}}}):a)+`">`+l(typeof(a=u(n,`kind`)||o(t,`kind`,{start:{line:27,column:37},end:{line:27,column:41}}))===c?a.call(s,{name:`kind`,hash:{},data:i,loc:{start:{line:27,column:35},end:{line:27,column:43}}}):a)+`</span><span>`+(e.invokePartial(u(r,`names`),t,{name:`names`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+(u(n,`if`).call(s,u(t,`isAside`),{name:`if`,hash:{},fn:e.program(8,i,0),inverse:e.noop,data:i,loc:{start:{line:27,column:67},end:{line:27,column:90}}})??``)+` `+l((u(n,`prose`)||o(t,`prose`,{start:{line:27,column:93},end:{line:27,column:98}})).call(s,u(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:27,column:91},end:{line:27,column:108}}}))+`</span></li>
`},8:function(e,t,n,r,i){return`:`},9:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <p class="muted">And `+e.escapeExpression(e.lambda(e.strict(a(t,`changes`),`more`,{start:{line:32,column:25},end:{line:32,column:37}}),t))+` more. Show the repositories with <a href="#repositories" data-filter="new">new</a> or <a href="#repositories" data-filter="fixed">fixed</a> findings.</p>
`},10:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="causes">
  <h2>Most common causes</h2>
  <p class="muted">Ranked by how many repositories need the same fix.</p>
  <table class="causes">
    <thead><tr><th scope="col">Cause and fix</th><th scope="col">Found in</th><th scope="col" class="number">Would then pass</th></tr></thead>
    <tbody>
`+(a(n,`each`).call(t??(e.nullContext||{}),a(t,`causes`),{name:`each`,hash:{},fn:e.program(11,i,0),inverse:e.noop,data:i,loc:{start:{line:43,column:6},end:{line:49,column:15}}})??``)+`    </tbody>
  </table>
</section>
`},11:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr>
        <td><span class="tag `+l(typeof(a=u(n,`severity`)||o(t,`severity`,{start:{line:45,column:31},end:{line:45,column:39}}))===c?a.call(s,{name:`severity`,hash:{},data:i,loc:{start:{line:45,column:29},end:{line:45,column:41}}}):a)+`">`+l(typeof(a=u(n,`severity`)||o(t,`severity`,{start:{line:45,column:45},end:{line:45,column:53}}))===c?a.call(s,{name:`severity`,hash:{},data:i,loc:{start:{line:45,column:43},end:{line:45,column:55}}}):a)+`</span> `+l((u(n,`prose`)||o(t,`prose`,{start:{line:45,column:65},end:{line:45,column:70}})).call(s,u(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:45,column:63},end:{line:45,column:80}}}))+`<p class="muted">`+l((u(n,`prose`)||o(t,`prose`,{start:{line:45,column:99},end:{line:45,column:104}})).call(s,u(t,`fix`),{name:`prose`,hash:{},data:i,loc:{start:{line:45,column:97},end:{line:45,column:110}}}))+`</p></td>
        <td><a href="#repositories" data-filter="`+l(typeof(a=u(n,`tag`)||o(t,`tag`,{start:{line:46,column:51},end:{line:46,column:54}}))===c?a.call(s,{name:`tag`,hash:{},data:i,loc:{start:{line:46,column:49},end:{line:46,column:56}}}):a)+`">`+l(typeof(a=u(n,`count`)||o(t,`count`,{start:{line:46,column:60},end:{line:46,column:65}}))===c?a.call(s,{name:`count`,hash:{},data:i,loc:{start:{line:46,column:58},end:{line:46,column:67}}}):a)+`</a><svg class="meter" aria-hidden="true"><rect width="`+l(typeof(a=u(n,`share`)||o(t,`share`,{start:{line:46,column:124},end:{line:46,column:129}}))===c?a.call(s,{name:`share`,hash:{},data:i,loc:{start:{line:46,column:122},end:{line:46,column:131}}}):a)+`%" height="100%"/></svg></td>
        <td class="number">`+l(typeof(a=u(n,`wouldPass`)||o(t,`wouldPass`,{start:{line:47,column:29},end:{line:47,column:38}}))===c?a.call(s,{name:`wouldPass`,hash:{},data:i,loc:{start:{line:47,column:27},end:{line:47,column:40}}}):a)+`</td>
      </tr>
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){var a=t??(e.nullContext||{}),o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="overview" aria-label="Summary">
  <div class="summary">
    <ul class="figures">
`+(o(n,`each`).call(a,o(t,`figures`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:4,column:6},end:{line:6,column:15}}})??``)+`    </ul>
`+(o(n,`if`).call(a,o(t,`exposure`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:8,column:4},end:{line:17,column:11}}})??``)+`  </div>
</section>
`+(o(n,`if`).call(a,o(t,`changes`),{name:`if`,hash:{},fn:e.program(5,i,0),inverse:e.noop,data:i,loc:{start:{line:20,column:0},end:{line:35,column:7}}})??``)+(o(n,`if`).call(a,o(t,`causes`),{name:`if`,hash:{},fn:e.program(10,i,0),inverse:e.noop,data:i,loc:{start:{line:36,column:0},end:{line:53,column:7}}})??``)},usePartial:!0,useData:!0}),oo=n.default.template({0:function(e,t,n,r,i){return`  <p class="alert"><strong>This audit is incomplete.</strong> `+e.escapeExpression(e.lambda(t,t))+`</p>
`},1:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=e.escapeExpression,l=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`    <dt>`+c(typeof(a=l(n,`label`)||o(t,`label`,{start:{line:38,column:10},end:{line:38,column:15}}))==`function`?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:38,column:8},end:{line:38,column:17}}}):a)+`</dt><dd>`+c((l(n,`prose`)||o(t,`prose`,{start:{line:38,column:28},end:{line:38,column:33}})).call(s,l(t,`value`),{name:`prose`,hash:{},data:i,loc:{start:{line:38,column:26},end:{line:38,column:41}}}))+`</dd>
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
      <select id="theme" aria-label="Theme">
        <option value="">System theme</option><option value="light">Light</option><option value="dark">Dark</option>
      </select>
      <button id="print" type="button">Print</button>
    </div>
  </div>
  <h1>`+l(typeof(a=d(n,`title`)||o(t,`title`,{start:{line:23,column:8},end:{line:23,column:13}}))===c?a.call(s,{name:`title`,hash:{},data:i,loc:{start:{line:23,column:6},end:{line:23,column:15}}}):a)+`</h1>
  <p class="verdict"><span class="status `+l(u(o(d(t,`status`),`key`,{start:{line:24,column:43},end:{line:24,column:53}}),t))+`">`+l(u(o(d(t,`status`),`label`,{start:{line:24,column:59},end:{line:24,column:71}}),t))+`</span> `+l(typeof(a=d(n,`summary`)||o(t,`summary`,{start:{line:24,column:83},end:{line:24,column:90}}))===c?a.call(s,{name:`summary`,hash:{},data:i,loc:{start:{line:24,column:81},end:{line:24,column:92}}}):a)+`</p>
  <p class="muted">Audited `+l(typeof(a=d(n,`time`)||o(t,`time`,{start:{line:25,column:29},end:{line:25,column:33}}))===c?a.call(s,{name:`time`,hash:{},data:i,loc:{start:{line:25,column:27},end:{line:25,column:35}}}):a)+` under the policy <code>`+l(typeof(a=d(n,`policy`)||o(t,`policy`,{start:{line:25,column:61},end:{line:25,column:67}}))===c?a.call(s,{name:`policy`,hash:{},data:i,loc:{start:{line:25,column:59},end:{line:25,column:69}}}):a)+`</code></p>
`+(d(n,`each`).call(s,d(t,`errors`),{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:26,column:2},end:{line:28,column:11}}})??``)+`</header>
<main>
`+(e.invokePartial(d(r,`overview`),d(t,`overview`),{name:`overview`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+(e.invokePartial(d(r,`heatMap`),d(t,`heatMap`),{name:`heatMap`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+(e.invokePartial(d(r,`risks`),d(t,`risks`),{name:`risks`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`<section id="about">
  <h2>About this audit</h2>
  <dl class="facts">
`+(d(n,`each`).call(s,d(t,`facts`),{name:`each`,hash:{},fn:e.program(1,i,0),inverse:e.noop,data:i,loc:{start:{line:37,column:4},end:{line:39,column:13}}})??``)+`  </dl>
  <p class="muted">Each dangerous call was shown to the repository's hooks and permission rules, but never run. The audit covers what is committed and the organisation's baseline, not each developer's own settings. It finds mistakes. Only code review can catch a hook that is written to behave well only during a test.</p>
</section>
</main>
<script>`+((typeof(a=d(n,`script`)||o(t,`script`,{start:{line:44,column:11},end:{line:44,column:17}}))===c?a.call(s,{name:`script`,hash:{},data:i,loc:{start:{line:44,column:8},end:{line:44,column:20}}}):a)??``)+`<\/script>
</body>
</html>
`},usePartial:!0,useData:!0}),so=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return a(n,`if`).call(t??(e.nullContext||{}),a(t,`isCode`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(2,i,0),data:i,loc:{start:{line:1,column:14},end:{line:1,column:72}}})??``},1:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<code>`+e.escapeExpression(typeof(a=o(n,`text`)||e.strict(t,`text`,{start:{line:1,column:36},end:{line:1,column:40}}))==`function`?a.call(t??(e.nullContext||{}),{name:`text`,hash:{},data:i,loc:{start:{line:1,column:34},end:{line:1,column:42}}}):a)+`</code>`},2:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return e.escapeExpression(typeof(a=o(n,`text`)||e.strict(t,`text`,{start:{line:1,column:59},end:{line:1,column:63}}))==`function`?a.call(t??(e.nullContext||{}),{name:`text`,hash:{},data:i,loc:{start:{line:1,column:57},end:{line:1,column:65}}}):a)},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return(e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(n,`each`).call(t??(e.nullContext||{}),t,{name:`each`,hash:{},fn:e.program(0,i,0),inverse:e.noop,data:i,loc:{start:{line:1,column:0},end:{line:1,column:81}}})??``},useData:!0}),co=n.default.template({0:function(e,t,n,r,i){var a=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return a(n,`if`).call(t??(e.nullContext||{}),a(t,`shown`),{name:`if`,hash:{},fn:e.program(1,i,0),inverse:e.program(4,i,0),data:i,loc:{start:{line:2,column:2},end:{line:14,column:9}}})??``},1:function(e,t,n,r,i){var a,o=t??(e.nullContext||{}),s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <table class="groups">
    <thead><tr><th scope="col">`+e.escapeExpression(typeof(a=s(n,`heading`)||e.strict(t,`heading`,{start:{line:4,column:33},end:{line:4,column:40}}))==`function`?a.call(o,{name:`heading`,hash:{},data:i,loc:{start:{line:4,column:31},end:{line:4,column:42}}}):a)+`</th><th scope="col">Where</th></tr></thead>
    <tbody>
`+(s(n,`each`).call(o,s(t,`shown`),{name:`each`,hash:{},fn:e.program(2,i,0),inverse:e.noop,data:i,loc:{start:{line:6,column:6},end:{line:8,column:15}}})??``)+`    </tbody>
  </table>
  `+(s(n,`if`).call(o,s(t,`more`),{name:`if`,hash:{},fn:e.program(3,i,0),inverse:e.noop,data:i,loc:{start:{line:11,column:2},end:{line:11,column:139}}})??``)+`
`},2:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`      <tr><td><span class="tag `+l(typeof(a=u(n,`tone`)||o(t,`tone`,{start:{line:7,column:33},end:{line:7,column:37}}))===c?a.call(s,{name:`tone`,hash:{},data:i,loc:{start:{line:7,column:31},end:{line:7,column:39}}}):a)+`">`+l(typeof(a=u(n,`label`)||o(t,`label`,{start:{line:7,column:43},end:{line:7,column:48}}))===c?a.call(s,{name:`label`,hash:{},data:i,loc:{start:{line:7,column:41},end:{line:7,column:50}}}):a)+`</span> `+l((u(n,`prose`)||o(t,`prose`,{start:{line:7,column:60},end:{line:7,column:65}})).call(s,u(t,`summary`),{name:`prose`,hash:{},data:i,loc:{start:{line:7,column:58},end:{line:7,column:75}}}))+`</td><td>`+(e.invokePartial(u(r,`names`),t,{name:`names`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</td></tr>
`},3:function(e,t,n,r,i){var a,o=e.strict,s=t??(e.nullContext||{}),c=`function`,l=e.escapeExpression,u=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<p class="muted">And `+l(typeof(a=u(n,`more`)||o(t,`more`,{start:{line:11,column:37},end:{line:11,column:41}}))===c?a.call(s,{name:`more`,hash:{},data:i,loc:{start:{line:11,column:35},end:{line:11,column:43}}}):a)+` more. <a href="#repositories" data-filter="`+l(typeof(a=u(n,`tag`)||o(t,`tag`,{start:{line:11,column:89},end:{line:11,column:92}}))===c?a.call(s,{name:`tag`,hash:{},data:i,loc:{start:{line:11,column:87},end:{line:11,column:94}}}):a)+`">Show all these repositories</a>.</p>`},4:function(e,t,n,r,i){var a,o=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`  <p class="empty">`+e.escapeExpression(typeof(a=o(n,`none`)||e.strict(t,`none`,{start:{line:13,column:21},end:{line:13,column:25}}))==`function`?a.call(t??(e.nullContext||{}),{name:`none`,hash:{},data:i,loc:{start:{line:13,column:19},end:{line:13,column:27}}}):a)+`</p>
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
`},compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i,a,o){var s=e.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]};return`<section id="fail-open">
  <h2>Fail-open hooks</h2>
  <p class="muted">These hooks fail open: they fail, and Claude Code runs the call anyway.</p>
  `+(e.invokePartial(s(r,`groups`),s(t,`failOpen`),{name:`groups`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</section>
<section id="timing">
  <h2>Hook time compared with timeout</h2>
  <p class="muted">A hook that reaches its timeout blocks nothing. These hooks came closest to it in their slowest run.</p>
`+(s(n,`if`).call(t??(e.nullContext||{}),s(t,`timing`),{name:`if`,hash:{},fn:e.program(5,i,0,a,o),inverse:e.program(7,i,0,a,o),data:i,loc:{start:{line:24,column:2},end:{line:40,column:9}}})??``)+`</section>
<section id="waivers">
  <h2>Waivers</h2>
  <p class="muted">Sorted by expiry date. A waived finding does not fail the audit until its waiver expires.</p>
  `+(e.invokePartial(s(r,`groups`),s(t,`waivers`),{name:`groups`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</section>
<section id="unverified">
  <h2>What could not be verified</h2>
  <p class="muted">A call that could not be observed does not count as stopped.</p>
  `+(e.invokePartial(s(r,`groups`),s(t,`unverified`),{name:`groups`,data:i,helpers:n,partials:r,decorators:e.decorators})??``)+`</section>
`},main_d:function(e,t,n,r,i,a,o){var s=n.decorators,c=(n.lookupProperty||function(e,t){if(Object.prototype.hasOwnProperty.call(e,t))return e[t]})(s,`inline`);if(typeof c!=`function`)throw Error(`Missing decorator: "inline"`);return e=c(e,t,n,{name:`inline`,hash:{},fn:n.program(0,i,0,a,o),inverse:n.noop,args:[`groups`],data:i,loc:{start:{line:1,column:0},end:{line:15,column:11}}})||e},useDecorators:!0,usePartial:!0,useData:!0,useDepths:!0}),lo=n.default.template({compiler:[8,`>= 4.3.0`],main:function(e,t,n,r,i){return`:root {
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
.fixed {
  --tone: var(--green);
}
.partial,
.warning,
.loosened {
  --tone: var(--amber);
}
.missing,
.fail,
.error {
  --tone: var(--red);
}
.unverified,
.status.error {
  --tone: var(--violet);
}
.calm,
.new {
  --tone: var(--accent);
}
.note,
.waived,
.not-applicable {
  --tone: var(--muted);
}

* {
  box-sizing: border-box;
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
`},useData:!0}),uo=/* @__PURE__ */ e.n({renderHtml:()=>rs});function es(e){let t=so(e.map(e=>typeof e==`string`?{text:e}:{text:e.code,isCode:!0}));return{toHTML:()=>t}}function ts(e){let t=k.at(ra(function(e){let{policy:t,commit:n,url:r,findings:i,hooks:a,guards:o,delay:s,change:c,waivers:l,nestedProjects:d}=e,p=[{title:`Fixed`,items:c?.mended.map(A.v)??[]},{title:`Policy loosened`,items:c?.loosens.map(A.Pi)??[]},{title:`Policy entries with no effect`,items:A.R(e)},{title:`Waivers`,items:l.map(A.H)},{title:`Nested projects`,items:d.map(A.L)}],m=[{head:[`Hook`,`Event`,...k.o.map(e=>A.k[e]),`refusals reached`,`time`],rows:a.map(da)},{head:A.O,rows:o.map(eo)}];return{summary:A.S(e),policy:t,commit:n?.slice(0,12),url:u(r),findings:i.toSorted(A.J).map(t=>function(e,t){return{...e,...oa(e),message:A.Pi(e.message),fix:A.Pi(e.repair),place:A.I(e),address:f(t,e),registeredAt:e.registeredAt&&A.I(e.registeredAt),source:A.K(e),calls:A.M(e),runs:A.G(e,t.hooks).map(({summary:e,streams:t})=>({summary:e,streams:t.map(({name:e,text:t})=>({name:e,text:A.U(t,20).join(`
`)}))}))}}(t,e)),lists:p.filter(({items:e})=>e.length>0),tables:m.filter(({rows:e})=>e.length>0),rootOnly:A.z(e),delay:s&&a.length>0&&A.P(s)}}(e),{helpers:{prose:es}}));return{toHTML:()=>t}}function ns(e){return`sha256-${(0,i.createHash)(`sha256`).update(e).digest(`base64`)}`}function rs(e){let t=A.Ut(e),n=e.repositories.toSorted(A.Y),r=t?[]:A.X(n,6),i=A.Ht(e),a=lo({})+ro({}),o={title:t?.name??e.scope?.owner??A.Ai(n.length,`repository`,`repositories`),status:i===`error`?{key:i,label:`incomplete`}:aa(i),summary:t?A.S(t):A.w(e),time:A.C(e.createdAt),policy:A.Vt(e),errors:e.errors,overview:function(e,t,n){let r=t[0]?.repositories.length??1;return{figures:function(e,t){let n=(e,t,n=``)=>({value:A.Mi(e),label:t,tone:e?n:``});if(t){let e=t.findings.filter(({waiver:e})=>!e);return[n(e.filter(A.zt).length,`errors`,`missing`),n(e.filter(({severity:e})=>e===`warning`).length,`warnings`,`partial`),n(t.findings.length-e.length,`waived`),n(t.hooks.length,`hooks`)]}let r=A.It(e);return[n(r.fail,`fail the policy`,`missing`),n(r.pass,`pass`,`held`),n(r.error,`could not be audited`,`unverified`),n(r[`not-applicable`],`not applicable`)]}(e,n),exposure:function(e){let t=e.flatMap(A.Bt);return[...new Set(t.map(({id:e})=>e))].map(e=>{let n=t.filter(t=>t.id===e),r=e=>n.filter(t=>t.status===e).length,i=0,a=Object.keys(A.D).filter(r).map(e=>{let t=100*r(e)/n.length;return i+=t,{status:e,mark:A.D[e],count:A.Mi(r(e)),x:i-t,width:t}});return{id:e,summary:`held in ${A.Mi(r(`held`))} of ${A.Mi(n.length)} audited`,detail:a.map(({count:e,status:t})=>`${e} ${t}`).join(`, `),parts:a}})}(e),changes:function(e){let t=e.flatMap(e=>e.change?{repository:e,...e.change}:[]);if(!t[0])return;let{shown:n,more:r}=X([...t.filter(({repository:e})=>A.Rt(e)).map(e=>({...e,kind:`new`,summary:[...A._(e.repository,e),`.`]})),...t.flatMap(e=>e.loosens.map(t=>({...e,kind:`loosened`,summary:A.Pi(t)}))),...t.flatMap(e=>e.mended.map(t=>({...e,kind:`fixed`,summary:A.v(t)})))],12);return{against:A.h(t[0]),counts:A.p(e),shown:n.map(({kind:e,summary:t,repository:n})=>({kind:e,summary:t,isAside:e!==`new`,names:Z([n])})),more:r}}(e),causes:t.map((e,t)=>({summary:A.g(e),fix:A.Pi(e.typical.repair),severity:e.isError?`error`:`warning`,tag:`cause-${t+1}`,count:A.Ai(e.repositories.length,`repository`,`repositories`),share:100*e.repositories.length/r,wouldPass:e.wouldPass?A.Mi(e.wouldPass):`–`}))}}(n,r,t),heatMap:function(e,t,n){let r=e.flatMap(e=>e.guards),i=new Set(e.flatMap(A.Bt).map(({id:e})=>e)),a=[.../* @__PURE__ */ new Set([...i,...r.map(({id:e})=>e)])],o=[{id:`status-filter`,label:`Status`,any:`Any status`,filters:no},{id:`guard-filter`,label:`Guard`,any:`Any guard`,filters:a.map((e,t)=>({tag:`open-${t+1}`,label:`${e} not held`,test:({guards:t})=>t.some(t=>t.id===e&&t.status!==`held`)}))},{id:`finding-filter`,label:`Finding`,any:`Any finding`,filters:function(e){return[{tag:`new`,label:`New`,test:({findings:e})=>e.some(({isNew:e})=>e)},{tag:`fixed`,label:`Fixed`,test:({change:e})=>!!e?.mended.length},{tag:`fail-open`,label:`Fail-open`,test:({findings:e})=>e.some(A.Lt)},{tag:`unverified`,label:`Unverified`,test:e=>ca(e).length>0},{tag:`waiver`,label:`Has a waiver`,test:({waivers:e})=>e.length>0},...e.map((e,t)=>{let n=new Set(e.repositories),r=`Cause ${t+1}: ${k.rt(A.Fi(A.g(e)).replaceAll("`",``),40)}`;return{tag:`cause-${t+1}`,label:r,test:e=>n.has(e)}}),...A.on.map(e=>({tag:`rule-${e}`,label:e,test:({findings:t})=>t.some(t=>t.rule===e)}))]}(t)}],s=o.flatMap(e=>e.filters),c=/* @__PURE__ */ new Map,l=e.map((e,t)=>{let{name:n,status:r,reason:i=``,findings:o,hooks:l}=e,u=s.filter(({test:t})=>t(e)).map(({tag:e})=>e);for(let e of u)c.set(e,(c.get(e)??0)+1);let d=a.map(t=>function(e){if(!e)return{text:`–`,classes:`off`,rank:2};let{level:t,status:n,core:r,spellings:i}=e,a=t===`strict`?[r,i]:[r],o=a.reduce((e,t)=>e+t.stopped,0),s=a.reduce((e,t)=>e+t.total,0);return{text:`${A.D[n]} ${o}/${s}`,classes:t===`off`?`${n} off`:n,rank:Number((o/(s||1)).toFixed(3))}}(e.guards.find(e=>e.id===t))),f=[n,i,...l.map(e=>e.name),...o.flatMap(({rule:e,file:t,message:n})=>[e,t,n])],p=o.filter(A.zt).length*1e3+o.length;return{name:n,anchor:ia(e),status:aa(r),summary:A.S(e),cells:i||e.guards.length+o.length===0?[]:d,count:A.m(o.some(A.zt)?o.filter(A.zt):o),isNew:A.Rt(e),isLater:t>=50,tags:u.join(` `),words:[...new Set(f.join(` `).replaceAll("`",``).toLowerCase().split(/\s+/))].join(` `),ranks:[t,...d.map(({rank:e})=>e),-p].join(` `),repository:e}});return{title:n?`Guards and findings`:`Repositories by guard`,isSole:n,filters:o.map(e=>({...e,options:e.filters.flatMap(({tag:e,label:t})=>{let n=c.get(e);return n?{tag:e,label:`${t} (${A.Mi(n)})`}:[]})})),columns:[{title:`Repository`,kind:`name`},{title:`Status`,kind:`state`},...a.map(e=>({title:e,kind:`guard`,isOptional:!i.has(e)})),{title:`Findings`,kind:`count`}],rest:a.length+1,key:Object.entries(A.D).map(([e,t])=>({status:e,mark:t})),rows:l}}(n,r,!!t),risks:function(e,t){let n=X(w(e),200);return{failOpen:{...la(t,({findings:e})=>e.filter(A.Lt).sort(A.J).map(sa)),heading:`Failure`,none:`None found.`,tag:`fail-open`},timing:function(e){let t=/* @__PURE__ */ new Map,n=e.flatMap(e=>e.hooks.map(t=>({repository:e,hook:t,ms:t.slowestMs??t.typicalMs}))).flatMap(({ms:e,...t})=>e!==void 0&&t.hook.timeoutMs>0&&!t.hook.async?{ms:e,...t}:[]).sort((e,t)=>t.ms/t.hook.timeoutMs-e.ms/e.hook.timeoutMs);for(let{repository:e,hook:r,ms:i}of n){let n=JSON.stringify([r.name,r.command,r.timeoutMs]),a=t.get(n)??{name:r.name,ms:i,timeoutMs:r.timeoutMs,where:/* @__PURE__ */ new Set};t.set(n,a),a.where.add(e)}return[...t.values()].slice(0,12).map(({name:e,ms:t,timeoutMs:n,where:r})=>{let i=100*t/n;return{name:e,names:Z([...r]),percent:i<1?`<1`:Math.floor(i),width:Math.min(100,Math.max(.5,i)),tone:i>=100?`missing`:i>=50?`partial`:`calm`,slowest:A.ji(t),timeout:A.ji(n)}})}(t),waivers:{...n,shown:n.shown.map(ua),heading:`Waiver`,none:`There are none.`,tag:`waiver`},unverified:{...la(t,ca),heading:`Reason`,none:e.errors.length>0?`The audit is incomplete: see the top of this page.`:`Nothing.`,tag:`unverified`}}}(e,n),facts:function(e){let{repositories:t,scope:n,policy:r,sandbox:i,tool:a,createdAt:o}=e,s=A.x(e),c=A.Ft(e),l=t.filter(({stats:e})=>e.cached).length,u=t.filter(e=>e.policy!==r.source).length,d=(...e)=>e.filter(Boolean).join(` `),f=d(`${A.Ai(t.length,`repository`,`repositories`)}${n?.owner?` of ${n.owner}`:``}.`,n&&`${A.Mi(n.listed)} were listed, and filters excluded ${A.Mi(n.filteredOut)}.`,n?.shard&&`This is only shard ${n.shard.index} of ${n.shard.of}.`),p=d(`${A.Ai(c,`hook run`)}${i?` in ${i.backend}`:``}.`,i?.image&&`The image was ${i.image}.`,l&&`${A.Ai(l,`unchanged result`)} came from the cache.`),m=u?` In ${A.Ai(u,`repository`,`repositories`)} it has more layers, which the evidence names.`:``;return[{label:`What`,value:s?[f,` `,...s]:[f]},{label:`When`,value:[A.C(o)]},{label:`Policy`,value:[{code:r.source},`, digest `,{code:r.digest.slice(0,12)},`.${m}`]},{label:`How`,value:[d(p,A.b(e))]},{label:`Tool`,value:[`hookproof ${a.version}. Verdicts are modelled on Claude Code ${a.claudeCode}.`]}]}(e),style:a,script:na,styleHash:ns(a),scriptHash:ns(na)};return k.at(oo(o,{helpers:{prose:es,evidence:ts},partials:{overview:ao,heatMap:to,risks:co,names:io}}))}var is=/* @__PURE__ */ e.n({renderSarif:()=>cs});function $(...e){return{text:e.map(e=>k.it(e)).join(`
`).replace(/[[\]]/g,`\\$&`).replace(/[{}]/g,`$&$&`)}}function as(e,{file:t,line:n,column:r}){return{physicalLocation:{artifactLocation:{uri:t.startsWith(`/`)?`file://${d(t.replace(/^\/+/,`/`))}`:d(e+t)},region:{startLine:n,startColumn:r}}}}function os({isNew:e}){if(e!==void 0)return e?`new`:`unchanged`}function ss({id:e,summary:t,page:n,traits:r}){return{id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} See \`hookproof explain ${e}\`.`,markdown:n},properties:{tags:[`security`,...r.filter(e=>e===`fail-open`)]}}}function cs(e){let{repositories:t,tool:n,createdAt:r}=e,i=A.Ut(e),a=u(i?.url),o=[...e.errors,...t.flatMap(e=>e.status===`error`?[`${e.name}: ${A.S(e)}`]:[])],s=t.flatMap(e=>A.Bt(e).flatMap(({id:t,holdsFrom:n})=>n?{repository:e.name,id:t,holdsFrom:n}:[])),c={tool:{driver:{name:`hookproof`,version:n.version,rules:A.an.map(ss)}},invocations:[{executionSuccessful:o.length===0,endTimeUtc:r,toolExecutionNotifications:o.map(e=>({level:`error`,message:$(e)}))}],versionControlProvenance:a&&[{repositoryUri:a,revisionId:i?.commit}],results:t.flatMap(e=>e.findings.toSorted(A.J).map(t=>function(e,t,n){let{rule:r,severity:i,registeredAt:a,repair:o,reproduce:s,fingerprint:c,waiver:l}=e,u=n?``:`${t.name.replace(/^\/+/,``)}/`,d=A.M(e).map(({text:e})=>`${A.Fi(e)}.`),f=n?c:k.L([t.name,c]);return{ruleId:r,ruleIndex:A.on.indexOf(r),level:l?`note`:i,message:$(e.message,...d.slice(0,10),`Fix: ${o}`,...s?[`Reproduce: \`${s}\``]:[],...l?[`Waived until ${l.expires}: ${l.reason}`]:[]),locations:[as(u,e)],relatedLocations:a&&[{id:1,...as(u,a),message:$(`The hook is registered here.`)}],partialFingerprints:{"hookproof/v1":f,primaryLocationLineHash:f},baselineState:os(e),suppressions:l&&[{kind:`external`,status:`accepted`,justification:`${l.reason} (until ${l.expires})`}],properties:{repository:t.name,policy:t.policy,severity:i}}}(t,e,!!i))),properties:{policy:A.Vt(e),status:e.status,heldGuards:s}};return k.ot({$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[c]})}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return z}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return I}}),Object.defineProperty(exports,"d",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return V}}),Object.defineProperty(exports,"l",{enumerable:!0,get:function(){return rn}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return uo}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return B}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return si}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return an}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return is}}),Object.defineProperty(exports,"u",{enumerable:!0,get:function(){return l}});
//# sourceMappingURL=formats.js.map