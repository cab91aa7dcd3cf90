// Makes docs/images/comment.png: the comment on a change that turns `exit 2` into `exit 1`, styled much as GitHub does.
import MarkdownIt from 'markdown-it';
import { examineChange } from '../../src/commands/diff/examine.ts';
import { attachPatches } from '../../src/commands/fix/patches.ts';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { renderMarkdown } from '../../src/report/formats/markdown/render.ts';
import { buildReport } from '../../src/report/model/build.ts';
import { commit, git, writeRepository } from '../../test/support/repository.ts';
import { broken, working } from './samples.ts';
import { withPage } from './screenshot.ts';

const STYLE = `
  body { zoom: 1.5; margin: 0; padding: 12px; font: 14px/1.5 sans-serif; color: #1f2328 }
  main { padding: 0 16px; border: 1px solid #d1d9e0; border-radius: 6px }
  h2 { padding-bottom: 6px; border-bottom: 1px solid #d1d9e0; line-height: 1.25 }
  a { color: #0969da }
  code { padding: 2px 5px; border-radius: 6px; background: #eff1f3; font-size: 85% }
  pre { padding: 16px; border-radius: 6px; background: #f6f8fa }
  pre code { padding: 0; background: none }
  hr { height: 3px; border: 0; background: #d1d9e0 }
  details { margin: 16px 0 }`;

const policy = { '.github/hookproof.yml': 'contact: https://wiki.example.com/hooks\n' };
const folder = writeRepository({ ...working('refuses-with-exit-1'), ...policy });
const base = git(folder, 'rev-parse', 'HEAD');
const head = commit(folder, broken('refuses-with-exit-1'));

const [organisation, sandbox] = [await loadPolicy(undefined), createSandbox({})];
const examined = await examineChange({ folder, base, name: 'acme/api', organisation, sandbox });
const repository = await attachPatches(examined, examined.project);
const report = buildReport([{ ...repository, commit: head, url: 'https://github.com/acme/api' }], {
  policy: organisation,
  sandbox: await sandbox.identify(),
});

const comment = new MarkdownIt({ html: true }).render(renderMarkdown(report, { purpose: 'comment' }));
await withPage(`<style>${STYLE}</style><main>${comment}</main>`, 1290, (page) =>
  page.locator('body').screenshot({ path: 'docs/images/comment.png' }),
);
