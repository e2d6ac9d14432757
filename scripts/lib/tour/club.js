import { guide, press } from './guide.js'
import { levelLot } from './readiness.js'

/**
 * A mission, an event, and the people who played in it.
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function club(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  await page.evaluate(levelLot)
  /** @type {(...names: (string | RegExp)[]) => Promise<void>} The sheet closes once storage has answered. */
  const store = async (...names) => {
    await taps(...names)
    await page.locator('dialog').waitFor({ state: 'detached' })
  }

  await taps('Tools', 'Missions', 'New mission')
  await type('Name', 'Hold the ridge')
  for (const [label = '', points = ''] of [
    ['Warlord slain', '100'],
    ['Objective held', '50'],
  ]) {
    await taps('Add a bonus')
    await type('Bonus for', label)
    await type('Unit Points', points)
  }
  await press(page.getByRole('button', { name: 'At most: one more' }).last())
  await stop('mission')
  await store('Save')
  await stop('missions')

  await visit('events', 'Home', 'Tools', 'Events')
  await visit('new-event', 'New event')
  await store('Create the event')
  await taps('Add players')
  await type(/^One name/, 'Ada, Orks\nBo, Eldar\nCy\nDominique Beauregard, Space Marines\nEd, Tau')
  await stop('add-players')
  await store('Add 5 players')
  await stop('players')
  await visit('entrant', /^Ada/)
  await visit('event-settings', 'Close', /^Event settings/)
  await taps('Close', 'Pair round 1', 'Start the clock')
  await page.getByText(/^Last turn at/).waitFor()
  await page.getByRole('combobox', { name: 'Mission' }).selectOption('0')
  await page.getByText('Mission changed').waitFor()
  await visit('table-code', /^Table 2/i, /^Show the table's code/)
  await visit('swap', 'Back', 'Swap Cy')
  await taps('Close', /^Table 2/i)
  await type('Scored by Cy', '640')
  await type(/^Scored by Dom/, '1085')
  await stop('result')
  await store('Record the result')
  await stop('round')
  await taps('Scan a result')
  await page.getByText('cannot use the camera').waitFor()
  await stop('scan')

  await store('Close', /^Table 1/i, 'Score the battle on this phone')
  await visit('mission-bonuses', /^Warlord slain/, 'Objective held: one more')
  await visit('event-battle', 'Finish game', 'Record the result')
  await taps('Enter it in Club day')
  await page.getByText('Ada 150 – 0 Bo').waitFor()
  await stop('reported')
  await store('Record the result')
  await taps('Standings', /^Add a scored column/)
  await type('What is scored', 'Painting')
  await type('Bo', '7')
  await stop('column')
  await store('Save')
  await visit('standings', /^2 Ada/)
  await visit('room', 'Show across the room')

  await taps('Home', 'Tools', 'People')
  await page.getByText('Ada').waitFor()
  await stop('people')
  await visit('person', 'Ada')
  await taps('Close', 'Home', /^Unit Points/)
  await visit('known-players', 'Ada')
}
