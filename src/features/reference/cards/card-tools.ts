import { hasSections, type Ruleset, type Section } from '@/core/model/ruleset'
import type { TabId } from '@/stores/tab-paths'
import type { SheetCall } from '@/stores/sheet-params'
import type { TextKey } from '@/text/keys'

/** In a game a tool is a tab or a sheet. Some also have a screen that needs no game. */
export interface Tool {
  label: TextKey
  needs?: Section[]
  tab?: TabId
  sheet?: SheetCall
  screen?: string
}

const TOOLS = {
  table: { label: 'tabs.table', tab: 'table' },
  places: { label: 'tabs.places', tab: 'places' },
  score: { label: 'tabs.score', tab: 'score' },
  log: { label: 'tabs.log', tab: 'log' },
  checks: { label: 'app.hex', needs: ['blocks'], tab: 'checks', screen: '/hex' },
  aide: { label: 'app.aide', needs: ['blocks'], tab: 'aide', screen: '/aide' },
  odds: { label: 'app.odds', needs: ['battles'], tab: 'odds', screen: '/odds' },
  armies: { label: 'app.armies', needs: ['armies'], tab: 'armies', screen: '/armies' },
  verdict: { label: 'app.verdict', screen: '/verdict' },
  buy: { label: 'actions.buy', sheet: ['buy'] },
  build: { label: 'actions.build', sheet: ['build'] },
  research: { label: 'actions.research', needs: ['research'], sheet: ['research'] },
  repair: { label: 'actions.repair', sheet: ['repair'] },
  raid: { label: 'actions.raid', sheet: ['raid'] },
  capture: { label: 'actions.capture', sheet: ['capture'] },
  resource: { label: 'actions.resource', sheet: ['resource'] },
  collect: { label: 'reference.collect', sheet: ['collect'] },
  supply: { label: 'phases.long.supply', sheet: ['phase', { phase: 'supply' }] },
  army: { label: 'army.title', sheet: ['army'] },
  bonus: { label: 'score.bonus', sheet: ['bonus'] },
  limit: { label: 'calculator.limit', sheet: ['limit'] },
  'by-hand': { label: 'actions.by-hand', needs: ['treasury'], sheet: ['by-hand'] },
  'house-rules': { label: 'house.title', sheet: ['house-rules'] },
} satisfies Record<string, Tool>
export type ToolId = keyof typeof TOOLS

export function toolFor(ids: readonly ToolId[], rules: Ruleset, inGame: boolean): Tool | undefined {
  return ids
    .map((id): Tool => TOOLS[id])
    .find(({ needs = [], screen }) => hasSections(rules, needs) && (inGame || screen))
}
