// The commands and paths that an instruction quotes as code.
import { codeIn } from './prose.ts';

const PROGRAMS = new Set(
  `git gh npm npx pnpm yarn bun node deno pip pip3 uv poetry python python3 pytest ruff mypy black cargo go gofmt make
  just mvn gradle dotnet bundle rails rake php composer docker docker-compose podman kubectl helm terraform pulumi aws
  gcloud az vercel fly heroku wrangler supabase firebase prisma psql mysql redis-cli rm sudo chmod chown curl wget ssh
  kill pkill killall dd sed eslint prettier tsc`.split(/\s+/),
);

const SUBCOMMANDS = new Set('deploy destroy remove delete publish release push apply reset migrate install'.split(' '));

export function commandsIn(text: string): string[] {
  return codeIn(text).filter((code) => {
    const [program = '', ...rest] = code.split(' ');
    if (PROGRAMS.has(program) || /^\.\/\S+\.sh$/.test(program)) return true;
    if (SUBCOMMANDS.has(rest[0] ?? '')) return true;
    // Any other word is a program when it has a flag, or when the instruction says to run it.
    const isWord = /^(\.\/)?[a-z][\w./-]*$/.test(program);
    return (
      isWord &&
      (rest.some((word) => /^--?[a-z]/.test(word)) || text.toLowerCase().includes(`run \`${code.toLowerCase()}\``))
    );
  });
}

/** `/review` is a slash command, and no path. */
const PATH =
  /^(?!\/[\w-]+$)[\w.~*/-]*(?:\/[\w.*-]*|\.(?:[cm]?[jt]sx?|json|ya?ml|toml|lock|md|py|go|rs|sql|sh|css|html|pem|key|txt|csv|xml|db|tf|tfstate))$|^\.[a-z][\w.-]+$/;

export function pathsIn(text: string): string[] {
  const commands = commandsIn(text);
  return codeIn(text).filter((code) => code.length < 200 && PATH.test(code) && !commands.includes(code));
}
