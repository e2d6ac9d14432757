import type { RouteRecordRaw } from 'vue-router'
import { RULESET_IDS } from './core/model/vocabulary'
import HomeScreen from './features/home/HomeScreen.vue'

/** These addresses are public: see docs/architecture.md before changing one. */
export const ROUTES: RouteRecordRaw[] = [
  { path: '/', name: 'home', component: HomeScreen },
  {
    path: `/new/:ruleset(${RULESET_IDS.join('|')})/:rematch(rematch)?`,
    component: () => import('./features/setup/SetupScreen.vue'),
    props: true,
  },
  {
    path: '/game/:copyId/:tab(places|checks|aide|odds|armies|score|log|view)?',
    component: () => import('./features/game/GameScreen.vue'),
    props: true,
  },
  { path: '/hex', component: () => import('./features/hex/HexScreen.vue') },
  { path: '/aide', component: () => import('./features/aide/AideScreen.vue') },
  { path: '/odds', component: () => import('./features/odds/OddsScreen.vue') },
  { path: '/armies', component: () => import('./features/armies/ArmiesScreen.vue') },
  { path: '/verdict', component: () => import('./features/verdict/VerdictScreen.vue') },
  { path: '/settings', component: () => import('./features/settings/SettingsScreen.vue') },
  { path: '/about', component: () => import('./features/settings/AboutScreen.vue') },
  {
    path: '/rules/:rule?',
    redirect: ({ params, query }) => ({
      path: '/',
      query: { ...query, rule: params.rule || 'all' },
    }),
  },
  { path: '/:unknown(.*)', component: () => import('./features/home/UnknownScreen.vue') },
]
