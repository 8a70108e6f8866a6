/** The longest path and query that are read or written, in characters. */
export const MAX_URL_LENGTH = 16_384;
/** The longest stored stack, in characters. */
export const MAX_STORED_LENGTH = 1_000_000;
/** The most screens in a stored stack. */
export const MAX_STORED_SCREENS = 2000;
/** How deeply arrays and objects may nest inside a prop. */
export const MAX_VALUE_DEPTH = 32;
