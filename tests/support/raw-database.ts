// The app's database as the browser has it, reached around the app.

export function rowsIn(page, table) {
  return page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('adjutant').onsuccess = ({ target: { result: database } }) => {
          database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => {
            database.close()
            resolve(target.result)
          }
        }
      }),
    table,
  )
}

export function putRows(page, tables) {
  return page.evaluate(
    (byTable) =>
      new Promise((resolve) => {
        indexedDB.open('adjutant').onsuccess = ({ target: { result: database } }) => {
          const change = database.transaction(Object.keys(byTable), 'readwrite')
          for (const [name, rows] of Object.entries(byTable))
            for (const row of rows) change.objectStore(name).put(row)
          change.oncomplete = () => resolve(database.close())
        }
      }),
    tables,
  )
}

/** Makes the database as a dump has it. It also runs in a page, so it uses nothing outside itself. */
export function restoreDatabase({ version, tables }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('adjutant', version)
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of tables) {
        const table = opening.result.createObjectStore(name, { keyPath, autoIncrement })
        for (const index of indexes) table.createIndex(index.name, index.keyPath, index)
        // JSON has the bytes of a linked game's updates as lists.
        for (const row of rows)
          table.add(row.update ? { ...row, update: new Uint8Array(row.update) } : row)
      }
    }
    opening.onsuccess = () => resolve(opening.result.close())
    opening.onerror = () => reject(opening.error)
  })
}

/** With web storage too, before the app has ever run. */
export async function restorePhone(page, server, dump) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  )
  await page.goto(`${server.url}blank`)
  await page.evaluate((items) => void Object.assign(localStorage, items), dump.localStorage)
  await page.evaluate(restoreDatabase, dump)
}

/** Keeps a transaction busy, so that every write waits until `window.isFree` is set. */
export function holdWrites(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('adjutant').onsuccess = ({ target: { result: database } }) => {
          const table = database.transaction('entries', 'readwrite').objectStore('entries')
          const wait = () => window.isFree || (table.count().onsuccess = wait)
          resolve(void wait())
        }
      }),
  )
}
