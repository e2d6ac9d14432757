/** Undefined where the browser cannot say, as over plain HTTP. */
export async function isPersistent(): Promise<boolean | undefined> {
  return navigator.storage?.persisted?.().catch(() => undefined)
}

/** Asks the browser not to clear the app's storage when the phone runs short. */
export async function askToPersist(): Promise<boolean | undefined> {
  return navigator.storage?.persist?.().catch(() => undefined)
}
