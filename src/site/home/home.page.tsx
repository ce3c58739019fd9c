import "../../ui/board/backdrops.css";
import "./home.css";
import type { JSX } from "preact";
import { MAIN_GAME } from "../../games/catalogue.ts";
import skunkArt from "../../ui/art/skunk.svg";
import { DicePair } from "../../ui/board/die.tsx";
import { Figure } from "../../ui/board/figure.tsx";
import { HAS_SERVER, linkTo } from "../../ui/links.ts";
import { SitePage } from "../shell/site-page.tsx";
import { GameTiles } from "./game-tiles.tsx";

function Hero(): JSX.Element {
  return (
    <section class="hero woods">
      <div class="hero-words">
        <h1>Bank it, or risk one more roll?</h1>
        <p>Every roll adds to your score. One little 1, and the skunk takes it away.</p>
        <div class="row">
          <a class="button primary large" href={linkTo(MAIN_GAME.id)}>
            Play Skunk
          </a>
          <a class="button large" href={linkTo("learn")}>
            How to play
          </a>
        </div>
      </div>
      <div class="hero-art" aria-hidden="true">
        <DicePair roll={[5, 1]} />
        <img src={skunkArt} alt="" width="190" height="172" />
      </div>
    </section>
  );
}

function Together(): JSX.Element {
  return (
    <section class="home-section">
      <h2>Play together</h2>
      <ul class="tiles">
        <li class="card invitation">
          <p>
            One screen for the family, or the projector for a class. Everyone else joins from a phone, with no
            account.
          </p>
          <a class="button primary" href={linkTo("host")}>
            Host a game
          </a>
        </li>
        <li class="card invitation">
          <p>Has someone given you a six-letter code? That and a name are all you need.</p>
          <a class="button secondary" href={linkTo("join")}>
            Join a game
          </a>
        </li>
        <li class="card invitation">
          <p>Games of Skunk against the computer are ranked. Who has the best total today?</p>
          <a class="button" href={linkTo("leaderboard")}>
            Leaderboard
          </a>
        </li>
      </ul>
    </section>
  );
}

function Teach(): JSX.Element {
  return (
    <section class="home-section">
      <h2>Teach and understand</h2>
      <ul class="tiles">
        <li class="card invitation">
          <p>A 45-minute maths lesson on choice and chance, with a plan, score sheets and a worksheet.</p>
          <a class="button primary" href={linkTo("learn/lesson")}>
            See the lesson
          </a>
        </li>
        <li class="card invitation">
          <p>No devices in class? Big dice at the front, names to tap, and a debrief afterwards.</p>
          <a class="button secondary" href={linkTo("class")}>
            Projector game
          </a>
        </li>
        <li class="card invitation">
          <p>Play with the odds, race your own strategies, and see what perfect play would do.</p>
          <a class="button" href={linkTo("lab")}>
            Open the lab
          </a>
        </li>
      </ul>
    </section>
  );
}

function Primer(): JSX.Element {
  return (
    <section class="home-section">
      <h2>Skunk in ten seconds</h2>
      <ul class="tiles">
        <li class="card primer">
          <DicePair roll={[4, 6]} />
          <p>
            <b>Stand</b> and the dice add up, roll after roll.
          </p>
        </li>
        <li class="card primer">
          <Figure seat={0} pose="sitting" />
          <p>
            <b>Sit</b> and those points are banked.
          </p>
        </li>
        <li class="card primer">
          <DicePair roll={[1, 1]} />
          <p>
            <b>A 1</b> costs you the round. Two cost you everything.
          </p>
        </li>
      </ul>
    </section>
  );
}

export default function HomePage(): JSX.Element {
  return (
    <SitePage>
      <Hero />
      <GameTiles />
      <Primer />
      {HAS_SERVER && <Together />}
      <Teach />
    </SitePage>
  );
}
