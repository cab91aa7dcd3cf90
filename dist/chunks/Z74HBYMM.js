import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t}from"./QQLJEWDK.js";import{a as i,c as p}from"./M7GE4JNM.js";import{b as e}from"./ZBIYEXDB.js";async function P(o,m){let[r,c,[n]]=await Promise.all([i(o),e(m),t([o])]);return{project:r,policy:await p(c,{name:n?.policyName??o,files:r})}}export{P as a};
