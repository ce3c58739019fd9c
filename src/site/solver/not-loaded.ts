// The site's build puts this in the place of the solver that each game imports. load.ts downloads the real one.
export const solver = undefined;
