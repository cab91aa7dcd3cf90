import { maskCode } from './prose.ts';
import { allMatches, anyOf, pattern } from './words.ts';

// Words that other languages borrow or share (no, in, a, do, to, test, commit, push) are in neither list.
const ENGLISH = pattern`\b${anyOf(`
  the and are for with that this these not never always must should can before after when only uses? from into its? all
  any every each don't avoid prefer keep runs? your? of or be by if they them than then through without instead first
  new files? on at is have has here there which what how one out up add write read make \\w{3,}(?:ing|ed|tions?|ly|ity)`)}`;
const OTHER = pattern`\b${anyOf(`
  nunca siempre antes los las del una para por sin usar debe sempre uma jamais toujours les une des pour dans avec sans
  pas nie niemals immer nicht und der das keine? mit auf della nooit altijd niet geen het nigdy jangan aldrig ikke`)}`;

/** Tells English from the rest by its commonest words. A list of terms has none, so a few plain words are English. */
export function isEnglish(sentence: string): boolean {
  const prose = maskCode(sentence).replace(/\S*[./]\w\S*/g, '');
  const other = allMatches(prose, OTHER).length + (prose.match(/(?![a-z])[\p{L}\p{M}]+/giu)?.length ?? 0);
  return allMatches(prose, ENGLISH).length >= Math.max(other, 1) || (other === 0 && !/(?: [a-z]+){7}/.test(prose));
}
