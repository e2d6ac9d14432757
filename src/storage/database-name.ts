export const DATABASE_NAME = 'adjutant'
