import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import en from './locales/en.json' with { type: 'json' }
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
  define: {
    __VUE_I18N_FULL_INSTALL__: false,
    __VUE_I18N_LEGACY_API__: false,
    __INTLIFY_PROD_DEVTOOLS__: false,
    __INTLIFY_DROP_MESSAGE_COMPILER__: false,
  },
  build: {
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    splitMessages(),
    fillPage(),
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
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        clientsClaim: true,
        // Routes live in the hash, and other paths of the origin may be other sites.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
})
