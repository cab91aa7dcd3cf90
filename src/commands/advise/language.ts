import { maskCode } from './prose.ts';

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

// Words that other languages borrow or share (no, in, a, do, to, test, commit, push) are in neither list.
const ENGLISH = setOf(`
  the and are for with that this not never always must should before after when only use uses using from into it its
  all any every each don't avoid prefer keep run runs you your of or be by if they them than then through without
  instead first new file files on at is have has here there which what how one out up add write read make`);
const OTHER = setOf(`
  nunca siempre antes después los las del una para por sin archivos archivo usar debe hacer está en el
  não sempre arquivos deve fazer uma jamais toujours les une des pour dans avec sans pas avant être ne
  nie niemals immer nicht und der das keine kein vor mit für bitte muss dürfen auf mai della prima
  nooit altijd niet geen het een nigdy zawsze przed asla için jangan selalu yang aldrig alltid inte ikke`);

const ENGLISH_ENDING = /[a-z]{3}(?:ing|ed|tions?|ly|ity)\b/;

/** Tells English from the rest by its commonest words. A short sentence has too few, and follows its file. */
export function englishTest(sentences: string[]): (sentence: string) => boolean {
  const tallies = sentences.map(tally);
  const count = (test: (each: Tally) => boolean): number => tallies.filter(test).length;
  const fileIsEnglish =
    count(looksEnglish) >= count((each) => !looksEnglish(each) && (each.other > 0 || each.plain > 3));
  return (sentence) => {
    const words = tally(sentence);
    if (looksEnglish(words)) return true;
    return words.other === 0 && (fileIsEnglish ? words.plain < 5 || ENGLISH_ENDING.test(sentence) : words.plain === 0);
  };
}

interface Tally {
  english: number;
  other: number;
  /** Lower-case words, which are not names. */
  plain: number;
}

function looksEnglish({ english, other }: Tally): boolean {
  return english > other;
}

function tally(sentence: string): Tally {
  const words =
    maskCode(sentence)
      .replace(/\S+[./]\w\S*/g, '')
      .match(/\p{L}[\p{L}\p{M}']*/gu) ?? [];
  const count = (test: (word: string) => boolean): number => words.filter(test).length;
  return {
    english: count((word) => ENGLISH.has(word.toLowerCase())),
    other: count((word) => OTHER.has(word.toLowerCase()) || /[^A-Za-z']/.test(word)),
    plain: count((word) => /^\p{Ll}/u.test(word)),
  };
}
