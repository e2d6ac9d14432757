import { readdirSync, readFileSync } from 'node:fs'
import vue from '@vitejs/plugin-vue'
import {
  defineConfig,
  type HtmlTagDescriptor,
  type IndexHtmlTransformResult,
  type Plugin,
} from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import en from './locales/en/home.json' with { type: 'json' }
import { componentId } from './scripts/lib/component-ids.js'
import { fillFirstScreen } from './scripts/lib/first-screen-plugin.js'
import { completeLicences, LICENCES_FILE } from './scripts/lib/licences-plugin.js'
import { splitMessages } from './scripts/lib/messages-plugin.js'
import { dropUnusedCode, dropUnusedInReaders } from './scripts/lib/unused-code-plugin.js'
import { trimVueI18n } from './scripts/lib/vue-i18n-plugin.js'

const LID_COLOUR = '#26321d'

/** The oldest browsers that have all that the app uses. before-app.js turns away older ones. */
const OLDEST = { ios: '16.4', chrome: '111', firefox: '121' }

/** What before-app.js says, in each language. */
function tooOldTexts(): HtmlTagDescriptor[] {
  const folder = `${import.meta.dirname}/locales`
  return readdirSync(folder).map((lang) => {
    const { app } = JSON.parse(readFileSync(`${folder}/${lang}/home.json`, 'utf8'))
    const content = Object.entries(OLDEST).reduce(
      (text, [browser, version]) => text.replace(`{${browser}}`, version),
      String(app?.tooOld ?? en.app.tooOld),
    )
    const attrs = { name: 'too-old', lang, content }
    return { tag: 'meta', attrs, injectTo: 'head' }
  })
}

/** Chrome then compiles a script beside its arrival, and not bit by bit while a screen is drawn. */
function compileAtOnce(names: string[]): Plugin {
  return {
    name: 'adjutant:compile-at-once',
    generateBundle: {
      // The hint counts only on the first line, and Vite adds one of its own late.
      order: 'post',
      handler(_, bundle): void {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && names.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      },
    },
  }
}

function fillPage(): Plugin {
  return {
    name: 'adjutant:page',
    transformIndexHtml: {
      order: 'pre',
      handler(html, { server }): IndexHtmlTransformResult {
        const filled = Object.entries(en.app).reduce(
          (page, [key, text]) => page.replaceAll(`%app.${key}%`, text),
          html,
        )
        // The development server injects its styles inline.
        const page = server
          ? filled.replace('default-src', "style-src 'unsafe-inline'; $&")
          : filled
        return { html: page, tags: tooOldTexts() }
      },
    },
  }
}

export default defineConfig({
  base: './',
  resolve: {
    alias: [
      { find: '@', replacement: `${import.meta.dirname}/src` },
      // Its default build is ES5, and larger.
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
    ],
  },
  build: {
    target: Object.entries({ ...OLDEST, safari: OLDEST.ios }).map((browser) => browser.join('')),
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES_FILE },
    modulePreload: { polyfill: false },
    // tests/browser/build.test.ts holds the sizes to their budgets.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // The catalogue loads every ruleset on demand, and screens import the two smallest directly.
      checks: { ineffectiveDynamicImport: false },
      output: {
        // Each request costs more than a few unused kilobytes, and small files compress badly.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], priority: 2 },
            { name: 'memory-database', test: /fake-indexeddb/, priority: 1 },
            // All that Home needs to list the games.
            { name: 'game-list', test: /storage\/list-playthroughs/, priority: 1 },
            { name: 'setup', test: /SetupScreen\.vue/, priority: 0.5 },
            // The other screens and all that they import. The odds would bring the board with them.
            {
              name: 'screens',
              test: /(?<!Odds|Join|Events?|Missions|People)Screen\.vue|GameMenuSheets|store-sample|loaded-later/,
            },
            { name: 'codes', test: /widgets\/codes\/(?!lazy)|EventReport|event-battle/ },
            { name: 'events', test: /features\/events\// },
            // Only a linked game or a merge loads any of it.
            {
              name: 'link',
              test: /src\/(features\/)?link\/|(LinkBar|SeatTab|MergeSheet)\.vue|backed-up-table/,
            },
          ],
        },
      },
    },
  },
  worker: { plugins: dropUnusedInReaders },
  plugins: [
    vue({
      features: { optionsAPI: false, componentIdGenerator: componentId },
      // Each hoisted constant gets a name of its own, which compresses badly.
      template: { compilerOptions: { hoistStatic: false } },
    }),
    splitMessages(),
    trimVueI18n(),
    dropUnusedCode(),
    fillPage(),
    compileAtOnce(['index', 'setup', 'screens']),
    fillFirstScreen(),
    completeLicences(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: en.app.name,
        short_name: en.app.name,
        description: en.app.tagline,
        theme_color: LID_COLOUR,
        background_color: LID_COLOUR,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        // A phone keeps the PNG icons itself when it installs the app.
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        // Where IndexedDB is forbidden, so is a service worker.
        globIgnores: ['**/memory-database-*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // That would erase the cache of any copy further down the path. Every version uses the
        // same cache, and takes the files of the last one out of it.
        cleanupOutdatedCaches: false,
        // Routes live in the hash, and other paths of the origin may be other sites.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
})
