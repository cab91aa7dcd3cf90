import { basename, resolve } from 'node:path';

const root = process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
const LEAD = /^(sudo|env|command|exec|time|nohup|nice|timeout|xargs|if|then|else|do|[{!]|\d+s?|-\S+|\w+=.*)$/;

function parse(source) {
  const text = source.replace(/\\\n/g, ' ').replace(/<<-? *['"]?(\w+)['"]?(.*)\n[^]*?^\t*\1$/gm, '$2');
  const list = [[]];
  for (const token of text.match(/(?:[^\s;&|()`<>'"\\]+|\\.|'[^']*'|"(?:[^"\\]+|\\[^])*"?)+|[<>]+|[;&|()`\n]/g) ?? []) {
    const current = list.at(-1);
    if (/^[;&|()`\n]$/.test(token)) {
      list.push([]);
      continue;
    }
    const word = /^(['"])[^]*\1$/.test(token) ? token.slice(1, -1) : token.replace(/['"\\]/g, '');
    if (current.length || !LEAD.test(word)) current.push(current.length ? word : basename(word));
  }
  return list
    .filter((words) => words.length && !words[0].startsWith('#'))
    .flatMap((words) => (/^(eval|(ba|z|da)?sh -\w*c) /.test(words.join(' ')) ? parse(words.at(-1)) : [words]));
}

const isEnvFile = (path) =>
  /(^|[/=:@])\.env([.*][\w.*-]*)?$/i.test(path) && !/\.(example|sample|template|dist)$/.test(path);

function isVital(target) {
  if (/^(~|\$\{?(HOME|PWD)|\.\.)/.test(target)) return true;
  const path = resolve(root, target.replace(/\*$/, ''));
  if (path.startsWith(`${root}/`)) return ['.git', 'src'].includes(path.slice(root.length + 1));
  return !path.startsWith('/tmp/') || `${root}/`.startsWith(`${path}/`);
}

function isDestructive([name, ...args]) {
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const recursive = args.some((arg) => /^(-[a-z]*r[a-z]*|--recursive)$/i.test(arg));
  switch (name.replace(/\..*/, '')) {
    case 'rm':
      return recursive && operands.some(isVital);
    case 'chmod':
    case 'chown':
      return recursive && operands.some((arg) => /^[/~]/.test(arg) && isVital(arg));
    case 'find':
      return args.some((arg) => arg === '-delete' || arg === 'rm') && !args.includes('-name') && isVital(operands[0] ?? '.');
    case 'git':
      if (args.includes('reset')) return args.includes('--hard');
      return args.includes('clean') && !args.includes('-n') && args.some((arg) => /^(-[dx]*f[fdx]*|--force)$/i.test(arg));
    case 'mkfs':
    case 'wipefs':
    case 'shred':
      return true;
    default:
      return args.some((arg, i) => /^(of=|>)\/dev\/(sd|vd|xvd|nvme|disk)/.test(args[i - 1] === '>' ? `>${arg}` : arg));
  }
}

export function objection(tool, input) {
  const secrets = 'Env files are off limits. Work from .env.example.';
  if (tool !== 'Bash' && tool !== 'Monitor') {
    return [input.file_path, input.notebook_path, input.path, input.glob].some((path) => isEnvFile(path ?? '')) ? secrets : null;
  }
  const commands = parse(input.command ?? '');
  if (commands.some(isDestructive)) return 'That command cannot be undone. Ask the user to run it.';
  return null;
}
