const SLOTS = 256;
const recent = Array<string>(SLOTS).fill('');

/**
 * The same text, and for a name that recurs the same string each time. A map finds such a string at
 * once, while it must first hash one that was freshly cut from a line.
 */
export function recurring(name: string): string {
  const { length } = name;
  if (length === 0) return '';
  const mixed = 31 * name.charCodeAt(length - 1) + 7 * name.charCodeAt((3 * length) >> 2) + length;
  const slot = (mixed + name.charCodeAt(0)) % SLOTS;
  if (recent[slot] !== name) recent[slot] = name;
  return recent[slot];
}
