import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d,e}from"./ZZ6SPPA3.js";import"./XQ3JJIJU.js";export{d as clip,c as oneLine,b as printable,e as printableJson,a as withoutCommands};
