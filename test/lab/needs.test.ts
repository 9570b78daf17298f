import { describe, expect, it } from "vitest";
import { unmetNeeds } from "../../lab/programs/needs.ts";

const FILES = {
  "/etc/os-release": "ID=debian\nVERSION_CODENAME=bookworm\n",
  "/proc/self/cgroup": "4:memory:/\n1:cpu,cpuacct:/\n0::/\n",
  "/proc/sys/user/max_user_namespaces": "6000\n",
  "/proc/filesystems": "\text4\nnodev\toverlay\n",
  "/proc/sys/net/bridge/bridge-nf-call-iptables": "1\n",
};

function machine({ files = {}, ...rest } = {}) {
  const read = (path) => ({ ...FILES, ...files })[path] ?? "";
  return { platform: "linux", arch: "x64", uid: 0, has: () => true, read, ...rest };
}

describe("what the lab says that it needs", () => {
  it("is nothing on a machine that has it all", () => {
    expect(unmetNeeds(machine())).toEqual([]);
  });

  it("is only the system on another one", () => {
    expect(unmetNeeds(machine({ platform: "darwin", uid: 501 }))).toEqual(["Debian 12 on x86-64"]);
  });

  it("is everything that is missing, at once", () => {
    const lacking = machine({ uid: 1000, files: { "/proc/self/cgroup": "0::/\n" }, has: (it) => it !== "micromamba" });
    expect(unmetNeeds(lacking)).toEqual([
      expect.stringContaining("root"),
      expect.stringContaining("cgroup v1"),
      expect.stringContaining("micromamba"),
    ]);
  });
});
