import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t}from"./V5ULGYIP.js";import{a as i,c as p}from"./BBLU4IKW.js";import{b as e}from"./IG4ZHXM5.js";async function P(o,m){let[r,c,[n]]=await Promise.all([i(o),e(m),t([o])]);return{project:r,policy:await p(c,{name:n?.policyName??o,files:r})}}export{P as a};
