// The set-up shows without these. They come with the game's screens, so a first visit need not wait for them.
export { purgeDeleted } from '@/storage/deleted-games'
export { createGame } from '@/storage/write-ledger'
export { default } from './SetupSheets.vue'
