import { guide, press } from './guide.js'

/**
 * The samples, their reports, the reference and the rest of Home.
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function samples(page, stop) {
  const { taps, visit } = guide(page, stop)
  const finish = ['Score', 'Finish game', 'Record the result']
  await visit('about', 'About')
  await visit('tools', 'Home', 'Tools')
  await visit('samples', 'Try a sample')
  await taps('Sample: Campaign')
  await page.getByText("Blue's turn").waitFor()
  await stop('campaign')
  await visit('rules', 'Rules', 'Pin Income')
  await page.getByRole('searchbox').fill('stak forest')
  await stop('search')
  await visit('setting', 'Change this rule')
  await visit('view', 'Close', 'More', /^Game options/, /^Table view/)
  await visit('campaign-report', 'Leave the table view', ...finish)
  await visit(
    'global-view',
    'Home',
    'Try a sample',
    'Sample: Global',
    'More',
    /^Game options/,
    /^Table view/,
  )
  await visit('played-by', 'Leave the table view', /^Britain/, 'Who plays it')
  await visit('global-report', 'Close', ...finish)
  await visit('victory-report', 'Home', 'Try a sample', 'Sample: Victory', ...finish)
  await visit('battle', 'Home', 'Try a sample', 'Sample: Unit Points')
  await taps('Home', /^Victory: World War II The/, 'Start game', ...finish, 'Home')
  await press(page.getByText('Players’ records'))
  await page.getByRole('searchbox').fill('blue')
  await page
    .getByText('Players’ records')
    .evaluate((title) => title.scrollIntoView({ block: 'center' }))
  await stop('home')
  await page.goto(page.url().replace(/#.*/, '#/no-such-page'))
  await page.getByText('no such page').waitFor()
  await stop('unknown')
}
