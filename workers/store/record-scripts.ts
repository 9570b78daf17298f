import { RECORD_VERSION } from "../../bot/store/index.ts";

export const RECORD_TTL_MS = 180 * 24 * 3_600_000;
const HOUR_MS = 3_600_000;
export const REANALYSIS_TTL_MS = 24 * HOUR_MS;

/** KEYS[1] is the record. Every write keeps it for another six months. */
const WRITE = `
local function write(...)
  redis.call('HSETNX', KEYS[1], 'v', ${RECORD_VERSION})
  redis.call('HSET', KEYS[1], ...)
  redis.call('PEXPIRE', KEYS[1], ${RECORD_TTL_MS})
end
local function readClaim(field)
  local stored = redis.call('HGET', KEYS[1], field)
  return stored and cjson.decode(stored)
end
local function pending(expiry, token)
  return string.format('{"state":"pending","until":%d,"token":"%s"}', expiry, token)
end
`;

export const LOAD = `return { now, redis.call('HGETALL', KEYS[1]) }`;

export const FOLLOW = `${WRITE} write('followed', 1)`;

export const KEEP_READING = `${WRITE} write(ARGV[1], ARGV[2])`;

/** KEYS: the number of calls in the hour that began with the first of them. */
export const COUNT_CALL = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ${HOUR_MS}) end
return count
`;

/** KEYS: the time until which posts are blocked. ARGV: how long to block them. */
export const BLOCK = `
local current = tonumber(redis.call('GET', KEYS[1])) or 0
redis.call('SET', KEYS[1], string.format('%d', math.max(current, now + ARGV[1])))
`;

/** KEYS: the block, the block of a new Redis. ARGV: how long that lasts. */
export const ALLOW = `
if redis.call('SET', KEYS[1], 0, 'NX') then redis.call('SET', KEYS[2], string.format('%d', now + ARGV[1])) end
`;

/**
 * KEYS: the record, the block, the replies of the last hour, the replies that wait for the hourly limit,
 * and, if the post answers a command, the last hour's replies to that member.
 * ARGV: the claim's field, its token, when the record was loaded, how long a claim lasts, how long a block lasts,
 * the hourly limit, and one member's hourly limit.
 *
 * A block or an earlier claim must have ended before the record was loaded. If it ended later, the job's read of
 * the thread may have missed a post that the forum stored in between.
 */
export const CLAIM = `${WRITE}
local field, token, loadedAt, limit = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[6])
local claim = readClaim(field)
if claim and claim.state ~= 'pending' then return { 'used', 0 } end

-- Each worker makes this key as it starts, so without it Redis has lost its data.
redis.call('SET', KEYS[2], string.format('%d', now + ARGV[5]), 'NX')
local blockedUntil = math.max(tonumber(redis.call('GET', KEYS[2])), claim and claim['until'] or 0)
-- A record that seems to have been loaded in the future came from a Redis that has since lost its clock's key.
if blockedUntil > loadedAt or loadedAt > now then return { 'blocked', math.max(blockedUntil - now, 0) } end

local reply = KEYS[1] .. ':' .. field
if KEYS[5] then
  redis.call('ZREMRANGEBYSCORE', KEYS[5], '-inf', now - ${HOUR_MS})
  redis.call('ZREM', KEYS[5], reply)
  if redis.call('ZCARD', KEYS[5]) >= tonumber(ARGV[7]) then
    return { 'hourly-limit', redis.call('ZRANGE', KEYS[5], 0, 0, 'WITHSCORES')[2] + ${HOUR_MS} - now }
  end
end
redis.call('ZREMRANGEBYSCORE', KEYS[3], '-inf', now - ${HOUR_MS})
redis.call('ZREM', KEYS[3], reply)
local sent = redis.call('ZCARD', KEYS[3])
if sent >= limit then
  -- Each waiting reply gets a time of its own. With the same time, all would read the forum and only one could post.
  redis.call('ZREMRANGEBYSCORE', KEYS[4], '-inf', now - 2 * ${HOUR_MS})
  redis.call('ZADD', KEYS[4], 'NX', now, reply)
  redis.call('PEXPIRE', KEYS[4], 2 * ${HOUR_MS})
  local slot = math.min(sent - limit + redis.call('ZRANK', KEYS[4], reply), sent - 1)
  return { 'hourly-limit', redis.call('ZRANGE', KEYS[3], slot, slot, 'WITHSCORES')[2] + ${HOUR_MS} - now }
end
redis.call('ZREM', KEYS[4], reply)
redis.call('ZADD', KEYS[3], now, reply)
redis.call('PEXPIRE', KEYS[3], ${HOUR_MS})
if KEYS[5] then
  redis.call('ZADD', KEYS[5], now, reply)
  redis.call('PEXPIRE', KEYS[5], ${HOUR_MS})
end
write(field, pending(now + ARGV[4], token))
return { 'granted', 0 }
`;

/** KEYS: the replies of the last hour. */
export const COUNT_REPLIES = `return redis.call('ZCOUNT', KEYS[1], now - ${HOUR_MS} + 1, '+inf')`;

/** KEYS: record, replies of the last hour. ARGV: field, token, state, the final claim, how long "unknown" blocks. */
export const SETTLE = `${WRITE}
local field, token, state = ARGV[1], ARGV[2], ARGV[3]
local claim = readClaim(field)
local mine = claim and claim.token == token
if state == 'posted' or (state == 'held' and not (claim and claim.state == 'posted')) then
  write(field, ARGV[4])
elseif state == 'unknown' and (mine or not claim) then
  write(field, pending(now + ARGV[5], token))
elseif state == 'refused' and mine then
  redis.call('HDEL', KEYS[1], field)
  redis.call('ZREM', KEYS[2], KEYS[1] .. ':' .. field)
end
`;

/**
 * KEYS: record, the request's result.
 * ARGV: the id of the re-analysis or approval that ended or '', its result, then fields and values.
 */
export const REPORT = `${WRITE}
write(unpack(ARGV, 3))
if ARGV[1] == '' then return end
redis.call('SET', KEYS[2], ARGV[2], 'PX', ${REANALYSIS_TTL_MS})
redis.call('HDEL', KEYS[1], 'approval:' .. ARGV[1])
if redis.call('HGET', KEYS[1], 'reanalysis') == ARGV[1] then redis.call('HDEL', KEYS[1], 'reanalysis', 'approved') end
`;

/** ARGV: the id to use unless a re-analysis is pending. */
export const REQUEST_REANALYSIS = `${WRITE}
local id = redis.call('HGET', KEYS[1], 'reanalysis') or ARGV[1]
write('reanalysis', id)
return id
`;

/** ARGV: the request's id, and the approval. */
export const REQUEST_APPROVED = `${WRITE} write('approval:' .. ARGV[1], ARGV[2])`;
