/** Runs in the page: what, on the topmost sheet or else the screen, is too small, too wide or cut off. */
export function layoutFaults() {
  const front = [...document.querySelectorAll('#app, dialog[open]')].at(-1)
  const name = (element) =>
    (element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 40)
  const shown = [...front.querySelectorAll('*')].filter(
    (element) => element.checkVisibility() && !element.closest('.unseen, svg'),
  )
  const scrollsSideways = (element) =>
    element.matches('[tabindex]:not(.body)') && getComputedStyle(element).overflowX === 'auto'
  const inScroller = (element) =>
    element && (scrollsSideways(element) || inScroller(element.parentElement))
  const ownText = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim())

  function isSmall(element) {
    if (!element.matches('button, a, input, select, summary')) return false
    const { width, height } = (element.closest('label') ?? element).getBoundingClientRect()
    return width > 1 && Math.min(width, height) < 43.5
  }

  function isWide(element) {
    return (
      element.matches('.body, .dock, header, nav, .contents') &&
      element.scrollWidth > element.clientWidth + 1
    )
  }

  /** Its text leaves the control or card that it is in. */
  function spills(element) {
    if (inScroller(element)) return false
    const box = (element.closest('button, a, .card') ?? front).getBoundingClientRect()
    return ownText(element).some((node) => {
      const range = document.createRange()
      range.selectNode(node)
      const { left, right, width } = range.getBoundingClientRect()
      return width > 0 && (left < box.left - 1.5 || right > box.right + 1.5)
    })
  }

  function isClipped(element) {
    const { overflowX, overflowY } = getComputedStyle(element)
    return (
      ownText(element).length > 0 &&
      ((overflowX === 'hidden' && element.scrollWidth > element.clientWidth + 1) ||
        (overflowY === 'hidden' && element.scrollHeight > element.clientHeight + 3))
    )
  }

  /** Whatever holds it cannot be scrolled, or leaves it no room to be seen in. */
  function isOutOfReach(element) {
    if (element.matches('.body') && getComputedStyle(element).overflowY === 'auto')
      return element.clientHeight < Math.min(44, element.scrollHeight)
    if (!element.matches('button, a, input, select')) return false
    for (let box = element.parentElement; box; box = box.parentElement)
      if (
        getComputedStyle(box).overflowY === 'auto' &&
        box.getBoundingClientRect().bottom <= innerHeight + 1
      )
        if (box.scrollHeight > box.clientHeight) return false
    return element.getBoundingClientRect().bottom > innerHeight + 1
  }

  const checks = {
    small: isSmall,
    wide: isWide,
    spills,
    clipped: isClipped,
    'out of reach': isOutOfReach,
  }
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ['wide: the page'] : []),
    ...Object.entries(checks).flatMap(([fault, has]) =>
      shown.filter(has).map((each) => `${fault}: ${name(each)}`),
    ),
  ]
}
