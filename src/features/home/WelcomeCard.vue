<script setup lang="ts">
import { t } from '@/text/i18n'

const ICON = `${import.meta.env.BASE_URL}icon.svg`
</script>

<template>
  <section class="card welcome">
    <img :src="ICON" alt="" width="64" height="64" />
    <div class="grow">
      <h2 class="display">{{ t('home.welcome') }}</h2>
      <p class="small">{{ t('home.welcomeText') }}</p>
    </div>
  </section>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 14px;
  padding-block: 16px;
}

.grow {
  flex-basis: 10rem;
  gap: 4px;
}
</style>
