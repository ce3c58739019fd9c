import { useChoice } from "./use-choice.ts";

/** Like `useChoice`, for whole screens. The button that was pressed goes with its screen, so the new one's title takes the focus. */
export function useScreens<Screen>(initial: Screen): [Screen, (screen: Screen) => () => void] {
  const [screen, show] = useChoice(initial);
  return [
    screen,
    (next) => () => {
      show(next)();
      requestAnimationFrame(focusTitle);
    },
  ];
}

function focusTitle(): void {
  const title = document.querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  title?.focus();
}
