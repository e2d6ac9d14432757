import { defineAsyncComponent } from 'vue'

// For screens that most players use without ever showing or scanning a code.
export const LazyDataCode = defineAsyncComponent(() => import('./DataCode.vue'))
export const LazyDataReader = defineAsyncComponent(() => import('./DataReader.vue'))
