/** What the page says, in the site's language. The build puts its part of the catalogue in it. */

/**
 * `plurals` gives the form that each count below 200 takes. Beyond, the last two digits decide.
 * @type {{locale: string, plurals: string, entries: Record<string, string[]>}}
 */
const texts = JSON.parse(document.getElementById("texts")?.textContent ?? "");

/** The name that `Intl` has for the site's language. */
export const { locale } = texts;

/** @param {number | bigint} number */
export const figure = (number) => number.toLocaleString(locale);

/** Return items as a sentence lists them. @param {string[]} items @param {"and" | "or"} last */
export const listed = (items, last = "and") =>
  new Intl.ListFormat(locale, { type: last === "or" ? "disjunction" : "conjunction" }).format(
    items,
  );

/**
 * Return a code's text in pieces, so that a field may be an element. `count` chooses the plural.
 * @param {string} code @param {Record<string, string | number | bigint | Node>} fields
 */
export function said(code, fields = {}) {
  const forms = texts.entries[code];
  if (!forms) throw new RangeError(`The page has no text for ${code}.`);
  const count = BigInt(String(fields.count ?? 1));
  const form = Number(texts.plurals[Number(count < 200n ? count : 100n + (count % 100n))]);
  return forms[Math.min(form, forms.length - 1)].split(/\{(\w+)\}/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const value = piece === "count" ? figure(count) : fields[piece];
    if (value === undefined) throw new RangeError(`The text for ${code} needs ${piece}.`);
    return value instanceof Node ? value : String(value);
  });
}

/** Return a code's text. @param {string} code @param {Record<string, string | number | bigint>} fields */
export const say = (code, fields = {}) => said(code, fields).join("");
