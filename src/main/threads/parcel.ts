import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';

/** Large data that task after task needs. It is not copied for each, and a thread opens it once. */
export interface Parcel<Content> {
  id: string;
  bytes: Uint8Array<SharedArrayBuffer>;
  /** Only for the type. */
  content?: Content;
}

export function parcelOf<Content>(content: Content): Parcel<Content> {
  const serialized = serialize(content);
  const bytes = new Uint8Array(new SharedArrayBuffer(serialized.length));
  bytes.set(serialized);
  return { id: randomUUID(), bytes };
}

let last: { id: string; content: unknown } | undefined;

export function opened<Content>({ id, bytes }: Parcel<Content>): Content {
  if (last?.id !== id) last = { id, content: deserialize(bytes) };
  return last.content as Content;
}
