import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/styles/tokens.css'
import './ui/styles/base.css'
import './ui/styles/print.css'
import AdjutantApp from './AdjutantApp.vue'
import { createAppRouter } from './app/router'
import { ROUTES } from './routes'

createApp(AdjutantApp).use(createPinia()).use(createAppRouter(ROUTES)).mount('#app')
