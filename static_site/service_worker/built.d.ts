// The build writes these at the top of service-worker.js.

declare const VERSION: string;
/** The SHA-256 of each file of the site, by its path. */
declare const DIGESTS: Record<string, string>;
