import { defineAsyncComponent } from 'vue'

/** Only a game with a board ever loads it, and after the first time it is there at once. */
export const LazyMap = defineAsyncComponent(() => import('./MovableMap.vue'))
