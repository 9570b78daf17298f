import { z } from "zod";

// Flarum speaks JSON:API: a resource refers to others by id, and those come in `included`.
// Each schema asks only for what the bot uses, because extensions add and leave out the rest.

const id = z.coerce.number().int().positive();
const time = z.string().transform(Date.parse).pipe(z.number());
const flag = z.coerce.boolean().optional();
const reference = z.object({ id }).transform((resource) => resource.id);
const toOne = z.object({ data: reference.nullable() }).optional();
const toMany = z.object({ data: z.array(reference) }).optional();

const postSchema = z.object({
  id,
  attributes: z.object({
    number: id,
    createdAt: time,
    editedAt: time.nullish(),
    contentType: z.string(),
    contentHtml: z.string().nullish(),
    // The source, which comes only while the bot may edit the post. In an event, such as a lock, it is an object.
    content: z.string().optional().catch(undefined),
    canEdit: flag,
    isHidden: flag,
    isApproved: flag,
  }),
  // A deleted account's post has no user.
  relationships: z.object({ user: toOne, editedUser: toOne, discussion: toOne }).default({}),
});

const userSchema = z.object({
  id,
  attributes: z.object({ username: z.string(), displayName: z.string(), suspendedUntil: time.nullish() }),
  relationships: z.object({ groups: toMany }).default({}),
});

const discussionSchema = z.object({
  id,
  attributes: z.object({
    title: z.string(),
    isLocked: flag,
    isHidden: flag,
    isApproved: flag,
    isPrivateDiscussion: flag,
    hasBestAnswer: flag,
  }),
  relationships: z.object({ posts: toMany, tags: toMany, bestAnswerPost: toOne }).default({}),
});

const tagSchema = z.object({ id, attributes: z.object({ name: z.string() }) });
const groupSchema = z.object({ id, attributes: z.object({ namePlural: z.string() }) });

const includedSchema = z
  .array(z.looseObject({ type: z.string() }))
  .default([])
  .transform((resources): unknown => {
    const ofType = (name: string): object[] => resources.filter(({ type }) => type === name);
    return Object.fromEntries(["posts", "users", "discussions", "tags", "groups"].map((name) => [name, ofType(name)]));
  });

function byId<T extends { id: number }>(schema: z.ZodType<T>): z.ZodType<Map<number, T>> {
  return z.array(schema).transform((resources) => new Map(resources.map((resource) => [resource.id, resource])));
}

export const postsDocument = z.object({
  data: z.array(postSchema),
  included: includedSchema.pipe(z.object({ users: byId(userSchema), discussions: byId(discussionSchema) })),
});

export const discussionDocument = z.object({
  data: discussionSchema,
  included: includedSchema.pipe(z.object({ users: byId(userSchema), posts: byId(postSchema) })),
});

/** `GET /api`. It names an actor only when the key was accepted. */
export const forumDocument = z.object({
  data: z.object({
    type: z.literal("forums"),
    attributes: z.object({
      baseUrl: z.url(),
      assetsBaseUrl: z.string().optional(),
      canViewForum: flag,
      "fof-upload.canDownload": flag,
    }),
    relationships: z.object({ actor: toOne }).default({}),
  }),
  included: includedSchema.pipe(
    z.object({ users: byId(userSchema), tags: byId(tagSchema), groups: byId(groupSchema) }),
  ),
});

export const savedDocument = z.object({ data: z.object({ id, attributes: z.object({ isApproved: flag }) }) });

export type PostResource = z.infer<typeof postSchema>;
export type UserResource = z.infer<typeof userSchema>;
export type DiscussionResource = z.infer<typeof discussionSchema>;
export type PostsDocument = z.infer<typeof postsDocument>;
export type ForumDocument = z.infer<typeof forumDocument>;

export function findActor({ data, included }: ForumDocument): UserResource | undefined {
  return included.users.get(data.relationships.actor?.data ?? 0);
}
