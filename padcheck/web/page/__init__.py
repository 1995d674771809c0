"""What the page is told, in a solver's words. `static/types.d.ts` has the shapes of these replies."""
