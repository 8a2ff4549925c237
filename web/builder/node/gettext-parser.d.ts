// The part of gettext-parser that we use. The package has no types of its own.

declare module "gettext-parser" {
  interface Entry {
    msgid: string;
    msgid_plural?: string;
    msgstr: string[];
    comments?: { reference?: string; flag?: string };
  }

  export const po: {
    parse(text: string): {
      headers?: Record<string, string>;
      translations: Record<string, Record<string, Entry> | undefined>;
    };
  };
}
