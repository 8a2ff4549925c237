/** The path that the app is served under, such as "/games/spider/". It names all that we store. */
export const scope = new URL(".", location.href).pathname;
