import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t={files:5e5,textBytes:8388608,copiedBytes:1073741824};export{t as a};
