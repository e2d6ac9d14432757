<script setup lang="ts">
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import BoardMapSheet from './BoardMapSheet.vue'
import SetupPlaceEditor from './SetupPlaceEditor.vue'

/** Where the address names no place, this adds one. A board has all of its own, and shows its map. */
const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const showsMap = props.rules.board && !findById(setup.value.places, useSheets().param('place'))
</script>

<template>
  <BoardMapSheet v-if="showsMap" v-model="setup" :rules="rules" />
  <SetupPlaceEditor v-else v-model="setup" :rules="rules" />
</template>
