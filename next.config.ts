import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // Else a lock file in a folder above this one is taken for the project's root.
  turbopack: { root: import.meta.dirname },
};

export default config;
