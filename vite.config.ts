import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import en from './locales/en.json' with { type: 'json' }
import { completeLicences, LICENCES_FILE } from './scripts/lib/licences-plugin.js'
import { splitMessages } from './scripts/lib/messages-plugin.js'

const PAGE_COLOUR = '#f3efe4'

function fillPage(): Plugin {
  return {
    name: 'adjutant:page',
    transformIndexHtml: {
      order: 'pre',
      handler(html, { server }): string {
        const filled = Object.entries(en.app).reduce(
          (page, [key, text]) => page.replaceAll(`%app.${key}%`, text),
          html,
        )
        // The development server injects its styles inline.
        return server ? filled.replace('default-src', "style-src 'unsafe-inline'; $&") : filled
      },
    },
  }
}

export default defineConfig({
  base: './',
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  build: {
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES_FILE },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Each request costs more than a few unused kilobytes, and small files compress badly.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], priority: 2 },
            { name: 'memory-database', test: /fake-indexeddb/, priority: 1 },
            // All that Home needs to list the games.
            { name: 'catalogue', test: /storage\/catalogue/, priority: 1 },
            { name: 'shared', test: (id) => !/global-1940|locales/.test(id), minShareCount: 2 },
          ],
        },
      },
    },
  },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    splitMessages(),
    fillPage(),
    completeLicences(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: en.app.name,
        short_name: en.app.name,
        description: en.app.tagline,
        theme_color: PAGE_COLOUR,
        background_color: PAGE_COLOUR,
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
        // Routes live in the hash, and other paths of the origin may be other sites.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
})
