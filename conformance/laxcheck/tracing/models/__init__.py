"""The bundled models. They have the shapes of the published ones, and no weights."""
