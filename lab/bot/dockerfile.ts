import { cp, mkdir, readFile } from "node:fs/promises";
import { basename, join, matchesGlob, relative } from "node:path";
import { run, succeeded } from "../shell.ts";

/** The last stage's files, without the base image's, and its settings under the names that an image gives them. */
export interface Image {
  root: string;
  config: { WorkingDir: string; User: string; Env: string[]; Entrypoint: string[]; Cmd: string[] };
}

/** Copies what Docker would send to its engine. */
export async function copyContext(project: string, context: string): Promise<void> {
  const ignored = (await readFile(join(project, ".dockerignore"), "utf8")).split("\n").filter(Boolean);
  const filter = (path: string) => !ignored.some((pattern) => matchesGlob(relative(project, path), pattern));
  await cp(project, context, { recursive: true, filter });
}

/** Follows the Dockerfile in plain folders, one for each stage. It needs no Docker engine. */
export async function followDockerfile(context: string, folder: string): Promise<Image> {
  const startStage = (name = "last"): Image => ({
    root: join(folder, name),
    config: { WorkingDir: "/", User: "root", Env: [], Entrypoint: [], Cmd: [] },
  });
  let image = startStage();
  for (const line of (await readFile(join(context, "Dockerfile"), "utf8")).split("\n")) {
    const [, instruction, rest = ""] = /^([A-Z]+) (.*)/.exec(line) ?? [];
    const words = rest.split(" ");
    const cwd = join(image.root, image.config.WorkingDir);
    if (instruction === "FROM") image = startStage(words[2]);
    if (instruction === "WORKDIR") image.config.WorkingDir = rest;
    if (instruction === "WORKDIR") await mkdir(join(image.root, rest), { recursive: true });
    if (instruction === "RUN") await succeeded(line, run(["sh", "-c", rest], { cwd, seconds: 900 }));
    if (instruction === "USER") image.config.User = rest;
    if (instruction === "ENV") image.config.Env.push(...words);
    if (instruction === "ENTRYPOINT") image.config.Entrypoint = JSON.parse(rest);
    if (instruction === "CMD") image.config.Cmd = JSON.parse(rest);
    if (instruction !== "COPY") continue;
    const stage = /^--from=(\S+)/.exec(rest)?.[1];
    const target = words.pop() ?? "";
    for (const source of stage ? words.slice(1) : words) {
      const from = join(stage ? join(folder, stage) : context, source);
      await cp(from, join(cwd, target, target.endsWith("/") ? basename(source) : ""), { recursive: true });
    }
  }
  return image;
}
