<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { industryIn, slotsOf } from '@/core/places/buildings'
import { rulesFor } from '@/core/powers/technologies'
import type { OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { listText, t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { itemsText } from '@/text/sentences/units'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import { siteUsage } from './site-usage'

/** Where the order is built, in one line. `shoppingAt` is the place that the pad is buying for. */
const props = defineProps<{ actor: Player; plan: OrderPlan; shoppingAt?: Id }>()
const { state, names } = useGame()

const words = computed(() => {
  const nameOf = (place: Id | null): string => names.value.place(place, props.actor.id)
  const sites = siteUsage(state.value.rules, props.plan)
  const site = sites.find(({ place }) => place === props.shoppingAt)
  if (site)
    return {
      title: t('buy.shoppingAt', { place: nameOf(site.place) }),
      detail: dotted(...site.meters.map(({ text }) => text)),
    }
  const shares = groupBy(props.plan.produced, ({ place }) => place).map((items) =>
    t('buy.share', {
      place: nameOf(items[0].place) || t('buy.noRoom'),
      units: itemsText(state.value.rules, items),
    }),
  )
  const idle = t(sites.length > 0 ? 'buy.placedForYou' : 'buy.nowhere')
  return { title: t('buy.where'), detail: dotted(...shares) || idle }
})

/** Otherwise the order would go elsewhere with no word of why. */
const stopped = computed(() => {
  const { buildings } = rulesFor(state.value, props.actor.id)
  return state.value.places
    .filter((place) => {
      const industry = place.owner === props.actor.id && industryIn(buildings, place)
      return buildings && industry && industry.damage > 0 && slotsOf(buildings, industry) <= 0
    })
    .map(({ id }) => names.value.place(id, props.actor.id))
})
</script>

<template>
  <button type="button" class="card row line">
    <ArtSymbol name="building-factory" :size="20" />
    <span class="grow">
      <span class="title">{{ words.title }}</span>
      <span class="small">{{ words.detail }}</span>
      <span v-if="stopped.length > 0" class="small bad">{{
        t('buy.stopped', { places: listText(stopped), count: stopped.length })
      }}</span>
    </span>
    <span class="title accent">{{ t('buy.changePlaces') }}</span>
  </button>
</template>

<style scoped>
.line {
  gap: 10px;
  padding-block: 3px;
}

.title {
  font: 600 1.0625rem/1.1 var(--display);
}

.accent {
  flex: none;
}

.small {
  font-size: 0.75rem;
}

@container (max-width: 16em) {
  .line {
    flex-wrap: wrap;
    justify-content: end;
  }

  .grow {
    flex-basis: 80%;
  }
}
</style>
