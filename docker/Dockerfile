FROM node:22-slim AS build
ENV ONNXRUNTIME_NODE_INSTALL=skip
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts && node dist/cli.js prune

FROM node:22-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ffmpeg tesseract-ocr tesseract-ocr-hin \
  && rm -r /var/lib/apt/lists
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/models models
COPY --from=build /app/config config
COPY --from=build /app/dist dist
RUN install -d -o node /data
VOLUME /data
USER node
ENV BOLCHAL_HOST=0.0.0.0 BOLCHAL_PORT=8080 BOLCHAL_HOME=/data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:8080/ready').then((reply) => process.exit(+!reply.ok))"]
ENTRYPOINT ["node", "--max-semi-space-size=64", "dist/cli.js"]
CMD ["serve"]
