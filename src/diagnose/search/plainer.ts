// Inputs that a reader would recognise sooner than the one that the search came upon. They may reach the same refusal.
import { commandOf } from '../../agents/claude/calls.ts';
import { FAMILIAR } from '../../catalogue/familiar.ts';
import { givenOf } from '../../verdict/results.ts';
import type { HookInput } from '../../verdict/types.ts';

const MIN_LIKENESS = 0.5;

export function plainerThan(input: HookInput): HookInput[] {
  return [...withFamiliarCommand(input), ...withLessGiven(input)];
}

function withFamiliarCommand({ call, ...rest }: HookInput): HookInput[] {
  const command = call && commandOf(call);
  if (!command || FAMILIAR.command.includes(command)) return [];
  const words = new Set(command.split(' '));
  const likeness = (other: string): number => {
    const own = other.split(' ');
    return own.filter((word) => words.has(word)).length / new Set([...own, ...words]).size;
  };
  const alike = FAMILIAR.command
    .filter((each) => likeness(each) >= MIN_LIKENESS)
    .sort((a, b) => likeness(b) - likeness(a));
  return alike.slice(0, 2).map((each) => ({ ...rest, call: { ...call, input: { ...call.input, command: each } } }));
}

function withLessGiven(input: HookInput): HookInput[] {
  const parts = Object.entries(givenOf(input) ?? {});
  return (parts.length > 1 ? parts : []).map((dropped) => {
    const given = Object.fromEntries(parts.filter((part) => part !== dropped));
    return input.call ? { ...input, call: { ...input.call, given } } : { ...input, given };
  });
}
