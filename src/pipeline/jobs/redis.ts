import type { Redis, RedisOptions } from "ioredis";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { errorCode, messageOf } from "../files/failures.js";

export function loadBullMq(): Promise<typeof import("bullmq")> {
  return import("bullmq").catch(explainMissing);
}

function explainMissing(error: unknown): never {
  if (!errorCode(error)?.endsWith("MODULE_NOT_FOUND")) throw error;
  throw new UdcorefError(
    'A queue needs two more packages beside udcoref: "npm install bullmq@6 ioredis@5" (with -g if udcoref has it).',
  );
}

/** A connection that fails at once if it cannot be made, and from then on reconnects and holds commands meanwhile. */
export async function connect(url: string, reporter: Reporter): Promise<Redis> {
  const options = parseUrl(url);
  const { Redis } = await import("ioredis").catch(explainMissing);
  let established = false;
  let failure: unknown;
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (established ? 500 : null),
  });
  redis.on("error", (error) => {
    failure ??= error;
  });
  const timer = setTimeout(() => redis.disconnect(), 10_000);
  await redis.connect().catch(() => {
    failure ??= "it does not answer";
  });
  clearTimeout(timer);
  established = failure === undefined;
  if (established) {
    await checkPolicy(redis, reporter);
    return redis;
  }
  redis.disconnect();
  const cause = messageOf(failure) || errorCode(failure);
  const remedy = /NOAUTH|WRONGPASS/.test(`${cause}`)
    ? "Give the right password, as in redis://:PASSWORD@HOST."
    : /certificate/.test(`${cause}`)
      ? "Name your certificate authority's file in NODE_EXTRA_CA_CERTS."
      : "Check that it runs there; with TLS, the URL begins rediss://.";
  // Not with the error as its cause: that holds the failed command, and so the password.
  throw new UdcorefError(`Cannot use Redis at ${addressOf(redis)}: ${cause?.replace(/\.$/, "")}. ${remedy}`);
}

/** By INFO, since hosted servers forbid CONFIG. */
async function checkPolicy(redis: Redis, reporter: Reporter): Promise<void> {
  const [, policy = "noeviction"] = /^maxmemory_policy:(\S+)/m.exec(await redis.info("memory").catch(() => "")) ?? [];
  if (policy === "noeviction") return;
  const cause = `Redis at ${addressOf(redis)} has the policy ${policy}, so it drops keys of the queue when its memory is full`;
  reporter.warn(`${cause}, which can stall a run. Set maxmemory-policy to noeviction.`);
}

export function addressOf({ options }: Redis): string {
  return `${options.host}:${options.port}`;
}

function parseUrl(text: string): RedisOptions {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    const host = hostname.replace(/^\[|\]$/g, "");
    if (/^rediss?:$/.test(protocol) && host && /^\/?\d*$/.test(pathname + search + hash)) {
      return {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        tls: protocol === "rediss:" ? { servername: /^[\d.]+$|:/.test(host) ? undefined : host } : undefined,
      };
    }
  } catch {
    // The parser's own message would show the password.
  }
  const form = "redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS";
  throw new UsageError(`The queue's URL must be ${form}. In a password, write #, /, ? and % as %23, %2F, %3F and %25.`);
}
