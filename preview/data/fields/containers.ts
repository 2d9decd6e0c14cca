import { deepClone, isPlainObject } from "../objects.ts";
import { applyChanges, splitKey } from "../operators.ts";
import type { Data, Loose } from "../types.ts";
import { type CleanOptions, DataField } from "./field.ts";

function mapValues(object: Data, change: (value: Loose, key: string) => Loose): Data {
  const mapped = { ...object };
  for (const key in mapped) mapped[key] = change(mapped[key], key);
  return mapped;
}

function check(field: DataField, value: Loose, options: CleanOptions): void {
  const failure = field.validate(value, options);
  if (failure) throw failure;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(_source?: Data): Data {
    return {};
  }

  protected override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  protected override _validateType(value: Loose, _options: CleanOptions): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: Loose, _model?: Loose): Loose {
    return deepClone(value);
  }

  override toObject(value: Loose): Loose {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => boolean | void) | undefined;
  element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options?: Data, context?: Data) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  protected override _cleanType(value: Data, options: CleanOptions): Data {
    for (const key of Object.keys(value)) {
      const [operator, name] = splitKey(key);
      if (this.validateKey?.(name) === false) delete value[key];
      else if (operator !== "-=") {
        value[key] = this.element.clean(value[key], { ...options, partial: options.partial && !operator });
      }
    }
    return value;
  }

  protected override _validateType(value: Loose, options: CleanOptions): void {
    super._validateType(value, options);
    for (const [key, entry] of Object.entries(value)) {
      if (!key.startsWith("-=")) check(this.element, entry, options);
    }
  }

  override initialize(value: Loose, model?: Loose): Loose {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: Loose): Loose {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }

  override migrateSource(source: Data, value: Loose): void {
    if (isPlainObject(value)) for (const entry of Object.values(value)) this.element.migrateSource(source, entry);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SchemaField extends DataField {
  fields: Record<string, DataField>;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options?: Data, context?: Data) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override apply(visit: Parameters<DataField["apply"]>[0], value: Data = {}, options: Data = {}): Data {
    visit.call(this, value, options);
    return mapValues(this.fields, (field: DataField, name) => field.apply(visit, value?.[name], options));
  }

  protected override _emptyValue(source?: Data): Data {
    return this._cleanType({}, { source });
  }

  protected override _cast(value: Loose): Data {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  protected override _cleanType(value: Data, { partial, source = value }: CleanOptions): Data {
    return partial ? this.#cleanChange(value, source) : this.#cleanWhole(value, source);
  }

  #cleanWhole(value: Data, source: Data): Data {
    for (const key in value) if (!this.has(key) && splitKey(key)[0]) applyOperator(value, key);
    const options = { source };
    for (const name in this.fields) value[name] = this.fields[name]!.clean(value[name], options);
    for (const key in value) if (!this.has(key)) delete value[key];
    return value;
  }

  #cleanChange(change: Data, source: Data): Data {
    for (const key of Object.keys(change)) {
      const [operator, name] = splitKey(key);
      const field = this.get(name);
      if (!field || change[key] === undefined) delete change[key];
      else if (operator !== "-=") change[key] = field.clean(change[key], { source, partial: !operator });
    }
    return change;
  }

  protected override _validateType(value: Loose, { partial, source = value }: CleanOptions): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
    const options = { partial, source };
    for (const name in this.fields) if (!partial || name in value) check(this.fields[name]!, value[name], options);
  }

  override initialize(value: Loose, model?: Loose): Loose {
    return value && mapValues(this.fields, (field: DataField, name) => field.initialize(value[name], model));
  }

  override toObject(value: Loose): Loose {
    return value && mapValues(this.fields, (field: DataField, name) => field.toObject(value[name]));
  }

  override migrateSource(source: Data, value: Loose): void {
    if (isPlainObject(value)) for (const name in this.fields) this.fields[name]!.migrateSource(source, value[name]);
  }
}

function applyOperator(value: Data, key: string): void {
  applyChanges(value, { [key]: value[key] });
  delete value[key];
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options?: Data, context?: Data) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  protected override _emptyValue(): Loose[] {
    return [];
  }

  /** `{1: x}`, which `"list.1"` expands to, becomes a new array with a hole: the old elements are lost. */
  protected override _cast(value: Loose): Loose[] {
    if (value instanceof Set) return [...value];
    if (!isPlainObject(value)) return Array.isArray(value) ? value : [value];
    const list: Loose[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return list;
  }

  protected override _cleanType(value: Loose[], options: CleanOptions): Loose[] {
    return Array.from(value, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: Loose, options: CleanOptions): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    for (const entry of value) check(this.element, entry, { ...options, partial: false });
  }

  override initialize(value: Loose, model?: Loose): Loose {
    return value && value.map((entry: Loose) => this.element.initialize(entry, model));
  }

  override toObject(value: Loose): Loose {
    return value && Array.from(value, (entry) => this.element.toObject(entry));
  }

  override migrateSource(source: Data, value: Loose): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(source, entry);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SetField extends ArrayField {
  override initialize(value: Loose, model?: Loose): Loose {
    return value && new Set(super.initialize(value, model));
  }
}

export class EmbeddedDataField extends SchemaField {
  model: Loose;

  constructor(model: Loose, options?: Data, context?: Data) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  protected override _validateType(value: Loose, options: CleanOptions): void {
    super._validateType(value, options);
    if (!options.partial) this.model.validateJoint(value);
  }

  override initialize(value: Loose, parent?: Loose): Loose {
    return value && new this.model(value, { parent, adopt: true });
  }

  override toObject(value: Loose): Loose {
    return value && value.toObject(false);
  }

  override migrateSource(_source: Data, value: Loose): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}
