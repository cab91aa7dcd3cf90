import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./BZPN5EDP.js";import"./A3YAMQXQ.js";import"./XQ3JJIJU.js";export{a as compareFindings,b as markChanges};
