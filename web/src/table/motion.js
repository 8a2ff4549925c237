// Every animation of the table. Each plays over a state that is already final, so any may be cut.

const EASE_OUT = "cubic-bezier(0.2, 0.75, 0.25, 1)";
const FLIP_MS = 220;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ delay: number, duration: number }} Timing */

export function motionAllowed() {
  return !reducedMotion.matches;
}

/**
 * @param {HTMLElement} element
 * @param {string} from A transform.
 * @param {Timing} timing
 */
export function glide(element, from, timing) {
  const frames = { transform: [from, element.style.transform] };
  return element.animate(frames, { ...timing, easing: EASE_OUT, fill: "backwards" });
}

/**
 * @param {HTMLElement} back
 * @param {HTMLElement} face
 * @param {number} delay
 */
export function flip(back, face, delay) {
  /** @type {KeyframeAnimationOptions} */
  const half = { duration: FLIP_MS / 2, fill: "backwards" };
  back.animate(
    { transform: ["scaleX(1)", "scaleX(0)"], opacity: [1, 1] },
    { ...half, delay, easing: "ease-in" },
  );
  face.animate(
    { transform: ["scaleX(0)", "scaleX(1)"] },
    { ...half, delay: delay + FLIP_MS / 2, easing: "ease-out" },
  );
}

/**
 * Restart the stylesheet's animation of this name, which has a still form for reduced motion.
 * @param {Element} element
 * @param {"shake" | "pulse"} name
 */
export function flash(element, name) {
  element.classList.add(name);
  const animations = element.getAnimations({ subtree: true });
  const own = animations.filter(
    (a) => a instanceof CSSAnimation && a.animationName.startsWith(name),
  );
  for (const animation of own) animation.currentTime = 0;
  const clear = () => element.classList.remove(name);
  Promise.all(own.map((animation) => animation.finished)).then(clear, clear);
}
