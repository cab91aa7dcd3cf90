import { CATALOGUE } from '../../src/catalogue/catalogue.ts';

/** Deny rules that hold a built-in guard in a sample of any name. */
export const denyRulesOf = (id) =>
  CATALOGUE.find((guard) => guard.id === id).denyRules.map((rule) => rule.replace('/*/{{name}}', '/home/*'));
