import { defineConfig } from 'cypress'

export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 740,
  scrollBehavior: 'center',
  defaultCommandTimeout: 30_000,
  modifyObstructiveCode: false,
  fixturesFolder: false,
  screenshotsFolder: 'test-output/journeys',
  downloadsFolder: 'test-output/downloads',
  e2e: {
    specPattern: 'tests/journeys/*.cy.js',
    supportFile: 'tests/journeys/support/hooks.js',
  },
})
