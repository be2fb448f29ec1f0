/** One row of a sparse matrix of gains: its positive cells, by column. */
export type CostRow = ReadonlyMap<number, number>;

/**
 * Pairs rows with columns, one to one, for the greatest total gain. Returns each row's column, or -1.
 * Among equal totals it returns what SciPy's `linear_sum_assignment` returns for the dense matrix.
 */
export function assign(rows: readonly CostRow[], width: number): Int32Array {
  const columnOf = width < rows.length ? solve(transpose(rows, width), rows.length).rowOf : solve(rows, width).columnOf;
  return columnOf.map((column, row) => (rows[row].has(column) ? column : -1));
}

/** The greatest total gain of a one-to-one pairing. */
export function bestTotal(rows: readonly CostRow[], width: number): number {
  // Most rows have a best column that no other row has a gain in, and need no search.
  const claims = new Int32Array(width);
  for (const cells of rows) for (const column of cells.keys()) claims[column]++;
  const gains = rows.map((cells) => {
    let [free, contested] = [0, 0];
    cells.forEach((gain, column) => {
      if (claims[column] === 1) free = Math.max(free, gain);
      else contested = Math.max(contested, gain);
    });
    return free >= contested ? free : undefined;
  });
  const rest = rows.filter((_, row) => gains[row] === undefined);
  const columnOf = rest.length > 0 ? assign(rest, width) : [];
  let next = 0;
  return gains.reduce<number>((total, gain, row) => total + (gain ?? rows[row].get(columnOf[next++]) ?? 0), 0);
}

function transpose(rows: readonly CostRow[], width: number): CostRow[] {
  const columns = Array.from({ length: width }, () => new Map<number, number>());
  rows.forEach((cells, row) => {
    for (const [column, gain] of cells) columns[column].set(row, gain);
  });
  return columns;
}

/**
 * Shortest augmenting paths (Crouse 2016), making the dense algorithm's choices without visiting its empty cells.
 * Through an empty cell every free column is equally far, and no taken column is nearer, so one distance stands for all.
 */
function solve(rows: readonly CostRow[], width: number): { columnOf: Int32Array; rowOf: Int32Array } {
  const columnOf = new Int32Array(rows.length).fill(-1);
  const rowOf = new Int32Array(width).fill(-1);
  const u = new Float64Array(rows.length);
  const v = new Float64Array(width);
  const distance = new Float64Array(width).fill(Infinity);
  const cameFrom = new Int32Array(width);
  const order = new ScanOrder(width);
  // Rounding can lift a potential above zero, which makes that column's empty cells count after all.
  const lifted = new Set<number>();
  const open: number[] = [];
  const closed: number[] = [];
  let emptyDistance = Infinity;

  function relax(row: number, column: number, length: number): void {
    if (length >= distance[column] || length >= emptyDistance || order.isRemoved(column)) return;
    if (distance[column] === Infinity) open.push(column);
    distance[column] = length;
    cameFrom[column] = row;
  }

  /** The dense scan takes the last free one of the nearest columns, or else the first. */
  function isBefore(a: number, b: number): boolean {
    if (distance[a] !== distance[b]) return distance[a] < distance[b];
    if (rowOf[a] < 0 !== rowOf[b] < 0) return rowOf[a] < 0;
    return rowOf[a] < 0 === order.place(a) > order.place(b);
  }

  for (let start = 0; start < rows.length; start++) {
    let reached = 0;
    let emptyRow = start;
    let column = -1;
    emptyDistance = Infinity;
    for (let row = start; row >= 0; row = rowOf[column]) {
      for (const to of rows[row].keys()) relax(row, to, reached - (rows[row].get(to) as number) - u[row] - v[to]);
      for (const to of lifted) relax(row, to, reached - u[row] - v[to]);
      if (reached - u[row] < emptyDistance) {
        emptyDistance = reached - u[row];
        emptyRow = row;
      }
      let best = 0;
      for (let at = 1; at < open.length; at++) if (isBefore(open[at], open[best])) best = at;
      if (open.length > 0 && distance[open[best]] < emptyDistance) {
        column = open[best];
        open[best] = open[open.length - 1];
        open.pop();
      } else {
        column = order.lastFree();
        if (distance[column] > emptyDistance) cameFrom[column] = emptyRow;
        distance[column] = emptyDistance;
      }
      reached = distance[column];
      closed.push(column);
      order.remove(column);
    }

    u[start] += reached;
    for (const visited of closed) {
      if (visited !== column) u[rowOf[visited]] += reached - distance[visited];
      v[visited] -= reached - distance[visited];
      if (v[visited] > 0) lifted.add(visited);
      else lifted.delete(visited);
    }
    order.take(column);
    while (column >= 0) {
      const row = cameFrom[column];
      rowOf[column] = row;
      [columnOf[row], column] = [column, columnOf[row]];
    }
    while (open.length > 0) distance[open.pop() as number] = Infinity;
    while (closed.length > 0) distance[closed.pop() as number] = Infinity;
  }
  return { columnOf, rowOf };
}

/** The order in which SciPy scans the columns during one search: backwards, the last filling each gap. */
class ScanOrder {
  readonly #places: Int32Array;
  readonly #columns: Int32Array;
  /** Leads from a column towards the next free one. */
  readonly #next: Int32Array;
  readonly #disturbed: number[] = [];
  #length: number;

  constructor(readonly width: number) {
    this.#next = new Int32Array(width + 1).map((_, column) => column);
    this.#places = new Int32Array(width).map((_, column) => this.#home(column));
    this.#columns = this.#places.slice();
    this.#length = width;
  }

  place(column: number): number {
    return this.#places[column];
  }

  isRemoved(column: number): boolean {
    return this.#places[column] < 0;
  }

  remove(column: number): void {
    const last = this.#columns[--this.#length];
    this.#columns[this.#places[column]] = last;
    this.#places[last] = this.#places[column];
    this.#places[column] = -1;
    this.#disturbed.push(column, last);
  }

  lastFree(): number {
    let best = this.#nextFree(0);
    // Past the first free column that is still in its place, all stand earlier in the scan.
    for (let column = best; column < this.width; column = this.#nextFree(column + 1)) {
      if (this.#places[column] > this.#places[best]) best = column;
      if (this.#places[column] === this.#home(column)) break;
    }
    return best;
  }

  /** Ends a search: its last column is no longer free, and the order starts afresh. */
  take(column: number): void {
    this.#next[column] = column + 1;
    for (const moved of this.#disturbed.splice(0)) {
      this.#places[moved] = this.#home(moved);
      this.#columns[this.#home(moved)] = moved;
    }
    this.#length = this.width;
  }

  #home(column: number): number {
    return this.width - 1 - column;
  }

  #nextFree(from: number): number {
    let column = from;
    while (this.#next[column] !== column) column = this.#next[column] = this.#next[this.#next[column]];
    return column;
  }
}
