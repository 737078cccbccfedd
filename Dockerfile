# Untried: no Docker engine was at hand to build it. See docs/deploying.md.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' > package.json \
  && npm install /tmp/batchyard-*.tgz

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app .
RUN install -d -o node -g node jobs /data
USER node
ENV BATCHYARD_HOST=0.0.0.0 BATCHYARD_DATA=/data BATCHYARD_LOG_FORMAT=json PATH=/app/node_modules/.bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/v1/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["batchyard", "serve"]
