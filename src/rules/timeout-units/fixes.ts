import { replaceScalar } from '../../hook-source/edit/settings.ts';
import type { HookFix } from '../fix.ts';

export const timeoutInSeconds: HookFix = ({ hook, files }) => {
  const seconds = String((hook.timeout ?? 0) / 1000);
  return [{ summary: `Write \`"timeout": ${seconds}\``, edits: replaceScalar(files, hook.fields.timeout, seconds) }];
};
