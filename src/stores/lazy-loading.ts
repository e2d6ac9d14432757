import { defineAsyncComponent, h, type Component } from 'vue'
import { loadRouteLocation, type Router } from 'vue-router'
import { backend } from '@/storage/backend'
import { loadScreenMessages } from '@/text/i18n'

/** Loads a screen that is likely to be asked for. If that fails, asking for it tries again. */
export async function preload(router: Router, path: string): Promise<void> {
  await backend()
  await Promise.all([loadRouteLocation(router.resolve(path)), loadScreenMessages()]).catch(
    console.warn,
  )
}

/** For a sheet whose code comes later. Over Home, storage and the other screens' texts have to load too. */
export function lazySheet<Sheet extends Component>(load: () => Promise<{ default: Sheet }>): Sheet {
  return defineAsyncComponent({
    async loader() {
      await backend()
      const [loaded] = await Promise.all([load(), loadScreenMessages()])
      return loaded.default
    },
    loadingComponent: () => h('div', { class: 'on-its-way' }),
    delay: 0,
  })
}
