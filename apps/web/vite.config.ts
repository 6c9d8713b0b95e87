import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The review report takes this one style sheet as it is, with its font inside.
    cssCodeSplit: false,
    assetsInlineLimit: 100_000,
    rollupOptions: {
      // This file's schemas are the server's; nothing here uses them, so they and zod are left out.
      treeshake: { moduleSideEffects: (id) => !id.endsWith('review-views/src/shapes.ts') },
      output: { assetFileNames: 'assets/[name][extname]' },
    },
  },
});
