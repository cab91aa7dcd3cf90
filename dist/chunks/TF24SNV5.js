import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./745HMMHZ.js";import"./FLUCGLST.js";import"./XQ3JJIJU.js";export{a as createSandbox};
