// The one list of layers. A folder may import from those before it in its list, and from no later one.
// After a change here, `npm run layers` writes the rules into .oxlintrc.json.

export const MAIN_LAYERS = [
  'cache',
  'threads',
  'bundle',
  'packs',
  'formats',
  'store',
  'survey',
  'ingest',
  'search',
  'evidence',
  'history',
  'diagnose',
  'workbench',
  'redact',
  'report',
  'engine',
  'cli',
  'desktop',
];

export const RENDERER_LAYERS = [
  'text',
  'kit',
  'bridge',
  'state',
  'widgets',
  'records',
  'findings',
  'views',
  'shell',
];

const NO_ELECTRON = { group: ['electron'], message: 'Only src/main/desktop uses Electron.' };

const NO_WINDOW = {
  group: ['**/renderer/**'],
  message: 'The window is reached through the IPC contract.',
};

const NO_ENGINE = {
  group: ['node:*', 'electron', '**/main/**'],
  message: 'The window reaches the engine through the IPC contract.',
};

const NO_PLATFORM = {
  group: ['node:*', 'electron', '**/main/**', '**/renderer/**'],
  message: 'src/shared runs everywhere.',
};

function forbidding(folder, patterns) {
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function layersAfter(layer, layers) {
  const later = layers.slice(layers.indexOf(layer) + 1);
  if (later.length === 0) return [];
  const message = 'That is a later layer. See docs/architecture.md.';
  return [{ regex: `\\.\\./(${later.join('|')})/`, message }];
}

/** The `overrides` of .oxlintrc.json. The last that matches a file replaces those before it. */
export function layerRules() {
  const main = MAIN_LAYERS.map((layer) =>
    forbidding(`src/main/${layer}`, [
      NO_WINDOW,
      ...(layer === 'desktop' ? [] : [NO_ELECTRON]),
      ...layersAfter(layer, MAIN_LAYERS),
    ]),
  );
  const renderer = RENDERER_LAYERS.map((layer) =>
    forbidding(`src/renderer/${layer}`, [NO_ENGINE, ...layersAfter(layer, RENDERER_LAYERS)]),
  );
  return [
    forbidding('src/shared', [NO_PLATFORM]),
    forbidding('src/main', [NO_WINDOW, NO_ELECTRON]),
    ...main,
    forbidding('src/renderer', [NO_ENGINE]),
    ...renderer,
    { files: ['src/renderer/**'], rules: { 'import/no-cycle': ['error', { ignoreTypes: false }] } },
  ];
}
