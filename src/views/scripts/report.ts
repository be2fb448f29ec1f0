import { startNavigation } from "./navigation.js";

startNavigation();
