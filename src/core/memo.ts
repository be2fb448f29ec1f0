/** Makes one value for each key, on first use. With a block's options as the key, a value lasts through all its files. */
export function onePer<Value>(make: () => Value): (key: object) => Value {
  const values = new WeakMap<object, Value>();
  return (key) => values.get(key) ?? (values.set(key, make()).get(key) as Value);
}

/** Works each answer out once. It keeps them all, so it should last no longer than a document. */
export function memoized<Key, Value>(answer: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, answer(key)).get(key) as Value);
}
