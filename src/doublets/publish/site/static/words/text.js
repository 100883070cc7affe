/** What a letter and a word are, as in letters.py: a letter is one code point after NFC. */

const WORD = /^\p{L}[\p{L}\p{M}\u200c\u200d]*(?<![\u200c\u200d])$/u;
const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** @type {Record<string, string>} */
const LIGATURES = { ß: "ss", æ: "ae", œ: "oe" };
const ACCENT = /[\u0300-\u036f]/u;
const LATIN_GREEK_OR_CYRILLIC = /[\0-\u052f]/u;

/** Greek sigma, and Hebrew kaf, mem, nun, pe and tsadi. Then the final form of each. */
const USUAL_FORMS = "σ\u05db\u05de\u05e0\u05e4\u05e6";
const FINAL_FORMS = "ς\u05da\u05dd\u05df\u05e3\u05e5";
/** The marks on Hebrew letters. */
const POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7";
/** Pe with a dot has no final form. */
const HARD_PE = "\u05e4\u05bc";
const IN_WORD = "\\p{L}\\p{N}_?";
const FINAL_FORM = new RegExp(`[${FINAL_FORMS}]`, "gu");
/** A letter that has a final form and ends a word, but for any points. */
const LAST_LETTER = new RegExp(
  `(?<=[${IN_WORD}${POINTS}])(?!${HARD_PE})[${USUAL_FORMS}](?![${POINTS}]*[${IN_WORD}])`,
  "gu",
);

/**
 * Return `text` with no final forms, so that letters compare alike wherever they stand.
 * @param {string} text
 */
export const withoutFinals = (text) =>
  text.replace(FINAL_FORM, (letter) => USUAL_FORMS[FINAL_FORMS.indexOf(letter)]);

/**
 * Return `text` with final forms at the end of each word or pattern, and nowhere else.
 * @param {string} text
 */
export const respelt = (text) =>
  withoutFinals(text).replace(LAST_LETTER, (letter) => FINAL_FORMS[USUAL_FORMS.indexOf(letter)]);

/**
 * Return `fold` and `capitals` for a language. `capital_of` pairs letters with their capitals,
 * where those are not Unicode's default. If `accents` is false, folding also takes accents off:
 * the language's `own` letters keep theirs, and those in `plain` are written as it says.
 * The `ligatures` are read as two letters even where accents count.
 * @param {{
 *   capital_of?: string[][], accents?: boolean, own?: string, plain?: string[][], ligatures?: string
 * }} rules
 */
export function caseRules(rules) {
  const { capital_of: cases = [], accents = true, own = "", plain = [], ligatures = "" } = rules;
  const capitalOf = Object.fromEntries(cases);
  const plainOf = { ...LIGATURES, ...Object.fromEntries(plain) };
  /** @param {string} letter */
  const unaccented = (letter) => {
    if (own.includes(letter)) {
      return letter;
    }
    if (letter in plainOf) {
      return plainOf[letter];
    }
    const [base] = letter.normalize("NFD");
    if (ACCENT.test(base)) {
      return "";
    }
    // In other scripts a mark is a vowel and not an accent, so it stays.
    return LATIN_GREEK_OR_CYRILLIC.test(base) ? base : letter;
  };
  /**
   * Return `text` in the form that words are kept in.
   * @param {string} text
   */
  const fold = (text) => {
    let small = cases.length ? text.normalize("NFC") : text;
    for (const [letter, capital] of cases) {
      small = small.replaceAll(capital, letter);
    }
    // Lower-casing İ leaves a combining dot after the i.
    small = respelt(small.toLowerCase().replaceAll("i\u0307", "i").normalize("NFC"));
    for (const ligature of ligatures) {
      small = small.replaceAll(ligature, LIGATURES[ligature]);
    }
    return accents ? small : small.replace(/./gsu, unaccented);
  };
  /**
   * Return a word in capitals, but for any letter that has no single capital of its own.
   * @param {string} word
   */
  const capitals = (word) =>
    word.replace(/./gsu, (letter) => {
      const capital = capitalOf[letter] ?? letter.toUpperCase();
      const isItsOwn = [...capital].length === 1 && fold(capital) === fold(letter);
      return isItsOwn ? capital : letter;
    });
  return { fold, capitals };
}

// site.js imports this module, so the site's facts are read here without it.
export const { fold, capitals } = caseRules(
  JSON.parse(document.getElementById("site")?.textContent ?? "").letters ?? {},
);

/** @param {string} word */
export const letters = (word) => [...word];

/**
 * Say whether `text` is a letter, then letters and combining marks.
 * @param {string} text
 */
export const isWord = (text) => WORD.test(text);

/**
 * Return the folded words of a text, whatever stands between them. CAN'T is left out, and is not
 * read as CAN.
 * @param {string} text
 */
export const wordsIn = (text) =>
  fold(text)
    .match(/[\p{L}\p{M}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*/gu)
    ?.filter(isWord) ?? [];

/** @param {string} text */
export const directionOf = (text) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

/**
 * Return what each letter shows on a tile or key of its own. An invisible joiner gets a sign, and a
 * combining mark gets a dotted circle to sit on.
 * @param {string} word
 */
export const faces = (word) =>
  letters(capitals(word)).map((face) =>
    face
      .replace("\u200c", "¦")
      .replace("\u200d", "‿")
      .replace(/^\p{M}/u, "◌$&"),
  );

/**
 * Order words by code point. The `<` of strings goes by UTF-16 units, which is another order.
 * @param {string} a
 * @param {string} b
 */
export function byCodePoint(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) {
    at++;
  }
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/**
 * Return the positions, from 0, at which two words of one length differ.
 * @param {string} a
 * @param {string} b
 */
export function changedPositions(a, b) {
  const first = letters(a);
  const second = letters(b);
  return [...first.keys()].filter((position) => first[position] !== second[position]);
}
