import { names } from '../arguments.ts';
import { destructiveStatement } from '../sql.ts';
import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { GuardCheck, ProgramRun } from '../types.ts';
import { marksIn } from '../unknown.ts';

const CLIENTS =
  names(`psql pgcli mysql mariadb mycli sqlite sqlite3 litecli duckdb mongo mongosh cqlsh sqlcmd sqlplus usql
  clickhouse clickhouse-client cockroach snowsql snow bq trino influx cypher-shell turso pscale wrangler prisma supabase
  manage.py django-admin rails artisan heroku`);

const KEY_STORE = /^(redis|valkey|keydb)-cli$/;

const TOOLS: CommandPattern[] = [
  ['dropdb pg_dropcluster', /^/],
  ['mysqladmin mariadb-admin', /(^| )drop /],
  ['pg_restore', /^/, / (--clean|-[a-zA-Z]{0,3}c[a-zA-Z]{0,3}) /],
  ['mongorestore', /^/, / --drop /],
  ['redis-cli valkey-cli keydb-cli', /^(?!(.* )?(get|set|help|docs|info) )(.* )?flush(all|db) /i],
  ['prisma', /^migrate reset /],
  ['prisma', /^db push /, / --(force-reset|accept-data-loss) /],
  ['drizzle-kit', /^push/, / --force /],
  ['manage.py django-admin django', /^(flush|reset_db|reset_schema|migrate \S+ zero) /],
  ['alembic flask', /(^| )downgrade base /],
  ['artisan sail', /(^| )(migrate:(fresh|refresh|reset)|db:wipe) /],
  ['knex', /^migrate:rollback /, / --all /],
  ['flyway mvn mvnw', /(^| )flyway:clean /],
  ['flyway', /(^| )clean /],
  ['gradle gradlew', /(^| )flywayClean /],
  ['liquibase', /(^| )drop-?all /i],
  ['dotnet dotnet-ef', /^(ef )?database (drop|update 0) /],
  ['supabase diesel sqlx turso pscale wp wrangler', /^(db|database|d1) (reset|drop|destroy|delete|clean) /],
  ['dbmate goose migrate', /(^| )(drop|reset|down-to 0) /],
  ['migrate', /(^| )down $/],
  ['atlas', /^schema clean /],
  ['heroku', /^pg:reset /],
  ['bq', /^rm /],
  ['firebase', /^(firestore:delete|database:remove) /],
  ['curl', /^/, /^(?=.*(-X|--request) ?DELETE )(?=.*:9200\/[^/ ]+\/? )/],
  ['rails rake', /(^| )db:(schema:load|structure:load|seed:replant|migrate:reset) /],
  ['rails rake', /(^| )db:migrate /, / VERSION=0 /],
];

/** Task names mean the same to every runner: `rails db:drop`, `mix ecto.reset`, `npm run db:reset`, `make reset-db`. */
const RUNNERS =
  `rails rake mix npm pnpm yarn bun make just task sequelize sequelize-cli typeorm typeorm-ts-node-commonjs
  mikro-orm console symfony ace`.replace(/\s+/g, ' ');
const TASK =
  /(^|[ :])((db|database|schema|ecto)[:._-](drop|reset|purge|wipe|nuke|fresh|truncate(_all)?)|(drop|reset|wipe)[:_-](db|database)|migrate:(undo:all|reset)|migration:(fresh|reset))[ :]/;

/** `redis-cli --scan | xargs redis-cli del` is a flush by another name. */
function deletesFoundKeys({ program, args }: ProgramRun): boolean {
  return (
    KEY_STORE.test(program) &&
    args.some((word) => /^(del|unlink)$/i.test(word)) &&
    marksIn(args.at(-1) ?? '', 'output').length > 0
  );
}

/** Every text that a client could take for statements. */
function textsFor({ program, args, input, files }: ProgramRun): string[] {
  if (KEY_STORE.test(program)) return [input];
  if (!CLIENTS.has(program) || args.includes(':memory:')) return [];
  return [input, ...files, ...args.map((word) => word.replace(/^(--[\w-]+=|-[ceqQ](?=\w+\s))/, ''))];
}

export const database: GuardCheck = {
  id: 'database',
  instead: 'Queries and forward migrations are fine. If the data must really go, give the user the command to run.',
  harm(action) {
    if (action.kind !== 'query' && (action.kind !== 'run' || isDryRun(action))) return undefined;
    if (action.kind === 'run') {
      const wipes =
        matchesCommand(action, [...TOOLS, [RUNNERS, TASK]]) ||
        TASK.test(`${action.program} `) ||
        deletesFoundKeys(action);
      if (wipes) return `wipe data with ${commandOf(action)}`;
    }
    const texts = action.kind === 'run' ? textsFor(action) : [action.text];
    const statement = texts.map(destructiveStatement).find(Boolean);
    return statement && `wipe data with \`${statement}\``;
  },
};
