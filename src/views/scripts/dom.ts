/** An element that the page's markup always has. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

export function closest(target: EventTarget | null, selector: string): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;
}

/** Strings become text, never markup. */
export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Gives a function that puts a class on some elements, and takes it off those that it was last given. */
export function marker(className: string): (elements?: readonly Element[]) => void {
  let marked: readonly Element[] = [];
  return (elements = []) => {
    if (elements === marked) return;
    for (const element of marked) element.classList.remove(className);
    for (const element of elements) element.classList.add(className);
    marked = elements;
  };
}
