import { createTerminalWriter, type RenderOptions } from '../../report/formats/text/terminal-writer.ts';
import type { Installation } from './install.ts';

export function installationText({ steps, notes, ignored }: Installation, options: RenderOptions): string {
  const { paint, wrap } = createTerminalWriter(options);
  const lines = steps.map(({ file, outcome, detail, content }) => {
    const words = [paint(outcome.padEnd(9), content === undefined ? 'dim' : 'green'), paint(file)];
    return words.concat(detail ? paint(`(${detail})`, 'dim') : []).join(' ');
  });
  for (const note of notes) lines.push('', ...wrap(`Note: ${note}`, 0));
  if (ignored.length > 0) {
    const warning =
      `Git ignores ${ignored.join(' and ')}, so other clones and the audit would not have ` +
      `${ignored.length > 1 ? 'them' : 'it'}. Settings that are committed without the starter guard block every call. ` +
      'Change the ignore rule or add the files by force, then run init again:';
    lines.push('', ...wrap(warning, 0), '', `  git add --force ${ignored.join(' ')}`);
  }
  return `${lines.join('\n')}\n\n`;
}
