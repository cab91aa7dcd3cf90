import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t="0.1.0";var o=t,n="2.1.358";export{o as a,n as b};
