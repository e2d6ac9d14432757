import { useLocalStorage, usePreferredDark } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watchEffect } from 'vue'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const useSettings = defineStore('settings', () => {
  const theme = useLocalStorage<Theme>('adjutant.theme', 'system')
  const keepAwake = useLocalStorage('adjutant.keep-awake', true)
  const prefersDark = usePreferredDark()

  watchEffect(() => {
    const root = document.documentElement
    const dark = theme.value === 'dark' || (theme.value !== 'light' && prefersDark.value)
    root.dataset.theme = dark ? 'dark' : 'light'
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute('content', getComputedStyle(root).backgroundColor)
  })

  return { theme, keepAwake }
})
