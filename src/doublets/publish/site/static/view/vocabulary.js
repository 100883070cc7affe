/** The choice of dictionary that the solver and the explorer share. */

import { say } from "../say.js";
import { site } from "../site.js";
import { nameOf } from "../words/reasons.js";
import { button, choose, chosen, el, one } from "./dom.js";

const form = one("question", HTMLFormElement);

/** Those of the site, smallest first. */
export const vocabularies = [...form.querySelectorAll("input")]
  .filter((input) => input.name === "words")
  .map((input) => input.value);

export const vocabulary = () => chosen(form, "words") || site.vocabulary;

/** Return the choice as a link holds it: the usual one is left out. */
export const vocabularyInLink = () => (vocabulary() === site.vocabulary ? "" : vocabulary());

/**
 * Choose a vocabulary, or the usual one if the site has none of that name.
 * @param {string} name
 */
export const chooseVocabulary = (name) =>
  choose(form, "words", vocabularies.includes(name) ? name : site.vocabulary);

/**
 * Return a reason's paragraph, and a button for the vocabulary that it names.
 * @param {{text: string, better?: string}} reason
 */
export function explained({ text, better }) {
  if (!better) {
    return [el("p", {}, text)];
  }
  const use = () => {
    chooseVocabulary(better);
    form.dispatchEvent(new Event("input"));
  };
  const label = say("vocabulary.use", { dictionary: nameOf(better) });
  return [el("p", {}, text), el("p", { class: "actions" }, button(label, use, "primary"))];
}
