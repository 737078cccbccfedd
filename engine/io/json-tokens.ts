/**
 * Finds the numbers in JSON text, and the strings so that none is searched. Only a number has groups: its whole part,
 * its fraction and its exponent.
 */
export const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?/gi;
