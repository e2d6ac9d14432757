import { createMemoryHistory, createRouter } from 'vue-router'
import { ROUTES } from '@/shell/routes'
import { ADDRESSED_TABS } from '@/stores/tab-paths'
import {
  EVENT_SHEET_NAMES,
  GAME_SHEET_NAMES,
  LIBRARY_SHEET_NAMES,
  MENU_SHEET_NAMES,
  SAVED_ARMY_SHEET_NAMES,
  SETUP_SHEET_NAMES,
} from '@/stores/sheet-names'

// A destination is a screen (`/hex`), a tab (`/game/log`) or a sheet and its host (`/game?buy`).

const router = createRouter({ history: createMemoryHistory(), routes: ROUTES })
const screenOf = ({ path }) => /^\/:?\w*/.exec(path)[0]

export const DESTINATIONS = [
  ...ROUTES.filter(({ redirect }) => !redirect).map(screenOf),
  ...ADDRESSED_TABS.map((tab) => `/game/${tab}`),
  ...GAME_SHEET_NAMES.map((sheet) => `/game?${sheet}`),
  ...SETUP_SHEET_NAMES.map((sheet) => `/new?${sheet}`),
  ...SAVED_ARMY_SHEET_NAMES.map((sheet) => `/armies?${sheet}`),
  ...EVENT_SHEET_NAMES.map((sheet) => `/event?${sheet}`),
  ...LIBRARY_SHEET_NAMES.map((sheet) => `library?${sheet}`),
  ...MENU_SHEET_NAMES.map((sheet) => `menu?${sheet}`),
]

/** The one in front: a screen that a sheet covers, or a sheet under the rules, is not on show. */
export function destinationAt(url) {
  const { matched, params, query } = router.resolve(new URL(url).hash.slice(1))
  const screen = screenOf(matched[0])
  if (query.rule) return 'rules'
  if (LIBRARY_SHEET_NAMES.includes(query.sheet)) return `library?${query.sheet}`
  if (query.sheet)
    return `${MENU_SHEET_NAMES.includes(query.sheet) ? 'menu' : screen}?${query.sheet}`
  return params.tab ? `${screen}/${params.tab}` : screen
}
