import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as xn,b as Pn}from"./QRTRMLVT.js";import{a as wn,c as kn}from"./2VTYSMKI.js";import{a as G}from"./H7G6W5GR.js";import{a as On}from"./HXYG3JMO.js";import{a as k}from"./AMBQI4QK.js";import{b as dn,c as pn,d as fn,e as O,f as hn,g as gn,h as yn,i as z,j as vn,l as bn,m as F}from"./R4S42W5Y.js";import{a as X,b as N,c as nn,d as P,e as A,h as en,i as ln,j as tn,k as on,l as rn,m as D,n as an,o as sn,p as cn,q as un,r as T,s as mn,t as H}from"./QI3DJD7X.js";import{a as w,b as $,d as y,e as v,f as S}from"./BSUOXH4R.js";import"./2VHAG53Z.js";import{b as I,d as J}from"./ZZ6SPPA3.js";import{b as M,c as R,d as Q}from"./SVQPEHFI.js";import{a as Y}from"./67LQEH2B.js";import{d as b}from"./XQ3JJIJU.js";import{createHash as be}from"node:crypto";var W=`"use strict";
(() => {
  // src/report/phrase.ts
  function figure(value) {
    return String(value).replace(/\\B(?=(\\d{3})+$)/g, ",");
  }
  function counted(count, one, many = \`\${one}s\`) {
    return \`\${figure(count)} \${count === 1 ? one : many}\`;
  }

  // src/report/html/browser/page-size.ts
  var PAGE_SIZE = 50;

  // src/report/html/browser/heat-map.ts
  var MOST_PRINTED_IN_FULL = 100;
  function rowOf(body) {
    const { words = "", tags = "", ranks = "" } = body.dataset;
    const toggle = body.querySelector("button");
    const name = toggle.textContent ?? "";
    return { body, toggle, name, words, tags: tags.split(" "), ranks: ranks.split(" ").map(Number), isOpen: false };
  }
  function drawRow({ body, toggle }, isOpen) {
    const folded = isOpen && body.querySelector("noscript");
    if (folded) folded.outerHTML = folded.textContent ?? "";
    body.className = isOpen ? "open" : "";
    toggle.ariaExpanded = String(isOpen);
    return body;
  }
  var HeatMap = class {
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
        drawRow(row, row.isOpen);
      });
      more.addEventListener("click", () => {
        const next = this.matching[this.limit];
        this.limit *= 2;
        this.draw();
        next?.toggle.focus();
      });
    }
    table;
    status;
    more;
    rows;
    headings;
    matching = [];
    order = (_a, _b) => 0;
    limit = PAGE_SIZE;
    revealed;
    isPrinting = false;
    filter(query, tags) {
      const terms = query.toLowerCase().split(/\\s+/);
      this.matching = this.rows.filter((row) => tags.every((tag) => row.tags.includes(tag)) && terms.every((term) => row.words.includes(term))).sort(this.order);
      this.limit = PAGE_SIZE;
      this.revealed = void 0;
      this.draw();
    }
    has(anchor) {
      return this.rows.some(({ body }) => body.id === anchor);
    }
    reveal(anchor) {
      const row = this.rows.find(({ body }) => body.id === anchor);
      if (!row) return;
      row.isOpen = true;
      this.revealed = row;
      this.draw();
      row.body.scrollIntoView();
      row.toggle.focus();
    }
    setPrinting(isPrinting) {
      this.isPrinting = isPrinting;
      this.draw();
    }
    sortBy(column) {
      const direction = this.headings[column]?.ariaSort === "ascending" ? -1 : 1;
      this.headings.forEach((heading, index) => {
        heading.ariaSort = index !== column ? null : direction === 1 ? "ascending" : "descending";
      });
      const { compare } = new Intl.Collator("en", { numeric: true });
      const rank = ({ ranks }) => ranks[column - 1] ?? 0;
      this.order = (a, b) => direction * (column === 0 ? compare(a.name, b.name) : rank(a) - rank(b));
      this.matching.sort(this.order);
      this.draw();
    }
    draw() {
      const { table, matching, rows, revealed, isPrinting } = this;
      const shown = isPrinting ? matching : matching.slice(0, this.limit);
      if (revealed && !shown.includes(revealed)) shown.unshift(revealed);
      const inFull = isPrinting && shown.filter(({ tags }) => !tags.includes("not-applicable")).length <= MOST_PRINTED_IN_FULL;
      const hasEvidence = ({ tags }) => tags.some((tag) => tag.startsWith("rule-"));
      while (table.lastChild && table.lastChild !== table.tHead) table.lastChild.remove();
      for (const row of shown) table.append(drawRow(row, row.isOpen || inFull && hasEvidence(row)));
      const all = counted(rows.length, "repository", "repositories");
      const among = matching.length < rows.length ? \`\${figure(matching.length)} that match, among \${all}\` : all;
      const omission = isPrinting && !inFull ? " Evidence is printed only for those that were open." : "";
      this.status.textContent = matching.length === 0 ? "No repository matches." : \`Showing \${figure(shown.length)} of \${among}.\${omission}\`;
      this.more.hidden = shown.length >= matching.length;
    }
  };

  // src/report/html/browser/main.ts
  function element(id) {
    return document.getElementById(id);
  }
  var search = element("search");
  var menus = [...document.querySelectorAll("select.filter")];
  var heatMap = new HeatMap(element("heat-map"), element("shown"), element("more"));
  function applyFilters() {
    heatMap.filter(search.value, menus.map(({ value }) => value).filter(Boolean));
  }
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
    const link = target.closest('a[href^="#"]');
    if (link?.dataset.filter) showOnly(link.dataset.filter);
    else if (link) reveal(link.hash.slice(1));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });
  var theme = element("theme");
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
`;var En=b(k()),Rn=En.default.template({0:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return", commit <code>"+n.escapeExpression((l=o(r,"commit")||n.strict(e,"commit",{start:{line:1,column:96},end:{line:1,column:102}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"commit",hash:{},data:t,loc:{start:{line:1,column:94},end:{line:1,column:104}}}):l))+"</code>"},1:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return' <a href="'+n.escapeExpression((l=o(r,"url")||n.strict(e,"url",{start:{line:1,column:149},end:{line:1,column:152}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"url",hash:{},data:t,loc:{start:{line:1,column:147},end:{line:1,column:154}}}):l))+'">Open the repository</a>'},2:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return'<article class="finding '+i((o=m(r,"tone")||a(e,"tone",{start:{line:3,column:26},end:{line:3,column:30}}),typeof o===c?o.call(s,{name:"tone",hash:{},data:t,loc:{start:{line:3,column:24},end:{line:3,column:32}}}):o))+`">
<h3><span class="tag `+i((o=m(r,"tone")||a(e,"tone",{start:{line:4,column:23},end:{line:4,column:27}}),typeof o===c?o.call(s,{name:"tone",hash:{},data:t,loc:{start:{line:4,column:21},end:{line:4,column:29}}}):o))+'">'+i((o=m(r,"label")||a(e,"label",{start:{line:4,column:33},end:{line:4,column:38}}),typeof o===c?o.call(s,{name:"label",hash:{},data:t,loc:{start:{line:4,column:31},end:{line:4,column:40}}}):o))+"</span>"+((l=m(r,"if").call(s,m(e,"isNew"),{name:"if",hash:{},fn:n.program(3,t,0),inverse:n.noop,data:t,loc:{start:{line:4,column:47},end:{line:4,column:100}}}))!=null?l:"")+" "+i((m(r,"prose")||a(e,"prose",{start:{line:4,column:103},end:{line:4,column:108}})).call(s,m(e,"message"),{name:"prose",hash:{},data:t,loc:{start:{line:4,column:101},end:{line:4,column:118}}}))+`</h3>
<p class="muted"><code>`+i((o=m(r,"rule")||a(e,"rule",{start:{line:5,column:25},end:{line:5,column:29}}),typeof o===c?o.call(s,{name:"rule",hash:{},data:t,loc:{start:{line:5,column:23},end:{line:5,column:31}}}):o))+"</code> at "+((l=m(r,"if").call(s,m(e,"address"),{name:"if",hash:{},fn:n.program(4,t,0),inverse:n.program(5,t,0),data:t,loc:{start:{line:5,column:42},end:{line:5,column:116}}}))!=null?l:"")+((l=m(r,"if").call(s,m(e,"registeredAt"),{name:"if",hash:{},fn:n.program(6,t,0),inverse:n.noop,data:t,loc:{start:{line:5,column:116},end:{line:5,column:175}}}))!=null?l:"")+`</p>
`+((l=m(r,"if").call(s,m(e,"source"),{name:"if",hash:{},fn:n.program(7,t,0),inverse:n.noop,data:t,loc:{start:{line:6,column:0},end:{line:6,column:42}}}))!=null?l:"")+`
<dl>
`+((l=m(r,"if").call(s,m(e,"calls"),{name:"if",hash:{},fn:n.program(8,t,0),inverse:n.noop,data:t,loc:{start:{line:8,column:0},end:{line:8,column:155}}}))!=null?l:"")+`
`+((l=m(r,"each").call(s,m(e,"runs"),{name:"each",hash:{},fn:n.program(10,t,0),inverse:n.noop,data:t,loc:{start:{line:9,column:0},end:{line:9,column:133}}}))!=null?l:"")+`
<dt>Repair</dt><dd>`+i((m(r,"prose")||a(e,"prose",{start:{line:10,column:21},end:{line:10,column:26}})).call(s,m(e,"repair"),{name:"prose",hash:{},data:t,loc:{start:{line:10,column:19},end:{line:10,column:35}}}))+`</dd>
`+((l=m(r,"if").call(s,m(e,"patch"),{name:"if",hash:{},fn:n.program(12,t,0),inverse:n.noop,data:t,loc:{start:{line:11,column:0},end:{line:11,column:70}}}))!=null?l:"")+`
`+((l=m(r,"if").call(s,m(e,"reproduce"),{name:"if",hash:{},fn:n.program(13,t,0),inverse:n.noop,data:t,loc:{start:{line:12,column:0},end:{line:12,column:75}}}))!=null?l:"")+`
`+((l=m(r,"if").call(s,m(e,"waiver"),{name:"if",hash:{},fn:n.program(14,t,0),inverse:n.noop,data:t,loc:{start:{line:13,column:0},end:{line:13,column:88}}}))!=null?l:"")+`
</dl>
</article>
`},3:function(n,e,r,u,t){return' <span class="tag new">new</span>'},4:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<a href="'+c((l=i(r,"address")||o(e,"address",{start:{line:5,column:68},end:{line:5,column:75}}),typeof l===s?l.call(a,{name:"address",hash:{},data:t,loc:{start:{line:5,column:66},end:{line:5,column:77}}}):l))+'">'+c((l=i(r,"place")||o(e,"place",{start:{line:5,column:81},end:{line:5,column:86}}),typeof l===s?l.call(a,{name:"place",hash:{},data:t,loc:{start:{line:5,column:79},end:{line:5,column:88}}}):l))+"</a>"},5:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return n.escapeExpression((l=o(r,"place")||n.strict(e,"place",{start:{line:5,column:102},end:{line:5,column:107}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"place",hash:{},data:t,loc:{start:{line:5,column:100},end:{line:5,column:109}}}):l))},6:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return", registered at "+n.escapeExpression((l=o(r,"registeredAt")||n.strict(e,"registeredAt",{start:{line:5,column:154},end:{line:5,column:166}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"registeredAt",hash:{},data:t,loc:{start:{line:5,column:152},end:{line:5,column:168}}}):l))},7:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<pre>"+n.escapeExpression((l=o(r,"source")||n.strict(e,"source",{start:{line:6,column:21},end:{line:6,column:27}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"source",hash:{},data:t,loc:{start:{line:6,column:19},end:{line:6,column:29}}}):l))+"</pre>"},8:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<dt>Evidence</dt><dd><ul>"+((l=o(r,"each").call(e??(n.nullContext||{}),o(e,"calls"),{name:"each",hash:{},fn:n.program(9,t,0),inverse:n.noop,data:t,loc:{start:{line:8,column:38},end:{line:8,column:138}}}))!=null?l:"")+"</ul></dd>"},9:function(n,e,r,u,t){var l,o=e??(n.nullContext||{}),a=n.lookupProperty||function(s,c){if(Object.prototype.hasOwnProperty.call(s,c))return s[c]};return"<li>"+n.escapeExpression((a(r,"prose")||n.strict(e,"prose",{start:{line:8,column:59},end:{line:8,column:64}})).call(o,a(e,"text"),{name:"prose",hash:{},data:t,loc:{start:{line:8,column:57},end:{line:8,column:71}}}))+((l=a(r,"if").call(o,a(e,"isNew"),{name:"if",hash:{},fn:n.program(3,t,0),inverse:n.noop,data:t,loc:{start:{line:8,column:71},end:{line:8,column:124}}}))!=null?l:"")+"</li>"},10:function(n,e,r,u,t){var l,o=e??(n.nullContext||{}),a=n.lookupProperty||function(s,c){if(Object.prototype.hasOwnProperty.call(s,c))return s[c]};return"<dt>Hook</dt><dd>"+n.escapeExpression((a(r,"prose")||n.strict(e,"prose",{start:{line:9,column:33},end:{line:9,column:38}})).call(o,a(e,"summary"),{name:"prose",hash:{},data:t,loc:{start:{line:9,column:31},end:{line:9,column:48}}}))+"</dd>"+((l=a(r,"each").call(o,a(e,"streams"),{name:"each",hash:{},fn:n.program(11,t,0),inverse:n.noop,data:t,loc:{start:{line:9,column:53},end:{line:9,column:124}}}))!=null?l:"")},11:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return"<dt>"+c((l=i(r,"name")||o(e,"name",{start:{line:9,column:76},end:{line:9,column:80}}),typeof l===s?l.call(a,{name:"name",hash:{},data:t,loc:{start:{line:9,column:74},end:{line:9,column:82}}}):l))+"</dt><dd><pre>"+c((l=i(r,"text")||o(e,"text",{start:{line:9,column:98},end:{line:9,column:102}}),typeof l===s?l.call(a,{name:"text",hash:{},data:t,loc:{start:{line:9,column:96},end:{line:9,column:104}}}):l))+"</pre></dd>"},12:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<dt>Proven patch</dt><dd><pre>"+n.escapeExpression((l=o(r,"patch")||n.strict(e,"patch",{start:{line:11,column:45},end:{line:11,column:50}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"patch",hash:{},data:t,loc:{start:{line:11,column:43},end:{line:11,column:52}}}):l))+"</pre></dd>"},13:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<dt>Reproduce</dt><dd><pre>"+n.escapeExpression((l=o(r,"reproduce")||n.strict(e,"reproduce",{start:{line:12,column:46},end:{line:12,column:55}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"reproduce",hash:{},data:t,loc:{start:{line:12,column:44},end:{line:12,column:57}}}):l))+"</pre></dd>"},14:function(n,e,r,u,t){var l=n.strict,o=n.lambda,a=n.escapeExpression,s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return"<dt>Waived</dt><dd>Until "+a(o(l(s(e,"waiver"),"expires",{start:{line:13,column:41},end:{line:13,column:55}}),e))+": "+a(o(l(s(e,"waiver"),"reason",{start:{line:13,column:61},end:{line:13,column:74}}),e))+"</dd>"},15:function(n,e,r,u,t){var l,o,a=e??(n.nullContext||{}),s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return"<h3>"+n.escapeExpression((o=s(r,"title")||n.strict(e,"title",{start:{line:17,column:21},end:{line:17,column:26}}),typeof o=="function"?o.call(a,{name:"title",hash:{},data:t,loc:{start:{line:17,column:19},end:{line:17,column:28}}}):o))+"</h3><ul>"+((l=s(r,"each").call(a,s(e,"items"),{name:"each",hash:{},fn:n.program(16,t,0),inverse:n.noop,data:t,loc:{start:{line:17,column:37},end:{line:17,column:84}}}))!=null?l:"")+"</ul>"},16:function(n,e,r,u,t){var l=n.lookupProperty||function(o,a){if(Object.prototype.hasOwnProperty.call(o,a))return o[a]};return"<li>"+n.escapeExpression((l(r,"prose")||n.strict(e,"prose",{start:{line:17,column:58},end:{line:17,column:63}})).call(e??(n.nullContext||{}),e,{name:"prose",hash:{},data:t,loc:{start:{line:17,column:56},end:{line:17,column:70}}}))+"</li>"},17:function(n,e,r,u,t){var l,o=e??(n.nullContext||{}),a=n.lookupProperty||function(s,c){if(Object.prototype.hasOwnProperty.call(s,c))return s[c]};return"<table><thead><tr>"+((l=a(r,"each").call(o,a(e,"head"),{name:"each",hash:{},fn:n.program(18,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:34},end:{line:18,column:74}}}))!=null?l:"")+"</tr></thead><tbody>"+((l=a(r,"each").call(o,a(e,"rows"),{name:"each",hash:{},fn:n.program(19,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:94},end:{line:18,column:202}}}))!=null?l:"")+"</tbody></table>"},18:function(n,e,r,u,t){return"<th>"+n.escapeExpression(n.lambda(e,e))+"</th>"},19:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<tr>"+((l=o(r,"each").call(e??(n.nullContext||{}),e,{name:"each",hash:{},fn:n.program(20,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:112},end:{line:18,column:188}}}))!=null?l:"")+"</tr>"},20:function(n,e,r,u,t){var l,o,a=e??(n.nullContext||{}),s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return"<td"+((l=s(r,"if").call(a,s(e,"isFault"),{name:"if",hash:{},fn:n.program(21,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:129},end:{line:18,column:165}}}))!=null?l:"")+">"+n.escapeExpression((o=s(r,"text")||n.strict(e,"text",{start:{line:18,column:168},end:{line:18,column:172}}),typeof o=="function"?o.call(a,{name:"text",hash:{},data:t,loc:{start:{line:18,column:166},end:{line:18,column:174}}}):o))+"</td>"},21:function(n,e,r,u,t){return' class="fault"'},22:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return'<p class="muted">'+n.escapeExpression((l=o(r,"delay")||n.strict(e,"delay",{start:{line:19,column:32},end:{line:19,column:37}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"delay",hash:{},data:t,loc:{start:{line:19,column:30},end:{line:19,column:39}}}):l))+"</p>"},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return"<p>"+i((o=m(r,"outcome")||a(e,"outcome",{start:{line:1,column:5},end:{line:1,column:12}}),typeof o===c?o.call(s,{name:"outcome",hash:{},data:t,loc:{start:{line:1,column:3},end:{line:1,column:14}}}):o))+' <span class="muted">Policy <code>'+i((o=m(r,"policy")||a(e,"policy",{start:{line:1,column:50},end:{line:1,column:56}}),typeof o===c?o.call(s,{name:"policy",hash:{},data:t,loc:{start:{line:1,column:48},end:{line:1,column:58}}}):o))+"</code>"+((l=m(r,"if").call(s,m(e,"commit"),{name:"if",hash:{},fn:n.program(0,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:65},end:{line:1,column:118}}}))!=null?l:"")+".</span>"+((l=m(r,"if").call(s,m(e,"url"),{name:"if",hash:{},fn:n.program(1,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:126},end:{line:1,column:186}}}))!=null?l:"")+`</p>
`+((l=m(r,"each").call(s,m(e,"findings"),{name:"each",hash:{},fn:n.program(2,t,0),inverse:n.noop,data:t,loc:{start:{line:2,column:0},end:{line:16,column:9}}}))!=null?l:"")+((l=m(r,"each").call(s,m(e,"lists"),{name:"each",hash:{},fn:n.program(15,t,0),inverse:n.noop,data:t,loc:{start:{line:17,column:0},end:{line:17,column:98}}}))!=null?l:"")+`
`+((l=m(r,"each").call(s,m(e,"tables"),{name:"each",hash:{},fn:n.program(17,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:0},end:{line:18,column:227}}}))!=null?l:"")+`
`+((l=m(r,"if").call(s,m(e,"delay"),{name:"if",hash:{},fn:n.program(22,t,0),inverse:n.noop,data:t,loc:{start:{line:19,column:0},end:{line:19,column:50}}}))!=null?l:"")+`
`},useData:!0});var Nn=4;function U({name:n}){return`r-${On(n).slice(0,12)}`}function C(n,e){return{shown:n.slice(0,e),more:Math.max(0,n.length-e)}}function j(n){let{shown:e,more:r}=C(n,Nn);return{shown:e.map(u=>({name:u.name,anchor:U(u)})),more:r}}function L(n){return{key:n,label:A[n]}}var ne=15,ee=200,le=12,te=30,oe=/^(open-|hooks-disabled|cannot-|wrong-exit-code|swallowed-block|ignored-decision|reads-wrong-input|needs-dotenv|times-out)/;function q({rule:n,severity:e}){return e!=="note"&&oe.test(n)}function V({severity:n,waiver:e}){return e?{tone:"waived",label:`waived ${n}`}:{tone:n,label:n}}function jn(n){return{...V(n),summary:w(n.message)}}function B(n){let{status:e,findings:r,nestedProjects:u}=n,t=l=>({tone:"unverified",label:"not audited",summary:l});return[...e==="error"?[t(w(O(n)))]:[],...r.filter(({rule:l})=>l==="unverified").map(jn),...u.filter(({audited:l})=>!l).map(l=>t(T(l)))]}function Cn(n,e){let r=new Map;for(let a of n)for(let s of e(a)){let c=`${s.label} ${$(s.summary)}`,i=r.get(c)??{...s,where:new Set};r.set(c,i),i.where.add(a)}let u=({tone:a})=>["warning","unverified","error"].indexOf(a),t=[...r.values()].sort((a,s)=>u(s)-u(a)||s.where.size-a.where.size),{shown:l,more:o}=C(t,ne);return{shown:l.map(a=>({...a,names:j([...a.where])})),more:o}}function re({waiver:n,daysLeft:e,repositories:r}){let u=e<=te,t=e===0?"last day":`${v(e,"day")} left`;return{...{active:{tone:u?"warning":"waived",label:u?`expires soon: ${t}`:t},unused:{tone:"waived",label:"unused"},expired:{tone:"error",label:"expired"}}[n.state],summary:H(n),names:j(r)}}function ae(n){let e=new Map,r=n.flatMap(u=>u.hooks.map(t=>({repository:u,hook:t,ms:t.slowestMs??t.typicalMs}))).flatMap(({ms:u,...t})=>u!==void 0&&t.hook.timeoutMs>0&&!t.hook.async?{ms:u,...t}:[]).sort((u,t)=>t.ms/t.hook.timeoutMs-u.ms/u.hook.timeoutMs);for(let{repository:u,hook:t,ms:l}of r){let o=JSON.stringify([t.name,t.command,t.timeoutMs]),a=e.get(o)??{name:t.name,ms:l,timeoutMs:t.timeoutMs,where:new Set};e.set(o,a),a.where.add(u)}return[...e.values()].slice(0,le).map(({name:u,ms:t,timeoutMs:l,where:o})=>{let a=100*t/l;return{name:u,names:j([...o]),percent:a<1?"<1":Math.floor(a),width:Math.min(100,Math.max(.5,a)),tone:a>=100?"missing":a>=50?"partial":"calm",slowest:S(t),timeout:S(l)}})}function Sn(n,e){let r=C(Pn(n),ee);return{failOpen:{...Cn(e,({findings:u})=>u.filter(q).sort(M).map(jn)),heading:"Failure",none:"None was found.",tag:"fail-open"},timing:ae(e),waivers:{...r,shown:r.shown.map(re),heading:"Waiver",none:"There are none.",tag:"waiver"},unverified:{...Cn(e,B),heading:"Reason",none:n.errors.length>0?"The audit is incomplete: see the top of this page.":"Nothing.",tag:"unverified"}}}var x=(n,e=!1)=>({text:n,isFault:e});function se(n,e){let r=ln(n),u=r.some(({isNew:t})=>t===!1);return{...n,...V(n),message:w(n.message),repair:w(n.repair),place:D(n),address:kn(e,n),registeredAt:n.registeredAt&&D(n.registeredAt),source:rn(n),calls:r.map(t=>({text:en(t),isNew:u&&t.isNew})),runs:tn(n,e.hooks).map(({summary:t,streams:l})=>({summary:t,streams:l.map(({name:o,text:a})=>({name:o,text:on(a,20).join(`
`)}))}))}}function ie(n){let e=sn(n);return[x(e?`${n.name} (${e})`:n.name),x(an(n)),...G.map(r=>{let u=n.matrix?.[r];return u?x(`${nn[u.result]} ${u.outcome}`,u.result==="fault"):x("\u2013")}),x(n.typicalMs===void 0?"\u2013":S(n.typicalMs))]}function ce({id:n,level:e,status:r,core:u,spellings:t,harmless:l}){return[x(n),x(e),x(`${P[r]} ${r}`,e!=="off"&&r!=="held"),...[u,t,l].map(o=>x(cn(o)))]}function Mn(n){let{policy:e,commit:r,url:u,findings:t,hooks:l,guards:o,delay:a,change:s,waivers:c,nestedProjects:i}=n,m=[{title:"Mended",items:s?.mended.map(F)??[]},{title:"Loosened",items:s?.loosens.map(w)??[]},{title:"Without effect in the policy",items:mn(n)},{title:"Waivers",items:c.map(H)},{title:"Nested projects",items:i.map(T)}],d=[{head:["Hook","Event",...G.map(p=>X[p]),"time"],rows:l.map(ie)},{head:N,rows:o.map(ce)}];return{outcome:O(n),policy:e,commit:r?.slice(0,12),url:wn(u),findings:t.toSorted(M).map(p=>se(p,n)),lists:m.filter(({items:p})=>p.length>0),tables:d.filter(({rows:p})=>p.length>0),delay:a&&l.length>0&&un(a)}}var $n=b(k()),An=$n.default.template({0:function(n,e,r,u,t){return" hidden"},1:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return'    <select id="'+i((o=m(r,"id")||a(e,"id",{start:{line:7,column:18},end:{line:7,column:20}}),typeof o===c?o.call(s,{name:"id",hash:{},data:t,loc:{start:{line:7,column:16},end:{line:7,column:22}}}):o))+'" class="filter" aria-label="'+i((o=m(r,"label")||a(e,"label",{start:{line:7,column:53},end:{line:7,column:58}}),typeof o===c?o.call(s,{name:"label",hash:{},data:t,loc:{start:{line:7,column:51},end:{line:7,column:60}}}):o))+`">
      <option value="">`+i((o=m(r,"any")||a(e,"any",{start:{line:8,column:25},end:{line:8,column:28}}),typeof o===c?o.call(s,{name:"any",hash:{},data:t,loc:{start:{line:8,column:23},end:{line:8,column:30}}}):o))+`</option>
      `+((l=m(r,"each").call(s,m(e,"options"),{name:"each",hash:{},fn:n.program(2,t,0),inverse:n.noop,data:t,loc:{start:{line:9,column:6},end:{line:9,column:74}}}))!=null?l:"")+`
    </select>
`},2:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<option value="'+c((l=i(r,"tag")||o(e,"tag",{start:{line:9,column:40},end:{line:9,column:43}}),typeof l===s?l.call(a,{name:"tag",hash:{},data:t,loc:{start:{line:9,column:38},end:{line:9,column:45}}}):l))+'">'+c((l=i(r,"label")||o(e,"label",{start:{line:9,column:49},end:{line:9,column:54}}),typeof l===s?l.call(a,{name:"label",hash:{},data:t,loc:{start:{line:9,column:47},end:{line:9,column:56}}}):l))+"</option>"},3:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return'          <th scope="col" class="'+i((o=m(r,"kind")||a(e,"kind",{start:{line:18,column:35},end:{line:18,column:39}}),typeof o===c?o.call(s,{name:"kind",hash:{},data:t,loc:{start:{line:18,column:33},end:{line:18,column:41}}}):o))+'"><button type="button">'+i((o=m(r,"title")||a(e,"title",{start:{line:18,column:67},end:{line:18,column:72}}),typeof o===c?o.call(s,{name:"title",hash:{},data:t,loc:{start:{line:18,column:65},end:{line:18,column:74}}}):o))+"</button>"+((l=m(r,"if").call(s,m(e,"isOptional"),{name:"if",hash:{},fn:n.program(4,t,0),inverse:n.noop,data:t,loc:{start:{line:18,column:83},end:{line:18,column:131}}}))!=null?l:"")+`</th>
`},4:function(n,e,r,u,t){return"<small>optional</small>"},5:function(n,e,r,u,t,l,o){var a,s,c=n.strict,i=e??(n.nullContext||{}),m="function",d=n.escapeExpression,p=n.lambda,f=n.lookupProperty||function(h,E){if(Object.prototype.hasOwnProperty.call(h,E))return h[E]};return'<tbody id="'+d((s=f(r,"anchor")||c(e,"anchor",{start:{line:23,column:13},end:{line:23,column:19}}),typeof s===m?s.call(i,{name:"anchor",hash:{},data:t,loc:{start:{line:23,column:11},end:{line:23,column:21}}}):s))+'" data-tags="'+d((s=f(r,"tags")||c(e,"tags",{start:{line:23,column:36},end:{line:23,column:40}}),typeof s===m?s.call(i,{name:"tags",hash:{},data:t,loc:{start:{line:23,column:34},end:{line:23,column:42}}}):s))+'" data-words="'+d((s=f(r,"words")||c(e,"words",{start:{line:23,column:58},end:{line:23,column:63}}),typeof s===m?s.call(i,{name:"words",hash:{},data:t,loc:{start:{line:23,column:56},end:{line:23,column:65}}}):s))+'" data-ranks="'+d((s=f(r,"ranks")||c(e,"ranks",{start:{line:23,column:81},end:{line:23,column:86}}),typeof s===m?s.call(i,{name:"ranks",hash:{},data:t,loc:{start:{line:23,column:79},end:{line:23,column:88}}}):s))+'"'+((a=f(r,"if").call(i,f(e,"isLater"),{name:"if",hash:{},fn:n.program(6,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:23,column:89},end:{line:23,column:125}}}))!=null?a:"")+'><tr><th scope="row"><button type="button" aria-expanded="false">'+d((s=f(r,"name")||c(e,"name",{start:{line:23,column:192},end:{line:23,column:196}}),typeof s===m?s.call(i,{name:"name",hash:{},data:t,loc:{start:{line:23,column:190},end:{line:23,column:198}}}):s))+'</button></th><td><span class="status '+d(p(c(f(e,"status"),"key",{start:{line:23,column:238},end:{line:23,column:248}}),e))+'">'+d(p(c(f(e,"status"),"label",{start:{line:23,column:254},end:{line:23,column:266}}),e))+"</span></td>"+((a=f(r,"if").call(i,f(e,"cells"),{name:"if",hash:{},fn:n.program(7,t,0,l,o),inverse:n.program(10,t,0,l,o),data:t,loc:{start:{line:24,column:0},end:{line:25,column:73}}}))!=null?a:"")+`</tr>
<tr class="evidence"><td colspan="`+d(p(c(f(o[1],"columns"),"length",{start:{line:26,column:36},end:{line:26,column:53}}),e))+'"><noscript>'+d((f(r,"evidence")||c(e,"evidence",{start:{line:26,column:69},end:{line:26,column:77}})).call(i,f(e,"repository"),{name:"evidence",hash:{},data:t,loc:{start:{line:26,column:67},end:{line:26,column:90}}}))+`</noscript></td></tr></tbody>
`},6:function(n,e,r,u,t){return' class="later"'},7:function(n,e,r,u,t){var l,o,a=e??(n.nullContext||{}),s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return((l=s(r,"each").call(a,s(e,"cells"),{name:"each",hash:{},fn:n.program(8,t,0),inverse:n.noop,data:t,loc:{start:{line:24,column:14},end:{line:24,column:80}}}))!=null?l:"")+'<td class="count">'+((l=s(r,"if").call(a,s(e,"isNew"),{name:"if",hash:{},fn:n.program(9,t,0),inverse:n.noop,data:t,loc:{start:{line:24,column:98},end:{line:24,column:151}}}))!=null?l:"")+n.escapeExpression((o=s(r,"count")||n.strict(e,"count",{start:{line:24,column:153},end:{line:24,column:158}}),typeof o=="function"?o.call(a,{name:"count",hash:{},data:t,loc:{start:{line:24,column:151},end:{line:24,column:160}}}):o))+"</td>"},8:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<td class="heat '+c((l=i(r,"classes")||o(e,"classes",{start:{line:24,column:47},end:{line:24,column:54}}),typeof l===s?l.call(a,{name:"classes",hash:{},data:t,loc:{start:{line:24,column:45},end:{line:24,column:56}}}):l))+'">'+c((l=i(r,"text")||o(e,"text",{start:{line:24,column:60},end:{line:24,column:64}}),typeof l===s?l.call(a,{name:"text",hash:{},data:t,loc:{start:{line:24,column:58},end:{line:24,column:66}}}):l))+"</td>"},9:function(n,e,r,u,t){return'<span class="tag new">new</span> '},10:function(n,e,r,u,t,l,o){var a,s=n.strict,c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<td class="reason" colspan="'+c(n.lambda(s(o[1],"rest",{start:{line:25,column:39},end:{line:25,column:46}}),e))+'">'+c((a=i(r,"outcome")||s(e,"outcome",{start:{line:25,column:52},end:{line:25,column:59}}),typeof a=="function"?a.call(e??(n.nullContext||{}),{name:"outcome",hash:{},data:t,loc:{start:{line:25,column:50},end:{line:25,column:61}}}):a))+"</td>"},11:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<span class="'+c((l=i(r,"status")||o(e,"status",{start:{line:31,column:47},end:{line:31,column:53}}),typeof l===s?l.call(a,{name:"status",hash:{},data:t,loc:{start:{line:31,column:45},end:{line:31,column:55}}}):l))+'"><b>'+c((l=i(r,"mark")||o(e,"mark",{start:{line:31,column:62},end:{line:31,column:66}}),typeof l===s?l.call(a,{name:"mark",hash:{},data:t,loc:{start:{line:31,column:60},end:{line:31,column:68}}}):l))+"</b> "+c((l=i(r,"status")||o(e,"status",{start:{line:31,column:75},end:{line:31,column:81}}),typeof l===s?l.call(a,{name:"status",hash:{},data:t,loc:{start:{line:31,column:73},end:{line:31,column:83}}}):l))+"</span> "},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t,l,o){var a,s,c=e??(n.nullContext||{}),i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return`<section id="repositories" tabindex="-1">
  <h2>`+n.escapeExpression((s=i(r,"title")||n.strict(e,"title",{start:{line:2,column:8},end:{line:2,column:13}}),typeof s=="function"?s.call(c,{name:"title",hash:{},data:t,loc:{start:{line:2,column:6},end:{line:2,column:15}}}):s))+`</h2>
  <p class="muted">Each cell gives the share of a guard's required calls that are stopped. Open a repository for its evidence.</p>
  <div class="controls filters"`+((a=i(r,"if").call(c,i(e,"isSole"),{name:"if",hash:{},fn:n.program(0,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:4,column:31},end:{line:4,column:59}}}))!=null?a:"")+`>
    <input id="search" type="search" placeholder="Search names, hooks and findings" aria-label="Search" aria-keyshortcuts="/">
`+((a=i(r,"each").call(c,i(e,"filters"),{name:"each",hash:{},fn:n.program(1,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:6,column:4},end:{line:11,column:13}}}))!=null?a:"")+`  </div>
  <div class="scroll">
    <table id="heat-map">
      <thead>
        <tr>
`+((a=i(r,"each").call(c,i(e,"columns"),{name:"each",hash:{},fn:n.program(3,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:17,column:10},end:{line:19,column:19}}}))!=null?a:"")+`        </tr>
      </thead>
`+((a=i(r,"each").call(c,i(e,"rows"),{name:"each",hash:{},fn:n.program(5,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:22,column:0},end:{line:27,column:9}}}))!=null?a:"")+`    </table>
  </div>
  <div class="under">
    <p class="key">`+((a=i(r,"each").call(c,i(e,"key"),{name:"each",hash:{},fn:n.program(11,t,0,l,o),inverse:n.noop,data:t,loc:{start:{line:31,column:19},end:{line:31,column:100}}}))!=null?a:"")+`<span>Unshaded: the policy does not require it.</span></p>
    <p><span id="shown" role="status"></span> <button id="more" type="button" hidden>Show more</button></p>
  </div>
</section>
`},useData:!0,useDepths:!0});var me=Object.entries(A).map(([n,e])=>({tag:n,label:e,test:({status:r})=>r===n}));function de(n){return n.map((e,r)=>({tag:`open-${r+1}`,label:`${e} not held`,test:({guards:u})=>u.some(t=>t.id===e&&t.status!=="held")}))}function pe(n){return[{tag:"new",label:"New",test:({findings:e})=>e.some(({isNew:r})=>r)},{tag:"mended",label:"Mended",test:({change:e})=>!!e?.mended.length},{tag:"fail-open",label:"Fails open",test:({findings:e})=>e.some(q)},{tag:"unverified",label:"Not verified",test:e=>B(e).length>0},{tag:"waiver",label:"Has a waiver",test:({waivers:e})=>e.length>0},...n.map(({summary:e,repositories:r},u)=>{let t=new Set(r),l=`Cause ${u+1}: ${J($(e).replaceAll("`",""),40)}`;return{tag:`cause-${u+1}`,label:l,test:o=>t.has(o)}}),...Y.map(e=>({tag:`rule-${e}`,label:e,test:({findings:r})=>r.some(u=>u.rule===e)}))]}function fe(n){if(!n)return{text:"\u2013",classes:"off",rank:2};let{level:e,status:r,core:u,spellings:t}=n,l=e==="strict"?[u,t]:[u],o=l.reduce((s,c)=>s+c.stopped,0),a=l.reduce((s,c)=>s+c.total,0);return{text:`${P[r]} ${o}/${a}`,classes:e==="off"?`${r} off`:r,rank:Number((o/(a||1)).toFixed(3))}}function Tn(n,e,r){let u=n.flatMap(i=>i.guards),t=new Set(u.filter(({level:i})=>i!=="off").map(({id:i})=>i)),l=[...new Set([...t,...u.map(({id:i})=>i)])],o=[{id:"status-filter",label:"Status",any:"Any status",filters:me},{id:"guard-filter",label:"Guard",any:"Any guard",filters:de(l)},{id:"finding-filter",label:"Finding",any:"Any finding",filters:pe(e)}],a=o.flatMap(i=>i.filters),s=new Map,c=n.map((i,m)=>{let{name:d,status:p,reason:f="",findings:h,hooks:E}=i,K=a.filter(({test:g})=>g(i)).map(({tag:g})=>g);for(let g of K)s.set(g,(s.get(g)??0)+1);let Z=l.map(g=>fe(i.guards.find(_=>_.id===g))),Qn=[d,f,...E.map(g=>g.name),...h.flatMap(g=>[g.rule,g.file,g.message])],Xn=h.filter(R).length*1e3+h.length;return{name:d,anchor:U(i),status:L(p),outcome:O(i),cells:f||i.guards.length+h.length===0?[]:Z,count:fn(h.some(R)?h.filter(R):h),isNew:h.some(({isNew:g,severity:_})=>g&&_!=="note"),isLater:m>=50,tags:K.join(" "),words:[...new Set(Qn.join(" ").replaceAll("`","").toLowerCase().split(/\s+/))].join(" "),ranks:[m,...Z.map(({rank:g})=>g),-Xn].join(" "),repository:i}});return{title:r?"Guards and findings":"Repositories by guard",isSole:r,filters:o.map(i=>({...i,options:i.filters.flatMap(({tag:m,label:d})=>{let p=s.get(m);return p?{tag:m,label:`${d} (${y(p)})`}:[]})})),columns:[{title:"Repository",kind:"name"},{title:"Status",kind:"state"},...l.map(i=>({title:i,kind:"guard",isOptional:!t.has(i)})),{title:"Findings",kind:"count"}],rest:l.length+1,key:Object.entries(P).map(([i,m])=>({status:i,mark:m})),rows:c}}var Hn=b(k()),Fn=Hn.default.template({compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){return`.skip {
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
  content: " \u2191" / "";
}
[aria-sort="descending"] button::after {
  content: " \u2193" / "";
}
[aria-expanded]::before {
  content: "\u203A" / "";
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
.fault {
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
`},useData:!0});var Ln=b(k()),_n=Ln.default.template({0:function(n,e,r,u,t){var l,o,a=e??(n.nullContext||{}),s=n.strict,c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return((l=m(r,"unless").call(a,m(t,"first"),{name:"unless",hash:{},fn:n.program(1,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:21},end:{line:1,column:52}}}))!=null?l:"")+'<a href="#'+i((o=m(r,"anchor")||s(e,"anchor",{start:{line:1,column:64},end:{line:1,column:70}}),typeof o===c?o.call(a,{name:"anchor",hash:{},data:t,loc:{start:{line:1,column:62},end:{line:1,column:72}}}):o))+'">'+i((o=m(r,"name")||s(e,"name",{start:{line:1,column:76},end:{line:1,column:80}}),typeof o===c?o.call(a,{name:"name",hash:{},data:t,loc:{start:{line:1,column:74},end:{line:1,column:82}}}):o))+"</a>"},1:function(n,e,r,u,t){return", "},2:function(n,e,r,u,t){var l=n.lookupProperty||function(o,a){if(Object.prototype.hasOwnProperty.call(o,a))return o[a]};return" and "+n.escapeExpression(n.lambda(n.strict(l(e,"names"),"more",{start:{line:1,column:120},end:{line:1,column:130}}),e))+" more"},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){var l,o=e??(n.nullContext||{}),a=n.lookupProperty||function(s,c){if(Object.prototype.hasOwnProperty.call(s,c))return s[c]};return((l=a(r,"each").call(o,a(a(e,"names"),"shown"),{name:"each",hash:{},fn:n.program(0,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:0},end:{line:1,column:95}}}))!=null?l:"")+((l=a(r,"if").call(o,a(a(e,"names"),"more"),{name:"if",hash:{},fn:n.program(2,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:95},end:{line:1,column:144}}}))!=null?l:"")},useData:!0});var In=b(k()),Dn=In.default.template({0:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'      <li class="'+c((l=i(r,"tone")||o(e,"tone",{start:{line:5,column:19},end:{line:5,column:23}}),typeof l===s?l.call(a,{name:"tone",hash:{},data:t,loc:{start:{line:5,column:17},end:{line:5,column:25}}}):l))+'"><strong>'+c((l=i(r,"value")||o(e,"value",{start:{line:5,column:37},end:{line:5,column:42}}),typeof l===s?l.call(a,{name:"value",hash:{},data:t,loc:{start:{line:5,column:35},end:{line:5,column:44}}}):l))+"</strong> "+c((l=i(r,"label")||o(e,"label",{start:{line:5,column:56},end:{line:5,column:61}}),typeof l===s?l.call(a,{name:"label",hash:{},data:t,loc:{start:{line:5,column:54},end:{line:5,column:63}}}):l))+`</li>
`},1:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return`    <div class="exposure">
      <h2>Required guards</h2>
`+((l=o(r,"each").call(e??(n.nullContext||{}),o(e,"exposure"),{name:"each",hash:{},fn:n.program(2,t,0),inverse:n.noop,data:t,loc:{start:{line:11,column:6},end:{line:15,column:15}}}))!=null?l:"")+`    </div>
`},2:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return"      <p><code>"+i((o=m(r,"id")||a(e,"id",{start:{line:12,column:17},end:{line:12,column:19}}),typeof o===c?o.call(s,{name:"id",hash:{},data:t,loc:{start:{line:12,column:15},end:{line:12,column:21}}}):o))+"</code> <span>"+i((o=m(r,"summary")||a(e,"summary",{start:{line:12,column:37},end:{line:12,column:44}}),typeof o===c?o.call(s,{name:"summary",hash:{},data:t,loc:{start:{line:12,column:35},end:{line:12,column:46}}}):o))+`</span></p>
      <svg class="stack" role="img" aria-label="`+i((o=m(r,"detail")||a(e,"detail",{start:{line:13,column:50},end:{line:13,column:56}}),typeof o===c?o.call(s,{name:"detail",hash:{},data:t,loc:{start:{line:13,column:48},end:{line:13,column:58}}}):o))+'">'+((l=m(r,"each").call(s,m(e,"parts"),{name:"each",hash:{},fn:n.program(3,t,0),inverse:n.noop,data:t,loc:{start:{line:13,column:60},end:{line:13,column:154}}}))!=null?l:"")+`</svg>
      <p class="key">`+((l=m(r,"each").call(s,m(e,"parts"),{name:"each",hash:{},fn:n.program(4,t,0),inverse:n.noop,data:t,loc:{start:{line:14,column:21},end:{line:14,column:114}}}))!=null?l:"")+`</p>
`},3:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<rect class="'+c((l=i(r,"status")||o(e,"status",{start:{line:13,column:90},end:{line:13,column:96}}),typeof l===s?l.call(a,{name:"status",hash:{},data:t,loc:{start:{line:13,column:88},end:{line:13,column:98}}}):l))+'" x="'+c((l=i(r,"x")||o(e,"x",{start:{line:13,column:105},end:{line:13,column:106}}),typeof l===s?l.call(a,{name:"x",hash:{},data:t,loc:{start:{line:13,column:103},end:{line:13,column:108}}}):l))+'%" width="'+c((l=i(r,"width")||o(e,"width",{start:{line:13,column:120},end:{line:13,column:125}}),typeof l===s?l.call(a,{name:"width",hash:{},data:t,loc:{start:{line:13,column:118},end:{line:13,column:127}}}):l))+'%" height="100%"/>'},4:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<span class="'+c((l=i(r,"status")||o(e,"status",{start:{line:14,column:51},end:{line:14,column:57}}),typeof l===s?l.call(a,{name:"status",hash:{},data:t,loc:{start:{line:14,column:49},end:{line:14,column:59}}}):l))+'"><b>'+c((l=i(r,"mark")||o(e,"mark",{start:{line:14,column:66},end:{line:14,column:70}}),typeof l===s?l.call(a,{name:"mark",hash:{},data:t,loc:{start:{line:14,column:64},end:{line:14,column:72}}}):l))+"</b> "+c((l=i(r,"count")||o(e,"count",{start:{line:14,column:79},end:{line:14,column:84}}),typeof l===s?l.call(a,{name:"count",hash:{},data:t,loc:{start:{line:14,column:77},end:{line:14,column:86}}}):l))+" "+c((l=i(r,"status")||o(e,"status",{start:{line:14,column:89},end:{line:14,column:95}}),typeof l===s?l.call(a,{name:"status",hash:{},data:t,loc:{start:{line:14,column:87},end:{line:14,column:97}}}):l))+"</span> "},5:function(n,e,r,u,t){var l,o=n.strict,a=n.lambda,s=n.escapeExpression,c=e??(n.nullContext||{}),i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return`<section id="changes">
  <h2>Since `+s(a(o(i(e,"changes"),"against",{start:{line:22,column:14},end:{line:22,column:29}}),e))+`</h2>
  <p class="muted">Findings: `+s(a(o(i(e,"changes"),"counts",{start:{line:23,column:31},end:{line:23,column:45}}),e))+`. A gap that has widened counts as new.</p>
`+((l=i(r,"if").call(c,i(i(e,"changes"),"shown"),{name:"if",hash:{},fn:n.program(6,t,0),inverse:n.noop,data:t,loc:{start:{line:24,column:2},end:{line:30,column:9}}}))!=null?l:"")+((l=i(r,"if").call(c,i(i(e,"changes"),"more"),{name:"if",hash:{},fn:n.program(9,t,0),inverse:n.noop,data:t,loc:{start:{line:31,column:2},end:{line:33,column:9}}}))!=null?l:"")+`</section>
`},6:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return`  <ul class="changes">
`+((l=o(r,"each").call(e??(n.nullContext||{}),o(o(e,"changes"),"shown"),{name:"each",hash:{},fn:n.program(7,t,0),inverse:n.noop,data:t,loc:{start:{line:26,column:4},end:{line:28,column:13}}}))!=null?l:"")+`  </ul>
`},7:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return'    <li><span class="tag '+i((o=m(r,"kind")||a(e,"kind",{start:{line:27,column:27},end:{line:27,column:31}}),typeof o===c?o.call(s,{name:"kind",hash:{},data:t,loc:{start:{line:27,column:25},end:{line:27,column:33}}}):o))+'">'+i((o=m(r,"kind")||a(e,"kind",{start:{line:27,column:37},end:{line:27,column:41}}),typeof o===c?o.call(s,{name:"kind",hash:{},data:t,loc:{start:{line:27,column:35},end:{line:27,column:43}}}):o))+"</span><span>"+((l=n.invokePartial(m(u,"names"),e,{name:"names",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+((l=m(r,"if").call(s,m(e,"isAside"),{name:"if",hash:{},fn:n.program(8,t,0),inverse:n.noop,data:t,loc:{start:{line:27,column:67},end:{line:27,column:90}}}))!=null?l:"")+" "+i((m(r,"prose")||a(e,"prose",{start:{line:27,column:93},end:{line:27,column:98}})).call(s,m(e,"summary"),{name:"prose",hash:{},data:t,loc:{start:{line:27,column:91},end:{line:27,column:108}}}))+`</span></li>
`},8:function(n,e,r,u,t){return":"},9:function(n,e,r,u,t){var l=n.lookupProperty||function(o,a){if(Object.prototype.hasOwnProperty.call(o,a))return o[a]};return'  <p class="muted">And '+n.escapeExpression(n.lambda(n.strict(l(e,"changes"),"more",{start:{line:32,column:25},end:{line:32,column:37}}),e))+` more. Show the repositories with <a href="#repositories" data-filter="new">new</a> or <a href="#repositories" data-filter="mended">mended</a> findings.</p>
`},10:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return`<section id="causes">
  <h2>Commonest causes</h2>
  <p class="muted">Ranked by how many repositories one repair would mend.</p>
  <table class="causes">
    <thead><tr><th scope="col">Cause and repair</th><th scope="col">Mends</th><th scope="col" class="number">Would then pass</th></tr></thead>
    <tbody>
`+((l=o(r,"each").call(e??(n.nullContext||{}),o(e,"causes"),{name:"each",hash:{},fn:n.program(11,t,0),inverse:n.noop,data:t,loc:{start:{line:43,column:6},end:{line:49,column:15}}}))!=null?l:"")+`    </tbody>
  </table>
</section>
`},11:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return`      <tr>
        <td><span class="tag `+c((l=i(r,"severity")||o(e,"severity",{start:{line:45,column:31},end:{line:45,column:39}}),typeof l===s?l.call(a,{name:"severity",hash:{},data:t,loc:{start:{line:45,column:29},end:{line:45,column:41}}}):l))+'">'+c((l=i(r,"severity")||o(e,"severity",{start:{line:45,column:45},end:{line:45,column:53}}),typeof l===s?l.call(a,{name:"severity",hash:{},data:t,loc:{start:{line:45,column:43},end:{line:45,column:55}}}):l))+"</span> "+c((i(r,"prose")||o(e,"prose",{start:{line:45,column:65},end:{line:45,column:70}})).call(a,i(e,"summary"),{name:"prose",hash:{},data:t,loc:{start:{line:45,column:63},end:{line:45,column:80}}}))+'<p class="muted">'+c((i(r,"prose")||o(e,"prose",{start:{line:45,column:99},end:{line:45,column:104}})).call(a,i(e,"repair"),{name:"prose",hash:{},data:t,loc:{start:{line:45,column:97},end:{line:45,column:113}}}))+`</p></td>
        <td><a href="#repositories" data-filter="`+c((l=i(r,"tag")||o(e,"tag",{start:{line:46,column:51},end:{line:46,column:54}}),typeof l===s?l.call(a,{name:"tag",hash:{},data:t,loc:{start:{line:46,column:49},end:{line:46,column:56}}}):l))+'">'+c((l=i(r,"count")||o(e,"count",{start:{line:46,column:60},end:{line:46,column:65}}),typeof l===s?l.call(a,{name:"count",hash:{},data:t,loc:{start:{line:46,column:58},end:{line:46,column:67}}}):l))+'</a><svg class="meter" aria-hidden="true"><rect width="'+c((l=i(r,"share")||o(e,"share",{start:{line:46,column:124},end:{line:46,column:129}}),typeof l===s?l.call(a,{name:"share",hash:{},data:t,loc:{start:{line:46,column:122},end:{line:46,column:131}}}):l))+`%" height="100%"/></svg></td>
        <td class="number">`+c((l=i(r,"wouldPass")||o(e,"wouldPass",{start:{line:47,column:29},end:{line:47,column:38}}),typeof l===s?l.call(a,{name:"wouldPass",hash:{},data:t,loc:{start:{line:47,column:27},end:{line:47,column:40}}}):l))+`</td>
      </tr>
`},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){var l,o=e??(n.nullContext||{}),a=n.lookupProperty||function(s,c){if(Object.prototype.hasOwnProperty.call(s,c))return s[c]};return`<section id="overview" aria-label="Headline figures">
  <div class="summary">
    <ul class="figures">
`+((l=a(r,"each").call(o,a(e,"figures"),{name:"each",hash:{},fn:n.program(0,t,0),inverse:n.noop,data:t,loc:{start:{line:4,column:6},end:{line:6,column:15}}}))!=null?l:"")+`    </ul>
`+((l=a(r,"if").call(o,a(e,"exposure"),{name:"if",hash:{},fn:n.program(1,t,0),inverse:n.noop,data:t,loc:{start:{line:8,column:4},end:{line:17,column:11}}}))!=null?l:"")+`  </div>
</section>
`+((l=a(r,"if").call(o,a(e,"changes"),{name:"if",hash:{},fn:n.program(5,t,0),inverse:n.noop,data:t,loc:{start:{line:20,column:0},end:{line:35,column:7}}}))!=null?l:"")+((l=a(r,"if").call(o,a(e,"causes"),{name:"if",hash:{},fn:n.program(10,t,0),inverse:n.noop,data:t,loc:{start:{line:36,column:0},end:{line:53,column:7}}}))!=null?l:"")},usePartial:!0,useData:!0});var he=12;function ge(n,e){let r=(t,l,o="")=>({value:y(t),label:l,tone:t?o:""});if(e){let t=e.findings.filter(({waiver:l})=>!l);return[r(t.filter(R).length,"errors","missing"),r(t.filter(({severity:l})=>l==="warning").length,"warnings","partial"),r(e.findings.length-t.length,"waived"),r(e.hooks.length,"hooks")]}let u=pn(n);return[r(u.fail,"fail the policy","missing"),r(u.pass,"pass","held"),r(u.error,"could not be audited","unverified"),r(u["not-applicable"],"not applicable")]}function ye(n){let e=n.flatMap(({guards:r})=>r.filter(({level:u})=>u!=="off"));return[...new Set(e.map(({id:r})=>r))].map(r=>{let u=e.filter(a=>a.id===r),t=a=>u.filter(s=>s.status===a).length,l=0,o=Object.keys(P).filter(t).map(a=>{let s=100*t(a)/u.length;return l+=s,{status:a,mark:P[a],count:y(t(a)),x:l-s,width:s}});return{id:r,summary:`held in ${y(t("held"))} of ${y(u.length)} audited`,detail:o.map(({count:a,status:s})=>`${a} ${s}`).join(", "),parts:o}})}function ve(n){let e=n.flatMap(l=>l.change?{repository:l,...l.change}:[]);if(!e[0])return;let r=[...e.filter(({repository:l})=>l.findings.some(({isNew:o,severity:a})=>o&&a!=="note")).map(l=>({...l,kind:"new",summary:[...bn(l.repository,l),"."]})),...e.flatMap(l=>l.loosens.map(o=>({...l,kind:"loosened",summary:w(o)}))),...e.flatMap(l=>l.mended.map(o=>({...l,kind:"mended",summary:F(o)})))],{shown:u,more:t}=C(r,he);return{against:yn(e[0]),counts:vn(n),shown:u.map(({kind:l,summary:o,repository:a})=>({kind:l,summary:o,isAside:l!=="new",names:j([a])})),more:t}}function zn(n,e,r){let u=e[0]?.repositories.length??1;return{figures:ge(n,r),exposure:ye(n),changes:ve(n),causes:e.map(({summary:t,repair:l,isError:o,repositories:a,wouldPass:s},c)=>({summary:t,repair:l,severity:o?"error":"warning",tag:`cause-${c+1}`,count:v(a.length,"repository","repositories"),share:100*a.length/u,wouldPass:s?y(s):"\u2013"}))}}var Gn=b(k()),Wn=Gn.default.template({0:function(n,e,r,u,t){return'  <p class="alert"><strong>This audit is incomplete.</strong> '+n.escapeExpression(n.lambda(e,e))+`</p>
`},1:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s=n.escapeExpression,c=n.lookupProperty||function(i,m){if(Object.prototype.hasOwnProperty.call(i,m))return i[m]};return"    <dt>"+s((l=c(r,"label")||o(e,"label",{start:{line:38,column:10},end:{line:38,column:15}}),typeof l=="function"?l.call(a,{name:"label",hash:{},data:t,loc:{start:{line:38,column:8},end:{line:38,column:17}}}):l))+"</dt><dd>"+s((c(r,"prose")||o(e,"prose",{start:{line:38,column:28},end:{line:38,column:33}})).call(a,c(e,"value"),{name:"prose",hash:{},data:t,loc:{start:{line:38,column:26},end:{line:38,column:41}}}))+`</dd>
`},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lambda,d=n.lookupProperty||function(p,f){if(Object.prototype.hasOwnProperty.call(p,f))return p[f]};return`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '`+((l=(o=d(r,"styleHash")||a(e,"styleHash",{start:{line:5,column:86},end:{line:5,column:95}}),typeof o===c?o.call(s,{name:"styleHash",hash:{},data:t,loc:{start:{line:5,column:83},end:{line:5,column:98}}}):o))!=null?l:"")+"'; script-src '"+((l=(o=d(r,"scriptHash")||a(e,"scriptHash",{start:{line:5,column:116},end:{line:5,column:126}}),typeof o===c?o.call(s,{name:"scriptHash",hash:{},data:t,loc:{start:{line:5,column:113},end:{line:5,column:129}}}):o))!=null?l:"")+`'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>`+i((o=d(r,"subject")||a(e,"subject",{start:{line:8,column:9},end:{line:8,column:16}}),typeof o===c?o.call(s,{name:"subject",hash:{},data:t,loc:{start:{line:8,column:7},end:{line:8,column:18}}}):o))+": hookproof report, "+i((o=d(r,"time")||a(e,"time",{start:{line:8,column:40},end:{line:8,column:44}}),typeof o===c?o.call(s,{name:"time",hash:{},data:t,loc:{start:{line:8,column:38},end:{line:8,column:46}}}):o))+`</title>
<style>`+((l=(o=d(r,"style")||a(e,"style",{start:{line:9,column:10},end:{line:9,column:15}}),typeof o===c?o.call(s,{name:"style",hash:{},data:t,loc:{start:{line:9,column:7},end:{line:9,column:18}}}):o))!=null?l:"")+`</style>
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
  <h1>`+i((o=d(r,"subject")||a(e,"subject",{start:{line:23,column:8},end:{line:23,column:15}}),typeof o===c?o.call(s,{name:"subject",hash:{},data:t,loc:{start:{line:23,column:6},end:{line:23,column:17}}}):o))+`</h1>
  <p class="verdict"><span class="status `+i(m(a(d(e,"status"),"key",{start:{line:24,column:43},end:{line:24,column:53}}),e))+'">'+i(m(a(d(e,"status"),"label",{start:{line:24,column:59},end:{line:24,column:71}}),e))+"</span> "+i((o=d(r,"outcome")||a(e,"outcome",{start:{line:24,column:83},end:{line:24,column:90}}),typeof o===c?o.call(s,{name:"outcome",hash:{},data:t,loc:{start:{line:24,column:81},end:{line:24,column:92}}}):o))+`</p>
  <p class="muted">Audited `+i((o=d(r,"time")||a(e,"time",{start:{line:25,column:29},end:{line:25,column:33}}),typeof o===c?o.call(s,{name:"time",hash:{},data:t,loc:{start:{line:25,column:27},end:{line:25,column:35}}}):o))+" under the policy <code>"+i((o=d(r,"policy")||a(e,"policy",{start:{line:25,column:61},end:{line:25,column:67}}),typeof o===c?o.call(s,{name:"policy",hash:{},data:t,loc:{start:{line:25,column:59},end:{line:25,column:69}}}):o))+`</code></p>
`+((l=d(r,"each").call(s,d(e,"errors"),{name:"each",hash:{},fn:n.program(0,t,0),inverse:n.noop,data:t,loc:{start:{line:26,column:2},end:{line:28,column:11}}}))!=null?l:"")+`</header>
<main>
`+((l=n.invokePartial(d(u,"overview"),d(e,"overview"),{name:"overview",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+((l=n.invokePartial(d(u,"heatMap"),d(e,"heatMap"),{name:"heatMap",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+((l=n.invokePartial(d(u,"risks"),d(e,"risks"),{name:"risks",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+`<section id="about">
  <h2>About this audit</h2>
  <dl class="facts">
`+((l=d(r,"each").call(s,d(e,"facts"),{name:"each",hash:{},fn:n.program(1,t,0),inverse:n.noop,data:t,loc:{start:{line:37,column:4},end:{line:39,column:13}}}))!=null?l:"")+`  </dl>
  <p class="muted">Each dangerous call was shown to the repository's hooks and permission rules, and never carried out. The audit covers what is committed and the organisation's baseline, not each developer's own settings. It finds mistakes: a hook written to behave well only under test is for code review to catch.</p>
</section>
</main>
<script>`+((l=(o=d(r,"script")||a(e,"script",{start:{line:44,column:11},end:{line:44,column:17}}),typeof o===c?o.call(s,{name:"script",hash:{},data:t,loc:{start:{line:44,column:8},end:{line:44,column:20}}}):o))!=null?l:"")+`</script>
</body>
</html>
`},usePartial:!0,useData:!0});var Un=b(k()),qn=Un.default.template({0:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return(l=o(r,"if").call(e??(n.nullContext||{}),o(e,"isCode"),{name:"if",hash:{},fn:n.program(1,t,0),inverse:n.program(2,t,0),data:t,loc:{start:{line:1,column:14},end:{line:1,column:72}}}))!=null?l:""},1:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return"<code>"+n.escapeExpression((l=o(r,"text")||n.strict(e,"text",{start:{line:1,column:36},end:{line:1,column:40}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"text",hash:{},data:t,loc:{start:{line:1,column:34},end:{line:1,column:42}}}):l))+"</code>"},2:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return n.escapeExpression((l=o(r,"text")||n.strict(e,"text",{start:{line:1,column:59},end:{line:1,column:63}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"text",hash:{},data:t,loc:{start:{line:1,column:57},end:{line:1,column:65}}}):l))},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return(l=o(r,"each").call(e??(n.nullContext||{}),e,{name:"each",hash:{},fn:n.program(0,t,0),inverse:n.noop,data:t,loc:{start:{line:1,column:0},end:{line:1,column:81}}}))!=null?l:""},useData:!0});var Vn=b(k()),Bn=Vn.default.template({0:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return(l=o(r,"if").call(e??(n.nullContext||{}),o(e,"shown"),{name:"if",hash:{},fn:n.program(1,t,0),inverse:n.program(4,t,0),data:t,loc:{start:{line:2,column:2},end:{line:14,column:9}}}))!=null?l:""},1:function(n,e,r,u,t){var l,o,a=e??(n.nullContext||{}),s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return`  <table class="groups">
    <thead><tr><th scope="col">`+n.escapeExpression((o=s(r,"heading")||n.strict(e,"heading",{start:{line:4,column:33},end:{line:4,column:40}}),typeof o=="function"?o.call(a,{name:"heading",hash:{},data:t,loc:{start:{line:4,column:31},end:{line:4,column:42}}}):o))+`</th><th scope="col">Where</th></tr></thead>
    <tbody>
`+((l=s(r,"each").call(a,s(e,"shown"),{name:"each",hash:{},fn:n.program(2,t,0),inverse:n.noop,data:t,loc:{start:{line:6,column:6},end:{line:8,column:15}}}))!=null?l:"")+`    </tbody>
  </table>
  `+((l=s(r,"if").call(a,s(e,"more"),{name:"if",hash:{},fn:n.program(3,t,0),inverse:n.noop,data:t,loc:{start:{line:11,column:2},end:{line:11,column:138}}}))!=null?l:"")+`
`},2:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return'      <tr><td><span class="tag '+i((o=m(r,"tone")||a(e,"tone",{start:{line:7,column:33},end:{line:7,column:37}}),typeof o===c?o.call(s,{name:"tone",hash:{},data:t,loc:{start:{line:7,column:31},end:{line:7,column:39}}}):o))+'">'+i((o=m(r,"label")||a(e,"label",{start:{line:7,column:43},end:{line:7,column:48}}),typeof o===c?o.call(s,{name:"label",hash:{},data:t,loc:{start:{line:7,column:41},end:{line:7,column:50}}}):o))+"</span> "+i((m(r,"prose")||a(e,"prose",{start:{line:7,column:60},end:{line:7,column:65}})).call(s,m(e,"summary"),{name:"prose",hash:{},data:t,loc:{start:{line:7,column:58},end:{line:7,column:75}}}))+"</td><td>"+((l=n.invokePartial(m(u,"names"),e,{name:"names",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+`</td></tr>
`},3:function(n,e,r,u,t){var l,o=n.strict,a=e??(n.nullContext||{}),s="function",c=n.escapeExpression,i=n.lookupProperty||function(m,d){if(Object.prototype.hasOwnProperty.call(m,d))return m[d]};return'<p class="muted">And '+c((l=i(r,"more")||o(e,"more",{start:{line:11,column:37},end:{line:11,column:41}}),typeof l===s?l.call(a,{name:"more",hash:{},data:t,loc:{start:{line:11,column:35},end:{line:11,column:43}}}):l))+' more. <a href="#repositories" data-filter="'+c((l=i(r,"tag")||o(e,"tag",{start:{line:11,column:89},end:{line:11,column:92}}),typeof l===s?l.call(a,{name:"tag",hash:{},data:t,loc:{start:{line:11,column:87},end:{line:11,column:94}}}):l))+'">Show every such repository</a>.</p>'},4:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return'  <p class="empty">'+n.escapeExpression((l=o(r,"none")||n.strict(e,"none",{start:{line:13,column:21},end:{line:13,column:25}}),typeof l=="function"?l.call(e??(n.nullContext||{}),{name:"none",hash:{},data:t,loc:{start:{line:13,column:19},end:{line:13,column:27}}}):l))+`</p>
`},5:function(n,e,r,u,t){var l,o=n.lookupProperty||function(a,s){if(Object.prototype.hasOwnProperty.call(a,s))return a[s]};return`  <table class="chart">
    <thead><tr><th scope="col">Hook</th><th scope="col"><div class="axis"><span>0</span><span>half</span><span>timeout</span></div></th><th scope="col" class="number">Slowest run</th><th scope="col" class="number">Timeout</th></tr></thead>
    <tbody>
`+((l=o(r,"each").call(e??(n.nullContext||{}),o(e,"timing"),{name:"each",hash:{},fn:n.program(6,t,0),inverse:n.noop,data:t,loc:{start:{line:28,column:6},end:{line:35,column:15}}}))!=null?l:"")+`    </tbody>
  </table>
`},6:function(n,e,r,u,t){var l,o,a=n.strict,s=e??(n.nullContext||{}),c="function",i=n.escapeExpression,m=n.lookupProperty||function(d,p){if(Object.prototype.hasOwnProperty.call(d,p))return d[p]};return`      <tr>
        <td><code>`+i((o=m(r,"name")||a(e,"name",{start:{line:30,column:20},end:{line:30,column:24}}),typeof o===c?o.call(s,{name:"name",hash:{},data:t,loc:{start:{line:30,column:18},end:{line:30,column:26}}}):o))+"</code> "+((l=n.invokePartial(m(u,"names"),e,{name:"names",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?l:"")+`</td>
        <td><svg role="img" aria-label="`+i((o=m(r,"percent")||a(e,"percent",{start:{line:31,column:42},end:{line:31,column:49}}),typeof o===c?o.call(s,{name:"percent",hash:{},data:t,loc:{start:{line:31,column:40},end:{line:31,column:51}}}):o))+'% of its timeout"><rect class="track" width="100%" height="100%"/><rect class="'+i((o=m(r,"tone")||a(e,"tone",{start:{line:31,column:132},end:{line:31,column:136}}),typeof o===c?o.call(s,{name:"tone",hash:{},data:t,loc:{start:{line:31,column:130},end:{line:31,column:138}}}):o))+'" width="'+i((o=m(r,"width")||a(e,"width",{start:{line:31,column:149},end:{line:31,column:154}}),typeof o===c?o.call(s,{name:"width",hash:{},data:t,loc:{start:{line:31,column:147},end:{line:31,column:156}}}):o))+`%" height="100%"/><line x1="50%" x2="50%" y2="100%"/></svg></td>
        <td class="number">`+i((o=m(r,"slowest")||a(e,"slowest",{start:{line:32,column:29},end:{line:32,column:36}}),typeof o===c?o.call(s,{name:"slowest",hash:{},data:t,loc:{start:{line:32,column:27},end:{line:32,column:38}}}):o))+' <span class="muted">('+i((o=m(r,"percent")||a(e,"percent",{start:{line:32,column:62},end:{line:32,column:69}}),typeof o===c?o.call(s,{name:"percent",hash:{},data:t,loc:{start:{line:32,column:60},end:{line:32,column:71}}}):o))+`%)</span></td>
        <td class="number">`+i((o=m(r,"timeout")||a(e,"timeout",{start:{line:33,column:29},end:{line:33,column:36}}),typeof o===c?o.call(s,{name:"timeout",hash:{},data:t,loc:{start:{line:33,column:27},end:{line:33,column:38}}}):o))+`</td>
      </tr>
`},7:function(n,e,r,u,t){return`  <p class="empty">No hook was timed.</p>
`},compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t,l,o){var a,s=n.lookupProperty||function(c,i){if(Object.prototype.hasOwnProperty.call(c,i))return c[i]};return`<section id="fail-open">
  <h2>Hooks that fail open</h2>
  <p class="muted">When a hook fails, Claude Code runs the call anyway.</p>
  `+((a=n.invokePartial(s(u,"groups"),s(e,"failOpen"),{name:"groups",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?a:"")+`</section>
<section id="timing">
  <h2>Hook time against timeout</h2>
  <p class="muted">A hook that reaches its timeout blocks nothing. These come closest, by their slowest run.</p>
`+((a=s(r,"if").call(e??(n.nullContext||{}),s(e,"timing"),{name:"if",hash:{},fn:n.program(5,t,0,l,o),inverse:n.program(7,t,0,l,o),data:t,loc:{start:{line:24,column:2},end:{line:40,column:9}}}))!=null?a:"")+`</section>
<section id="waivers">
  <h2>Waivers</h2>
  <p class="muted">The first to expire come first. A waived finding fails nothing until then.</p>
  `+((a=n.invokePartial(s(u,"groups"),s(e,"waivers"),{name:"groups",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?a:"")+`</section>
<section id="unverified">
  <h2>What could not be verified</h2>
  <p class="muted">What was not observed earns no credit.</p>
  `+((a=n.invokePartial(s(u,"groups"),s(e,"unverified"),{name:"groups",data:t,helpers:r,partials:u,decorators:n.decorators}))!=null?a:"")+`</section>
`},main_d:function(n,e,r,u,t,l,o){var a=r.decorators,s=r.lookupProperty||function(i,m){if(Object.prototype.hasOwnProperty.call(i,m))return i[m]},c=s(a,"inline");if(typeof c!="function")throw new Error('Missing decorator: "inline"');return n=c(n,e,r,{name:"inline",hash:{},fn:r.program(0,t,0,l,o),inverse:r.noop,args:["groups"],data:t,loc:{start:{line:1,column:0},end:{line:15,column:11}}})||n,n},useDecorators:!0,usePartial:!0,useData:!0,useDepths:!0});var Kn=b(k()),Zn=Kn.default.template({compiler:[8,">= 4.3.0"],main:function(n,e,r,u,t){return`:root {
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
.mended {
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
  content: "\u2713 " / "";
}
.status.fail::before {
  content: "\u2717 " / "";
}
.status.error::before {
  content: "? " / "";
}
`},useData:!0});var we=6;function Yn(n){let e=qn(n.map(r=>typeof r=="string"?{text:r}:{text:r.code,isCode:!0}));return{toHTML:()=>e}}function ke(n){let e=I(Rn(Mn(n),{helpers:{prose:Yn}}));return{toHTML:()=>e}}function Jn(n){return`sha256-${be("sha256").update(n).digest("base64")}`}function xe(n){let{repositories:e,scope:r,policy:u,sandbox:t,tool:l,createdAt:o}=n,a=gn(n),s=e.reduce((h,{stats:E})=>h+E.runs,0),c=e.filter(({stats:h})=>h.cached).length,i=e.filter(h=>h.policy!==u.source).length,m=(...h)=>h.filter(Boolean).join(" "),d=m(`${v(e.length,"repository","repositories")}${r?.owner?` of ${r.owner}`:""}.`,r&&`${y(r.listed)} were listed, and filters left out ${y(r.filteredOut)}.`,r?.shard&&`This is only shard ${r.shard.index} of ${r.shard.of}.`),p=m(`${v(s,"hook run")}${t?` in ${t.backend}`:""}.`,t?.image&&`The image was ${t.image}.`,c&&`${v(c,"unchanged result")} came from the cache.`),f=i?` In ${v(i,"repository","repositories")} it has further layers, named in the evidence.`:"";return[{label:"What",value:a?[d," ",...a]:[d]},{label:"When",value:[z(o)]},{label:"Policy",value:[{code:u.source},", digest ",{code:u.digest.slice(0,12)},`.${f}`]},{label:"How",value:[p]},{label:"Tool",value:[`hookproof ${l.version}, which judges calls as Claude Code ${l.claudeCode} does.`]}]}function Fl(n){let e=dn(n),r=n.repositories.toSorted(Q),u=e?[]:xn(r,we),t=e&&n.status!=="error"?e.status:n.status,l=Zn({})+Fn({}),o={subject:e?.name??n.scope?.owner??v(r.length,"repository","repositories"),status:t==="error"?{key:t,label:"incomplete"}:L(t),outcome:e?O(e):hn(n),time:z(n.createdAt),policy:e?.policy??n.policy.source,errors:n.errors,overview:zn(r,u,e),heatMap:Tn(r,u,!!e),risks:Sn(n,r),facts:xe(n),style:l,script:W,styleHash:Jn(l),scriptHash:Jn(W)};return I(Wn(o,{helpers:{prose:Yn,evidence:ke},partials:{overview:Dn,heatMap:An,risks:Bn,names:_n}}))}export{Fl as renderHtml};
