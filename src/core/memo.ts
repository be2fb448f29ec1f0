/** Makes one value for each key, on first use. With a block's options as the key, a value lasts through all its files. */
export function onePer<Value>(make: () => Value): (key: object) => Value {
  const values = new WeakMap<object, Value>();
  return (key) => values.get(key) ?? (values.set(key, make()).get(key) as Value);
}
