"""The rulesets that ship with padcheck, written against the interface that plug-ins get."""
