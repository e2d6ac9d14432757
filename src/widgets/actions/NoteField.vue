<script setup lang="ts">
import { LIMITS } from '@/core/model/limits'
import { t } from '@/text/i18n'
import TextField from '@/ui/fields/TextField.vue'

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
