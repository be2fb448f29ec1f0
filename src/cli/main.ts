#!/usr/bin/env node
import { execute } from "./command.js";

process.exitCode = await execute(process.argv.slice(2), process);
