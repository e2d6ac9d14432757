import { painted } from './paint'

const KEY = 'adjutant.reloaded-at'
const ONCE_IN_MS = 20_000
let isReloading = false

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
  void painted().then(() => setTimeout(() => location.reload()))
  return true
}
