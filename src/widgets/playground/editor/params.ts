import { ExperimentError, experimentData, parseExperiment } from '@offset-zero/sim';
import { type Document, isMap, isNode, isScalar, type Node, Scalar, visit, type YAMLMap } from 'yaml';
import { canonical } from '../state/identity.ts';

/** What each variant of a file has at some place. */
export type Varied = Map<string, unknown>;

interface Binding {
  /** The name that it would like. */
  name: string;
  value: unknown;
  /** The variants that set it. */
  varied: Varied;
  uses: Scalar[];
}

const DECLARING = ['params', 'variants'];

const namesIn = (map: unknown): string[] =>
  isMap(map) ? map.items.map(({ key }) => String(isScalar(key) ? key.value : key)) : [];

/**
 * Keeps a file's params tied to their places while its text is changed. A new value becomes the param's default, and
 * each variant goes on giving what it gave. A param of several places is split if only some of them change.
 */
export class ParamKeeper {
  /** The whole data of each variant that can be read. */
  readonly varied: Varied = new Map();
  readonly #document: Document;
  readonly #declared: string[];
  readonly #usedBefore: Set<string>;
  readonly #bindings = new Map<string, Binding>();

  constructor(document: Document, text: string) {
    this.#document = document;
    this.#declared = namesIn(document.get('params'));
    this.#usedBefore = this.#used();
    for (const [variant, params] of Object.entries(parseExperiment(text).variants)) {
      try {
        this.varied.set(variant, experimentData(parseExperiment(text, params)));
      } catch (error) {
        if (!(error instanceof ExperimentError)) throw error;
      }
    }
  }

  isReference(node: unknown): boolean {
    return this.#nameOf(node) !== undefined;
  }

  hasReference(node: unknown): boolean {
    return this.#namesUnder(node).length > 0;
  }

  /** What to write in place of `node`, if a param or a variant has a say there. */
  reference(
    node: unknown,
    place: { path: string[]; before: unknown; varied: Varied; after: unknown },
  ): Node | undefined {
    const own = this.#nameOf(node);
    const varied: Varied = new Map();
    for (const [variant, given] of this.#variants()) {
      const value = place.varied.get(variant);
      const isSet =
        own === undefined ? value !== undefined && canonical(value) !== canonical(place.before) : given.has(own);
      // A shorthand means the same as before wherever the place is still a plain value.
      const isPlain = own !== undefined && (value === undefined || typeof place.after !== 'object');
      if (isSet) varied.set(variant, isPlain ? given.get(own) : value);
    }
    if (own === undefined && varied.size === 0) return undefined;
    const name = own ?? this.#namesUnder(node)[0] ?? place.path.slice(-2).join('-');
    const key = canonical([name, place.after, [...varied]]);
    const binding = this.#bindings.get(key) ?? { name, value: place.after, varied, uses: [] };
    const use = new Scalar('');
    this.#bindings.set(key, { ...binding, uses: [...binding.uses, use] });
    return use;
  }

  /** Declares what `reference` gave out, and removes the params that have lost their last place. */
  finish(): void {
    const params = this.#document.get('params');
    if (!isMap(params)) return;
    const taken = this.#used();
    const unused = this.#declared.filter((name) => !this.#usedBefore.has(name));
    for (const { name: wanted, value, varied, uses } of this.#bindings.values()) {
      let name = wanted;
      for (let number = 2; taken.has(name) || unused.includes(name); number++) name = `${wanted}-${number}`;
      taken.add(name);
      for (const use of uses) use.value = `$${name}`;
      this.#set(params, name, value);
      for (const [variant, given] of this.#variants()) {
        if (varied.has(variant)) this.#set(given, name, varied.get(variant));
        else given.delete(name);
      }
    }
    const dead = [...this.#usedBefore].filter((name) => !taken.has(name));
    for (const [variant, given] of this.#variants()) {
      const hadAny = given.items.length > 0;
      for (const name of dead) given.delete(name);
      // It would run the file as written, under a name that promises something else.
      if (hadAny && given.items.length === 0) this.#document.deleteIn(['variants', variant]);
    }
    for (const name of dead) params.delete(name);
    for (const section of DECLARING) {
      if (dead.length > 0 && namesIn(this.#document.get(section)).length === 0) this.#document.delete(section);
    }
  }

  #set(map: YAMLMap, name: string, value: unknown): void {
    const old: unknown = map.get(name, true);
    if (isNode(old) && canonical(old.toJSON()) === canonical(isNode(value) ? value.toJSON() : value)) return;
    const fresh = this.#document.createNode(value, { flow: true, aliasDuplicateObjects: false });
    map.set(name, isNode(old) ? Object.assign(fresh, { comment: old.comment }) : fresh);
  }

  #variants(): [string, YAMLMap][] {
    const variants = this.#document.get('variants');
    const names = namesIn(variants);
    return isMap(variants)
      ? variants.items.flatMap(({ value }, index) =>
          isMap(value) ? [[names[index] as string, value] as [string, YAMLMap]] : [],
        )
      : [];
  }

  #nameOf(node: unknown): string | undefined {
    return this.#declared.find((name) => isScalar(node) && node.value === `$${name}`);
  }

  #namesUnder(node: unknown): string[] {
    const names: string[] = [];
    if (isNode(node)) visit(node, { Scalar: (_, scalar) => void names.push(...[this.#nameOf(scalar) ?? []].flat()) });
    return names;
  }

  #used(): Set<string> {
    const { contents } = this.#document;
    const sections = namesIn(contents).filter((name) => !DECLARING.includes(name));
    return new Set(sections.flatMap((section) => this.#namesUnder(this.#document.get(section, true))));
  }
}
