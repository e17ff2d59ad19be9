/** A YAML key whose words fill lines of 100 columns. */
export const folded = (key, words) =>
  `${key}: >-\n${`${words.join(' ')} `.replace(/(.{1,98}) /g, '  $1\n')}`;
