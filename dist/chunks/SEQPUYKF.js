import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./ZBIYEXDB.js";import"./UZUM4AFQ.js";import"./BZFC6UJZ.js";import"./3YA633HT.js";import"./HXYG3JMO.js";import"./XQ3JJIJU.js";export{a as isRemotePolicy,b as loadOrganisationPolicy};
