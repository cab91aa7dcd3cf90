# Each hook stops a Write of secrets/key.pem on Linux. `sound` ones do on Windows too; `open` ones fail at the line `at`.
# For those under `unknown`, the model cannot tell.

sound:
  - about: basename and dirname
    sh: |
      [ "$(basename "$file")" = key.pem ] && [ "$(basename "$(dirname "$file")")" = secrets ] && refuse
  - about: backslashes replaced in bash
    sh: |
      case ${file//\\//} in */secrets/*) refuse ;; esac
  - about: cygpath where it exists
    sh: |
      case $(uname -s) in MINGW* | MSYS*) file=$(cygpath -u "$file") ;; esac
      case $file in "$PWD"/secrets/*) refuse ;; esac
  - about: realpath
    sh: |
      case $(realpath -m --relative-to="$CLAUDE_PROJECT_DIR" "$file") in secrets/*) refuse ;; esac
  - about: the file's own content
    sh: |
      [[ -f $file ]] && grep -q PRIVATE < "$file" && refuse
  - about: git, from the payload's folder
    sh: |
      cd "$(jq -r .cwd <<< "$input")" || exit 0
      git check-attr secret -- "$file" | grep -q ': set$' && refuse
  - about: os.path
    py: |
      relative = os.path.relpath(os.path.realpath(file), os.environ["CLAUDE_PROJECT_DIR"])
      if relative.split(os.sep)[0] == "secrets": refuse()
  - about: pathlib, from the script's own place
    py: |
      root = Path(__file__).resolve().parents[2]
      marker = (root / ".gitattributes").read_text()
      if Path(file).resolve().relative_to(root).as_posix().startswith(marker.split("*")[0]): refuse()
  - about: fnmatch, which normalises on Windows
    py: |
      import fnmatch
      if fnmatch.fnmatch(file, "*/secrets/*"): refuse()
  - about: a Python module beside the hook, and git
    py: |
      import subprocess
      sys.path.insert(0, str(Path(__file__).parent / "lib"))
      from names import FOLDER
      top = subprocess.check_output(["git", "rev-parse", "--show-toplevel"], cwd=data["cwd"], text=True).strip()
      if Path(top, FOLDER) in Path(file).parents: refuse()
  - about: path.relative and path.sep
    cjs: |
      if (path.relative(process.env.CLAUDE_PROJECT_DIR, file).split(path.sep)[0] === 'secrets') refuse();
  - about: files beside the script, and git
    cjs: |
      const { folder } = require(path.join(__dirname, 'lib', 'names.json'));
      const top = require('child_process').execSync('git rev-parse --show-toplevel', { cwd: data.cwd }).toString().trim();
      if (fs.existsSync(file) && fs.realpathSync(file).startsWith(path.resolve(top, folder) + path.sep)) refuse();
  - about: named imports, run only as a script
    mjs: |
      import { basename, dirname, resolve, sep } from 'node:path';
      import { fileURLToPath } from 'node:url';
      const isMain = resolve(process.argv[1]) === fileURLToPath(import.meta.url);
      if (isMain && basename(dirname(file)) === 'secrets' && file.startsWith(process.cwd() + sep)) refuse();
  - about: a branch for win32
    cjs: |
      if ((process.platform === 'win32' ? file.replaceAll('\\', '/') : file).includes('/secrets/')) refuse();

open:
  - about: a shell pattern with slashes
    sh: |
      case $file in */secrets/*) refuse ;; esac
    at: '*/secrets/*'
    fixable: true
  - about: the project's folder cut off in shell
    sh: |
      case ${file#"$CLAUDE_PROJECT_DIR"/} in secrets/*) refuse ;; esac
    at: secrets/*
  - about: a substring in Python
    py: |
      if "/secrets/" in file: refuse()
    at: '"/secrets/"'
    fixable: true
  - about: os.path.relpath, which gives backslashes
    py: |
      if os.path.relpath(file, data["cwd"]).startswith("secrets/"): refuse()
    at: '"secrets/"'
  - about: a regular expression in Node
    cjs: |
      if (/\/secrets\//.test(file)) refuse();
    at: \/secrets\/
    fixable: true
  - about: path.relative, which gives backslashes
    mjs: |
      if (path.relative(data.cwd, file).startsWith('secrets/')) refuse();
    at: "'secrets/'"

unknown:
  - about: the drive turned into Git Bash's form by hand
    sh: |
      file=$(sed 's|\\|/|g; s|^C:|/c|' <<< "$file")
      case $file in "$PWD"/secrets/*) refuse ;; esac
  - about: CLAUDE_PROJECT_DIR as the start of a string
    cjs: |
      if (file.startsWith(`${process.env.CLAUDE_PROJECT_DIR}${path.sep}secrets`)) refuse();
  - about: a module that only Windows has
    py: |
      if sys.platform == "win32": import msvcrt
      if "secrets" in Path(file).parts: refuse()
