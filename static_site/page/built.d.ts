// The build writes built.js.

/** The bytes in each part of the engine. */
export const SIZES: Record<string, number>;
/** The reply to the call "examples", as JSON. */
export const EXAMPLES: string;
export const SCHEMA_VERSION: number;
/** The calls that may well take their whole time limit. */
export const SLOW_CALLS: string[];
