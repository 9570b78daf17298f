import type { FlarumAccess } from "../../../bot/forum/flarum/index.ts";
import { readStaffGroups } from "../../forum.ts";
import type { Settings } from "../../settings/index.ts";
import { type Check, failure, notChecked, ok, warning } from "./check.ts";

export const WITHOUT_EDITING =
  "The bot then corrects or withdraws a reply by posting another, and the old one stays. " +
  "To avoid that, set Admin, Permissions, Allow post editing to Indefinitely; it applies to all members.";

export const WITHOUT_MARKDOWN =
  "Enable the Markdown extension: without it the marker is shown as text, and the bot cannot know its replies.";

/** Guest and Member, which Flarum never lists among a user's groups. */
const IMPLIED_GROUPS = [2, 3];

/** A missing right to edit or download is a warning: the bot works without them. */
export function checkFlarumRights(access: FlarumAccess, settings: Settings): Check[] {
  return [
    checkAccess(access),
    checkMarkdown(access.hasMarkdown),
    checkTags(access.tags, settings.PODMEDIC_CATEGORIES),
    checkStaff(access.groups, readStaffGroups(settings)),
    checkEditing(access.canEditLater),
    checkDownloads(access.canDownload),
  ];
}

function checkAccess({ suspended, canRead }: FlarumAccess): Check {
  if (suspended) return failure("Access", "The account is suspended. Lift the suspension on its profile page.");
  if (canRead) return ok("Access", "It may read the forum.");
  return failure("Access", "It may not read the forum. Activate the account, and grant its group View forum.");
}

function checkMarkdown(hasMarkdown: boolean | null): Check {
  if (hasMarkdown === null)
    return notChecked("Markdown", "The forum's script could not be read. `podmedic doctor --write TOPIC` shows it.");
  return hasMarkdown ? ok("Markdown", "The extension is enabled.") : failure("Markdown", WITHOUT_MARKDOWN);
}

function checkTags(tags: Map<number, string>, watched: number[] | null): Check {
  const all = tags.size > 0 ? `Tags: ${list(tags, [...tags.keys()])}.` : "It sees no tags.";
  if (watched === null) return ok("Tags", `It watches all. ${all}`);
  const unknown = watched.filter((id) => !tags.has(id));
  if (unknown.length === 0) return ok("Tags", `It watches ${list(tags, watched)}.`);
  return failure("Tags", `PODMEDIC_CATEGORIES names ${unknown.join(", ")}, but the bot sees no such tag. ${all}`);
}

function checkStaff(groups: Map<number, string>, staff: number[]): Check {
  const usable = [...groups.keys()].filter((id) => !IMPLIED_GROUPS.includes(id));
  const unknown = staff.filter((id) => !usable.includes(id));
  if (unknown.length === 0)
    return ok("Staff", `It obeys ${list(groups, staff)}. Visible groups: ${list(groups, usable)}.`);
  return (unknown.length === staff.length ? failure : warning)(
    "Staff",
    `FLARUM_STAFF_GROUPS names ${unknown.join(", ")}, whose members the bot cannot tell from others, so it ignores their staff commands. ` +
      `A hidden group does not work. Visible groups: ${list(groups, usable)}.`,
  );
}

function checkEditing(canEditLater: boolean | null): Check {
  if (canEditLater) return ok("Editing", "It may edit its replies after others have answered.");
  if (canEditLater === false)
    return warning("Editing", `It may no longer edit some of its replies. ${WITHOUT_EDITING}`);
  return notChecked("Editing", `By default Flarum ends the right to edit at the next reply. ${WITHOUT_EDITING}`);
}

function checkDownloads(canDownload: boolean | null): Check {
  if (canDownload === null) return ok("Files", "The forum has no FoF Upload extension, so posts have no files.");
  if (canDownload) return ok("Files", "It may download attached files.");
  return warning(
    "Files",
    "It may not download files, so it asks people to paste an attached log. Images in a post are still read. " +
      "Grant its group Download files under Admin, Permissions.",
  );
}

function list(names: Map<number, string>, ids: number[]): string {
  return ids.map((id) => `${id} (${names.get(id)})`).join(", ");
}
