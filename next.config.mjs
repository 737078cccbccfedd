// Not TypeScript, which an installed server would have to compile at each start.
/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run typecheck` does that, and a type error in someone's job must not keep the console from building.
  typescript: { ignoreBuildErrors: true },
  // Else a lock file in a folder above this one is taken for the project's root.
  turbopack: { root: import.meta.dirname },
};

export default config;
