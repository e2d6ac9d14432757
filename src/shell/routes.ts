import type { RouteRecordRaw } from 'vue-router'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import HomeScreen from '@/features/home/HomeScreen.vue'
import { ADDRESSED_TABS } from '@/stores/tab-paths'

/** These addresses are public: see docs/developers/architecture.md before changing one. */
export const ROUTES: RouteRecordRaw[] = [
  { path: '/', name: 'home', component: HomeScreen },
  {
    path: `/new/:ruleset(${RULESET_IDS.join('|')})/:rematch(rematch)?`,
    component: () => import('@/features/setup/SetupScreen.vue'),
    props: true,
  },
  {
    path: `/game/:copyId/:tab(${ADDRESSED_TABS.join('|')})?`,
    component: () => import('./GameScreen.vue'),
    props: true,
  },
  {
    path: '/join/:tableKey?',
    component: () => import('@/features/link/JoinScreen.vue'),
    props: true,
  },
  { path: '/hex', component: () => import('@/features/blocks/StackingScreen.vue') },
  { path: '/aide', component: () => import('@/features/blocks/FiringOrderScreen.vue') },
  { path: '/odds', component: () => import('@/features/odds/OddsScreen.vue') },
  { path: '/armies', component: () => import('@/features/unit-points/ArmiesScreen.vue') },
  { path: '/verdict', component: () => import('@/features/unit-points/VerdictScreen.vue') },
  { path: '/missions', component: () => import('@/features/events/MissionsScreen.vue') },
  { path: '/people', component: () => import('@/features/events/PeopleScreen.vue') },
  { path: '/events', component: () => import('@/features/events/EventsScreen.vue') },
  {
    path: '/event/:id/:page(standings|players|view)?',
    component: () => import('@/features/events/EventScreen.vue'),
    props: true,
  },
  { path: '/settings', component: () => import('@/features/settings/SettingsScreen.vue') },
  { path: '/about', component: () => import('@/features/settings/AboutScreen.vue') },
  {
    path: '/rules/:rule?',
    redirect: ({ params, query }) => ({
      path: '/',
      query: { ...query, rule: params.rule || 'all' },
    }),
  },
  { path: '/:unknown(.*)', component: () => import('./UnknownScreen.vue') },
]
