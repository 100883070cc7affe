/**
 * Sharing a sheet's rows among pages. The browser is not left to do this, since each page needs its
 * own title, line for a name and word bank.
 */

/**
 * Some of one exercise's rows. Both kinds of number count from 0.
 * @typedef {{place: number, rows: number[]}} Part
 */

/** The height that a page has for its content, in millimetres. A little is kept spare. */
const HEIGHTS = { a4: 262, letter: 245 };
const PIXELS_IN_MM = 96 / 25.4;

/**
 * Return the parts on each page. A ladder is split only if it is taller than a page.
 * @param {(Part & {isLadder: boolean})[]} exercises
 * @param {string} paper
 * @param {(parts: Part[]) => HTMLElement} drawn Returns a page.
 */
export function paged(exercises, paper, drawn) {
  const room = (paper === "letter" ? HEIGHTS.letter : HEIGHTS.a4) * PIXELS_IN_MM;
  /** @param {Part[]} parts */
  const fits = (parts) => printedHeight(drawn(parts)) <= room;
  /** @type {Part[][]} */
  const pages = [];
  /** @type {Part[]} */
  let page = [];
  const turnPage = () => {
    if (page.length > 0) {
      pages.push(page);
      page = [];
    }
  };
  for (const { place, rows, isLadder } of exercises) {
    if (fits([...page, { place, rows }])) {
      page.push({ place, rows });
      continue;
    }
    if (isLadder) {
      turnPage();
    }
    /** @type {number[]} */
    let taken = [];
    for (const row of rows) {
      if (!fits([...page, { place, rows: [...taken, row] }])) {
        if (taken.length > 0) {
          page.push({ place, rows: taken });
        }
        turnPage();
        taken = [];
      }
      taken.push(row);
    }
    page.push({ place, rows: taken });
  }
  turnPage();
  return pages;
}

/**
 * Return the height of a page's content on paper, in pixels, however narrow the screen is.
 * @param {HTMLElement} page
 */
function printedHeight(page) {
  page.classList.add("measured");
  document.body.append(page);
  const height = page.offsetHeight;
  page.remove();
  return height;
}
