import { codeAt, printsIn, printsJson } from '../../../hook-source/edit/prints.ts';
import { prints } from '../../../hook-source/edit/skeleton.ts';
import { editsAt, snippetsOf } from '../../../hook-source/edit/snippets.ts';
import type { HookFix } from '../../fix.ts';

export const noiseToStderr: HookFix = (context) => {
  const stdout = context.run?.stdout ?? '';
  const noise = stdout.replace(/^\s*\{.*\}\s*$/ms, '');
  if (noise === stdout || noise.trim() === '') return [];
  const sites = snippetsOf(context)
    .flatMap(printsIn)
    .filter((site) => !printsJson(site));
  const groups = [sites.filter((site) => prints(codeAt(site), noise)), ...sites.map((site) => [site])];
  return groups.map((group) => ({ summary: 'Keep stdout for the JSON answer', edits: editsAt(group) }));
};
