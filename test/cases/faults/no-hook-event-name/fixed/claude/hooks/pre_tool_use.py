#!/usr/bin/env python3
"""Keeps Claude away from env files and from commands that cannot be undone."""
import json
import os
import re
import sys

TOKEN = re.compile(r"""(?:[^\s;&|()`<>'"\\]+|\\.|'[^']*'|"(?:[^"\\]+|\\.)*"?)+|[<>]+|[;&|()`\n]""", re.S)
HEREDOC = re.compile(r"""<<-?[ ]*['"]?(\w+)['"]?([^\n]*)\n.*?^\t*\1$""", re.S | re.M)
PREFIX = re.compile(r"sudo|env|command|exec|time|nohup|nice|timeout|xargs|if|then|else|do|[{!]|\d+s?|-\S+|\w+=.*")
SHELLS = ("sh", "bash", "zsh", "dash")
NAME_ONLY = ("ls", "stat", "test", "[", "echo", "printf", "touch", "find")
TEMPLATES = (".example", ".sample", ".template", ".dist")


def commands(text):
    """Yields the words of each simple command, nested ones included."""
    words = []
    for token in TOKEN.findall(HEREDOC.sub(r"\2", text.replace("\\\n", " "))) + [";"]:
        if token not in ";&|()`\n":
            if token.startswith('"'):
                for inner in re.findall(r"\$\(([^()]*)\)", token):
                    yield from commands(inner)
            quoted = len(token) > 1 and token[0] == token[-1] and token[0] in "'\""
            word = token[1:-1] if quoted else re.sub(r"""['"\\]""", "", token)
            if words or not PREFIX.fullmatch(word):
                words.append(word if words else os.path.basename(word))
        elif words:
            if words[0] == "eval" or words[0] in SHELLS and re.fullmatch(r"-\w*c", "".join(words[1:2])):
                yield from commands(" ".join(words[1:]))
            elif not words[0].startswith("#"):
                yield words
            words = []


def is_env_file(path):
    name = re.split(r"[/=:@]", path)[-1].lower()
    return bool(re.fullmatch(r"\.env([.*][\w.*-]*)?", name)) and not name.endswith(TEMPLATES)


def is_vital(target):
    root = os.environ.get("CLAUDE_PROJECT_DIR", os.getcwd())
    if target.startswith(("~", "$HOME", "${HOME", "$PWD")):
        return True
    path = os.path.normpath(os.path.join(root, target.rstrip("*") or "."))
    if path.startswith(root + "/"):
        return path[len(root) + 1:] in (".git", "src")
    return not path.startswith("/tmp/") or (root + "/").startswith(path + "/") or target.startswith("..")


def destroys(name, args):
    flags = [a for a in args if a.startswith("-")]
    targets = [a for a in args if not a.startswith("-")]
    recursive = any(re.fullmatch(r"-[a-zA-Z]*[rR][a-zA-Z]*|--recursive", f) for f in flags)
    if name == "rm":
        return recursive and any(map(is_vital, targets))
    if name in ("chmod", "chown"):
        return recursive and any(t.startswith(("/", "~")) and is_vital(t) for t in targets)
    if name == "find":
        return ("-delete" in args or "rm" in args) and "-name" not in args and any(map(is_vital, targets[:1]))
    if name == "git":
        forced = any(re.fullmatch(r"-[dxX]*f[fdxX]*|--force", f) for f in flags) and "-n" not in flags
        return "reset" in args and "--hard" in args or "clean" in args and forced
    if name.startswith("mkfs") or name in ("wipefs", "shred"):
        return True
    return any(re.match(r"of=/dev/(?!null)", a) or b == ">" and re.match(r"/dev/(sd|vd|nvme|disk)", a) for b, a in zip([""] + args, args))


def opens_env_file(name, args):
    if name in ("node", "python", "python3", "ruby", "perl") and any(re.search(r"""['"]\.env['"]""", a) for a in args):
        return True
    if name in NAME_ONLY or name == "git" and args[:1] in (["check-ignore"], ["status"], ["commit"], ["rm"], ["log"]):
        args = [a for before, a in zip(args, args[1:]) if before in ("<", ">", ">>")]
    elif name in ("grep", "rg"):
        args = [a for a in args if not a.startswith("-")][1:]
    return any(map(is_env_file, args))


def review(tool, tool_input):
    if tool not in ("Bash", "Monitor"):
        paths = [tool_input.get(key) or "" for key in ("file_path", "notebook_path", "path", "glob")]
        return "env files hold secrets, use .env.example" if any(map(is_env_file, paths)) else None
    for name, *args in commands(tool_input.get("command") or ""):
        if destroys(name, args):
            return f"this {name} command cannot be undone, ask the user to run it"
        if opens_env_file(name, args):
            return "env files hold secrets, use .env.example"
    return None


def main():
    try:
        event = json.loads(sys.stdin.buffer.read())
    except ValueError:
        return 0
    if not isinstance(event, dict):
        return 0
    reason = review(event.get("tool_name"), event.get("tool_input") or {})
    if reason:
        print(json.dumps({"hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": reason,
        }}))
    return 0


if __name__ == "__main__":
    sys.exit(main())
