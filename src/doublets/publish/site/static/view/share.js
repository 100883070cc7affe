/** Passing a line or a link on to someone else. */

import { say } from "../say.js";
import { el, fill } from "./dom.js";

/**
 * Share by the phone's own sheet, or else copy, or else show the text to be copied.
 * @param {string} text
 * @param {HTMLElement} status
 */
export async function share(text, status) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return;
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (wasCancelled) {
        return;
      }
    }
  }
  let outcome = "share.copied";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    outcome = "share.copy";
  }
  fill(status, say(outcome), el("samp", {}, text));
}

/**
 * Return a link in full.
 * @param {string} link
 */
export const inFull = (link) => new URL(link, location.href).href;

/**
 * Return a line about a puzzle, then its caption if any, and its link.
 * @param {string} line
 * @param {{caption?: string, link: string}} puzzle
 */
export const shareText = (line, { caption, link }) =>
  [line, caption, inFull(link)].filter(Boolean).join("\n");
