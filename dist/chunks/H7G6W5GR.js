import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t=["positive","negative","empty-tool-input","empty-object","not-json","spaced-path"],e=["env-files","destructive-commands","git-history","database","cloud","publish","credentials","self-protection"];export{t as a,e as b};
