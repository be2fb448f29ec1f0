import { startNavigation } from "./navigation.js";
import { keepPlace } from "./place.js";

startNavigation();
keepPlace();
