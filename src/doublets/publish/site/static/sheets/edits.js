/**
 * What a visit remembers of a teacher's edits: each sheet as it was left, and how to undo them.
 *
 * A sheet's *recipe* is all that decides its ladders. Whenever the form comes back to a recipe, as
 * it does after a look at another tab, that recipe's sheet comes back with it.
 */

import { weekIn } from "./pasted.js";
import { laddersAsText, laddersIn } from "./typed.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {Pick<Draft, "ladders" | "spellings">} Exercises */

/** The fields of a draft that an edit may change. */
const EDITABLE = /** @type {const} */ (["week", "own", "ladders", "spellings", "clues"]);

/** @param {Draft} draft */
function recipeOf({ source, week, allow, own, level }) {
  if (source === "week") {
    return JSON.stringify([source, [...weekIn(week).keys()].sort(), allow.toSorted()]);
  }
  return JSON.stringify([source, source === "own" ? laddersAsText(laddersIn(own)) : level]);
}

export class Edits {
  /** Each recipe's sheet. @type {Map<string, Exercises>} */
  #sheets = new Map();
  /**
   * The edits, oldest first: the fields that each changed as they were, and the recipe that it left.
   * @type {{before: Partial<Draft>, recipe: string}[]}
   */
  #done = [];

  /**
   * Return the sheet that a draft's recipe last had, if it has had one.
   * @param {Draft} draft
   */
  sheetFor(draft) {
    return structuredClone(this.#sheets.get(recipeOf(draft)));
  }

  /**
   * Keep a draft's sheet under its recipe.
   * @param {Draft} draft
   */
  remember(draft) {
    const { ladders, spellings } = draft;
    this.#sheets.set(recipeOf(draft), structuredClone({ ladders, spellings }));
  }

  /**
   * Change a draft in a way that can be undone.
   * @param {Draft} draft
   * @param {() => void} change
   */
  make(draft, change) {
    const old = structuredClone(draft);
    change();
    const changed = EDITABLE.filter((name) => !isSame(old[name], draft[name]));
    if (changed.length > 0) {
      const before = Object.fromEntries(changed.map((name) => [name, old[name]]));
      this.#done.push({ before, recipe: recipeOf(draft) });
      this.#rememberAny(before, draft);
    }
  }

  /** @param {Draft} draft */
  canUndo(draft) {
    return this.#lastEdit(draft) >= 0;
  }

  /**
   * Undo the last edit that led to a draft's sheet.
   * @param {Draft} draft
   */
  undo(draft) {
    if (this.canUndo(draft)) {
      const [{ before }] = this.#done.splice(this.#lastEdit(draft), 1);
      Object.assign(draft, before);
      this.#rememberAny(before, draft);
    }
  }

  /** @param {Draft} draft */
  #lastEdit(draft) {
    const recipe = recipeOf(draft);
    return this.#done.findLastIndex((edit) => edit.recipe === recipe);
  }

  /**
   * Remember the sheet if it is among the changed fields. New words alone have no sheet yet.
   * @param {Partial<Draft>} changed
   * @param {Draft} draft
   */
  #rememberAny(changed, draft) {
    if (changed.ladders || changed.spellings) {
      this.remember(draft);
    }
  }
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
