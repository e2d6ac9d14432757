// These run in the page, for Playwright and for Cypress, so neither may use anything outside itself.

/**
 * Resolves once the last tap has had its effect: a frame is painted, the history has stopped
 * moving, a screen has loaded, and the sheets on it are those that the address names.
 * @param {Window | void} [given] The app's window, if this runs in another.
 * @returns {Promise<void>}
 */
export async function settle(given) {
  /** @type {Window & { historyWatch?: { isMoving: boolean } }} */
  const view = given ?? window
  if (!view.historyWatch) {
    const watch = { isMoving: false }
    view.historyWatch = watch
    const go = view.history.go.bind(view.history)
    view.history.go = (delta) => ((watch.isMoving = true), go(delta))
    view.addEventListener('popstate', () => (watch.isMoving = false))
  }
  const isSettled = () =>
    !view.historyWatch?.isMoving &&
    view.document.querySelector('#app :is(h1, button, a)') &&
    view.document.querySelectorAll('dialog[open]').length ===
      (view.location.hash.match(/[?&](sheet|rule)=/g) ?? []).length
  const deadline = Date.now() + 20_000
  do {
    if (Date.now() > deadline) throw new Error(`The page does not settle at ${view.location.hash}`)
    await new Promise((resolve) => view.requestAnimationFrame(() => view.setTimeout(resolve)))
  } while (!isSettled())
}

/**
 * A click elsewhere lowers the double-tap guard, so the next tap counts wherever it lands.
 * @param {Window | void} [given] The app's window, if this runs in another.
 * @returns {void}
 */
export function lowerGuard(given) {
  const elsewhere = { bubbles: true, detail: 1, clientX: -99, clientY: -99 }
  ;(given ?? window).document.body.dispatchEvent(new MouseEvent('click', elsewhere))
}

/**
 * Resolves once the entries and the drafts that the page has shown are stored.
 * @param {Window | void} [given] The app's window, if this runs in another.
 * @returns {Promise<void>}
 */
export async function stored(given) {
  const view = given ?? window
  while (view.document.querySelector('.progress')?.textContent.includes('· saving'))
    await new Promise((resolve) => view.setTimeout(resolve, 10))
  // Opening a database that is not there would make one.
  if (!(await view.indexedDB.databases()).some(({ name }) => name === 'adjutant')) return
  /** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
  const answered = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
  const database = await answered(view.indexedDB.open('adjutant'))
  // A read that is asked for after the page's own writes is answered after them.
  await answered(database.transaction('drafts').objectStore('drafts').count())
  database.close()
}

/**
 * Every lot then comes out the same, which leaves an event's players in their order.
 * @param {Window | void} [given] The app's window, if this runs in another.
 * @returns {void}
 */
export function levelLot(given) {
  const { crypto } = given ?? window
  const draw = crypto.getRandomValues.bind(crypto)
  crypto.getRandomValues = (values) => {
    if (values?.constructor.name !== 'Uint32Array') return draw(values)
    new Uint32Array(values.buffer).fill(2 ** 31)
    return values
  }
}
