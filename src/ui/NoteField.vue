<script setup lang="ts">
import { t } from '@/app/i18n'
import { LIMITS } from '@/core/model/limits'
import TextField from './TextField.vue'

const note = defineModel<string | undefined>()
</script>

<template>
  <TextField
    :model-value="note ?? null"
    :label="t('fields.note')"
    :max-length="LIMITS.noteLength"
    optional
    @update:model-value="note = $event || undefined"
  />
</template>
