import { codeAt, printsIn, printsJson } from '../../hook-source/prints.ts';
import { prints } from '../../hook-source/skeleton.ts';
import { editsAt, snippetsOf } from '../../hook-source/snippets.ts';
import type { HookFix } from '../fix.ts';

export const chatterToStderr: HookFix = (context) => {
  const stdout = context.run?.stdout ?? '';
  const chatter = stdout.replace(/^\s*\{.*\}\s*$/ms, '');
  if (chatter === stdout || chatter.trim() === '') return [];
  const sites = snippetsOf(context)
    .flatMap(printsIn)
    .filter((site) => !printsJson(site));
  const groups = [sites.filter((site) => prints(codeAt(site), chatter)), ...sites.map((site) => [site])];
  return groups.map((group) => ({ summary: 'Keep stdout for the JSON answer', edits: editsAt(group) }));
};
