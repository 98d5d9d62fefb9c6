// Runs a template that the build has compiled, as Sources/Mustache does.

/** @param {string} text */
export function escapeMarkup(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {string} name Dotted; empty for the innermost context.
 * @param {any[]} contexts From the innermost.
 * @returns {unknown} Undefined if scripts do not know it, and null if it is known to be absent.
 */
function templateValue(name, contexts) {
  if (!name) return contexts[0];
  for (const steps of [[name], name.split(".")]) {
    const owner = contexts.find((context) => context instanceof Object && steps[0] in context);
    if (owner) return steps.reduce(templateMember, owner);
  }
  return undefined;
}

/**
 * @param {any} value
 * @param {string} name
 */
function templateMember(value, name) {
  if (Array.isArray(value)) return { any: value.length > 0, count: value.length }[name];
  return value && value[name];
}

/**
 * A section about a value that scripts do not know is left out, whether it is inverted or not.
 * @param {TemplateNode[]} nodes
 * @param {...unknown} contexts From the innermost.
 * @returns {string} HTML.
 */
export function runCompiledTemplate(nodes, ...contexts) {
  const pieces = nodes.map((node) => {
    if (typeof node === "string") return node;
    const [sign, name, body = []] = node;
    const value = templateValue(name, contexts);
    if (value === undefined) return "";
    if (sign === "" || sign === "&") {
      const text = typeof value === "object" ? "" : String(value);
      return sign ? text : escapeMarkup(text);
    }
    const items = Array.isArray(value) ? value : value || value === 0 ? [value] : [];
    if (sign === "^") return items.length ? "" : runCompiledTemplate(body, ...contexts);
    const position = (/** @type {number} */ index) =>
      items === value ? { "@first": index === 0, "@last": index === items.length - 1 } : {};
    return items.map((item, index) => runCompiledTemplate(body, item, position(index), ...contexts)).join("");
  });
  return pieces.join("");
}
