<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { findById } from '@/core/model/lists'
import { newId } from '@/platform/random'
import { adoptPeople } from '@/storage/people'
import { useGameList } from '@/stores/game-list'
import { usePeople } from '@/stores/people'
import { useSheets } from '@/stores/sheets'
import { listText, t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import EmptyList from '@/ui/layout/EmptyList.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import PersonSheet from './PersonSheet.vue'

const sheets = useSheets()
const people = usePeople()

// Those whom only an older game names are stored first, so that their ids last.
const isLoaded = ref(false)
useGameList()
  .refresh()
  .then(() => adoptPeople(people.seatsInGames, newId))
  .then(people.refresh)
  .catch(console.warn)
  .finally(() => (isLoaded.value = true))

const listed = computed(() =>
  isLoaded.value ? people.all.toSorted((a, b) => a.item.name.localeCompare(b.item.name)) : [],
)
const chosen = computed(() => findById(listed.value, sheets.param('person')))
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.people')" />
    <main class="body">
      <div v-if="listed.length > 0" class="card rows">
        <ListRow
          v-for="{ id, item } in listed"
          :key="id"
          :title="item.name"
          :detail="
            dotted(
              findById(people.armies, item.army)?.item.name,
              item.spellings.length > 0 && t('people.also', { names: listText(item.spellings) }),
              item.isHidden && t('people.hidden'),
            )
          "
          @click="sheets.openSheet('person', { person: id })"
        >
          <PlayerBadge v-if="item.colour" :player="{ id, colour: item.colour }" />
        </ListRow>
      </div>
      <EmptyList v-else-if="isLoaded" :icon="Users" :title="t('people.none')">{{
        t('people.noneText')
      }}</EmptyList>
    </main>
    <PersonSheet
      v-if="chosen && sheets.isOpen('person')"
      :key="chosen.id"
      :person="chosen"
      :others="listed.filter((each) => each !== chosen)"
    />
  </div>
</template>
