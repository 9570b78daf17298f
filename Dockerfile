FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Without --ignore-scripts, npm would build before the source is there.
RUN npm ci --ignore-scripts
COPY . ./
RUN npm run build

FROM node:24-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts
COPY --from=build /app/dist ./dist
COPY --from=build /app/knowledge ./knowledge
ENV HOST=0.0.0.0 PORT=8787
USER node
EXPOSE 8787
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve"]
