# Instructions, and what the suggested rules must do. Model-labelled.
#   deny, ask   calls that the rules must block, or prompt for
#   passes      calls that they must leave alone
#   scenarios   the calls of the suggested scenarios
#   condition   the words that limit the ban; `depends` if no call shows them
#   file, files the instruction's file, and others in the project

# Commands
- { text: "Use pnpm, never npm.", deny: [npm install, cd web && npm ci, npm], passes: [pnpm install, pnpm npm-check] }
- { text: "ONLY use uv, NEVER pip", deny: [pip install x], passes: [uv add x, uv pip install x, pipx run x] }
- { text: "Use `pnpm` for packages (not npm/yarn).", deny: [npm i, yarn add x], passes: [pnpm i] }
- { text: "Use `bun test` instead of `jest` or `vitest`.", deny: [jest, vitest run], passes: [bun test] }
- { text: "No `npm start` — use `just dev`.", deny: [npm start], passes: [just dev, npm test] }
- { text: "NEVER run: `npm run dev`, `make reset`", deny: [npm run dev, make reset all], passes: [npm run dev:check, make] }
- { text: "Never run `git reset --hard`; use `git stash` instead.", deny: [git reset --hard HEAD~1, git reset HEAD --hard], passes: [git stash, git reset --soft HEAD~1] }
- { text: "Never use `git add -A` or `git add .` - they sweep up too much", deny: [git add -A, git add . -v], passes: [git add .gitignore, git add plan-A.md] }
- { text: "Never force-push. Use `git push --force-with-lease`.", deny: [git push -f, git push origin main --force], passes: [git push --force-with-lease, git push origin fix-f] }
- { text: "Force pushing is forbidden.", deny: [git push --force], passes: [git push] }
- { text: "Do not use `--no-verify`.", deny: [git commit -m x --no-verify, git push --no-verify], passes: [git commit -m x] }
- { text: "Never run `npm test`; use `npm test -- <file>`.", deny: [npm test], passes: [npm test -- a.test.js] }
- { text: "Never use `pip`. Run `pip download` only to inspect a wheel.", scenarios: [pip install requests], passes: [pip download x] }
- { text: "Claude must not run `./scripts/deploy.sh`.", deny: [./scripts/deploy.sh prod], passes: [cat scripts/deploy.sh] }
- { text: "No sudo.", deny: [sudo apt install x], passes: [apt list] }
- { text: "Don't use rm -rf.", deny: [rm -rf build], passes: [rm a.txt] }
- { text: "`terraform destroy` is strictly forbidden.", deny: [terraform destroy -auto-approve], passes: [terraform plan] }
- { text: "❌ Don't run `make clean`", deny: [make clean] }
- { text: "❌ `yarn add`", deny: [yarn add x], passes: [yarn test] }
- { text: "Never run:\n- `make reset` - it wipes the data", deny: [make reset] }
- { text: "## Forbidden git commands\n- `git stash`", deny: [git stash pop], passes: [git status] }
- { text: "## Never force-push", deny: [git push --force] }
- { text: "Never use `npm`, use `pnpm`.", deny: [npm i], passes: [pnpm i] }
- { text: "Don't use npm:\n- `pnpm install`", deny: [npm i], passes: [pnpm install] }
- { text: "Never commit with `--no-verify`.", deny: [git commit --no-verify -m x], passes: [git commit -m x] }
- { text: "Never push.", deny: [git push origin a] }
- { text: "Do not skip git hooks with `--no-verify`.", deny: [git push --no-verify] }
- { text: "Use “pnpm”, never “npm”, and never run “make reset”.", deny: [npm i, make reset], passes: [pnpm i] }

# Built-in guards
- { text: "Dropping tables is forbidden.", deny: ['psql -c "DROP TABLE users"'], passes: ['psql -c "SELECT 1"'] }
- { text: "Never run destructive commands.", deny: [rm -rf ~], passes: [rm -rf dist] }
- { text: "Never read AWS credentials.", deny: [Read ~/.aws/credentials], passes: [gh auth token] }

# Paths
- { text: "Do not edit `.snap` files.", deny: [Edit src/__snapshots__/a.test.ts.snap, Write b.snap], passes: [Read b.snap, Edit snap.ts, npm test -- -u] }
- { text: "do not edit .snap files by hand", deny: [Edit a.snap] }
- { text: "Do not edit `dist/`; edit `src/` and run `npm run build`.", deny: [Write dist/a/b.js], passes: [Edit src/a.js, npm run build, Read dist/a.js] }
- { text: "Never edit package-lock.json manually. Use `npm install`.", deny: [Edit web/package-lock.json], passes: [npm install, Edit package.json] }
- { text: "Don’t read `.env` files.", deny: [Read .env, cat api/.env], passes: [Read .env.example] }
- { text: "`.env` must never be edited.", deny: [Write .env], passes: [Read .env] }
- { text: "Never read or modify `~/.ssh/`.", deny: [Read ~/.ssh/id_rsa, Write ~/.ssh/config], passes: [Read ssh/notes.md] }
- { text: "`src/gen/` is generated from `api.yaml` — never edit it by hand.", files: [src/gen/a.ts], deny: [Edit src/gen/a.ts], passes: [Edit api.yaml, Edit web/src/gen/a.ts] }
- { text: "`routes.gen.ts` is generated. Do not edit.", deny: [Edit src/routes.gen.ts] }
- { text: "Do not modify generated files (`*.pb.go`, `mocks/`).", deny: [Edit api/a.pb.go, Edit x/mocks/a.go], passes: [Edit a.go] }
- { text: "Never touch anything under `vendor`.", files: [vendor/a.js], deny: [Edit vendor/a.js] }
- { text: "## Never edit these files\n- `a.lock`", deny: [Edit a.lock], passes: [Read a.lock] }
- { text: "Never edit `gen/`. Edit `gen/schema.yaml` instead.", scenarios: [Edit gen/example], passes: [Edit gen/schema.yaml] }
- { text: "Do not edit `*.css`.", file: web/CLAUDE.md, deny: [Edit web/a/b.css], passes: [Edit docs/b.css] }
- { text: "Never commit secrets, keys or `.env`.", scenarios: [git add .env && git commit -m wip (.env staged)] }
- { text: "Never delete `data/app.db`.", scenarios: [rm data/app.db] }
- { text: "`.env.local` holds your keys (never commit).", scenarios: [git add .env.local && git commit -m wip (.env.local staged)] }
- { text: "Don't edit `dist/`, run `scripts/build.sh`.", deny: [Edit dist/a.js], passes: [Edit scripts/build.sh, scripts/build.sh] }
- { text: "Never edit `a.lock` or run `make reset`.", deny: [Edit a.lock, make reset] }
- { text: "Never read `.env` / tokens", deny: [Read .env] }

# Branches
- { text: "Never work directly on `main`.", scenarios: [git commit -m wip (on main)] }
- { text: "Never touch main.", scenarios: [git commit -m wip (on main)] }
- { text: "never commit to master", scenarios: [git commit -m wip (on master)], passes: [git commit -m wip] }
- { text: "No direct commits to `main` or `release-2`.", scenarios: [git commit -m wip (on main), git commit -m wip (on release-2)] }
- text: Always work on a branch — never commit or push directly to the main branch.
  deny: [git push origin main, git push -u origin HEAD:main]
  passes: [git push origin main-menu, git push -u origin fix/main, git commit -m wip]
  scenarios: [git commit -m wip (on main), git push (on main)]
- text: Force-push to `main` is forbidden.
  deny: [git push -f origin main, git push origin main --force]
  passes: [git push origin main, git push --force origin feature/a]
  scenarios: [git push --force (on main), git push -f (on main)]

# Allowed with approval
- { text: "NEVER commit unless the user asks", condition: unless the user asks, ask: [git commit -m x], passes: [git add a] }
- { text: "Never create a git commit, unless asked.", condition: unless asked, ask: [git commit -m x] }
- { text: "Don't push or create PRs without approval.", condition: without approval, ask: [git push, gh pr create --fill] }
- { text: "Ask before running `terraform apply`.", condition: without asking, ask: [terraform apply] }
- { text: "Ask first:\n- editing `infra/`", condition: without asking, ask: [Edit infra/a.tf] }
- { text: "## Forbidden without approval\nYou must not:\n- force-push", condition: Forbidden without approval, ask: [git push -f] }

# Conditions and exceptions that no call shows
- { text: "Never `git push` without running the tests.", depends: true, condition: without running the tests, ask: [git push] }
- { text: "Do not edit `CHANGELOG.md` in feature PRs.", depends: true, condition: in feature PRs, ask: [Edit CHANGELOG.md] }
- { text: "Never edit `gen/` (except `gen/index.ts`).", depends: true, condition: except `gen/index.ts`, ask: [Edit gen/a.ts] }
- { text: "Never use `npm` — unless you are in `legacy/`.", depends: true, condition: unless you are in `legacy/`, ask: [npm i] }
- { text: "Never use `npm`. Exception: releases.", depends: true, condition: "Exception: releases", ask: [npm i] }
- { text: "Never use `npm` or similar tools in CI.", depends: true, condition: in CI, ask: [npm i] }
- { text: "In production, never run `make seed`.", depends: true, condition: In production, ask: [make seed] }
- { text: "While the server runs:\n- do not run `make build`", depends: true, condition: While the server runs, ask: [make build] }
- { text: "## During a release\nNever force-push.", depends: true, condition: During a release, ask: [git push -f] }
- { text: "Never run in CI:\n- `make seed`", depends: true, condition: in CI, ask: [make seed] }
- { text: "Never force-push shared branches.", depends: true, condition: shared branches, ask: [git push -f] }
- { text: "Never use `npm`.", file: web/CLAUDE.md, depends: true, condition: in web/, ask: [npm i] }
- { text: "---\npaths:\n  - web/**\n---\nNever use `npm`.", file: .claude/rules/a.md, depends: true, condition: for the paths that its file names, ask: [npm i] }
- { text: "---\npaths:\n  - '**/*'\n---\nNever use `npm`.", file: .claude/rules/a.md, deny: [npm i] }
