/** Bytes as letters that a link can hold, and that no mail program will change. */

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Return the bytes that `toBase64` wrote. It throws if the text is damaged.
 * @param {string} text
 */
export function fromBase64(text) {
  const characters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}
