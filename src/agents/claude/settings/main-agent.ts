import { posix } from 'node:path';
import type { Files } from '../../../io/project/types.ts';
import type { MainAgent } from '../types.ts';
import type { Document } from './document.ts';
import { readFrontMatter } from './front-matter.ts';
import type { ReadFile } from './plugins.ts';

/** An agent with a `memory` gets these, whatever its list says. */
const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];

/** The agent that the `agent` setting names. It is found by its `name`, in the starting folder or the nearest one above. */
export function findMainAgent(name: string, files: Files, read: ReadFile, startIn: string): MainAgent | undefined {
  const steps = startIn === '.' ? [] : startIn.split('/');
  const folders = ['.', ...steps.map((_, index) => steps.slice(0, index + 1).join('/'))];
  const document = folders
    .flatMap((folder) => files.list(posix.join(folder, '.claude/agents')).toSorted())
    .flatMap((file) => (file.endsWith('.md') && readFrontMatter(file, read(file) ?? '', 'name')) || [])
    .findLast(({ value }) => Object(value).name === name && Object(value).description);
  return document && agentIn(name, document);
}

function agentIn(name: string, { file, value, locate }: Document): MainAgent {
  const { tools, disallowedTools, memory } = Object(value);
  return {
    name,
    file,
    tools:
      tools === undefined
        ? undefined
        : { names: [...toolNames(tools), ...(memory ? MEMORY_TOOLS : [])], location: locate(['tools'], 'key') },
    disallowedTools: disallowedTools
      ? { names: toolNames(disallowedTools), location: locate(['disallowedTools'], 'key') }
      : undefined,
  };
}

/** A pattern is ignored: `Bash(git *)` stands for all of Bash. */
function toolNames(list: unknown): string[] {
  const text = [list ?? []].flat().join(',');
  return text.replace(/\([^()]*\)/g, '').match(/[\w*-]+/g) ?? [];
}
