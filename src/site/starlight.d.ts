// Declares Astro.locals.starlightRoute and Starlight's virtual modules.
import '@astrojs/starlight';
