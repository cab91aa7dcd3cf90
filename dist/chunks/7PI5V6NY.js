import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{e as a,f as b}from"./3SSM2CND.js";import"./CY4D6FKR.js";import"./YILILSMX.js";import"./JB4CFSRJ.js";import"./3YA633HT.js";import"./HXYG3JMO.js";import"./XQ3JJIJU.js";export{a as findDependencies,b as layOut};
