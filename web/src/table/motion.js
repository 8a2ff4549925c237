// Every animation of the table. Each plays over a state that is already final, so any may be cut.

const EASE_OUT = "cubic-bezier(0.2, 0.75, 0.25, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Timing
 * @property {number} delay
 * @property {number} duration
 * @property {number} total How long until the last card that set off with this one has landed.
 */

export function motionAllowed() {
  return !reducedMotion.matches;
}

/**
 * @param {HTMLElement} element
 * @param {string} from A transform.
 * @param {Timing} timing
 */
export function glide(element, from, timing) {
  return play(element, from, element.style.transform, EASE_OUT, timing);
}

/**
 * The back narrows to an edge, and the face widens from it.
 * @param {HTMLElement} back
 * @param {HTMLElement} face
 * @param {Timing} timing
 */
export function flip(back, face, { delay, duration, total }) {
  const half = { duration: duration / 2, total };
  play(back, "scaleX(1)", "scaleX(0)", "ease-in", { ...half, delay });
  return play(face, "scaleX(0)", "scaleX(1)", "ease-out", {
    ...half,
    delay: delay + half.duration,
  });
}

/**
 * Waiting is written into the keyframes, so that cards which go in turn start and end as one
 * animation would. Each separate start or end would cost the main thread a repaint.
 * @param {HTMLElement} element
 * @param {string} from
 * @param {string} to
 * @param {string} easing
 * @param {Timing} timing
 */
function play(element, from, to, easing, { delay, duration, total }) {
  const frames = [
    { transform: from, offset: 0 },
    { transform: from, offset: delay / total, easing },
    { transform: to, offset: (delay + duration) / total },
    { transform: to, offset: 1 },
  ];
  return element.animate(frames, total);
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
