import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { fullImageName, standInFor } from "../../lab/programs/index.ts";
import { editObjects, manifestSource, planRelease } from "../../lab/release/index.ts";

const MANIFESTS = `
kind: StatefulSet
metadata: { name: cart-redis-server, namespace: cart }
spec:
  template:
    metadata: { labels: { role: member } }
    spec:
      volumes: [{ name: health, configMap: { defaultMode: 0755 } }]
      initContainers: [{ name: config-init, image: "redis:7.2" }]
      containers:
        - name: redis
          image: redis:7.2
          env: [{ name: AUTH, valueFrom: { secretKeyRef: { name: cart-password, key: word } } }]
          readinessProbe: { initialDelaySeconds: 30 }
        - name: sentinel
          image: redis:7.2
          readinessProbe: { initialDelaySeconds: 30, periodSeconds: 15, successThreshold: 3 }
---
kind: ConfigMap
metadata: { name: cart-redis-configmap }
data: { redis.conf: port 6379, sentinel.conf: sentinel down-after-milliseconds carts 10000 }
---
kind: Service
metadata: { name: cart-redis }
spec: { selector: { role: member } }
---
kind: Service
metadata: { name: cart-redis-front }
spec: { selector: { role: proxy } }
---
kind: Deployment
metadata: { name: cart-redis-haproxy }
spec:
  template:
    metadata: { labels: { role: proxy } }
    spec: { containers: [{ name: haproxy, image: "haproxy:3.0" }] }
---
kind: Deployment
metadata: { name: cart-api }
spec:
  template:
    metadata: { labels: { role: api } }
    spec: { containers: [{ name: api, image: "cart:1" }] }
`;

const folder = mkdtempSync(join(tmpdir(), "lab-release-"));
afterAll(() => rmSync(folder, { recursive: true }));

function source(text = MANIFESTS) {
  writeFileSync(join(folder, "manifests.yaml"), text);
  return manifestSource(join(folder, "manifests.yaml"));
}

const plan = async (wishes = {}, text = MANIFESTS) => planRelease(source(text), "a-cause", wishes);

describe("a release of the user's manifests", () => {
  it("has the names that its objects have, and leaves out the rest of the product", async () => {
    expect(await plan()).toMatchObject({
      fullName: "cart-redis",
      group: "carts",
      image: "redis:7.2",
      allImages: ["redis:7.2", "haproxy:3.0"],
      proxyService: "cart-redis-front",
      secret: { name: "cart-password", key: "word" },
      bringsSecret: false,
      startSeconds: 60,
      helmMajor: undefined,
    });
  });

  it("is applied in the lab's namespace, with numbers read as kubectl reads them", () => {
    const applied = JSON.stringify(source().objects);
    expect(applied).not.toContain('"namespace"');
    expect(applied).toContain(`"defaultMode":${0o755}`);
  });

  it.each([
    [{ needs: ["proxy", "password", "claims"] }, "its members have no volume claims"],
    [{ needs: ["helm"] }, "it is no Helm release"],
    [{ values: { hardAntiAffinity: false } }, "it has no Helm values to set"],
  ])("says why a scenario with %j does not fit", async (wishes, reason) => {
    expect(await plan(wishes)).toEqual({ reason });
  });

  it("does not fit with an image that the lab cannot stand in for", async () => {
    expect(await plan({}, MANIFESTS.replace("haproxy:3.0", "envoy:1"))).toEqual({
      reason: "the lab has no stand-in for the image envoy:1",
    });
  });

  it.each([
    ["", "It is no redis-ha"],
    [MANIFESTS.replace("name: sentinel", "name: exporter"), "It is no redis-ha"],
    ["replicas: 3", "something other than Kubernetes objects"],
  ])("is refused when the file is something else (%#)", async (text, message) => {
    await expect(plan({}, text)).rejects.toThrow(message);
  });

  it("takes an image in every container that shares the members', and a setting with a restart", () => {
    const values = { image: { repository: "mirror/redis", tag: "8" }, redis: { config: { maxmemory: "8mb" } } };
    const { objects } = source();
    const [servers, configuration] = editObjects(objects, values);
    const { metadata, spec } = servers.spec.template;
    expect([...spec.initContainers, ...spec.containers].map(({ image }) => image)).toEqual(
      Array(3).fill("mirror/redis:8"),
    );
    expect(configuration.data["redis.conf"]).toBe("port 6379\nmaxmemory 8mb\n");
    expect(metadata.annotations).toHaveProperty("checksum/init-config");
    expect(objects).toEqual(source().objects);
  });
});

describe("the lab's stand-in images", () => {
  it.each([
    ["redis:5.0.14-alpine", "lab.invalid/redis:6.2.6", "docker.io/library/redis:5.0.14-alpine"],
    ["mirror.test:5000/redis:10.0", "lab.invalid/redis:8.8.0", "mirror.test:5000/redis:10.0"],
    ["team/haproxy:2.0.25", "lab.invalid/haproxy:2.6.12-lenient", "docker.io/team/haproxy:2.0.25"],
    ["lab.invalid/redis:7.0.51", "lab.invalid/redis:7.0.51", "lab.invalid/redis:7.0.51"],
  ])("run %s as %s", (image, standIn, fullName) => {
    expect([standInFor(image), fullImageName(image)]).toEqual([standIn, fullName]);
  });
});
