/** Small helpers for maps. */

/**
 * Add an item to the list that a map holds under a key.
 * @template Key, Item
 * @param {Map<Key, Item[]>} lists
 * @param {Key} key
 * @param {Item} item
 */
export function appendTo(lists, key, item) {
  const list = lists.get(key);
  if (list) {
    list.push(item);
  } else {
    lists.set(key, [item]);
  }
}
