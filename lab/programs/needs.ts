import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export interface Machine {
  readonly platform: string;
  readonly arch: string;
  readonly uid: number | undefined;
  /** A file's text, or "" when there is no such file. */
  read(path: string): string;
  has(program: string): boolean;
}

export const thisMachine: Machine = {
  platform: process.platform,
  arch: process.arch,
  uid: process.getuid?.(),
  read: (path) => (existsSync(path) ? readFileSync(path, "utf8") : ""),
  has: (program) => (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program))),
};

const PROGRAMS = {
  "apt-get": "Debian's apt",
  "dpkg-deb": "Debian's dpkg",
  flock: "Debian's util-linux",
  ip: "Debian's iproute2",
  micromamba: "conda-forge's micromamba",
  nsenter: "Debian's util-linux",
  openssl: "Debian's openssl",
  unshare: "Debian's util-linux",
};

/** What the lab needs and this machine lacks, each as the end of "The lab needs …". */
export function unmetNeeds(machine: Machine): string[] {
  if (machine.platform !== "linux" || machine.arch !== "x64") return ["Debian 12 on x86-64"];
  const needs: [string, boolean][] = [
    ["Debian 12, whose packages it unpacks", /^VERSION_CODENAME=bookworm$/m.test(machine.read("/etc/os-release"))],
    ["root, to create namespaces and cgroups", machine.uid === 0],
    [
      "cgroup v1 (boot with systemd.unified_cgroup_hierarchy=0)",
      /^\d+:memory:/m.test(machine.read("/proc/self/cgroup")),
    ],
    ["user namespaces (user.max_user_namespaces is 0)", Number(machine.read("/proc/sys/user/max_user_namespaces")) > 0],
    ["the overlay file system (modprobe overlay)", /\boverlay$/m.test(machine.read("/proc/filesystems"))],
    [
      "netfilter on bridges (modprobe br_netfilter)",
      machine.read("/proc/sys/net/bridge/bridge-nf-call-iptables") !== "",
    ],
    ...Object.entries(PROGRAMS).map(([name, from]): [string, boolean] => [`${name}, from ${from}`, machine.has(name)]),
  ];
  return needs.filter(([, met]) => !met).map(([need]) => need);
}
