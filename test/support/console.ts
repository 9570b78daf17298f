import { useBrowser } from "./browser.ts";
import { openStage } from "./stage.ts";

export const TOKEN = "a token for tests";

export const press = (control) => Promise.all([control.page().waitForEvent("load"), control.click()]);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Gives the calling suite a way to start a forum and a bot, with a browser that is signed in to its console. */
export function useConsole(server) {
  const openPage = useBrowser();

  return async ({ env, forum, browser, getKnowledge } = {}) => {
    const stage = await openStage(server, { env: { PODMEDIC_CONSOLE_TOKEN: TOKEN, ...env }, forum, getKnowledge });
    const page = await openPage(`${stage.bot.url}/console`, browser);
    await page.locator("[name=token]").fill(TOKEN);
    await press(page.locator("button.primary"));
    const visit = (name) => page.goto(`${stage.bot.url}/console/${name}`);
    async function ask({ title, raw }) {
      const post = stage.forum.openTopic({ title, raw });
      await stage.settled();
      return post;
    }
    async function tryPost(text, files = []) {
      if (!page.url().includes("/try")) await visit("try");
      await page.locator("[name=files]").setInputFiles(files);
      await page.locator("textarea").fill(text);
      await press(page.locator("button.primary"));
    }
    /** Presses a button that starts a job, and gives the notice of how that ended. */
    async function act(control) {
      await press(control);
      await stage.settled();
      await page.reload();
      return page.getByRole("status").innerText();
    }
    return { ...stage, page, visit, ask, tryPost, act, texts: (selector) => page.locator(selector).allInnerTexts() };
  };
}
