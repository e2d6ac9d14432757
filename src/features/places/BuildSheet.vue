<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { spendable } from '@/core/economy/treasury'
import { findById } from '@/core/model/lists'
import { buildingIn, type Place, type Player } from '@/core/model/state'
import { FACILITY_KINDS } from '@/core/model/vocabulary'
import { heldSinceTurnBegan } from '@/core/places/ownership'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { buildingText, buildingWords, placeAndCityText } from '@/text/sentences/places'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import { buildOption, type BuildOption } from './build-options'
import PlacePicker from './PlacePicker.vue'
import { siteText } from './site-text'

const FormSchema = v.object({
  what: v.optional(v.picklist(FACILITY_KINDS)),
  where: v.optional(v.string()),
})

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names, money } = useGame()

const edited = useEdited('build')
const only = findById(state.value.places, sheets.param('place'))?.id
const asked = FACILITY_KINDS.find((kind) => kind === sheets.param('building'))
const draftKey = `build-${state.value.turn.serial}-${props.actor.id}-${only ?? ''}${asked ?? ''}`
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  what: edited?.building ?? asked,
  where: only ?? edited?.place,
}))
const [what, where] = [field('what'), field('where')]
const place = computed(() => findById(state.value.places, where.value))

const hasRuin = ({ buildings }: Place): boolean => buildings.some(({ destroyed }) => destroyed)
const own = computed(() =>
  state.value.places
    .filter(({ owner }) => owner === props.actor.id)
    .sort((a, b) => Number(hasRuin(b)) - Number(hasRuin(a)) || b.value - a.value),
)
const front = new Map(own.value.map(({ id, value }) => [id, id === where.value ? 1000 : 1 + value]))

const options = computed(() =>
  FACILITY_KINDS.map((kind) => ({ kind, ...buildOption(state.value.rules, kind, place.value) })),
)

function optionIn(site: Place): BuildOption | undefined {
  return what.value && buildOption(state.value.rules, what.value, site)
}

/** The chosen place stays listed, with what is in the way. */
const sites = computed(() =>
  own.value.filter((site) => site === place.value || (optionIn(site)?.fits ?? true)),
)

function detail(site: Place): string {
  const isBlocked = optionIn(site)?.fits === false
  return dotted(
    isBlocked && optionIn(site)?.note,
    !heldSinceTurnBegan(site, props.actor) && t('build.justTaken'),
    ...site.buildings.map(({ kind, destroyed }) =>
      destroyed ? t('build.ruin', buildingWords(kind)) : buildingText(kind),
    ),
  )
}

function refusal(site: Place): string {
  const name = names.value.place(site.id)
  return site.owner === props.actor.id
    ? dotted(name, optionIn(site)?.note)
    : t('build.notYours', { place: name })
}

const label = computed(() => {
  if (!what.value || !place.value) return t('actions.build')
  const key = buildingIn(place.value, what.value)?.destroyed ? 'build.commitAgain' : 'build.commit'
  return t(key, buildingWords(what.value))
})
</script>

<template>
  <ActionSheet
    :title="t('build.title', { player: names.player(actor.id) })"
    :subtitle="t('common.toSpend', { amount: money(spendable(actor)) })"
    :player="actor"
    rule="building"
    :tall="!only"
    :full="!only && !!state.rules.board"
    :preview="only ? 'body' : 'dock'"
    :action="
      what && place ? { kind: 'build', actor: actor.id, place: place.id, building: what } : null
    "
    :label="label"
    :draft-key="draftKey"
  >
    <h3 v-if="only" class="heading">{{ siteText(state, only, actor) }}</h3>
    <div class="tiles" role="group" :aria-label="t('build.what')">
      <button
        v-for="{ kind, note, stands, fits } in options"
        :key="kind"
        type="button"
        class="tile"
        :class="{ unfit: !fits }"
        :disabled="stands && kind !== what"
        :aria-pressed="kind === what"
        @click="what = kind === what ? undefined : kind"
      >
        <ArtSymbol :name="`building-${kind}`" :size="24" />
        {{ buildingText(kind) }}
        <span class="note">{{ note }}</span>
      </button>
    </div>
    <PlacePicker
      v-if="!only"
      v-bind="{ front, detail, refusal }"
      :groups="[{ places: sites }]"
      :chosen="place ? [place.id] : []"
      fades
      :empty="t('build.nowhere')"
      @pick="where = $event.id === where ? undefined : $event.id"
    />
    <template v-if="!only" #dock>
      <p :class="place ? 'row-title' : 'small'" class="site" role="status">
        {{ place ? placeAndCityText(place, names) : t(what ? 'build.where' : 'build.either') }}
      </p>
    </template>
  </ActionSheet>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 100%), 1fr));
}

.tile {
  gap: 1px;
  font-size: 1.0625rem;
}

.note {
  font-size: 0.875rem;
}

.unfit[aria-pressed='false'] {
  color: var(--muted);
}

.site {
  text-align: center;
}
</style>
