/** The last part of a path in the case or on disk. */
export const baseName = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** A file's name, behind the folder that sets it apart where others have that name too. */
export function distinctName(path: string, among: string[]) {
  const name = baseName(path);
  const namesakes = among
    .filter((other) => other !== path && other.endsWith(`/${name}`))
    .map((other) => other.split('/'));
  const folders = path.split('/').slice(0, -1);
  const own = folders.find((folder, depth) => namesakes.every((other) => other[depth] !== folder));
  if (namesakes.length === 0) return name;
  return own === undefined ? path : `${own}/${name}`;
}
