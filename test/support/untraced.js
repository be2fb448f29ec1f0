// tap puts its tracing hooks into every process that a test starts. Without them, programs start as they do for users.
import processOnSpawn from "process-on-spawn";

processOnSpawn.removeAllListeners();
delete process.env.NODE_OPTIONS;
process.execArgv.length = 0;
