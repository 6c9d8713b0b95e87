/** @type {import('next').NextConfig} */
export default {
  // Bolchal reads its models from its own folder and starts processes from there, so it stays in node_modules.
  serverExternalPackages: ['bolchal'],

  // A standalone build copies only the files that it can trace. These are opened by path, or by Bolchal's processes.
  output: 'standalone',
  outputFileTracingIncludes: {
    '/api/analyze': ['node_modules/{bolchal,onnxruntime-common,onnxruntime-node,tokenizers}/**'],
  },
};
