/** What ends the name of a param in a `path`. */
type Separator =
  '/' | '{' | '}' | '.' | '-' | ':' | '*' | '\\' | '~' | '@' | ',' | ';' | '=' | '&' | '%' | '+' | ' ' | "'" | '|';

/** Reads a param's name up to its end, and gives it with the names in the rest of the path. */
type NamesFrom<Text extends string, Name extends string = ''> = Text extends `${infer First}${infer Rest}`
  ? First extends Separator
    ? Name | ParamsOf<Text>
    : NamesFrom<Rest, `${Name}${First}`>
  : Name;

/** The names of a path's params: `'id' | 'rest'` for `/files/:id/*rest`. A path that is only known as a string has none. */
export type ParamsOf<Path extends string> = Path extends `\\${string}${infer Rest}`
  ? ParamsOf<Rest>
  : Path extends `${':' | '*'}"${infer Quoted}"${infer Rest}`
    ? Quoted | ParamsOf<Rest>
    : Path extends `${':' | '*'}${infer Rest}`
      ? Exclude<NamesFrom<Rest>, ''>
      : Path extends `${infer _First}${infer Rest}`
        ? ParamsOf<Rest>
        : never;

type KeysOf<Props> = Props extends unknown ? keyof Props : never;

/** Those of `Names` whose prop cannot be the text that a URL gives. */
type NotText<Props, Names> = Props extends unknown
  ? Names extends keyof Props
    ? string extends Props[Names]
      ? never
      : [Props[Names]] extends [string | null | undefined]
        ? never
        : Names
    : never
  : never;

/** Asks for a field that no options have, so that the compiler's error spells out what is wrong. */
type Complaint<Message extends string> = [Message] extends [never] ? unknown : Record<Message, never>;

/** What a screen's options must also be, for its `path` to give it these props. */
export type PathRules<
  Path extends string,
  Props,
> = Complaint<`The path's param ${Exclude<ParamsOf<Path>, KeysOf<Props>>} is not among the props`> &
  ([NotText<Props, ParamsOf<Path>>] extends [never]
    ? unknown
    : | { schema: {} }
      | Complaint<`The path's param ${NotText<Props, ParamsOf<Path>>} is not text, so it needs a schema`>);
