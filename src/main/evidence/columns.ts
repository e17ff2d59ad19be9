/** Numbers by row, outside the garbage collector's heap. A row that was never set holds 0. */
export class NumberColumn {
  readonly #Numbers: typeof Uint32Array | typeof Float64Array;
  #numbers: Uint32Array<ArrayBuffer> | Float64Array<ArrayBuffer> | undefined;

  constructor(Numbers: typeof Uint32Array | typeof Float64Array = Uint32Array) {
    this.#Numbers = Numbers;
  }

  at(row: number): number {
    return this.#numbers?.[row] ?? 0;
  }

  set(row: number, value: number): void {
    if (row >= (this.#numbers?.length ?? 0)) {
      if (value === 0) return;
      // A transfer frees the old memory now, and not at the next full collection.
      const bytes = 2 * (row + 1) * this.#Numbers.BYTES_PER_ELEMENT;
      this.#numbers = new this.#Numbers(
        this.#numbers?.buffer.transfer(bytes) ?? new ArrayBuffer(bytes),
      );
    }
    this.#numbers![row] = value;
  }
}

/** Values by row, where many rows have the same one. A row that was never set holds undefined. */
export class SharedColumn<Value> {
  readonly #places = new NumberColumn();
  readonly #values: (Value | undefined)[] = [undefined];
  readonly #placeOf = new Map<Value | undefined, number>([[undefined, 0]]);

  at(row: number): Value | undefined {
    return this.#values[this.#places.at(row)];
  }

  set(row: number, value: Value | undefined): void {
    let place = this.#placeOf.get(value);
    if (place === undefined) this.#placeOf.set(value, (place = this.#values.push(value) - 1));
    this.#places.set(row, place);
  }
}
