// tools/finish-site.sh puts these at the top of the service worker.
/** Each file's SHA-256, by its path. */
declare const FILES: Record<string, string>;
declare const VERSION: string;
