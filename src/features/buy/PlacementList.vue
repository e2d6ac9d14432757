<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { findById } from '@/core/model/lists'
import type { Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { alreadyPlaced, type OrderItem } from '@/core/production/order'
import type { OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { placeAndCityText } from '@/text/sentences/places'
import { alike, lotsText } from '@/text/sentences/units'
import PlacedLots from './PlacedLots.vue'
import { siteUsage } from './site-usage'

const props = defineProps<{ table: State; actor: Player; plan: OrderPlan }>()
defineEmits<{ shop: [place: Id] }>()
const order = defineModel<OrderItem[]>({ required: true })
const { names } = useGame()

const sites = computed(() => siteUsage(props.table.rules, props.plan))
const homeless = computed(() => props.plan.produced.some(({ place }) => place === null))

function titleOf(id: Id): string {
  const place = findById(props.table.places, id)
  return place?.geography
    ? placeAndCityText(place, names.value)
    : names.value.place(id, props.actor.id)
}

function boughtEarlier(place: Id): string[] {
  const { rules } = props.table
  const onTheMap = alreadyPlaced(props.table, props.actor)
  return alike(onTheMap.filter((item) => item.place === place)).map((group) =>
    lotsText(rules, group),
  )
}
</script>

<template>
  <p v-if="sites.length === 0" class="card small">{{ t('buy.nowhere') }}</p>
  <section v-if="homeless" class="card rows">
    <h3 class="row row-title bad">{{ t('buy.noRoom') }}</h3>
    <PlacedLots v-model="order" :colour="actor.colour" :plan="plan" :place="null" />
  </section>
  <section v-for="site in sites" :key="site.place" class="card rows">
    <div class="row site">
      <div class="grow">
        <h3 class="row-title">{{ titleOf(site.place) }}</h3>
        <p class="small meters">
          <span
            v-for="{ text, isOver } in site.meters"
            :key="text"
            :class="{ 'bad strong': isOver }"
          >
            <TriangleAlert v-if="isOver" :size="13" role="img" :aria-label="t('buy.overLimit')" />
            {{ text }}
          </span>
        </p>
      </div>
      <button
        type="button"
        class="button here"
        :aria-label="t('buy.hereLabel', { place: names.place(site.place, actor.id) })"
        @click="$emit('shop', site.place)"
      >
        {{ t('buy.here') }}
      </button>
    </div>
    <p v-for="lots in boughtEarlier(site.place)" :key="lots" class="row">
      <span class="grow">{{ lots }}</span>
      <span class="small">{{ t('buy.earlier') }}</span>
    </p>
    <PlacedLots v-model="order" :colour="actor.colour" :plan="plan" :place="site.place" />
  </section>
</template>

<style scoped>
.site {
  flex-wrap: wrap;
  justify-content: end;
}

.site .grow {
  flex-basis: 9rem;
}

.meters {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
}

.here {
  font-size: 1rem;
}
</style>
