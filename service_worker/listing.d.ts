/** The builder puts this at the top of the script, so each release has a different script. */
declare const LISTING: import("./release.js").Listing;
