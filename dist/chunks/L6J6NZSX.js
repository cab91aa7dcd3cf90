import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./QLPL2GLG.js";import"./A3YAMQXQ.js";import"./V7QHFA5S.js";import"./3YA633HT.js";import"./HXYG3JMO.js";import"./XQ3JJIJU.js";export{a as compareFindings,b as markChanges};
