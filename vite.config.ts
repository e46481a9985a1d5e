import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const notices = 'assets/third-party-notices.txt';

// `vite build --mode staff` and `--mode exam`. They share no chunk, so the exam pages stay small.
export default defineConfig(({ mode }) => ({
  root: `src/${mode}`,
  base: `/static/${mode}/`,
  plugins: [react()],
  // The server replaces this in each page that it sends.
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    outDir: `../../dist/web/${mode}`,
    emptyOutDir: true,
    // The Content Security Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Minifying drops the libraries' licence comments, so their texts are served beside the scripts.
    license: { fileName: notices },
    rolldownOptions: {
      output: {
        // All that the entry imports is one file, which compresses better than dozens and runs in the order of import.
        codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
        postBanner: ({ isEntry }) => (isEntry ? `/*! Licences: /static/${mode}/${notices} */` : ''),
      },
    },
    chunkSizeWarningLimit: 700,
  },
}));
