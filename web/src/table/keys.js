// Names keys alike on every keyboard layout.

/**
 * What a key types, in lower case. Where that is no use, as with a Cyrillic letter or AZERTY's
 * digit row, it is the letter or digit in the same place on a US keyboard.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, shiftKey }) {
  const digit = code.startsWith("Digit") && !shiftKey;
  const foreignLetter = code.startsWith("Key") && /\P{ASCII}/u.test(key);
  return (digit || foreignLetter ? code.slice(-1) : key).toLowerCase();
}
