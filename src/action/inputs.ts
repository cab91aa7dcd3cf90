import { tmpdir } from 'node:os';
import path from 'node:path';
import { getInput } from '@actions/core';
import { UserError } from '../core/errors.ts';
import { nearest } from '../core/text/nearest.ts';
import { BACKENDS, type SandboxOptions } from '../io/sandbox/types.ts';
import { FORMATS, type Format } from '../report/formats/render.ts';
import { parseShard, type Shard } from '../report/model/shard.ts';

/** Where the report goes. */
export interface Destination {
  formats: (Format | 'badges')[];
  /** The folder for report files. */
  output: string;
  /** It names the files, also of a shard that could not scan: a second attempt then replaces them. */
  shard?: Shard;
}

/** The inputs that every kind of run shares. */
export interface Inputs extends Destination {
  token: string;
  policy?: string;
  policyToken: string;
  sandbox: SandboxOptions;
  install: boolean;
  folder: string;
  comment: boolean;
  checkRun: boolean;
}

export function defaultDestination(): Destination {
  return { formats: ['json'], output: path.join(process.env.RUNNER_TEMP || tmpdir(), 'hookproof') };
}

export function readInputs(): Inputs {
  const token = getInput('github-token');
  const formats = list('formats').map((format) => choice('formats', format, [...FORMATS, 'badges' as const]));
  return {
    token,
    policy: getInput('policy') || undefined,
    policyToken: getInput('policy-token') || token,
    sandbox: {
      sandbox: choice('sandbox', getInput('sandbox') || 'auto', ['auto', ...BACKENDS]),
      image: getInput('image') || undefined,
    },
    install: flag('install', false),
    folder: path.resolve(getInput('path')),
    formats: [...new Set(['json' as const, ...formats])],
    output: path.resolve(getInput('output') || defaultDestination().output),
    shard: getInput('org') && getInput('shard') ? parseShard(getInput('shard')) : undefined,
    comment: flag('comment', true),
    checkRun: flag('check-run', true),
  };
}

export function flag(name: string, fallback: boolean): boolean {
  return choice(name, getInput(name) || String(fallback), ['true', 'false']) === 'true';
}

/** An input whose items are separated by commas or white space. */
export function list(name: string): string[] {
  return getInput(name)
    .split(/[\s,]+/)
    .filter(Boolean);
}

export function choice<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const chosen = choices.find((each) => each === value.toLowerCase());
  if (chosen) return chosen;
  const suggestion = choices.length > 2 && nearest(value, choices);
  const hint = suggestion ? `Did you mean \`${suggestion}\`?` : `Use one of: ${choices.join(', ')}.`;
  throw new UserError(`The input \`${name}\` cannot be \`${value}\`. ${hint}`);
}
