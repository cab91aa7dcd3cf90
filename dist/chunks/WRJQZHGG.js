import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var e={action:"Is it about an action?",stakes:"Is it about safety, money or data?",checkable:"Can a program check it?",lasting:"Is a breach hard to undo?",seenBroken:"Has the model been seen to break it?"};export{e as a};
