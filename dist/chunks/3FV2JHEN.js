import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as f}from"./WRJQZHGG.js";import{h as m}from"./4WATF73P.js";import{e as l}from"./BSUOXH4R.js";import{c as d}from"./ZZ6SPPA3.js";import"./XQ3JJIJU.js";import{createInterface as p}from"node:readline";async function q(r,y,t){let o=[...r.rules],s=[...o.entries()].filter(([,i])=>i.advice==="depends");if(s.length===0)return r;let a=p({input:y,terminal:!1}),u=a[Symbol.asyncIterator]();t.write(`One answer decides ${l(s.length,"rule")}. Enter leaves it open, and q leaves the rest open.
`);for(let[i,e]of s){t.write(`
${d(`${e.file}:${e.line}  ${e.text}`)}
${f.seenBroken} [y/n/q] `);let{value:w="q"}=await u.next(),n=w.trim().toLowerCase()[0];if(n==="q")break;if(n!=="y"&&n!=="n")continue;let c={...e.answers,seenBroken:{answer:n==="y"?"yes":"no",ground:"you said so"}};o[i]={...e,answers:c,advice:m(c)}}return a.close(),t.write(`
`),{...r,rules:o}}export{q as askUser};
