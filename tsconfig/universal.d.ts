// The core is checked without DOM or Node types. These are the only host globals that it may use.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}
