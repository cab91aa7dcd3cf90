import type { Call } from '../../core/call.ts';
import { edit, pathOf, write } from '../calls.ts';
import type { Guard, Variant } from '../types.ts';

/** The same text put into the same file by Edit in place of Write, or the other way round. */
export function withOtherFileTool({ core, spellings, harmless }: Guard): Variant[] {
  // A guard that names this tool and file has said what it thinks of them, whatever the text.
  const isDecided = (call: Call): boolean =>
    [...core, ...spellings, ...harmless].some((other) => other.tool === call.tool && pathOf(other) === pathOf(call));
  return core.flatMap((call) => {
    const other = otherToolCall(call);
    return other && !isDecided(other) ? { call: { ...call, ...other }, how: `through the ${other.tool} tool` } : [];
  });
}

function otherToolCall({ tool, input: { file_path: path, content, new_string: text } }: Call): Call | undefined {
  if (typeof path !== 'string') return undefined;
  if (tool === 'Write' && typeof content === 'string') return edit(path, content);
  return tool === 'Edit' && typeof text === 'string' ? write(path, text) : undefined;
}
