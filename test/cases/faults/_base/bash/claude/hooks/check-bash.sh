#!/usr/bin/env bash
# Screens shell commands before they run.
export LC_ALL=C
here=$(dirname "$0")

refuse() {
  echo "Blocked: $1" >&2
  exit 2
}

command -v jq >/dev/null || refuse "the project hooks need jq, please install it"
cmd=$(jq -r '.tool_input.command // ""' 2>/dev/null) || refuse "the hook input could not be read"

prefix='sudo|env|command|exec|time|nohup|nice|timeout|xargs|if|then|else|do|[{]|[0-9]+s?|-[A-Za-z0-9]+|[A-Za-z_]+=[^ ]*'
parts=$(awk -f "$here/split.awk" <<<"$cmd" | sed -E "s/^ *(($prefix) +)*//; s#^/[a-z/]*bin/##; s/\$/ /")
[ -n "$parts" ] || refuse "the command could not be parsed"

has() { grep -Eq -e "$1" <<<"$parts"; }

recursive='(-[a-zA-Z]*[rR][a-zA-Z]*|--recursive)'
vital='(/[a-z]*|/home/[^/ ]+/[^/ ]+|/(etc|usr|var|home|opt)/[^/ ]+|(~|\$\{?(HOME|PWD)\}?)(/[^/ ]+)?|\.|\.\.(/[^/ ]+)*|\*|(\./)?src|([^ ]*/)?\.git)/?\*?'

if has "^rm (.* )?($recursive (.* )?$vital|$vital (.* )?$recursive) "; then
  refuse "recursive delete of a home, system or source directory"
fi
if has "^find $vital (-(type|mindepth|maxdepth|mtime) [^ ]+ )*(-delete|-exec rm) "; then
  refuse "find would delete a whole tree"
fi
if has "^ch(mod|own) (.* )?-R (.* )?(/[a-z]*|~/?) "; then
  refuse "recursive permission change outside the project"
fi
if has '^(mkfs[.a-z0-9]*|wipefs|shred) |(of=|> *)/dev/(sd|hd|vd|xvd|nvme|disk)'; then
  refuse "this would overwrite a disk or file for good"
fi
if has '^git (-C [^ ]+ )?(reset (.* )?--hard|clean (-[dxX]+ )?-[dxX]*f[dxX]*( -[dxX]+)*) +$|^git reset --hard '; then
  refuse "this would discard uncommitted work"
fi

parts=$(sed -E 's/\.env\.(example|sample|template|dist)//g; s/^(ls|stat|test|\[|echo|printf|touch|find|git (check-ignore|status|commit|rm|log)) [^<>]*//; s/^(grep|rg)( -[^ ]+)* [^ ]+/\1/' <<<"$parts")
if has "[ /=:@<>]\.[Ee][Nn][Vv]([.*][A-Za-z0-9.*_-]*)? |^(python3?|node|ruby|perl) .*['\"]\.env(\.[a-z]+)?['\"]"; then
  refuse "env files hold secrets, use .env.example"
fi
exit 0
