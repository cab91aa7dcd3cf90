#!/usr/bin/env node
"use strict";const e=require("./start.js"),t=[e.w,e.t,e.d,e.u,e.x,e.S,e.T,e.C];function n(t){console.error(`error: ${e.pt(t)}`)}e.rt(n);const r=new e.gt(`hookproof`).description(`Proves that the hooks guarding Claude Code really stop dangerous calls. It runs them in a sandbox, and finds those that are fail-open: they look right, but let the call run.`).addHelpText(`afterAll`,`
Exit status:
  0  success
  1  the audit failed: the policy is not met
  2  the command could not do its work

For errors and false positives, see docs/troubleshooting.md in hookproof's
repository or package.`).version(e.et).option(`--debug`,`log each hook run, and the stack of a bug, to standard error`).on(`option:debug`,()=>e.lt(e=>console.error(`debug: ${e}`))).configureHelp({showGlobalOptions:!0}).configureOutput({writeOut:e.D}).exitOverride();for(let e of t)r.addCommand(e.copyInheritedSettings(r),{isDefault:e.name()===`audit`});r.parseAsync().catch(t=>{t instanceof e._t||n(e.it(t)),process.exitCode=t instanceof e._t&&t.exitCode===0?0:2});
//# sourceMappingURL=cli.js.map