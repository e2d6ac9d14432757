// The service worker and IndexedDB outlive a test.
beforeEach(() => {
  cy.then(async () => {
    const registrations = await navigator.serviceWorker.getRegistrations()
    await Promise.all(registrations.map((registration) => registration.unregister()))
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)))
    await new Promise((resolve, reject) => {
      const request = indexedDB.deleteDatabase('adjutant')
      request.onsuccess = resolve
      request.onerror = () => reject(request.error)
    })
  })
  cy.visit('/')
})

// Vue reports a failed render, and the app a missing text, only to the console.
function failOnConsoleError(page) {
  page.console.error = (...parts) => {
    page.setTimeout(() => {
      throw new page.Error(parts.join(' '))
    })
  }
}

Cypress.on('window:before:load', failOnConsoleError)
// Cypress does not announce a page that comes from the service worker until it has loaded.
Cypress.on('window:load', failOnConsoleError)
