import { defineAsyncComponent } from 'vue'

export const loadMap = (): Promise<typeof import('./MovableMap.vue')> => import('./MovableMap.vue')

/** Only a game with a board ever loads it, and after the first time it is there at once. */
export const LazyMap = defineAsyncComponent(loadMap)
