import { Segmenter } from "unicode-segmenter/intl-adapter";

// It splits text into graphemes only, which is all that the site asks for.
Object.assign(Intl, { Segmenter });
