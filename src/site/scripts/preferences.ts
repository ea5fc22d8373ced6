export const THEME_KEY = 'offset-zero:theme:1';
export const LANGUAGE_KEY = 'offset-zero:language:1';
/** `whole` or `lessons`. */
export const READING_MODE_KEY = 'offset-zero:reading-mode:1';
