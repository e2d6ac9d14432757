import { isWonByCities, takesCityTargets } from '@/core/endings/endings'
import type { Objective } from '@/core/model/board'
import { groupBy } from '@/core/model/lists'
import { openingState } from '@/core/model/opening-state'
import type { ResearchRules } from '@/core/model/research'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { sideOf, sidesOf } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { isVictoryCity } from '@/core/places/ownership'
import { targetStandings } from '@/core/queries/win-targets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { objectiveTitle, ownConditionsText, warConditionsText } from '@/text/sentences/objectives'
import { targetText } from '@/text/sentences/targets'
import { technologyEffectText, technologyText } from '@/text/sentences/technologies'

interface Entry {
  title: string
  figure: number
  text: string
}

/** Entries that are too long for a table. Those of one group share a condition, or have none. */
export interface RuleList {
  heading: string
  groups: { condition: string; entries: Entry[] }[]
}

function objectivesByPower(objectives: readonly Objective[], setup: Setup): RuleList[] {
  const names = namesIn(setup)
  return groupBy(objectives, ({ player }) => player).map((own) => ({
    heading: names.player(own[0].player),
    groups: groupBy(own, (each) => warConditionsText(each, names))
      .map((alike) => ({
        condition: warConditionsText(alike[0], names),
        entries: alike.map((each) => ({
          title: objectiveTitle(each.id),
          figure: each.amount,
          text: ownConditionsText(each, names),
        })),
      }))
      .sort((a, b) => Number(!!a.condition) - Number(!!b.condition)),
  }))
}

function victoryCities(rules: Ruleset, setup: Setup): RuleList {
  const names = namesIn(setup)
  const entries = sidesOf(setup).map((side) => {
    const cities = setup.places
      .filter((place) => isVictoryCity(rules, place) && sideOf(setup, place.owner) === side)
      .map(({ id, geography }) => geography?.city ?? names.place(id))
    return { title: names.side(side).side, figure: cities.length, text: cities.join(', ') }
  })
  return { heading: t('reference.heads.cities'), groups: [{ condition: '', entries }] }
}

function citiesByHalf(rules: Ruleset, setup: Setup): RuleList {
  const entries = targetStandings(openingState(rules, setup))
    .filter(({ target }) => target.goal.kind === 'cities')
    .map(({ target, places }) => ({
      title: targetText(target.id),
      figure: places.length,
      text: places
        .map(({ geography }) => geography?.city)
        .sort()
        .join(', '),
    }))
  return { heading: t('victoryCities.title'), groups: [{ condition: '', entries }] }
}

function charts({ technologies }: ResearchRules): RuleList[] {
  return groupBy(technologies, ({ chart }) => chart).map((chart) => ({
    heading: t('research.chart', chart[0]),
    groups: [
      {
        condition: '',
        entries: chart.map(({ id, roll }) => ({
          title: technologyText(id),
          figure: roll,
          text: technologyEffectText(id),
        })),
      },
    ],
  }))
}

export function listsFor(card: RuleId, rules: Ruleset, setup: Setup): RuleList[] {
  if (card === 'objectives') return objectivesByPower(rules.objectives ?? [], setup)
  if (card === 'research') return rules.research ? charts(rules.research) : []
  if (card !== 'ending' || !isWonByCities(rules)) return []
  return [(takesCityTargets(rules) ? victoryCities : citiesByHalf)(rules, setup)]
}
