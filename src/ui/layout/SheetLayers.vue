<!-- The screen, with room above it for a sheet and for one more above that. -->
<template>
  <div class="layer"><slot /></div>
  <div id="sheet-layer" />
  <div id="upper-sheet-layer" />
</template>
