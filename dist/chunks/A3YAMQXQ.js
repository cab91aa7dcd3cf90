import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var e=".github/hookproof.yml",i=["off","required","strict"];export{e as a,i as b};
