#!/usr/bin/env node
"use strict";const e=require("./start.js"),t=[e.v,e.t,e.u,e.l,e.h,e.g,e.b,e._];function n(t){console.error(`error: ${e.nt(t)}`)}e.K(n);const r=new e.at(`hookproof`).description(`Proves that the hooks guarding Claude Code really stop dangerous calls. It runs them in a sandbox, and finds those that are fail-open: they look right, but let the call run.`).addHelpText(`afterAll`,`
Exit status:
  0  success
  1  the audit failed: the policy is not met
  2  the command could not do its work

For errors and false positives, see docs/troubleshooting.md in hookproof's
repository or package.`).version(e.U).option(`--debug`,`log each hook run, and the stack of a bug, to standard error`).on(`option:debug`,()=>e.Q(e=>console.error(`debug: ${e}`))).configureHelp({showGlobalOptions:!0}).exitOverride();for(let e of t)r.addCommand(e.copyInheritedSettings(r),{isDefault:e.name()===`audit`});r.parseAsync().catch(t=>{t instanceof e.ot||n(e.q(t)),process.exitCode=t instanceof e.ot&&t.exitCode===0?0:2});
//# sourceMappingURL=cli.js.map