import address from './art.svg?url'

const RETRY_MS = 3000

let isAsked = false

/** Puts the symbols into the page. In a file of their own, all would be styled again whenever one more is drawn. */
export async function loadArt(): Promise<void> {
  if (isAsked) return
  isAsked = true
  try {
    const answer = await fetch(address)
    if (!answer.ok) throw new Error(`The art was answered with ${answer.status}`)
    document.body.insertAdjacentHTML('beforeend', `<div hidden>${await answer.text()}</div>`)
  } catch (error) {
    console.warn(error)
    isAsked = false
    setTimeout(loadArt, RETRY_MS)
  }
}
