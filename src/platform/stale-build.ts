import { painted } from './paint'

const KEY = 'adjutant.reloaded-at'
const ONCE_IN_MS = 20_000
let isReloading = false

/** With no offline copy and no server, a reload would put the browser's error page in place of the game. */
async function canLoadAgain(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true
  return fetch('./', { method: 'HEAD' }).then(Boolean, () => false)
}

/**
 * A part of the app that fails to load has most likely been replaced by a new version. The game and
 * its drafts are stored and the address says where the player is, so a reload loses nothing.
 * False if that has just been tried.
 */
export function reloadStaleBuild(): boolean {
  if (isReloading) return true
  try {
    if (Date.now() - Number(sessionStorage.getItem(KEY)) < ONCE_IN_MS) return false
    sessionStorage.setItem(KEY, String(Date.now()))
  } catch {
    return false
  }
  isReloading = true
  // After the router has put the screen or the sheet that was asked for into the address.
  void painted()
    .then(canLoadAgain)
    .then((can) => (isReloading = can) && setTimeout(() => location.reload()))
  return true
}
