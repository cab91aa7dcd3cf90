import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./BEKQTFAE.js";import"./XQ3JJIJU.js";export{a as RULE_PAGES};
