// Papa Parse's own types would bring in all of Node's. The full check still uses them.

declare const Papa: {
  parse<Row>(text: string, options: object): { data: Row[]; errors: { code: string; row?: number }[] };
  unparse(rows: unknown[], options: object): string;
};
export default Papa;
