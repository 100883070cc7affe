/**
 * Versioned records in local storage, each under a key of its own, so that two tabs never write
 * over each other's games.
 *
 * A record that is damaged, or of a newer format, is left exactly as it is: ours goes under the
 * same key with a + added. Where storage is blocked or full, records last as long as the page.
 */

const FORMAT = 1;
// One host may have several sites, and they share its storage.
const PREFIX = `doublets:${new URL(".", location.href).pathname}:`;

/** The records that storage refused, by key. @type {Map<string, string>} */
const unsaved = new Map();

/** Say whether some record could not be saved. */
export const isForgetful = () => unsaved.size > 0;

/** @param {string} key */
function textAt(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Return the key that is ours for `name`, and the record there, if any.
 * @template Kept
 * @param {string} name
 * @param {(record: any) => record is Kept} isSound
 */
function slot(name, isSound) {
  let key = PREFIX + name;
  while (true) {
    const text = textAt(key);
    if (text === null) {
      return { key, record: undefined };
    }
    try {
      const record = JSON.parse(text);
      if (record.format === FORMAT && isSound(record)) {
        return { key, record };
      }
    } catch {
      // Damaged: try the next key.
    }
    key += "+";
  }
}

/**
 * Return the valid record of this name, if there is one.
 * @template Kept
 * @param {string} name
 * @param {(record: any) => record is Kept} isSound
 * @returns {Kept | undefined}
 */
export const read = (name, isSound) => slot(name, isSound).record;

/**
 * Save a record, keeping any other fields that the stored one has.
 * @template Kept
 * @param {string} name
 * @param {(record: any) => record is Kept} isSound
 * @param {Partial<Kept>} fields
 */
export function write(name, isSound, fields) {
  replace(name, isSound, { ...read(name, isSound), ...fields });
}

/**
 * Save a record in place of the stored one.
 * @template Kept
 * @param {string} name
 * @param {(record: any) => record is Kept} isSound
 * @param {Partial<Kept>} fields
 */
export function replace(name, isSound, fields) {
  const { key } = slot(name, isSound);
  const text = JSON.stringify({ format: FORMAT, ...fields });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/**
 * Return the names of the records that begin with `start`.
 * @param {string} start
 */
export function names(start) {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Blocked: there are only the unsaved ones.
  }
  const ours = keys.filter((key) => key.startsWith(PREFIX + start));
  const found = ours.map((key) => key.slice(PREFIX.length).replace(/\++$/, ""));
  return [...new Set(found)].sort();
}

/**
 * Call `listener` when another tab may have saved something.
 * @param {() => void} listener
 */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) {
      listener();
    }
  });
  // A page that Back has restored heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) {
      listener();
    }
  });
}
