import type { FastifyInstance } from "fastify";
import type { Site } from "../core/site.ts";
import { createPost } from "./create-post.ts";
import { downloadUpload } from "./downloads.ts";
import { editPost, removePost } from "./edit-post.ts";
import type { Serve } from "./gateway.ts";
import { listPosts, readPosts, readTopic } from "./read.ts";
import { notFound } from "./responses.ts";

export function addApiRoutes(app: FastifyInstance, site: Site, serve: Serve, storageUrl: string): void {
  app.get("/t/:id.json", serve(readTopic(site)));
  app.get("/t/:id/posts.json", serve(readPosts(site)));
  app.get("/posts.json", serve(listPosts(site)));
  app.post("/posts.json", serve(createPost(site)));
  app.put("/posts/:id.json", serve(editPost(site)));
  app.delete("/posts/:id.json", serve(removePost(site)));
  app.get("/uploads/short-url/:key", serve(downloadUpload(site, storageUrl)));
  // The rest of Discourse's API is refused to a granular key.
  app.setNotFoundHandler(serve({ action: "other", scope: null, handle: () => notFound }));
}
