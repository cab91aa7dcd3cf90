import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var e={policyBytes:524288,depth:32,aliases:1e3,expandedSize:2097152,waivers:2e3,overrides:500,guards:100,calls:500,baselineFiles:500,baselineBytes:16777216};export{e as a};
