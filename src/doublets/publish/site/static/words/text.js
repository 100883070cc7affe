/** What a letter and a word are, as in text.py: a letter is one code point after NFC. */

const WORD = /^\p{L}[\p{L}\p{M}\u200c\u200d]*(?<![\u200c\u200d])$/u;
const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Return `text` in the form that words are kept in. @param {string} text */
export const fold = (text) => text.toLowerCase().replaceAll("i\u0307", "i").normalize("NFC");

/** @param {string} word */
export const letters = (word) => [...word];

/** Say whether `text` is a letter, then letters and combining marks. @param {string} text */
export const isWord = (text) => WORD.test(text);

/** Return the folded words of a text, whatever stands between them. CAN'T is none, and not CAN. @param {string} text */
export const wordsIn = (text) =>
  fold(text)
    .match(/[\p{L}\p{M}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*/gu)
    ?.filter(isWord) ?? [];

/** @param {string} text */
export const directionOf = (text) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

/** Return a word in capitals, but for any letter that would not fold back. @param {string} word */
export function capitals(word) {
  const upper = word.toUpperCase();
  if (fold(upper) === word) return upper;
  return letters(word)
    .map((letter) => (fold(letter.toUpperCase()) === letter ? letter.toUpperCase() : letter))
    .join("");
}

/** Return what each letter shows on a tile or key of its own. @param {string} word */
export function faces(word) {
  const [plain, upper] = [letters(word), letters(capitals(word))];
  return (upper.length === plain.length ? upper : plain.map(capitals)).map((face) =>
    face
      .replace("\u200c", "¦")
      .replace("\u200d", "‿")
      .replace(/^\p{M}/u, "◌$&"),
  );
}

/**
 * Order words by code point. The `<` of strings goes by UTF-16 units, which is another order.
 * @param {string} a @param {string} b
 */
export function byCodePoint(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** Return where two words of one length differ, from 0. @param {string} a @param {string} b */
export function changedPositions(a, b) {
  const others = letters(b);
  return letters(a).flatMap((letter, position) => (letter === others[position] ? [] : [position]));
}
