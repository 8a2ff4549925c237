// The builder has esbuild import these as text.

declare module "*.svg" {
  const text: string;
  export default text;
}
