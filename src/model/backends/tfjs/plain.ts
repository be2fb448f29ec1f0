/** TensorFlow.js in plain JavaScript. Node cannot import these files, so scripts/bundle-tensorflow.js joins them. */
import "@tensorflow/tfjs-backend-cpu";
import "@tensorflow/tfjs-core/dist/register_all_gradients.js";

export * from "@tensorflow/tfjs-core";
