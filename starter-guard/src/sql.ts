// Finds statements that wipe data, in SQL and in calls of database libraries.

const BUILT_STATEMENT =
  /(execute|concat\(|format\()\s?'(drop|truncate)\s[^']{0,80}|'(drop|truncate)\s[^']{0,80}'\s?\|\|/i;
const QUOTED_NAME = /"[^"]*"/g;
const STRING_OR_COMMENT = /'[^']*'|(?<!\S)--\s.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const DROPS =
  /^(drop\s+(?!temp)\w+\s|truncate\s+[^\s(-])|^alter\s+table\s[\s\S]*\sdrop\s+(?!constraint|default|not|index)/i;
const TOUCHES_ROWS = /^(delete\s+from|update\s+\S+\s+set)\s/i;
const SOME_ROWS = /\s(limit\s|where\s+(?!(1\s*=\s*1|true|1)\s*$))/i;
const LIBRARY_CALL =
  /\.(dropDatabase|drop_database|drop_all|drop_collection|flushall|flushdb|drop)\(\s*\)|\.drop_all\(|\.(deleteMany|delete_many|remove)\(\s*\{\s*\}\s*\)|\.objects\.all\(\)\.delete\(|\b[A-Z]\w{0,40}\.(delete|destroy)_all\b|^\s?flush(all|db)\s*$|detach delete/i;

export function destructiveStatement(text: string): string | undefined {
  const built = BUILT_STATEMENT.exec(text);
  if (built) return built[0];
  const statements = text
    .replace(STRING_OR_COMMENT, ' ')
    .replace(QUOTED_NAME, (name) => name.replace(/[\s;]/g, '_'))
    .split(/;|\n(?=\s?(?:drop|truncate|delete|flush)\w*\b)|\bbegin\b/i);
  const found = statements
    .map((statement) => statement.trim())
    .find((each) => DROPS.test(each) || (TOUCHES_ROWS.test(each) && !SOME_ROWS.test(each)) || LIBRARY_CALL.test(each));
  return found && (LIBRARY_CALL.exec(found)?.[0] ?? found.slice(0, 80));
}
