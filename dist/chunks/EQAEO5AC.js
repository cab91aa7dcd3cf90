import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as a}from"./FDK52DDC.js";import"./XQ3JJIJU.js";export{a as nearest};
