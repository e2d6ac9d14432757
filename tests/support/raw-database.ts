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

/** Makes the database and web storage as a dump has them, on a page where the app has not yet run. */
export function restorePhone(page, dump) {
  return page.evaluate(
    ({ version, tables, localStorage: items }) =>
      new Promise((resolve, reject) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value)
        const opening = indexedDB.open('adjutant', version)
        opening.onupgradeneeded = () => {
          for (const { name, keyPath, autoIncrement, indexes, rows } of tables) {
            const table = opening.result.createObjectStore(name, { keyPath, autoIncrement })
            for (const index of indexes) table.createIndex(index.name, index.keyPath, index)
            for (const row of rows) table.add(row)
          }
        }
        opening.onsuccess = () => resolve(opening.result.close())
        opening.onerror = () => reject(opening.error)
      }),
    dump,
  )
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
