<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { Component } from 'vue'
import { RouterLink } from 'vue-router'

/** A row that leads somewhere: a link if it has `to`, otherwise a button. */
defineProps<{ title: string; detail?: string; icon?: Component; figure?: string; to?: string }>()
</script>

<template>
  <component :is="to ? RouterLink : 'button'" class="row" v-bind="to ? { to } : { type: 'button' }">
    <component :is="icon" v-if="icon" :size="24" class="accent" />
    <slot name="lead" />
    <span class="grow">
      <span class="row-title">{{ title }}</span>
      <span v-if="detail" class="small">{{ detail }}</span>
    </span>
    <slot />
    <span v-if="figure" class="figure">{{ figure }}</span>
    <ChevronRight :size="18" />
  </component>
</template>
