// Which folder may import which. `npm run lint` holds it, and docs/architecture.md says what each is for.

/** Everything but the package itself may also import `@offset-zero/sim`. */
const LAYERS = {
  sim: [],
  i18n: [],
  disk: ['i18n'],
  widgets: ['i18n'],
  kafka: ['i18n', 'disk'],
  workshop: ['i18n', 'disk', 'widgets'],
  cli: ['i18n', 'disk', 'kafka', 'widgets', 'workshop'],
  samples: ['i18n', 'disk', 'kafka', 'site'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const folders = (parent, names) => `^src/${parent}(${names.join('|')})/`;

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) =>
      rule(
        `${layer}-imports-upwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: folders('', [layer, 'sim', ...below]) },
      ),
    ),
    // Within a role, a request and its answer call on each other: an append moves the watermark, which ends a request.
    rule('circle-of-files', { path: '^src/', pathNot: '^src/sim/engine/nodes/' }, { circular: true }),
    { ...rule('circle-of-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
    rule('site-imports-cli', { path: folders('', ['site', 'pages']) }, { path: '^src/cli/' }),
    rule('reaches-into-the-package', { pathNot: '^src/sim/' }, { path: '^src/sim/', pathNot: '^src/sim/index\\.ts$' }),
    rule(
      'browser-code-imports-node',
      { path: folders('', ['sim', 'i18n', 'widgets', 'workshop']), pathNot: folders('workshop/', ['server', 'plan']) },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'role-imports-more-than-the-protocol',
      { path: '^src/sim/engine/nodes/([^/]+)/' },
      { pathNot: folders('sim/engine/', ['nodes/$1', 'kernel', 'protocol', 'log', 'experiment']) },
    ),
    rule('engine-imports-its-users', { path: '^src/sim/engine/' }, { path: folders('sim/', ['formats', 'tools']) }),
    rule('format-imports-a-tool', { path: '^src/sim/formats/' }, { path: '^src/sim/tools/' }),
    rule('kernel-knows-kafka', { path: '^src/sim/engine/kernel/' }, { pathNot: '^src/sim/engine/kernel/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/sim/(node_modules|dist)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
