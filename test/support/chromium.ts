import { findProgram } from './server-process.ts';

/** The system's own Chromium or Chrome, so that nothing has to be downloaded. The headless shell takes the least CPU. */
export function findChromium(): string | undefined {
  return ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
}
