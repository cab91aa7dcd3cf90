import { Command } from 'commander';
import { UserError } from '../core/errors.ts';
import { RULE_IDS } from '../rules/ids.ts';
import { print } from './output.ts';

export const explainCommand: Command = new Command('explain')
  .description("print a rule's page: the harm, a broken example and its repair")
  .argument('[rule]', 'the rule (default: list them all)')
  .action(async (name?: string) => {
    const [{ RULE_PAGES }, { nearest }] = await Promise.all([
      import('../rules/pages.ts'),
      import('../core/text/nearest.ts'),
    ]);
    if (name === undefined) return print(RULE_IDS.map((id) => `${id.padEnd(22)}${RULE_PAGES[id].summary}\n`).join(''));
    const id = RULE_IDS.find((each) => each === name);
    if (id) return print(RULE_PAGES[id].markdown);
    const meant = nearest(name, RULE_IDS);
    throw new UserError(
      `There is no rule ${name}. ${meant ? `Did you mean ${meant}?` : '`hookproof explain` lists them.'}`,
    );
  });
