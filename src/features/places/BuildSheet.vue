<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { actionToBuild } from '@/core/actions/build'
import { findById } from '@/core/model/lists'
import { isSamePower } from '@/core/model/powers'
import { buildingIn, type Place, type Player } from '@/core/model/state'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText, buildingWords } from '@/text/sentences/buildings'
import { dotted } from '@/text/sentences/names'
import { placeAndCityText } from '@/text/sentences/places'
import { toSpendText } from '@/text/sentences/spending'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import { buildOption, type BuildOption } from './build-options'
import PlacePicker from './PlacePicker.vue'
import { isJustTaken, siteText } from './site-text'

const FormSchema = v.object({
  what: v.optional(v.string()),
  where: v.optional(v.string()),
})

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names } = useGame()

const edited = useEdited('build', 'upgrade')
const types = computed(
  () => state.value.rules.buildings?.types.filter(({ cost }) => cost !== undefined) ?? [],
)
const only = findById(state.value.places, sheets.param('place'))?.id
const asked = findById(types.value, sheets.param('building'))?.id
const draftKey = `build-${state.value.turn.serial}-${props.actor.id}-${only ?? ''}${asked ?? ''}`
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  what:
    edited?.kind === 'upgrade'
      ? types.value.find((type) => type.upgrade)?.upgrade?.into
      : (edited?.building ?? asked),
  where: only ?? edited?.place,
}))
const [what, where] = [field('what'), field('where')]
const place = computed(() => findById(state.value.places, where.value))

const hasRuin = ({ buildings }: Place): boolean => buildings.some(({ destroyed }) => destroyed)
const own = computed(() =>
  state.value.places
    .filter(({ owner }) => isSamePower(state.value, owner, props.actor.id))
    .sort((a, b) => Number(hasRuin(b)) - Number(hasRuin(a)) || b.value - a.value),
)
const front = new Map(own.value.map(({ id, value }) => [id, id === where.value ? 1000 : 1 + value]))

const options = computed(() =>
  types.value.map(({ id: kind }) => ({
    kind,
    ...buildOption(state.value, props.actor, kind, place.value),
  })),
)

function optionIn(site: Place): BuildOption | undefined {
  return what.value ? buildOption(state.value, props.actor, what.value, site) : undefined
}

/** The chosen place stays listed, with what is in the way. */
const sites = computed(() =>
  own.value.filter((site) => site === place.value || (optionIn(site)?.fits ?? true)),
)

function detail(site: Place): string {
  const isBlocked = optionIn(site)?.fits === false
  return dotted(
    isBlocked && optionIn(site)?.note,
    isJustTaken(state.value, site, props.actor) && t('build.justTaken'),
    ...site.buildings.map(({ kind, destroyed }) =>
      destroyed ? t('build.ruin', buildingWords(kind)) : buildingText(kind),
    ),
  )
}

function refusal(site: Place): string {
  const name = names.value.place(site.id)
  return isSamePower(state.value, site.owner, props.actor.id)
    ? dotted(name, optionIn(site)?.note)
    : t('build.notYours', { place: name })
}

const action = computed(() =>
  what.value && place.value
    ? actionToBuild(state.value, props.actor.id, place.value, what.value)
    : null,
)

const label = computed(() => {
  if (!what.value || !place.value) return t('actions.build')
  if (action.value?.kind === 'upgrade') return t('build.commitUpgrade', buildingWords(what.value))
  const key = buildingIn(place.value, what.value)?.destroyed ? 'build.commitAgain' : 'build.commit'
  return t(key, buildingWords(what.value))
})
</script>

<template>
  <ActionSheet
    :title="t('build.title', { player: names.power(actor.id) })"
    :subtitle="toSpendText(state, actor)"
    :player="actor"
    rule="building"
    :tall="!only"
    :full="!only && !!state.rules.board"
    :preview="only ? 'body' : 'dock'"
    :action="action"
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
  grid-template-columns: repeat(auto-fit, minmax(min(4.75rem, 100%), 1fr));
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
