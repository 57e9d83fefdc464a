# Any Debian-based image with Node 20.19 or later, and npm, will do.
ARG BASE=docker.io/library/node:22-bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN npm run build -- --filter=@tiletrio/server

# The command is a bundle that holds the site, and needs only the two database drivers beside it.
WORKDIR /app
RUN cp -R /source/apps/server/dist /source/package.json /source/LICENSE . \
  && npm pkg delete devDependencies overrides scripts \
  && npm install --ignore-scripts --no-audit --no-fund

FROM ${BASE}
COPY --from=build /app /app
RUN ln -s /app/dist/cli.js /usr/local/bin/tiletrio && install -d -o 1000 -g 1000 /data
ENV HOST=0.0.0.0 PORT=2048 DATABASE_URL=file:/data/tiletrio.db
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 2048
HEALTHCHECK --interval=30s --timeout=15s --start-period=30s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["tiletrio"]
