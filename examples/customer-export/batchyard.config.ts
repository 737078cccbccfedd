import { defineConfig } from 'batchyard';

export default defineConfig({
  // So that the console offers the files for download.
  outputFolders: ['out'],
  alerts: {
    receivers: [{ name: 'chat', type: 'slack', url: process.env.SLACK_URL as string }],
    groupSeconds: 1,
  },
});
