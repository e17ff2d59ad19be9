import { discard } from '../bundle/bytes/discard.ts';

type Numbers = Uint8Array | Uint16Array | Uint32Array | Float64Array;

function arrayFor(value: number) {
  if (value !== value >>> 0) return Float64Array;
  if (value < 0x100) return Uint8Array;
  return value < 0x10000 ? Uint16Array : Uint32Array;
}

/**
 * Numbers by row, outside the garbage collector's heap and in as few bytes as they need. A row that
 * was never set holds 0.
 */
export class NumberColumn {
  #numbers: Numbers = new Uint8Array(0);
  #used = 0;

  at(row: number): number {
    return row < this.#used ? this.#numbers[row]! : 0;
  }

  set(row: number, value: number): void {
    if (row >= this.#used && value === 0) return;
    if (row >= this.#numbers.length) {
      this.#moveTo(new (this.#numbers.constructor as Uint8ArrayConstructor)(2 * (row + 1)));
    }
    this.#used = Math.max(this.#used, row + 1);
    this.#numbers[row] = value;
    if (this.#numbers[row] === value) return;
    this.#moveTo(new (arrayFor(value))(this.#numbers.length));
    this.#numbers[row] = value;
  }

  #moveTo(numbers: Numbers): void {
    numbers.set(this.#numbers.subarray(0, this.#used));
    discard(this.#numbers);
    this.#numbers = numbers;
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
