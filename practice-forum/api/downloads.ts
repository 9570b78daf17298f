import { z } from "zod";
import type { Site } from "../core/site.ts";
import type { Endpoint } from "./gateway.ts";
import { type ApiResponse, notFound, redirect } from "./responses.ts";

const uploadParams = z.object({ key: z.string() });

export function downloadUpload(site: Site, storageUrl: string): Endpoint {
  return {
    action: "download",
    scope: null,
    handle(request) {
      const { key } = uploadParams.parse(request.params);
      if (!site.uploads.has(key)) return notFound;
      if (site.settings.uploadStorage === "redirect") return redirect(`${storageUrl}/original/${key}`);
      return sendFile(site, key);
    },
  };
}

export function downloadFromStorage(site: Site): Endpoint {
  return {
    action: "storage",
    scope: null,
    handle: (request) => sendFile(site, uploadParams.parse(request.params).key),
  };
}

function sendFile(site: Site, key: string): ApiResponse {
  const upload = site.uploads.get(key);
  if (!upload) return notFound;
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(upload.filename)}`;
  return { status: 200, body: upload.content, headers: { "content-disposition": disposition } };
}
