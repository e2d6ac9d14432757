import { useLocalStorage, usePreferredDark, usePreferredLanguages } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watch, watchEffect } from 'vue'
import { locale, setLocale, t } from '@/text/i18n'
import { localeFor } from '@/text/languages'
import { useNotice } from './notice'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const useSettings = defineStore('settings', () => {
  const theme = useLocalStorage<Theme>('adjutant.theme', 'system')
  const keepAwake = useLocalStorage('adjutant.keep-awake', true)
  /** Empty to follow the phone. */
  const language = useLocalStorage('adjutant.language', '')
  const prefersDark = usePreferredDark()
  const phoneLanguages = usePreferredLanguages()

  async function applyLanguage(): Promise<void> {
    try {
      await setLocale(localeFor(language.value, phoneLanguages.value))
    } catch (error) {
      console.warn(error)
      useNotice().show(t('app.languageFailed'))
      await setLocale(locale())
    }
    document.documentElement.lang = locale()
  }
  watch([language, phoneLanguages], applyLanguage)

  watchEffect(() => {
    const root = document.documentElement
    const dark = theme.value === 'dark' || (theme.value !== 'light' && prefersDark.value)
    root.dataset.theme = dark ? 'dark' : 'light'
  })

  return { theme, keepAwake, language, applyLanguage }
})
