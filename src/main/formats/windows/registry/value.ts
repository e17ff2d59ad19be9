/** A registry value's data in the form of a setting. */
export interface RegistryValue {
  type: string;
  value: string;
}

/** By their numbers in winnt.h. */
export const TYPE_NAMES = [
  'REG_NONE',
  'REG_SZ',
  'REG_EXPAND_SZ',
  'REG_BINARY',
  'REG_DWORD',
  'REG_DWORD_BIG_ENDIAN',
  'REG_LINK',
  'REG_MULTI_SZ',
  'REG_RESOURCE_LIST',
  'REG_FULL_RESOURCE_DESCRIPTOR',
  'REG_RESOURCE_REQUIREMENTS_LIST',
  'REG_QWORD',
];

const utf16 = (data: Buffer) => data.toString('utf16le');

function numberIn(type: string, data: Buffer): number | bigint | undefined {
  if (type === 'REG_DWORD' && data.length === 4) return data.readUInt32LE();
  if (type === 'REG_DWORD_BIG_ENDIAN' && data.length === 4) return data.readUInt32BE();
  if (type === 'REG_QWORD' && data.length === 8) return data.readBigUInt64LE();
  return undefined;
}

/** An empty item may stand within a list, as in PendingFileRenameOperations. */
export function joinItems(items: string[]): string {
  return items.slice(0, items.findLastIndex((item) => item !== '') + 1).join('\n');
}

export function decodeValue(typeNumber: number, data: Buffer, toText = utf16): RegistryValue {
  const type = TYPE_NAMES[typeNumber] ?? `REG_0x${typeNumber.toString(16)}`;
  switch (type) {
    case 'REG_SZ':
    case 'REG_EXPAND_SZ':
    case 'REG_LINK':
      // Windows leaves old memory behind the terminator, in TimeZoneKeyName for one.
      return { type, value: toText(data).split('\0', 1)[0]! };
    case 'REG_MULTI_SZ':
      return { type, value: joinItems(toText(data).split('\0')) };
    default:
      return { type, value: numberIn(type, data)?.toString() ?? data.toString('hex') };
  }
}

/** As Registry Editor shows a number, and as people search for it. */
export function hexForm({ type, value }: RegistryValue): string | undefined {
  if (!/^REG_[DQ]WORD/.test(type) || !/^\d{1,20}$/.test(value)) return undefined;
  const digits = type === 'REG_QWORD' ? 16 : 8;
  return `0x${BigInt(value).toString(16).padStart(digits, '0')}`;
}
