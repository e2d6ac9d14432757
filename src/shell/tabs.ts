import {
  Dices,
  Hexagon,
  LayoutDashboard,
  Map as MapIcon,
  ScrollText,
  Swords,
  Trophy,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { isPastLastRound } from '@/core/endings/endings'
import { placeWordOf, type Section } from '@/core/model/ruleset'
import type { State } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { awaitsInitiative } from '@/core/turns/turn-order'
import FiringOrderTab from '@/features/blocks/FiringOrderTab.vue'
import StackingTab from '@/features/blocks/StackingTab.vue'
import LogTab from '@/features/log/LogTab.vue'
import OddsTab from '@/features/odds/OddsTab.vue'
import PlacesTab from '@/features/places/PlacesTab.vue'
import ScoreTab from '@/features/score/ScoreTab.vue'
import TableTab from '@/features/turn/TableTab.vue'
import ArmiesTab from '@/features/unit-points/ArmiesTab.vue'
import BattleScoreTab from '@/features/unit-points/BattleScoreTab.vue'
import type { TabId } from '@/stores/tab-paths'
import { t } from '@/text/i18n'

export interface Tab {
  id: Exclude<TabId, 'view'>
  icon: Component
  component: Component
  needs: Section[]
  needsHistory?: boolean
  /** Where the reference opens from this tab. */
  rule?: RuleId
}

export const TABS: Tab[] = [
  { id: 'table', icon: LayoutDashboard, component: TableTab, needs: ['turns', 'treasury'] },
  { id: 'places', icon: MapIcon, component: PlacesTab, needs: ['places'], rule: 'capture' },
  { id: 'checks', icon: Hexagon, component: StackingTab, needs: ['blocks'], rule: 'stacking' },
  { id: 'aide', icon: Swords, component: FiringOrderTab, needs: ['blocks'], rule: 'combat' },
  { id: 'odds', icon: Dices, component: OddsTab, needs: ['battles'], rule: 'battles' },
  {
    id: 'score',
    icon: Trophy,
    component: ScoreTab,
    needsHistory: true,
    needs: ['endings'],
    rule: 'ending',
  },
  { id: 'armies', icon: Users, component: ArmiesTab, needs: ['armies'], rule: 'army-lists' },
  { id: 'score', icon: Trophy, component: BattleScoreTab, needs: ['armies'], rule: 'unit-points' },
  {
    id: 'log',
    icon: ScrollText,
    component: LogTab,
    needsHistory: true,
    needs: [],
    rule: 'corrections',
  },
]

export function labelOf({ id }: Tab, { rules }: State): string {
  return t(id === 'places' && placeWordOf(rules) === 'city' ? 'tabs.cities' : `tabs.${id}`)
}

/** The table's own rule depends on where the game stands. */
export function ruleOf({ id, rule }: Tab, state: State): RuleId | undefined {
  if (id !== 'table') return rule
  if (state.result || state.victory || isPastLastRound(state)) return 'ending'
  return awaitsInitiative(state) ? 'initiative' : 'turn'
}
