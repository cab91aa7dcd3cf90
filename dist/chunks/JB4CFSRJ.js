import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t=["docker","podman","bubblewrap"],e="/home/dev",n=`${e}/project`,o=`${e}/my project`;export{t as a,e as b,n as c,o as d};
