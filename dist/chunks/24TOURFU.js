import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t="0.1.0";var o=t,r="2.1.358";export{o as a,r as b};
