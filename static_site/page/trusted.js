// The page's policy lets no plain string become the address of a script. These are the ones that we vouch for.

/** @typedef {{ createScriptURL(address: string): string }} Policy */

/** @type {Policy} */
const asGiven = { createScriptURL: (address) => address };
const { trustedTypes } = /** @type {{ trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } }} */ (
  globalThis
);
const policy = trustedTypes?.createPolicy("padcheck-workers", asGiven) ?? asGiven;

/** @param {string} address */
export const trusted = (address) => policy.createScriptURL(address);
