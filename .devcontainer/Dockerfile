# Debian's own Node.js is too old for ESLint.
FROM node:22-bookworm AS node
FROM golang:1.26-bookworm
COPY --from=node /usr/local/bin/ /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/ /usr/local/lib/node_modules/
