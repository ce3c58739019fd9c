import "./skunk-face.css";
import type { JSX } from "preact";
import skunkArt from "../../../ui/art/skunk.svg";

/** The boxed game's dice have a skunk where the 1 would be. */
export const SKUNK_FACE: JSX.Element = <img class="die-picture" src={skunkArt} alt="" />;
