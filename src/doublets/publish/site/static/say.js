/**
 * What the page says, in the site's language. The build puts the texts that it needs in each page.
 */

/**
 * `entries` has each code's plural forms. `plurals` has a digit for each count below 200, which
 * is the number of the form that the count takes. The `untranslated` codes have English text.
 * @type {{locale: string, plurals: string, untranslated: string[], entries: Record<string,
 *   string[]>}}
 */
const texts = JSON.parse(document.getElementById("texts")?.textContent ?? "");

/** The name that `Intl` has for the site's language. */
export const { locale } = texts;

/** @param {number | bigint} number */
export const figure = (number) => number.toLocaleString(locale);

/**
 * Return items as a sentence lists them.
 * @param {string[]} items
 * @param {"and" | "or"} last
 */
export function listed(items, last = "and") {
  const type = last === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(locale, { type }).format(items);
}

/**
 * Return which of a code's plural forms a count takes. From 200 up, its last two digits decide.
 * @param {string} code
 * @param {bigint} count
 */
function formOf(code, count) {
  if (texts.untranslated.includes(code)) {
    return count === 1n ? 0 : 1;
  }
  const place = count < 200n ? count : 100n + (count % 100n);
  return Number(texts.plurals[Number(place)]);
}

/**
 * Return a code's text in pieces, so that a field may be an element. `count` chooses the plural.
 * @param {string} code
 * @param {Record<string, string | number | bigint | Node>} fields
 */
export function said(code, fields = {}) {
  const forms = texts.entries[code];
  if (!forms) {
    throw new RangeError(`The page has no text for ${code}.`);
  }
  const count = BigInt(String(fields.count ?? 1));
  const text = forms[Math.min(formOf(code, count), forms.length - 1)];
  // Splitting leaves plain text at the even places, and the names of fields at the odd ones.
  const pieces = text.split(/\{(\w+)\}/);
  return pieces.map((piece, at) => {
    if (at % 2 === 0) {
      return piece;
    }
    const value = piece === "count" ? figure(count) : fields[piece];
    if (value === undefined) {
      throw new RangeError(`The text for ${code} needs ${piece}.`);
    }
    return value instanceof Node ? value : String(value);
  });
}

/**
 * Return a code's text.
 * @param {string} code
 * @param {Record<string, string | number | bigint>} fields
 */
export const say = (code, fields = {}) => said(code, fields).join("");
