/** Remembers up to `limit` results. When full it starts afresh, which keeps a hit as cheap as a map's. */
export class Memo<Key, Value> {
  private readonly known = new Map<Key, Value>();
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get(key: Key, workOut: () => Value): Value {
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const value = workOut();
    if (this.known.size >= this.limit) this.known.clear();
    this.known.set(key, value);
    return value;
  }
}
