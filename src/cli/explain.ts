import { Command } from 'commander';
import { UserError } from '../core/errors.ts';
import { print } from './output.ts';

export const explainCommand: Command = new Command('explain')
  .description('explain a rule: why it matters, a broken example and its fix')
  .argument('[rule]', 'the rule (default: list them all)')
  .action(async (name?: string) => {
    const [{ RULES, RULE_IDS, ruleById }, { nearest }] = await Promise.all([
      import('../rules/index.ts'),
      import('../core/text/nearest.ts'),
    ]);
    if (name === undefined) return print(RULES.map(({ id, summary }) => `${id.padEnd(22)}${summary}\n`).join(''));
    const rule = ruleById(name);
    if (rule) return print(rule.page);
    const meant = nearest(name, RULE_IDS);
    throw new UserError(
      `There is no rule ${name}. ${meant ? `Did you mean ${meant}?` : '`hookproof explain` lists them.'}`,
    );
  });
