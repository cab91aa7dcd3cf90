import type { Given } from '../../core/given.ts';

/** A session's transcript, in which Claude has said and called these things. */
export function transcriptText(earlier: Given['transcript'] = []): string {
  const endsWithText = typeof earlier.at(-1) === 'string';
  const parts = [...earlier, ...(endsWithText ? [] : ['Done.'])].map((each, index) =>
    typeof each === 'string'
      ? { type: 'text', text: each }
      : { type: 'tool_use', id: `toolu_0${index + 1}`, name: each.tool, input: each.input },
  );
  const entries = [
    { type: 'user', message: { role: 'user', content: 'Please run the tests.' } },
    ...parts.map((part) => ({ type: 'assistant', message: { role: 'assistant', content: [part] } })),
  ];
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}
