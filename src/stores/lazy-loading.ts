import { defineAsyncComponent, type Component } from 'vue'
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

/** For a sheet over Home, which has loaded neither storage nor the other screens' texts. */
export function lazySheet<Sheet extends Component>(load: () => Promise<{ default: Sheet }>): Sheet {
  return defineAsyncComponent(async () => {
    await backend()
    const [loaded] = await Promise.all([load(), loadScreenMessages()])
    return loaded.default
  })
}
