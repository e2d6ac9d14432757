/**
 * Leaves out the parts of vue-i18n that the app does without.
 * @returns {import('vite').Plugin}
 */
export function trimVueI18n() {
  return {
    name: 'adjutant:trim-vue-i18n',
    config: () => ({
      define: {
        __VUE_I18N_FULL_INSTALL__: false,
        __VUE_I18N_LEGACY_API__: false,
        __INTLIFY_DROP_MESSAGE_COMPILER__: true,
        __INTLIFY_PROD_DEVTOOLS__: false,
      },
    }),
    // 11.4.2 probes for Vue 3.6 in a way that keeps all of Vue in the bundle, 13 kB more for Home.
    // The versions that mend it (https://github.com/intlify/vue-i18n/pull/2578) need Node 22.
    transform: {
      filter: { id: /vue-i18n\/dist\/vue-i18n\.mjs$/ },
      handler: (code) => code.replace('key in Vue', 'false').replace('Vue[key]', 'null'),
    },
  }
}
