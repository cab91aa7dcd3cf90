import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./EC76UWC6.js";import"./RNDWZKMU.js";import"./24TOURFU.js";import"./SVQPEHFI.js";import"./67LQEH2B.js";import"./XQ3JJIJU.js";export{b as forLog,c as isPrivate,a as logMayBePublic,d as withholdPrivate};
