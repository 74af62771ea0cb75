import type { Expression } from "@skillwright/csharp";
import type { BoundFile, Member, Type } from "@skillwright/program";

/** In the order in which they matter to a reader. */
export const EFFECT_KINDS = [
  "database-write",
  "publish",
  "http",
  "grpc",
  "mail",
  "process",
  "file-write",
  "database-read",
  "file-read",
] as const;

export const OPERATIONS = ["delete", "insert", "update", "save"] as const;
export type WriteOperation = (typeof OPERATIONS)[number];

/** What a call does outside the process. */
export interface Effect {
  kind: (typeof EFFECT_KINDS)[number];
  /** An entity, a table, a message, an address. */
  name: string;
  /** Of a write. `save` commits what a unit of work holds. */
  operation?: WriteOperation | undefined;
  /** It changes all the rows that match a query, or a whole table. */
  bulk?: boolean | undefined;
  /** We cannot see what it does, as with a stored procedure, or whether it happens. */
  uncertain?: boolean | undefined;
  /** Of a message whose handlers all run in the process that sends it. */
  inProcess?: boolean | undefined;
  /** Of a read: an entity whose changes are written by the next `save`. */
  tracks?: Type | undefined;
  /** Of a file or a request: the values that say where it goes. Each is a path, a URL, or an object made from one. */
  addresses?: readonly PassedValue[] | undefined;
  /** Of a move: the path at which there is then no file. */
  moved?: BoundOperand | undefined;
}

/** An expression, with the file that binds it. */
export interface BoundOperand {
  file: BoundFile;
  expression: Expression;
}

/** Something that code hands over, as far as the path to it tells. */
export interface PassedValue {
  operand?: BoundOperand;
  type: Type;
  /** With `{?}` for each part that is only known at run time. */
  text: string;
  /** The last name of `FileMode.Create`. */
  constant: string | undefined;
  /** An argument of the `new` or the call that made it. */
  madeWith(position: number): PassedValue;
  /** What the code around last gave to one of its properties. */
  property(name: string): PassedValue;
  exists: boolean;
  /** It is a parameter, so other code has made it and may go on to use it. */
  isGiven: boolean;
}

/** A call of a package's or the framework's method. */
export interface LibraryCall {
  /** Without `Async`. It is `new` for a constructor, and `get_Name` or `set_Name` for a property. */
  method: string;
  member: Member | undefined;
  /** The type that the rule is `on`, with its arguments. */
  subject: Type;
  receiver: PassedValue;
  typeArguments: readonly Type[];
  /** By label, or else by position. An extension's receiver is not among them. */
  argument(position: number, label?: string): PassedValue;
  imports(namespace: string): boolean;
}

export interface EffectRule {
  /** Full names of types: the receiver is one of them, or derives from one. */
  on: readonly string[] | ((type: Type) => boolean);
  /** Methods, parted by spaces, each with its `Async` twin. Without, every method that no earlier rule has. */
  calls?: string;
  /** Undefined leaves the call to the rules after this one. */
  gives(use: LibraryCall): Effect | Effect[] | undefined;
}

export interface Effects {
  rules: readonly EffectRule[];
  /** Types such as `DbSet<T>`. A value of one reads `T` wherever it is used, unless it leads up to a write. */
  tables?: readonly string[];
}
