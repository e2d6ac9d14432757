/** A `localStorage` for Node, whose items are its own keys as in a browser. */
export function webStorage() {
  const items = Object.create({
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key, value) => void (items[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  })
  return items
}
