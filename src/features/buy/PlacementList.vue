<script setup lang="ts">
import { computed } from 'vue'
import type { Player, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { alreadyPlaced, type OrderItem } from '@/core/production/order'
import type { OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { buildingText } from '@/text/sentences/places'
import { alike, lotsText } from '@/text/sentences/units'
import PlacedLots from './PlacedLots.vue'
import { siteUsage, type SiteUsage } from './site-usage'

const props = defineProps<{ table: State; actor: Player; plan: OrderPlan }>()
const order = defineModel<OrderItem[]>({ required: true })
const { names } = useGame()

const sites = computed(() => siteUsage(props.plan))
const homeless = computed(() => props.plan.produced.some(({ place }) => place === null))

function buildingsText({ buildings }: SiteUsage): string {
  return dotted(
    ...buildings.map((each) =>
      t('buy.buildingUsed', { ...each, building: buildingText(each.kind) }),
    ),
  )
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
    <h3 class="row strong bad">{{ t('buy.noRoom') }}</h3>
    <PlacedLots v-model="order" :plan="plan" :place="null" />
  </section>
  <section v-for="site in sites" :key="site.place" class="card rows">
    <div class="row">
      <div class="grow">
        <h3 class="strong" :class="{ bad: site.overrun }">{{ names.place(site.place) }}</h3>
        <p class="small">
          {{ buildingsText(site) || site.slotsText }}
        </p>
      </div>
      <span class="small cap">{{ site.budgetText }}</span>
    </div>
    <p v-for="lots in boughtEarlier(site.place)" :key="lots" class="row">
      <span class="grow">{{ lots }}</span>
      <span class="small">{{ t('buy.earlier') }}</span>
    </p>
    <PlacedLots v-model="order" :plan="plan" :place="site.place" />
  </section>
</template>

<style scoped>
h3 {
  font-size: 1rem;
}

.cap {
  flex: none;
}
</style>
