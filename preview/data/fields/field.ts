import { deepClone } from "../objects.ts";
import type { Data, Loose } from "../types.ts";

export interface CleanOptions {
  /** The value is a change, so keys that it lacks are left out. */
  partial?: boolean;
  /** The data of the model being cleaned. */
  source?: Data;
}

export class DataModelValidationError extends Error {}

const defaultsByClass = new WeakMap<object, Data>();

/** Worked out once for each class, since a page makes thousands of fields as it starts. */
function defaultsOf(cls: typeof DataField): Data {
  if (!defaultsByClass.has(cls)) defaultsByClass.set(cls, cls._defaults);
  return defaultsByClass.get(cls)!;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: Loose;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  options: Data;
  name: string | undefined;
  parent: DataField | undefined;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options: Data = {}, { name, parent }: Data = {}) {
    this.options = options;
    this.name = name;
    this.parent = parent;
    const defaults = defaultsOf(this.constructor as typeof DataField);
    Object.assign(this, defaults);
    for (const key in options) if (Object.hasOwn(defaults, key)) (this as Data)[key] = options[key];
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  apply(visit: (this: DataField, value: Loose, options: Data) => Loose, value?: Loose, options: Data = {}): Loose {
    return visit.call(this, value, options);
  }

  getInitialValue(source?: Data): Loose {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this._emptyValue(source) ?? (this.nullable ? null : undefined);
  }

  /** What a required field with no `initial` starts as. */
  protected _emptyValue(_source?: Data): Loose {
    return undefined;
  }

  clean(value: Loose, options: CleanOptions = {}): Loose {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    const cast = this._cast(value);
    return cast === null ? null : this._cleanType(cast, options);
  }

  protected _cast(value: Loose): Loose {
    return value;
  }

  protected _cleanType(value: Loose, _options: CleanOptions): Loose {
    return value;
  }

  /** Gives the failure, or nothing if the value is valid. */
  validate(value: Loose, options: CleanOptions = {}): DataModelValidationError | undefined {
    try {
      if (value === undefined) {
        if (this.required) throw new Error("may not be undefined");
      } else if (value === null) {
        if (!this.nullable) throw new Error("may not be null");
      } else if (this._validateType(value, options) === false || this.options.validate?.(value, options) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      return new DataModelValidationError(`${this.fieldPath}: ${(error as Error).message}`);
    }
  }

  protected _validateType(_value: Loose, _options: CleanOptions): boolean | void {}

  initialize(value: Loose, _model?: Loose): Loose {
    return value;
  }

  toObject(value: Loose): Loose {
    return value;
  }

  /** Runs the migrations of models nested in this field. */
  migrateSource(_source: Data, _value: Loose): void {}

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  protected _adopt<F extends DataField>(child: F, name: string): F {
    if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (child.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
    child.name = name;
    child.parent = this;
    return child;
  }
}
