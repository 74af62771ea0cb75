// A fleet's findings repeat their paths, rules, owners and advice. Kept by column, each value is written once.

export type Columns<Row> = { [Key in keyof Row]: { values: Row[Key][]; rows: number[] } };

/** Every row must have every field. */
export function toColumns<Row extends object>(rows: readonly Row[]): Columns<Row> {
  const columns = (Object.keys(rows[0] ?? {}) as (keyof Row)[]).map((key) => {
    const places = new Map<string, number>();
    const values: unknown[] = [];
    const placeOf = (value: unknown) => {
      const text = JSON.stringify(value);
      if (!places.has(text)) places.set(text, values.push(value) - 1);
      return places.get(text);
    };
    return [key, { rows: rows.map((row) => placeOf(row[key])), values }];
  });
  return Object.fromEntries(columns);
}

export function fromColumns<Row extends object>(columns: Columns<Row>): Row[] {
  const all: Partial<Row>[] = [];
  for (const key of Object.keys(columns) as (keyof Row)[]) {
    const { values, rows } = columns[key];
    for (const [index, place] of rows.entries()) {
      all[index] ??= {};
      all[index][key] = values[place];
    }
  }
  return all as Row[];
}
