import { defineConfig } from 'batchyard';

export default defineConfig({
  // Besides uploads, a launch from the console or the API can read only these folders.
  inputFolders: ['data'],
});
