import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run typecheck` does that, and a type error in someone's job must not keep the console from building.
  typescript: { ignoreBuildErrors: true },
  // Else a lock file in a folder above this one is taken for the project's root.
  turbopack: { root: import.meta.dirname },
};

export default config;
