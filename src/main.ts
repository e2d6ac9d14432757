import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/styles/tokens.css'
import './ui/styles/base.css'
import './ui/styles/layout.css'
import './ui/styles/parts.css'
import './ui/styles/print.css'
import AdjutantApp from './AdjutantApp.vue'
import { createAppRouter } from './app/router'
import { useSettings } from './app/settings'
import { reloadStaleBuild } from './app/stale-build'
import { ROUTES } from './routes'

// Where a browser forbids web storage, even naming it throws.
for (const name of ['localStorage', 'sessionStorage'] as const) {
  try {
    void window[name]
  } catch {
    Object.defineProperty(window, name, { value: undefined })
  }
}
addEventListener('vite:preloadError', reloadStaleBuild)

const app = createApp(AdjutantApp).use(createPinia()).use(createAppRouter(ROUTES))
void useSettings()
  .applyLanguage()
  .then(() => app.mount('#app'))
