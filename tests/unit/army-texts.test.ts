import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readArmy } from '@/army-lists/read-army'
import { ENCODINGS, RETYPINGS } from '../support/list-savings'
import { brief, read, unitsIn } from '../support/parsed-armies'

const LISTS = readdirSync('tests/lists').map((name) => [
  name,
  readFileSync(`tests/lists/${name}`, 'utf8'),
])
const SAVINGS = { ...ENCODINGS, ...RETYPINGS }

describe.each(LISTS)('%s', (_, text) => {
  it.each(Object.keys(SAVINGS))('reads the same with %s', (saving) => {
    const { units, declared, unplaced } = read(SAVINGS[saving](text))
    expect(units.map(({ name, cost, models }) => [name.toLowerCase(), cost, models])).toEqual([
      ['ash wärden', 115, 1],
      ['cinder guard', 185, 10],
      ['kiln tank', 300, 1],
      ['smoke hounds', 165, 5],
    ])
    expect(declared).toBe(765)
    expect(unplaced.filter((line) => /\d/.test(line.text))).toEqual([])
  })
})

describe('a table between code fences', () => {
  it('is not named after the fence', () => {
    const table = 'Name,Cost\nDuke,90'
    expect(read(`\`\`\`csv\n${table}\n\`\`\``)).toEqual(read(`\n${table}`))
  })
})

describe('a typed line', () => {
  it.each([
    ['Levy - 185', 'Levy 185'],
    ['Levy – 185 pts.', 'Levy 185'],
    ['Levy-185', 'Levy 185'],
    ['Levy -185', 'Levy 185'],
    ['Levy 185', 'Levy 185'],
    ['Levy\t185', 'Levy 185'],
    ['Levy.......185', 'Levy 185'],
    ['Levy.......185 points', 'Levy 185'],
    ['Levy = 185', 'Levy 185'],
    ['Levy (185)', 'Levy 185'],
    ['Levy: 185 Punkte', 'Levy 185'],
    ['185 Levy', 'Levy 185'],
    ['185pts - Levy', 'Levy 185'],
    ['[185] Levy', 'Levy 185'],
    ['185 10x Levy', 'Levy 185 ×10'],
    ['185 Levy x10', 'Levy 185 ×10'],
    ['185 Levy (10)', 'Levy 185 ×10'],
    ['10x Levy - 185', 'Levy 185 ×10'],
    ['10 x Levy 185', 'Levy 185 ×10'],
    ['10 Levy 185', 'Levy 185 ×10'],
    ['10-man Levy: 185', 'Levy 185 ×10'],
    ['Levy 10x - 185', 'Levy 185 ×10'],
    ['Levy x 10 - 185', 'Levy 185 ×10'],
    ['Levy (10) 185', 'Levy 185 ×10'],
    ['Levy (10 models) - 185', 'Levy 185 ×10'],
    ['Levy (x10) (185 pts)', 'Levy 185 ×10'],
    ['Levy - 185 (10 models)', 'Levy 185 ×10'],
    ['Levy x10 (pikes, drum) 185pts', 'Levy 185 ×10'],
    ['Levy x10, 2x pike - 185', 'Levy 185 ×10'],
    ['Levy x5 200 pts', 'Levy 200 ×5'],
    ['Levy - 185 - pikes and a drum', 'Levy 185'],
    ['1. Levy - 185', 'Levy 185'],
    ['- Levy - 185', 'Levy 185'],
    ['**Levy** (185 pts)', 'Levy 185'],
    ['Strider (2x cannon) 120', 'Strider 120'],
    ['Strider (cannon x2) - 120', 'Strider 120'],
    ['Strider w/ cannon x2 - 120', 'Strider 120'],
    ['Strider 2x cannon 120', 'Strider 2x cannon 120'],
    ['Duke (sword 25 pts) 155 pts', 'Duke 155'],
    ['Duke 155 pts (+20 pts)', 'Duke 155'],
    ['Duke (130 pts), sword (25 pts) = 155', 'Duke 155'],
    ['2. 30 Levy 215', 'Levy 215 ×30'],
    ['Levy185 Points', 'Levy 185'],
    ['Levy（１８５）', 'Levy 185'],
    ['1 =11 man Levy with drum=121', 'Levy 121 ×11'],
    ['Levy 100 + 25', 'Levy 125'],
    ['Levy 100 + drum 25 = 125', 'Levy 125'],
    ['Levy (25) + Drum (3) – 28 Points', 'Levy 28'],
    ['20 Levy @ 6 each', 'Levy 120 ×20'],
    ['20 Levy @ 6 = 120', 'Levy 120 ×20'],
    ['Levy 20 x 6 = 120', 'Levy 120 ×20'],
    ['Levy with Rhino - 205', 'Levy with Rhino 205'],
    ['Levy - 120¹', 'Levy 120'],
    ['Warlord: Tyrant 230', 'Tyrant 230'],
    ['Reinforcements - 200', 'Reinforcements 200'],
    ['Levy 185pts x10', 'Levy 185 ×10'],
    ["King's Army Herald - 50", "King's Army Herald 50"],
    ['Horde (40) [165]', 'Horde 165 ×40'],
    ['5 Heavies 200 with cannon', 'Heavies 200 ×5'],
    ['HQ1: Duke, axe (2), fist (9) [6 PL] [95 pts]', 'Duke 95'],
    ['1 = Seer = 100', 'Seer 100'],
    ['HQ - Seer 50pts', 'Seer 50'],
    ['XV88 Frame - 65', 'XV88 Frame 65'],
    ['Levy Squad 2 - 50', 'Levy Squad 2 50'],
    ['Scouts - 62,5', 'Scouts 62.5'],
    ['Scouts 62.5 pts', 'Scouts 62.5'],
    ['Spawn - 0', 'Spawn 0'],
    ['Debt (-3 pts)', 'Debt -3'],
    ...['2,000', '2.000', '2 000', '2\u202f000'].flatMap((cost) => [
      [`Colossus - ${cost}`, 'Colossus 2000'],
      [`Colossus ${cost} pts`, 'Colossus 2000'],
      [`Colossus (${cost} points)`, 'Colossus 2000'],
    ]),
  ])('%s', (line, expected) => {
    const [bullet] = /^(1\. |- |)/.exec(line)
    const reading = read(`${bullet}Duchess - 95\n${line}\n${bullet}Mule - 55`)
    expect(reading.units.map(brief)).toEqual(['Duchess 95', expected, 'Mule 55'])
    expect(reading.unplaced).toEqual([])
  })
})

describe('a typed list', () => {
  const THREE = 'Duke - 600\nLevy - 500\nMule - 385'
  const THREE_READ = ['Duke 600', 'Levy 500', 'Mule 385']

  it.each([
    ['Northern Host (1485 points)', 1485],
    ['Northern Host 1 485 pts', 1485],
    ['1550pts Northern Host', 1550],
    ['Northern Host - 1,490', 1490],
    ['1490 points', 1490],
    ['Northern Host 1485/1500 pts', 1485],
    ['Northern Host', undefined],
    ['Printed on 2031-04-05', undefined],
  ])('takes "%s" for its title', (title, declared) => {
    const reading = read(`${title}\n${THREE}`)
    expect([reading.units.map(brief), reading.declared]).toEqual([THREE_READ, declared])
  })

  it.each(['1500pts Northern Host', 'Northern Host - 1,500', '1500 points'])(
    'takes "%s" for a limit that is all but filled',
    (title) => {
      const { units, declared, limit } = read(`${title}\n${THREE}`)
      expect([units.map(brief), declared, limit]).toEqual([THREE_READ, undefined, 1500])
    },
  )

  it.each([
    '```text',
    '~~~',
    '// for Saturday',
    '# exported list',
    '<!-- mine -->',
    'Here is my list:',
  ])('is not named "%s"', (line) => {
    const { name, units, unplaced } = read(`${line}\n${THREE}`)
    expect([name, units.map(brief), unplaced]).toEqual(['', THREE_READ, []])
  })

  it.each(['Member : 204817733', 'Team Kiln 42', '4471902', 'Open 2031 Masters'])(
    'passes over "%s" above its title',
    (line) => {
      const { name, units, unplaced } = read(`${line}\nNorthern Host 1485/1500 pts\n${THREE}`)
      expect([name, units.map(brief), unplaced]).toEqual(['Northern Host', THREE_READ, []])
    },
  )

  it.each([
    'Gesamtpunkte der Armee : 1485',
    'In words that nobody knows: 1485',
    '1485',
    'Total: 1,485',
    'TOTAL 1485 pts',
    'Gesamt: 1.485 Punkte',
    'Total points: 1485 / 1500',
    '= 1485 pts',
    'Total: 1 485',
  ])('takes "%s" for its total', (total) => {
    const reading = read(`${THREE}\n${total}`)
    expect([reading.units.map(brief), reading.declared]).toEqual([THREE_READ, 1485])
  })

  it.each([
    [
      'a first unit that costs what two others do',
      'Knight - 400\nLevy - 200\nMule - 200',
      ['Knight 400', 'Levy 200', 'Mule 200'],
    ],
    [
      'a huge first unit that the total counts',
      'Colossus - 1000\nLevy - 950\nTotal - 1950',
      ['Colossus 1000', 'Levy 950'],
    ],
    [
      'headings with costs',
      'HQ - 90\nDuke - 90\nFast Attack (55 pts)\nMule - 55',
      ['Duke 90', 'Mule 55'],
    ],
    ['bullets under a title', 'Host 1000pts\n- Duke 600\n- Levy 400', ['Duke 600', 'Levy 400']],
    ['costs on lines of their own', 'Duke\n90 pts\nLevy\n50 pts', ['Duke 90', 'Levy 50']],
    ['units marked as headings', '## Duke (90 pts)\n## Levy (50 pts)', ['Duke 90', 'Levy 50']],
    [
      'unknown headings that the total bears out',
      'Herrer 90\nDuke 90\nFotfolk 105\nLevy 50\nMule 55\nSum 195',
      ['Duke 90', 'Levy 50', 'Mule 55'],
    ],
    [
      'wargear that the total shows is inside',
      'Duke 155\n- sword 25 pts\nMule 55\nTotal 210',
      ['Duke 155', 'Mule 55'],
    ],
    [
      'wargear that the total shows is extra',
      'Duke 130\n- sword 25 pts\nMule 55\nTotal 210',
      ['Duke 155', 'Mule 55'],
    ],
    [
      'an upgrade that is already inside',
      'Duke - 155\nSword (+25 pts)\nMule - 55',
      ['Duke 155', 'Mule 55'],
    ],
    [
      'a platoon and its squads',
      'Duke - 90\nLevy Platoon - 130\n  Command Squad - 30\n  Rifle Squad - 50\n  Rifle Squad - 50',
      ['Duke 90', 'Command Squad 30', 'Rifle Squad 50', 'Rifle Squad 50'],
    ],
    [
      'a transport inside an exported unit',
      '+ Troops +\nRifle Squad [175pts]\n. 10x Rifleman [140pts]\n. Drop Pod [35pts]: Flare\nDuke [90pts]: Sword',
      ['Rifle Squad 140 ×10', 'Drop Pod 35 ×1', 'Duke 90 ×1'],
    ],
    [
      'a small game with a round title',
      'Orks 750pts\nBoss - 100\nMob - 440\nWagon - 205',
      ['Boss 100', 'Mob 440', 'Wagon 205'],
    ],
    [
      "a transport on its squad's line",
      'Rifle Squad - 170 + Rhino - 35\nScouts (70) in Drop Pod (35)',
      ['Rifle Squad 170', 'Rhino 35', 'Scouts 70', 'Drop Pod 35'],
    ],
    [
      'units under a heading that is their sum',
      'Duke - 90\nVan - 300\n- Earl - 130\n- Rifle Squad - 170',
      ['Duke 90', 'Earl 130', 'Rifle Squad 170'],
    ],
    [
      'a slot before each name',
      'Warlord: Duke - 230\nTroops: Rifle Squad (11#, 205 pts)',
      ['Duke 230', 'Rifle Squad 205 ×11'],
    ],
    [
      'subtotals and what is left',
      'Duke - 130\nHQ total: 130\nLevy - 50\n80 points left',
      ['Duke 130', 'Levy 50'],
    ],
    [
      'blocks that end on their cost',
      'Duke\nSword, shield\n130 pts\n\nLevy\n10 pikes, drum\nTotal: 170 pts\n\nTotal: 300',
      ['Duke 130', 'Levy 170'],
    ],
    [
      'a large transport in an export',
      '+ Elites +\nHeavy Squad [525pts]\n. 5x Heavy [175pts]\n. Siege Wagon [350pts]: Shield',
      ['Heavy Squad 175 ×5', 'Siege Wagon 350 ×1'],
    ],
    [
      'a weapon named like a transport',
      '+ HQ +\nTyrant [200pts]\n. Venom cannon [20pts]',
      ['Tyrant 200 ×1'],
    ],
    [
      'models that an export names otherwise',
      '+ Troops +\nRifle Squad [185pts]: Flamer, 9x Trooper\n. Corporal: Pistol\nKiln Squadron [300pts]\n. Kiln Tank [150pts]: Gun\n. Kiln Tank [150pts]: Gun',
      ['Rifle Squad 185 ×10', 'Kiln Squadron 300 ×2'],
    ],
    [
      'an old export',
      '+ Troops +\nRifle Squad (161pts) [9x Trooper (126pts)]\n····Rhino (35pts) [Plough]',
      ['Rifle Squad 126 ×9', 'Rhino 35 ×1'],
    ],
    ...[
      'Rifle Squad (10) + Rhino 170 + 35',
      '10x Rifle Squad 170 Rhino 35',
      'Rifle Squad x10 - 170 (+ Rhino 35)',
      '10 Rifle Squad (170) + Rhino (35) = 205',
    ].map((line) => [
      `a squad and its transport as "${line}"`,
      `${line}\nDuke 90`,
      ['Rifle Squad 170 ×10', 'Rhino 35', 'Duke 90'],
    ]),
    [
      'a cost for each of two units',
      '2x Mule 35 pts each\nDuke 90',
      ['Mule 35', 'Mule 35', 'Duke 90'],
    ],
    [
      'two units for one cost',
      '2x 10 Boyz - 170\nDuke 90',
      ['Boyz 85 ×10', 'Boyz 85 ×10', 'Duke 90'],
    ],
    [
      'a cost that the total shows is for each',
      '2x Strider 100\n10x Levy 70\nTotal 270',
      ['Strider 100', 'Strider 100', 'Levy 70 ×10'],
    ],
    [
      'small costs that the total needs',
      'Duke 140\n- Lance 6\n- Dragon 320\nLevy 70\nTotal 536',
      ['Duke 146', 'Dragon 320', 'Levy 70'],
    ],
    [
      'a squad that is priced by its parts',
      'Rifle Squad\n  10 Riflemen 140\n  Flamer 5\nDuke 90',
      ['Rifle Squad 145 ×10', 'Duke 90'],
    ],
    [
      'two alike units with wargear',
      'Knight 400\n- sword\nKnight 400\n- lance',
      ['Knight 400', 'Knight 400'],
    ],
    [
      'blocks with talk between them',
      'Seher\n- Stab\n- - - > 145 Punkte\nder steht hinten, und soll von dort vor allem die anderen schützen\nPrediger\n- - - > 130 Punkte',
      ['Seher 145', 'Prediger 130'],
    ],
    [
      "Army Builder's summary",
      'HQ: Duke (1#, 130 pts)\n   1 Duke, 130 pts\nTroops: Rifle Squad (11#, 205 pts)\n   10 Rifle Squad, 170 pts\n      1 Rhino, 35 pts',
      ['Duke 130 ×1', 'Rifle Squad 170 ×10', 'Rhino 35 ×1'],
    ],
    ['a count after a cost', 'Duke 90\nMule - 35 pts x2', ['Duke 90', 'Mule 35', 'Mule 35']],
    [
      'models that would meet the limit if each had the cost',
      '1000 pts\nDuke - 100\n4 Heavies - 160\nScouts - 150\nTank - 110',
      ['Duke 100', 'Heavies 160 ×4', 'Scouts 150', 'Tank 110'],
    ],
    [
      'a title that ends in a number',
      'Hive Fleet 451\n\nPrime - 95\nLevy - 170',
      ['Prime 95', 'Levy 170'],
    ],
    [
      'wargear on lines like its unit',
      'Duke 100pts\nFrost blade 25pts\nMule 85pts',
      ['Duke 125', 'Mule 85'],
    ],
    [
      "New Recruit's musician",
      '## Core\nZombies [120pts]:\n• 20x Zombie: Claws\n• 1x Musician [5pts]\nZombies [90pts]: 10x Zombie',
      ['Zombies 120 ×20', 'Zombies 90 ×10'],
    ],
    ['a list that begins like a zip', 'PK Warboss - 90\nMule - 55', ['PK Warboss 90', 'Mule 55']],
  ])('reads %s', (_, text, expected) => {
    expect(unitsIn(text)).toEqual(expected)
  })

  it.each([
    'Tank - 250\nA - 55\nB - 90\nC - 35\nD - 70',
    'Knight - 375\n\nA - 170\nB - 120\nC - 70',
    'Giant - 500\nA - 180\nB - 145\nC - 130',
    'Titan - 3500\nA - 1100\nB - 400',
  ])('keeps a first unit that only arithmetic would make a title, and marks it: %j', (text) =>
    expect(read(text).units[0].guesses).toEqual(['title']),
  )

  it.each([
    'A - 125\nB - 175\nC - 200\nKnight - 500',
    'A - 125\nB - 175\nC - 200\nHeavy Support\nKnight (500 pts)',
    'Unit,Cost\nA,125\nB,175\nC,200\nKnight,500',
  ])('keeps a last unit that costs what the others do, and marks it: %j', (text) =>
    expect(read(text).units[3]).toMatchObject({ name: 'Knight', guesses: ['title'] }),
  )

  it('shows a second cost on a line that it cannot place', () => {
    expect(read('Duke (130pts), sword (25pts)').unplaced).toMatchObject([
      { name: 'sword', cost: 25 },
    ])
  })

  it('asks about a unit that stands after a total which leaves it out', () => {
    const { units, unplaced } = read(
      `+ HQ +\n${'Duke [90pts]\n'.repeat(3)}++ Total: [270pts] ++\nMule - 55`,
    )
    expect([units.map(brief), unplaced]).toMatchObject([
      Array(3).fill('Duke 90 ×1'),
      [{ name: 'Mule', cost: 55, cause: 'stray' }],
    ])
  })

  it.each([
    ['a "vs"', 'Duke 90\nLevy 50\nvs\nEarl 80\nMule 55'],
    ["their players' names", "Anna's army\nDuke 90\nLevy 50\n\nBen's army\nEarl 80\nMule 55"],
    ['their sections', 'HQ\nDuke 90\nTroops\nLevy 50\n\nHQ\nEarl 80\nTroops\nMule 55'],
    ["the second's title", 'Duke 90\nLevy 50\n\nHost (135pts)\nEarl 80\nMule 55'],
    [
      "the second's builder",
      "Duke - 90\nLevy - 50\n\nHost 135/500 pts\nGeneral's Regiment\nEarl (80)\nMule (55)",
    ],
    ["the first's total", 'Duke 90\nLevy 50\nTotal 140\nEarl 80\nMule 55'],
  ])('tells two lists apart by %s', (_, text) => {
    const { army, others } = readArmy(text)
    expect(
      [army, ...others].map(({ units, unplaced }) => [...units.map(brief), ...unplaced]),
    ).toEqual([
      ['Duke 90', 'Levy 50'],
      ['Earl 80', 'Mule 55'],
    ])
  })

  it.each([
    [
      'sections with a total each',
      'HQ\nDuke 90\nEarl 80\nTotal 170\nTroops\nLevy 50\nMule 55\nTotal 105',
    ],
    [
      'forces with a total over all',
      'Duke 90\nEarl 80\nTotal 170\nLevy 50\nMule 55\nTotal 105\nGrand total 275',
    ],
  ])('keeps %s as one list', (_, text) => {
    const { army, others } = readArmy(text)
    expect([army.units.length, army.unplaced, others]).toEqual([4, [], []])
  })

  it.each([
    ['Librarian', 'no-cost'],
    ['10x Scouts', 'no-cost'],
    ['20 Boyz', 'count-or-cost'],
    ['Mule 35 pts each', 'each'],
    ['Mule ~55', 'bad-cost'],
    ['That leaves me 25 points. Thoughts?', 'stray'],
    ['// Mule 55 pts', 'priced-below'],
    ['Infantry - 100', 'subtotal'],
    ['Artillery - 50', 'subtotal'],
    ['- sword 25 pts', 'priced-below'],
  ])('shows "%s" as a line that it could not place', (line, cause) => {
    const { units, unplaced } = read(`Duke - 130\n${line}\nLevy - 50`)
    expect(units.map(brief)).toEqual(['Duke 130', 'Levy 50'])
    expect(unplaced).toMatchObject([{ line: 2, text: line, cause }])
  })

  it.each([
    ['Levy 5 200 pts', 'cost'],
    ['Levy 150/35', 'cost'],
    ['Levy - 170 pts / 165 pts', 'cost'],
    ['Levy 150 pts (drum 15 pts)', 'cost'],
    ['Lucky stone 25 pts', 'gear'],
    ['2x Rifle Squad - 340', 'copies'],
    ['2x 10 Boyz - 170', 'cost'],
    ['Strider cannon x2 - 120', 'models'],
    ['9 Boyz + Nob - 95', 'models'],
    ['  Mule - 35', 'indented'],
    ['Levy - 50\n- 9x Levy\n- Sergeant', 'models'],
  ])('marks "%s" as a guess', (line, guess) => {
    expect(read(`Duke - 130\n${line}`).units[1].guesses).toEqual([guess])
  })
})

describe('a table', () => {
  const READ = ['Duke, the Elder 1250.5 ×1 W3', 'Levy 185 ×10', 'Mule 55 ×1 HP3']

  it.each([
    [
      'commas',
      'name,cost,models,wounds,hull points\n"Duke, the Elder","1,250.5",1,3,\nLevy,185,10,,\nMule,55,1,,3',
    ],
    [
      'semicolons and decimal commas',
      'sep=;\nEinheit;Punkte;Modelle;LP;RP\nDuke, the Elder;1.250,5;1;3;\nLevy;185,00;10;;\nMule;55;1;;3',
    ],
    [
      'tabs, in another order',
      'Qty\tHP\tUnit\tW\tPoints (pts)\n1\t-\tDuke, the Elder\t3\t1 250.5\n10\t\tLevy\t1\t185 pts\n\t3\tMule\tn/a\t55',
    ],
    [
      'a title, gaps and a total',
      'My host,,,,\n,,,,\nName,Cost,Models,Wounds,HP\nHQ,,,,\n"Duke, the Elder",1250.5,1,3,\n\nLevy,185,10,,\nMule,55,1,,3\n,1490.5,,,',
    ],
    ['no header', '"Duke, the Elder",1250.5,1,3,\nLevy,185,10,,\nMule,55,1,,3'],
    [
      'Markdown',
      '| Unit | Pts | Models | W | HP |\n|---|---|---|---|---|\n| Duke, the Elder | 1250.5 | 1 | 3 | |\n| Levy | 185 | 10 | | |\n| Mule | 55 | 1 | | 3 |',
    ],
  ])('reads with %s', (_, text) => {
    const { units, unplaced } = read(text)
    expect([units.map(brief), unplaced]).toEqual([READ, []])
  })

  it('passes over subtotals, and takes the limit', () => {
    const { units, limit, declared } = read(
      'Unit;Points\nDuke;90\nHQ total;90\nTotal (max 500);90\nPoints limit;500\nRemaining;410',
    )
    expect([units.map(brief), limit, declared]).toEqual([['Duke 90'], 500, 90])
  })

  it('asks about a row that is named like a heading but is not the sum of any rows', () => {
    expect(read('Name,Cost\nÉlite,100\nDuke,90').unplaced).toMatchObject([
      { name: 'Élite', cause: 'subtotal' },
    ])
  })

  it('has no notes once it meets its total', () => {
    expect(read('Unit,Qty,Points\nMule,3,35\nDuke,1,90\nTotal,,125').notes).toEqual([])
  })

  it('takes a quotation mark that is never closed for part of a name', () => {
    expect(unitsIn('Name,Cost\n"Big Duke,90\n"Old" Levy,50\n"Mule, ""Bess""" ,55')).toEqual([
      '"Big Duke 90',
      '"Old" Levy 50',
      'Mule, "Bess" 55',
    ])
  })

  it('keeps a long quoted note in its cell', () => {
    expect(unitsIn(`Name,Cost,Notes\nDuke,90,"${'so, '.repeat(900)}\nmore,20"\nLevy,50,`)).toEqual([
      'Duke 90',
      'Levy 50',
    ])
  })

  it('reads rows that begin with a slot', () => {
    expect(unitsIn('HQ,Duke,130\nTroops,Levy,50')).toEqual(['Duke 130', 'Levy 50'])
  })

  it('makes a squadron of several models with Hull Points', () => {
    const [{ vehicles }] = read('Name,Cost,Models,Hull Points\nMules,110,2,3').units
    expect(vehicles.map(brief)).toEqual(['Mules 55 ×1 HP3', 'Mules 55 ×1 HP3'])
  })

  it('says which rows it could not place, and why', () => {
    const { units, unplaced } = read(
      'Name,Cost\nDuke,90\nLevy,\nMule,lots\n,35\nColossus,1,500\n6" Mortar,40',
    )
    expect(units.map(brief)).toEqual(['Duke 90', '6" Mortar 40'])
    expect(unplaced.map(({ line, cause }) => `${line} ${cause}`)).toEqual([
      '3 no-cost',
      '4 bad-cost',
      '5 no-name',
      '6 extra-cells',
    ])
  })

  it.each([
    ['two-cost-columns', 'Name,Points,Models,Total\nLevy,5,10,50', 'Levy 50 ×10'],
    ['two-cost-columns', 'Unit,Points,Upgrade points\nLevy,180,40', 'Levy 180'],
    ['quantity-column', 'Unit,Qty,Points\nMule,3,35', 'Mule 35 ×3'],
    ['no-header', 'Levy,10,185\nMule,1,55', 'Levy 185 ×10'],
    ['bad-count', 'Name,Cost,Models\nLevy,185,5-10', 'Levy 185'],
    ['ambiguous-number', 'Name,Cost\nLevy,1.250\nMule,12.5', 'Levy 1250'],
  ])('notes what is ambiguous: %s', (code, text, first) => {
    const { notes, units } = read(text)
    expect([notes.map((note) => note.code), brief(units[0])]).toEqual([[code], first])
  })
})

describe('a typed list', () => {
  it('does not take a calibre for a count, or a section of infantry for a heading', () => {
    expect(unitsIn('Infantry Section 1 - 118\n25 pdr Howitzer - 55\n10 Rifles - 100')).toEqual([
      'Infantry Section 1 118',
      '25 pdr Howitzer 55',
      'Rifles 100 ×10',
    ])
  })

  it('asks about a first unit with no cost, though its name has a word of a title', () => {
    const { unplaced } = read('HQ\nArmy Standard Bearer\nDuke - 90\nTroops\nLevy - 120')
    expect(unplaced).toMatchObject([{ text: 'Army Standard Bearer', cause: 'no-cost' }])
  })

  it('keeps the last unit of a row, though it costs as much as the others', () => {
    expect(
      unitsIn('Duke (100), Seer (100), Scouts (100), Riders (100), Colossus (400)'),
    ).toHaveLength(5)
  })

  it('does not take the items of a hero for a row of units', () => {
    const hero = 'Duke (210), Night Drinker (40), Dread Oath (35), Red Temper (50) = 335'
    expect(unitsIn(`${hero}\nLevy - 120\nMule - 55`)).toEqual(['Duke 335', 'Levy 120', 'Mule 55'])
  })

  it('keeps a first unit that costs as much as a game, and doubts it', () => {
    const [first] = read('Colossus - 750 pts\n\nLevy (170)\nImps (40)\nDuke (65)').units
    expect(first).toMatchObject({ name: 'Colossus', cost: 750, guesses: ['title'] })
  })

  it('does not take the size of a game that it falls short of for a unit', () => {
    const list = 'Duke - 90\nLevy - 120\n  - 6 models\nMule - 55'
    const units = ['Duke 90', 'Levy 120 ×6', 'Mule 55']
    expect(unitsIn(`Dune Patrol (750 points)\n\n${list}`)).toEqual(units)
    const asked = read(`Hi all, my first 1000 pt game. Any good?\n\n${list}`)
    expect([asked.units.map(brief), asked.declared, asked.limit]).toEqual([units, undefined, 1000])
  })
})
